//! What a careful programmer writes without a library. Touching counts, as it does in edgesweep.

use crate::{Raw, tally};

/// A box: its least and its greatest corner.
pub type Bounds = [Raw; 2];

/// `plain-i64`: a box test, then four orientations in `i64`. Wrong once products pass 63 bits.
#[inline]
pub fn segments_i64(ends: &[Raw; 4]) -> bool {
    segments_by(ends, side_i64)
}

/// `plain-i128`: the same in `i128`, which is exact for every `i32`.
#[inline]
pub fn segments_i128(ends: &[Raw; 4]) -> bool {
    segments_by(ends, |a, b, c| {
        let from_a = |point: Raw, axis: usize| point[axis] as i128 - a[axis] as i128;
        (from_a(b, 0) * from_a(c, 1) - from_a(b, 1) * from_a(c, 0)).signum() as i32
    })
}

/// A box test, then four orientations by `side`, which gives -1, 0 or 1.
#[inline(always)]
pub fn segments_by<T: Copy + PartialOrd>(
    &[a, b, c, d]: &[[T; 2]; 4],
    side: impl Fn([T; 2], [T; 2], [T; 2]) -> i32,
) -> bool {
    touches_box(&edge_bounds(a, b), &c, &d) && straddle([a, b, c, d], side)
}

/// `all-pairs` in `edges-*`: the [`tally`] of every pair of edges that meet.
pub fn edge_pairs(first: &[Raw], second: &[Raw]) -> u32 {
    let mut sum = 0;
    any_edge_pair(first, second, |a, b| {
        sum = tally(sum, a, b);
        false
    });
    sum
}

/// `all-pairs` in `hit-*`: whether two edges meet, or one polygon holds a vertex of the other.
pub fn polygons_intersect(first: &[Raw], second: &[Raw]) -> bool {
    any_edge_pair(first, second, |_, _| true)
        || contains(first, second[0])
        || contains(second, first[0])
}

/// `all-edges` in `locate-*`: whether the point is inside or on the outline, by even-odd.
pub fn contains(polygon: &[Raw], point: Raw) -> bool {
    let mut inside = false;
    let mut start = polygon[polygon.len() - 1];
    for &end in polygon {
        let [low, high] = edge_bounds(start, end);
        if low[1] <= point[1] && point[1] <= high[1] && point[0] <= high[0] {
            let side = side_i64(start, end, point);
            if side == 0 && low[0] <= point[0] {
                return true;
            }
            inside ^= point[1] < high[1] && (side > 0) == (start[1] < end[1]);
        }
        start = end;
    }
    inside
}

/// The box around some vertices. The `boxed-*` contenders work it out beforehand.
pub fn bounds(vertices: &[Raw]) -> Bounds {
    let grow =
        |[low, high]: Bounds, &vertex| [edge_bounds(low, vertex)[0], edge_bounds(high, vertex)[1]];
    vertices.iter().fold([vertices[0]; 2], grow)
}

/// The check that the `boxed-*` contenders make first.
#[inline(always)]
pub fn boxes_meet(a: &Bounds, b: &Bounds) -> bool {
    a[0][0] <= b[1][0] && b[0][0] <= a[1][0] && a[0][1] <= b[1][1] && b[0][1] <= a[1][1]
}

/// The double loop. It stops when `found` returns true for two edges that meet.
#[inline(always)]
fn any_edge_pair(
    first: &[Raw],
    second: &[Raw],
    mut found: impl FnMut(usize, usize) -> bool,
) -> bool {
    let (mut i, mut a) = (first.len() - 1, first[first.len() - 1]);
    for (next_i, &b) in first.iter().enumerate() {
        let bounds = edge_bounds(a, b);
        let mut c = &second[second.len() - 1];
        for (next_j, d) in second.iter().enumerate() {
            if touches_box(&bounds, c, d) && straddle_i64(&a, &b, c, d) {
                let j = next_j.checked_sub(1).unwrap_or(second.len() - 1);
                if found(i, j) {
                    return true;
                }
            }
            c = d;
        }
        (i, a) = (next_i, b);
    }
    false
}

/// Whether the box of edge `cd` meets the given one.
#[inline(always)]
pub fn touches_box<T: PartialOrd>([low, high]: &[[T; 2]; 2], c: &[T; 2], d: &[T; 2]) -> bool {
    let on = |axis: usize| {
        if c[axis] < low[axis] {
            d[axis] >= low[axis]
        } else {
            c[axis] <= high[axis] || d[axis] <= high[axis]
        }
    };
    on(0) && on(1)
}

#[inline(always)]
fn straddle<P: Copy>([a, b, c, d]: [P; 4], side: impl Fn(P, P, P) -> i32) -> bool {
    side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0
}

/// Kept out of the double loop, which then has the registers to itself.
#[inline(never)]
fn straddle_i64(a: &Raw, b: &Raw, c: &Raw, d: &Raw) -> bool {
    straddle([*a, *b, *c, *d], side_i64)
}

#[inline(always)]
fn sorted<T: PartialOrd>(p: T, q: T) -> (T, T) {
    if p < q { (p, q) } else { (q, p) }
}

#[inline(always)]
fn edge_bounds<T: Copy + PartialOrd>(a: [T; 2], b: [T; 2]) -> [[T; 2]; 2] {
    let (x, y) = (sorted(a[0], b[0]), sorted(a[1], b[1]));
    [[x.0, y.0], [x.1, y.1]]
}

/// 1 if `c` is to the left of `ab`, -1 if to the right, and 0 if on its line.
#[inline(always)]
pub fn side_i64(a: Raw, b: Raw, c: Raw) -> i32 {
    let from_a = |point: Raw, axis: usize| point[axis] as i64 - a[axis] as i64;
    let left = from_a(b, 0).wrapping_mul(from_a(c, 1));
    let right = from_a(b, 1).wrapping_mul(from_a(c, 0));
    left.cmp(&right) as i32
}
