//! Runs another library on the everyday queries, and checks its answers against ours.

#![no_std]

use edgesweep::{Collider, Shape};
use firmware::everyday::{Disc, Dot, FromBody, Octagon, Rect, pairs, tolerance};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, ONE, bits, raw, vector};
use workloads::everyday::{Body, Family, Kind, Pair, WORKLOADS};
use workloads::referee::{self, Answer, Impact};
use workloads::{PIXEL, Raw};

/// What a peer's query gives, in pixels. Each family fills the fields that it needs.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Outcome {
    pub is_hit: bool,
    /// A push-out, or a normal.
    pub vector: [f32; 2],
    /// Where a cast hits, or the nearest point of each body.
    pub points: [[f32; 2]; 2],
    pub distance: f32,
}

/// A peer's scene, and where it leaves its outcome, so that no compiler can drop the work.
pub type Route<Scene> = Query<(Scene, Outcome), ()>;

pub trait Peer {
    const NAME: &str;
    /// The two bodies in the peer's own types, made beforehand.
    type Scene: 'static;

    fn scene(pair: &Pair, kinds: [Kind; 2]) -> Self::Scene;

    /// Each way that the peer has to answer a workload. The cheapest is reported.
    fn routes(family: Family, kinds: [Kind; 2]) -> &'static [Route<Self::Scene>];
}

/// The peers stop within a tolerance of their own: Box2D's is 0.005.
const SLOP: f32 = 0.02;

pub fn everyday<P: Peer>() {
    let tolerance = SLOP + tolerance(true);
    for (workload, family, kinds) in WORKLOADS {
        let pairs = pairs(family);
        let meters = P::routes(family, kinds).iter().map(|&route| {
            let mut meter = Meter::new(workload, P::NAME);
            for pair in pairs {
                let mut input = (P::scene(pair, kinds), Outcome::default());
                meter.run(&mut input, route);
                let (ours, theirs) = (ours(family, pair, kinds), input.1.answer(family));
                let is_right = referee::is_right(theirs, pair, kinds, tolerance);
                let may_differ = referee::is_borderline(ours, pair, kinds, tolerance);
                assert!(
                    is_right && (may_differ || referee::agree(ours, theirs, tolerance)),
                    "{workload}: {} gives {theirs:?}, and edgesweep {ours:?}",
                    P::NAME,
                );
            }
            meter
        });
        meters.min_by_key(Meter::mean).unwrap().report();
    }
}

impl Outcome {
    fn answer(&self, family: Family) -> Answer {
        let to_raw = |pixels: [f32; 2]| -> Raw { pixels.map(|part| (part * PIXEL as f32) as i32) };
        let (vector, points) = (to_raw(self.vector), self.points.map(to_raw));
        match family {
            Family::Hit => Answer::Intersects(self.is_hit),
            Family::Push => Answer::PushOut(self.is_hit.then_some(vector)),
            Family::Ray | Family::Cast => {
                Answer::Cast(self.is_hit.then_some(Impact { point: points[0], normal: vector }))
            }
            Family::Distance => Answer::Closest { distance: to_raw([self.distance; 2])[0], points },
        }
    }
}

#[inline(never)]
fn ours(family: Family, pair: &Pair, kinds: [Kind; 2]) -> Answer {
    let [a, b] = [0, 1].map(|i| shape(&pair.bodies[i], kinds[i]));
    match family {
        Family::Hit => Answer::Intersects(a.intersects(&b)),
        Family::Push => Answer::PushOut(a.contact(&b).map(|it| raw(it.push_out().unwrap()))),
        Family::Ray | Family::Cast => {
            let hit = a.first_touch(vector(pair.motion), &b).unwrap().hit();
            Answer::Cast(hit.map(|hit| Impact {
                point: raw(hit.point),
                normal: raw(hit.normal.with_length(ONE)),
            }))
        }
        Family::Distance => {
            let closest = a.closest_points(&b).unwrap();
            let points = [closest.on_self, closest.on_other].map(raw);
            Answer::Closest { distance: bits(closest.distance), points }
        }
    }
}

fn shape(body: &Body, kind: Kind) -> Shape<'static, Number> {
    match kind {
        Kind::Point => Dot::from_body(body).into(),
        Kind::Circle => Disc::from_body(body).into(),
        Kind::Box => Rect::from_body(body).into(),
        Kind::Octagon => Octagon::from_body(body).into(),
        Kind::Capsule => firmware::everyday::Pill::from_body(body).into(),
    }
}
