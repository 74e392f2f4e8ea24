//! The stretches of a segment in a polygon or a region.

use edgesweep::measure::{Clip, Stretch, StretchEnd};
use edgesweep::{Location, Point, Polygon, Segment, polygon};

use crate::oracle::{Figure, Line, Spot, magnitude, power_of_two, real};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(on_lattices, in_large_outlines);

fn on_lattices<S: Exact>() {
    let mut several = 0;
    for mut scene in scenes(S::FORMAT, 160) {
        let figure = match scene.rng.u8(..4) {
            0 => scene.polygon(),
            1 if !S::FORMAT.is_float() => scene.tangled(),
            _ => scene.region(),
        };
        several += (0..4).filter(|_| check::<S>(&figure, &scene.line()) > 1).count();
    }
    assert!(several > 50, "only {several} segments have several stretches");
}

fn in_large_outlines<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[200], 16) {
        let star = scene.star(41, 0.7);
        if star.is_simple() || !S::FORMAT.is_float() {
            (0..4).for_each(|_| _ = check::<S>(&star, &scene.line()));
        }
    }
}

/// Gives the number of stretches.
pub fn check<S: Exact>(figure: &Figure, line: &Line) -> usize {
    let stored = figure.store::<S>();
    match figure.is_region() {
        true => compare(figure, line, stored.region().clip(line.segment()).collect()),
        false => compare(figure, line, stored.polygon().clip(line.segment()).collect()),
    }
}

fn compare<S: Exact>(figure: &Figure, line: &Line, got: Vec<Stretch<S>>) -> usize {
    let (wanted, context) = (figure.clip(line), format!("{line:?} in {figure:?}: {got:?}"));
    assert_eq!(got.len(), wanted.len(), "{context}");
    let ends: Vec<_> =
        got.iter().flat_map(|it| [it.start, it.end]).zip(wanted.as_flattened()).collect();
    for (end, time) in ends.iter().filter(|_| line.0 != line.1) {
        let error = magnitude(&(end.time().convert::<f64>().unwrap().to_real() - *time));
        assert!(error <= *time * power_of_two(-52) + power_of_two(-1074), "{context}");
    }
    for pair in ends.windows(2).filter(|_| line.0 != line.1 && !S::FORMAT.is_float()) {
        assert_eq!(pair[0].0.time().cmp(&pair[1].0.time()), pair[0].1.cmp(pair[1].1), "{context}");
    }
    ends.iter().for_each(|(end, time)| check_end(figure, line, end, &line.at(time), &context));
    got.len()
}

fn check_end<S: Exact>(
    figure: &Figure,
    line: &Line,
    end: &StretchEnd<S>,
    exact: &Spot,
    context: &str,
) {
    let format = S::FORMAT;
    match end.edge() {
        Some(edge) => assert!(figure.edges()[edge].contains(exact), "{context}"),
        None => assert_eq!(figure.locate(exact), Location::Inside, "{context}"),
    }
    let step = format.step_at(&line.0.reach().max(line.1.reach()))
        * real(if format.is_float() { 2 } else { 1 });
    let will_do = |spot: &Spot| {
        spot.distance_squared(exact) <= (&step * real(2)).sqr()
            && figure.locate(spot) != Location::Outside
    };
    match end.point() {
        Some(point) => assert!(will_do(&point.into()), "{context}"),
        None if format.is_float() => {}
        None => {
            let nearest = format.round_spot(exact).unwrap();
            let around = (-2..=2).flat_map(|i| (-2..=2).map(move |j| Spot::new(i, j)));
            assert!(
                !around.map(|it| &nearest + &(&it * &step)).any(|it| will_do(&it)),
                "{context}"
            );
        }
    }
}

#[test]
fn a_sliver_is_found_though_it_holds_no_point() {
    let sliver: Polygon<i32> = polygon![(0, 0), (1000, 1), (1000, 2), (999, 1)];
    let lane = Segment::new(Point::new(400, -5), Point::new(400, 5));
    let [stretch] = sliver.clip(lane).collect::<Vec<_>>()[..] else { panic!() };
    assert!(stretch.start.time() < stretch.end.time());
    assert_eq!([stretch.start.point(), stretch.end.point()], [None; 2]);
}

#[test]
fn a_level_lane_stays_level() {
    let field: Polygon<i32> = polygon![(10, 20), (95, 8), (150, 30), (140, 100), (15, 102)];
    for y in 15..100 {
        let stretch =
            field.clip(Segment::new(Point::new(0, y), Point::new(160, y))).next().unwrap();
        assert_eq!([stretch.start, stretch.end].map(|end| end.point().unwrap().y), [y; 2]);
    }
}

#[test]
fn a_nan_has_no_stretch() {
    let field: Polygon<f32> = polygon![(0, 0), (9, 0), (0, 9)];
    assert_eq!(
        field.clip(Segment::new(Point::new(1.0, 1.0), Point::new(f32::NAN, 1.0))).count(),
        0
    );
}
