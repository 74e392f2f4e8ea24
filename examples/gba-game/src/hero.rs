//! The player: a box that runs, jumps and slides.

use agb::fixnum::num;
use agb::input::{Button, ButtonController};
use edgesweep::{Aabb, Error, Obstacles, Point, Slide, SlideRules, Solid, Vector, vector};
use level::Number;

use crate::gravity::{GRAVITY, UP};

/// In pixels a frame.
const FASTEST_FALL: i32 = 4;

const WALKING: SlideRules<Number> =
    SlideRules::new().with_floors(UP, 1, 1).stopping_at_ceilings().standing_in_wedges();
const IN_THE_AIR: SlideRules<Number> = WALKING.slipping(Number::from_raw(3 << 8));
const ON_THE_GROUND: SlideRules<Number> = WALKING.stepping(vector!(0, -4)).snapping(vector!(0, 4));

pub struct Hero {
    pub body: Aabb<Number>,
    pub velocity: Vector<Number>,
    /// 1 for right, −1 for left.
    pub facing: i32,
    pub is_grounded: bool,
    /// For how many more frames the buttons do nothing.
    pub dazed: u8,
}

impl Hero {
    /// A hero whose top left corner is at that place.
    pub fn new(place: Point<Number>) -> Result<Self, Error> {
        let body = Aabb::new(place, place + vector!(8, 16))?;
        Ok(Self { body, velocity: Vector::ZERO, facing: 1, is_grounded: true, dazed: 0 })
    }

    /// Where its shots start.
    pub fn hand(&self) -> Point<Number> {
        self.body.min() + vector!(4, 8.5)
    }

    /// A box that holds it throughout the coming frame, in which a slope may add to its speed.
    pub fn reach(&self) -> Result<Aabb<Number>, Error> {
        let room = vector!(2 * FASTEST_FALL, 2 * FASTEST_FALL);
        Aabb::new(self.body.min() - room, self.body.max() + room)
    }

    pub fn steer(&mut self, buttons: &ButtonController) {
        self.velocity.y = (self.velocity.y + GRAVITY.y).min(FASTEST_FALL.into());
        if self.dazed > 0 {
            self.dazed -= 1;
            return;
        }
        let heading = buttons.x_tri() as i32;
        self.velocity.x = Number::new(heading) * 5 / 4;
        if heading != 0 {
            self.facing = heading;
        }
        if self.is_grounded && buttons.is_just_pressed(Button::A) {
            self.velocity.y = num!(-3.25);
        } else if buttons.is_just_released(Button::A) {
            self.velocity.y = self.velocity.y.max(num!(-1.5));
        }
    }

    pub fn slide(
        &self,
        buttons: &ButtonController,
        obstacles: &impl Obstacles<Number>,
    ) -> Result<Slide<Number, Aabb<Number>>, Error> {
        let rules = if self.is_grounded { ON_THE_GROUND } else { IN_THE_AIR };
        let rules = if buttons.is_pressed(Button::Down) { rules.dropping_through() } else { rules };
        self.body.move_and_slide(self.velocity, obstacles, &rules)
    }

    pub fn follow(&mut self, slide: &Slide<Number, Aabb<Number>>) {
        (self.body, self.velocity) = (slide.body, slide.velocity);
        self.is_grounded = slide.floor().is_some();
    }

    pub fn knock_away_from(&mut self, danger: Point<Number>) {
        if self.dazed == 0 {
            let heading = if danger.x < self.hand().x { 1 } else { -1 };
            self.velocity = Vector::new(Number::new(heading), num!(-2));
            self.dazed = 28;
        }
    }
}
