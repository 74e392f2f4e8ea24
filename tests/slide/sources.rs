//! A map tells the slide which kinds of shape it holds, so that no other's code is linked. It must
//! leave none out.

use edgesweep::levels::{Level, Shapes};
use edgesweep::{
    Aabb, Obstacle, Obstacles, Point, Segment, Shape, SlideRules, Solid, Tile, TileGrid, Vector,
    aabb, capsule, circle, polygon, polyline, region,
};

/// It tells nothing.
struct Opaque<'a>(&'a dyn Obstacles<i32>);

impl Obstacles<i32> for Opaque<'_> {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        self.0.visit(near, visitor);
    }
}

const CELL: Aabb<i32> = aabb![(0, 0), (64, 64)];
static KINDS: [Shape<i32>; 8] = [
    Shape::Point(Point::new(32, 32)),
    Shape::Segment(Segment::new(Point::new(0, 20), Point::new(64, 44))),
    Shape::Aabb(aabb![(8, 8), (56, 56)]),
    Shape::Circle(circle![(32, 32), 28]),
    Shape::Capsule(capsule![(20, 20), (44, 44), 16]),
    Shape::Polyline(polyline![(0, 50), (30, 10), (64, 40)]),
    Shape::Polygon(polygon![(0, 64), (64, 0), (64, 64)]),
    Shape::Region(region![[(0, 4), (64, 0), (60, 64), (0, 60)], [(50, 8), (58, 8), (55, 16)]]),
];

#[test]
fn a_box_meets_each_kind_of_tile_through_every_source() {
    for (kind, shape) in KINDS.iter().enumerate() {
        let tiles = [Tile::shaped(*shape), Tile::from_shapes(&KINDS[kind..=kind])];
        let [one, listed] = [&[0_u8], &[1]].map(|map| TileGrid::new(map, 1, CELL, &tiles).unwrap());
        let blocks = TileGrid::new(&[9_u8], 1, CELL, &[Tile::SOLID]).unwrap();
        let shapes = Shapes(&KINDS[kind..=kind]);
        let levels: [&dyn Obstacles<i32>; 6] =
            [&one, &listed, &(blocks, one), &[one, blocks], &one.masked(1), &shapes];

        // It falls from above, and starts in the middle.
        let mut has_met_it = [false; 2];
        for (x, (start, y)) in (0..56).flat_map(|x| [(x, (0, -20)), (x, (1, 26))]) {
            let body = Aabb::new(Point::new(x, y), Point::new(x + 10, y + 10)).unwrap();
            let slide = |level: &dyn Obstacles<i32>| {
                let slide = body.move_and_slide(Vector::new(3, 90), level, &SlideRules::new());
                slide.map(|it| (it.body, it.velocity, it.hits().to_vec(), it.is_stuck())).unwrap()
            };
            let expected = slide(&Opaque(&one));
            has_met_it[start] |= expected.3 || expected.0.min() != Point::new(x + 3, y + 90);
            for (source, level) in levels.into_iter().enumerate() {
                assert_eq!(slide(level), expected, "{body:?} at {shape:?} through source {source}");
            }
        }
        assert_eq!(has_met_it, [true; 2], "{shape:?}");
    }
}
