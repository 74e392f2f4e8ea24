//! Walking along a segment, from one place on the boundary to the next.
//!
//! Two lines run a hair to the left and to the right of the segment, and each edge that crosses one
//! flips it between outside and inside. The segment is covered where either is inside, or where an edge
//! runs along it. Each step searches the edges again, so there is no buffer, and places are ordered by
//! signs, so there is no rounding.

use core::cmp::Ordering::{self, Equal};

use crate::kernel::{Aabb, Bar, Point, Segment};
use crate::narrow::relate::{Location, line_meets_box, locate_in_rings};
use crate::number::{Raw, ordinal};
use crate::shape::{Descent, Ring, Rings};

/// A segment among rings.
#[derive(Clone, Copy)]
pub struct Path<'a, R> {
    pub rings: Rings<'a, R>,
    pub segment: Segment<R>,
}

/// A place on the path, and an edge that is known to hold it.
#[derive(Clone, Copy)]
pub struct Place<R> {
    pub bar: Bar<R>,
    pub edge: Option<usize>,
}

/// What covers the path after a place, or how that changes at one.
#[derive(Clone, Copy, Default)]
struct Cover {
    left: bool,
    right: bool,
    /// How many edges run along the path.
    edges: i32,
}

impl Cover {
    const INTERIOR: Self = Self { left: true, right: true, edges: 0 };

    fn add(&mut self, change: Self) {
        self.left ^= change.left;
        self.right ^= change.right;
        self.edges += change.edges;
    }

    fn is_any(self) -> bool {
        self.left || self.right || self.edges > 0
    }
}

#[derive(Clone)]
pub struct Walk<'a, R> {
    pub path: Path<'a, R>,
    /// `None` before the first step.
    reached: Option<Bar<R>>,
    cover: Cover,
    /// An edge marks at most two places. Only float edges that cross each other could make an order
    /// that goes on for longer.
    steps_left: usize,
}

impl<'a, R: Raw> Walk<'a, R> {
    #[inline]
    pub fn new(path @ Path { rings, segment }: Path<'a, R>) -> Self {
        let is_near = segment.is_finite() && segment.aabb().meets(&rings.bounds());
        let steps_left = if is_near { 2 * rings.edge_count() + 1 } else { 0 };
        Self { path, reached: None, cover: Cover::default(), steps_left }
    }

    /// The two ends of the next stretch.
    #[inline(never)]
    pub fn next(&mut self) -> Option<[Place<R>; 2]> {
        let at = |point| Place { bar: Bar::at(point), edge: None };
        let starts_covered = self.reached.is_none() && self.steps_left > 0 && self.start();
        let start = if starts_covered { at(self.path.segment.start) } else { self.step()? };
        let mut end = start;
        while self.cover.is_any() {
            let Some(place) = self.step() else {
                self.cover = Cover::default();
                return Some([start, at(self.path.segment.end)]);
            };
            end = place;
        }
        Some([start, end])
    }

    /// Finds what covers the path after its start, and says whether the start itself is covered.
    fn start(&mut self) -> bool {
        let Path { rings, segment } = self.path;
        let (start, location) = (Bar::at(segment.start), locate_in_rings(rings, segment.start));
        self.reached = Some(start);
        if segment.is_point() {
            self.steps_left = 0;
        } else if location == Location::Inside {
            self.cover = Cover::INTERIOR;
        } else if location == Location::Boundary {
            let [behind, _] = rings.bounds().ends(self.path.falls());
            let cover = &mut self.cover;
            self.path.search(Aabb::spanning(behind, segment.start), &mut |_, place, change| {
                if place.bar.order(&start, &segment).is_le() {
                    cover.add(change);
                }
            });
        }
        location != Location::Outside
    }

    /// Moves on to the next place on the boundary, if there is one by the end of the path.
    fn step(&mut self) -> Option<Place<R>> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let (segment, falls, reached) = (&self.path.segment, self.path.falls(), self.reached?);
        let (mut next, mut changes) =
            (Place { bar: Bar::at(segment.end), edge: None }, Cover::default());
        let [near, _] = reached.segment().aabb().clipped(&segment.aabb()).ends(falls);
        self.path.search(Aabb::spanning(near, segment.end), &mut |window, place, change| {
            let order = place.bar.order(&next.bar, segment);
            if order.is_gt() || place.bar.order(&reached, segment).is_le() {
                return;
            } else if order.is_lt() {
                let [_, far] = place.bar.segment().aabb().clipped(window).ends(falls);
                (next, changes, *window) = (place, Cover::default(), Aabb::spanning(near, far));
            }
            // A point marks a place better than an edge does, since it needs no rounding.
            let bar = if place.bar.point().is_some() { place.bar } else { next.bar };
            next = Place { bar, edge: next.edge.min(place.edge).or(place.edge) };
            changes.add(change);
        });
        if next.edge.is_none() {
            self.steps_left = 0;
            return None;
        }
        self.reached = Some(next.bar);
        self.cover.add(changes);
        Some(next)
    }
}

/// Sees a place where an edge meets the path's line, and what changes there. It may shrink the window.
type Visitor<'v, R> = dyn FnMut(&mut Aabb<R>, Place<R>, Cover) + 'v;

impl<R: Raw> Path<'_, R> {
    /// The place itself, or a point near it, that the rings cover.
    #[inline(never)]
    pub fn covered_point(&self, bar: &Bar<R>) -> Option<Point<R>> {
        let is_covered = |point| locate_in_rings(self.rings, point) != Location::Outside;
        bar.point().or_else(|| bar.find_near(&self.segment, is_covered))
    }

    fn falls(&self) -> [bool; 2] {
        self.segment.delta().signs().map(Ordering::is_lt)
    }

    /// Shows `visit` the places of the edges that meet a window. An index gives the earlier ones first.
    #[inline(never)]
    fn search(&self, mut window: Aabb<R>, visit: &mut Visitor<'_, R>) {
        let (path, falls) = (&self.segment, self.falls());
        let key = |value: R, falls: bool| if falls { !ordinal(value) } else { ordinal(value) } >> 1;
        for Ring { chain, first_edge, .. } in self.rings.iter() {
            let mut descent = Descent::new(&chain);
            while let Some(mut run) = descent.next(|aabb| {
                let [near, _] = aabb.ends(falls);
                (window.meets(aabb) && (chain.boxes.is_empty() || line_meets_box(path, aabb)))
                    .then(|| key(near.x, falls[0]) + key(near.y, falls[1]))
            }) {
                while window.meets(&chain.bounds)
                    && let Some(ends) =
                        chain.scan(&chain.in_own_frame(&window), &mut run.start, run.end)
                {
                    let edge = Some(first_edge + run.start - 1);
                    self.mark(&chain.placed(ends), |bar, change| {
                        visit(&mut window, Place { bar, edge }, change)
                    });
                }
            }
        }
    }

    /// Gives the places where an edge meets the path's line.
    #[inline]
    fn mark(&self, edge: &Segment<R>, mut take: impl FnMut(Bar<R>, Cover)) {
        let Segment { start, end } = *edge;
        let towards = |side: Ordering| Cover { left: side.is_gt(), right: side.is_lt(), edges: 0 };
        match (self.segment.side(start), self.segment.side(end)) {
            (Equal, Equal) => {
                let runs_with_it =
                    start.precedes(end) == self.segment.start.precedes(self.segment.end);
                let edges = if runs_with_it { 1 } else { -1 };
                take(Bar::at(start), Cover { edges, ..Cover::default() });
                take(Bar::at(end), Cover { edges: -edges, ..Cover::default() });
            }
            (Equal, side) => take(Bar::at(start), towards(side)),
            (side, Equal) => take(Bar::at(end), towards(side)),
            (side, other) if side != other => take(Bar::across(edge, side), Cover::INTERIOR),
            _ => {}
        }
    }
}
