//! The polygon workloads' scenes, with their vertices and indexes in ROM.

use board::rom;
use edgesweep::{Collider, Polygon, PolygonBuf};
use workloads::Raw;
use workloads::motion::{approach, first_time};
use workloads::outlines::{self, Body, Scene};

use crate::number::{Number, point, vector};
use crate::settings;

/// A body where it stands, in every form.
#[derive(Clone, Copy)]
pub struct Figure {
    pub model: &'static [Raw],
    pub offset: Raw,
    /// The vertices with the offset applied, for the plain peers.
    pub placed: &'static [Raw],
    /// With nothing precomputed but its bounds.
    pub bare: Polygon<'static, Number>,
    pub indexed: Polygon<'static, Number>,
}

pub type Pairs = &'static [[Figure; 2]];

/// The pairs of a scene, with `N` vertices a body under an index of `BOXES`.
#[inline(never)]
pub fn pairs<const N: usize, const BOXES: usize>(scene: Scene) -> Pairs {
    let pairs = outlines::pairs::<N>(scene, settings::seed());
    rom::keep_all(pairs.map(|[a, b]| [&a, &b].map(Figure::new::<N, BOXES>)))
}

/// A polygon of up to `N` vertices, under an index of `BOXES`.
#[inline(never)]
pub fn indexed<const N: usize, const BOXES: usize>(vertices: &[Raw]) -> Polygon<'static, Number> {
    let buffer = rom::keep(const { PolygonBuf::<Number, N, BOXES>::new() });
    buffer.set(vertices.iter().copied().map(point)).unwrap();
    buffer.as_polygon().unwrap()
}

impl Figure {
    #[inline(never)]
    pub fn new<const N: usize, const BOXES: usize>(body: &Body<N>) -> Self {
        let place =
            |model: Polygon<'static, Number>| model.translated(vector(body.offset)).unwrap();
        Self {
            model: rom::keep(body.model),
            offset: body.offset,
            placed: rom::keep(body.placed()),
            bare: place(Polygon::new(rom::keep(body.model.map(point))).unwrap()),
            indexed: place(indexed::<N, BOXES>(&body.model)),
        }
    }
}

/// A case of `cast-round-*`.
pub struct Approach {
    /// How much further away the first body starts.
    pub retreat: Raw,
    pub motion: Raw,
    time: Option<f64>,
}

impl Approach {
    pub fn new([a, b]: &[Figure; 2]) -> Self {
        let (retreat, motion) = approach(a.offset, b.offset);
        Self { retreat, motion, time: first_time(a.placed, retreat, motion, b.placed) }
    }

    /// Whether a time of impact is right, to a tenth of a pixel of travel.
    pub fn is_right(&self, time: Option<f64>) -> bool {
        match (self.time, time) {
            (Some(expected), Some(time)) => (expected - time).abs() < 0.001,
            (expected, time) => expected == time,
        }
    }
}
