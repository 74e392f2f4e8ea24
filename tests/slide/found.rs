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

#[test]
fn a_walk_up_a_slope_goes_on_to_the_ceiling() {
    Case {
        view: View { number: I16, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(108.0, 27.0), Xy(142.0, 61.0), Xy(75.0, 107.0)]))],
        },
        deed: Slide(Move {
            body: Pill(Xy(131.3125, 57.0), Xy(135.3125, 60.0), 4.0),
            motion: Xy(1.0, -1.0),
            rules: Rules { floors: Some((2, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_ball_that_enters_a_one_way_box_by_its_side_goes_through() {
    Case {
        view: View { number: I16, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec!["        -", "", "", "", "", "", "", "", "", "", "", ""],
            blocks: vec![],
        },
        deed: Slide(Move {
            body: Ball(Xy(78.0, 94.8125), 6.0),
            motion: Xy(-0.1875, -1.6875),
            rules: Rules { floors: Some((2, 3)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_capsule_that_enters_a_one_way_box_by_its_side_goes_through() {
    Case {
        view: View { number: Fixed8, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec![], blocks: vec![OneWay(Rect(Xy(59.0, 46.0), Xy(72.0, 49.0)))] },
        deed: Slide(Move {
            body: Pill(Xy(51.0, 41.0), Xy(51.0, 49.0), 6.0),
            motion: Xy(7.0, 3.0),
            rules: Rules { floors: Some((1, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn the_visitor_is_told_of_a_hit_at_a_seam() {
    Case {
        view: View { number: Fixed16, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["          ##"], blocks: vec![] },
        deed: Slide(Move {
            body: Convex(vec![Xy(88.0, 8.0), Xy(92.0, 16.0), Xy(88.0, 24.0), Xy(84.0, 16.0)]),
            motion: Xy(-1.0, -1.0),
            rules: Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_slide_of_just_over_half_a_step_is_made() {
    Case {
        view: View { number: Fixed8, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec![], blocks: vec![Solid(Path(vec![Xy(30.0, 26.0), Xy(68.0, 18.0)]))] },
        deed: Slide(Move {
            body: Rect(Xy(49.5546875, 21.88671875), Xy(61.5546875, 33.88671875)),
            motion: Xy(-0.19921875, -0.95703125),
            rules: Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_push_out_goes_round_a_spike() {
    Case {
        view: View { number: I32, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["#^^", "#", "  #"], blocks: vec![] },
        deed: PushOut(Rect(Xy(4.0, 11.0), Xy(12.0, 19.0))),
    }
    .holds();
}

#[test]
fn a_ball_goes_all_the_way_into_a_corner_of_ceilings() {
    Case {
        view: View { number: F32, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![
                Solid(Path(vec![Xy(57.0, 93.0), Xy(33.0, 48.0)])),
                Solid(Convex(vec![Xy(32.0, 63.0), Xy(47.0, 58.0), Xy(40.0, 77.0)])),
            ],
        },
        deed: Slide(Move {
            body: Ball(Xy(42.787109375, 53.076171875), 6.0),
            motion: Xy(0.203125, 2.0),
            rules: Rules { floors: Some((1, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_box_ends_within_two_steps_of_a_wall_at_the_foot_of_a_slope() {
    Case {
        view: View { number: Fixed8, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(62.0, 20.0), Xy(69.0, 4.0), Xy(133.0, 18.0)]))],
        },
        deed: Slide(Move {
            body: Rect(Xy(69.0, 5.75), Xy(77.0, 13.75)),
            motion: Xy(-1.0, -1.0),
            rules: Rules { floors: Some((2, 1)), snap: 0.0, drops: true, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_body_does_not_step_back_up_a_wall_that_it_slid_down() {
    Case {
        view: View { number: I32, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["      s-", ""], blocks: vec![] },
        deed: Hold(
            Move {
                body: Convex(vec![Xy(54.0, 13.0), Xy(58.0, 21.0), Xy(54.0, 29.0), Xy(50.0, 21.0)]),
                motion: Xy(0.0, -2.0),
                rules: Rules {
                    floors: Some((2, 3)),
                    snap: 0.0,
                    drops: false,
                    extra: Forgiving(4.0),
                },
            },
            Run { run: 0.0, gravity: 1.0 },
            Rules { floors: Some((2, 3)), snap: 4.0, drops: false, extra: Forgiving(4.0) },
        ),
    }
    .holds();
}

#[test]
fn a_capsule_slides_from_a_post_along_a_ceiling() {
    Case {
        view: View { number: I16, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![
                Solid(Path(vec![Xy(139.0, 64.0), Xy(55.0, 101.0)])),
                Solid(Ball(Xy(141.0, 63.0), 6.0)),
            ],
        },
        deed: Slide(Move {
            body: Pill(Xy(131.0, 55.125), Xy(131.0, 63.125), 4.0),
            motion: Xy(1.0, 4.0),
            rules: Rules { floors: Some((1, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn tiles_do_not_decide_a_tie_between_a_wall_and_a_floor() {
    Case {
        view: View { number: I16, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["        r", "        s #", "", "", ""], blocks: vec![] },
        deed: Slide(Move {
            body: Rect(Xy(68.0, 32.0), Xy(80.0, 44.0)),
            motion: Xy(0.8125, -2.9375),
            rules: Rules { floors: Some((1, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_push_out_enters_no_tile_that_meets_its_own_at_a_point() {
    Case {
        view: View { number: Fixed8, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["      7", "       7", "       ^", ""], blocks: vec![] },
        deed: PushOut(Convex(vec![
            Xy(54.33203125, 8.6640625),
            Xy(58.33203125, 8.6640625),
            Xy(60.33203125, 17.6640625),
            Xy(57.33203125, 24.6640625),
            Xy(52.33203125, 18.6640625),
        ])),
    }
    .holds();
}

#[test]
fn a_slanted_capsule_rests_in_an_obtuse_corner() {
    Case {
        view: View { number: Fixed16, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(2.0, 65.0), Xy(17.0, 45.0), Xy(37.0, 32.0)]))],
        },
        deed: Hold(
            Move {
                body: Pill(
                    Xy(19.774520874023438, 47.96733093261719),
                    Xy(23.774520874023438, 50.96733093261719),
                    4.0,
                ),
                motion: Xy(-37.0, -29.0),
                rules: Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
            },
            Walk(Xy(-37.0, -29.0)),
            Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
        ),
    }
    .holds();
}

#[test]
fn a_diamond_in_a_passage_of_its_own_height_meets_no_seam() {
    Case {
        view: View { number: Fixed16, is_far: true, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec![" a", "#", "#", " #"], blocks: vec![] },
        deed: Slide(Move {
            body: Convex(vec![
                Xy(12.144027709960938, 8.0),
                Xy(16.144027709960938, 16.0),
                Xy(12.144027709960938, 24.0),
                Xy(8.144027709960938, 16.0),
            ]),
            motion: Xy(-0.4624176025390625, -0.25),
            rules: Rules { floors: Some((1, 1)), snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn an_upright_capsule_rests_in_an_obtuse_corner() {
    Case {
        view: View { number: Fixed8, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(49.0, 107.0), Xy(26.0, 85.0), Xy(11.0, 53.0)]))],
        },
        deed: Hold(
            Move {
                body: Pill(Xy(28.4765625, 75.20703125), Xy(28.4765625, 83.20703125), 3.0),
                motion: Xy(-2.69921875, 1.83984375),
                rules: Rules { floors: None, snap: 0.0, drops: false, extra: Forgiving(4.0) },
            },
            Walk(Xy(-2.69921875, 1.83984375)),
            Rules { floors: None, snap: 0.0, drops: false, extra: Forgiving(4.0) },
        ),
    }
    .holds();
}

#[test]
fn a_box_in_a_shaft_of_its_own_width_rests_on_the_slope_below() {
    Case {
        view: View { number: I16, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["# #", "# #", "#`#", ""], blocks: vec![] },
        deed: Slide(Move {
            body: Rect(Xy(8.0, 16.0), Xy(16.0, 24.0)),
            motion: Xy(1.4375, -1.0),
            rules: Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_wedged_polygon_is_not_stopped_by_its_own_side() {
    Case {
        view: View { number: I32, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map { tiles: vec!["      /", "     s", "     ###"], blocks: vec![] },
        deed: Slide(Move {
            body: Convex(vec![
                Xy(49.0, 8.0),
                Xy(53.0, 8.0),
                Xy(55.0, 13.0),
                Xy(52.0, 16.0),
                Xy(47.0, 14.0),
            ]),
            motion: Xy(-2.0, -1.0),
            rules: Rules { floors: Some((2, 1)), snap: 4.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_box_may_stop_high_in_a_thin_wedge() {
    Case {
        view: View { number: I64, is_far: false, mirror: Xy(1.0, 1.0) },
        map: Map {
            tiles: vec![],
            blocks: vec![
                Solid(Path(vec![Xy(4.0, 66.0), Xy(5.0, 36.0), Xy(60.0, 21.0)])),
                Solid(Ball(Xy(24.0, 44.0), 7.0)),
            ],
        },
        deed: Slide(Move {
            body: Rect(Xy(5.0, 36.00000000001364), Xy(17.0, 48.00000000001364)),
            motion: Xy(0.0, -3.0),
            rules: Rules { floors: None, snap: 0.0, drops: false, extra: Plain },
        }),
    }
    .holds();
}

#[test]
fn a_ball_that_is_rounded_past_a_corner_comes_to_rest() {
    let rules = Rules { floors: Some((2, 3)), snap: 0.0, drops: false, extra: Plain };
    let (ball, push) = (Ball(Xy(74.0, 11.0), 4.0), Xy(-2.0, -2.0));
    Case {
        view: View::of(I32),
        map: Map {
            tiles: vec![],
            blocks: vec![Solid(Path(vec![Xy(30.0, 36.0), Xy(72.0, 7.0), Xy(88.0, 2.0)]))],
        },
        deed: Hold(Move { body: ball, motion: push, rules }, Walk(push), rules),
    }
    .holds();
}
