//! Platforms that block from above alone. y grows down.

use edgesweep::levels::{Level, Outcome};
use edgesweep::{
    Collider, Obstacle, Obstacles, Point, Segment, Shape, Vector, aabb, circle, polygon, polyline,
};

use super::faults::shot;

const UP: Vector<i32> = Vector::new(0, -1);

fn platforms(shapes: &[Shape<'static, i32>]) -> Vec<Obstacle<'static, i32>> {
    (0..).zip(shapes).map(|(id, &shape)| Obstacle::new(shape, id).one_way(UP)).collect()
}

/// One deck from x = 0 to 320 with its top at y = 0, made in several ways.
fn for_each_deck(check: impl Fn(&dyn Obstacles<i32>)) {
    let line = |from, to| Segment::new(Point::new(from, 0), Point::new(to, 0)).into();
    let decks: [&[Shape<i32>]; 5] = [
        &[Shape::Aabb(aabb![(0, 0), (320, 40)])],
        &[Shape::Aabb(aabb![(0, 0), (160, 40)]), Shape::Aabb(aabb![(160, 0), (320, 40)])],
        &[Shape::Polygon(polygon![(0, 0), (160, 0), (320, 0), (320, 40), (0, 40)])],
        &[Shape::Polyline(polyline![(0, 0), (160, 0), (320, 0)])],
        &[line(0, 160), line(320, 160)],
    ];
    for deck in decks {
        check(&platforms(deck).as_slice());
    }
}

#[test]
fn a_ray_is_stopped_from_above_alone() {
    for_each_deck(|deck| {
        for x in [100, 160] {
            let landing = Some([[x, 0], [0, -1]]);
            assert_eq!(shot(deck, [x, -50], [0, 99]), landing);
            assert_eq!(shot(deck, [x - 50, -50], [99, 99]), landing);
            assert_eq!(shot(deck, [x, 0], [9, 9]), landing);
            assert_eq!(shot(deck, [x, 99], [0, -199]), None);
            assert_eq!(shot(deck, [x, 20], [0, 99]), None);
            assert_eq!(shot(deck, [x, 0], [0, -9]), None);
            assert_eq!(
                deck.pierce(Point::new(x, -50), Vector::new(0, 99))
                    .unwrap()
                    .next()
                    .unwrap()
                    .point()
                    .y,
                0
            );
        }
        assert_eq!(shot(deck, [-9, 20], [400, 0]), None);
        assert_eq!(shot(deck, [-9, 0], [400, 0]), None);
    });
}

#[test]
fn a_ray_does_not_slip_between_a_platform_and_a_solid() {
    let level = [
        Obstacle::new(Shape::Aabb(aabb![(0, 0), (16, 4)]), 0).one_way(UP),
        Obstacle::new(Shape::Aabb(aabb![(16, 0), (32, 16)]), 1),
    ];
    for motion in [[-9, 9], [0, 9], [9, 9]] {
        assert_eq!(shot(&level, [16, 0], motion), Some([[16, 0], [0, -1]]));
        assert_eq!(
            shot(&level, [16 - motion[0], -9], motion.map(|it| it * 2)),
            Some([[16, 0], [0, -1]])
        );
    }
}

#[test]
fn a_body_lands_but_is_not_caught_on_its_way_through() {
    let bodies = [
        Shape::Aabb(aabb![(-30, -60), (30, 0)]),
        Shape::Circle(circle![(0, -60), 60]),
        Shape::Polygon(polygon![(0, 0), (60, -60), (-60, -60)]),
        Shape::Point(Point::new(0, 0)),
    ];
    for_each_deck(|deck| {
        for model in bodies {
            let cast = |x, y, motion| {
                deck.cast_shape(&model.translated(Vector::new(x, y)).unwrap(), motion).unwrap()
            };
            for x in 118..=123 {
                let hit = cast(x, -40, Vector::new(80, 80)).hit().unwrap();
                assert_eq!(
                    (hit.normal(), hit.time.convert::<f32>()),
                    (UP.try_into().unwrap(), Ok(0.5))
                );
            }
            assert!(matches!(cast(90, 20, Vector::new(140, 3)), Outcome::Miss), "{model:?}");
            assert!(matches!(cast(160, 200, Vector::new(3, -400)), Outcome::Miss), "{model:?}");
            assert!(matches!(cast(90, 0, Vector::new(140, 0)), Outcome::Miss), "{model:?}");
        }
    });
}

#[test]
fn a_platform_is_near_from_above_alone_and_never_overlapped() {
    for_each_deck(|deck| {
        let distance = |body: Shape<i32>| {
            deck.nearest_surface(&body, 70).unwrap().hit().map(|it| it.closest.distance)
        };
        assert_eq!(distance(Point::new(159, -30).into()), Some(30));
        assert_eq!(distance(Shape::Aabb(aabb![(150, -9), (170, 0)])), Some(0));
        assert_eq!(distance(Point::new(159, 60).into()), None);
        assert_eq!(distance(Shape::Circle(circle![(130, -10), 20])), None);
        assert!(!deck.has_overlap(&aabb![(150, -9), (170, 9)]));
    });
}

#[test]
fn a_round_platform_blocks_where_it_faces_up() {
    let dome = platforms(&[Shape::Circle(circle![(0, 0), 50])]);
    assert_eq!(
        shot(&dome.as_slice(), [-99, -40], [99, 0]).map(|[point, _]| point),
        Some([-30, -40])
    );
    assert_eq!(shot(&dome.as_slice(), [-99, 40], [99, 0]), None);
    assert_eq!(shot(&dome.as_slice(), [0, -40], [0, 99]), None);
}
