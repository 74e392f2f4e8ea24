//! The difference of two points, and its cross and dot products. Everything decides through these.
//!
//! With `n`-bit coordinates a component needs `n + 1` bits, but its magnitude fits `n` unsigned
//! bits. A product of two is below 2²ⁿ in magnitude, and a cross or dot product below 2²ⁿ⁺¹.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::exact_sum::{cmp_exact_crosses, exact_cross, float_cross};
use super::point::{Point, Vector};
use crate::arch::{FAVOURS_SPEED, cross_i32, inline_for_speed, multiply_u32, slow_path};
use crate::number::{Kind, Number, Plain, Raw, Scalar, ordinal, plain, view};

/// The vector `end − start`, which no scalar need hold. Keeping both points keeps it exact.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(C)]
pub struct Delta<R> {
    pub start: Point<R>,
    pub end: Point<R>,
}

plain!(Delta);

macro_rules! compare {
    ($left:expr, $right:expr) => {
        match ($left, $right) {
            (left, right) if left < right => Ordering::Less,
            (left, right) if left > right => Ordering::Greater,
            _ => Ordering::Equal,
        }
    };
}

impl<R: Raw> Delta<R> {
    #[inline(always)]
    pub(crate) const fn new(start: Point<R>, end: Point<R>) -> Self {
        Self { start, end }
    }

    #[inline]
    pub(crate) fn is_zero(&self) -> bool {
        self.start == self.end
    }

    /// Whether it lies along an axis.
    #[inline(always)]
    pub(crate) fn is_axial(&self) -> bool {
        self.start.x == self.end.x || self.start.y == self.end.y
    }

    #[inline]
    pub(crate) fn reversed(&self) -> Self {
        Self::new(self.end, self.start)
    }

    /// The box around its two points.
    #[inline(always)]
    pub(crate) fn bounds(&self) -> Aabb<R> {
        Aabb::spanning(self.start, self.end)
    }

    /// The sign of each component.
    #[inline]
    pub(crate) fn signs(&self) -> [Ordering; 2] {
        [compare!(self.end.x, self.start.x), compare!(self.end.y, self.start.y)]
    }

    /// Turned a quarter to the left, y up. Swapping coordinates negates with no overflow.
    #[inline]
    pub(crate) fn left(&self) -> Self {
        Self::new(Point::new(self.end.y, self.start.x), Point::new(self.start.y, self.end.x))
    }

    /// Turned a quarter to the right: the outward normal of an edge with the interior on its left.
    #[inline]
    pub(crate) fn right(&self) -> Self {
        self.reversed().left()
    }

    inline_for_speed!(
        pub(crate) fn components(&self) -> [R::Wide; 2] {
            [self.end.x.widen() - self.start.x.widen(), self.end.y.widen() - self.start.y.widen()]
        }
    );

    /// The components, if the scalar is an integer and both it and an `i32` hold them.
    #[inline(always)]
    pub(crate) const fn short(&self) -> Option<[i32; 2]> {
        let Self { start, end } = self;
        match (short_difference(start.x, end.x), short_difference(start.y, end.y)) {
            (Some(x), Some(y)) => Some([x, y]),
            _ => None,
        }
    }

    /// [`cross_sign`](Self::cross_sign), always inlined, for the hottest loops and for constants.
    #[inline(always)]
    pub(crate) const fn inlined_cross_sign(&self, other: &Self) -> Ordering {
        match R::KIND {
            Kind::I16 => cross_sign_i16(view(self), view(other)),
            Kind::I32 => cross_sign_i32(view(self), view(other)),
            Kind::I64 => cross_sign_i64(view(self), view(other)),
            Kind::F32 => cross_sign_f32(view(self), view(other)),
            Kind::F64 => cross_sign_f64(view(self), view(other)),
        }
    }

    inline_for_speed!(
        /// The sign of the dot product, exactly.
        pub(crate) fn dot_sign(&self, other: &Self) -> Ordering {
            self.cross_sign(&other.left())
        }
    );

    inline_for_speed!(
        /// The sign of the cross product, exactly: `Greater` if `other` heads to the left, y up.
        /// `Equal` if a float is not finite.
        pub(crate) fn cross_sign(&self, other: &Self) -> Ordering {
            self.inlined_cross_sign(other)
        }
    );

    inline_for_speed!(
        /// Exact for integers. For floats the sign is exact, and the value within 2⁻⁶¹ of itself.
        pub(crate) fn cross(&self, other: &Self) -> R::Wide {
            if R::IS_FLOAT {
                Number::from_real(float_cross(self, other))
            } else if let (Some([ux, uy]), Some([vx, vy])) = (self.short(), other.short()) {
                Number::from_i64(cross_i32(ux, uy, vx, vy))
            } else {
                self.long_cross(other)
            }
        }
    );

    #[inline(never)]
    fn long_cross(&self, other: &Self) -> R::Wide {
        let ([ux, uy], [vx, vy]) = (self.components(), other.components());
        ux * vy - uy * vx
    }

    inline_for_speed!(
        pub(crate) fn dot(&self, other: &Self) -> R::Wide {
            self.cross(&other.left())
        }
    );

    /// Whether it goes farther along x than along y.
    #[inline]
    pub(crate) fn is_more_across(&self) -> bool {
        let [x, y] = self.signs();
        let diagonal = Vector::new(R::UNIT, if x == y { R::UNIT } else { -R::UNIT }).delta();
        self.cross_sign(&diagonal) == y
    }

    /// The square of the length.
    #[inline]
    pub(crate) fn norm(&self) -> R::Wide {
        self.dot(self)
    }
}

impl<R: Raw> Vector<R> {
    #[inline(always)]
    pub(crate) fn delta(self) -> Delta<R> {
        Delta::new(Point::ZERO, self.to_point())
    }
}

/// Orders two cross products exactly.
pub fn cmp_crosses<R: Raw>(
    left @ [a, b]: [&Delta<R>; 2],
    right @ [c, d]: [&Delta<R>; 2],
) -> Ordering {
    if R::IS_FLOAT { cmp_exact_crosses(left, right) } else { a.cross(b).cmp(&c.cross(d)) }
}

#[inline(always)]
const fn short_difference<R: Raw>(from: R, to: R) -> Option<i32> {
    match R::KIND {
        Kind::I16 | Kind::I32 => (ordinal(to) as i32).checked_sub(ordinal(from) as i32),
        Kind::I64 => match ordinal(to).checked_sub(ordinal(from)) {
            Some(difference) if difference as i32 as i64 == difference => Some(difference as i32),
            _ => None,
        },
        Kind::F32 | Kind::F64 => None,
    }
}

/// Two signed products decide if the components fit the scalar. Otherwise the products are
/// compared by sign, and then by magnitude.
macro_rules! integer_cross_sign {
    ($name:ident, $raw:ty, $double:ty, $unsigned:ty) => {
        #[inline(always)]
        const fn $name(u: &Delta<$raw>, v: &Delta<$raw>) -> Ordering {
            #[inline(always)]
            const fn magnitude(a: $unsigned, b: $unsigned) -> $unsigned {
                if size_of::<$raw>() == 4 { multiply_u32(a as u32, b as u32) as _ } else { a * b }
            }

            slow_path!(
                const fn full_range([a, b, c, d]: &[Point<$raw>; 4]) -> Ordering {
                    let left = magnitude(b.x.abs_diff(a.x) as _, d.y.abs_diff(c.y) as _);
                    let right = magnitude(b.y.abs_diff(a.y) as _, d.x.abs_diff(c.x) as _);
                    let left_is_negative = (b.x < a.x) != (d.y < c.y);
                    let right_is_negative = (b.y < a.y) != (d.x < c.x);
                    let order = if left_is_negative == right_is_negative {
                        compare!(left, right)
                    } else {
                        compare!(left | right, 0)
                    };
                    if left_is_negative { order.reverse() } else { order }
                }
            );

            if FAVOURS_SPEED
                && let (ux, false) = u.end.x.overflowing_sub(u.start.x)
                && let (uy, false) = u.end.y.overflowing_sub(u.start.y)
                && let (vx, false) = v.end.x.overflowing_sub(v.start.x)
                && let (vy, false) = v.end.y.overflowing_sub(v.start.y)
            {
                let cross = match size_of::<$raw>() {
                    4 => cross_i32(ux as i32, uy as i32, vx as i32, vy as i32) as $double,
                    _ => ux as $double * vy as $double - uy as $double * vx as $double,
                };
                return compare!(cross, 0);
            }
            full_range(&[u.start, u.end, v.start, v.end])
        }
    };
}

integer_cross_sign!(cross_sign_i16, i16, i32, u32);
integer_cross_sign!(cross_sign_i32, i32, i64, u64);
integer_cross_sign!(cross_sign_i64, i64, i128, u128);

/// An estimate in the scalar's own precision decides, unless it is within its error of zero.
macro_rules! float_cross_sign {
    ($name:ident, $raw:ty) => {
        #[inline(always)]
        const fn $name(u: &Delta<$raw>, v: &Delta<$raw>) -> Ordering {
            let left = (u.end.x - u.start.x) * (v.end.y - v.start.y);
            let right = (u.end.y - u.start.y) * (v.end.x - v.start.x);
            // Each product carries three roundings of half an epsilon, and at most one subnormal
            // step of underflow. Overflow makes the bound infinite or NaN, and both tests fail.
            let error = (left.abs() + right.abs()) * (2.0 * <$raw>::EPSILON) + <$raw>::MIN_POSITIVE;
            let estimate = left - right;
            if estimate > error {
                Ordering::Greater
            } else if estimate < -error {
                Ordering::Less
            } else {
                exact_cross(&{ *u }, &{ *v }).sign()
            }
        }
    };
}

float_cross_sign!(cross_sign_f32, f32);
float_cross_sign!(cross_sign_f64, f64);
