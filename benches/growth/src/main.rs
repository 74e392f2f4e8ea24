//! Times every query at n and at 10n vertices, and prints how many times dearer the second is.
//!
//! `cargo run --release -- [N] [WORD]...` runs the rows whose names hold every word.

mod outlines;
mod queries;
mod scenes;
mod timing;

use std::cell::LazyCell;
use std::process::ExitCode;
use std::time::Duration;

use outlines::OUTLINES;
use queries::{OF_ONE, OF_SIZE, OF_TWO, OfTwo};
use scenes::{HARD_CASES, PLACEMENTS, Scene, Stored};

/// The most vertices that an outline can have, at 10n.
const MAX_VERTICES: usize = 10_000;
const MIN_N: usize = 40;
const DEFAULT_N: usize = 200;
/// Growth above this is marked. It is 10 for a linear query, and 100 for a quadratic one.
const STEEP: f64 = 25.0;

/// The times at n and at 10n.
type Times = [Duration; 2];

struct Table {
    sizes: [usize; 2],
    words: Vec<String>,
}

impl Table {
    fn wants(&self, name: &str) -> bool {
        self.words.iter().all(|word| name.contains(word))
    }

    fn print_header(&self) {
        let [n, ten_n] = self.sizes;
        println!("{:<52}{:>32}{:>32}", "Microseconds", "No index ", "Indexed ");
        let columns = format!("{n:>11}{ten_n:>12}{:>8} ", "Growth");
        println!("{:<52}{columns}{columns}", "");
    }

    fn print_outlines(&self) {
        for (outline, make) in OUTLINES {
            let stored = LazyCell::new(|| self.sizes.map(|n| Stored::new(make(n))));
            for (query, time) in OF_ONE {
                let name = format!("{outline}/{query}");
                if self.wants(&name) {
                    let times = |has_index| stored.each_ref().map(|it| time(it, has_index));
                    print_row(&name, &[times(false), times(true)]);
                }
            }
            for (placement, place) in PLACEMENTS {
                self.print_scene(&format!("{outline}/{placement}"), &|n| place(make(n)), &OF_TWO);
            }
        }
    }

    fn print_hard_cases(&self) {
        for (case, make, names) in HARD_CASES {
            let find = |name| OF_TWO.into_iter().find(|(query, _)| query == name).unwrap();
            let queries: Vec<_> = names.iter().map(find).collect();
            self.print_scene(&format!("hard/{case}"), &make, &queries);
        }
        for (name, time) in OF_SIZE.into_iter().filter(|(name, _)| self.wants(name)) {
            print_row(name, &[self.sizes.map(time)]);
        }
    }

    fn print_scene(&self, scene: &str, make: &dyn Fn(usize) -> Scene, queries: &[(&str, OfTwo)]) {
        let scenes = LazyCell::new(|| self.sizes.map(make));
        for (query, time) in queries {
            let name = format!("{scene}/{query}");
            let times = |has_index| {
                Some([time(&scenes[0].view(has_index))?, time(&scenes[1].view(has_index))?])
            };
            if self.wants(&name)
                && let (Some(plain), Some(indexed)) = (times(false), times(true))
            {
                print_row(&name, &[plain, indexed]);
            }
        }
    }
}

fn print_row(name: &str, columns: &[Times]) {
    print!("{name:<52}");
    for times in columns {
        let [small, large] = times.map(|time| time.as_secs_f64() * 1e6);
        let growth = large / small;
        let mark = if growth > STEEP { '!' } else { ' ' };
        print!("{small:>11.2}{large:>12.2}{growth:>8.1}{mark}");
    }
    println!();
}

fn main() -> ExitCode {
    let (mut n, mut words) = (DEFAULT_N, Vec::new());
    for argument in std::env::args().skip(1) {
        match argument.parse() {
            Ok(number) => n = number,
            Err(_) => words.push(argument),
        }
    }
    let max_n = MAX_VERTICES / 10;
    if !(MIN_N..=max_n).contains(&n) || words.iter().any(|word| word.starts_with("--")) {
        eprintln!("usage: growth [N] [WORD]...");
        eprintln!("Runs the rows whose names hold every word. N is from {MIN_N} to {max_n}.");
        return ExitCode::FAILURE;
    }
    let table = Table { sizes: [n, 10 * n], words };
    table.print_header();
    table.print_outlines();
    table.print_hard_cases();
    ExitCode::SUCCESS
}
