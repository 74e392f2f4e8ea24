//! Small levels in which seams, shared corners and ties are everywhere.

use std::sync::LazyLock;

use fastrand::Rng;

use crate::oracle::{Figure, Line, Real, Spot, merge, real};

pub const COLUMNS: usize = 4;
pub const CELL: i64 = 4;

pub struct World {
    /// For a world of tiles: places in [`tile_kinds`].
    pub map: Option<Vec<u8>>,
    /// Each obstacle, with its id.
    pub obstacles: Vec<(u32, Figure)>,
    /// The union of the straight-edged solids, and then the other obstacles.
    pub merged: Vec<Figure>,
}

/// A longer run: `EDGESWEEP_WORLDS=3000 cargo test --test suite levels`.
pub static WORLDS: LazyLock<Vec<World>> = LazyLock::new(|| {
    let count = std::env::var("EDGESWEEP_WORLDS").map_or(45, |count| count.parse().unwrap());
    (0..count).map(world).collect()
});

fn spots(pairs: &[(i64, i64)]) -> Vec<Spot> {
    pairs.iter().map(|&(x, y)| Spot::new(x, y)).collect()
}

/// After the empty tile and the solid one: slopes, halves, and a notch.
pub fn tile_kinds() -> Vec<Figure> {
    let outlines: [&[(i64, i64)]; 6] = [
        &[(0, 0), (4, 0), (4, 4)],
        &[(0, 0), (0, 4), (4, 0)],
        &[(0, 4), (4, 4), (4, 0)],
        &[(0, 0), (4, 0), (4, 2), (0, 2)],
        &[(0, 0), (4, 0), (4, 4), (2, 2), (0, 4)],
        &[(0, 0), (2, 0), (4, 0), (4, 2)],
    ];
    outlines.map(|outline| Figure::Polygon(spots(outline))).to_vec()
}

fn world(seed: u64) -> World {
    let rng = &mut Rng::with_seed(seed);
    let map: Option<Vec<u8>> = (seed.is_multiple_of(3)).then(|| {
        let kinds = if seed.is_multiple_of(2) { 2 } else { 8 };
        (0..COLUMNS * COLUMNS).map(|_| [0, 0, 0, 1, 1, rng.u8(1..kinds)][rng.usize(..6)]).collect()
    });
    let obstacles: Vec<(u32, Figure)> = match &map {
        Some(map) => (0..).zip(map).filter_map(|(id, &kind)| Some((id, tile(id, kind)?))).collect(),
        None => (0..rng.u32(2..7))
            .map(|id| (id, obstacle(rng, seed % 3 == 2 && seed.is_multiple_of(2))))
            .collect(),
    };
    let figures = obstacles.iter().map(|(_, figure)| figure.clone());
    let (solids, mut merged): (Vec<_>, Vec<_>) =
        figures.partition(|it| it.has_area() && !it.is_round());
    if !solids.is_empty() {
        merged.insert(0, merge(&solids));
    }
    World { map, obstacles, merged }
}

fn tile(id: u32, kind: u8) -> Option<Figure> {
    let figure = match kind {
        0 => return None,
        1 => Figure::Aabb(Spot::new(0, 0), Spot::new(CELL, CELL)),
        _ => tile_kinds().swap_remove(usize::from(kind) - 2),
    };
    let [column, row] = [id as usize % COLUMNS, id as usize / COLUMNS].map(|it| it as i64 * CELL);
    Some(figure.moved(&Spot::new(column, row)))
}

/// A point of a lattice whose lines are 1, 2 or 4 apart, the coarsest most often.
pub fn spot(rng: &mut Rng) -> Spot {
    let pitch = [1, 2, 2, 4, 4][rng.usize(..5)];
    Spot::new(rng.i64(0..=16 / pitch) * pitch, rng.i64(0..=16 / pitch) * pitch)
}

fn corner(rng: &mut Rng) -> Spot {
    Spot::new(rng.i64(0..=4) * CELL, rng.i64(0..=4) * CELL)
}

/// Often along an axis or a diagonal. From any [`spot`] it ends within 16 of the level.
pub fn motion(rng: &mut Rng) -> Spot {
    let length = rng.i64(1..=8) * 2;
    match rng.u8(..3) {
        0 => &spot(rng) - &spot(rng),
        _ => Spot::new(rng.i64(-1..=1) * length, rng.i64(-1..=1) * length),
    }
}

fn obstacle(rng: &mut Rng, may_be_round: bool) -> Figure {
    let start = corner(rng);
    let mut near = |from: &Spot| {
        let step = Spot::new(rng.i64(-1..=1) * CELL, rng.i64(-1..=1) * CELL);
        Some(from + &step).filter(|it| it.reach() <= real(16)).unwrap_or(from.clone())
    };
    let walk: Vec<Spot> =
        std::iter::successors(Some(start.clone()), |last| Some(near(last))).take(5).collect();
    let polygon = Figure::Polygon(walk[..rng.usize(3..6)].to_vec());
    match rng.u8(..if may_be_round { 11 } else { 7 }) {
        0 => Figure::Segment(start, walk[1].clone()),
        1 => Figure::Path(walk),
        2..=4 if polygon.vertices().len() > 2 && polygon.has_area() && polygon.is_simple() => {
            polygon
        }
        7 | 8 => Figure::Circle(start, real(rng.i64(1..=2) * 2)),
        9 | 10 => Figure::Capsule(start, walk[1].clone(), real(2)),
        _ => Figure::Aabb(start, walk[2].clone()).sorted(),
    }
}

/// A small shape of any kind.
pub fn body(rng: &mut Rng) -> Figure {
    let model = match rng.u8(..12) {
        0 => Figure::Point(Spot::new(0, 0)),
        1 => Figure::Segment(Spot::new(0, 0), Spot::new(rng.i64(-1..=1) * 2, rng.i64(-1..=1) * 2)),
        2 => Figure::Path(spots(&[(-2, 0), (0, 0), (0, 2)])),
        3 => Figure::Circle(Spot::new(0, 0), real(rng.i64(1..=2))),
        4 => Figure::Capsule(Spot::new(0, 0), Spot::new(rng.i64(0..=2), 2), real(1)),
        5 | 6 => Figure::Polygon(spots(&[(0, 0), (1, 1), (0, 2), (-1, 1)])),
        7 => Figure::Polygon(spots(&[(0, 0), (2, 1), (0, 2), (1, 1)])),
        8 => Figure::Polygon(spots(&[(0, 0), (0, 2), (2, 0)])),
        _ => Figure::Aabb(Spot::new(0, 0), Spot::new(rng.i64(1..=4), rng.i64(1..=2) * 2)),
    };
    model.moved(&spot(rng))
}

impl Figure {
    fn sorted(&self) -> Self {
        let (low, high) = self.bounds();
        Self::Aabb(low, high)
    }
}

impl World {
    pub fn is_round(&self) -> bool {
        self.merged.iter().any(Figure::is_round)
    }

    pub fn obstacle(&self, id: u32) -> &Figure {
        &self.obstacles.iter().find(|(own, _)| *own == id).expect("an obstacle's id").1
    }

    pub fn overlaps(&self, figure: &Figure) -> bool {
        self.merged.iter().any(|it| (it.has_area() || figure.has_area()) && it.overlaps(figure))
    }

    /// Whether a shape with no area is where a round obstacle might close a seam, which the merged
    /// outline does not show.
    pub fn is_on_a_rim(&self, figure: &Figure) -> bool {
        let touched: Vec<_> = self.merged.iter().filter(|it| it.intersects(figure)).collect();
        !figure.has_area() && touched.len() > 1 && touched.iter().any(|it| it.is_round())
    }

    /// Each straight edge of the surface, with any interior on its left. A line comes both ways.
    pub fn faces(&self) -> Vec<Line> {
        let mut faces = Vec::new();
        for figure in self.merged.iter().filter(|it| !it.is_round()) {
            for edge in figure.edges().into_iter().filter(|edge| edge.0 != edge.1) {
                faces.extend((!figure.has_area()).then(|| Line(edge.1.clone(), edge.0.clone())));
                faces.push(edge);
            }
        }
        faces
    }
}

/// Whether a unit vector, as a double holds it, has the direction of another.
pub fn points_along(unit: &Spot, direction: &Spot) -> bool {
    let error = unit.cross(direction) / direction.reach();
    unit.dot(direction) > Real::ZERO && error.sqr() < crate::oracle::power_of_two(-50)
}
