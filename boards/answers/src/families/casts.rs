//! Casts, on every pair of kinds of shape.

use super::shapes::pair;
use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::{Cast, Collider};

pub const SCENES: u32 = 200;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let (vertices, mut rings) = ([dice.points::<S, 4>(), dice.points()], [None; 2]);
    let Some([first, second]) = pair(&vertices, &mut rings, dice, digest) else {
        return;
    };
    let motion = dice.vector();
    for cast in [first.first_touch(motion, &second), first.first_overlap(motion, &second)] {
        let cast = digest.ok(cast);
        digest.add(cast == Some(Cast::Overlapping));
        if let Some(hit) = cast.and_then(Cast::hit) {
            digest.scalar(hit.time.convert::<f64>().unwrap_or(-1.0));
            digest.point(hit.point);
            digest.point(hit.normal.with_length(i32::MAX).to_point());
            digest.point(hit.stop.to_point());
            digest.add(hit.edge.unwrap_or(9));
        }
    }
}
