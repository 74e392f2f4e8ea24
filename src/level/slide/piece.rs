//! Obstacles, cut into convex pieces.
//!
//! A body that starts clear can only get into an outline across an edge, so edges are all that it
//! needs.

use core::cmp::Ordering;

use super::convex::Convex;
use super::needs::Outlines;
use crate::kernel::{Aabb, Delta, Segment, Vector};
use crate::level::source::Part;
use crate::narrow::oriented;
use crate::number::Raw;
use crate::shape::{Batch, Chain, Edge, Winding};

#[derive(Clone, Copy)]
pub(crate) struct Piece<R> {
    pub convex: Convex<R>,
    /// For an edge of a polygon, the side of its [diagonal](Convex::diagonal) that is inside.
    pub inside: Ordering,
    pub id: u32,
    /// The side from which it blocks, or zero for all.
    pub one_way: Vector<R>,
}

impl<R: Raw> Piece<R> {
    #[inline(always)]
    pub fn new(part: &Part<'_, R>, convex: Convex<R>, inside: Ordering) -> Self {
        Self { convex, inside, id: part.id, one_way: part.one_way.unwrap_or(Vector::ZERO) }
    }

    /// `None` for the far edges of a one-way polygon, which from inside face the blocking side too.
    #[inline(always)]
    pub fn of_edge(part: &Part<'_, R>, chain: &Chain<'_, R>, edge: &Segment<R>) -> Option<Self> {
        let inside = match chain.winding {
            Winding::CounterClockwise => Ordering::Greater,
            Winding::Clockwise => Ordering::Less,
            Winding::Collapsed => Ordering::Equal,
        };
        if part.one_way.is_some_and(|side| chain.has_area() && turn(edge, side) != inside.reverse())
        {
            return None;
        }
        let inside = if edge.start.precedes(edge.end) { inside } else { inside.reverse() };
        Some(Self::new(part, Convex::of_segment(edge, R::ZERO), inside))
    }

    #[inline(always)]
    pub fn is_solid(&self) -> bool {
        self.one_way == Vector::ZERO
    }

    /// Whether it is a line or a point, which only a body with area can overlap.
    #[inline]
    pub fn is_thin(&self) -> bool {
        self.inside.is_eq() && !self.convex.has_area()
    }

    /// Whether a surface of it with this normal blocks.
    #[inline]
    pub fn blocks(&self, normal: &Delta<R>) -> bool {
        self.is_solid() || normal.dot_sign(&self.one_way.delta()).is_gt()
    }

    /// Likewise, for a normal that lies along an axis unless the piece is solid.
    #[inline]
    pub fn blocks_side(&self, [x, y]: [i32; 2]) -> bool {
        let (sign, part) = if x == 0 { (y, self.one_way.y) } else { (x, self.one_way.x) };
        self.is_solid() || if sign < 0 { part < R::ZERO } else { part > R::ZERO }
    }
}

/// Gives each piece of a part whose bounds meet the window.
#[inline(never)]
pub(super) fn split<R: Raw>(
    part: &Part<'_, R>,
    window: &Aabb<R>,
    outlines: Option<&Outlines<R>>,
    take: &mut dyn FnMut(&Piece<R>),
) {
    if !part.proxy.bounds().meets(window) {
    } else if let Some(convex) = Convex::of(part.proxy) {
        take(&Piece::new(part, convex, Ordering::Equal));
    } else if let Some(outlines) = outlines {
        (outlines.split)(part, window, take);
    }
}

pub(super) fn split_outline<R: Raw>(
    part: &Part<'_, R>,
    window: &Aabb<R>,
    take: &mut dyn FnMut(&Piece<R>),
) {
    if let Some(chain) = part.proxy.as_chain() {
        split_chain(part, chain, window, take);
    } else if let Some(rings) = part.proxy.as_region() {
        for ring in rings.near(*window) {
            split_chain(part, &oriented(rings, &ring), window, take);
        }
    }
}

#[inline(never)]
fn split_chain<R: Raw>(
    part: &Part<'_, R>,
    chain: &Chain<'_, R>,
    window: &Aabb<R>,
    take: &mut dyn FnMut(&Piece<R>),
) {
    each_edge(chain, window, |edge| Piece::of_edge(part, chain, edge).iter().for_each(&mut *take));
}

/// Gives each edge of a chain that has a length and meets the window, or else its one point.
#[inline(always)]
pub(super) fn each_edge<R: Raw>(
    chain: &Chain<'_, R>,
    window: &Aabb<R>,
    mut take: impl FnMut(&Segment<R>),
) {
    let is_point = chain.bounds.min == chain.bounds.max;
    let mut batch = Batch::<R, 4>::starting_at(0);
    while batch.resume < chain.edge_count() {
        batch.gather(chain, window);
        for Edge { segment, .. } in batch.edges() {
            if is_point || !segment.is_point() {
                take(segment);
                if is_point {
                    return;
                }
            }
        }
    }
}

#[inline(never)]
fn turn<R: Raw>(edge: &Segment<R>, side: Vector<R>) -> Ordering {
    edge.delta().cross_sign(&side.delta())
}
