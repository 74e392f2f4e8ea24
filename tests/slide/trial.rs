//! Drawn scenes, each played in every scalar, with y growing either way.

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
    scenes.into_iter().map(move |(view, body)| {
        let stage = view.stage(&map);
        Trial { body, view, step: stage.step(), blows: Vec::new(), stage }
    })
}

pub fn solids<const N: usize>(forms: [Form; N]) -> Map {
    Map { tiles: Vec::new(), blocks: forms.map(Block::Solid).into() }
}

impl Trial {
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

    pub fn is_clear(&self) -> bool {
        self.stage.overlapped(&self.body).is_empty()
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
