//! Lengths along a direction, kept exact by leaving the square root for last.

use core::cmp::Ordering;

use super::direction::Direction;
use super::point::{Point, Vector};
use super::segment::Segment;
use crate::number::{
    Number, Raw, cmp_over_roots, mul_div, over_root, root_up, rounded, rounded_up,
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
    pub fn of([x, y]: [R::Wide; 2]) -> Self {
        match (x.sign() as i64, y.sign() as i64) {
            (0, 0) => Self::along([1, 0], Number::ZERO),
            (sign, 0) => Self::along([sign, 0], x.abs()),
            (0, sign) => Self::along([0, sign], y.abs()),
            _ => {
                let norm = x.squared() + y.squared();
                Self { axis: [x, y], dot: norm, norm }
            }
        }
    }

    /// How far a point is to the left of the line through an edge, which has a length.
    pub fn across(edge: &Segment<R>, point: Point<R>) -> Self {
        let (normal, to_point) = (edge.delta().left(), Segment::new(edge.start, point));
        let signed = |is_positive, [x, y]: [i64; 2], length: R::Wide| match is_positive {
            true => Self::along([x, y], length),
            false => Self::along([-x, -y], -length),
        };
        if edge.start.y == edge.end.y {
            signed(edge.start.x < edge.end.x, [0, 1], to_point.delta().components()[1])
        } else if edge.start.x == edge.end.x {
            signed(edge.end.y < edge.start.y, [1, 0], to_point.delta().components()[0])
        } else {
            Self {
                axis: normal.components(),
                dot: edge.delta().cross(to_point.delta()),
                norm: edge.delta().dot(edge.delta()),
            }
        }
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
        Self { dot: self.dot + root_up::<R>(radius.squared(), self.norm), ..self }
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
    pub fn vector(&self) -> [R::Wide; 2] {
        let [x, y] = self.axis.map(Number::abs);
        let (major, minor) = if x < y { (y, x) } else { (x, y) };
        let (far, aside) = if self.is_unit() && minor == Number::ZERO {
            (self.dot, Number::ZERO)
        } else {
            let aside = rounded(mul_div::<R>(minor, self.dot, self.norm), self.norm);
            (rounded_up(mul_div::<R>(Number::ONE, self.dot - aside * minor, major)), aside)
        };
        self.with_signs(if x < y { [aside, far] } else { [far, aside] })
    }

    /// The nearest vector of the given length along the axis.
    pub fn stretched(&self, length: R::Wide) -> [R::Wide; 2] {
        // Twice each part, rounded down, and then half of that, rounded up.
        let part =
            |part: R::Wide| -over_root::<R>(-(part.abs() * length).scaled(1), self.norm).scaled(-1);
        self.with_signs([part(self.axis[0]), part(self.axis[1])])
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
