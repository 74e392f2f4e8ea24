//! Linear maps with binary factors, applied to any scalar with one rounding.

use super::aabb::Aabb;
use super::point::{Point, Vector};
use crate::arch::arm_state;
use crate::number::{Dyadic, Kind, Number, Raw, Real, ordinal, view};

/// One row of a matrix: `[x, y] / 2^shift`. Neither factor exceeds 2⁶² in magnitude.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Row {
    factors: [i64; 2],
    shift: i32,
}

/// How many bits a factor has for scalars of 32 bits or fewer.
const SHORT_BITS: i32 = 30;

impl Row {
    /// Far beyond the ratio of any two scalars, and it keeps a chain of products in range.
    const MAX_SHIFT: i32 = 1 << 12;

    /// From two factors over 2³⁰, of magnitude one or less.
    #[inline]
    pub const fn unit(x: i32, y: i32) -> Self {
        Self { factors: [x as i64, y as i64], shift: SHORT_BITS }
    }

    /// From any two factors. The larger keeps 62 bits.
    pub fn new(x: Dyadic, y: Dyadic) -> Self {
        let top = |factor: Dyadic| match factor.mantissa {
            0 => -Self::MAX_SHIFT,
            mantissa => mantissa.bits() + factor.exponent,
        };
        let shift = 62 - top(x).max(top(y));
        let aligned = |factor: Dyadic| Dyadic { exponent: factor.exponent + shift, ..factor };
        let factors = [aligned(x).integer(0) as i64, aligned(y).integer(0) as i64];
        Self { factors, shift: shift.clamp(-Self::MAX_SHIFT, Self::MAX_SHIFT) }
    }

    /// `[y, −x]`.
    pub fn turned(self) -> Self {
        let [x, y] = self.factors;
        Self { factors: [y, -x], ..self }
    }

    /// This row times a matrix.
    pub fn after(&self, [top, bottom]: &[Self; 2]) -> Self {
        let entry = |top_factor: i64, bottom_factor: i64| {
            let term = |left: i64, right: i64, shift: i32| {
                Real::new(i128::from(left) * i128::from(right), -self.shift - shift)
            };
            let [x, y] = self.factors;
            (term(x, top_factor, top.shift) + term(y, bottom_factor, bottom.shift)).into()
        };
        let ([a, b], [c, d]) = (top.factors, bottom.factors);
        Self::new(entry(a, c), entry(b, d))
    }

    #[inline(always)]
    fn roomy_axis<R: Raw>(&self, origin: R, dx: i32, dy: i32) -> R {
        let Self { factors: [x, y], shift } = *self;
        let sum = x as i32 as i64 * dx as i64 + y as i32 as i64 * dy as i64;
        let halves = (sum >> ((shift - 1) & 31)) as i32;
        let image = short(origin) + ((halves + 1) >> 1);
        if matches!(R::KIND, Kind::I16) { *view(&(image as i16)) } else { *view(&image) }
    }

    /// With factors of at most 2³⁰ in magnitude.
    #[inline]
    fn shortened(self) -> Self {
        // A row from `unit` is short already, and any other has all its bits or is zero.
        let [x, y] = self.factors;
        if x.unsigned_abs().max(y.unsigned_abs()) <= 1 << SHORT_BITS {
            return self;
        }
        let halved = |factor: i64| (factor + (1 << 31)) >> 32;
        Self { factors: [halved(x), halved(y)], shift: self.shift - 32 }
    }
}

/// A matrix about a pivot, made ready for one scalar.
#[derive(Debug)]
pub struct Affine<R> {
    rows: [Row; 2],
    pivot: Point<R>,
}

impl<R: Raw> Affine<R> {
    /// Whether one long multiply takes a coordinate.
    const IS_SHORT: bool = matches!(R::KIND, Kind::I16 | Kind::I32);

    #[inline]
    pub fn new(&[x, y]: &[Row; 2], pivot: Point<R>) -> Self {
        Self { rows: if Self::IS_SHORT { [x.shortened(), y.shortened()] } else { [x, y] }, pivot }
    }

    /// The nearest point to the image, if it is in range.
    #[inline]
    pub fn apply(&self, point: Point<R>) -> Option<Point<R>> {
        let [x, y] = &self.rows;
        Some(Point::new(self.axis(x, self.pivot.x, point)?, self.axis(y, self.pivot.y, point)?))
    }

    /// Writes the same images for a whole outline, several times faster, if it is far from the
    /// ends of the range and the scale is moderate. Otherwise it writes nothing and says so.
    #[inline]
    pub fn apply_all(
        &self,
        points: &[Point<R>],
        offset: Vector<R>,
        bounds: &Aabb<R>,
        images: &mut [Point<R>],
    ) -> bool {
        let [x, y] = &self.rows;
        let (least, most) = (x.shift.min(y.shift), x.shift.max(y.shift));
        if !Self::IS_SHORT || least < 1 || most > 32 {
            return false;
        }
        let size = |Point { x, y }: Point<R>| short(x).unsigned_abs() | short(y).unsigned_abs();
        let reach = size(bounds.min) | size(bounds.max) | size(self.pivot);
        // With factors up to 2^growth, an image is within `reach · (1 + 4 · 2^growth)` of zero.
        let growth = (SHORT_BITS - least).max(0).unsigned_abs();
        let is_roomy = reach <= short(R::MAX).unsigned_abs().unbounded_shr(growth + 3);
        if is_roomy {
            self.apply_roomy(points, offset, images);
        }
        is_roomy
    }

    arm_state!(
        /// No difference or image overflows, so only the low word of each is needed.
        #[inline(never)]
        fn apply_roomy(
            &self,
            mut points: &[Point<R>],
            offset: Vector<R>,
            mut images: &mut [Point<R>],
        ) {
            let Self { rows: [x, y], pivot } = self;
            while let ([point, later @ ..], [image, blank @ ..]) = (points, images) {
                let dx = short(point.x.shifted(offset.x)) - short(pivot.x);
                let dy = short(point.y.shifted(offset.y)) - short(pivot.y);
                *image = Point::new(x.roomy_axis(pivot.x, dx, dy), y.roomy_axis(pivot.y, dx, dy));
                (points, images) = (later, blank);
            }
        }
    );

    #[inline(always)]
    fn axis(&self, row: &Row, origin: R, point: Point<R>) -> Option<R> {
        if !Self::IS_SHORT {
            return self.long_axis(row, origin, point);
        }
        let [point, pivot] = [point, self.pivot].map(|it| Point::new(short(it.x), short(it.y)));
        let image = short_axis(row, short(origin), &point, &pivot)?;
        match R::KIND {
            Kind::I16 => Some(*view(&i16::try_from(image).ok()?)),
            _ => Some(*view(&image)),
        }
    }

    fn long_axis(&self, row: &Row, origin: R, point: Point<R>) -> Option<R> {
        let [x, y] = row.factors.map(R::Wide::from_i64);
        if R::IS_FLOAT && (x == Number::ZERO || y == Number::ZERO) {
            // A coordinate that stays as it is must not lose its low bits to a distant pivot.
            let (factor, from, about) = match x == Number::ZERO {
                true => (y, point.y, self.pivot.y),
                false => (x, point.x, self.pivot.x),
            };
            if about == origin && factor.scaled(-row.shift) == Number::from_i64(1) {
                return Some(from);
            }
        }
        // For `i64`, two products of 65 and 63 bits fit the 160 of `Wide`.
        let sum = x * (point.x.widen() - self.pivot.x.widen())
            + y * (point.y.widen() - self.pivot.y.widen());
        if R::IS_FLOAT {
            return R::narrow(origin.widen() + sum.scaled(-row.shift));
        }
        if sum != Number::ZERO && sum.bits() - row.shift > 65 {
            return None;
        }
        let reach = (sum.scaled(1 - row.shift) + Number::from_i64(1)).scaled(-1);
        R::narrow(origin.widen() + reach)
    }
}

#[inline(always)]
fn short<R: Raw>(value: R) -> i32 {
    ordinal(value) as i32
}

arm_state!(
    /// `origin + row · (point − pivot)`, a tie going toward +∞.
    #[inline(never)]
    fn short_axis(row: &Row, origin: i32, point: &Point<i32>, pivot: &Point<i32>) -> Option<i32> {
        let (x, y) = (row.factors[0] as i32 as i64, row.factors[1] as i32 as i64);
        // Each dot product is at most 2⁶² in magnitude, and their difference below 2⁶³ − 2³⁰.
        let sum =
            (x * point.x as i64 + y * point.y as i64) - (x * pivot.x as i64 + y * pivot.y as i64);
        let reach = match row.shift {
            SHORT_BITS => (sum + (1 << (SHORT_BITS - 1))) >> SHORT_BITS,
            64.. => 0,
            shift @ 1.. => ((sum >> (shift - 1)) + 1) >> 1,
            _ if sum == 0 => 0,
            shift @ -31.. if -(1 << 32) < sum && sum < 1 << 32 => sum << -shift,
            _ => return None,
        };
        let image = reach.wrapping_add(origin as i64);
        if image == image as i32 as i64 { Some(image as i32) } else { None }
    }
);
