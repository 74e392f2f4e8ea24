//! The obstacles around a body.
//!
//! One move casts several times, and asks its source once: the pieces in reach are kept on the
//! stack. If they do not fit, or a cast leaves that reach, it asks again, and gets the same answer.

use core::cell::Cell;
use core::cmp::Ordering;

use heapless::Vec;

use super::body::Body;
use super::cast::{Cast, Contact, Pieces, Sweep, cast_short};
use super::convex::Convex;
use super::piece::{Piece, split};
use super::terrain::turn;
use crate::error::Error;
use crate::kernel::{Aabb, Delta, Point, RawProbe, RootCache, Vector};
use crate::level::obstacle::Obstacles;
use crate::level::source::{Lowered, Part, Parts};

use crate::number::{Raw, Scalar, is_short};
use crate::shape::Rings;

const KEPT_PIECES: usize = 14;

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
    /// Whether the body, the reach and all pieces suit the [short cast](cast_short).
    is_short: bool,

    reach: Aabb<R>,
    /// The bounds of the body.
    start: Aabb<R>,
    /// The id of the obstacle that is carrying the body.
    carrier: Option<u32>,
    /// What is wrong with an obstacle that it has been shown.
    pub fault: Cell<Option<Error>>,
    source: &'s dyn Surroundings<R>,
    pub root: RootCache<R>,
    pieces: Vec<Piece<R>, KEPT_PIECES>,
}

impl<'s, R: Raw> Scene<'s, R> {
    /// A scene that has yet to be [filled](Self::fill), with a reach that holds the body, or else
    /// only the body's bounds.
    #[inline(always)]
    pub fn new(
        source: &'s dyn Surroundings<R>,
        body: &impl Body<R>,
        reach: Option<Aabb<R>>,
        drops_through: bool,
    ) -> Self {
        let (start, is_centered) = (body.bounds(), body.as_convex().is_some_and(Convex::has_area));
        Self {
            has_movers: Cell::new(false),
            hides_movers: false,
            drops_through,
            is_complete: true,
            is_centered,
            may_be_buried: false,
            may_overlap: false,
            is_short: is_centered && reach.as_ref().is_some_and(is_small),
            reach: reach.unwrap_or(start),
            start,
            carrier: None,
            fault: Cell::new(None),
            source,
            root: RootCache::new(),
            pieces: Vec::new(),
        }
    }

    /// Keeps the pieces in reach, and tells whether the body overlaps any solid.
    #[inline(always)]
    pub fn fill(&mut self, body: &impl Body<R>) -> bool {
        self.source.fill(self);
        if self.is_complete && !self.may_be_buried {
            self.may_overlap && self.overlaps_a_piece(body)
        } else {
            self.overlaps(body)
        }
    }

    /// Starts again with another reach.
    #[inline(never)]
    pub fn gather(&mut self, body: &impl Body<R>, reach: Option<Aabb<R>>) -> bool {
        let Self { hides_movers, carrier, .. } = *self;
        let (has_movers, fault) = (self.has_movers.get(), self.fault.get());
        *self = Self::new(self.source, body, reach, self.drops_through);
        (self.hides_movers, self.carrier) = (hides_movers, carrier);
        (self.has_movers, self.fault) = (Cell::new(has_movers), Cell::new(fault));
        self.fill(body)
    }

    /// Says whether to leave out what moves, and which id. It forgets what it has kept.
    pub fn hide(&mut self, movers: bool, carrier: Option<u32>) {
        (self.hides_movers, self.carrier) = (movers, carrier);
        (self.is_complete, self.is_short) = (false, false);
    }

    /// Whether there is nothing at all in reach of an integer body.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.is_short && self.pieces.is_empty()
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
        let reach = &{ self.reach };
        let solid =
            part.proxy.as_chain().filter(|chain| chain.has_area() && part.one_way.is_none());
        match solid {
            Some(chain) if self.is_centered && chain.bounds.encloses(&self.start) => {
                // One search finds the edges in reach, and those that a ray from the body crosses.
                let mut exit = Exit::new(self.start.near_middle(), &chain.bounds);
                split(part, &reach.including(exit.end), &mut |piece| {
                    exit.count(&piece.convex);
                    if piece.convex.core.meets(reach) {
                        self.keep_piece(*piece);
                    }
                });
                self.may_be_buried |= exit.may_start_inside();
            }
            _ if part.proxy.is_finite() => {
                self.may_be_buried |=
                    (solid.is_some() && !self.is_centered) || part.proxy.as_region().is_some();
                split(part, reach, &mut |piece| self.keep_piece(*piece));
            }
            _ => {}
        }
    }

    #[inline]
    fn keep_piece(&mut self, piece: Piece<R>) {
        let bounds = &piece.convex.bounds();
        if bounds.may_overlap(&self.start) {
            self.may_overlap = true;
        }
        if piece.convex.is_round() || !is_small(bounds) {
            self.is_short = false;
        }
        if self.pieces.push(piece).is_err() {
            (self.is_complete, self.is_short) = (false, false);
        }
    }

    /// Whether a part is in the body's way.
    #[inline]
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
        self.each_in(&Self::window(body, motion), body, motion, visitor);
    }

    #[inline]
    fn window(body: &impl Body<R>, motion: Vector<R>) -> Aabb<R> {
        let swept = body.swept(motion);
        if body.has_area() { swept } else { body.grid(motion).around(&swept) }
    }

    #[inline(never)]
    fn each_in(
        &self,
        &window: &Aabb<R>,
        body: &impl Body<R>,
        motion: Vector<R>,
        visitor: &mut dyn FnMut(&Piece<R>),
    ) {
        let has_area = body.has_area();
        let mut offer = |piece: &Piece<R>| {
            if piece.convex.bounds().may_overlap(&window) && (has_area || !piece.is_thin()) {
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
    #[inline]
    pub fn find(&self, body: &impl Body<R>, motion: Vector<R>, found: &mut Option<Contact<R>>) {
        let (reach, pieces) = (&self.reach, &self.pieces);
        let short = body.as_convex().filter(|_| self.is_short);
        if !short.is_some_and(|body| cast_short(&Sweep { body, motion, reach, pieces }, found)) {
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
        let window = &Self::window(body, glance);
        let pieces: Pieces<'_, R> = &|visitor| self.each_in(window, body, glance, visitor);
        Cast { body, motion, pieces, root: &self.root }.first()
    }

    /// Visits each piece that a motion runs into, were the others not there.
    pub fn each_contact(
        &self,
        body: &impl Body<R>,
        motion: Vector<R>,
        visitor: &mut dyn FnMut(&Contact<R>, &Piece<R>),
    ) {
        let cast = Cast {
            body,
            motion,
            pieces: &|visitor| self.each_piece(body, motion, visitor),
            root: &self.root,
        };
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

#[inline(always)]
fn is_small<R: Raw>(Aabb { min, max }: &Aabb<R>) -> bool {
    is_short(min.x, max.x) && is_short(min.y, max.y)
}

/// The shortest way from a point to a side of a polygon's bounds, and the edges that it crosses.
struct Exit<R> {
    start: Point<R>,
    end: Point<R>,
    is_odd: bool,
    is_on_an_edge: bool,
}

impl<R: Raw> Exit<R> {
    fn new(start: Point<R>, Aabb { min, max }: &Aabb<R>) -> Self {
        let (back, on) = (start - *min, *max - start);
        let (x, across) = if back.x < on.x { (min.x, back.x) } else { (max.x, on.x) };
        let (y, along) = if back.y < on.y { (min.y, back.y) } else { (max.y, on.y) };
        let end = if across < along { Point::new(x, start.y) } else { Point::new(start.x, y) };
        Self { start, end, is_odd: false, is_on_an_edge: start == end }
    }

    fn count(&mut self, edge: &Convex<R>) {
        let (start, end, Aabb { min, max }) = (self.start, self.end, edge.core);
        let is_astride = match start.x == end.x {
            true => min.x <= start.x && start.x < max.x,
            false => min.y <= start.y && start.y < max.y,
        };
        if is_astride {
            let line = edge.diagonal();
            let side = |point| turn(line.delta(), &Delta::new(line.start, point));
            let from = side(start);
            self.is_on_an_edge |= from.is_eq();
            self.is_odd ^= from != side(end);
        }
    }

    fn may_start_inside(&self) -> bool {
        self.is_odd || self.is_on_an_edge
    }
}

/// Whether a body is inside a solid outline, given that it overlaps none of its edges.
#[inline(never)]
pub(super) fn is_buried<R: Raw>(body: &impl Body<R>, part: &Part<'_, R>) -> bool {
    let rings = part.proxy.as_chain().filter(|chain| chain.has_area()).map(Rings::One);
    part.one_way.is_none()
        && rings.or(part.proxy.as_region()).is_some_and(|it| body.is_buried_in(it, part.proxy))
}
