//! The shortest way out for two convex shapes.

use super::manifold::Patch;
use crate::kernel::{Aabb, Penetration, Point, Segment, Side};
use crate::narrow::features::{Chains, FeaturePair, all_sides};
use crate::number::{Raw, cmp_over_roots};
use crate::shape::Chain;

/// The side of the Minkowski difference that is nearest to the origin, if that lies inside.
///
/// The nearest side is no farther than the way round the bounds, and is abreast of the origin.
/// So comparisons pass over most sides, signs over most others, and the vertex of the one that
/// is kept faces its edge. The sides that cross the y axis settle whether the origin is inside.
#[inline(never)]
pub(crate) fn shallowest<R: Raw>(chains @ [a, b]: Chains<'_, R>) -> Option<FeaturePair<R>> {
    let (forth, back) = (a.bounds.max - b.bounds.min, b.bounds.max - a.bounds.min);
    let least = |a: R, b: R| if a < b { a } else { b };
    let reach = least(least(forth.x, forth.y), least(back.x, back.y));
    // Saturation can leave `reach` short of `MIN`.
    let low = if reach == R::MAX { R::MIN } else { -reach };
    let spans = |from: R, to: R, low: R, high: R| {
        if from < low { to >= low } else { from <= high || to <= high }
    };
    let matters = |Segment { start, end }: &Segment<R>| {
        spans(start.x, end.x, low, reach)
            && (spans(start.y, end.y, low, reach) || spans(start.x, end.x, R::ZERO, R::ZERO))
    };
    let mut best = None;
    let overlaps = (a.has_area() || b.has_area())
        && all_sides(chains, matters, |pair| is_behind(pair, &mut best));
    best.filter(|_| overlaps)
}

/// Whether the vertex is behind the edge. If it is abreast too, it is measured against `best`.
#[inline(never)]
fn is_behind<R: Raw>(pair: &FeaturePair<R>, best: &mut Option<FeaturePair<R>>) -> bool {
    let is_behind = pair.edge.side(pair.vertex).is_gt();
    if is_behind
        && pair.overshot_end().is_none()
        && best.as_ref().is_none_or(|best| across(pair).cmp_depth(&across(best)).is_lt())
    {
        *best = Some(*pair);
    }
    is_behind
}

/// How far the vertex is behind the line of the edge.
#[inline]
pub(crate) fn across<R: Raw>(pair: &FeaturePair<R>) -> Penetration<R> {
    Penetration::across(&pair.edge, pair.vertex, pair.edge_is_first)
}

/// [`shallowest`] for two boxes with area that overlap.
pub(crate) fn shallowest_of_boxes<R: Raw>(a: &Aabb<R>, b: &Aabb<R>) -> FeaturePair<R> {
    let side = |aabb: &Aabb<R>, index: usize| {
        Segment::new(aabb.corners()[index % 4], aabb.corners()[(index + 1) % 4])
    };
    let index = Side::shallowest(a, b) as usize;
    let opposite = (index + 2) % 4;
    let (mine, theirs) = (side(a, opposite), side(b, index));
    let pair = |edge, edge_index, vertex, vertex_index: usize, edge_is_first| FeaturePair {
        edge,
        edge_index,
        vertex,
        vertex_index: vertex_index % 4,
        edge_is_first,
    };
    let is_abreast = |Point { x, y }: Point<R>| match index % 2 {
        0 => b.min.x <= x && x < b.max.x,
        _ => b.min.y <= y && y < b.max.y,
    };
    let is_low_first = index >= 2;
    let (low, low_index) =
        if is_low_first { (mine.start, opposite) } else { (mine.end, opposite + 1) };
    // The overlap begins at the lower end of one of the two sides.
    match (is_abreast(low), is_low_first) {
        (true, _) => pair(theirs, index, low, low_index, false),
        (false, true) => pair(mine, opposite, theirs.end, index + 1, true),
        (false, false) => pair(mine, opposite, theirs.start, index, true),
    }
}

/// The contact at the deepest vertex, and along the flatter of its two edges.
pub(crate) fn convex_patch<R: Raw>(chains: Chains<'_, R>, pair: &FeaturePair<R>) -> Patch<R> {
    let [_, chain] = pair.ordered(chains);
    let slope = |(_, span): &(usize, Segment<R>)| {
        [pair.edge.delta().cross(span.delta()), span.delta().norm()]
    };
    let count = chain.vertices.len();
    let [ahead, behind] = [1, count - 1].map(|stride| leaving(chain, pair.vertex_index, stride));
    let is_flatter = cmp_over_roots::<R>(slope(&behind), slope(&ahead)).is_lt();
    let (edge, span) = if is_flatter { behind } else { ahead };
    let edges = pair.edges(edge.min(chain.edge_count() - 1));
    let half_plane = across(pair).half_plane();
    Patch { span, face: Some(pair.edge), ..Patch::at(pair.vertex, half_plane, Some(edges)) }
}

/// The first edge with a length from a vertex on, and its index. `stride` is 1 or `count − 1`.
fn leaving<R: Raw>(chain: &Chain<'_, R>, mut from: usize, stride: usize) -> (usize, Segment<R>) {
    let (count, start): (_, Point<R>) = (chain.vertices.len(), chain.vertex(from));
    for _ in 0..count {
        let to = (from + stride).checked_sub(count).unwrap_or(from + stride);
        if chain.vertex(to) != start {
            return (if stride == 1 { from } else { to }, Segment::new(start, chain.vertex(to)));
        }
        from = to;
    }
    (0, Segment::new(start, start))
}
