//! The flat side of a capsule: how far out it is, and points on it, rounded once.

use super::crossing::part_way;
use super::delta::Delta;
use super::half_plane::HalfPlane;
use super::point::{Point, Vector};
use super::segment::Segment;
use super::stretch::stretched;
use crate::arch::{cross_i32, multiply_u64};
use crate::number::{Number, Ratio, Raw, from_steps, ordinal, root_u128};

/// An estimate has this many fraction bits.
const SPARE_BITS: u32 = 8;

/// A radius times the length of a normal, rounded up. A disc on the grid is clear of a line if its
/// centre is that high along the normal. All are below 2³⁰, so the square is below 2¹²¹.
#[inline(never)]
pub fn rim_height(radius: i32, [x, y]: [i32; 2]) -> i64 {
    let (square, norm) = (cross_i32(radius, 0, 0, radius), cross_i32(x, y, -y, x));
    let (root, is_exact) = root_u128(multiply_u64(square as u64, norm as u64));
    root as i64 + i64::from(!is_exact)
}

/// The nearest point to that which is abreast of `point`, and `radius` to the right of an edge. The
/// point is abreast of the edge, and the result in range. Floats round twice.
pub fn beside<R: Raw>(edge: &Segment<R>, point: Point<R>, radius: R) -> Point<R> {
    let (along, norm) = (edge.delta().dot(&Delta::new(edge.start, point)), edge.delta().norm());
    if R::IS_FLOAT {
        let normal = HalfPlane::across(edge, point).turned();
        return normal.on_rim(part_way(edge, &along, &norm), radius.widen());
    }
    estimated(edge, &along, &norm, radius).unwrap_or_else(|| in_full(edge, &along, &norm, radius))
}

/// The foot is rounded down to the spare bits and the normal to nearest, so the true sum lies from
/// half of one below theirs to one and a half above.
#[inline]
fn estimated<R: Raw>(
    edge: &Segment<R>,
    along: &R::Wide,
    norm: &R::Wide,
    radius: R,
) -> Option<Point<R>> {
    let (ratio, [x, y]) = (Ratio::new(along, norm)?, edge.delta().short()?);
    let fine_radius = i32::try_from(ordinal(radius)).ok()?.checked_mul(1 << SPARE_BITS)?;
    let [across, up] =
        stretched::<R>(edge.delta().right().components(), Number::from_i64(fine_radius.into()));
    let steps = |side: i32, normal: R::Wide| {
        let (whole, rest) = ratio.of(side)?;
        let (fraction, _) = Ratio::new(&Number::from_i64(rest), norm)?.of(1 << SPARE_BITS)?;
        let fine = normal.to_i64()? + i64::from(fraction) + (1 << (SPARE_BITS - 1));
        let is_sure = (fine + 1) & ((1 << SPARE_BITS) - 1) > 1;
        is_sure.then(|| from_steps(i64::from(whole) + (fine >> SPARE_BITS)))
    };
    Some(edge.start.shifted(Vector::new(steps(x, across)?, steps(y, up)?)))
}

/// Each axis is `(side·along + normal·radius·√norm) / norm` from the start. The square under the root
/// is below 2⁶ⁿ⁺².
#[cold]
#[inline(never)]
pub(super) fn in_full<R: Raw>(
    edge: &Segment<R>,
    along: &R::Wide,
    norm: &R::Wide,
    radius: R,
) -> Point<R> {
    let ([x, y], norm) = (edge.delta().components(), R::Huge::from(*norm));
    let axis = |start: R, side: R::Wide, normal: R::Wide| {
        let square = R::Huge::from(normal * radius.widen()).squared().scaled(2) * norm;
        let root = match square.sqrt() {
            root if !normal.is_negative() => root,
            root if root.squared() == square => -root,
            root => -root - Number::ONE,
        };
        let twice = (R::Huge::from(side) * (*along).into()).scaled(1) + root;
        let (steps, _) = (twice + norm).div_rem(norm.scaled(1));
        R::narrow(start.widen() + R::shorten(steps)).unwrap_or(start)
    };
    Point::new(axis(edge.start.x, x, y), axis(edge.start.y, y, -x))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Delta, Point, Segment, estimated, in_full};
    use crate::number::testing::Paths;

    #[test]
    fn both_paths_give_one_point() {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..100_000 {
            let shift = rng.u32(1..31);
            let [start, end, point] =
                [(); 3].map(|()| Point::new(rng.i32(..) >> shift, rng.i32(..) >> shift));
            let (edge, radius) = (Segment::new(start, end), rng.i32(0..) >> rng.u32(1..32));
            if edge.nearest_end(point).is_none() {
                let (along, norm) =
                    (edge.delta().dot(&Delta::new(start, point)), edge.delta().norm());
                let short = estimated(&edge, &along, &norm, radius);
                paths.count(short.is_some());
                let long = in_full(&edge, &along, &norm, radius);
                assert!(short.is_none_or(|short| short == long), "{edge:?} {point:?} {radius}");
            }
        }
        paths.assert_both_taken();
    }
}
