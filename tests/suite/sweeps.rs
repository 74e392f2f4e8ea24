//! Sweeps of loose segments and within one set, and the sweep that keeps its order.

use edgesweep::{EdgeIntersection, EdgeSweep, Error, PersistentSweep, Point, Segment};

use crate::oracle::{Figure, Line};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{scenes, scenes_on};
use crate::segments::{is_rounded, meeting};
use crate::stage::Layout;

for_every_scalar!(loose_segments_over_many_frames, self_crossings, outlines_in_turn);

/// The pairs in ascending order, each checked against its edges.
fn pairs<S: Exact>(
    [a, b]: [&[Line]; 2],
    found: Result<impl Iterator<Item = EdgeIntersection<S>>, Error>,
) -> Vec<(usize, usize)> {
    let checked = |pair: EdgeIntersection<S>| {
        let edges = [&a[pair.a], &b[pair.b]];
        let exact = edges[0].meet(edges[1]).unwrap_or_else(|| panic!("{edges:?} do not meet"));
        assert!(is_rounded(S::FORMAT, edges, &exact, &meeting(pair.intersection)), "{edges:?}");
        (pair.a, pair.b)
    };
    let mut pairs: Vec<_> = found.unwrap().map(checked).collect();
    pairs.sort();
    pairs
}

fn all_pairs([a, b]: [&[Line]; 2]) -> Vec<(usize, usize)> {
    let pairs = (0..a.len()).flat_map(|i| (0..b.len()).map(move |j| (i, j)));
    pairs.filter(|&(i, j)| a[i].meet(&b[j]).is_some()).collect()
}

/// Segments jump, come and go. The kept sweeps go on from one scene to the next.
fn loose_segments_over_many_frames<S: Exact>() {
    let (mut fresh, mut within, mut between) = (
        EdgeSweep::<S, 16>::new(),
        PersistentSweep::<S, 16>::new(),
        PersistentSweep::<S, 16>::new(),
    );
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[4, 12, 40], 16) {
        let mut lines: Vec<_> = (0..10).map(|_| scene.line()).collect();
        for _ in 0..8 {
            lines.resize_with(scene.rng.usize(..=16).min(lines.len() + 3), || scene.line());
            lines.iter_mut().step_by(5).for_each(|line| line.0 = scene.spot());
            let segments: Vec<_> = lines.iter().map(Line::segment::<S>).collect();
            let direction = Some(scene.offset().vector())
                .filter(|&it| it != edgesweep::Vector::ZERO && scene.rng.bool());

            let (set, mut wanted) = ([&lines[..]; 2], all_pairs([&lines; 2]));
            wanted.retain(|(a, b)| a < b);
            assert_eq!(
                pairs(set, fresh.self_intersections(&segments[..], direction)),
                wanted,
                "{lines:?}"
            );
            assert_eq!(pairs(set, within.self_intersections(&segments[..])), wanted, "{lines:?}");

            let (sets, (a, b)) =
                (lines.split_at(lines.len().min(4)).into(), segments.split_at(lines.len().min(4)));
            assert_eq!(
                pairs(sets, fresh.intersections(a, b, direction)),
                all_pairs(sets),
                "{lines:?}"
            );
            assert_eq!(pairs(sets, between.intersections(a, b)), all_pairs(sets), "{lines:?}");
        }
    }
}

fn self_crossings<S: Exact>() {
    let (mut fresh, mut kept) = (EdgeSweep::<S, 16>::new(), PersistentSweep::<S, 16>::new());
    for mut scene in scenes(S::FORMAT, 120) {
        let tangled = scene.tangled();
        let figure = if scene.rng.bool() { scene.polyline() } else { scene.untidy(&tangled) };
        let (stored, edges, wanted) =
            (figure.store::<S>(), figure.edges(), figure.offending_edges());
        assert_eq!(
            pairs([&edges; 2], fresh.self_intersections(&stored.polyline(), None)),
            wanted,
            "{figure:?}"
        );
        assert_eq!(
            pairs([&edges; 2], kept.self_intersections(&stored.polyline())),
            wanted,
            "{figure:?}"
        );
    }
}

fn outlines_in_turn<S: Exact>() {
    let mut kept = PersistentSweep::<S, 128>::new();
    for mut scene in scenes(S::FORMAT, 40) {
        let (a, b) = (scene.polygon(), scene.region());
        let (stored, edges) = ([&a, &b].map(Figure::store::<S>), [a.edges(), b.edges()]);
        let (polygon, region, sets) =
            (stored[0].polygon(), stored[1].region(), [&edges[0][..], &edges[1]]);
        assert_eq!(
            pairs(sets, kept.intersections(&polygon, &region)),
            all_pairs(sets),
            "{a:?} and {b:?}"
        );

        // In a valid region, only edges of different rings are listed.
        let ring_of: Vec<_> =
            b.rings().iter().enumerate().flat_map(|(i, it)| vec![i; it.edges().len()]).collect();
        let mut wanted = all_pairs([sets[1]; 2]);
        wanted.retain(|&(i, j)| {
            ring_of[i] < ring_of[j] && [i, j].iter().all(|&it| sets[1][it].0 != sets[1][it].1)
        });
        assert_eq!(pairs([sets[1]; 2], kept.self_intersections(&region)), wanted, "{b:?}");
    }
}

#[test]
fn a_refusal_leaves_a_sweep_usable() {
    let stick = |x: f32, lean: f32| Segment::new(Point::new(x, 0.0), Point::new(x + lean, 9.0));
    let (sticks, lost) = (
        [stick(0.0, 4.0), stick(4.0, -4.0), stick(9.0, 0.0)],
        [stick(0.0, 1.0), stick(1.0, f32::NAN)],
    );
    let (mut fresh, mut kept) = (EdgeSweep::<f32, 2>::new(), PersistentSweep::<f32, 2>::new());
    for error in
        [fresh.self_intersections(&sticks, None).err(), kept.self_intersections(&sticks).err()]
    {
        assert!(matches!(error, Some(Error::Capacity { needed: 3, .. })));
    }
    for error in [fresh.self_intersections(&lost, None).err(), kept.self_intersections(&lost).err()]
    {
        assert!(matches!(error, Some(Error::NotFinite { vertex: 3, .. })));
    }
    assert_eq!(fresh.self_intersections(&sticks[..2], None).unwrap().count(), 1);
    assert_eq!(kept.self_intersections(&sticks[..2]).unwrap().count(), 1);
}
