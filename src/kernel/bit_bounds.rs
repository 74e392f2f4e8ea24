//! The overflow argument for 32-bit scalars, checked by running the formulas over intervals.
//! docs/numbers.md says what that covers.

use core::array::from_fn;
use core::cmp::Ordering::Greater;
use core::iter::repeat_n;

use fastrand::Rng;

use super::*;
use crate::number::interval::{NEEDS, Needs, Probe};
use crate::number::{Raw, Scalar};

struct Scene {
    points: [Point<Probe>; 4],
    radii: [Probe; 3],
    travel: Travel<Probe>,
}

impl Scene {
    /// Most differences are too long for any short path, and many are zero or small.
    fn new(rng: &mut Rng) -> Self {
        let mut size = || rng.i32(0..) >> rng.u32(..32).saturating_sub(12);
        let (radii, inset) = (from_fn(|_| Probe(size())), size() / 2);
        let mut coordinate = || {
            let inset = [0, inset, rng.i32(..) >> rng.u32(1..32) & i32::MAX][rng.usize(..3)];
            Probe(if rng.bool() { i32::MIN + inset } else { i32::MAX - inset })
        };
        let mut point = || Point::new(coordinate(), coordinate());
        let (mut points, start, end) = (from_fn(|_| point()), point(), point());
        let (at, [min, max]) = (|x, y| Point::new(Probe(x), Probe(y)), [i32::MIN, i32::MAX]);
        // A disc's time is scaled up most for the shortest motion, and for the slowest approach.
        let (motion, radii) = match rng.u8(..8) {
            0 => {
                (points[0], points[1]) = (at(min, 0), at(max, 0));
                (Delta::new(Point::ZERO, at(1, 0)), [max, max, 0].map(Probe))
            }
            choice @ (1 | 2) => {
                points = [at(min, min), at(max, max - 1), at(min, min), points[3]];
                let radii = if choice == 1 { [Probe(0); 3] } else { radii };
                (Delta::new(at(max - 1, max - 2), points[0]), radii)
            }
            // A wall is scaled up if its normal is very short.
            3 => {
                points = [at(min, min), at(min, min + 3), at(min + 1, min + 1), at(max, max)];
                (Delta::new(start, end), radii)
            }
            _ => (Delta::new(start, end), radii),
        };
        Self { points, radii, travel: Travel { motion, until: Until::Touch } }
    }

    fn delta(&self, from: usize, to: usize) -> Delta<Probe> {
        Delta::new(self.points[from], self.points[to])
    }

    fn edge(&self) -> Segment<Probe> {
        Segment::new(self.points[0], self.points[1])
    }

    fn radius(&self) -> Radius<Probe> {
        Radius(self.radii)
    }

    fn time(&self, from: usize) -> Option<Fraction<Probe>> {
        let face = self.delta(from, 2);
        let is_facing = face.cross_sign(&self.travel.motion).is_gt();
        is_facing.then(|| self.travel.time_to_line(&face, &self.delta(3, from)))?
    }

    /// As the search for a push-out makes them: grown by two radii, and seen from an earlier push.
    fn wall(&self, from: usize) -> HalfPlane<Probe> {
        let wall = HalfPlane::beyond(&self.delta(from, 2), &self.delta(3, from));
        let wall = wall.lengthened(self.radii[0].widen() + self.radii[1].widen());
        let (mut moved, push) = (wall, self.points[3].to_vector());
        moved.dot = wall.dot + wall.project(push);
        moved.padded(Probe::UNIT.widen())
    }

    fn fan(&self, count: usize) -> impl Iterator<Item = [Delta<Probe>; 2]> {
        repeat_n([self.delta(0, 1), self.delta(0, 2)], count)
    }
}

fn needs_of(scenes: u32, formula: fn(&Scene)) -> Needs {
    let mut rng = Rng::with_seed(1);
    (0..scenes).for_each(|_| formula(&Scene::new(&mut rng)));
    NEEDS.take()
}

/// Each row gives the most bits in a `Wide` and in a `Huge`, and whether it takes a narrowing on trust.
macro_rules! formulas {
    ($($name:ident: $wide:literal, $huge:literal, $trusts:literal, $formula:expr;)*) => {$(
        #[test]
        fn $name() {
            let stated = Needs { wide_bits: $wide, huge_bits: $huge, takes_on_trust: $trusts };
            assert_eq!(needs_of(10_000, $formula), stated);
        }
    )*};
}

formulas! {
    products: 66, 0, false, |it| _ = (it.delta(0, 1).cross(&it.delta(2, 3)), it.delta(0, 1).norm());
    distance_to_a_point: 66, 0, false, |it| _ = cmp_distance(it.points[0], it.points[1], &it.radius());
    distance_to_a_segment: 66, 131, false, |it| _ = cmp_distance_to_segment(it.points[2], &it.edge(), &it.radius());
    distance_between_boxes: 66, 0, false, |it| {
        Reach::new(it.radius().wide()).square_between(&it.edge().aabb(), &Aabb::at(it.points[2]));
    };
    order_of_times: 66, 131, false, |it| _ = it.time(0).zip(it.time(1)).map(|(a, b)| a.compare(&b));
    share_of_a_length: 66, 97, false, |it| _ = it.time(0).map(|time| time.of(it.radii[0].widen()));
    nearness_of_a_stop: 66, 196, false, |it| {
        let (motion, stop) = (it.points[0].to_vector(), it.points[1].to_vector());
        it.time(0).map(|time| Advance::new(motion, &Fraction::ONE).is_near(stop, &time));
    };
    disc_at_a_point: 86, 132, false, |it| {
        if cmp_distance(it.points[0], it.points[1], &it.radius()).is_gt() {
            it.travel.time_to_point(&it.delta(0, 1), &it.radius());
        }
    };
    disc_past_a_face: 66, 196, false, |it| _ = it.travel.passes_face([&it.delta(2, 0), &it.delta(2, 1)], &it.radius());
    disc_at_a_face: 70, 213, true, |it| {
        if it.delta(0, 1).cross_sign(&it.travel.motion).is_gt() {
            it.travel.time_to_face(&it.delta(0, 1), &it.delta(2, 0), &it.radius(), &|| true);
        }
    };
    order_of_walls: 70, 205, false, |it| _ = it.wall(0).cmp_length(&it.wall(1));
    length_of_a_wall: 70, 140, false, |it| _ = it.wall(0).length();
    push_past_a_wall: 70, 130, false, |it| _ = it.wall(0).vector();
    corner_of_two_walls: 70, 130, false, |it| _ = it.wall(0).corner(&it.wall(1));
    point_on_a_rim: 70, 130, false, |it| _ = it.wall(0).on_rim(Point::ZERO, it.radii[0].widen());
    push_out_of_a_disc: 65, 0, false, |it| {
        let (bounds, [a, b, _]) = (it.edge().aabb(), it.radii);
        let headroom = Headroom::new(&bounds, Vector::ZERO, &bounds);
        Penetration::between(it.points[0], it.points[1]).radial_push([a, b], &headroom);
    };
    point_beside_a_capsule: 66, 194, false, |it| {
        let (along, norm) = (it.delta(0, 1).dot(&it.delta(0, 2)), it.delta(0, 1).norm());
        if it.edge().nearest_end(it.points[2]).is_none() {
            rim::in_full(&it.edge(), &along, &norm, it.radii[0]);
        }
    };
    order_along_a_path: 66, 131, false, |it| {
        let [own, other] = [0, 1].map(|from| Bar::across(&Segment::new(it.points[from], it.points[from + 2]), Greater));
        own.order(&other, &it.edge());
    };
    length_of_a_vector: 66, 0, false, |it| _ = vectors::length(&it.delta(0, 1));
    part_along_a_direction: 92, 123, false, |it| _ = vectors::reflect(it.points[0].to_vector(), Direction::new(i64::MIN >> 1, i64::MAX >> 1));
    share_of_the_way: 64, 64, false, |it| _ = vectors::interpolate([it.points[0], it.points[1]], i32::MIN, u32::MAX);
    damping: 32, 63, false, |it| _ = vectors::damp(it.points[0].x, i32::MIN, u32::MAX);
    area_of_a_disc: 63, 0, false, |it| _ = disc_area::<_, i64>(it.radii[0], 0);
}

#[test]
fn moments_of_the_longest_outline() {
    let needs = needs_of(1, |it| {
        let (min, max) = (Point::new(Probe::MIN, Probe::MIN), Point::new(Probe::MAX, Probe::MAX));
        let it = Scene { points: [min, Point::new(max.x, min.y), max, max], ..*it };
        fan_area::<_, i64>(it.fan(1 << 20), 0);
        fan_centroid(it.fan(1 << 20), min, &Aabb { min, max });
    });
    assert_eq!(needs, Needs { wide_bits: 86, huge_bits: 120, takes_on_trust: false });
}

#[test]
#[should_panic = "97 bits overflow"]
fn a_product_that_could_overflow_is_seen_even_where_it_does_not() {
    let [x, y] = Vector::new(Probe(1), Probe(1)).delta().components();
    _ = x * y * x;
}
