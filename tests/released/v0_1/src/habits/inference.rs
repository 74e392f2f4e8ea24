//! Calls with no annotation. Many are inferred only because one impl applies: a second breaks them.

use edgesweep::*;

pub fn run() -> Result<(), Error> {
    operators();
    conversions()?;
    queries()?;
    outlines()?;
    bodies()
}

fn operators() {
    let mut point = Point::new(1, 2) + Default::default();
    point += (1, 1).into();
    point -= [0, 1].into();
    assert_eq!(point, (2, 2).into());
    assert_eq!((point - Point::ZERO).x, 2);
    assert_eq!((point - Vector::new(1, 1)).y, 1);

    let mut vector = -Vector::new(1.5, 2.0) * 2.0 + (1.0, 1.0).into() - Default::default();
    vector += Default::default();
    vector -= Default::default();
    assert_eq!(vector, [-2.0, -3.0].into());
    assert_eq!(Vector::new(1_i16, 2) * Default::default(), Vector::ZERO);

    let mut angle = Angle::HALF_TURN + Default::default() - Default::default();
    angle += Default::default();
    angle -= Default::default();
    assert!(angle != Default::default());
}

fn conversions() -> Result<(), Error> {
    let (x, y) = Point::new(1, 2).into();
    let [dx, dy] = Vector::new(3, 4).into();
    assert_eq!((x, y, dx, dy), (1, 2, 3, 4));
    assert_eq!(Point::from((1, 2)).convert(), Ok(Point::new(1.0, 2.0)));
    assert!(Direction::try_from(Vector::new(0, 5))?.opposes(Vector::new(0.0, -1.0)));
    assert!(Shape::from(Point::new(1, 2)).intersects(&Point::new(1, 2)));
    Ok(())
}

fn queries() -> Result<(), Error> {
    let body = Aabb::new((0, 0).into(), (4, 4).into())?;
    let wall = body.translated((10, 0).into())?;
    assert!(!body.intersects(&wall) && !body.overlaps(&wall) && body.covers(&body));
    assert!(body.within_distance(&wall, 6) && body.contact(&wall).is_none());
    assert_eq!(body.closest_points(&wall)?.distance, 6);
    assert_eq!(body.area(), Ok(16));
    assert_eq!(body.locate([2, 2].into()), Location::Inside);

    let Cast::Hit(Hit { time, stop, normal, .. }) = body.first_overlap((12, 0).into(), &wall)?
    else {
        panic!("the wall is in the way");
    };
    assert_eq!((time.convert(), stop), (Ok(0.5), Vector::new(6, 0)));
    assert_eq!(normal.with_length(1), Vector::new(-1, 0));
    assert!(Time::START < time && time < Time::END);
    assert_eq!(Point::ZERO.first_touch(Vector::new(0, 9), &wall)?, Cast::Miss);

    let dented = body.translated(Vector::new(7, 0))?;
    let contact = dented.contact(&wall).expect("they overlap");
    assert_eq!(contact.push_out()?, Vector::new(-1, 0));
    assert_eq!(contact.manifolds().map(|manifold| manifold.depth()).collect::<Vec<_>>(), [Ok(1)]);
    Ok(())
}

fn outlines() -> Result<(), Error> {
    let mut buffer = PolygonBuf::<_, 4>::default();
    buffer.set([(0_i32, 0), (4, 0), (4, 4), (0, 4)])?;
    let square = buffer.as_polygon()?;
    let ends = [(-1, 2).into(), (5, 2).into()];
    let line = Polyline::open(&ends)?;
    assert_eq!(square.edge_intersections(&line).count(), 2);

    let mut sweep = EdgeSweep::<_, 8>::new();
    assert_eq!(sweep.intersections(&square, &line, None)?.count(), 2);
    assert_eq!(sweep.intersections(&square, &line, Vector::new(1, 0))?.count(), 2);
    assert_eq!(sweep.intersections(&square, &line, Some((0, 1).into()))?.count(), 2);

    let mut doubled = PolygonBuf::<_, 4, 2>::new();
    doubled.set_transformed(&square, &Transform::scaling(2, 2)?, Default::default())?;
    assert_eq!(doubled.as_polygon()?.centroid(), Point::new(4, 4));
    Ok(())
}

fn bodies() -> Result<(), Error> {
    let mut bodies = BroadPhase::<_, 2>::new();
    let first = bodies.insert(Point::new(1, 1).bounds(), Layers::ALL)?;
    bodies.insert(Circle::new(Point::ZERO, 2)?.bounds(), Layers::new(2, 1))?;
    assert_eq!(bodies.pairs().count(), 1);
    assert!(bodies.query(Point::new(1, 1).bounds(), 1).eq([first]));
    Ok(())
}
