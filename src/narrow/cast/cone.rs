//! Whether a motion takes one corner into another that it touches.
//!
//! Near their common point both shapes are cones. The moving one enters the other exactly when
//! the motion points into their Minkowski difference, which for convex cones is spanned by the
//! obstacle's rays and the opposites of the mover's. A reflex corner is the union of two half-planes, and
//! a bend with no interior the union of two rays.

use super::event::Feature;
use crate::kernel::{Delta, Point};
use crate::number::Raw;
use crate::shape::{Chain, Corner};

/// A shape around one point, as one or two convex cones of three rays each.
pub(crate) struct Cones<R> {
    first: [Delta<R>; 3],
    second: Option<[Delta<R>; 3]>,
}

impl<R: Raw> Cones<R> {
    pub fn at(chain: &Chain<'_, R>, edge: usize, point: Point<R>) -> Self {
        Self::of(&chain.corner(edge, point), chain.has_area())
    }

    #[inline]
    pub fn of(corner: &Corner<R>, has_area: bool) -> Self {
        let (arriving, ahead) = (*corner.arriving.delta(), *corner.leaving.delta());
        let back = arriving.reversed();
        let half_plane = |edge: Delta<R>| [edge, edge.reversed(), edge.left()];
        let (first, second) = match arriving.cross_sign(&ahead) {
            // The end of a line is one ray. Its tip alone would offer normals that the ray covers.
            _ if !has_area && back.is_zero() => ([ahead; 3], None),
            _ if !has_area => ([back; 3], (ahead.start != ahead.end).then_some([ahead; 3])),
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
        for pairing in 0..4 {
            match self.difference(obstacle, pairing) {
                [Some(side), None] if faces_motion(&side) => {
                    return Some((side.right(), Feature::Face));
                }
                [Some(side), Some(other)] if faces_motion(&side) && faces_motion(&other) => {
                    return Some((side.right(), Feature::Corner(other.right())));
                }
                _ => {}
            }
        }
        None
    }

    /// A normal of the contact, against the motion if there is one such.
    pub fn normal(&self, obstacle: &Self, motion: &Delta<R>) -> Option<Delta<R>> {
        let mut best: Option<Delta<R>> = None;
        for pairing in 0..4 {
            for side in self.difference(obstacle, pairing).iter().flatten() {
                if best
                    .as_ref()
                    .is_none_or(|best| side.cross_sign(motion) >= best.cross_sign(motion))
                {
                    best = Some(*side);
                }
            }
        }
        best.map(|side| side.right())
    }

    /// The one or two sides of the Minkowski difference of a cone of each, with that on their left.
    /// The two bits of `pairing` choose the cones. The whole plane and a point have no sides.
    #[inline(never)]
    fn difference(&self, obstacle: &Self, pairing: u8) -> [Option<Delta<R>>; 2] {
        let own = if pairing & 2 == 0 { Some(&self.first) } else { self.second.as_ref() };
        let other = if pairing & 1 == 0 { Some(&obstacle.first) } else { obstacle.second.as_ref() };
        let (Some(own), Some(other)) = (own, other) else { return [None; 2] };
        let mut found: Option<Delta<R>> = None;
        // A side has all the rays on its left, and is a ray or its opposite.
        for ray in other.iter().chain(own).filter(|ray| !ray.is_zero()) {
            let (mut is_side, mut is_opposite) = (true, true);
            for (theirs, mine) in other.iter().zip(own) {
                let turns = [ray.cross_sign(theirs), mine.cross_sign(ray)];
                is_side &= turns[0].is_ge() && turns[1].is_ge();
                is_opposite &= turns[0].is_le() && turns[1].is_le();
            }
            for (holds, is_reversed) in [(is_side, false), (is_opposite, true)] {
                let side = if is_reversed { ray.reversed() } else { *ray };
                match &found {
                    None if holds => found = Some(side),
                    Some(first)
                        if holds
                            && (first.cross_sign(&side).is_ne()
                                || first.dot_sign(&side).is_lt()) =>
                    {
                        return [found, Some(side)];
                    }
                    _ => {}
                }
            }
        }
        [found, None]
    }
}
