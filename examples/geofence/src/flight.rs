//! A scripted flight, which stands in for the radio and the receiver.
//!
//! Comments give metres east and north of the field's first corner.
//!
//! ```text
//! 300 +-----+     +-----+
//!     |     |     |     |
//!     |     |     |  o  |    o  the mast
//! 150 |     +-----+     |
//!     |      [===]      |    [===]  the barn
//!   0 +-----------------+
//!     0    150   250   400
//! ```

use crate::Message::{self, Fix};
use crate::Status::{NoFix, Valid};
use crate::fence::{Area, Upload};
use crate::map::Position;

const fn at(latitude: i32, longitude: i32) -> Position {
    Position { latitude, longitude }
}

const fn upload<'a>(keep_in: &'a [Position], keep_out: &'a [Area<'a>]) -> Message<'a> {
    Message::Upload(Upload { keep_in, keep_out })
}

/// A field with a notch in its north side.
const FIELD: &[Position] = &[
    at(601_000_000, 102_000_000), // 0, 0
    at(601_000_000, 102_071_902), // 400, 0
    at(601_026_927, 102_071_902), // 400, 300
    at(601_026_927, 102_044_939), // 250, 300
    at(601_013_463, 102_044_939), // 250, 150
    at(601_013_463, 102_026_963), // 150, 150
    at(601_026_927, 102_026_963), // 150, 300
    at(601_026_927, 102_000_000), // 0, 300
];

/// A keep-out zone south of the notch.
const BARN: &[Position] = &[
    at(601_003_590, 102_032_356), // 180, 40
    at(601_003_590, 102_039_546), // 220, 40
    at(601_006_283, 102_039_546), // 220, 70
    at(601_006_283, 102_032_356), // 180, 70
];

/// 20 m around 330, 200.
const MAST: Area = Area::Circle { center: at(601_017_951, 102_059_319), radius_cm: 2_000 };

/// The field without its notch. It starts at 400, 0, which moves the map.
const WHOLE_FIELD: &[Position] = &[FIELD[1], FIELD[2], FIELD[7], FIELD[0]];

const CORNERS_SWAPPED: &[Position] = &[FIELD[0], FIELD[2], FIELD[1], FIELD[7]];
const AXES_SWAPPED: &[Position] = &[FIELD[0], FIELD[1], at(FIELD[2].longitude, FIELD[2].latitude)];
const ACROSS_THE_NOTCH: &[Position] = &[BARN[0], BARN[1], at(601_022_439, 102_035_951)];
const TOO_WIDE: Area = Area::Circle { center: FIELD[1], radius_cm: 1_000_001 };
const CUT_SHORT: &[Position] = &[BARN[0], BARN[1]];

pub static MESSAGES: &[Message] = &[
    // 50, 50: before any fence
    Fix(Valid, at(601_004_488, 102_008_988)),
    upload(FIELD, &[Area::Polygon(BARN), MAST]),
    // 60, 200: in the clear
    Fix(Valid, at(601_017_951, 102_010_785)),
    // 11, 200: 11 m from the west side
    Fix(Valid, at(601_017_951, 102_001_977)),
    // 9, 200: 9 m from it
    Fix(Valid, at(601_017_951, 102_001_618)),
    // 60, 289: 11 m from the north side, but the leg starts in the margin
    Fix(Valid, at(601_025_939, 102_010_785)),
    // 80, 289: 11 m from it all the way
    Fix(Valid, at(601_025_939, 102_014_380)),
    // 100, 291: 9 m from it
    Fix(Valid, at(601_026_119, 102_017_975)),
    // 300, 270: allowed, but reached across the notch
    Fix(Valid, at(601_024_234, 102_053_926)),
    // 305, 100: past the mast's zone, at 8 m
    Fix(Valid, at(601_008_976, 102_054_825)),
    // The receiver loses its fix, and sends zeros, then a stale position, then nonsense.
    Fix(NoFix, at(0, 0)),
    Fix(NoFix, at(601_017_951, 102_059_319)),
    Fix(Valid, at(i32::MAX, i32::MAX)),
    // 200, 55: over the barn
    Fix(Valid, at(601_004_937, 102_035_951)),
    // 100, 55: out again
    Fix(Valid, at(601_004_937, 102_017_975)),
    // Each of these would open the notch or drop a zone, were it not refused.
    upload(CORNERS_SWAPPED, &[]),
    upload(AXES_SWAPPED, &[]),
    upload(WHOLE_FIELD, &[MAST, Area::Polygon(CUT_SHORT)]),
    upload(WHOLE_FIELD, &[MAST; 5]),
    upload(&[], &[]),
    upload(WHOLE_FIELD, &[TOO_WIDE]),
    upload(BARN, &[Area::Polygon(FIELD)]),
    upload(FIELD, &[Area::Polygon(ACROSS_THE_NOTCH)]),
    // 300, 55: the barn is still in the way
    Fix(Valid, at(601_004_937, 102_053_926)),
    // 200, 250: and the notch still forbidden
    Fix(Valid, at(601_022_439, 102_035_951)),
    upload(WHOLE_FIELD, &[MAST]),
    // 200, 250: now allowed
    Fix(Valid, at(601_022_439, 102_035_951)),
    // 200, 55: and so is the barn
    Fix(Valid, at(601_004_937, 102_035_951)),
    // 340, 210: but not the mast
    Fix(Valid, at(601_018_849, 102_061_116)),
    // 420, 210: or beyond the east side
    Fix(Valid, at(601_018_849, 102_075_497)),
];
