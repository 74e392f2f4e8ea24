//! Polygons of up to 20,000 vertices, transforms and the broad phase.

#![no_std]
#![no_main]

mod broad;
mod casts;
mod coast;
mod contacts;
mod polygons;
mod properties;
mod relations;
mod transforms;

use firmware::outlines::pairs;
use workloads::outlines::Scene;

board::entry!(main);

/// The names of a scene's `edges-`, `hit-` and `locate-` workloads.
macro_rules! names {
    ($scene:literal) => {
        [concat!("edges-", $scene), concat!("hit-", $scene), concat!("locate-", $scene)]
    };
}

fn main() {
    let round_8 = pairs::<8, 4>(Scene::Round);
    let round_32 = pairs::<32, 16>(Scene::Round);
    let round_128 = pairs::<128, 64>(Scene::Round);
    let jagged_32 = pairs::<32, 16>(Scene::Jagged);
    let inside_32 = pairs::<32, 16>(Scene::Inside);
    let scenes = [
        (names!("round-8"), round_8),
        (names!("round-32"), round_32),
        (names!("jagged-32"), jagged_32),
        (names!("round-128"), round_128),
        (names!("jagged-128"), pairs::<128, 64>(Scene::Jagged)),
        (names!("far-32"), pairs::<32, 16>(Scene::Far)),
        (names!("miss-32"), pairs::<32, 16>(Scene::Miss)),
        (names!("inside-32"), inside_32),
        (names!("thin-32"), pairs::<32, 16>(Scene::Thin)),
    ];

    scenes.iter().for_each(|([edges, ..], pairs)| polygons::edges(edges, pairs));
    scenes.iter().for_each(|([_, hit, _], pairs)| polygons::hit(hit, pairs));
    // The other scenes differ only in where the second body stands.
    scenes[..5].iter().for_each(|([.., locate], pairs)| polygons::locate(locate, pairs));
    coast::run::<2000, 1000>(["hit-coast-2000", "locate-coast-2000"]);
    coast::run::<20000, 10000>(["hit-coast-20000", "locate-coast-20000"]);
    relations::overlaps("overlaps-jagged-32", jagged_32);
    relations::covers("covers-jagged-32", jagged_32);
    relations::covers("covers-inside-32", inside_32);
    relations::candidates("candidates-jagged-32", jagged_32);
    relations::within("within-octagon-octagon");

    casts::run("cast-round-8", round_8);
    casts::run("cast-round-32", round_32);
    contacts::convex("contact-round-8", round_8);
    contacts::convex("contact-round-32", round_32);
    contacts::convex("contact-round-128", round_128);
    contacts::concave(jagged_32);

    properties::run(jagged_32);
    transforms::place(round_32);
    transforms::rotate();
    broad::run();
}
