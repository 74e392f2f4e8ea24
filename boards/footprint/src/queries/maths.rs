use super::keep;
use edgesweep::math::{AabbMath, DirectionMath, PointMath, VectorMath};
use edgesweep::{Aabb, Direction, Point, Scalar, Vector};

pub fn link<S: Scalar>() {
    keep(|[u, v]: [Vector<S>; 2]| (u.dot::<S>(v), u.cross::<i64>(v), u.length(), u.angle()));
    keep(|(u, length, angle): (Vector<S>, S, _)| {
        (u.with_length(length), u.clamp_length(length), Vector::from_angle(angle, length))
    });
    keep(|(u, way): (Vector<S>, Direction)| (u.project(way), u.reflect(way), way.signs()));
    keep(|([u, v], share): ([Vector<S>; 2], _)| (u.lerp(v, share), u.damp(share)));
    keep(|([p, q], share): ([Point<S>; 2], _)| (p.distance(q), p.lerp(q, share)));
    keep(|([a, b], margin): ([Aabb<S>; 2], S)| {
        (a.center(), a.size(), a.union(b), a.intersection(b), a.grow(margin))
    });
}
