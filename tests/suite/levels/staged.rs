//! A world as the library sees it, in one scalar at one size and place. Answers come back in the world's
//! own units, so that only this file is generic.

use edgesweep::levels::{Level, Outcome, Plain, TileMap};
use edgesweep::{
    Aabb, Cast, Collider, Direction, Obstacle, Obstacles, Point, Shape, Tile, Time, Vector,
};

use super::worlds::{CELL, COLUMNS, WORLDS, World, tile_kinds};
use crate::oracle::{Figure, Real, Spot, power_of_two, real};
use crate::scalars::Exact;

#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    pub id: u32,
    /// Or the distance.
    pub time: Real,
    pub point: Spot,
    /// At length 1, or zero if there is none.
    pub normal: Spot,
    pub stop: Spot,
}

pub trait Queries {
    /// A grid step.
    fn step(&self) -> Real;
    fn ray(&self, origin: &Spot, motion: &Spot) -> Outcome<Found>;
    fn sees(&self, from: &Spot, to: &Spot) -> bool;
    fn pierce(&self, origin: &Spot, motion: &Spot) -> Vec<(Real, u32)>;
    /// It also checks that the stop is clear.
    fn cast(&self, body: &Figure, motion: &Spot) -> Outcome<Found>;
    /// It also checks that the yes or no agrees.
    fn overlapped(&self, body: &Figure) -> Vec<u32>;
    fn nearest(&self, body: &Figure, distance: &Real) -> Outcome<Found>;
}

/// Sees a world's number, the world as it was made, and as its outline if the scalar can hold that.
pub type Check<'a> = dyn Fn(usize, &dyn Queries, Option<&dyn Queries>) + 'a;

pub fn for_each_world<S: Exact>(check: &Check<'_>) {
    let format = S::FORMAT;
    let coarsest = format.step_at(&format.max());
    // Worlds and all that moves in them are within 36 units of the origin.
    let largest =
        (0..).map(|bits| &coarsest * power_of_two(bits)).find(|it| it * real(80) > format.max());
    let roomy = if format.is_float() { real(1) } else { &coarsest * real(192) };
    let corner = format.max() - &coarsest * real(40);
    let places = [
        (roomy, Real::ZERO),
        (format.least_step(), Real::ZERO),
        (coarsest, corner),
        (largest.unwrap(), Real::ZERO),
    ];
    for (number, world) in WORLDS.iter().enumerate() {
        // Round floats are exact only at ordinary sizes.
        let other = if format.is_float() && world.is_round() { 0 } else { 1 + number / 3 % 3 };
        for (unit, offset) in [&places[0], &places[other]] {
            let frame = Frame { unit: unit.clone(), origin: Spot::new(offset.clone(), -offset) };
            stage::<S>(world, &frame, &|made, merged| check(number, made, merged));
        }
    }
}

type Pair<'a> = dyn Fn(&dyn Queries, Option<&dyn Queries>) + 'a;

fn stage<S: Exact>(world: &World, frame: &Frame, check: &Pair<'_>) {
    let figures = |figures: Vec<Figure>| -> Vec<Figure> {
        figures.iter().map(|it| frame.figure(it)).collect()
    };
    let own = figures(world.obstacles.iter().map(|(_, figure)| figure.clone()).collect());
    let merged = Some(figures(world.merged.clone())).filter(|merged| {
        merged
            .iter()
            .all(|it| it.fits(S::FORMAT) && it.rings().len() <= 6 && it.vertices().len() <= 96)
    });
    let at_zero = Frame { unit: frame.unit.clone(), origin: Spot::new(0, 0) };
    let kinds: Vec<Figure> = tile_kinds().iter().map(|it| at_zero.figure(it)).collect();
    let lists = [&own, merged.as_ref().unwrap_or(&own), &kinds];
    let stored = lists.map(|list| list.iter().map(Figure::store::<S>).collect::<Vec<_>>());
    let [own, outline, kinds] =
        stored.each_ref().map(|list| list.iter().map(|it| it.shape()).collect::<Vec<_>>());

    let ids = world.obstacles.iter().map(|(id, _)| *id);
    let own: Vec<_> = own.iter().zip(ids).map(|(shape, id)| Obstacle::new(*shape, id)).collect();
    let outline: Vec<_> = outline.iter().map(|shape| Obstacle::new(*shape, 0)).collect();
    let tiles: Vec<_> =
        [Tile::EMPTY, Tile::SOLID].into_iter().chain(kinds.into_iter().map(Tile::shaped)).collect();
    let cell =
        Aabb::new(frame.point(&Spot::new(0, 0)), frame.point(&Spot::new(CELL, CELL))).unwrap();
    let (tiled, blocks, loose) = (
        world.map.as_ref().map(|map| TileMap::new(map, COLUMNS, cell, Plain, &tiles).unwrap()),
        (world.map.as_ref().filter(|map| map.iter().all(|&kind| kind < 2)))
            .map(|map| TileMap::from_blocks(map, COLUMNS, cell, Plain, &[false, true]).unwrap()),
        own.as_slice(),
    );
    let made: &dyn Obstacles<S> = match (&blocks, &tiled) {
        (Some(blocks), _) => blocks,
        (_, Some(tiled)) => tiled,
        _ => &loose,
    };
    let outline = Staged { level: &outline.as_slice(), obstacles: &outline, frame };
    check(&Staged { level: made, obstacles: &own, frame }, merged.is_some().then_some(&outline));
}

struct Frame {
    unit: Real,
    origin: Spot,
}

impl Frame {
    fn figure(&self, figure: &Figure) -> Figure {
        figure
            .map(|spot| &(spot * &self.unit) + &self.origin)
            .with_radius(figure.radius() * &self.unit)
    }

    fn point<S: Exact>(&self, spot: &Spot) -> Point<S> {
        (&(spot * &self.unit) + &self.origin).point()
    }

    fn vector<S: Exact>(&self, spot: &Spot) -> Vector<S> {
        (spot * &self.unit).vector()
    }

    fn found(
        &self,
        id: u32,
        time: Real,
        point: Spot,
        normal: Option<Direction>,
        stop: Spot,
    ) -> Found {
        let normal = normal.map_or(Spot::new(0, 0), |normal| normal.with_length(1.0_f64).into());
        let scale = &(Real::ONE / &self.unit);
        Found { id, time, point: &(&point - &self.origin) * scale, normal, stop: &stop * scale }
    }
}

struct Staged<'a, S: Exact> {
    level: &'a dyn Obstacles<S>,
    obstacles: &'a [Obstacle<'a, S>],
    frame: &'a Frame,
}

fn exact<S: Exact>(time: Time<S>) -> Real {
    time.convert::<f64>().unwrap().to_real()
}

fn map<T>(outcome: Outcome<T>, finish: impl FnOnce(T) -> Found) -> Outcome<Found> {
    match outcome {
        Outcome::Miss => Outcome::Miss,
        Outcome::Overlapping { id } => Outcome::Overlapping { id },
        Outcome::Hit(hit) => Outcome::Hit(finish(hit)),
    }
}

impl<S: Exact> Queries for Staged<'_, S> {
    fn step(&self) -> Real {
        let size = self.frame.origin.reach() + &self.frame.unit * real(36);
        S::FORMAT.step_at(&size) * real(if S::FORMAT.is_float() { 2 } else { 1 }) / &self.frame.unit
    }

    fn ray(&self, origin: &Spot, motion: &Spot) -> Outcome<Found> {
        map(
            self.level.cast_ray(self.frame.point(origin), self.frame.vector(motion)).unwrap(),
            |hit| {
                self.frame.found(
                    hit.id,
                    exact(hit.time),
                    hit.point().into(),
                    Some(hit.normal()),
                    Spot::new(0, 0),
                )
            },
        )
    }

    fn sees(&self, from: &Spot, to: &Spot) -> bool {
        self.level.has_line_of_sight(self.frame.point(from), self.frame.point(to)).unwrap()
    }

    fn pierce(&self, origin: &Spot, motion: &Spot) -> Vec<(Real, u32)> {
        let pierced =
            self.level.pierce(self.frame.point(origin), self.frame.vector(motion)).unwrap();
        pierced.map(|it| (exact(it.time), it.id)).collect()
    }

    fn cast(&self, body: &Figure, motion: &Spot) -> Outcome<Found> {
        let figure = self.frame.figure(body);
        let stored = figure.store::<S>();
        let shape: Shape<S> = stored.shape();
        map(self.level.cast_shape(&shape, self.frame.vector(motion)).unwrap(), |hit| {
            let scene = format_args!("{body:?} by {motion:?}: {hit:?}");
            assert!(
                matches!(self.level.cast_shape(&shape, hit.stop), Ok(Outcome::Miss)),
                "{scene}"
            );
            for obstacle in self.obstacles {
                assert_eq!(
                    shape.first_overlap(hit.stop, &obstacle.shape),
                    Ok(Cast::Miss),
                    "{scene}"
                );
                assert!(!shape.translated(hit.stop).unwrap().overlaps(&obstacle.shape), "{scene}");
            }
            self.frame.found(
                hit.id,
                exact(hit.time),
                hit.point().into(),
                Some(hit.normal()),
                hit.stop.into(),
            )
        })
    }

    fn overlapped(&self, body: &Figure) -> Vec<u32> {
        let (figure, mut ids) = (self.frame.figure(body), Vec::new());
        let stored = figure.store::<S>();
        self.level.each_overlap(&stored.shape(), |obstacle| ids.push(obstacle.id));
        assert_eq!(self.level.has_overlap(&stored.shape()), !ids.is_empty(), "{body:?}");
        ids
    }

    fn nearest(&self, body: &Figure, distance: &Real) -> Outcome<Found> {
        let (figure, distance) =
            (self.frame.figure(body), S::from_real(&(distance * &self.frame.unit)));
        map(self.level.nearest_surface(&figure.store::<S>().shape(), distance).unwrap(), |it| {
            let distance = it.closest.distance.to_real() / &self.frame.unit;
            self.frame.found(
                it.id,
                distance,
                it.closest.on_other.into(),
                it.normal,
                Spot::new(0, 0),
            )
        })
    }
}
