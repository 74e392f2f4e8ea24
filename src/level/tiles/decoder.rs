//! How a map's entries name their tiles, and flip them.

use crate::kernel::{Point, Vector};
use crate::number::{Raw, difference, sum};

/// Reads one entry of a [`TileMap`](super::TileMap). Implement it for a format of your own.
///
/// ```
/// use core::cell::Cell;
/// use edgesweep::levels::{Decoder, Flip, Level, TileMap};
/// use edgesweep::{Point, aabb};
///
/// /// Entries that can be changed while a map is borrowing them.
/// #[derive(Clone, Copy)]
/// struct Breakable;
///
/// impl Decoder<Cell<u8>> for Breakable {
///     fn decode(&self, entry: &Cell<u8>) -> (usize, Flip) {
///         (entry.get().into(), Flip::NONE)
///     }
/// }
///
/// let entries = [0, 1, 0].map(Cell::new);
/// let map = TileMap::from_blocks(&entries, 3, aabb![(0, 0), (8, 8)], Breakable, &[false, true])?;
/// assert!(map.has_overlap(&Point::new(12, 4)));
/// entries[1].set(0);
/// assert!(!map.has_overlap(&Point::new(12, 4)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
pub trait Decoder<Entry> {
    /// The flips that an entry can have. Any other is ignored.
    const FLIPS: Flip = Flip::NONE;

    /// The tile's place in the map's list of tiles, and how it is flipped.
    fn decode(&self, entry: &Entry) -> (usize, Flip);
}

/// How a tile is mirrored in its cell. The diagonal flip comes first, as in Tiled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Flip {
    /// Left for right.
    pub x: bool,
    /// Top for bottom.
    pub y: bool,
    /// x for y. In a cell that is not square, the corner with the least x and the greatest y stays put.
    pub diagonal: bool,
}

/// Each entry is its tile's number.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Plain;

/// The screen entries of a regular background on the Game Boy Advance: ten bits of tile, two flips, and
/// a palette, which is ignored.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Gba;

/// Tiled's global tile ids, with their three flips. Tile 0 is Tiled's empty cell.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tiled;

impl<Entry: Copy + Into<usize>> Decoder<Entry> for Plain {
    #[inline(always)]
    fn decode(&self, &entry: &Entry) -> (usize, Flip) {
        (entry.into(), Flip::NONE)
    }
}

impl Decoder<u16> for Gba {
    const FLIPS: Flip = Flip { x: true, y: true, diagonal: false };

    #[inline(always)]
    fn decode(&self, &entry: &u16) -> (usize, Flip) {
        ((entry & 0x3FF).into(), Flip::from_index((entry >> 10 & 3).into()))
    }
}

impl Decoder<u32> for Tiled {
    const FLIPS: Flip = Flip { x: true, y: true, diagonal: true };

    #[inline(always)]
    fn decode(&self, &entry: &u32) -> (usize, Flip) {
        // Bit 28 is for hexagons, but stays set in a map that once had them.
        let has = |bit: u32| entry >> bit & 1 != 0;
        ((entry & 0x0FFF_FFFF) as usize, Flip { x: has(31), y: has(30), diagonal: has(29) })
    }
}

impl Flip {
    /// As the tile was drawn.
    pub const NONE: Self = Self::from_index(0);

    #[inline(always)]
    pub(crate) const fn from_index(index: usize) -> Self {
        Self { x: index & 1 != 0, y: index & 2 != 0, diagonal: index & 4 != 0 }
    }

    /// Its place among the flipped copies of a tile.
    #[inline(always)]
    pub(crate) const fn index(self) -> usize {
        self.x as usize | (self.y as usize) << 1 | (self.diagonal as usize) << 2
    }

    /// How many copies it takes to hold every mix of these flips.
    #[inline(always)]
    pub(crate) const fn copies(self) -> usize {
        (self.index() + 1).next_power_of_two()
    }

    /// Where it takes a point of a cell of the given size, if that is in range.
    pub(crate) const fn place<R: Raw>(self, point: Point<R>, size: Vector<R>) -> Option<Point<R>> {
        let (x, y, width, height) = match self.diagonal {
            true => (point.y, point.x, size.y, size.x),
            false => (point.x, point.y, size.x, size.y),
        };
        let x = if self.x { difference(width, x) } else { Some(x) };
        let y = match difference(size.y, height) {
            _ if self.y => difference(size.y, y),
            Some(drop) => sum(y, drop),
            None => None,
        };
        if let (Some(x), Some(y)) = (x, y) { Some(Point::new(x, y)) } else { None }
    }

    /// Where it turns a direction.
    #[inline(always)]
    pub(super) fn turn<R: Raw>(self, direction: Vector<R>) -> Vector<R> {
        let along = if self.diagonal { Vector::new(direction.y, direction.x) } else { direction };
        let against = -along;
        Vector::new(
            if self.x { against.x } else { along.x },
            if self.y { against.y } else { along.y },
        )
    }
}
