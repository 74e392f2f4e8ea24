//! Normals, and the choice among several, which depends on no obstacle's place in its source.

use core::cmp::Ordering;

use crate::kernel::{Delta, Direction, Fraction, Vector};
use crate::number::{Number, Raw};

/// It points out of the level.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Normal<R> {
    Flat(Delta<R>),
    Round(Direction),
}

impl<R: Raw> Normal<R> {
    #[inline]
    pub fn direction(&self) -> Direction {
        match self {
            Self::Flat(normal) => Direction::along(normal),
            Self::Round(normal) => *normal,
        }
    }

    #[inline]
    pub fn dot_sign(&self, other: &Delta<R>) -> Ordering {
        match self {
            Self::Flat(normal) => normal.dot_sign(other),
            Self::Round(normal) => normal.dot_sign(Direction::along(other)),
        }
    }
}

/// `Less` if the first normal faces the motion more squarely. Of two that face it alike, the one that
/// is nearer to the y axis is less, since that is most often a floor's.
#[inline(never)]
pub(super) fn cmp_facing<R: Raw>(a: &Delta<R>, b: &Delta<R>, motion: &Delta<R>) -> Ordering {
    if a.cross_sign(b).is_eq() {
        return Ordering::Equal;
    }
    let mut order = Ordering::Equal;
    for axis in [&Vector::new(R::ZERO, R::UNIT).delta(), motion] {
        let tangent = |normal: &Delta<R>| Fraction::<R> {
            numerator: normal.cross(axis).abs(),
            denominator: normal.dot(axis).abs(),
        };
        order = tangent(a).compare_results(&tangent(b)).then(order);
    }
    order
}

/// Whether a direction is strictly within the counter-clockwise turn from one ray to another.
#[inline(never)]
pub(super) fn is_between<R: Raw>(direction: &Delta<R>, [from, to]: [&Delta<R>; 2]) -> bool {
    let (is_past, is_short) =
        (from.cross_sign(direction).is_gt(), direction.cross_sign(to).is_gt());
    if from.cross_sign(to).is_ge() { is_past && is_short } else { is_past || is_short }
}

/// Whether two directions are the same.
#[inline(never)]
pub(super) fn is_along<R: Raw>(a: &Delta<R>, b: &Delta<R>) -> bool {
    a.cross_sign(b).is_eq() && a.dot_sign(b).is_gt()
}
