//! How much input is accepted, and the one place that reads a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, Result, refuse};

/// In a file and all that it refers to.
const BYTES: Limit = Limit(32 << 20, "bytes");
pub const VERTICES: Limit = Limit(edgesweep::MAX_VERTICES as u64, "vertices");
/// Objects' shapes, points and rings, all of which are searched one by one.
pub const PARTS: Limit = Limit(1 << 14, "shapes, rings and points");
/// Of groups or collections inside each other. The parsers recurse.
pub const DEPTH: Limit = Limit(64, "levels of nesting");

/// The most that is accepted, and of what.
pub struct Limit(pub u64, pub &'static str);

impl Limit {
    pub fn check(&self, count: impl TryInto<u64>) -> Result<()> {
        match (count.try_into(), self) {
            (Ok(count), Self(most, _)) if count <= *most => Ok(()),
            (_, Self(most, things)) => refuse!("the input is over the limit of {most} {things}"),
        }
    }
}

/// `total` counts the bytes of all files so far.
pub fn read_text(path: &Path, total: &mut usize) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(BYTES.0 + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error(cause.to_string()))?;
    *total += bytes.len();
    BYTES.check(*total)?;
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').into()),
        Err(fault) => {
            let line = line_at(fault.as_bytes(), fault.utf8_error().valid_up_to());
            refuse!("line {line} is not UTF-8: save the file as UTF-8")
        }
    }
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
