//! Drawn scenes, each played in every scalar, with y growing either way.

use fastrand::Rng;

use crate::map::Map;
use crate::scene::{Block, Blow, Form, Move, Mover, Outcome, Rules, Xy};
use crate::stage::{Number, Stage, View};

/// A body in a level.
pub struct Trial {
    pub body: Form,
    pub view: View,
    /// The grid step.
    pub step: f64,
    /// What the visitor was told in the last move.
    pub blows: Vec<Blow>,
    stage: Box<dyn Stage>,
}

/// Each of the bodies in each view.
pub fn trials(map: Map, bodies: &[Form]) -> impl Iterator<Item = Trial> {
    let views = Number::ALL
        .into_iter()
        .flat_map(|number| [View::of(number), View { mirror: Xy(-1.0, -1.0), ..View::of(number) }]);
    let scenes =
        Vec::from_iter(views.flat_map(|view| bodies.iter().map(move |it| (view, it.clone()))));
    scenes.into_iter().map(move |(view, body)| Trial::new(view, &map, body))
}

pub fn solids<const N: usize>(forms: [Form; N]) -> Map {
    Map { tiles: Vec::new(), blocks: forms.map(Block::Solid).into() }
}

impl Trial {
    pub fn new(view: View, map: &Map, body: Form) -> Self {
        let stage = view.stage(map);
        Self { body, view, step: stage.step(), blows: Vec::new(), stage }
    }

    /// Puts the body anywhere in a generated level that is clear.
    pub fn scatter(&mut self, map: &Map, rng: &mut Rng) {
        let model = self.body.moved(-self.body.vertices()[0]).map(|it| it.rounded(1.0));
        loop {
            self.body = model.moved(map.any_place(rng).rounded(self.step.max(1.0 / 256.0)));
            if self.stage.overlapped(&self.body).is_empty() {
                return;
            }
        }
    }

    /// The manual's loop, from a run and a vertical speed.
    pub fn run(&mut self, mut velocity: Xy, rules: Rules, frames: usize) -> Vec<Outcome> {
        let (run, gravity) = (velocity.0, self.gravity());
        let frame = |_| {
            let got = self.go(self.view.rounded(Xy(run, velocity.1) + gravity), rules);
            velocity = got.velocity;
            got
        };
        (0..frames).map(frame).collect()
    }

    pub fn gravity(&self) -> Xy {
        Xy(0.0, -self.step.max(0.25))
    }

    pub fn go(&mut self, motion: Xy, rules: Rules) -> Outcome {
        self.go_among(motion, rules, &[])
    }

    /// Moves the body, and checks each leg against the solids that stand still.
    pub fn go_among(&mut self, motion: Xy, rules: Rules, movers: &[Mover]) -> Outcome {
        let asked = Move { body: self.body.clone(), motion, rules };
        let (got, blows) = self.stage.slide_among(&asked, movers);
        let (_, crossed) = self.stage.walk(&self.body, &got.legs);
        assert!(crossed.is_empty(), "{crossed:?} {asked:?} {movers:?} {got:?}");
        (self.body, self.blows) = (got.body.clone(), blows);
        got
    }

    /// Whether two values are equal: exactly, or for floats within two grid steps.
    pub fn agree(&self, a: Xy, b: Xy) -> bool {
        (a - b).reach() <= if self.view.is_float() { 2.0 * self.step } else { 0.0 }
    }

    /// The ids that the visitor was told, each once.
    pub fn told(&self, is_wanted: fn(&Blow) -> bool) -> Vec<u32> {
        let ids = self.blows.iter().filter(|blow| is_wanted(blow)).map(|blow| blow.touch.id);
        Vec::from_iter(std::collections::BTreeSet::from_iter(ids))
    }
}

impl Drop for Trial {
    fn drop(&mut self) {
        if std::thread::panicking() {
            println!("in {:?}, with the body at {:?}", self.view, self.body);
        }
    }
}
