//! The order of a move: a ride and then the body's own motion, each from a clear start.

use super::Path;
use super::mover::Mover;
use super::rules::Checked;
use super::scene::Scene;
use super::source::Source;
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Aabb, Point, Vector};
use crate::number::{Raw, is_finite};
use crate::shape::Proxy;

/// Adds the whole move to the path, and gives the velocity.
#[inline(always)]
pub(super) fn run<R: Raw>(
    mut body: impl Collider<R>,
    motion: Vector<R>,
    source: &dyn Source<R>,
    rules: &Checked<R>,
    path: &mut Path<R>,
) -> Result<Vector<R>, Error> {
    if let Some((carrier, ride)) = rules.ride {
        let riding = Checked { snap: Vector::ZERO, ..*rules };
        stage(&mut body, &riding, path, ride, source, Some(carrier))?;
        if path.is_stuck {
            return Ok(Vector::ZERO);
        }
    }
    stage(&mut body, rules, path, motion, source, None)
}

/// The scene is on this frame, so that Thumb code reaches the next one's locals directly.
#[inline(never)]
fn stage<R: Raw, Body: Collider<R>>(
    body: &mut Body,
    &Checked { ref terrain, snap, drops_through, .. }: &Checked<R>,
    path: &mut Path<R>,
    motion: Vector<R>,
    source: &dyn Source<R>,
    ignored: Option<u32>,
) -> Result<Vector<R>, Error> {
    let reach = reach(&Proxy::of(body).bounds(), motion, snap);
    let scene = &mut Scene::new(source, Proxy::of(body), reach, ignored, drops_through);
    Mover { body, terrain, scene, path, floor: None }.make(motion, snap)
}

impl<R: Raw, Body: Collider<R>> Mover<'_, '_, R, Body> {
    /// Gets the body clear if it can, slides it and snaps it.
    #[inline(never)]
    fn make(&mut self, motion: Vector<R>, snap: Vector<R>) -> Result<Vector<R>, Error> {
        if self.scene.gather(Proxy::of(&*self.body)) && !self.escape()? {
            return Ok(Vector::ZERO);
        }
        let velocity = self.slide(motion)?;
        if snap != Vector::ZERO && self.terrain.climb(&motion.delta()).is_le() {
            self.snap(snap)?;
        }
        Ok(velocity)
    }
}

/// What a motion and a snap are likely to reach. It is a guess, so it may wrap or round: a cast
/// that leaves it asks the source again.
#[inline(always)]
fn reach<R: Raw>(Aabb { min, max }: &Aabb<R>, motion: Vector<R>, snap: Vector<R>) -> Aabb<R> {
    let size = |axis: R| if axis < R::ZERO { R::ZERO.unshifted_high(axis) } else { axis };
    let pace = if size(motion.x) > size(motion.y) { size(motion.x) } else { size(motion.y) };
    let grown = |low: R, high: R, snap: R| {
        let (below, above) = if snap < R::ZERO { (snap, R::ZERO) } else { (R::ZERO, snap) };
        let (least, most) =
            (low.shifted(below).unshifted_low(pace), high.shifted(above).shifted(pace));
        let is_sound = least <= low && high <= most && is_finite(least) && is_finite(most);
        if is_sound { (least, most) } else { (low, high) }
    };
    let ((left, right), (bottom, top)) = (grown(min.x, max.x, snap.x), grown(min.y, max.y, snap.y));
    Aabb { min: Point::new(left, bottom), max: Point::new(right, top) }
}
