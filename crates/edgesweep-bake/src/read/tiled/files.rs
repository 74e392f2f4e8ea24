//! Handing a map's files to `tiled`, once each has been checked.
//!
//! `tiled` trusts the sizes that a file states, and its errors give no line.

use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::{GzDecoder, ZlibDecoder};
use quick_xml::events::{BytesStart, Event};

use crate::error::{Error, Locate, Result, refuse};
use crate::limits::{MAX_DEPTH, line_at, read_text};

/// In all tile layers together, and the tiles in all tilesets.
pub const MAX_CELLS: u64 = 1 << 22;
const MAX_TILES: u64 = 1 << 18;

#[derive(Default)]
struct Files {
    paths: Vec<PathBuf>,
    cells: u64,
    tiles: u64,
}

/// The map, and every file that it came from.
pub fn load(path: &Path) -> Result<(tiled::Map, Vec<PathBuf>)> {
    let mut loader = tiled::Loader::with_reader(Files::default());
    match loader.load_tmx_map(path) {
        Ok(map) => Ok((map, loader.into_inner().1.paths)),
        Err(tiled::Error::ResourceLoadingError { path: other, err }) if other != path => {
            refuse!("{other:?}: {err}")
        }
        Err(tiled::Error::ResourceLoadingError { err, .. }) => refuse!("{err}"),
        Err(cause) => refuse!("it is not a Tiled map: {cause}"),
    }
}

impl tiled::ResourceReader for Files {
    type Resource = Cursor<String>;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<Cursor<String>> {
        // `tiled` keeps what it has read, so it asks again only for a file that it is still in.
        if self.paths.iter().any(|known| known == path) {
            refuse!("it refers to itself");
        }
        self.paths.push(path.into());
        let text = read_text(path)?;
        let mut reader = quick_xml::Reader::from_str(&text);
        if let Err(cause) = self.check(reader.trim_text(true).expand_empty_elements(true)) {
            refuse!("line {}: {cause}", line_at(text.as_bytes(), reader.buffer_position()));
        }
        Ok(Cursor::new(text))
    }
}

/// What the tags so far say of the next list of cells.
#[derive(Default)]
struct Data {
    layer: String,
    encoding: String,
    compression: String,
    /// How many cells are still to be read.
    due: u64,
}

impl Files {
    fn check(&mut self, reader: &mut quick_xml::Reader<&[u8]>) -> Result<()> {
        let (mut open, mut data, mut is_infinite) = (Vec::new(), Data::default(), false);
        loop {
            match reader.read_event().at("it is not XML")? {
                Event::Start(_) if open.len() == MAX_DEPTH => {
                    refuse!("it is nested over {MAX_DEPTH} deep")
                }
                Event::Start(tag) => {
                    match tag.name().as_ref() {
                        b"map" => is_infinite = attribute(&tag, "infinite")? == "1",
                        b"layer" => data.layer = format!("layer {:?}", attribute(&tag, "name")?),
                        b"tileset" => self.tiles += number(&tag, "tilecount")?,
                        b"data" => data.start(&tag).at(&data.layer)?,
                        _ => {}
                    }
                    if tag.name().as_ref() == if is_infinite { b"chunk" } else { b"layer" } {
                        data.due = number(&tag, "width")? * number(&tag, "height")?;
                        self.cells += data.due;
                    }
                    if self.cells > MAX_CELLS {
                        refuse!("{}: the map is over the limit of {MAX_CELLS} cells", data.layer);
                    } else if self.tiles > MAX_TILES {
                        refuse!("the tilesets are over the limit of {MAX_TILES} tiles");
                    }
                    open.push(tag);
                }
                Event::Text(text)
                    if open.last().is_some_and(|it| matches!(it.name().0, b"data" | b"chunk")) =>
                {
                    data.read(&text).at(&data.layer)?
                }
                Event::End(tag) if data.due > 0 && matches!(tag.name().0, b"layer" | b"chunk") => {
                    refuse!("{} has no cells", data.layer)
                }
                Event::End(_) => _ = open.pop(),
                Event::Eof if open.is_empty() => return Ok(()),
                Event::Eof => refuse!("the file ends too soon"),
                _ => {}
            }
        }
    }
}

impl Data {
    fn start(&mut self, tag: &BytesStart<'_>) -> Result<()> {
        self.encoding = attribute(tag, "encoding")?;
        self.compression = attribute(tag, "compression")?;
        match (&*self.encoding, &*self.compression) {
            ("csv", "") | ("base64", "" | "zlib" | "gzip") => Ok(()),
            _ => refuse!("set the map's Tile Layer Format to CSV, or to Base64 with zlib or gzip"),
        }
    }

    fn read(&mut self, text: &[u8]) -> Result<()> {
        let count = if self.encoding == "csv" {
            let mut count = 0;
            for entry in String::from_utf8_lossy(text).split(',') {
                count += 1;
                entry.trim().parse::<u32>().at(format_args!("entry {count}"))?;
            }
            count
        } else {
            let bytes = BASE64_STANDARD.decode(text).at("it is not Base64")?;
            let unpacked: Box<dyn Read> = match &*self.compression {
                "zlib" => Box::new(ZlibDecoder::new(&bytes[..])),
                "gzip" => Box::new(GzDecoder::new(&bytes[..])),
                _ => Box::new(&bytes[..]),
            };
            io::copy(&mut unpacked.take(4 * self.due + 4), &mut io::sink()).at("it is damaged")? / 4
        };
        if count != self.due {
            let which = if count < self.due { "fewer" } else { "more" };
            refuse!("it lists {which} cells than the {} that its size gives", self.due);
        }
        self.due = 0;
        Ok(())
    }
}

/// Empty if the tag has none.
fn attribute(tag: &BytesStart<'_>, name: &str) -> Result<String> {
    let Some(attribute) = tag.try_get_attribute(name).at(name)? else { return Ok(String::new()) };
    Ok(attribute.unescape_value().at(name)?.into())
}

/// Zero if the tag has none.
fn number(tag: &BytesStart<'_>, name: &str) -> Result<u64> {
    match &*attribute(tag, name)? {
        "" => Ok(0),
        digits => digits.parse::<u32>().map(u64::from).at(name),
    }
}
