//! One pass over the obstacles along a ray.

use core::cell::Cell;
use core::cmp::Ordering;

use super::contacts::{Contact, Graze};
use super::{Entry, Ray};
use crate::kernel::{Aabb, Fraction, Point, RawProbe};
use crate::level::normal::Normal;
use crate::level::source::{Part, Source};
use crate::narrow::{Location, locate_point};
use crate::number::Raw;

/// What a ray meets from some place on. It looks no further than where both sides have been closed.
pub(super) struct Scan<R: Raw> {
    /// The first crossing.
    pub crossing: Option<Entry<R>>,
    /// Whether there was more than crossings at different times.
    pub is_in_doubt: bool,
    /// The first graze on the right, and on the left. One that began earlier counts from here.
    pub grazes: [Option<Point<R>>; 2],
    /// Where the edges that have no side, and that lead up to here, began.
    pub link: Option<Point<R>>,
    /// The solids that end at the origin do not hold the ray back. But they leave no gap beside a
    /// one-way surface that it starts on.
    solid_at_origin: [bool; 2],
    one_way_at_origin: [bool; 2],
}

/// The place from which a scan looks, and how far it still does.
struct Cursor<'a, R: Raw> {
    ray: &'a Ray<R>,
    from: Point<R>,
    probe: RawProbe<R>,
    limit: Cell<Fraction<R>>,
}

/// How far a scan looks.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Scope {
    /// It gives up if the origin is in or on a solid.
    FromOutside,
    Onward,
    Here,
}

pub(super) fn side_index(side: Ordering) -> usize {
    side.is_gt().into()
}

impl<R: Raw> Scan<R> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            crossing: None,
            is_in_doubt: false,
            grazes: [None; 2],
            link: None,
            solid_at_origin: [false; 2],
            one_way_at_origin: [false; 2],
        }
    }

    /// Returns false if it gave up. A crossing from an earlier run stays.
    #[inline(never)]
    pub fn run(
        &mut self,
        ray: &Ray<R>,
        level: impl Source<R>,
        from: Point<R>,
        scope: Scope,
    ) -> bool {
        let cursor =
            &Cursor { ray, from, probe: ray.probe_from(from), limit: Cell::new(Fraction::ONE) };
        if scope == Scope::Here {
            cursor.end_at(from);
        }
        let mut is_outside = true;
        level.search(&cursor.probe, |part| {
            if scope == Scope::FromOutside && holds(part, from) {
                is_outside = false;
                return cursor.probe.close();
            }
            ray.contacts(part, &cursor.limit, |contact| match contact {
                Contact::Crossing(time, normal) => self.cross(cursor, time, normal, part),
                Contact::Graze(graze) => self.graze(cursor, graze, part.one_way.is_some()),
            });
        });
        is_outside
    }

    /// Whether the ray starts on the end of a one-way surface, and a solid closes the other side.
    pub fn starts_on_a_joint(&self) -> bool {
        let ([solid_right, solid_left], [right, left]) =
            (self.solid_at_origin, self.one_way_at_origin);
        (right && solid_left) || (left && solid_right)
    }

    #[inline(always)]
    fn cross(
        &mut self,
        cursor: &Cursor<'_, R>,
        time: &Fraction<R>,
        normal: &Normal<R>,
        part: &Part<'_, R>,
    ) {
        let bounds = match normal {
            Normal::Flat(_) if time.is_zero() && part.one_way.is_none() => {
                self.solid_at_origin = [true; 2];
                return;
            }
            Normal::Flat(normal) => Aabb::spanning(normal.left().start, normal.left().end),
            Normal::Round(_) => part.proxy.bounds(),
        };
        let order = self.crossing.as_ref().map(|first| time.compare_results(&first.time));
        self.is_in_doubt |= order == Some(Ordering::Equal);
        if order.is_none_or(Ordering::is_lt) {
            self.crossing = Some(Entry { time: *time, normal: *normal, id: part.id });
            cursor.limit.set(*time);
            cursor.probe.end_within(&bounds);
        }
    }

    #[inline(never)]
    fn graze(&mut self, cursor: &Cursor<'_, R>, graze: &Graze<R>, is_one_way: bool) {
        let (&Cursor { ray, from, .. }, side) = (cursor, side_index(graze.side));
        let later = |a, b| if ray.order(a, b).is_gt() { a } else { b };
        let start = later(graze.start, from);
        if ray.order(graze.end, from).is_lt() || ray.time_at(start).is_none() {
            return;
        }
        self.is_in_doubt = true;
        let ends_at_origin = ray.order(graze.end, ray.origin).is_eq();
        if graze.side.is_eq() {
            if ray.order(graze.start, self.link.unwrap_or(from)).is_lt() && from != ray.origin {
                self.link = Some(later(graze.start, ray.origin));
            }
            return;
        } else if ends_at_origin && !is_one_way {
            self.solid_at_origin[side] = true;
            return;
        }
        self.one_way_at_origin[side] |= ends_at_origin;
        if self.grazes[side].is_none_or(|first| ray.order(start, first).is_lt()) {
            self.grazes[side] = Some(start);
            if let [Some(right), Some(left)] = self.grazes {
                cursor.end_at(later(right, left));
            }
        }
    }
}

impl<R: Raw> Cursor<'_, R> {
    fn end_at(&self, place: Point<R>) {
        if let Some(time) =
            self.ray.time_at(place).filter(|it| it.compare(&self.limit.get()).is_lt())
        {
            self.limit.set(time);
        }
        if self.ray.side_of(place).is_eq() {
            self.probe.end_within(&Aabb::at(place));
        }
    }
}

/// Whether a point is in or on a solid.
#[inline(always)]
fn holds<R: Raw>(part: &Part<'_, R>, point: Point<R>) -> bool {
    part.proxy.bounds().contains(point)
        && part.one_way.is_none()
        && part.proxy.has_area()
        && locate_point(part.proxy, point) != Location::Outside
}
