//! The one representation of straight-edged shapes that queries work on.

use core::mem::replace;

use super::index::{Index, refit, run_bits};
use super::statistics::{Measure, RingStatistics, Role, Winding};
use crate::arch::inline_for_speed;
use crate::error::{Error, MAX_VERTICES};
use crate::kernel::{Aabb, Point, Segment, Vector, survives_rounding};
use crate::number::Raw;

/// Borrowed vertices, where they have been moved to, and what is known about them.
#[derive(Clone, Copy, Debug)]
#[repr(C)] // Thumb reaches a byte in one instruction only within the first 32.
pub struct Chain<'a, R> {
    /// After the offset.
    pub(crate) bounds: Aabb<R>,
    pub(crate) run_bits: u8,
    pub(crate) is_closed: bool,
    /// `Collapsed` for every shape with no interior.
    pub(crate) winding: Winding,
    pub(crate) interior: Interior,
    pub(crate) offset: Vector<R>,
    /// At least one, before the offset, without a repeated closing vertex.
    pub(crate) vertices: &'a [Point<R>],
    /// The [`Index`] over the vertices, or none.
    pub(crate) boxes: &'a [Aabb<R>],
    /// How easily the rounding of a move could change the winding or the convexity.
    pub(crate) fragility: R,
}

/// What a chain encloses.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Interior {
    Convex,
    /// Concave, not simple, or collapsed by a rounding that another move may undo.
    Other,
    None,
}

impl Interior {
    #[inline(always)]
    const fn of_ring(is_convex: bool) -> Self {
        if is_convex { Self::Convex } else { Self::Other }
    }
}

/// The first `count` items, or all if there are fewer.
#[inline(always)]
pub(crate) const fn first<T>(items: &[T], count: usize) -> &[T] {
    match items.split_at_checked(count) {
        Some((head, _)) => head,
        None => items,
    }
}

#[inline(always)]
const fn repeats_first<R: Raw>(vertices: &[Point<R>], role: Role) -> bool {
    !matches!(role, Role::Open) && matches!(vertices, [first, .., last] if first.coincides(*last))
}

impl<'a, R: Raw> Chain<'a, R> {
    #[inline(never)]
    pub(crate) const fn new(vertices: &'a [Point<R>], role: Role) -> Result<Self, Error> {
        if vertices.len() > MAX_VERTICES + repeats_first(vertices, role) as usize {
            return Err(Error::TooManyVertices { limit: MAX_VERTICES });
        }
        let mut statistics = RingStatistics::EMPTY;
        if let Err(error) = statistics.add_all(vertices, role, MAX_VERTICES) {
            return Err(error);
        }
        let measure = statistics.measure();
        match measure.check(role) {
            Ok(()) => Ok(Self::measured(vertices, Index::NONE, &measure, role)),
            Err(error) => Err(error),
        }
    }

    #[inline]
    pub(crate) const fn measured(
        vertices: &'a [Point<R>],
        index: Index<'a, R>,
        measure: &Measure<R>,
        role: Role,
    ) -> Self {
        let is_polygon = matches!(role, Role::Polygon);
        Self {
            vertices: first(vertices, measure.kept(role)),
            boxes: index.boxes,
            offset: Vector::ZERO,
            bounds: measure.bounds,
            run_bits: index.run_bits,
            is_closed: !matches!(role, Role::Open),
            winding: if is_polygon { measure.winding } else { Winding::Collapsed },
            interior: if is_polygon {
                Interior::of_ring(measure.is_convex)
            } else {
                Interior::None
            },
            fragility: measure.fragility,
        }
    }

    /// A point or a segment.
    #[inline]
    pub(crate) const fn bare(vertices: &'a [Point<R>], bounds: Aabb<R>) -> Self {
        Self {
            vertices,
            boxes: &[],
            offset: Vector::ZERO,
            bounds,
            run_bits: 0,
            // A lone point gets the zero-length edge to itself.
            is_closed: vertices.len() != 2,
            winding: Winding::Collapsed,
            interior: Interior::None,
            fragility: R::ZERO,
        }
    }

    /// The same edges with no interior.
    pub(crate) const fn hollow(&self) -> Self {
        Self { winding: Winding::Collapsed, interior: Interior::None, ..*self }
    }

    /// The same chain, with a new index in as many of `boxes` as it can use.
    pub(crate) const fn indexed(&self, boxes: &'a mut [Aabb<R>]) -> Self {
        let run_bits = run_bits(self.vertices.len(), boxes.len());
        refit(boxes, run_bits, self.vertices, self.is_closed, 0);
        Self { boxes: Index::new(boxes, run_bits, self.vertices.len()).boxes, run_bits, ..*self }
    }

    #[inline]
    pub(crate) fn moved(&self, by: Vector<R>) -> Result<Self, Error> {
        if !by.is_finite() {
            return Err(Error::NotFinite { vertex: 0 });
        }
        let offset = self.offset.to_point().shifted(by).to_vector();
        // Bounds that have been rounded once cannot be moved again.
        if self.offset.shifts_exactly() {
            let bounds = self.bounds.moved(by)?;
            if self.is_hollow() || survives_rounding(self.fragility, &bounds) {
                return Ok(Self { offset, bounds, ..*self });
            }
        }
        self.measured_at(offset)
    }

    /// [`moved`](Self::moved) by an offset that is known to keep it in range, and so may have wrapped.
    #[inline]
    pub(crate) fn shifted(&self, by: Vector<R>) -> Self {
        if !by.shifts_exactly() {
            return self.moved(by).unwrap_or(*self);
        }
        let bounds = Aabb { min: self.bounds.min.shifted(by), max: self.bounds.max.shifted(by) };
        Self { offset: self.offset.to_point().shifted(by).to_vector(), bounds, ..*self }
    }

    /// Each sum of floats rounds, which can bend or collapse the outline.
    #[inline(never)]
    fn measured_at(&self, offset: Vector<R>) -> Result<Self, Error> {
        let mut statistics = RingStatistics::EMPTY;
        for vertex in self.vertices {
            statistics
                .add(vertex.shifted(offset), Role::Open, MAX_VERTICES)
                .or(Err(Error::OutOfRange))?;
        }
        let Measure { bounds, winding, is_convex, .. } = statistics.measure();
        let moved =
            Self { offset, bounds, winding, interior: Interior::of_ring(is_convex), ..*self };
        Ok(if self.is_hollow() { moved.hollow() } else { moved })
    }

    inline_for_speed!(
        /// A window that meets the bounds, as the stored vertices and the index see it.
        pub(crate) fn in_own_frame(&self, window: &Aabb<R>) -> Aabb<R> {
            // Clipped to the bounds, it stays in range when the offset is taken off.
            let (Aabb { min, max }, offset) = (window.clipped(&self.bounds), self.offset);
            Aabb {
                min: Point::new(min.x.unshifted_low(offset.x), min.y.unshifted_low(offset.y)),
                max: Point::new(max.x.unshifted_high(offset.x), max.y.unshifted_high(offset.y)),
            }
        }
    );

    #[inline(always)]
    pub(crate) fn has_area(&self) -> bool {
        !matches!(self.winding, Winding::Collapsed)
    }

    /// Only a shape with an interior counts as convex.
    #[inline(always)]
    pub(crate) const fn is_convex(&self) -> bool {
        matches!(self.interior, Interior::Convex)
    }

    #[inline(always)]
    fn is_hollow(&self) -> bool {
        matches!(self.interior, Interior::None)
    }

    /// Whether it is one vertex: a point, or the centre of a circle.
    #[inline(always)]
    pub(crate) fn is_lone(&self) -> bool {
        self.vertices.len() == 1
    }

    #[inline(always)]
    pub(crate) fn edge_count(&self) -> usize {
        self.vertices.len() - usize::from(!self.is_closed)
    }

    /// Vertex `i` before the offset, or the first for the place after the last.
    #[inline(always)]
    pub(crate) fn stored(&self, i: usize) -> Point<R> {
        let [first, ..] = self.vertices else { return Point::ZERO };
        *if i < self.vertices.len() { &self.vertices[i] } else { first }
    }

    /// Vertex `i`, or the first for the place after the last.
    #[inline(always)]
    pub(crate) fn vertex(&self, i: usize) -> Point<R> {
        self.stored(i).shifted(self.offset)
    }

    /// The index of the vertex after `i` on the ring, or of the one before.
    #[inline(always)]
    pub(crate) fn neighbour(&self, i: usize, is_forward: bool) -> usize {
        let count = self.vertices.len();
        match is_forward {
            true if i + 1 == count => 0,
            true => i + 1,
            false => i.checked_sub(1).unwrap_or(count - 1),
        }
    }

    inline_for_speed!(
        pub(crate) fn edge(&self, i: usize) -> Segment<R> {
            Segment::new(self.vertex(i), self.vertex(i + 1))
        }
    );

    /// An edge of a stretch, after the offset.
    #[inline(always)]
    pub(crate) fn placed(&self, [start, end]: [&Point<R>; 2]) -> Segment<R> {
        Segment::new(start.shifted(self.offset), end.shifted(self.offset))
    }

    /// The edges of a ring, from the one that closes it on, with their indices.
    #[inline(always)]
    pub(crate) fn ring(&self) -> impl Iterator<Item = (usize, Segment<R>)> {
        let mut last = self.vertices.len() - 1;
        let mut start = self.vertex(last);
        self.points().enumerate().map(move |(index, end)| {
            (replace(&mut last, index), Segment::new(replace(&mut start, end), end))
        })
    }

    #[inline]
    pub(crate) fn points(&self) -> impl Iterator<Item = Point<R>> + Clone {
        self.vertices.iter().map(|vertex| vertex.shifted(self.offset))
    }
}
