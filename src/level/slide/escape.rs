//! Pushing out a body that starts in overlap.
//!
//! One obstacle's push-out is no use among tiles, where the shortest way out of one is into its
//! neighbour. So a few places around the body are tried against everything, and from the nearest
//! clear one it slides back as far as it can.

use core::mem::take;

use heapless::Vec;

use super::body::Body;
use super::cast::{Cast, meets};
use super::piece::Piece;
use super::solver::{Course, Solver};
use super::terrain::Terrain;
use crate::error::Error;
use crate::kernel::{Barrier, Radius, Vector};
use crate::number::{Number, Raw};

/// How many offsets are tried on each axis, and so the root of how many places.
const OFFSETS: usize = 13;
/// The most surfaces that the way back slides along.
pub(super) const SURFACES_PER_ESCAPE: usize = 3;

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

impl<R: Raw, B: Body<R>> Solver<'_, R, B> {
    /// Gets the body clear, or finds that it is stuck.
    #[cold]
    #[inline(never)]
    pub fn escape(&mut self) -> Result<(), Error> {
        let Some(out) = self.way_out() else {
            self.path.is_stuck = true;
            self.blame_movers();
            return Ok(());
        };
        self.path.was_pushed_out = true;
        self.go(out)?;

        let (hits, ran_out, witness) = (self.path.hits.len(), self.path.ran_out, take(&mut self.witness));
        self.slide(&mut Course::new(-out, &Terrain::FROM_ABOVE), SURFACES_PER_ESCAPE, false)?;
        self.path.hits.truncate(hits);
        (self.path.ran_out, self.witness) = (ran_out, witness);
        Ok(())
    }

    /// The shortest jump to a clear place, of those that are tried.
    #[inline(never)]
    fn way_out(&mut self) -> Option<Vector<R>> {
        let (body, bounds) = (&{ self.body }, self.body.bounds());
        let (size, step) = (bounds.max - bounds.min, body.grid(Vector::ZERO).step);
        let half = if size.x > size.y { size.x } else { size.y }.halfway_to(R::ZERO);
        // What is being crushed must not be squirted out at the side.
        let limit = if self.is_in_a_mover() { half.halfway_to(R::ZERO) } else { half } + step;
        self.scene.gather(body, Radius::sum(limit, R::ZERO).grow(&bounds));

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

        let mut best: Option<((bool, R::Wide), Vector<R>)> = None;
        for &x in &xs.0 {
            for &y in &ys.0 {
                let jump = Vector::new(x, y);
                let length = jump.delta().norm();
                if length != Number::ZERO
                    && best.is_none_or(|(least, _)| (false, length) < least)
                    && body.moved(jump).is_ok_and(|moved| !self.scene.overlaps(&moved))
                    && let Some(grazes) = self.crossing(jump)
                    && best.is_none_or(|(least, _)| (grazes, length) < least)
                {
                    best = Some(((grazes, length), jump));
                }
            }
        }
        best.map(|(_, jump)| jump)
    }

    /// `None` if a jump crosses a piece that the body does not overlap. It may graze the next tile
    /// of a wall that it is in, and this says whether it does.
    #[inline(never)]
    fn crossing(&self, jump: Vector<R>) -> Option<bool> {
        let (body, mut grazes) = (&self.body, Some(false));
        self.scene.each_piece(body, jump, &mut |piece| {
            if piece.is_solid() && !body.overlaps(&piece.convex) && meets(body, jump, piece) {
                let mut is_next = false;
                self.scene.each_piece(body, Vector::ZERO, &mut |wall| {
                    is_next |= wall.is_solid() && wall.convex.runs_on_into(&piece.convex) && body.overlaps(&wall.convex);
                });
                grazes = grazes.and(is_next.then_some(true));
            }
        });
        grazes
    }
}

/// The least part of `far`, which lies along an axis, that takes a body clear of a piece.
#[inline(never)]
fn exit<R: Raw>(body: &impl Body<R>, far: Vector<R>, piece: &Piece<R>) -> Option<Vector<R>> {
    let outside = &body.moved(far).ok().filter(|outside| !outside.overlaps(&piece.convex))?;
    let contact = Cast { body: outside, motion: -far, pieces: &|_| {} }.at(piece)?;
    let barrier = Barrier::new(contact.normal, -far, &contact.time);
    Some(far + barrier.deflect(-far, &far.delta(), body.grid(far))?)
}

