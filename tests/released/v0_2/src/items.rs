//! Each item that is new in this release, with its signature.

use core::cmp::Ordering;
use core::fmt::Debug;
use core::hash::Hash;
use core::iter::FusedIterator;
use core::panic::{RefUnwindSafe, UnwindSafe};

use edgesweep::math::*;
use edgesweep::measure::*;
use edgesweep::*;

pub const fn any<T>() -> T {
    unimplemented!()
}

fn capsule<S: Scalar>() {
    has!(Capsule<S> {
        const fn new(Segment<S>, S) -> Result<Capsule<S>, Error>;
        const fn segment(&Capsule<S>) -> Segment<S>;
        const fn radius(&Capsule<S>) -> S;
    });
}
inherits!([] Capsule<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
implements!(['a, S: Scalar] Capsule<S>: Solid<S> + SignedDistance<S> + Into<Shape<'a, S>>);

fn region<'a, S: Scalar + 'a>(
    region: Region<'a, S>,
) -> impl Iterator<Item = Polygon<'a, S>> + Clone {
    has!(Region<'a, S> {
        const fn new(&'a [Polygon<'a, S>]) -> Result<Region<'a, S>, Error>;
        fn ring_crossing(&Region<'a, S>) -> Option<RingCrossing>;
    });
    has!(RingCrossing {
        pub rings: [usize; 2];
        pub edges: [usize; 2];
    });
    region.rings()
}
implements!(['a, S: Scalar] Region<'a, S>: Copy + Debug + Clip<S> + NearEdges<S> + Into<Shape<'a, S>>);
implements!([] RingCrossing: Copy + Debug + Eq + Hash);

fn variants<'a, S: Scalar>() {
    let _: fn(Capsule<S>) -> Shape<'a, S> = Shape::Capsule;
    let _: fn(Region<'a, S>) -> Shape<'a, S> = Shape::Region;
    let _ = [Error::SourceChanged, Error::NegativeLength, Error::ZeroDenominator];
}

fn buffers<'a, S, const N: usize, const RINGS: usize, const BOXES: usize, P, E, I, F>()
where
    S: Scalar + 'a,
    P: Into<Point<S>>,
    E: From<Error>,
    I: IntoIterator<Item = P>,
    F: IntoIterator<Item = Result<P, E>>,
{
    has!(RegionBuf<S, N, RINGS, BOXES> {
        const fn new() -> RegionBuf<S, N, RINGS, BOXES>;
        fn push_ring(&mut RegionBuf<S, N, RINGS, BOXES>, I) -> Result<(), Error>;
        fn try_push_ring(&mut RegionBuf<S, N, RINGS, BOXES>, F) -> Result<(), E>;
        const fn pop_ring(&mut RegionBuf<S, N, RINGS, BOXES>) -> bool;
        const fn truncate_rings(&mut RegionBuf<S, N, RINGS, BOXES>, usize);
        const fn as_region(&'a RegionBuf<S, N, RINGS, BOXES>) -> Result<Region<'a, S>, Error>;
        fn set_transformed(&mut RegionBuf<S, N, RINGS, BOXES>, &Region<S>, &Transform, Point<S>)
            -> Result<(), Error>;
    });
    has!(PolygonBuf<S, N, BOXES> {
        fn try_from_vertices(F) -> Result<PolygonBuf<S, N, BOXES>, E>;
        const fn pop_vertex(&mut PolygonBuf<S, N, BOXES>) -> Option<Point<S>>;
        const fn truncate_vertices(&mut PolygonBuf<S, N, BOXES>, usize);
    });
    has!(PolylineBuf<S, N, BOXES> {
        fn try_from_vertices(F) -> Result<PolylineBuf<S, N, BOXES>, E>;
        const fn pop_vertex(&mut PolylineBuf<S, N, BOXES>) -> Option<Point<S>>;
        const fn truncate_vertices(&mut PolylineBuf<S, N, BOXES>, usize);
    });
    let _: Polygon<'a, S> = any::<Polygon<'a, S>>().with_index(any::<&'a mut [Aabb<S>]>());
    let _: Polyline<'a, S> = any::<Polyline<'a, S>>().with_index(any::<&'a mut [Aabb<S>]>());
}
implements!([S: Scalar, const N: usize] RegionBuf<S, N, N>: Clone + Debug + Default);

fn sweeps<'a, S: Scalar + 'a, const N: usize, A: EdgeSet<S> + ?Sized + 'a, B: Outline<S> + 'a>() {
    has!(EdgeSweep<S, N> {
        fn candidates(&'a mut EdgeSweep<S, N>, &A, &[Segment<S>], Vector<S>) -> Result<Candidates<'a>, Error>;
        fn intersections(&'a mut EdgeSweep<S, N>, &'a [Segment<S>; N], &'a A, Vector<S>)
            -> Result<SweepIntersections<'a, S>, Error>;
        fn self_intersections(&'a mut EdgeSweep<S, N>, &'a A, Option<Vector<S>>)
            -> Result<SelfIntersections<'a, S>, Error>;
    });
    has!(PersistentSweep<S, N> {
        const fn new() -> PersistentSweep<S, N>;
        fn intersections(&'a mut PersistentSweep<S, N>, &'a A, &'a B) -> Result<SweepIntersections<'a, S>, Error>;
        fn self_intersections(&'a mut PersistentSweep<S, N>, &'a A) -> Result<SelfIntersections<'a, S>, Error>;
    });
}
implements!([S: Scalar, const N: usize] PersistentSweep<S, N>: Default + Debug);
implements!(['a, S: Scalar] SelfIntersections<'a, S>: Clone + Debug + FusedIterator<Item = EdgeIntersection<S>>);

fn measures<'a, S: Scalar + 'a, A: Solid<S> + Outline<S> + 'a, B: Collider<S>>(a: A, b: B) {
    has!(A {
        fn clip(&'a A, Segment<S>) -> Stretches<'a, S>;
        fn signed_distance(&A, Point<S>) -> Result<BoundaryDistance<S>, Error>;
    });
    has!(B {
        fn separation(&B, &A) -> Result<Option<Separation<S>>, Error>;
    });
    has!(Stretch<'a, S> {
        pub start: StretchEnd<'a, S>;
        pub end: StretchEnd<'a, S>;
    });
    has!(StretchEnd<'a, S> {
        fn time(&StretchEnd<'a, S>) -> Time<S>;
        fn edge(&StretchEnd<'a, S>) -> Option<usize>;
        fn point(&StretchEnd<'a, S>) -> Option<Point<S>>;
    });
    has!(Separation<S> {
        pub closest: ClosestPoints<S>;
        pub normal: Direction;
        pub edges: EdgePair;
    });
    has!(BoundaryDistance<S> {
        pub distance: S;
        pub point: Point<S>;
        pub edge: Option<usize>;
    });
    let _: Option<(usize, Segment<S>)> = a.edges_meeting(b.bounds()).clone().next();
    let _: Option<(usize, Segment<S>)> = a.edges_within(&b, S::ZERO).clone().next();
}
implements!(['a, S: Scalar] Stretches<'a, S>: Clone + Debug + FusedIterator<Item = Stretch<'a, S>>);
implements!(['a, S: Scalar] Stretch<'a, S>: Copy + Debug);
implements!(['a, S: Scalar] StretchEnd<'a, S>: Copy + Debug);
inherits!([] Separation<T>: Clone, Copy, Debug, PartialEq, Eq);
inherits!([] BoundaryDistance<T>: Clone, Copy, Debug, PartialEq, Eq, Hash);

fn maths<S: Scalar, T: Scalar>() {
    has!(Fraction {
        const fn new(i32, u32) -> Fraction;
    });
    has!(Vector<S> {
        fn dot<T>(Vector<S>, Vector<S>) -> Result<T, Error>;
        fn cross<T>(Vector<S>, Vector<S>) -> Result<T, Error>;
        fn length(Vector<S>) -> Result<S, Error>;
        fn with_length(Vector<S>, S) -> Result<Vector<S>, Error>;
        fn clamp_length(Vector<S>, S) -> Result<Vector<S>, Error>;
        fn project(Vector<S>, Direction) -> Result<Vector<S>, Error>;
        fn reflect(Vector<S>, Direction) -> Result<Vector<S>, Error>;
        fn lerp(Vector<S>, Vector<S>, Fraction) -> Result<Vector<S>, Error>;
        fn damp(Vector<S>, Fraction) -> Result<Vector<S>, Error>;
        fn angle(Vector<S>) -> Result<Angle, Error>;
        fn from_angle(Angle, S) -> Result<Vector<S>, Error>;
    });
    has!(Point<S> {
        fn distance(Point<S>, Point<S>) -> Result<S, Error>;
        fn lerp(Point<S>, Point<S>, Fraction) -> Result<Point<S>, Error>;
    });
    has!(Aabb<S> {
        fn center(Aabb<S>) -> Point<S>;
        fn size(Aabb<S>) -> Result<Vector<S>, Error>;
        fn union(Aabb<S>, Aabb<S>) -> Aabb<S>;
        fn intersection(Aabb<S>, Aabb<S>) -> Option<Aabb<S>>;
        fn grow(Aabb<S>, S) -> Result<Aabb<S>, Error>;
    });
    has!(Direction {
        fn signs(Direction) -> [Ordering; 2];
    });
}
implements!([] Fraction: Copy + Debug);

type Generic<'a, S> = (
    (
        Capsule<S>,
        Region<'a, S>,
        RegionBuf<S, 8, 2, 4>,
        PersistentSweep<S, 8>,
        SelfIntersections<'a, S>,
    ),
    (Stretches<'a, S>, Stretch<'a, S>, StretchEnd<'a, S>, Separation<S>, BoundaryDistance<S>),
);
type All<'a> = (Generic<'a, i16>, Generic<'a, f64>, RingCrossing, Fraction);

implements!(['a] All<'a>: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe);
#[cfg(feature = "defmt")]
implements!(['a] All<'a>: defmt::Format);
