//! The surface of a level that is nearest to a shape.
//!
//! From outside, the nearest point of any obstacle is on the level's surface. So it takes only an exact
//! order of the distances to keep clear of seams.

use core::cmp::Ordering;

use super::edges::covering_face;
use super::normal::Normal;
use super::outcome::Outcome;
use super::overlap::first_overlapped;
use super::source::{Part, Source};
use crate::error::Error;
use crate::kernel::{Direction, Point, RawProbe, Reach, Travel, Until, Vector};
use crate::narrow::{ClosestPoints, Gap, gap_between, overlaps, touching_event, within_distance};
use crate::number::{Raw, Scalar, is_finite};
use crate::shape::{Lower, Proxy};

/// Where a level is nearest to a shape. Made by
/// [`Level::nearest_surface`](crate::levels::Level::nearest_surface).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NearestSurface<S> {
    /// The obstacle's.
    pub id: u32,
    /// The distance, the shape's point as `on_self`, and the level's as `on_other`.
    pub closest: ClosestPoints<S>,
    /// From the level towards the shape, or `None` if they touch.
    pub normal: Option<Direction>,
}

struct Candidate<R: Raw> {
    closest: ClosestPoints<R>,
    gap: Option<Gap<R>>,
    /// The obstacle's.
    radius: R,
    id: u32,
}

#[inline]
pub(crate) fn nearest_surface<S: Scalar>(
    shape: &impl Lower<S>,
    distance: S::AsRaw,
    level: impl Source<S::AsRaw>,
) -> Result<Outcome<NearestSurface<S>>, Error> {
    if !(Proxy::of(shape).is_finite() && is_finite(distance)) {
        return Err(Error::NotFinite { vertex: 0 });
    } else if distance < Scalar::ZERO {
        return Err(Error::NegativeLength);
    }
    let bounds = &Proxy::of(shape).bounds();
    let around = |distance: S::AsRaw| Reach::new(distance.widen()).around(bounds);
    let (probe, mut nearest) = (RawProbe::over(around(distance)), None::<Candidate<S::AsRaw>>);
    // A float distance is rounded to nearest, and so cannot decide.
    let is_within =
        |closest: &ClosestPoints<S::AsRaw>, part: &Part<'_, S::AsRaw>| match Vector::new(
            distance, distance,
        )
        .shifts_exactly()
        {
            true => closest.distance <= distance,
            false => within_distance(Proxy::of(shape), part.proxy, distance),
        };
    level.search(&probe, |part| {
        if probe.meets(&part.proxy.bounds())
            && let Ok((closest, gap)) = gap_between(Proxy::of(shape), part.proxy)
            && is_within(&closest, part)
            && let radius = part.proxy.radius().unwrap_or(Scalar::ZERO)
            && let candidate = (Candidate { closest, gap, radius, id: part.id })
            && nearest.as_ref().is_none_or(|nearest| candidate.order(nearest).is_lt())
            && part.one_way.is_none_or(|side| candidate.is_on(side, Proxy::of(shape), part, level))
        {
            probe.narrow_to(&around(closest.distance));
            nearest = Some(candidate);
        }
    });
    let Some(Candidate { closest, gap, id, .. }) = nearest else { return Ok(Outcome::Miss) };
    if gap.is_none()
        && let Some(id) = first_overlapped(shape, level)
    {
        return Ok(Outcome::Overlapping { id });
    }
    let normal = gap.map(|gap| Direction::along(&gap.normal));
    Ok(Outcome::Hit(NearestSurface { id, closest: ClosestPoints::from_raw(closest), normal }))
}

impl<R: Raw> Candidate<R> {
    /// Rounded distances can tie a face with the seam beside it, so gaps are compared where they can be.
    #[inline(never)]
    fn order(&self, other: &Self) -> Ordering {
        match (&self.gap, &other.gap) {
            (Some(own), Some(gap)) if self.radius == other.radius => {
                own.between_chains.cmp_length(&gap.between_chains)
            }
            _ => {
                let key = |it: &Self| (it.closest.distance, it.radius);
                key(self).partial_cmp(&key(other)).unwrap_or(Ordering::Equal)
            }
        }
    }

    /// Whether a one-way part would block the shape there.
    #[inline(always)]
    fn is_on(
        &self,
        side: Vector<R>,
        shape: Proxy<'_, R>,
        part: &Part<'_, R>,
        level: impl Source<R>,
    ) -> bool {
        let Some(gap) = &self.gap else {
            let travel = Travel::new(side, Until::Touch).reversed();
            let touch = || touching_event(shape, &travel, part.proxy);
            return !overlaps(shape, part.proxy)
                && touch().is_some_and(|it| part.blocks(&it.normal));
        };
        let is_seam =
            |vertex: Point<R>| covering_face(level, vertex, &Normal::Flat(gap.normal)).is_some();
        part.blocks(&gap.normal) && !gap.vertex_of_second.is_some_and(is_seam)
    }
}
