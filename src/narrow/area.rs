//! Area and centroid.

use super::features::oriented_edge;
use super::relate::oriented;
use crate::kernel::{Delta, Point, capsule_area, disc_area, fan_area, fan_centroid, midpoint};
use crate::number::{Raw, Scalar};
use crate::shape::{Chain, Proxy, Rings, Scratch};

/// The area in `T`, for a shape whose coordinates have `scale_bits` fraction bits.
#[inline(always)]
pub fn area_of<R: Raw, T: Scalar>(shape: Proxy<'_, R>, scale_bits: u32) -> Option<T> {
    let power = -2 * scale_bits as i32;
    match (shape.radius(), shape.spine(), shape.as_region()) {
        (Some(radius), Some(spine), _) => capsule_area(spine.delta(), radius, power),
        (Some(radius), None, _) => disc_area(radius, power),
        (None, _, Some(rings)) => fan_area(fan_of_rings(rings), power),
        (None, _, None) => fan_area(fan(shape.chain(&mut Scratch::new())), power),
    }
}

#[inline(always)]
pub fn centroid<R: Raw>(shape: Proxy<'_, R>) -> Point<R> {
    if let Some(center) = shape.center() {
        return center;
    } else if let Some(aabb) = shape.as_box() {
        return midpoint(aabb);
    } else if let Some(spine) = shape.spine() {
        return midpoint(&spine.aabb());
    } else if let Some(rings) = shape.as_region() {
        let bounds = &rings.bounds();
        return fan_centroid(fan_of_rings(rings), bounds.min, bounds)
            .unwrap_or_else(|| midpoint(bounds));
    }
    let scratch = &mut Scratch::new();
    let chain = shape.chain(scratch);
    fan_centroid(fan(chain), chain.vertex(0), &chain.bounds)
        .unwrap_or_else(|| midpoint(&chain.bounds))
}

/// The triangles from the first vertex to each edge, by their two sides from there.
fn fan<R: Raw>(chain: &Chain<'_, R>) -> impl Iterator<Item = [Delta<R>; 2]> {
    let spoke = |i| Delta::new(chain.vertex(0), chain.vertex(i));
    (2..chain.vertices.len()).map(move |i| [spoke(i - 1), spoke(i)])
}

/// Likewise from the least corner of a region's bounds. The triangles of a hole are negative.
fn fan_of_rings<R: Raw>(rings: Rings<'_, R>) -> impl Iterator<Item = [Delta<R>; 2]> {
    let origin = rings.bounds().min;
    rings.iter().flat_map(move |ring| {
        let chain = oriented(rings, &ring);
        let edges = (0..chain.edge_count()).map(move |index| oriented_edge(&chain, index));
        edges.map(move |edge| [Delta::new(origin, edge.start), Delta::new(origin, edge.end)])
    })
}
