//! What must hold of a file before `tiled` sees it.
//!
//! It trusts the sizes that a file states, and takes a tile that is in no tileset for an empty cell.

use std::io::Read;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use crate::error::{Locate, Result, refuse};
use crate::limits::{DEPTH, Limit, VERTICES, line_at};

pub const CELLS: Limit = Limit(1 << 22, "cells");
const TILES: Limit = Limit(1 << 18, "tiles in tilesets");
const CHUNK_PLACE: Limit = Limit(1 << 30, "cells from the origin");

/// The bits of a global id that are not flips.
const TILE_BITS: u32 = (1 << 29) - 1;

/// Over all files so far.
#[derive(Default)]
pub struct Totals {
    cells: u64,
    tiles: u64,
    vertices: usize,
}

/// What the tags so far have said.
#[derive(Default)]
struct State {
    is_infinite: bool,
    /// The least of the tilesets'.
    first_id: Option<u32>,
    layer: String,
    layer_cells: u64,
    encoding: String,
    compression: String,
    /// How many cells the open tag has still to list.
    due: Option<u64>,
}

impl Totals {
    pub fn check(&mut self, text: &str) -> Result<()> {
        if !text.trim_start().starts_with('<') {
            refuse!("it is not XML: save it from Tiled as .tmx, .tsx or .tx");
        }
        let mut reader = quick_xml::Reader::from_str(text);
        let outcome = self.walk(reader.trim_text(true).expand_empty_elements(true));
        outcome.at(format_args!("line {}", line_at(text.as_bytes(), reader.buffer_position())))
    }

    fn walk(&mut self, reader: &mut quick_xml::Reader<&[u8]>) -> Result<()> {
        let (mut open, mut state) = (Vec::<BytesStart<'_>>::new(), State::default());
        loop {
            match reader.read_event().at("it is not XML")? {
                Event::Start(tag) => {
                    let is_in_layer =
                        open.last().is_some_and(|it| it.local_name().as_ref() == b"layer");
                    self.start(&tag, is_in_layer, &mut state)?;
                    open.push(tag);
                    DEPTH.check(open.len())?;
                }
                Event::Text(text) => state.list(&text)?,
                Event::End(_) => {
                    state.list(b"")?;
                    open.pop();
                }
                Event::Eof if open.is_empty() => return Ok(()),
                Event::Eof => refuse!("the file ends too soon"),
                _ => {}
            }
        }
    }

    fn start(&mut self, tag: &BytesStart<'_>, is_in_layer: bool, state: &mut State) -> Result<()> {
        let cells = || Ok(u64::from(number(tag, "width")?) * u64::from(number(tag, "height")?));
        match tag.local_name().as_ref() {
            b"map" => state.is_infinite = attribute(tag, "infinite")? == "1",
            b"tileset" => {
                let first_id = number(tag, "firstgid")?;
                state.first_id = Some(state.first_id.unwrap_or(first_id).min(first_id));
                self.tiles += u64::from(number(tag, "tilecount")?);
            }
            b"layer" => {
                state.layer = format!("layer {:?}", attribute(tag, "name")?);
                state.layer_cells = cells()?;
            }
            b"data" if is_in_layer => {
                state.choose_format(tag).at(&state.layer)?;
                state.due = (!state.is_infinite).then_some(state.layer_cells);
            }
            b"chunk" => {
                for axis in ["x", "y"] {
                    let place: i32 = attribute(tag, axis)?.parse().at(axis)?;
                    CHUNK_PLACE.check(place.unsigned_abs()).at(&state.layer)?;
                }
                state.due = Some(cells()?);
            }
            b"object" => state.check_tile(number(tag, "gid")?)?,
            b"polygon" | b"polyline" => {
                self.vertices += attribute(tag, "points")?.matches(',').count()
            }
            _ => {}
        }
        self.cells = self.cells.saturating_add(state.due.unwrap_or(0));
        CELLS.check(self.cells).at(&state.layer)?;
        TILES.check(self.tiles).and(VERTICES.check(self.vertices))
    }
}

impl State {
    fn choose_format(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        self.encoding = attribute(tag, "encoding")?;
        self.compression = attribute(tag, "compression")?;
        match (&*self.encoding, &*self.compression) {
            ("csv", "") | ("base64", "" | "zlib" | "gzip") => Ok(()),
            _ => refuse!("set the map's Tile Layer Format to CSV, or to Base64 with zlib or gzip"),
        }
    }

    /// Checks the text of a tag, if that should list cells.
    fn list(&mut self, text: &[u8]) -> Result<()> {
        let Some(due) = self.due.take() else { return Ok(()) };
        let ids = self.decode(text, due).at(&self.layer)?;
        if ids.len() as u64 != due {
            let which = if (ids.len() as u64) < due { "fewer" } else { "more" };
            refuse!("{}: it lists {which} cells than the {due} that its size gives", self.layer);
        }
        ids.into_iter().try_for_each(|id| self.check_tile(id)).at(&self.layer)
    }

    /// Unpacks at most one id more than is due.
    fn decode(&self, text: &[u8], due: u64) -> Result<Vec<u32>> {
        if text.is_empty() {
            return Ok(Vec::new());
        } else if self.encoding == "csv" {
            let parse = |(count, entry): (u64, &str)| {
                entry.trim().parse().at(format_args!("entry {count}"))
            };
            return (1..=due + 1)
                .zip(String::from_utf8_lossy(text).split(','))
                .map(parse)
                .collect();
        }
        let (packed, mut bytes) =
            (BASE64_STANDARD.decode(text).at("it is not Base64")?, Vec::new());
        let source: Box<dyn Read> = match &*self.compression {
            "zlib" => Box::new(ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(GzDecoder::new(&packed[..])),
            _ => Box::new(&packed[..]),
        };
        source.take(4 * due + 4).read_to_end(&mut bytes).at("it is damaged")?;
        Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
    }

    fn check_tile(&self, id: u32) -> Result<()> {
        match id & TILE_BITS {
            id @ 1.. if self.first_id.is_none_or(|first| id < first) => {
                refuse!("no tileset has the global id {id}")
            }
            _ => Ok(()),
        }
    }
}

/// Empty if the tag has none.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<String> {
    let Some(attribute) = tag.try_get_attribute(name).at(name)? else { return Ok(String::new()) };
    Ok(attribute.unescape_value().at(name)?.into())
}

/// Zero if the tag has none.
fn number(tag: &BytesStart<'_>, name: &str) -> Result<u32> {
    match &*attribute(tag, name)? {
        "" => Ok(0),
        digits => digits.parse().at(name),
    }
}
