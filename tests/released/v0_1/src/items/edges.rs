//! Edges, how they meet, and the sweep that finds them.

use super::*;

implements!([] Orientation: Clone + Copy + Debug + PartialEq + Eq + Hash);

implements!([] Method: Clone + Copy + Debug + PartialEq + Eq + Hash);

inherits!([] Intersection<T>: Clone, Copy, Debug, PartialEq);

fn crossing<S: Scalar>() {
    has!(Crossing<S> {
        fn point(&Crossing<S>) -> Point<S>;
    });
}
inherits!([] Crossing<T>: Clone, Copy, Debug, PartialEq);

implements! {
    ['a, S: Scalar] Vertices<'a, S>: Clone + Iterator<Item = Point<S>> + DoubleEndedIterator +
        ExactSizeIterator + FusedIterator + Debug
}

implements! {
    ['a, S: Scalar] Edges<'a, S>: Clone + Iterator<Item = Segment<S>> + DoubleEndedIterator +
        ExactSizeIterator + FusedIterator + Debug
}

fn edge_pair() {
    has!(EdgePair {
        pub a: usize;
        pub b: usize;
    });
}
implements!([] EdgePair: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);

fn edge_intersection<S>() {
    has!(EdgeIntersection<S> {
        pub a: usize;
        pub b: usize;
        pub intersection: Intersection<S>;
    });
}
inherits!([] EdgeIntersection<T>: Clone, Copy, Debug, PartialEq);

implements! {
    ['a, S: Scalar] EdgeIntersections<'a, S>: Clone + Debug + Iterator<Item = EdgeIntersection<S>> +
        FusedIterator
}

fn edge_sweep<'a, S: Scalar, const N: usize, A, B, Axis>()
where
    A: Outline<S> + 'a,
    B: Outline<S> + 'a,
    Axis: Into<Option<Vector<S>>>,
{
    has!(EdgeSweep<S, N> {
        const fn new() -> EdgeSweep<S, N>;
        fn candidates(&'a mut EdgeSweep<S, N>, &A, &B, Axis) -> Result<Candidates<'a>, Error>;
        fn intersections(&'a mut EdgeSweep<S, N>, &'a A, &'a B, Axis)
            -> Result<SweepIntersections<'a, S>, Error>;
    });
}
implements!([S: Scalar, const N: usize] EdgeSweep<S, N>: Default);
implements!([S, const N: usize] EdgeSweep<S, N>: Debug);

implements!(['a] Candidates<'a>: Clone + Debug + Iterator<Item = EdgePair> + FusedIterator);

implements! {
    ['a, S: Scalar] SweepIntersections<'a, S>: Clone + Debug +
        Iterator<Item = EdgeIntersection<S>> + FusedIterator
}
