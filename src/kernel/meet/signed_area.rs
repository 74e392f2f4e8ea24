//! Segment intersection by signed areas.
//!
//! `c` and `d` lie on opposite sides of `ab` when the triangles `abc` and `abd` have areas of
//! opposite sign. Only signs are compared: a product of two areas would overflow.
//!
//! Three cross products give all four areas: `ab × ac`, `cd × ac`, and the sum of each with
//! `ab × cd`. Where 64-bit products are dear or too short, integers first try them on a grid so
//! coarse that they fit one word, and work in full only if one is too near zero to trust.

use core::cmp::Ordering;

use super::{COARSE_BITS, Meeting, Sides, Vectors};
use crate::arch::{FAVOURS_SPEED, IS_64_BIT, IS_THUMB1, assembly_glue, cross_i32, in_assembly};
use crate::kernel::point::Point;
use crate::kernel::segment::Segment;
use crate::number::{Kind, Number, Raw, ordinal};

#[inline]
pub(crate) fn meet<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    in_assembly!(if R::IN_IWRAM {
        return crate::arch::arm7::meet(crate::number::view(ab), crate::number::view(cd));
    });
    if ab.bounds_meet(cd) { decide(ab, cd) } else { Meeting::Apart }
}

/// For segments that a search has paired by their boxes. Only with floats can it be mistaken.
#[inline(always)]
pub(crate) fn meet_nearby<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    in_assembly!(if R::IN_IWRAM {
        return crate::arch::arm7::meet_nearby(crate::number::view(ab), crate::number::view(cd));
    });
    if R::IS_FLOAT { meet(ab, cd) } else { decide(ab, cd) }
}

assembly_glue!(
    // SAFETY: `Segment` is `#[repr(C)]`, and `Meeting` is `#[repr(u8)]`.
    unsafe impl crate::arch::arm7::SegmentTest for Meeting {
        type Segment = Segment<i32>;
        const APART: u8 = Self::Apart as u8;
        const CROSS: u8 = Self::Cross as u8;
        const TOUCH: u8 = Self::Touch as u8;

        extern "C" fn full_range(ab: &Segment<i32>, cd: &Segment<i32>) -> Self {
            by_coarse_areas(ab, cd)
        }
    }
);

/// From here on, the segments' boxes meet.
#[inline(always)]
fn decide<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    if IS_64_BIT && matches!(R::KIND, Kind::I32) {
        by_double_products(ab, cd)
    } else {
        by_areas(ab, cd)
    }
}

#[inline(never)]
fn by_areas<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    match Vectors::short(ab, cd) {
        Some(vectors) if !IS_THUMB1 => by_long_products(vectors),
        _ if R::IS_FLOAT || !FAVOURS_SPEED => Meeting::by_sides::<R, SignedArea>(ab, cd),
        Some(vectors) => by_shortening(vectors).unwrap_or_else(|| in_full(ab, cd)),
        None => by_coarse_areas(ab, cd),
    }
}

#[inline(never)]
fn by_coarse_areas<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    let estimate = Vectors::coarse(ab, cd).solve_within(6 << COARSE_BITS);
    estimate.unwrap_or_else(|| in_full(ab, cd))
}

#[inline(never)]
fn in_full<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    Meeting::by_sides::<R, SignedArea>(ab, cd)
}

struct SignedArea;

impl Sides for SignedArea {
    #[inline(always)]
    fn sides<R: Raw>(line: &Segment<R>, other: &Segment<R>) -> (Ordering, Ordering) {
        (line.side(other.start), line.side(other.end))
    }
}

/// A cross product of `i32`s is below 2⁶³ in magnitude.
#[inline(always)]
fn by_long_products(Vectors { ab, cd, ac }: Vectors) -> Meeting {
    by_products([ab, cd, ac], |[ux, uy], [vx, vy]| cross_i32(ux, uy, vx, vy), i64::checked_add)
}

/// For `i32`, whose differences fit an `i64`.
#[inline(always)]
fn by_double_products<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Meeting {
    let vector = |from: Point<R>, to: Point<R>| {
        [ordinal(to.x) - ordinal(from.x), ordinal(to.y) - ordinal(from.y)].map(i128::from)
    };
    let vectors = [vector(ab.start, ab.end), vector(cd.start, cd.end), vector(ab.start, cd.start)];
    by_products(vectors, |[ux, uy], [vx, vy]| ux * vy - uy * vx, |a, b| Some(a + b))
}

/// The sum of two areas overflows only if their signs agree, and then both ends are on one side.
#[inline(always)]
fn by_products<V: Copy, N: Number>(
    [ab, cd, ac]: [V; 3],
    cross: impl Fn(V, V) -> N,
    add: impl Fn(N, N) -> Option<N>,
) -> Meeting {
    let whole = cross(ab, cd);
    let by_ends = |start: N| match add(start, whole) {
        Some(end) if start == N::ZERO || end == N::ZERO => Meeting::Touch,
        Some(end) if (start < N::ZERO) != (end < N::ZERO) => Meeting::Cross,
        _ => Meeting::Apart,
    };
    match by_ends(cross(ab, ac)) {
        Meeting::Apart => Meeting::Apart,
        first => match by_ends(cross(cd, ac)) {
            Meeting::Cross => first,
            second => second,
        },
    }
}

/// Drops three bits at a time: the cores that come here cannot count leading zeros.
#[inline(always)]
fn by_shortening(Vectors { ab, cd, ac }: Vectors) -> Option<Meeting> {
    let size = |[x, y]: [i32; 2]| (x ^ x >> 31) | (y ^ y >> 31);
    let (mut span, mut shift) = (size(ab) | size(cd), 0);
    while span >> COARSE_BITS != 0 {
        (span, shift) = (span >> 3, shift + 3);
    }
    let shorten = |[x, y]: [i32; 2]| [x >> shift, y >> shift];
    let vectors = Vectors { ab: shorten(ab), cd: shorten(cd), ac: shorten(ac) };
    // A shortened span is large, so `8·span` exceeds `6·(span + 1)`.
    let estimate = vectors.solve_within(8 * span);
    if estimate.is_none() && shift == 0 {
        vectors.solve_within(0).or(Some(Meeting::Touch))
    } else {
        estimate
    }
}

#[cfg(test)]
mod tests {
    use super::{Vectors, by_shortening, in_full};
    use crate::kernel::{Point, Segment};

    /// The host has a long multiply, so no query reaches this path there.
    #[test]
    fn shortened_vectors_never_mislead_near_a_touch() {
        let mut state = 1_u64;
        let mut next = |bits: u32| {
            state = state.wrapping_mul(0x5851_F42D_4C95_7F2D).wrapping_add(1);
            (state as i64 >> (64 - bits)) as i32
        };
        let (mut decided, mut doubted) = (0, 0);
        for case in 0..400_000 {
            let (bits, jitter) = (2 + case % 29, 1 + case / 29 % 22);
            let [a, b, c] = [(); 3].map(|()| Point::new(next(bits), next(bits)));
            let d = Point::new((a.x + b.x) / 2 + next(jitter), (a.y + b.y) / 2 + next(jitter));
            let (ab, cd, dc) = (Segment::new(a, b), Segment::new(c, d), Segment::new(d, c));
            for (ab, cd) in [(ab, cd), (ab, dc), (cd, ab), (dc, ab)] {
                if !ab.bounds_meet(&cd) {
                    continue;
                }
                match by_shortening(Vectors::short(&ab, &cd).unwrap()) {
                    Some(meeting) => {
                        assert_eq!(meeting, in_full(&ab, &cd), "{ab:?} {cd:?}");
                        decided += 1;
                    }
                    None => doubted += 1,
                }
            }
        }
        assert!(decided > 500_000 && doubted > 100_000, "{decided} and {doubted}");
    }
}
