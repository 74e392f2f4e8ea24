//! What the solids leave free around a point that is on one.
//!
//! Each solid covers sectors there. Turning from the motion through one after another leads to the
//! level's surface on that side, or else all the way round.

use core::cmp::Ordering;

use crate::kernel::{Aabb, Delta, Point, RawProbe, Segment};
use crate::level::edges::edges_of_box;
use crate::level::normal::{is_along, is_between};
use crate::level::outcome::Outcome;
use crate::level::source::Source;
use crate::narrow::{Location, locate_point, sectors};
use crate::number::Raw;
use crate::shape::{Proxy, Scratch};

/// Where a solid's boundary leaves the point.
#[derive(Clone, Copy)]
pub(super) struct Spoke<R> {
    pub direction: Delta<R>,
    /// It bends towards its own solid, so nothing can abut it.
    is_curved: bool,
    pub id: u32,
}

/// The surface that is reached by turning to one side from `motion`. It is a miss if that side of the
/// motion is free.
#[inline(never)]
pub(super) fn turn_to_surface<R: Raw>(
    level: impl Source<R>,
    point: Point<R>,
    motion: &Delta<R>,
    side: Ordering,
) -> Outcome<Spoke<R>> {
    let ordered = |a, b| if side.is_gt() { [a, b] } else { [b, a] };
    let mut reached = None;
    // Each round turns on to another spoke, so it passes the motion again in the end.
    loop {
        let here = reached.unwrap_or(Spoke { direction: *motion, is_curved: false, id: 0 });
        let (probe, mut next) = (RawProbe::over(Aabb::at(point)), Outcome::Miss);
        level.search(&probe, |part| {
            if part.one_way.is_none() && part.proxy.has_area() {
                each_sector(part.proxy, point, part.id, &mut |sector| match sector {
                    None => next = Outcome::Overlapping { id: part.id },
                    Some([first, last]) => {
                        let [near, far] = ordered(first, last);
                        let abuts = !(here.is_curved || near.is_curved)
                            && is_along(&near.direction, &here.direction)
                            && !is_along(&far.direction, &here.direction);
                        if abuts || is_between(&here.direction, [&first.direction, &last.direction])
                        {
                            next = Outcome::Hit(far);
                        }
                    }
                });
                if !next.is_miss() {
                    probe.close();
                }
            }
        });
        let far = match next {
            Outcome::Hit(far) => far,
            Outcome::Miss => return reached.map_or(Outcome::Miss, Outcome::Hit),
            inside => return inside,
        };
        let [from, to] = ordered(here, far).map(|spoke| spoke.direction);
        if reached.is_some()
            && (is_along(&here.direction, motion) || is_between(motion, [&from, &to]))
        {
            return Outcome::Overlapping { id: far.id };
        }
        reached = Some(far);
    }
}

/// Shows each sector as its first and its last spoke, counter-clockwise, or `None` for the whole plane.
#[inline(always)]
fn each_sector<R: Raw>(
    solid: Proxy<'_, R>,
    point: Point<R>,
    id: u32,
    visitor: &mut dyn FnMut(Option<[Spoke<R>; 2]>),
) {
    let straight = |end| Spoke { direction: Delta::new(point, end), is_curved: false, id };
    match locate_point(solid, point) {
        Location::Outside => return,
        Location::Inside => return visitor(None),
        Location::Boundary => {}
    }
    if let Some(aabb) = solid.as_box() {
        let mut ends = [point; 2];
        edges_of_box(aabb, &mut |edge, _| {
            if edge.aabb().contains(point) {
                ends[0] = if edge.end == point { ends[0] } else { edge.end };
                ends[1] = if edge.start == point { ends[1] } else { edge.start };
            }
        });
        visitor(Some([straight(ends[0]), straight(ends[1])]));
    } else if let Some((spine, _)) = solid.as_round() {
        visitor(Some(sector_of_rim(&spine, point, id)));
    } else {
        for corner in sectors(solid.rings(&mut Scratch::new()), point) {
            visitor(Some([straight(corner.leaving.end), straight(corner.arriving.start)]));
        }
    }
}

fn sector_of_rim<R: Raw>(spine: &Segment<R>, point: Point<R>, id: u32) -> [Spoke<R>; 2] {
    let tangent = match spine.nearest_end(point) {
        Some(center) => Delta::new(center, point).left(),
        None if spine.side(point).is_lt() => *spine.delta(),
        None => spine.delta().reversed(),
    };
    [tangent, tangent.reversed()].map(|direction| {
        let is_ahead = |end| direction.dot_sign(&Delta::new(point, end)).is_gt();
        let is_flat = direction.cross_sign(spine.delta()).is_eq()
            && (is_ahead(spine.start) || is_ahead(spine.end));
        Spoke { direction, is_curved: !is_flat, id }
    })
}
