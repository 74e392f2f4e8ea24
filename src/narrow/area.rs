//! Area and centroid.

use crate::kernel::{Delta, Point, disc_area, fan_area, fan_centroid, midpoint};
use crate::number::{Raw, Scalar};
use crate::shape::{Chain, Proxy, Scratch};

/// The area in `T`, for a shape whose coordinates have `scale_bits` fraction bits.
#[inline(always)]
pub fn area_of<R: Raw, T: Scalar>(shape: Proxy<'_, R>, scale_bits: u32) -> Option<T> {
    let power = -2 * scale_bits as i32;
    match shape.radius() {
        Some(radius) => disc_area(radius, power),
        None => fan_area(fan(shape.chain(&mut Scratch::new())), power),
    }
}

#[inline(always)]
pub fn centroid<R: Raw>(shape: Proxy<'_, R>) -> Point<R> {
    if let Some(center) = shape.center() {
        return center;
    } else if let Some(aabb) = shape.as_box() {
        return midpoint(aabb);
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
