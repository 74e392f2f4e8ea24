//! What `boards/run` patches into the image, so that other scenes need no other build.

use workloads::{Raw, Seed};

#[repr(C)]
struct Settings {
    /// How `boards/run` finds the fields that follow.
    marker: [u8; 16],
    seed: u32,
    origin: Raw,
    /// `WORKLOAD/CONTENDER`, padded with zeros.
    traced: [u8; 64],
}

static SETTINGS: Settings =
    Settings { marker: *b"seed and origin:", seed: 0, origin: [0; 2], traced: [0; 64] };

fn read() -> Settings {
    // SAFETY: a valid static. The read is volatile so that it is not folded at compile time.
    unsafe { (&raw const SETTINGS).read_volatile() }
}

pub fn seed() -> Seed {
    Seed(read().seed)
}

/// Where the everyday queries' screen has its corner.
pub fn origin() -> Raw {
    read().origin
}

/// Whether `boards/run profile` has asked for this row.
pub fn is_traced(workload: &str, contender: &str) -> bool {
    let row = workload.bytes().chain(*b"/").chain(contender.bytes());
    row.eq(read().traced.into_iter().take_while(|&byte| byte != 0))
}
