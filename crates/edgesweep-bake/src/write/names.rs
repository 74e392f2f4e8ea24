//! Users' names as identifiers.

use std::collections::{HashMap, HashSet};

use crate::scene::Scene;

/// What the writers call their own public items.
const RESERVED: [&str; 4] = ["LEVEL", "OBJECTS", "FROM_DEGREES", "H"];

/// An identifier for each thing in a scene, the same in both languages but for case.
///
/// Each is capitals, digits and single underscores, and starts with a capital. So it is no keyword, and
/// none of the writers' private names, which start with a digit or an underscore.
pub struct Names {
    pub grids: Vec<String>,
    /// For each object, that of its id and those of its parts.
    pub objects: Vec<(String, Vec<String>)>,
    pub markers: Vec<String>,
}

impl Names {
    pub fn of(scene: &Scene) -> Self {
        let (mut taken, mut counts) = (HashSet::from(RESERVED.map(String::from)), HashMap::new());
        let mut claim = |name: &str| {
            let word = identifier(name);
            let count = counts.entry(word.clone()).or_insert(0);
            loop {
                *count += 1;
                let numbered = if *count == 1 { word.clone() } else { format!("{word}_{count}") };
                if taken.insert(numbered.clone()) {
                    return numbered;
                }
            }
        };
        // Users' own names come first, so that none is displaced by one that is made up.
        let markers = scene.markers.iter().map(|marker| claim(&marker.name)).collect();
        let firsts: Vec<_> = scene.objects.iter().map(|object| claim(&object.name)).collect();
        let grids = scene.grids.iter().map(|grid| claim(&grid.name)).collect();
        let objects = scene.objects.iter().zip(firsts).map(|(object, first)| {
            let id = claim(&format!("{first}_ID"));
            let mut parts = vec![first.clone()];
            parts.extend(
                (2..=object.parts.len()).map(|part| claim(&format!("{first}_PART_{part}"))),
            );
            (id, parts)
        });
        Self { objects: objects.collect(), grids, markers }
    }
}

/// `playerStart`, `player-start` and `Player Start` all become `PLAYER_START`.
pub fn identifier(name: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in name.chars().take(64) {
        if last.is_ascii_lowercase() && letter.is_ascii_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter.to_ascii_uppercase() } else { ' ' });
        last = letter;
    }
    let mut words: Vec<_> = spaced.split_whitespace().collect();
    if !spaced.trim_start().starts_with(|letter: char| letter.is_ascii_uppercase()) {
        words.insert(0, "ITEM");
    }
    words.join("_")
}
