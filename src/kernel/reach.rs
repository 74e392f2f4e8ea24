//! How far a search for the nearest features still looks.

use super::aabb::Aabb;
use super::delta::Delta;
use super::point::Vector;
use crate::number::native::ulp;
use crate::number::{Number, Raw};

/// A length below 2ⁿ⁺², or no limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Reach<R: Raw> {
    /// `None` is farther than the scalar can say.
    margin: Option<R>,
    length: Option<R::Wide>,
}

impl<R: Raw> Reach<R> {
    pub const UNLIMITED: Self = Self { margin: None, length: None };

    /// A float one is a little longer than asked, so that rounding cannot make it shorter.
    #[inline]
    pub fn new(length: R::Wide) -> Self {
        if !R::IS_FLOAT {
            return Self { margin: R::narrow(length), length: Some(length) };
        }
        let length = length + length.scaled(-50);
        let margin = R::narrow(length).map(|margin| margin + ulp(margin));
        Self { margin: margin.filter(|&margin| margin <= R::MAX), length: Some(length) }
    }

    /// It changes whenever [`around`](Self::around) does.
    #[inline]
    pub fn margin(&self) -> Option<R> {
        self.margin
    }

    /// The box grown on every side, as far as the range allows.
    #[inline]
    pub fn around(&self, Aabb { min, max }: &Aabb<R>) -> Aabb<R> {
        match self.margin.map(|margin| Vector::new(margin, margin)) {
            Some(margin) => Aabb { min: *min - margin, max: *max + margin },
            None => Aabb::EVERYWHERE,
        }
    }

    /// The square of the distance between two boxes, if that is within reach.
    #[inline(never)]
    pub fn square_between(&self, a: &Aabb<R>, b: &Aabb<R>) -> Option<R::Wide> {
        let [start, end] = a.nearest_points(b);
        let square = Delta::new(start, end).norm();
        self.length.is_none_or(|length| square <= length.squared()).then_some(square)
    }
}
