//! Prints which shapes of a scene collide, and draws them.
//!
//! ```sh
//! cargo run --example collide
//! cargo run --release --example collide -- FILE --scalar i32
//! ```
//!
//! `--help` describes the input and the output.

mod collisions;
mod draw;
mod geometry;
mod number;
mod scene;
mod table;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command, arg, value_parser};
use edgesweep::RingCrossing;
use fixed::types::{I16F16, I24F8};

use number::Number;
use scene::{Entry, Rings};
use table::{Columns, Row};

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

fn at_line(line: usize, cause: impl std::fmt::Display) -> Box<dyn std::error::Error> {
    format!("line {line}: {cause}").into()
}

const BUNDLED_SCENE: &str = include_str!("scene.wkt");

fn command() -> Command {
    Command::new("collide")
        .about("Prints which shapes of a scene collide, and draws them")
        .after_help(include_str!("help.txt"))
        .args([
            arg!([FILE] "The scene; a bundled one if left out")
                .value_parser(value_parser!(PathBuf)),
            arg!(--scalar <TYPE> "The type that holds the coordinates")
                .value_parser(["i16", "i32", "i64", "I24F8", "I16F16", "f32", "f64"])
                .ignore_case(true)
                .default_value("f64"),
            arg!(--geometry <COLUMN> "The heading of the column that holds the WKT"),
            arg!(--name <COLUMN> "The heading of the column that holds the names"),
            arg!(--svg <PATH> "Where the picture goes")
                .value_parser(value_parser!(PathBuf))
                .default_value("collide.svg"),
        ])
}

fn main() -> ExitCode {
    match run(&command().get_matches(), &mut io::stdout(), &mut io::stderr()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(flags: &ArgMatches, out: &mut dyn Write, log: &mut dyn Write) -> Outcome {
    let bytes = match flags.get_one::<PathBuf>("FILE") {
        Some(path) => {
            std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?
        }
        None => BUNDLED_SCENE.into(),
    };
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let scalar = flags.get_one::<String>("scalar").expect("it has a default");
    let report = match scalar.to_lowercase().as_str() {
        "i16" => report::<i16>,
        "i32" => report::<i32>,
        "i64" => report::<i64>,
        "i24f8" => report::<I24F8>,
        "i16f16" => report::<I16F16>,
        "f32" => report::<f32>,
        _ => report::<f64>,
    };
    let [geometry, name] =
        ["geometry", "name"].map(|flag| flags.get_one::<String>(flag).map(String::as_str));
    let picture = report(&table::rows(&text, Columns { geometry, name })?, out, log)?;

    let path = flags.get_one::<PathBuf>("svg").expect("it has a default");
    svg::save(path, &picture).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(writeln!(log, "wrote {}", path.display())?)
}

/// Prints the colliding pairs and returns the picture.
fn report<S: Number>(
    rows: &[Row],
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> Outcome<svg::Document> {
    let entries = rows.iter().map(Entry::<S>::read).collect::<Outcome<Vec<_>>>()?;
    let rings = entries.iter().map(Entry::rings).collect::<Outcome<Vec<_>>>()?;
    let bodies = rings.iter().map(Rings::body).collect::<Outcome<Vec<_>>>()?;
    for body in &bodies {
        if let Some(RingCrossing { rings, edges: [a, b], .. }) = body.tangle() {
            let place = if rings == [0, 0] {
                String::new()
            } else {
                format!(", on rings {} and {}", rings[0], rings[1])
            };
            writeln!(
                log,
                "warning: edges {a} and {b} of {} meet{place}, so `touch` and `overlap` may be confused for it",
                body.name
            )?;
        }
    }
    let collisions = collisions::find(&bodies);
    for collision in &collisions {
        let [a, b] = collision.bodies.map(|body| body.name);
        let kind = if collision.overlaps.is_empty() { "touch" } else { "overlap" };
        writeln!(out, "{a}\t{b}\t{kind}\t{}", collision.meetings.len())?;
    }
    Ok(draw::picture(&bodies, &collisions))
}
