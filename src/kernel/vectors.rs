//! The formulas of `edgesweep::math`. Each is worked out wide and rounded once.

use super::aabb::Aabb;
use super::delta::Delta;
use super::direction::Direction;
use super::fraction::product;
use super::moments::nearest;
use super::point::{Point, Vector};
use super::stretch::stretched;
use crate::arch::cross_i32;
use crate::number::native::{abs, ulp};
use crate::number::{Number, Raw, mul_div, rounded, sin_cos};

/// The nearest scalar to a length. The root of an integer is never halfway between two.
pub fn length<R: Raw>(delta: &Delta<R>) -> Option<R> {
    let norm = delta.norm();
    let root = norm.sqrt();
    R::narrow(if !R::IS_FLOAT && norm - root.squared() > root { root + Number::ONE } else { root })
}

/// The nearest vector of a length, along one that is not zero. A negative length turns it round.
pub fn with_length<R: Raw>(vector: Vector<R>, length: R) -> Option<Vector<R>> {
    let [x, y] = stretched::<R>(vector.delta().components(), length.widen().abs());
    Vector::narrow(if length < R::ZERO { [-x, -y] } else { [x, y] })
}

/// The part of a vector along a direction.
pub fn project<R: Raw>(vector: Vector<R>, direction: Direction) -> Option<Vector<R>> {
    Vector::narrow(along(vector, direction, 0))
}

/// The vector less twice its part along a normal.
pub fn reflect<R: Raw>(vector: Vector<R>, normal: Direction) -> Option<Vector<R>> {
    let [x, y] = along(vector, normal, 1);
    Vector::narrow([vector.x.widen() - x, vector.y.widen() - y])
}

/// `2^power · (vector · axis) · axis / |axis|²`. The axis keeps n + 14 bits, so its norm and the dot
/// product are below 2²ⁿ⁺²⁹.
fn along<R: Raw>(vector: Vector<R>, direction: Direction, power: i32) -> [R::Wide; 2] {
    let bits = if R::IS_FLOAT { 64 } else { 8 * size_of::<R>() as i32 + 14 };
    let [x, y] = direction.leading(bits).map(R::Wide::from_i64);
    let (dot, norm) = (x * vector.x.widen() + y * vector.y.widen(), x.squared() + y.squared());
    [x, y].map(|part| rounded(mul_div::<R>(part, dot.scaled(power), norm), norm))
}

/// The point that is `numerator / denominator` of the way from one to another. Weighing both keeps a
/// float's ends exact. The sum is below 2ⁿ⁺³⁴.
pub fn interpolate<R: Raw>(
    ends: [Point<R>; 2],
    numerator: i32,
    denominator: u32,
) -> Option<Point<R>> {
    let (share, whole) = (i64::from(numerator), i64::from(denominator));
    let [to_end, to_start, whole] = [share, whole - share, whole].map(R::Wide::from_i64);
    let axis = |start: R, end: R| {
        let sum = start.widen() * to_start + end.widen() * to_end;
        R::narrow(rounded(mul_div::<R>(Number::ONE, sum, whole), whole))
    };
    let [start, end] = ends;
    Some(Point::new(axis(start.x, end.x)?, axis(start.y, end.y)?))
}

/// `value · numerator / denominator`, rounded toward zero.
pub fn damp<R: Raw>(value: R, numerator: i32, denominator: u32) -> Option<R> {
    let [share, whole] =
        [numerator.unsigned_abs(), denominator].map(|it| R::Wide::from_i64(it.into()));
    let (size, is_negative) = (value.widen().abs(), (value < R::ZERO) != (numerator < 0));
    let (quotient, _) = mul_div::<R>(size, share, whole);
    let nearest = R::narrow(if is_negative { -quotient } else { quotient })?;
    if !R::IS_FLOAT || product::<R>(nearest.widen().abs(), whole) <= product::<R>(size, share) {
        return Some(nearest);
    }
    // Below a power of two the gap is half of that above it.
    let gap = ulp(abs(nearest) - ulp(abs(nearest)));
    Some(if is_negative { nearest + gap } else { nearest - gap })
}

/// The nearest point to the middle of a box. An integer tie goes toward +∞.
pub fn center<R: Raw>(Aabb { min, max }: &Aabb<R>) -> Point<R> {
    let half = if R::IS_FLOAT { Number::ZERO } else { Number::ONE };
    let mean =
        |low: R, high: R| R::narrow((low.widen() + high.widen() + half).scaled(-1)).unwrap_or(low);
    Point::new(mean(min.x, max.x), mean(min.y, max.y))
}

/// The vector of a length at an angle, in 2⁻³² of a turn.
pub fn polar<R: Raw>(angle: u32, length: R) -> Option<Vector<R>> {
    let (sin, cos) = sin_cos(angle);
    let part = |factor: i32| nearest::<R, R>(length.widen() * Number::from_i64(factor.into()), -30);
    Some(Vector::new(part(cos)?, part(sin)?))
}

/// The angle of a direction, in 2⁻³² of a turn.
///
/// Adding the sine of what is left over cubes the error. From the nearest axis, three rounds take an
/// eighth of a turn below the error of the sines themselves.
pub fn angle(direction: Direction) -> u32 {
    /// One radian, as an angle.
    const RADIAN: i32 = 683_565_276;
    let Vector { x, y } = direction.with_length(1_i32 << 30);
    let is_steep = x.unsigned_abs() < y.unsigned_abs();
    let is_backward = if is_steep { y < 0 } else { x < 0 };
    let quarters = 2 * u32::from(is_backward) + u32::from(is_steep);
    let mut angle = quarters << 30;
    if x.unsigned_abs() == y.unsigned_abs() {
        return angle.wrapping_add_signed(x.signum() * y.signum() * (1 << 29));
    }
    for _ in 0..3 {
        let (sin, cos) = sin_cos(angle);
        let sine = (cross_i32(cos, sin, x, y) + (1 << 29)) >> 30;
        let turn = (cross_i32(sine as i32, 0, 0, RADIAN) + (1 << 29)) >> 30;
        angle = angle.wrapping_add_signed(turn as i32);
    }
    angle
}
