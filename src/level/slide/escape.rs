//! Pushing out a body that starts in overlap.
//!
//! One obstacle's push-out is no use among tiles, where the shortest way out of one is into its
//! neighbour. So a few places around the body are tried against everything, and from the nearest
//! clear one it slides back as far as it can.

use heapless::Vec;

use super::mover::Mover;
use super::terrain::Terrain;
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Aabb, Delta, Vector};
use crate::number::{Number, Raw};
use crate::shape::Proxy;

/// How many offsets are tried on each axis, and so the root of how many places.
const OFFSETS: usize = 13;

struct Offsets<R: Raw> {
    values: Vec<R, OFFSETS>,
    limit: R::Wide,
}

impl<R: Raw> Offsets<R> {
    /// Zero, and a sixteenth, a quarter and a half of `size` each way.
    fn new(size: R::Wide) -> Self {
        let margin = if R::IS_FLOAT { size.scaled(-10) } else { Number::ONE };
        let mut offsets = Self { values: Vec::new(), limit: size.scaled(-1) + margin };
        offsets.add(Number::ZERO);
        for power in [-4, -2, -1] {
            offsets.add(size.scaled(power) + margin);
            offsets.add(-(size.scaled(power) + margin));
        }
        offsets
    }

    fn add(&mut self, offset: R::Wide) {
        if let Some(value) = R::narrow(offset)
            && offset.abs() <= self.limit
            && !self.values.contains(&value)
        {
            // These are guesses, and the first ones are enough where there is room.
            _ = self.values.push(value);
        }
    }
}

impl<R: Raw, Body: Collider<R>> Mover<'_, '_, R, Body> {
    /// Whether a way out was found.
    #[cold]
    pub(super) fn escape(&mut self) -> Result<bool, Error> {
        let Some(out) = self.nearest_clear_offset() else {
            self.path.is_stuck = true;
            return Ok(false);
        };
        self.path.was_pushed_out = true;
        let hits = self.path.hits.len();
        self.go(out)?;
        let Aabb { min, max } = self.proxy().bounds();
        let reach = Aabb { min, max }.union(&Aabb { min: min - out, max: max - out });
        self.scene.move_to(Proxy::of(&*self.body), reach);

        let Self { body, scene, path, .. } = self;
        Mover { body: *body, terrain: &Terrain::default(), scene, path, floor: None }
            .slide(-out)?;
        self.path.hits.truncate(hits);
        Ok(true)
    }

    fn nearest_clear_offset(&self) -> Option<Vector<R>> {
        let (body, bounds) = (self.proxy(), self.proxy().bounds());
        let [width, height] = Delta::new(bounds.min, bounds.max).components();
        let [mut xs, mut ys] = [(); 2].map(|()| Offsets::<R>::new(width.max(height)));
        // Flush with a side of each obstacle, for a gap that is no wider than the body.
        self.scene.visit(&bounds, &mut |part, _| {
            if part.one_way.is_none() && part.overlaps(body) {
                let other = part.proxy.bounds();
                for (to, from) in [(other.max, bounds.min), (other.min, bounds.max)] {
                    xs.add(to.x.widen() - from.x.widen());
                    ys.add(to.y.widen() - from.y.widen());
                }
            }
        });

        let mut nearest: Option<(R::Wide, Vector<R>)> = None;
        for offset in
            xs.values.iter().flat_map(|&x| ys.values.iter().map(move |&y| Vector::new(x, y)))
        {
            let length = offset.delta().dot(&offset.delta());
            if nearest.is_none_or(|(least, _)| length < least)
                && self
                    .body
                    .translated(offset)
                    .is_ok_and(|moved| !self.scene.overlaps(Proxy::of(&moved)))
            {
                nearest = Some((length, offset));
            }
        }
        nearest.map(|(_, offset)| offset)
    }
}
