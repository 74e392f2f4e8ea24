//! The laws of movement and the promises of safety, as checks on one move.

use std::cell::Cell;
use std::f64::consts::SQRT_2;
use std::panic::{AssertUnwindSafe, catch_unwind};

use edgesweep::Surface;

use crate::ideal::{self, Ideal};
use crate::map::Map;
use crate::scene::{Block, Bounds, Extra, Form, Move, Outcome, Rules, Touch, Xy};
use crate::stage::{Stage, View};

/// How far a move may end from the ideal one, on each axis: grid steps for each surface met.
const BOUND: f64 = 2.0;
/// How far from a surface a body may stop, in grid steps.
const GAP: f64 = 2.0;
/// More than the checks' own doubles can be off by, in pixels.
const NOISE: f64 = 1e-11;

#[derive(Debug)]
pub struct Fault {
    pub law: &'static str,
    pub evidence: String,
}

pub type Verdict<T = ()> = Result<T, Fault>;

/// Fails with a law's name and the values listed, unless the condition holds.
macro_rules! require {
    ($holds:expr, $law:expr $(, $shown:expr)*) => {{
        let holds: bool = $holds;
        if !holds {
            let lines: &[String] = &[$(format!("{} = {:?}", stringify!($shown), $shown)),*];
            return Err($crate::laws::Fault { law: $law, evidence: lines.join("\n") });
        }
    }};
}
pub(crate) use require;

/// How the moves compared with the ideal ones.
#[derive(Clone, Copy, Debug, Default)]
pub struct Errors {
    /// How many met a surface.
    pub compared: u32,
    /// How many were within the bound only of an ideal slide that was disturbed.
    pub unstable: u32,
    /// The worst of the others, in grid steps for each surface met.
    pub worst: f64,
}

/// One level in one view, and the same level in other guises.
pub struct Judge {
    pub stage: Box<dyn Stage>,
    twins: Vec<(&'static str, Box<dyn Stage>)>,
    /// Each face of the merged level as an obstacle of its own.
    faces: Box<dyn Stage>,
    outlines: Vec<Block>,
    pieces: Vec<Block>,
    view: View,
    is_tiled: bool,
    pub step: f64,
    pub errors: Cell<Errors>,
}

impl Judge {
    pub fn new(view: View, map: &Map) -> Self {
        let (stage, merged) = (view.stage(map), map.merged());
        let mirrored = |x, y| View { mirror: Xy(view.mirror.0 * x, view.mirror.1 * y), ..view };
        let recut = if map.tiles.is_empty() { &map.split() } else { &merged };
        let mut twins = vec![
            ("law 8: seams change nothing", view.stage(recut)),
            ("left and right are alike", mirrored(-1.0, 1.0).stage(map)),
            ("y may grow either way", mirrored(1.0, -1.0).stage(map)),
        ];
        if view.is_far {
            twins.push(("every place is alike", View { is_far: false, ..view }.stage(map)));
        }
        let pieces: Vec<_> = merged.blocks.iter().flat_map(Block::convex_pieces).collect();
        let faces = view.stage(&Map { tiles: Vec::new(), blocks: pieces.clone() });
        let is_tiled = map.blocks.is_empty();
        let (step, errors) = (stage.step(), Cell::default());
        Self { stage, twins, faces, outlines: merged.blocks, pieces, view, is_tiled, step, errors }
    }

    pub fn is_clear(&self, body: &Form) -> bool {
        self.stage.overlapped(body).is_empty()
    }

    pub fn make(&self, asked: &Move) -> Verdict<Outcome> {
        catch_unwind(AssertUnwindSafe(|| self.stage.slide(asked)))
            .map_err(|_| Fault { law: "no error or panic", evidence: String::new() })
    }

    /// Makes a move from a clear start, and holds it to each law that one move can break.
    /// Extra rules keep the promises and the first law.
    pub fn slide(&self, asked: &Move) -> Verdict<Outcome> {
        let got = self.make(asked)?;
        require!(!got.was_pushed_out && !got.is_stuck, "a clear body is not pushed out", got);
        self.crosses_nothing_new(asked, &got, "promise 1: no leg overlaps")?;
        require!(self.is_clear(&got.body), "promise 1: it ends clear", got);
        require!(!got.reached_limit || got.hits.len() >= 4, "promise 5: four surfaces", got);
        self.surfaces_only_take_away(asked, &got)?;
        if asked.rules.extra != Extra::Plain {
            return Ok(got);
        }
        self.a_push_neither_lifts_nor_holds(asked, &got)?;
        self.velocity_rounds_to_nearest(asked, &got)?;
        self.does_not_stop_dead(asked, &got)?;
        self.reports_no_seam(asked, &got)?;
        self.a_floor_ends_the_fall(&got)?;
        Ok(got)
    }

    /// Makes a move of no length from any start.
    pub fn push_out(&self, body: &Form) -> Verdict<Outcome> {
        let asked = Move { body: body.clone(), motion: Xy::ZERO, rules: Rules::FROM_ABOVE };
        let got = self.make(&asked)?;
        let was_told = got.was_pushed_out || got.is_stuck;
        require!(was_told != self.is_clear(body), "an overlap is reported", got);
        require!(!got.is_stuck || got.body == *body, "promise 4: a stuck body stays put", got);
        let kept = self.crosses_nothing_new(&asked, &got, "law 5: a push-out crosses nothing new");
        // By law 8, tiles that abut are one obstacle, which the body may go through to get out.
        if kept.is_err() && !(self.is_tiled && self.enters_no_face(body, &got.legs)) {
            kept?;
        }
        require!(got.is_stuck || self.is_clear(&got.body), "promise 4: it ends clear", got);
        Ok(got)
    }

    /// Makes the move again as a `Shape` with a visitor, and checks what that is told.
    pub fn compare_with_impacts(&self, asked: &Move, got: &Outcome) -> Verdict {
        let (as_shape, blows) = self.stage.slide_among(asked, &[]);
        require!(as_shape == *got, "a shape slides as its solid does", got, as_shape);
        let last = |surface| got.hits.iter().rfind(|hit| hit.surface == surface).copied();
        let lasts = [Surface::Floor, Surface::Wall, Surface::Ceiling].map(last);
        require!(lasts == [got.floor, got.wall, got.ceiling], "the last of each surface", got);
        let is_told = |hit: &Touch| blows.iter().any(|blow| blow.touch == *hit);
        require!(got.hits.iter().all(is_told), "the visitor is told of each hit", got, blows);

        let reach = GAP * self.step * SQRT_2 + NOISE;
        for blow in &blows {
            let point = Form::Ball(blow.point, 0.0);
            let is_on_level = self.pieces.iter().any(|it| point.distance(it.form()) <= reach);
            // A body that is already within rounding of a surface goes on with no stop.
            let legs = got.legs.iter().copied().chain([Xy::ZERO]);
            let is_at_body = stops(asked, got).iter().zip(legs).any(|(body, leg)| {
                Form::Path(vec![blow.point, blow.point - leg]).distance(body)
                    <= leeway(got) * 2.0 * reach
            });
            require!(is_on_level && is_at_body, "an impact is where they meet", got, blow);
            let most = asked.motion.length() + self.bound(got.hits.len());
            require!((0.0..=most).contains(&blow.speed), "an impact is no faster", got, blow);
        }
        if let Some(first) = blows.first() {
            let speed = -asked.motion.dot(first.touch.normal);
            // A snap may find a floor that the body is leaving.
            let error = (first.speed - speed.max(0.0)).abs();
            require!(error <= self.step + NOISE, "the speed of an impact", got, first, speed);
        }
        Ok(())
    }

    /// Compares a move with the same one in another guise of the level.
    pub fn compare_with_twin(&self, asked: &Move, got: &Outcome, twin: usize) -> Verdict {
        let (law, stage) = &self.twins[twin % self.twins.len()];
        let twin = stage.slide(asked);
        let surfaces = got.hits.len().max(twin.hits.len());
        let is_alike = (twin.offset - got.offset).reach() <= self.bound(surfaces)
            && (twin.velocity - got.velocity).reach() <= self.bound(surfaces);
        // Rounding can decide whether a corner is hit. Each must then be a true answer.
        let is_true = |it| spans(self.disturbed(asked), it, self.bound(surfaces));
        require!(is_alike || (is_true(got) && is_true(&twin)), law, got, twin);
        if let ([own], [other]) = (&got.hits[..], &twin.hits[..])
            && own.normal == other.normal
            && !self.view.is_float()
            && ![got.velocity, twin.velocity].contains(&Xy::ZERO)
        {
            require!(got.velocity == twin.velocity, "law 4: no bias", law, got, twin);
        }
        Ok(())
    }

    /// Holds a move within [`BOUND`] of the ideal slide. Rounding can decide whether a corner is
    /// hit, or how deep a thin wedge is entered. Such a move is held instead to the span of the
    /// ideal slides whose start, motion or stops are off by up to [`GAP`].
    pub fn compare_with_ideal(&self, asked: &Move, got: &Outcome) -> Verdict {
        let ideal = ideal::slide(&self.pieces, asked);
        let surfaces = ideal.surfaces.max(got.hits.len());
        let error =
            (got.offset - ideal.offset).reach().max((got.velocity - ideal.velocity).reach());
        let mut errors = self.errors.get();
        errors.compared += u32::from(surfaces > 0);
        if error <= self.bound(surfaces) {
            errors.worst = errors.worst.max(error / self.step / surfaces.max(1) as f64);
        } else {
            let is_spanned = spans(self.disturbed(asked), got, self.bound(surfaces));
            // Between two surfaces that all but face each other, a step across is many steps along.
            let is_pinched = matches!(got.hits[..], [a, b, ..] if a.normal.dot(b.normal) < -0.99)
                && got.legs.is_empty()
                && self.is_cramped(std::slice::from_ref(&asked.body));
            require!(
                is_spanned || is_pinched,
                "a move is near the ideal one",
                got,
                ideal,
                error / self.step
            );
            errors.unstable += 1;
        }
        self.errors.set(errors);
        Ok(())
    }

    fn bound(&self, surfaces: usize) -> f64 {
        BOUND * self.step * surfaces.max(self.view.is_float().into()) as f64
    }

    /// The ideal slide first, and then each that rounding could pass for.
    fn disturbed<'a>(&'a self, asked: &'a Move) -> impl Iterator<Item = Ideal> + 'a {
        let ways = (0..9).map(|i| Xy([0.0, 1.0, -1.0][i % 3], [0.0, 1.0, -1.0][i / 3]));
        let nudges = ways.flat_map(|way| [way * self.step, way * self.step * GAP]).skip(2);
        let gaps = [0.0, 0.5, 1.0, GAP].map(|it| it * self.step);
        let gaps = gaps.into_iter().flat_map(|gap| [(gap, 0.0), (0.0, gap)]).skip(1);
        let skinned =
            gaps.map(|(skin, lift)| ideal::slide_with_gaps(&self.pieces, asked, skin, lift));
        skinned.chain(nudges.flat_map(move |nudge| {
            let turned = Move { motion: asked.motion + nudge, ..asked.clone() };
            let shifted = Move { body: asked.body.moved(nudge), ..asked.clone() };
            let moves = [self.is_clear(&shifted.body).then_some(shifted), Some(turned)];
            moves.into_iter().flatten().map(|it| ideal::slide(&self.pieces, &it))
        }))
    }

    fn crosses_nothing_new(&self, asked: &Move, got: &Outcome, law: &'static str) -> Verdict {
        let overlapped =
            if got.was_pushed_out { self.stage.overlapped(&asked.body) } else { vec![] };
        let (end, crossed) = self.stage.walk(&asked.body, &got.legs);
        require!(crossed.iter().all(|id| overlapped.contains(id)), law, overlapped, crossed, got);
        require!(end == got.body, "the legs lead to the body", got);
        Ok(())
    }

    /// Whether the body comes to each new face from behind. The solid is on a face's left.
    fn enters_no_face(&self, body: &Form, legs: &[Xy]) -> bool {
        let mut met = self.faces.overlapped(body);
        (0..legs.len()).all(|i| {
            let (_, crossed) = self.faces.walk(body, &legs[..=i]);
            let is_leaving = |&id: &u32| {
                let face = self.pieces[id as usize].form().vertices();
                (face[1] - face[0]).cross(legs[i]) <= 0.0
            };
            let is_lawful = crossed.iter().filter(|id| !met.contains(id)).all(is_leaving);
            met.extend(crossed);
            is_lawful
        })
    }

    fn surfaces_only_take_away(&self, Move { motion, rules, .. }: &Move, got: &Outcome) -> Verdict {
        let rounding = self.step * got.hits.len() as f64;
        require!(got.velocity.length() <= motion.length() + rounding, "law 1: no faster", got);
        if rules.floors.is_some() && !matches!(rules.extra, Extra::Bouncing(..)) {
            require!(got.velocity.1 <= motion.1.max(0.0) + rounding, "law 1: no lift", got);
        } else if rules.extra == Extra::Plain {
            let travel: f64 = got.legs.iter().map(|leg| leg.length()).sum();
            let most = motion.length() + self.bound(got.hits.len()) + NOISE;
            require!(travel <= most, "law 1: no further", got);
        }
        Ok(())
    }

    fn a_push_neither_lifts_nor_holds(&self, asked: &Move, got: &Outcome) -> Verdict {
        let is_on_walls = got.hits.iter().all(|hit| hit.surface == Surface::Wall);
        if asked.rules.floors.is_none() || got.hits.is_empty() || !is_on_walls {
            return Ok(());
        }
        // To the step, since a step a frame would be a climb.
        let highest = asked.motion.1.max(0.0) + self.bound(0);
        require!(got.offset.1 <= highest && got.velocity.1 <= highest, "law 2: no lift", got);

        let unpushed = self.stage.slide(&Move { motion: Xy(0.0, asked.motion.1), ..asked.clone() });
        if let ([wall], [same]) = (&got.hits[..], &unpushed.hits[..])
            && wall.normal == same.normal
            && asked.motion.1 < 0.0
        {
            let is_as_fast = got.velocity.1 <= unpushed.velocity.1 + self.bound(0);
            require!(is_as_fast, "law 2: no hold", got, unpushed);
        }
        Ok(())
    }

    fn velocity_rounds_to_nearest(&self, asked: &Move, got: &Outcome) -> Verdict {
        let (exact, rounding) = match got.hits[..] {
            [] => (asked.motion, 0.0),
            [Touch { surface: Surface::Floor, .. }] => (Xy(asked.motion.0, 0.0), 0.0),
            [Touch { normal, .. }] if asked.rules.floors.is_none() => {
                let noise = 8.0 * f64::EPSILON * asked.motion.length();
                (asked.motion - normal * asked.motion.dot(normal), self.step / 2.0 + noise)
            }
            _ => return Ok(()),
        };
        // Within rounding of a corner, a body may stop at the first of its two surfaces.
        let is_cornered =
            || got.velocity == Xy::ZERO && self.disturbed(asked).any(|it| it.surfaces > 1);
        require!(
            (got.velocity - exact).reach() <= rounding || is_cornered(),
            "law 4: nearest velocity",
            got,
            exact
        );
        Ok(())
    }

    /// There is room where the ideal slide meets one surface, and nothing else is near its way.
    fn does_not_stop_dead(&self, asked: &Move, got: &Outcome) -> Verdict {
        if got.offset != Xy::ZERO || asked.motion == Xy::ZERO {
            return Ok(());
        }
        let ideal = ideal::slide(&self.pieces, asked);
        if ideal.surfaces > 1 || ideal.last_leg.reach() < self.step / 2.0 {
            return Ok(());
        }
        let ends = [asked.body.clone(), asked.body.moved(ideal.offset)];
        require!(self.is_cramped(&ends), "law 4: no dead stop", got, ideal);
        Ok(())
    }

    /// Whether two surfaces are within [`GAP`] of the bodies.
    fn is_cramped(&self, bodies: &[Form]) -> bool {
        let is_near = |piece: &&Block| {
            bodies.iter().any(|body| body.distance(piece.form()) < GAP * self.step + NOISE)
        };
        self.pieces.iter().filter(is_near).count() > 1
    }

    fn reports_no_seam(&self, asked: &Move, got: &Outcome) -> Verdict {
        let (stops, gap) = (stops(asked, got), GAP * leeway(got));
        for hit in &got.hits {
            let is_real = stops.iter().any(|body| self.is_at_surface(body, hit.normal, gap));
            require!(is_real, "law 6: no seam is reported", hit, got);
        }
        Ok(())
    }

    fn a_floor_ends_the_fall(&self, got: &Outcome) -> Verdict {
        let is_on_floor = got.floor.is_some_and(|it| self.is_at_surface(&got.body, it.normal, GAP));
        require!(!is_on_floor || got.velocity.1 == 0.0, "law 7: no fall on a floor", got);
        Ok(())
    }

    /// Whether the merged level has a surface with this normal beside the body: an edge that lies
    /// across it, or a corner that juts out along it.
    fn is_at_surface(&self, body: &Form, normal: Xy, gap: f64) -> bool {
        // A gap of so many steps on each axis is longer across a slope.
        let reach = gap * self.step * SQRT_2 + NOISE;
        // A round body's normal is known only as well as its place.
        let tilt = NOISE + if body.radius() > 0.0 { self.step / body.radius() } else { 0.0 };
        let rise = |from: Xy, to: Xy| (to - from).dot(normal) / (to - from).length();
        let is_near =
            |form: Form| form.bounds().gap(body.bounds()) <= reach && form.distance(body) <= reach;
        self.outlines.iter().map(Block::form).any(|form| {
            if form.radius() > 0.0 {
                return is_near(form.clone());
            }
            let edges = form.edges();
            let juts = |corner: Xy| {
                let ends = edges.iter().filter(|edge| edge.contains(&corner)).flatten();
                let rises = ends.filter(|&&end| end != corner).map(|&end| rise(corner, end));
                rises.filter(|&rise| rise <= tilt).count() >= 2 || is_loose_end(form, corner)
            };
            let lies_across = |&[start, end]: &[Xy; 2]| rise(start, end).abs() <= NOISE;
            edges.iter().any(|edge| lies_across(edge) && is_near(Form::Path(edge.to_vec())))
                || form.vertices().into_iter().any(|it| is_near(Form::Ball(it, 0.0)) && juts(it))
        })
    }
}

/// The body at each end of each leg.
fn stops(asked: &Move, got: &Outcome) -> Vec<Form> {
    let mut stops = vec![asked.body.clone()];
    got.legs.iter().for_each(|&leg| stops.push(stops[stops.len() - 1].moved(leg)));
    stops
}

/// How many times the usual gap may lie between a body and what it reports. One that stays put in a
/// corner is short of where it would have ended by the bound, which grows with each surface.
fn leeway(got: &Outcome) -> f64 {
    if got.legs.is_empty() { got.hits.len() as f64 } else { 1.0 }
}

fn is_loose_end(form: &Form, corner: Xy) -> bool {
    matches!(form, Form::Path(all) if all[0] == corner || all[all.len() - 1] == corner)
}

/// Whether the outcome is within `bound` of the boxes round some ideal offsets and velocities.
fn spans(mut ideals: impl Iterator<Item = Ideal>, got: &Outcome, bound: f64) -> bool {
    let (mut offsets, mut velocities) = (Vec::new(), Vec::new());
    let holds = |all: &[Xy], one: Xy| Bounds::around(all).gap(Bounds(one, one)) <= bound;
    ideals.any(|ideal| {
        offsets.push(ideal.offset);
        velocities.push(ideal.velocity);
        holds(&offsets, got.offset) && holds(&velocities, got.velocity)
    })
}
