//! A motion, and the time at which it takes a point to a line.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::{Delta, cmp_crosses};
use super::fraction::Fraction;
use super::point::{Point, Vector};
use crate::arch::inline_for_speed;
use crate::number::native::constant;
use crate::number::{Number, Raw, from_steps, ordinal};

/// What ends a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Touch,
    Overlap,
}

/// A motion, and what ends it early.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel<R> {
    /// From or to the origin, so that it can be reversed with no overflow. Only
    /// [`swept`](Self::swept) relies on that.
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

    inline_for_speed!(
        /// All that a box passes over, as far as the scalar reaches.
        pub fn swept(&self, bounds: &Aabb<R>) -> Aabb<R> {
            let Delta { start, end } = self.motion;
            let [left, right] = swept_span([bounds.min.x, bounds.max.x], start.x, end.x);
            let [bottom, top] = swept_span([bounds.min.y, bounds.max.y], start.y, end.y);
            Aabb { min: Point::new(left, bottom), max: Point::new(right, top) }
        }
    );

    /// Whether a contact counts, given how the gap that is left compares with zero.
    #[inline]
    pub fn closes(&self, gap: Ordering) -> bool {
        gap.is_lt() || (gap.is_eq() && self.until == Until::Touch)
    }

    /// [`time_to_line`](Self::time_to_line) for a line that is square to the x axis or the y axis.
    #[inline(always)]
    pub fn time_to_side(&self, face: &Delta<R>, gap: &Delta<R>) -> Option<Fraction<R>> {
        let along = |Delta { start, end }: &Delta<R>| match face.start.x == face.end.x {
            true if face.start.y < face.end.y => start.x.widen() - end.x.widen(),
            true => end.x.widen() - start.x.widen(),
            false if face.start.x < face.end.x => end.y.widen() - start.y.widen(),
            false => start.y.widen() - end.y.widen(),
        };
        self.time(along(gap), || along(&self.motion), face, gap)
    }

    /// The same, where it is known that the line is not behind, and whether it is upright.
    #[inline(always)]
    pub fn time_to_wall(
        &self,
        is_upright: bool,
        face: &Delta<R>,
        gap: &Delta<R>,
    ) -> Option<Fraction<R>> {
        let [ahead, speed] =
            [length_along(gap, is_upright), length_along(&self.motion, is_upright)];
        self.time(ahead, || speed, face, gap)
    }

    inline_for_speed!(
        /// When the start of `gap` reaches the line that runs through its end along `face`, if it
        /// does so within the motion. The motion must head to the left of `face`.
        ///
        /// Both parts of the time are cross products, below 2²ⁿ⁺¹.
        pub fn time_to_line(&self, face: &Delta<R>, gap: &Delta<R>) -> Option<Fraction<R>> {
            self.time(face.cross(gap), || face.cross(&self.motion), face, gap)
        }
    );

    /// Floats that tie with the end of the motion are compared again, exactly.
    #[inline(always)]
    fn time(
        &self,
        numerator: R::Wide,
        denominator: impl FnOnce() -> R::Wide,
        face: &Delta<R>,
        gap: &Delta<R>,
    ) -> Option<Fraction<R>> {
        if numerator.is_negative() {
            return None;
        }
        let denominator = denominator();
        if !R::IS_FLOAT {
            let is_in_time = match self.until {
                Until::Touch => numerator <= denominator,
                Until::Overlap => numerator < denominator,
            };
            return is_in_time.then_some(Fraction { numerator, denominator });
        }
        let to_end = match numerator.cmp_results(denominator) {
            Ordering::Equal => cmp_crosses([face, gap], [face, &self.motion]),
            order => order,
        };
        let is_before_the_end = to_end.is_lt() && numerator < denominator;
        let numerator = if is_before_the_end { numerator } else { denominator };
        self.closes(to_end).then_some(Fraction { numerator, denominator })
    }
}

inline_for_speed!(
    /// Only the leading end moves. One of `start` and `end` is zero.
    fn swept_span<R: Raw>([low, high]: [R; 2], start: R, end: R) -> [R; 2] {
        let leading = if end < start { low } else { high };
        let (Ok(moved) | Err(moved)) =
            if start == R::ZERO { leading.try_add(end) } else { leading.try_sub(start) };
        if end < start { [moved, high] } else { [low, moved] }
    }
);

/// The box that another sweeps over as it moves by `motion` and then along y by each of `shifts`, or by
/// `climb` either way along y. Floats round.
///
/// `None` if that is out of range, or so much larger that a search along the way would be cheaper.
#[inline(always)]
pub(crate) fn likely_reach<R: Raw>(
    Aabb { min, max }: &Aabb<R>,
    motion: Vector<R>,
    climb: R,
    shifts: [R; 2],
) -> Option<Aabb<R>> {
    let (low, high) =
        (|a: R, b: R| if b < a { b } else { a }, |a: R, b: R| if a < b { b } else { a });
    let (mut below, mut above) = (low(motion.y, R::ZERO), high(motion.y, R::ZERO));
    for shift in shifts {
        if shift < R::ZERO {
            below = below.try_add(shift).ok()?;
        } else if shift > R::ZERO {
            above = above.try_add(shift).ok()?;
        }
    }
    if climb != R::ZERO {
        let size = high(climb, R::ZERO.try_sub(climb).ok()?);
        (below, above) = (low(below, -size), high(above, size));
    }
    let span = |low: R, high: R, back: R, on: R| {
        let (start, end) = (low.try_add(back).ok()?, high.try_add(on).ok()?);
        let length = end.try_sub(start).ok()?;
        let eighth =
            if R::IS_FLOAT { length * constant(0.125) } else { from_steps(ordinal(length) >> 3) };
        let size = if R::IS_FLOAT { high - low } else { high.unshifted_low(low) };
        (eighth <= size).then_some([start, end])
    };
    let [left, right] = span(min.x, max.x, low(motion.x, R::ZERO), high(motion.x, R::ZERO))?;
    let [bottom, top] = span(min.y, max.y, below, above)?;
    Some(Aabb { min: Point::new(left, bottom), max: Point::new(right, top) })
}

#[inline(always)]
fn length_along<R: Raw>(Delta { start, end }: &Delta<R>, is_x: bool) -> R::Wide {
    let (start, end) = if is_x { (start.x, end.x) } else { (start.y, end.y) };
    if start < end { end.widen() - start.widen() } else { start.widen() - end.widen() }
}
