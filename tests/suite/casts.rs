//! `first_touch` and `first_overlap`, for every pair of shapes.

use edgesweep::{Aabb, Cast, Circle, Collider, Error, Hit, Point, Segment, Shape, Time, Vector};

use crate::oracle::{Figure, Format, Real, Spot, Until, magnitude, power_of_two, real};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{Scene, scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(any_two_shapes, convex_pairs, circles, large_outlines, times_compare_exactly);

fn cast<S: Exact>(
    a: Shape<S>,
    motion: Vector<S>,
    b: Shape<S>,
    until: Until,
) -> Result<Cast<S>, Error> {
    match until {
        Until::Touch => a.first_touch(motion, &b),
        Until::Overlap => a.first_overlap(motion, &b),
    }
}

/// A cast in the oracle's terms.
#[derive(Debug)]
struct Attempt {
    a: Figure,
    motion: Spot,
    b: Figure,
    until: Until,
    format: Format,
}

/// A hit in the oracle's terms.
#[derive(Debug)]
struct Report {
    time: Real,
    point: Spot,
    normal: Spot,
    edge: Option<usize>,
    stop: Spot,
}

impl<S: Exact> From<Hit<S>> for Report {
    fn from(hit: Hit<S>) -> Self {
        Self {
            time: hit.time.convert::<f64>().unwrap().to_real(),
            point: hit.point.into(),
            normal: hit.normal.with_length(1.0_f64).into(),
            edge: hit.edge,
            stop: hit.stop.into(),
        }
    }
}

impl Attempt {
    /// Whether it was a hit.
    fn run<S: Exact>(&self) -> bool {
        let (a, b) = (self.a.store::<S>(), self.b.store::<S>());
        let (a, b) = (a.shape(), b.shape());
        let Ok(outcome) = cast(a, self.motion.vector(), b, self.until) else {
            assert!(a.translated(self.motion.vector()).is_err(), "{self:?}");
            return false;
        };
        let Cast::Hit(hit) = outcome else {
            self.check_no_hit(outcome == Cast::Overlapping);
            return false;
        };
        self.check_hit(&hit.into());
        if hit.stop != Vector::ZERO {
            assert_eq!(cast(a, hit.stop, b, self.until), Ok(Cast::Miss), "{self:?}");
            let stopped = a.translated(hit.stop).unwrap();
            assert!(!stopped.overlaps(&b), "{self:?}");
        }
        true
    }

    fn is_round(&self) -> bool {
        self.a.is_round() || self.b.is_round()
    }

    /// Float circles are judged only where a slightly different radius gives the same answer.
    fn surely(&self, question: impl Fn(&Figure, &Figure) -> bool) -> Option<bool> {
        if !(self.format.is_float() && self.is_round()) {
            return Some(question(&self.a, &self.b));
        }
        let margin = self.size() * power_of_two(-40);
        let [thin, thick] = [-&margin, margin].map(|margin| {
            let [a, b] = [&self.a, &self.b]
                .map(|figure| figure.with_radius((figure.radius() + &margin).max(Real::ZERO)));
            question(&a, &b)
        });
        let is_dot = |figure: &Figure| {
            figure.is_round() && figure.radius() < self.size() * power_of_two(-39)
        };
        (thin == thick && !is_dot(&self.a) && !is_dot(&self.b)).then_some(thin)
    }

    fn is_blocked(&self, motion: &Spot) -> Option<bool> {
        self.surely(|a, b| a.is_blocked(motion, b, self.until))
    }

    fn size(&self) -> Real {
        let ((a_low, a_high), (b_low, b_high)) = (self.a.bounds(), self.b.bounds());
        let ends = [
            &a_low + &self.motion,
            &a_high + &self.motion,
            self.motion.clone(),
            a_low,
            a_high,
            b_low,
            b_high,
        ];
        ends.iter().map(Spot::reach).max().unwrap()
    }

    fn step(&self) -> Real {
        self.format.step_at(&self.size()) * real(if self.format.is_float() { 2 } else { 1 })
    }

    fn check_no_hit(&self, is_overlapping: bool) {
        assert_ne!(self.surely(Figure::overlaps), Some(!is_overlapping), "{self:?}");
        assert!(is_overlapping || self.is_blocked(&self.motion) != Some(true), "{self:?}");
    }

    fn check_hit(&self, hit: &Report) {
        assert_ne!(self.surely(Figure::overlaps), Some(true), "{self:?}");
        assert_ne!(self.is_blocked(&self.motion), Some(false), "{self:?} {hit:?}");
        let time = self.check_time(hit);
        self.check_contact(hit, &time);
        self.check_stop(hit, &time);
    }

    /// Gives the exact time, or for a circle the reported one.
    fn check_time(&self, hit: &Report) -> Real {
        let rounding = power_of_two(-52);
        if !self.is_round() {
            let exact = self.a.first_time(&self.motion, &self.b, self.until).unwrap();
            let allowed = &exact * rounding + power_of_two(-1074);
            assert!(magnitude(&(&hit.time - &exact)) <= allowed, "{self:?} {hit:?}");
            return exact;
        }
        if !self.motion.reach().is_zero() {
            let travel = match self.format.is_float() {
                true => self.size() * power_of_two(-27),
                false => self.step() / real(256),
            };
            let late = (&hit.time + &rounding + travel / self.motion.reach()).min(Real::ONE);
            assert_ne!(self.is_blocked(&(&self.motion * &late)), Some(false), "{self:?} {hit:?}");
            if hit.time > rounding && !self.format.is_float() {
                let early = &self.motion * &(&hit.time - rounding);
                assert_eq!(self.is_blocked(&early), Some(false), "{self:?} {hit:?}");
            }
        }
        hit.time.clone()
    }

    fn check_contact(&self, hit: &Report, time: &Real) {
        let slack = match (self.is_round(), self.format.is_float()) {
            (false, _) => self.step(),
            (true, false) => self.step() * real(2) + self.size() * power_of_two(-50),
            (true, true) => self.step() * real(2) + self.size() * power_of_two(-26),
        };
        for figure in [&self.a.moved(&(&self.motion * time)), &self.b] {
            let gap = figure.edge_distance_squared(&hit.point);
            assert!(gap <= (figure.radius() + &slack).sqr(), "{self:?} {hit:?}");
        }
        assert_eq!(hit.edge.is_none(), self.b.is_round() || matches!(self.b, Figure::Point(_)));
        if let Some(edge) = hit.edge {
            let edges = match (&self.b, self.b.bounds()) {
                (Figure::Aabb(..), (min, max)) => Figure::Aabb(min, max).edges(),
                (other, _) => other.edges(),
            };
            let gap = edges[edge].nearest(&hit.point).distance_squared(&hit.point);
            assert!(gap <= slack.sqr(), "{self:?} {hit:?}");
        }
        if self.until == Until::Overlap || !time.is_zero() {
            let into = self.motion.reach() * power_of_two(if self.is_round() { -20 } else { -50 });
            assert!(hit.normal.dot(&self.motion) <= into, "{self:?} {hit:?}");
        }
    }

    fn check_stop(&self, hit: &Report, time: &Real) {
        let is_clear = |stop: &Spot| stop.reach().is_zero() || self.is_blocked(stop) != Some(true);
        assert!(is_clear(&hit.stop), "{self:?} {hit:?}");
        let (exact, step) = (&self.motion * time, self.step());
        let vagueness = if self.is_round() {
            &step / real(128) + self.size() * power_of_two(-50)
        } else {
            Real::ZERO
        };
        let reach = &step * real(2);
        if hit.stop.distance_squared(&exact) <= (&reach + &vagueness).sqr() {
            return;
        }
        assert!(hit.stop.dot(&hit.stop) < exact.dot(&exact), "{self:?} {hit:?}");
        if self.format.is_float() || vagueness > step {
            return;
        }
        let on_grid =
            |value: &Real, steps: i64| (Real::from((value / &step).floor()) + real(steps)) * &step;
        for (i, j) in (-2..=2).flat_map(|i| (-2..=2).map(move |j| (i, j))) {
            let other = Spot::new(on_grid(&exact.x, i), on_grid(&exact.y, j));
            let is_better = other.distance_squared(&exact) <= (&reach - &vagueness).sqr()
                && Figure::Point(other.clone()).fits(self.format)
                && self.a.moved(&other).fits(self.format)
                && is_clear(&other);
            assert!(!is_better, "{self:?} {hit:?} passes over {other:?}");
        }
    }
}

/// Casts in both senses, and counts the hits.
pub fn check<S: Exact>(a: &Figure, motion: &Spot, b: &Figure) -> usize {
    let hits = |&until: &Until| {
        let (a, motion, b) = (a.clone(), motion.clone(), b.clone());
        Attempt { a, motion, b, until, format: S::FORMAT }.run::<S>()
    };
    [Until::Touch, Until::Overlap].into_iter().filter(hits).count()
}

/// Tries pairs that start apart as well as those that come, since most overlap on one lattice.
pub fn cast_pairs<S: Exact>(
    scenes: impl Iterator<Item = Scene>,
    draw: fn(&mut Scene) -> [Figure; 2],
) {
    let (mut casts, mut hits) = (0, 0);
    for mut scene in scenes {
        let [a, b] = draw(&mut scene);
        let (away, aside) = (scene.offset(), scene.offset());
        let back = &away * &real(-1);
        for (a, motion) in [(a.clone(), aside), (a.moved(&away), back)] {
            if a.fits(scene.format) && Figure::Point(motion.clone()).fits(scene.format) {
                hits += check::<S>(&a, &motion, &b);
                casts += 2;
            }
        }
    }
    assert!(hits * 20 > casts, "only {hits} of {casts} casts hit");
}

fn any_two_shapes<S: Exact>() {
    cast_pairs::<S>(scenes(S::FORMAT, 160), |scene| [scene.figure(), scene.figure()]);
}

fn convex_pairs<S: Exact>() {
    cast_pairs::<S>(scenes(S::FORMAT, 80), |scene| {
        let (a, b) = (scene.convex(), scene.convex());
        [scene.untidy(&a), if scene.rng.bool() { scene.untidy(&b) } else { scene.aabb() }]
    });
}

fn circles<S: Exact>() {
    cast_pairs::<S>(scenes(S::FORMAT, 120), |scene| {
        let Figure::Circle(center, radius) = scene.circle() else { unreachable!() };
        let radius = scene.format.saturate(&(radius / real(scene.rng.i64(1..=4))));
        let mut pair = [Figure::Circle(center, radius), scene.figure()];
        scene.rng.shuffle(&mut pair);
        pair
    });
}

/// Large enough for an index to be used.
fn large_outlines<S: Exact>() {
    cast_pairs::<S>(scenes_on(S::FORMAT, &[Layout::Roomy], &[40], 24), |scene| {
        let star = std::iter::repeat_with(|| scene.star(15, 0.6)).find(Figure::is_simple).unwrap();
        let mut pair = [star, scene.figure()];
        scene.rng.shuffle(&mut pair);
        pair
    });
}

fn times_compare_exactly<S: Exact>() {
    if S::FORMAT.is_float() {
        return assert!(Time::<S>::START < Time::END);
    }
    let mut compared = 0;
    for mut scene in scenes_on(S::FORMAT, &[Layout::Full, Layout::Nudged, Layout::Tiny], &[4], 90) {
        let (start, motion) = (scene.spot(), scene.offset());
        let times: Vec<_> = (0..6)
            .filter_map(|_| {
                let wall = scene.line();
                let hit =
                    start.point::<S>().first_touch(motion.vector(), &wall.segment()).ok()?.hit()?;
                let wall = Figure::Segment(wall.0, wall.1);
                Some((
                    hit.time,
                    Figure::Point(start.clone()).first_time(&motion, &wall, Until::Touch),
                ))
            })
            .collect();
        for pair in times.windows(2) {
            assert_eq!(pair[0].0.cmp(&pair[1].0), pair[0].1.cmp(&pair[1].1));
            compared += 1;
        }
    }
    assert!(compared > 10);
}

#[test]
fn a_float_circle_rolls_over_a_seam() {
    let ball = Circle::new(Point::new(-0.7, 0.1), 0.1_f64).unwrap();
    let tile = Aabb::new(Point::new(0.3, -1.0), Point::new(1.3, 0.0)).unwrap();
    for speed in 1..200 {
        let motion = Vector::new(1.0 + f64::from(speed) * 0.0137, 0.0);
        assert_eq!(ball.first_overlap(motion, &tile), Ok(Cast::Miss));
    }
}

#[test]
fn a_cast_that_would_end_out_of_range_is_an_error() {
    let wall = Segment::new(Point::new(9, -9), Point::new(9, 9));
    assert_eq!(
        Point::new(1, 0).first_touch(Vector::new(i16::MAX, 0), &wall),
        Err(Error::OutOfRange)
    );
    let lost = Point::new(0.0, 0.0).first_touch(Vector::new(f32::NAN, 0.0), &Point::new(1.0, 0.0));
    assert!(matches!(lost, Err(Error::NotFinite { .. })));
}
