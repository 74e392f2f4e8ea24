//! The level's shapes. The build script paints the scenery and the rocks from these same ones, so
//! what is seen is what collides. Lengths are in pixels, and y grows down.

use edgesweep::{Aabb, Point, Polygon, Segment, aabb, point, polygon};

pub type Number = agb_fixnum::Num<i32, 8>;

pub const TILE: i32 = 8;
pub const COLUMNS: usize = 160;
pub const ROWS: usize = 21;

/// `#` is solid, `_` a step, `=` a one-way ledge, `*` a gem and `|` the base's fence.
/// The slopes are in [`slope`]. The top row is above the screen.
#[rustfmt::skip]
pub static MAP: [[u8; COLUMNS]; ROWS] = [
    *b"################################################################################################################################################################",
    *b"#                                                                                                              |         ######                                #",
    *b"#                                                                                                              |         ######                                #",
    *b"#                                                                                                              |         ######                        *       #",
    *b"#                                                                                                              |         ######                                #",
    *b"#                                                                                                              |         ######                                #",
    *b"#                                                                                                              |         ######                                #",
    *b"#                                                                                                              |                    *             q#############",
    *b"#                              *             *                                                       *         |                                  p#############",
    *b"#                   *                                                                                          |                   ###           q##############",
    *b"#                            ====          ====                                                    ====        |                                 p##############",
    *b"#      *          ====                              *                                                          |                                q###############",
    *b"#                                                                                                              |                                p###############",
    *b"#    ====                                         ====                                        *                |                               q################",
    *b"#                         ====       /####cd                                                    ###`           |                               p################",
    *b"#            ab######`              /#######cd                                *                 ####`  ab###########_               _###########################",
    *b"#          ab#########`     *   ##############cd                 *                          /#########################_           _#############################",
    *b"#######################`        ########################                               #########################################################################",
    *b"########################################################                               #########################################################################",
    *b"########################################################                               #########################################################################",
    *b"########################################################                               #########################################################################",
];

/// The part of its cell that a ledge fills.
pub const LEDGE: Aabb<Number> = aabb![(0, 0), (TILE, 5)];
/// The part of its cell that a step fills.
pub const STEP: Aabb<Number> = aabb![(0, 4), (TILE, TILE)];

pub const fn slope(tile: u8) -> Option<Polygon<'static, Number>> {
    Some(match tile {
        b'/' => polygon![(0, 8), (8, 0), (8, 8)],
        b'`' => polygon![(0, 0), (8, 8), (0, 8)],
        b'a' => polygon![(0, 8), (8, 4), (8, 8)],
        b'b' => polygon![(0, 4), (8, 0), (8, 8), (0, 8)],
        b'c' => polygon![(0, 0), (8, 4), (8, 8), (0, 8)],
        b'd' => polygon![(0, 4), (8, 8), (0, 8)],
        // These two are too steep to stand on.
        b'p' => polygon![(0, 8), (4, 0), (8, 0), (8, 8)],
        b'q' => polygon![(4, 8), (8, 0), (8, 8)],
        _ => return None,
    })
}

/// The cave's roof and floor, each one concave polygon.
#[rustfmt::skip]
pub static CAVE: [Polygon<Number>; 2] = [
    polygon![indexed:
        (432, 8), (440, 40), (458, 52), (468, 84), (480, 50), (506, 38), (528, 44), (538, 70),
        (548, 46), (580, 30), (606, 42), (618, 78), (630, 48), (654, 40), (668, 64), (680, 46),
        (702, 36), (712, 8),
    ],
    polygon![indexed:
        (448, 136), (470, 138), (498, 152), (530, 154), (556, 140), (566, 140), (572, 122),
        (580, 142), (608, 152), (640, 148), (668, 134), (696, 136), (696, 168), (448, 168),
    ],
];

/// Where the crusher waits.
pub const CRUSHER: Aabb<Number> = aabb![(976, 56), (1008, 88)];
/// It sets the crusher off.
pub const TRIPWIRE: Segment<Number> = Segment::new(point!(992, 88), point!(992, 136));
/// Where the lift starts, level with the ground at the foot of the steep slope.
pub const LIFT: Aabb<Number> = aabb![(1112, 120), (1144, 126)];
/// The sentry's eye.
pub const SENTRY: Point<Number> = point!(1092, 20);
pub const ROCKET: Aabb<Number> = aabb![(1252, 32), (1268, 56)];

/// What floats through the level, each about its own origin: two rocks and two blades.
pub static MODELS: [Polygon<Number>; 4] = [
    polygon![(-9, -3), (-2, -8), (8, -5), (7, 5), (-5, 7)],
    polygon![(-7, -6), (6, -4), (8, 4), (-5, 6)],
    polygon![(0, -10), (8.75, 5), (-8.75, 5)],
    polygon![(0, -11), (4.5, 0), (0, 11), (-4.5, 0)],
];

pub const fn is_blade(model: usize) -> bool {
    model >= 2
}
