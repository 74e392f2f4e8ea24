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
use crate::number::{Number, Raw, cmp_products, from_steps, ordinal, steps};

/// The bounds begin to overlap a piece `numerator / denominator` of the way along their motion.
#[derive(Clone, Copy)]
struct Entry {
    numerator: i64,
    denominator: i64,
    normal: [i32; 2],
    feature: Feature,
}

#[derive(Clone, Copy)]
enum Feature {
    Face,
    /// A corner of the box meets an end of a slope, or grazes it.
    StartOfSlope,
    EndOfSlope,
    /// Two corners meet, or the body may get further than its bounds.
    Other,
}

/// A body with area that is about to move among some pieces.
pub struct Sweep<'a, R> {
    pub body: &'a Convex<R>,
    pub motion: Vector<R>,
    /// It [`is_short`](crate::number::is_short), and so is each of the pieces, which are all that it holds.
    pub reach: &'a Aabb<R>,
    pub pieces: &'a [Piece<R>],
}

/// What a sweep has found so far.
struct Search<R> {
    /// With the latest piece.
    entry: Option<Entry>,
    motion: [i32; 2],
    bounds: Aabb<R>,
    is_round: bool,
    /// The first entry that is a contact, and its obstacle.
    first: Option<Entry>,
    id: u32,
    /// The first of those that only the general cast can judge.
    doubt: Option<Entry>,
}

// These are apart because, merged, they spill to twice the IWRAM.

hot!(
    /// Finds the first contact. False if that takes the general cast.
    pub fn cast_short<R: Raw>(sweep: &Sweep<'_, R>, found: &mut Option<Contact<R>>) -> bool {
        // Even `==` on a scalar would be a call into ROM.
        let (Aabb { min, max }, radius) = (sweep.body.core, steps(R::ZERO, sweep.body.radius));
        let (min, max) = (ahead(min, [-radius; 2]), ahead(max, [radius; 2]));
        let (bounds, is_round) = (Aabb { min, max }, radius != 0);

        let Some(motion @ [x, y]) = motion_within(&bounds, sweep.motion, sweep.reach) else {
            return false;
        };

        let swept = Aabb {
            min: ahead(min, [x & x >> 31, y & y >> 31]),
            max: ahead(max, [x & !(x >> 31), y & !(y >> 31)]),
        };
        let search =
            &mut Search { entry: None, motion, bounds, is_round, first: None, id: 0, doubt: None };

        let mut pieces = sweep.pieces;
        while let [piece @ Piece { convex, one_way, .. }, rest @ ..] = pieces {
            pieces = rest;
            let is_entered = match convex.form {
                _ if !convex.core.penetrates(&swept) => false,
                Form::Whole => at_box(search, &convex.core),
                _ if is_round => return false,
                _ => at_slope(search, convex),
            };
            let is_plain = ordinal(one_way.x) | ordinal(one_way.y) == 0 && !is_round;
            match (&search.entry, &search.first) {
                _ if !is_entered => {}
                (Some(entry), Some(first)) if entry.is_same(first) => {}
                (Some(Entry { feature: Feature::Face, .. }), None) if is_plain => {
                    (search.first, search.id) = (search.entry, piece.id);
                }
                _ => search.consider(sweep.body, piece),
            }
        }
        matches!((&search.first, &search.doubt), (None, None)) || search.conclude(found)
    }
);

/// The motion, if the bounds are within the reach before it and after.
#[inline(always)]
fn motion_within<R: Raw>(bounds: &Aabb<R>, motion: Vector<R>, reach: &Aabb<R>) -> Option<[i32; 2]> {
    let (Aabb { min, max }, x, y) = (bounds, ordinal(motion.x), ordinal(motion.y));
    let fits = reach.encloses(bounds)
        && steps(min.x, reach.min.x) as i64 <= x
        && x <= steps(max.x, reach.max.x) as i64
        && steps(min.y, reach.min.y) as i64 <= y
        && y <= steps(max.y, reach.max.y) as i64;
    if fits { Some([x as i32, y as i32]) } else { None }
}

impl<R: Raw> Search<R> {
    /// Takes account of the latest entry.
    #[inline(never)]
    fn consider(&mut self, body: &Convex<R>, piece: &Piece<R>) {
        let Some(entry) = &self.entry else { return };
        let is_contact = match entry.feature {
            Feature::Face => {
                (piece.is_solid() && !self.is_round) || is_abreast(body, entry, self.motion, piece)
            }
            // The side that joins the slope there is then grazed, or else head-on and so of no use.
            Feature::StartOfSlope | Feature::EndOfSlope
                if piece.is_solid() && self.motion.contains(&0) =>
            {
                let [x, y] = entry.normal;
                let is_side_upright =
                    matches!(entry.feature, Feature::StartOfSlope) == ((x > 0) == (y > 0));
                if is_side_upright == (self.motion[0] == 0) {
                    return;
                }
                true
            }
            _ => false,
        };
        let order =
            |other: &Option<Entry>| other.as_ref().map_or(Ordering::Less, |it| entry.cmp_time(it));
        if !is_contact {
            // The end of a slope may be no seam, so a corner that ties with it must not hide it.
            let is_corner = matches!(entry.feature, Feature::Other);
            if order(&self.doubt).then(is_corner.cmp(&true)).is_lt() {
                self.doubt = self.entry;
            }
        } else if piece.is_solid() || entry.faces(piece.one_way) {
            match order(&self.first) {
                Ordering::Less => (self.first, self.id) = (self.entry, piece.id),
                // Two faces at once.
                Ordering::Equal => self.doubt = Some(Entry { numerator: -1, ..*entry }),
                Ordering::Greater => {}
            }
        }
    }

    /// Gives the contact. False if a piece that it could not judge may come first.
    #[inline(never)]
    fn conclude(&self, found: &mut Option<Contact<R>>) -> bool {
        let Some(first) = &self.first else { return false };
        // A corner that ties with the side of a box is a seam of it.
        let is_side = matches!(first.feature, Feature::Face) && first.normal.contains(&0);
        let is_seam = is_side && matches!(self.doubt, Some(Entry { feature: Feature::Other, .. }));
        let tie = if is_seam { Ordering::Greater } else { Ordering::Less };

        if self.doubt.as_ref().is_some_and(|doubt| doubt.cmp_time(first).then(tie).is_lt()) {
            return false;
        }
        let Entry { numerator, denominator, normal: [x, y], .. } = *first;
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
fn is_abreast<R: Raw>(body: &Convex<R>, entry: &Entry, motion: [i32; 2], piece: &Piece<R>) -> bool {
    let (own, other) = (&body.core, &piece.convex.core);
    let (least, most, drift) = match entry.normal[0] {
        0 => (steps(own.max.x, other.min.x), steps(own.min.x, other.max.x), motion[0]),
        _ => (steps(own.max.y, other.min.y), steps(own.min.y, other.max.y), motion[1]),
    };
    let overlaps = |drift| least <= drift && drift <= most;
    (body.form, piece.convex.form) == (Form::Whole, Form::Whole)
        && (piece.is_solid() || piece.convex.is_box())
        && overlaps(0)
        && (entry.numerator == 0 || overlaps(drift))
}

impl Entry {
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
        let feature = match place {
            0 => Feature::StartOfSlope,
            _ if place == denominator => Feature::EndOfSlope,
            _ => Feature::Face,
        };
        search.entry =
            Some(Entry { numerator, denominator, normal: [along[1], -along[0]], feature });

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
        let feature = if lead != 0 && last.entry >= 0 { Feature::Face } else { Feature::Other };
        search.entry = Some(Entry { numerator, denominator, normal, feature });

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
