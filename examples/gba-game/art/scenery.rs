//! The two backgrounds.

use std::f64::consts::TAU;

use edgesweep::{Collider, Point};
use image::{Rgba, RgbaImage};

use crate::level::{CAVE, COLUMNS, LEDGE, LIFT, MAP, ROWS, SENTRY, STEP, TILE, TRIPWIRE, slope};
use crate::{CLEAR, colour, middle, speckle};

/// From here on the ground is the base's steel.
const BASE: i32 = 111 * TILE;

/// Stars, a planet and far hills. It repeats every 256 pixels.
pub fn sky() -> RgbaImage {
    RgbaImage::from_fn(256, 160, |x, y| {
        let (x, y) = (x as i32, y as i32);
        let wave = |count: f64, phase: f64| (f64::from(x) / 256.0 * TAU * count + phase).sin();
        let ridge = 104.0 + 10.0 * wave(2.0, 1.0) + 7.0 * wave(5.0, 0.0).abs();
        let within =
            |cx: i32, cy: i32, radius: i32| (x - cx).pow(2) + (y - cy).pow(2) < radius.pow(2);
        colour(if f64::from(y) > ridge {
            0x282050
        } else if within(196, 34, 17) {
            let is_land = wave(14.0, f64::from(y) / 4.0) + (f64::from(y) / 3.0).sin() > 0.7;
            match (within(190, 29, 18), is_land) {
                (true, true) => 0x489878,
                (true, false) => 0x3868B0,
                (false, _) => 0x203068,
            }
        } else if speckle(x, y, 220) == 0 {
            [0x6868A0, 0xD0D0F0][speckle(y, x, 3) as usize / 2]
        } else {
            // Dithered where two bands meet.
            [0x080820, 0x101030, 0x181040, 0x181040][((y + (x + y) % 2 * 6) / 42) as usize]
        })
    })
}

/// The whole level.
pub fn land() -> RgbaImage {
    let [width, height] = [COLUMNS, ROWS].map(|tiles| tiles as u32 * TILE as u32);
    RgbaImage::from_fn(width, height, |x, y| land_pixel(x as i32, y as i32))
}

fn land_pixel(x: i32, y: i32) -> Rgba<u8> {
    let grain = speckle(x % 32 / 2, y % 32 / 2, 9);
    let within = |reach: i32, is_solid: fn(i32, i32) -> bool| {
        [(0, -1), (0, 1), (-1, 0), (1, 0)]
            .iter()
            .all(|(i, j)| is_solid(x + i * reach, y + j * reach))
    };
    let roof = CAVE[0].bounds();
    let ragged = 20 + (y / 4 % 6 - 3).abs() * 2;
    let cave = roof.min().x.floor() + ragged..roof.max().x.floor() - ragged;
    colour(if is_solid(x, y) {
        let shades = match is_cave(x, y) {
            true => [0x90E8D8, 0x489898, 0x306070, 0x285060],
            false if x >= BASE => [0xD8E8F8, 0x90A8C8, 0x506890, 0x405878],
            false => [0xF0E0C8, 0xB8A0A0, 0x786080, 0x605070],
        };
        let depth = [1, 3].into_iter().filter(|&reach| within(reach, is_solid)).count();
        shades[depth + usize::from(depth == 2 && grain < 2)]
    } else if tile(x, y) == b'=' && y % TILE < LEDGE.max().y.floor() {
        match (y % TILE, (x + y) % 4) {
            (0, _) => 0xF8D060,
            (1 | 4, _) | (_, 0) => 0xB07030,
            _ => return CLEAR,
        }
    } else if let Some(fitting) = fitting(x, y) {
        fitting
    } else if cave.contains(&x) {
        if grain == 0 { 0x182838 } else { 0x101828 }
    } else {
        return CLEAR;
    })
}

/// The base's beams, the sentry's mast and the lift's rail.
fn fitting(x: i32, y: i32) -> Option<u32> {
    let rail = LIFT.min().x.floor() + 16 + (LIFT.min().y.floor() - y) / 2;
    match () {
        _ if y % 4 < 3 && TRIPWIRE.intersects(&Point::new(x.into(), middle(x, y).y)) => {
            Some(0xF84848)
        }
        _ if tile(x, y) == b'|' && x % TILE == 1 + 5 * (y / 2 % 2) => Some(0x48A8F8),
        _ if (x - SENTRY.x.floor() + 1) / 2 == 0 && y < SENTRY.y.floor() => Some(0x405878),
        _ if y > 56 && ((x - rail).abs() == 4 || (x - rail).abs() < 4 && y % 8 == 4) => {
            Some(0x405878)
        }
        _ => None,
    }
}

fn tile(x: i32, y: i32) -> u8 {
    let [column, row] = [x, y].map(|pixel| pixel.div_euclid(TILE) as usize);
    MAP.get(row).and_then(|row| row.get(column)).copied().unwrap_or(b'#')
}

fn is_cave(x: i32, y: i32) -> bool {
    CAVE.iter().any(|wall| wall.intersects(&middle(x, y)))
}

fn is_solid(x: i32, y: i32) -> bool {
    let on_slope = slope(tile(x, y)).is_some_and(|it| it.intersects(&middle(x % TILE, y % TILE)));
    let on_step = tile(x, y) == b'_' && STEP.intersects(&middle(x % TILE, y % TILE));
    tile(x, y) == b'#' || on_step || on_slope || is_cave(x, y)
}
