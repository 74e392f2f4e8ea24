//! The programs behind `boards/run size` and `boards/run no-panic`.
//!
//! None of them has a panic handler that links, nor any logging or formatting code that the
//! library could share and so seem smaller.

#![no_std]

pub mod queries;
pub mod stage;

use core::hint::black_box;
use edgesweep::{Collider, EdgeSweep, Point, Polygon, Scalar, Segment, Solid, Vector};
use fixed::types::{I16F16, I24F8};
use stage::{STAGES, Stage};

pub const VERTICES: usize = 32;

/// The inputs of a size program.
pub struct Scene<S> {
    pub segments: [Segment<S>; 2],
    pub outlines: [[Point<S>; VERTICES]; 2],
    pub offset: Vector<S>,
    pub direction: Option<Vector<S>>,
}

/// The same bits in two scalars, and shapes that are already made.
pub type Scenes = (Scene<I16F16>, Scene<I24F8>, &'static Stage);

/// Runs `program` on scenes from a tiny grid up to the full range, and prints its peak stack.
#[inline(never)]
pub fn measure<Buffers>(buffers: &mut Buffers, program: fn(&Scenes, &mut Buffers)) {
    // Filled in place: a copy would link `memcpy` into the empty firmware, and hide its cost.
    static mut SCENES: Scenes = (Scene::BLANK, Scene::BLANK, &STAGES[0]);
    let scenes = &raw mut SCENES;
    // SAFETY: each program calls this once, and there are no interrupts.
    let (scenes, program) = (unsafe { &mut *scenes }, black_box(program));
    let mut peak = 0;
    for seed in 1..=256 {
        scenes.0.fill(seed, I16F16::from_bits);
        scenes.1.fill(seed, I24F8::from_bits);
        scenes.2 = &STAGES[seed as usize % STAGES.len()];
        peak = peak.max(board::peak_stack(&mut || program(scenes, buffers)));
    }
    board::print_hex(peak);
}

impl<S: Scalar> Scene<S> {
    const ORIGIN: Point<S> = Point::new(S::ZERO, S::ZERO);
    const BLANK: Self = Self {
        segments: [Segment::new(Self::ORIGIN, Self::ORIGIN); 2],
        outlines: [[Self::ORIGIN; VERTICES]; 2],
        offset: Vector::new(S::ZERO, S::ZERO),
        direction: None,
    };

    #[inline(never)]
    fn fill(&mut self, seed: u32, from_bits: fn(i32) -> S) {
        let mut state = seed;
        let mut next = |shift: u32| {
            state = (state ^ state >> 15).wrapping_mul(0x2C1B_3C6D).wrapping_add(1);
            from_bits(state as i32 >> shift)
        };
        let shift = [0, 1, 8, 30][seed as usize % 4];
        for point in self.outlines.as_flattened_mut() {
            *point = Point::new(next(shift), next(shift));
        }
        for (segment, [start, end, ..]) in self.segments.iter_mut().zip(&self.outlines) {
            *segment = Segment::new(*start, *end);
        }
        self.offset = Vector::new(next(shift.max(16)), next(shift.max(16)));
        self.direction = (seed & 4 != 0).then(|| Vector::new(next(shift), next(shift)));
    }
}

/// The `polygon` program: `new`, `translated`, `intersects`, `locate`, and the sweep.
#[inline(never)]
pub fn polygon<S: Scalar>(scene: &Scene<S>, sweep: &mut EdgeSweep<S, 64>) -> Option<()> {
    with_polygons(scene, |first, second| sweep_pairs(sweep, first, second, scene.direction))
}

#[inline(always)]
pub fn with_polygons<S: Scalar>(
    scene: &Scene<S>,
    then: impl FnOnce(&Polygon<S>, &Polygon<S>) -> Option<()>,
) -> Option<()> {
    let first = Polygon::new(&scene.outlines[0]).ok()?;
    let second = Polygon::new(&scene.outlines[1]).ok()?;
    let second = second.translated(scene.offset).ok()?;
    black_box(first.intersects(&second));
    black_box(first.locate(scene.outlines[1][0]));
    then(&first, &second)
}

#[inline(always)]
pub fn sweep_pairs<S: Scalar, const N: usize>(
    sweep: &mut EdgeSweep<S, N>,
    first: &Polygon<S>,
    second: &Polygon<S>,
    direction: Option<Vector<S>>,
) -> Option<()> {
    for found in sweep.intersections(first, second, direction).ok()? {
        black_box((found.a, found.b));
    }
    Some(())
}

const _: () = assert!(size_of::<Polygon<I16F16>>() <= 48);
const _: () =
    assert!(size_of::<EdgeSweep<I16F16, 200>>() - size_of::<EdgeSweep<I16F16, 100>>() <= 24 * 100);
