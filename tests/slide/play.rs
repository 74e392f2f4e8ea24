//! Games of hundreds of frames on generated levels, with each frame held to the laws.
//!
//! `--nocapture` shows what was covered.

use std::collections::BTreeMap;

use fastrand::Rng;

use crate::case::{Case, Deed, Input, is_steady_or_at_rest};
use crate::laws::{Errors, Fault, Judge};
use crate::map::Map;
use crate::scene::{Extra, Form, Move, Outcome, Rules, Xy};
use crate::stage::{Number, View};
use crate::units::seeds;

const FRAMES: usize = 240;
/// Each of four bodies, on both kinds of level, with both kinds of input, in both kinds of number.
const GAMES: u64 = 32;
/// The ideal slide is slow, so it is asked about one in so many moves.
const IDEAL_EVERY: u32 = 4;

macro_rules! tests {
    ($($name:ident: $number:ident),+) => {$(
        #[test]
        fn $name() {
            play_games(Number::$number);
        }
    )+};
}
tests!(i16: I16, i32: I32, i64: I64, i24f8: Fixed8, i16f16: Fixed16, f32: F32, f64: F64);

#[derive(Debug, Default)]
struct Tally {
    frames: u32,
    frames_with_hits: u32,
    rests: u32,
    push_outs: u32,
    errors: Errors,
}

fn play_games(number: Number) {
    let (mut tally, mut reports) = (Tally::default(), BTreeMap::new());
    for seed in seeds(GAMES) {
        let mut game = Game::new(number, seed, &mut tally);
        if let Err(failure) = game.play() {
            let (case, fault) =
                (Case { view: game.view, map: game.map, deed: failure.0 }, failure.1);
            reports.entry(fault.law).or_insert_with(|| (0, case.report(fault))).0 += 1;
        }
    }
    println!("{number:?}: {tally:?}");
    let reports = reports.values().map(|(count, report)| format!("{report}in {count} games\n\n"));
    let reports = String::from_iter(reports);
    assert!(reports.is_empty(), "\n{reports}");

    let Tally { frames, frames_with_hits, rests, push_outs, errors } = tally;
    assert!(frames_with_hits * 3 > frames && rests > 10 && push_outs > 100, "too tame");
    assert!(errors.unstable * 20 < errors.compared, "too few moves are near the ideal itself");
}

type Failure = Box<(Deed, Fault)>;

struct Game<'a> {
    rng: Rng,
    view: View,
    map: Map,
    judge: Judge,
    model: Form,
    is_steady: bool,
    /// What the start and every input are multiples of.
    grain: f64,
    tally: &'a mut Tally,
}

impl<'a> Game<'a> {
    fn new(number: Number, seed: u64, tally: &'a mut Tally) -> Self {
        let mut rng = Rng::with_seed(seed << 8 | number as u64);
        let [is_tiled, is_steady, is_whole] = [4, 8, 16].map(|bit| seed & bit == 0);
        let map = if is_tiled { Map::of_tiles(&mut rng) } else { Map::of_lines(&mut rng) };
        let view = View { is_far: rng.bool(), ..View::of(number) };
        let judge = Judge::new(view, &map);
        let grain = if is_whole { 1.0 } else { judge.step };
        let model = any_body(seed % 4, &mut rng);
        Self { rng, view, map, judge, model, is_steady, grain, tally }
    }

    /// Steady input is held until the body rests or the game ends. Random input changes every few
    /// frames, and the body then goes on from where it is.
    fn play(&mut self) -> Result<(), Failure> {
        let (mut frames_left, mut body) = (FRAMES, self.any_start());
        while frames_left > 0 {
            let (input, rules) = self.any_input();
            let frames = if self.is_steady { FRAMES } else { self.rng.usize(1..24) };
            let motion = match input {
                Input::Walk(motion) => motion,
                Input::Run { run, .. } => Xy(run, self.any_speed(5.0)),
                Input::Roll(_) => Xy(self.any_speed(3.0), self.any_speed(3.0)),
            };
            let mut moves = vec![Move { body, motion, rules: Rules { snap: 0.0, ..rules } }];
            while moves.len() <= frames {
                let asked = &moves[moves.len() - 1];
                let got = self.frame(asked).map_err(|it| (Deed::Slide(asked.clone()), it))?;
                let next = input.after(&got, rules, self.view);
                let is_at_rest = next == *asked;
                moves.push(next.clone());
                is_steady_or_at_rest(&moves).map_err(|it| (Deed::Hold(next, input, rules), it))?;
                if is_at_rest {
                    self.tally.rests += 1;
                    break;
                }
            }
            frames_left = frames_left.saturating_sub(moves.len() - 1);
            body = moves.pop().unwrap().body;
            self.press(&body)?;
            if self.is_steady && self.rng.bool() {
                body = self.any_start();
            }
        }
        Ok(())
    }

    fn frame(&mut self, asked: &Move) -> Result<Outcome, Fault> {
        let got = self.judge.slide(asked)?;
        self.tally.frames += 1;
        self.tally.frames_with_hits += u32::from(!got.hits.is_empty());
        if asked.rules.extra != Extra::Plain {
            return Ok(got);
        }
        self.judge.compare_with_twin(asked, &got, self.rng.usize(..12))?;
        if self.rng.u32(..IDEAL_EVERY) == 0 {
            self.judge.compare_with_impacts(asked, &got)?;
            self.judge.errors.set(self.tally.errors);
            self.judge.compare_with_ideal(asked, &got)?;
            self.tally.errors = self.judge.errors.get();
        }
        Ok(got)
    }

    /// Puts the body a little way into whatever is beside it.
    fn press(&mut self, body: &Form) -> Result<(), Failure> {
        for depth in [1.0, 3.0, 6.0] {
            let shift = Xy(self.any_speed(depth), self.any_speed(depth));
            let body = self.judge.stage.walk(body, &[shift]).0;
            let got = self.judge.push_out(&body).map_err(|it| (Deed::PushOut(body), it))?;
            self.tally.push_outs += u32::from(got.was_pushed_out);
        }
        Ok(())
    }

    fn any_start(&mut self) -> Form {
        loop {
            let body = self.model.moved(self.map.any_place(&mut self.rng).rounded(self.grain));
            if self.judge.is_clear(&body) {
                return body;
            }
        }
    }

    fn any_speed(&mut self, most: f64) -> f64 {
        Xy((self.rng.f64() * 2.0 - 1.0) * most, 0.0).rounded(self.grain).0
    }

    fn any_input(&mut self) -> (Input, Rules) {
        let floors = Some([(1, 1), (1, 1), (2, 3), (2, 1)][self.rng.usize(..4)]);
        let (snap, drops) = ([0.0, 4.0][self.rng.usize(..2)], self.rng.u8(..8) == 0);
        let speed = [1.0, 3.0, 3.0, 8.0, 40.0][self.rng.usize(..5)];
        let (motion, gravity) =
            (Xy(self.any_speed(speed), self.any_speed(speed)), self.grain.max(0.25));
        let extra = if self.rng.u8(..6) == 0 { Extra::Forgiving(4.0) } else { Extra::Plain };
        let (walking, from_above) =
            (Rules { floors, snap, drops, extra }, Rules::FROM_ABOVE.with(extra));
        match self.rng.u8(..8) {
            0 | 1 => (Input::Walk(motion), from_above),
            2 => (Input::Walk(motion), walking),
            3 => (Input::Roll(Xy(0.0, -gravity)), from_above),
            _ => (Input::Run { run: self.any_speed(3.0), gravity }, walking),
        }
    }
}

/// A box, a circle, a capsule or a polygon, about the origin.
fn any_body(kind: u64, rng: &mut Rng) -> Form {
    let half = [Xy(4.0, 8.0), Xy(4.0, 4.0), Xy(3.0, 5.0), Xy(6.0, 6.0)][rng.usize(..4)];
    let Xy(x, y) = half;
    match (kind, rng.bool()) {
        (0, _) => Form::Rect(-half, half),
        (1, _) => Form::Ball(Xy::ZERO, x),
        (2, true) => Form::Pill(Xy(0.0, -4.0), Xy(0.0, 4.0), x),
        (2, false) => Form::Pill(Xy(-2.0, -1.0), Xy(2.0, 2.0), x),
        (_, true) => Form::Convex(vec![Xy(0.0, -y), Xy(x, 0.0), Xy(0.0, y), Xy(-x, 0.0)]),
        (_, false) => {
            Form::Convex(vec![Xy(-2.0, -y), Xy(2.0, -y), Xy(x, 1.0), Xy(1.0, y), Xy(-x, 2.0)])
        }
    }
}
