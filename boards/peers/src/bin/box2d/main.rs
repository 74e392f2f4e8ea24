//! Box2D on the everyday queries. `queries.c` makes the calls.

#![no_std]
#![no_main]

use core::ffi::{c_int, c_void};

use firmware::query;
use peers::{Outcome, Peer, Route};
use workloads::everyday::{Family, Kind, Pair};
use workloads::to_f32;

board::entry!(peers::everyday::<Box2d>);

struct Box2d;

#[repr(C)]
struct Outline {
    vertices: [[f32; 2]; 8],
    count: c_int,
    radius: f32,
}

/// Only [`make_scene`] makes one, and it always points to that function's static.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Scene(*const c_void);

unsafe extern "C" {
    fn make_scene(outlines: &[Outline; 2], motion: &[f32; 2]) -> Scene;

    safe fn collide_circles(scene: Scene, outcome: &mut Outcome);
    safe fn collide_circle_and_polygon(scene: Scene, outcome: &mut Outcome);
    safe fn collide_polygons(scene: Scene, outcome: &mut Outcome);
    safe fn overlap_boxes(scene: Scene, outcome: &mut Outcome);
    safe fn overlap_by_distance(scene: Scene, outcome: &mut Outcome);
    safe fn ray_at_circle(scene: Scene, outcome: &mut Outcome);
    safe fn ray_at_polygon(scene: Scene, outcome: &mut Outcome);
    safe fn cast_shape(scene: Scene, outcome: &mut Outcome);
    safe fn closest_points(scene: Scene, outcome: &mut Outcome);
}

macro_rules! routes {
    ($($function:ident),*) => {
        &[$(query!(|(scene, outcome)| $function(*scene, outcome))),*]
    };
}

impl Peer for Box2d {
    const NAME: &str = "box2d";
    type Scene = Scene;

    fn scene(pair: &Pair, kinds: [Kind; 2]) -> Scene {
        let outlines = [0, 1].map(|i| {
            let (ring, count, radius) = pair.bodies[i].outline(kinds[i]);
            let [x, y] = pair.bodies[i].center;
            Outline {
                vertices: ring.map(|[dx, dy]| to_f32([x + dx, y + dy])),
                count: count as c_int,
                radius: to_f32([radius, 0])[0],
            }
        });
        // SAFETY: no count is over 8.
        unsafe { make_scene(&outlines, &to_f32(pair.motion)) }
    }

    fn routes(family: Family, kinds: [Kind; 2]) -> &'static [Route<Scene>] {
        match (family, kinds) {
            (Family::Hit, [Kind::Box, Kind::Box]) => routes![overlap_boxes],
            (Family::Hit, [_, Kind::Circle]) => routes![overlap_by_distance, collide_circles],
            (Family::Hit, [Kind::Circle, _]) => {
                routes![overlap_by_distance, collide_circle_and_polygon]
            }
            (Family::Hit, _) => routes![overlap_by_distance, collide_polygons],
            (Family::Push, [_, Kind::Circle]) => routes![collide_circles],
            (Family::Push, [Kind::Circle, _]) => routes![collide_circle_and_polygon],
            (Family::Push, _) => routes![collide_polygons],
            (Family::Ray, [_, Kind::Circle]) => routes![ray_at_circle],
            (Family::Ray, _) => routes![ray_at_polygon],
            (Family::Cast, _) => routes![cast_shape],
            (Family::Distance, _) => routes![closest_points],
        }
    }
}
