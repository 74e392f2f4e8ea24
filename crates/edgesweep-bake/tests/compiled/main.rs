//! Compiles what `.ci/bake` has baked into the folder `$BAKED`, and asks it random rays and moves.
//!
//! The city's answers are held to those of its shapes placed one by one, from `place.py`. Every query
//! and answer goes to `answers.txt`, which `answers.c` must reproduce.

#![deny(warnings, missing_docs, rust_2018_idioms, unreachable_pub, unused_qualifications)]

use std::fmt::Write;
use std::fs;

use edgesweep::baked::verify;
use edgesweep::levels::{Level, Outcome};
use edgesweep::movement::{Sides, SlideShape};
use edgesweep::{
    Aabb, Circle, Collider, Obstacle, Obstacles, Point, Polygon, Scalar, Shape, SlideRules, Vector,
};
use fastrand::Rng;
use fixed::types::I24F8;

macro_rules! baked {
    ($($name:ident),*) => {$(
        mod $name {
            include!(concat!(env!("BAKED"), "/", stringify!($name), ".rs"));
        }
    )*};
}
baked!(city, names, yard_i16, yard_i32f32, yard_f32, farm_i16, farm_i32f32, farm_f32);

#[path = "../v1/farm.rs"]
mod farm;
#[path = "../v1/yard.rs"]
mod yard;

type Source<'a> = &'a dyn Obstacles<I24F8>;

/// In raw numbers, as `answers.c` reads it.
#[derive(Clone, Copy, Debug)]
struct Query {
    /// A ray, a box or a circle from above, or a box or a circle with floors.
    kind: u8,
    start: [i32; 2],
    motion: [i32; 2],
}

/// The ids are apart, since a tie between two obstacles goes to whichever is shown first.
#[derive(Debug, PartialEq)]
struct Answer {
    numbers: Vec<i32>,
    ids: Vec<u32>,
}

fn point(raw: &[i32]) -> Point<I24F8> {
    Point::new(I24F8::from_bits(raw[0]), I24F8::from_bits(raw[1]))
}

fn raw(Vector { x, y }: Vector<I24F8>) -> [i32; 2] {
    [x.to_bits(), y.to_bits()]
}

impl Query {
    /// Near one of the shapes. Half are on whole pixels, where they meet seams and corners exactly.
    fn random(near: &[Obstacle<'_, I24F8>], rng: &mut Rng) -> Self {
        let corner = near[rng.usize(..near.len())].shape.bounds().corners()[rng.usize(..4)];
        let (kind, mask) = (rng.u8(..8).saturating_sub(3), if rng.bool() { !0 } else { !255 });
        let start = raw(corner.to_vector()).map(|it| (it + rng.i32(-8192..8192)) & mask);
        let reach = if kind == 0 { 25600 } else { 10240 };
        Self { kind, start, motion: [(); 2].map(|()| rng.i32(-reach..reach) & mask) }
    }

    fn ask(self, level: Source<'_>) -> Answer {
        let (start, motion) = (point(&self.start), point(&self.motion).to_vector());
        if self.kind == 0 {
            let (numbers, ids) = match level.cast_ray(start, motion).unwrap() {
                Outcome::Hit(hit) => {
                    let normal = hit.normal().with_length(I24F8::from_bits(1 << 16));
                    ([&[1], &raw(hit.point().to_vector())[..], &raw(normal)].concat(), vec![hit.id])
                }
                Outcome::Overlapping { id, .. } => (vec![2], vec![id]),
                _ => (vec![0], vec![]),
            };
            return Answer { numbers, ids };
        }
        let body: Shape<'_, _> = match self.kind % 2 {
            1 => Aabb::new(start, start + point(&[1536, 2560]).to_vector()).unwrap().into(),
            _ => Circle::new(start, I24F8::from_bits(1024)).unwrap().into(),
        };
        let rules = match self.kind {
            1 | 2 => SlideRules::new(),
            _ => SlideRules::new().with_floors(point(&[0, -256]).to_vector(), 1, 1),
        };
        let slide = body.move_and_slide(motion, level, &rules).unwrap();
        let surfaces = [slide.floor(), slide.wall(), slide.ceiling()];
        let flags = [slide.was_pushed_out(), slide.is_stuck()]
            .into_iter()
            .chain(surfaces.map(|it| it.is_some()));
        let numbers =
            raw(slide.offset()).into_iter().chain(raw(slide.velocity)).chain(flags.map(i32::from));
        Answer {
            numbers: numbers.collect(),
            ids: surfaces.iter().flatten().map(|it| it.id).collect(),
        }
    }
}

/// Reads a line of `place.py`.
fn placed(line: &str) -> Obstacle<'static, I24F8> {
    let words: Vec<_> = line.split(' ').collect();
    let numbers: Vec<i32> = words[2..].iter().map(|it| it.parse().unwrap()).collect();
    let shape = match words[1] {
        "box" => Aabb::new(point(&numbers), point(&numbers[2..])).unwrap().into(),
        "circle" => Circle::new(point(&numbers), I24F8::from_bits(numbers[2])).unwrap().into(),
        _ => Polygon::new(numbers.chunks(2).map(point).collect::<Vec<_>>().leak()).unwrap().into(),
    };
    Obstacle::new(shape, words[0].parse().unwrap())
}

/// Verifies each obstacle, and gives its id and its bounds, in order.
fn listed<S: Scalar>(level: &impl Obstacles<S>) -> Vec<(u32, Aabb<S>)> {
    let everywhere = Aabb::new(Point::new(S::MIN, S::MIN), Point::new(S::MAX, S::MAX)).unwrap();
    let mut all = Vec::new();
    level.visit(&everywhere, &mut |obstacle| {
        assert_eq!(verify(obstacle.shape), Ok(()));
        all.push((obstacle.id, obstacle.shape.bounds()));
    });
    all.sort_by_key(|&(id, _)| id);
    all
}

#[test]
fn every_scalar_and_every_name_compiles_and_verifies() {
    let yards = [
        listed(&yard_i16::LEVEL).len(),
        listed(&yard_i32f32::LEVEL).len(),
        listed(&yard_f32::LEVEL).len(),
    ];
    let farms = [
        listed(&farm_i16::LEVEL).len(),
        listed(&farm_i32f32::LEVEL).len(),
        listed(&farm_f32::LEVEL).len(),
    ];
    assert_eq!((yards, farms, listed(&names::LEVEL).len()), ([30; 3], [2; 3], 29));

    let (longitude, latitude) = (85_390_000, 473_895_000);
    assert_eq!(farm_i16::from_degrees(longitude, latitude), Some(farm_i16::HOME));
    assert_eq!(farm_i16::from_degrees(longitude, 0), None);
    let wide = farm_i32f32::from_degrees(longitude, latitude).unwrap() - farm_i32f32::HOME;
    let float = farm_f32::from_degrees(longitude, latitude).unwrap() - farm_f32::HOME;
    assert!(wide.x.abs() + wide.y.abs() < 1e-8 && float.x.abs() + float.y.abs() < 1e-4);
}

#[test]
fn rays_and_moves() {
    let text = fs::read_to_string(concat!(env!("BAKED"), "/placed.txt")).unwrap();
    let shapes: Vec<_> = text.lines().map(placed).collect();
    assert_eq!(listed(&city::LEVEL), listed(&&shapes[..]));
    // Most of the city is plain blocks.
    let is_block = |it: &Obstacle<'_, I24F8>| {
        raw(it.shape.bounds().max() - it.shape.bounds().min()) == [4096; 2]
    };
    let (blocks, drawn): (Vec<_>, Vec<Obstacle<'_, _>>) =
        shapes.iter().partition(|it| is_block(it));
    let rare: Vec<_> =
        drawn.iter().copied().filter(|it| !matches!(it.shape, Shape::Aabb(_))).collect();
    let corners: Vec<_> =
        shapes.iter().map(|it| raw(it.shape.bounds().min().to_vector())).collect();

    let (mut rng, mut log, mut blocked) = (Rng::with_seed(1), String::new(), [0; 5]);
    let mut record =
        |level: u8, Query { kind, start, motion }, Answer { numbers, ids }: &Answer| {
            let line = format!("{level} {kind} {start:?} {motion:?}: {numbers:?} {ids:?}")
                .replace(['[', ',', ']'], "");
            writeln!(log, "{}", line.trim_end()).unwrap();
        };
    for round in 0..3000 {
        let query = Query::random([&blocks, &drawn, &rare][round % 3], &mut rng);
        let answer = query.ask(&city::LEVEL);
        // No query reaches 150 pixels, and the whole list would be slow.
        let is_near = |[x, y]: [i32; 2]| {
            (x - query.start[0]).abs().max((y - query.start[1]).abs()) < 150 << 8
        };
        let near: Vec<_> =
            shapes.iter().zip(&corners).filter(|it| is_near(*it.1)).map(|it| *it.0).collect();
        let expected = query.ask(&&near[..]);
        assert_eq!(answer.numbers, expected.numbers, "{query:?}");
        for (id, other) in answer.ids.iter().zip(&expected.ids).filter(|(id, other)| id != other) {
            let parts = |id: u32| near.iter().filter(move |it| it.id == id).map(|it| it.shape);
            let is_tie = parts(*id)
                .any(|a| parts(*other).any(|b| a.within_distance(&b, I24F8::from_num(10))));
            assert!(is_tie, "{query:?}: {answer:?} and {expected:?}");
        }
        blocked[usize::from(query.kind)] +=
            usize::from(!answer.ids.is_empty() && answer.numbers != [2]);
        record(0, query, &answer);
    }
    assert!(blocked.iter().all(|&count| count > 50), "{blocked:?}");

    for _ in 0..500 {
        let query = Query::random(&yard::OBJECTS, &mut rng);
        record(1, query, &query.ask(&yard::LEVEL));
        let query = Query::random(&farm::OBJECTS, &mut rng);
        record(2, query, &query.ask(&farm::LEVEL));
    }
    fs::write(concat!(env!("BAKED"), "/answers.txt"), log).unwrap();
}
