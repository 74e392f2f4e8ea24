//! Casting a body among pieces: when it first runs into one, and against which normal.

mod faces;
mod short;

use core::cmp::Ordering;

use super::body::Body;
use super::convex::{Convex, Form};
use super::piece::Piece;
use super::terrain::{opposes, turn};
use crate::kernel::{
    Aabb, Barrier, Delta, Fraction, Point, Radius, RootCache, Travel, Until, Vector, cmp_glancing,
};
use crate::narrow::{Disc, Event, Feature, Spot};
use crate::number::Raw;
use faces::{Slope, at_round_slope};

pub(super) use faces::cast_at_faces;
pub(super) use short::{Sweep, cast_short};

/// Shows some pieces, the same ones each time.
pub(super) type Pieces<'a, R> = &'a dyn Fn(&mut dyn FnMut(&Piece<R>));

/// A surface that a motion runs into.
#[derive(Clone, Copy)]
pub(crate) struct Contact<R: Raw> {
    pub time: Fraction<R>,
    /// From the obstacle towards the body. It opposes the motion.
    pub normal: Delta<R>,
    /// Where two corners meet, a second normal that is as good.
    pub corner: Option<Delta<R>>,
    pub spot: Spot<R>,
    /// The piece's.
    pub radius: R,
    pub id: u32,
}

impl<R: Raw> Contact<R> {
    /// Whether it is earlier.
    ///
    /// Of two faces at once, the body can only slide along the one that is more head-on. A corner
    /// that goes on from a face is a seam. Any other goes first, since it takes a closer look.
    #[inline(never)]
    pub fn goes_before(&self, other: &Self, motion: Vector<R>) -> bool {
        let is_parallel = |a: &Delta<R>, b: &Delta<R>| turn(a, b).is_eq();
        let goes_on = |corner: &Self, second: &Delta<R>, face: &Self| {
            is_parallel(&corner.normal, &face.normal) || is_parallel(second, &face.normal)
        };
        match (self.time.compare(&other.time), &self.corner, &other.corner) {
            (Ordering::Equal, None, Some(second)) => goes_on(other, second, self),
            (Ordering::Equal, Some(second), None) => !goes_on(self, second, other),
            (Ordering::Equal, ..) => {
                !is_parallel(&self.normal, &other.normal)
                    && cmp_glancing(&self.normal, &other.normal, &motion.delta()).is_lt()
            }
            (order, ..) => order.is_lt(),
        }
    }
}

/// A body, a motion that is not zero, and the pieces that may be in its way.
pub(super) struct Cast<'a, R: Raw, B> {
    pub body: &'a B,
    pub motion: Vector<R>,
    pub pieces: Pieces<'a, R>,
    pub root: &'a RootCache<R>,
}

impl<R: Raw, B: Body<R>> Cast<'_, R, B> {
    /// The first contact.
    ///
    /// A piece is left out if it is behind a face that the body stays in front of, or meets. That
    /// saves most of a round body's work, so its slopes go first. It also keeps seams from showing:
    /// an arc's time is a little early, so where one runs on into a face it would seem to be first.
    #[inline(never)]
    pub fn first(&self) -> Option<Contact<R>> {
        let (mut first, shields) = (None, &mut Shields::new());
        let is_round = self.body.as_convex().is_some_and(Convex::is_round);
        let mut has_arcs = false;
        for takes_slopes in [true, false].into_iter().skip(usize::from(!is_round)) {
            (self.pieces)(&mut |piece| {
                let is_slope = is_round && piece.convex.form != Form::Whole;
                if is_slope == takes_slopes && !shields.hide(&piece.convex) {
                    has_arcs |= self.offer_faces(piece, shields, &mut first);
                }
            });
        }
        if has_arcs {
            (self.pieces)(&mut |piece| self.offer_arcs(piece, shields, &mut first));
        }
        first
    }

    /// The contact with one piece.
    #[inline(never)]
    pub fn at(&self, piece: &Piece<R>) -> Option<Contact<R>> {
        let (mut first, shields) = (None, &mut Shields::new());
        if self.offer_faces(piece, shields, &mut first) {
            self.offer_arcs(piece, shields, &mut first);
        }
        first
    }

    #[inline(always)]
    fn travel(&self) -> Travel<R> {
        Travel::new(self.motion, Until::Overlap)
    }

    #[inline(always)]
    fn has_arcs(&self, piece: &Piece<R>) -> bool {
        self.body.as_convex().is_some_and(|body| body.is_round() || piece.convex.is_round())
    }

    /// Keeps the contact with a face, if that is the first so far. True if there may be one with an arc.
    #[inline(never)]
    fn offer_faces(
        &self,
        piece: &Piece<R>,
        shields: &mut Shields<R>,
        first: &mut Option<Contact<R>>,
    ) -> bool {
        let (travel, has_arcs) = (&self.travel(), self.has_arcs(piece));
        let slope = self.body.as_convex().filter(|_| has_arcs);
        let event = match slope
            .map_or(Slope::Unknown, |body| at_round_slope(body, travel, &piece.convex, self.root))
        {
            Slope::StaysOutside(normal) => {
                shields.add(&normal, &piece.convex);
                return false;
            }
            Slope::Meets(event) => Some(event),
            Slope::Misses => None,
            Slope::Unknown => self.body.cast(travel, piece),
        };
        let Some(event) = &event else { return has_arcs };
        // Shields hide ties, and straight shapes need those to find their way round a corner.
        if self.offer(event, piece, first) && has_arcs {
            shields.add(&event.normal, &piece.convex);
        }
        false
    }

    /// Keeps the first contact of a vertex of the body with one of the piece, if it is the first
    /// so far.
    #[inline(never)]
    fn offer_arcs(&self, piece: &Piece<R>, shields: &Shields<R>, first: &mut Option<Contact<R>>) {
        let other = &piece.convex;
        let Some(body) = self.body.as_convex().filter(|_| self.has_arcs(piece)) else { return };
        let (radius, travel) = (&Radius::sum(body.radius, other.radius), &self.travel());
        let (window, mut found) = (body.swept(self.motion), None);
        other.any_vertex(&mut |vertex| {
            let disc = &Convex { radius: other.radius, ..Convex::of_box(Aabb::at(vertex)) };
            if disc.bounds().may_overlap(&window) && !shields.hide(disc) {
                body.any_vertex(&mut |center| {
                    keep_arc(&Disc { center, radius, travel }, vertex, &mut found);
                    false
                });
            }
            false
        });
        // A face of a one-way piece may have let the body in before.
        if let Some(event) = &found
            && (piece.is_solid() || body.cast(travel, piece).is_none())
        {
            self.offer(event, piece, first);
        }
    }

    /// Keeps an event if it is the first so far. False if a one-way piece lets the body through.
    #[inline(never)]
    fn offer(&self, event: &Event<R>, piece: &Piece<R>, first: &mut Option<Contact<R>>) -> bool {
        let (mut time, mut normal, mut corner) = (event.time, event.normal, None);
        match event.feature {
            Feature::Face => {}
            Feature::Corner(other) => corner = Some(other),
            Feature::Round(direction) => {
                // A graze may round to a miss. The normal at the start never does.
                let rounded = direction.to_vector().delta();
                if rounded.dot_sign(&self.motion.delta()).is_lt() {
                    normal = rounded;
                }
                time = Barrier::timed(&normal, self.motion, &time);
            }
        }
        if !piece.is_solid() {
            let Some(kept) = self.blocking(normal, corner, piece) else { return false };
            (normal, corner) = kept;
        }
        let (spot, radius, id) = (event.spot, piece.convex.radius, piece.id);
        let contact = Contact { time, normal, corner, spot, radius, id };
        if first.as_ref().is_none_or(|first| contact.goes_before(first, self.motion)) {
            *first = Some(contact);
        }
        true
    }

    /// Those of the normals with which a one-way piece blocks.
    #[inline(never)]
    fn blocking(
        &self,
        normal: Delta<R>,
        corner: Option<Delta<R>>,
        piece: &Piece<R>,
    ) -> Option<(Delta<R>, Option<Delta<R>>)> {
        let blocks = |normal: &Delta<R>| piece.blocks(normal) && !self.is_seam(normal, piece);
        let kept = match (blocks(&normal), corner.filter(blocks)) {
            (true, other) => (normal, other.or(corner.and(Some(normal)))),
            (false, other) => (other?, other),
        };
        (!self.body.overlaps(&piece.convex)).then_some(kept)
    }

    /// Whether the normal is that of a vertex, from which another one-way piece leads on towards
    /// the body. The body is passing through that one, so there is no corner for it to meet.
    fn is_seam(&self, normal: &Delta<R>, piece: &Piece<R>) -> bool {
        let [vertex, other_end] = piece.convex.support(normal);
        let leads_on = |other: &Convex<R>| {
            other.holds(vertex)
                && Delta::new(vertex, other.support(normal)[0]).dot_sign(normal).is_gt()
        };
        let mut is_seam = false;
        if vertex == other_end {
            (self.pieces)(&mut |other| is_seam |= !other.is_solid() && leads_on(&other.convex));
        }
        is_seam
    }
}

#[inline(never)]
fn keep_arc<R: Raw>(disc: &Disc<'_, R>, vertex: Point<R>, first: &mut Option<Event<R>>) {
    if opposes(&Delta::new(vertex, disc.center), &disc.travel.motion)
        && let Some(event) = disc.cast_at_vertex(vertex, 0)
    {
        event.keep_in(first);
    }
}

/// The latest faces that a body is known not to cross before its first contact.
struct Shields<R>([Option<Shield<R>>; 2]);

#[derive(Clone, Copy)]
struct Shield<R> {
    normal: Delta<R>,
    vertex: Point<R>,
    radius: R,
}

impl<R: Raw> Shields<R> {
    #[inline(always)]
    fn new() -> Self {
        Self([None; 2])
    }

    #[inline(never)]
    fn add(&mut self, normal: &Delta<R>, piece: &Convex<R>) {
        let shield =
            Shield { normal: *normal, vertex: piece.support(normal)[0], radius: piece.radius };
        self.0 = [Some(shield), self.0[0]];
    }

    /// Whether a piece is wholly behind one.
    #[inline(never)]
    fn hide(&self, piece: &Convex<R>) -> bool {
        self.0.iter().flatten().any(|Shield { normal, vertex, radius }| {
            piece.radius <= *radius
                && !opposes(&Delta::new(piece.support(normal)[0], *vertex), normal)
        })
    }
}

/// The contact with a piece, as if that blocked from all sides.
pub(super) fn cast_at_solid<R: Raw>(
    body: &impl Body<R>,
    motion: Vector<R>,
    piece: &Piece<R>,
) -> Option<Contact<R>> {
    let solid = Piece { one_way: Vector::ZERO, ..*piece };
    Cast { body, motion, pieces: &|_| {}, root: &RootCache::new() }.at(&solid)
}
