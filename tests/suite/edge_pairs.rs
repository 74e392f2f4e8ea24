//! `edge_intersections` and the sweep.

use edgesweep::{Collider, EdgeIntersection, EdgeSweep, Error, Outline, Polyline, Vector};

use crate::oracle::{Figure, Meeting, Real, Spot, real};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{Scene, scenes, scenes_on};
use crate::segments::{is_rounded, meeting};
use crate::stage::{Layout, any_value};

for_every_scalar!(
    small_outlines,
    a_tie_along_the_direction_is_kept,
    large_outlines,
    a_full_sweep_says_what_it_needs
);

pub fn listed<S: Exact>(
    pairs: impl Iterator<Item = EdgeIntersection<S>>,
) -> Vec<(usize, usize, Meeting)> {
    pairs.map(|pair| (pair.a, pair.b, meeting(pair.intersection))).collect()
}

/// The default, the axes, the diagonals at the ends of the range, and two at random.
fn directions<S: Exact>(scene: &mut Scene) -> Vec<Option<Vector<S>>> {
    let least = S::from_real(&S::FORMAT.least_step());
    let mut value = || any_value(S::FORMAT, &mut scene.rng);
    let vectors = [
        Vector::new(least, S::ZERO),
        Vector::new(S::ZERO, S::MIN),
        Vector::new(S::MIN, S::MIN),
        Vector::new(S::MAX, -least),
        Spot::new(value(), value()).vector(),
        scene.offset().vector(),
    ];
    let nonzero = vectors.into_iter().filter(|v| v.x != S::ZERO || v.y != S::ZERO);
    nonzero.map(Some).chain([None]).collect()
}

/// `first` and `second` are the library's views of `a` and `b`.
fn check_pair<S: Exact>(
    scene: &mut Scene,
    [a, b]: [&Figure; 2],
    [first, second]: [Polyline<S>; 2],
) {
    let (exact, got) = (a.edge_meetings(b), listed(first.edge_intersections(&second)));
    let indices = |list: &[(usize, usize, Meeting)]| -> Vec<_> {
        list.iter().map(|&(a, b, _)| (a, b)).collect()
    };
    assert_eq!(indices(&got), indices(&exact), "{a:?} and {b:?}");
    let (edges_a, edges_b) = (a.edges(), b.edges());
    for ((i, j, exact), (.., got)) in exact.iter().zip(&got) {
        let edges = [&edges_a[*i], &edges_b[*j]];
        assert!(is_rounded(S::FORMAT, edges, exact, got), "{edges:?}: got {got:?} for {exact:?}");
    }

    let mut sweep = EdgeSweep::<S, 256>::new();
    for direction in directions(scene) {
        let context = || format!("{a:?} and {b:?} along {direction:?}");
        let candidates = sweep.candidates(&first, &second, direction).unwrap();
        let mut candidates: Vec<_> = candidates.map(|pair| (pair.a, pair.b)).collect();
        candidates.sort();
        assert!(candidates.is_sorted_by(|p, q| p < q), "a pair came twice: {}", context());
        assert!(candidates.iter().all(|&(i, j)| i < edges_a.len() && j < edges_b.len()));
        let is_kept = |pair| candidates.binary_search(pair).is_ok();
        assert!(indices(&exact).iter().all(is_kept), "a pair was lost: {}", context());

        let mut swept = listed(sweep.intersections(&first, &second, direction).unwrap());
        swept.sort_by_key(|&(a, b, _)| (a, b));
        assert_eq!(swept, got, "{}", context());
    }
}

/// As they are, then swapped, with one of them brought in by `translated`.
pub fn check_figures<S: Exact>(scene: &mut Scene, a: &Figure, b: &Figure) {
    let (first, second) = (a.store::<S>(), b.store::<S>());
    check_pair(scene, [a, b], [first.polyline(), second.polyline()]);
    let offset = scene.offset();
    let moved = b.moved(&offset);
    if moved.fits(S::FORMAT) {
        let placed = second.polyline().translated(offset.vector()).unwrap();
        check_pair(scene, [&moved, a], [placed, first.polyline()]);
    }
}

fn small_outlines<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 160) {
        let [a, b] = [(); 2].map(|()| match scene.rng.u8(..3) {
            0 => scene.polyline(),
            1 => scene.tangled(),
            _ => scene.polygon(),
        });
        check_figures::<S>(&mut scene, &a, &b);
    }
}

/// Round outlines sort in a few long runs; jagged ones in many short ones.
fn large_outlines<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[40, 200], 16) {
        let [a, b] = [(); 2].map(|()| {
            let (count, roughness) = (scene.rng.usize(16..=100), scene.rng.u8(..3));
            scene.star(count, 0.4 * f64::from(roughness))
        });
        check_figures::<S>(&mut scene, &a, &b);
    }
}

/// Seen along a wall's normal, the wall is a single value, and so is a strut's foot on it. Any
/// rounding of the projections that is not outward parts the two.
fn a_tie_along_the_direction_is_kept<S: Exact>() {
    let mut sweep = EdgeSweep::<S, 2>::new();
    let step = S::FORMAT.least_step();
    for mut scene in scenes_on(S::FORMAT, &[Layout::Tiny], &[1], 1500) {
        let slope = Spot::new(scene.rng.i32(1..8), scene.rng.i32(1..8));
        let normal = &Spot::new(-&slope.y, slope.x.clone()) * &step;
        // Far apart in magnitude, so that floats cannot subtract them exactly, but with three
        // bits to spare for the slope.
        let mut reaches = [(); 3].map(|()| {
            let value = any_value(S::FORMAT, &mut scene.rng) / real(16);
            let coarse = S::FORMAT.step_at(&value) * real(8);
            Real::from((value / &coarse).floor()) * coarse
        });
        reaches.sort();
        let [start, foot, end] = reaches.map(|reach| &slope * &reach);
        let top = Spot::new(start.x.clone(), S::FORMAT.min());
        let figures = [Figure::Path(vec![start, end]), Figure::Path(vec![foot, top])];
        let stored = figures.each_ref().map(Figure::store::<S>);
        let (wall, strut) = (stored[0].polyline(), stored[1].polyline());
        for direction in [normal.vector::<S>(), -normal.vector()] {
            let found = sweep.candidates(&wall, &strut, direction).unwrap().count();
            assert_eq!(found, 1, "{figures:?} along {direction:?}");
        }
    }
}

fn a_full_sweep_says_what_it_needs<S: Exact>() {
    let step = S::FORMAT.least_step();
    // Two zigzags over the same strip, so that no edge can be dropped.
    let zigzag = |edges: i32, phase: i32| {
        let spot = |i: i32| &Spot::new(i, (i + phase) % 2 * 2) * &step;
        Figure::Path((0..=edges).map(spot).collect())
    };
    let figures = [zigzag(6, 0), zigzag(6, 1), zigzag(5, 0), zigzag(5, 1)];
    let stored = figures.each_ref().map(Figure::store::<S>);
    let [a, b, short_a, short_b] = stored.each_ref().map(|stored| stored.polyline());

    let mut sweep = EdgeSweep::<S, 11>::new();
    assert!(matches!(sweep.candidates(&a, &b, None), Err(Error::Capacity { needed: 12, .. })));
    assert!(matches!(sweep.intersections(&a, &b, None), Err(Error::Capacity { needed: 12, .. })));
    assert_eq!(sweep.intersections(&short_a, &short_b, None).unwrap().count(), 5);
    assert_eq!(EdgeSweep::<S, 12>::new().intersections(&a, &b, None).unwrap().count(), 6);

    let zero = Vector::new(S::ZERO, -S::ZERO);
    assert_eq!(sweep.candidates(&short_a, &short_b, zero).err(), Some(Error::ZeroDirection));
    // A walk that is left half way must leave nothing behind.
    assert!(sweep.candidates(&short_a, &short_b, None).unwrap().next().is_some());
    assert_eq!(sweep.intersections(&short_b, &short_a, None).unwrap().count(), 5);
}
