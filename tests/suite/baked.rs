//! Baked outlines: true ones are the outlines that they describe, and corrupt ones do no harm.

use std::hint::black_box;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use edgesweep::baked::{OutlineV1, verify};
use edgesweep::levels::Level;
use edgesweep::measure::{Clip, NearEdges, Separate, SignedDistance};
use edgesweep::movement::SlideShape;
use edgesweep::{
    Aabb, Angle, Capsule, Circle, Collider, EdgeSweep, Error, Obstacle, Outline, Point, Polygon,
    PolygonBuf, Region, Scalar, Segment, Shape, SlideRules, Solid, Transform, Vector, Winding,
};
use fastrand::Rng;

/// A scalar that is its own raw value. Fixed-point runs the same code.
trait Primitive: Scalar<AsRaw = Self> {
    /// Saturates.
    fn of(value: f64) -> Self;
}

macro_rules! primitives {
    ($($primitive:ident)*) => {$(
        impl Primitive for $primitive {
            fn of(value: f64) -> Self {
                value as Self
            }
        }

        mod $primitive {
            #[test]
            fn true_data_gives_the_answers_of_a_checked_outline() {
                super::true_data::<core::primitive::$primitive>();
            }

            #[test]
            fn corrupt_data_is_caught_and_harmless() {
                super::ends(super::corrupt_data::<core::primitive::$primitive>);
            }
        }
    )*};
}
primitives!(i16 i32 i64 f32 f64);

#[derive(Clone, Debug, PartialEq)]
struct Data<S> {
    vertices: Vec<S>,
    boxes: Vec<S>,
    bounds: [S; 4],
    winding: Winding,
    is_convex: bool,
}

impl<S: Primitive> Data<S> {
    /// A regular polygon or a gear, measured as the format's documentation says.
    fn draw(rng: &mut Rng, is_closed: bool) -> Self {
        let (count, way) = (rng.usize(3..40), if rng.bool() { 1.0 } else { -1.0 });
        let is_convex = count < 8 || rng.bool();
        let vertex = |i: usize| {
            let (sin, cos) = (way * std::f64::consts::TAU * i as f64 / count as f64).sin_cos();
            let radius = if is_convex || i.is_multiple_of(2) { 900.0 } else { 300.0 };
            [cos, sin].map(|it| (it * radius).round())
        };
        let ring: Vec<_> = (0..count).map(vertex).collect();
        let around = |first: usize, last: usize| {
            let end = |axis: usize, pick: fn(f64, f64) -> f64| {
                S::of((first..=last).map(|i| ring[i % count][axis]).reduce(pick).unwrap())
            };
            [end(0, f64::min), end(1, f64::min), end(0, f64::max), end(1, f64::max)]
        };
        let runs = (count + 2) / 4;
        let node = |node: usize| {
            let size = 1 << node.trailing_ones();
            let run = (node + 1 - size) / 2;
            let edges = count - usize::from(!is_closed);
            around(4 * run, if run + size >= runs { edges } else { 4 * (run + size) })
        };
        let nodes = if count > 12 && rng.u8(..4) > 0 { 2 * runs - 1 } else { 0 };
        Self {
            vertices: ring.iter().flatten().map(|&it| S::of(it)).collect(),
            boxes: (0..nodes).flat_map(node).collect(),
            bounds: around(0, count),
            winding: if way > 0.0 { Winding::CounterClockwise } else { Winding::Clockwise },
            is_convex,
        }
    }

    fn baked(&self) -> OutlineV1<'_, S> {
        let Self { ref vertices, ref boxes, bounds, winding, is_convex } = *self;
        OutlineV1 { vertices, boxes, bounds, winding, is_convex }
    }

    fn shape(&self, is_closed: bool) -> Result<Shape<'_, S>, Error> {
        let baked = self.baked();
        if is_closed {
            baked.to_polygon().map(Shape::from)
        } else {
            baked.to_polyline().map(Shape::from)
        }
    }

    fn points(&self) -> Vec<Point<S>> {
        self.vertices.chunks(2).map(|pair| Point::new(pair[0], pair[1])).collect()
    }

    fn corrupt_measures(&mut self, rng: &mut Rng, is_closed: bool) {
        match rng.u8(..4) {
            0 if is_closed => self.is_convex ^= true,
            1 if is_closed => {
                let all = [Winding::Collapsed, Winding::Clockwise, Winding::CounterClockwise];
                self.winding = all[rng.usize(..3)];
            }
            2 if !self.boxes.is_empty() => spoil(&mut self.boxes, rng),
            _ => spoil(&mut self.bounds, rng),
        }
    }

    fn corrupt_vertices(&mut self, rng: &mut Rng) {
        // A convex ring's first corner is checked, so most changes spare it.
        let count = self.vertices.len();
        match rng.u8(..4) {
            0 => spoil(&mut self.vertices, rng),
            1 => self.vertices[4..count - 2].fill(any(rng)),
            _ if count > 6 => spoil(&mut self.vertices[4..count - 2], rng),
            _ => self.vertices.swap(0, 1),
        }
    }
}

fn near<S: Primitive>(rng: &mut Rng) -> S {
    S::of(f64::from(rng.i32(-12..=12) * 100))
}

fn any<S: Primitive>(rng: &mut Rng) -> S {
    match rng.u8(..8) {
        0 => S::MIN,
        1 => S::MAX,
        2 => S::of([f64::NAN, f64::INFINITY, f64::NEG_INFINITY][rng.usize(..3)]),
        3 => S::of((rng.f64() - 0.5) * 2_f64.powi(rng.i32(0..130))),
        _ => near(rng),
    }
}

fn spoil<S: Primitive>(numbers: &mut [S], rng: &mut Rng) {
    for _ in 0..[1, 1, 2, numbers.len()][rng.usize(..4)] {
        numbers[rng.usize(..numbers.len())] = any(rng);
    }
}

fn true_data<S: Primitive>() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..100 {
        let (ring, path) = (Data::<S>::draw(&mut rng, true), Data::<S>::draw(&mut rng, false));
        let (baked, points) = (ring.baked().to_polygon().unwrap(), ring.points());
        let checked = Polygon::new(&points).unwrap();
        assert_eq!((verify(baked), path.shape(false).and_then(verify)), (Ok(()), Ok(())));
        assert!(baked.vertices().eq(checked.vertices()));
        for _ in 0..20 {
            let point = Point::new(near::<S>(&mut rng), near(&mut rng));
            assert_eq!(baked.locate(point), checked.locate(point));
            let distance = |it: &Polygon<S>| it.signed_distance(point).map(|it| it.distance);
            assert_eq!(distance(&baked), distance(&checked));
        }
    }
}

fn corrupt_data<S: Primitive>() {
    let rounds = 300;
    let (mut caught, mut asked) = (0, 0);
    for seed in 0..rounds {
        let rng = &mut Rng::with_seed(seed);
        let is_closed = rng.u8(..5) > 0;
        let (truth, other) = (Data::<S>::draw(rng, is_closed), Data::<S>::draw(rng, true));
        let mut data = truth.clone();
        data.corrupt_measures(rng, is_closed);
        if data != truth {
            assert_eq!(data.shape(is_closed).and_then(verify), Err(Error::CorruptOutline));
            caught += 1;
        }
        if rng.bool() {
            data = truth;
        }
        if rng.u8(..4) > 0 {
            data.corrupt_vertices(rng);
        }
        // Most wild numbers would be refused for being out of the bounds.
        match rng.u8(..4) {
            0 => data.bounds = [S::MIN, S::MIN, S::MAX, S::MAX],
            1 => data.bounds = [-1200.0, -1200.0, 1200.0, 1200.0].map(S::of),
            _ => {}
        }
        let Ok(shape) = data.shape(is_closed) else { continue };
        println!("{seed}: {data:?}");
        // Moved vertices may happen to fit the old measures, and then make a true outline.
        if let (Shape::Polygon(baked), Ok(())) = (shape, verify(shape)) {
            let points = data.points();
            let measures = |it: Polygon<S>| (it.bounds(), it.winding(), it.is_convex());
            assert_eq!(Polygon::new(&points).map(measures), Ok(measures(baked)));
        }
        ask_everything(shape, other.baked().to_polygon().unwrap(), rng);
        asked += 1;
    }
    assert!(caught > rounds / 2 && asked > rounds / 4, "{caught} caught, {asked} asked");
}

fn ask_everything<S: Primitive>(corrupt: Shape<S>, other: Polygon<S>, rng: &mut Rng) {
    let mut point = || Point::new(near::<S>(rng), near(rng));
    let ([start, end], radius) = ([point(), point()], S::of(150.0));
    let (motion, segment) = (point().to_vector(), Segment::new(start, end));
    let others = [
        start.into(),
        segment.into(),
        Aabb::new(start, end).unwrap().into(),
        Circle::new(start, radius).unwrap().into(),
        Capsule::new(segment, radius).unwrap().into(),
        other.translated(start.to_vector() + end.to_vector()).unwrap().into(),
        corrupt.translated(start.to_vector()).unwrap_or(corrupt),
    ];
    for other in others {
        ask_pair(corrupt, other, motion);
        ask_pair(other, corrupt, motion);
    }
    match corrupt {
        Shape::Polygon(polygon) => {
            let rings = [other, polygon];
            let region = Region::new(&rings).unwrap();
            ask_solid(polygon, other, segment);
            ask_solid(region, other, segment);
            black_box(region.ring_crossing());
            let other = others[rng.usize(..others.len())];
            ask_pair(region.into(), other, motion);
            ask_pair(other, region.into(), motion);
            let turn = Transform::rotation(Angle::from_degrees(30));
            _ = black_box(PolygonBuf::<S, 64, 32>::new().set_transformed(&polygon, &turn, start));
        }
        Shape::Polyline(line) => ask_outline(line, other, segment),
        _ => unreachable!(),
    }
}

fn ask_pair<S: Scalar>(a: Shape<S>, b: Shape<S>, motion: Vector<S>) {
    black_box((a.intersects(&b), a.overlaps(&b), a.within_distance(&b, motion.x)));
    _ = black_box((a.closest_points(&b), a.separation(&b)));
    _ = black_box((a.first_touch(motion, &b), a.first_overlap(motion, &b)));
    if let Some(contact) = a.contact(&b) {
        _ = black_box(contact.push_out());
        contact.manifolds().for_each(|it| _ = black_box((it.normal(), it.depth(), it.point())));
    }
    let (level, origin) = (Obstacle::new(b, 0), a.bounds().min());
    let rules = SlideRules::new().with_floors(motion, 1, 1);
    _ = black_box(a.move_and_slide(motion, &level, &rules));
    _ = black_box((level.cast_shape(&a, motion), level.nearest_surface(&a, motion.y)));
    _ = black_box(
        level.cast_ray(origin, motion).map(|it| it.hit().map(|it| (it.point(), it.normal()))),
    );
    _ = black_box((level.has_overlap(&a), level.pierce(origin, motion).map(Iterator::count)));
}

fn ask_solid<S: Scalar>(solid: impl Solid<S> + Outline<S>, other: Polygon<S>, line: Segment<S>) {
    black_box((solid.locate(line.start), solid.covers(&other), other.covers(&solid)));
    _ = black_box((solid.area::<S>(), solid.centroid(), solid.signed_distance(line.end)));
    solid.clip(line).for_each(|it| _ = black_box((it.start.point(), it.end.point())));
    ask_outline(solid, other, line);
}

fn ask_outline<S: Scalar>(outline: impl Outline<S>, other: Polygon<S>, line: Segment<S>) {
    black_box((outline.self_intersection(), outline.edge_intersections(&other).count()));
    black_box((
        outline.edges_meeting(line.bounds()).count(),
        outline.edges_within(&line, line.end.x).count(),
    ));
    let mut sweep = EdgeSweep::<S, 128>::new();
    _ = black_box(sweep.intersections(&outline, &other, None).map(Iterator::count));
    _ = black_box(
        sweep.self_intersections(&outline, Some(line.end.to_vector())).map(Iterator::count),
    );
}

/// Fails instead of hanging. The last line that `check` printed is then the case.
fn ends(check: fn()) {
    let (sender, receiver) = channel::<()>();
    let thread = std::thread::spawn(move || (check(), drop(sender)));
    assert_ne!(receiver.recv_timeout(Duration::from_secs(600)), Err(RecvTimeoutError::Timeout));
    thread.join().unwrap();
}

#[test]
fn faults_that_would_make_a_query_unsafe_are_refused() {
    let ramp = OutlineV1::<i32> {
        vertices: &[0, 0, 8, 0, 8, 4],
        boxes: &[],
        bounds: [0, 0, 8, 4],
        winding: Winding::CounterClockwise,
        is_convex: true,
    };
    for corrupt in [
        OutlineV1 { vertices: &[0, 0, 8, 0, 8, 4, 0], ..ramp },
        OutlineV1 { vertices: &[0, 0, 4, 2, 8, 4], ..ramp },
        OutlineV1 { vertices: &[0, 0, 9, 0, 8, 4], ..ramp },
        OutlineV1 { boxes: &[0, 0, 8, 5], ..ramp },
        OutlineV1 { boxes: &[0; 2], ..ramp },
        OutlineV1 { boxes: &[0; 8], ..ramp },
        OutlineV1 { bounds: [8, 0, 0, 4], is_convex: false, ..ramp },
        OutlineV1 { winding: Winding::Clockwise, ..ramp },
        OutlineV1 { winding: Winding::Collapsed, is_convex: false, ..ramp },
    ] {
        assert_eq!(corrupt.to_polygon().err(), Some(Error::CorruptOutline), "{corrupt:?}");
    }
    let short = OutlineV1 { vertices: &[0, 0, 8, 4], ..ramp };
    assert!(matches!(short.to_polygon(), Err(Error::TooFewVertices { count: 2, .. })));
    assert_eq!(short.to_polyline().and_then(verify), Ok(()));
}
