//! Rays through a level.
//!
//! A ray is stopped where it can pass on neither side. Most often one face crosses it, and one pass over
//! the obstacles finds the first. Otherwise a graze on the left must meet one on the right. Then each
//! pass starts from the later of the two first grazes, since nothing can have closed before it.

mod contacts;
mod face;
mod hit;
mod pierce;
mod scan;
mod sides;
mod start;

use core::cmp::Ordering;

use super::normal::Normal;
use super::outcome::Outcome;
use super::source::Source;
use crate::arch::inline_for_speed;
use crate::error::Error;
use crate::kernel::{Aabb, Delta, Fraction, Point, RawProbe, Segment, Travel, Until, Vector};
use crate::number::Raw;
use face::Faces;
use scan::{Scan, Scope};
use sides::Sides;
use start::{Spoke, turn_to_surface};

pub use hit::{Pierced, RayHit};

pub(crate) use contacts::Contact;

#[derive(Clone, Copy, Debug)]
pub struct Ray<R> {
    pub(crate) origin: Point<R>,
    pub(crate) travel: Travel<R>,
    /// Its bounds.
    pub(super) window: Aabb<R>,
}

/// Where a ray is stopped.
#[derive(Clone, Copy, Debug)]
pub struct RayEntry<R: Raw> {
    pub(crate) time: Fraction<R>,
    pub(crate) normal: Normal<R>,
    pub(crate) id: u32,
}

impl<R: Raw> Ray<R> {
    /// A ray that is stopped at its very end too.
    #[inline(always)]
    pub(crate) fn new(origin: Point<R>, motion: Vector<R>) -> Result<Self, Error> {
        let window = Aabb::spanning(origin, origin.moved(motion)?);
        Ok(Self { origin, travel: Travel::new(motion, Until::Touch), window })
    }

    /// As [`new`](Self::new), but cut off at the end of the range.
    pub(crate) fn over(origin: Point<R>, travel: Travel<R>) -> Self {
        Self { origin, travel, window: travel.swept(&Aabb::at(origin)) }
    }

    /// A ray that is stopped only before its end. No scalar need hold its motion.
    #[inline(always)]
    pub(crate) fn between(line: &Segment<R>) -> Self {
        let travel = Travel { motion: *line.delta(), until: Until::Overlap };
        Self { origin: line.start, travel, window: line.aabb() }
    }

    #[inline(always)]
    pub(crate) fn cast(&self, level: impl Source<R>) -> Outcome<RayEntry<R>> {
        let mut scan = Scan::new();
        let is_outside =
            !self.travel.motion.is_zero() && scan.run(self, level, self.origin, Scope::FromOutside);
        if is_outside && !scan.is_in_doubt {
            return scan.crossing.map_or(Outcome::Miss, Outcome::Hit);
        }
        self.settle(level, &mut scan, is_outside)
    }

    /// Goes on from a first scan that found more than a plain crossing, or gave up.
    #[cold]
    #[inline(never)]
    fn settle(
        &self,
        level: impl Source<R>,
        scan: &mut Scan<R>,
        is_outside: bool,
    ) -> Outcome<RayEntry<R>> {
        if !is_outside {
            match self.set_off(level) {
                Outcome::Miss if !self.travel.motion.is_zero() => {}
                outcome => return outcome,
            }
            *scan = Scan::new();
            scan.run(self, level, self.origin, Scope::Onward);
        }
        let (place, held) = self.first_squeeze(level, scan).unzip();
        let Some(time) = place.and_then(|it| self.time_at(it)).or(scan.crossing.map(|it| it.time))
        else {
            return Outcome::Miss;
        };
        let (from, held) = (place.unwrap_or(self.origin), held.unwrap_or(Ordering::Equal));
        Outcome::Hit(match (self.exposed_faces(level, from, &time, held), scan.crossing) {
            // A rim is not among the faces.
            ((Sides { right: None, left: None }, _), Some(rim))
                if rim.time.compare_results(&time).is_eq() =>
            {
                rim
            }
            ((faces, reached), _) => self.entry(&time, &faces, reached),
        })
    }

    /// The first place where grazes close both sides, unless a crossing comes sooner. With it comes the side
    /// that only links hold, if any.
    fn first_squeeze(
        &self,
        level: impl Source<R>,
        scan: &mut Scan<R>,
    ) -> Option<(Point<R>, Ordering)> {
        if scan.starts_on_a_joint() {
            return Some((self.origin, Ordering::Equal));
        }
        loop {
            let (right, left) = (scan.grazes.right?, scan.grazes.left?);
            let earlier_side = self.order(right, left);
            let later = if earlier_side.is_gt() { right } else { left };
            if scan
                .crossing
                .as_ref()
                .is_some_and(|first| self.cmp_place(later, &first.time).is_gt())
            {
                return None;
            } else if earlier_side.is_eq() {
                return Some((later, earlier_side));
            }
            (scan.grazes, scan.link) = (Sides::default(), None);
            scan.run(self, level, later, Scope::Onward);
            if self.is_linked_to(level, scan.link, earlier_side) {
                return Some((later, earlier_side));
            }
        }
    }

    /// Whether edges with no side lead back from `link` to a graze on the given side. The ray cannot
    /// change sides along them.
    fn is_linked_to(
        &self,
        level: impl Source<R>,
        mut link: Option<Point<R>>,
        side: Ordering,
    ) -> bool {
        while let Some(place) = link {
            let mut scan = Scan::new();
            scan.run(self, level, place, Scope::Here);
            if scan.grazes[side].is_some_and(|graze| self.order(graze, place).is_eq()) {
                return true;
            }
            link = scan.link;
        }
        false
    }

    /// The hit at time zero, if the origin is on a solid and the motion leads into the level.
    fn set_off(&self, level: impl Source<R>) -> Outcome<RayEntry<R>> {
        let is_still = self.travel.motion.is_zero();
        let motion =
            if is_still { Vector::new(R::UNIT, R::ZERO).delta() } else { self.travel.motion };
        let (mut faces, mut reached) = (Faces::default(), 0);
        for side in [Ordering::Less, Ordering::Greater] {
            let Spoke { direction, id, .. } =
                match turn_to_surface(level, self.origin, &motion, side) {
                    Outcome::Hit(spoke) if !is_still => spoke,
                    Outcome::Overlapping { id } => return Outcome::Overlapping { id },
                    _ => return Outcome::Miss,
                };
            let normal = if side.is_gt() { direction.left() } else { direction.right() };
            (faces[side], reached) = (normal.dot_sign(&motion).is_lt().then_some((normal, id)), id);
        }
        Outcome::Hit(self.entry(&Fraction::ZERO, &faces, reached))
    }

    /// A probe for the ray from a place on. It can start only from a point of the line.
    #[inline(always)]
    fn probe_from(&self, place: Point<R>) -> RawProbe<R> {
        let start =
            if place == self.origin || self.side_of(place).is_ne() { self.origin } else { place };
        RawProbe::new(Aabb::at(start), self.travel.motion, self.window)
    }

    inline_for_speed!(
        /// `Greater` if a point is on the left.
        fn side_of(&self, point: Point<R>) -> Ordering {
            self.travel.motion.cross_sign(&Delta::new(self.origin, point))
        }
    );

    /// `Greater` if the first place comes later.
    #[inline(never)]
    pub(crate) fn order(&self, a: Point<R>, b: Point<R>) -> Ordering {
        self.travel.motion.dot_sign(&Delta::new(b, a))
    }

    /// `Greater` if a place comes after a time of the motion.
    #[inline(never)]
    fn cmp_place(&self, place: Point<R>, time: &Fraction<R>) -> Ordering {
        self.time_at(place)
            .map_or_else(|| self.order(place, self.origin), |it| it.compare_results(time))
    }

    /// When it is abreast of a point, if that is within the motion.
    #[inline(never)]
    fn time_at(&self, place: Point<R>) -> Option<Fraction<R>> {
        self.travel.time_to_line(&self.travel.motion.right(), &Delta::new(self.origin, place))
    }
}
