//! The storage behind owned outlines. It works on slices, so a capacity adds no code.

use super::chain::{Chain, first};
use super::index::{Index, refit, run_bits};
use super::statistics::{Measure, RingStatistics, Role};
use crate::error::{Error, MAX_VERTICES};
use crate::kernel::{Aabb, Affine, Point};
use crate::number::{Raw, ordinal};

/// Vertices, their index and their measurements, which change only together.
#[derive(Clone)]
pub(crate) struct Store<R, const N: usize, const BOXES: usize> {
    vertices: [Point<R>; N],
    boxes: [Aabb<R>; BOXES],
    state: State<R>,
}

#[derive(Clone, Copy)]
struct State<R> {
    statistics: RingStatistics<R>,
    measure: Measure<R>,
    /// The image of an outline is one too, even if rounding has collapsed it.
    is_image: bool,
}

/// A [`Store`] of any capacity, being changed.
pub(crate) struct Editor<'a, R> {
    vertices: &'a mut [Point<R>],
    boxes: &'a mut [Aabb<R>],
    state: &'a mut State<R>,
    run_bits: u8,
    role: Role,
}

impl<R: Raw> State<R> {
    const EMPTY: Self = Self {
        statistics: RingStatistics::EMPTY,
        measure: RingStatistics::EMPTY.measure(),
        is_image: false,
    };
}

impl<R: Raw, const N: usize, const BOXES: usize> Store<R, N, BOXES> {
    const RUN_BITS: u8 = run_bits(N, BOXES);

    pub const EMPTY: Self = Self {
        vertices: [Point::ZERO; N],
        boxes: [Aabb::at(Point::ZERO); BOXES],
        state: State::EMPTY,
    };

    #[inline]
    pub const fn clear(&mut self) {
        self.state = State::EMPTY;
    }

    #[inline]
    pub const fn edit(&mut self, role: Role) -> Editor<'_, R> {
        let Self { vertices, boxes, state } = self;
        Editor { vertices, boxes, state, run_bits: Self::RUN_BITS, role }
    }

    #[inline]
    pub const fn chain(&self, role: Role) -> Result<Chain<'_, R>, Error> {
        let measure = &self.state.measure;
        if !self.state.is_image
            && let Err(error) = measure.check(role)
        {
            return Err(error);
        }
        let index = Index::new(&self.boxes, Self::RUN_BITS, measure.kept(role));
        Ok(Chain::measured(&self.vertices, index, measure, role))
    }
}

impl<R: Raw> Editor<'_, R> {
    pub const fn extend(&mut self, mut vertices: &[Point<R>]) -> Result<(), Error> {
        let (mut statistics, start) = (self.state.statistics, self.state.statistics.count);
        if let Err(error) = statistics.add_all(vertices, self.role, self.vertices.len()) {
            return Err(error);
        }
        // All that can be left over is a repeated closing vertex.
        let mut place = start;
        while let [vertex, rest @ ..] = vertices
            && place < self.vertices.len()
        {
            self.vertices[place] = *vertex;
            (vertices, place) = (rest, place + 1);
        }
        self.commit(&statistics, start, false);
        Ok(())
    }

    /// Checks every vertex before it stores any, so that a refusal changes nothing.
    pub fn replace(
        &mut self,
        vertices: impl Iterator<Item = Point<R>> + Clone,
    ) -> Result<(), Error> {
        let (mut statistics, mut checked, mut stored) = (RingStatistics::EMPTY, 0, 0);
        for vertex in vertices.clone() {
            statistics.add(vertex, self.role, self.vertices.len())?;
            checked = fingerprint(checked, vertex);
        }
        statistics.measure().check(self.role)?;

        // An iterator's clone need not repeat its items, so what is stored is checked again.
        let outcome = self.fill(vertices.map(|vertex| {
            stored = fingerprint(stored, vertex);
            Ok::<_, Error>(vertex)
        }));
        if outcome.is_ok() && (checked, statistics.count) == (stored, self.state.statistics.count) {
            return Ok(());
        }
        *self.state = State::EMPTY;
        Err(Error::SourceChanged)
    }

    /// Stores and checks vertices in one pass. After a failure the store must be cleared.
    pub fn fill<E: From<Error>>(
        &mut self,
        vertices: impl Iterator<Item = Result<Point<R>, E>>,
    ) -> Result<(), E> {
        let statistics = copy_measuring(vertices, self.vertices, self.role)?;
        self.commit(&statistics, 0, false);
        Ok(self.state.measure.check(self.role)?)
    }

    pub const fn pop(&mut self) -> Option<Point<R>> {
        let RingStatistics { count: count @ 1.., last, .. } = self.state.statistics else {
            return None;
        };
        self.truncate(count - 1);
        Some(last)
    }

    /// Statistics cannot be taken back, so those that stay are measured again.
    pub const fn truncate(&mut self, count: usize) {
        let mut statistics = RingStatistics::EMPTY;
        if count < self.state.statistics.count
            && statistics.add_all(first(self.vertices, count), self.role, count).is_ok()
        {
            self.commit(&statistics, 0, false);
        }
    }

    /// Stores the image of an outline, or changes nothing.
    pub fn transform(&mut self, source: &Chain<'_, R>, map: &Affine<R>) -> Result<(), Error> {
        // An open outline needs a ring's first vertex again, for the closing edge.
        let count = source.edge_count() + usize::from(self.role == Role::Open);
        let limit = self.vertices.len().min(MAX_VERTICES);
        if count > limit {
            return Err(Error::TooManyVertices { limit });
        }
        let Chain { vertices, offset, bounds, .. } = source;
        if count > vertices.len() || !map.apply_all(vertices, *offset, bounds, self.vertices) {
            let images = (0..count).map(|i| map.apply(source.vertex(i)));
            images.clone().try_for_each(|image| image.map(drop)).ok_or(Error::OutOfRange)?;
            self.vertices.iter_mut().zip(images.flatten()).for_each(|(slot, image)| *slot = image);
        }
        let mut statistics = RingStatistics::EMPTY;
        statistics.add_all(first(self.vertices, count), self.role, limit)?;
        self.commit(&statistics, 0, true);
        Ok(())
    }

    const fn commit(&mut self, statistics: &RingStatistics<R>, changed: usize, is_image: bool) {
        let mut measure = statistics.measure();
        // An image's last vertex may round onto its first. It stays, so edges keep their numbers.
        measure.repeats_first &= !is_image;
        *self.state = State { statistics: *statistics, measure, is_image };
        let vertices = first(self.vertices, measure.kept(self.role));
        let is_closed = !matches!(self.role, Role::Open);
        refit(self.boxes, self.run_bits, vertices, is_closed, changed);
    }
}

/// Copies vertices into `slots`, up to the first that fails or is refused.
pub(super) fn copy_measuring<R: Raw, E: From<Error>>(
    vertices: impl Iterator<Item = Result<Point<R>, E>>,
    slots: &mut [Point<R>],
    role: Role,
) -> Result<RingStatistics<R>, E> {
    let mut statistics = RingStatistics::EMPTY;
    for vertex in vertices {
        let (vertex, place) = (vertex?, statistics.count);
        statistics.add(vertex, role, slots.len())?;
        // All that can be left over is a repeated closing vertex.
        if let Some(slot) = slots.get_mut(place) {
            *slot = vertex;
        }
    }
    Ok(statistics)
}

/// Adds a vertex to a hash. Each step can be undone, so a change to one word always shows.
#[inline]
fn fingerprint<R: Raw>(hash: u32, Point { x, y }: Point<R>) -> u32 {
    let mix = |hash: u32, word: i64| (hash ^ word as u32).wrapping_mul(0x9E37_79B1).rotate_left(15);
    let add = |hash, bits: i64| match size_of::<R>() {
        ..=4 => mix(hash, bits),
        _ => mix(mix(hash, bits), bits >> 32),
    };
    add(add(hash, ordinal(x)), ordinal(y))
}
