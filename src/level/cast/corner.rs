//! The normal where a corner of a shape meets a vertex of the level.
//!
//! Of all the edges that meet there, only the next one on each side of the shape's corner is exposed.
//! The normal is one of theirs, or one of the corner's own.

use super::Impact;
use crate::kernel::{Delta, Point, Vector};
use crate::level::edges::spokes;
use crate::level::normal::{cmp_facing, is_along, is_between};
use crate::level::source::Source;
use crate::narrow::oriented;
use crate::number::Raw;
use crate::shape::{Corner, Proxy, Scratch};

/// The one that faces the motion most squarely, and its obstacle.
#[inline(never)]
pub(super) fn normal_at<R: Raw>(
    impact: &Impact<R>,
    vertex: Point<R>,
    body: Proxy<'_, R>,
    motion: Vector<R>,
    level: impl Source<R>,
) -> Option<(Delta<R>, u32)> {
    let motion = &motion.delta();
    let corner = corner_towards(body, motion, vertex)?;
    let [first, last] = [corner.leaving.delta(), &corner.arriving.delta().reversed()];

    // The faces before the corner and after it, counter-clockwise.
    let [mut before, mut after] = [None::<(Delta<R>, u32)>; 2];
    spokes(level, vertex, &mut |spoke, part| {
        if is_between(spoke, [first, last]) {
            return;
        }
        let is_nearer = |(known, _): (Delta<R>, u32)| {
            is_along(spoke, first) || is_between(spoke, [&known, first])
        };
        if part.blocks(&spoke.left()) && before.is_none_or(is_nearer) {
            before = Some((*spoke, part.id));
        }
        let is_nearer = |(known, _): (Delta<R>, u32)| {
            is_along(spoke, last) || is_between(spoke, [last, &known])
        };
        if part.blocks(&spoke.right()) && after.is_none_or(is_nearer) {
            after = Some((*spoke, part.id));
        }
    });

    let of_level = [before.map(|(it, id)| (it.left(), id)), after.map(|(it, id)| (it.right(), id))];
    let of_body = [first.left(), last.right()].map(|normal| {
        let is_behind = |(spoke, _): &(Delta<R>, u32)| normal.dot_sign(spoke).is_le();
        let blocks = impact.one_way.is_none_or(|side| normal.dot_sign(&side.delta()).is_gt());
        (blocks && before.iter().chain(&after).all(is_behind)).then_some((normal, impact.id))
    });
    let parts_them = |(normal, _): &(Delta<R>, u32)| {
        normal.dot_sign(motion).is_lt()
            && normal.dot_sign(first).is_ge()
            && normal.dot_sign(last).is_ge()
    };
    let is_other = |id: u32| id != impact.id;
    (of_level.into_iter().chain(of_body).flatten().filter(parts_them))
        .min_by(|a, b| cmp_facing(&a.0, &b.0, motion).then(is_other(a.1).cmp(&is_other(b.1))))
}

/// The corner of a body with area that a motion takes to a point first.
fn corner_towards<R: Raw>(
    body: Proxy<'_, R>,
    motion: &Delta<R>,
    point: Point<R>,
) -> Option<Corner<R>> {
    let scratch = &mut Scratch::new();
    let (rings, mut nearest) = (body.rings(scratch), None::<Corner<R>>);
    for ring in rings.iter().filter(|ring| ring.chain.has_area()) {
        for (index, vertex) in ring.chain.points().enumerate() {
            let is_nearer = |known: Corner<R>| {
                motion.dot_sign(&Delta::new(known.leaving.start, vertex)).is_gt()
            };
            if (vertex == point || is_along(&Delta::new(vertex, point), motion))
                && nearest.is_none_or(is_nearer)
            {
                nearest = Some(oriented(rings, &ring).corner(index, vertex));
            }
        }
    }
    nearest
}
