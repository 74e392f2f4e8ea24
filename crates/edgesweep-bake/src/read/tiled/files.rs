//! Handing a map's files to `tiled`, in a way that gives its errors a line.

use std::cell::Cell;
use std::io::{self, BufRead, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::check::Totals;
use crate::error::{Error, Result, refuse};
use crate::limits::read_text;

/// A map, a template and its tileset are three.
const MAX_OPEN: usize = 8;

#[derive(Default)]
struct Files {
    paths: Vec<PathBuf>,
    bytes: usize,
    totals: Totals,
    /// Where `tiled` has got to. Each open file has a copy.
    latest: Rc<Cell<Place>>,
}

#[derive(Clone, Copy, Default)]
struct Place {
    file: usize,
    line: usize,
}

/// A file that gives at most a line to each read.
struct Lines {
    text: Cursor<String>,
    next: Place,
    latest: Rc<Cell<Place>>,
}

/// The map, and every file that it came from.
pub fn load(path: &Path) -> Result<(tiled::Map, Vec<PathBuf>)> {
    let mut loader = tiled::Loader::with_reader(Files::default());
    let outcome = loader.load_tmx_map(path);
    let Files { paths, latest, .. } = loader.into_inner().1;
    let (file, cause) = match outcome {
        Ok(map) => return Ok((map, paths)),
        Err(tiled::Error::ResourceLoadingError { path, err }) => (path, err.to_string()),
        Err(cause) => {
            // After any such fault in an embedded tileset, it misses the source of an external one.
            let cause = cause.to_string().replace("Missing attribute: source", BAD_ATTRIBUTE);
            let Place { file, line } = latest.get();
            (paths.get(file).map_or(path, |it| it).into(), format!("line {line}: {cause}"))
        }
    };
    if file == path { refuse!("{cause}") } else { refuse!("{file:?}: {cause}") }
}

const BAD_ATTRIBUTE: &str = "an attribute is missing or malformed";

impl tiled::ResourceReader for Files {
    type Resource = Lines;
    type Error = Error;

    fn read_from(&mut self, path: &Path) -> Result<Lines> {
        if Rc::strong_count(&self.latest) > MAX_OPEN {
            refuse!("the files refer to each other in a circle");
        }
        let next = Place { file: self.paths.len(), line: 1 };
        self.paths.push(path.into());
        // Tiled saves a colour that is not set so, and `tiled` refuses it.
        let text =
            read_text(path, &mut self.bytes)?.replace(r#"type="color" value="""#, r#"value="""#);
        self.totals.check(&text)?;
        Ok(Lines { text: Cursor::new(text), next, latest: self.latest.clone() })
    }
}

impl Read for Lines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let end = self.text.fill_buf()?.iter().take(buffer.len()).position(|&byte| byte == b'\n');
        self.latest.set(self.next);
        self.next.line += usize::from(end.is_some());
        let length = end.map_or(buffer.len(), |end| end + 1);
        self.text.read(&mut buffer[..length])
    }
}
