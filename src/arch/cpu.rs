//! What the build is for, as `build.rs` found it.

/// Whether shortcuts that cost flash are linked. `opt-level = "s"` and `"z"` leave them out,
/// which changes no answer.
pub const FAVOURS_SPEED: bool = !cfg!(small);

/// Whether 128-bit products and both widths of float cost next to nothing.
pub const IS_64_BIT: bool = cfg!(target_pointer_width = "64");

/// Whether ordinary code has at best a 32 × 32 → 32-bit multiply, as in the first Thumb.
pub const IS_THUMB1: bool = cfg!(any(no_long_multiply, switches_state));

/// Whether the hot loops for 32-bit integers are ARM code in the GBA's fast memory.
pub const USES_IWRAM: bool = cfg!(iwram);
