//! Scenes that generated games have turned up. A failing game prints one more to paste here.

use crate::case::{Case, Deed::*, Input::*};
use crate::map::Map;
use crate::scene::{Block::*, Extra::*, Form::*, Move, Rules, Xy};
use crate::stage::{Number::*, View};

#[test]
fn a_push_out_of_a_corner_crosses_no_other_tile() {
    Case {
        view: View { number: Fixed8, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec![" #", "#", "#"], blocks: vec![] },
        deed: PushOut(Rect(Xy(5.0, 8.0), Xy(11.0, 18.0))),
    }
    .holds();
}

#[test]
fn a_box_meets_no_wall_between_the_tiles_of_an_overhang() {
    Case {
        view: View { number: Fixed8, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["   7#", "    7", "  ###"], blocks: vec![] },
        deed: Slide(Move {
            body: Rect(Xy(23.0, 8.0), Xy(31.0, 16.0)),
            motion: Xy(3.0, -1.0),
            rules: Rules { floors: Some((2, 1)), snap: 4.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_run_at_a_steep_wall_comes_to_rest_on_the_floor() {
    let rules = Rules { floors: Some((2, 3)), snap: 0.0, drops: false, extra: Plain };
    Case {
        view: View::of(Fixed8),
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(78.0, 10.0), Xy(120.0, 15.0), Xy(130.0, 46.0)]))],
        },
        deed: Hold(
            Move { body: Rect(Xy(100.0, 16.0), Xy(108.0, 32.0)), motion: Xy::ZERO, rules },
            Run { run: 1.0, gravity: 0.25 },
            rules,
        ),
    }
    .holds();
}
