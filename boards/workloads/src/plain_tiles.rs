//! What games write by hand for a map of solid tiles. It knows no slopes, circles or surfaces.

use crate::Raw;
use crate::tiles::{COLUMNS, Map, TILE};

/// Moves a box, given by its least corner and its size, along x and then along y. It stops flush
/// against a tile. The motion must be under a tile, and stay on the map.
#[inline]
pub fn walk(map: &Map, mut corner: Raw, size: Raw, motion: Raw) -> Raw {
    corner[0] = step::<0>(map, corner, size, motion[0]);
    corner[1] = step::<1>(map, corner, size, motion[1]);
    corner
}

#[inline(always)]
fn step<const AXIS: usize>(map: &Map, corner: Raw, size: Raw, motion: i32) -> i32 {
    let moved = corner[AXIS] + motion;
    let ahead = cell(if motion > 0 { moved + size[AXIS] - 1 } else { moved });
    let side = corner[1 - AXIS];
    let is_solid = |column: usize, row: usize| map[row][column] != 0;
    for across in cell(side)..cell(side + size[1 - AXIS] - 1) + 1 {
        if if AXIS == 0 { is_solid(ahead, across) } else { is_solid(across, ahead) } {
            let line = ahead as i32 * TILE;
            return if motion > 0 { line - size[AXIS] } else { line + TILE };
        }
    }
    moved
}

/// The index of the first solid tile on a ray, by a walk from cell to cell. The map must have a
/// wall all round.
#[inline]
pub fn ray(map: &Map, start: Raw, motion: Raw) -> Option<usize> {
    let [dx, dy] = motion.map(|part| i64::from(part.abs()));
    let to_line = |axis: usize| {
        let within = start[axis] & (TILE - 1);
        i64::from(if motion[axis] > 0 { TILE - within } else { within })
    };
    let index_of = |[x, y]: Raw| cell(y) * COLUMNS + cell(x);
    let last = [start[0] + motion[0], start[1] + motion[1]];
    let steps: u32 = (0..2).map(|axis| (last[axis] >> SHIFT).abs_diff(start[axis] >> SHIFT)).sum();
    let strides = [motion[0].signum() as isize, motion[1].signum() as isize * COLUMNS as isize];

    // Negative while the next column is reached before the next row.
    let mut lead = to_line(0) * dy - to_line(1) * dx;
    let mut index = index_of(start);
    for _ in 0..steps {
        if lead < 0 {
            lead += dy << SHIFT;
            index = index.wrapping_add_signed(strides[0]);
        } else {
            lead -= dx << SHIFT;
            index = index.wrapping_add_signed(strides[1]);
        }
        if map.as_flattened()[index] != 0 {
            return Some(index);
        }
    }
    None
}

const SHIFT: u32 = TILE.ilog2();

fn cell(coordinate: i32) -> usize {
    (coordinate >> SHIFT) as usize
}
