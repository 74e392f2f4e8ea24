//! What two segments have in common.

use super::crossing::crossing_point;
use super::meet::{Meeting, meet, meet_by_line_equation, meet_by_projection};
use super::point::Point;
use super::segment::Segment;
use crate::number::Scalar;

/// What two segments that meet have in common.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intersection<S> {
    /// One point, which is an endpoint of neither.
    Cross(Crossing<S>),
    /// One point: an exact copy of an endpoint.
    Touch(Point<S>),
    /// A stretch of one line. Its ends are copies of endpoints, ordered by x, then y.
    Overlap(Segment<S>),
}

/// Two segments that cross. It compares by those segments, not by the rounded point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing<S> {
    pub(crate) segments: [Segment<S>; 2],
}

/// A way to decide whether two segments meet, for [`Segment::intersection_by`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Method {
    /// Compares the signs of four triangles' areas. The fastest, and what all queries use.
    SignedArea,
    /// Projects each segment on the other's normal.
    Projection,
    /// Solves the two line equations, and checks the exact solution against both segments.
    LineEquation,
}

impl<S: Scalar> Segment<S> {
    /// Whether the segments share exactly one point, and it is an endpoint of neither.
    ///
    /// ```
    /// use edgesweep::{Collider, Point, Segment};
    ///
    /// let bar = Segment::new(Point::new(0, 4), Point::new(8, 4));
    /// let stem = Segment::new(Point::new(4, 0), Point::new(4, 4));
    /// assert!(bar.intersects(&stem) && !bar.crosses(&stem));
    /// ```
    #[inline]
    pub fn crosses(&self, other: &Self) -> bool {
        meet(self.raw(), other.raw()) == Meeting::Cross
    }

    /// What the segments have in common. Nothing is divided until a crossing's point is asked for.
    ///
    /// ```
    /// use edgesweep::{Intersection, Point, Segment};
    ///
    /// let wall = Segment::new(Point::new(5, 0), Point::new(5, 10));
    /// let path = Segment::new(Point::new(0, 0), Point::new(9, 6));
    /// let Some(Intersection::Cross(crossing)) = wall.intersection(&path) else { panic!() };
    /// assert_eq!(crossing.point(), Point::new(5, 3));
    /// ```
    #[inline]
    pub fn intersection(&self, other: &Self) -> Option<Intersection<S>> {
        Intersection::new(meet(self.raw(), other.raw()), self.raw(), other.raw())
    }

    /// [`intersection`](Self::intersection), decided by the given method. All agree bit for bit.
    ///
    /// ```
    /// use edgesweep::{Method, Point, Segment};
    ///
    /// let a = Segment::new(Point::new(0.0, 0.0), Point::new(1.0, 0.3));
    /// let b = Segment::new(Point::new(0.1, 1.0), Point::new(0.7, -1.0));
    /// assert_eq!(a.intersection_by(&b, Method::LineEquation), a.intersection(&b));
    /// ```
    #[inline]
    pub fn intersection_by(&self, other: &Self, method: Method) -> Option<Intersection<S>> {
        let (ab, cd) = (self.raw(), other.raw());
        let meeting = match method {
            Method::SignedArea => meet(ab, cd),
            Method::Projection => meet_by_projection(ab, cd),
            Method::LineEquation => meet_by_line_equation(ab, cd),
        };
        Intersection::new(meeting, ab, cd)
    }
}

impl<S: Scalar> Intersection<S> {
    #[inline(always)]
    pub(crate) fn new(
        meeting: Meeting,
        ab: &Segment<S::AsRaw>,
        cd: &Segment<S::AsRaw>,
    ) -> Option<Self> {
        Some(match meeting {
            Meeting::Apart => return None,
            Meeting::Cross => {
                Self::Cross(Crossing { segments: [Segment::from_raw(*ab), Segment::from_raw(*cd)] })
            }
            Meeting::Touch => Self::touching(ab.shared(cd)),
        })
    }

    #[inline]
    pub(crate) fn touching(shared: Segment<S::AsRaw>) -> Self {
        match Segment::from_raw(shared) {
            Segment { start, end } if start == end => Self::Touch(start),
            stretch => Self::Overlap(stretch),
        }
    }
}

impl<S: Scalar> Crossing<S> {
    /// The crossing point, rounded once. It does not depend on the order of the segments or of
    /// their ends.
    ///
    /// For integers and fixed-point it is the nearest point, a tie going toward +∞ on each axis.
    /// For floats it is inside both segments' boxes and within 4 ulps of the true point, the ulp
    /// being that of the largest endpoint coordinate. Either way it may lie on neither segment.
    #[inline]
    pub fn point(&self) -> Point<S> {
        let [ab, cd] = &self.segments;
        Point::from_raw(crossing_point(ab.raw(), cd.raw()))
    }
}
