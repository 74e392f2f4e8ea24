//! Bakes the map whenever it or its tileset changes.

use edgesweep_bake::{Baker, Error};

fn main() -> Result<(), Error> {
    Baker::new("agb_fixnum::Num<i32, 8>")?.bake("moon.tmx")?.write_for_cargo("moon.rs")
}
