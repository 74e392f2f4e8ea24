//! Which face a ray meets, where several edges come together.

use core::cell::Cell;
use core::cmp::Ordering::{self, Equal, Greater, Less};

use super::contacts::{Contact, Graze};
use super::sides::Sides;
use super::{Ray, RayEntry};
use crate::kernel::{Aabb, Delta, Fraction, Point};
use crate::level::normal::{Normal, cmp_facing};
use crate::level::source::Source;
use crate::number::Raw;

/// On each side, a normal against the motion, and its obstacle.
pub(super) type Faces<R> = Sides<Option<(Delta<R>, u32)>>;

impl<R: Raw> Ray<R> {
    /// The faces that are exposed at the time when both sides close, and any obstacle that is reached then.
    ///
    /// On each side the edge that leans farthest back hides the others. A side that was closed before then,
    /// as `held` may be known to be, shows none.
    pub(super) fn exposed_faces(
        &self,
        level: impl Source<R>,
        from: Point<R>,
        time: &Fraction<R>,
        held: Ordering,
    ) -> (Faces<R>, u32) {
        let (probe, limit) = (self.probe_from(from), Cell::new(*time));
        let (mut faces, mut reached) = (Faces::default(), 0);
        let mut is_held = Sides { right: held.is_lt(), left: held.is_gt() };
        level.search(&probe, |part| {
            self.contacts(part, &limit, |contact| {
                let (only_side, normal, bounds) = match *contact {
                    Contact::Crossing(at, Normal::Flat(normal))
                        if at.compare_results(time).is_eq() =>
                    {
                        (Equal, Some(normal), normal.left().bounds())
                    }
                    Contact::Graze(Graze { side, start, end, normal }) if side.is_ne() => {
                        match self.cmp_place(start, time) {
                            Equal if self.side_of(start).is_eq() => (side, normal, Aabb::at(start)),
                            Equal => (side, normal, self.window),
                            Less => {
                                return is_held[side] |=
                                    !time.is_zero() && self.cmp_place(end, time).is_ge();
                            }
                            Greater => return,
                        }
                    }
                    _ => return,
                };
                probe.end_within(&bounds);
                reached = part.id;
                // Any solid that the ray starts on has let it go.
                let Some(normal) = normal.filter(|_| !time.is_zero() || part.one_way.is_some())
                else {
                    return;
                };
                for side in [Less, Greater] {
                    let is_hidden =
                        faces[side].is_some_and(|(known, _)| known.cross_sign(&normal) != side);
                    if only_side != side.reverse() && !is_hidden {
                        faces[side] = Some((normal, part.id));
                    }
                }
            });
        });
        let (right, left) =
            (faces.right.filter(|_| !is_held.right), faces.left.filter(|_| !is_held.left));
        (Sides { right, left }, reached)
    }

    /// Chooses between the faces. Where the ray is squeezed between curves there is none, and the normal is
    /// straight back.
    #[inline(never)]
    pub(super) fn entry(&self, time: &Fraction<R>, faces: &Faces<R>, reached: u32) -> RayEntry<R> {
        let motion = &self.travel.motion;
        let (normal, id) = match *faces {
            Sides { right: Some(right), left: Some(left) } => {
                // Of two halves of one face, the ray heads under the one that leans forward.
                let order = cmp_facing(&right.0, &left.0, motion).then(motion.cross_sign(&left.0));
                if order.is_lt() { right } else { left }
            }
            Sides { right, left } => right.or(left).unwrap_or((motion.reversed(), reached)),
        };
        RayEntry { time: *time, normal: Normal::Flat(normal), id }
    }
}
