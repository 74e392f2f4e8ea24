//! Lengths along a direction, kept exact by leaving the square root for last.

use core::cmp::Ordering;

use super::delta::Delta;
use super::direction::Direction;
use super::distance::Radius;
use super::local::{dot, local};
use super::point::{Point, Vector};
use super::segment::Segment;
use super::stretch::stretched;
use crate::arch::{FAVOURS_SPEED, cross_i32};
use crate::number::{
    Number, Ratio, Raw, cmp_over_roots, mul_div, over_root, root_up, rounded, rounded_up,
};

/// The signed length `dot / |axis|`, along `axis`.
///
/// It also stands for a half-plane: the vectors that reach at least so far along the axis.
/// With `n`-bit scalars the axis has `n + 1` bits, and `dot` and `norm` a few more than `2n`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct HalfPlane<R: Raw> {
    pub axis: [R::Wide; 2],
    pub dot: R::Wide,
    /// `|axis|²`, which is never zero.
    norm: R::Wide,
}

impl<R: Raw> HalfPlane<R> {
    /// A length along the x axis or the y axis. These never need a division.
    #[inline]
    pub fn along(axis: [i64; 2], length: R::Wide) -> Self {
        Self { axis: axis.map(Number::from_i64), dot: length, norm: Number::from_i64(1) }
    }

    /// The length of a vector. A zero one points along +x.
    #[inline]
    pub fn of(vector: Vector<R>) -> Self {
        Self::beyond(&vector.delta(), &vector.delta())
    }

    /// The vectors that reach as far along `normal` as `gap` does. A zero normal points along +x.
    #[inline(never)]
    pub(super) fn beyond(normal: &Delta<R>, gap: &Delta<R>) -> Self {
        let Delta { start, end } = *normal;
        let (is_level, is_upright) = (start.y == end.y, start.x == end.x);
        if !(is_level || is_upright) {
            if FAVOURS_SPEED
                && !R::IS_FLOAT
                && let Some(([axis, gap], _)) = local([normal, gap], &Radius::ZERO)
            {
                let (dot, norm) =
                    (Number::from_i64(dot(axis, gap)), Number::from_i64(dot(axis, axis)));
                return Self { axis: axis.map(|part| Number::from_i64(part.into())), dot, norm };
            }
            return Self { axis: normal.components(), dot: normal.dot(gap), norm: normal.norm() };
        }
        let [x, y] = gap.components();
        let unit = if is_level { Self::along([1, 0], x) } else { Self::along([0, 1], y) };
        if end.precedes(start) { unit.turned().negated() } else { unit }
    }

    /// How far a point is to the left of the line through an edge, which has a length.
    pub fn across(edge: &Segment<R>, point: Point<R>) -> Self {
        Self::beyond(&edge.delta().left(), &Delta::new(edge.start, point))
    }

    /// The distance to a point from a corner, given as an edge with no length, or from the line
    /// through any other edge. For a point on that line it leads to the right.
    #[inline]
    pub fn from_feature(edge: &Segment<R>, point: Point<R>) -> Self {
        let gap = Delta::new(edge.start, point);
        if edge.is_point() {
            return Self::beyond(&gap, &gap);
        }
        let right = Self::beyond(&edge.delta().right(), &gap);
        if right.dot.is_negative() { right.turned().negated() } else { right }
    }

    /// The same length along the opposite axis.
    #[inline]
    pub fn turned(self) -> Self {
        Self { axis: [-self.axis[0], -self.axis[1]], ..self }
    }

    /// The opposite length along the same axis.
    #[inline]
    pub fn negated(self) -> Self {
        Self { dot: -self.dot, ..self }
    }

    /// Longer by `radius`, and for integers by at most a sixteenth of a step more.
    pub fn lengthened(mut self, radius: R::Wide) -> Self {
        if radius == Number::ZERO || self.is_unit() {
            return Self { dot: self.dot + radius, ..self };
        }
        if !R::IS_FLOAT && self.norm.bits() <= 8 {
            let axis = self.axis.map(|part| part.scaled(4));
            self = Self { axis, dot: self.dot.scaled(4), norm: self.norm.scaled(8) };
        }
        Self { dot: self.dot + root_up::<R>(&radius.squared(), &self.norm), ..self }
    }

    /// The half-plane drawn in, so that it still holds after an error of `step / 2` on each axis.
    pub fn padded(self, step: R::Wide) -> Self {
        let twice = (self.axis[0].abs() + self.axis[1].abs()) * step;
        Self { dot: self.dot - (-twice).scaled(-1), ..self }
    }

    /// `axis · vector`, in the units of `dot`.
    pub fn project(&self, vector: Vector<R>) -> R::Wide {
        self.axis[0] * vector.x.widen() + self.axis[1] * vector.y.widen()
    }

    /// Whether the vector is in the half-plane.
    pub fn is_passed(&self, vector: Vector<R>) -> bool {
        self.project(vector) >= self.dot
    }

    /// The nearest vector to where two boundaries meet, by Cramer's rule. Each determinant has a few
    /// more than `3n` bits.
    pub fn corner(&self, other: &Self) -> Option<Vector<R>> {
        let rows = [self, other].map(|it| [it.axis[0], it.axis[1], it.dot]);
        let turn = determinant::<R>(&rows, 0, 1);
        if turn == Number::ZERO {
            return None;
        }
        let mut corner = [R::ZERO; 2];
        for (part, [left, right]) in corner.iter_mut().zip([[2, 1], [0, 2]]) {
            let scaled = determinant::<R>(&rows, left, right);
            let scaled = if turn < Number::ZERO { -scaled } else { scaled };
            let value = rounded(scaled.div_rem(turn.abs()), turn.abs());
            let fits = R::IS_FLOAT || value.to_i64().is_some();
            *part = R::narrow(fits.then(|| R::shorten(value))?)?;
        }
        Some(corner.into())
    }

    /// Orders the magnitudes.
    #[inline]
    pub fn cmp_length(&self, other: &Self) -> Ordering {
        cmp_over_roots::<R>([self.dot, self.norm], [other.dot, other.norm])
    }

    #[inline]
    pub fn direction(&self) -> Direction {
        Direction::new(self.axis[0], self.axis[1])
    }

    /// The length. An integer one is rounded up.
    pub fn length(&self) -> R::Wide {
        if self.is_unit() { self.dot } else { over_root::<R>(self.dot, self.norm) }
    }

    /// The shortest vector of the half-plane. An integer one is less than 1.3 steps longer.
    ///
    /// Its lesser component is the nearest, so a gentle slope does not push sideways.
    /// The greater then reaches the half-plane.
    pub fn vector(&self) -> Option<Vector<R>> {
        if FAVOURS_SPEED && let Some([x, y]) = self.short_vector() {
            return Vector::narrow([Number::from_i64(x.into()), Number::from_i64(y.into())]);
        }
        self.long_vector()
    }

    /// With one reciprocal. The greater component is within a half of its share.
    #[inline(always)]
    fn short_vector(&self) -> Option<[i32; 2]> {
        let short =
            |part: R::Wide| i32::try_from(part.to_i64()?).ok().filter(|&part| part != i32::MIN);
        let (x, y, dot) = (short(self.axis[0])?, short(self.axis[1])?, self.dot.to_i64()?);
        let (major, minor) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        let ratio = Ratio::new(&self.dot, &self.norm)?;
        let (mut far, aside) = (ratio.of(major)?.0, ratio.nearest(minor)?);
        let mut reached = cross_i32(far, -aside, minor, major);
        while reached < dot {
            (far, reached) = (far + 1, reached + i64::from(major));
        }
        let [across, up] = if x.abs() < y.abs() { [aside, far] } else { [far, aside] };
        Some([if x < 0 { -across } else { across }, if y < 0 { -up } else { up }])
    }

    #[inline(never)]
    fn long_vector(&self) -> Option<Vector<R>> {
        let [x, y] = self.axis.map(Number::abs);
        let (major, minor) = if x < y { (y, x) } else { (x, y) };
        let (far, aside) = if self.is_unit() && minor == Number::ZERO {
            (self.dot, Number::ZERO)
        } else {
            let aside = rounded(mul_div::<R>(minor, self.dot, self.norm), self.norm);
            (rounded_up(mul_div::<R>(Number::ONE, self.dot - aside * minor, major)), aside)
        };
        Vector::narrow(self.with_signs(if x < y { [aside, far] } else { [far, aside] }))
    }

    /// The nearest point to where the axis leaves a circle, which is in range.
    pub fn on_rim(&self, center: Point<R>, radius: R::Wide) -> Point<R> {
        if radius == Number::ZERO {
            return center;
        }
        let step = |from: R, by| R::narrow(from.widen() + by).unwrap_or(from);
        let [x, y] = stretched::<R>(self.axis, radius);
        Point::new(step(center.x, x), step(center.y, y))
    }

    #[inline]
    fn with_signs(&self, [x, y]: [R::Wide; 2]) -> [R::Wide; 2] {
        let signed =
            |value: R::Wide, like: R::Wide| if like < Number::ZERO { -value } else { value };
        [signed(x, self.axis[0]), signed(y, self.axis[1])]
    }

    #[inline]
    fn is_unit(&self) -> bool {
        self.norm == Number::from_i64(1)
    }
}

/// Of two of the three columns.
#[inline(never)]
fn determinant<R: Raw>([top, bottom]: &[[R::Wide; 3]; 2], left: usize, right: usize) -> R::Huge {
    let product = |i: usize, j: usize| R::Huge::from(top[i.min(2)]) * bottom[j.min(2)].into();
    product(left, right) - product(right, left)
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::{Delta, HalfPlane, Point, Vector};
    use crate::number::testing::Paths;

    #[test]
    fn both_paths_give_one_shortest_vector() {
        let (mut rng, mut paths) = (Rng::with_seed(1), Paths::default());
        for _ in 0..100_000 {
            let mut delta = || {
                let shift = rng.u32(..32);
                let [a, b, c, d] = [(); 4].map(|()| rng.i32(..) >> shift);
                Delta::new(Point::new(a, b), Point::new(c, d))
            };
            let half_plane = HalfPlane::beyond(&delta(), &delta());
            let short = half_plane.short_vector().map(Vector::from);
            paths.count(short.is_some());
            assert!(short.is_none() || short == half_plane.long_vector(), "{half_plane:?}");
        }
        paths.assert_both_taken();
    }
}
