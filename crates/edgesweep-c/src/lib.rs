//! The C interface of edgesweep. `cbindgen` writes `include/edgesweep.h` from these modules, in this
//! order, and `docs/c.md` is the manual.
//!
//! No Rust code can call this crate, so every pointer in it comes from C. The header's contract is
//! that each is null, or points to as many items as its count says for as long as the call lasts.
//! Every `unsafe` block rests on that.

#![no_std]
#![allow(non_camel_case_types)]

mod status;

mod values;

mod outline;

mod shape;

mod segments;

mod relations;

mod distances;

mod contacts;

mod casts;

mod edges;

mod level;

mod movement;

mod broad;

mod lists;

#[cfg(all(target_arch = "arm", target_os = "none"))]
mod memory;

/// Nothing calls it: `.ci/c` checks that the library does not ask for `abort`.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    extern "C" {
        fn abort() -> !;
    }
    // SAFETY: it is C's, and takes nothing.
    unsafe { abort() }
}
