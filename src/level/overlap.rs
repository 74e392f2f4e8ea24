//! Whether a shape reaches the interior of a level.
//!
//! One that has area then overlaps an obstacle. One that has none may also lie in a seam.

use core::cell::Cell;

use super::edges::Way;
use super::outcome::Outcome;
use super::ray::{Contact, Ray};
use super::source::{Part, Source};
use crate::kernel::{Aabb, Fraction, Point, RawProbe, Segment, Travel, Until, Vector};
use crate::narrow::{intersects, overlaps};
use crate::number::{Raw, Scalar};
use crate::shape::{Lower, Proxy};

/// The id of any obstacle that the shape overlaps.
#[inline(never)]
pub(crate) fn first_overlapped<S: Scalar>(
    shape: &impl Lower<S>,
    level: impl Source<S::AsRaw>,
) -> Option<u32> {
    let (probe, mut found) = (RawProbe::over(Proxy::of(shape).bounds()), None);
    if Proxy::of(shape).is_finite() {
        level.search(&probe, |part| {
            if is_overlapped(Proxy::of(shape), part, level) {
                found = Some(part.id);
                probe.close();
            }
        });
    }
    found
}

/// Whether a shape overlaps the level in a part, or in a seam of that part.
#[inline(always)]
pub(crate) fn is_overlapped<R: Raw>(
    shape: Proxy<'_, R>,
    part: &Part<'_, R>,
    level: impl Source<R>,
) -> bool {
    let may_be_in_seam =
        || !shape.has_area() && part.proxy.has_area() && shape.bounds().meets(&part.proxy.bounds());
    part.one_way.is_none()
        && (overlaps(shape, part.proxy)
            || (may_be_in_seam()
                && match shape.bounds() {
                    Aabb { min, max } if min == max => {
                        intersects(Proxy::of(&min), part.proxy) && is_inside(min, level)
                    }
                    _ => runs_in_seam(shape, part, level),
                }))
}

#[inline(never)]
fn is_inside<R: Raw>(point: Point<R>, level: impl Source<R>) -> bool {
    matches!(Ray::between(&Segment::new(point, point)).cast(level), Outcome::Overlapping { .. })
}

/// Whether any stretch of a line has the part on one side, and a solid on the other.
#[inline(always)]
fn runs_in_seam<R: Raw>(line: Proxy<'_, R>, part: &Part<'_, R>, level: impl Source<R>) -> bool {
    let (window, limit) = (&part.proxy.bounds(), &Cell::new(Fraction::ONE));
    let travel = &Travel::new(Vector::new(R::UNIT, R::ZERO), Until::Touch);
    let mut is_in_seam = false;
    let line = Part { proxy: line, ..*part };
    Way { body: *window, travel, window, limit }.edges(&line, &mut |edge, _| {
        let ray = Ray::between(edge);
        ray.contacts(part, limit, |contact| {
            let Contact::Graze(own) = contact else { return };
            if is_in_seam || own.start == own.end {
                return;
            }
            level.search(&RawProbe::over(edge.aabb().clipped(window)), |other| {
                ray.contacts(other, limit, |contact| {
                    let Contact::Graze(graze) = contact else { return };
                    let (starts, ends) =
                        ([own.start, graze.start, edge.start], [own.end, graze.end, edge.end]);
                    is_in_seam |= graze.side == own.side.reverse()
                        && starts
                            .iter()
                            .all(|&start| ends.iter().all(|&end| ray.order(start, end).is_lt()));
                });
            });
        });
    });
    is_in_seam
}
