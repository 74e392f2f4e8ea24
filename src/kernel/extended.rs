//! The crossing point of float segments, in floats of twice the precision. Only segments that
//! are nearly parallel, or near the ends of `f64`'s range, need exact arithmetic.

use core::ops::{Add, Div, Mul, Sub};

/// A number with more precision than the scalar.
pub(super) trait Extended:
    Copy + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    /// How many times larger than a cross product its terms may be, for a quotient of two such
    /// products to be within a quarter of the scalar's epsilon.
    const CANCELLATION: f64;

    fn of(value: f64) -> Self;
    fn difference(a: f64, b: f64) -> Self;
    fn rounded(self) -> f64;
}

/// For `f32`. Each term is within 2⁻⁵¹ of itself, so the quotient is within 2⁻²⁶.
impl Extended for f64 {
    const CANCELLATION: f64 = (1 << 24) as f64;

    #[inline]
    fn of(value: f64) -> Self {
        value
    }

    #[inline]
    fn difference(a: f64, b: f64) -> Self {
        a - b
    }

    #[inline]
    fn rounded(self) -> f64 {
        self
    }
}

/// For `f64`: an unevaluated sum whose second part is below the first's last bit. Each operation
/// is within 2⁻¹⁰¹ of its operands' scale, so the quotient is within 2⁻⁵⁸.
#[derive(Clone, Copy)]
pub(super) struct Double(f64, f64);

impl Extended for Double {
    const CANCELLATION: f64 = (1_u64 << 40) as f64;

    #[inline]
    fn of(value: f64) -> Self {
        // Adding a negative zero changes nothing, so the compiler leaves it out.
        Self(value, -0.0)
    }

    #[inline]
    fn difference(a: f64, b: f64) -> Self {
        Self::sum(a, -b)
    }

    #[inline]
    fn rounded(self) -> f64 {
        self.0
    }
}

impl Double {
    /// Knuth's exact sum.
    #[inline]
    fn sum(a: f64, b: f64) -> Self {
        let sum = a + b;
        let taken = sum - a;
        Self(sum, (a - (sum - taken)) + (b - taken))
    }

    /// Dekker's exact product. Overflow makes it NaN.
    #[inline]
    fn product(a: f64, b: f64) -> Self {
        let halves = |value: f64| {
            let spread = value * ((1 << 27) + 1) as f64;
            let high = spread - (spread - value);
            (high, value - high)
        };
        let ((a_high, a_low), (b_high, b_low), product) = (halves(a), halves(b), a * b);
        Self(product, a_high * b_high - product + a_high * b_low + a_low * b_high + a_low * b_low)
    }
}

impl Add for Double {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let Self(high, low) = Self::sum(self.0, other.0);
        Self::sum(high, low + (self.1 + other.1))
    }
}

impl Sub for Double {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        self + Self(-other.0, -other.1)
    }
}

impl Mul for Double {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let Self(high, low) = Self::product(self.0, other.0);
        Self(high, low + (self.0 * other.1 + self.1 * other.0))
    }
}

impl Div for Double {
    type Output = Self;

    #[inline]
    fn div(self, divisor: Self) -> Self {
        let first = self.0 / divisor.0;
        let taken = divisor * Self::of(first);
        Self(first, ((self.0 - taken.0) + (self.1 - taken.1)) / divisor.0)
    }
}

/// Where `ab` crosses `cd`, within an ulp and a half of the largest coordinate, or `None`.
#[inline]
pub(super) fn extended_crossing<E: Extended>([a, b, c, d]: [[f64; 2]; 4]) -> Option<[f64; 2]> {
    /// Above this, what underflow loses is far below the rounding errors.
    const LEAST: f64 = 1e-270;

    let vector = |from: [f64; 2], to: [f64; 2]| {
        [E::difference(to[0], from[0]), E::difference(to[1], from[1])]
    };
    let (ab, cd, ac) = (vector(a, b), vector(c, d), vector(a, c));
    let cross = |u: [E; 2]| {
        let (left, right) = (u[0] * cd[1], u[1] * cd[0]);
        (left - right, left.rounded().abs() + right.rounded().abs())
    };
    let ((denominator, whole_terms), (numerator, part_terms)) = (cross(ab), cross(ac));
    let share = numerator / denominator;
    let along = |axis: usize| (E::of(a[axis]) + ab[axis] * share).rounded();
    let (x, y, size) = (along(0), along(1), denominator.rounded().abs());
    let is_trusted = size > LEAST && (whole_terms + part_terms) * (1.0 / E::CANCELLATION) < size;
    (is_trusted && x.is_finite() && y.is_finite()).then_some([x, y])
}
