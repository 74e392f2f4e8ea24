//! The stretches of a segment that lie in a polygon or a region.

mod walk;

use core::fmt;
use core::iter::FusedIterator;

use super::cast::Time;
use crate::kernel::{Point, Segment};
use crate::number::Scalar;
use crate::shape::Rings;
use walk::{Path, Place, Walk};

/// A longest part of a segment that a polygon or a region covers. Where the segment only touches the
/// boundary, both ends are that point.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Stretch<'a, S: Scalar> {
    /// The end that is nearer to the segment's start.
    pub start: StretchEnd<'a, S>,
    /// The other.
    pub end: StretchEnd<'a, S>,
}

/// One end of a [`Stretch`]. Nothing is divided until it is asked for.
#[derive(Clone, Copy)]
pub struct StretchEnd<'a, S: Scalar> {
    path: Path<'a, S::AsRaw>,
    place: Place<S::AsRaw>,
}

impl<S: Scalar> StretchEnd<'_, S> {
    /// How far along the segment it is. That is exact, or for floats within 2⁻⁵⁸ of itself.
    #[inline]
    pub fn time(&self) -> Time<S> {
        Time(self.place.bar.time(&self.path.segment))
    }

    /// An edge that holds it. `None` for an end of the segment that is in the interior.
    #[inline]
    pub fn edge(&self) -> Option<usize> {
        self.place.edge.or_else(|| self.path.rings.edge_holding(self.place.bar.segment()))
    }

    /// A point within two grid steps of it that the shape covers: itself if it is a vertex or an end
    /// of the segment, and otherwise the nearest point if that will do, or else one on the segment's line.
    ///
    /// For integers and fixed-point it is `None` only if there is no such point, as in a sliver. For
    /// floats a grid step is two ulps of the segment's largest coordinate, and only whole ulps are tried.
    #[inline]
    pub fn point(&self) -> Option<Point<S>> {
        self.path.covered_point(&self.place.bar).map(Point::from_raw)
    }
}

impl<S: Scalar> fmt::Debug for StretchEnd<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("StretchEnd")
            .field("time", &self.time())
            .field("edge", &self.edge())
            .field("point", &self.point())
            .finish()
    }
}

/// The stretches of a segment, from its start on. Made by [`Clip::clip`](crate::measure::Clip::clip).
#[derive(Clone)]
#[must_use = "iterators are lazy"]
pub struct Stretches<'a, S: Scalar>(Walk<'a, S::AsRaw>);

impl<'a, S: Scalar> Stretches<'a, S> {
    #[inline]
    pub(crate) fn new(rings: Rings<'a, S::AsRaw>, segment: Segment<S::AsRaw>) -> Self {
        Self(Walk::new(Path { rings, segment }))
    }
}

impl<'a, S: Scalar> Iterator for Stretches<'a, S> {
    type Item = Stretch<'a, S>;

    #[inline]
    fn next(&mut self) -> Option<Stretch<'a, S>> {
        let [start, end] = self.0.next()?.map(|place| StretchEnd { path: self.0.path, place });
        Some(Stretch { start, end })
    }
}

impl<S: Scalar> FusedIterator for Stretches<'_, S> {}

impl<S: Scalar> fmt::Debug for Stretches<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
