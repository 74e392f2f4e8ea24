//! Games of hundreds of frames in generated levels, among obstacles that go to and fro.

use std::collections::BTreeMap;

use edgesweep::Surface::{Ceiling, Floor};
use fastrand::Rng;

use crate::laws::{Verdict, require};
use crate::map::Map;
use crate::moving::{any_mover, any_vector};
use crate::scene::Block::{OneWay, Solid};
use crate::scene::{Block, Blow, Extra, Form, Mover, Outcome, Rules, Xy, models, rect};
use crate::stage::{Number, View};
use crate::trial::{Trial, solids};
use crate::units::seeds;

const FRAMES: u32 = 200;
/// The first machine spans the level, so a body is always on one side of it.
const BAR: u32 = Mover::ID;

#[derive(Debug, Default)]
struct Tally {
    frames: u32,
    /// In which a machine was hit.
    contacts: u32,
    crushes: u32,
}

#[test]
fn machines_carry_push_and_crush_and_never_pass_through() {
    let (mut tally, mut reports) = (Tally::default(), BTreeMap::new());
    for (seed, number) in seeds(16).flat_map(|seed| Number::ALL.map(|it| (seed, it))) {
        let (map, mut rng) = Map::generated(seed * 7 + number as u64);
        let view = View { is_far: rng.bool(), ..View::of(number) };
        let mut trial = Trial::new(view, &map, models()[seed as usize / 2 % 4].clone());
        if let Err(fault) = play(&mut trial, &map, &mut rng, &mut tally) {
            let report = format!("BROKEN {}\n{view:?} {map:?}\n{}\n", fault.law, fault.evidence);
            reports.entry((fault.law, view.is_float())).or_insert((0, report)).0 += 1;
        }
    }
    println!("{tally:?}");
    let reports = reports.values().map(|(count, report)| format!("{report}in {count} games\n\n"));
    let reports = String::from_iter(reports);
    assert!(reports.is_empty(), "\n{reports}");
    assert!(tally.contacts * 10 > tally.frames && tally.crushes > 50, "too tame");
}

/// It turns back after every `stroke` frames.
struct Machine {
    start: Block,
    velocity: Xy,
    stroke: u32,
}

impl Machine {
    fn new(start: Block, way: Xy, rng: &mut Rng, step: f64) -> Self {
        let stroke = [2, 9, 30, 70][rng.usize(..4)];
        let velocity = (way * (1.0 / f64::from(stroke))).rounded(step.max(1.0 / 256.0));
        Self { start, velocity, stroke }
    }

    fn at(&self, frame: u32) -> Mover {
        let shift = |frame: u32| {
            self.velocity * f64::from((frame % (2 * self.stroke)).abs_diff(self.stroke))
        };
        let block = self.start.with_form(self.start.form().moved(shift(frame + 1)));
        Mover(block, shift(frame + 1) - shift(frame))
    }
}

fn machines(map: &Map, rng: &mut Rng, step: f64) -> [Machine; 3] {
    let (bar, way) = match rng.u8(..4) {
        0 => (Solid(Form::Path(vec![Xy(20.0, -90.0), Xy(50.0, 200.0)])), Xy(70.0, 0.0)),
        1 => (Solid(rect(30.0, -90.0, 33.0, 200.0)), Xy(80.0, 9.0)),
        2 => (Solid(rect(-90.0, 2.0, 250.0, 4.0)), Xy(-20.0, 60.0)),
        _ => (OneWay(rect(-90.0, 2.0, 250.0, 4.0)), Xy(20.0, 60.0)),
    };
    let block = Solid(any_mover(rng).moved(map.any_place(rng).rounded(1.0)));
    let deck = [Solid, OneWay][rng.usize(..2)](
        rect(-20.0, -3.0, 20.0, 0.0).moved(map.any_place(rng).rounded(1.0)),
    );
    [(bar, way), (block, any_vector(rng, 60.0)), (deck, any_vector(rng, 60.0))]
        .map(|(block, way)| Machine::new(block, way, rng, step))
}

/// The manual's loop or a walk seen from above, with random input. A crushed body starts again.
fn play(trial: &mut Trial, map: &Map, rng: &mut Rng, tally: &mut Tally) -> Verdict {
    let machines = machines(map, rng, trial.step);
    let rules = match rng.u8(..4) {
        0 => Rules::FROM_ABOVE,
        1 => Rules::WALKING,
        2 => Rules { snap: 3.0, ..Rules::WALKING },
        _ => Rules::WALKING.with(Extra::Forgiving(3.0)),
    };
    let (mut input, mut fall, mut starts_again) = (Xy::ZERO, 0.0, true);
    for frame in 0..FRAMES {
        let movers = machines.each_ref().map(|it| it.at(frame));
        let is_near =
            |body: &Form| movers.iter().any(|it| before(it).bounds().gap(body.bounds()) == 0.0);
        if starts_again {
            trial.scatter(map, rng);
            if is_near(&trial.body) {
                continue;
            }
        }
        if rng.u8(..12) == 0 {
            input = any_vector(rng, 3.0);
            fall = f64::max(fall, 2.0 * input.1);
        }
        let motion =
            if rules.floors.is_some() { Xy(input.0, fall) + trial.gravity() } else { input };
        let (start, motion) = (trial.body.clone(), trial.view.rounded(motion));
        let got = trial.go_among(motion, rules, &movers);
        judge(trial, &start, &movers, &got).map_err(|mut fault| {
            fault.evidence +=
                &format!("\n{start:?} by {motion:?} with {rules:?} among {movers:?}\n{got:?}");
            fault
        })?;
        (fall, starts_again) = (got.velocity.1, got.is_crushed);
        tally.frames += 1;
        tally.contacts += u32::from(got.hits.iter().any(|hit| is_machine(hit.id)));
        tally.crushes += u32::from(got.is_crushed);
    }
    Ok(())
}

/// `go_among` has checked each leg against all that is still.
fn judge(trial: &Trial, start: &Form, movers: &[Mover], got: &Outcome) -> Verdict {
    require!(got.is_stuck == got.is_crushed, "only a crush leaves a body stuck");
    let crushers = Vec::from_iter(trial.blows.iter().filter(|blow| blow.is_crushing));
    require!(got.is_crushed != crushers.is_empty(), "the visitor is told of a crush", crushers);
    if got.is_crushed {
        let pinch = |a: &Blow, b: &Blow| {
            (a.touch.surface, b.touch.surface) == (Floor, Ceiling)
                || a.touch.normal.dot(b.touch.normal) < 0.0
        };
        let is_pinched = trial.blows.iter().any(|a| trial.blows.iter().any(|b| pinch(a, b)));
        require!(is_pinched, "a crush has two sides", trial.blows);
        require!(crushers.iter().any(|it| is_machine(it.touch.id)), "a machine crushes", crushers);
        return Ok(());
    }
    for Mover(block, _) in movers {
        if let Solid(form) = block {
            let overlapped = trial.view.stage(&solids([form.clone()])).overlapped(&got.body);
            require!(overlapped.is_empty(), "it ends clear of each machine", form);
        }
    }
    let (was, is) = (before(&movers[0]), movers[0].0.form());
    if let Solid(_) = movers[0].0 {
        require!(side(start, &was) == side(&got.body, is), "a solid bar stays on its side");
    } else if start.feet().1 >= was.bounds().1.1 {
        // It leaves its rider at anything that it would crush that against.
        let is_held = got.hits.iter().any(|hit| hit.id != BAR && hit.normal.1 < 0.0);
        require!(is_held || got.body.feet().1 >= is.bounds().1.1, "a one-way bar stays below");
    }
    Ok(())
}

fn is_machine(id: u32) -> bool {
    (Mover::ID..Mover::ID + 3).contains(&id)
}

/// Where it began the frame.
fn before(Mover(block, motion): &Mover) -> Form {
    block.form().moved(-*motion)
}

/// Whether a body is to the left of a bar's diagonal.
fn side(body: &Form, bar: &Form) -> bool {
    let (middle, ends) = ((body.bounds().0 + body.bounds().1) * 0.5, bar.bounds());
    (ends.1 - ends.0).cross(middle - ends.0) > 0.0
}
