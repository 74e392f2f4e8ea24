//! A small shape, or a point, against a large indexed outline in flash.

use board::rom;
use edgesweep::{Collider, Location, Polygon, Solid};
use firmware::meter::bench;
use firmware::number::{Number, point};
use firmware::outlines::{Figure, indexed};
use firmware::{query, settings};
use workloads::outlines::{coast, visitors};
use workloads::{Raw, plain};

pub fn run<const N: usize, const BOXES: usize>(workloads: [&str; 2]) {
    let vertices = rom::keep_all(coast(N, settings::seed()));
    visit(workloads, vertices, indexed::<N, BOXES>(vertices));
}

#[inline(never)]
fn visit([hit, locate]: [&str; 2], vertices: &[Raw], coast: Polygon<Number>) {
    let visitors = rom::keep_all(
        visitors(vertices.len(), settings::seed())
            .map(|body| (Figure::new::<8, 4>(&body), plain::contains(vertices, body.offset))),
    );
    let cases = visitors.iter().map(|(visitor, is_ashore)| {
        ((visitor.bare, coast), *is_ashore || meets_an_edge(visitor.placed, vertices))
    });
    bench(hit, "edgesweep", cases, query!(|(visitor, coast)| visitor.intersects(coast)));

    let cases = visitors.iter().map(|(it, is_ashore)| ((coast, point(it.offset)), *is_ashore));
    bench(locate, "edgesweep", cases, query!(|(coast, at)| coast.locate(*at) != Location::Outside));
}

fn meets_an_edge(visitor: &[Raw], coast: &[Raw]) -> bool {
    let bounds = plain::bounds(visitor);
    let last = [coast[coast.len() - 1], coast[0]];
    let mut edges = coast.windows(2).chain([&last[..]]);
    edges.any(|edge| {
        plain::touches_box(&bounds, &edge[0], &edge[1]) && plain::edge_pairs(edge, visitor) != 0
    })
}
