//! The plain values that calls take and give.

use edgesweep::__private::foreign::{circle, direction_from_parts, direction_to_parts};
use edgesweep::{Aabb, Circle, Direction, EdgePair, Point, Segment, Time, Vector};
use fixed::types::I2F30;

use crate::status::*;

/// In place of an edge's number, where there is none.
pub const ES_NO_EDGE: u32 = 0xFFFF_FFFF;
/// The end of a motion, as `es_time_to_fixed` gives it.
pub const ES_TIME_END: i32 = 1 << 30;

const _: () = assert!(ES_TIME_END == I2F30::ONE.to_bits());

/// A position.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct es_point {
    pub x: i32,
    pub y: i32,
}

/// A motion, an offset or a velocity.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_vector {
    pub x: i32,
    pub y: i32,
}

/// The straight line between two points, which may coincide.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct es_segment {
    pub start: es_point,
    pub end: es_point,
}

/// An axis-aligned box. Its width or height may be zero.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_aabb {
    pub min: es_point,
    pub max: es_point,
}

/// A disc. Its radius may be zero.
#[repr(C)]
pub struct es_circle {
    pub center: es_point,
    pub radius: i32,
}

/// A direction of any length up to 2^62 on each axis, such as a normal. Its signs can be read at no
/// cost, and `es_direction_with_length` makes a vector of it.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct es_direction {
    pub x: i64,
    pub y: i64,
}

/// How far into a motion something happens: a fraction from 0 to 1 that has not been divided.
#[repr(C)]
pub struct es_time {
    opaque: [u64; 4],
}

/// An edge of each of two shapes. Edge `i` runs from vertex `i` to the next, and a region's edges
/// are numbered on from ring to ring.
#[repr(C)]
pub struct es_edge_pair {
    pub a: u32,
    pub b: u32,
}

/// The nearest vector of the given length.
#[no_mangle]
pub extern "C" fn es_direction_with_length(
    direction: Option<&es_direction>,
    length: i32,
    result: Option<&mut es_vector>,
) -> es_status {
    answer(result, || {
        let &es_direction { x, y } = given(direction)?;
        Ok(direction_from_parts([x, y])?.with_length(length).into())
    })
}

/// The nearest number from 0 to `ES_TIME_END`.
#[no_mangle]
pub extern "C" fn es_time_to_fixed(time: Option<&es_time>, result: Option<&mut i32>) -> es_status {
    answer(result, || Ok(given(time)?.get()?.convert::<I2F30>()?.to_bits()))
}

/// -1, 0 or 1, as `a` is before, at or after `b`. It is exact.
#[no_mangle]
pub extern "C" fn es_time_compare(
    a: Option<&es_time>,
    b: Option<&es_time>,
    result: Option<&mut i32>,
) -> es_status {
    answer(result, || Ok(given(a)?.get()?.cmp(given(b)?.get()?) as i32))
}

macro_rules! both_ways {
    ($($C:ident = $Rust:ident { $($field:ident),* })*) => {$(
        impl From<$C> for $Rust<i32> {
            #[inline(always)]
            fn from(value: $C) -> Self {
                Self { $($field: value.$field.into()),* }
            }
        }

        impl From<$Rust<i32>> for $C {
            #[inline(always)]
            fn from(value: $Rust<i32>) -> Self {
                Self { $($field: value.$field.into()),* }
            }
        }
    )*};
}

both_ways! {
    es_point = Point { x, y }
    es_vector = Vector { x, y }
    es_segment = Segment { start, end }
}

impl es_vector {
    /// For an option that is off while it is zero.
    #[inline(always)]
    pub(crate) fn unless_zero(self) -> Option<Vector<i32>> {
        (self.x != 0 || self.y != 0).then(|| self.into())
    }
}

impl es_segment {
    #[inline(always)]
    pub(crate) fn get(&self) -> &Segment<i32> {
        // SAFETY: both are `repr(C)`, with the same fields.
        unsafe { &*(self as *const Self).cast() }
    }
}

impl es_aabb {
    #[inline(always)]
    pub(crate) fn get(&self) -> Checked<&Aabb<i32>> {
        require(self.min.x <= self.max.x && self.min.y <= self.max.y, ES_NEGATIVE_LENGTH)?;
        // SAFETY: both are `repr(C)`, with the same fields.
        Ok(unsafe { &*(self as *const Self).cast() })
    }
}

impl From<Aabb<i32>> for es_aabb {
    #[inline(always)]
    fn from(aabb: Aabb<i32>) -> Self {
        Self { min: aabb.min().into(), max: aabb.max().into() }
    }
}

impl es_circle {
    #[inline(always)]
    pub(crate) fn get(&self) -> Checked<Circle<i32>> {
        Ok(circle(self.center.into(), self.radius)?)
    }
}

impl From<Direction> for es_direction {
    #[inline(always)]
    fn from(direction: Direction) -> Self {
        let [x, y] = direction_to_parts(direction);
        Self { x, y }
    }
}

const _: () = assert!(size_of::<Time<i32>>() <= size_of::<es_time>());
const _: () = assert!(align_of::<Time<i32>>() <= align_of::<es_time>());

impl es_time {
    /// It is blank in a hit that missed.
    #[inline(always)]
    fn get(&self) -> Checked<&Time<i32>> {
        require(self.opaque.iter().any(|&word| word != 0), ES_ZERO_DENOMINATOR)?;
        // SAFETY: it fits, and is made of integers alone.
        Ok(unsafe { &*(self as *const Self).cast() })
    }
}

impl From<Time<i32>> for es_time {
    #[inline(always)]
    fn from(time: Time<i32>) -> Self {
        let mut stored = Self { opaque: [0; 4] };
        // SAFETY: it fits, and has no padding.
        unsafe { (&raw mut stored).cast::<Time<i32>>().write(time) };
        stored
    }
}

impl es_edge_pair {
    pub(crate) const NONE: Self = Self { a: ES_NO_EDGE, b: ES_NO_EDGE };

    #[inline(always)]
    pub(crate) fn new(a: usize, b: usize) -> Self {
        Self { a: a as u32, b: b as u32 }
    }

    #[inline(always)]
    pub(crate) fn or_none(pair: Option<EdgePair>) -> Self {
        pair.map_or(Self::NONE, |pair| Self::new(pair.a, pair.b))
    }
}

#[inline(always)]
pub(crate) fn edge_number(edge: Option<usize>) -> u32 {
    edge.map_or(ES_NO_EDGE, |edge| edge as u32)
}
