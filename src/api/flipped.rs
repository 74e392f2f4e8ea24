//! Tile maps, and the flipped copies of their tiles, at compile time.
//!
//! A constant cannot borrow from itself. So the vertices, the rings of regions, the shapes and the tiles
//! are four arrays, and each is made from the one before.

use super::literal::{accept, refuse};
use crate::error::Error;
use crate::kernel::{Aabb, Point, Segment, Vector};
use crate::level::tiles::Fill;
use crate::level::{Decoder, Flip, Tile};
use crate::number::{Scalar, difference};
use crate::shape::{Capsule, Chain, Circle, Polygon, Polyline, Region, Shape};

/// A [`TileMap`](crate::levels::TileMap) for a `static`, from the arguments of
/// [`new`](crate::levels::TileMap::new), or after `blocks:` those of
/// [`from_blocks`](crate::levels::TileMap::from_blocks). What they would refuse is a compile error.
///
/// ```compile_fail,E0080
/// use edgesweep::levels::{Plain, TileMap};
/// use edgesweep::{Tile, aabb, tile_map};
///
/// static RAGGED: TileMap<i32, u8> = tile_map!(&[0; 5], 2, aabb![(0, 0), (8, 8)], Plain, &[Tile::SOLID]);
/// ```
#[macro_export]
macro_rules! tile_map {
    (blocks: $($argument:expr),+ $(,)?) => {
        const { $crate::__private::accept($crate::levels::TileMap::from_blocks($($argument),+)) }
    };
    ($($argument:expr),+ $(,)?) => {
        const { $crate::__private::accept($crate::levels::TileMap::new($($argument),+)) }
    };
}

/// A constant array of [`Tile`]s, with every flipped copy that a
/// [`Decoder`](crate::levels::Decoder) can ask for in a cell of the given size.
/// [`TileMap`](crate::levels::TileMap) has an example.
///
/// Each shape is stored four times for `Gba` and eight times for `Tiled`, with no index. Empty and
/// solid tiles take no more room.
#[macro_export]
macro_rules! flipped_tiles {
    ($tiles:expr, $cell:expr, $decoder:expr $(,)?) => {
        const {
            use $crate::__private::Flipper;
            const COUNTS: [usize; 3] = Flipper::new(&$tiles, $cell, &$decoder).counts();
            let shapes = const {
                let vertices =
                    const { &Flipper::new(&$tiles, $cell, &$decoder).vertices::<{ COUNTS[0] }>() };
                let rings = const {
                    &Flipper::new(&$tiles, $cell, &$decoder).rings::<{ COUNTS[1] }>(const {
                                &Flipper::new(&$tiles, $cell, &$decoder).vertices::<{ COUNTS[0] }>()
                            })
                };
                &Flipper::new(&$tiles, $cell, &$decoder).shapes::<{ COUNTS[2] }>(vertices, rings)
            };
            Flipper::new(&$tiles, $cell, &$decoder).tiles(shapes)
        }
    };
}

/// Goes through each shape of each copy of each tile. Its methods only run at compile time.
#[derive(Clone, Copy, Debug)]
pub struct Flipper<'t, 'a, S: Scalar, const N: usize> {
    tiles: &'t [Tile<'a, S>; N],
    size: Vector<S::AsRaw>,
    copies: usize,
    tile: usize,
    /// How many of that tile's flipped shapes have been given.
    given: usize,
}

impl<'t, 'a, S: Scalar, const N: usize> Flipper<'t, 'a, S, N> {
    /// Only the decoder's type matters.
    pub const fn new<Entry, D: Decoder<Entry>>(
        tiles: &'t [Tile<'a, S>; N],
        cell: Aabb<S>,
        _: &D,
    ) -> Self {
        let (min, max) = (cell.min.raw(), cell.max.raw());
        let (Some(width), Some(height)) = (difference(max.x, min.x), difference(max.y, min.y))
        else {
            refuse(Error::OutOfRange)
        };
        Self {
            tiles,
            size: Vector::new(width, height),
            copies: D::FLIPS.copies(),
            tile: 0,
            given: 0,
        }
    }

    /// How many vertices, rings of regions, and shapes there are.
    pub const fn counts(mut self) -> [usize; 3] {
        let [mut vertices, mut rings, mut shapes] = [0; 3];
        while let Some((shape, _)) = self.next() {
            let mut ring = 0;
            while let Some(chain) = shape.stored_ring(ring) {
                (vertices, ring) = (vertices + chain.vertices.len(), ring + 1);
            }
            rings += if matches!(shape, Shape::Region(_)) { ring } else { 0 };
            shapes += 1;
        }
        [vertices, rings, shapes]
    }

    /// Those of every outline.
    pub const fn vertices<const COUNT: usize>(mut self) -> [Point<S>; COUNT] {
        let (mut flipped, mut count) = ([Point::ZERO; COUNT], 0);
        while let Some((shape, flip)) = self.next() {
            let mut ring = 0;
            while let Some(Chain { mut vertices, .. }) = shape.stored_ring(ring) {
                while let [vertex, rest @ ..] = vertices {
                    flipped[count] = self.place(Point::from_raw(*vertex), flip);
                    (vertices, count) = (rest, count + 1);
                }
                ring += 1;
            }
        }
        flipped
    }

    /// Those of the regions.
    pub const fn rings<const COUNT: usize>(
        mut self,
        mut vertices: &'a [Point<S>],
    ) -> [Polygon<'a, S>; COUNT] {
        let blank = Polygon { chain: Chain::bare(&[], Aabb::EVERYWHERE) };
        let (mut flipped, mut count) = ([blank; COUNT], 0);
        while let Some((shape, _)) = self.next() {
            let mut ring = 0;
            while let Some(chain) = shape.stored_ring(ring) {
                let own = take(&mut vertices, chain.vertices.len());
                if matches!(shape, Shape::Region(_)) {
                    (flipped[count], count) = (accept(Polygon::new(own)), count + 1);
                }
                ring += 1;
            }
        }
        flipped
    }

    /// The shapes over those vertices and rings.
    pub const fn shapes<const COUNT: usize>(
        mut self,
        mut vertices: &'a [Point<S>],
        mut rings: &'a [Polygon<'a, S>],
    ) -> [Shape<'a, S>; COUNT] {
        let (mut flipped, mut count) = ([Shape::Point(Point::ZERO); COUNT], 0);
        while let Some((shape, flip)) = self.next() {
            let (mut ring, mut own): (_, &[Point<S>]) = (0, &[]);
            while let Some(chain) = shape.stored_ring(ring) {
                (own, ring) = (take(&mut vertices, chain.vertices.len()), ring + 1);
            }
            flipped[count] = match *shape {
                Shape::Point(point) => Shape::Point(self.place(point, flip)),
                Shape::Segment(segment) => Shape::Segment(self.place_segment(segment, flip)),
                Shape::Aabb(Aabb { min, max }) => {
                    Shape::Aabb(accept(Aabb::new(self.place(min, flip), self.place(max, flip))))
                }
                Shape::Circle(Circle { center, radius }) => {
                    Shape::Circle(accept(Circle::new(self.place(center, flip), radius)))
                }
                Shape::Capsule(Capsule { segment, radius }) => {
                    Shape::Capsule(accept(Capsule::new(self.place_segment(segment, flip), radius)))
                }
                Shape::Polyline(line) if line.is_closed() => {
                    Shape::Polyline(accept(Polyline::closed(own)))
                }
                Shape::Polyline(_) => Shape::Polyline(accept(Polyline::open(own))),
                Shape::Polygon(_) => Shape::Polygon(accept(Polygon::new(own))),
                Shape::Region(_) => Shape::Region(accept(Region::new(take(&mut rings, ring)))),
            };
            count += 1;
        }
        flipped
    }

    /// The tiles over those shapes.
    pub const fn tiles(self, mut shapes: &'a [Shape<'a, S>]) -> [Tile<'a, S>; N] {
        let (mut tiles, mut tile) = (*self.tiles, 0);
        while tile < N {
            if let count @ 1.. = tiles[tile].shapes(Flip::NONE).len() {
                let shapes = take(&mut shapes, count * self.copies);
                tiles[tile].fill =
                    Fill::Flipped { shapes, count, size: Vector::from_raw(self.size) };
            }
            tile += 1;
        }
        tiles
    }

    const fn next(&mut self) -> Option<(&'t Shape<'a, S>, Flip)> {
        while self.tile < N {
            let (shapes, given) = (self.tiles[self.tile].shapes(Flip::NONE), self.given);
            if given < shapes.len() * self.copies {
                self.given += 1;
                return Some((
                    &shapes[given % shapes.len()],
                    Flip::from_index(given / shapes.len()),
                ));
            }
            (self.tile, self.given) = (self.tile + 1, 0);
        }
        None
    }

    const fn place(&self, point: Point<S>, flip: Flip) -> Point<S> {
        match flip.place(point.raw(), self.size) {
            Some(point) => Point::from_raw(point),
            None => refuse(Error::OutOfRange),
        }
    }

    const fn place_segment(&self, Segment { start, end }: Segment<S>, flip: Flip) -> Segment<S> {
        Segment::new(self.place(start, flip), self.place(end, flip))
    }
}

const fn take<'a, T>(items: &mut &'a [T], count: usize) -> &'a [T] {
    let (taken, rest) = items.split_at(count);
    *items = rest;
    taken
}
