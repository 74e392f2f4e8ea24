//! Part of a motion, exactly, and the ways to round it.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::direction::Direction;
use super::distance::Radius;
use super::fraction::{Fraction, product};
use super::point::{Point, Vector};
use super::travel::Until;
use crate::arch::{FAVOURS_SPEED, cross_i32, inline_for_speed};
use crate::number::native::{abs, constant, greater, split_shares, ulp};
use crate::number::{Kind, Number, Raw, from_steps, is_finite, long_share, ordinal, shares, view};

/// The grid that a moving shape stops on. For floats a step is twice the ulp of the largest
/// coordinate on the way.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid<R> {
    pub step: R,
}

impl<R: Raw> Grid<R> {
    /// For a shape that passes over `swept`.
    #[inline]
    pub fn new(swept: &Aabb<R>, motion: Vector<R>) -> Self {
        Self::of([swept.min, swept.max, motion.to_point()])
    }

    /// Whether moving a shape can round it.
    pub const ROUNDS: bool = R::IS_FLOAT;

    /// So many steps along each axis, on the side that a direction points to.
    #[inline]
    pub fn steps(self, count: i8, direction: &Delta<R>) -> Vector<R> {
        let axis = |sign: Ordering| match R::IS_FLOAT {
            true => self.step * constant((sign as i8 * count).into()),
            false => from_steps((sign as i8 * count).into()),
        };
        let [x, y] = direction.signs();
        Vector::new(axis(x), axis(y))
    }

    /// A box grown by two steps on every side, as far as the range allows.
    #[inline]
    pub fn around(self, Aabb { min, max }: &Aabb<R>) -> Aabb<R> {
        let margin = Vector::new(self.step + self.step, self.step + self.step);
        Aabb { min: *min - margin, max: *max + margin }
    }

    #[inline(always)]
    fn of<const N: usize>(points: [Point<R>; N]) -> Self {
        if !R::IS_FLOAT {
            return Self { step: R::UNIT };
        }
        let sizes = points.iter().map(|point| greater(abs(point.x), abs(point.y)));
        let ulp = ulp(sizes.fold(R::ZERO, greater));
        Self { step: ulp + ulp }
    }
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

/// How far a motion has gone by some time.
///
/// The grid points around it are counted in steps towards the clear side of the contact, from the
/// first that is on that side on both axes. For floats they count from the advance itself. `sides`
/// are always the signs of the contact's normal.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Advance<R>([Axis<R>; 2]);

/// One axis of an advance. It lies between zero and the motion's own.
#[derive(Clone, Copy, Debug)]
struct Axis<R> {
    motion: R,
    /// An integer is rounded toward zero.
    most: R,
    /// What a float lacks, to within 2⁻²⁶ of the whole.
    fine: R,
    /// Whether an integer lacks anything, and whether half a step or more.
    is_short: bool,
    is_half_short: bool,
}

impl<R: Raw> Advance<R> {
    inline_for_speed!(
        pub fn new(motion: Vector<R>, time: &Fraction<R>) -> Self {
            Self::short(motion, time)
                .unwrap_or_else(|| Self([Axis::long(motion.x, time), Axis::long(motion.y, time)]))
        }
    );

    /// With one reciprocal for both axes.
    #[inline(always)]
    fn short(motion: Vector<R>, Fraction { numerator, denominator }: &Fraction<R>) -> Option<Self> {
        if matches!(R::KIND, Kind::F32) {
            let values = [*view(&motion.x), *view(&motion.y)];
            let [x, y] = split_shares(values, numerator.to_real(), denominator.to_real())?;
            let axis =
                |motion, [most, fine]: [f32; 2]| Axis::float(motion, *view(&most), *view(&fine));
            return Some(Self([axis(motion.x, x), axis(motion.y, y)]));
        }
        let (numerator, denominator) = (numerator.to_i64()?, denominator.to_i64()?);
        let size = |motion: R| u32::try_from(ordinal(motion).unsigned_abs()).ok();
        let [x, y] =
            shares([size(motion.x)?, size(motion.y)?], numerator as u64, denominator as u64)?;
        let axis = |motion, (size, rest): (u32, u64)| {
            Axis::integer(motion, size.into(), rest as i64, denominator)
        };
        Some(Self([axis(motion.x, x), axis(motion.y, y)]))
    }

    /// The time at which it is `2^power` steps shorter on its longer axis, unless that is the start.
    pub fn earlier(&self, grid: Grid<R>, power: i32) -> Option<Fraction<R>> {
        let [x, y] = &self.0;
        let longer =
            if ordinal(x.motion).unsigned_abs() < ordinal(y.motion).unsigned_abs() { y } else { x };
        let reached = (longer.most.widen() + longer.fine.widen()).abs();
        let numerator = reached - grid.step.widen().scaled(power);
        (numerator > Number::ZERO)
            .then(|| Fraction { numerator, denominator: longer.motion.widen().abs() })
    }

    /// Where it takes a point of the moving shape: the nearest, or for floats within an ulp.
    #[inline(always)]
    pub fn carry(&self, point: Point<R>) -> Point<R> {
        let nearest = |axis: &Axis<R>| match R::IS_FLOAT {
            true => axis.most + axis.fine,
            false => axis.onward(axis.is_half_short.into()),
        };
        point.shifted(Vector::new(nearest(&self.0[0]), nearest(&self.0[1])))
    }

    /// The side of a point that a disc's centre is then on, on each axis. `normal` is the
    /// direction from the point to the centre by then, and `start` is that vector before the motion.
    ///
    /// With integers it also says whether the two are within a step of level on an axis. The time
    /// is a little early, so the side might then be the other one at the exact time.
    #[inline(always)]
    pub fn sides_from(&self, start: &Delta<R>, normal: Direction) -> ([Ordering; 2], bool) {
        if R::IS_FLOAT {
            return (normal.signs(), false);
        }
        let side = |axis: &Axis<R>, point: R, center: R| {
            let (reached, next) = (center.shifted(axis.most), center.shifted(axis.onward(1)));
            let beyond = if reached == point && axis.is_short { next } else { reached };
            let is_level = (reached == point || next == point) && axis.motion != R::ZERO;
            (ordinal(beyond).cmp(&ordinal(point)), is_level)
        };
        let x = side(&self.0[0], start.start.x, start.end.x);
        let y = side(&self.0[1], start.start.y, start.end.y);
        ([x.0, y.0], x.1 || y.1)
    }

    /// A stop that is on the clear side of the line of contact, once the shape has been moved.
    /// Integers always have one, less than a step and a half away.
    ///
    /// A float stop is rounded once, and each vertex up to three times more, by half an ulp each.
    /// So it keeps 2¼ ulps away, provided that nothing is larger than the grid allows for. It gives
    /// way to a search where the shapes could come to rest flush.
    #[inline(always)]
    pub fn clear_corner(
        &self,
        sides: [Ordering; 2],
        until: Until,
        grid: Grid<R>,
        roundings: &Roundings<R>,
    ) -> Option<Vector<R>> {
        let [x, y] = &self.0;
        if !R::IS_FLOAT {
            return Some(Vector::new(
                x.first_clear(sides[0], until),
                y.first_clear(sides[1], until),
            ));
        }
        // A round shape's time is off by 2⁻⁵⁷ of the radius, across the line of contact.
        let is_vague = |Radius([a, b, c])| {
            (a + b + c) * constant(f32::EPSILON * f32::EPSILON / 64.0) > grid.step
        };
        let may_be_flush = until == Until::Overlap && (sides[0].is_eq() || sides[1].is_eq());
        if may_be_flush || roundings.radius.is_some_and(is_vague) {
            return None;
        }
        let padded = |axis: &Axis<R>, side| {
            let is_padded = axis.motion != R::ZERO || roundings.radius.is_some();
            let steps =
                if is_padded { 1.125 * f32::from(axis.clear_side(side) as i8) } else { 0.0 };
            axis.most + (axis.fine + grid.step * constant(steps))
        };
        let stop = Vector::new(padded(x, sides[0]), padded(y, sides[1]));
        let (Aabb { min, max }, offset) = (roundings.bounds, roundings.offset.to_point());
        let sums = [min.shifted(stop), max.shifted(stop), offset.shifted(stop), stop.to_point()];
        (Grid::of(sums).step <= grid.step).then_some(stop)
    }

    /// Whether point `[0, 0]` is on the line of the exact motion, and so is clear.
    #[inline]
    pub fn starts_on_the_line(&self, sides: [Ordering; 2], until: Until) -> bool {
        let [x, y] = &self.0;
        let is_exact =
            |axis: &Axis<R>, side| !axis.is_short && axis.first_clear(side, until) == axis.most;
        let is_upright_or_level = x.motion == R::ZERO || y.motion == R::ZERO;
        !R::IS_FLOAT && (is_upright_or_level || (is_exact(x, sides[0]) && is_exact(y, sides[1])))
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

    /// A grid point, if it is in range.
    #[inline(never)]
    pub fn at(
        &self,
        counts: [i8; 2],
        sides: [Ordering; 2],
        until: Until,
        grid: Grid<R>,
    ) -> Option<Vector<R>> {
        let value = |axis: usize| {
            let (count, side, axis) = (counts[axis], sides[axis], &self.0[axis]);
            let steps = if axis.clear_side(side).is_lt() { -count } else { count };
            if R::IS_FLOAT {
                Some(axis.most + (axis.fine + grid.step * constant(steps.into())))
                    .filter(|&it| is_finite(it))
            } else {
                axis.first_clear(side, until).try_add(from_steps(steps.into())).ok()
            }
        };
        Some(Vector::new(value(0)?, value(1)?))
    }

    /// Whether a point that [`at`](Self::at) gave is within two steps of the exact advance.
    ///
    /// Each error is at most four denominators, so the sum of their squares is below 2⁴ⁿ⁺⁴⁷.
    #[inline(never)]
    pub fn is_near(&self, point: Vector<R>, time: &Fraction<R>) -> bool {
        if R::IS_FLOAT {
            return true;
        }
        if FAVOURS_SPEED
            && let Some(numerator) = time.numerator.to_i64()
            && let Some(denominator @ 0..0x1000_0000) = time.denominator.to_i64()
        {
            // The errors then fit 32 bits, so the low halves of the products are enough.
            let times = |a: R, b: i64| (ordinal(a) as i32).wrapping_mul(b as i32);
            let error = |value, axis: &Axis<R>| {
                times(value, denominator).wrapping_sub(times(axis.motion, numerator))
            };
            let (x, y) = (error(point.x, &self.0[0]), error(point.y, &self.0[1]));
            return cross_i32(x, y, -y, x) <= 4 * denominator * denominator;
        }
        let mut room = product::<R>(time.denominator, time.denominator).scaled(2);
        for (axis, value) in self.0.iter().zip([point.x, point.y]) {
            let exact = product::<R>(axis.motion.widen(), time.numerator);
            room = room - (product::<R>(value.widen(), time.denominator) - exact).squared();
        }
        !room.is_negative()
    }
}

impl<R: Raw> Axis<R> {
    #[inline(always)]
    fn integer<N: Number>(motion: R, size: i64, rest: N, denominator: N) -> Self {
        let most = from_steps(if motion < R::ZERO { size.wrapping_neg() } else { size });
        let (is_short, is_half_short) = (rest != N::ZERO, rest >= denominator - rest);
        Self { motion, most, fine: R::ZERO, is_short, is_half_short }
    }

    #[inline(always)]
    fn float(motion: R, most: R, fine: R) -> Self {
        Self { motion, most, fine, is_short: false, is_half_short: false }
    }

    #[cold]
    #[inline(never)]
    fn long(motion: R, Fraction { numerator, denominator }: &Fraction<R>) -> Self {
        if !R::IS_FLOAT {
            let (size, rest) =
                long_share::<R>(ordinal(motion).unsigned_abs(), numerator, denominator);
            return Self::integer(motion, size as i64, rest, *denominator);
        }
        let (covered, _) = (motion.widen() * *numerator).div_rem(*denominator);
        let most = R::narrow(covered).unwrap_or(motion);
        Self::float(motion, most, R::narrow(covered - most.widen()).unwrap_or(R::ZERO))
    }

    /// An integer, so many steps further along the motion.
    #[inline(always)]
    fn onward(&self, steps: i32) -> R {
        self.most.shifted(from_steps(if self.motion < R::ZERO { -steps } else { steps }.into()))
    }

    /// The way that the normal points, or else back along the motion.
    #[inline(always)]
    fn clear_side(&self, side: Ordering) -> Ordering {
        side.then(0.cmp(&ordinal(self.motion)))
    }

    /// The first integer on the clear side.
    #[inline(always)]
    fn first_clear(&self, side: Ordering, until: Until) -> R {
        let is_clear_ahead = if self.motion < R::ZERO { side.is_lt() } else { side.is_gt() };
        // Stopping short of a touch means stepping back from it even where the grid is exact.
        let must_part = until == Until::Touch && !self.is_short && self.motion != R::ZERO;
        self.onward(if is_clear_ahead { self.is_short.into() } else { -i32::from(must_part) })
    }
}
