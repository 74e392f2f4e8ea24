//! The vector maths of `edgesweep::math`.

use std::f64::consts::TAU;

use edgesweep::math::{AabbMath, DirectionMath, Fraction, PointMath, VectorMath};
use edgesweep::{Aabb, Angle, Direction, Error, Point, Vector};
use fastrand::Rng;

use crate::arithmetic::any_spots;
use crate::oracle::{Format, Real, Spot, magnitude, power_of_two, real, root_down};
use crate::scalars::{Exact, for_every_scalar};

for_every_scalar!(
    products_and_lengths,
    along_directions,
    by_fractions,
    angles,
    boxes,
    damping_ends_at_rest
);

/// A formula's exact values, and how far from them it may be before it rounds.
struct Exactly<const N: usize> {
    values: [Real; N],
    slack: Real,
}

impl<const N: usize> Exactly<N> {
    #[track_caller]
    fn check<S: Exact>(self, got: Result<[S; N], Error>, context: impl std::fmt::Debug) {
        let (Self { values, slack }, format) = (self, S::FORMAT);
        let Ok(got) = got else {
            let is_beyond = |value: &Real| {
                [value - &slack, value + &slack].iter().any(|it| format.round(it).is_none())
            };
            return assert!(
                got == Err(Error::OutOfRange) && values.iter().any(is_beyond),
                "{context:?}: {got:?}"
            );
        };
        for (value, rounded) in values.iter().zip(got.map(S::to_real)) {
            let is_right = match slack.is_zero() && !format.is_float() {
                true => format.round(value) == Some(rounded),
                false => {
                    magnitude(&(value - &rounded)) <= format.step_at(&rounded) / real(2) + &slack
                }
            };
            assert!(is_right, "{context:?}: got {got:?} for {values:?}");
        }
    }
}

#[track_caller]
fn check_vector<S: Exact>(
    got: Result<Vector<S>, Error>,
    Spot { x, y }: Spot,
    slack: Real,
    context: impl std::fmt::Debug,
) {
    Exactly { values: [x, y], slack }.check(got.map(Into::into), context);
}

fn length(format: Format, spot: &Spot) -> Real {
    root_down(&spot.dot(spot), &(format.least_step() * power_of_two(-160)))
}

/// What a float may be off by. An integer has only the error of the oracle's roots.
fn slack(format: Format, size: &Real, power: i32) -> Real {
    if format.is_float() {
        magnitude(size) * power_of_two(power)
    } else {
        format.least_step() * power_of_two(-80)
    }
}

fn products_and_lengths<S: Exact>() {
    fn products<S: Exact, T: Exact>(a: &Spot, b: &Spot) {
        let (u, v) = (a.vector::<S>(), b.vector::<S>());
        for (got, value) in [(u.dot::<T>(v), a.dot(b)), (u.cross::<T>(v), a.cross(b))] {
            let is_exact = !(S::FORMAT.is_float() || T::FORMAT.is_float());
            let slack = if is_exact { Real::ZERO } else { magnitude(&value) * power_of_two(-60) };
            Exactly { values: [value], slack }.check(got.map(|it| [it]), (a, b));
        }
    }
    let format = S::FORMAT;
    for [a, b] in any_spots(format, 400) {
        products::<S, S>(&a, &b);
        products::<S, i64>(&a, &b);
        products::<S, f32>(&a, &b);
        for (got, gap) in
            [(a.vector::<S>().length(), a.clone()), (a.point::<S>().distance(b.point()), &a - &b)]
        {
            let value = length(format, &gap);
            Exactly { slack: slack(format, &value, -60), values: [value] }
                .check(got.map(|it| [it]), &gap);
        }

        let (vector, limit, own) = (a.vector::<S>(), S::from_real(&b.x), length(format, &a));
        let scaled = vector.with_length(limit);
        match own.is_zero() {
            true => assert_eq!(scaled, Err(Error::ZeroDirection)),
            false => {
                check_vector(scaled, &a * &(&b.x / &own), slack(format, &b.x, -58), (&a, limit))
            }
        }
        let wanted = match () {
            () if b.x < Real::ZERO => Err(Error::NegativeLength),
            () if a.dot(&a) <= b.x.sqr() => Ok(vector),
            () => scaled,
        };
        let is_close = format.is_float() && magnitude(&(&own - &b.x)) <= slack(format, &own, -54);
        assert!(is_close || vector.clamp_length(limit) == wanted, "{a:?} to {limit}");
    }
}

fn along_directions<S: Exact>() {
    let format = S::FORMAT;
    for [a, b] in any_spots(format, 400) {
        let Ok(direction) = Direction::try_from(b.vector::<S>()) else { continue };
        let part = &b * &(a.dot(&b) / b.dot(&b));
        let is_short = size_of::<S>() <= 4 && !format.is_float();
        let slack = length(format, &a) * power_of_two(if is_short { -120 } else { -57 });
        check_vector(a.vector::<S>().project(direction), part.clone(), slack.clone(), (&a, &b));
        check_vector(a.vector::<S>().reflect(direction), &(&a - &part) - &part, slack, (&a, &b));
        assert_eq!(direction.signs(), [b.x.cmp(&Real::ZERO), b.y.cmp(&Real::ZERO)], "{b:?}");
    }
}

fn any_fraction(rng: &mut Rng) -> (Fraction, Real) {
    let (numerator, denominator) =
        (rng.i32(..) >> rng.u8(..32), (rng.u32(..) >> rng.u8(..32)).max(1));
    (Fraction::new(numerator, denominator), real(numerator.into()) / real(denominator.into()))
}

fn by_fractions<S: Exact>() {
    let (format, mut rng) = (S::FORMAT, Rng::with_seed(1));
    for [a, b] in any_spots(format, 400) {
        let ((fraction, share), (u, v)) =
            (any_fraction(&mut rng), (a.vector::<S>(), b.vector::<S>()));
        let parts = [&a * &(Real::ONE - &share), &b * &share];
        let slack = if format.is_float() {
            (parts[0].reach() + parts[1].reach()) * power_of_two(-59)
        } else {
            Real::ZERO
        };
        check_vector(u.lerp(v, fraction), &parts[0] + &parts[1], slack, (&a, &b, fraction));
        assert_eq!(
            [0, 7].map(|it| u.to_point().lerp(v.to_point(), Fraction::new(it, 7))),
            [Ok(u.to_point()), Ok(v.to_point())]
        );

        let exact = &a * &share;
        let Ok(got) = u.damp(fraction).map(Spot::from) else {
            assert!(exact.reach() > format.max(), "{a:?} by {fraction:?}");
            continue;
        };
        for (got, exact) in [(got.x, exact.x), (got.y, exact.y)] {
            let step = format.step_at(&exact);
            let is_right = match format.is_float() {
                true => magnitude(&(&got - exact)) <= step,
                false => got == Real::from((exact / &step).trunc()) * step,
            };
            assert!(is_right, "{a:?} by {fraction:?}");
        }
    }
}

fn damping_ends_at_rest<S: Exact>() {
    let velocities = std::iter::successors(Some(Vector::new(S::MIN, S::MAX)), |it| {
        it.damp(Fraction::new(9, 10)).ok()
    });
    assert!(velocities.take(20_000).any(|it| it == Vector::ZERO));
}

fn angles<S: Exact>() {
    let (format, mut rng) = (S::FORMAT, Rng::with_seed(2));
    let radians = |angle: Angle| f64::from(angle.to_bits()) / 2_f64.powi(32) * TAU;
    for [a, b] in any_spots(format, 400) {
        if !a.reach().is_zero() {
            let [x, y] = [&a.x, &a.y].map(|it| (it / a.reach()).to_f64().value());
            let error = (radians(a.vector::<S>().angle().unwrap()) - y.atan2(x)).rem_euclid(TAU);
            assert!(error.min(TAU - error) <= 2_f64.powi(-27), "{a:?}");
        }
        let angle = Angle::from_bits(rng.u32(..));
        let (sin, cos) = radians(angle).sin_cos();
        let exact = &Spot::new(cos.to_real(), sin.to_real()) * &b.x;
        check_vector(
            Vector::from_angle(angle, S::from_real(&b.x)),
            exact,
            magnitude(&b.x) * power_of_two(-29),
            (angle, &b),
        );
    }
    for (eighth, (x, y)) in
        (0..).zip([(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)])
    {
        let (vector, angle) =
            ((&Spot::new(x, y) * &format.max()).vector::<S>(), Angle::from_degrees(45 * eighth));
        assert_eq!(vector.angle(), Ok(angle));
        assert!(eighth % 2 == 1 || Vector::from_angle(angle, S::MAX) == Ok(vector));
    }
}

fn boxes<S: Exact>() {
    let (format, corners) = (S::FORMAT, any_spots(S::FORMAT, 300).collect::<Vec<_>>());
    let ends = |aabb: Aabb<S>| [aabb.min(), aabb.max()].map(Spot::from);
    let each = |a: &Spot, b: &Spot, pick: fn(Real, Real) -> Real| {
        Spot::new(pick(a.x.clone(), b.x.clone()), pick(a.y.clone(), b.y.clone()))
    };
    for pair in corners.windows(2) {
        let [own, other] =
            [&pair[0], &pair[1]].map(|[a, b]| Aabb::<S>::new(a.point(), b.point()).unwrap());
        let ([low, high], [least, most]) = (ends(own), ends(other));
        let blur =
            |size: Real| if format.is_float() { size * power_of_two(-59) } else { Real::ZERO };
        check_vector(
            Ok(own.center().to_vector()),
            &(&low + &high) * &power_of_two(-1),
            blur(low.reach() + high.reach()),
            own,
        );
        check_vector(own.size(), &high - &low, Real::ZERO, own);
        assert_eq!(
            ends(own.union(other)),
            [each(&low, &least, Real::min), each(&high, &most, Real::max)]
        );
        let [from, to] = [each(&low, &least, Real::max), each(&high, &most, Real::min)];
        assert_eq!(
            own.intersection(other).map(ends),
            (from.x <= to.x && from.y <= to.y).then_some([from, to])
        );

        let margin = Spot::new(least.x.clone(), least.x.clone());
        let (from, to) = (&low - &margin, &high + &margin);
        match own.grow(other.min().x) {
            Err(Error::Empty) => assert!(from.x > to.x || from.y > to.y, "{own:?} by {margin:?}"),
            got => Exactly { values: [from.x, from.y, to.x, to.y], slack: Real::ZERO }.check(
                got.map(|it| [it.min().x, it.min().y, it.max().x, it.max().y]),
                (own, margin),
            ),
        }
    }
}

#[test]
fn a_product_one_beyond_the_range_is_refused() {
    let far = Vector::new(i64::MIN + 1, i64::MIN);
    assert_eq!(far.dot::<i64>(Vector::new(-1, 2)), Err(Error::OutOfRange));
    assert_eq!(far.dot::<i64>(Vector::new(1, 0)), Ok(i64::MIN + 1));
}

#[test]
fn bad_input_is_refused() {
    let (wind, lost) = (Vector::new(3.0_f32, 4.0), Vector::new(f32::NAN, 0.0));
    let (half, up) = (Fraction::new(1, 2), Direction::try_from(Vector::new(0, 1)).unwrap());
    for error in [
        wind.dot::<f32>(lost).err(),
        lost.cross::<f32>(wind).err(),
        lost.length().err(),
        wind.with_length(f32::INFINITY).err(),
        wind.clamp_length(f32::NAN).err(),
        lost.project(up).err(),
        lost.reflect(up).err(),
        wind.lerp(lost, half).err(),
        lost.damp(half).err(),
        lost.angle().err(),
        Vector::from_angle(Angle::ZERO, f32::NAN).err(),
        Aabb::new(Point::ZERO, wind.to_point()).unwrap().grow(f32::NAN).err(),
    ] {
        assert!(matches!(error, Some(Error::NotFinite { .. })), "{error:?}");
    }
    assert_eq!(
        [wind.damp(Fraction::new(1, 0)), wind.lerp(wind, Fraction::new(0, 0))],
        [Err(Error::ZeroDenominator); 2]
    );
    assert_eq!(Vector::<i32>::ZERO.angle(), Err(Error::ZeroDirection));
}
