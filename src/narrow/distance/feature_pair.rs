//! An edge of one outline and a vertex of the other: where every distance and depth is measured.

use crate::kernel::{Aabb, Delta, HalfPlane, Point, Segment, Vector, part_way};
use crate::number::{Number, Raw};
use crate::shape::{Chain, EdgePair, Near, Winding};

/// The two shapes of a query: `self`, then `other`.
pub(crate) type Chains<'a, R> = [&'a Chain<'a, R>; 2];

#[derive(Clone, Copy, Debug)]
pub(crate) struct FeaturePair<R> {
    /// Any interior is on its left.
    pub edge: Segment<R>,
    pub vertex: Point<R>,
    pub edge_index: usize,
    pub vertex_index: usize,
    /// Whether the edge is the first shape's.
    pub edge_is_first: bool,
}

impl<R: Raw> FeaturePair<R> {
    /// Swaps between the order of the shapes and the order edge's, vertex's.
    #[inline(always)]
    pub fn ordered<T>(&self, [a, b]: [T; 2]) -> [T; 2] {
        if self.edge_is_first { [a, b] } else { [b, a] }
    }

    /// The edge, with an edge of the vertex's shape.
    #[inline]
    pub fn edges(&self, at_vertex: usize) -> EdgePair {
        let [a, b] = self.ordered([self.edge_index, at_vertex]);
        EdgePair { a, b }
    }

    /// An half_plane from the edge's shape to the vertex's, as one from the second to the first.
    #[inline]
    pub fn towards_first(&self, half_plane: HalfPlane<R>) -> HalfPlane<R> {
        if self.edge_is_first { half_plane.turned() } else { half_plane }
    }

    /// The end of the edge that the vertex lies beyond, if it is not abreast of the edge.
    #[inline(always)]
    pub fn overshot_end(&self) -> Option<Point<R>> {
        let (Segment { start, end }, across) = (self.edge, self.edge.delta().left());
        if Delta::new(start, self.vertex).cross_sign(&across).is_lt() {
            Some(start)
        } else if Delta::new(end, self.vertex).cross_sign(&across).is_gt() {
            Some(end)
        } else {
            None
        }
    }

    /// From the edge's nearest point to the vertex. For a vertex on the edge it points outward.
    pub fn gap(&self) -> HalfPlane<R> {
        match self.nearest_end() {
            Some(end) => HalfPlane::of(Delta::new(end, self.vertex).components()),
            None => match HalfPlane::across(&self.edge, self.vertex) {
                left if left.dot > Number::ZERO => left,
                right => right.turned().negated(),
            },
        }
    }

    /// The first shape's move, less any radii, that brings the vertex out in front of the edge.
    pub fn way_out(&self, is_behind: bool) -> HalfPlane<R> {
        let mut gap = self.gap();
        if is_behind != self.edge_is_first {
            gap = gap.turned();
        }
        if is_behind { gap } else { gap.negated() }
    }

    /// `[dot, norm]` of the vertex's distance from the edge's line.
    #[inline(never)]
    pub fn height(&self) -> [R::Wide; 2] {
        [
            self.edge.delta().cross(&Delta::new(self.edge.start, self.vertex)),
            self.edge.delta().dot(self.edge.delta()),
        ]
    }

    /// The edge's nearest point to the vertex, rounded to nearest.
    pub fn foot(&self) -> Point<R> {
        self.nearest_end().unwrap_or_else(|| {
            let numerator = self.edge.delta().dot(&Delta::new(self.edge.start, self.vertex));
            part_way(&self.edge, &numerator, &self.edge.delta().dot(self.edge.delta()))
        })
    }

    #[inline]
    fn nearest_end(&self) -> Option<Point<R>> {
        if self.edge.start == self.edge.end { Some(self.edge.start) } else { self.overshot_end() }
    }
}

/// Edge `index`, turned so that any interior is on its left.
#[inline]
pub(crate) fn oriented_edge<R: Raw>(chain: &Chain<'_, R>, index: usize) -> Segment<R> {
    let edge = chain.edge(index);
    if chain.winding == Winding::Clockwise { edge.reversed() } else { edge }
}

/// How far to look around a box. `None` is farther than the scalar can say.
#[derive(Clone, Copy)]
pub(crate) struct Margin<R>(Option<R>);

impl<R: Raw> Margin<R> {
    /// A float one is a little wider than `reach`, so that rounding cannot make it narrower.
    pub fn new(reach: R::Wide) -> Self {
        Self(R::narrow(if R::IS_FLOAT { reach + reach.scaled(-16) } else { reach }))
    }

    /// The box grown on every side, as far as the range allows.
    #[inline]
    pub fn around(self, Aabb { min, max }: &Aabb<R>) -> Aabb<R> {
        match self.0.map(|reach| Vector::new(reach, reach)) {
            Some(reach) => Aabb { min: *min - reach, max: *max + reach },
            None => Aabb { min: Point::new(R::MIN, R::MIN), max: Point::new(R::MAX, R::MAX) },
        }
    }
}

/// The longer side of a box.
pub(crate) fn longer_side<R: Raw>(aabb: &Aabb<R>) -> R::Wide {
    let [width, height] = Delta::new(aabb.min, aabb.max).components();
    width.max(height)
}

/// Whether `test` holds for any pair within `margin`, or a little beyond. It may narrow `margin`.
pub(crate) fn any_within<R: Raw>(
    [a, b]: Chains<'_, R>,
    mut margin: Margin<R>,
    mut test: impl FnMut(&FeaturePair<R>, &mut Margin<R>) -> bool,
) -> bool {
    let are_dots = a.bounds.min == a.bounds.max && b.bounds.min == b.bounds.max;
    for (edges, vertices, edge_is_first) in [(b, a, false), (a, b, true)] {
        for edge_index in Near::new(edges, &margin.around(&vertices.bounds)) {
            let edge = oriented_edge(edges, edge_index);
            if edge.start == edge.end && !are_dots {
                continue;
            }
            let window = margin.around(&edge.aabb());
            let open_end = (!vertices.is_closed).then(|| vertices.edge_count());
            for vertex_index in Near::new(vertices, &window).chain(open_end) {
                let vertex = vertices.vertex(vertex_index);
                let pair = FeaturePair { edge, vertex, edge_index, vertex_index, edge_is_first };
                if window.contains(vertex) && test(&pair, &mut margin) {
                    return true;
                }
            }
        }
    }
    false
}

/// The pair with the least gap, among those that `accept` takes and perhaps turns round.
///
/// The search widens fourfold at a time, so most of a large outline is never looked at. It starts
/// beyond `floor`, and with a `limit` it ends there.
pub(crate) fn nearest<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    floor: R::Wide,
    limit: Option<R::Wide>,
    accept: impl Fn(&FeaturePair<R>) -> Option<FeaturePair<R>>,
) -> Option<(FeaturePair<R>, HalfPlane<R>)> {
    let limit = limit.unwrap_or_else(|| longer_side(&a.bounds.union(&b.bounds)).scaled(1));
    let floor = floor.max(longer_side(&a.bounds).min(longer_side(&b.bounds)).scaled(-6));
    let mut best: Option<(FeaturePair<R>, HalfPlane<R>)> = None;
    let mut shortest = None;
    for power in [-12, -10, -8, -6, -4, -2, 0] {
        let reach = limit.scaled(power);
        if power < 0 && reach <= floor {
            continue;
        }
        let within =
            |shortest: Option<R::Wide>| Margin::new(shortest.map_or(reach, |it| it.min(reach)));
        any_within(chains, within(shortest), |pair, margin| {
            if let Some(pair) = accept(pair)
                && let gap = pair.gap()
                && best.as_ref().is_none_or(|(_, least)| gap.cmp_length(least).is_lt())
            {
                (best, shortest) = (Some((pair, gap)), Some(gap.length()));
                *margin = within(shortest);
            }
            false
        });
        if shortest.is_some_and(|shortest| shortest <= reach) {
            break;
        }
    }
    best
}
