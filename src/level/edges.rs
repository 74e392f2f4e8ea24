//! The edges of a level that lie along a way, or that meet at a point.

use core::cell::Cell;

use super::normal::Normal;
use super::source::{Part, Source};
use crate::kernel::{Aabb, Delta, Fraction, Point, RawProbe, Segment, Travel, Until, Vector};
use crate::narrow::{Corridor, oriented};
use crate::number::Raw;
use crate::shape::{Proxy, Scratch, Winding};

/// Sees an edge that has a length, and whether there is an interior, which is then on its left.
type EdgeVisitor<'a, R> = dyn FnMut(&Segment<R>, bool) + 'a;

/// A box's way, of which only the time up to `limit` still matters. The motion is not zero.
pub(super) struct Way<'a, R: Raw> {
    pub body: Aabb<R>,
    pub travel: &'a Travel<R>,
    /// All that the box passes over.
    pub window: &'a Aabb<R>,
    pub limit: &'a Cell<Fraction<R>>,
}

impl<R: Raw> Way<'_, R> {
    /// Shows those edges of a part with no radius that may be in the way. A one-way solid has only the
    /// edges that block.
    #[inline(always)]
    pub fn edges(&self, part: &Part<'_, R>, visitor: &mut EdgeVisitor<'_, R>) {
        let one_way = part.one_way;
        let visitor = &mut |edge: &Segment<R>, has_area: bool| {
            let faces_away = |side: Vector<R>| edge.delta().cross_sign(&side.delta()).is_ge();
            if !(edge.is_point() || (has_area && one_way.is_some_and(faces_away))) {
                visitor(edge, has_area);
            }
        };
        match part.proxy.as_box() {
            Some(aabb) => edges_of_box(aabb, visitor),
            None => self.edges_of_rings(part.proxy, visitor),
        }
    }

    #[inline(never)]
    fn edges_of_rings(&self, shape: Proxy<'_, R>, visitor: &mut EdgeVisitor<'_, R>) {
        let scratch = &mut Scratch::new();
        let rings = shape.rings(scratch);
        for ring in rings.near(*self.window) {
            let chain = &oriented(rings, &ring);
            let mut corridor = Corridor::within(self.body, self.travel, self.window, chain);
            while let Some(edge) = corridor.next_before(|| self.limit.get().padded()) {
                let is_reversed = chain.winding == Winding::Clockwise;
                let edge = if is_reversed { edge.segment.reversed() } else { edge.segment };
                visitor(&edge, chain.has_area());
            }
        }
    }
}

#[inline(never)]
pub(super) fn edges_of_box<R: Raw>(aabb: &Aabb<R>, visitor: &mut EdgeVisitor<'_, R>) {
    let corners @ [.., mut start] = aabb.corners();
    for end in corners {
        visitor(&Segment::new(start, end), aabb.has_area());
        start = end;
    }
}

/// Shows each direction in which a straight edge of the level leaves a point.
#[inline(never)]
pub(super) fn spokes<R: Raw>(
    level: impl Source<R>,
    point: Point<R>,
    visitor: &mut dyn FnMut(&Delta<R>, &Part<'_, R>),
) {
    let (window, limit) = (&Aabb::at(point), &Cell::new(Fraction::ZERO));
    let travel = &Travel::new(Vector::new(R::UNIT, R::ZERO), Until::Touch);
    level.search(&RawProbe::over(*window), |part| {
        if part.proxy.radius().is_none() {
            Way { body: *window, travel, window, limit }.edges(part, &mut |edge, _| {
                for end in [edge.start, edge.end] {
                    if end != point && edge.contains(point) {
                        visitor(&Delta::new(point, end), part);
                    }
                }
            });
        }
    });
}

/// The face that a vertex is only a seam in, if any edge leaves it on the side of `normal`.
pub(super) fn covering_face<R: Raw>(
    level: impl Source<R>,
    vertex: Point<R>,
    normal: &Normal<R>,
) -> Option<(Delta<R>, u32)> {
    let mut found = None;
    spokes(level, vertex, &mut |spoke, part| {
        let face =
            if normal.dot_sign(&spoke.left()).is_gt() { spoke.left() } else { spoke.right() };
        if normal.dot_sign(spoke).is_gt() && part.blocks(&face) {
            found = Some((face, part.id));
        }
    });
    found
}
