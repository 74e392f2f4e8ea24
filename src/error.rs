//! Why a shape, a move or a sweep was refused.

use core::fmt;

/// The most vertices that one outline may have: 1,048,576.
pub const MAX_VERTICES: usize = 1 << 20;

/// Why a shape, a move or a sweep was refused. Whatever was to be changed is left as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Error {
    /// A polygon needs three vertices, a polyline two.
    #[non_exhaustive]
    TooFewVertices {
        /// How many there are, not counting a polygon's repeated closing vertex.
        count: usize,
        /// How many there must be.
        needed: usize,
    },
    /// There are more vertices than [`MAX_VERTICES`], or than an owned outline has room for.
    #[non_exhaustive]
    TooManyVertices {
        /// How many would have been accepted.
        limit: usize,
    },
    /// All of a polygon's vertices lie on one line.
    Collinear,
    /// A float is NaN or infinite.
    #[non_exhaustive]
    NotFinite {
        /// The vertex that holds it, from 0. A lone point, vector or circle is vertex 0.
        vertex: usize,
    },
    /// A radius is below zero.
    NegativeRadius,
    /// A shape's bounds, a move or a result would leave the scalar's range.
    OutOfRange,
    /// A direction is the zero vector.
    ZeroDirection,
    /// A [`Handle`](crate::Handle)'s box has been removed.
    StaleHandle,
    /// Something that must have a size has none: a tile, a rectangle of pixels, or a shrunk box.
    Empty,
    /// A tile map's length is not a multiple of its width, or not that of the map which it replaces.
    RaggedMap,
    /// A tile's shape reaches out of its cell.
    #[non_exhaustive]
    TileOverhangs {
        /// The tile's number.
        tile: usize,
    },
    /// A fixed-capacity buffer is too small.
    #[non_exhaustive]
    Capacity {
        /// The capacity with which the call would have succeeded.
        needed: usize,
    },
    /// An iterator that was read twice gave other vertices the second time.
    SourceChanged,
    /// A limit on a length is below zero.
    NegativeLength,
    /// A [`Fraction`](crate::math::Fraction) is over zero.
    ZeroDenominator,
    /// A map's entries can flip a tile that has no flipped copies, or has them for another size of cell.
    #[non_exhaustive]
    TileNotFlipped {
        /// The tile's number.
        tile: usize,
    },
    /// A point, a segment or a polyline was asked to slide.
    NotSolid,
    /// A [baked](crate::baked) outline's bounds, winding, convexity or index are not those of its vertices.
    CorruptOutline,
}

impl Error {
    /// The cause without its numbers, which is all that a compile-time panic can print.
    pub(crate) const fn cause(self) -> &'static str {
        match self {
            Self::TooFewVertices { .. } => "too few vertices",
            Self::TooManyVertices { .. } => "too many vertices",
            Self::Collinear => "the polygon's vertices are all collinear",
            Self::NotFinite { .. } => "a value is NaN or infinite",
            Self::NegativeRadius => "the radius is negative",
            Self::OutOfRange => "a value is out of the scalar's range",
            Self::ZeroDirection => "the direction is zero",
            Self::StaleHandle => "the handle's box has been removed",
            Self::Empty => "the width or the height is not above zero",
            Self::RaggedMap => "the map's length is not a multiple of its width",
            Self::TileOverhangs { .. } => "a shape reaches out of its cell",
            Self::Capacity { .. } => "the buffer is too small",
            Self::SourceChanged => "the vertices differed when they were read again",
            Self::NegativeLength => "the length is negative",
            Self::ZeroDenominator => "the fraction's denominator is zero",
            Self::TileNotFlipped { .. } => {
                "`flipped_tiles!` has not made this map's flips of a shape"
            }
            Self::NotSolid => "the shape is not a solid",
            Self::CorruptOutline => "the baked outline does not match its vertices",
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause())?;
        match self {
            Self::TooFewVertices { count, needed } => write!(f, ": {count}, of {needed} needed"),
            Self::TooManyVertices { limit } => write!(f, ": the limit is {limit}"),
            Self::NotFinite { vertex } => write!(f, " at vertex {vertex}"),
            Self::TileOverhangs { tile } | Self::TileNotFlipped { tile } => {
                write!(f, " in tile {tile}")
            }
            Self::Capacity { needed } => write!(f, ": it needs a capacity of {needed}"),
            _ => Ok(()),
        }
    }
}

impl core::error::Error for Error {}
