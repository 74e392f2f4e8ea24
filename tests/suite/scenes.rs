//! Seeded figures that a scalar holds exactly. Figures from one `Scene` share a stage.

use fastrand::Rng;

use crate::oracle::{Figure, Format, Line, Real, Spot, real};
use crate::stage::{Layout, Stage};

pub struct Scene {
    pub rng: Rng,
    pub format: Format,
    pub stage: Stage,
}

/// `count` scenes on coarse lattices, taking the layouts in turn.
pub fn scenes(format: Format, count: u64) -> impl Iterator<Item = Scene> {
    scenes_on(format, &Layout::ALL, &[2, 3, 4, 6, 12], count)
}

/// `count` scenes on lattices with one of the given numbers of cells.
///
/// `EDGESWEEP_EFFORT=20 cargo test` runs twenty times as many.
pub fn scenes_on(
    format: Format,
    layouts: &[Layout],
    cells: &[usize],
    count: u64,
) -> impl Iterator<Item = Scene> {
    let effort = std::env::var("EDGESWEEP_EFFORT")
        .map_or(1, |text| text.parse().expect("EDGESWEEP_EFFORT is a whole number"));
    (0..count * effort).zip(layouts.iter().cycle()).map(move |(seed, &layout)| {
        let mut rng = Rng::with_seed(seed);
        let stage = Stage::new(format, layout, cells[rng.usize(..cells.len())], &mut rng);
        Scene { rng, format, stage }
    })
}

impl Scene {
    pub fn spot(&mut self) -> Spot {
        let cells = self.stage.cells();
        let (column, row) = (self.rng.usize(..=cells), self.rng.usize(..=cells));
        self.spot_at(column, row)
    }

    pub fn spots(&mut self, count: usize) -> Vec<Spot> {
        (0..count).map(|_| self.spot()).collect()
    }

    pub fn line(&mut self) -> Line {
        Line(self.spot(), self.spot())
    }

    /// From one spot to another, as nearly as the scalar can say it.
    pub fn offset(&mut self) -> Spot {
        let exact = self.line().direction();
        Spot::new(self.format.saturate(&exact.x), self.format.saturate(&exact.y))
    }

    /// A figure of one chain, or a circle. Polygons are simple; anything else may be degenerate.
    pub fn figure(&mut self) -> Figure {
        match self.rng.u8(..8) {
            0 => Figure::Point(self.spot()),
            1 => Figure::Segment(self.spot(), self.spot()),
            2 => self.polyline(),
            _ => self.solid(),
        }
    }

    pub fn solid(&mut self) -> Figure {
        match self.rng.u8(..6) {
            0 => self.aabb(),
            1 => self.circle(),
            _ => self.polygon(),
        }
    }

    /// As [`figure`](Self::figure), or a capsule or a region.
    pub fn any_figure(&mut self) -> Figure {
        match self.rng.u8(..6) {
            0 => self.capsule(),
            1 => self.region(),
            _ => self.figure(),
        }
    }

    /// Often tangent to a line of the lattice, or of no length. Its radius is not zero.
    pub fn capsule(&mut self) -> Figure {
        for _ in 0..20 {
            let radius = self.circle().radius() / real(self.rng.i64(1..=4));
            let capsule = Figure::Capsule(self.spot(), self.spot(), self.format.saturate(&radius));
            if capsule.has_area() && capsule.fits(self.format) {
                return capsule;
            }
        }
        Figure::Capsule(
            Spot::new(0, 0),
            Spot::new(self.format.least_step(), 0),
            self.format.least_step(),
        )
    }

    /// A valid region whose rings often touch. Half of the time, one goes around all the others.
    pub fn region(&mut self) -> Figure {
        let cells = self.stage.cells();
        let frame = Figure::Aabb(self.stage.at(0, 0), self.stage.at(cells, cells)).vertices();
        let mut rings = vec![if self.rng.bool() { Figure::Polygon(frame) } else { self.polygon() }];
        for _ in 0..self.rng.usize(4..24) {
            let ring =
                if self.rng.u8(..4) == 0 { self.concave() } else { Figure::Polygon(self.ring(3)) };
            if rings.len() < 4 && rings.iter().all(|other| ring.is_beside(other)) {
                rings.push(ring);
            }
        }
        self.rng.shuffle(&mut rings);
        let rings = rings.into_iter().map(|ring| match ring {
            Figure::Polygon(spots) => spots,
            _ => unreachable!(),
        });
        Figure::Region(rings.collect())
    }

    /// Often of zero width or height.
    pub fn aabb(&mut self) -> Figure {
        Figure::Aabb(self.spot(), self.spot())
    }

    /// Often tangent to a line of the lattice, or of zero radius. Its bounds are in range.
    pub fn circle(&mut self) -> Figure {
        let center = self.spot();
        let room = (self.format.max() - center.reach()).max(Real::ZERO);
        let wanted = (&self.spot() - &center).reach().min(room);
        let circle = Figure::Circle(center.clone(), self.format.saturate(&wanted));
        match circle.fits(self.format) {
            true => circle,
            false => Figure::Circle(center, self.format.saturate(&(wanted / real(4)))),
        }
    }

    /// Open or closed, and free to cross itself.
    pub fn polyline(&mut self) -> Figure {
        let count = self.rng.usize(2..=6);
        let spots = self.spots(count);
        match count > 3 && self.rng.bool() {
            true => Figure::Loop(spots),
            false => Figure::Path(spots),
        }
    }

    /// A simple polygon, convex or not, and untidy half of the time.
    pub fn polygon(&mut self) -> Figure {
        let polygon = if self.rng.u8(..3) == 0 { self.convex() } else { self.concave() };
        if self.rng.bool() { self.untidy(&polygon) } else { polygon }
    }

    /// A convex polygon of either winding.
    pub fn convex(&mut self) -> Figure {
        self.grown(Figure::is_convex)
    }

    /// A simple polygon of either winding, most often concave.
    pub fn concave(&mut self) -> Figure {
        self.grown(Figure::is_simple)
    }

    /// A polygon that most often crosses, touches or retraces itself.
    pub fn tangled(&mut self) -> Figure {
        let count = self.rng.usize(4..=8);
        Figure::Polygon(self.ring(count))
    }

    /// About `count` vertices at even angles, their distance from the middle varying by up to
    /// `roughness` of the whole. It needs a fine lattice, and even then may not be simple.
    pub fn star(&mut self, count: usize, roughness: f64) -> Figure {
        let cells = self.stage.cells() as f64;
        let radius = cells * (0.2 + 0.2 * self.rng.f64());
        let [x, y] = [(); 2].map(|()| radius + (cells - 2.0 * radius) * self.rng.f64());
        let phase = self.rng.f64() * count as f64;
        let vertex = |i| {
            let angle = std::f64::consts::TAU * (i as f64 + phase) / count as f64;
            let reach = radius * (1.0 - roughness * self.rng.f64());
            let [column, row] = [x + reach * angle.cos(), y + reach * angle.sin()];
            self.spot_at(column.round() as usize, row.round() as usize)
        };
        Figure::Polygon((0..count).map(vertex).collect())
    }

    /// A convex polygon of up to `count` vertices: the hull of a smooth `star`.
    pub fn round(&mut self, count: usize) -> Figure {
        let mut spots = self.star(count, 0.0).vertices();
        spots.sort();
        spots.dedup();
        let mut hull = Vec::new();
        for _lower_then_upper in 0..2 {
            let mut half: Vec<Spot> = Vec::new();
            for spot in &spots {
                while let [.., a, b] = &half[..]
                    && Line(a.clone(), b.clone()).side(spot).is_lt()
                {
                    half.pop();
                }
                half.push(spot.clone());
            }
            hull.extend_from_slice(&half[1..]);
            spots.reverse();
        }
        Figure::Polygon(hull)
    }

    /// The same polygon as people really list it: from another vertex, with one doubled, one in
    /// the middle of an edge where the scalar holds it, and perhaps the first again at the end.
    pub fn untidy(&mut self, polygon: &Figure) -> Figure {
        let mut spots = polygon.vertices();
        let edge = self.rng.usize(..spots.len());
        let middle = polygon.edges()[edge].at(&(Real::ONE / real(2)));
        if Figure::Point(middle.clone()).fits(self.format) {
            spots.insert(edge + 1, middle);
        }
        let doubled = self.rng.usize(..spots.len());
        spots.insert(doubled, spots[doubled].clone());
        let first = self.rng.usize(..spots.len());
        spots.rotate_left(first);
        if self.rng.bool() {
            spots.push(spots[0].clone());
        }
        Figure::Polygon(spots)
    }

    fn spot_at(&mut self, column: usize, row: usize) -> Spot {
        let spot = self.stage.at(column, row);
        if self.stage.layout != Layout::Nudged {
            return spot;
        }
        let mut nudge = |value: &Real| {
            let steps = real([-1, 0, 0, 1][self.rng.usize(..4)]);
            self.format.saturate(&(value + self.format.step_at(value) * steps))
        };
        Spot::new(nudge(&spot.x), nudge(&spot.y))
    }

    /// Spots that are not all on one line.
    fn ring(&mut self, count: usize) -> Vec<Spot> {
        loop {
            let spots = self.spots(count);
            if !Figure::Path(spots.clone()).is_flat() {
                return spots;
            }
        }
    }

    /// Starts from a triangle, and keeps each new vertex that leaves the polygon acceptable.
    fn grown(&mut self, accept: fn(&Figure) -> bool) -> Figure {
        let mut spots = self.ring(3);
        for _ in 0..self.rng.usize(..10) {
            let place = self.rng.usize(1..=spots.len());
            spots.insert(place, self.spot());
            if !accept(&Figure::Polygon(spots.clone())) {
                spots.remove(place);
            }
        }
        Figure::Polygon(spots)
    }
}
