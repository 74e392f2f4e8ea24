//! Rounding the place where a cast stops to a motion that the scalar can hold.
//!
//! A rounded motion leaves the exact line, and may clip something that the exact one passed. A
//! convex obstacle is wholly behind the line of the contact, so the clear side of that line will
//! do. With any other, each candidate is cast again.

use core::cmp::Ordering;

use super::event::{Event, Feature};
use crate::kernel::{Advance, Cell, Grid, Roundings, Until, Vector};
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
pub(crate) struct Stop<'a, R: Raw> {
    advance: &'a Advance<R>,
    until: Until,
    grid: Grid,
    /// The signs of the normal.
    sides: [Ordering; 2],
    /// Whether those may differ at the exact time of a round contact.
    is_in_doubt: bool,
}

impl<'a, R: Raw> Stop<'a, R> {
    #[inline]
    pub fn new(event: &Event<R>, advance: &'a Advance<R>, until: Until, grid: Grid) -> Self {
        let (sides, is_in_doubt) = match event.feature {
            Feature::Round(normal) => advance.sides_from(&event.normal, normal),
            Feature::Face | Feature::Corner(_) => (event.normal.signs(), false),
        };
        Self { advance, until, grid, sides, is_in_doubt }
    }

    /// A stop that is clear by construction, if the shapes are convex. A side that is in doubt
    /// matters only where a round corner `has_faces` beside it.
    #[inline]
    pub fn clear_of_convex(&self, roundings: &Roundings<R>, has_faces: bool) -> Option<Vector<R>> {
        if self.is_in_doubt && has_faces {
            return None;
        }
        let may_be_flush = self.until == Until::Overlap && self.sides.contains(&Ordering::Equal);
        self.cell().clear_corner(roundings, may_be_flush)
    }

    /// A motion near the exact one whose own path `is_clear`, or else a shorter one, down to zero.
    #[inline(never)]
    pub fn search(&self, search: Search, is_clear: &dyn Fn(Vector<R>) -> bool) -> Vector<R> {
        let accepts = |stop: &Vector<R>| *stop == Vector::ZERO || is_clear(*stop);
        let (cell, counts) = (self.cell(), Cell::<R>::counts(search == Search::Cell));
        for &x in counts {
            for &y in counts {
                let is_sure = [x, y] == [0, 0] && cell.starts_on_the_line();
                if let Some(stop) = cell.at([x, y]).filter(|stop| is_sure || accepts(stop)) {
                    return stop;
                }
            }
        }
        self.retreat(&accepts).unwrap_or(Vector::ZERO)
    }

    /// Backs along the motion by 2, 8, 32… grid steps, and tries the grid on both sides of its line.
    #[cold]
    fn retreat(&self, accepts: &dyn Fn(&Vector<R>) -> bool) -> Option<Vector<R>> {
        for power in (1..64).step_by(2) {
            let advance = self.advance.shortened(self.grid, power)?;
            for side in [Ordering::Less, Ordering::Greater] {
                let nearer =
                    Stop { advance: &advance, until: Until::Overlap, sides: [side; 2], ..*self };
                if let Some(stop) = nearer.cell().at([0, 0]).filter(accepts) {
                    return Some(stop);
                }
            }
        }
        None
    }

    #[inline]
    fn cell(&self) -> Cell<R> {
        self.advance.cell(self.sides, self.until, self.grid)
    }
}
