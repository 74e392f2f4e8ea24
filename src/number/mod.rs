//! Scalars and their exact arithmetic: wide integers, a software float, roots and quotients.

mod big;
mod dyadic;
mod estimate;
mod float;
mod int96;
mod integer;
#[cfg(test)]
pub(crate) mod interval;
mod layout;
pub(crate) mod native;
mod quotient;
mod raw;
mod real;
mod root;
pub(crate) mod scalar;
mod short;
mod sine;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod wide;

pub use scalar::Scalar;

pub(crate) use dyadic::{Dyadic, convert};
pub(crate) use estimate::{Estimate, inverse_root, leading_bits};
pub(crate) use layout::{Plain, plain, view, view_slice, view_slice_mut};
pub(crate) use quotient::{Ratio, long_share, mul_div, rounded, rounded_up, shares, short_mul_div};
pub(crate) use raw::{
    Kind, Raw, are_pairs_within, difference, has_room, is_finite, is_less, least_positive, ordinal,
    sum,
};
pub(crate) use real::Real;
pub(crate) use root::{cmp_over_roots, over_root, root_of_quotient, root_u128, root_up};
pub(crate) use scalar::{from_raw, holds_fractions, to_raw};
pub(crate) use short::{cmp_products, from_steps, is_short, span, steps};
pub(crate) use sine::sin_cos;
pub(crate) use wide::Number;
