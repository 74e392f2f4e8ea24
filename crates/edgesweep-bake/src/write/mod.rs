//! The writers, each of which prints a scene in one language.

pub mod c;
mod names;
pub mod rust;
pub mod svg;

use crate::scene::Scene;
use crate::{Baked, Coordinates};

/// Adds a line to a `String`.
macro_rules! put {
    ($text:expr) => {
        $text.push('\n')
    };
    ($text:expr, $($line:tt)*) => {{
        let line = format!($($line)*);
        $text.push_str(&line);
        $text.push('\n');
    }};
}
use put;

/// The comment that starts a file, in either language.
fn heading(Baked { scene, baker, files }: &Baked) -> String {
    let (mut text, file) = (String::new(), files[0].file_name().unwrap_or_default());
    let layers: String = baker.layers.iter().map(|name| format!(" --layer {name:?}")).collect();
    let coordinates = match baker.coordinates {
        Coordinates::Unsaid => String::new(),
        Coordinates::Planar => " --planar".into(),
        Coordinates::About([longitude, latitude]) => format!(" --origin {longitude},{latitude}"),
    };
    put!(text, "// Baked from {file:?} --scalar {:?}{layers}{coordinates}", baker.scalar.name);
    put!(text, "// by edgesweep-bake, in format 1. Do not edit it: bake it again.");
    let way = if scene.is_y_down { "down" } else { "up" };
    put!(text, "// Numbers are the scalar's raw values, and y grows {way}.");
    scene.notes.iter().for_each(|note| put!(text, "// Note: {note}."));
    text
}

/// Items with commas after them, so many to an indented line.
fn rows(items: impl Iterator<Item = String>, per_row: usize) -> String {
    let items: Vec<_> = items.collect();
    items.chunks(per_row).map(|row| format!("    {},\n", row.join(", "))).collect()
}

/// All layers share a type, so that they can be listed together.
fn entry_bits(scene: &Scene) -> u32 {
    if scene.grids.iter().all(|grid| grid.tiles.len() <= 256) { 8 } else { 16 }
}
