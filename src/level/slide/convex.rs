//! A box or a segment, grown by a radius: each piece of a level, and every body but an outline.

use core::cmp::Ordering;

use super::OutOfRange;
use super::needs::Rims;
use crate::kernel::{
    Aabb, Delta, Point, Radius, Segment, Vector, cmp_distance, cmp_distance_to_segment,
};
use crate::narrow::{Location, side_of_rings};
use crate::number::Raw;
use crate::shape::{Capsule, Circle, Proxy, Rings, Shape};

#[derive(Clone, Copy)]
pub(crate) struct Convex<R> {
    /// The bounds before the radius is added.
    pub core: Aabb<R>,
    pub radius: R,
    pub form: Form,
}

/// What part of its core a shape is. A point, and a segment along an axis, are all of theirs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    Whole,
    /// The diagonal from the least corner to the greatest.
    Rising,
    Falling,
}

impl<R: Raw> Convex<R> {
    #[inline(always)]
    pub fn of_box(core: Aabb<R>) -> Self {
        Self { core, radius: R::ZERO, form: Form::Whole }
    }

    #[inline(always)]
    pub fn of_segment(&Segment { start, end }: &Segment<R>, radius: R) -> Self {
        let (min, max) = if start.precedes(end) { (start, end) } else { (end, start) };
        if max.y < min.y {
            let core = Aabb { min: Point::new(min.x, max.y), max: Point::new(max.x, min.y) };
            return Self { core, radius, form: Form::Falling };
        }
        let form = if min.x == max.x || min.y == max.y { Form::Whole } else { Form::Rising };
        Self { core: Aabb { min, max }, radius, form }
    }

    /// `None` for an outline.
    #[inline(always)]
    pub fn of(proxy: Proxy<'_, R>) -> Option<Self> {
        let radius = proxy.radius().unwrap_or(R::ZERO);
        match proxy.bare_box() {
            Some(core) => Some(Self { core, radius, form: Form::Whole }),
            None => Some(Self::of_segment(proxy.as_segment().or(proxy.spine())?, radius)),
        }
    }

    /// For the general queries.
    pub fn to_shape(self) -> Shape<'static, R> {
        let (segment, radius) = (self.diagonal(), self.radius);
        if self.is_box() {
            self.core.into()
        } else if segment.is_point() && self.is_round() {
            Circle { center: segment.start, radius }.into()
        } else {
            Capsule { segment, radius }.into()
        }
    }

    #[inline(always)]
    pub fn is_round(&self) -> bool {
        self.radius != R::ZERO
    }

    /// Whether it is a box with area.
    #[inline(always)]
    pub fn is_box(&self) -> bool {
        self.form == Form::Whole && self.core.has_area()
    }

    #[inline(always)]
    pub fn has_area(&self) -> bool {
        self.is_box() || self.is_round()
    }

    #[inline(always)]
    pub fn bounds(&self) -> Aabb<R> {
        let (Aabb { min, max }, radius) = (self.core, self.radius);
        Aabb {
            min: min.shifted(Vector::new(-radius, -radius)),
            max: max.shifted(Vector::new(radius, radius)),
        }
    }

    /// As its shape's `translated` would leave it.
    #[inline]
    pub fn moved(&self, by: Vector<R>) -> Result<Self, OutOfRange> {
        let core = self.core.moved(by).or(Err(OutOfRange))?;
        if self.is_round() {
            self.bounds().moved(by).or(Err(OutOfRange))?;
        }
        let is_flattened = !(by.shifts_exactly() || core.has_area());
        Ok(Self { core, form: if is_flattened { Form::Whole } else { self.form }, ..*self })
    }

    /// The segment that it is, unless it is a box. It starts at the least x.
    #[inline(always)]
    pub fn diagonal(&self) -> Segment<R> {
        let Aabb { min, max } = self.core;
        match self.form {
            Form::Whole | Form::Rising => Segment::new(min, max),
            Form::Falling => Segment::new(Point::new(min.x, max.y), Point::new(max.x, min.y)),
        }
    }

    /// Whether `test` holds for any vertex of its core.
    pub fn any_vertex(&self, test: &mut dyn FnMut(Point<R>) -> bool) -> bool {
        let Segment { start, end } = self.diagonal();
        test(start)
            || (start != end && test(end))
            || (self.is_box()
                && (test(Point::new(start.x, end.y)) || test(Point::new(end.x, start.y))))
    }

    /// The ends of the side of its core that reaches furthest along a direction, or one vertex
    /// twice.
    #[inline(never)]
    pub fn support(&self, direction: &Delta<R>) -> [Point<R>; 2] {
        let ends = |sign, low, high| match sign {
            Ordering::Less => [low, low],
            Ordering::Equal => [low, high],
            Ordering::Greater => [high, high],
        };
        if self.form != Form::Whole {
            let diagonal = self.diagonal();
            return ends(diagonal.delta().dot_sign(direction), diagonal.start, diagonal.end);
        }
        let (Aabb { min, max }, [x, y]) = (self.core, direction.signs());
        let [first, last] = ends(x, min, max);
        let [lower, upper] = ends(y, min, max);
        [Point::new(first.x, lower.y), Point::new(last.x, upper.y)]
    }

    /// Whether a point is on its core.
    pub fn holds(&self, point: Point<R>) -> bool {
        self.core.contains(point)
            && (self.form == Form::Whole || self.diagonal().side(point).is_eq())
    }

    /// Whether the two meet, and have a side on one line.
    pub fn runs_on_into(&self, other: &Self) -> bool {
        let (Aabb { min, max }, Aabb { min: least, max: most }) = (self.core, other.core);
        let is_in_line = match self.form {
            Form::Whole => {
                min.x == least.x || max.x == most.x || min.y == least.y || max.y == most.y
            }
            _ => !other.any_vertex(&mut |vertex| self.diagonal().side(vertex).is_ne()),
        };
        self.form == other.form
            && self.radius == other.radius
            && self.core.meets(&other.core)
            && is_in_line
    }

    /// Whether one reaches the other's interior. Two segments do if they cross.
    #[inline(never)]
    pub fn overlaps(&self, other: &Self, rims: Option<&Rims<R>>) -> bool {
        let rims = rims.filter(|_| self.is_round() || other.is_round());
        (self.core.penetrates(&other.core) && self.straddles(other) && other.straddles(self))
            || rims.is_some_and(|it| (it.overlap)(self, other))
    }

    /// Whether it is inside some rings, given that it overlaps none of their edges.
    pub fn is_inside(&self, rings: Rings<'_, R>) -> bool {
        let diagonal = self.diagonal();
        side_of_rings(rings, diagonal.start, diagonal.delta()) == Location::Inside
    }

    /// Whether two cores that do not cross are nearer than the sum of the radii.
    pub fn is_within_radii(&self, other: &Self) -> bool {
        let radius = &Radius::sum(self.radius, other.radius);
        if self.form == Form::Whole && other.form == Form::Whole {
            let [own, other] = self.core.nearest_points(&other.core);
            cmp_distance(own, other, radius).is_lt()
        } else {
            self.has_vertex_within(radius, other) || other.has_vertex_within(radius, self)
        }
    }

    /// Whether it has vertices on both sides of the other's diagonal, if the other is one.
    #[inline(never)]
    fn straddles(&self, other: &Self) -> bool {
        let line = other.diagonal();
        let reaches = |direction: Delta<R>| line.side(self.support(&direction)[0]);
        other.form == Form::Whole
            || (reaches(line.delta().left()).is_gt() && reaches(line.delta().right()).is_lt())
    }

    #[inline(never)]
    fn has_vertex_within(&self, radius: &Radius<R>, other: &Self) -> bool {
        self.any_vertex(&mut |vertex| match other.form {
            Form::Whole => cmp_distance(vertex, other.core.clamp(vertex), radius).is_lt(),
            _ => cmp_distance_to_segment(vertex, &other.diagonal(), radius).is_lt(),
        })
    }
}
