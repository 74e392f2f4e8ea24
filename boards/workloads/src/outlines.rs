//! The `edges-*`, `hit-*` and `locate-*` workloads. Lengths are in pixels and angles in turns.

use crate::geometry::{add, raw, rotate, unit};
use crate::{PIXEL, Random, Raw, Seed};

/// How many pairs each workload has.
pub const PAIRS: usize = 16;

/// An outline drawn around the origin, and where it stands in the scene.
#[derive(Clone, Copy, Debug)]
pub struct Body<const N: usize> {
    pub model: [Raw; N],
    pub offset: Raw,
}

impl<const N: usize> Body<N> {
    /// The vertices with the offset applied.
    pub fn placed(&self) -> [Raw; N] {
        self.model.map(|vertex| add(vertex, self.offset))
    }
}

/// What the two bodies of a pair look like and how they stand.
#[derive(Clone, Copy, Debug)]
pub enum Scene {
    /// Radius 30, centres 36..60 apart.
    Round,
    /// As `Round`, with each vertex at its own radius in 18..30.
    Jagged,
    /// As `Round`, centres 100..160 apart: the boxes do not meet.
    Far,
    /// As `Round`, 64..76 apart on a diagonal: the boxes meet and the shapes do not.
    Miss,
    /// A round body of radius 8 wholly inside a jagged one.
    Inside,
    /// Ellipses of 120×6 at any angle, centres 0..60 apart.
    Thin,
}

/// The pairs of a scene. Each body has `N` vertices at even angles, with a random phase.
pub fn pairs<const N: usize>(
    scene: Scene,
    seed: Seed,
) -> impl ExactSizeIterator<Item = [Body<N>; 2]> {
    const ROUND: Form = Form::ring(30.0, 30.0);
    const JAGGED: Form = Form::ring(18.0, 30.0);
    const THIN: Form = Form { squash: 0.05, ..Form::ring(60.0, 60.0) };
    let (first, second, nearest, furthest) = match scene {
        Scene::Round => (ROUND, ROUND, 36.0, 60.0),
        Scene::Jagged => (JAGGED, JAGGED, 36.0, 60.0),
        Scene::Far => (ROUND, ROUND, 100.0, 160.0),
        Scene::Miss => (ROUND, ROUND, 64.0, 76.0),
        Scene::Inside => (JAGGED, Form::ring(8.0, 8.0), 0.0, 8.0),
        Scene::Thin => (THIN, THIN, 0.0, 60.0),
    };
    let mut random = seed.stream(((scene as u64) << 32) + N as u64);
    (0..PAIRS).map(move |_| {
        let bearing = match scene {
            Scene::Miss => random.below(4) as f64 / 4.0 + random.between(0.115, 0.135),
            _ => random.between(0.0, 1.0),
        };
        let apart = raw(unit(bearing), random.between(nearest, furthest));
        let centre = [random.between(0.0, 240.0), random.between(0.0, 160.0)];
        let offset = raw(centre, 1.0);
        [
            Body { model: first.model(&mut random), offset },
            Body { model: second.model(&mut random), offset: add(offset, apart) },
        ]
    })
}

/// `locate-*`: eight points for a body at `offset`, uniform in the 60×60 square around it.
pub fn points_around(offset: Raw) -> impl Iterator<Item = Raw> + Clone {
    let mut random = Random::new(offset[0] as u64);
    (0..8).map(move |_| offset.map(|at| at + random.below(60 * PIXEL as u32) as i32 - 30 * PIXEL))
}

/// `*-coast-N`: a rough ring whose vertices are about 4 pixels apart, however many there are.
pub fn coast(vertices: usize, seed: Seed) -> impl ExactSizeIterator<Item = Raw> {
    let (radius, mut random) = (coast_radius(vertices), seed.stream(vertices as u64));
    let mut next_vertex = Form::ring(radius - 3.0, radius + 3.0).draw(vertices, &mut random);
    (0..vertices).map(move |_| next_vertex(&mut random))
}

/// How many [`visitors`] there are.
pub const VISITORS: usize = 64;

/// Round bodies of 8 vertices and radius 8, centred within 16 pixels of a [`coast`].
/// Their offsets are the points of `locate-coast-N`.
pub fn visitors(
    coast_vertices: usize,
    seed: Seed,
) -> impl ExactSizeIterator<Item = Body<8>> + Clone {
    let mut random = seed.stream(3);
    (0..VISITORS).map(move |_| {
        let distance = coast_radius(coast_vertices) + random.between(-16.0, 16.0);
        Body {
            offset: raw(unit(random.between(0.0, 1.0)), distance),
            model: Form::ring(8.0, 8.0).model(&mut random),
        }
    })
}

/// `ray-coast-N`: 16 rays from all round a [`coast`], each as long as it is wide. They start a tenth of
/// its radius out to sea, and head up to a quarter turn either way from its middle, so some run along it.
pub fn landfalls(coast_vertices: usize, seed: Seed) -> impl Iterator<Item = (Raw, Raw)> {
    let (radius, mut random) = (coast_radius(coast_vertices), seed.stream(7));
    (0..16).map(move |_| {
        let bearing = random.between(0.0, 1.0);
        let heading = bearing + random.between(0.25, 0.75);
        (raw(unit(bearing), 1.1 * radius), raw(unit(heading % 1.0), 2.0 * radius))
    })
}

fn coast_radius(vertices: usize) -> f64 {
    4.0 * vertices as f64 / core::f64::consts::TAU
}

/// A ring with each vertex between two radii, squashed along one axis and then turned.
#[derive(Clone, Copy)]
struct Form {
    inner: f64,
    outer: f64,
    squash: f64,
}

impl Form {
    const fn ring(inner: f64, outer: f64) -> Self {
        Self { inner, outer, squash: 1.0 }
    }

    /// Gives the vertices one by one, since a coast does not fit a board's RAM.
    fn draw(self, count: usize, random: &mut Random) -> impl FnMut(&mut Random) -> Raw + use<> {
        let phase = unit(random.between(0.0, 1.0));
        let step = unit(1.0 / count as f64);
        let mut spoke = [1.0, 0.0];
        move |random| {
            let direction = rotate([spoke[0], spoke[1] * self.squash], phase);
            spoke = rotate(spoke, step);
            raw(direction, random.between(self.inner, self.outer))
        }
    }

    fn model<const N: usize>(self, random: &mut Random) -> [Raw; N] {
        let mut next_vertex = self.draw(N, random);
        core::array::from_fn(|_| next_vertex(random))
    }
}
