//! Bakes Tiled maps, GeoJSON and WKT into Rust or C source for `edgesweep`: static shapes and levels,
//! checked and indexed, that live in ROM. The manual's `docs/baking.md` says what becomes of what.
//!
//! In a `build.rs`:
//!
//! ```no_run
//! fn main() -> Result<(), edgesweep_bake::Error> {
//!     edgesweep_bake::Baker::new("I24F8")?.bake("level.tmx")?.write_for_cargo("level.rs")
//! }
//! ```
//!
//! And in the program:
//!
//! ```text
//! mod level {
//!     include!(concat!(env!("OUT_DIR"), "/level.rs"));
//! }
//! ```

#[cfg(not(any(feature = "gis", feature = "tiled")))]
compile_error!("enable the feature `gis` or `tiled`");

mod error;
mod limits;
mod projection;
mod read;
mod rounder;
mod scalar;
mod scene;
mod write;

use std::path::{Path, PathBuf};
use std::{env, fs};

pub use error::Error;
use error::Locate;
use scalar::Scalar;
use scene::Scene;

/// How to bake a file. Each method stands for an option of the command.
#[derive(Clone, Debug)]
#[must_use]
pub struct Baker {
    scalar: Scalar,
    layers: Vec<String>,
    coordinates: Coordinates,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Coordinates {
    Unsaid,
    Planar,
    /// In degrees, about this longitude and latitude.
    About([f64; 2]),
}

/// A file's shapes, rounded, checked and indexed.
#[derive(Debug)]
pub struct Baked {
    scene: Scene,
    baker: Baker,
    /// The one that was named, and then any that it refers to.
    files: Vec<PathBuf>,
}

impl Baker {
    /// Bakes for a scalar such as `"I24F8"`, `"i32"`, `"f32"` or `"agb::fixnum::Num<i32, 8>"`.
    pub fn new(scalar: &str) -> Result<Self, Error> {
        let scalar = Scalar::parse(scalar)?;
        Ok(Self { scalar, layers: Vec::new(), coordinates: Coordinates::Unsaid })
    }

    /// Makes a Tiled layer or group collide, as the property `solid=true` does.
    pub fn solid_layer(mut self, name: &str) -> Self {
        self.layers.push(name.into());
        self
    }

    /// Turns longitude and latitude into metres east and north of this point, which is in degrees.
    pub fn origin(self, longitude: f64, latitude: f64) -> Self {
        Self { coordinates: Coordinates::About([longitude, latitude]), ..self }
    }

    /// Takes coordinates as they are, even GeoJSON's.
    pub fn planar(self) -> Self {
        Self { coordinates: Coordinates::Planar, ..self }
    }

    /// Reads a `.tmx`, `.geojson`, `.json`, `.wkt` or `.txt` file. Baking nothing is an error.
    pub fn bake(&self, file: impl AsRef<Path>) -> Result<Baked, Error> {
        let (scene, files) = read::read(file.as_ref(), self).at(file.as_ref().display())?;
        Ok(Baked { scene, baker: self.clone(), files })
    }
}

impl Baked {
    /// What was skipped, and how much was changed by rounding and by the projection. The source starts
    /// with these too.
    pub fn notes(&self) -> &[String] {
        &self.scene.notes
    }

    /// A Rust module, for `mod` or `include!`.
    pub fn to_rust(&self) -> String {
        write::rust::write(self)
    }

    /// A header for C or C++. Fails unless the scalar is a 32-bit integer or fixed-point type.
    pub fn to_c(&self) -> Result<String, Error> {
        write::c::write(self)
    }

    /// A picture of the shapes as they were baked.
    pub fn to_svg(&self) -> String {
        write::svg::write(&self.scene)
    }

    /// For a `build.rs`: writes the Rust module to a file of this name in `$OUT_DIR`, and tells Cargo to
    /// bake again when the input, a tileset or a template changes.
    pub fn write_for_cargo(&self, name: &str) -> Result<(), Error> {
        let folder = env::var_os("OUT_DIR").ok_or("only a build script has it").at("OUT_DIR")?;
        for file in &self.files {
            // Cargo would take the rest of a name with a line break for another instruction.
            println!("cargo::rerun-if-changed={}", file.to_string_lossy().replace('\n', " "));
        }
        let path = Path::new(&folder).join(name);
        fs::write(&path, self.to_rust()).at(path.display())
    }
}
