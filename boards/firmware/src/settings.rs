//! What `boards/run` patches into the image, so that other scenes need no other build.

use workloads::{Raw, Seed};

#[repr(C)]
struct Settings {
    /// How `boards/run` finds the fields that follow.
    marker: [u8; 16],
    seed: u32,
    origin: Raw,
}

static SETTINGS: Settings = Settings { marker: *b"seed and origin:", seed: 0, origin: [0; 2] };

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
