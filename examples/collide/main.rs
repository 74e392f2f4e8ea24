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
mod number;
mod scene;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Command, arg, value_parser};
use fixed::types::{I16F16, I24F8};

use number::Number;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error>>;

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
    let picture = report(&text, out, log)?;

    let path = flags.get_one::<PathBuf>("svg").expect("it has a default");
    svg::save(path, &picture).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(writeln!(log, "wrote {}", path.display())?)
}

/// Prints the colliding pairs and returns the picture.
fn report<S: Number>(
    text: &str,
    out: &mut dyn Write,
    log: &mut dyn Write,
) -> Outcome<svg::Document> {
    let entries = scene::read::<S>(text)?;
    let bodies = entries.iter().map(scene::Entry::body).collect::<Outcome<Vec<_>>>()?;
    for body in &bodies {
        if let Some(edges) = body.tangle() {
            writeln!(
                log,
                "warning: edges {} and {} of {} meet, so `touch` and `overlap` may be confused for it",
                edges.a, edges.b, body.name
            )?;
        }
    }
    let collisions = collisions::find(&bodies);
    for collision in &collisions {
        let [a, b] = collision.bodies.map(|body| body.name);
        let kind = if collision.contact.is_some() { "overlap" } else { "touch" };
        writeln!(out, "{a}\t{b}\t{kind}\t{}", collision.meetings.len())?;
    }
    Ok(draw::picture(&bodies, &collisions))
}
