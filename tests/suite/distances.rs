//! `within_distance`, `closest_points` and `separation`, for every pair of shapes.

use edgesweep::measure::Separate;
use edgesweep::{Collider, Error, Point, Segment, Vector};

use crate::contacts::edge;
use crate::oracle::{Figure, Format, Real, Spot, magnitude, power_of_two, real, root_down};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(any_two_shapes, large_outlines);

/// The grid step, or the ulp of the figures' largest coordinate.
pub fn step_among(format: Format, figures: [&Figure; 2]) -> Real {
    let corners = figures.into_iter().flat_map(|figure| <[Spot; 2]>::from(figure.bounds()));
    format.step_at(&corners.map(|corner| corner.reach()).max().unwrap())
}

/// Whether a spot is no farther from a figure than rounding to nearest explains.
pub fn is_on(figure: &Figure, spot: &Spot, step: &Real) -> bool {
    figure.is_within(&Figure::Point(spot.clone()), &(step * real(3) / real(4)))
}

fn any_two_shapes<S: Exact>() {
    let mut apart = 0;
    for mut scene in scenes(S::FORMAT, 400) {
        apart += usize::from(check::<S>(&scene.figure(), &scene.figure()));
    }
    assert!(apart > 60, "only {apart} pairs are apart");
}

fn large_outlines<S: Exact>() {
    let mut apart = 0;
    for mut scene in scenes_on(S::FORMAT, &[Layout::Roomy], &[200], 12) {
        let (a, b) = match scene.rng.bool() {
            true => (scene.round(20), scene.round(21)),
            false => (scene.star(20, 0.4), scene.star(21, 0.4)),
        };
        let aside = &scene.stage.at(150, 60) - &scene.stage.at(0, 0);
        apart += usize::from(check::<S>(&a, &b.moved(&aside)));
    }
    assert!(apart > 5, "only {apart} pairs are apart");
}

/// Says whether the figures are apart.
pub fn check<S: Exact>(a: &Figure, b: &Figure) -> bool {
    let format = S::FORMAT;
    let (square, radii) = (a.core_distance_squared(b), a.radius() + b.radius());
    let between = root_down(&square, &(format.least_step() * power_of_two(-70)));
    let distance = (&between - &radii).max(Real::ZERO);
    let doubt =
        if format.is_float() { (&between + &radii) * power_of_two(-56) } else { Real::ZERO };
    let stored = (a.store::<S>(), b.store::<S>());
    let (first, second) = (stored.0.shape(), stored.1.shape());

    for steps in -1..=1 {
        let margin = format.saturate(&(&distance + format.step_at(&distance) * real(steps)));
        if doubt.is_zero() || magnitude(&(&margin + &radii - &between)) > doubt {
            let exact = margin >= Real::ZERO && square <= (&margin + &radii).sqr();
            let margin = S::from_real(&margin);
            let got =
                [first.within_distance(&second, margin), second.within_distance(&first, margin)];
            assert_eq!(got, [exact; 2], "{a:?} within {margin} of {b:?}");
        }
    }

    let closest = match first.closest_points(&second) {
        Ok(closest) => closest,
        Err(error) => {
            assert!(error == Error::OutOfRange && distance > format.max(), "{a:?} to {b:?}");
            return true;
        }
    };
    let context = format!("{a:?} to {b:?}: {closest:?}");
    let got = closest.distance.to_real();
    if format.is_float() {
        assert!(magnitude(&(&got - &distance)) <= format.step_at(&got) + doubt, "{context}");
    } else {
        assert!(a.is_within(b, &got), "{context}");
        assert!(got.is_zero() || !a.is_within(b, &(&got - format.least_step())), "{context}");
    }
    let step = step_among(format, [a, b]) * real(if format.is_float() { 4 } else { 1 });
    let size = &between
        + [a, b]
            .map(Figure::bounds)
            .map(|(low, high)| (&high - &low).reach())
            .into_iter()
            .max()
            .unwrap();
    let (on_a, on_b) = (Spot::from(closest.on_self), Spot::from(closest.on_other));
    assert!(is_on(a, &on_a, &step) && is_on(b, &on_b, &step), "{context}");
    assert!(
        on_a.distance_squared(&on_b) <= (distance + step * real(3) / real(2)).sqr(),
        "{context}"
    );
    let separation = first.separation(&second).unwrap();
    assert_eq!(separation.map(|it| it.closest), (!got.is_zero()).then_some(closest), "{context}");
    if let Some(separation) = separation {
        let context = format!("{a:?} to {b:?}: {separation:?}");
        // Nothing but the way between the nearest points leaves that much room between these edges.
        let (mine, theirs) =
            (edge(a, separation.edges.a).core(), edge(b, separation.edges.b).core());
        let normal = &Spot::from(separation.normal.with_length(1_i64 << 62)) * &power_of_two(-62);
        let blur =
            size * power_of_two(if size_of::<S>() == 8 && !format.is_float() { -50 } else { -27 });
        assert!(magnitude(&(mine.reach_along(&theirs, &normal) + between)) <= blur, "{context}");
    }
    !got.is_zero()
}

#[test]
fn points_that_round_alike_still_have_a_direction() {
    let wall = Segment::new(Point::new(0, 0), Point::new(1000, 300));
    let gap = Point::new(502, 151).separation(&wall).unwrap().unwrap();
    assert_eq!((gap.closest.distance, gap.closest.on_self), (1, gap.closest.on_other));
    assert_eq!(gap.normal.with_length(1044), Vector::new(-300, 1000));
}

#[test]
fn floats_that_are_not_finite() {
    let (point, wall) = (Point::new(0.0, 9.0), Segment::new(Point::ZERO, Point::new(5.0, 0.0)));
    assert!(point.within_distance(&wall, f32::INFINITY));
    assert!(!point.within_distance(&wall, f32::NAN));
    let lost = Point::new(f32::NAN, 0.0);
    assert!(!lost.within_distance(&wall, f32::INFINITY));
    assert!(matches!(lost.closest_points(&wall), Err(Error::NotFinite { .. })));
}
