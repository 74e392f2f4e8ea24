//! Finds the name and the WKT of each row: in CSV with a header, or in lines of a name, a tab and a shape.

use csv::{ReaderBuilder, StringRecord, Trim};

use crate::{Outcome, at_line};

/// The usual headings, the likeliest first.
const GEOMETRY: [&str; 8] =
    ["wkt", "wkt_geom", "geometry", "geom", "the_geom", "wkb_geometry", "st_astext", "st_asewkt"];
const NAME: [&str; 6] = ["name", "label", "id", "fid", "gid", "ogc_fid"];

/// The headings that the user has named.
#[derive(Clone, Copy)]
pub struct Columns<'a> {
    pub geometry: Option<&'a str>,
    pub name: Option<&'a str>,
}

pub struct Row {
    pub line: usize,
    pub name: String,
    pub wkt: String,
}

impl Row {
    fn new(line: usize, name: &str, wkt: &str) -> Outcome<Self> {
        if name.contains(char::REPLACEMENT_CHARACTER) || wkt.contains(char::REPLACEMENT_CHARACTER) {
            return Err(at_line(line, "this is not UTF-8; save the file in that encoding"));
        }
        // SVG has no way to write these, and a tab or a line break would split the output.
        if name.contains(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')) {
            return Err(at_line(line, format!("the name {name:?} holds a control character")));
        }
        let name = if name.is_empty() { format!("line {line}") } else { name.to_owned() };
        Ok(Self { line, name, wkt: wkt.to_owned() })
    }
}

pub fn rows(text: &str, columns: Columns) -> Outcome<Vec<Row>> {
    let text = &text.replace("\r\n", "\n").replace('\r', "\n");
    let rows = match [b',', b';', b'\t']
        .into_iter()
        .find_map(|it| Table::open(text, it, columns.geometry))
    {
        Some(table) => table.rows(columns.name)?,
        None if columns.geometry.or(columns.name).is_some() => {
            return Err(no_header(columns.geometry).into());
        }
        None => lines(text)?,
    };
    if rows.is_empty() { Err("the file holds no shapes".into()) } else { Ok(rows) }
}

fn no_header(geometry: Option<&str>) -> String {
    match geometry {
  Some(heading) => format!("the first line has no column {heading:?}"),
  None => "--name needs a header, and the first line names no geometry column; give --geometry too".into(),
 }
}

fn lines(text: &str) -> Outcome<Vec<Row>> {
    let lines = (1..).zip(text.lines().map(str::trim)).filter(|(_, text)| !text.is_empty());
    lines
        .map(|(line, text)| {
            let (name, wkt) = text.split_once('\t').unwrap_or(("", text));
            Row::new(line, &unquoted(name), &unquoted(wkt))
        })
        .collect()
}

/// Spreadsheets quote a field that holds a comma, and double the quotes within it.
fn unquoted(field: &str) -> String {
    let inner = field.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    inner.map_or(field.trim().to_owned(), |inner| inner.trim().replace("\"\"", "\""))
}

struct Table<'a> {
    text: &'a str,
    header: StringRecord,
    geometry: usize,
    records: csv::StringRecordsIntoIter<&'a [u8]>,
}

impl<'a> Table<'a> {
    /// `None` unless the first row is a header, with a column for the geometry.
    fn open(text: &'a str, delimiter: u8, geometry: Option<&str>) -> Option<Self> {
        let mut reader = ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(Trim::All);
        let mut records = reader.from_reader(text.as_bytes()).into_records();
        let header = records.by_ref().flatten().find(|record| !is_blank(record))?;
        // A shape may be called `geometry`, too.
        let is_a_shape = header.iter().any(|field| field.parse::<wkt::Wkt>().is_ok());
        let geometry = column(&header, geometry, &GEOMETRY).filter(|_| !is_a_shape)?;
        Some(Self { text, header, geometry, records })
    }

    fn rows(self, name: Option<&str>) -> Outcome<Vec<Row>> {
        let Self { text, header, geometry, records } = self;
        let names = column(&header, name, &NAME);
        if let (Some(name), None) = (name, names) {
            return Err(format!("the first line has no column {name:?}").into());
        }
        let records = records.collect::<Result<Vec<_>, _>>()?;
        records.iter().filter(|record| !is_blank(record)).map(|record| {
   let line = line_of(record, text);
   if record.iter().skip(header.len()).any(|field| !field.is_empty()) {
    return Err(at_line(line, "this has more fields than the header; put double quotes around any that holds the delimiter"));
   }
   let field = |place: Option<usize>| place.and_then(|place| record.get(place)).unwrap_or("");
   Row::new(line, field(names), field(Some(geometry)))
  }).collect()
    }
}

fn is_blank(record: &StringRecord) -> bool {
    record.iter().all(str::is_empty)
}

/// A record's position is before any empty lines that lead up to it.
fn line_of(record: &StringRecord, text: &str) -> usize {
    let position = record.position().expect("it was read from the text");
    let rest = text.bytes().skip(position.byte() as usize);
    position.line() as usize + rest.take_while(|&byte| byte == b'\n').count()
}

fn column(header: &StringRecord, chosen: Option<&str>, usual: &[&str]) -> Option<usize> {
    let place =
        |wanted: &str| header.iter().position(|heading| heading.eq_ignore_ascii_case(wanted));
    chosen.map_or_else(|| usual.iter().copied().find_map(place), place)
}
