//! Shots: each frame's flight is a ray, so that no speed takes them through anything.

use edgesweep::levels::{Level, Outcome};
use edgesweep::{Direction, Error, Point, Vector};
use level::Number;

const SPEED: i32 = 7;

#[derive(Clone, Copy)]
pub enum Shot {
    Ready,
    Flying { at: Point<Number>, heading: i32, frames_left: u8 },
    Spark { at: Point<Number>, frames_left: u8 },
}

impl Shot {
    pub fn fired(at: Point<Number>, heading: i32) -> Self {
        Self::Flying { at, heading, frames_left: 20 }
    }

    /// Gives the id and the normal of what it strikes.
    pub fn fly(&mut self, level: &impl Level<Number>) -> Result<Option<(u32, Direction)>, Error> {
        let Self::Flying { at, heading, .. } = self else { return Ok(None) };
        let flight = Vector::new(Number::new(*heading * SPEED), Number::new(0));
        let (at, struck) = match level.cast_ray(*at, flight)? {
            Outcome::Miss => {
                *at += flight;
                return Ok(None);
            }
            Outcome::Overlapping { .. } => (*at, None),
            Outcome::Hit(hit) => (hit.point(), Some((hit.id, hit.normal()))),
        };
        *self = Self::Spark { at, frames_left: 6 };
        Ok(struck)
    }

    pub fn age(&mut self) {
        if let Self::Flying { frames_left, .. } | Self::Spark { frames_left, .. } = self {
            match frames_left.checked_sub(1) {
                Some(fewer) => *frames_left = fewer,
                None => *self = Self::Ready,
            }
        }
    }
}
