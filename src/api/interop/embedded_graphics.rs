//! Points and rectangles of `embedded-graphics`.
//!
//! A pixel stands for the point at its centre, as it does when that crate draws a line.

use embedded_graphics_core_0_4::geometry::{Point as Pixel, Size};
use embedded_graphics_core_0_4::primitives::Rectangle;

use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};

/// For another scalar, follow it with [`convert`](Point::convert).
impl From<Pixel> for Point<i32> {
    #[inline]
    fn from(pixel: Pixel) -> Self {
        Self::new(pixel.x, pixel.y)
    }
}

/// `embedded-graphics` uses its points as offsets too.
impl From<Pixel> for Vector<i32> {
    #[inline]
    fn from(offset: Pixel) -> Self {
        Self::new(offset.x, offset.y)
    }
}

impl From<Point<i32>> for Pixel {
    #[inline]
    fn from(point: Point<i32>) -> Self {
        Self::new(point.x, point.y)
    }
}

impl From<Vector<i32>> for Pixel {
    #[inline]
    fn from(offset: Vector<i32>) -> Self {
        Self::new(offset.x, offset.y)
    }
}

/// The box from the first pixel to the last, which is one short of `top_left + size`. So two
/// boxes intersect exactly when their rectangles share a pixel.
///
/// Fails with [`Error::Empty`], or with [`Error::OutOfRange`] if the last pixel is beyond `i32`.
///
/// ```
/// # use embedded_graphics_core_0_4 as embedded_graphics;
/// use edgesweep::{Aabb, Point};
/// use embedded_graphics::{geometry::Size, primitives::Rectangle};
///
/// let sprite = Rectangle::new((10, 20).into(), Size::new(8, 8));
/// assert_eq!(Aabb::try_from(sprite)?.max(), Point::new(17, 27));
/// # Ok::<(), edgesweep::Error>(())
/// ```
impl TryFrom<Rectangle> for Aabb<i32> {
    type Error = Error;

    #[inline]
    fn try_from(Rectangle { top_left, size }: Rectangle) -> Result<Self, Error> {
        let last = |first: i32, pixels: u32| {
            let steps = pixels.checked_sub(1).ok_or(Error::Empty)?;
            first.checked_add_unsigned(steps).ok_or(Error::OutOfRange)
        };
        let max = Point::new(last(top_left.x, size.width)?, last(top_left.y, size.height)?);
        Ok(Self { min: top_left.into(), max })
    }
}

/// The pixels in the box and on its boundary: at least one.
///
/// Fails with [`Error::OutOfRange`] for a box that spans all of `i32`, one pixel more than a
/// `Size` can count.
impl TryFrom<Aabb<i32>> for Rectangle {
    type Error = Error;

    #[inline]
    fn try_from(Aabb { min, max }: Aabb<i32>) -> Result<Self, Error> {
        let pixels =
            |first: i32, last: i32| last.abs_diff(first).checked_add(1).ok_or(Error::OutOfRange);
        Ok(Self::new(min.into(), Size::new(pixels(min.x, max.x)?, pixels(min.y, max.y)?)))
    }
}
