//! An integer circle, or a capsule along an axis, among boxes and edges, in 32 and 64 bits.
//!
//! The body meets a face or a vertex. What is behind a face cannot be reached before it. So slopes go
//! first, and hide the boxes that hold them up. The sides of boxes follow, and hide most vertices.

use core::cell::Cell;

use heapless::Vec;

use super::Contact;
use super::arcs::arc_event;
use super::sweep::{Slab, Sweep, between, cross, dot};
use crate::arch::cross_i32;
use crate::kernel::{Aabb, Delta, Point, Radius, Segment, Travel, Until, rim_height};
use crate::level::slide::convex::{Convex, Form};
use crate::level::slide::needs::Rims;
use crate::level::slide::piece::Piece;
use crate::narrow::{Disc, Spot};
use crate::number::{Raw, steps};

/// The most vertices that may be in the way.
const MOST_ARCS: usize = 6;

/// It is a trait object so that a program with no round body links none of this.
pub trait RoundCast<R: Raw> {
    /// Finds the first contact. False if that takes the general cast.
    fn cast(&self, sweep: &Sweep<'_, R>, found: &mut Option<Contact<R>>) -> bool;

    fn overlaps(&self, body: &Convex<R>, piece: &Convex<R>) -> bool;

    /// The body's radius times the length of a normal, rounded up.
    fn rim_height(&self, body: &Convex<R>, normal: [i32; 2]) -> i64;
}

impl<R: Raw> RoundCast<R> for Roots {
    fn cast(&self, sweep: &Sweep<'_, R>, first: &mut Option<Contact<R>>) -> bool {
        let body = sweep.body;
        let Some((motion, swept)) = sweep.within_reach(&body.bounds()) else { return false };
        let (radius, mut arcs) = (steps(R::ZERO, body.radius), Vec::new());
        let search = &mut Search {
            sweep,
            swept,
            motion,
            radius,
            roots: self,
            first,
            shields: [None; 2],
            arcs: &mut arcs,
            is_in_doubt: false,
        };
        for piece @ Piece { convex, .. } in sweep.pieces {
            if convex.form != Form::Whole && convex.core.penetrates(&swept) {
                search.at_slope(piece);
            }
        }
        for piece @ Piece { convex: Convex { core, form, .. }, .. } in sweep.pieces {
            if *form == Form::Whole && core.penetrates(&swept) && !search.is_hidden(core) {
                search.at_box(core, piece);
            }
        }
        if !search.arcs.is_empty() {
            search.at_arcs();
        }
        !search.is_in_doubt
    }

    fn overlaps(&self, body: &Convex<R>, piece: &Convex<R>) -> bool {
        let (core, radius) = (&body.core, steps(R::ZERO, body.radius));
        let mut nearest = piece.core;
        if piece.form != Form::Whole {
            let slope = Slope::new(core, piece);
            if slope.height >= self.of(radius, slope.normal) {
                return false;
            }
            let [from, to] = [core.min, core.max].map(|it| between(slope.edge.start, it));
            let Some(end) = slope.end_beside(from, to) else {
                return body.overlaps(piece, Some(Rims::CODE));
            };
            nearest = Aabb::at(end);
        }
        let [own, other] = core.nearest_points(&nearest);
        is_within(between(own, other), radius)
    }

    fn rim_height(&self, body: &Convex<R>, normal: [i32; 2]) -> i64 {
        self.of(steps(R::ZERO, body.radius), normal)
    }
}

/// The body's radius times the length of the last two slopes, since one move casts at each several
/// times.
#[derive(Default)]
pub struct Roots([Cell<([u32; 2], i64)>; 2]);

impl Roots {
    #[inline(never)]
    fn of(&self, radius: i32, normal @ [x, y]: [i32; 2]) -> i64 {
        let (Self([last, older]), size) = (self, [x.unsigned_abs(), y.unsigned_abs()]);
        let is_for = |root: &Cell<([u32; 2], i64)>| {
            let ([x, y], _) = root.get();
            x == size[0] && y == size[1]
        };
        if is_for(older) {
            return older.get().1;
        } else if !is_for(last) {
            older.set(last.replace((size, rim_height(radius, normal))));
        }
        last.get().1
    }
}

/// An oblique edge, with the body's side of it on the right.
struct Slope<R> {
    edge: Segment<R>,
    normal: [i32; 2],
    /// The point of the core that is nearest to its line.
    center: Point<R>,
    /// How far that is from the line, times the edge's length.
    height: i64,
}

impl<R: Raw> Slope<R> {
    #[inline(never)]
    fn new(core: &Aabb<R>, piece: &Convex<R>) -> Self {
        let facing = |edge: Segment<R>| {
            let [x, y] = between(edge.start, edge.end);
            let [center, _] = core.ends([y < 0, x > 0]);
            let height = dot([y, -x], between(edge.start, center));
            Self { edge, normal: [y, -x], center, height }
        };
        let slope = facing(piece.diagonal());
        if slope.height < 0 { facing(slope.edge.reversed()) } else { slope }
    }

    /// The end that two places are both beyond. They are counted from the start.
    fn end_beside(&self, from: [i32; 2], to: [i32; 2]) -> Option<Point<R>> {
        match self.places(from, to) {
            [Place::Before, Place::Before] => Some(self.edge.start),
            [Place::Beyond, Place::Beyond] => Some(self.edge.end),
            _ => None,
        }
    }

    #[inline(never)]
    fn places(&self, from: [i32; 2], to: [i32; 2]) -> [Place; 2] {
        let along = [-self.normal[1], self.normal[0]];
        let length = dot(along, along);
        let place = |at| match dot(along, at) {
            ..0 => Place::Before,
            at if at > length => Place::Beyond,
            _ => Place::Abreast,
        };
        [place(from), place(to)]
    }
}

#[derive(Clone, Copy)]
enum Place {
    Before,
    Abreast,
    Beyond,
}

/// A line that the body does not cross before its first contact, and how far it starts from that.
#[derive(Clone, Copy)]
struct Shield {
    normal: [i32; 2],
    height: i64,
}

impl Shield {
    #[inline(never)]
    fn hides<R: Raw>(&self, core: &Aabb<R>, other: &Aabb<R>) -> bool {
        let falls = self.normal.map(|part| part < 0);
        let ([center, _], [_, vertex]) = (core.ends(falls), other.ends(falls));
        dot(self.normal, between(vertex, center)) >= self.height
    }
}

/// A vertex that may be in the way, and the point of the core that would meet it.
struct Arc<'a, R> {
    vertex: Point<R>,
    center: Point<R>,
    piece: &'a Piece<R>,
}

struct Search<'a, 'v, R: Raw> {
    sweep: &'a Sweep<'a, R>,
    swept: Aabb<R>,
    motion: [i32; 2],
    radius: i32,
    roots: &'a Roots,
    first: &'a mut Option<Contact<R>>,
    /// The first contact's face, and the last slope that the body stays in front of.
    shields: [Option<Shield>; 2],
    arcs: &'v mut Vec<Arc<'a, R>, MOST_ARCS>,
    is_in_doubt: bool,
}

impl<'a, R: Raw> Search<'a, '_, R> {
    /// Where the body's bounds enter a box that they pass over, its core is abreast of a side, or
    /// else nearest to a corner. It cannot get round that corner without touching it.
    #[inline(never)]
    fn at_box(&mut self, other: &Aabb<R>, piece: &'a Piece<R>) {
        let (core, radius) = (&self.sweep.body.core, self.radius);
        let [x, y] = Slab::between(core, self.motion, other);
        // It never comes nearer to a box that it starts by leaving.
        let ahead = |slab: &Slab| slab.entry.max(0) + slab.exit.min(0);
        if (x.exit < 0 || y.exit < 0) && dot([ahead(&x), ahead(&y)], [x.speed, y.speed]) <= 0 {
            return;
        }
        let gaps = [x.entry - radius, y.entry - radius];
        let is_x_last = gaps[0] >= 0 && (gaps[1] < 0 || cross(gaps, [x.speed, y.speed]) > 0);
        let (last, across) = if is_x_last { (x, y) } else { (y, x) };
        let gap = last.entry - radius;
        // The sign of how far it has gone past a place on the other axis, by then.
        let past = |place: i32| match gap {
            ..=0 => -i64::from(place),
            _ => cross_i32(gap, place, last.speed, across.speed),
        };
        let (is_early, is_late) = (past(across.entry) < 0, past(across.exit) > 0);
        let [trailing, leading] = core.ends([x.normal > 0, y.normal > 0]);
        if is_early || is_late {
            let is_behind = last.exit < 0;
            let is_far = if is_x_last { [is_behind, is_late] } else { [is_late, is_behind] };
            let [near, far] = other.ends([x.normal > 0, y.normal > 0]);
            let pick = |near: Point<R>, far: Point<R>| {
                Point::new(
                    if is_far[0] { far } else { near }.x,
                    if is_far[1] { far } else { near }.y,
                )
            };
            self.defer(Arc { vertex: pick(near, far), center: pick(leading, trailing), piece });
        } else if gap >= 0 {
            let normal = if is_x_last { [x.normal, 0] } else { [0, y.normal] };
            if !(piece.is_solid() || piece.convex.is_box()) {
                self.is_in_doubt = true;
            } else if piece.blocks_side(normal) {
                let face = Shield { normal, height: last.entry.into() };
                self.offer([gap.into(), last.speed.into()], &face, leading, piece.id);
            }
        }
    }

    #[inline(never)]
    fn at_slope(&mut self, piece: &'a Piece<R>) {
        let slope = &Slope::new(&self.sweep.body.core, &piece.convex);
        let Slope { edge, normal, center, height } = *slope;
        // The time is early, but not so early that any grid point is between it and the exact one.
        let gap = height - self.roots.of(self.radius, normal);
        if gap >= 0 {
            let (approach, face) = (-dot(normal, self.motion), Shield { normal, height });
            if gap >= approach {
                self.shields[1] = Some(face);
                return;
            } else if !piece.is_solid() {
                self.is_in_doubt = true;
            } else if self.meets_face(slope) {
                return self.offer([gap, approach], &face, center, piece.id);
            }
        }
        for end in [edge.start, edge.end].map(Aabb::at) {
            if end.penetrates(&self.swept) {
                self.at_box(&end, piece);
            }
        }
    }

    /// Whether the body is between the ends of a slope as it reaches its line.
    fn meets_face(&self, slope @ Slope { edge, center, .. }: &Slope<R>) -> bool {
        let Sweep { body, motion, .. } = self.sweep;
        let from = between(edge.start, *center);
        match slope.places(from, between(edge.start, center.shifted(*motion))) {
            [Place::Abreast, Place::Abreast] => true,
            [Place::Before, Place::Before] | [Place::Beyond, Place::Beyond] => false,
            _ => {
                let gaps = [&Delta::new(*center, edge.start), &Delta::new(*center, edge.end)];
                let radius = &Radius::sum(body.radius, R::ZERO);
                Travel::new(*motion, Until::Overlap).passes_face(gaps, radius).is_eq()
            }
        }
    }

    /// Whether a box is wholly behind a level floor or ceiling, or behind a slope.
    #[inline(always)]
    fn is_hidden(&self, other @ Aabb { min, max }: &Aabb<R>) -> bool {
        let core = &self.sweep.body.core;
        match &self.shields {
            [Some(Shield { normal: [0, y], height }), _] => {
                let gap = if *y < 0 { steps(core.max.y, min.y) } else { steps(max.y, core.min.y) };
                gap >= *height as i32
            }
            [Some(Shield { normal: [_, 0], .. }), _] | [None, None] => false,
            [Some(slope), _] | [None, Some(slope)] => slope.hides(core, other),
        }
    }

    #[inline(never)]
    fn offer(&mut self, time: [i64; 2], face: &Shield, center: Point<R>, id: u32) {
        let contact = || Contact::short(time, face.normal, Spot::OfMover(center), id);
        if self.first.as_ref().is_none_or(|first| contact().goes_before(first, self.sweep.motion)) {
            (*self.first, self.shields[0]) = (Some(contact()), Some(*face));
        }
    }

    /// Keeps a vertex until the faces are known. Pieces that abut share theirs.
    #[inline]
    fn defer(&mut self, arc: Arc<'a, R>) {
        let is_same = |other: &Arc<'_, R>| {
            other.vertex == arc.vertex && other.center == arc.center && other.piece.is_solid()
        };
        if !self.arcs.iter().any(is_same) {
            self.is_in_doubt |= self.arcs.push(arc).is_err();
        }
    }

    #[inline(never)]
    fn at_arcs(&mut self) {
        let Sweep { body, motion, .. } = *self.sweep;
        for &Arc { vertex, center, piece } in self.arcs.iter() {
            let (from, to) = (between(vertex, center), between(vertex, center.shifted(motion)));
            let hides = |shield: &Shield| dot(shield.normal, from) >= shield.height;
            if self.shields.iter().flatten().any(hides)
                || dot(from, self.motion) >= 0
                || (dot(to, self.motion) <= 0 && !is_within(to, self.radius))
            {
                continue;
            } else if !piece.is_solid() {
                self.is_in_doubt = true;
                return;
            }
            let radius = &Radius::sum(body.radius, R::ZERO);
            let travel = &Travel::new(motion, Until::Overlap);
            if let Some(event) = &arc_event(&Disc { center, radius, travel }, vertex) {
                Contact::of(event, motion, piece).keep_in(self.first, motion);
            }
        }
    }
}

/// Whether `x² + y² < radius²`.
#[inline(always)]
fn is_within([x, y]: [i32; 2], radius: i32) -> bool {
    cross_i32(radius - x, y, y, radius + x) > 0
}
