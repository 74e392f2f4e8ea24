//! Where Tiled draws a tile or an object: the flips, scales, turns and offsets.

use tiled::{FillMode, ObjectAlignment, TileRenderSize};

use super::tiles::Source;
use crate::scene::Point;

/// An affine map, as the images of the two unit vectors and of the origin.
#[derive(Clone, Copy)]
pub struct Placement([[f64; 2]; 3]);

/// The diagonal one, and then left for right and top for bottom.
pub type Flips = [bool; 3];

impl Placement {
    pub fn shift(x: f64, y: f64) -> Self {
        Self([[1.0, 0.0], [0.0, 1.0], [x, y]])
    }

    fn scale(x: f64, y: f64) -> Self {
        Self([[x, 0.0], [0.0, y], [0.0, 0.0]])
    }

    /// An object's own: it turns clockwise about its position.
    pub fn of_object(object: &tiled::ObjectData) -> Self {
        let degrees = written(object.rotation);
        let (mut sine, mut cosine) = degrees.to_radians().sin_cos();
        if degrees % 90.0 == 0.0 {
            (sine, cosine) = (sine.round(), cosine.round());
        }
        Self([[cosine, sine], [-sine, cosine], [written(object.x), written(object.y)]])
    }

    /// A tile's in a cell at the origin. One of another size stands on the cell's bottom left corner.
    pub fn in_cell(tile: &Source<'_>, flips: Flips, cell: Point) -> Self {
        let size = match tile.tileset.tile_render_size {
            TileRenderSize::Tile => tile.size(),
            TileRenderSize::Grid => cell,
        };
        let height = if flips[0] { size.x } else { size.y };
        Self::drawn(tile, flips, size).then(Self::shift(0.0, cell.y - height))
    }

    /// That of an object's tile, about the object's position.
    pub fn in_object(tile: &Source<'_>, flips: Flips, size: Point) -> Self {
        use ObjectAlignment::*;
        let own = tile.size();
        let size = if size.x == 0.0 && size.y == 0.0 { own } else { size };
        let alignment = tile.tileset.object_alignment;
        let across = match alignment {
            Unspecified | TopLeft | Left | BottomLeft => 0.0,
            Top | Center | Bottom => 0.5,
            TopRight | Right | BottomRight => 1.0,
        };
        let down = match alignment {
            TopLeft | Top | TopRight => 0.0,
            Left | Center | Right => 0.5,
            Unspecified | BottomLeft | Bottom | BottomRight => 1.0,
        };
        Self::drawn(tile, flips, size).then(Self::shift(-across * size.x, -down * size.y))
    }

    /// Fits a tile into a box at the origin, flips it there, and adds the tileset's offset.
    fn drawn(tile: &Source<'_>, [diagonal, across, down]: Flips, size: Point) -> Self {
        let (tileset, own) = (tile.tileset, tile.size());
        let (mut x, mut y) = (size.x / own.x, size.y / own.y);
        if tileset.fill_mode == FillMode::PreserveAspectFit {
            (x, y) = (x.min(y), x.min(y));
        }
        let mut placement = Self::shift(-own.x / 2.0, -own.y / 2.0).then(Self::scale(x, y));
        let mut size = size;
        if diagonal {
            placement = placement.then(Self([[0.0, 1.0], [1.0, 0.0], [0.0, 0.0]]));
            size = Point::new(size.y, size.x);
        }
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        placement.then(Self::scale(sign(across), sign(down))).then(Self::shift(
            size.x / 2.0 + f64::from(tileset.offset_x) * x,
            size.y / 2.0 + f64::from(tileset.offset_y) * y,
        ))
    }

    pub fn then(self, next: Self) -> Self {
        let [first, second, [x, y]] = self.0;
        let origin = next.place(x, y);
        Self([next.turn(first), next.turn(second), [origin.x, origin.y]])
    }

    /// To nine places, so that edges which meet in the file's decimals round alike.
    pub fn place(&self, x: f64, y: f64) -> Point {
        let ([x, y], origin) = (self.turn([x, y]), self.0[2]);
        let tidy = |sum: f64| (sum * 1e9).round() / 1e9;
        Point::new(tidy(x + origin[0]), tidy(y + origin[1]))
    }

    pub fn turn(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.0[0][axis] * x + self.0[1][axis] * y)
    }

    /// Whether it takes a box to a box.
    pub fn keeps_axes(&self) -> bool {
        self.0[..2].iter().all(|[x, y]| *x == 0.0 || *y == 0.0)
    }

    /// The radius of the circle that it makes of an ellipse with these half axes, if it makes one.
    pub fn radius(&self, across: f64, down: f64) -> Option<f64> {
        let ([a, b], [c, d]) = (self.turn([across, 0.0]), self.turn([0.0, down]));
        let radius = a.hypot(b);
        // A scale is a quotient, and so is not exact.
        let slack = radius * 1e-9;
        ((radius - c.hypot(d)).abs() <= slack && (a * c + b * d).abs() <= radius * slack)
            .then_some(radius)
    }
}

/// `tiled` reads numbers as `f32`, and Tiled writes six digits, so this is the one in the file.
pub fn written(number: f32) -> f64 {
    number.to_string().parse().unwrap_or(f64::NAN)
}
