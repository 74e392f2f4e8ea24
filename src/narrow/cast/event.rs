//! The moment at which a motion brings two shapes together.

use crate::kernel::{Advance, Delta, Direction, Fraction, Point};
use crate::number::Raw;

/// The first contact of a moving shape with an obstacle. Nothing in it has been divided yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Event<R: Raw> {
    pub time: Fraction<R>,
    /// From the obstacle towards the moving shape.
    pub normal: Delta<R>,
    pub feature: Feature<R>,
    pub spot: Spot<R>,
    /// The obstacle's.
    pub edge: usize,
}

/// The first event so far. Searches write it in place, since a copy is a call to `memcpy`.
pub(crate) type First<R> = Option<Event<R>>;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature<R> {
    /// The normal is the only one.
    Face,
    /// Two corners meet, and this second normal is as good.
    Corner(Delta<R>),
    /// Two vertices come within the sum of their radii, along this direction. The event's own
    /// normal joins them as they are at the start.
    Round(Direction),
}

/// The vertex at which the shapes meet, before its shape's radius is added.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spot<R> {
    OfObstacle(Point<R>),
    /// As it is at the start.
    OfMover(Point<R>),
    /// A slide has no use for it.
    Unasked,
}

impl<R> Feature<R> {
    /// The surer normal is the less: a face's, then a round one.
    #[inline(always)]
    pub fn rank(&self) -> u8 {
        match self {
            Self::Face => 0,
            Self::Round(_) => 1,
            Self::Corner(_) => 2,
        }
    }
}

impl<R: Raw> Spot<R> {
    /// Where the shapes meet, given the mover's radius and the obstacle's.
    #[inline(always)]
    pub fn on_rims(
        self,
        advance: &Advance<R>,
        normal: Direction,
        radii: [Option<R>; 2],
    ) -> Point<R> {
        match (self, radii) {
            (Self::OfObstacle(vertex), [_, None]) => vertex,
            (Self::OfObstacle(vertex), [_, Some(radius)]) => vertex + normal.with_radius(radius),
            (Self::OfMover(vertex), [None, _]) => advance.carry(vertex),
            (Self::OfMover(vertex), [Some(radius), _]) => {
                advance.carry(vertex) - normal.with_radius(radius)
            }
            (Self::Unasked, _) => Point::ZERO,
        }
    }
}

impl<R: Raw> Event<R> {
    /// A contact with one normal.
    #[inline]
    pub fn new(time: Fraction<R>, normal: Delta<R>, spot: Spot<R>, edge: usize) -> Self {
        Self { time, normal, feature: Feature::Face, spot, edge }
    }

    /// Exchanges the roles of the two shapes.
    pub fn swap(&mut self, edge: usize) {
        (self.normal, self.edge) = (self.normal.reversed(), edge);
        match &mut self.feature {
            Feature::Face => {}
            Feature::Corner(normal) => *normal = normal.reversed(),
            Feature::Round(normal) => *normal = -*normal,
        }
        self.spot = match self.spot {
            Spot::OfObstacle(point) => Spot::OfMover(point),
            Spot::OfMover(point) => Spot::OfObstacle(point),
            Spot::Unasked => Spot::Unasked,
        };
    }

    /// [`swap`](Self::swap), by value.
    pub fn swapped(mut self, edge: usize) -> Self {
        self.swap(edge);
        self
    }

    /// Whether it is earlier. On a tie the surer normal wins.
    #[inline(always)]
    pub fn goes_before(&self, other: &Self) -> bool {
        let order = { self.time }.compare(&other.time);
        order.then(self.feature.rank().cmp(&other.feature.rank())).is_lt()
    }

    /// Replaces the first event so far, if it goes before that.
    #[inline]
    pub fn keep_in(self, first: &mut First<R>) {
        if first.as_ref().is_none_or(|first| self.goes_before(first)) {
            *first = Some(self);
        }
    }

    /// The normal at the time of the contact.
    #[inline]
    pub fn direction(&self) -> Direction {
        match self.feature {
            Feature::Round(normal) => normal,
            Feature::Face | Feature::Corner(_) => Direction::along(&self.normal),
        }
    }
}

/// The edge, in the direction that has the motion heading to its left.
#[inline]
pub fn facing<R: Raw>(edge: &Delta<R>, motion: &Delta<R>) -> Delta<R> {
    if edge.cross_sign(motion).is_lt() { edge.reversed() } else { *edge }
}
