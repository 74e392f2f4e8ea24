//! How a call ends.

use core::ffi::c_char;
use core::num::NonZeroI32;

use edgesweep::Error;

/// `ES_OK`, or why a call failed. A code keeps its number in every release.
pub type es_status = i32;

/// The call succeeded.
pub const ES_OK: es_status = 0;
/// A pointer is null, and is not that of an empty list.
pub const ES_NULL_POINTER: es_status = 1;
/// A shape's kind, a method or a rule is unknown or is not one that the call takes.
pub const ES_BAD_KIND: es_status = 2;
/// A count or a size in bytes cannot be right.
pub const ES_BAD_LENGTH: es_status = 3;
/// A flag is not one that this release knows in that place.
pub const ES_UNKNOWN_FLAG: es_status = 4;
/// A list of results does not fit its buffer, or a broad phase is full.
pub const ES_CAPACITY: es_status = 5;
/// A shape, a move or a result would leave the range of `int32_t`, or a value its own range.
pub const ES_OUT_OF_RANGE: es_status = 6;
/// A polygon needs three vertices, a polyline two, and a region a ring.
pub const ES_TOO_FEW_VERTICES: es_status = 7;
/// An outline or a region has more than 1,048,576 vertices.
pub const ES_TOO_MANY_VERTICES: es_status = 8;
/// All of a polygon's vertices lie on one line.
pub const ES_COLLINEAR: es_status = 9;
/// An `es_outline` is not as an init call or the baker left it.
pub const ES_CORRUPT_OUTLINE: es_status = 10;
/// A radius is below zero.
pub const ES_NEGATIVE_RADIUS: es_status = 11;
/// A distance is below zero, or a box's `min` is beyond its `max`.
pub const ES_NEGATIVE_LENGTH: es_status = 12;
/// A direction is zero.
pub const ES_ZERO_DIRECTION: es_status = 13;
/// A fraction is over zero.
pub const ES_ZERO_DENOMINATOR: es_status = 14;
/// The call needs a shape with an interior.
pub const ES_NOT_SOLID: es_status = 15;
/// A map's cells have no area.
pub const ES_EMPTY_CELL: es_status = 16;
/// A tile's shape is not within its cell and the map's `reach`.
pub const ES_TILE_OVERHANGS: es_status = 17;
/// The handle's box has been removed.
pub const ES_STALE_HANDLE: es_status = 18;
/// `es_show` was given the visitor of an outer call of the callback, which is still being shown another.
pub const ES_BUSY_VISITOR: es_status = 19;
/// A failure that has no code of its own. No call of this release gives it.
pub const ES_OTHER: es_status = 20;

/// The name of a status, such as "ES_OUT_OF_RANGE", or "unknown". It is never null.
#[no_mangle]
pub extern "C" fn es_status_name(status: es_status) -> *const c_char {
    macro_rules! names {
        ($($code:ident)*) => {
            match status {
                $($code => concat!(stringify!($code), "\0"),)*
                _ => "unknown\0",
            }
        };
    }
    let name = names! {
        ES_OK ES_NULL_POINTER ES_BAD_KIND ES_BAD_LENGTH ES_UNKNOWN_FLAG ES_CAPACITY ES_OUT_OF_RANGE
        ES_TOO_FEW_VERTICES ES_TOO_MANY_VERTICES ES_COLLINEAR ES_CORRUPT_OUTLINE ES_NEGATIVE_RADIUS
        ES_NEGATIVE_LENGTH ES_ZERO_DIRECTION ES_ZERO_DENOMINATOR ES_NOT_SOLID ES_EMPTY_CELL
        ES_TILE_OVERHANGS ES_STALE_HANDLE ES_BUSY_VISITOR ES_OTHER
    };
    name.as_ptr().cast()
}

/// A status other than `ES_OK`.
#[derive(Clone, Copy)]
pub(crate) struct Fault(NonZeroI32);

pub(crate) type Checked<T = ()> = Result<T, Fault>;

#[inline(always)]
pub(crate) fn fault(status: es_status) -> Fault {
    Fault(NonZeroI32::new(status).unwrap_or(NonZeroI32::MAX))
}

impl From<Error> for Fault {
    #[inline]
    fn from(error: Error) -> Self {
        fault(match error {
            Error::Capacity { .. } => ES_CAPACITY,
            Error::OutOfRange => ES_OUT_OF_RANGE,
            Error::TooFewVertices { .. } => ES_TOO_FEW_VERTICES,
            Error::TooManyVertices { .. } => ES_TOO_MANY_VERTICES,
            Error::Collinear => ES_COLLINEAR,
            Error::CorruptOutline => ES_CORRUPT_OUTLINE,
            Error::NegativeRadius => ES_NEGATIVE_RADIUS,
            Error::NegativeLength => ES_NEGATIVE_LENGTH,
            Error::ZeroDirection => ES_ZERO_DIRECTION,
            Error::ZeroDenominator => ES_ZERO_DENOMINATOR,
            Error::NotSolid => ES_NOT_SOLID,
            Error::Empty => ES_EMPTY_CELL,
            Error::StaleHandle => ES_STALE_HANDLE,
            _ => ES_OTHER,
        })
    }
}

#[inline(always)]
pub(crate) fn require(condition: bool, otherwise: es_status) -> Checked {
    if condition { Ok(()) } else { Err(fault(otherwise)) }
}

/// What a pointer points to, unless it is null.
#[inline(always)]
pub(crate) fn given<T>(pointer: Option<T>) -> Checked<T> {
    pointer.ok_or(fault(ES_NULL_POINTER))
}

/// The body of a call.
#[inline(always)]
pub(crate) fn run(call: impl FnOnce() -> Checked) -> es_status {
    call().map_or_else(|fault| fault.0.get(), |()| ES_OK)
}

/// The body of a call that has one result, which is stored only if it succeeds.
#[inline(always)]
pub(crate) fn answer<T>(result: Option<&mut T>, call: impl FnOnce() -> Checked<T>) -> es_status {
    run(|| {
        let result = given(result)?;
        *result = call()?;
        Ok(())
    })
}
