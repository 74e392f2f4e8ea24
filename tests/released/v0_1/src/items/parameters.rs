//! What a type's declaration promises: default parameters, variance, layout, and all its fields.

use core::mem::{needs_drop, offset_of};

use super::*;

const _: fn(PolygonBuf<i32, 3>) -> PolygonBuf<i32, 3, 0> = |it| it;
const _: fn(PolylineBuf<i32, 3>) -> PolylineBuf<i32, 3, 0> = |it| it;
const _: fn(TileGrid<'_, i32>) -> TileGrid<'_, i32, u8> = |it| it;

/// A long borrow serves for a short one, and it ends at its last use, since nothing is dropped.
macro_rules! borrows {
    ($($Type:ident $(<$S:ident>)?),*) => {$(
        const _: () = {
            fn shorten<'long: 'short, 'short $(, $S: Scalar)?>(
                it: $Type<'long $(, $S)?>,
            ) -> $Type<'short $(, $S)?> {
                it
            }
            $(type $S = i32;)?
            assert!(!needs_drop::<$Type<'_ $(, $S)?>>());
        };
    )*};
}

borrows! {
    Candidates, Contact<S>, EdgeIntersections<S>, Edges<S>, Manifolds<S>, Nearby<S>, Obstacle<S>,
    Pairs<S>, Polygon<S>, Polyline<S>, Shape<S>, SweepIntersections<S>, Tile<S>, TileGrid<S>,
    Vertices<S>
}

// These are `repr(C)`.
const _: () = {
    assert!(size_of::<Point<i16>>() == 4 && offset_of!(Point<i16>, y) == 2);
    assert!(size_of::<Vector<i16>>() == 4 && offset_of!(Vector<i16>, y) == 2);
    assert!(size_of::<Segment<i16>>() == 8 && offset_of!(Segment<i16>, end) == 4);
    assert!(size_of::<Aabb<i16>>() == 8 && size_of::<Circle<i16>>() == 6);
};

/// A literal names every field, so these cannot gain one.
const fn literals<S: Copy>(x: S, y: S) -> (Segment<S>, Vector<S>, Layers) {
    let point = Point { x, y };
    (Segment { start: point, end: point }, Vector { x, y }, Layers { on: 1, mask: 1 })
}

/// A constant is a pattern only while its type derives `PartialEq`.
macro_rules! patterns {
    ($($Type:ty = $value:expr;)*) => {$(
        const _: fn($Type) -> bool = |it| {
            const PATTERN: $Type = $value;
            matches!(it, PATTERN)
        };
    )*};
}

patterns! {
    Aabb<i32> = edgesweep::aabb![(0, 0), (1, 1)];
    Angle = Angle::HALF_TURN;
    Cast<i32> = Cast::Miss;
    Circle<i32> = edgesweep::circle![(0, 0), 1];
    Error = Error::Empty;
    Intersection<i32> = Intersection::Touch(Point::ZERO);
    Layers = Layers::ALL;
    Location = Location::Inside;
    Method = Method::Projection;
    Orientation = Orientation::Left;
    Point<i32> = Point::ZERO;
    Segment<i32> = Segment::new(Point::ZERO, Point::ZERO);
    SlideRules<i32> = SlideRules::new();
    Surface = Surface::Floor;
    Vector<i32> = Vector::ZERO;
    Winding = Winding::Clockwise;
}
