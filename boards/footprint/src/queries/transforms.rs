use super::keep;
use edgesweep::{
    Aabb, Angle, Capsule, Circle, Point, Polygon, PolygonBuf, Polyline, PolylineBuf, Region,
    Scalar, Solid, Transform,
};

pub fn link<S: Scalar + 'static>() {
    keep(|(degrees, turns): (i32, S)| (Angle::from_degrees(degrees), Angle::from_turns(turns)));
    keep(Transform::rotation);
    keep(|(a, b): (S, S)| (Transform::scaling(a, b), Transform::from_sin_cos(a, b)));
    keep(|[first, next]: [Transform; 2]| first.then(&next));
    keep(|(transform, point, pivot): (Transform, Point<S>, _)| transform.apply(point, pivot));
    keep(|(buffer, original, transform, pivot): (&mut PolygonBuf<S, 8, 4>, Polygon<S>, _, _)| {
        buffer.set_transformed(&original, &transform, pivot)
    });
    keep(|(buffer, original, transform, pivot): (&mut PolylineBuf<S, 8>, Polyline<S>, _, _)| {
        buffer.set_transformed(&original, &transform, pivot)
    });
    measure::<S, Aabb<S>>();
    measure::<S, Circle<S>>();
    measure::<S, Polygon<S>>();
    measure::<S, Capsule<S>>();
    measure::<S, Region<S>>();
}

fn measure<S: Scalar, T: Solid<S>>() {
    keep(|solid: T| (solid.area::<S>(), solid.area::<i64>(), solid.centroid()));
}
