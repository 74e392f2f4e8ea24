//! What the feature `embedded-graphics-core-0_4` adds.

use embedded_graphics_core::geometry::Point as Pixel;
use embedded_graphics_core::primitives::Rectangle;

use super::*;

implements!([] Point<i32>: From<Pixel>);
implements!([] Pixel: From<Point<i32>>);
implements!([] Vector<i32>: From<Pixel>);
implements!([] Pixel: From<Vector<i32>>);
implements!([] Aabb<i32>: TryFrom<Rectangle, Error = Error>);
implements!([] Rectangle: TryFrom<Aabb<i32>, Error = Error>);
