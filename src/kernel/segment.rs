//! Line segments.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::point::{Point, Vector};
use crate::arch::inline_for_speed;
use crate::error::Error;
use crate::number::{Plain, Raw, Scalar, plain, view};

/// The straight line from one point to another, ends included. They may coincide.
///
/// A segment that holds a NaN or an infinity meets nothing, so **a keep-out test would pass**:
/// make segments from measured positions with [`try_new`](Self::try_new).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Segment<S> {
    /// Where it starts.
    pub start: Point<S>,
    /// Where it ends.
    pub end: Point<S>,
}

plain!(Segment);

/// Which side of a segment's line a point is on, looking from its start to its end.
/// The sides are named for y up, and look swapped on a screen whose y grows down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Orientation {
    /// On the left.
    Left,
    /// On the right.
    Right,
    /// On the line.
    Collinear,
}

impl<S: Scalar> Segment<S> {
    /// Makes a segment, unchecked.
    #[inline(always)]
    pub const fn new(start: Point<S>, end: Point<S>) -> Self {
        Self { start, end }
    }

    /// Makes a segment, or refuses a NaN or an infinity with [`Error::NotFinite`].
    pub const fn try_new(start: Point<S>, end: Point<S>) -> Result<Self, Error> {
        match (start.is_finite(), end.is_finite()) {
            (true, true) => Ok(Self { start, end }),
            (false, _) => Err(Error::NotFinite { vertex: 0 }),
            (_, false) => Err(Error::NotFinite { vertex: 1 }),
        }
    }

    /// The side of this segment's line that `point` is on, exactly.
    ///
    /// A zero-length segment has no sides, nor has a NaN: both give `Collinear`.
    ///
    /// ```
    /// use edgesweep::{Orientation, Point, Segment};
    ///
    /// let diagonal = Segment::new(Point::new(i32::MIN, i32::MIN), Point::new(i32::MAX, i32::MAX));
    /// assert_eq!(diagonal.orientation(Point::new(0, 1)), Orientation::Left);
    /// assert_eq!(diagonal.orientation(Point::new(1, 1)), Orientation::Collinear);
    /// ```
    #[inline]
    pub const fn orientation(&self, point: Point<S>) -> Orientation {
        match self.raw().side(point.raw()) {
            Ordering::Greater => Orientation::Left,
            Ordering::Less => Orientation::Right,
            Ordering::Equal => Orientation::Collinear,
        }
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        let Self { start, end } = Self::try_new(self.start, self.end)?;
        Ok(Self::new(start.moved(by)?, end.moved(by)?))
    }

    #[inline(always)]
    pub(crate) const fn is_finite(&self) -> bool {
        self.start.is_finite() && self.end.is_finite()
    }

    #[inline(always)]
    pub(crate) const fn raw(&self) -> &Segment<S::AsRaw> {
        view(self)
    }

    #[inline(always)]
    pub(crate) const fn from_raw(raw: Segment<S::AsRaw>) -> Self {
        *view(&raw)
    }
}

impl<R: Raw> Segment<R> {
    #[inline(always)]
    pub(crate) const fn delta(&self) -> &Delta<R> {
        view(self)
    }

    inline_for_speed!(
        /// `Greater` if the point is on the left, y up.
        pub(crate) const fn side(&self, point: Point<R>) -> Ordering {
            self.delta().inlined_cross_sign(&Delta::new(self.start, point))
        }
    );

    #[inline]
    pub(crate) fn contains(&self, point: Point<R>) -> bool {
        self.aabb().contains(point) && self.side(point) == Ordering::Equal
    }

    #[inline]
    pub(crate) fn is_point(&self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.end, self.start)
    }

    /// With its ends ordered by x, then y.
    pub(crate) fn sorted(&self) -> Self {
        if self.end.precedes(self.start) { Self::new(self.end, self.start) } else { *self }
    }

    /// What two segments that touch have in common, sorted. Its ends are copies of
    /// theirs, and coincide unless they overlap.
    #[inline(never)]
    pub(crate) fn shared(&self, other: &Self) -> Self {
        let mut shared: Option<Self> = None;
        for (owner, host) in [(self, other), (other, self)] {
            for end in [owner.start, owner.end] {
                if host.contains(end) {
                    let shared = shared.get_or_insert(Self::new(end, end));
                    if end.precedes(shared.start) {
                        shared.start = end;
                    } else if shared.end.precedes(end) {
                        shared.end = end;
                    }
                }
            }
        }
        shared.unwrap_or(*self)
    }

    #[inline(always)]
    pub(crate) fn aabb(&self) -> Aabb<R> {
        Aabb::spanning(self.start, self.end)
    }

    /// The end that is its nearest point to `point`, if one is.
    #[inline]
    pub(crate) fn nearest_end(&self, point: Point<R>) -> Option<Point<R>> {
        if self.delta().dot_sign(&Delta::new(self.start, point)).is_le() {
            Some(self.start)
        } else if self.delta().dot_sign(&Delta::new(self.end, point)).is_ge() {
            Some(self.end)
        } else {
            None
        }
    }
}
