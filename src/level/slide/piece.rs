//! Obstacles, cut into convex pieces.
//!
//! A body with area that starts clear can only get into an outline across an edge, so edges are
//! all that it needs.

use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::narrow::{oriented, overlaps};
use crate::number::Raw;
use crate::shape::{Batch, Capsule, Chain, Circle, Edge, Proxy, Rings, Winding};

/// An obstacle, or a piece of one.
#[derive(Clone, Copy)]
pub(super) struct Part<'a, R> {
    pub proxy: Proxy<'a, R>,
    pub id: u32,
    pub one_way: Option<Vector<R>>,
}

pub(super) struct Piece<R> {
    pub bounds: Aabb<R>,
    pub within: Within<R>,
    pub id: u32,
    pub one_way: Option<Vector<R>>,
}

/// How much of its bounds a piece fills.
pub(super) enum Within<R> {
    All,
    /// A polygon is on its left.
    Edge(Segment<R>),
    Circle(Circle<R>),
    Capsule(Capsule<R>),
}

impl<R: Raw> Piece<R> {
    #[inline(always)]
    pub fn part(&self) -> Part<'_, R> {
        let proxy = match &self.within {
            Within::All => Proxy::Aabb(&self.bounds),
            Within::Edge(edge) => Proxy::Segment(edge),
            Within::Circle(circle) => Proxy::Circle(circle),
            Within::Capsule(capsule) => Proxy::Capsule(capsule),
        };
        Part { proxy, id: self.id, one_way: self.one_way }
    }

    /// Whether its bounds reach into a window. A float window is rounded, so a touch will do.
    #[inline(always)]
    pub fn is_in(&self, window: &Aabb<R>) -> bool {
        if R::IS_FLOAT { self.bounds.meets(window) } else { self.bounds.penetrates(window) }
    }

    /// False if it surely overlaps no body with these bounds: above all, one that is on a slope.
    #[inline(always)]
    pub fn may_overlap(&self, bounds @ Aabb { min, max }: &Aabb<R>) -> bool {
        self.is_in(bounds)
            && match &self.within {
                Within::Edge(edge @ Segment { start, end }) if !R::IS_FLOAT && start != end => {
                    let x = if start.y < end.y { min.x } else { max.x };
                    edge.side(Point::new(x, if start.x < end.x { max.y } else { min.y })).is_gt()
                }
                _ => true,
            }
    }
}

impl<R: Raw> Part<'_, R> {
    #[inline(never)]
    pub fn overlaps(&self, body: Proxy<'_, R>) -> bool {
        overlaps(body, self.proxy)
    }

    /// Gives each piece whose bounds meet the window.
    #[inline(always)]
    pub fn split(&self, window: &Aabb<R>, mut take: impl FnMut(Aabb<R>, Within<R>)) {
        let within = match self.proxy {
            Proxy::Chain(chain) => {
                return self.edges(chain, window, |edge| take(edge.aabb(), Within::Edge(*edge)));
            }
            Proxy::Region(set) => {
                return self.edges_of_rings(Rings::of(set), window, &mut |edge| {
                    take(edge.aabb(), Within::Edge(*edge))
                });
            }
            proxy if !(proxy.is_finite() && proxy.bounds().meets(window)) => return,
            Proxy::Segment(edge) => Within::Edge(*edge),
            Proxy::Circle(circle) => Within::Circle(*circle),
            Proxy::Capsule(capsule) => Within::Capsule(*capsule),
            Proxy::Point(_) | Proxy::Aabb(_) => Within::All,
        };
        take(self.proxy.bounds(), within);
    }

    #[inline(never)]
    fn edges_of_rings(
        &self,
        rings: Rings<'_, R>,
        window: &Aabb<R>,
        take: &mut dyn FnMut(&Segment<R>),
    ) {
        for ring in rings.near(*window) {
            self.edges(&oriented(rings, &ring), window, &mut *take);
        }
    }

    #[inline(always)]
    pub fn edges(&self, chain: &Chain<'_, R>, window: &Aabb<R>, mut take: impl FnMut(&Segment<R>)) {
        if !chain.bounds.meets(window) {
            return;
        }
        let mut batch = Batch::<R, 8>::starting_at(0);
        while batch.resume < chain.edge_count() {
            batch.gather(chain, window);
            for Edge { segment, .. } in batch.edges() {
                let reversed;
                let edge = if chain.winding == Winding::Clockwise {
                    reversed = segment.reversed();
                    &reversed
                } else {
                    segment
                };
                // A doubled vertex is also an end of an edge that has a length, if any edge has.
                let is_doubled = edge.is_point() && chain.bounds.min != chain.bounds.max;
                if !(is_doubled || self.one_way.is_some_and(|side| faces_away(chain, edge, side))) {
                    take(edge);
                }
            }
        }
    }

    #[inline(always)]
    pub fn piece(&self, bounds: Aabb<R>, within: Within<R>) -> Piece<R> {
        Piece { bounds, within, id: self.id, one_way: self.one_way }
    }

    /// Whether this, being `chain`, is a solid polygon that is large enough to hold the bounds.
    #[inline(always)]
    pub fn could_hold(&self, chain: &Chain<'_, R>, bounds: &Aabb<R>) -> bool {
        chain.bounds.encloses(bounds) && chain.has_area() && self.one_way.is_none()
    }
}

/// From inside a one-way polygon, its far edges would face the blocking side too.
#[inline(never)]
fn faces_away<R: Raw>(chain: &Chain<'_, R>, edge: &Segment<R>, side: Vector<R>) -> bool {
    chain.has_area() && edge.delta().cross_sign(&side.delta()).is_ge()
}

/// A point of the body. The middle of a box is seldom on the ground that the box stands on.
#[inline]
pub(super) fn probe<R: Raw>(body: Proxy<'_, R>) -> Point<R> {
    match body {
        Proxy::Chain(chain) => chain.vertex(0),
        Proxy::Circle(circle) => circle.center,
        Proxy::Capsule(capsule) => capsule.segment.start,
        _ => body.bounds().near_middle(),
    }
}
