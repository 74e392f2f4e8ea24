//! Users' names as identifiers.

use std::collections::{HashMap, HashSet};

use deunicode::deunicode_with_tofu;

use crate::scene::Scene;

/// What the writers call their own public items.
const RESERVED: [&str; 3] = ["LEVEL", "OBJECTS", "FROM_DEGREES"];

/// An identifier for each thing in a scene, the same in both languages but for case.
///
/// Each is capitals, digits and single underscores, and starts with a capital. So it is no keyword, and
/// none of the writers' private names, which in Rust have small letters and in C start with a digit.
pub struct Names {
    pub grids: Vec<String>,
    /// For each object, that of its id and those of its parts.
    pub objects: Vec<(String, Vec<String>)>,
    pub markers: Vec<String>,
}

impl Names {
    pub fn of(scene: &Scene) -> Self {
        let given = (scene.markers.iter().map(|marker| &marker.name))
            .chain(scene.objects.iter().map(|object| &object.name))
            .chain(scene.grids.iter().map(|grid| &grid.name));
        let words: Vec<_> = given.map(|name| identifier(name)).collect();
        let (mut taken, mut counts) = (HashSet::from(RESERVED.map(String::from)), HashMap::new());
        // Users' own names come first, so that none is displaced by one that is made up.
        let are_first: Vec<_> = words.iter().map(|word| taken.insert(word.clone())).collect();
        let mut claim = |word: &str| {
            let count = counts.entry(word.to_owned()).or_insert(0);
            loop {
                *count += 1;
                let numbered = if *count == 1 { word.into() } else { format!("{word}_{count}") };
                if taken.insert(numbered.clone()) {
                    return numbered;
                }
            }
        };
        let own = |(word, is_first): (String, bool)| if is_first { word } else { claim(&word) };
        let mut markers: Vec<_> = words.into_iter().zip(are_first).map(own).collect();
        let mut firsts = markers.split_off(scene.markers.len());
        let grids = firsts.split_off(scene.objects.len());
        let objects = scene.objects.iter().zip(firsts).map(|(object, first)| {
            let id = claim(&format!("{first}_ID"));
            let rest = (2..=object.parts.len()).map(|part| claim(&format!("{first}_PART_{part}")));
            (id, [first.clone()].into_iter().chain(rest).collect())
        });
        Self { objects: objects.collect(), grids, markers }
    }
}

/// `playerStart`, `player-start` and `Player Start` all become `PLAYER_START`, and `Tür` becomes `TUR`.
pub fn identifier(name: &str) -> String {
    let (mut spaced, mut last) = (String::new(), ' ');
    for letter in deunicode_with_tofu(name, " ").chars().take(64) {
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
