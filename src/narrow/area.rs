//! Area and centroid.

use crate::kernel::{Aabb, Point, Segment, part_way};
use crate::number::{Dyadic, Number, Raw, Real, Scalar};
use crate::shape::{Chain, Form};

/// π, over 2⁶¹.
const PI: Real = Real::new(0x6487_ED51_10B4_611A, -61);

/// The area in `T`, for a shape whose coordinates have `scale_bits` fraction bits.
#[inline(always)]
pub(crate) fn area_of<R: Raw, T: Scalar>(form: Form<'_, R>, scale_bits: u32) -> Option<T> {
    let power = -2 * scale_bits as i32;
    match form {
        Form::Circle(circle) => {
            let area = PI * circle.radius.widen().squared().to_real();
            Dyadic::from(area.scaled(power)).round()
        }
        _ => nearest::<R, T>(twice_area(&form.chain(&mut None)).abs(), power - 1),
    }
}

/// The nearest `T` to `value · 2^power`.
fn nearest<R: Raw, T: Scalar>(value: R::Wide, power: i32) -> Option<T> {
    // A `Real` lacks the last bits of a 64-bit result, and the one that rounds it.
    let lift = power + T::SCALE_BITS as i32;
    if !R::IS_FLOAT && !T::AsRaw::IS_FLOAT && lift < 0 {
        let mantissa = (value.scaled(lift + 1) + Number::from_i64(1)).scaled(-1).to_i64()?;
        return Dyadic { mantissa, exponent: -(T::SCALE_BITS as i32) }.round();
    }
    Dyadic::from(value.to_real().scaled(power)).round()
}

#[inline(always)]
pub(crate) fn centroid<R: Raw>(form: Form<'_, R>) -> Point<R> {
    match form {
        Form::Circle(circle) => circle.center,
        Form::Chain(chain) => balance(chain).unwrap_or_else(|| middle(&chain.bounds)),
        _ => middle(&form.bounds()),
    }
}

/// The triangles from the first vertex to each edge, by their two sides from there.
fn fan<R: Raw>(chain: &Chain<'_, R>) -> impl Iterator<Item = [Segment<R>; 2]> {
    let spoke = |i| Segment::new(chain.vertex(0), chain.vertex(i));
    (2..chain.vertices.len()).map(move |i| [spoke(i - 1), spoke(i)])
}

fn twice_area<R: Raw>(chain: &Chain<'_, R>) -> R::Wide {
    fan(chain).fold(Number::ZERO, |sum, [from, to]| sum + from.cross(&to))
}

/// The mean of the triangles' centroids, by signed area. `None` if that is not within the bounds,
/// which takes a ring that is collapsed or not simple.
fn balance<R: Raw>(chain: &Chain<'_, R>) -> Option<Point<R>> {
    // With `n`-bit coordinates a moment needs 3n + 24 bits, and `Huge` has 6n + 4 or more.
    let (mut total, mut moment) = (R::Huge::ZERO, [R::Huge::ZERO; 2]);
    for [from, to] in fan(chain) {
        let weight = R::Huge::from(from.cross(&to));
        total = total + weight;
        for ((moment, from), to) in moment.iter_mut().zip(from.components()).zip(to.components()) {
            *moment = *moment + weight * (from + to).into();
        }
    }
    let whole = total * Number::from_i64(3);
    let (origin, Aabb { min, max }) = (chain.vertex(0), chain.bounds);
    let axis = |moment: R::Huge, origin: R, min: R, max: R| {
        // Measured from the box's side, it is a share of the box's width.
        let part = moment + whole * (origin.widen() - min.widen()).into();
        let (part, whole) = if whole.sign().is_lt() { (-part, -whole) } else { (part, whole) };
        let (steps, rest) = part.div_rem(whole);
        let steps = steps + Number::from_i64((rest + rest >= whole).into());
        let is_inside = part.sign().is_ge() && steps <= (max.widen() - min.widen()).into();
        is_inside.then(|| R::narrow(min.widen() + R::shorten(steps))).flatten()
    };
    if whole.sign().is_eq() {
        return None;
    }
    let [x, y] = moment;
    Some(
        chain
            .bounds
            .clamp(Point::new(axis(x, origin.x, min.x, max.x)?, axis(y, origin.y, min.y, max.y)?)),
    )
}

fn middle<R: Raw>(Aabb { min, max }: &Aabb<R>) -> Point<R> {
    let [one, two] = [1, 2].map(R::Wide::from_i64);
    part_way(&Segment::new(*min, *max), &one, &two)
}
