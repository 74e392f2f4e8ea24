//! The obstacles around a body.
//!
//! One move casts several times, and asks its source once: the pieces in reach are kept on the
//! stack. If they do not fit, or a cast leaves that reach, it asks again, and gets the same answer.

use core::cell::Cell;
use core::cmp::Ordering;

use heapless::Vec;

use super::body::Body;
use super::cast::{Cast, Contact, Pieces, RoundCast, Sweep, box_overlaps, cast_box, rests_on};
use super::convex::{Convex, Form};
use super::needs::Outlines;
use super::piece::{Piece, each_edge, split};
use super::terrain::turn;
use crate::error::Error;
use crate::kernel::{Aabb, Delta, Point, RawProbe, Segment, Vector};
use crate::level::obstacle::Obstacles;
use crate::level::source::{Collector, Lowered, Part, Parts};
use crate::number::{Raw, Scalar, is_short, view};
use crate::shape::{Chain, Rings, Token};

const KEPT_PIECES: usize = 14;

/// The caller's obstacles.
pub(crate) trait Surroundings<R: Raw>: Parts<R> {
    /// Hands over those in a box, at less cost for each than `show` takes.
    fn collect(&self, near: &Aabb<R>, collector: &mut dyn Collector<R>);
}

impl<S: Scalar, T: Obstacles<S> + ?Sized> Surroundings<S::AsRaw> for Lowered<'_, S, T> {
    #[inline]
    fn collect(&self, near: &Aabb<S::AsRaw>, collector: &mut dyn Collector<S::AsRaw>) {
        self.0.collect_parts(view(near), collector, Token);
    }
}

/// The long list comes last, so that Thumb code reaches the other fields in one instruction.
#[repr(C)]
pub(super) struct Scene<'s, R: Raw> {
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
    /// Whether the body, the reach and all pieces suit a short cast.
    is_short: bool,
    reach: Aabb<R>,
    /// The bounds of the body.
    start: Aabb<R>,
    /// The id of the obstacle that is carrying the body.
    carrier: Option<u32>,
    /// What is wrong with an obstacle that it has been shown.
    pub fault: Cell<Option<Error>>,
    source: &'s dyn Surroundings<R>,
    /// The short cast of a body that may be round.
    round: Option<&'s dyn RoundCast<R>>,
    outlines: Option<&'s Outlines<R>>,
    pieces: Vec<Piece<R>, KEPT_PIECES>,
}

impl<'s, R: Raw> Scene<'s, R> {
    /// A scene that has yet to be [filled](Self::fill).
    #[inline(always)]
    pub fn new(
        source: &'s dyn Surroundings<R>,
        round: Option<&'s dyn RoundCast<R>>,
        outlines: Option<&'s Outlines<R>>,
        body: &impl Body<R>,
        drops_through: bool,
    ) -> Self {
        Self {
            has_movers: Cell::new(false),
            hides_movers: false,
            drops_through,
            is_complete: false,
            is_centered: false,
            may_be_buried: false,
            may_overlap: false,
            is_short: false,
            reach: body.bounds(),
            start: body.bounds(),
            carrier: None,
            fault: Cell::new(None),
            source,
            round,
            outlines,
            pieces: Vec::new(),
        }
    }

    /// Keeps the pieces in a reach that holds the body, or else those at the body. Tells whether
    /// the body overlaps any solid.
    #[inline(always)]
    pub fn fill(&mut self, body: &impl Body<R>, reach: Option<Aabb<R>>) -> bool {
        let (start, convex) = (body.bounds(), body.as_convex());
        let near = reach.unwrap_or(start);
        (self.start, self.reach) = (start, near);
        (self.is_complete, self.may_be_buried, self.may_overlap) = (true, false, false);
        self.is_centered = convex.is_some_and(Convex::has_area);
        self.is_short = self.is_centered && reach.is_some() && is_small(&near);
        self.pieces.clear();
        self.source.collect(&near, self);
        if self.is_complete && !self.may_be_buried {
            self.may_overlap && self.overlaps_a_kept_piece(body)
        } else {
            self.overlaps(body)
        }
    }

    /// [`fill`](Self::fill), out of line.
    #[inline(never)]
    pub fn gather(&mut self, body: &impl Body<R>, reach: Option<Aabb<R>>) -> bool {
        self.fill(body, reach)
    }

    /// Adds to the reach if a surface has turned the body out of it. That costs less than asking the
    /// source at each cast.
    #[inline(never)]
    pub fn widen(&mut self, body: &impl Body<R>, motion: Vector<R>, more: &Aabb<R>) {
        let covers = |bounds: Aabb<R>| self.reach.encloses(&bounds);
        if self.is_complete && covers(body.bounds()) && !covers(body.swept(motion)) {
            self.gather(body, Some(self.reach.union(more)));
        }
    }

    /// Says whether to leave out what moves, and which id. It forgets what it has kept.
    pub fn hide(&mut self, movers: bool, carrier: Option<u32>) {
        (self.hides_movers, self.carrier) = (movers, carrier);
        (self.is_complete, self.is_short) = (false, false);
    }

    /// Whether there is nothing at all in reach of an integer body, and nothing has passed by.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.is_short && self.pieces.is_empty() && !self.has_movers.get()
    }

    /// Whether the body is known to rest on a face of an obstacle, so that it cannot move along y.
    #[inline]
    pub fn is_resting(&self, body: &impl Body<R>, normal: &Delta<R>, id: u32) -> bool {
        let Some(body) = body.as_convex().filter(|it| it.form == Form::Whole) else { return false };
        let is_under =
            |it: &Piece<R>| it.id == id && rests_on(body, self.round_cast(body), it, normal);
        self.is_short && self.pieces.iter().any(is_under)
    }

    #[inline(always)] // into the function that `Outlines` points to
    pub fn keep_chain(&mut self, part: &Part<'_, R>, chain: &Chain<'_, R>) {
        let (mut window, mut exit) = (self.reach, None);
        if chain.has_area() && part.one_way.is_none() {
            if !self.is_centered {
                self.may_be_buried = true;
            } else if chain.bounds.encloses(&self.start) {
                // One search finds the edges in reach, and those that a ray from the body crosses.
                let ray = exit.insert(Exit::new(self.start.near_middle(), &chain.bounds));
                window = window.including(ray.end);
            }
        }
        each_edge(chain, &window, |edge| {
            if let Some(exit) = &mut exit {
                exit.count(edge);
            }
            self.keep_edge(part, chain, edge);
        });
        self.may_be_buried |= exit.is_some_and(|it| it.may_start_inside());
    }

    #[inline(never)]
    fn keep_edge(&mut self, part: &Part<'_, R>, chain: &Chain<'_, R>, edge: &Segment<R>) {
        if let Some(piece) = Piece::of_edge(part, chain, edge) {
            self.keep(&piece.convex.core, piece);
        }
    }

    #[inline(never)]
    fn keep_others(&mut self, part: &Part<'_, R>) {
        self.may_be_buried |= part.proxy.as_region().is_some();
        split(part, &{ self.reach }, self.outlines, &mut |piece| {
            self.is_short &= !piece.convex.is_round();
            self.keep(&piece.convex.bounds(), *piece);
        });
    }

    #[inline(always)]
    fn keep(&mut self, bounds: &Aabb<R>, piece: Piece<R>) {
        if !bounds.may_overlap(&self.reach) {
            return;
        }
        if bounds.may_overlap(&self.start) {
            self.may_overlap = true;
        }
        if !is_small(bounds) {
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

    /// Likewise for those that move, at less cost.
    pub fn each_mover(&self, window: &Aabb<R>, visitor: &mut dyn FnMut(&Part<'_, R>)) {
        self.source.collect(window, &mut Movers { drops_through: self.drops_through, visitor });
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
                self.split(part, &window, &mut offer);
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

    /// Whether a motion that is not zero has a contact.
    #[inline]
    pub fn blocks(&self, body: &impl Body<R>, motion: Vector<R>) -> bool {
        let found = &mut None;
        self.find(body, motion, found);
        found.is_some()
    }

    /// [`cast`](Self::cast) in place, since a copy is a call to `memcpy`. `found` starts empty.
    #[inline]
    pub fn find(&self, body: &impl Body<R>, motion: Vector<R>, found: &mut Option<Contact<R>>) {
        let is_found = body.as_convex().filter(|_| self.is_short).is_some_and(|body| {
            let sweep = &Sweep { body, motion, reach: &self.reach, pieces: &self.pieces };
            match self.round_cast(body) {
                Some(round) => round.cast(sweep, found),
                None => !body.is_round() && cast_box(sweep, found),
            }
        });
        if !is_found {
            self.find_near(body, motion, motion, found);
        }
    }

    #[inline(always)]
    fn round_cast(&self, body: &Convex<R>) -> Option<&dyn RoundCast<R>> {
        self.round.filter(|_| body.is_round() && body.form == Form::Whole)
    }

    /// The general cast, among the pieces that the body would come near on moving by `glance`.
    #[inline(never)]
    pub fn find_near(
        &self,
        body: &impl Body<R>,
        motion: Vector<R>,
        glance: Vector<R>,
        found: &mut Option<Contact<R>>,
    ) {
        let window = &Self::window(body, glance);
        let pieces: Pieces<'_, R> = &|visitor| self.each_in(window, body, glance, visitor);
        *found = None;
        Cast { body, motion, pieces }.find(found);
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
                found = found || (self.admits(part) && self.buries(body, part));
            });
        }
        found
    }

    /// Gives each piece of a part whose bounds meet the window.
    #[inline(always)]
    pub fn split(&self, part: &Part<'_, R>, window: &Aabb<R>, take: &mut dyn FnMut(&Piece<R>)) {
        split(part, window, self.outlines, take);
    }

    /// Whether a body is inside a solid outline, given that it overlaps none of its edges.
    #[inline(never)]
    pub fn buries(&self, body: &impl Body<R>, part: &Part<'_, R>) -> bool {
        let rings = part.proxy.as_chain().filter(|chain| chain.has_area()).map(Rings::One);
        let solid = rings.or(part.proxy.as_region()).filter(|_| part.one_way.is_none());
        solid.zip(self.outlines).is_some_and(|(it, code)| body.is_buried_in(it, part.proxy, code))
    }

    /// The body is the one that the scene was filled for.
    #[inline(never)]
    fn overlaps_a_kept_piece(&self, body: &impl Body<R>) -> bool {
        let Some(shape) = body.as_convex().filter(|_| self.is_short) else {
            return self.overlaps_a_piece(body);
        };
        let overlaps = |piece: &Convex<R>| match self.round_cast(shape) {
            Some(round) => round.overlaps(shape, piece),
            None if shape.is_round() => body.overlaps(piece),
            None => box_overlaps(&shape.core, piece),
        };
        let is_near = |piece: &&Piece<R>| piece.convex.core.penetrates(&self.start);
        self.pieces.iter().filter(is_near).any(|piece| piece.is_solid() && overlaps(&piece.convex))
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

impl<R: Raw> Collector<R> for Scene<'_, R> {
    fn take(&mut self, part: &Part<'_, R>) {
        if !self.admits(part) {
        } else if let Some(bounds) = part.proxy.as_box() {
            self.keep(bounds, Piece::new(part, Convex::of_box(*bounds), Ordering::Equal));
        } else if let Some(chain) = part.proxy.as_chain() {
            if let Some(outlines) = self.outlines.filter(|_| chain.bounds.meets(&self.reach)) {
                (outlines.keep_chain)(self, part, chain);
            }
        } else if part.proxy.is_finite() {
            self.keep_others(part);
        }
    }

    fn take_block(&mut self, bounds: &Aabb<R>, id: u32) {
        if self.carrier != Some(id) {
            let (convex, inside) = (Convex::of_box(*bounds), Ordering::Equal);
            self.keep(bounds, Piece { convex, inside, id, one_way: Vector::ZERO });
        }
    }
}

/// Passes on the parts that move.
struct Movers<'v, R> {
    drops_through: bool,
    visitor: &'v mut dyn FnMut(&Part<'_, R>),
}

impl<R: Raw> Collector<R> for Movers<'_, R> {
    fn take(&mut self, part @ Part { proxy, motion, one_way, .. }: &Part<'_, R>) {
        let is_moving = *motion != Vector::ZERO && motion.is_finite() && proxy.is_finite();
        if is_moving && !(self.drops_through && one_way.is_some()) {
            (self.visitor)(part);
        }
    }

    fn take_block(&mut self, _: &Aabb<R>, _: u32) {}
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

    #[inline(always)]
    fn count(&mut self, edge: &Segment<R>) {
        let (start, end) = (self.start, self.end);
        let is_astride = match start.x == end.x {
            true => (edge.start.x <= start.x) != (edge.end.x <= start.x),
            false => (edge.start.y <= start.y) != (edge.end.y <= start.y),
        };
        if is_astride {
            self.cross(edge);
        }
    }

    #[inline(never)]
    fn cross(&mut self, edge: &Segment<R>) {
        // The ray ends beyond every edge, so one that is all to one side of its start needs no product.
        let along = |point: Point<R>| if self.start.x == self.end.x { point.y } else { point.x };
        let (start, is_rising) = (along(self.start), along(self.start) < along(self.end));
        let ends = [along(edge.start), along(edge.end)];
        if ends.iter().all(|&end| end < start) || ends.iter().all(|&end| end > start) {
            self.is_odd ^= (ends[0] > start) == is_rising;
            return;
        }
        let side = |point| turn(edge.delta(), &Delta::new(edge.start, point));
        let from = side(self.start);
        self.is_on_an_edge |= from.is_eq();
        self.is_odd ^= from != side(self.end);
    }

    fn may_start_inside(&self) -> bool {
        self.is_odd || self.is_on_an_edge
    }
}
