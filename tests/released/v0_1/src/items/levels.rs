//! Obstacles, tiles and slides.

use super::*;

fn obstacle<'a, S: Scalar>() {
    has!(Obstacle<'a, S> {
        pub shape: Shape<'a, S>;
        pub id: u32;
        pub one_way: Option<Vector<S>>;
        const fn new(Shape<'a, S>, u32) -> Obstacle<'a, S>;
        const fn one_way(Obstacle<'a, S>, Vector<S>) -> Obstacle<'a, S>;
    });
}
implements!(['a, S: Scalar] Obstacle<'a, S>: Clone + Copy + Debug);

fn tile<'a, S: Scalar>() {
    has!(Tile<'a, S> {
        const EMPTY: Tile<'a, S>;
        const SOLID: Tile<'a, S>;
        const fn shaped(Shape<'a, S>) -> Tile<'a, S>;
        const fn one_way(Tile<'a, S>, Vector<S>) -> Tile<'a, S>;
    });
}
implements!(['a, S: Scalar] Tile<'a, S>: Clone + Copy + Debug);

fn tile_grid<'a, S: Scalar, Entry: Copy + Into<usize> + 'a>() {
    has!(TileGrid<'a, S, Entry> {
        fn new(&'a [Entry], usize, Aabb<S>, &'a [Tile<'a, S>])
            -> Result<TileGrid<'a, S, Entry>, Error>;
        const fn with_first_id(TileGrid<'a, S, Entry>, u32) -> TileGrid<'a, S, Entry>;
    });
}
inherits!(['a, S: Scalar,] TileGrid<'a, S, T>: Clone, Copy, Debug);

fn slide_rules<S: Scalar>() {
    has!(SlideRules<S> {
        const fn new() -> SlideRules<S>;
        const fn with_floors(SlideRules<S>, Vector<S>, u16, u16) -> SlideRules<S>;
        const fn snapping(SlideRules<S>, Vector<S>) -> SlideRules<S>;
        const fn dropping_through(SlideRules<S>) -> SlideRules<S>;
        const fn riding(SlideRules<S>, u32, Vector<S>) -> SlideRules<S>;
    });
}
inherits!([] SlideRules<T>: Clone, Copy, Debug, Default, PartialEq);

fn slide<S: Scalar, Body>() {
    has!(Slide<S, Body> {
        pub body: Body;
        pub velocity: Vector<S>;
        fn offset(&Slide<S, Body>) -> Vector<S>;
        fn legs(&Slide<S, Body>) -> &[Vector<S>];
        fn hits(&Slide<S, Body>) -> &[SurfaceHit];
        fn floor(&Slide<S, Body>) -> Option<SurfaceHit>;
        fn was_pushed_out(&Slide<S, Body>) -> bool;
        fn is_stuck(&Slide<S, Body>) -> bool;
        fn reached_limit(&Slide<S, Body>) -> bool;
    });
}
inherits!([S: Scalar,] Slide<S, T>: Clone, Debug);

implements!([] Surface: Clone + Copy + Debug + PartialEq + Eq + Hash);

fn surface_hit() {
    has!(SurfaceHit {
        pub normal: Direction;
        pub surface: Surface;
        pub id: u32;
    });
}
implements!([] SurfaceHit: Clone + Copy + Debug + PartialEq);
