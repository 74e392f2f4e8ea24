//! One convex polygon cast at another, with the whole hit worked out.

use edgesweep::{Collider, Polygon, Vector};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, vector};
use firmware::outlines::{Approach, Pairs};
use firmware::query;

#[inline(never)]
pub fn run(workload: &str, pairs: Pairs) {
    // The result is left in the input, which spares the call a copy of it.
    let query: Query<([Polygon<Number>; 2], Vector<Number>, _), ()> =
        query!(|([a, b], motion, cast)| *cast = Some(a.first_overlap(*motion, b)));
    let mut meter = Meter::new(workload, "edgesweep");
    for pair @ [a, b] in pairs {
        let approach = Approach::new(pair);
        let mover = a.bare.translated(vector(approach.retreat)).unwrap();
        let mut input = ([mover, b.bare], vector(approach.motion), None);
        meter.run(&mut input, query);
        let hit = input.2.unwrap().unwrap().hit();
        meter.check(approach.is_right(hit.map(|hit| hit.time.convert().unwrap())));
    }
    meter.report();
}
