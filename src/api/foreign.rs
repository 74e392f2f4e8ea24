//! What `crates/edgesweep-c` needs beyond the public API: C has no const generics, and stores every
//! value in a struct of its own. Any release may change this.

use super::collider::Collider;
use super::edge_sweep::{EdgeSet, edges_of};
use crate::error::Error;
use crate::kernel::{Aabb, Direction, GridLines, Point, Projector, Until, Vector};
use crate::level::{
    self, Impact, Obstacle, Obstacles, Path, SlideRules, SurfaceHit, TileMap, Visitor,
};
use crate::narrow::{self, BoundaryDistance, Cast, ClosestPoints, Contact, Location, Overlap};
use crate::shape::{self, Circle, EdgeList, Lower, Proxy};
use crate::sweep::{ExactWalk, SelfIntersections, SweepIntersections, sort_pair, sort_set};

pub use crate::broad::{Entry, LentBroadPhase, Slot};
pub use crate::level::tiles::TileKind;
pub use crate::sweep::Span;

// What a source needs in order to pass a ray or a slide on to a map.
pub type Token = shape::Token;
pub type Ray = level::Ray<i32>;
pub type RayEntry = level::RayEntry<i32>;
pub type Collector<'a> = dyn level::source::Collector<i32> + 'a;
pub const TOKEN: Token = shape::Token;

/// The parts of the slide that a source makes a program link.
pub type Needs = level::Needs<i32>;
pub const NEEDS_OF_BLOCKS: Needs = Needs::NOTHING;

pub const MOST_LEGS: usize = level::MOST_LEGS;

/// A shape of any kind where it lies, which a [`Shape`](crate::Shape) would copy. Each query is the
/// public one of that name.
#[derive(Clone, Copy, Debug)]
pub struct AnyShape<'a>(Proxy<'a, i32>);

impl Lower<i32> for AnyShape<'_> {
    #[inline(always)]
    fn lower_to_proxy(shape: &Self, _: Token) -> Proxy<'_, i32> {
        shape.0
    }
}

impl<'a> AnyShape<'a> {
    #[inline(always)]
    pub fn of(shape: &'a impl Collider<i32>) -> Self {
        Self(Proxy::of(shape))
    }

    #[inline(always)]
    pub fn bounds(self) -> Aabb<i32> {
        self.0.bounds()
    }

    #[inline(always)]
    pub fn intersects(self, other: Self) -> bool {
        narrow::intersects(self.0, other.0)
    }

    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        narrow::overlaps(self.0, other.0)
    }

    #[inline(always)]
    pub fn covers(self, other: Self) -> bool {
        narrow::covers(self.0, other.0)
    }

    #[inline(always)]
    pub fn locate(self, point: Point<i32>) -> Location {
        narrow::locate_point(self.0, point)
    }

    #[inline(always)]
    pub fn within_distance(self, other: Self, distance: i32) -> bool {
        narrow::within_distance(self.0, other.0, distance)
    }

    #[inline(always)]
    pub fn closest_points(self, other: Self) -> Result<ClosestPoints<i32>, Error> {
        narrow::closest_points(self.0, other.0)
    }

    #[inline(always)]
    pub fn signed_distance(self, point: Point<i32>) -> Result<BoundaryDistance<i32>, Error> {
        narrow::signed_distance(self.0, point)
    }

    #[inline(always)]
    pub fn contact(self, other: Self) -> Option<Contact<'a, i32>> {
        Overlap::new(self.0, other.0).map(Contact)
    }

    #[inline(always)]
    pub fn first_touch(self, motion: Vector<i32>, other: Self) -> Result<Cast<i32>, Error> {
        narrow::cast_shape(&self, motion, &other, Until::Touch)
    }

    #[inline(always)]
    pub fn first_overlap(self, motion: Vector<i32>, other: Self) -> Result<Cast<i32>, Error> {
        narrow::cast_shape(&self, motion, &other, Until::Overlap)
    }
}

/// A [`Slide`](crate::Slide) that lends its lists.
#[derive(Clone, Copy, Debug)]
pub struct LentSlide<'a> {
    pub offset: Vector<i32>,
    pub velocity: Vector<i32>,
    pub legs: &'a [Vector<i32>],
    pub hits: &'a [SurfaceHit],
    pub was_pushed_out: bool,
    pub is_stuck: bool,
    pub is_crushed: bool,
    pub reached_limit: bool,
}

/// [`Solid::move_and_slide_with`](crate::Solid::move_and_slide_with), read where it was worked out.
/// To return the lists would cost more than a move in the open does.
#[inline(always)]
pub fn move_and_slide<T>(
    body: AnyShape<'_>,
    motion: Vector<i32>,
    obstacles: &impl Obstacles<i32>,
    rules: &SlideRules<i32>,
    visitor: Option<&mut dyn FnMut(Impact<i32>)>,
    read: impl FnOnce(LentSlide<'_>) -> T,
) -> Result<T, Error> {
    let (path, visitor) = (&mut Path::new(), visitor.map(Visitor::new));
    level::trace(&body, motion, obstacles, rules, visitor.as_ref(), path)?;
    body.bounds().moved(path.offset)?;
    Ok(read(LentSlide {
        offset: path.offset,
        velocity: path.velocity,
        legs: &path.legs,
        hits: &path.hits,
        was_pushed_out: path.was_pushed_out,
        is_stuck: path.is_stuck,
        is_crushed: path.is_crushed,
        reached_limit: path.ran_out,
    }))
}

/// Any [`EdgeSet`], so that one copy of a sweep serves every pair of kinds.
#[allow(missing_debug_implementations)]
#[derive(Clone, Copy)]
pub struct AnyEdges<'a>(EdgeList<'a, i32>);

impl<'a> AnyEdges<'a> {
    #[inline]
    pub fn of(set: &'a (impl EdgeSet<i32> + ?Sized)) -> Self {
        Self(edges_of(set))
    }

    /// [`EdgeSweep::intersections`](crate::EdgeSweep::intersections), in the given room.
    #[inline]
    pub fn intersections(
        self,
        other: Self,
        direction: Option<Vector<i32>>,
        room: &'a mut [Span],
    ) -> Result<SweepIntersections<'a, i32>, Error> {
        let walk = sort_pair(room, self.0, other.0, direction)?;
        let spans_are_edges = Projector::keeps_edges(direction);
        let walk = ExactWalk { walk, a: self.0.lookup(), b: other.0.lookup(), spans_are_edges };
        Ok(SweepIntersections { walk })
    }

    /// [`EdgeSweep::self_intersections`](crate::EdgeSweep::self_intersections), in the given room.
    #[inline]
    pub fn self_intersections(
        self,
        direction: Option<Vector<i32>>,
        room: &'a mut [Span],
    ) -> Result<SelfIntersections<'a, i32>, Error> {
        Ok(SelfIntersections::new(sort_set(room, self.0, direction)?, self.0))
    }
}

/// [`Circle::new`], in fewer instructions than a `const fn` for every scalar can take.
#[inline(always)]
pub fn circle(center: Point<i32>, radius: i32) -> Result<Circle<i32>, Error> {
    // If no number reaches 2^30, no sum of two is out of range.
    let [x, y] = [center.x, center.y].map(|it| it.wrapping_add(1 << 29));
    if (x | y | radius) >> 30 != 0 {
        Circle::new(center, radius)?;
    }
    Ok(Circle { center, radius })
}

#[inline(always)]
pub fn hand_over(obstacle: &Obstacle<'_, i32>, to: &mut Collector<'_>) {
    level::source::hand_over(obstacle, to);
}

#[inline(always)]
pub fn direction_to_parts(direction: Direction) -> [i64; 2] {
    direction.to_parts()
}

#[inline(always)]
pub fn direction_from_parts(parts: [i64; 2]) -> Result<Direction, Error> {
    Direction::from_parts(parts)
}

/// Where a map's cells are.
#[derive(Clone, Copy, Debug)]
pub struct Grid([GridLines<i32>; 2]);

impl Grid {
    /// The usual case, which takes no division: sides that are powers of two, and no overhang.
    #[inline(always)]
    pub fn by_shift(
        origin: Point<i32>,
        size: Vector<i32>,
        [columns, rows]: [usize; 2],
    ) -> Option<Self> {
        let columns = GridLines::by_shift(origin.x, size.x, columns)?;
        Some(Self([columns, GridLines::by_shift(origin.y, size.y, rows)?]))
    }

    /// `reach` is the box around what the tiles put in a cell at the origin.
    #[inline(never)]
    pub fn new(
        origin: Point<i32>,
        size: Vector<i32>,
        [columns, rows]: [usize; 2],
        reach: &Aabb<i32>,
    ) -> Result<Self, Error> {
        if size.x <= 0 || size.y <= 0 {
            return Err(Error::Empty);
        }
        let cell = Aabb { min: Point::ZERO, max: size.to_point() };
        let Aabb { min, max } = cell.union(reach);
        let columns = GridLines::new(origin.x, size.x, columns, [min.x, max.x]);
        let rows = GridLines::new(origin.y, size.y, rows, [min.y, max.y]);
        Ok(Self([columns.ok_or(Error::OutOfRange)?, rows.ok_or(Error::OutOfRange)?]))
    }

    /// There is an entry for each cell, and the tiles before `first_filled` are empty.
    #[inline(always)]
    pub fn map<'a, Entry, D: Copy, T>(
        self,
        entries: &'a [Entry],
        decoder: D,
        tiles: &'a [T],
        first_filled: usize,
    ) -> TileMap<'a, i32, Entry, D, T> {
        // The source that holds the map says what a slide needs.
        TileMap::between(self.0, entries, decoder, tiles, first_filled, Needs::NOTHING)
    }
}
