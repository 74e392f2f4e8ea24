//! The obstacles around a body.
//!
//! One move casts several times, and asks its source once: the pieces in reach are kept on the
//! stack. If they do not fit, or a cast leaves that reach, it asks again, and gets the same answer.

use core::cell::Cell;
use core::cmp::Ordering;

use heapless::Vec;

use super::body::Body;
use super::cast::{Cast, Contact, ShortRange, Sweep, cast_short};
use super::convex::Convex;
use super::piece::{Piece, split};
use crate::error::Error;
use crate::kernel::{Aabb, Point, RawProbe, Vector};
use crate::level::obstacle::Obstacles;
use crate::level::source::{Lowered, Part, Parts};
use crate::narrow::{Location, locate_in_chain};
use crate::number::{Raw, Scalar, is_short};
use crate::shape::{Chain, Rings};

const KEPT_PIECES: usize = 12;

/// The caller's obstacles.
pub(crate) trait Surroundings<R: Raw>: Parts<R> {
    /// Shows those in its reach to [`Scene::keep`], with one call less for each than `show` takes.
    fn fill(&self, scene: &mut Scene<'_, R>);
}

impl<S: Scalar, T: Obstacles<S> + ?Sized> Surroundings<S::AsRaw> for Lowered<'_, S, T> {
    fn fill(&self, scene: &mut Scene<'_, S::AsRaw>) {
        self.0.visit(&Aabb::from_raw(scene.reach), &mut |obstacle| {
            if !obstacle.is_sensor {
                scene.keep(&Part::of(obstacle));
            }
        });
    }
}

/// The long list comes last, so that Thumb code reaches the other fields in one instruction.
#[repr(C)]
pub(crate) struct Scene<'s, R: Raw> {
    /// Whether it has been shown an obstacle that moves.
    pub has_movers: Cell<bool>,
    /// Whether it leaves those out.
    pub hides_movers: bool,
    drops_through: bool,
    /// Whether `pieces` holds all that are in `reach`.
    is_complete: bool,
    /// Whether the middle of `start` is in the body.
    is_centered: bool,
    /// Whether a solid outline could hold the body.
    may_be_buried: bool,
    /// Whether the bounds of any piece overlap the body's.
    may_overlap: bool,
    /// Where the body has [short casts](cast_short). It is nowhere unless all pieces suit those.
    range: ShortRange<R>,
    reach: Aabb<R>,
    /// The bounds of the body.
    start: Aabb<R>,
    /// The id of the obstacle that is carrying the body.
    pub carrier: Option<u32>,
    /// What is wrong with an obstacle that it has been shown.
    pub fault: Cell<Option<Error>>,
    source: &'s dyn Surroundings<R>,
    pieces: Vec<Piece<R>, KEPT_PIECES>,
}

impl<'s, R: Raw> Scene<'s, R> {
    #[inline(always)]
    pub fn new(source: &'s dyn Surroundings<R>, drops_through: bool) -> Self {
        let nowhere = Aabb::at(Point::ZERO);
        Self {
            has_movers: Cell::new(false),
            hides_movers: false,
            drops_through,
            is_complete: false,
            may_be_buried: false,
            may_overlap: false,
            range: ShortRange::NONE,
            reach: nowhere,
            start: nowhere,
            is_centered: true,
            carrier: None,
            fault: Cell::new(None),
            source,
            pieces: Vec::new(),
        }
    }

    /// Keeps the pieces in a reach that holds the body, and tells whether it overlaps any solid.
    #[inline(always)]
    pub fn gather(&mut self, body: &impl Body<R>, reach: Aabb<R>) -> bool {
        (self.reach, self.start) = (reach, body.bounds());
 self.is_centered = body.as_convex().is_some_and(Convex::has_area);
        (self.is_complete, self.may_be_buried, self.may_overlap) = (true, false, false);
        self.range = match self.is_centered {
            true => ShortRange::new(&self.start, &reach),
            false => ShortRange::NONE,
        };
        self.pieces.clear();
        self.source.fill(self);
        if self.is_complete && !self.may_be_buried {
            self.may_overlap && self.overlaps_a_piece(body)
        } else {
            self.overlaps(body)
        }
    }

    #[inline(always)]
    fn keep(&mut self, part: &Part<'_, R>) {
        match part.proxy.as_box() {
            _ if !self.admits(part) => {}
            Some(bounds) if bounds.meets(&self.reach) => {
                self.keep_piece(Piece::new(part, Convex::of_box(*bounds), Ordering::Equal));
            }
            Some(_) => {}
            None => self.keep_pieces(part),
        }
    }

    #[inline(never)]
    fn keep_pieces(&mut self, part: &Part<'_, R>) {
        // The middle of a body is seldom on the ground that it stands on.
        let could_hold = |chain: &Chain<'_, R>| {
            chain.bounds.encloses(&self.start)
                && locate_in_chain(chain, self.start.near_middle()) != Location::Outside
        };
        self.may_be_buried |= part.one_way.is_none()
            && match part.proxy.as_chain() {
                Some(chain) => chain.has_area() && (!self.is_centered || could_hold(chain)),
                None => part.proxy.as_region().is_some(),
            };

if part.proxy.is_finite() {
            split(part, &{ self.reach }, &mut |piece| self.keep_piece(*piece));
        }
    }

    #[inline(always)]
    fn keep_piece(&mut self, piece: Piece<R>) {
        let bounds @ Aabb { min, max } = piece.convex.bounds();
        self.may_overlap |= bounds.may_overlap(&self.start);
        if self.pieces.push(piece).is_err() {
            (self.is_complete, self.range) = (false, ShortRange::NONE);
        } else if piece.convex.is_round() || !(is_short(min.x, max.x) && is_short(min.y, max.y)) {
            self.range = ShortRange::NONE;
        }
    }

    /// Whether a part is in the body's way.
    #[inline(always)]
    fn admits(&self, part: &Part<'_, R>) -> bool {
        let is_plain = part.one_way.is_none() && part.motion == Vector::ZERO;
        (is_plain || self.admits_platform(part)) && self.carrier != Some(part.id)
    }

    #[inline(never)]
    fn admits_platform(&self, part: &Part<'_, R>) -> bool {
        let (side, is_moving) = (part.one_way, part.motion != Vector::ZERO);
        if side == Some(Vector::ZERO) {
            self.fault.set(Some(Error::ZeroDirection));
        } else if !(part.motion.is_finite() && side.is_none_or(Vector::is_finite)) {
            self.fault.set(Some(Error::NotFinite { vertex: 0 }));
        } else if !(self.drops_through && side.is_some()) {
            self.has_movers.set(self.has_movers.get() || is_moving);
            return !(is_moving && self.hides_movers);
        }
        false
    }

    /// Visits each part near a window, even those that it leaves out for now.
    pub fn each_part(&self, window: &Aabb<R>, visitor: &mut dyn FnMut(&Part<'_, R>)) {
        self.source.show(&RawProbe::over(*window), &mut |part| {
            if !(self.drops_through && part.one_way.is_some()) && part.motion.is_finite() {
                visitor(part);
            }
        });
    }

    /// Visits each piece that a body could run into, or touch if it has no area.
    #[inline(never)]
    pub fn each_piece(
        &self,
        body: &impl Body<R>,
        motion: Vector<R>,
        visitor: &mut dyn FnMut(&Piece<R>),
    ) {
        let mut window = body.swept(motion);
        if !body.has_area() {
            window = body.grid(motion).around(&window);
        }
        let mut offer = |piece: &Piece<R>| {
            if piece.convex.bounds().may_overlap(&window) && (body.has_area() || !piece.is_thin()) {
                visitor(piece);
            }
        };
        if self.is_complete && self.reach.encloses(&window) {
            return self.pieces.iter().for_each(offer);
        }
        self.source.show(&RawProbe::new(body.bounds(), motion.delta(), window), &mut |part| {
            if self.admits(part) {
                split(part, &window, &mut offer);
            }
        });
    }

    /// The first contact of a motion that is not zero.
    #[inline(never)]
    pub fn cast(&self, body: &impl Body<R>, motion: Vector<R>) -> Option<Contact<R>> {
        let mut found = None;
        self.find(body, motion, &mut found);
        found
    }

    /// [`cast`](Self::cast) in place, since a copy is a call to `memcpy`. `found` starts empty.
    #[inline(always)]
    pub fn find(&self, body: &impl Body<R>, motion: Vector<R>, found: &mut Option<Contact<R>>) {
        if !body.as_convex().is_some_and(|body| cast_short(&Sweep { body, motion, range: &self.range, pieces: &self.pieces }, found)) {
            self.find_slowly(body, motion, found);
        }
    }

    #[inline(never)]
    fn find_slowly(&self, body: &impl Body<R>, motion: Vector<R>, found: &mut Option<Contact<R>>) {
        *found = self.cast_near(body, motion, motion);
    }

/// Likewise, among the pieces that the body would come near on moving by `glance`.
    #[inline(never)]
    pub fn cast_near(
        &self,
        body: &impl Body<R>,
        motion: Vector<R>,
        glance: Vector<R>,
    ) -> Option<Contact<R>> {
        Cast { body, motion, pieces: &|visitor| self.each_piece(body, glance, visitor) }.first()
    }

    /// Visits each piece that a motion runs into, were the others not there.
    pub fn each_contact(
        &self,
        body: &impl Body<R>,
        motion: Vector<R>,
        visitor: &mut dyn FnMut(&Contact<R>, &Piece<R>),
    ) {
        let cast = Cast { body, motion, pieces: &|visitor| self.each_piece(body, motion, visitor) };
        (cast.pieces)(&mut |piece| cast.at(piece).iter().for_each(|it| visitor(it, piece)));
    }

    /// Whether the body overlaps anything solid.
    #[cold]
    pub fn overlaps(&self, body: &impl Body<R>) -> bool {
        let mut found = self.overlaps_a_piece(body);
        if !found {
            self.source.show(&RawProbe::over(body.bounds()), &mut |part| {
                found = found || (self.admits(part) && is_buried(body, part));
            });
        }
        found
    }

    #[inline(never)]
    fn overlaps_a_piece(&self, body: &impl Body<R>) -> bool {
        let mut found = false;
        self.each_piece(body, Vector::ZERO, &mut |piece| {
            found = found || (piece.is_solid() && body.overlaps(&piece.convex));
        });
        found
    }
}

/// Whether a body is inside a solid outline, given that it overlaps none of its edges.
#[inline(never)]
pub(super) fn is_buried<R: Raw>(body: &impl Body<R>, part: &Part<'_, R>) -> bool {
    let rings = part.proxy.as_chain().filter(|chain| chain.has_area()).map(Rings::One);
    part.one_way.is_none()
        && rings.or(part.proxy.as_region()).is_some_and(|it| body.is_buried_in(it, part.proxy))
}
