//! How far two shapes press into each other along one normal, and the move that undoes that.
//!
//! An integer push-out is the nearest vector to the true one. If that falls short, its greater
//! component takes one more step. So it is under 1.3 steps too long, and a gentle slope does not
//! push sideways.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::distance::Radius;
use super::float_push::{Headroom, estimated_order, float_push};
use super::half_plane::HalfPlane;
use super::local::local;
use super::point::{Point, Vector};
use super::segment::Segment;
use super::stretch::{nearest_sizes, stretched};
use crate::arch::{FAVOURS_SPEED, slow_path};
use crate::number::native::sum_up;
use crate::number::{Number, Raw, cmp_over_roots, ordinal};

/// The radii of the first shape and the second. One that is not round has zero.
pub(crate) type Radii<R> = [R; 2];

/// The first shape is clear once it has moved `gap · normal / |normal|` along the normal, plus any
/// radii.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Penetration<R> {
    /// From the second shape towards the first. It is zero only for centres that coincide.
    pub(super) normal: Delta<R>,
    /// From the first shape's deepest point to the second's.
    pub(super) gap: Delta<R>,
}

impl<R: Raw> Penetration<R> {
    /// Of a vertex and the other shape's edge, which has a length, and its back on the left.
    #[inline(always)]
    pub fn across(edge: &Segment<R>, vertex: Point<R>, edge_is_first: bool) -> Self {
        let to_vertex = Delta::new(edge.start, vertex);
        if edge_is_first {
            Self { normal: edge.delta().left(), gap: to_vertex }
        } else {
            Self { normal: edge.delta().right(), gap: to_vertex.reversed() }
        }
    }

    /// Of a point of each shape, which are nearer than the sum of the radii.
    #[inline(always)]
    pub fn between(first: Point<R>, second: Point<R>) -> Self {
        Self { normal: Delta::new(second, first), gap: Delta::new(first, second) }
    }

    /// The moves that undo it, less any radii.
    #[inline(never)]
    pub fn half_plane(&self) -> HalfPlane<R> {
        HalfPlane::beyond(&self.normal, &self.gap)
    }

    /// Orders two depths, of which neither is negative.
    #[inline(always)]
    pub fn cmp_depth(&self, other: &Self) -> Ordering {
        if R::IS_FLOAT
            && let Some(order) = estimated_order(self, other)
        {
            return order;
        }
        cmp_over_roots::<R>(self.dot_and_norm(), other.dot_and_norm())
    }

    #[inline(never)]
    fn dot_and_norm(&self) -> [R::Wide; 2] {
        [self.normal.dot(&self.gap), self.normal.norm()]
    }

    /// The push-out across an edge, if the scalar holds it.
    #[inline(always)]
    pub fn push(&self, radii: Option<Radii<R>>, headroom: &Headroom<R>) -> Option<Vector<R>> {
        if let Some(side) = self.side().filter(|_| headroom.moves_at_once()) {
            side.push(self.gap.start, self.gap.end, radii)
        } else if R::IS_FLOAT {
            float_push(self, radii.unwrap_or([R::ZERO; 2]), headroom)
        } else if let Some([first, second]) = radii {
            self.half_plane().lengthened(first.widen() + second.widen()).vector()
        } else {
            self.half_plane().vector()
        }
    }

    /// The push-out of one made by [`between`](Self::between), if the scalar holds it.
    #[inline(always)]
    pub fn radial_push(&self, radii: Radii<R>, headroom: &Headroom<R>) -> Option<Vector<R>> {
        if R::IS_FLOAT { self.push(Some(radii), headroom) } else { to_rim(&self.normal, radii) }
    }

    #[inline(always)]
    fn side(&self) -> Option<Side> {
        let Delta { start, end } = self.normal;
        if start.y == end.y {
            Some(if end.x < start.x { Side::Left } else { Side::Right })
        } else if start.x == end.x {
            Some(if end.y < start.y { Side::Bottom } else { Side::Top })
        } else {
            None
        }
    }
}

/// The side of the second shape's box by which the first leaves it, y up. They are numbered as a
/// box's edges are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Side {
    Bottom,
    Right,
    Top,
    Left,
}

impl Side {
    pub const ALL: [Self; 4] = [Self::Bottom, Self::Right, Self::Top, Self::Left];

    /// The first side of least depth, for boxes that meet.
    #[inline(always)]
    pub fn shallowest<R: Raw>(a: &Aabb<R>, b: &Aabb<R>) -> Self {
        let mut least = (Self::Bottom, length_key(b.min.y, a.max.y));
        let mut offer = |side, depth| {
            if depth < least.1 {
                least = (side, depth);
            }
        };
        offer(Self::Right, length_key(a.min.x, b.max.x));
        offer(Self::Top, length_key(a.min.y, b.max.y));
        offer(Self::Left, length_key(b.min.x, a.max.x));
        least.0
    }

    /// The corner of each box that must pass the other's.
    #[inline(always)]
    fn corners<R: Raw>(self, a: &Aabb<R>, b: &Aabb<R>) -> [Point<R>; 2] {
        match self {
            Self::Right | Self::Top => [a.min, b.max],
            Self::Bottom | Self::Left => [a.max, b.min],
        }
    }

    /// How far one box presses into the other from this side.
    #[inline]
    pub fn penetration<R: Raw>(self, a: &Aabb<R>, b: &Aabb<R>) -> Penetration<R> {
        let [x, y] = match self {
            Self::Bottom => [R::ZERO, -R::MAX],
            Self::Right => [R::MAX, R::ZERO],
            Self::Top => [R::ZERO, R::MAX],
            Self::Left => [-R::MAX, R::ZERO],
        };
        let [from, to] = self.corners(a, b);
        Penetration { normal: Vector::new(x, y).delta(), gap: Delta::new(from, to) }
    }

    /// The push-out of two boxes, each grown by its radius, if the scalar holds it.
    #[inline(always)]
    pub fn part_boxes<R: Raw>(
        self,
        a: &Aabb<R>,
        b: &Aabb<R>,
        radii: Option<Radii<R>>,
    ) -> Option<Vector<R>> {
        let [from, to] = self.corners(a, b);
        self.push(from, to, radii)
    }

    /// The move this way that takes `from` as far as `to`, and then on by the radii.
    #[inline(always)]
    fn push<R: Raw>(
        self,
        from: Point<R>,
        to: Point<R>,
        radii: Option<Radii<R>>,
    ) -> Option<Vector<R>> {
        let is_level = matches!(self, Self::Right | Self::Left);
        let (from, to) = if is_level { (from.x, to.x) } else { (from.y, to.y) };
        let length = signed_length(from, to, radii, matches!(self, Self::Right | Self::Top))?;
        Some(if is_level { Vector::new(length, R::ZERO) } else { Vector::new(R::ZERO, length) })
    }
}

/// Orders as `high − low` does, which is not negative. A float one is rounded.
#[inline(always)]
fn length_key<R: Raw>(low: R, high: R) -> u64 {
    let difference = if R::IS_FLOAT { high - low } else { high.unshifted_low(low) };
    ordinal(difference) as u64 & u64::MAX >> (64 - 8 * size_of::<R>())
}

/// `to − from`, with the radii added if it is upward, and otherwise taken off.
///
/// Floats round each sum outward. Rounding keeps order, so the sum that moves the shape cannot
/// then fall short.
#[inline(always)]
fn signed_length<R: Raw>(from: R, to: R, radii: Option<Radii<R>>, is_upward: bool) -> Option<R> {
    if R::IS_FLOAT {
        let mirrored = |value: R| if is_upward { value } else { -value };
        let goal = match radii {
            Some([first, second]) => sum_up(sum_up(mirrored(to), second), first),
            None => mirrored(to),
        };
        let length = sum_up(goal, -mirrored(from));
        return (length <= R::MAX).then(|| mirrored(length));
    }
    let extend = if is_upward { R::try_add } else { R::try_sub };
    let length = to.try_sub(from).ok()?;
    match radii {
        Some([first, second]) => extend(extend(length, second).ok()?, first).ok(),
        None => Some(length),
    }
}

/// The move that takes an integer point out of a disc, from `offset` off its centre.
#[inline(never)]
fn to_rim<R: Raw>(offset: &Delta<R>, [first, second]: Radii<R>) -> Option<Vector<R>> {
    if offset.is_zero() {
        return Some(Vector::new(first.try_add(second).ok()?, R::ZERO));
    } else if FAVOURS_SPEED
        && let Some(([[x, y]], radius)) = local([offset], &Radius::sum(first, second))
    {
        let (width, height) = (x.unsigned_abs(), y.unsigned_abs());
        let (across, up) = nearest_sizes(width, height, radius as u32);
        let signed =
            |size: u32, like: i32| i64::from(if like < 0 { -(size as i32) } else { size as i32 });
        let [x, y] =
            past_tangent([x.into(), y.into()], [signed(across, x), signed(up, y)], radius.into());
        return Vector::narrow([Number::from_i64(x), Number::from_i64(y)]);
    }
    to_distant_rim(offset, [first, second])
}

slow_path!(
    fn to_distant_rim<R: Raw>(offset: &Delta<R>, [first, second]: Radii<R>) -> Option<Vector<R>> {
        let (offset, radius) = (offset.components(), first.widen() + second.widen());
        Vector::narrow(past_tangent(offset, stretched::<R>(offset, radius), radius))
    }
);

/// The move from `offset` past the tangent that is square to it. `rim` is the nearest point of the
/// grid to where that touches. Each product is at most 2²ⁿ.
///
/// `rim` is under a step from the line through `offset`. So if its square is greater than the
/// radius's, by one at least, it is past the tangent.
#[inline(always)]
fn past_tangent<N: Number>([x, y]: [N; 2], [rim_x, rim_y]: [N; 2], radius: N) -> [N; 2] {
    let order = (rim_x.squared() + rim_y.squared()).cmp(&radius.squared());
    let [push_x, push_y] = [rim_x - x, rim_y - y];
    let further = |push: N, way: N| if way < N::ZERO { push - N::ONE } else { push + N::ONE };
    if order.is_gt() || (order.is_eq() && rim_x * y == rim_y * x) {
        [push_x, push_y]
    } else if x.abs() < y.abs() {
        [push_x, further(push_y, y)]
    } else {
        [further(push_x, x), push_y]
    }
}

impl<R: Raw> Vector<R> {
    /// The vector, if it is in range.
    #[inline(always)]
    pub(super) fn narrow([x, y]: [R::Wide; 2]) -> Option<Self> {
        Some(Self::new(R::narrow(x)?, R::narrow(y)?))
    }
}
