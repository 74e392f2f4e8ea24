//! Every variant. The exhaustive enums are matched with no wildcard, so they cannot gain one.

use super::*;

/// A user may also cast these, to index a table or to store them.
macro_rules! fieldless {
    ($Enum:ident { $($Variant:ident = $value:literal),* }) => {
        const _: fn($Enum) = |it| match it {
            $($Enum::$Variant => {})*
        };
        $(const _: () = assert!($Enum::$Variant as u8 == $value);)*
    };
}

fieldless!(Location { Inside = 0, Boundary = 1, Outside = 2 });
fieldless!(Orientation { Left = 0, Right = 1, Collinear = 2 });
fieldless!(Surface { Floor = 0, Wall = 1, Ceiling = 2 });
fieldless!(Winding { Collapsed = 0, CounterClockwise = 1, Clockwise = 2 });

const _: () = assert!(Method::SignedArea as u8 == 0);
const _: () = assert!(Method::Projection as u8 == 1);
const _: () = assert!(Method::LineEquation as u8 == 2);

fn cast<S: Scalar>(cast: Cast<S>) -> Cast<S> {
    match cast {
        Cast::Miss => Cast::Miss,
        Cast::Overlapping => Cast::Overlapping,
        Cast::Hit(hit) => Cast::Hit(hit as Hit<S>),
    }
}

fn intersection<S>(intersection: Intersection<S>) -> Intersection<S> {
    match intersection {
        Intersection::Cross(crossing) => Intersection::Cross(crossing as Crossing<S>),
        Intersection::Touch(point) => Intersection::Touch(point as Point<S>),
        Intersection::Overlap(segment) => Intersection::Overlap(segment as Segment<S>),
    }
}

fn shape<'a, S: Scalar>() {
    let _: fn(Point<S>) -> Shape<'a, S> = Shape::Point;
    let _: fn(Segment<S>) -> Shape<'a, S> = Shape::Segment;
    let _: fn(Aabb<S>) -> Shape<'a, S> = Shape::Aabb;
    let _: fn(Circle<S>) -> Shape<'a, S> = Shape::Circle;
    let _: fn(Polyline<'a, S>) -> Shape<'a, S> = Shape::Polyline;
    let _: fn(Polygon<'a, S>) -> Shape<'a, S> = Shape::Polygon;
}

const PLAIN_ERRORS: [Error; 7] = [
    Error::Collinear,
    Error::NegativeRadius,
    Error::OutOfRange,
    Error::ZeroDirection,
    Error::StaleHandle,
    Error::Empty,
    Error::RaggedMap,
];

fn error_fields(error: Error) -> Vec<usize> {
    match error {
        Error::TooFewVertices { count, needed, .. } => vec![count, needed],
        Error::TooManyVertices { limit, .. } => vec![limit],
        Error::NotFinite { vertex, .. } => vec![vertex],
        Error::TileOverhangs { tile, .. } => vec![tile],
        Error::Capacity { needed, .. } => vec![needed],
        _ => vec![],
    }
}
