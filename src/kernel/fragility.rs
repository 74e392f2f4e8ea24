//! How near a float outline's corners are to being bent by the rounding of a move.
//!
//! A corner's *fragility* is a number such that errors below a quarter of its reciprocal change
//! neither the way that it turns nor, where that matters, its order in x. Integers do not round.

use super::aabb::Aabb;
use super::point::{Point, Vector};
use crate::number::{Kind, Raw, is_finite, is_less, view, view_slice};

/// The greater of `so_far` and the fragility of the corner at `b`. If the outline's winding
/// depends on `b` staying on its side of a `rival` corner, that counts too.
#[inline]
pub const fn worst_fragility<R: Raw>(
    so_far: R,
    corner: [Point<R>; 3],
    rival: Option<Point<R>>,
) -> R {
    // Moving each coordinate by up to δ changes the cross product by at most `2δ·size + 8δ²`.
    // That is under five eighths of it if `δ·size / cross` is under a quarter.
    macro_rules! fragility {
        ($float:ty) => {{
            let [a, b, c] = view_slice::<_, Point<$float>>(&corner) else { return so_far };
            let (ux, uy, vx, vy) = (b.x - a.x, b.y - a.y, c.x - a.x, c.y - a.y);
            let (left, right) = (ux * vy, uy * vx);
            let error =
                (left.abs() + right.abs()) * (2.0 * <$float>::EPSILON) + <$float>::MIN_POSITIVE;
            let cross = (left - right).abs() - error;
            let size = ux.abs() + uy.abs() + vx.abs() + vy.abs();
            let of_turn = if cross > 0.0 { size / cross } else { <$float>::INFINITY };
            *view(&match &rival {
                Some(rival) => of_turn.max(1.0 / (b.x - *view::<R, $float>(&rival.x)).abs()),
                None => of_turn,
            })
        }};
    }
    let fragility: R = match R::KIND {
        Kind::F32 => fragility!(f32),
        Kind::F64 => fragility!(f64),
        Kind::I16 | Kind::I32 | Kind::I64 => return so_far,
    };
    if is_less(so_far, fragility) { fragility } else { so_far }
}

/// The fragility of corners that nobody has looked at: that of the worst.
#[inline]
pub const fn unknown_fragility<R: Raw>() -> R {
    worst_fragility(R::ZERO, [Point::ZERO; 3], None)
}

/// Whether corners of this fragility keep their turns when they are moved into `bounds`.
#[inline]
pub fn survives_rounding<R: Raw>(fragility: R, Aabb { min, max }: &Aabb<R>) -> bool {
    // A sum is off by at most half an epsilon of itself.
    let survives = |value: &R| match R::KIND {
        Kind::F32 => view::<R, f32>(&(*value * fragility)).abs() < 0.5 / f32::EPSILON,
        Kind::F64 => view::<R, f64>(&(*value * fragility)).abs() < 0.5 / f64::EPSILON,
        Kind::I16 | Kind::I32 | Kind::I64 => true,
    };
    survives(&min.x) && survives(&min.y) && survives(&max.x) && survives(&max.y)
}

/// Whether moving a float shape might fail where moving its bounds does not, or the reverse. Its
/// stored vertices are at most `bounds − offset`, and are then moved by `offset + by`.
#[inline]
pub fn may_overflow<R: Raw>(bounds: &Aabb<R>, offset: Vector<R>, by: Vector<R>) -> bool {
    let size = |Point { x, y }: Point<R>| match R::KIND {
        Kind::F32 => *view(&(view::<R, f32>(&x).abs() + view::<R, f32>(&y).abs())),
        Kind::F64 => *view(&(view::<R, f64>(&x).abs() + view::<R, f64>(&y).abs())),
        Kind::I16 | Kind::I32 | Kind::I64 => R::ZERO,
    };
    let sum: R =
        size(bounds.min) + size(bounds.max) + size(offset.to_point()) + size(by.to_point());
    !is_finite((sum + sum) + (sum + sum))
}
