//! The obstacles around a body.
//!
//! One move casts several times, and asks its source once: the pieces in reach are kept on the
//! stack. If they do not fit, each cast asks again, and gets the same answer.

use core::cell::Cell;
use core::cmp::Ordering::{Greater, Less};

use heapless::Vec;

use super::boxes::{Bump, Room};
use super::piece::{Part, Piece, Within};
use super::source::Source;
use crate::kernel::{Aabb, Segment, Vector};
use crate::number::Raw;
use crate::shape::{Chain, Form};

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
    /// How many polygons the body may be buried in, for all that their edges show.
    doubts: Cell<u8>,
    /// The obstacle that is carrying the body.
    ignored: Option<u32>,
    reach: Aabb<R>,
    /// The body's bounds before it moves.
    start: Aabb<R>,
    /// Where a box can go among those pieces alone.
    room: Room<R>,
    source: &'s dyn Source<R>,
    pieces: Vec<Piece<R>, KEPT_PIECES>,
}

impl<'s, R: Raw> Scene<'s, R> {
    /// A scene that has yet to [gather](Self::gather).
    #[inline(always)]
    pub fn new(
        source: &'s dyn Source<R>,
        body: Form<'_, R>,
        reach: Aabb<R>,
        ignored: Option<u32>,
        drops_through: bool,
    ) -> Self {
        let body_has_area = match body {
            Form::Chain(chain) => chain.has_area(),
            _ => body.bounds().has_area(),
        };
        Self {
            drops_through,
            body_has_area,
            is_complete: body_has_area,
            may_overlap: false,
            doubts: Cell::new(0),
            ignored,
            reach,
            start: body.bounds(),
            room: Room::NONE,
            source,
            pieces: Vec::new(),
        }
    }

    /// Starts again around a body that has jumped clear.
    pub fn move_to(&mut self, body: Form<'_, R>, reach: Aabb<R>) {
        *self = Self::new(self.source, body, reach, self.ignored, self.drops_through);
        self.gather(body);
    }

    /// Keeps the pieces in reach, and tells whether the body overlaps anything solid, unless it
    /// [is buried](Self::buries).
    #[inline(always)]
    pub fn gather(&mut self, body: Form<'_, R>) -> bool {
        if self.body_has_area {
            self.source.fill(&{ self.reach }, self);
        }
        if !self.is_complete {
            self.doubts.set(0);
            return self.overlaps(body);
        }
        if let Form::Aabb(aabb) = body
            && let Some(room) = Room::new(aabb, &self.reach)
        {
            self.room = room;
        }
        self.may_overlap && self.overlaps_a_piece(body)
    }

    #[inline(always)]
    pub fn keep(&mut self, part: &Part<'_, R>) {
        match part.form {
            _ if self.skips(part) => {}
            Form::Aabb(bounds) if !R::IS_FLOAT => {
                if bounds.meets(&self.reach) {
                    self.keep_piece(part.piece(*bounds, Within::All, false));
                }
            }
            Form::Chain(chain) => self.keep_edges(part, chain),
            _ => self.keep_other(part),
        }
    }

    #[inline(never)]
    fn keep_edges(&mut self, part: &Part<'_, R>, chain: &Chain<'_, R>) {
        let is_rim = part.could_hold(chain, &self.start);
        if is_rim {
            self.doubts.set(self.doubts.get().saturating_add(1));
        }
        part.edges(chain, &{ self.reach }, |edge| self.keep_edge(part, edge, is_rim));
    }

    #[inline(never)]
    fn keep_edge(&mut self, part: &Part<'_, R>, edge: &Segment<R>, is_rim: bool) {
        self.keep_piece(part.piece(edge.aabb(), Within::Edge(*edge), is_rim));
    }

    #[inline(never)]
    fn keep_other(&mut self, part: &Part<'_, R>) {
        part.split(&{ self.reach }, |bounds, within| {
            self.keep_piece(part.piece(bounds, within, false))
        });
    }

    #[inline(always)]
    fn keep_piece(&mut self, piece: Piece<R>) {
        if self.pieces.push(piece).is_err() {
            self.is_complete = false;
        } else if self.pieces.last().is_some_and(|piece| piece.may_overlap(&self.start)) {
            self.may_overlap = true;
        }
    }

    /// Notes a box's bump with a face. One from outside shows that the box is not buried there,
    /// and so spares a body on the ground a second search of a long level.
    #[inline(always)]
    pub fn witness(&self, piece: &Piece<R>, bump: &Bump) {
        if piece.is_rim
            && self.doubts.get() == 1
            && let Within::Edge(edge) = &piece.within
            && (bump.is_right_of(edge) || self.is_peak(edge, &bump.normal()))
        {
            self.doubts.set(0);
        }
    }

    /// Whether the rim is convex at the end of `edge` that leads along `normal`. From inside,
    /// such a corner has no room for the side of a box.
    #[inline(never)]
    fn is_peak(&self, edge: &Segment<R>, normal: &Segment<R>) -> bool {
        let lead = edge.dot_sign(normal);
        self.pieces.iter().any(|piece| match (&piece.within, lead) {
            _ if !piece.is_rim => false,
            (Within::Edge(next), Greater) => {
                next.start == edge.end && edge.cross_sign(next).is_gt()
            }
            (Within::Edge(last), Less) => last.end == edge.start && last.cross_sign(edge).is_gt(),
            _ => false,
        })
    }

    /// Whether the body, as it was when the scene was made, is wholly inside a polygon.
    #[inline(always)]
    pub fn buries(&self, body: Form<'_, R>) -> bool {
        let mut found = false;
        if self.doubts.get() > 0 {
            self.source
                .visit(&self.start, &mut |part| found |= !self.skips(part) && part.holds(body));
        }
        found
    }

    #[inline(always)]
    fn skips(&self, part: &Part<'_, R>) -> bool {
        self.ignored == Some(part.id) || (self.drops_through && part.one_way.is_some())
    }

    /// Whether the body overlaps anything solid.
    #[cold]
    pub fn overlaps(&self, body: Form<'_, R>) -> bool {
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
    fn overlaps_a_piece(&self, body: Form<'_, R>) -> bool {
        let bounds = body.bounds();
        self.pieces.iter().any(|piece| {
            piece.one_way.is_none() && piece.may_overlap(&bounds) && piece.part().overlaps(body)
        })
    }

    /// The kept pieces, if they are all that an integer box can meet on a short way.
    #[inline(always)]
    pub fn kept_for(&self, body: &Aabb<R>, motion: Vector<R>) -> Option<&[Piece<R>]> {
        (!R::IS_FLOAT && self.room.holds(body, motion)).then_some(&self.pieces)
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
            true => part
                .split(window, |bounds, within| offer(&part.piece(bounds, within, false), visitor)),
            false => visitor(part, None),
        });
    }
}
