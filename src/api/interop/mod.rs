//! Other crates' types, each behind a feature.

#[cfg(feature = "agb_fixnum-0_25")]
mod agb;
#[cfg(feature = "embedded-graphics-core-0_4")]
mod embedded_graphics;
