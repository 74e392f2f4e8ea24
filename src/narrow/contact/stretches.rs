//! The stretches of one outline, the guest, that run through the interior of another, the host.
//!
//! A stretch lasts from one meeting of the outlines to the next. Meetings are found again each
//! time and ordered by signs alone, so there is no buffer and no rounding in what is a stretch.

use core::cmp::Ordering;

use super::manifold::Patch;
use crate::kernel::{
    Aabb, Bar, Delta, HalfPlane, Meeting, Point, Segment, Vector, crossing_point, meet,
};
use crate::narrow::features::{Chains, oriented_edge};
use crate::narrow::relate::line_meets_box;
use crate::number::{Number, Raw, ordinal};
use crate::shape::{Chain, Descent, EdgePair, Near, Winding};

/// A point where the outlines meet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Junction<R> {
    pub guest_edge: usize,
    host_edge: usize,
    pub bar: Bar<R>,
}

impl<R: Raw> Junction<R> {
    fn touch(&self) -> Option<Point<R>> {
        self.bar.point()
    }

    /// Whether `path`, the guest's edge of both, reaches this junction before the other. Edges of a
    /// simple ring do not cross, so signs decide.
    fn precedes(&self, other: &Self, path: &Segment<R>) -> bool {
        self.bar.order_by_sides(&other.bar, path).is_some_and(Ordering::is_lt)
    }
}

pub(crate) struct Stretches<'a, R> {
    guest: &'a Chain<'a, R>,
    host: &'a Chain<'a, R>,
    guest_is_first: bool,
}

impl<'a, R: Raw> Stretches<'a, R> {
    pub fn new([a, b]: Chains<'a, R>) -> Self {
        let (guest, host) = if b.has_area() { (a, b) } else { (b, a) };
        Self { guest, host, guest_is_first: b.has_area() }
    }

    /// The stretch with which an open guest starts, if its start `is_inside` and it gets out.
    pub fn opening(&self, is_inside: impl Fn(&Chain<'_, R>, Point<R>) -> bool) -> Option<Patch<R>> {
        if self.guest.is_closed || !is_inside(self.host, self.guest.vertex(0)) {
            return None;
        }
        let exit = self.next_junction(None)?;
        Some(self.dead_end(&exit, start_of, 0..exit.guest_edge + 1))
    }

    /// The first stretch that begins after a junction, and the junction where it begins.
    pub fn after(&self, junction: Option<&Junction<R>>) -> Option<(Junction<R>, Patch<R>)> {
        let entry = self.first_junction(junction, |junction| self.leads_in(junction))?;
        let (count, first) = (self.guest.vertices.len(), entry.guest_edge + 1);
        let patch = match self.next_junction(Some(&entry)) {
            Some(exit) => self.passage(&entry, &exit, (first..exit.guest_edge + 1).chain(0..0)),
            None if self.guest.is_closed => {
                let exit = self.next_junction(None)?;
                self.passage(&entry, &exit, (first..count).chain(0..exit.guest_edge + 1))
            }
            None => self.dead_end(&entry, end_of, first..count),
        };
        Some((entry, patch))
    }

    fn next_junction(&self, after: Option<&Junction<R>>) -> Option<Junction<R>> {
        self.first_junction(after, |_| true)
    }

    fn first_junction(
        &self,
        after: Option<&Junction<R>>,
        accept: impl Fn(&Junction<R>) -> bool,
    ) -> Option<Junction<R>> {
        let from = after.map_or(0, |junction| junction.guest_edge);
        let mut edges = Near::starting_at(self.guest, &self.host.bounds, from);
        edges.find_map(|guest_edge| {
            let path = self.guest.edge(guest_edge);
            let after = after.filter(|junction| junction.guest_edge == guest_edge);
            let mut first: Option<Junction<R>> = None;
            let (mut descent, mut run, window) = (Descent::new(self.host), 0..0, path.aabb());
            while let Some(host_edge) = run.next().or_else(|| {
                run = descent.next(|aabb| {
                    window.meets(aabb).then(|| place_along(&path, aabb, after, first.as_ref()))?
                })?;
                run.next()
            }) {
                let edge = self.host.edge(host_edge);
                let bars = match meet(&path, &edge) {
                    Meeting::Cross => [Some(Bar::across(&edge, path.side(edge.start))), None],
                    Meeting::Touch if edge.start != edge.end => {
                        let Segment { start, end } = path.shared(&edge);
                        [start, end].map(|point| Some(Bar::at(point)))
                    }
                    _ => continue,
                };
                for junction in
                    bars.into_iter().flatten().map(|bar| Junction { guest_edge, host_edge, bar })
                {
                    if after.is_none_or(|after| after.precedes(&junction, &path))
                        && first.is_none_or(|first| junction.precedes(&first, &path))
                        && accept(&junction)
                    {
                        first = Some(junction);
                    }
                }
            }
            first
        })
    }

    fn leads_in(&self, junction: &Junction<R>) -> bool {
        let end = self.guest.edge(junction.guest_edge).end;
        match junction.touch() {
            Some(point) => {
                self.host.corner(junction.host_edge, point).side_of(&Delta::new(point, end)).is_gt()
            }
            None => oriented_edge(self.host, junction.host_edge).side(end).is_gt(),
        }
    }

    fn point(&self, junction: &Junction<R>) -> Point<R> {
        junction.touch().unwrap_or_else(|| {
            crossing_point(&self.guest.edge(junction.guest_edge), junction.bar.segment())
        })
    }

    /// A stretch with one junction must back out across the host's edge there.
    /// `inward` picks the end of the guest's edge that is on the way in.
    fn dead_end(
        &self,
        junction: &Junction<R>,
        inward: fn(Segment<R>) -> Point<R>,
        vertices: impl Iterator<Item = usize>,
    ) -> Patch<R> {
        let mut face = oriented_edge(self.host, junction.host_edge);
        let inner = inward(self.guest.edge(junction.guest_edge));
        if let Some(point) = junction.touch()
            && face.side(inner).is_le()
        {
            let corner = self.host.corner(junction.host_edge, point);
            face =
                if corner.arriving.side(inner).is_gt() { corner.arriving } else { corner.leaving };
        }
        let deepest = farthest(self.guest, vertices, &face, Ordering::Greater);
        self.patch(junction, self.point(junction), HalfPlane::across(&face, deepest).turned())
    }

    /// A stretch with two junctions cuts a piece off the host, and must move across the chord between
    /// the junctions until it is past that piece.
    fn passage(
        &self,
        entry: &Junction<R>,
        exit: &Junction<R>,
        vertices: impl Iterator<Item = usize> + Clone,
    ) -> Patch<R> {
        let span = Segment::new(self.point(entry), self.point(exit));
        // A vertex of the host is on two edges, and counts with that of the other junction if it can.
        let is_on = |junction: &Junction<R>, edge| {
            junction.touch().is_some_and(|it| self.host.edge(edge).contains(it))
        };
        let [entry_edge, exit_edge] = match [entry.host_edge, exit.host_edge] {
            [edge, _] if is_on(exit, edge) => [edge; 2],
            [_, edge] if is_on(entry, edge) => [edge; 2],
            edges => edges,
        };
        let edge = oriented_edge(self.host, entry_edge);
        let is_straight = vertices.clone().next().is_none();
        if span.start == span.end && !is_straight {
            return self.dead_end(entry, end_of, vertices);
        }
        // An edge that holds both junctions is the chord with no rounding.
        let chord = match entry_edge == exit_edge {
            true if edge.delta().dot(span.delta()) > Number::ZERO => edge,
            true => edge.reversed(),
            false if is_straight => self.guest.edge(entry.guest_edge),
            false => span,
        };
        let way_out = |side: Ordering| {
            let (from, to) = match side.is_gt() == (self.host.winding == Winding::CounterClockwise)
            {
                true => (exit_edge + 1, entry_edge + 1),
                false => (entry_edge + 1, exit_edge + 1),
            };
            let wraps = from > to || (from == to && side.is_gt() == (chord == edge));
            let piece = match wraps {
                true => (from..self.host.vertices.len()).chain(0..to),
                false => (from..to).chain(0..0),
            };
            let tip = HalfPlane::across(&chord, farthest(self.host, piece, &chord, side));
            let heel = farthest(self.guest, vertices.clone(), &chord, side.reverse());
            let mut half_plane = tip;
            half_plane.dot = tip.dot - HalfPlane::across(&chord, heel).dot;
            if side.is_gt() { half_plane } else { half_plane.turned().negated() }
        };
        // The guest leaves towards its own interior, or with none by the shorter way.
        let half_plane = match self.guest.winding {
            Winding::CounterClockwise => way_out(Ordering::Greater),
            Winding::Clockwise => way_out(Ordering::Less),
            Winding::Collapsed => {
                let [left, right] = [Ordering::Greater, Ordering::Less].map(way_out);
                if right.dot < left.dot { right } else { left }
            }
        };
        Patch { span, ..self.patch(entry, span.start, half_plane) }
    }

    /// `half_plane` is the guest's way out.
    fn patch(&self, junction: &Junction<R>, point: Point<R>, half_plane: HalfPlane<R>) -> Patch<R> {
        let (a, b) = (junction.guest_edge, junction.host_edge);
        match self.guest_is_first {
            true => Patch::at(point, half_plane, Some(EdgePair { a, b })),
            false => Patch::at(point, half_plane.turned(), Some(EdgePair { a: b, b: a })),
        }
    }
}

/// How early a box that meets a path's comes along it, if it could hold a junction between two others.
#[inline(never)]
fn place_along<R: Raw>(
    path: &Segment<R>,
    aabb: &Aabb<R>,
    after: Option<&Junction<R>>,
    before: Option<&Junction<R>>,
) -> Option<i64> {
    let Vector { x, y } = path.end - path.start;
    let is_steep = ordinal(x).unsigned_abs() < ordinal(y).unsigned_abs();
    let span = |Aabb { min, max }: &Aabb<R>| {
        let (low, high, way) = if is_steep { (min.y, max.y, y) } else { (min.x, max.x, x) };
        if way < R::ZERO { (!ordinal(high), !ordinal(low)) } else { (ordinal(low), ordinal(high)) }
    };
    let (first, last) = span(aabb);
    let could_hold = after.is_none_or(|after| span(&after.bar.segment().aabb()).0 <= last)
        && before.is_none_or(|before| first <= span(&before.bar.segment().aabb()).1)
        && (aabb.contains(path.start) || aabb.contains(path.end) || line_meets_box(path, aabb));
    could_hold.then_some(first)
}

fn start_of<R>(edge: Segment<R>) -> Point<R> {
    edge.start
}

fn end_of<R>(edge: Segment<R>) -> Point<R> {
    edge.end
}

/// The vertex farthest to one side of a line, or a point of the line if none is on that side.
fn farthest<R: Raw>(
    chain: &Chain<'_, R>,
    vertices: impl Iterator<Item = usize>,
    line: &Segment<R>,
    side: Ordering,
) -> Point<R> {
    vertices.map(|index| chain.vertex(index)).fold(line.start, |best, vertex| {
        if line.delta().cross_sign(&Delta::new(best, vertex)) == side { vertex } else { best }
    })
}
