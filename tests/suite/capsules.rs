//! Capsules, in every query and against every shape.

use edgesweep::{Capsule, Collider, Error, Point, Segment, Shape, capsule};

use crate::oracle::{Figure, Real, Spot, power_of_two, real, root_down};
use crate::relations::{self, Relation};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{Scene, scenes};
use crate::{area, casts, contacts, distances};

for_every_scalar!(relate, are_tangent, measure, are_in_contact, are_cast, may_have_no_radius);

fn pair(scene: &mut Scene) -> [Figure; 2] {
    let mut pair = [scene.capsule(), scene.any_figure()];
    scene.rng.shuffle(&mut pair);
    pair
}

fn relate<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 160) {
        let ([a, b], capsule) = (pair(&mut scene), scene.capsule());
        relations::check_pair::<S>(&a, &b);
        relations::check_locate::<S>(&capsule, &scene.spot());
        area::check::<S>(&capsule);
    }
}

/// Radii on either side of the one at which the answer changes.
fn are_tangent<S: Exact>() {
    let format = S::FORMAT;
    for mut scene in scenes(format, 100) {
        let (capsule, other) = (scene.capsule(), scene.any_figure());
        let root = root_down(&capsule.core_distance_squared(&other), &format.least_step());
        let radius = format.saturate(&(root - other.radius()));
        for steps in [-16, 0, 1, 16] {
            let capsule = capsule.with_radius(&radius + format.step_at(&radius) * real(steps));
            if capsule.radius() > Real::ZERO && capsule.fits(format) {
                relations::check_pair::<S>(&capsule, &other);
                contacts::check::<S>(&capsule, &other);
            }
        }
    }
}

fn measure<S: Exact>() {
    let pairs = scenes(S::FORMAT, 160).map(|mut it| pair(&mut it));
    assert!(pairs.filter(|[a, b]| distances::check::<S>(a, b)).count() > 8);
}

fn are_in_contact<S: Exact>() {
    let pairs = scenes(S::FORMAT, 120)
        .flat_map(|mut it| [pair(&mut it), [it.capsule(), contacts::convex_figure(&mut it)]]);
    assert!(pairs.filter(|[a, b]| contacts::check::<S>(a, b)).count() > 80);
}

fn are_cast<S: Exact>() {
    casts::cast_pairs::<S>(scenes(S::FORMAT, 160), pair);
}

fn may_have_no_radius<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 80) {
        let (segment, other, motion) =
            (scene.line().segment::<S>(), scene.any_figure(), scene.offset().vector());
        let other = other.store::<S>();
        let [got, wanted] =
            [Capsule::new(segment, S::ZERO).unwrap().into(), segment.into()].map(|it: Shape<S>| {
                let Relation { intersects, overlaps, .. } = Relation::of(it, other.shape());
                (
                    intersects,
                    overlaps,
                    it.first_touch(motion, &other.shape()),
                    it.closest_points(&other.shape()),
                )
            });
        assert_eq!(got, wanted);
    }
}

#[test]
fn bad_capsules_are_refused() {
    static HERO: Capsule<i16> = capsule![(0, 5), (0, 15), 5];
    let spine = HERO.segment();
    assert_eq!(Capsule::new(spine, 5), Ok(HERO));
    assert_eq!(Capsule::new(spine, -1), Err(Error::NegativeRadius));
    assert_eq!(Capsule::new(spine, i16::MAX - 14), Err(Error::OutOfRange));
    let lost = Capsule::new(Segment::new(Point::ZERO, Point::new(f32::NAN, 0.0)), 1.0);
    assert!(matches!(lost, Err(Error::NotFinite { vertex: 1, .. })));
}

#[test]
fn a_stop_at_the_end_of_the_floats_is_in_range() {
    let ulp = power_of_two(104);
    let at = |x: i64, y: i64| {
        Spot::new(f32::FORMAT.max() - &ulp * real(x), f32::FORMAT.min() + &ulp * real(y))
    };
    let [a, b] = [(at(4, 1), at(1, 4)), (at(6, 4), at(3, 6))]
        .map(|(start, end)| Figure::Capsule(start, end, &ulp / real(2)));
    assert!(casts::check::<f32>(&a, &(&Spot::new(-3, 5) * &ulp), &b) > 0);
}
