//! Obstacles, cut into convex pieces.
//!
//! A body that starts clear can only get into an outline across an edge, so edges are all that it
//! needs.

use core::cmp::Ordering;

use super::convex::Convex;
use crate::kernel::{Aabb, Delta, Segment, Vector};
use crate::level::source::Part;
use crate::narrow::oriented;
use crate::number::Raw;
use crate::shape::{Batch, Chain, Edge, Rings, Winding};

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
}

/// Gives each piece of a part whose bounds meet the window.
#[inline(never)]
pub(super) fn split<R: Raw>(part: &Part<'_, R>, window: &Aabb<R>, take: &mut dyn FnMut(&Piece<R>)) {
    if !part.proxy.bounds().meets(window) {
    } else if let Some(chain) = part.proxy.as_chain() {
        split_chain(part, chain, window, take);
    } else if let Some(rings) = part.proxy.as_region() {
        split_rings(part, rings, window, take);
    } else if let Some(convex) = Convex::of(part.proxy) {
        take(&Piece::new(part, convex, Ordering::Equal));
    }
}

#[inline(never)]
fn split_rings<R: Raw>(
    part: &Part<'_, R>,
    rings: Rings<'_, R>,
    window: &Aabb<R>,
    take: &mut dyn FnMut(&Piece<R>),
) {
    for ring in rings.near(*window) {
        split_chain(part, &oriented(rings, &ring), window, take);
    }
}

#[inline(never)]
fn split_chain<R: Raw>(
    part: &Part<'_, R>,
    chain: &Chain<'_, R>,
    window: &Aabb<R>,
    take: &mut dyn FnMut(&Piece<R>),
) {
    let inside = match chain.winding {
        Winding::CounterClockwise => Ordering::Greater,
        Winding::Clockwise => Ordering::Less,
        Winding::Collapsed => Ordering::Equal,
    };
    let mut batch = Batch::<R, 4>::starting_at(0);
    while batch.resume < chain.edge_count() {
        batch.gather(chain, window);
        for Edge { segment: edge @ Segment { start, end }, .. } in batch.edges() {
            // A doubled vertex is also an end of an edge that has a length, if any edge has.
            let is_doubled = edge.is_point() && chain.bounds.min != chain.bounds.max;
            // From inside a one-way polygon, its far edges would face the blocking side too.
            let faces_away = |side| chain.has_area() && turn(edge, side) != inside.reverse();
            if !(is_doubled || part.one_way.is_some_and(faces_away)) {
                let inside = if start.precedes(*end) { inside } else { inside.reverse() };
                take(&Piece::new(part, Convex::of_segment(edge, R::ZERO), inside));
            }
        }
    }
}

#[inline(never)]
fn turn<R: Raw>(edge: &Segment<R>, side: Vector<R>) -> Ordering {
    edge.delta().cross_sign(&side.delta())
}
