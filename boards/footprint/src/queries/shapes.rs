//! A `Shape` may be of any kind, so a query on it links the code for all of them.

use super::keep;
use edgesweep::measure::SignedDistance;
use edgesweep::{
    Aabb, Capsule, Circle, Collider, Point, Polygon, Region, Scalar, Shape, Solid, Vector,
};

pub fn link<S: Scalar + 'static>() {
    keep(|(a, b): (Point<S>, Point<S>)| Aabb::new(a, b).map(|aabb| aabb.corners()));
    keep(|(center, radius): (Point<S>, S)| Circle::new(center, radius));
    keep(|(segment, radius): (_, S)| Capsule::new(segment, radius));
    keep(|(shape, by): (Shape<S>, Vector<S>)| (shape.bounds(), shape.translated(by)));
    keep(|[a, b]: [Shape<S>; 2]| (a.intersects(&b), a.overlaps(&b)));
    solid::<S, Aabb<S>>();
    solid::<S, Circle<S>>();
    solid::<S, Polygon<S>>();
    solid::<S, Capsule<S>>();
    solid::<S, Region<S>>();
}

fn solid<S: Scalar, T: Solid<S>>() {
    keep(|(solid, point): (T, Point<S>)| (solid.locate(point), solid.signed_distance(point)));
    keep(|(solid, other): (T, Shape<S>)| {
        (solid.covers(&other), solid.overlaps(&other), solid.intersects(&other))
    });
}
