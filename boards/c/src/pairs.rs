//! The everyday scenes. A typed call stands beside Rust's own types, and a tagged one beside `Shape`.

use board::rom;
use edgesweep::{CanOverlap, Cast, ClosestPoints, Collider, Segment, Shape, Vector};
use firmware::everyday::{Disc, Dot, FromBody, Octagon, Rect, pairs};
use firmware::meter::Query;
use firmware::number::{Number, ONE, bits, point, raw, vector};
use firmware::{query, settings};
use workloads::everyday::{Body, Family, Kind, Pair};
use workloads::segments;

use crate::Twins;
use crate::calls::*;

type Any = Shape<'static, Number>;
type Scene<A, B> = (A, B, Vector<Number>);
type Call = extern "C" fn();

pub fn typed() {
    let mut screen = segments::screen(settings::seed()).inspect(|ends| c_set_segments(ends));
    hit::<Segment<Number>, Segment<Number>>(c_call_segments).compare("typed-segments", &mut |_| {
        let [a, b, c, d] = screen.next()?.map(point);
        Some((Segment::new(a, b), Segment::new(c, d), Vector::ZERO))
    });
    own::<Octagon, Octagon, _>("typed-hit-polygons", Family::Hit, hit(c_call_hit_polygons));
    own::<Rect, Rect, _>("typed-push-boxes", Family::Push, push(c_call_push_boxes));
    own::<Disc, Disc, _>("typed-push-circles", Family::Push, push(c_call_push_circles));
    own::<Octagon, Octagon, _>("typed-push-polygons", Family::Push, push(c_call_push_polygons));
    own::<Dot, Rect, _>("typed-ray-box", Family::Ray, touch(c_call_ray_box));
    own::<Dot, Octagon, _>("typed-ray-polygon", Family::Ray, touch(c_call_ray_polygon));
    own::<Disc, Octagon, _>("typed-cast-circle", Family::Cast, overlap(c_call_cast_circle));
    own::<Octagon, Octagon, _>("typed-cast-polygons", Family::Cast, overlap(c_call_cast_polygons));
    own::<Dot, Octagon, _>("typed-nearest", Family::Distance, distance(c_call_nearest));
}

pub fn tagged() {
    use Kind::{Box, Circle, Octagon, Point};
    for (workload, kinds) in [
        ("tagged-hit-boxes", [Box, Box]),
        ("tagged-hit-circles", [Circle, Circle]),
        ("tagged-hit-polygons", [Octagon, Octagon]),
    ] {
        run(workload, Family::Hit, kinds, (any, any), hit(c_call_hit));
    }
    run("tagged-push-boxes", Family::Push, [Box, Box], (any, any), push(c_call_push));
    run("tagged-push-circle", Family::Push, [Circle, Octagon], (any, any), push(c_call_push));
    run("tagged-ray-box", Family::Ray, [Point, Box], (any, any), touch(c_call_cast));
    run("tagged-cast-polygons", Family::Cast, [Octagon; 2], (any, any), touch(c_call_cast));
    run(
        "tagged-nearest",
        Family::Distance,
        [Point, Octagon],
        (any, any),
        distance(c_call_distance),
    );
}

fn own<A: FromBody, B: FromBody, T: Default>(
    workload: &str,
    family: Family,
    twins: Twins<Scene<A, B>, T>,
) {
    let makers: (Maker<A>, Maker<B>) = (|it, _| A::from_body(it), |it, _| B::from_body(it));
    run(workload, family, [A::KIND, B::KIND], makers, twins);
}

type Maker<T> = fn(&Body, Kind) -> T;

fn any(body: &Body, kind: Kind) -> Any {
    match kind {
        Kind::Point => Dot::from_body(body).into(),
        Kind::Box => Rect::from_body(body).into(),
        Kind::Circle => Disc::from_body(body).into(),
        Kind::Octagon | Kind::Capsule => Octagon::from_body(body).into(),
    }
}

#[inline(never)]
fn run<A, B, T: Default>(
    workload: &str,
    family: Family,
    kinds: [Kind; 2],
    makers: (Maker<A>, Maker<B>),
    twins: Twins<Scene<A, B>, T>,
) {
    let mut pairs = pairs(family).iter();
    twins.compare(workload, &mut |_| {
        let Pair { bodies: [a, b], motion } = pairs.next()?;
        set_body(false, a, kinds[0]);
        set_body(true, b, kinds[1]);
        c_set_motion(motion);
        Some((makers.0(a, kinds[0]), makers.1(b, kinds[1]), vector(*motion)))
    });
}

fn set_body(is_second: bool, body @ &Body { center: [x, y], radius, .. }: &Body, kind: Kind) {
    // The header's `ES_KIND_` constants.
    let kind = match kind {
        Kind::Point => 1,
        Kind::Box => 3,
        Kind::Circle => 4,
        Kind::Octagon | Kind::Capsule => 7,
    };
    c_set_body(is_second, kind, &[x, y, radius], &body.corners(), rom::keep(body.octagon));
}

fn hit<A: Collider<Number>, B: Collider<Number>>(c: Call) -> Twins<Scene<A, B>, bool> {
    let read_rust = |&yes: &bool| Answer([yes.into(), 0, 0, 0, 0]);
    Twins { rust: query!(|(a, b, _)| a.intersects(b)), read_rust, c, read_c: c_read_yes }
}

fn push<A: Collider<Number> + CanOverlap<B>, B: Collider<Number>>(
    c: Call,
) -> Twins<Scene<A, B>, Option<Vector<Number>>> {
    Twins {
        rust: query!(|(a, b, _)| a.contact(b).and_then(|contact| contact.push_out().ok())),
        read_rust: |push| {
            let [x, y] = push.map_or([0; 2], raw);
            Answer([x, y, 0, 0, 0])
        },
        c,
        read_c: c_read_push,
    }
}

type Casts<A, B> = Twins<Scene<A, B>, Option<Cast<Number>>>;

fn touch<A: Collider<Number>, B: Collider<Number>>(c: Call) -> Casts<A, B> {
    casts(query!(|(a, b, motion)| a.first_touch(*motion, b).ok()), c)
}

fn overlap<A: Collider<Number> + CanOverlap<B>, B: Collider<Number>>(c: Call) -> Casts<A, B> {
    casts(query!(|(a, b, motion)| a.first_overlap(*motion, b).ok()), c)
}

fn casts<A, B>(rust: Query<Scene<A, B>, Option<Cast<Number>>>, c: Call) -> Casts<A, B> {
    let read_rust = |cast: &Option<Cast<Number>>| {
        cast.unwrap().hit().map_or(Answer::default(), |hit| {
            let ([x, y], normal) = (raw(hit.point), raw(hit.normal.with_length(ONE)));
            Answer([x, y, normal[0], normal[1], bits(hit.stop.x) ^ bits(hit.stop.y)])
        })
    };
    Twins { rust, read_rust, c, read_c: c_read_hit }
}

fn distance<A: Collider<Number>, B: Collider<Number>>(
    c: Call,
) -> Twins<Scene<A, B>, Option<ClosestPoints<Number>>> {
    Twins {
        rust: query!(|(a, b, _)| a.closest_points(b).ok()),
        read_rust: |closest| {
            let closest = closest.unwrap();
            let [a, b] = [closest.on_self, closest.on_other].map(raw);
            Answer([bits(closest.distance), a[0], a[1], b[0], b[1]])
        },
        c,
        read_c: c_read_closest,
    }
}
