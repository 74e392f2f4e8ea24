//! The readers, each of which makes a scene from one kind of file.

#[cfg(feature = "gis")]
mod feature;
#[cfg(feature = "gis")]
mod geojson;
#[cfg(feature = "tiled")]
mod tiled;
#[cfg(feature = "gis")]
mod wkt;

use std::path::{Path, PathBuf};

use crate::Baker;
use crate::error::{Result, refuse};
use crate::rounder::Rounder;
use crate::scene::Scene;

const ENDINGS: &[&str] = &[
    #[cfg(feature = "tiled")]
    ".tmx for a Tiled map",
    #[cfg(feature = "gis")]
    ".geojson or .json for GeoJSON, or in .wkt or .txt for WKT",
];

const TILED_JSON: &str = "Tiled's JSON is not read: save the map as .tmx";

/// The scene, and every file that it came from.
pub fn read(path: &Path, baker: &Baker) -> Result<(Scene, Vec<PathBuf>)> {
    let mut rounder = Rounder::new(&baker.scalar);
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let (mut scene, files): (Scene, _) = match &*extension {
        #[cfg(feature = "tiled")]
        "tmx" => tiled::read(path, baker, &mut rounder)?,
        #[cfg(feature = "gis")]
        "geojson" | "json" => {
            (feature::bake(geojson::read, path, baker, &mut rounder)?, vec![path.into()])
        }
        #[cfg(feature = "gis")]
        "wkt" | "txt" => (feature::bake(wkt::read, path, baker, &mut rounder)?, vec![path.into()]),
        "tmj" => refuse!("{TILED_JSON}"),
        _ => refuse!("the name must end in {}", ENDINGS.join(", or in ")),
    };
    if rounder.worst_error > 0.0 {
        let (scalar, error) = (&baker.scalar.name, rounded_up(rounder.worst_error));
        scene.notes.push(format!("rounding to {scalar} changed no number by more than {error}"));
    }
    Ok((scene, files))
}

/// To two digits.
fn rounded_up(value: f64) -> String {
    let places = (1.0 - value.log10().floor()).clamp(0.0, 17.0);
    let scale = 10_f64.powi(places as i32);
    format!("{:.*}", places as usize, (value * scale).ceil() / scale)
}
