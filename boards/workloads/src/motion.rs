//! The `cast-round-*`, `contact-*` and `slide-*` workloads.

use crate::{PIXEL, Raw, Seed};

/// `cast-*`: the step that takes the body at `from` 60 pixels further from `to`, and the motion
/// of 90 pixels straight back at it.
pub fn approach(from: Raw, to: Raw) -> (Raw, Raw) {
    let [x, y] = [0, 1].map(|axis| i64::from(to[axis] - from[axis]));
    let length = (x * x + y * y).isqrt();
    let along = |pixels: i64| [x, y].map(|axis| (axis * pixels * i64::from(PIXEL) / length) as i32);
    (along(-60), along(90))
}

/// When the ring `a`, starting `shift` from where it is, first reaches the ring `b`: every vertex
/// against every edge, in doubles.
pub fn first_time(a: &[Raw], shift: Raw, motion: Raw, b: &[Raw]) -> Option<f64> {
    let cross = |u: [f64; 2], v: [f64; 2]| u[0] * v[1] - u[1] * v[0];
    let mut first: Option<f64> = None;
    for (from, to, sign) in [(a, b, 1), (b, a, -1)] {
        let ray = motion.map(|axis| f64::from(axis * sign));
        for (start, end) in to.iter().zip(to.iter().cycle().skip(1)) {
            let edge = [0, 1].map(|axis| f64::from(end[axis] - start[axis]));
            for vertex in from {
                let gap =
                    [0, 1].map(|axis| f64::from(start[axis] - vertex[axis] - shift[axis] * sign));
                let [time, place] = [edge, ray].map(|line| cross(gap, line) / cross(ray, edge));
                if (0.0..=1.0).contains(&time) && (0.0..=1.0).contains(&place) {
                    first = Some(first.map_or(time, |first| first.min(time)));
                }
            }
        }
    }
    first
}

/// `contact-*`: how deep two convex, counter-clockwise rings are in each other, or 0.
pub fn depth(a: &[Raw], b: &[Raw]) -> i32 {
    depth_behind_edges(a, b).min(depth_behind_edges(b, a)).max(0)
}

/// The least, over the edges of a counter-clockwise ring, of how far the other reaches behind.
fn depth_behind_edges(ring: &[Raw], other: &[Raw]) -> i32 {
    let depths = ring.iter().zip(ring.iter().cycle().skip(1)).map(|(start, end)| {
        let from_start = |to: &Raw| [0, 1].map(|axis| i64::from(to[axis] - start[axis]));
        let [dx, dy] = from_start(end);
        let reach = other.iter().map(from_start).map(|[x, y]| dx * y - dy * x).max().unwrap();
        // Eight more bits of the edge's length keep the quotient within a step.
        (reach << 8) / ((dx * dx + dy * dy) << 16).isqrt()
    });
    depths.min().unwrap() as i32
}

/// `slide-level`: rolling ground, y down, closed from below. Its edges are 4 to 20 pixels wide:
/// a third level, a third at 45°, and a third at any slope between.
pub fn level(vertices: usize, seed: Seed) -> impl ExactSizeIterator<Item = Raw> {
    const BOTTOM: i32 = 200 * PIXEL;
    let mut random = seed.stream(5);
    let [mut x, mut y] = [0, 0];
    (0..vertices).map(move |i| {
        if i == 0 || i == vertices - 1 {
            return [x, BOTTOM];
        }
        if i > 1 {
            let run = 4 + random.below(17) as i32;
            let rise = match random.below(3) {
                0 => 0,
                1 => run,
                _ => random.below(run as u32) as i32,
            };
            let goes_down = y < -100 * PIXEL || (y < 100 * PIXEL && random.below(2) == 0);
            x += run * PIXEL;
            y += if goes_down { rise } else { -rise } * PIXEL;
        }
        [x, y]
    })
}

/// The rows of [`tile_map`].
pub const ROWS: usize = 16;

/// `slide-tiles`: ground in 8×8 tiles, y down. 0 is empty, 1 solid, 2 climbs to the right and 3
/// falls. Half of the columns are slopes. The first has its surface on top of row 8.
pub fn tile_map<const COLUMNS: usize>(seed: Seed) -> [[u8; COLUMNS]; ROWS] {
    let mut random = seed.stream(6);
    let mut map = [[0; COLUMNS]; ROWS];
    let (mut column, mut surface) = (0, 8);
    while column < COLUMNS {
        let mut row = surface;
        match random.below(4) {
            0 if column > 2 && surface > 4 => {
                surface -= 1;
                map[surface][column] = 2;
            }
            1 if column > 2 && surface < 13 => {
                map[surface][column] = 3;
                (surface, row) = (surface + 1, row + 1);
            }
            _ => {}
        }
        while row < ROWS {
            map[row][column] = 1;
            row += 1;
        }
        column += 1;
    }
    map
}
