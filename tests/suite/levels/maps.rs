//! Tile maps: flips, overhang, the outside, look-ups, and which cells a query reads.

use std::cell::Cell;

use edgesweep::levels::{Decoder, Flip, Gba, Level, Outcome, Plain, TileMap, Tiled};
use edgesweep::{
    Aabb, Collider, Error, Obstacle, Obstacles, Point, Segment, Shape, Solid, Tile, TileGrid,
    Vector, aabb, capsule, circle, flipped_tiles, point, polygon, polyline, region, tile_map,
    vector,
};
use fastrand::Rng;

use super::faults::shot;
use crate::oracle::{Spot, real};
use crate::scalars::{Exact, for_every_scalar};

for_every_scalar!(a_walk_misses_no_cell_and_repeats_none, both_paths_take_a_ray_among_cells_alike);

const CELL: Aabb<i32> = aabb![(0, 0), (8, 8)];
const TALL: Aabb<i32> = aabb![(100, 200), (108, 212)];

const DRAWN: [Tile<i32>; 6] = [
    Tile::EMPTY,
    Tile::shaped(Shape::Polygon(polygon![(0, 0), (7, 1), (2, 5)])).one_way(vector!(1, -2)),
    Tile::SOLID,
    Tile::from_shapes(&[
        Shape::Aabb(aabb![(-3, 1), (2, 4)]),
        Shape::Region(region![[(0, 0), (8, 0), (0, 7)], [(1, 1), (3, 1), (1, 4)]]),
        Shape::Circle(circle![(6, 9), 2]),
        Shape::Polyline(polyline![(1, 7), (3, 6), (8, 8)]),
    ]),
    Tile::shaped(Shape::Capsule(capsule![(2, 2), (5, 3), 1])),
    Tile::from_shapes(&[
        Shape::Point(point!(1, 2)),
        Shape::Segment(Segment::new(point!(3, 0), point!(4, 7))),
    ]),
];

fn all<'a>(level: &'a impl Obstacles<i32>, mut take: impl FnMut(&Obstacle<'_, i32>) + 'a) {
    level.visit(&aabb![(-999, -999), (999, 999)], &mut take);
}

/// What each obstacle covers of the points around the first cell, and where its one-way side leads.
type Picture = Vec<(Vec<Point<i32>>, Option<Vector<i32>>)>;

fn picture(level: &impl Obstacles<i32>, place: impl Fn(Point<i32>) -> Point<i32>) -> Picture {
    let (mut picture, around) =
        (Vec::new(), (-9..22).flat_map(|x| (-9..22).map(move |y| Point::new(x, y))));
    all(level, |obstacle| {
        let mut points: Vec<_> =
            around.clone().filter(|it| obstacle.shape.intersects(it)).map(&place).collect();
        points.sort_by_key(|it| (it.x, it.y));
        picture.push((
            points,
            obstacle.one_way.map(|side| place(side.to_point()) - place(Point::ZERO)),
        ));
    });
    picture
}

#[test]
fn flipped_tiles_are_mirror_images() {
    static SQUARE: [Tile<i32>; 6] = flipped_tiles!(DRAWN, CELL, Gba);
    static OBLONG: [Tile<i32>; 6] = flipped_tiles!(DRAWN, TALL, Tiled);
    let tall = aabb![(0, 0), (8, 12)];
    for (tile, bits) in (0..7_u16).flat_map(|tile| (0..8_u16).map(move |bits| (tile, bits))) {
        let [x, y, diagonal] = [1, 2, 4].map(|bit| bits & bit != 0);
        let entries = [tile];
        let drawn = |cell| TileMap::new(&entries, 1, cell, Plain, &DRAWN).unwrap();

        let entry = [tile | u16::from(x) << 10 | u16::from(y) << 11 | 0x9000];
        let mirror = |at: Point<i32>| {
            Point::new(if x { 8 - at.x } else { at.x }, if y { 8 - at.y } else { at.y })
        };
        let flipped = TileMap::new(&entry, 1, CELL, Gba, &SQUARE).unwrap();
        assert_eq!(picture(&flipped, |at| at), picture(&drawn(CELL), mirror), "{tile} {bits}");

        // Tiled turns the image, flips it within its new size, and stands it in the cell's bottom left corner.
        let entry = [u32::from(tile)
            | u32::from(x) << 31
            | u32::from(y) << 30
            | u32::from(diagonal) << 29
            | 1 << 28];
        let mirror = |at: Point<i32>| {
            let (at, [width, height]) =
                if diagonal { (Point::new(at.y, at.x), [12, 8]) } else { (at, [8, 12]) };
            Point::new(
                if x { width - at.x } else { at.x },
                if y { height - at.y } else { at.y } + 12 - height,
            )
        };
        let flipped = TileMap::new(&entry, 1, tall, Tiled, &OBLONG).unwrap();
        let expected =
            if tile == 2 { picture(&drawn(tall), |at| at) } else { picture(&drawn(tall), mirror) };
        assert_eq!(picture(&flipped, |at| at), expected, "{tile} {bits}");
    }
}

#[test]
fn a_map_is_refused_with_its_cause() {
    static FOR_GBA: [Tile<i32>; 6] = flipped_tiles!(DRAWN, CELL, Gba);
    let is_unflipped = |error| matches!(error, Some(Error::TileNotFlipped { tile: 1, .. }));
    assert!(is_unflipped(TileMap::new(&[0], 1, CELL, Gba, &DRAWN).err()));
    assert!(is_unflipped(TileMap::new(&[0], 1, CELL, Tiled, &FOR_GBA).err()));
    assert!(is_unflipped(TileMap::new(&[0], 1, TALL, Gba, &FOR_GBA).err()));
    assert!(TileMap::new(&[0], 1, CELL, Tiled, &[Tile::EMPTY, Tile::SOLID]).is_ok());
    assert!(matches!(
        TileGrid::new(&[0_u8], 1, CELL, &DRAWN),
        Err(Error::TileOverhangs { tile: 3, .. })
    ));

    let at_the_end = Aabb::new(Point::new(i32::MIN + 2, 0), Point::new(i32::MIN + 10, 8)).unwrap();
    assert!(TileMap::new(&[0_u8], 1, at_the_end, Plain, &DRAWN[..3]).is_ok());
    assert_eq!(TileMap::new(&[0_u8], 1, at_the_end, Plain, &DRAWN).err(), Some(Error::OutOfRange));
    assert_eq!(TileMap::from_blocks(&[0_u8; 3], 2, CELL, Plain, &[]).err(), Some(Error::RaggedMap));
    let map = TileMap::from_blocks(&[0_u8; 4], 2, CELL, Plain, &[]).unwrap();
    assert_eq!(map.with_entries(&[0; 6]).err(), Some(Error::RaggedMap));
}

#[test]
fn cells_are_found_by_point_place_and_id() {
    static MAP: TileMap<i32, u8, Plain, bool> =
        tile_map!(blocks: &[0, 0, 0, 0, 0, 1], 3, TALL, Plain, &[false, true]).with_first_id(50);
    let cell = MAP.cell(2, 1).unwrap();
    assert_eq!(
        (cell.index, cell.id, cell.bounds, cell.entry),
        (5, 55, aabb![(116, 212), (124, 224)], &1)
    );
    assert_eq!(
        [MAP.cell_at(point!(116, 212)), MAP.cell_at(point!(123, 223)), MAP.cell_of(55)],
        [Some(cell); 3]
    );
    let off_the_map = [MAP.cell(3, 0), MAP.cell(0, 2), MAP.cell_of(49), MAP.cell_of(56)];
    assert_eq!(off_the_map, [None; 4]);
    assert_eq!(
        [point!(124, 212), point!(99, 200), point!(100, 224)].map(|it| MAP.cell_at(it)),
        [None; 3]
    );

    let mut entries = [0, 0, 0, 0, 0, 1];
    assert!(MAP.with_entries(&entries).unwrap().has_overlap(&cell.bounds));
    entries[cell.index] = 0;
    assert!(!MAP.with_entries(&entries).unwrap().has_overlap(&cell.bounds));
}

#[test]
fn a_solid_outside_is_one_wall_with_the_tiles() {
    let open = TileMap::from_blocks(&[0_u8, 0, 1, 0], 2, CELL, Plain, &[false, true]).unwrap();
    let closed = open.with_solid_outside();
    assert_eq!(shot(&open, [12, 4], [99, 0]), None);
    for (motion, point, normal) in [
        ([99, 0], [16, 4], [-1, 0]),
        ([-99, 0], [0, 4], [1, 0]),
        ([0, -99], [12, 0], [0, 1]),
        ([0, 99], [12, 16], [0, -1]),
    ] {
        assert_eq!(shot(&closed, [12, 4], motion), Some([point, normal]));
    }
    assert_eq!(shot(&closed, [0, 2], [0, 99]), Some([[0, 8], [0, -1]]));
    let far = closed.cast_ray(Point::new(i32::MIN + 1, 99), Vector::new(1, 0));
    assert!(matches!(far, Ok(Outcome::Overlapping { id: 4 })) && closed.cell_of(4).is_none());
    let slide =
        aabb![(9, 1), (11, 3)].move_and_slide(Vector::new(90, 50), &closed, &Default::default());
    assert_eq!(slide.unwrap().body, aabb![(14, 14), (16, 16)]);
}

#[derive(Clone, Copy)]
struct Counting<'a>(&'a Cell<usize>);

impl Decoder<u8> for Counting<'_> {
    fn decode(&self, &entry: &u8) -> (usize, Flip) {
        self.0.set(self.0.get() + 1);
        (entry.into(), Flip::NONE)
    }
}

#[test]
fn a_query_reads_the_cells_on_its_way_and_none_beyond_its_hit() {
    let (reads, mut entries) = (Cell::new(0), vec![0_u8; 500 * 500]);
    entries[500 * 300..500 * 301].fill(1);
    let map = TileMap::from_blocks(&entries, 500, CELL, Counting(&reads), &[false, true]).unwrap();
    let cost = |query: &dyn Fn() -> bool| (query(), reads.take());
    let (origin, body) = (Point::new(11, 13), aabb![(9, 9), (19, 19)]);
    for cells in [20, 200] {
        let motion = Vector::new(8 * cells, 8 * cells);
        let ray = cost(&|| map.cast_ray(origin, motion).unwrap().hit().is_some());
        let filtered =
            cost(&|| map.filtered(|_| true).cast_ray(origin, motion).unwrap().hit().is_some());
        assert_eq!(
            [ray, filtered].map(|(is_hit, reads)| (is_hit, reads / 10)),
            [(false, cells as usize / 5); 2]
        );
        let (is_hit, reads) = cost(&|| map.cast_shape(&body, motion).unwrap().hit().is_some());
        assert!(!is_hit && reads <= 8 * cells as usize, "{reads}");
    }
    let (is_hit, reads) = cost(&|| {
        map.cast_ray(Point::new(11, 2_365), Vector::new(900, 999)).unwrap().hit().is_some()
    });
    assert!(is_hit && reads <= 14, "{reads}");
    let (is_hit, reads) = cost(&|| {
        map.cast_ray(Point::new(-9, 2_400), Vector::new(3_999, 0)).unwrap().hit().is_some()
    });
    assert!(!is_hit && reads <= 4 * 500, "along the floor: {reads}");
    let (is_whole, reads) =
        cost(&|| map.pierce(Point::new(-9, 2_404), Vector::new(4_999, 0)).unwrap().count() == 500);
    assert!(is_whole && reads <= 10 * 500, "through the floor: {reads}");
}

/// Every tile is a sensor, so `each_sensor` lists all that the walk finds on a body's way.
fn a_walk_misses_no_cell_and_repeats_none<S: Exact>() {
    let mut rng = Rng::with_seed(4);
    // A cell of floats that is no power of two has its lines rounded.
    let unit = &if S::FORMAT.is_float() {
        S::FORMAT.round(&(real(1) / real(10))).unwrap()
    } else {
        S::FORMAT.least_step()
    };
    let at =
        |x: i64, y: i64| S::FORMAT.round_spot(&(&Spot::new(x, y) * unit)).unwrap().point::<S>();
    let mut found = 0;
    for round in 0..3_000 {
        let [width, height] = [[4, 4], [3, 5], [8, 2]][round % 3];
        let reach = [0, 0, 1, 9][rng.usize(..4)];
        let shape = Aabb::new(
            at(-rng.i64(0..=reach), -rng.i64(0..=reach)),
            at(width + rng.i64(0..=reach), height + rng.i64(0..=reach)),
        );
        let tiles = [if reach == 0 { Tile::SOLID } else { Tile::shaped(shape.unwrap().into()) }
            .into_sensor()];
        let first_cell = Aabb::new(at(-8, -10), at(width - 8, height - 10)).unwrap();
        let map = TileMap::new(&[0_u8; 30], 5, first_cell, Plain, &tiles).unwrap();

        let [x, y, size] =
            [rng.i64(-30..40), rng.i64(-30..40), [0, 0, 4, rng.i64(1..13)][rng.usize(..4)]];
        let body = Shape::Aabb(Aabb::new(at(x, y), at(x + size, y + size)).unwrap());
        let legs = [at(rng.i64(-4..=4) * [1, 12][round % 2], rng.i64(-4..=4) * 12).to_vector()];
        let (mut walked, mut listed) = (Vec::new(), Vec::new());
        (&map as &dyn Obstacles<S>).each_sensor(&body, &legs, |it| walked.push(it.id)).unwrap();
        map.visit(&Aabb::new(at(-99, -99), at(99, 99)).unwrap(), &mut |tile| {
            let cast = if size == 0 {
                body.first_touch(legs[0], &tile.shape)
            } else {
                body.first_overlap(legs[0], &tile.shape)
            };
            listed.extend((cast != Ok(edgesweep::Cast::Miss)).then_some(tile.id));
        });
        walked.sort_unstable();
        assert_eq!(walked, listed, "{body:?} by {legs:?} over {first_cell:?} {tiles:?}");
        found += listed.len();

        let cells = (0..30).filter_map(|id| map.cell_of(id));
        let point = at(x / 2, y / 2);
        let holds =
            |it: &Aabb<S>| it.intersects(&point) && point.x < it.max().x && point.y < it.max().y;
        assert_eq!(map.cell_at(point), cells.clone().find(|cell| holds(&cell.bounds)));
    }
    assert!(found > 3_000, "only {found}");
}

/// A filter hides the map, so the same cells go through the general search.
fn both_paths_take_a_ray_among_cells_alike<S: Exact>() {
    let (mut rng, unit) = (Rng::with_seed(5), S::FORMAT.least_step());
    let points: Vec<Point<S>> =
        (-20..=20).map(|it| Spot::new(&unit * real(it), 0).point()).collect();
    let at =
        |x: isize, y: isize| Point::new(points[(x + 20) as usize].x, points[(y + 20) as usize].x);
    let ramp = [at(0, 0), at(2, 0), at(2, 2)];
    let ramp = Tile::shaped(edgesweep::Polygon::new(&ramp).unwrap().into());
    let tiles = [
        Tile::EMPTY,
        Tile::SOLID,
        Tile::SOLID.into_sensor(),
        ramp,
        Tile::SOLID.one_way(at(0, 1).to_vector()),
        Tile::SOLID.on_layers(0),
        Tile::SOLID.on_layers(2),
        Tile::SOLID.on_layers(3),
    ];
    let mut hits = 0;
    for round in 0..500 {
        let entries =
            [(); 16].map(|()| if rng.u8(..8) == 0 { rng.u8(..9) } else { rng.u8(..5) / 3 });
        let first_cell = Aabb::new(at(-4, -4), at(-2, [-2, -1][round % 2])).unwrap();
        let map = TileMap::new(&entries, 4, first_cell, Plain, &tiles).unwrap();
        let map = if round % 3 == 0 { map.with_solid_outside() } else { map };
        let masks = [[1, 1], [2, 2], [u32::MAX; 2], [1, 2]][round / 2 % 4];
        let (once, twice) = (map.masked(masks[0]), map.masked(masks[0]).masked(masks[1]));
        let seen = [&map as &dyn Obstacles<S>, &map, &map, &once, &twice][round % 5];
        let levels: [&dyn Obstacles<S>; 2] = [seen, &seen.filtered(|_| true)];
        for _ in 0..100 {
            let (origin, length) = (at(rng.isize(-6..=6), rng.isize(-6..=8)), rng.isize(1..=6));
            let motion = at(rng.isize(-2..=2) * length, rng.isize(-2..=2) * length).to_vector();
            let [direct, general] = levels.map(|level| {
                let outcome = level.cast_ray(origin, motion).unwrap();
                let hit = outcome.hit().map(|hit| (hit.time, hit.normal()));
                (
                    hit,
                    matches!(outcome, Outcome::Miss),
                    level.has_line_of_sight(origin, origin + motion),
                )
            });
            let scene = format_args!("{origin:?} by {motion:?} in round {round} over {entries:?}");
            assert_eq!(direct, general, "{scene}");
            if let Some(hit) = levels[0].cast_ray(origin, motion).unwrap().hit() {
                let cell = map.cell_of(hit.id);
                let is_there = |it: Aabb<S>| Segment::new(origin, origin + motion).intersects(&it);
                assert!(
                    cell.is_none_or(|it| ![0, 2, 8].contains(it.entry) && is_there(it.bounds)),
                    "{scene}"
                );
                hits += 1;
            }
        }
    }
    assert!(hits > 10_000, "only {hits}");
}
