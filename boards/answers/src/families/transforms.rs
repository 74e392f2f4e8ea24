//! Transformed polygons, areas and centroids.

use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::{
    Aabb, Angle, Capsule, Circle, Outline, Polygon, PolygonBuf, PolylineBuf, Solid, Transform,
};

pub const SCENES: u32 = 100;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    if let Ok(circle) = Circle::new(dice.point(), dice.scalar::<S>()) {
        measure(&circle, digest);
    }
    if let Ok(aabb) = Aabb::new(dice.point::<S>(), dice.point()) {
        measure(&aabb, digest);
    }
    if let Ok(capsule) = Capsule::new(dice.segment(), dice.scalar::<S>()) {
        measure(&capsule, digest);
    }
    let vertices = dice.points::<S, 5>();
    let Some(original) = digest.ok(Polygon::new(&vertices)) else { return };
    measure(&original, digest);

    let first = match dice.below(5) {
        0 => Transform::scaling(dice.scalar::<S>(), dice.scalar()),
        1 => Transform::from_sin_cos(dice.scalar::<S>(), dice.scalar()),
        2 => Ok(Transform::MIRROR_X),
        3 => Ok(Transform::MIRROR_Y),
        _ => Ok(Transform::IDENTITY),
    };
    let turns = digest.ok(Angle::from_turns(dice.scalar::<S>())).unwrap_or_default();
    let turn = Transform::rotation(Angle::from_degrees(dice.below(360) as i32) + turns);
    let transform = first.map_or(turn, |first| first.then(&turn));
    let mut buffer = PolygonBuf::<S, 5>::new();
    digest.ok(buffer.set_transformed(&original, &transform, dice.point()));
    if let Ok(image) = buffer.as_polygon() {
        image.vertices().for_each(|vertex| digest.point(vertex));
        digest.add(image.winding() as usize);
        digest.add(image.is_convex());
    }
    let mut buffer = PolylineBuf::<S, 6>::new();
    digest.ok(buffer.set_transformed(&original.outline(), &transform, dice.point()));
    if let Ok(image) = buffer.as_polyline() {
        image.vertices().for_each(|vertex| digest.point(vertex));
    }
    if let Some(point) = digest.ok(transform.apply(dice.point::<S>(), dice.point())) {
        digest.point(point);
    }
}

pub fn measure<S: Sample>(solid: &impl Solid<S>, digest: &mut Digest) {
    digest.point(solid.centroid());
    if let Some(area) = digest.ok(solid.area::<S>()) {
        digest.scalar(area);
    }
    if let Some(area) = digest.ok(solid.area::<f32>()) {
        digest.scalar(area);
    }
}
