//! Casting a body among pieces: when it first runs into one, and against which normal.

mod arcs;
mod faces;
mod round;
mod short;
mod sweep;

use core::cmp::Ordering;

use super::body::Body;
use super::convex::Convex;
use super::piece::Piece;
use super::terrain::{opposes, turn};
use crate::kernel::{Barrier, Delta, Fraction, Travel, Until, Vector, cmp_glancing};
use crate::narrow::{Event, Feature, Spot};
use crate::number::Raw;

pub(super) use arcs::{Shields, first_arc};
pub(super) use faces::{cast_round, cast_straight};
pub(super) use round::{Roots, RoundCast};
pub(super) use short::{box_overlaps, cast_box};
pub(super) use sweep::{Sweep, rests_on};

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
    /// That of an event, as if the piece were solid.
    #[inline(never)]
    fn of(event: &Event<R>, motion: Vector<R>, piece: &Piece<R>) -> Self {
        let (mut time, mut normal, mut corner) = (event.time, event.normal, None);
        match event.feature {
            Feature::Face => {}
            Feature::Corner(other) => corner = Some(other),
            Feature::Round(direction) => {
                // A graze may round to a miss. The normal at the start never does.
                let rounded = direction.to_vector().delta();
                if opposes(&rounded, &motion.delta()) {
                    normal = rounded;
                }
                time = Barrier::timed(&normal, motion, &time);
            }
        }
        Self { time, normal, corner, spot: event.spot, radius: piece.convex.radius, id: piece.id }
    }

    /// Replaces the first contact so far, if it goes before that.
    #[inline(always)]
    fn keep_in(self, first: &mut Option<Self>, motion: Vector<R>) {
        if first.as_ref().is_none_or(|first| self.goes_before(first, motion)) {
            *first = Some(self);
        }
    }

    /// Whether it is earlier.
    ///
    /// Of two faces at once, the body can only slide along the one that is more head-on. A corner
    /// that goes on from a face is a seam. Any other goes first, since it takes a closer look. Of
    /// two corners the blunter does, since the other's flank may be buried.
    #[inline(never)]
    pub fn goes_before(&self, other: &Self, motion: Vector<R>) -> bool {
        let is_parallel = |a: &Delta<R>, b: &Delta<R>| turn(a, b).is_eq();
        let goes_on = |corner: &Self, second: &Delta<R>, face: &Self| {
            is_parallel(&corner.normal, &face.normal) || is_parallel(second, &face.normal)
        };
        let is_at_once = self.time.is_zero() && other.time.is_zero();
        let order = if is_at_once { Ordering::Equal } else { self.time.compare(&other.time) };
        match (order, &self.corner, &other.corner) {
            (Ordering::Equal, None, Some(second)) => goes_on(other, second, self),
            (Ordering::Equal, Some(second), None) => !goes_on(self, second, other),
            (Ordering::Equal, Some(_), Some(_)) => {
                let motion = &motion.delta();
                cmp_glancing(self.flank(motion), other.flank(motion), motion).is_lt()
            }
            (Ordering::Equal, None, None) => {
                self.normal != other.normal
                    && !is_parallel(&self.normal, &other.normal)
                    && cmp_glancing(&self.normal, &other.normal, &motion.delta()).is_lt()
            }
            (order, ..) => order.is_lt(),
        }
    }

    /// Of a corner's two normals, the one that the motion meets less squarely.
    fn flank(&self, motion: &Delta<R>) -> &Delta<R> {
        let is_less_square = |it: &&Delta<R>| cmp_glancing(it, &self.normal, motion).is_gt();
        self.corner.as_ref().filter(is_less_square).unwrap_or(&self.normal)
    }
}

/// A body, a motion that is not zero, and the pieces that may be in its way.
pub(super) struct Cast<'a, R: Raw, B> {
    pub body: &'a B,
    pub motion: Vector<R>,
    pub pieces: Pieces<'a, R>,
}

impl<R: Raw, B: Body<R>> Cast<'_, R, B> {
    /// Finds the first contact. `first` starts empty.
    ///
    /// A vertex is left out if it is behind a face that the body meets. That keeps seams from
    /// showing: an arc's time is a little early, so where one runs on into a face it would seem to
    /// be first.
    #[inline(never)]
    pub fn find(&self, first: &mut Option<Contact<R>>) {
        let (shields, mut has_arcs) = (&mut Shields::new(), false);
        (self.pieces)(&mut |piece| {
            if !shields.hide(&piece.convex) {
                has_arcs |= self.offer_faces(piece, shields, first);
            }
        });
        if has_arcs {
            (self.pieces)(&mut |piece| self.offer_arcs(piece, shields, first));
        }
    }

    /// The first contact.
    #[inline(always)]
    pub fn first(&self) -> Option<Contact<R>> {
        let mut first = None;
        self.find(&mut first);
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

    /// Keeps the contact with a face, if that is the first so far. True if there may be one with an arc.
    #[inline(never)]
    fn offer_faces(
        &self,
        piece: &Piece<R>,
        shields: &mut Shields<R>,
        first: &mut Option<Contact<R>>,
    ) -> bool {
        let has_arcs = self.body.rims(&piece.convex).is_some();
        let Some(event) = &self.body.cast(&self.travel(), piece) else { return has_arcs };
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
        let Some((body, rims)) = self.body.as_convex().zip(self.body.rims(&piece.convex)) else {
            return;
        };
        // A face of a one-way piece may have let the body in before.
        if let Some(event) = &(rims.first_arc)(body, self.motion, &piece.convex, shields)
            && (piece.is_solid() || self.body.cast(&self.travel(), piece).is_none())
        {
            self.offer(event, piece, first);
        }
    }

    /// Keeps an event if it is the first so far. False if a one-way piece lets the body through.
    #[inline(never)]
    fn offer(&self, event: &Event<R>, piece: &Piece<R>, first: &mut Option<Contact<R>>) -> bool {
        let mut contact = Contact::of(event, self.motion, piece);
        if !piece.is_solid() {
            let Some(kept) = self.blocking(contact.normal, contact.corner, piece) else {
                return false;
            };
            (contact.normal, contact.corner) = kept;
        }
        contact.keep_in(first, self.motion);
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

/// The contact with a piece, as if that blocked from all sides.
pub(super) fn cast_at_solid<R: Raw>(
    body: &impl Body<R>,
    motion: Vector<R>,
    piece: &Piece<R>,
) -> Option<Contact<R>> {
    let solid = Piece { one_way: Vector::ZERO, ..*piece };
    Cast { body, motion, pieces: &|_| {} }.at(&solid)
}
