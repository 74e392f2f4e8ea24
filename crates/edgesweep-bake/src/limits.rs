//! How much input is accepted, and the one place that reads a file.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use crate::error::{Error, Result, refuse};

/// In one file.
const MAX_BYTES: u64 = 32 << 20;
/// In all that is baked.
pub const MAX_VERTICES: usize = edgesweep::MAX_VERTICES;
/// Objects, or the rings of one area. Both are searched one by one.
pub const MAX_PARTS: usize = 1 << 14;
/// Of groups or collections inside each other. The parsers recurse.
pub const MAX_DEPTH: usize = 64;

pub fn read_text(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error(cause.to_string()))?;
    if bytes.len() as u64 > MAX_BYTES {
        refuse!("it is over the limit of {} MiB", MAX_BYTES >> 20);
    }
    match String::from_utf8(bytes) {
        Ok(text) => Ok(text.trim_start_matches('\u{FEFF}').into()),
        Err(fault) => {
            let line = line_at(fault.as_bytes(), fault.utf8_error().valid_up_to());
            refuse!("line {line} is not UTF-8: save the file in that encoding")
        }
    }
}

pub fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&byte| byte == b'\n').count()
}
