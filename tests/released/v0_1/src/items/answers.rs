//! What queries return.

use super::*;

implements!([] Error: Clone + Copy + Debug + PartialEq + Eq + Hash + Display + core::error::Error);

implements!([] Location: Clone + Copy + Debug + PartialEq + Eq + Hash);

fn closest_points<S>() {
    has!(ClosestPoints<S> {
        pub distance: S;
        pub on_self: Point<S>;
        pub on_other: Point<S>;
    });
}
inherits!([] ClosestPoints<T>: Clone, Copy, Debug, PartialEq, Eq, Hash);

fn contact<'a, S: Scalar>() {
    has!(Contact<'a, S> {
        fn push_out(&Contact<'a, S>) -> Result<Vector<S>, Error>;
        fn manifolds(&Contact<'a, S>) -> Manifolds<'a, S>;
    });
}
implements!(['a, S: Scalar] Contact<'a, S>: Clone + Copy + Debug);

fn manifold<S: Scalar>() {
    has!(Manifold<S> {
        fn normal(&Manifold<S>) -> Direction;
        fn depth(&Manifold<S>) -> Result<S, Error>;
        fn point(&Manifold<S>) -> Point<S>;
        fn second_point(&Manifold<S>) -> Option<Point<S>>;
        fn edges(&Manifold<S>) -> Option<EdgePair>;
    });
}
implements!([S: Scalar] Manifold<S>: Clone + Copy + Debug);

implements! {
    ['a, S: Scalar] Manifolds<'a, S>: Clone + Iterator<Item = Manifold<S>> + FusedIterator + Debug
}

fn cast<S: Scalar>() {
    has!(Cast<S> {
        const fn hit(Cast<S>) -> Option<Hit<S>>;
    });
}
implements!([S: Scalar] Cast<S>: Clone + Copy + Debug + PartialEq);

fn hit<S: Scalar>() {
    has!(Hit<S> {
        pub time: Time<S>;
        pub point: Point<S>;
        pub normal: Direction;
        pub edge: Option<usize>;
        pub stop: Vector<S>;
    });
}
implements!([S: Scalar] Hit<S>: Clone + Copy + Debug + PartialEq);

fn time<S: Scalar, T: Scalar>() {
    has!(Time<S> {
        const START: Time<S>;
        const END: Time<S>;
        fn convert<T>(Time<S>) -> Result<T, Error>;
    });
}
implements!([S: Scalar] Time<S>: Clone + Copy + Ord + PartialOrd + PartialEq + Eq + Debug);
