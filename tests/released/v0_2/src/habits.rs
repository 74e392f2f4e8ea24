//! Calls that lean on inference, name resolution and `const`.

use edgesweep::math::*;
use edgesweep::measure::*;
use edgesweep::*;

static HERO: Capsule<i32> = capsule![(10, 10), (10, 20), 5];
static LAWN: Region<i32> =
    region![[(0, 0), (90, 0), (90, 60), (0, 60)], [indexed: (20, 20), (40, 20), (30, 40)]];
static LEVEL: [Obstacle<i32>; 2] =
    [Obstacle::new(Shape::Region(LAWN), 0), Obstacle::new(Shape::Capsule(HERO), 1)];

pub fn run() {
    assert!(LAWN.covers(&HERO) && LEVEL[1].shape.overlaps(&LEVEL[0].shape));
    assert_eq!(LAWN.signed_distance(Point::new(30, 22)).map(|it| it.distance), Ok(2));
    assert_eq!(LAWN.clip(Segment::new(Point::new(-5, 30), Point::new(95, 30))).count(), 2);
    assert_eq!(LAWN.bounds().union(HERO.bounds()).center(), Point::new(45, 30));

    let mut buffer: RegionBuf<_, 8, 2> = RegionBuf::default();
    assert_eq!(buffer.push_ring([(0, 0), (9, 0), (0, 9)]), Ok(()));
    let mut sweep: PersistentSweep<_, 16> = PersistentSweep::new();
    let sticks = vec![HERO.segment(), Segment::new(Point::new(0, 15), Point::new(20, 15))];
    assert_eq!(sweep.self_intersections(sticks.as_slice()).map(Iterator::count), Ok(1));
    assert_eq!(
        sweep.intersections(&buffer.as_region().unwrap(), &[sticks[0]]).map(Iterator::count),
        Ok(0)
    );

    let wind = Vector::new(30, -40);
    assert_eq!((wind.length(), wind.dot(wind)), (Ok(50), Ok(2500_i64)));
    assert_eq!(wind.damp(Fraction::new(1, 7)), Ok(Vector::new(4, -5)));
}
