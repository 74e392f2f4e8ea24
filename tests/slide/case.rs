//! A failure as a test: the least scene that shows it, printed as Rust for `found.rs`.

use crate::laws::{Fault, Judge, Verdict, require};
use crate::map::Map;
use crate::scene::{Extra, Form, Move, Outcome, Rules, Xy};
use crate::stage::View;

/// What the player does in one frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Input {
    /// The same motion, whatever came of the last.
    Walk(Xy),
    /// The manual's loop: a run is set, gravity is added, and the rest of the velocity is fed back.
    Run { run: f64, gravity: f64 },
    /// A ball's loop: all of the velocity is fed back, and this is added.
    Roll(Xy),
}

impl Input {
    /// The next frame's move. It snaps only from a floor.
    pub fn after(self, last: &Outcome, rules: Rules, view: View) -> Move {
        let motion = match self {
            Self::Walk(motion) => motion,
            Self::Run { run, gravity } => Xy(run, last.velocity.1 - gravity),
            Self::Roll(pull) => last.velocity + pull,
        };
        let snap = if last.floor.is_some() { rules.snap } else { 0.0 };
        Move {
            body: last.body.clone(),
            motion: view.rounded(motion),
            rules: Rules { snap, ..rules },
        }
    }
}

#[derive(Clone, Debug)]
pub enum Deed {
    Slide(Move),
    PushOut(Form),
    /// A move, and then the same input under the same rules in each frame.
    Hold(Move, Input, Rules),
}

#[derive(Clone, Debug)]
pub struct Case {
    pub view: View,
    pub map: Map,
    pub deed: Deed,
}

impl Case {
    #[track_caller]
    pub fn holds(self) {
        if let Err(fault) = self.verdict() {
            panic!("{}", self.report(fault));
        }
    }

    /// Takes away all of the level that the fault does not need, and describes what is left.
    pub fn report(mut self, mut fault: Fault) -> String {
        while let Some(simpler) = self.map.simpler().into_iter().find_map(|map| {
            let case = Self { map, ..self.clone() };
            case.verdict().err().filter(|it| it.law == fault.law).map(|it| (case, it))
        }) {
            (self, fault) = simpler;
        }
        let rust = format!("{self:?}.holds();").replace('[', "vec![");
        format!("BROKEN {}\n{rust}\n{}\n", fault.law, fault.evidence)
    }

    fn verdict(&self) -> Verdict {
        let judge = Judge::new(self.view, &self.map);
        match &self.deed {
            Deed::Slide(asked) => {
                let got = judge.slide(asked)?;
                if asked.rules.extra != Extra::Plain {
                    return Ok(());
                }
                judge.compare_with_impacts(asked, &got)?;
                judge.compare_with_ideal(asked, &got)?;
                (0..4).try_for_each(|twin| judge.compare_with_twin(asked, &got, twin))
            }
            Deed::PushOut(body) => judge.push_out(body).map(drop),
            Deed::Hold(first, input, rules) => {
                let mut moves = vec![first.clone()];
                for _frame in 0..200 {
                    moves.push(input.after(
                        &judge.make(&moves[moves.len() - 1])?,
                        *rules,
                        self.view,
                    ));
                    is_steady_or_at_rest(&moves)?;
                }
                Ok(())
            }
        }
    }
}

/// Under constant input a move decides all that follow. So if the last was made before, it is
/// either rest or a cycle. A body that stays put must not gather speed either, to be flung off later.
pub fn is_steady_or_at_rest(moves: &[Move]) -> Verdict {
    let (last, earlier) = moves.split_last().unwrap();
    let cycle = &earlier[earlier.iter().rposition(|it| it == last).unwrap_or(earlier.len())..];
    let frames = || Vec::from_iter(cycle.iter().map(|it| (it.body.vertices()[0], it.motion)));
    // With no floors and all of its velocity fed back, a body swings in a hollow as an exact one does.
    let is_swinging = last.rules.floors.is_none()
        && cycle.len() > 8
        && cycle.iter().any(|it| it.motion != last.motion);
    require!(cycle.len() <= 1 || is_swinging, "law 3: no cycle", frames());
    if let Some([first, still @ ..]) = moves.last_chunk::<12>()
        && still.iter().all(|it| it.body == first.body)
    {
        let speeds = Vec::from_iter(still.iter().map(|it| it.motion.length()));
        require!(!speeds.is_sorted_by(|a, b| a + 0.1 < *b), "law 3: no wind-up", speeds);
    }
    Ok(())
}
