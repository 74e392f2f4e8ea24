//! The two backgrounds.

use std::f64::consts::TAU;

use edgesweep::{Collider, Obstacles, Point};
use image::{Rgba, RgbaImage};
use level::{
    CAVE_FLOOR_ID, CAVE_ROOF, CAVE_ROOF_ID, COLUMNS, FENCE, LEVEL, LIFT, ROWS, SENTRY,
    STALAGMITE_ID, TILE, TRIPWIRE,
};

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

/// What is drawn at a pixel.
#[derive(Clone, Copy, PartialEq)]
enum Stuff {
    Air,
    Ledge,
    Ground,
    Cave,
}

/// The whole level.
pub fn land() -> RgbaImage {
    let [width, height] = [COLUMNS, ROWS].map(|tiles| tiles as i32 * TILE);
    let rows: Vec<Vec<_>> =
        (0..height).map(|y| (0..width).map(|x| stuff_at(x, y)).collect()).collect();
    let stuff =
        |x: i32, y: i32| rows[y.clamp(0, height - 1) as usize][x.clamp(0, width - 1) as usize];
    RgbaImage::from_fn(width as u32, height as u32, |x, y| land_pixel(x as i32, y as i32, &stuff))
}

fn stuff_at(x: i32, y: i32) -> Stuff {
    let (point, mut stuff) = (middle(x, y), Stuff::Air);
    LEVEL.visit(&point.bounds(), &mut |it| {
        stuff = match it.id {
            _ if it.is_sensor || !it.shape.intersects(&point) => return,
            CAVE_ROOF_ID | CAVE_FLOOR_ID | STALAGMITE_ID => Stuff::Cave,
            _ if it.one_way.is_some() => Stuff::Ledge,
            _ => Stuff::Ground,
        };
    });
    stuff
}

fn land_pixel(x: i32, y: i32, stuff: &dyn Fn(i32, i32) -> Stuff) -> Rgba<u8> {
    let grain = speckle(x % 32 / 2, y % 32 / 2, 9);
    let rock = |shades: [u32; 4]| {
        let is_within = |reach: &i32| {
            let around = [(0, -1), (0, 1), (-1, 0), (1, 0)];
            around.iter().all(|(i, j)| {
                matches!(stuff(x + i * reach, y + j * reach), Stuff::Ground | Stuff::Cave)
            })
        };
        let depth = [1, 3].into_iter().filter(is_within).count();
        shades[depth + usize::from(depth == 2 && grain < 2)]
    };
    let roof = CAVE_ROOF.bounds();
    let ragged = 20 + (y / 4 % 6 - 3).abs() * 2;
    let cave = roof.min().x.floor() + ragged..roof.max().x.floor() - ragged;
    colour(match stuff(x, y) {
        Stuff::Cave => rock([0x90E8D8, 0x489898, 0x306070, 0x285060]),
        Stuff::Ground if x >= BASE => rock([0xD8E8F8, 0x90A8C8, 0x506890, 0x405878]),
        Stuff::Ground => rock([0xF0E0C8, 0xB8A0A0, 0x786080, 0x605070]),
        Stuff::Ledge if y % TILE == 0 => 0xF8D060,
        Stuff::Ledge if matches!(y % TILE, 1 | 4) || (x + y) % 4 == 0 => 0xB07030,
        _ => match fitting(x, y) {
            Some(fitting) => fitting,
            None if !cave.contains(&x) => return CLEAR,
            None if grain == 0 => 0x182838,
            None => 0x101828,
        },
    })
}

/// The fence, the tripwire, the sentry's mast and the lift's rail.
fn fitting(x: i32, y: i32) -> Option<u32> {
    let rail = LIFT.x.floor() + 16 + (LIFT.y.floor() - y) / 2;
    match () {
        _ if x == FENCE.x.floor() + 3 * (y / 2 % 2) => Some(0x48A8F8),
        _ if y % 4 < 3 && TRIPWIRE.intersects(&Point::new(x.into(), middle(x, y).y)) => {
            Some(0xF84848)
        }
        _ if (x - SENTRY.x.floor() + 1) / 2 == 0 && y < SENTRY.y.floor() => Some(0x405878),
        _ if y > 56 && ((x - rail).abs() == 4 || (x - rail).abs() < 4 && y % 8 == 4) => {
            Some(0x405878)
        }
        _ => None,
    }
}
