//! Rounding the place where a cast stops to a motion that the scalar can hold.
//!
//! A rounded motion leaves the exact line, and may clip something that the exact one passed. A
//! convex obstacle is wholly behind the line of the contact, so the clear side of that line will
//! do. With any other, each candidate is cast again.

use core::cmp::Ordering;

use super::event::{Event, Feature};
use crate::kernel::{Advance, Fraction, Grid, Roundings, Until, Vector};
use crate::number::Raw;

/// How far to look for a clear stop around the exact one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    /// The corners of the grid cell around the exact stop.
    Cell,
    /// Every point within two grid steps.
    TwoSteps,
}

/// An exact stop, after the start of the motion.
#[derive(Clone, Copy)]
pub(crate) struct Stop<R> {
    advance: Advance<R>,
    until: Until,
    grid: Grid<R>,
    /// The signs of the normal.
    sides: [Ordering; 2],
    /// Whether those may differ at the exact time of a round contact.
    is_in_doubt: bool,
}

impl<R: Raw> Stop<R> {
    /// Only shapes of which one `is_round` link the code for a round contact.
    #[inline]
    pub fn new(
        event: &Event<R>,
        advance: Advance<R>,
        until: Until,
        grid: Grid<R>,
        is_round: bool,
    ) -> Self {
        let (sides, is_in_doubt) = match event.feature {
            Feature::Round(normal) if is_round => advance.sides_from(&event.normal, normal),
            _ => (event.normal.signs(), false),
        };
        Self { advance, until, grid, sides, is_in_doubt }
    }

    /// A stop that is clear by construction, if the shapes are convex. A side that is in doubt
    /// matters only where a round corner `has_faces` beside it.
    #[inline(always)]
    pub fn clear_of_convex(&self, roundings: &Roundings<R>, has_faces: bool) -> Option<Vector<R>> {
        if self.is_in_doubt && has_faces {
            return None;
        }
        self.advance.clear_corner(self.sides, self.until, self.grid, roundings)
    }

    /// A motion near the exact one whose own path `is_clear`, or else a shorter one, down to zero.
    #[inline(never)]
    pub fn search(
        self,
        motion: Vector<R>,
        time: Fraction<R>,
        search: Search,
        is_clear: &dyn Fn(Vector<R>) -> bool,
    ) -> Vector<R> {
        let Self { advance, until, grid, sides, .. } = self;
        let accepts = |stop: Vector<R>| stop == Vector::ZERO || is_clear(stop);
        let counts = Advance::<R>::counts(search == Search::Cell);
        for &x in counts {
            for &y in counts {
                let is_first = [x, y] == [0, 0];
                if let Some(stop) = advance.at([x, y], sides, until, grid)
                    && (is_first || search == Search::Cell || advance.is_near(stop, &time))
                    && ((is_first && advance.starts_on_the_line(sides, until)) || accepts(stop))
                {
                    return stop;
                }
            }
        }
        // It backs along the motion by 2, 8, 32… steps, and tries both sides of the line.
        for time in (1..64).step_by(2).map_while(|power| advance.earlier(grid, power)) {
            let nearer = Advance::new(motion, &time);
            for side in [Ordering::Less, Ordering::Greater] {
                match nearer.at([0, 0], [side; 2], Until::Overlap, grid) {
                    Some(stop) if accepts(stop) => return stop,
                    _ => {}
                }
            }
        }
        Vector::ZERO
    }
}
