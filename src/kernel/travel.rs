//! A motion, and the time at which it takes a point to a line.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::{Delta, cmp_crosses};
use super::fraction::Fraction;
use super::point::{Point, Vector};
use crate::number::{Number, Raw};

/// What ends a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Touch,
    Overlap,
}

/// A motion, and what ends it early.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel<R> {
    /// From or to the origin, so that it can be reversed with no overflow.
    pub motion: Delta<R>,
    pub until: Until,
}

impl<R: Raw> Travel<R> {
    #[inline]
    pub fn new(motion: Vector<R>, until: Until) -> Self {
        Self { motion: motion.delta(), until }
    }

    /// The obstacle's motion, as the moving shape sees it.
    #[inline]
    pub fn reversed(&self) -> Self {
        Self { motion: self.motion.reversed(), until: self.until }
    }

    /// All that a box passes over, as far as the scalar reaches.
    #[inline]
    pub fn swept(&self, bounds: &Aabb<R>) -> Aabb<R> {
        let Delta { start, end } = self.motion;
        let moved = |corner: Point<R>| corner + end.to_vector() - start.to_vector();
        bounds.union(&Aabb { min: moved(bounds.min), max: moved(bounds.max) })
    }

    /// Whether a contact counts, given how the gap that is left compares with zero.
    #[inline]
    pub fn closes(&self, gap: Ordering) -> bool {
        gap.is_lt() || (gap.is_eq() && self.until == Until::Touch)
    }

    /// When the start of `gap` reaches the line that runs through its end along `face`, if it
    /// does so within the motion. The motion must head to the left of `face`.
    ///
    /// Both parts of the time are cross products, below 2²ⁿ⁺¹.
    #[inline]
    pub fn time_to_line(&self, face: &Delta<R>, gap: &Delta<R>) -> Option<Fraction<R>> {
        let numerator = face.cross(gap);
        if numerator < Number::ZERO {
            return None;
        }
        let denominator = face.cross(&self.motion);
        let to_end = match numerator.cmp_results(denominator) {
            Ordering::Equal if R::IS_FLOAT => cmp_crosses([face, gap], [face, &self.motion]),
            order => order,
        };
        let is_before_the_end = to_end.is_lt() && (!R::IS_FLOAT || numerator < denominator);
        let numerator = if is_before_the_end { numerator } else { denominator };
        self.closes(to_end).then_some(Fraction { numerator, denominator })
    }
}
