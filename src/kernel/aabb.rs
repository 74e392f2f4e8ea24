//! Axis-aligned boxes.

use super::point::{Point, Vector};
use super::segment::Segment;
use crate::error::Error;
use crate::number::{Plain, Raw, Scalar, is_less, plain, view};

/// An axis-aligned box, with its boundary. Its width or height may be zero.
/// [`aabb!`](crate::aabb!) makes one at compile time.
///
/// ```
/// use edgesweep::{Aabb, Collider, Point};
///
/// let left = Aabb::new(Point::new(0, 0), Point::new(8, 8))?;
/// let right = Aabb::new(Point::new(16, 0), Point::new(8, 8))?;
/// assert!(left.intersects(&right) && !left.overlaps(&right));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(C)]
pub struct Aabb<S> {
    pub(crate) min: Point<S>,
    pub(crate) max: Point<S>,
}

plain!(Aabb);

impl<S: Scalar> Aabb<S> {
    /// The box between any two opposite corners. Fails only with [`Error::NotFinite`].
    #[inline]
    pub const fn new(corner: Point<S>, opposite: Point<S>) -> Result<Self, Error> {
        match Segment::try_new(corner, opposite) {
            Ok(_) => Ok(Self::from_raw(Aabb::at(corner.raw()).including(opposite.raw()))),
            Err(error) => Err(error),
        }
    }

    /// The corner with the least coordinates.
    #[inline(always)]
    pub const fn min(&self) -> Point<S> {
        self.min
    }

    /// The corner with the greatest coordinates.
    #[inline(always)]
    pub const fn max(&self) -> Point<S> {
        self.max
    }

    /// The corners from [`min`](Self::min) on, counter-clockwise with y up.
    /// Edge `i` of the box runs from corner `i` to the next.
    #[inline(always)]
    pub const fn corners(&self) -> [Point<S>; 4] {
        let Self { min, max } = *self;
        [min, Point::new(max.x, min.y), max, Point::new(min.x, max.y)]
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<S>) -> Result<Self, Error> {
        Ok(Self { min: self.min.moved(by)?, max: self.max.moved(by)? })
    }

    #[inline(always)]
    pub(crate) const fn from_raw(raw: Aabb<S::AsRaw>) -> Self {
        *view(&raw)
    }
}

#[inline(always)]
const fn least<R: Raw>(a: R, b: R) -> R {
    if is_less(b, a) { b } else { a }
}

#[inline(always)]
const fn greatest<R: Raw>(a: R, b: R) -> R {
    if is_less(a, b) { b } else { a }
}

impl<R: Raw> Aabb<R> {
    pub(crate) const EVERYWHERE: Self =
        Self { min: Point::new(R::MIN, R::MIN), max: Point::new(R::MAX, R::MAX) };

    #[inline(always)]
    pub(crate) const fn at(point: Point<R>) -> Self {
        Self { min: point, max: point }
    }

    #[inline(always)]
    pub(crate) fn spanning(a: Point<R>, b: Point<R>) -> Self {
        let (left, right) = if a.x < b.x { (a.x, b.x) } else { (b.x, a.x) };
        let (bottom, top) = if a.y < b.y { (a.y, b.y) } else { (b.y, a.y) };
        Self { min: Point::new(left, bottom), max: Point::new(right, top) }
    }

    #[inline(always)]
    pub(crate) const fn including(&self, point: Point<R>) -> Self {
        self.union(&Self::at(point))
    }

    #[inline(always)]
    pub(crate) const fn union(&self, other: &Self) -> Self {
        Self {
            min: Point::new(least(self.min.x, other.min.x), least(self.min.y, other.min.y)),
            max: Point::new(greatest(self.max.x, other.max.x), greatest(self.max.y, other.max.y)),
        }
    }

    /// The part in common with a box that it [`meets`](Self::meets).
    #[inline(always)]
    pub(crate) fn clipped(&self, other: &Self) -> Self {
        Self {
            min: Point::new(greatest(self.min.x, other.min.x), greatest(self.min.y, other.min.y)),
            max: Point::new(least(self.max.x, other.max.x), least(self.max.y, other.max.y)),
        }
    }

    /// A point of the box, within a grid step of its middle.
    #[inline]
    pub(crate) fn near_middle(&self) -> Point<R> {
        let Self { min, max } = self;
        self.clamp(Point::new(min.x.halfway_to(max.x), min.y.halfway_to(max.y)))
    }

    /// The box's nearest point.
    #[inline]
    pub(crate) fn clamp(&self, point: Point<R>) -> Point<R> {
        Point::new(
            least(greatest(point.x, self.min.x), self.max.x),
            least(greatest(point.y, self.min.y), self.max.y),
        )
    }

    /// The corner at which a motion with these signs comes in, and the opposite one.
    #[inline(always)]
    pub(crate) fn ends(&self, [x_falls, y_falls]: [bool; 2]) -> [Point<R>; 2] {
        let Self { min, max } = *self;
        let (first_x, last_x) = if x_falls { (max.x, min.x) } else { (min.x, max.x) };
        let (first_y, last_y) = if y_falls { (max.y, min.y) } else { (min.y, max.y) };
        [Point::new(first_x, first_y), Point::new(last_x, last_y)]
    }

    /// A point of each box, such that no two are nearer. They are one point if the boxes meet.
    #[inline]
    pub(crate) fn nearest_points(&self, other: &Self) -> [Point<R>; 2] {
        let own = self.clamp(other.min);
        [own, other.clamp(own)]
    }

    #[inline(always)]
    pub(crate) fn meets(&self, other: &Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// Whether it meets the box of the edge between two points.
    #[inline(always)]
    pub(crate) fn meets_edge(&self, a: &Point<R>, b: &Point<R>) -> bool {
        let Self { min, max } = self;
        (if a.x < min.x { b.x >= min.x } else { a.x <= max.x || b.x <= max.x })
            && (if a.y < min.y { b.y >= min.y } else { a.y <= max.y || b.y <= max.y })
    }

    /// Whether they meet by more than their boundaries, given that one of them has area.
    #[inline(always)]
    pub(crate) fn penetrates(&self, other: &Self) -> bool {
        self.min.x < other.max.x
            && other.min.x < self.max.x
            && self.min.y < other.max.y
            && other.min.y < self.max.y
    }

    /// Whether shapes with these bounds could overlap. Float bounds are rounded, so a touch will do.
    #[inline(always)]
    pub(crate) fn may_overlap(&self, other: &Self) -> bool {
        if R::IS_FLOAT { self.meets(other) } else { self.penetrates(other) }
    }

    #[inline(always)]
    pub(crate) fn encloses(&self, other: &Self) -> bool {
        self.min.x <= other.min.x
            && other.max.x <= self.max.x
            && self.min.y <= other.min.y
            && other.max.y <= self.max.y
    }

    #[inline(always)]
    pub(crate) fn contains(&self, point: Point<R>) -> bool {
        self.meets(&Self::at(point))
    }

    #[inline(always)]
    pub(crate) fn has_area(&self) -> bool {
        self.min.x < self.max.x && self.min.y < self.max.y
    }
}
