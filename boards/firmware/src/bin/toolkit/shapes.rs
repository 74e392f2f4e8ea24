//! The everyday queries, on capsules and on regions of one ring.

use firmware::everyday::{self, Disc, Dot, Octagon, Pill, Plot, Rect};
use firmware::pair_queries::{cast, distance, hit, push};
use workloads::everyday::Family;

#[inline(never)]
pub fn capsules() {
    let pairs = everyday::pairs(Family::Hit);
    hit::<Pill, Disc>("hit-capsule-circle", pairs);
    hit::<Pill, Rect>("hit-capsule-box", pairs);
    hit::<Pill, Pill>("hit-capsule-capsule", pairs);
    hit::<Pill, Octagon>("hit-capsule-octagon", pairs);

    let pairs = everyday::pairs(Family::Push);
    push::<Pill, Disc>("push-capsule-circle", pairs);
    push::<Pill, Rect>("push-capsule-box", pairs);
    push::<Pill, Pill>("push-capsule-capsule", pairs);
    push::<Pill, Octagon>("push-capsule-octagon", pairs);

    let pairs = everyday::pairs(Family::Cast);
    cast::<Pill, Disc>("cast-capsule-circle", pairs);
    cast::<Pill, Rect>("cast-capsule-box", pairs);
    cast::<Pill, Pill>("cast-capsule-capsule", pairs);
    cast::<Pill, Octagon>("cast-capsule-octagon", pairs);

    let pairs = everyday::pairs(Family::Distance);
    distance::<Disc, Octagon>("distance-circle-octagon", pairs);
    distance::<Pill, Disc>("distance-capsule-circle", pairs);
    distance::<Pill, Rect>("distance-capsule-box", pairs);
    distance::<Pill, Pill>("distance-capsule-capsule", pairs);
    distance::<Pill, Octagon>("distance-capsule-octagon", pairs);

    cast::<Dot, Pill>("ray-capsule", everyday::pairs(Family::Ray));
}

#[inline(never)]
pub fn one_ring() {
    hit::<Disc, Plot>("hit-circle-region", everyday::pairs(Family::Hit));
    hit::<Plot, Plot>("hit-region-region", everyday::pairs(Family::Hit));
    push::<Disc, Plot>("push-circle-region", everyday::pairs(Family::Push));
    push::<Plot, Plot>("push-region-region", everyday::pairs(Family::Push));
    cast::<Dot, Plot>("ray-region", everyday::pairs(Family::Ray));
    cast::<Plot, Plot>("cast-region-region", everyday::pairs(Family::Cast));
    distance::<Plot, Plot>("distance-region-region", everyday::pairs(Family::Distance));
}
