//! What `crates/edgesweep-c` needs beyond the public API: C has no const generics, and stores every
//! value in a struct of its own. Any release may change this.

use super::edge_sweep::{EdgeSet, edges_of};
use crate::error::Error;
use crate::kernel::{Aabb, Direction, Projector, Vector};
use crate::level::{Decoder, TileMap};
use crate::shape::EdgeList;
use crate::sweep::{ExactWalk, SelfIntersections, SweepIntersections, sort_pair, sort_set};

pub use crate::broad::{Entry, LentBroadPhase, Slot};
pub use crate::sweep::Span;

/// Any [`EdgeSet`], so that one copy of a sweep serves every pair of kinds.
#[allow(missing_debug_implementations)]
#[derive(Clone, Copy)]
pub struct AnyEdges<'a>(EdgeList<'a, i32>);

impl<'a> AnyEdges<'a> {
    #[inline]
    pub fn of(set: &'a (impl EdgeSet<i32> + ?Sized)) -> Self {
        Self(edges_of(set))
    }

    /// [`EdgeSweep::intersections`](crate::EdgeSweep::intersections), in the given room.
    #[inline]
    pub fn intersections(
        self,
        other: Self,
        direction: Option<Vector<i32>>,
        room: &'a mut [Span],
    ) -> Result<SweepIntersections<'a, i32>, Error> {
        let walk = sort_pair(room, self.0, other.0, direction)?;
        let spans_are_edges = Projector::keeps_edges(direction);
        let walk = ExactWalk { walk, a: self.0.lookup(), b: other.0.lookup(), spans_are_edges };
        Ok(SweepIntersections { walk })
    }

    /// [`EdgeSweep::self_intersections`](crate::EdgeSweep::self_intersections), in the given room.
    #[inline]
    pub fn self_intersections(
        self,
        direction: Option<Vector<i32>>,
        room: &'a mut [Span],
    ) -> Result<SelfIntersections<'a, i32>, Error> {
        Ok(SelfIntersections::new(sort_set(room, self.0, direction)?, self.0))
    }
}

#[inline(always)]
pub fn direction_to_parts(direction: Direction) -> [i64; 2] {
    direction.to_parts()
}

#[inline(always)]
pub fn direction_from_parts(parts: [i64; 2]) -> Result<Direction, Error> {
    Direction::from_parts(parts)
}

/// A map that shows each cell which decodes to 1 as a box, whenever what is within `reach` of that
/// cell's least corner may matter.
#[inline(always)]
pub fn map_of_stand_ins<Entry, D: Decoder<Entry> + Copy>(
    entries: &[Entry],
    columns: usize,
    first_cell: Aabb<i32>,
    decoder: D,
    reach: Aabb<i32>,
) -> Result<TileMap<'_, i32, Entry, D, bool>, Error> {
    TileMap::of_stand_ins(entries, columns, first_cell, decoder, reach)
}
