//! One module for each family of queries. Each has `SCENES`, and `scene`, which plays one of them.

use crate::Digest;
use crate::dice::{Dice, Sample};

macro_rules! families {
    ($($family:ident,)*) => {
        pub fn run<S: Sample>(scalar: &str, report: fn(&str, &str, Digest)) {
            $(report(stringify!($family), scalar, play($family::SCENES, $family::scene::<S>));)*
        }
    };
}

mod broad;
mod casts;
mod contacts;
mod indexes;
mod levels;
mod maths;
mod outlines;
mod regions;
mod segments;
mod shapes;
mod slides;
mod transforms;

families! {
    segments,
    shapes,
    outlines,
    indexes,
    contacts,
    transforms,
    broad,
    casts,
    slides,
    levels,
    regions,
    maths,
}

fn play(scenes: u32, scene: fn(&mut Dice, &mut Digest)) -> Digest {
    let mut digest = Digest::EMPTY;
    for number in 0..scenes {
        // Hidden from the optimiser, so that the families' stack frames do not add up.
        core::hint::black_box(scene)(&mut Dice::new(number), &mut digest);
    }
    digest
}
