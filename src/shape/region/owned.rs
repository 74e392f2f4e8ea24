//! A region that owns its rings.

use core::fmt;

use super::Region;
use super::ring_set::{Record, Storage};
use crate::error::{Error, MAX_VERTICES};
use crate::kernel::{Aabb, Affine, Point};
use crate::number::{Raw, Scalar};
use crate::shape::chain::first;
use crate::shape::index::{refit, run_bits};
use crate::shape::rings::Rings;
use crate::shape::statistics::{RingStatistics, Role};
use crate::shape::store::copy_measuring;

/// A region that owns up to `RINGS` rings, of `N` vertices in all. It can start empty in a `static`.
///
/// With `BOXES` above zero it also keeps an index, as a [`PolygonBuf`](crate::PolygonBuf) does.
///
/// ```
/// use edgesweep::{Collider, Point, RegionBuf};
///
/// let mut lawn = RegionBuf::<i32, 64, 4>::new();
/// lawn.push_ring([(0, 0), (90, 0), (90, 60), (0, 60)])?;
/// lawn.push_ring([(20, 20), (40, 20), (30, 40)])?;
/// assert!(!lawn.as_region()?.intersects(&Point::new(30, 30)));
/// lawn.truncate_rings(1);
/// assert!(lawn.as_region()?.intersects(&Point::new(30, 30)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone)]
pub struct RegionBuf<S: Scalar, const N: usize, const RINGS: usize, const BOXES: usize = 0> {
    vertices: [Point<S::AsRaw>; N],
    boxes: [Aabb<S::AsRaw>; BOXES],
    records: [Record<S::AsRaw>; RINGS],
    count: usize,
}

impl<S: Scalar, const N: usize, const RINGS: usize, const BOXES: usize>
    RegionBuf<S, N, RINGS, BOXES>
{
    /// An empty one.
    pub const fn new() -> Self {
        Self {
            vertices: [Point::ZERO; N],
            boxes: [Aabb::at(Point::ZERO); BOXES],
            records: [const { blank() }; RINGS],
            count: 0,
        }
    }

    /// Adds a ring, in one pass over its vertices, or fails and changes nothing.
    ///
    /// It refuses what [`Polygon::new`](crate::Polygon::new) does, more than `N` vertices in all, and
    /// with [`Error::Capacity`] more than `RINGS` rings.
    pub fn push_ring(
        &mut self,
        vertices: impl IntoIterator<Item: Into<Point<S>>>,
    ) -> Result<(), Error> {
        self.try_push_ring(vertices.into_iter().map(Ok))
    }

    /// As [`push_ring`](Self::push_ring), from a source that may fail, such as a UART.
    pub fn try_push_ring<P: Into<Point<S>>, E: From<Error>>(
        &mut self,
        vertices: impl IntoIterator<Item = Result<P, E>>,
    ) -> Result<(), E> {
        self.edit().push(vertices.into_iter().map(|vertex| Ok(vertex?.into().raw())), false)
    }

    /// Removes the last ring, and says whether there was one.
    pub const fn pop_ring(&mut self) -> bool {
        let had_one = self.count > 0;
        self.count -= had_one as usize;
        had_one
    }

    /// Keeps only the first `count` rings. If it has no more, nothing changes.
    pub const fn truncate_rings(&mut self, count: usize) {
        if count < self.count {
            self.count = count;
        }
    }

    /// Lends the region to queries, in O(1) for each ring.
    ///
    /// Fails while it has no ring, so that an empty keep-out zone cannot pass for a clear one.
    #[inline]
    pub const fn as_region(&self) -> Result<Region<'_, S>, Error> {
        let Self { vertices, boxes, records, count } = self;
        Region::over(Storage::Stored { vertices, boxes, records: first(records, *count) })
    }

    #[inline]
    pub(crate) fn edit(&mut self) -> RingEditor<'_, S::AsRaw> {
        let Self { vertices, boxes, records, count } = self;
        RingEditor { vertices, boxes, records, count }
    }
}

const fn blank<R: Raw>() -> Record<R> {
    Record { vertices: 0..0, boxes: 0..0, run_bits: 0, measure: RingStatistics::EMPTY.measure() }
}

impl<S: Scalar, const N: usize, const RINGS: usize, const BOXES: usize> Default
    for RegionBuf<S, N, RINGS, BOXES>
{
    fn default() -> Self {
        Self::new()
    }
}

impl<S: Scalar, const N: usize, const RINGS: usize, const BOXES: usize> fmt::Debug
    for RegionBuf<S, N, RINGS, BOXES>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("RegionBuf").field(&self.as_region()).finish()
    }
}

/// A [`RegionBuf`] of any capacity, being changed.
pub(crate) struct RingEditor<'a, R> {
    vertices: &'a mut [Point<R>],
    boxes: &'a mut [Aabb<R>],
    records: &'a mut [Record<R>],
    count: &'a mut usize,
}

impl<R: Raw> RingEditor<'_, R> {
    /// Stores the images of all rings, or changes nothing.
    pub fn transform(&mut self, source: Rings<'_, R>, map: &Affine<R>) -> Result<(), Error> {
        let (needed, limit) = (source.iter().count(), self.limit());
        if needed > self.records.len() {
            return Err(Error::Capacity { needed });
        } else if source.edge_count() > limit {
            return Err(Error::TooManyVertices { limit });
        } else if source.iter().any(|ring| ring.chain.points().any(|it| map.apply(it).is_none())) {
            return Err(Error::OutOfRange);
        }
        *self.count = 0;
        source.iter().try_for_each(|ring| {
            self.push(ring.chain.points().map(|it| map.apply(it).ok_or(Error::OutOfRange)), true)
        })
    }

    /// It writes only to free room until the ring is whole. The image of a ring is one too, even if
    /// rounding has collapsed it, and keeps all of its vertices.
    fn push<E: From<Error>>(
        &mut self,
        vertices: impl Iterator<Item = Result<Point<R>, E>>,
        is_image: bool,
    ) -> Result<(), E> {
        let (count, limit) = (*self.count, self.limit());
        if count == self.records.len() {
            return Err(Error::Capacity { needed: count + 1 }.into());
        }
        let start = first(self.records, count).last().map_or(0, |last| last.vertices.end);
        let free = self.vertices.get_mut(start..limit).unwrap_or_default();
        let vertices = vertices.map(|vertex| vertex.map_err(Failure::Source));
        let mut measure = match copy_measuring(vertices, free, Role::Polygon) {
            Ok(statistics) => statistics.measure(),
            Err(Failure::Source(error)) => return Err(error),
            Err(Failure::Ring(Error::TooManyVertices { .. })) => {
                return Err(Error::TooManyVertices { limit }.into());
            }
            Err(Failure::Ring(error)) => return Err(error.into()),
        };
        measure.repeats_first &= !is_image;
        if !is_image {
            measure.check(Role::Polygon)?;
        }
        let vertices = start..start + measure.kept(Role::Polygon);
        self.commit(Record { vertices, measure, ..blank() });
        Ok(())
    }

    /// Indexes a ring, in the same share of the boxes as it has of the vertices.
    fn commit(&mut self, record: Record<R>) {
        let share = |place: usize| {
            let scaled = place as u64 * self.boxes.len() as u64;
            scaled.checked_div(self.vertices.len() as u64).unwrap_or(0) as usize
        };
        let boxes = share(record.vertices.start)..share(record.vertices.end);
        let run_bits = run_bits(record.vertices.len(), boxes.len());
        if let Some(vertices) = self.vertices.get(record.vertices.clone())
            && let Some(index) = self.boxes.get_mut(boxes.clone())
            && let Some(slot) = self.records.get_mut(*self.count)
        {
            refit(index, run_bits, vertices, true, 0);
            *slot = Record { boxes, run_bits, ..record };
            *self.count += 1;
        }
    }

    fn limit(&self) -> usize {
        self.vertices.len().min(MAX_VERTICES)
    }
}

/// Keeps the caller's errors apart from a ring's, whose limit is only the room that is left.
enum Failure<E> {
    Source(E),
    Ring(Error),
}

impl<E> From<Error> for Failure<E> {
    fn from(error: Error) -> Self {
        Self::Ring(error)
    }
}
