//! Points, vectors, directions and transforms.

use super::*;

fn point<S: Scalar, T: Scalar>() {
    has!(Point<S> {
        pub x: S;
        pub y: S;
        const ZERO: Point<S>;
        const fn new(S, S) -> Point<S>;
        const fn try_new(S, S) -> Result<Point<S>, Error>;
        const fn convert<T>(Point<S>) -> Result<Point<T>, Error>;
        fn checked_add(Point<S>, Vector<S>) -> Option<Point<S>>;
        fn checked_sub(Point<S>, Vector<S>) -> Option<Point<S>>;
        fn checked_vector_to(Point<S>, Point<S>) -> Option<Vector<S>>;
        const fn to_vector(Point<S>) -> Vector<S>;
    });
}
inherits!([] Point<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
implements! {
    [S: Scalar] Point<S>: Add<Vector<S>, Output = Point<S>> + Sub<Vector<S>, Output = Point<S>> +
        AddAssign<Vector<S>> + SubAssign<Vector<S>> + Sub<Point<S>, Output = Vector<S>>
}
implements!([S] Point<S>: From<(S, S)> + From<[S; 2]>);
implements!([S] (S, S): From<Point<S>>);
implements!([S] [S; 2]: From<Point<S>>);
implements!(['a, S: Scalar] Shape<'a, S>: From<Point<S>>);

fn vector<S: Scalar, T: Scalar>() {
    has!(Vector<S> {
        pub x: S;
        pub y: S;
        const ZERO: Vector<S>;
        const fn new(S, S) -> Vector<S>;
        const fn try_new(S, S) -> Result<Vector<S>, Error>;
        const fn convert<T>(Vector<S>) -> Result<Vector<T>, Error>;
        fn checked_add(Vector<S>, Vector<S>) -> Option<Vector<S>>;
        fn checked_sub(Vector<S>, Vector<S>) -> Option<Vector<S>>;
        fn checked_neg(Vector<S>) -> Option<Vector<S>>;
        fn checked_mul(Vector<S>, S) -> Option<Vector<S>>;
        const fn to_point(Vector<S>) -> Point<S>;
    });
}
implements!([S: Scalar] Direction: TryFrom<Vector<S>, Error = Error>);
inherits!([] Vector<T>: Clone, Copy, Debug, Default, PartialEq, Eq, Hash);
implements! {
    [S: Scalar] Vector<S>: Add<Vector<S>, Output = Vector<S>> + Sub<Vector<S>, Output = Vector<S>> +
        AddAssign<Vector<S>> + SubAssign<Vector<S>> + Neg<Output = Vector<S>> +
        Mul<S, Output = Vector<S>>
}
implements!([S] Vector<S>: From<(S, S)> + From<[S; 2]>);
implements!([S] (S, S): From<Vector<S>>);
implements!([S] [S; 2]: From<Vector<S>>);

fn direction<S: Scalar>() {
    has!(Direction {
        fn with_length<S>(Direction, S) -> Vector<S>;
        fn opposes<S>(Direction, Vector<S>) -> bool;
    });
}
implements!([] Direction: Clone + Copy + Debug + Neg<Output = Direction> + PartialEq + Eq);

fn angle<S: Scalar>() {
    has!(Angle {
        const ZERO: Angle;
        const QUARTER_TURN: Angle;
        const HALF_TURN: Angle;
        const fn from_bits(u32) -> Angle;
        const fn to_bits(Angle) -> u32;
        const fn from_degrees(i32) -> Angle;
        const fn from_turns<S>(S) -> Result<Angle, Error>;
    });
}
implements! {
    [] Angle: Clone + Copy + Debug + Default + PartialEq + Eq + Hash + Add<Angle, Output = Angle> +
        Sub<Angle, Output = Angle> + Neg<Output = Angle> + AddAssign<Angle> + SubAssign<Angle>
}

fn transform<F: Scalar, S: Scalar>() {
    has!(Transform {
        const IDENTITY: Transform;
        const MIRROR_X: Transform;
        const MIRROR_Y: Transform;
        const fn rotation(Angle) -> Transform;
        fn from_sin_cos<F>(F, F) -> Result<Transform, Error>;
        fn scaling<F>(F, F) -> Result<Transform, Error>;
        fn then(&Transform, &Transform) -> Transform;
        fn apply<S>(&Transform, Point<S>, Point<S>) -> Result<Point<S>, Error>;
    });
}
implements!([] Transform: Clone + Copy + Debug + Default);
