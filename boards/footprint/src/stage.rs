//! Shapes in `i32` that are made at compile time, so that a program pays only for its query.
//!
//! The empty firmware holds them too. They run from a few units to most of the range, convex and
//! concave, overlapping and apart, so that the peak stack is that of the longest path.
//!
//! A program calls its query from two places, since a compiler inlines a function with one caller.

use core::hint::black_box;
use edgesweep::{
    Aabb, CanOverlap, Circle, Collider, Error, Point, Polygon, SlideRules, Solid, Tile, TileGrid,
    Vector,
};
use workloads::Random;

/// Two bodies, each as three kinds of shape. `motion` takes the first at the second.
#[derive(Clone, Copy)]
pub struct Stage {
    /// The first body's centre.
    pub point: Point<i32>,
    /// The second body's.
    pub other_point: Point<i32>,
    pub boxes: [Aabb<i32>; 2],
    pub circles: [Circle<i32>; 2],
    pub polygons: [Polygon<'static, i32>; 2],
    pub motion: Vector<i32>,
}

const COUNT: usize = 128;

static VERTICES: [[[Point<i32>; 8]; 2]; COUNT] = {
    let mut vertices = [[[Point::ZERO; 8]; 2]; COUNT];
    let mut i = 0;
    while i < COUNT {
        let layout = Layout::new(i);
        vertices[i] = [layout.ring(0), layout.ring(1)];
        i += 1;
    }
    vertices
};

pub static STAGES: [Stage; COUNT] = {
    let mut stages = [Stage::new(0); COUNT];
    let mut i = 1;
    while i < COUNT {
        stages[i] = Stage::new(i);
        i += 1;
    }
    stages
};

#[inline(always)]
pub fn push_out<A, B>(a: &A, b: &B) -> Option<Result<Vector<i32>, Error>>
where
    A: Collider<i32> + CanOverlap<B>,
    B: Collider<i32>,
{
    a.contact(b).map(|contact| contact.push_out())
}

/// Slides one box on a map whose first cell is the other.
#[inline(always)]
pub fn slide(stage: &Stage, mover: usize) -> Result<(Aabb<i32>, Vector<i32>, bool), Error> {
    static RULES: SlideRules<i32> =
        SlideRules::new().with_floors(Vector::new(0, -1), 1, 1).snapping(Vector::new(0, 2));
    static TILES: [Tile<i32>; 2] = [Tile::EMPTY, Tile::SOLID];
    static MAP: [u8; 4] = [1, 0, 1, 1];
    let grid =
        TileGrid::new(black_box(&MAP), black_box(2), stage.boxes[1 - mover], black_box(&TILES))?;
    let slide = stage.boxes[mover].move_and_slide(stage.motion, &grid, black_box(&RULES))?;
    Ok((slide.body, slide.velocity, slide.floor().is_some()))
}

macro_rules! unwrap {
    ($made:expr) => {
        match $made {
            Ok(shape) => shape,
            Err(_) => panic!("a stage's shape is out of range"),
        }
    };
}

impl Stage {
    const fn new(number: usize) -> Self {
        let layout = Layout::new(number);
        let ([from, to], [first, second]) = (layout.centers, &VERTICES[number]);
        Self {
            point: from,
            other_point: to,
            boxes: [layout.square(0), layout.square(1)],
            circles: [layout.circle(0), layout.circle(1)],
            polygons: [unwrap!(Polygon::new(first)), unwrap!(Polygon::new(second))],
            motion: Vector::new(to.x - from.x + layout.unit, to.y - from.y - layout.unit),
        }
    }
}

/// Where two bodies stand. Each has a radius of 8 units.
struct Layout {
    unit: i32,
    centers: [Point<i32>; 2],
    is_concave: [bool; 2],
}

impl Layout {
    const fn new(number: usize) -> Self {
        let mut random = Random::new(number as u64);
        let unit = [1, 1 << 8, 1 << 17, 1 << 25][number % 4];
        let reach = [12, 30][number / 4 % 2] * unit;
        let x = random.below(2 * reach as u32) as i32 - reach;
        let y = random.below(2 * reach as u32) as i32 - reach;
        let is_concave = [number & 8 != 0, number & 16 != 0];
        Self { unit, centers: [Point::new(x, y), Point::ZERO], is_concave }
    }

    const fn at(&self, body: usize, [x, y]: [i32; 2]) -> Point<i32> {
        Point::new(self.centers[body].x + x * self.unit, self.centers[body].y + y * self.unit)
    }

    const fn square(&self, body: usize) -> Aabb<i32> {
        unwrap!(Aabb::new(self.at(body, [-8, -8]), self.at(body, [8, 8])))
    }

    const fn circle(&self, body: usize) -> Circle<i32> {
        unwrap!(Circle::new(self.centers[body], 8 * self.unit))
    }

    /// An octagon, or a star of four points.
    const fn ring(&self, body: usize) -> [Point<i32>; 8] {
        let k = if self.is_concave[body] { 2 } else { 6 };
        let model = [[8, 0], [k, k], [0, 8], [-k, k], [-8, 0], [-k, -k], [0, -8], [k, -k]];
        let mut ring = [Point::ZERO; 8];
        let mut i = 0;
        while i < 8 {
            ring[i] = self.at(body, model[i]);
            i += 1;
        }
        ring
    }
}
