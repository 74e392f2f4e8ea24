//! Macros that write points and whole shapes at compile time, for any scalar.

use crate::error::Error;
use crate::number::{Dyadic, Scalar, convert, holds_fractions};

/// A [`Point`](crate::Point) from two constant numbers, converted at compile time.
///
/// A fraction goes to the nearest fixed-point or float value.
///
/// ```
/// use edgesweep::{Point, point};
/// use fixed::types::I16F16;
///
/// const SPAWN: Point<I16F16> = point!(120, -0.5);
/// assert_eq!(SPAWN.y.to_bits(), -0x8000);
/// ```
///
/// A number out of range, or a fraction for an integer scalar, is a compile error.
///
/// ```compile_fail,E0080
/// const SPAWN: edgesweep::Point<i16> = edgesweep::point!(120, 0.5);
/// ```
#[macro_export]
macro_rules! point {
    ($x:expr, $y:expr $(,)?) => {
        const { $crate::Point::new($crate::__scalar!($x), $crate::__scalar!($y)) }
    };
}

/// A [`Vector`](crate::Vector) from two constant numbers, as [`point!`] makes a point.
///
/// ```
/// use edgesweep::{Vector, vector};
/// use fixed::types::I24F8;
///
/// const GRAVITY: Vector<I24F8> = vector!(0, 0.25);
/// assert_eq!(GRAVITY.y.to_bits(), 64);
/// ```
#[macro_export]
macro_rules! vector {
    ($x:expr, $y:expr $(,)?) => {
        $crate::point!($x, $y).to_vector()
    };
}

/// An [`Aabb`](crate::Aabb) from two opposite corners, each written as for [`point!`].
///
/// ```
/// use edgesweep::{Aabb, aabb, point};
/// use fixed::types::I24F8;
///
/// const DOOR: Aabb<I24F8> = aabb![(8, 16), (12.5, 0)];
/// assert_eq!((DOOR.min(), DOOR.max()), (point!(8, 0), point!(12.5, 16)));
/// ```
#[macro_export]
macro_rules! aabb {
    (($x0:expr, $y0:expr), ($x1:expr, $y1:expr) $(,)?) => {
        const {
            $crate::__private::accept($crate::Aabb::new(
                $crate::point!($x0, $y0),
                $crate::point!($x1, $y1),
            ))
        }
    };
}

/// A [`Circle`](crate::Circle) from its centre and radius, written as for [`point!`].
///
/// ```
/// use edgesweep::{Circle, circle, point};
/// use fixed::types::I24F8;
///
/// const COIN: Circle<I24F8> = circle![(40, 8), 3.5];
/// assert_eq!((COIN.center(), COIN.radius()), (point!(40, 8), I24F8::lit("3.5")));
/// ```
///
/// A circle that [`Circle::new`](crate::Circle::new) would refuse is a compile error.
///
/// ```compile_fail,E0080
/// const COIN: edgesweep::Circle<i16> = edgesweep::circle![(40, 8), -3];
/// ```
#[macro_export]
macro_rules! circle {
    (($x:expr, $y:expr), $radius:expr $(,)?) => {
        const {
            $crate::__private::accept($crate::Circle::new(
                $crate::point!($x, $y),
                $crate::__scalar!($radius),
            ))
        }
    };
}

/// A [`Capsule`](crate::Capsule) from the ends of its segment and its radius, written as for [`point!`].
///
/// ```
/// use edgesweep::{Capsule, Collider, capsule, point};
/// use fixed::types::I24F8;
///
/// const HERO: Capsule<I24F8> = capsule![(0, 3.5), (0, 12), 3.5];
/// assert_eq!(HERO.bounds().min(), point!(-3.5, 0));
/// ```
///
/// A capsule that [`Capsule::new`](crate::Capsule::new) would refuse is a compile error.
#[macro_export]
macro_rules! capsule {
    (($x0:expr, $y0:expr), ($x1:expr, $y1:expr), $radius:expr $(,)?) => {
        const {
            $crate::__private::accept($crate::Capsule::new(
                $crate::Segment::new($crate::point!($x0, $y0), $crate::point!($x1, $y1)),
                $crate::__scalar!($radius),
            ))
        }
    };
}

/// A [`Polygon`](crate::Polygon) that lives in flash, checked at compile time.
///
/// It takes pairs of numbers as [`point!`] does, or a constant array of points. After
/// `indexed:` it also builds an index, which makes a query near a few edges cost O(log n) and
/// doubles the flash. That pays from about 24 vertices.
///
/// ```
/// use edgesweep::{Collider, Point, Polygon, point, polygon};
/// use fixed::types::I16F16;
///
/// static ROCK: Polygon<I16F16> = polygon![(0, 0), (12, 1.5), (5, 9)];
///
/// const CAVE: [Point<I16F16>; 3] = [point!(4, 4), point!(90, 0), point!(40, 70)];
/// static LEVEL: Polygon<I16F16> = polygon!(indexed: CAVE);
/// assert!(ROCK.intersects(&LEVEL));
/// ```
///
/// A polygon that [`Polygon::new`](crate::Polygon::new) would refuse is a compile error.
///
/// ```compile_fail,E0080
/// static FLAT: edgesweep::Polygon<i32> = edgesweep::polygon![(0, 0), (1, 1), (2, 2)];
/// ```
///
/// A `build.rs` can write the array, for `include!`. From some thousands of vertices, put
/// `#[allow(long_running_const_eval)]` on the `static`.
#[macro_export]
macro_rules! polygon {
    ($($vertices:tt)*) => {
        $crate::__outline!(Polygon::new, PolygonBuf::as_polygon; $($vertices)*)
    };
}

/// An open [`Polyline`](crate::Polyline) that lives in flash, written as for [`polygon!`].
///
/// ```
/// use edgesweep::{Outline, Polyline, polyline};
///
/// static GROUND: Polyline<i16> = polyline![indexed: (0, 0), (40, 0), (60, 10), (90, 10)];
/// assert_eq!(GROUND.edges().len(), 3);
/// ```
#[macro_export]
macro_rules! polyline {
    ($($vertices:tt)*) => {
        $crate::__outline!(Polyline::open, PolylineBuf::as_polyline; $($vertices)*)
    };
}

/// A [`Region`](crate::Region) that lives in flash. Each ring is in brackets, written as for
/// [`polygon!`], and so with an index of its own or none.
///
/// ```
/// use edgesweep::{Collider, Point, Region, point, region};
///
/// const BORDER: [Point<i16>; 4] = [point!(0, 0), point!(90, 0), point!(90, 60), point!(0, 60)];
/// static LAWN: Region<i16> = region![[indexed: BORDER], [(20, 20), (40, 20), (30, 40)]];
/// assert!(!LAWN.intersects(&Point::new(30, 30)));
/// ```
#[macro_export]
macro_rules! region {
    ($([$($ring:tt)*]),+ $(,)?) => {
        const {
            $crate::__private::accept($crate::Region::new(const { &[$($crate::polygon![$($ring)*]),+] }))
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __outline {
    (@indexed $Buf:ident::$lend:ident, $count:expr, $vertices:expr) => {
        const {
            let owned = const {
                &match $crate::$Buf::<_, { $count }, { $count / 2 }>::from_vertices(&$vertices) {
                    Ok(owned) => owned,
                    Err(error) => $crate::__private::refuse(error),
                }
            };
            $crate::__private::accept(owned.$lend())
        }
    };
    ($View:ident::$new:ident, $Buf:ident::$lend:ident; indexed: $(($x:expr, $y:expr)),+ $(,)?) => {
        $crate::__outline!(@indexed $Buf::$lend, [$(stringify!($x)),+].len(), [$($crate::point!($x, $y)),+])
    };
    ($View:ident::$new:ident, $Buf:ident::$lend:ident; indexed: $vertices:expr) => {
        $crate::__outline!(@indexed $Buf::$lend, $vertices.len(), $vertices)
    };
    ($View:ident::$new:ident, $Buf:ident::$lend:ident; $(($x:expr, $y:expr)),+ $(,)?) => {
        $crate::__outline!($View::$new, $Buf::$lend; [$($crate::point!($x, $y)),+])
    };
    ($View:ident::$new:ident, $Buf:ident::$lend:ident; $vertices:expr) => {
        const { $crate::__private::accept($crate::$View::$new(const { &$vertices })) }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __scalar {
    ($number:expr) => {{
        // One cast keeps a fraction, and the other all 64 bits of an integer.
        #[allow(overflowing_literals, trivial_numeric_casts, clippy::unnecessary_cast)]
        let (as_float, as_integer) = ($number as f64, $number as i128);
        $crate::__private::scalar(as_float, as_integer)
    }};
}

/// The scalar for a number that was cast both ways.
pub const fn scalar<S: Scalar>(as_float: f64, as_integer: i128) -> S {
    let is_whole = as_float % 1.0 == 0.0;
    assert!(is_whole || holds_fractions::<S>(), "an integer scalar cannot hold a fraction");
    let value = if is_whole && as_integer == as_integer as i64 as i128 {
        Dyadic { mantissa: as_integer as i64, exponent: 0 }.round()
    } else if is_whole && as_float.abs() < i64::MAX as f64 {
        convert(as_integer as f64)
    } else {
        convert(as_float)
    };
    match value {
        Some(value) => value,
        None => refuse(Error::OutOfRange),
    }
}

/// Unwraps, at compile time.
pub const fn accept<T: Copy>(made: Result<T, Error>) -> T {
    match made {
        Ok(shape) => shape,
        Err(error) => refuse(error),
    }
}

/// Stops the compilation with the error's cause.
pub const fn refuse(error: Error) -> ! {
    panic!("{}", error.cause())
}
