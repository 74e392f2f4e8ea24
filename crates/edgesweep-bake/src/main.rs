//! The command.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use edgesweep_bake::{Baked, Baker};
use lexopt::prelude::*;

type Outcome<T> = Result<T, Box<dyn Error>>;

#[derive(Default)]
struct Options {
    file: Option<PathBuf>,
    scalar: Option<String>,
    language: Option<String>,
    svg: Option<PathBuf>,
    layers: Vec<String>,
    origin: Option<(f64, f64)>,
    is_planar: bool,
}

fn main() -> ExitCode {
    match run().and_then(|output| Ok(io::stdout().write_all(output.as_bytes())?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(cause) => {
            eprintln!("error: {cause}");
            ExitCode::FAILURE
        }
    }
}

/// Returns what to print.
fn run() -> Outcome<String> {
    let (mut options, mut parser) = (Options::default(), lexopt::Parser::from_env());
    while let Some(argument) = parser.next()? {
        match argument {
            Value(file) if options.file.is_none() => options.file = Some(file.into()),
            Long("scalar") => options.scalar = Some(parser.value()?.string()?),
            Long("to") => options.language = Some(parser.value()?.string()?),
            Long("svg") => options.svg = Some(parser.value()?.into()),
            Long("layer") => options.layers.push(parser.value()?.string()?),
            Long("origin") => options.origin = Some(parser.value()?.parse_with(origin)?),
            Long("planar") => options.is_planar = true,
            Short('h') | Long("help") => return Ok(include_str!("help.txt").into()),
            Short('V') | Long("version") => {
                return Ok(concat!("edgesweep-bake ", env!("CARGO_PKG_VERSION"), "\n").into());
            }
            _ => return Err(argument.unexpected().into()),
        }
    }
    bake(options)
}

fn origin(text: &str) -> Result<(f64, f64), &'static str> {
    let numbers = text.split_once(',').map(|(lon, lat)| (lon.trim().parse(), lat.trim().parse()));
    match numbers {
        Some((Ok(longitude), Ok(latitude))) => Ok((longitude, latitude)),
        _ => Err("--origin takes a longitude and a latitude in degrees, such as 8.54,47.39"),
    }
}

fn bake(options: Options) -> Outcome<String> {
    let file = options.file.ok_or("name a file to bake: see --help")?;
    let baker = Baker::new(&options.scalar.ok_or("--scalar is missing: see --help")?)?;
    let baker = options.layers.iter().fold(baker, |baker, name| baker.solid_layer(name));
    let baker = match (options.origin, options.is_planar) {
        (Some(_), true) => return Err("give --origin or --planar, and not both".into()),
        (Some((longitude, latitude)), false) => baker.origin(longitude, latitude),
        (None, true) => baker.planar(),
        (None, false) => baker,
    };
    let write: fn(&Baked) -> Result<String, _> = match options.language.as_deref() {
        Some("rust") => |baked| Ok(baked.to_rust()),
        Some("c") => Baked::to_c,
        None if options.svg.is_some() => |_| Ok(String::new()),
        _ => return Err("give --to rust or --to c".into()),
    };
    let baked = baker.bake(file)?;
    let source = write(&baked)?;
    if let Some(path) = options.svg {
        std::fs::write(&path, baked.to_svg())
            .map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    baked.notes().iter().for_each(|note| eprintln!("note: {note}"));
    Ok(source)
}
