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
use crate::number::{Number, Raw, cmp_products, from_steps, is_short, is_within, steps};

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

/// Bounds that are about to move.
struct Sweep<'p, R> {
    /// With the piece that [`next_entry`] gave last.
    entry: Entry,
    is_round: bool,
    motion: [i32; 2],
    bounds: Aabb<R>,
    /// Those still to be tried.
    pieces: &'p [Piece<R>],
}

/// Finds the first contact of a body with area, on a motion that a [`ShortRange`] holds. False if
/// that takes the general cast.
#[inline(always)]
pub fn cast_short<R: Raw>(
    body: &Convex<R>,
    motion: Vector<R>,
    pieces: &[Piece<R>],
    found: &mut Option<Contact<R>>,
) -> bool {
    let (bounds, motion) = (body.bounds(), [steps(R::ZERO, motion.x), steps(R::ZERO, motion.y)]);
    let sweep =
        &mut Sweep { entry: Entry::UNSET, is_round: body.is_round(), motion, bounds, pieces };
    next_entry(sweep).is_none_or(|piece| first_contact(body, sweep, piece, found))
}

/// Goes on from the first entry.
#[inline(never)]
fn first_contact<'p, R: Raw>(
    body: &Convex<R>,
    sweep: &mut Sweep<'p, R>,
    mut piece: &'p Piece<R>,
    found: &mut Option<Contact<R>>,
) -> bool {
    let (mut first, mut doubt): (Option<(Entry, u32)>, Option<Entry>) = (None, None);
    loop {
        let entry = &sweep.entry;
        if !(entry.is_face && (piece.is_solid() && !sweep.is_round || is_plain(body, sweep, piece)))
        {
            if doubt.as_ref().is_none_or(|doubt| entry.cmp_time(doubt).is_lt()) {
                doubt = Some(*entry);
            }
        } else if piece.is_solid() || entry.faces(piece.one_way) {
            match first.as_ref().map_or(Ordering::Less, |(first, _)| entry.cmp_time(first)) {
                Ordering::Less => first = Some((*entry, piece.id)),
                Ordering::Equal if first.is_some_and(|(first, _)| !entry.is_along(&first)) => {
                    return false;
                }
                _ => {}
            }
        }
        match if sweep.pieces.is_empty() { None } else { next_entry(sweep) } {
            Some(next) => piece = next,
            None => break,
        }
    }
    let Some((entry, id)) = &first else { return doubt.is_none() };
    if doubt.is_some_and(|doubt| doubt.cmp_time(entry).is_lt()) {
        return false;
    }
    let (numerator, denominator) =
        (Number::from_i64(entry.numerator), Number::from_i64(entry.denominator));
    *found = Some(Contact {
        time: Fraction { numerator, denominator },
        normal: Vector::new(from_steps(entry.normal[0].into()), from_steps(entry.normal[1].into()))
            .delta(),
        corner: None,
        spot: Spot::Unasked,
        radius: R::ZERO,
        id: *id,
    });
    true
}

/// Whether the body itself meets a side of a box as its bounds do: its core is abreast of the side
/// all the way there.
#[inline(never)]
fn is_plain<R: Raw>(
    body: &Convex<R>,
    Sweep { entry, motion, .. }: &Sweep<'_, R>,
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
    /// Not all zeros, for which the compiler would call `memclr`.
    const UNSET: Self = Self { numerator: -1, denominator: 1, normal: [1, 1], is_face: false };

    #[inline(always)]
    fn cmp_time(&self, other: &Self) -> Ordering {
        match self.numerator <= 0 || other.numerator <= 0 || self.denominator == other.denominator {
            true => self.numerator.cmp(&other.numerator),
            false => self.cmp_fractions(other),
        }
    }

    #[inline(never)]
    fn cmp_fractions(&self, other: &Self) -> Ordering {
        cmp_products(self.numerator, other.denominator, other.numerator, self.denominator)
    }

    #[inline(always)]
    fn is_along(&self, other: &Self) -> bool {
        self.normal[0] == other.normal[0] && self.normal[1] == other.normal[1]
    }

    /// Whether its normal, which is along an axis, has a part along `side`.
    #[inline]
    fn faces<R: Raw>(&self, side: Vector<R>) -> bool {
        let (sign, part) =
            if self.normal[0] == 0 { (self.normal[1], side.y) } else { (self.normal[0], side.x) };
        if sign < 0 { part < R::ZERO } else { part > R::ZERO }
    }
}

// These are apart because, merged, they spill to twice the IWRAM.

hot!(
    /// The next piece that the bounds may run into.
    fn next_entry<'p, R: Raw>(sweep: &mut Sweep<'p, R>) -> Option<&'p Piece<R>> {
        let (Aabb { min, max }, [x, y]) = (sweep.bounds, sweep.motion);
        let swept = Aabb {
            min: Point::new(ahead(min.x, x & x >> 31), ahead(min.y, y & y >> 31)),
            max: Point::new(ahead(max.x, x & !(x >> 31)), ahead(max.y, y & !(y >> 31))),
        };
        let mut pieces = sweep.pieces;
        while let [piece @ Piece { convex, .. }, rest @ ..] = pieces {
            pieces = rest;
            if convex.core.penetrates(&swept) {
                sweep.pieces = pieces;
                let is_box = convex.form as u8 == Form::Whole as u8 || sweep.is_round;
                if if is_box { at_box(sweep, &convex.core) } else { at_slope(sweep, convex) } {
                    return Some(piece);
                }
            }
        }
        None
    }
);

hot!(
    /// The box meets the edge's line with one corner. If that passes an end of the edge, a side of
    /// the box may still meet the end.
    fn at_slope<R: Raw>(sweep: &mut Sweep<'_, R>, edge: &Convex<R>) -> bool {
        let (diagonal, Aabb { min, max }, motion) = (edge.diagonal(), &sweep.bounds, sweep.motion);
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
            return at_box(sweep, &Aabb::at(if place < 0 { start } else { end }));
        }
        let is_face = place != 0 && place != denominator;
        sweep.entry = Entry { numerator, denominator, normal: [along[1], -along[0]], is_face };
        numerator >= 0
    }
);

hot!(
    /// The boxes overlap from when they have entered on both axes, unless they have left on one.
    fn at_box<R: Raw>(sweep: &mut Sweep<'_, R>, other: &Aabb<R>) -> bool {
        let (Aabb { min, max }, body) = (other, &sweep.bounds);
        let x = Slab::new(sweep.motion[0], steps(body.max.x, min.x), steps(max.x, body.min.x));
        let y = Slab::new(sweep.motion[1], steps(body.max.y, min.y), steps(max.y, body.min.y));
        let speeds = [x.speed, y.speed];
        if short_cross([x.entry, y.exit], speeds) >= 0
            || short_cross([x.exit, y.entry], speeds) <= 0
        {
            return false;
        }
        let lead = short_cross([x.entry, y.entry], speeds);
        let (last, normal) = if lead > 0 { (x, [x.normal, 0]) } else { (y, [0, y.normal]) };
        let (numerator, denominator) = (last.entry as i64, last.speed as u32 as i64);
        sweep.entry =
            Entry { numerator, denominator, normal, is_face: lead != 0 && last.entry >= 0 };
        last.entry < last.speed && (last.entry >= 0 || sweep.is_round)
    }
);

#[inline(always)]
fn ahead<R: Raw>(value: R, steps: i32) -> R {
    value.shifted(from_steps(steps as i64))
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
