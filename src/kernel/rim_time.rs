//! When the rim of an integer disc reaches a line.

use core::cell::Cell;

use super::delta::Delta;
use super::distance::Radius;
use super::fraction::Fraction;
use super::travel::Travel;
use crate::number::{Number, Raw, root_up};

/// The last radius times the length of a face, rounded up, after that radius and the face's norm.
pub(crate) struct RootCache<R: Raw>(Cell<Option<[R::Wide; 3]>>);

impl<R: Raw> RootCache<R> {
    #[inline(always)]
    pub fn new() -> Self {
        Self(Cell::new(None))
    }

    #[inline(always)]
    fn get(&self, radius: R::Wide, norm: R::Wide) -> R::Wide {
        match self.0.get() {
            Some([same, alike, root]) if same == radius && alike == norm => root,
            _ => {
                let root = root_up::<R>(&radius.squared(), &norm);
                self.0.set(Some([radius, norm, root]));
                root
            }
        }
    }
}

impl<R: Raw> Travel<R> {
    /// When a disc crosses the line that runs along `face`, through the point that is `gap` from
    /// its centre, if it does. The outer `None` says that it is not wholly to the right of the line.
    ///
    /// The time is early, but not so early that any grid point is between it and the exact one. So
    /// a hit or a miss is exact. Each term is below 2²ⁿ⁺².
    #[inline(always)]
    pub fn rim_to_line(
        &self,
        face: &Delta<R>,
        gap: &Delta<R>,
        radius: &Radius<R>,
        root: &RootCache<R>,
    ) -> Option<Option<Fraction<R>>> {
        let numerator = face.cross(gap) - root.get(radius.wide(), face.norm());
        let denominator = face.cross(&self.motion);
        (!numerator.is_negative())
            .then(|| (numerator < denominator).then_some(Fraction { numerator, denominator }))
    }
}
