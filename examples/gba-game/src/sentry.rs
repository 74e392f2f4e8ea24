//! An eye on the base's roof. It throws a bouncing ball at the hero, if it has a line of sight.

use edgesweep::levels::Level;
use edgesweep::math::Fraction;
use edgesweep::{Circle, Collider, Error, Point, SlideRules, Solid, Vector, vector};
use level::{Number, SENTRY};

use crate::gravity::{GRAVITY, UP};

/// It sleeps while the hero is further off, and its ball is gone.
const RANGE: i32 = 140;
const BOUNCING: SlideRules<Number> =
    SlideRules::new().with_floors(UP, 1, 1).bouncing(Fraction::new(3, 4), Fraction::new(0, 1));

#[derive(Default)]
pub struct Sentry {
    pub sees_hero: bool,
    pub ball: Option<Ball>,
}

#[derive(Clone, Copy)]
pub struct Ball {
    pub body: Circle<Number>,
    pub velocity: Vector<Number>,
    frames_left: u8,
}

impl Sentry {
    pub fn watch(&mut self, hero: Point<Number>, level: &impl Level<Number>) -> Result<(), Error> {
        if !SENTRY.within_distance(&hero, RANGE.into()) {
            *self = Self::default();
            return Ok(());
        }
        self.sees_hero = level.has_line_of_sight(SENTRY, hero)?;
        if self.sees_hero && self.ball.is_none() {
            let body = Circle::new(SENTRY, 4.into())?;
            let velocity = Vector::new((hero.x - SENTRY.x) / 64, 0.into()) + vector!(0, 0.5);
            self.ball = Some(Ball { body, velocity, frames_left: u8::MAX });
        }
        Ok(())
    }

    /// The ball bursts when it is crushed or its time is up.
    pub fn move_ball(&mut self, level: &impl Level<Number>) -> Result<(), Error> {
        if let Some(Ball { body, velocity, frames_left }) = self.ball {
            let slide = body.move_and_slide(velocity + GRAVITY, level, &BOUNCING)?;
            self.ball =
                frames_left.checked_sub(1).filter(|_| !slide.is_crushed()).map(|frames_left| {
                    Ball { body: slide.body, velocity: slide.velocity, frames_left }
                });
        }
        Ok(())
    }
}
