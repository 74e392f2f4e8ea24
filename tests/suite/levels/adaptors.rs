//! Choosing what blocks: layers, tests, tags, sensors and other sources.

use std::cell::Cell;

use edgesweep::levels::{Bodies, Level, Plain, Probe, Shapes, Tag, TileMap};
use edgesweep::{
    Aabb, BroadPhase, Collider, Layers, Obstacle, Obstacles, Point, Segment, Shape, SlideRules,
    Solid, Tile, Vector, aabb, circle,
};

const WATER: u32 = 1 << 1;
const CELL: Aabb<i32> = aabb![(0, 0), (8, 8)];
const TILES: [Tile<i32>; 4] =
    [Tile::EMPTY, Tile::SOLID, Tile::SOLID.on_layers(WATER), Tile::SOLID.into_sensor()];

/// The id that each query finds first on the way along y = 4. They must agree.
fn first_id(level: impl Obstacles<i32>) -> Option<u32> {
    let (origin, body, motion) = (Point::new(-9, 4), aabb![(-11, 3), (-9, 5)], Vector::new(99, 0));
    let id = level.cast_ray(origin, motion).unwrap().hit().map(|hit| hit.id);
    let slide = body.move_and_slide(motion, &level, &SlideRules::new()).unwrap();
    assert_eq!(slide.hits().first().map(|hit| hit.id), id);
    assert_eq!(level.cast_shape(&body, motion).unwrap().hit().map(|hit| hit.id), id);
    assert_eq!(level.pierce(origin, motion).unwrap().next().map(|it| it.id), id);
    assert_eq!(level.nearest_surface(&origin, 99).unwrap().hit().map(|it| it.id), id);
    assert_eq!(level.has_line_of_sight(origin, origin + motion), Ok(id.is_none()));
    let (path, mut least) = (Segment::new(origin, origin + motion), None);
    level.each_overlap(&path, |it| least = least.or(Some(it.id)));
    assert_eq!((level.has_overlap(&path), least.is_some()), (id.is_some(), id.is_some()));
    id
}

#[test]
fn every_query_sees_what_the_adaptors_leave() {
    let map = TileMap::new(&[3_u8, 0, 2, 1, 1], 5, CELL, Plain, &TILES).unwrap();
    assert_eq!(first_id(map), Some(2));
    assert_eq!(first_id(map.masked(!WATER)), Some(3));
    assert_eq!(first_id(map.masked(WATER).filtered(|id| id != 2)), None);
    assert_eq!(first_id(map.masked(!WATER).filtered(|id| id != 3)), Some(4));
    assert_eq!(first_id((Some(&map), None::<Obstacle<i32>>)), Some(2));
    assert_eq!(first_id(map.tagged(Tag::new(1)).masked(1)), Some(Tag::new(1).tag(3)));
    assert_eq!(first_id(None::<&TileMap<i32, u8>>), None);

    let (crates, balls) =
        ([aabb![(60, 0), (68, 8)], aabb![(10, 0), (12, 8)]], [circle![(50, 4), 3]]);
    let tag = Tag::new(255);
    assert_eq!(first_id((map, Shapes(&crates).tagged(tag))).map(|id| tag.untag(id)), Some(Some(1)));
    assert_eq!(
        first_id((map, Shapes(&balls).tagged(tag))).map(|id| (id, tag.untag(id))),
        Some((2, None))
    );
}

#[test]
fn a_tag_is_never_mistaken() {
    for (tag, other) in [(0, 1), (1, 0), (255, 254)].map(|(a, b)| (Tag::new(a), Tag::new(b))) {
        for id in [0, 1, (1 << 23) - 1] {
            assert_eq!(
                [tag.untag(tag.tag(id)), other.untag(tag.tag(id)), tag.untag(id)],
                [Some(id), None, None]
            );
        }
        assert_eq!((tag.tag(1 << 23), tag.untag(u32::MAX)), (u32::MAX, None));
    }
}

#[test]
fn a_broad_phase_lends_its_layers() {
    let shapes = [circle![(70, 4), 3], circle![(20, 4), 3], circle![(40, 4), 3]];
    let mut boxes = BroadPhase::<i32, 4>::new();
    for (shape, on) in shapes.iter().zip([1, WATER, 1]) {
        boxes.insert(shape.bounds(), Layers::new(on, 0)).unwrap();
    }
    let bodies = Bodies::new(&boxes, |body| shapes.get(body.index()).copied());
    assert_eq!((first_id(bodies), first_id(bodies.masked(1))), (Some(1), Some(2)));
    assert_eq!(
        first_id(Bodies::new(&boxes, |body| shapes[..1].get(body.index()).copied())),
        Some(0)
    );
}

#[test]
fn a_source_with_only_visit_gets_every_query() {
    struct Posts;
    impl Obstacles<i32> for Posts {
        fn visit(&self, _: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
            visitor(&Obstacle::new(Shape::Circle(circle![(70, 4), 3]), 8));
            visitor(&Obstacle::new(Shape::Circle(circle![(30, 4), 3]), 9));
        }
    }
    assert_eq!(first_id(&Posts as &dyn Obstacles<i32>), Some(9));
}

#[test]
fn a_probe_reaches_every_source_and_shrinks() {
    struct Spy(Cell<Option<Option<Aabb<i32>>>>);
    impl Obstacles<i32> for Spy {
        fn visit(&self, _: &Aabb<i32>, _: &mut dyn FnMut(&Obstacle<'_, i32>)) {
            panic!("the probe was not passed on");
        }

        fn visit_along(&self, probe: Probe<'_, i32>, _: &mut dyn FnMut(&Obstacle<'_, i32>)) {
            self.0.set(Some(probe.window()));
        }
    }
    let spy = Spy(Cell::new(None));
    let wrapped =
        Some([&spy as &dyn Obstacles<i32>]).masked(1).filtered(|_| true).tagged(Tag::new(0));
    let level = (Shapes(&[CELL]), &[wrapped][..]);
    assert!(level.cast_ray(Point::new(-9, 4), Vector::new(99, 0)).unwrap().hit().is_some());
    assert_eq!(spy.0.take(), Some(Some(aabb![(-9, 4), (0, 4)])));
    assert!((Shapes(&[CELL]), &spy).has_overlap(&CELL));
    assert_eq!(spy.0.take(), Some(None));
}

fn sensed(level: &impl Obstacles<i32>, body: impl Collider<i32>, legs: &[(i32, i32)]) -> Vec<u32> {
    let (legs, mut ids): (Vec<_>, _) =
        (legs.iter().copied().map(Vector::from).collect(), Vec::new());
    level.each_sensor(&body, &legs, |sensor| ids.push(sensor.id)).unwrap();
    ids
}

#[test]
fn each_sensor_on_a_path_comes_once() {
    let map = TileMap::new(&[3_u8, 1, 3, 0, 0, 3], 3, CELL, Plain, &TILES).unwrap();
    let body = aabb![(-6, 1), (-2, 5)];
    assert_eq!(sensed(&map, body, &[(100_000, 0)]), [0, 2]);
    assert_eq!(
        sensed(&map, body, &[(7, 0), (1, 0), (16, 0), (0, 8), (0, -8), (-20, 0)]),
        [0, 2, 5]
    );
    assert_eq!(sensed(&map, aabb![(1, 1), (2, 2)], &[]), [0]);
    assert_eq!(sensed(&map, aabb![(-6, -4), (-2, 0)], &[(99, 0)]), [0; 0], "along their tops");
    assert_eq!(sensed(&map, Point::new(30, 8), &[(-10, 0)]), [5, 2], "along a seam");

    let wire =
        Obstacle::new(Segment::new(Point::new(50, -9), Point::new(50, 9)).into(), 7).into_sensor();
    assert_eq!(
        (sensed(&wire, body, &[(999, 0)]), sensed(&wire, Point::ZERO, &[(999, 0)])),
        (vec![7], vec![7])
    );
    assert_eq!(sensed(&wire, body, &[(0, 20), (99, 0), (0, -20)]), [0; 0]);
}
