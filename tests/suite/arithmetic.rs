//! Operators on points and vectors, and conversions between scalars.

use edgesweep::{Error, Point, Vector};
use fixed::types::{I0F32, I8F8, I16F16, I32F32};

use crate::oracle::{Format, Real, Spot, magnitude, real};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::scenes_on;
use crate::stage::{Layout, any_value};

for_every_scalar!(operators_saturate, conversions_round_to_nearest);

pub fn any_spots(format: Format, count: u64) -> impl Iterator<Item = [Spot; 2]> {
    scenes_on(format, &[Layout::Tiny], &[1], count).map(move |mut scene| {
        let mut value = || any_value(format, &mut scene.rng);
        [Spot::new(value(), value()), Spot::new(value(), value())]
    })
}

/// Whether `got` is the nearest value to `exact`. Floats break ties their own way.
fn is_nearest(format: Format, exact: &Spot, got: &Spot) -> bool {
    [(&exact.x, &got.x), (&exact.y, &got.y)].into_iter().all(|(exact, got)| {
        let nearest = format.saturate(exact);
        nearest == *got
            || (format.is_float() && magnitude(&(got - exact)) == magnitude(&(nearest - exact)))
    })
}

fn operators_saturate<S: Exact>() {
    let check = |exact: Spot, saturated: Spot, checked: Option<Spot>| {
        assert!(is_nearest(S::FORMAT, &exact, &saturated), "got {saturated:?} for {exact:?}");
        assert_eq!(checked, S::FORMAT.round_spot(&exact).map(|_| saturated), "{exact:?}");
    };
    for [a, b] in any_spots(S::FORMAT, 500) {
        let (p, q, u, v) = (a.point::<S>(), b.point::<S>(), a.vector::<S>(), b.vector::<S>());
        check(&a + &b, (p + v).into(), p.checked_add(v).map(Spot::from));
        check(&a - &b, (p - v).into(), p.checked_sub(v).map(Spot::from));
        check(&a - &b, (p - q).into(), q.checked_vector_to(p).map(Spot::from));
        check(&a + &b, (u + v).into(), u.checked_add(v).map(Spot::from));
        check(&a - &b, (u - v).into(), u.checked_sub(v).map(Spot::from));
        check(&a * &real(-1), (-u).into(), u.checked_neg().map(Spot::from));
        // A fixed-point product rounds down, as `fixed`'s own does.
        let step = S::FORMAT.least_step();
        let down = |value: Real| Real::from((value / &step).floor()) * &step;
        let product = match S::FORMAT.is_float() {
            true => &a * &b.x,
            false => Spot::new(down(&a.x * &b.x), down(&a.y * &b.x)),
        };
        check(product, (u * v.x).into(), u.checked_mul(v.x).map(Spot::from));
    }
}

fn converts<S: Exact, T: Exact>() {
    // Values of the source, and those next to the target's values and to its ties.
    let half_step = T::FORMAT.least_step() / real(2);
    let near_target = any_spots(T::FORMAT, 60).map(|[a, b]| {
        let near = |value: Real| S::FORMAT.saturate(&(value + &half_step));
        [
            Spot::new(near(a.x), Real::ZERO),
            Spot::new(Real::ZERO, near(b.y - T::FORMAT.least_step())),
        ]
    });
    for spot in any_spots(S::FORMAT, 60).chain(near_target).flatten() {
        let point = spot.point::<S>().convert::<T>().map(Spot::from);
        assert_eq!(spot.vector::<S>().convert::<T>().map(Spot::from), point);
        let context = || format!("{spot:?} to {:?}: got {point:?}", T::FORMAT);
        match T::FORMAT.round_spot(&spot) {
            Some(_) => {
                let is_right = point.as_ref().is_ok_and(|got| is_nearest(T::FORMAT, &spot, got));
                assert!(is_right, "{}", context());
            }
            None => assert_eq!(point, Err(Error::OutOfRange), "{}", context()),
        }
    }
}

fn conversions_round_to_nearest<S: Exact>() {
    converts::<S, i16>();
    converts::<S, i32>();
    converts::<S, i64>();
    converts::<S, I8F8>();
    converts::<S, I16F16>();
    converts::<S, I32F32>();
    converts::<S, I0F32>();
    converts::<I0F32, S>();
    converts::<S, f32>();
    converts::<S, f64>();
}

#[test]
fn a_scalar_with_no_integer_bits_saturates_too() {
    operators_saturate::<I0F32>();
}

#[test]
fn tuples_and_arrays_keep_x_first() {
    assert_eq!(Point::from((1, 2)), Point { x: 1, y: 2 });
    assert_eq!(Vector::from([1, 2]), Vector { x: 1, y: 2 });
    assert_eq!(<[i32; 2]>::from(Point::new(1, 2)), [1, 2]);
    assert_eq!(<(i32, i32)>::from(Vector::new(1, 2)), (1, 2));
}
