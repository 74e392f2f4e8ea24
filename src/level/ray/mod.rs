//! Rays through a level.
//!
//! A ray is stopped where it can pass on neither side. Most often one face crosses it, and one pass over
//! the obstacles finds the first. Otherwise a graze on the left must meet one on the right. Then each
//! pass starts from the later of the two first grazes, since nothing can have closed before it.

mod contacts;
mod hit;
mod pierce;
mod scan;
mod start;

use core::cell::Cell;
use core::cmp::Ordering;

use super::normal::{Normal, cmp_facing};
use super::outcome::Outcome;
use super::source::Source;
use crate::arch::inline_for_speed;
use crate::error::Error;
use crate::kernel::{Aabb, Delta, Fraction, Point, RawProbe, Segment, Travel, Until, Vector};
use crate::number::Raw;
use scan::{Scan, Scope, side_index};
use start::turn_to_surface;

pub use hit::{Pierced, RayHit};

pub(crate) use contacts::Contact;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ray<R> {
    pub origin: Point<R>,
    pub travel: Travel<R>,
    /// Its bounds.
    window: Aabb<R>,
}

/// Where a ray is stopped.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entry<R: Raw> {
    pub time: Fraction<R>,
    pub normal: Normal<R>,
    pub id: u32,
}

/// A normal against the motion, and its obstacle.
type Face<R> = (Delta<R>, u32);

impl<R: Raw> Ray<R> {
    /// A ray that is stopped at its very end too.
    #[inline(always)]
    pub fn new(origin: Point<R>, motion: Vector<R>) -> Result<Self, Error> {
        let window = Aabb::spanning(origin, origin.moved(motion)?);
        Ok(Self { origin, travel: Travel::new(motion, Until::Touch), window })
    }

    /// As [`new`](Self::new), but cut off at the end of the range.
    pub fn over(origin: Point<R>, travel: Travel<R>) -> Self {
        Self { origin, travel, window: travel.swept(&Aabb::at(origin)) }
    }

    /// A ray that is stopped only before its end. No scalar need hold its motion.
    #[inline(always)]
    pub fn between(line: &Segment<R>) -> Self {
        let travel = Travel { motion: *line.delta(), until: Until::Overlap };
        Self { origin: line.start, travel, window: line.aabb() }
    }

    #[inline(always)]
    pub fn cast(&self, level: impl Source<R>) -> Outcome<Entry<R>> {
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
    ) -> Outcome<Entry<R>> {
        if !is_outside {
            match self.set_off(level) {
                Outcome::Miss if !self.travel.motion.is_zero() => {}
                outcome => return outcome,
            }
            *scan = Scan::new();
            scan.run(self, level, self.origin, Scope::Onward);
        }
        let (mut place, mut held) = (scan.starts_on_a_joint().then_some(self.origin), [false; 2]);
        while place.is_none()
            && let [Some(right), Some(left)] = scan.grazes
        {
            let order = self.order(left, right);
            let later = if order.is_gt() { left } else { right };
            let is_too_late = |first: &Entry<R>| {
                self.time_at(later).is_none_or(|time| first.time.compare_results(&time).is_lt())
            };
            if scan.crossing.as_ref().is_some_and(is_too_late) {
                break;
            } else if order.is_ne() {
                (scan.grazes, scan.link) = ([None; 2], None);
                scan.run(self, level, later, Scope::Onward);
                let earlier_side = side_index(order.reverse());
                held[earlier_side] = self.is_linked_to(level, scan.link, earlier_side);
            }
            place = (order.is_eq() || held != [false; 2]).then_some(later);
        }
        let crossing = scan.crossing;
        let Some(time) = place.and_then(|it| self.time_at(it)).or(crossing.map(|it| it.time))
        else {
            return Outcome::Miss;
        };
        let crossing = crossing.filter(|it| it.time.compare_results(&time).is_eq());
        Outcome::Hit(self.exposed_face(level, place, time, held, crossing))
    }

    /// The hit at time zero, if the origin is on a solid and the motion leads into the level.
    fn set_off(&self, level: impl Source<R>) -> Outcome<Entry<R>> {
        let is_still = self.travel.motion.is_zero();
        let motion =
            if is_still { Vector::new(R::UNIT, R::ZERO).delta() } else { self.travel.motion };
        let mut faces = [None; 2];
        for (face, turns_left) in faces.iter_mut().zip([false, true]) {
            let spoke = match turn_to_surface(level, self.origin, &motion, turns_left) {
                Outcome::Hit(spoke) if !is_still => spoke,
                Outcome::Inside { id } => return Outcome::Inside { id },
                _ => return Outcome::Miss,
            };
            *face = Some((
                if turns_left { spoke.direction.left() } else { spoke.direction.right() },
                spoke.id,
            ));
        }
        let id = faces[0].map_or(0, |(_, id)| id);
        let facing = faces.map(|face| face.filter(|(normal, _)| normal.dot_sign(&motion).is_lt()));
        Outcome::Hit(self.entry(Fraction::ZERO, facing, id))
    }

    /// Whether edges with no side lead back from `link` to a graze on the given side. The ray cannot
    /// change sides along them.
    fn is_linked_to(&self, level: impl Source<R>, mut link: Option<Point<R>>, side: usize) -> bool {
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

    /// The entry at a time when both sides close. On each, the edge that leans farthest back hides the
    /// others. A side that was `held` before then shows none.
    fn exposed_face(
        &self,
        level: impl Source<R>,
        place: Option<Point<R>>,
        time: Fraction<R>,
        mut held: [bool; 2],
        crossing: Option<Entry<R>>,
    ) -> Entry<R> {
        let probe = self.probe_from(place.unwrap_or(self.origin));
        let (mut faces, mut newcomer): ([Option<Face<R>>; 2], _) = ([None; 2], None);
        let order_of = |point| self.time_at(point).map(|it| it.compare_results(&time));
        level.search(&probe, |part| {
            // Any solid that the ray starts on has let it go.
            let may_block = !time.is_zero() || part.one_way.is_some();
            self.contacts(part, &Cell::new(time), |contact| {
                let (sides, normal) = match contact {
                    Contact::Crossing(at, Normal::Flat(normal))
                        if at.compare_results(&time).is_eq() =>
                    {
                        probe.end_within(&Aabb::spanning(normal.left().start, normal.left().end));
                        (0..2, Some(*normal))
                    }
                    Contact::Graze(graze) if graze.side.is_ne() => {
                        let side = side_index(graze.side);
                        if order_of(graze.start) != Some(Ordering::Equal) {
                            let has_begun = self.order(graze.start, self.origin).is_lt()
                                || order_of(graze.start) == Some(Ordering::Less);
                            let lasts = self.order(graze.end, self.origin).is_gt()
                                && order_of(graze.end) != Some(Ordering::Less);
                            return held[side] |= has_begun && lasts;
                        } else if self.side_of(graze.start).is_eq() {
                            probe.end_within(&Aabb::at(graze.start));
                        }
                        (side..side + 1, graze.normal)
                    }
                    _ => return,
                };
                newcomer = Some(part.id);
                for side in sides.filter(|_| may_block) {
                    let leans_back = |normal: &Delta<R>, (known, _): &Face<R>| {
                        known.cross_sign(normal) == [Ordering::Less, Ordering::Greater][side]
                    };
                    if let Some(normal) =
                        normal.filter(|it| faces[side].is_none_or(|known| leans_back(it, &known)))
                    {
                        faces[side] = Some((normal, part.id));
                    }
                }
            });
        });
        let faces = [faces[0].filter(|_| !held[0]), faces[1].filter(|_| !held[1])];
        match crossing {
            Some(crossing) if faces.iter().all(Option::is_none) => crossing,
            _ => self.entry(time, faces, newcomer.unwrap_or(0)),
        }
    }

    /// Chooses between the faces on the right and on the left. Where the ray is squeezed between curves
    /// there is none, and the normal is straight back.
    #[inline(never)]
    fn entry(&self, time: Fraction<R>, faces: [Option<Face<R>>; 2], id: u32) -> Entry<R> {
        let motion = &self.travel.motion;
        let (normal, id) = match faces {
            [Some(right), Some(left)] => {
                // Of two halves of one face, the ray heads under the one that leans forward.
                let order = cmp_facing(&right.0, &left.0, motion).then(motion.cross_sign(&left.0));
                if order.is_lt() { right } else { left }
            }
            [right, left] => right.or(left).unwrap_or((motion.reversed(), id)),
        };
        Entry { time, normal: Normal::Flat(normal), id }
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
    pub fn order(&self, a: Point<R>, b: Point<R>) -> Ordering {
        self.travel.motion.dot_sign(&Delta::new(b, a))
    }

    /// When it is abreast of a point, if that is within the motion.
    #[inline(never)]
    fn time_at(&self, place: Point<R>) -> Option<Fraction<R>> {
        self.travel.time_to_line(&self.travel.motion.right(), &Delta::new(self.origin, place))
    }
}
