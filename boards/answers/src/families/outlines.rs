//! Edge pairs, with and without an index, and the sweeps.

use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::{
    Collider, EdgeIntersection, EdgeSweep, Outline, PersistentSweep, Polygon, PolygonBuf, Solid,
};

pub const SCENES: u32 = 40;
const MOST: usize = 20;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let vertices = dice.points::<S, MOST>();
    let plain = digest.ok(Polygon::new(&vertices[dice.below(MOST - 2)..]));
    let mut owned = PolygonBuf::<S, MOST, { MOST / 2 }>::new();
    for _ in 0..3 + dice.below(MOST - 2) {
        digest.ok(owned.push(dice.point()));
    }
    let (Some(plain), Some(indexed)) = (plain, digest.ok(owned.as_polygon())) else {
        return;
    };
    let indexed = indexed.translated(dice.vector()).unwrap_or(indexed);

    for (first, second) in [(&plain, &indexed), (&indexed, &plain)] {
        digest.add(first.winding() as usize);
        digest.add(first.is_convex());
        digest.add(first.self_intersection().map_or(0, |pair| pair.a * MOST + pair.b));
        digest.add(first.locate(dice.point()) as usize);
        digest.add(first.intersects(second));
        first.edge_intersections(second).for_each(|found| add(found, digest));
    }

    let mut sweep = EdgeSweep::<S, { 2 * MOST }>::new();
    if let Some(candidates) = digest.ok(sweep.candidates(&plain, &indexed, dice.vector())) {
        candidates.for_each(|pair| digest.add(pair.a * MOST + pair.b));
    }
    if let Some(intersections) = digest.ok(sweep.intersections(&plain, &indexed, None)) {
        intersections.for_each(|found| add(found, digest));
    }
    if let Some(crossings) = digest.ok(sweep.self_intersections(&plain, dice.vector())) {
        crossings.for_each(|found| add(found, digest));
    }
    loose::<S>(dice, digest);
}

#[inline(never)]
fn loose<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let mut segments = [(); 8].map(|()| dice.segment::<S>());
    let mut sweep = PersistentSweep::<S, 7>::new();
    for _ in 0..3 {
        segments[dice.below(8)] = dice.segment();
        if let Some(meetings) = digest.ok(sweep.self_intersections(&segments[dice.below(4)..])) {
            meetings.for_each(|found| add(found, digest));
        }
    }
    if let Some(meetings) = digest.ok(sweep.intersections(&segments[..3], &segments[4..])) {
        meetings.for_each(|found| add(found, digest));
    }
}

fn add(found: EdgeIntersection<impl Sample>, digest: &mut Digest) {
    digest.add(found.a * MOST + found.b);
    digest.intersection(Some(found.intersection));
}
