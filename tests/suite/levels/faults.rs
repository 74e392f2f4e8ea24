//! Scenes that a loop over the obstacles gets wrong, and other edges of the rules. y grows down.

use edgesweep::levels::{Level, Outcome, Plain, Shapes, TileMap};
use edgesweep::{
    Error, Obstacles, Point, Segment, Shape, Time, Vector, aabb, capsule, circle, point, polyline,
    tile_map, vector,
};
use fixed::types::I24F8;

/// ```text
/// ..##
/// ####
/// ```
static STEP: TileMap<I24F8, u8, Plain, bool> =
    tile_map!(blocks: &[0, 0, 1, 1, 1, 1, 1, 1], 4, aabb![(0, 0), (16, 16)], Plain, &[false, true]);

/// The point and the normal.
pub fn shot(
    level: &dyn Obstacles<i32>,
    origin: [i32; 2],
    motion: [i32; 2],
) -> Option<[[i32; 2]; 2]> {
    match level.cast_ray(origin.into(), motion.into()).unwrap() {
        Outcome::Overlapping { id } => panic!("it starts in {id}"),
        outcome => {
            outcome.hit().map(|hit| [hit.point().into(), hit.normal().with_length(1).into()])
        }
    }
}

#[test]
fn a_box_that_lands_by_a_seam_meets_the_floor() {
    let hit = STEP.cast_shape(&aabb![(20, 10), (24, 14)], vector!(-6, 3)).unwrap().hit().unwrap();
    assert_eq!((hit.normal().with_length(1), hit.stop), (Vector::new(0, -1), vector!(-4, 2)));
}

#[test]
fn a_ball_that_lands_beside_a_seam_meets_the_floor() {
    for steps in -12..=12 {
        let motion = Vector::new(I24F8::from_bits(steps + 512), I24F8::lit("4"));
        let hit = STEP.cast_shape(&circle![(15, 8), 6], motion).unwrap().hit().unwrap();
        assert_eq!(hit.normal(), Vector::new(0, -1).try_into().unwrap(), "{steps}");
    }
}

#[test]
fn a_ray_along_the_seam_of_two_rows_hits_the_wall() {
    let hit = STEP.cast_ray(point!(0, 16), vector!(100, 0)).unwrap().hit().unwrap();
    assert_eq!(
        (hit.id, hit.point(), hit.normal().with_length(1)),
        (2, point!(32, 16), Vector::new(-1, 0))
    );
}

#[test]
fn a_ray_leaves_the_floor_but_cannot_go_into_it() {
    for origin in [point!(8, 16), point!(16, 16)] {
        assert!(matches!(STEP.cast_ray(origin, vector!(0, -9)), Ok(Outcome::Miss)));
        let hit = STEP.cast_ray(origin, vector!(0, 9)).unwrap().hit().unwrap();
        assert_eq!((hit.time, hit.normal().with_length(1)), (Time::START, Vector::new(0, -1)));
    }
}

#[test]
fn a_shot_that_ends_a_frame_on_a_line_has_hit_it() {
    let wall = Shapes(&[Segment::new(Point::new(14, -9), Point::new(14, 9))]);
    assert_eq!(shot(&wall, [7, 0], [7, 0]), Some([[14, 0], [-1, 0]]));
    assert_eq!(
        wall.cast_shape(&Point::new(7, 0), Vector::new(7, 0)).unwrap().hit().unwrap().stop.x,
        6
    );
    assert_eq!(wall.has_line_of_sight(Point::new(7, 0), Point::new(14, 0)), Ok(true));
}

/// ```text
///   |
/// --+===+-->
///       |
/// ```
#[test]
fn a_ray_cannot_change_sides_along_a_line() {
    let corners = [(10, -9), (10, 0), (15, 0), (20, 0), (20, 9)].map(Point::from);
    let pieces = [0, 1, 2, 3].map(|i| Segment::new(corners[i], corners[i + 1]));
    assert_eq!(shot(&Shapes(&pieces), [0, 0], [30, 0]), Some([[20, 0], [-1, 0]]));
    assert_eq!(shot(&Shapes(&pieces), [30, 0], [-30, 0]), Some([[10, 0], [1, 0]]));
    assert_eq!(shot(&Shapes(&[pieces[0], pieces[1], pieces[3]]), [0, 0], [30, 0]), None);
    assert_eq!(
        shot(&Shapes(&[polyline![(10, -9), (10, 0), (20, 0), (20, -9)]]), [0, 0], [30, 0]),
        None
    );
}

#[test]
fn round_obstacles_close_gaps_too() {
    let floor = Shape::Aabb(aabb![(0, 0), (40, 9)]);
    let (ball, log) =
        (Shape::Circle(circle![(20, -4), 4]), Shape::Capsule(capsule![(16, -4), (24, -4), 4]));
    assert_eq!(shot(&Shapes(&[ball]), [0, 0], [40, 0]), None);
    assert_eq!(shot(&Shapes(&[floor, ball]), [0, 0], [40, 0]), Some([[20, 0], [-1, 0]]));
    assert_eq!(shot(&Shapes(&[floor, log]), [0, 0], [40, 0]), Some([[16, 0], [-1, 0]]));
    // Beside a curve there is always a little room, but beside a capsule's flat side there is none.
    assert!(!Shapes(&[floor, ball]).has_overlap(&Point::new(20, 0)));
    assert!(!Shapes(&[floor, log]).has_overlap(&Point::new(16, 0)));
    assert!(Shapes(&[floor, log]).has_overlap(&Point::new(17, 0)));
    assert!(Shapes(&[floor, log]).has_overlap(&Segment::new(Point::new(0, 0), Point::new(17, 0))));
    let three = [circle![(0, 5), 5], circle![(4, -3), 5], circle![(-4, -3), 5]];
    assert!(Shapes(&three).has_overlap(&Point::new(0, 0)));
    assert!(!Shapes(&three[1..]).has_overlap(&Point::new(0, 0)));
}

#[test]
fn a_line_of_sight_may_span_the_range() {
    let (from, to) = (Point::new(i16::MIN, i16::MIN), Point::new(i16::MAX, i16::MAX));
    let map = |entries| {
        TileMap::from_blocks(entries, 2, aabb![(0, 0), (8, 8)], Plain, &[false, true]).unwrap()
    };
    assert_eq!(map(&[0_u8, 1, 0, 0]).has_line_of_sight(from, to), Ok(true));
    assert_eq!(map(&[0, 1, 1, 0]).has_line_of_sight(from, to), Ok(false));
}

#[test]
fn bad_input_is_refused() {
    let (level, nowhere) = (Shapes(&[aabb![(0, 0), (8, 8)]]), Point::new(f32::NAN, 0.0));
    let is_not_finite = |error| matches!(error, Some(Error::NotFinite { .. }));
    assert!(is_not_finite(level.cast_ray(nowhere, Vector::ZERO).err()));
    assert!(is_not_finite(level.pierce(Point::ZERO, nowhere.to_vector()).err()));
    assert!(is_not_finite(level.cast_shape(&nowhere, Vector::ZERO).err()));
    assert!(is_not_finite(level.has_line_of_sight(Point::ZERO, nowhere).err()));
    assert!(is_not_finite(level.nearest_surface(&Point::ZERO, f32::NAN).err()));
    assert!(is_not_finite(level.each_sensor(&nowhere, &[], |_| {}).err()));
    assert!(!level.has_overlap(&nowhere));
    assert_eq!(level.nearest_surface(&Point::ZERO, -1.0), Err(Error::NegativeLength));
    assert_eq!(
        STEP.cast_ray(point!(9, 9), Vector::new(I24F8::MAX, I24F8::ZERO)).err(),
        Some(Error::OutOfRange)
    );
}
