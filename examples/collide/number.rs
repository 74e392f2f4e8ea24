//! From the digits in a file straight to each scalar, so that an `i64` keeps every bit.

use edgesweep::Scalar;
use fixed::types::{I16F16, I24F8, I65F63};

pub trait Number: Scalar {
    /// `text` is known to be a decimal number. The error says why the scalar cannot hold it.
    fn parse(text: &str) -> Result<Self, String>;
}

fn out_of_range<S: Scalar>(text: &str, scalar: &str) -> String {
    format!("{text} is outside the range of {scalar}, {:?} to {:?}", S::MIN, S::MAX)
}

/// Whether any digit but zero is after the point, once the exponent has moved that.
fn has_fraction(text: &str) -> bool {
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let point = whole.len() as f64 + exponent.parse().unwrap_or(0.0);
    [whole, fraction].concat().chars().skip(point as usize).any(|digit| matches!(digit, '1'..='9'))
}

macro_rules! whole_numbers {
    ($($int:ty),+) => {$(
        impl Number for $int {
            fn parse(text: &str) -> Result<Self, String> {
                let too_large = || out_of_range::<Self>(text, stringify!($int));
                // A wider type with a fraction also reads `12.0` and `1.2e3`.
                let wide: I65F63 = text.parse().map_err(|_| too_large())?;
                // It rounds a tiny fraction away, so the digits are asked.
if has_fraction(text) {
                    return Err(format!(
                        "{text} has a fraction, which {} cannot hold; try --scalar I16F16 or f64",
                        stringify!($int)
                    ));
                }
                wide.checked_to_num().ok_or_else(too_large)
            }
        }
    )+};
}

macro_rules! rounded_numbers {
    ($($scalar:ty),+) => {$(
        impl Number for $scalar {
            fn parse(text: &str) -> Result<Self, String> {
                let in_range = |value: &Self| (Self::MIN..=Self::MAX).contains(value);
                let value = text.parse().ok().filter(in_range);
                value.ok_or_else(|| out_of_range::<Self>(text, stringify!($scalar)))
            }
        }
    )+};
}

whole_numbers!(i16, i32, i64);
rounded_numbers!(I24F8, I16F16, f32, f64);
