//! Part of a motion, exactly, and the ways to round it.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::direction::Direction;
use super::distance::Radius;
use super::fraction::{Fraction, product};
use super::point::{Point, Vector};
use super::travel::Until;
use crate::number::{Dyadic, Number, Raw, from_steps, ordinal, rounded, scale};

/// The grid that a moving shape stops on. For floats a step is twice the ulp of the largest
/// coordinate on the way.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub(crate) struct Grid {
    /// A step is two to this power.
    power: i32,
}

impl Grid {
    /// For a shape that passes over `swept`.
    #[inline]
    pub fn new<R: Raw>(swept: &Aabb<R>, motion: Vector<R>) -> Self {
        Self::of(&[swept.min, swept.max, motion.to_point()])
    }

    #[inline]
    fn of<R: Raw>(points: &[Point<R>]) -> Self {
        if !R::IS_FLOAT {
            return Self { power: 0 };
        }
        let values = points.iter().flat_map(|point| [point.x, point.y]);
        let largest = values.max_by_key(|&value| ordinal(value).abs()).unwrap_or(R::ZERO);
        Self { power: Dyadic::of(largest).exponent + 1 }
    }

    /// The length of `count` steps.
    #[inline]
    pub fn steps<R: Raw>(self, count: i32) -> R::Wide {
        let count = R::Wide::from_i64(count.into());
        if R::IS_FLOAT { count.scaled(self.power) } else { count }
    }
}

/// How far a motion has gone by some time. Each axis lies between zero and the motion's own.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Advance<R: Raw> {
    motion: Vector<R>,
    /// On each axis: rounded down, and the rest over `denominator`. A float has no rest.
    covered: [(R::Wide, R::Wide); 2],
    denominator: R::Wide,
}

impl<R: Raw> Advance<R> {
    #[inline]
    pub fn new(motion: Vector<R>, time: &Fraction<R>) -> Self {
        let covered =
            scale::<R>([motion.x.widen(), motion.y.widen()], time.numerator, time.denominator);
        Self { motion, covered, denominator: time.denominator }
    }

    /// The advance that is `2^power` steps shorter on its longer axis, unless that leaves nothing.
    pub fn shortened(&self, grid: Grid, power: i32) -> Option<Self> {
        let [x, y] = self.motion.delta().components().map(Number::abs);
        let (denominator, (reached, _)) =
            if x < y { (y, self.covered[1]) } else { (x, self.covered[0]) };
        let numerator = reached.abs() - grid.steps::<R>(1).scaled(power);
        (numerator > Number::ZERO)
            .then(|| Self::new(self.motion, &Fraction { numerator, denominator }))
    }

    /// The nearest point to where it takes a point of the moving shape.
    #[inline]
    pub fn carry(&self, point: Point<R>) -> Point<R> {
        let axis = |start: R, covered: (R::Wide, R::Wide)| match R::IS_FLOAT {
            true => R::narrow(start.widen() + covered.0).unwrap_or(start),
            false => start.shifted(in_range(rounded(covered, self.denominator))),
        };
        Point::new(axis(point.x, self.covered[0]), axis(point.y, self.covered[1]))
    }

    /// The side of a point that a disc's centre is then on, on each axis. `normal` is the
    /// direction from the point to the centre by then, and `start` is that vector before the motion.
    ///
    /// With integers it also says whether the two are within a step of level on an axis. The time
    /// is a little early, so the side might then be the other one at the exact time.
    #[inline]
    pub fn sides_from(&self, start: &Delta<R>, normal: Direction) -> ([Ordering; 2], bool) {
        if R::IS_FLOAT {
            return (normal.signs(), false);
        }
        let axis = |start: R::Wide, (covered, rest): (R::Wide, R::Wide), motion: R| {
            let floor = start + covered;
            let is_level = motion != R::ZERO && matches!(floor.to_i64(), Some(-1 | 0));
            (floor.sign().then(rest.sign()), is_level)
        };
        let [x, y] = start.components();
        let (x, y) =
            (axis(x, self.covered[0], self.motion.x), axis(y, self.covered[1], self.motion.y));
        ([x.0, y.0], x.1 || y.1)
    }

    /// The cell of the grid that it ends in. `sides` are the signs of the contact's normal.
    #[inline]
    pub fn cell(&self, [x, y]: [Ordering; 2], until: Until, grid: Grid) -> Cell<R> {
        let axis = |covered, motion: R, normal| {
            Axis::new(covered, self.denominator, ordinal(motion).cmp(&0), normal, until)
        };
        let axes =
            [axis(self.covered[0], self.motion.x, x), axis(self.covered[1], self.motion.y, y)];
        Cell { axes, denominator: self.denominator, grid }
    }
}

/// An integer that is known to fit the scalar.
#[inline]
fn in_range<R: Raw>(value: R::Wide) -> R {
    from_steps(value.to_i64().unwrap_or(0))
}

/// One axis of an exact stop, and of the grid line next to it on the clear side.
#[derive(Clone, Copy, Debug)]
struct Axis<R: Raw> {
    rounded: R::Wide,
    /// `rounded` less the exact value, over the time's denominator.
    error: R::Wide,
    /// The way that the normal points, or else back along the motion.
    clear_side: Ordering,
    is_moving: bool,
}

impl<R: Raw> Axis<R> {
    #[inline]
    fn new(
        (floor, rest): (R::Wide, R::Wide),
        denominator: R::Wide,
        motion: Ordering,
        normal: Ordering,
        until: Until,
    ) -> Self {
        let clear_side = normal.then(motion.reverse());
        let is_moving = motion.is_ne();
        // Stopping short of a touch means stepping back from it even where the grid is exact.
        let must_part = until == Until::Touch && is_moving && clear_side != motion;
        let (rounded, error) = if R::IS_FLOAT {
            (floor, rest)
        } else if clear_side.is_gt() && (rest > Number::ZERO || must_part) {
            (floor + Number::ONE, denominator - rest)
        } else if must_part && rest == Number::ZERO {
            (floor - Number::ONE, -denominator)
        } else {
            (floor, -rest)
        };
        Self { rounded, error, clear_side, is_moving }
    }

    /// A count of steps towards the clear side, as one up the axis.
    #[inline]
    fn signed(&self, steps: i32) -> i32 {
        if self.clear_side.is_lt() { -steps } else { steps }
    }
}

/// The grid around an exact stop. Its points are counted in steps towards the clear side, from
/// the first that is on that side on both axes. For floats they count from the stop itself.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<R: Raw> {
    axes: [Axis<R>; 2],
    denominator: R::Wide,
    grid: Grid,
}

/// What moving a float shape rounds, and what a stop must therefore leave room for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Roundings<R> {
    /// The box around its vertices.
    pub bounds: Aabb<R>,
    /// What its stored vertices are moved by already.
    pub offset: Vector<R>,
    /// The sum of both shapes' radii, if they have one.
    pub radius: Option<Radius<R>>,
}

impl<R: Raw> Cell<R> {
    /// A stop that is on the clear side of the line of contact, once the shape has been moved.
    /// Integers always have one, less than a step and a half away.
    ///
    /// A float stop is rounded once, and each vertex up to three times more, by half an ulp each.
    /// So it keeps 2¼ ulps away, provided that nothing is larger than the grid allows for. It gives
    /// way to a search if that could be `flush`.
    #[inline]
    pub fn clear_corner(&self, roundings: &Roundings<R>, flush: bool) -> Option<Vector<R>> {
        let [x, y] = &self.axes;
        if !R::IS_FLOAT {
            return Some(Vector::new(in_range(x.rounded), in_range(y.rounded)));
        }
        // A round shape's time is off by 2⁻⁵⁷ of the radius, across the line of contact.
        if flush
            || roundings.radius.is_some_and(|radius| radius.wide().bits() - 52 > self.grid.power)
        {
            return None;
        }
        let padded = |axis: &Axis<R>| {
            let is_padded = axis.is_moving || roundings.radius.is_some();
            let eighths = if is_padded { 9 * axis.clear_side as i64 } else { 0 };
            R::narrow(axis.rounded + R::Wide::from_i64(eighths).scaled(self.grid.power - 3))
        };
        let stop = Vector::new(padded(x)?, padded(y)?);
        let (Aabb { min, max }, offset) = (roundings.bounds, roundings.offset.to_point());
        let sums = [min.shifted(stop), max.shifted(stop), offset.shifted(stop), stop.to_point()];
        (Grid::of(&sums) <= self.grid).then_some(stop)
    }

    /// Whether point `[0, 0]` is on the line of the exact motion, and so is clear.
    #[inline]
    pub fn starts_on_the_line(&self) -> bool {
        let [x, y] = &self.axes;
        let is_exact = x.error == Number::ZERO && y.error == Number::ZERO;
        !R::IS_FLOAT && (is_exact || !x.is_moving || !y.is_moving)
    }

    /// The counts on each axis that are worth a try, the likeliest to be clear first. With integers
    /// they reach all points within two steps, or the corners of the cell alone.
    #[inline]
    pub fn counts(corners_only: bool) -> &'static [i8] {
        match corners_only {
            _ if R::IS_FLOAT => &[0, 1, -1],
            true => &[0, -1],
            false => &[0, -1, 1, -2, 2, -3],
        }
    }

    /// A point, if it is in range and within two steps of the exact stop.
    ///
    /// Each error is at most four denominators, so the sum of their squares is below 2⁴ⁿ⁺⁴⁷.
    pub fn at(&self, counts: [i8; 2]) -> Option<Vector<R>> {
        let mut point = [R::ZERO; 2];
        let mut room = product::<R>(self.denominator, self.denominator).scaled(2);
        for ((value, axis), count) in point.iter_mut().zip(&self.axes).zip(counts) {
            let steps = self.grid.steps::<R>(axis.signed(count.into()));
            *value = R::narrow(axis.rounded + steps)?;
            if !R::IS_FLOAT && counts != [0, 0] {
                room = room - (product::<R>(steps, self.denominator) + axis.error.into()).squared();
            }
        }
        (room >= Number::ZERO).then_some(point.into())
    }
}
