//! The polygon workloads, and each library's form of their bodies.

use edgesweep::{Collider, Point, Polygon, PolygonBuf, Scalar, Vector};
use parry2d::math::Pose;
use parry2d::shape::{Polyline, PolylineFlags};
use workloads::Raw;
use workloads::outlines::{self, Scene};

use crate::{SEED, geo_point, parry_point, point};

pub const CONVEX: [&str; 6] = ["round-8", "round-32", "round-128", "far-32", "miss-32", "thin-32"];
pub const CONCAVE: [&str; 5] =
    ["jagged-32", "jagged-128", "inside-32", "coast-2000", "coast-20000"];

pub fn all() -> impl Iterator<Item = &'static str> {
    CONVEX.into_iter().chain(CONCAVE)
}

#[derive(Clone)]
pub struct Body {
    pub model: Vec<Raw>,
    pub offset: Raw,
    pub placed: Vec<Raw>,
}

impl<const N: usize> From<outlines::Body<N>> for Body {
    fn from(body: outlines::Body<N>) -> Self {
        Self { model: body.model.to_vec(), offset: body.offset, placed: body.placed().to_vec() }
    }
}

impl Body {
    pub fn vector<S: Scalar>(&self) -> Vector<S> {
        <[S; 2]>::from(point(self.offset)).into()
    }

    /// The model, moved as a game would move it.
    pub fn place<S: Scalar>(&self, make: fn(&[Raw]) -> Polygon<'static, S>) -> Polygon<'static, S> {
        make(&self.model).translated(self.vector()).unwrap()
    }
}

/// A workload: some bodies, and which pairs of them to test.
pub struct Workload {
    pub bodies: Vec<Body>,
    pairs: Vec<[usize; 2]>,
}

impl Workload {
    pub fn named(name: &str) -> Self {
        match name {
            "round-8" => Self::scene::<8>(Scene::Round),
            "round-32" => Self::scene::<32>(Scene::Round),
            "round-128" => Self::scene::<128>(Scene::Round),
            "jagged-32" => Self::scene::<32>(Scene::Jagged),
            "jagged-128" => Self::scene::<128>(Scene::Jagged),
            "far-32" => Self::scene::<32>(Scene::Far),
            "miss-32" => Self::scene::<32>(Scene::Miss),
            "inside-32" => Self::scene::<32>(Scene::Inside),
            "thin-32" => Self::scene::<32>(Scene::Thin),
            "coast-2000" => Self::coast::<2000>(),
            "coast-20000" => Self::coast::<20000>(),
            _ => panic!("no workload is called {name}"),
        }
    }

    fn scene<const N: usize>(scene: Scene) -> Self {
        let bodies = outlines::pairs::<N>(scene, SEED).flatten().map(Body::from).collect();
        Self { bodies, pairs: (0..outlines::PAIRS).map(|i| [2 * i, 2 * i + 1]).collect() }
    }

    fn coast<const N: usize>() -> Self {
        let coast: Vec<_> = outlines::coast(N, SEED).collect();
        let mut bodies = vec![Body { model: coast.clone(), offset: [0; 2], placed: coast }];
        bodies.extend(outlines::visitors(N, SEED).map(Body::from));
        Self { pairs: (1..bodies.len()).map(|visitor| [0, visitor]).collect(), bodies }
    }

    /// Each body in a contender's own form, made before the clock starts.
    pub fn prepare<T>(&self, prepare: impl Fn(&Body) -> T) -> Vec<T> {
        self.bodies.iter().map(prepare).collect()
    }

    pub fn paired<'a, T>(&self, prepared: &'a [T]) -> Vec<[&'a T; 2]> {
        self.pairs.iter().map(|pair| pair.map(|i| &prepared[i])).collect()
    }

    /// What the plain code says of each pair.
    pub fn answers<T>(&self, plain: fn(&[Raw], &[Raw]) -> T) -> Vec<T> {
        self.paired(&self.bodies).iter().map(|[a, b]| plain(&a.placed, &b.placed)).collect()
    }
}

// Leaking lets a prepared body borrow its vertices as firmware borrows them from flash.

pub fn unindexed<S: Scalar + 'static>(vertices: &[Raw]) -> Polygon<'static, S> {
    Polygon::new(points(vertices).leak()).unwrap()
}

/// With the finest index.
pub fn indexed<S: Scalar + 'static>(vertices: &[Raw]) -> Polygon<'static, S> {
    fn within<S: Scalar + 'static, const N: usize, const BOXES: usize>(
        vertices: &[Raw],
    ) -> Polygon<'static, S> {
        let buffer = PolygonBuf::<S, N, BOXES>::from_vertices(&points(vertices)).unwrap();
        Box::leak(Box::new(buffer)).as_polygon().unwrap()
    }
    match vertices.len() {
        ..=8 => within::<S, 8, 4>(vertices),
        9..=32 => within::<S, 32, 16>(vertices),
        33..=128 => within::<S, 128, 64>(vertices),
        129..=2000 => within::<S, 2000, 1000>(vertices),
        _ => within::<S, 20000, 10000>(vertices),
    }
}

fn points<S: Scalar>(vertices: &[Raw]) -> Vec<Point<S>> {
    vertices.iter().copied().map(point).collect()
}

pub fn parry_pose(body: &Body) -> Pose {
    Pose::from_translation(parry_point(body.offset))
}

pub fn parry_points(vertices: &[Raw]) -> Vec<parry2d::math::Vector> {
    vertices.iter().copied().map(parry_point).collect()
}

pub fn parry_ring(vertices: &[Raw], flags: PolylineFlags) -> Polyline {
    let count = vertices.len() as u32;
    let edges = (0..count).map(|i| [i, (i + 1) % count]).collect();
    Polyline::with_flags(parry_points(vertices), Some(edges), flags)
}

pub fn geo_polygon(body: &Body) -> geo::Polygon {
    geo::Polygon::new(body.placed.iter().copied().map(geo_point).collect(), vec![])
}
