//! Distances, contacts and push-outs, on every pair of kinds of shape.

use super::shapes::pair;
use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::measure::Separate;
use edgesweep::{Collider, Contact};

pub const SCENES: u32 = 200;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let (vertices, mut rings) = ([dice.points::<S, 5>(), dice.points()], [None; 2]);
    let Some([first, second]) = pair(&vertices, &mut rings, dice, digest) else {
        return;
    };
    digest.add(first.within_distance(&second, dice.scalar()));
    if let Some(closest) = digest.ok(first.closest_points(&second)) {
        digest.scalar(closest.distance);
        digest.point(closest.on_self);
        digest.point(closest.on_other);
    }
    if let Ok(Some(gap)) = first.separation(&second) {
        digest.point(gap.normal.with_length(i32::MAX).to_point());
        digest.add(8 * gap.edges.a + gap.edges.b);
    }
    if let Some(contact) = digest.ok(first.contact(&second).ok_or(())) {
        part(&contact, digest);
    }
}

fn part<S: Sample>(contact: &Contact<S>, digest: &mut Digest) {
    if let Some(push) = digest.ok(contact.push_out()) {
        digest.point(push.to_point());
    }
    for manifold in contact.manifolds() {
        digest.point(manifold.normal().with_length(S::MAX).to_point());
        digest.scalar(manifold.depth().unwrap_or(S::MIN));
        digest.point(manifold.point());
        digest.point(manifold.second_point().unwrap_or_default());
        digest.add(manifold.edges().map_or(0, |edges| 1 + 8 * edges.a + edges.b));
    }
}
