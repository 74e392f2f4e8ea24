//! `intersects`, `overlaps`, `covers` and `locate`, for every pair of shapes.

use edgesweep::{Collider, Location, Point, Shape, Solid};

use crate::oracle::{Figure, Format, Real, Spot, power_of_two, real, root_down};
use crate::scalars::{Exact, for_every_scalar, with_solid};
use crate::scenes::{scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(
    any_two_shapes,
    large_polygons,
    polygons_that_share_edges,
    tangled_rings_are_even_odd,
    points_in_solids,
    tangent_circles,
    shifted_scenes,
    scenes_are_varied,
);

/// All the yes-or-no answers about a pair, asked each way round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Relation {
    pub intersects: [bool; 2],
    pub overlaps: [bool; 2],
    /// `None` where the shape that would cover is not solid.
    pub covers: [Option<bool>; 2],
}

impl Relation {
    pub fn exact(a: &Figure, b: &Figure) -> Self {
        Self {
            intersects: [a.intersects(b); 2],
            overlaps: [a.overlaps(b); 2],
            covers: [a.is_solid().then(|| a.covers(b)), b.is_solid().then(|| b.covers(a))],
        }
    }

    pub fn of<S: Exact>(a: Shape<S>, b: Shape<S>) -> Self {
        Self {
            intersects: [a.intersects(&b), b.intersects(&a)],
            overlaps: [a.overlaps(&b), b.overlaps(&a)],
            covers: [covers(a, b), covers(b, a)],
        }
    }
}

fn covers<S: Exact>(a: Shape<S>, b: Shape<S>) -> Option<bool> {
    with_solid!(a, |solid| solid.covers(&b))
}

fn locate<S: Exact>(solid: Shape<S>, point: Point<S>) -> Location {
    with_solid!(solid, |solid| solid.locate(point)).unwrap()
}

/// The oracle's answer, unless it hangs on the last bits of a float circle's radius.
pub fn promised<T: PartialEq>(
    format: Format,
    [a, b]: [&Figure; 2],
    ask: fn(&Figure, &Figure) -> T,
) -> Option<T> {
    let answer = ask(a, b);
    if !format.is_float() || (a.radius() + b.radius()).is_zero() {
        return Some(answer);
    }
    let resized = |figure: &Figure, sign: i64| {
        figure.with_radius(figure.radius() * (Real::ONE + power_of_two(-50) * real(sign)))
    };
    let signs = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    signs.iter().all(|&(i, j)| ask(&resized(a, i), &resized(b, j)) == answer).then_some(answer)
}

pub fn check_pair<S: Exact>(a: &Figure, b: &Figure) {
    let Some(exact) = promised(S::FORMAT, [a, b], Relation::exact) else {
        return;
    };
    for (a, b) in [(a, b), (&a.reversed(), b), (a, &b.reversed())] {
        let got = Relation::of(a.store::<S>().shape(), b.store().shape());
        assert_eq!(got, exact, "{a:?} and {b:?}");
    }
}

pub fn check_locate<S: Exact>(solid: &Figure, spot: &Spot) {
    let point = Figure::Point(spot.clone());
    let ask = |solid: &Figure, point: &Figure| solid.locate(&point.vertices()[0]);
    let Some(exact) = promised(S::FORMAT, [solid, &point], ask) else {
        return;
    };
    for solid in [solid, &solid.reversed()] {
        assert_eq!(
            locate(solid.store::<S>().shape(), spot.point()),
            exact,
            "{spot:?} in {solid:?}"
        );
    }
}

fn any_two_shapes<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 200) {
        let figures = [(); 4].map(|()| scene.figure());
        for (i, a) in figures.iter().enumerate() {
            figures[i..].iter().for_each(|b| check_pair::<S>(a, b));
        }
    }
}

/// Enough vertices for any path that only large outlines take, on lattices that still make ties.
fn large_polygons<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::ALL, &[16, 40], 16) {
        let counts = [(); 3].map(|()| scene.rng.usize(12..=40));
        let (round, jagged) = (scene.round(counts[0]), scene.star(counts[1], 0.5));
        check_pair::<S>(&round, &scene.round(counts[2]));
        check_pair::<S>(&round, &scene.figure());
        if jagged.is_simple() {
            check_pair::<S>(&jagged, &round);
            check_pair::<S>(&jagged, &scene.figure());
        }
        for spot in scene.spots(8).iter().chain(&jagged.vertices()) {
            check_locate::<S>(&round, spot);
        }
    }
}

/// The second shape is made of the first one's vertices: chords, pockets, and parts of it.
fn polygons_that_share_edges<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 120) {
        let polygon = scene.concave();
        for _ in 0..3 {
            let mut kept = polygon.vertices();
            kept.retain(|_| scene.rng.u8(..3) > 0);
            if kept.len() < 2 {
                continue;
            }
            let part = Figure::Polygon(kept.clone());
            if !part.is_flat() && part.is_simple() {
                check_pair::<S>(&scene.untidy(&polygon), &scene.untidy(&part));
            }
            check_pair::<S>(&polygon, &Figure::Path(kept));
        }
    }
}

fn tangled_rings_are_even_odd<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 160) {
        let ring = scene.tangled();
        for other in [scene.tangled(), scene.figure(), Figure::Point(scene.spot())] {
            // The other answers are open, but must come without a panic.
            let got = Relation::of(ring.store::<S>().shape(), other.store().shape());
            if let Some(exact) = promised(S::FORMAT, [&ring, &other], Figure::intersects) {
                assert_eq!(got.intersects, [exact; 2], "{ring:?} and {other:?}");
            }
        }
        scene.spots(4).iter().for_each(|spot| check_locate::<S>(&ring, spot));
    }
}

fn points_in_solids<S: Exact>() {
    for mut scene in scenes(S::FORMAT, 160) {
        let solid = scene.solid();
        let near_edges = solid.edges().into_iter().map(|edge| edge.at(&(real(1) / real(3))));
        for spot in near_edges.chain(scene.spots(6)) {
            check_locate::<S>(&solid, &S::FORMAT.round_spot(&spot).unwrap());
        }
    }
}

/// Radii on either side of the one at which the answer changes.
fn tangent_circles<S: Exact>() {
    let format = S::FORMAT;
    for mut scene in scenes(format, 120) {
        let (figure, center) = (scene.figure(), scene.spot());
        let root = root_down(&figure.edge_distance_squared(&center), &format.least_step());
        for radius in [&root - figure.radius(), &root + figure.radius(), figure.radius() - &root] {
            let radius = format.saturate(&radius);
            for steps in [-16, -1, 0, 1, 16] {
                let radius = &radius + format.step_at(&radius) * real(steps);
                let circle = Figure::Circle(center.clone(), radius.clone());
                if radius >= Real::ZERO && circle.fits(format) {
                    check_pair::<S>(&circle, &figure);
                }
            }
            if figure.radius().is_zero() {
                break;
            }
        }
    }
}

/// One shape is moved into place by `translated`, then both are moved on together.
fn shifted_scenes<S: Exact>() {
    let format = S::FORMAT;
    for mut scene in scenes_on(format, &Layout::AFFINE, &[3, 4, 6], 250) {
        let (model, b) = (scene.figure(), scene.figure());
        let (offset, onward) = (scene.offset(), scene.offset());
        let a = model.moved(&offset);
        if !a.fits(format) {
            continue;
        }
        let Some(exact) = promised(format, [&a, &b], Relation::exact) else {
            continue;
        };
        let (stored_a, stored_b) = (model.store::<S>(), b.store::<S>());
        let placed = stored_a.shape().translated(offset.vector()).unwrap();
        assert_eq!(Relation::of(placed, stored_b.shape()), exact, "{placed:?} and {b:?}");

        let total = Figure::Point(&offset + &onward);
        let offsets_add_exactly = !format.is_float() || total.fits(format);
        if offsets_add_exactly && [&a, &b].iter().all(|figure| figure.moved(&onward).fits(format)) {
            let [a, b] = [placed, stored_b.shape()].map(|s| s.translated(onward.vector()).unwrap());
            assert_eq!(Relation::of(a, b), exact, "{a:?} and {b:?}");
        }
    }
}

/// `Shape` is what the checks above use. The concrete types must say the same.
#[test]
fn concrete_types_answer_as_shape_does() {
    macro_rules! with_concrete {
        ($shape:expr, [$($kind:ident),+], |$name:ident| $body:expr) => {
            match $shape {
                $(Shape::$kind($name) => $body,)+
                _ => {}
            }
        };
    }
    for mut scene in scenes(i32::FORMAT, 600) {
        let (a, b) = (scene.figure(), scene.figure());
        let (a, b) = (a.store::<i32>(), b.store::<i32>());
        let (a, b) = (a.shape(), b.shape());
        let wanted = Relation::of(a, b);
        with_concrete!(b, [Point, Segment, Aabb, Circle, Polyline, Polygon], |b| {
            with_concrete!(a, [Point, Segment, Polyline], |a| {
                assert_eq!(a.intersects(&b), wanted.intersects[0], "{a:?} and {b:?}")
            });
            with_concrete!(a, [Aabb, Circle, Polygon], |a| {
                let got = (a.intersects(&b), [a.overlaps(&b), b.overlaps(&a)], Some(a.covers(&b)));
                let wanted = (wanted.intersects[0], wanted.overlaps, wanted.covers[0]);
                assert_eq!(got, wanted, "{a:?} and {b:?}");
            });
        });
    }
}

/// The checks above would pass on dull scenes, too.
fn scenes_are_varied<S: Exact>() {
    let [mut apart, mut touching, mut crossing, mut covered, mut concave, mut open] = [0; 6];
    for mut scene in scenes(S::FORMAT, 200).take(200) {
        let (a, b) = (scene.solid(), scene.figure());
        concave += i32::from(matches!(a, Figure::Polygon(_)) && !a.is_convex());
        *match promised(S::FORMAT, [&a, &b], Relation::exact) {
            None => &mut open,
            Some(Relation { intersects: [false, _], .. }) => &mut apart,
            Some(Relation { overlaps: [false, _], .. }) => &mut touching,
            Some(Relation { covers: [Some(true), _], .. }) => &mut covered,
            Some(_) => &mut crossing,
        } += 1;
    }
    let counts = [apart, touching, crossing, covered, concave];
    assert!(counts.iter().all(|&count| count >= 5) && open <= 20, "{counts:?}, {open} left open");
}
