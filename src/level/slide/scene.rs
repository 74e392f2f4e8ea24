//! The obstacles around a body.
//!
//! One move casts several times, and asks its source once: the pieces in reach are kept on the
//! stack. If they do not fit, each cast asks again, and gets the same answer.

use heapless::Vec;

use super::boxes::ShortRange;
use super::piece::{Part, Piece, Within, probe};
use super::source::Source;
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::narrow::{Location, locate_in_chain, locate_in_rings};
use crate::number::Raw;
use crate::shape::{Chain, Proxy};

const KEPT_PIECES: usize = 16;

type Visitor<'v, R> = dyn FnMut(&Part<'_, R>, Option<&Piece<R>>) + 'v;

/// The long list comes last, so that Thumb code reaches the other fields in one instruction.
#[repr(C)]
pub(super) struct Scene<'s, R> {
    drops_through: bool,
    body_has_area: bool,
    /// Whether `pieces` holds all that are in `reach`.
    is_complete: bool,
    may_overlap: bool,
    /// Whether `probe` is in a solid polygon that is large enough to hold the body.
    may_be_buried: bool,
    /// The obstacle that is carrying the body.
    ignored: Option<u32>,
    reach: Aabb<R>,
    /// The body's bounds before it moves.
    start: Aabb<R>,
    /// A point of the body.
    probe: Point<R>,
    /// Where a box can go among those pieces alone.
    range: ShortRange<R>,
    source: &'s dyn Source<R>,
    pieces: Vec<Piece<R>, KEPT_PIECES>,
}

impl<'s, R: Raw> Scene<'s, R> {
    /// A scene that has yet to [gather](Self::gather).
    #[inline(always)]
    pub fn new(
        source: &'s dyn Source<R>,
        body: Proxy<'_, R>,
        reach: Aabb<R>,
        ignored: Option<u32>,
        drops_through: bool,
    ) -> Self {
        let body_has_area = match body {
            Proxy::Chain(chain) => chain.has_area(),
            Proxy::Segment(_) => false,
            _ => body.bounds().has_area(),
        };
        Self {
            drops_through,
            body_has_area,
            is_complete: body_has_area,
            may_overlap: false,
            // One part of a region can be buried in what is too small to hold it all.
            may_be_buried: body.as_region().is_some(),
            ignored,
            reach,
            start: body.bounds(),
            probe: probe(body),
            range: ShortRange::NONE,
            source,
            pieces: Vec::new(),
        }
    }

    /// Starts again around a body that has jumped clear.
    pub fn move_to(&mut self, body: Proxy<'_, R>, reach: Aabb<R>) {
        *self = Self::new(self.source, body, reach, self.ignored, self.drops_through);
        self.gather(body);
    }

    /// Keeps the pieces in reach, and tells whether the body overlaps anything solid.
    #[inline(always)]
    pub fn gather(&mut self, body: Proxy<'_, R>) -> bool {
        if self.body_has_area {
            self.source.fill(&{ self.reach }, self);
        }
        if !self.is_complete {
            return self.overlaps(body);
        }
        if let Proxy::Aabb(aabb) = body
            && let Some(range) = ShortRange::new(aabb, &self.reach)
        {
            self.range = range;
        }
        (self.may_overlap && self.overlaps_a_piece(body))
            || (self.may_be_buried && self.overlaps(body))
    }

    #[inline(always)]
    pub fn keep(&mut self, part: &Part<'_, R>) {
        match part.proxy {
            _ if self.skips(part) => {}
            Proxy::Aabb(bounds) if !R::IS_FLOAT => {
                if bounds.meets(&self.reach) {
                    self.keep_piece(part.piece(*bounds, Within::All));
                }
            }
            Proxy::Chain(chain) => self.keep_edges(part, chain),
            _ => self.keep_other(part),
        }
    }

    #[inline(never)]
    fn keep_edges(&mut self, part: &Part<'_, R>, chain: &Chain<'_, R>) {
        self.may_be_buried |= part.could_hold(chain, &self.start)
            && locate_in_chain(chain, self.probe) != Location::Outside;
        part.edges(chain, &{ self.reach }, |edge| self.keep_edge(part, edge));
    }

    #[inline(never)]
    fn keep_edge(&mut self, part: &Part<'_, R>, edge: &Segment<R>) {
        self.keep_piece(part.piece(edge.aabb(), Within::Edge(*edge)));
    }

    #[inline(never)]
    fn keep_other(&mut self, part: &Part<'_, R>) {
        if let Some(rings) = part.proxy.as_region() {
            self.may_be_buried |= locate_in_rings(rings, self.probe) != Location::Outside;
        }
        part.split(&{ self.reach }, |bounds, within| self.keep_piece(part.piece(bounds, within)));
    }

    #[inline(always)]
    fn keep_piece(&mut self, piece: Piece<R>) {
        if self.pieces.push(piece).is_err() {
            self.is_complete = false;
        } else if self.pieces.last().is_some_and(|piece| piece.may_overlap(&self.start)) {
            self.may_overlap = true;
        }
    }

    #[inline(always)]
    fn skips(&self, part: &Part<'_, R>) -> bool {
        self.ignored == Some(part.id) || (self.drops_through && part.one_way.is_some())
    }

    /// Whether the body overlaps anything solid.
    #[cold]
    pub fn overlaps(&self, body: Proxy<'_, R>) -> bool {
        let mut found = self.is_complete && self.overlaps_a_piece(body);
        if !found {
            self.source.visit(&body.bounds(), &mut |part| {
                found =
                    found || (part.one_way.is_none() && !self.skips(part) && part.overlaps(body));
            });
        }
        found
    }

    #[inline(never)]
    fn overlaps_a_piece(&self, body: Proxy<'_, R>) -> bool {
        let bounds = body.bounds();
        self.pieces.iter().any(|piece| {
            piece.one_way.is_none() && piece.may_overlap(&bounds) && piece.part().overlaps(body)
        })
    }

    /// The kept pieces, if they are all that an integer box can meet on a short way.
    #[inline(always)]
    pub fn kept_for(&self, body: &Aabb<R>, motion: Vector<R>) -> Option<&[Piece<R>]> {
        (!R::IS_FLOAT && self.range.holds(body, motion)).then_some(&self.pieces)
    }

    /// Visits the parts that a body inside `window` could overlap. A body with area gets pieces.
    pub fn visit(&self, window: &Aabb<R>, visitor: &mut Visitor<'_, R>) {
        let offer = |piece: &Piece<R>, visitor: &mut Visitor<'_, R>| {
            if piece.is_in(window) {
                visitor(&piece.part(), Some(piece));
            }
        };
        if self.is_complete && self.reach.encloses(window) {
            return self.pieces.iter().for_each(|piece| offer(piece, visitor));
        }
        self.source.visit(window, &mut |part| match self.body_has_area {
            _ if self.skips(part) => {}
            true => {
                part.split(window, |bounds, within| offer(&part.piece(bounds, within), visitor))
            }
            false => visitor(part, None),
        });
    }
}
