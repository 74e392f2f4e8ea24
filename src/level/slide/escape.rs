//! Pushing out a body that starts in overlap.
//!
//! One obstacle's push-out is no use among tiles, where the shortest way out of one is into its
//! neighbour. So a few places around the body are tried against everything, and from the nearest
//! clear one it slides back as far as it can.

use core::mem::take;

use heapless::Vec;

use super::OutOfRange;
use super::body::Body;
use super::cast::cast_at_solid;
use super::piece::Piece;
use super::solver::{Course, Solver};
use super::terrain::Terrain;
use crate::kernel::{Barrier, Radius, Vector};
use crate::number::Raw;

/// How many offsets are tried on each axis, and so the root of how many places.
const OFFSETS: usize = 13;
/// The most surfaces that the way back slides along.
pub(super) const SURFACES_PER_ESCAPE: usize = 2;

struct Offsets<R>(Vec<R, OFFSETS>);

impl<R: Raw> Offsets<R> {
    /// Zero, and an eighth, a half and all of `limit` each way.
    fn new(limit: R, step: R) -> Self {
        let mut offsets = Self(Vec::new());
        let half = |length: R| length.halfway_to(step + step);
        for length in [R::ZERO, half(half(half(limit))), half(limit), limit] {
            offsets.add(length);
            offsets.add(-length);
        }
        offsets
    }

    #[inline(never)]
    fn add(&mut self, offset: R) {
        if !self.0.contains(&offset) {
            // These are guesses, and the first ones are enough where there is room.
            _ = self.0.push(offset);
        }
    }
}

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Gets the body clear, or finds that it is stuck.
    #[cold]
    #[inline(never)]
    pub fn escape(&mut self) -> Result<(), OutOfRange> {
        let Some([first, second]) = self.way_out() else {
            self.path.is_stuck = true;
            self.blame_movers();
            return Ok(());
        };
        self.path.was_pushed_out = true;
        self.go(first)?;
        self.go(second)?;

        let (hits, ran_out, witness) =
            (self.path.hits.len(), self.path.ran_out, take(&mut self.witness));
        self.slide(
            &mut Course::new(-(first + second), &Terrain::FROM_ABOVE),
            SURFACES_PER_ESCAPE,
            None,
        )?;
        self.path.hits.truncate(hits);
        (self.path.ran_out, self.witness) = (ran_out, witness);
        Ok(())
    }

    /// The legs to the nearest clear place, of those that are tried.
    #[inline(never)]
    fn way_out(&mut self) -> Option<[Vector<R>; 2]> {
        let (body, bounds) = (&{ self.body }, self.body.bounds());
        let (size, step) = (bounds.max - bounds.min, body.grid(Vector::ZERO).step);
        let half = if size.x > size.y { size.x } else { size.y }.halfway_to(R::ZERO);
        // What is being crushed must not be squirted out at the side.
        let limit = if self.is_in_a_mover() { half.halfway_to(R::ZERO) } else { half } + step;
        self.scene.gather(body, Some(Radius::sum(limit, R::ZERO).grow(&bounds)));

        let [mut xs, mut ys] = [(); 2].map(|()| Offsets::new(limit, step));

        self.scene.each_piece(body, Vector::ZERO, &mut |piece| {
            if piece.is_solid() && body.overlaps(&piece.convex) {
                // Flush with each piece, for a gap that is no wider than the body.
                for far in [limit, -limit] {
                    exit(body, Vector::new(far, R::ZERO), piece).iter().for_each(|it| xs.add(it.x));
                    exit(body, Vector::new(R::ZERO, far), piece).iter().for_each(|it| ys.add(it.y));
                }
            }
        });

        [false, true].into_iter().find_map(|may_graze| {
            let mut nearest: Option<(R::Wide, _)> = None;
            for (&x, &y) in xs.0.iter().flat_map(|x| ys.0.iter().map(move |y| (x, y))) {
                let (jump, length) = (Vector::new(x, y), Vector::new(x, y).delta().norm());
                if nearest.is_none_or(|(least, _)| length < least)
                    && let Some(legs) = self.route(jump, may_graze)
                {
                    nearest = Some((length, legs));
                }
            }
            nearest.map(|(_, legs)| legs)
        })
    }

    /// A way to a clear place that crosses nothing: straight, or along each axis in turn.
    #[inline(never)]
    fn route(&self, jump: Vector<R>, may_graze: bool) -> Option<[Vector<R>; 2]> {
        if self.scene.overlaps(&self.body.moved(jump).ok()?) {
            return None;
        }
        let (x, y) = (Vector::new(jump.x, R::ZERO), Vector::new(R::ZERO, jump.y));
        [[jump, Vector::ZERO], [x, y], [y, x]].into_iter().find(|&[first, second]| {
            let crosses = |body: &B, leg| leg != Vector::ZERO && self.crosses(body, leg, may_graze);
            !crosses(&self.body, first)
                && self.body.moved(first).is_ok_and(|body| !crosses(&body, second))
        })
    }

    /// Whether a leg crosses a piece that the body does not overlap. Where there is no other way,
    /// it `may_graze` the next tile of a wall that it is in.
    #[inline(never)]
    fn crosses(&self, body: &B, leg: Vector<R>, may_graze: bool) -> bool {
        let mut crosses = false;
        self.scene.each_piece(body, leg, &mut |piece| {
            if piece.is_solid()
                && !body.overlaps(&piece.convex)
                && cast_at_solid(body, leg, piece).is_some()
            {
                crosses |= !(may_graze && self.is_next_tile(body, piece));
            }
        });
        crosses
    }

    #[inline(never)]
    fn is_next_tile(&self, body: &B, tile: &Piece<R>) -> bool {
        let mut is_next = false;
        self.scene.each_piece(body, Vector::ZERO, &mut |wall| {
            is_next |= wall.is_solid()
                && wall.inside == tile.inside
                && wall.convex.runs_on_into(&tile.convex)
                && body.overlaps(&wall.convex);
        });
        is_next
    }
}

/// The least part of `far`, which lies along an axis, that takes a body clear of a piece.
#[inline(never)]
fn exit<R: Raw>(body: &impl Body<R>, far: Vector<R>, piece: &Piece<R>) -> Option<Vector<R>> {
    let outside = &body.moved(far).ok().filter(|outside| !outside.overlaps(&piece.convex))?;
    let contact = cast_at_solid(outside, -far, piece)?;
    let barrier = Barrier::new(contact.normal, -far, &contact.time);
    Some(far + barrier.deflect(-far, &far.delta(), body.grid(far))?)
}
