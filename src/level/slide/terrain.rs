//! Up and down: what kind of surface a normal belongs to.
//!
//! Up is nearly always along y, where comparisons answer for the products.

use core::cmp::Ordering;

use super::rules::Surface;
use crate::kernel::{Delta, Vector, cmp_slope, flatten};
use crate::number::Raw;

pub(super) struct Terrain<R> {
    /// Zero if there are no floors.
    pub up: Vector<R>,
    /// The rise and the run of the steepest floor.
    pub slope: [u16; 2],
    pub stops_at_ceilings: bool,
}

impl<R: Raw> Terrain<R> {
    pub const FROM_ABOVE: Self = Self { up: Vector::ZERO, slope: [0; 2], stops_at_ceilings: false };

    #[inline(always)]
    pub(super) fn has_floors(&self) -> bool {
        self.up != Vector::ZERO
    }

    /// Whether a vector points up, level or down.
    #[inline]
    pub(super) fn climb(&self, vector @ Delta { start, end }: &Delta<R>) -> Ordering {
        match self.up.x == R::ZERO {
            true => self.by_up(start.y, end.y),
            false => turn(&self.up.delta().right(), vector),
        }
    }

    /// Whether a vector points to the left of up, along it or to its right.
    #[inline]
    pub(super) fn side(&self, vector @ Delta { start, end }: &Delta<R>) -> Ordering {
        match self.up.x == R::ZERO {
            true => self.by_up(end.x, start.x),
            false => turn(&self.up.delta(), vector),
        }
    }

    /// The sign of `(to − from) · up.y`.
    #[inline]
    fn by_up(&self, from: R, to: R) -> Ordering {
        if from == to || self.up.y == R::ZERO {
            Ordering::Equal
        } else if (from < to) == (self.up.y > R::ZERO) {
            Ordering::Greater
        } else {
            Ordering::Less
        }
    }

    #[inline(always)]
    pub(super) fn surface(&self, normal @ Delta { start, end }: &Delta<R>) -> Surface {
        if !(self.up.x == R::ZERO && start.x == end.x) {
            self.surface_by_slope(normal)
        } else if self.up.y == R::ZERO {
            Surface::Wall
        } else if (start.y < end.y) == (self.up.y > R::ZERO) {
            Surface::Floor
        } else {
            Surface::Ceiling
        }
    }

    #[inline(never)]
    fn surface_by_slope(&self, normal: &Delta<R>) -> Surface {
        match self.climb(normal) {
            Ordering::Equal => Surface::Wall,
            _ if cmp_slope(normal, &self.up.delta(), self.slope).is_gt() => Surface::Wall,
            Ordering::Greater => Surface::Floor,
            Ordering::Less => Surface::Ceiling,
        }
    }

    /// The part of a vector that is square to up. There are floors.
    #[inline]
    pub(super) fn sideways(&self, vector: Vector<R>) -> Option<Vector<R>> {
        flatten(vector, &self.up.delta(), &self.up.delta())
    }

    /// The part of a vector that is along up. There are floors.
    #[inline(never)]
    pub(super) fn vertical(&self, vector: Vector<R>) -> Option<Vector<R>> {
        let across = self.up.delta().left();
        flatten(vector, &across, &across)
    }
}

/// [`Delta::cross_sign`], out of line.
#[inline(never)]
pub(super) fn turn<R: Raw>(from: &Delta<R>, to: &Delta<R>) -> Ordering {
    from.cross_sign(to)
}

/// Whether two directions are more than a quarter turn apart.
#[inline]
pub(super) fn opposes<R: Raw>(a: &Delta<R>, b: &Delta<R>) -> bool {
    turn(&a.left(), b).is_gt()
}
