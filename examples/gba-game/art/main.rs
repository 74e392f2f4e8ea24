//! The build script: it paints every picture into `$OUT_DIR`, for agb's macros to read.

mod scenery;
mod sprites;

use std::path::PathBuf;

use edgesweep::Point;
use image::Rgba;
use level::Number;

const CLEAR: Rgba<u8> = Rgba([0; 4]);

fn main() -> image::ImageResult<()> {
    println!("cargo::rerun-if-changed=art");
    let out = PathBuf::from(std::env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    for (name, picture) in [
        ("sky.png", scenery::sky()),
        ("land.png", scenery::land()),
        ("drifters.png", sprites::drifters()),
        ("crusher.png", sprites::crusher()),
        ("lift.png", sprites::drawn(include_str!("lift.txt"))),
        ("hero.png", sprites::drawn(include_str!("hero.txt"))),
        ("rocket.png", sprites::drawn(include_str!("rocket.txt"))),
        ("items.png", sprites::drawn(include_str!("items.txt"))),
    ] {
        picture.save(out.join(name))?;
    }
    Ok(())
}

fn colour(rgb: u32) -> Rgba<u8> {
    Rgba((rgb << 8 | 0xFF).to_be_bytes())
}

/// The middle of a pixel.
fn middle(x: i32, y: i32) -> Point<Number> {
    let half = Number::new(1) / 2;
    Point::new(half + x, half + y)
}

/// A number below `limit` that looks random and depends only on the place.
fn speckle(x: i32, y: i32, limit: u32) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9E37_79B1) ^ (y as u32).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 12) % limit
}
