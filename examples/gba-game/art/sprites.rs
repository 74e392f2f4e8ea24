//! The sprites. Each picture has its frames side by side.

use edgesweep::Collider;
use image::RgbaImage;
use level::{MODELS, is_blade};

use crate::{CLEAR, colour, middle, speckle};

/// The rocks and blades, 32 pixels square, lit from the top left.
pub fn drifters() -> RgbaImage {
    RgbaImage::from_fn(32 * MODELS.len() as u32, 32, |x, y| {
        let (model, x, y) = (x as usize / 32, x as i32 % 32 - 16, y as i32 - 16);
        let holds = |x, y| MODELS[model].intersects(&middle(x, y));
        let [light, body, mark, shadow] = match is_blade(model) {
            true => [0xF8E0D0, 0xF04848, 0x701830, 0xF89078],
            false => [0xE8C898, 0xB08860, 0x886048, 0x604038],
        };
        let is_marked = if is_blade(model) {
            (2 * x + 1).pow(2) + (2 * y + 1).pow(2) < 16
        } else {
            speckle(x >> 1, y >> 1, 6) == 0
        };
        match () {
            _ if !holds(x, y) => CLEAR,
            _ if !holds(x - 1, y - 1) => colour(light),
            _ if !holds(x + 1, y + 1) => colour(shadow),
            _ => colour(if is_marked { mark } else { body }),
        }
    })
}

/// A block of steel with hazard stripes along its foot.
pub fn crusher() -> RgbaImage {
    RgbaImage::from_fn(32, 32, |x, y| {
        colour(match (x, y) {
            (0, _) | (_, 0) => 0xF8F8F8,
            (31, _) | (_, 31 | 23) => 0x485070,
            (_, 24..) => [0xF8E060, 0x282838][((x + y) / 4 % 2) as usize],
            (4 | 5 | 26 | 27, 4 | 5 | 17 | 18) => 0x485070,
            _ => 0xA8B0C8,
        })
    })
}

/// A picture typed as text, a letter for each pixel, with a space between frames.
pub fn drawn(text: &str) -> RgbaImage {
    let rows: Vec<Vec<u8>> = text.lines().map(|row| row.replace(' ', "").into_bytes()).collect();
    RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, |x, y| {
        colour(match rows[y as usize][x as usize] {
            b'.' => return CLEAR,
            b'W' => 0xF8F8F8,
            b'g' => 0xA8B0C8,
            b'k' => 0x485070,
            b'R' => 0xE84848,
            b'O' => 0xF89030,
            b'Y' => 0xF8E060,
            b'C' => 0x68E8F8,
            b'B' => 0x2878D0,
            b'G' => 0x70F090,
            b'e' => 0x28A868,
            other => panic!("no colour is called `{}`, in row {y}", other as char),
        })
    })
}
