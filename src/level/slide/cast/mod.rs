//! Casting a body among pieces: when it first runs into one, and against which normal.

mod faces;
mod short;

use core::cmp::Ordering;

use super::body::Body;
use super::convex::Convex;
use super::piece::Piece;
use crate::kernel::{Aabb, Delta, Fraction, Point, Radius, Travel, Until, Vector, cmp_glancing};
use crate::narrow::{Disc, Event, Feature, Spot};
use crate::number::Raw;

pub(super) use faces::cast_at_faces;
pub(super) use short::{ShortRange, Sweep, cast_short};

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
    /// Whether it is earlier. On a tie a face wins, since a corner may be a seam's. Of two faces,
    /// the body can only slide along the one that is more head-on.
    #[inline(never)]
    pub fn goes_before(&self, other: &Self, motion: Vector<R>) -> bool {
        let by_time = self.time.compare(&other.time);
        let by_kind = self.corner.is_some().cmp(&other.corner.is_some());
        let by_angle = || cmp_glancing(&self.normal, &other.normal, &motion.delta());
        let is_parallel = || self.normal.cross_sign(&other.normal).is_eq();
        match by_time.then(by_kind) {
            Ordering::Equal => !is_parallel() && by_angle().is_lt(),
            order => order.is_lt(),
        }
    }
}

/// A body, a motion that is not zero, and the pieces that may be in its way.
pub(super) struct Cast<'a, R, B> {
    pub body: &'a B,
    pub motion: Vector<R>,
    pub pieces: Pieces<'a, R>,
}

impl<R: Raw, B: Body<R>> Cast<'_, R, B> {
    /// The first contact.
    ///
    /// Faces come first. An arc's time is a little early, so where it runs on into a face, as at
    /// each seam, it would seem to be first. But it is behind that face, and so is left out.
    #[inline(never)]
    pub fn first(&self) -> Option<Contact<R>> {
        let mut first: Option<Contact<R>> = None;
        let (mut front, mut has_arcs) = (None, false);
        let mut offer = |contact: Contact<R>| {
            let is_first = first.as_ref().is_none_or(|it| contact.goes_before(it, self.motion));
            if is_first {
                first = Some(contact);
            }
            is_first
        };
        (self.pieces)(&mut |piece| match self.at_faces(piece) {
            Some(contact) if offer(contact) => front = Some((contact.normal, piece.convex)),
            Some(_) => {}
            None => has_arcs |= self.has_arcs(piece),
        });
        if has_arcs {
            let front = front.map(|(normal, convex)| Front::new(&normal, &convex));
            (self.pieces)(&mut |piece| _ = self.at_arcs(piece, &front).map(&mut offer));
        }
        first
    }

    /// The contact with one piece.
    #[inline(never)]
    pub fn at(&self, piece: &Piece<R>) -> Option<Contact<R>> {
        self.at_faces(piece).or_else(|| self.at_arcs(piece, &None))
    }

    #[inline(always)]
    fn travel(&self) -> Travel<R> {
        Travel::new(self.motion, Until::Overlap)
    }

    #[inline(always)]
    fn has_arcs(&self, piece: &Piece<R>) -> bool {
        self.body.as_convex().is_some_and(|body| body.is_round() || piece.convex.is_round())
    }

    #[inline(always)]
    fn at_faces(&self, piece: &Piece<R>) -> Option<Contact<R>> {
        self.contact(&self.body.cast(&self.travel(), piece)?, piece)
    }

    /// The first contact of a vertex of the body with one of the piece that is not behind the front.
    #[inline(never)]
    fn at_arcs(&self, piece: &Piece<R>, front: &Option<Front<R>>) -> Option<Contact<R>> {
        let body = self.body.as_convex().filter(|_| self.has_arcs(piece))?;
        let (radius, travel) = (&Radius::sum(body.radius, piece.convex.radius), &self.travel());
        let mut first = None;
        body.any_vertex(|&center| {
            let swept = travel.swept(&radius.grow(&Aabb::at(center)));
            piece.convex.any_vertex(|&vertex| {
                if swept.may_overlap(&Aabb::at(vertex))
                    && !front.as_ref().is_some_and(|front| front.hides(vertex, piece.convex.radius))
                    && let Some(event) = (Disc { center, radius, travel }).cast_at_vertex(vertex, 0)
                {
                    event.keep_in(&mut first);
                }
                false
            })
        });
        // A face of a one-way piece may have let the body in before.
        let event =
            first.as_ref().filter(|_| piece.is_solid() || body.cast(travel, piece).is_none())?;
        self.contact(event, piece)
    }

    /// What the solver needs of an event, unless a one-way piece lets the body through.
    #[inline(never)]
    fn contact(&self, event: &Event<R>, piece: &Piece<R>) -> Option<Contact<R>> {
        let (mut normal, mut corner) = (event.normal, None);
        match event.feature {
            Feature::Face => {}
            Feature::Corner(other) => corner = Some(other),
            Feature::Round(direction) => {
                // A graze may round to a miss. The normal at the start never does.
                let rounded = direction.to_vector().delta();
                if rounded.dot_sign(&self.motion.delta()).is_lt() {
                    normal = rounded;
                }
            }
        }
        if !piece.is_solid() {
            (normal, corner) = self.blocking(normal, corner, piece)?;
        }
        let (Event { time, spot, .. }, radius) = (*event, piece.convex.radius);
        Some(Contact { time, normal, corner, spot, radius, id: piece.id })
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

/// The face that a body meets first.
struct Front<R> {
    normal: Delta<R>,
    vertex: Point<R>,
    radius: R,
}

impl<R: Raw> Front<R> {
    fn new(normal: &Delta<R>, piece: &Convex<R>) -> Self {
        Self { normal: *normal, vertex: piece.support(normal)[0], radius: piece.radius }
    }

    /// Whether a disc is wholly behind it.
    fn hides(&self, center: Point<R>, radius: R) -> bool {
        radius <= self.radius && Delta::new(self.vertex, center).dot_sign(&self.normal).is_le()
    }
}

/// Whether a motion takes a body into a piece from any side.
pub(super) fn meets<R: Raw>(body: &impl Body<R>, motion: Vector<R>, piece: &Piece<R>) -> bool {
    let solid = Piece { one_way: Vector::ZERO, ..*piece };
    Cast { body, motion, pieces: &|_| {} }.at(&solid).is_some()
}
