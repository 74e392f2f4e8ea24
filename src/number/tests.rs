//! The wide arithmetic against big integers.

use dashu_int::IBig;
use dashu_int::ops::{Abs, DivRemEuclid, SquareRoot, UnsignedAbs};
use fastrand::Rng;

use super::big::Big;
use super::int96::Int96;
use super::quotient::long_mul_div;
use super::root::{by_leading_bits, root_u128, short_over_root};
use super::short::cmp_long_products;
use super::testing::{Paths, any, exact, length, of_length, signed, wide};
use super::*;

fn root(square: &IBig) -> IBig {
    square.unsigned_abs().sqrt().into()
}

fn check_operations<N: Number>(bits: usize) {
    let mut rng = Rng::with_seed(1);
    for _ in 0..4_000 {
        let (a, b) = (signed(&mut rng, bits - 2), signed(&mut rng, bits - 2));
        let (x, y): (N, N) = (wide(&a), wide(&b));
        assert_eq!([exact(x + y), exact(x - y), exact(-x)], [&a + &b, &a - &b, -&a]);
        assert_eq!((x.cmp(&y), x < y, x <= y, x == y), (a.cmp(&b), a < b, a <= b, a == b));
        assert_eq!((x.sign(), x.bits() as usize), (a.cmp(&IBig::ZERO), length(&a)));
        assert_eq!(x.to_i64(), i64::try_from(&a).ok());

        let room = bits - 1 - length(&a);
        let (factor, up, down) = (signed(&mut rng, room), rng.usize(..=room), rng.usize(..500));
        assert_eq!(exact(x * wide(&factor)), &a * &factor);
        assert_eq!(exact(x.scaled(up as i32)), &a << up);
        assert_eq!(exact(x.scaled(-(down as i32))), &a >> down);

        // Half of the dividends are next to a multiple.
        let divisor = any(&mut rng, bits - 2);
        let dividend = if rng.bool() { a.clone() } else { &a / &divisor * &divisor - rng.u8(..2) };
        let (quotient, rest) = wide::<N>(&dividend).div_rem(wide(&divisor));
        let (true_quotient, true_rest) = dividend.div_rem_euclid(divisor);
        assert_eq!((exact(quotient), exact(rest)), (true_quotient, true_rest.into()));

        let square = root(&a).pow(2);
        for square in [&square - 1, square, a] {
            assert_eq!(exact(wide::<N>(&square).sqrt()), root(&square), "{square}");
        }
    }
}

#[test]
fn every_width_agrees_with_big_integers() {
    check_operations::<i64>(64);
    check_operations::<Int96>(96);
    check_operations::<i128>(128);
    check_operations::<Big<5>>(160);
    check_operations::<Big<7>>(224);
    check_operations::<Big<13>>(416);
}

#[test]
fn roots_are_exact_around_squares_of_every_length() {
    let mut rng = Rng::with_seed(2);
    let powers = (0..64).flat_map(|bits| [1 << bits, u64::MAX >> bits]);
    let any = (0..200_000).map(|_| rng.u64(..) >> rng.u32(..64).saturating_sub(16));
    for side in (0..2_000).chain(powers).chain(any).map(u128::from) {
        for square in [0, side.min(1), side, 2 * side].map(|more| side * side + more) {
            assert_eq!(root_u128(square), (side as u64, square == side * side), "{square}");
        }
    }
}

fn check_shares<R: Raw>(bits: usize) {
    let (mut rng, mut paths) = (Rng::with_seed(3), Paths::default());
    for _ in 0..30_000 {
        let (value, denominator) = (signed(&mut rng, bits + 1), any(&mut rng, 2 * bits + 2));
        // Most products are next to a whole number, and many are as long as the short path allows.
        let quotient = if rng.bool() { any(&mut rng, 32) } else { (1 << rng.u32(25..32)).into() };
        let near = quotient * &denominator / (&value).abs().max(IBig::ONE) + rng.i8(-1..=1);
        let numerator = if length(&near) < 2 * bits + 2 { near } else { signed(&mut rng, bits) };
        let [a, b, divisor] = [&value, &numerator, &denominator].map(wide::<R::Wide>);

        let [ahead, behind] = [a, -a].map(|a| mul_div::<R>(a, b, divisor));
        assert_eq!(long_mul_div::<R>(&a, &b, &divisor), ahead);
        assert_eq!(mul_div::<R>(a, -b, divisor), behind);
        for ((quotient, rest), value) in [(ahead, value.clone()), (behind, -&value)] {
            let (true_quotient, true_rest) = (value * &numerator).div_rem_euclid(&denominator);
            assert_eq!((exact(quotient), exact(rest)), (true_quotient, true_rest.into()));
        }
        let short = Ratio::new(&b, &divisor).zip(i32::try_from(value).ok());
        paths.count(short.is_some_and(|(ratio, value)| ratio.of(value).is_some()));
    }
    paths.assert_both_taken();
}

#[test]
fn shares_are_exact_on_both_paths() {
    check_shares::<i16>(16);
    check_shares::<i32>(32);
    check_shares::<i64>(64);
}

#[test]
fn shares_of_a_fraction_are_exact_on_both_paths() {
    let (mut rng, mut paths) = (Rng::with_seed(8), Paths::default());
    for _ in 0..50_000 {
        let (size, denominator) = (any(&mut rng, 32), any(&mut rng, 66));
        let near = any(&mut rng, 32) % &size * &denominator / &size + rng.u8(..2);
        let numerator: IBig = if rng.u8(..8) == 0 { denominator.clone() } else { near };
        let (whole, rest) = (&size * &numerator).div_rem_euclid(&denominator);
        let wanted = (u64::try_from(whole).unwrap(), IBig::from(rest));

        let (size, [above, below]) =
            (u32::try_from(size).unwrap(), [&numerator, &denominator].map(wide::<Int96>));
        let (whole, rest) = long_share::<i32>(size.into(), &above, &below);
        assert_eq!((whole, exact(rest)), wanted);
        let short = above.to_i64().zip(below.to_i64());
        let short = short.and_then(|(above, below)| shares([size, 0], above as u64, below as u64));
        paths.count(short.is_some());
        assert!(short.is_none_or(|[(whole, rest), _]| (whole.into(), rest.into()) == wanted));
    }
    paths.assert_both_taken();
}

/// Half of the dots are as near to a whole length, or to a tie, as integers come.
fn check_lengths<R: Raw>(bits: usize) {
    let (mut rng, mut lengths, mut orders) =
        (Rng::with_seed(4), Paths::default(), Paths::default());
    for case in 0..20_000 {
        let (size, other_norm) = (any(&mut rng, bits + 1), any(&mut rng, 2 * bits + 1));
        let norm =
            if rng.bool() { any(&mut rng, 2 * bits + 1) } else { any(&mut rng, bits).pow(2) };
        let near = |norm| root(&(size.pow(2) * norm)) + case % 3 - 1;
        let dot: IBig = if case % 2 == 0 { near(&norm) } else { any(&mut rng, 2 * bits + 1) };
        let other: IBig = near(&other_norm);
        let [a, a_norm, b, b_norm] = [&dot, &norm, &other, &other_norm].map(wide::<R::Wide>);

        let whole = root(&(dot.pow(2) / &norm));
        let is_exact = whole.pow(2) * &norm == dot.pow(2);
        assert_eq!(exact(over_root::<R>(-a, a_norm)), -&whole);
        assert_eq!(exact(over_root::<R>(a, a_norm)), whole + u8::from(!is_exact));
        let short = a.to_i64().zip(a_norm.to_i64());
        lengths.count(short.is_some_and(|(a, n)| short_over_root(a as u64, n as u64).is_some()));

        let order = (dot.pow(2) * &other_norm).cmp(&(other.pow(2) * &norm));
        assert_eq!(cmp_over_roots::<R>([-a, a_norm], [b, b_norm]), order);
        let leading = [(a, b), (a_norm, b_norm)].map(|(a, b)| Number::leading_pair(&a, &b));
        orders.count(by_leading_bits(leading[0], leading[1]).is_some());

        for factor in [IBig::ONE, norm.clone(), other_norm] {
            let (square, got) = (&norm * &factor, root_up::<R>(&a_norm, &wide(&factor)));
            assert_eq!(exact(got), root(&(square - 1)) + 1);
        }
    }
    lengths.assert_both_taken();
    orders.assert_both_taken();
}

#[test]
fn lengths_are_exact_near_whole_numbers_and_ties() {
    check_lengths::<i16>(16);
    check_lengths::<i32>(32);
    check_lengths::<i64>(64);
}

#[test]
fn products_are_ordered_near_ties() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..50_000 {
        let [a, b, c] = [(); 3].map(|()| any(&mut rng, 63));
        let d = &a * &b / &c + signed(&mut rng, 50);
        if let Ok(0..) = i64::try_from(&d) {
            let (order, [a, b, c, d]) =
                ((&a * &b).cmp(&(&c * &d)), [&a, &b, &c, &d].map(wide::<i64>));
            assert_eq!(cmp_products(a, b, c, d), order);
            assert_eq!(cmp_long_products(&[a, b, c, d].map(i64::cast_unsigned)), order);
        }
    }
}

/// The leading 63 bits of `value · 2^exponent`.
fn leading(value: IBig, exponent: i32) -> Real {
    let excess = length(&value).saturating_sub(63);
    let mantissa = i64::try_from(value / (IBig::ONE << excess)).unwrap();
    Dyadic { mantissa, exponent: exponent + excess as i32 }.into()
}

#[test]
fn reals_keep_the_leading_bits_of_exact_results() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..50_000 {
        let a: IBig = of_length(&mut rng, 63) * [-1, 1][rng.usize(..2)];
        let b = if rng.bool() { of_length(&mut rng, 63) } else { (&a).abs() - any(&mut rng, 61) };
        let gap = rng.usize(..62) >> rng.u32(..6);
        let (x, y, power) = (leading(a.clone(), gap as i32), leading(b.clone(), 0), gap as i32);
        let aligned: IBig = &a << gap;
        assert_eq!([x + y, y + x], [leading(&aligned + &b, 0); 2]);
        assert_eq!([x - y, -(y - x)], [leading(&aligned - &b, 0); 2]);
        assert_eq!((x.cmp(&y), (-x).cmp(&-y)), (aligned.cmp(&b), b.cmp(&aligned)));
        assert_eq!(x * y, leading(&a * &b, power));
        assert_eq!(x.divided_by(y), leading((&a << 70) / &b, power - 70));
        assert_eq!(x.sqrt(), leading(root(&(&aligned << 70)), -35));
        assert_eq!(wide::<Big<7>>(&(&aligned * &b)).to_real(), x * y);

        let short = leading(any(&mut rng, 31), -power);
        assert_eq!([short.squared().sqrt(), short.squared().divided_by(short)], [short; 2]);
        assert_eq!([x * Real::ZERO, x + -x, x + y.scaled(-70) - x], [Real::ZERO; 3]);
    }
}

#[test]
fn floats_widen_exactly_and_narrow_to_the_nearest() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..100_000 {
        let (single, double) = (f32::from_bits(rng.u32(..)), f64::from_bits(rng.u64(..)));
        assert!(!single.is_finite() || single.widen() == Dyadic::of(single).into());
        assert!(!double.is_finite() || double.widen() == Dyadic::of(double).into());
        // Short mantissas make ties, and the exponents pass both ends of each range.
        let mantissa = wide(&signed(&mut rng, 63));
        let value = Dyadic { mantissa, exponent: rng.i32(-220..140) };
        assert_eq!(f32::narrow(value.into()), value.round());
        let value = Dyadic { mantissa, exponent: rng.i32(-1150..1030) };
        assert_eq!(f64::narrow(value.into()), value.round());
    }
}

/// Each of these is one step past the range.
#[cfg(debug_assertions)]
mod overflow_fails_a_debug_build {
    use super::{Big, Int96, Number, Raw};

    macro_rules! overflows {
        ($($name:ident: $value:expr;)*) => {$(
            #[test]
            #[should_panic = "overflow"]
            fn $name() {
                let _ = $value;
            }
        )*};
    }

    fn power<N: Number>(power: i32) -> N {
        N::ONE.scaled(power)
    }

    fn least<N: Number>(bits: i32) -> N {
        (-N::ONE).scaled(bits - 1)
    }

    overflows! {
        sum_96: power::<Int96>(94) + power(94);
        difference_96: least::<Int96>(96) - Int96::ONE;
        negation_96: -least::<Int96>(96);
        product_96: power::<Int96>(47) * power(48);
        shift_96: power::<Int96>(95);
        conversion_96: Int96::from_i128(1 << 95);
        sum: power::<Big<7>>(222) + power(222);
        difference: least::<Big<7>>(224) - Big::ONE;
        negation: -least::<Big<7>>(224);
        product_into_the_sign: power::<Big<7>>(111) * power(112);
        product_past_the_end: power::<Big<7>>(128) * power(128);
        shift: power::<Big<7>>(223);
        shift_past_the_end: power::<Big<7>>(300);
        shift_64: power::<i64>(63);
        shift_128: power::<i128>(200);
        conversion_64: i64::from_i128(1 << 63);
        shorten_16: i16::shorten(power(63));
        shorten_32: i32::shorten(power(95));
        shorten_64: i64::shorten(power(159));
    }
}
