//! The traits: their methods, what they imply, and who has them.

use fixed::types::extra::{LeEqU16, LeEqU32, LeEqU64};
use fixed::{FixedI16, FixedI32, FixedI64};

use super::*;

fn scalar<S: Scalar>() {
    has!(S {
        const ZERO: S;
        const MIN: S;
        const MAX: S;
    });
}
implements!([S: Scalar] S: Copy + Debug + Display + Default + PartialOrd + 'static);
implements!([S: Scalar] S: Add<S, Output = S> + Sub<S, Output = S> + Neg<Output = S>);
implements!([S: Scalar] S: Mul<S, Output = S> + Div<S, Output = S>);
implements!([] i16: Scalar);
implements!([] i32: Scalar);
implements!([] i64: Scalar);
implements!([] f32: Scalar);
implements!([] f64: Scalar);
implements!([Frac: LeEqU16] FixedI16<Frac>: Scalar);
implements!([Frac: LeEqU32] FixedI32<Frac>: Scalar);
implements!([Frac: LeEqU64] FixedI64<Frac>: Scalar);

fn collider<S: Scalar, A: Collider<S>, B: Collider<S>>() {
    has!(A {
        fn bounds(&A) -> Aabb<S>;
        fn translated(&A, Vector<S>) -> Result<A, Error>;
        fn intersects(&A, &B) -> bool;
        fn within_distance(&A, &B, S) -> bool;
        fn closest_points(&A, &B) -> Result<ClosestPoints<S>, Error>;
        fn first_touch(&A, Vector<S>, &B) -> Result<Cast<S>, Error>;
    });
}

fn collider_that_can_overlap<'a, S, A, B>()
where
    S: Scalar,
    A: Collider<S> + CanOverlap<B> + 'a,
    B: Collider<S> + 'a,
{
    has!(A {
        fn overlaps<B>(&A, &B) -> bool;
        fn contact<B>(&'a A, &'a B) -> Option<Contact<'a, S>>;
        fn first_overlap<B>(&A, Vector<S>, &B) -> Result<Cast<S>, Error>;
    });
}
implements!([S: Scalar, A: Collider<S>] A: Copy);
implements!([S: Scalar] Point<S>: Collider<S>);
implements!([S: Scalar] Segment<S>: Collider<S>);
implements!([S: Scalar] Aabb<S>: Collider<S>);
implements!([S: Scalar] Circle<S>: Collider<S>);
implements!(['a, S: Scalar] Polyline<'a, S>: Collider<S>);
implements!(['a, S: Scalar] Polygon<'a, S>: Collider<S>);
implements!(['a, S: Scalar] Shape<'a, S>: Collider<S>);

implements!([S: Scalar, A: Solid<S>, B] A: CanOverlap<B>);
implements!(['a, S: Scalar, B] Shape<'a, S>: CanOverlap<B>);
implements!(['b, S: Scalar, B: Solid<S>] Point<S>: CanOverlap<B> + CanOverlap<Shape<'b, S>>);
implements!(['b, S: Scalar, B: Solid<S>] Segment<S>: CanOverlap<B> + CanOverlap<Shape<'b, S>>);
implements! {
    ['a, 'b, S: Scalar, B: Solid<S>] Polyline<'a, S>: CanOverlap<B> + CanOverlap<Shape<'b, S>>
}
const _: Option<&dyn CanOverlap<Point<i32>>> = None;

fn solid<S: Scalar, T: Scalar, A: Solid<S>, B: Collider<S>, Level: Obstacles<S> + ?Sized>() {
    has!(A {
        fn locate(&A, Point<S>) -> Location;
        fn covers(&A, &B) -> bool;
        fn move_and_slide(&A, Vector<S>, &Level, &SlideRules<S>) -> Result<Slide<S, A>, Error>;
        fn area<T>(&A) -> Result<T, Error>;
        fn centroid(&A) -> Point<S>;
    });
}
implements!([S: Scalar, A: Solid<S>] A: Collider<S>);
implements!([S: Scalar] Aabb<S>: Solid<S>);
implements!([S: Scalar] Circle<S>: Solid<S>);
implements!(['a, S: Scalar] Polygon<'a, S>: Solid<S>);

fn outline<'a, S: Scalar, A: Outline<S> + 'a, B: Outline<S> + 'a>() {
    has!(A {
        fn vertices(&A) -> Vertices<'_, S>;
        fn edges(&A) -> Edges<'_, S>;
        fn edge(&A, usize) -> Option<Segment<S>>;
        fn edge_intersections(&'a A, &'a B) -> EdgeIntersections<'a, S>;
        fn self_intersection(&A) -> Option<EdgePair>;
    });
}
implements!([S: Scalar, A: Outline<S>] A: Collider<S>);
implements!(['a, S: Scalar] Polyline<'a, S>: Outline<S>);
implements!(['a, S: Scalar] Polygon<'a, S>: Outline<S>);

fn obstacles<S: Scalar, Level: Obstacles<S> + ?Sized>() {
    has!(Level {
        fn visit(&Level, &Aabb<S>, &mut dyn FnMut(&Obstacle<'_, S>));
    });
}
implements!(['a, S: Scalar] Obstacle<'a, S>: Obstacles<S>);
implements!(['a, S: Scalar, Entry: Copy + Into<usize>] TileGrid<'a, S, Entry>: Obstacles<S>);
implements!(['a, S: Scalar, T: Obstacles<S> + ?Sized] &'a T: Obstacles<S>);
implements!([S: Scalar, T: Obstacles<S>, const N: usize] [T; N]: Obstacles<S>);

fn unsized_obstacles<S: Scalar, T: Obstacles<S>>() {
    obstacles::<S, [T]>();
    obstacles::<S, dyn Obstacles<S>>();
}

macro_rules! tuples {
    ($(($($Source:ident),+))*) => {
        $(implements!([S: Scalar, $($Source: Obstacles<S>),+] ($($Source),+): Obstacles<S>);)*
    };
}

tuples!((A, B)(A, B, C)(A, B, C, D)(A, B, C, D, E)(A, B, C, D, E, F));
