//! Every public item, with its full signature. Nothing here runs.

#[cfg(feature = "agb")]
mod agb;
mod answers;
mod auto_traits;
mod broad_phase;
#[cfg(feature = "defmt")]
mod defmt;
mod edges;
#[cfg(feature = "embedded-graphics")]
mod embedded_graphics;
mod enums;
mod levels;
mod parameters;
mod points;
mod shapes;
mod traits;

use core::fmt::{Debug, Display};
use core::hash::Hash;
use core::iter::FusedIterator;
use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use edgesweep::{
    Aabb, Angle, BroadPhase, CanOverlap, Candidates, Cast, Circle, ClosestPoints, Collider,
    Contact, Crossing, Direction, EdgeIntersection, EdgeIntersections, EdgePair, EdgeSweep, Edges,
    Error, Handle, Hit, Intersection, Layers, Location, MAX_VERTICES, Manifold, Manifolds, Method,
    Nearby, Obstacle, Obstacles, Orientation, Outline, Pairs, Point, Polygon, PolygonBuf, Polyline,
    PolylineBuf, Scalar, Segment, Shape, Slide, SlideRules, Solid, Surface, SurfaceHit,
    SweepIntersections, Tile, TileGrid, Time, Transform, Vector, Vertices, Winding,
};

const _: [usize; 1] = [MAX_VERTICES];
const _: () = assert!(MAX_VERTICES >= 1 << 20);

/// An argument for a call that is compiled and never made.
const fn any<T>() -> T {
    unreachable!()
}
