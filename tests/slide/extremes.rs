//! Integer scenes of every size, up to the whole range and against its ends.

use edgesweep::movement::SlideShape;
use edgesweep::{Aabb, Obstacle, Obstacles, Point, Polygon, Segment, Shape, SlideRules};
use fastrand::Rng;

use crate::units::{Unit, is_clear, seeds, walk};

#[test]
fn a_box_stays_clear_at_every_size() {
    roam::<i16>(16);
    roam::<i32>(32);
    roam::<i64>(64);
}

/// Near the sizes at which an integer box leaves its own casts for the general ones, it must still
/// move as its polygon does.
fn roam<S: Unit>(bits: u32) {
    let (mut rng, mut hits) = (Rng::with_seed(bits.into()), 0);
    for _ in seeds(12_000) {
        let size = [rng.u32(3..=bits), bits.min(32) - rng.u32(..4)][rng.usize(..2)];
        let (least, slack) = (-1_i128 << (bits - 1), (1_i128 << bits) - (1 << size));
        let corner = [(); 2].map(|()| least + [0, slack, rng.i128(0..=slack)][rng.usize(..3)]);
        let exact = |[x, y]: [i128; 2]| Point::new(x as i64, y as i64).convert::<S>().unwrap();
        let mut point = || exact(corner.map(|low| low + rng.i128(0..1 << size)));
        let [a, b, c, d, e, f, g, h] = [(); 8].map(|()| point());
        let shapes: [Shape<S>; 3] =
            [Segment::new(c, d).into(), Segment::new(e, f).into(), Aabb::new(g, h).unwrap().into()];
        let level = shapes.map(|shape| Obstacle::new(shape, 0));
        let motion = exact([(); 2].map(|()| rng.i128(-1 << (size - 1)..1 << (size - 1)) / 2));
        let rules = SlideRules::new();
        let walking = rules.with_floors(exact([0, 1]).to_vector(), 3, 2);
        let (motion, rules) = (motion.to_vector(), if rng.bool() { rules } else { walking });

        let body = Aabb::new(a, b).unwrap();
        let corners = body.corners();
        let Ok(twin) = Polygon::new(&corners) else { continue };
        if !is_clear(&body.into(), &level) {
            continue;
        }
        let scene = format_args!("{body:?} by {motion:?} with {rules:?} among {shapes:?}");
        let level: &dyn Obstacles<S> = &level;
        let [own, twins] = [Shape::from(body), twin.into()].map(|it| {
            let slide = it.move_and_slide(motion, level, &rules);
            slide.map(|slide| (slide.legs().to_vec(), slide.hits().len()))
        });
        assert_eq!(own.clone().map(|it| it.0), twins.map(|it| it.0), "{scene}");

        // A move that would leave the range is refused, and so has no legs.
        let (legs, count) = own.unwrap_or_default();
        assert!(walk(body.into(), &legs, level).1.is_empty(), "{scene}");
        hits += count;
    }
    assert!(hits > 500, "only {hits} hits");
}
