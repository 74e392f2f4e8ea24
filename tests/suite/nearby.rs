//! Signed distances, and the edges near a box or a shape.

use edgesweep::measure::{NearEdges, SignedDistance};
use edgesweep::{Collider, Error, Location};

use crate::contacts::edge;
use crate::distances::step_among;
use crate::oracle::{Figure, Line, Real, Spot, magnitude, power_of_two, real, root_down};
use crate::relations::promised;
use crate::scalars::{Exact, for_every_scalar, with_solid};
use crate::scenes::scenes;

for_every_scalar!(signed_distances, edges_near);

fn signed_distances<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 120) {
        for solid in
            [scene.solid(), if scene.rng.bool() { scene.capsule() } else { scene.region() }]
        {
            scene.spots(3).iter().for_each(|spot| check_signed::<S>(&solid, spot));
        }
    }
}

pub fn check_signed<S: Exact>(solid: &Figure, spot: &Spot) {
    let (format, point) = (S::FORMAT, Figure::Point(spot.clone()));
    let fine = format.least_step() * power_of_two(-70);
    let to_boundary = |spot: &Spot| {
        magnitude(&(root_down(&solid.edge_distance_squared(spot), &fine) - solid.radius()))
    };
    let size = to_boundary(spot);
    let got = match with_solid!(solid.store::<S>().shape(), |it| it.signed_distance(spot.point()))
        .unwrap()
    {
        Ok(got) => got,
        Err(error) => {
            return assert!(
                error == Error::OutOfRange && size > format.max(),
                "{spot:?} to {solid:?}"
            );
        }
    };
    let (distance, context) = (got.distance.to_real(), format!("{spot:?} to {solid:?}: {got:?}"));
    if let Some(location) =
        promised(format, [solid, &point], |solid, point| solid.locate(&point.vertices()[0]))
    {
        let sign = match location {
            Location::Inside => -1,
            Location::Boundary => 0,
            Location::Outside => 1,
        };
        assert_eq!(distance.signum(), real(sign), "{context}");
    }
    let excess = magnitude(&distance) - &size;
    let is_right = match format.is_float() {
        true => {
            magnitude(&excess)
                <= format.step_at(&distance) + (&size + solid.radius()) * power_of_two(-55)
        }
        false => -&fine <= excess && excess <= format.least_step(),
    };
    assert!(is_right, "{context}");

    let step = step_among(format, [solid, &point]) * real(if format.is_float() { 4 } else { 1 });
    let nearest = Spot::from(got.point);
    assert!(
        to_boundary(&nearest) <= step && nearest.distance_squared(spot) <= (&size + &step).sqr(),
        "{context}"
    );
    assert_eq!(got.edge.is_none(), solid.is_round(), "{context}");
    if let Some(index) = got.edge {
        let blur = if format.is_float() { step } else { fine };
        assert!(edge(solid, index).is_within(&point, &(size + blur)), "{context}");
    }
}

fn edges_near<S: Exact>() {
    let mut found = 0;
    for mut scene in scenes(S::FORMAT, 120) {
        let (figure, window, other) = (scene.region(), scene.aabb(), scene.any_figure());
        let distance = S::FORMAT.saturate(&(scene.offset().reach() / real(4)));
        let stored = (figure.store::<S>(), window.store::<S>(), other.store::<S>());
        let near = |other: &Figure, distance: &Real| -> Vec<_> {
            let is_near = |(_, Line(start, end)): &(usize, Line)| {
                Figure::Segment(start.clone(), end.clone()).is_within(other, distance)
            };
            figure.edges().into_iter().enumerate().filter(is_near).collect()
        };
        let region = stored.0.region();
        let got = region.edges_meeting(stored.1.shape().bounds()).map(|(i, it)| (i, it.into()));
        assert!(got.eq(near(&window, &Real::ZERO)), "{figure:?} in {window:?}");

        let got: Vec<_> = region
            .edges_within(&stored.2.shape(), S::from_real(&distance))
            .map(|(i, it)| (i, it.into()))
            .collect();
        let doubt = if S::FORMAT.is_float() {
            (&distance + other.radius()) * power_of_two(-54)
        } else {
            Real::ZERO
        };
        let [least, most] = [&distance - &doubt, &distance + doubt].map(|it| near(&other, &it));
        assert!(got == least || least != most, "{figure:?} within {distance} of {other:?}");
        found += got.len();
    }
    assert!(found > 200, "only {found} edges are near");
}
