//! An integer box among boxes and edges: nearly all that a platform game asks.
//!
//! Near the box every difference fits 32 bits and every product 64. So this finds the contacts of
//! the general cast at a fraction of its cost, and says so where it takes that to tell.

use core::cmp::Ordering;

use super::Contact;
use super::sweep::{Slab, Sweep, cross};
use crate::arch::{cross_i32, hot};
use crate::kernel::{Aabb, Point, Segment};
use crate::level::slide::convex::{Convex, Form};
use crate::level::slide::piece::Piece;
use crate::narrow::Spot;
use crate::number::{Raw, cmp_products, ordinal, steps};

/// The box begins to overlap a piece `numerator / denominator` of the way along its motion.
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
    /// Two corners of boxes meet.
    Corner,
}

/// What a sweep has found so far.
struct Search<'a, R> {
    /// With the latest piece.
    entry: Option<Entry>,
    motion: [i32; 2],
    bounds: &'a Aabb<R>,
    /// The first entry that is a contact, and its obstacle.
    first: Option<Entry>,
    id: u32,
    /// The first of those that only the general cast can judge.
    doubt: Option<Entry>,
}

// These are apart because, merged, they spill to twice the IWRAM.

hot!(
    /// Finds the first contact. False if that takes the general cast.
    pub fn cast_box<R: Raw>(sweep: &Sweep<'_, R>, found: &mut Option<Contact<R>>) -> bool {
        let bounds = &sweep.body.core;
        let Some((motion, swept)) = sweep.within_reach(bounds) else { return false };
        let search = &mut Search { entry: None, motion, bounds, first: None, id: 0, doubt: None };

        let mut pieces = sweep.pieces;
        while let [piece @ Piece { convex, one_way, .. }, rest @ ..] = pieces {
            pieces = rest;
            let is_entered = match convex.form {
                _ if !convex.core.penetrates(&swept) => false,
                Form::Whole => at_box(search, &convex.core),
                _ => at_slope(search, convex),
            };
            // Even `==` on a scalar would be a call into ROM.
            let is_solid = ordinal(one_way.x) | ordinal(one_way.y) == 0;
            match (&search.entry, &search.first) {
                _ if !is_entered => {}
                (Some(entry), Some(first)) if entry.is_same(first) => {}
                (Some(Entry { feature: Feature::Face, .. }), None) if is_solid => {
                    (search.first, search.id) = (search.entry, piece.id);
                }
                _ => search.consider(piece, sweep.pieces),
            }
        }
        if let Some(doubt) = &search.doubt
            && !search.is_past(doubt)
        {
            return false;
        }
        if let Some(Entry { numerator, denominator, normal, .. }) = search.first {
            let time = [numerator, denominator];
            *found = Some(Contact::short(time, normal, Spot::Unasked, search.id));
        }
        true
    }
);

impl<R: Raw> Search<'_, R> {
    /// Takes account of the latest entry.
    #[inline(never)]
    fn consider(&mut self, piece: &Piece<R>, pieces: &[Piece<R>]) {
        let Some(entry) = &self.entry else { return };
        let is_contact = match entry.feature {
            Feature::Face => piece.is_solid() || piece.convex.is_box(),
            Feature::StartOfSlope | Feature::EndOfSlope if piece.is_solid() => {
                // The side of the box that joins the slope there.
                let [x, y] = entry.normal;
                let is_start = matches!(entry.feature, Feature::StartOfSlope);
                let axis = usize::from(is_start != ((x > 0) == (y > 0)));
                if self.motion[axis].signum() != -entry.normal[axis].signum() {
                    return;
                }
                // At a seam it is no surface.
                is_covered(&piece.convex, entry.normal, axis, pieces)
            }
            _ => false,
        };
        let order =
            |other: &Option<Entry>| other.as_ref().map_or(Ordering::Less, |it| entry.cmp_time(it));
        if !is_contact {
            // The end of a slope may be no seam, so a corner that ties with it must not hide it.
            let is_corner = matches!(entry.feature, Feature::Corner);
            if order(&self.doubt).then(is_corner.cmp(&true)).is_lt() {
                self.doubt = self.entry;
            }
        } else if piece.blocks_side(entry.normal) {
            match order(&self.first) {
                Ordering::Less => (self.first, self.id) = (self.entry, piece.id),
                Ordering::Equal => self.break_tie(piece.id),
                Ordering::Greater => {}
            }
        }
    }

    /// Of two faces at once, the more head-on goes first. The end of a slope takes a closer look.
    #[inline(never)]
    fn break_tie(&mut self, id: u32) {
        let (Some(entry), Some(first)) = (&self.entry, &self.first) else { return };
        let glance = |it: &Entry| cross(it.normal, self.motion).abs();
        if !matches!([entry.feature, first.feature], [Feature::Face, Feature::Face]) {
            self.doubt = Some(Entry { numerator: -1, ..*entry });
        } else if cmp_products(glance(entry), first.denominator, glance(first), entry.denominator)
            .is_lt()
        {
            (self.first, self.id) = (self.entry, id);
        }
    }

    /// Whether there is a contact before an entry that it could not judge.
    #[inline(never)]
    fn is_past(&self, doubt: &Entry) -> bool {
        let Some(first) = &self.first else { return false };
        // A corner that ties with the side of a box is a seam of it.
        let is_side = matches!(first.feature, Feature::Face) && first.normal.contains(&0);
        let is_seam = is_side && matches!(doubt.feature, Feature::Corner);
        let order = doubt.cmp_time(first);
        order.is_gt() || (order.is_eq() && is_seam)
    }
}

/// Whether another solid piece leads on from the end of a slope that juts out along an axis.
fn is_covered<R: Raw>(slope: &Convex<R>, normal: [i32; 2], axis: usize, all: &[Piece<R>]) -> bool {
    let on_axis = |point: Point<R>| if axis == 0 { point.x } else { point.y };
    let is_beyond = |a: Point<R>, b: Point<R>| match normal[axis] < 0 {
        true => on_axis(a) < on_axis(b),
        false => on_axis(a) > on_axis(b),
    };
    let ends = |piece: &Convex<R>| match piece.diagonal() {
        edge if is_beyond(edge.start, edge.end) => [edge.start, edge.end],
        edge => [edge.end, edge.start],
    };
    let [vertex, _] = ends(slope);
    all.iter().filter(|it| it.is_solid()).any(|Piece { convex: other, .. }| {
        let [far, near] = ends(other);
        match other.form {
            Form::Whole => is_beyond(far, vertex) && other.core.contains(vertex),
            _ => near == vertex,
        }
    })
}

/// Whether a box overlaps a piece whose bounds it overlaps.
#[inline]
pub fn box_overlaps<R: Raw>(Aabb { min, max }: &Aabb<R>, piece: &Convex<R>) -> bool {
    let Segment { start, end } = piece.diagonal();
    let (x, y) = (steps(start.x, end.x), steps(start.y, end.y));
    let side = |across: R, up: R| cross_i32(x, y, steps(start.x, across), steps(start.y, up));
    let (left, right) = if y > 0 { (min.x, max.x) } else { (max.x, min.x) };
    piece.form == Form::Whole || (side(left, max.y) > 0 && side(right, min.y) < 0)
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
        // Slopes are drawn in whole pixels, and without the fraction bits the products are short.
        let reduced =
            |&Self { numerator, denominator, .. }: &Self| match (numerator | denominator) as u16 {
                0 => [numerator >> 16, denominator >> 16],
                _ => [numerator, denominator],
            };
        let ([a, d], [c, b]) = (reduced(self), reduced(other));
        cmp_products(a, b, c, d)
    }

    #[inline(always)]
    fn is_same(&self, other: &Self) -> bool {
        self.numerator == other.numerator
            && self.denominator == other.denominator
            && self.normal[0] == other.normal[0]
            && self.normal[1] == other.normal[1]
    }
}

hot!(
    /// The box meets the edge's line with one corner. If that passes an end of the edge, a side of
    /// the box may still meet the end.
    fn at_slope<R: Raw>(search: &mut Search<'_, R>, edge: &Convex<R>) -> bool {
        let (diagonal, Aabb { min, max }, motion) = (edge.diagonal(), search.bounds, search.motion);
        let (mut start, mut end) = (diagonal.start, diagonal.end);
        let mut along = [steps(start.x, end.x), steps(start.y, end.y)];
        let mut denominator = cross(along, motion);
        if denominator < 0 {
            (start, end, along, denominator) = (end, start, [-along[0], -along[1]], -denominator);
        }
        let gap = [
            steps(if along[1] > 0 { min.x } else { max.x }, start.x),
            steps(if along[0] < 0 { min.y } else { max.y }, start.y),
        ];
        let numerator = cross(along, gap);
        if numerator >= denominator {
            return false;
        }
        // Where on the edge, from zero to `denominator`.
        let place = cross(motion, gap);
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
    fn at_box<R: Raw>(search: &mut Search<'_, R>, other: &Aabb<R>) -> bool {
        let [x, y] = Slab::between(search.bounds, search.motion, other);
        let lead = cross([x.entry, y.entry], [x.speed, y.speed]);
        let (last, other, normal) =
            if lead > 0 { (x, y, [x.normal, 0]) } else { (y, x, [0, y.normal]) };
        if last.entry < 0
            || last.entry >= last.speed
            || cross([last.entry, other.exit], [last.speed, other.speed]) >= 0
        {
            return false;
        }
        let (numerator, denominator) = (last.entry as i64, last.speed as i64);
        let feature = if lead == 0 { Feature::Corner } else { Feature::Face };
        search.entry = Some(Entry { numerator, denominator, normal, feature });
        true
    }
);
