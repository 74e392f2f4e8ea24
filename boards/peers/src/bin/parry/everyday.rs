//! The everyday queries. Where parry has a function for a pair of shapes, it is called directly as
//! well as through the dispatcher.

use firmware::query;
use parry2d::bounding_volume::{Aabb, BoundingVolume};
use parry2d::math::{Pose, Vector};
use parry2d::query::{
    self, ClosestPoints, Contact, PointQuery, Ray, RayCast, ShapeCastHit, ShapeCastOptions, details,
};
use parry2d::shape::{Ball, ConvexPolygon, Cuboid, Shape};
use peers::{Outcome, Peer, Route};
use workloads::everyday::{Body, Family, Kind, Pair};

use crate::vector;

pub struct Parry;

/// A body in every form.
pub struct Forms {
    pose: Pose,
    ball: Ball,
    cuboid: Cuboid,
    bounds: Aabb,
    octagon: ConvexPolygon,
}

pub struct Scene {
    a: Forms,
    b: Forms,
    motion: Vector,
}

/// The routes that call `$function` with the scene and one form of each body.
macro_rules! routes {
    ($($function:ident($a:ident, $b:ident)),*) => {
        &[$(query!(|(scene, outcome)| $function(scene, &scene.a.$a, &scene.b.$b, outcome))),*]
    };
}

impl Peer for Parry {
    const NAME: &str = "parry";
    type Scene = Scene;

    fn scene(pair: &Pair, _: [Kind; 2]) -> Scene {
        let [a, b] = pair.bodies.each_ref().map(Forms::new);
        Scene { a, b, motion: vector(pair.motion) }
    }

    fn routes(family: Family, kinds: [Kind; 2]) -> &'static [Route<Scene>] {
        use Kind::{Box, Circle, Octagon, Point};
        match (family, kinds) {
            (Family::Hit, [Box, Box]) => routes![hit_bounds(bounds, bounds)],
            (Family::Hit, [Circle, Circle]) => routes![hit(ball, ball), hit_balls(ball, ball)],
            (Family::Hit, [Circle, Box]) => routes![hit(ball, cuboid), hit_ball(ball, cuboid)],
            (Family::Hit, [Circle, Octagon]) => {
                routes![hit(ball, octagon), hit_ball(ball, octagon)]
            }
            (Family::Hit, [Box, Octagon]) => routes![hit(cuboid, octagon)],
            (Family::Hit, [Octagon, Octagon]) => routes![hit(octagon, octagon)],
            (Family::Push, [Box, Box]) => routes![push(cuboid, cuboid)],
            (Family::Push, [Circle, Circle]) => routes![push(ball, ball), push_balls(ball, ball)],
            (Family::Push, [Circle, Box]) => routes![push(ball, cuboid)],
            (Family::Push, [Circle, Octagon]) => routes![push(ball, octagon)],
            (Family::Push, [Box, Octagon]) => routes![push(cuboid, octagon)],
            (Family::Push, [Octagon, Octagon]) => routes![push(octagon, octagon)],
            (Family::Ray, [Point, Box]) => routes![ray(pose, cuboid)],
            (Family::Ray, [Point, Circle]) => routes![ray(pose, ball)],
            (Family::Ray, [Point, Octagon]) => routes![ray(pose, octagon)],
            (Family::Cast, [Box, Box]) => routes![cast(cuboid, cuboid)],
            (Family::Cast, [Circle, Circle]) => routes![cast(ball, ball), cast_balls(ball, ball)],
            (Family::Cast, [Circle, Box]) => routes![cast(ball, cuboid)],
            (Family::Cast, [Circle, Octagon]) => routes![cast(ball, octagon)],
            (Family::Cast, [Octagon, Octagon]) => routes![cast(octagon, octagon)],
            (Family::Distance, [Point, Octagon]) => routes![project(pose, octagon)],
            (Family::Distance, [Octagon, Octagon]) => routes![closest(octagon, octagon)],
            _ => &[],
        }
    }
}

impl Forms {
    fn new(body: &Body) -> Self {
        let [mins, maxs] = body.corners().map(vector);
        Self {
            pose: Pose::from_translation(vector(body.center)),
            ball: Ball::new(vector([body.radius, 0]).x),
            cuboid: Cuboid::new(vector(body.half_sides)),
            bounds: Aabb::new(mins, maxs),
            octagon: ConvexPolygon::from_convex_polyline(body.octagon.map(vector).into()).unwrap(),
        }
    }
}

impl Scene {
    /// The second body's pose in the first one's frame. Neither is turned.
    fn relative_pose(&self) -> Pose {
        Pose::from_translation(self.b.pose.translation - self.a.pose.translation)
    }
}

fn hit(scene: &Scene, a: &impl Shape, b: &impl Shape, outcome: &mut Outcome) {
    let test = query::intersection_test(&scene.a.pose, a, &scene.b.pose, b);
    outcome.is_hit = test.unwrap().intersecting;
}

fn hit_bounds(_: &Scene, a: &Aabb, b: &Aabb, outcome: &mut Outcome) {
    outcome.is_hit = a.intersects(b);
}

fn hit_balls(scene: &Scene, a: &Ball, b: &Ball, outcome: &mut Outcome) {
    outcome.is_hit = details::intersection_test_ball_ball(scene.relative_pose().translation, a, b);
}

fn hit_ball(scene: &Scene, a: &Ball, b: &impl PointQuery, outcome: &mut Outcome) {
    outcome.is_hit =
        details::intersection_test_ball_point_query(&scene.relative_pose(), a, b).intersecting;
}

fn push(scene: &Scene, a: &impl Shape, b: &impl Shape, outcome: &mut Outcome) {
    push_out(query::contact(&scene.a.pose, a, &scene.b.pose, b, 0.0).unwrap(), outcome);
}

fn push_balls(scene: &Scene, a: &Ball, b: &Ball, outcome: &mut Outcome) {
    push_out(details::contact_ball_ball(&scene.relative_pose(), a, b, 0.0), outcome);
}

#[inline(always)]
fn push_out(contact: Option<Contact>, outcome: &mut Outcome) {
    if let Some(contact) = contact {
        outcome.is_hit = true;
        outcome.vector = (contact.normal1 * contact.dist).into();
    }
}

fn ray(scene: &Scene, start: &Pose, target: &impl RayCast, outcome: &mut Outcome) {
    let ray = Ray::new(start.translation - scene.b.pose.translation, scene.motion);
    if let Some(hit) = target.cast_local_ray_and_get_normal(&ray, 1.0, true) {
        outcome.is_hit = true;
        outcome.points[0] = (start.translation + scene.motion * hit.time_of_impact).into();
        outcome.vector = hit.normal.into();
    }
}

fn cast(scene: &Scene, a: &impl Shape, b: &impl Shape, outcome: &mut Outcome) {
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let Scene { a: Forms { pose: start, .. }, b: Forms { pose: place, .. }, motion } = scene;
    let hit = query::cast_shapes(start, *motion, a, place, Vector::ZERO, b, options);
    impact(scene, hit.unwrap(), outcome);
}

fn cast_balls(scene: &Scene, a: &Ball, b: &Ball, outcome: &mut Outcome) {
    let options = ShapeCastOptions::with_max_time_of_impact(1.0);
    let hit = details::cast_shapes_ball_ball(&scene.relative_pose(), -scene.motion, a, b, options);
    impact(scene, hit, outcome);
}

#[inline(always)]
fn impact(scene: &Scene, hit: Option<ShapeCastHit>, outcome: &mut Outcome) {
    if let Some(hit) = hit {
        outcome.is_hit = true;
        outcome.points[0] = (scene.b.pose.translation + hit.witness2).into();
        outcome.vector = hit.normal2.into();
    }
}

fn project(scene: &Scene, from: &Pose, target: &impl PointQuery, outcome: &mut Outcome) {
    let (from, center) = (from.translation, scene.b.pose.translation);
    nearest(from, center + target.project_local_point(from - center, true).point, outcome);
}

fn closest(scene: &Scene, a: &impl Shape, b: &impl Shape, outcome: &mut Outcome) {
    let closest = query::closest_points(&scene.a.pose, a, &scene.b.pose, b, f32::MAX);
    if let ClosestPoints::WithinMargin(on_a, on_b) = closest.unwrap() {
        nearest(on_a, on_b, outcome);
    }
}

#[inline(always)]
fn nearest(on_a: Vector, on_b: Vector, outcome: &mut Outcome) {
    outcome.points = [on_a.into(), on_b.into()];
    outcome.distance = on_a.distance(on_b);
}
