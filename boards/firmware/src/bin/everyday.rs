//! What a game asks of two small bodies every frame.

#![no_std]
#![no_main]

use edgesweep::Direction;
use firmware::everyday::{Disc, Dot, Octagon, Rect, pairs};
use firmware::meter::{Meter, Query};
use firmware::number::{ONE, raw, vector};
use firmware::pair_queries::{cast, distance, hit, push};
use firmware::query;
use workloads::everyday::{Family, Pair};

board::entry!(main);

fn main() {
    let near = pairs(Family::Hit);
    hit::<Rect, Rect>("hit-box-box", near);
    hit::<Disc, Disc>("hit-circle-circle", near);
    hit::<Disc, Rect>("hit-circle-box", near);
    hit::<Disc, Octagon>("hit-circle-octagon", near);
    hit::<Rect, Octagon>("hit-box-octagon", near);
    hit::<Octagon, Octagon>("hit-octagon-octagon", near);

    let overlapping = pairs(Family::Push);
    push::<Rect, Rect>("push-box-box", overlapping);
    push::<Disc, Disc>("push-circle-circle", overlapping);
    push::<Disc, Rect>("push-circle-box", overlapping);
    push::<Disc, Octagon>("push-circle-octagon", overlapping);
    push::<Rect, Octagon>("push-box-octagon", overlapping);
    push::<Octagon, Octagon>("push-octagon-octagon", overlapping);

    let shots = pairs(Family::Ray);
    cast::<Dot, Rect>("ray-box", shots);
    cast::<Dot, Disc>("ray-circle", shots);
    cast::<Dot, Octagon>("ray-octagon", shots);

    let moving = pairs(Family::Cast);
    cast::<Rect, Rect>("cast-box-box", moving);
    cast::<Disc, Disc>("cast-circle-circle", moving);
    cast::<Disc, Rect>("cast-circle-box", moving);
    cast::<Disc, Octagon>("cast-circle-octagon", moving);
    cast::<Octagon, Octagon>("cast-octagon-octagon", moving);

    let apart = pairs(Family::Distance);
    distance::<Dot, Octagon>("distance-point-octagon", apart);
    distance::<Octagon, Octagon>("distance-octagon-octagon", apart);

    unit_normal(shots);
}

fn unit_normal(pairs: &[Pair]) {
    let mut meter = Meter::new("unit-normal", "edgesweep");
    for pair in pairs {
        let mut direction = Direction::try_from(vector(pair.motion)).unwrap();
        let query: Query<Direction, _> = query!(|direction| Some(direction.with_length(ONE)));
        let unit = raw(meter.run(&mut direction, query).unwrap());
        let [x, y] = pair.motion.map(i64::from);
        let expected = [x, y].map(|part| (part << 16) / (x * x + y * y).isqrt());
        meter.check((0..2).all(|axis| expected[axis].abs_diff(unit[axis].into()) <= 2));
    }
    meter.report();
}
