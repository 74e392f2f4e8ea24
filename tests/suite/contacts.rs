//! `contact`: its manifolds, and that its push-out separates.

use edgesweep::{Circle, Collider, Error, Manifold, Point, Polygon, Shape, Vector, polygon};

use crate::distances::{is_on, step_among};
use crate::oracle::{
    Figure, Format, Line, Real, Spot, Stretch, magnitude, power_of_two, real, root_down,
};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{Scene, scenes, scenes_on};
use crate::stage::Layout;

for_every_scalar!(
    convex_shapes,
    large_convex_polygons,
    any_two_shapes,
    concave_polygons,
    moved_outlines,
    tangled_rings
);

pub fn convex_figure(scene: &mut Scene) -> Figure {
    match scene.rng.u8(..8) {
        0 => Figure::Point(scene.spot()),
        1 => Figure::Segment(scene.spot(), scene.spot()),
        2 => scene.aabb(),
        3 | 4 => scene.circle(),
        5 => scene.convex(),
        _ => {
            let polygon = scene.convex();
            scene.untidy(&polygon)
        }
    }
}

fn convex_shapes<S: Exact>() {
    let pairs =
        scenes(S::FORMAT, 600).map(|mut it| [convex_figure(&mut it), convex_figure(&mut it)]);
    let overlapping = pairs.filter(|[a, b]| check::<S>(a, b)).count();
    assert!(overlapping > 150, "only {overlapping} pairs overlap");
}

fn large_convex_polygons<S: Exact>() {
    let pairs =
        scenes_on(S::FORMAT, &Layout::AFFINE, &[200], 15).map(|mut it| [it.round(24), it.round(9)]);
    assert!(pairs.filter(|[a, b]| check::<S>(a, &b.reversed())).count() > 8);
}

fn any_two_shapes<S: Exact>() {
    let pairs = scenes(S::FORMAT, 400).map(|mut it| [it.figure(), it.figure()]);
    let overlapping = pairs.filter(|[a, b]| check::<S>(a, b)).count();
    assert!(overlapping > 150, "only {overlapping} pairs overlap");
}

fn concave_polygons<S: Exact>() {
    let pairs = scenes_on(S::FORMAT, &Layout::ALL, &[6, 12, 40], 100)
        .map(|mut it| [it.figure(), it.concave()]);
    let overlapping = pairs.filter(|[a, b]| check::<S>(a, b) & check::<S>(b, a)).count();
    assert!(overlapping > 50, "only {overlapping} pairs overlap");
}

/// A float outline that was moved before rounds its total offset, and then each vertex.
fn moved_outlines<S: Exact>() {
    let mut parted = 0;
    for mut scene in scenes_on(S::FORMAT, &[Layout::Roomy, Layout::Nudged], &[6, 12], 200) {
        let (a, b, offset) = (scene.polygon(), scene.figure(), scene.offset().vector());
        let (a, b) = (a.store::<S>(), b.store::<S>());
        if let (Ok(a), Ok(b)) = (a.shape().translated(offset), b.shape().translated(offset))
            && let Some(Ok(push)) = a.contact(&b).map(|contact| contact.push_out())
            && let Ok(a) = a.translated(push)
        {
            assert!(!a.overlaps(&b), "{a:?} and {b:?}");
            parted += 1;
        }
    }
    assert!(parted > 80, "only {parted} pairs were parted");
}

fn tangled_rings<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &[Layout::Roomy], &[4, 12], 100) {
        let (a, b) = (scene.figure(), scene.tangled());
        let (a, b) = (a.store::<S>(), b.store::<S>());
        for (a, b) in [(a.shape(), b.shape()), (b.shape(), a.shape())] {
            if let Some(contact) = a.contact(&b) {
                assert!((1..200).contains(&contact.manifolds().take(200).count()));
                assert!(!a.translated(contact.push_out().unwrap()).unwrap().overlaps(&b));
            }
        }
    }
}

/// The corner at x = 4 is as near as the edge above it, to the last bit of any float.
#[test]
fn a_float_circle_beside_a_corner_leaves_across_the_edge() {
    let field: Polygon<f64> = polygon![(-9, -1e30), (4, -1e30), (4, 0), (4, 1e30), (-9, 1e30)];
    for x in [3.0, 4.5] {
        let ball = Circle::new(Point::new(x, 1e-12), 1.0).unwrap();
        let manifold = ball.contact(&field).unwrap().manifolds().next().unwrap();
        assert_eq!(manifold.normal().with_length(1.0), Vector::new(1.0, 0.0));
        assert_eq!(manifold.edges().map(|edges| edges.b), Some(2));
    }
}

#[test]
fn a_stretch_between_two_vertices_has_a_depth() {
    let arrow =
        Figure::Polygon([(-2, 0), (0, 1), (2, 1), (0, 4)].map(|(x, y)| Spot::new(x, y)).to_vec());
    let chest = Figure::Aabb(Spot::new(-2, 3), Spot::new(0, 4));
    assert!(check::<i32>(&chest, &arrow) && check::<i32>(&arrow, &chest));
}

fn is_convex(figure: &Figure) -> bool {
    match figure {
        Figure::Polygon(_) => figure.is_convex(),
        Figure::Path(_) | Figure::Loop(_) => figure.vertices().len() <= 2,
        Figure::Region(rings) => rings.len() == 1 && figure.rings()[0].is_convex(),
        _ => true,
    }
}

/// Says whether the figures overlap.
pub fn check<S: Exact>(a: &Figure, b: &Figure) -> bool {
    let stored = (a.store::<S>(), b.store::<S>());
    let (first, second) = (stored.0.shape(), stored.1.shape());
    let contact = first.contact(&second);
    assert_eq!(contact.is_some(), first.overlaps(&second), "{a:?} and {b:?}");
    let Some(contact) = contact else { return false };
    let step = step_among(S::FORMAT, [a, b]);
    let case = Case { a, b, step, context: format!("{a:?} and {b:?}: {contact:?}") };

    let manifolds: Vec<_> = contact.manifolds().collect();
    let is_deep = |manifold: &Manifold<S>| manifold.depth() != Ok(S::ZERO);
    assert!(S::FORMAT.is_float() || manifolds.iter().all(is_deep), "{}", case.context);
    let push = contact.push_out().map(Spot::from);
    case.separates(first, second, &push);
    if is_convex(a) && is_convex(b) {
        assert_eq!(manifolds.len(), 1, "{}", case.context);
        case.convex(&manifolds[0], &push);
    } else if [a, b].iter().any(|it| matches!(it, Figure::Capsule(..) | Figure::Region(_))) {
        case.places(&manifolds);
    } else if a.is_circle() || b.is_circle() {
        case.stretches_in_circle(&manifolds);
    } else {
        case.stretches(&manifolds);
    }
    true
}

struct Case<'a> {
    a: &'a Figure,
    b: &'a Figure,
    step: Real,
    context: String,
}

/// Within 2⁻⁶⁰ of unit length.
fn unit_normal<S: Exact>(manifold: &Manifold<S>) -> Spot {
    &Spot::from(manifold.normal().with_length(1_i64 << 62)) * &power_of_two(-62)
}

/// A box's edges are numbered from its least corner.
pub fn edge(figure: &Figure, index: usize) -> Figure {
    let Line(start, end) = match (figure, figure.bounds()) {
        (Figure::Circle(..) | Figure::Capsule(..), _) => return figure.clone(),
        (Figure::Aabb(..), (low, high)) => Figure::Aabb(low, high).edges().remove(index),
        _ => figure.edges().remove(index),
    };
    Figure::Segment(start, end)
}

impl Case<'_> {
    fn separates<S: Exact>(&self, first: Shape<S>, second: Shape<S>, push: &Result<Spot, Error>) {
        let Self { a, b, context, .. } = self;
        match push.as_ref().map(|push| (push, first.translated(push.vector()))) {
            Ok((_, Ok(moved))) if S::FORMAT.is_float() => {
                assert!(!moved.overlaps(&second), "{context}")
            }
            Ok((push, _)) => assert!(!a.moved(push).overlaps(b), "{context}"),
            Err(error) => {
                // Within a third of the range, any shape can step right round any other.
                let (low, high) = (a.bounds(), b.bounds());
                let reach = [low.0, low.1, high.0, high.1].map(|it| it.reach()).into_iter().max();
                assert!(reach.unwrap() * real(3) >= S::FORMAT.max(), "{context}");
                assert_eq!(*error, Error::OutOfRange);
            }
        }
    }

    /// How far a point may be from where it should be, over `is_on`'s three quarters.
    fn point_step<S: Exact>(&self) -> Real {
        &self.step * real(if S::FORMAT.is_float() { 8 } else { 1 })
    }

    fn convex<S: Exact>(&self, manifold: &Manifold<S>, push: &Result<Spot, Error>) {
        let (Self { a, b, step, context }, format) = (self, S::FORMAT);
        let precision = step * power_of_two(-80);
        let depth = a.convex_depth(b, &precision);
        let excess = step * if format.is_float() { real(16) } else { real(3) / real(2) };
        match push {
            Ok(push) => assert!(push.dot(push) <= (&depth + &excess).sqr(), "{context}"),
            Err(_) => assert!(format.is_float() || &depth + excess > format.max(), "{context}"),
        }
        let Ok(got) = manifold.depth().map(S::to_real) else {
            return assert!(depth > format.max(), "{context}");
        };
        let radii = a.radius() + b.radius();
        if format.is_float() {
            let allowed = format.step_at(&got) + &radii * power_of_two(-56) + precision;
            assert!(magnitude(&(&got - &depth)) <= allowed, "{context}");
        } else {
            assert!(&depth - precision <= got && got <= &depth + step, "{context}");
        }
        // Moving by the depth along the normal parts them.
        let along = a.reach_along(b, &unit_normal(manifold)) + radii;
        let blur = step * real(if size_of::<S>() == 8 { 64 } else { 1 });
        assert!(magnitude(&(along - &depth)) <= blur, "{context}");

        // Each point is on the edge of one shape, and no farther than the depth from the other's.
        let edges = manifold.edges().unwrap();
        let (mine, theirs, step) = (edge(a, edges.a), edge(b, edges.b), self.point_step::<S>());
        for point in [manifold.point()].into_iter().chain(manifold.second_point()).map(Spot::from) {
            let faces = |own: &Figure, other: &Figure| {
                is_on(own, &point, &step)
                    && other.is_within(&Figure::Point(point.clone()), &(&depth + &step))
            };
            assert!(faces(&mine, &theirs) || faces(&theirs, &mine), "{context}");
        }

        // Edges that lie flat on each other give both ends of the part where they do.
        if let (Figure::Segment(p, q), Figure::Segment(r, s)) = (&mine, &theirs)
            && p != q
            && (q - p).cross(&(s - r)).is_zero()
        {
            let ends = [r, s].map(|end| Line(p.clone(), q.clone()).nearest(end));
            let second = manifold.second_point().unwrap_or(manifold.point());
            let span = &Spot::from(second) - &manifold.point().into();
            assert!(
                magnitude(&(span.reach() - (&ends[1] - &ends[0]).reach())) <= step,
                "{context}"
            );
        }
    }

    fn stretches<S: Exact>(&self, manifolds: &[Manifold<S>]) {
        let (Self { a, b, context, .. }, step) = (self, self.point_step::<S>());
        let (guest, host) = if b.has_area() { (a, b) } else { (b, a) };
        let (low, high) = guest.bounds();
        let boxed = Figure::Aabb(low, high);
        let guest = if let Figure::Aabb(..) = guest { &boxed } else { *guest };
        let stretches = guest.stretches_in(host);
        if stretches.is_empty() {
            return self.no_stretch(manifolds);
        }
        assert_eq!(manifolds.len(), stretches.len(), "{context}");
        for (manifold, stretch) in manifolds.iter().zip(stretches) {
            let ends: Vec<_> = stretch.gates.iter().flatten().cloned().map(Figure::Point).collect();
            let points = [manifold.point(), manifold.second_point().unwrap_or(manifold.point())];
            let [entry, exit] = points.map(Spot::from);
            assert!(is_on(&ends[0], &entry, &step), "{context}");
            assert!(is_on(&ends[ends.len() - 1], &exit, &step), "{context}");
            let edges = manifold.edges().unwrap();
            assert!(ends[0].intersects(&edge(a, edges.a)), "{context}");
            assert!(ends[0].intersects(&edge(b, edges.b)), "{context}");
            let askew = magnitude(&unit_normal(manifold).dot(&(&exit - &entry)));
            assert!(askew <= &step * real(if size_of::<S>() == 8 { 64 } else { 2 }), "{context}");

            let way_out = &unit_normal(manifold) * &real(if b.has_area() { 1 } else { -1 });
            let depth = manifold.depth().ok().map(S::to_real);
            self.stretch_depth(S::FORMAT, [guest, host], &stretch, &way_out, depth);
        }
    }

    /// The guest backs out of the stretch, and then passes the piece of the host that it cut off.
    fn stretch_depth(
        &self,
        format: Format,
        [guest, host]: [&Figure; 2],
        stretch: &Stretch,
        way_out: &Spot,
        depth: Option<Real>,
    ) {
        let context = &self.context;
        let is_short = matches!(format, Format::Grid { bits: ..=32, .. });
        let blur = &self.step * real(if is_short { 3 } else { 64 });
        let gates: Vec<_> = stretch.gates.iter().flatten().cloned().collect();
        let gate = Figure::Point(gates[0].clone());
        let behind =
            Figure::Path([&gates[..1], &stretch.inner].concat()).reach_along(&gate, way_out);
        let ahead = gate.reach_along(host, way_out);
        let (mut least, mut most) = (behind.clone(), behind + &ahead);
        match &gates[..] {
            [entry, exit] if (exit - entry).reach() > blur => {
                let chord = exit - entry;
                if guest.has_area() {
                    let is_to_the_left = chord.cross(way_out) > Real::ZERO;
                    assert_eq!(is_to_the_left, guest.signed_area() > Real::ZERO, "{context}");
                }
                // All of a convex host that is ahead is that piece. A rounded chord is tilted.
                if is_convex(host) {
                    let (low, high) = host.bounds();
                    least += ahead - &blur * (&high - &low).reach() / chord.reach();
                }
            }
            [_] => most = least.clone(),
            _ => {}
        }
        let is_right = match depth {
            Some(depth) => least - &blur <= depth && depth <= most + blur,
            None => most + blur > format.max(),
        };
        assert!(is_right, "{context}");
    }

    fn stretches_in_circle<S: Exact>(&self, manifolds: &[Manifold<S>]) {
        let (Self { a, b, context, .. }, step) = (self, self.point_step::<S>());
        let (circle, outline) = if a.is_circle() { (a, b) } else { (b, a) };
        let (center, radius) = (circle.vertices().remove(0), circle.radius());
        let is_inside = |spot: &Spot| spot.distance_squared(&center) < radius.sqr();
        let edges = outline.edges();
        let entries = edges.iter().enumerate().filter(|(i, edge)| {
            is_inside(&edge.nearest(&center))
                && (!is_inside(&edge.0) || (*i == 0 && !outline.is_closed()))
        });
        // A float circle may be found to touch what it overlaps by a hair.
        let hair = radius.sqr() * power_of_two(-54);
        let grazes = |spot: &Spot| {
            let gap = magnitude(&(spot.distance_squared(&center) - radius.sqr()));
            !gap.is_zero() && gap < hair
        };
        if S::FORMAT.is_float()
            && edges.iter().any(|it| grazes(&it.0) || grazes(&it.nearest(&center)))
        {
            return;
        }
        match entries.count() {
            0 => return self.no_stretch(manifolds),
            count => assert_eq!(manifolds.len(), count, "{context}"),
        }
        let is_engulfed = outline.locate(&center) == edgesweep::Location::Inside;
        for manifold in manifolds {
            let pair = manifold.edges().unwrap();
            let nearest = edges[if a.is_circle() { pair.b } else { pair.a }].nearest(&center);
            let gap = root_down(&nearest.distance_squared(&center), &(&step * power_of_two(-20)));
            let depth = if is_engulfed { &radius + gap } else { &radius - gap };
            let got = manifold.depth().map_or(depth.clone().max(S::FORMAT.max()), S::to_real);
            assert!(magnitude(&(got - depth)) <= step, "{context}");
            let outward = unit_normal(manifold).dot(&(&center - &nearest));
            assert!(outward.is_zero() || (outward > Real::ZERO) == (a.is_circle() != is_engulfed));
            assert!(is_on(&Figure::Point(nearest), &manifold.point().into(), &step), "{context}");
        }
    }

    /// For capsules and regions: each manifold is where its two edges meet, or one cuts the round shape.
    fn places<S: Exact>(&self, manifolds: &[Manifold<S>]) {
        let (Self { a, b, context, .. }, step) = (self, self.point_step::<S>());
        if manifolds.first().is_none_or(|first| first.edges().is_none()) {
            return self.no_stretch(manifolds);
        }
        for manifold in manifolds {
            let (edges, point) = (manifold.edges().unwrap(), manifold.point().into());
            let (mine, theirs) = (edge(a, edges.a), edge(b, edges.b));
            assert!(mine.is_within(&theirs, &(&step * power_of_two(-20))), "{context}");
            let straight = [mine, theirs].into_iter().filter(|it| !it.is_round());
            assert!(straight.into_iter().all(|edge| is_on(&edge, &point, &step)), "{context}");
        }
    }

    fn no_stretch<S: Exact>(&self, manifolds: &[Manifold<S>]) {
        let [manifold] = manifolds else { panic!("{}", self.context) };
        let is_shared = |it| is_on(it, &manifold.point().into(), &self.point_step::<S>());
        assert!(
            manifold.edges().is_none() && is_shared(self.a) && is_shared(self.b),
            "{}",
            self.context
        );
    }
}
