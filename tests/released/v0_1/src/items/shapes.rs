//! The shapes, and the buffers that own outlines.

use super::*;

fn segment<S: Scalar>() {
    has!(Segment<S> {
        pub start: Point<S>;
        pub end: Point<S>;
        const fn new(Point<S>, Point<S>) -> Segment<S>;
        const fn try_new(Point<S>, Point<S>) -> Result<Segment<S>, Error>;
        const fn orientation(&Segment<S>, Point<S>) -> Orientation;
        fn crosses(&Segment<S>, &Segment<S>) -> bool;
        fn intersection(&Segment<S>, &Segment<S>) -> Option<Intersection<S>>;
        fn intersection_by(&Segment<S>, &Segment<S>, Method) -> Option<Intersection<S>>;
    });
}
implements!(['a, S: Scalar] Shape<'a, S>: From<Segment<S>>);
inherits!([] Segment<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);

fn aabb<S: Scalar>() {
    has!(Aabb<S> {
        const fn new(Point<S>, Point<S>) -> Result<Aabb<S>, Error>;
        const fn min(&Aabb<S>) -> Point<S>;
        const fn max(&Aabb<S>) -> Point<S>;
        const fn corners(&Aabb<S>) -> [Point<S>; 4];
    });
}
inherits!([] Aabb<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
implements!(['a, S: Scalar] Shape<'a, S>: From<Aabb<S>>);

fn circle<S: Scalar>() {
    has!(Circle<S> {
        const fn new(Point<S>, S) -> Result<Circle<S>, Error>;
        const fn center(&Circle<S>) -> Point<S>;
        const fn radius(&Circle<S>) -> S;
    });
}
implements!(['a, S: Scalar] Shape<'a, S>: From<Circle<S>>);
inherits!([] Circle<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);

fn polyline<'a, S: Scalar>() {
    has!(Polyline<'a, S> {
        const fn open(&'a [Point<S>]) -> Result<Polyline<'a, S>, Error>;
        const fn closed(&'a [Point<S>]) -> Result<Polyline<'a, S>, Error>;
        const fn is_closed(&Polyline<'a, S>) -> bool;
    });
}
implements!(['a, S: Scalar] Polyline<'a, S>: Debug + Clone + Copy);
implements!(['a, S: Scalar] Shape<'a, S>: From<Polyline<'a, S>>);

fn polygon<'a, S: Scalar>() {
    has!(Polygon<'a, S> {
        const fn new(&'a [Point<S>]) -> Result<Polygon<'a, S>, Error>;
        const fn winding(&Polygon<'a, S>) -> Winding;
        const fn is_convex(&Polygon<'a, S>) -> bool;
        const fn outline(&Polygon<'a, S>) -> Polyline<'a, S>;
    });
}
implements!(['a, S: Scalar] Polygon<'a, S>: Debug + Clone + Copy);
implements!(['a, S: Scalar] Shape<'a, S>: From<Polygon<'a, S>>);

implements!(['a, S: Scalar] Shape<'a, S>: Clone + Copy + Debug);

fn polyline_buf<S: Scalar, const N: usize, const BOXES: usize, I>()
where
    I: IntoIterator<Item: Into<Point<S>>, IntoIter: Clone>,
{
    has!(PolylineBuf<S, N, BOXES> {
        const fn new() -> PolylineBuf<S, N, BOXES>;
        const fn from_vertices(&[Point<S>]) -> Result<PolylineBuf<S, N, BOXES>, Error>;
        const fn push(&mut PolylineBuf<S, N, BOXES>, Point<S>) -> Result<(), Error>;
        fn set<I>(&mut PolylineBuf<S, N, BOXES>, I) -> Result<(), Error>;
        const fn clear(&mut PolylineBuf<S, N, BOXES>);
        const fn as_polyline(&PolylineBuf<S, N, BOXES>) -> Result<Polyline<'_, S>, Error>;
        fn set_transformed(&mut PolylineBuf<S, N, BOXES>, &Polyline<'_, S>, &Transform, Point<S>)
            -> Result<(), Error>;
    });
}
implements! {
    [S: Scalar, const N: usize, const BOXES: usize] PolylineBuf<S, N, BOXES>: Clone + Default +
        Debug
}

fn polygon_buf<S: Scalar, const N: usize, const BOXES: usize, I>()
where
    I: IntoIterator<Item: Into<Point<S>>, IntoIter: Clone>,
{
    has!(PolygonBuf<S, N, BOXES> {
        const fn new() -> PolygonBuf<S, N, BOXES>;
        const fn from_vertices(&[Point<S>]) -> Result<PolygonBuf<S, N, BOXES>, Error>;
        const fn push(&mut PolygonBuf<S, N, BOXES>, Point<S>) -> Result<(), Error>;
        fn set<I>(&mut PolygonBuf<S, N, BOXES>, I) -> Result<(), Error>;
        const fn clear(&mut PolygonBuf<S, N, BOXES>);
        const fn as_polygon(&PolygonBuf<S, N, BOXES>) -> Result<Polygon<'_, S>, Error>;
        fn set_transformed(&mut PolygonBuf<S, N, BOXES>, &Polygon<'_, S>, &Transform, Point<S>)
            -> Result<(), Error>;
    });
}
implements! {
    [S: Scalar, const N: usize, const BOXES: usize] PolygonBuf<S, N, BOXES>: Clone + Default + Debug
}

implements!([] Winding: Clone + Copy + Debug + PartialEq + Eq + Hash);
