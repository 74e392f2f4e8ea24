//! Measuring an outline in one pass, at compile time or as its vertices arrive.

use core::cmp::Ordering;

use crate::error::{Error, MAX_VERTICES};
use crate::kernel::{Aabb, Point, Segment, worst_fragility};
use crate::number::Raw;

/// The direction in which a polygon's vertices run. It is named for y up, and looks reversed on
/// a screen whose y grows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Winding {
    /// Rounding has left all vertices on one line. The polygon collides as its boundary.
    /// Only moving a float polygon, or transforming any, can lead to this.
    Collapsed,
    /// The inside is on the left of each edge.
    CounterClockwise,
    /// The inside is on the right of each edge.
    Clockwise,
}

/// What vertices are to be made into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Open,
    Closed,
    Polygon,
}

/// The finished statistics, taking the vertices as a ring.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Measure<R> {
    pub count: usize,
    pub bounds: Aabb<R>,
    pub repeats_first: bool,
    pub winding: Winding,
    pub is_convex: bool,
    /// How easily rounding could bend its most fragile corner.
    pub fragility: R,
}

/// The state of a walk along the vertices. It starts as all zeros, so that an empty owned
/// outline in a `static` takes no flash.
#[derive(Clone, Copy, Debug)]
pub(crate) struct RingStatistics<R> {
    pub count: usize,
    bounds: Aabb<R>,
    /// The first two and the last two distinct vertices.
    first: Point<R>,
    second: Point<R>,
    previous: Point<R>,
    pub last: Point<R>,
    /// The least corner by x, then y. It is on the convex hull, so it turns as the ring winds.
    least_corner: Point<R>,
    winding: Winding,
    turns_both_ways: bool,
    /// How often the walk switched between ascending and descending that order.
    reversals: u8,
    fragility: R,
}

impl<R: Raw> RingStatistics<R> {
    pub const EMPTY: Self = Self::starting_at(Point::ZERO);

    const fn starting_at(vertex: Point<R>) -> Self {
        Self {
            count: 0,
            bounds: Aabb::at(vertex),
            first: vertex,
            second: vertex,
            previous: vertex,
            last: vertex,
            least_corner: vertex,
            winding: Winding::Collapsed,
            turns_both_ways: false,
            reversals: 0,
            fragility: R::ZERO,
        }
    }

    /// Takes the next vertex, or refuses it and stays as it was. A repeat of the first vertex
    /// may exceed `limit` by one if `role` will drop it.
    pub const fn add(&mut self, vertex: Point<R>, role: Role, limit: usize) -> Result<(), Error> {
        let limit = if limit < MAX_VERTICES { limit } else { MAX_VERTICES };
        let closes = !matches!(role, Role::Open) && self.count > 0 && vertex.coincides(self.first);
        if self.count >= limit + closes as usize {
            return Err(Error::TooManyVertices { limit });
        }
        if !vertex.is_finite() {
            return Err(Error::NotFinite { vertex: self.count });
        }
        if self.count == 0 {
            *self = Self::starting_at(vertex);
        }
        self.count += 1;
        self.bounds = self.bounds.including(vertex);
        self.walk_to(vertex);
        Ok(())
    }

    pub const fn add_all(
        &mut self,
        mut vertices: &[Point<R>],
        role: Role,
        limit: usize,
    ) -> Result<(), Error> {
        while let [vertex, rest @ ..] = vertices {
            if let Err(error) = self.add(*vertex, role, limit) {
                return Err(error);
            }
            vertices = rest;
        }
        Ok(())
    }

    const fn walk_to(&mut self, next: Point<R>) {
        let (previous, corner) = (self.previous, self.last);
        if next.coincides(corner) {
            return;
        }
        (self.previous, self.last) = (corner, next);
        if previous.coincides(corner) {
            self.second = next;
            return;
        }
        if previous.precedes(corner) != corner.precedes(next) {
            self.reversals = self.reversals.saturating_add(1);
        }
        let turn = match Segment::new(previous, corner).side(next) {
            Ordering::Equal => Winding::Collapsed,
            Ordering::Greater => Winding::CounterClockwise,
            Ordering::Less => Winding::Clockwise,
        };
        let is_first_turn = matches!(self.winding, Winding::Collapsed);
        let is_contrary = !is_first_turn && turn as u8 != self.winding as u8;
        // The winding would change if a corner that turns the other way became the least.
        let rival = if is_contrary { Some(self.least_corner) } else { None };
        self.fragility = worst_fragility(self.fragility, [previous, corner, next], rival);
        if matches!(turn, Winding::Collapsed) {
            return;
        }
        self.turns_both_ways |= is_contrary;
        if is_first_turn || corner.precedes(self.least_corner) {
            (self.least_corner, self.winding) = (corner, turn);
        }
    }

    pub const fn measure(&self) -> Measure<R> {
        let mut ring = *self;
        ring.walk_to(self.first);
        ring.walk_to(self.second);
        Measure {
            count: self.count,
            bounds: self.bounds,
            repeats_first: self.count > 1 && self.last.coincides(self.first),
            winding: ring.winding,
            fragility: ring.fragility,
            // A pentagram also turns one way only, but it reverses four times.
            is_convex: !ring.turns_both_ways
                && ring.reversals == 2
                && !matches!(ring.winding, Winding::Collapsed),
        }
    }
}

impl<R> Measure<R> {
    /// How many vertices the outline keeps.
    pub const fn kept(&self, role: Role) -> usize {
        self.count - (self.repeats_first && !matches!(role, Role::Open)) as usize
    }

    pub const fn check(&self, role: Role) -> Result<(), Error> {
        let (count, needed) = match role {
            Role::Polygon => (self.kept(role), 3),
            Role::Open | Role::Closed => (self.count, 2),
        };
        if count < needed {
            Err(Error::TooFewVertices { count, needed })
        } else if matches!((role, self.winding), (Role::Polygon, Winding::Collapsed)) {
            Err(Error::Collinear)
        } else {
            Ok(())
        }
    }
}
