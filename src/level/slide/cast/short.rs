//! An integer box among boxes and edges: nearly all that a platform game asks.
//!
//! Near the box every difference fits 32 bits and every product 64. So this finds the contacts of
//! the general cast at a fraction of its cost, and says so where it takes that to tell. A round body
//! is cast as its bounds, which it leads with wherever it meets the side of a box.

use core::cmp::Ordering;

use super::Contact;
use crate::arch::{hot, short_cross};
use crate::kernel::{Aabb, Fraction, Point, Vector};
use crate::level::slide::convex::{Convex, Form};
use crate::level::slide::piece::Piece;
use crate::narrow::Spot;
use crate::number::{Number, Raw, cmp_products, from_steps, is_short, is_within, ordinal, steps};

/// Where the least corner of a body's bounds can be while they stay within a short reach.
#[derive(Clone, Copy)]
pub struct ShortRange<R> {
    origin: Point<R>,
    /// One more than the farthest that it can be from the origin, or zero if there is no room.
    size: [u32; 2],
}

impl<R: Raw> ShortRange<R> {
    pub const NONE: Self = Self { origin: Point::ZERO, size: [0; 2] };

    /// For bounds that the reach encloses.
    #[inline(always)]
    pub fn new(body: &Aabb<R>, Aabb { min, max }: &Aabb<R>) -> Self {
        if !(is_short(min.x, max.x) && is_short(min.y, max.y)) {
            return Self::NONE;
        }
        let x = steps(min.x, body.min.x) + steps(body.max.x, max.x);
        let y = steps(min.y, body.min.y) + steps(body.max.y, max.y);
        Self { origin: *min, size: [x as u32 + 1, y as u32 + 1] }
    }

    /// Whether the bounds are within the reach before and after the motion.
    #[inline(always)]
    pub fn holds(&self, body: &Aabb<R>, motion: Vector<R>) -> bool {
        let Self { origin, size: [width, height] } = *self;
        let (from, to) = (body.min, body.min.shifted(motion));
        is_within(origin.x, from.x, width)
            && is_within(origin.x, to.x, width)
            && is_within(origin.y, from.y, height)
            && is_within(origin.y, to.y, height)
    }
}

/// The bounds begin to overlap a piece `numerator / denominator` of the way along their motion.
#[derive(Clone, Copy)]
struct Entry {
    numerator: i64,
    denominator: i64,
    normal: [i32; 2],
    /// Otherwise two corners meet, or the body may get further.
    is_face: bool,
}

/// A body with area that is about to move among some pieces.
pub struct Sweep<'a, R> {
    pub body: &'a Convex<R>,
    pub motion: Vector<R>,
    pub range: &'a ShortRange<R>,
    pub pieces: &'a [Piece<R>],
}

/// What a sweep has found so far.
struct Search<R> {
    /// With the latest piece.
    entry: Entry,
    motion: [i32; 2],
    bounds: Aabb<R>,
    is_round: bool,
    /// The first entry that is a contact, and its obstacle.
    first: Entry,
    id: u32,
    /// The first of those that only the general cast can judge.
    doubt: Entry,
}

// These are apart because, merged, they spill to twice the IWRAM.

hot!(
    /// Finds the first contact. False if that takes the general cast.
    pub fn cast_short<R: Raw>(sweep: &Sweep<'_, R>, found: &mut Option<Contact<R>>) -> bool {
        // Even `==` on a scalar would be a call into ROM.
        let (Aabb { min, max }, radius) = (sweep.body.core, steps(R::ZERO, sweep.body.radius));
        let (min, max) = (ahead(min, [-radius; 2]), ahead(max, [radius; 2]));
        let (bounds, is_round) = (Aabb { min, max }, radius != 0);

        if !sweep.range.holds(&bounds, sweep.motion) {
            return false;
        }
        let motion @ [x, y] = [steps(R::ZERO, sweep.motion.x), steps(R::ZERO, sweep.motion.y)];
        let swept = Aabb {
            min: ahead(min, [x & x >> 31, y & y >> 31]),
            max: ahead(max, [x & !(x >> 31), y & !(y >> 31)]),
        };
        let (entry, first, doubt) = (Entry::NEVER, Entry::NEVER, Entry::NEVER);
        let search = &mut Search { entry, motion, bounds, is_round, first, id: 0, doubt };
        let mut pieces = sweep.pieces;
        while let [piece @ Piece { convex, one_way, .. }, rest @ ..] = pieces {
            pieces = rest;
            let is_entered = match convex.form {
                _ if !convex.core.penetrates(&swept) => false,
                Form::Whole => at_box(search, &convex.core),
                _ if is_round => return false,
                _ => at_slope(search, convex),
            };
            if is_entered && !search.entry.is_same(&search.first) {
                let is_solid = ordinal(one_way.x) | ordinal(one_way.y) == 0;
                if search.first.is_never() && search.entry.is_face && is_solid && !is_round {
                    (search.first, search.id) = (search.entry, piece.id);
                } else {
                    search.consider(sweep.body, piece);
                }
            }
        }
        (search.first.is_never() && search.doubt.is_never()) || search.conclude(found)
    }
);

impl<R: Raw> Search<R> {
    /// Takes account of the latest entry.
    #[inline(never)]
    fn consider(&mut self, body: &Convex<R>, piece: &Piece<R>) {
        let entry = &self.entry;
        let is_contact =
            entry.is_face && ((piece.is_solid() && !self.is_round) || is_plain(body, self, piece));
        if !is_contact {
            if entry.cmp_time(&self.doubt).is_lt() {
                self.doubt = *entry;
            }
        } else if piece.is_solid() || entry.faces(piece.one_way) {
            match entry.cmp_time(&self.first) {
                Ordering::Less => (self.first, self.id) = (*entry, piece.id),
                // Two faces at once.
                Ordering::Equal => self.doubt = Entry { numerator: -1, ..*entry },
                Ordering::Greater => {}
            }
        }
    }

    /// Gives the contact. False if a piece that it could not judge may come first.
    #[inline(never)]
    fn conclude(&self, found: &mut Option<Contact<R>>) -> bool {
        if !self.doubt.is_never() && self.doubt.cmp_time(&self.first).is_lt() {
            return false;
        }
        let Entry { numerator, denominator, normal: [x, y], .. } = self.first;
        let [numerator, denominator] = [numerator, denominator].map(Number::from_i64);
        *found = Some(Contact {
            time: Fraction { numerator, denominator },
            normal: Vector::new(from_steps(x.into()), from_steps(y.into())).delta(),
            corner: None,
            spot: Spot::Unasked,
            radius: R::ZERO,
            id: self.id,
        });
        true
    }
}

/// Whether the body itself meets a side of a box as its bounds do: its core is abreast of the side
/// all the way there.
#[inline(never)]
fn is_plain<R: Raw>(
    body: &Convex<R>,
    Search { entry, motion, .. }: &Search<R>,
    piece: &Piece<R>,
) -> bool {
    let (own, other) = (&body.core, &piece.convex.core);
    let (least, most, drift) = match entry.normal[0] {
        0 => (steps(own.max.x, other.min.x), steps(own.min.x, other.max.x), motion[0]),
        _ => (steps(own.max.y, other.min.y), steps(own.min.y, other.max.y), motion[1]),
    };
    let is_abreast = |drift| least <= drift && drift <= most;
    (body.form, piece.convex.form) == (Form::Whole, Form::Whole)
        && (piece.is_solid() || piece.convex.is_box())
        && is_abreast(0)
        && (entry.numerator == 0 || is_abreast(drift))
}

impl Entry {
    /// It comes after any other.
    const NEVER: Self = Self { numerator: 1, denominator: 1, normal: [0; 2], is_face: false };

    #[inline(always)]
    fn is_never(&self) -> bool {
        self.normal[0] | self.normal[1] == 0
    }

    #[inline(always)]
    fn cmp_time(&self, other: &Self) -> Ordering {
        match self.numerator <= 0 || other.numerator <= 0 || self.denominator == other.denominator {
            _ if other.is_never() => Ordering::Less,
            true => self.numerator.cmp(&other.numerator),
            false => self.cmp_fractions(other),
        }
    }

    #[inline(never)]
    fn cmp_fractions(&self, other: &Self) -> Ordering {
        cmp_products(self.numerator, other.denominator, other.numerator, self.denominator)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.numerator == other.numerator
            && self.denominator == other.denominator
            && self.normal[0] == other.normal[0]
            && self.normal[1] == other.normal[1]
    }

    /// Whether its normal, which is along an axis, has a part along `side`.
    #[inline]
    fn faces<R: Raw>(&self, side: Vector<R>) -> bool {
        let (sign, part) =
            if self.normal[0] == 0 { (self.normal[1], side.y) } else { (self.normal[0], side.x) };
        if sign < 0 { part < R::ZERO } else { part > R::ZERO }
    }
}

hot!(
    /// The box meets the edge's line with one corner. If that passes an end of the edge, a side of
    /// the box may still meet the end.
    fn at_slope<R: Raw>(search: &mut Search<R>, edge: &Convex<R>) -> bool {
        let (diagonal, Aabb { min, max }, motion) =
            (edge.diagonal(), &search.bounds, search.motion);
        let (start, end) = (diagonal.start, diagonal.end);
        let along = [steps(start.x, end.x), steps(start.y, end.y)];
        let (start, end) = if short_cross(along, motion) < 0 { (end, start) } else { (start, end) };
        let along = [steps(start.x, end.x), steps(start.y, end.y)];
        let gap = [
            steps(if along[1] > 0 { min.x } else { max.x }, start.x),
            steps(if along[0] < 0 { min.y } else { max.y }, start.y),
        ];
        let (numerator, denominator) = (short_cross(along, gap), short_cross(along, motion));
        if numerator >= denominator {
            return false;
        }
        // Where on the edge, from zero to `denominator`.
        let place = short_cross(motion, gap);
        if place as u64 > denominator as u64 {
            return at_box(search, &Aabb::at(if place < 0 { start } else { end }));
        }
        let is_face = place != 0 && place != denominator;
        search.entry = Entry { numerator, denominator, normal: [along[1], -along[0]], is_face };
        numerator >= 0
    }
);

hot!(
    /// The boxes overlap from when they have entered on both axes, unless they have left on one.
    fn at_box<R: Raw>(search: &mut Search<R>, other: &Aabb<R>) -> bool {
        let (Aabb { min, max }, body) = (other, &search.bounds);
        let x = Slab::new(search.motion[0], steps(body.max.x, min.x), steps(max.x, body.min.x));
        let y = Slab::new(search.motion[1], steps(body.max.y, min.y), steps(max.y, body.min.y));
        let speeds = [x.speed, y.speed];
        if short_cross([x.entry, y.exit], speeds) >= 0
            || short_cross([x.exit, y.entry], speeds) <= 0
        {
            return false;
        }
        let lead = short_cross([x.entry, y.entry], speeds);
        let (last, normal) = if lead > 0 { (x, [x.normal, 0]) } else { (y, [0, y.normal]) };
        let (numerator, denominator) = (last.entry as i64, last.speed as u32 as i64);
        search.entry =
            Entry { numerator, denominator, normal, is_face: lead != 0 && last.entry >= 0 };
        last.entry < last.speed && (last.entry >= 0 || search.is_round)
    }
);

#[inline(always)]
fn ahead<R: Raw>(point: Point<R>, [x, y]: [i32; 2]) -> Point<R> {
    point.shifted(Vector::new(from_steps(x as i64), from_steps(y as i64)))
}

/// How far a box goes on one axis until it begins and ceases to overlap another.
#[derive(Clone, Copy)]
struct Slab {
    speed: i32,
    entry: i32,
    exit: i32,
    normal: i32,
}

impl Slab {
    /// From the gaps to the other box, going up the axis and going down it.
    #[inline(always)]
    fn new(motion: i32, up: i32, down: i32) -> Self {
        if motion < 0 {
            Self { speed: -motion, entry: down, exit: -up, normal: 1 }
        } else {
            Self { speed: motion, entry: up, exit: -down, normal: -1 }
        }
    }
}
