//! Areas and centroids.

use edgesweep::{Error, Solid};
use fixed::types::{I16F16, I32F32};

use crate::oracle::{Figure, Format, Real, Spot, magnitude, power_of_two, real, root_down};
use crate::scalars::{Exact, for_every_scalar, with_solid};
use crate::scenes::scenes;

for_every_scalar!(areas_and_centroids);

/// The area in scalars of each kind, and the centroid.
struct Measured {
    areas: [(Format, Result<Real, Error>); 6],
    centroid: Spot,
}

fn measure<S: Exact>(solid: impl Solid<S>) -> Measured {
    macro_rules! areas {
        ($($T:ty),*) => { [$((<$T>::FORMAT, solid.area::<$T>().map(Exact::to_real))),*] };
    }
    Measured { areas: areas!(S, i16, i64, I16F16, I32F32, f64), centroid: solid.centroid().into() }
}

pub fn areas_and_centroids<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 320) {
        let figure = if scene.rng.u8(..5) == 0 { scene.tangled() } else { scene.solid() };
        check::<S>(&figure);
    }
}

pub fn check<S: Exact>(figure: &Figure) {
    let measured = with_solid!(figure.store::<S>().shape(), |solid| measure(solid)).unwrap();
    let figure = &figure.oriented();
    for (format, area) in measured.areas {
        check_area(figure, S::FORMAT, format, area);
    }
    check_centroid(figure, S::FORMAT, &measured.centroid);
}

/// The area of the bounds, once for each vertex.
fn weight(figure: &Figure) -> Real {
    let (min, max) = figure.bounds();
    let count = figure.vertices().len();
    (max.x - min.x) * (max.y - min.y) * real(count as i64)
}

fn check_area(figure: &Figure, from: Format, to: Format, got: Result<Real, Error>) {
    let pi = Real::from(314_159_265_358_979_323_846_264_338_i128) / Real::from(10_i128.pow(26));
    let (wanted, is_exact) = match figure {
        Figure::Circle(_, radius) => (pi * radius.sqr(), false),
        Figure::Capsule(start, end, radius) => {
            let length =
                root_down(&start.distance_squared(end), &(from.least_step() * power_of_two(-70)));
            (pi * radius.sqr() + length * radius * real(2), false)
        }
        _ => (magnitude(&figure.signed_area()), !from.is_float() && !to.is_float()),
    };
    let slack = if is_exact { Real::ZERO } else { weight(figure) * power_of_two(-59) };
    match got {
        _ if is_exact => assert_eq!(got, to.round(&wanted).ok_or(Error::OutOfRange), "{figure:?}"),
        Ok(got) => {
            let limit = to.step_at(&got) / real(2) + slack;
            assert!(magnitude(&(&got - wanted)) <= limit, "{got} in {to:?} for {figure:?}");
        }
        Err(_) => assert!(wanted + slack > to.max(), "{to:?} holds the area of {figure:?}"),
    }
}

fn check_centroid(figure: &Figure, format: Format, got: &Spot) {
    if let Figure::Circle(center, _) = figure {
        return assert_eq!(got, center);
    }
    let (min, max) = figure.bounds();
    assert!((&min.x..=&max.x).contains(&&got.x) && (&min.y..=&max.y).contains(&&got.y));
    let area = figure.signed_area();
    let (wanted, thinness) = if figure.is_round() || figure.is_flat() {
        (&(&min + &max) * &(Real::ONE / real(2)), Real::ONE)
    } else if figure.is_region() || figure.is_simple() {
        // By Green's theorem, about the origin.
        let moment = figure.edges().iter().fold(Spot::new(0, 0), |sum, edge| {
            &sum + &(&(&edge.0 + &edge.1) * &edge.0.cross(&edge.1))
        });
        (&moment * &(Real::ONE / (&area * real(6))), weight(figure) / magnitude(&area))
    } else {
        return;
    };
    if !format.is_float() {
        return assert_eq!(Some(got), format.round_spot(&wanted).as_ref(), "{figure:?}");
    }
    for (got, wanted, size) in
        [(&got.x, wanted.x, max.x - min.x), (&got.y, wanted.y, max.y - min.y)]
    {
        let limit = format.step_at(got) + size * &thinness * power_of_two(-56);
        assert!(magnitude(&(got - wanted)) <= limit, "{got} for {figure:?}");
    }
}
