//! A motion, and the moment at which it brings two shapes together.

use core::cmp::Ordering;

use crate::kernel::{Aabb, Delta, Direction, Fraction, Point, Vector, cmp_crosses, product};
use crate::number::{Number, Raw};

/// What ends a cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Until {
    Touch,
    Overlap,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel<R> {
    /// From or to the origin, so that it can be reversed with no overflow.
    pub motion: Delta<R>,
    pub until: Until,
}

pub(crate) type Covered<R> = [(<R as Raw>::Wide, <R as Raw>::Wide); 2];

/// The first contact of a moving shape with an obstacle.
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

#[derive(Clone, Copy, Debug)]
pub(crate) enum Feature<R> {
    /// The normal is the only one.
    Face,
    /// Two corners meet, and this second normal is as good.
    Corner(Delta<R>),
    /// A circle meets a point or a circle. The normal joins their centres as they are at the
    /// start, and its end moves with the shape.
    Round,
}

/// Where the shapes meet.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Spot<R> {
    OfObstacle(Point<R>),
    /// As it is at the start.
    OfMover(Point<R>),
    /// Where the normal leaves the circle.
    OnCircle,
    /// A slide has no use for it.
    Unasked,
}

impl<R: Raw> Travel<R> {
    #[inline(always)]
    pub fn new(motion: Vector<R>, until: Until) -> Self {
        Self { motion: motion.delta(), until }
    }

    /// The obstacle's motion, as the moving shape sees it.
    #[inline(always)]
    pub fn reversed(&self) -> Self {
        Self { motion: self.motion.reversed(), until: self.until }
    }

    /// All that a box passes over, as far as the scalar reaches.
    #[inline]
    pub fn swept(&self, bounds: &Aabb<R>) -> Aabb<R> {
        let Delta { start, end } = self.motion;
        let moved = |corner: Point<R>| corner + end.to_vector() - start.to_vector();
        bounds.union(&Aabb { min: moved(bounds.min), max: moved(bounds.max) })
    }

    /// How far it has gone on each axis by `time`: rounded down, and the rest in units of `1 / denominator`.
    #[inline(always)]
    pub fn covered(&self, time: &Fraction<R>) -> Covered<R> {
        let [x, y] = self.motion.components();
        [time.of(x), time.of(y)]
    }

    /// Whether a contact counts, given how its time compares with the end of the motion.
    #[inline(always)]
    pub fn reaches(&self, time_to_end: Ordering) -> bool {
        time_to_end.is_lt() || (time_to_end.is_eq() && self.until == Until::Touch)
    }

    /// When the start of `gap` reaches the line that runs through its end along `face`, if it
    /// does so within the motion. The motion must head to the left of `face`.
    pub fn time_to_line(&self, face: &Delta<R>, gap: &Delta<R>) -> Option<Fraction<R>> {
        let numerator = face.cross(gap);
        if numerator < Number::ZERO {
            return None;
        }
        let denominator = face.cross(&self.motion);
        let to_end = match R::IS_FLOAT {
            true => cmp_crosses([face, gap], [face, &self.motion]),
            false => numerator.cmp(&denominator),
        };
        let numerator = if to_end.is_lt() { numerator.min(denominator) } else { denominator };
        self.reaches(to_end).then_some(Fraction { numerator, denominator })
    }
}

impl<R: Raw> Event<R> {
    /// The same contact, with the roles of the two shapes exchanged.
    pub fn swapped(self, edge: usize) -> Self {
        Self {
            time: self.time,
            normal: self.normal.reversed(),
            feature: match self.feature {
                Feature::Corner(normal) => Feature::Corner(normal.reversed()),
                other => other,
            },
            spot: match self.spot {
                Spot::OfObstacle(point) => Spot::OfMover(point),
                Spot::OfMover(point) => Spot::OfObstacle(point),
                other => other,
            },
            edge,
        }
    }

    /// Whether it is earlier. On a tie the surer normal wins: a face's, then a circle's.
    #[inline]
    pub fn goes_before(&self, other: &Self) -> bool {
        let doubt = |event: &Self| match event.feature {
            Feature::Face => 0,
            Feature::Round => 1,
            Feature::Corner(_) => 2,
        };
        self.time.compare(&other.time).then(doubt(self).cmp(&doubt(other))).is_lt()
    }

    pub fn keep_in(self, first: &mut Option<Self>) {
        if first.as_ref().is_none_or(|first| self.goes_before(first)) {
            *first = Some(self);
        }
    }

    /// The normal at the time of the contact.
    pub fn direction(&self, travel: &Travel<R>) -> Direction {
        if !matches!(self.feature, Feature::Round) {
            return Direction::along(&self.normal);
        }
        let ([x, y], [dx, dy]) = (self.normal.components(), travel.motion.components());
        let then = |start, motion| {
            product::<R>(start, self.time.denominator) + product::<R>(motion, self.time.numerator)
        };
        match (then(x, dx), then(y, dy)) {
            // A float radius can vanish beside the length of the motion.
            (x, y) if x.sign().then(y.sign()).is_eq() => Direction::new(-dx, -dy),
            (x, y) => Direction::new(x, y),
        }
    }
}
