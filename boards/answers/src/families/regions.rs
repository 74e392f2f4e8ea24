//! Regions that are filled at run time: their checks, measures and clipping.

use super::transforms::measure;
use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::measure::{Clip, NearEdges};
use edgesweep::{Aabb, Collider, Error, Outline, PolygonBuf, Region, RegionBuf};

pub const SCENES: u32 = 60;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let mut buffer = RegionBuf::<S, 14, 3, 7>::new();
    for _ in 0..4 {
        let count = 2 + dice.below(5);
        digest.ok(buffer.push_ring((0..count).map(|_| dice.point())));
    }
    buffer.truncate_rings(1 + dice.below(5));
    if let Some(region) = digest.ok(buffer.as_region()) {
        ask(&region.translated(dice.vector()).unwrap_or(region), dice, digest);
    }

    if let Some(mut ring) = digest
        .ok(PolygonBuf::<S, 9>::try_from_vertices((0..9).map(|_| Ok::<_, Error>(dice.point()))))
    {
        digest.point(ring.pop_vertex().unwrap_or_default());
        let mut boxes = [Aabb::default(); 4];
        if let Some(ring) = digest.ok(ring.as_polygon()) {
            ring.with_index(&mut boxes)
                .edges_meeting(dice.segment().bounds())
                .for_each(|(edge, _)| digest.add(edge));
        }
    }
}

#[inline(never)]
fn ask<S: Sample>(region: &Region<S>, dice: &mut Dice, digest: &mut Digest) {
    measure(region, digest);
    digest.add(
        region.ring_crossing().map_or(0, |it| 1 + it.rings[1] + 4 * it.edges[0] + 32 * it.edges[1]),
    );
    region.edge_intersections(region).for_each(|pair| digest.add(pair.a * 16 + pair.b));
    region.edges_within(&dice.point(), dice.scalar()).for_each(|(edge, _)| digest.add(edge));
    for end in region.clip(dice.segment()).flat_map(|stretch| [stretch.start, stretch.end]) {
        digest.scalar(end.time().convert::<f64>().unwrap_or(-1.0));
        digest.add(end.edge().unwrap_or(99));
        digest.point(end.point().unwrap_or_default());
    }
}
