//! Areas and centroids, from a fan of triangles that are each given by two sides.

use super::aabb::Aabb;
use super::crossing::part_way;
use super::delta::Delta;
use super::fraction::product;
use super::point::Point;
use super::segment::Segment;
use crate::number::{Dyadic, Number, Raw, Real, Scalar};

/// π, over 2⁶¹.
const PI: Real = Real::new(0x6487_ED51_10B4_611A, -61);

/// The nearest `T` to `π · radius² · 2^power`.
pub fn disc_area<R: Raw, T: Scalar>(radius: R, power: i32) -> Option<T> {
    Dyadic::from((PI * radius.widen().squared().to_real()).scaled(power)).round()
}

/// Likewise with the rectangle between the two halves of the disc.
pub fn capsule_area<R: Raw, T: Scalar>(spine: &Delta<R>, radius: R, power: i32) -> Option<T> {
    let (length, radius) = (spine.norm().to_real().sqrt(), radius.widen().to_real());
    Dyadic::from(((PI * radius + length.scaled(1)) * radius).scaled(power)).round()
}

/// The nearest `T` to the triangles' area times `2^power`. Their sum is below 2²ⁿ⁺²¹.
pub fn fan_area<R: Raw, T: Scalar>(
    fan: impl Iterator<Item = [Delta<R>; 2]>,
    power: i32,
) -> Option<T> {
    let twice = fan.fold(R::Wide::ZERO, |sum, [from, to]| sum + from.cross(&to));
    nearest::<R, T>(twice.abs(), power - 1)
}

/// The nearest `T` to `value · 2^power`.
pub fn nearest<R: Raw, T: Scalar>(value: R::Wide, power: i32) -> Option<T> {
    // A `Real` lacks the last bits of a 64-bit result, and the one that rounds it.
    let lift = power + T::SCALE_BITS as i32;
    if !R::IS_FLOAT && !T::AsRaw::IS_FLOAT {
        if lift >= 0 {
            return Dyadic { mantissa: value.to_i64()?, exponent: power }.round();
        }
        let mantissa = (value.scaled(lift + 1) + Number::from_i64(1)).scaled(-1).to_i64()?;
        return Dyadic { mantissa, exponent: -(T::SCALE_BITS as i32) }.round();
    }
    Dyadic::from(value.to_real().scaled(power)).round()
}

/// The mean of the triangles' centroids, by signed area. `None` if that is not within the bounds,
/// which takes a ring that is collapsed or not simple. The fan spreads from `origin`.
pub fn fan_centroid<R: Raw>(
    fan: impl Iterator<Item = [Delta<R>; 2]>,
    origin: Point<R>,
    bounds: &Aabb<R>,
) -> Option<Point<R>> {
    // With `n`-bit coordinates a moment needs 3n + 24 bits, and `Huge` has 6n + 4 or more.
    let (mut total, mut moment) = (R::Wide::ZERO, [R::Huge::ZERO; 2]);
    for [from, to] in fan {
        let weight = from.cross(&to);
        total = total + weight;
        for ((moment, from), to) in moment.iter_mut().zip(from.components()).zip(to.components()) {
            *moment = *moment + product::<R>(weight, from + to);
        }
    }
    let denominator = product::<R>(total, Number::from_i64(3));
    let Aabb { min, max } = bounds;
    let axis = |moment: R::Huge, origin: R, min: R, max: R| {
        // Measured from the box's side, it is a share of the box's width.
        let numerator = moment + denominator * (origin.widen() - min.widen()).into();
        let (numerator, denominator) = if denominator.sign().is_lt() {
            (-numerator, -denominator)
        } else {
            (numerator, denominator)
        };
        let (steps, rest) = numerator.div_rem(denominator);
        let steps = steps + Number::from_i64((rest + rest >= denominator).into());
        let is_inside = numerator.sign().is_ge() && steps <= (max.widen() - min.widen()).into();
        is_inside.then(|| R::narrow(min.widen() + R::shorten(steps))).flatten()
    };
    if denominator.sign().is_eq() {
        return None;
    }
    let [x, y] = moment;
    Some(
        bounds
            .clamp(Point::new(axis(x, origin.x, min.x, max.x)?, axis(y, origin.y, min.y, max.y)?)),
    )
}

/// The nearest point to the middle of a box.
pub fn midpoint<R: Raw>(Aabb { min, max }: &Aabb<R>) -> Point<R> {
    let [one, two] = [1, 2].map(R::Wide::from_i64);
    part_way(&Segment::new(*min, *max), &one, &two)
}
