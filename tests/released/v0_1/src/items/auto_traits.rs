//! Every type can be sent, shared, moved when pinned, and kept across a panic.

use core::panic::{RefUnwindSafe, UnwindSafe};

use fixed::types::{I12F4, I16F16, I32F32};

use super::*;

trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

implements!([S: AutoTraits] Point<S>: AutoTraits);
implements!([S: AutoTraits] Vector<S>: AutoTraits);
implements!([] Direction: AutoTraits);
implements!([] Angle: AutoTraits);
implements!([] Transform: AutoTraits);
implements!([S: AutoTraits] Segment<S>: AutoTraits);
implements!([S: AutoTraits] Aabb<S>: AutoTraits);
implements!([S: AutoTraits] Circle<S>: AutoTraits);
implements!([] Winding: AutoTraits);
implements!([] Orientation: AutoTraits);
implements!([] Method: AutoTraits);
implements!([S: AutoTraits] Intersection<S>: AutoTraits);
implements!([S: AutoTraits] Crossing<S>: AutoTraits);
implements!([] EdgePair: AutoTraits);
implements!([S: AutoTraits] EdgeIntersection<S>: AutoTraits);
implements!([S: AutoTraits, const N: usize] EdgeSweep<S, N>: AutoTraits);
implements!(['a] Candidates<'a>: AutoTraits);
implements!([] Error: AutoTraits);
implements!([] Location: AutoTraits);
implements!([S: AutoTraits] ClosestPoints<S>: AutoTraits);
implements!([S: AutoTraits] SlideRules<S>: AutoTraits);
implements!([] Surface: AutoTraits);
implements!([] SurfaceHit: AutoTraits);
implements!([] Handle: AutoTraits);
implements!([] Layers: AutoTraits);

/// These hold the scalar's raw form, on which generic code cannot put a bound.
macro_rules! for_scalars {
    ($($S:ty),*) => {$(
        implements!(['a] Polyline<'a, $S>: AutoTraits);
        implements!(['a] Polygon<'a, $S>: AutoTraits);
        implements!(['a] Shape<'a, $S>: AutoTraits);
        implements!([const N: usize, const BOXES: usize] PolylineBuf<$S, N, BOXES>: AutoTraits);
        implements!([const N: usize, const BOXES: usize] PolygonBuf<$S, N, BOXES>: AutoTraits);
        implements!(['a] Vertices<'a, $S>: AutoTraits);
        implements!(['a] Edges<'a, $S>: AutoTraits);
        implements!(['a] EdgeIntersections<'a, $S>: AutoTraits);
        implements!(['a] SweepIntersections<'a, $S>: AutoTraits);
        implements!(['a] Contact<'a, $S>: AutoTraits);
        implements!([] Manifold<$S>: AutoTraits);
        implements!(['a] Manifolds<'a, $S>: AutoTraits);
        implements!([] Cast<$S>: AutoTraits);
        implements!([] Hit<$S>: AutoTraits);
        implements!([] Time<$S>: AutoTraits);
        implements!(['a] Obstacle<'a, $S>: AutoTraits);
        implements!(['a] Tile<'a, $S>: AutoTraits);
        implements!(['a, Entry: AutoTraits] TileGrid<'a, $S, Entry>: AutoTraits);
        implements!([Body: AutoTraits] Slide<$S, Body>: AutoTraits);
        implements!([const N: usize] BroadPhase<$S, N>: AutoTraits);
        implements!(['a] Pairs<'a, $S>: AutoTraits);
        implements!(['a] Nearby<'a, $S>: AutoTraits);
    )*};
}

for_scalars!(i16, i32, i64, f32, f64, I12F4, I16F16, I32F32);
