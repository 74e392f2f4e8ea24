//! Whether a motion takes one corner into another that it touches.
//!
//! Near their common point both shapes are cones. The moving one enters the other exactly when
//! the motion points into their Minkowski difference, which for convex cones is spanned by the
//! obstacle's rays and the opposites of the mover's. A reflex corner is the union of two half-planes, and
//! a bend with no interior the union of two rays.

use core::iter::once;

use heapless::Vec;

use super::event::Feature;
use crate::kernel::{Delta, Point};
use crate::number::Raw;
use crate::shape::Chain;

/// A shape around one point, as one or two convex cones of three rays each.
pub(crate) struct Cones<R> {
    first: [Delta<R>; 3],
    second: Option<[Delta<R>; 3]>,
}

/// The one or two sides of a convex cone, each with the cone on its left.
#[derive(Clone, Copy)]
struct ConeSides<R>(Delta<R>, Option<Delta<R>>);

impl<R: Raw> Cones<R> {
    pub fn at(chain: &Chain<'_, R>, edge: usize, point: Point<R>) -> Self {
        let corner = chain.corner(edge, point);
        let (arriving, ahead) = (*corner.arriving.delta(), *corner.leaving.delta());
        let back = arriving.reversed();
        let half_plane = |edge: Delta<R>| [edge, edge.reversed(), edge.left()];
        let (first, second) = match arriving.cross_sign(&ahead) {
            // The end of a line is one ray. Its tip alone would offer normals that the ray covers.
            _ if !chain.has_area() && back.is_zero() => ([ahead; 3], None),
            _ if !chain.has_area() => ([back; 3], (ahead.start != ahead.end).then_some([ahead; 3])),
            turn if turn.is_gt() => ([back, ahead, ahead], None),
            turn => (half_plane(ahead), turn.is_lt().then(|| half_plane(arriving))),
        };
        Self { first, second }
    }

    /// Between the ends of an edge with no interior.
    pub fn line(edge: &Delta<R>) -> Self {
        Self { first: [*edge, *edge, edge.reversed()], second: None }
    }

    /// The normal against which `motion` takes these cones into the obstacle's, if it does.
    pub fn entering(&self, obstacle: &Self, motion: &Delta<R>) -> Option<(Delta<R>, Feature<R>)> {
        let faces_motion = |side: &Delta<R>| side.cross_sign(motion).is_gt();
        let ConeSides(side, other) =
            self.differences(obstacle).find(|ConeSides(side, other)| {
                faces_motion(side) && other.as_ref().is_none_or(faces_motion)
            })?;
        Some((side.right(), other.map_or(Feature::Face, |other| Feature::Corner(other.right()))))
    }

    /// A normal of the contact, against the motion if there is one such.
    pub fn normal(&self, obstacle: &Self, motion: &Delta<R>) -> Option<Delta<R>> {
        let mut best: Option<Delta<R>> = None;
        for ConeSides(side, other) in self.differences(obstacle) {
            for side in once(&side).chain(&other) {
                if best.is_none_or(|best| side.cross_sign(motion) >= best.cross_sign(motion)) {
                    best = Some(*side);
                }
            }
        }
        best.map(|side| side.right())
    }

    /// It borrows the rays: copies would take a quarter of a Cortex-M0's RAM in `f64`.
    fn differences(&self, obstacle: &Self) -> impl Iterator<Item = ConeSides<R>> {
        self.pieces().flat_map(move |[a, b, c]| {
            obstacle.pieces().filter_map(move |&[d, e, f]| {
                sides(&[d, e, f, a.reversed(), b.reversed(), c.reversed()])
            })
        })
    }

    fn pieces(&self) -> impl Iterator<Item = &[Delta<R>; 3]> {
        once(&self.first).chain(&self.second)
    }
}

/// The sides of the cone that the rays span, unless that is the whole plane or a point.
fn sides<R: Raw>(rays: &[Delta<R>; 6]) -> Option<ConeSides<R>> {
    let mut distinct = Vec::<Delta<R>, 6>::new();
    for ray in rays {
        if ray.start != ray.end && !distinct.contains(ray) {
            // There is room for all six.
            _ = distinct.push(*ray);
        }
    }
    let mut found: Option<Delta<R>> = None;
    for ray in &distinct {
        // A side has all the rays on its left, and may be a ray or its opposite.
        let (mut is_side, mut is_opposite) = (true, true);
        for other in distinct.iter().filter(|other| *other != ray) {
            let turn = ray.cross_sign(other);
            (is_side, is_opposite) = (is_side && turn.is_ge(), is_opposite && turn.is_le());
            if !(is_side || is_opposite) {
                break;
            }
        }
        for side in
            [is_side.then_some(*ray), is_opposite.then(|| ray.reversed())].into_iter().flatten()
        {
            match found {
                None => found = Some(side),
                Some(first)
                    if first.cross_sign(&side).is_ne()
                        || first.cross_sign(&side.left()).is_lt() =>
                {
                    return Some(ConeSides(first, Some(side)));
                }
                Some(_) => {}
            }
        }
    }
    found.map(|side| ConeSides(side, None))
}
