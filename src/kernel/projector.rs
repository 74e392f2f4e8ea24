//! Projecting points on a sweep's direction.
//!
//! Projections of every scalar become 32-bit keys, by maps that keep their order but may merge
//! neighbours. So intervals that meet still do, and the sort and the walk are compiled once.

use super::aabb::Aabb;
use super::delta::Delta;
use super::point::{Point, Vector};
use super::segment::Segment;
use crate::arch::FAVOURS_SPEED;
use crate::number::{Dyadic, Number, Raw, ordinal};

/// Turns points into keys. Keys are finest inside `window`, where the outlines can meet.
pub struct Projector<R> {
    pub window: Aabb<R>,
    /// Whether y is the axis nearer to the direction.
    is_steep: bool,
    /// A direction off the axes, and the power of two that fits projections on it into keys.
    slant: Option<(Delta<R>, i32)>,
}

impl<R: Raw> Projector<R> {
    /// Whether keys depend on the window, and merge outside it.
    pub const CLAMPS: bool = size_of::<R>() > size_of::<i32>();

    /// With no direction given, takes the window's longer axis: edges spread out most along it.
    #[inline]
    pub fn new(window: Aabb<R>, direction: Option<Vector<R>>) -> Self {
        let size = window.max - window.min;
        let Vector { x, y } = direction.unwrap_or(size);
        let is_steep = ordinal(y).unsigned_abs() > ordinal(x).unsigned_abs();
        let slant = direction.filter(|_| x != R::ZERO && y != R::ZERO).map(|direction| {
            // The sum of two products takes a bit more, and a size that saturated another.
            let reach = (bits(size.x) + bits(x)).max(bits(size.y) + bits(y)) + 2;
            (direction.delta(), 31 - reach)
        });
        Self { window, is_steep, slant }
    }

    /// Whether the edges in keys for this direction are the edges themselves, or their mirror images.
    #[inline]
    pub fn keeps_edges(direction: Option<Vector<R>>) -> bool {
        let is_on_an_axis = direction.is_none_or(|Vector { x, y }| x == R::ZERO || y == R::ZERO);
        FAVOURS_SPEED && !R::IS_FLOAT && size_of::<R>() <= size_of::<i32>() && is_on_an_axis
    }

    /// A vertex in keys.
    #[inline]
    pub fn project(&self, vertex: Point<R>) -> Point<i32> {
        let keys = self.along_axis(vertex, self.is_steep);
        let Some((direction, power)) = &self.slant else { return keys };
        Point::new(slant_key(&Delta::new(self.window.min, vertex), direction, *power), keys.y)
    }

    /// Whether the direction is y, if it is an axis that is worth code of its own.
    #[inline(always)]
    pub fn axis(&self) -> Option<bool> {
        (FAVOURS_SPEED && self.slant.is_none()).then_some(self.is_steep)
    }

    /// A vertex in keys, along x or else y.
    #[inline(always)]
    pub fn along_axis(&self, vertex: Point<R>, is_steep: bool) -> Point<i32> {
        let Aabb { min, max } = self.window;
        let keys = Point::new(axis_key(vertex.x, min.x, max.x), axis_key(vertex.y, min.y, max.y));
        if is_steep { keys.transposed() } else { keys }
    }

    /// Projects an [`edge`](Self::edge), for a direction that is known to be an axis.
    #[inline(always)]
    pub fn edge_on_axis(&self, from: Point<R>, to: Point<R>) -> Segment<i32> {
        let (from, to) = (self.along_axis(from, self.is_steep), self.along_axis(to, self.is_steep));
        if from.x < to.x { Segment::new(from, to) } else { Segment::new(to, from) }
    }

    /// The edge between two vertices in keys, with the lesser x at its start.
    #[inline]
    pub fn edge(&self, from: Point<i32>, to: Point<i32>) -> Segment<i32> {
        self.padded(if from.x < to.x { Segment::new(from, to) } else { Segment::new(to, from) })
    }

    /// An edge in keys that is already in order, with room for any rounding.
    #[inline]
    pub fn padded(&self, mut keys: Segment<i32>) -> Segment<i32> {
        if R::IS_FLOAT && self.slant.is_some() {
            // Equal projections of floats may round apart, by far less than one key.
            keys.end.x = keys.end.x.saturating_add(1);
        }
        keys
    }
}

#[inline]
fn axis_key<R: Raw>(value: R, min: R, max: R) -> i32 {
    let (value, min, max) = (ordinal(value), ordinal(min), ordinal(max));
    if size_of::<R>() <= size_of::<i32>() {
        return value as i32;
    }
    let excess_bits = 33_u32.saturating_sub(max.abs_diff(min).leading_zeros());
    (value.max(min).min(max).abs_diff(min) >> excess_bits) as i32
}

/// A power of two that the value's magnitude is below.
#[inline]
fn bits<R: Raw>(value: R) -> i32 {
    let Dyadic { mantissa, exponent } = Dyadic::of(value);
    exponent + (u64::BITS - mantissa.unsigned_abs().leading_zeros()) as i32
}

#[inline(never)]
fn slant_key<R: Raw>(position: &Delta<R>, direction: &Delta<R>, power: i32) -> i32 {
    let Dyadic { mantissa, exponent } = position.dot(direction).to_real().into();
    // The mantissa has 63 bits, so anything that is not shifted down saturates.
    let key = mantissa.unbounded_shr((exponent + power).min(0).unsigned_abs());
    key.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
