//! Calls that lean on inference, name resolution and `const`.

use edgesweep::levels::*;
use edgesweep::math::Fraction;
use edgesweep::movement::*;
use edgesweep::*;

const CELL: Aabb<i32> = aabb![(0, 0), (8, 8)];
const DRAWN: [Tile<i32>; 2] =
    [Tile::EMPTY, Tile::shaped(Shape::Polygon(polygon![(0, 8), (8, 0), (8, 8)])).on_layers(3)];
static TILES: [Tile<i32>; 2] = flipped_tiles!(DRAWN, CELL, Gba);
static HILL: TileMap<i32, u16, Gba> = tile_map!(&[0x001, 0x401], 2, CELL, Gba, &TILES);
static ROOM: TileMap<i32, u8, Plain, bool> =
    tile_map!(blocks: &[0, 0, 0, 1], 4, CELL, Plain, &[false, true]).with_solid_outside();
const BALL: SlideRules<i32> = SlideRules::new().bouncing(Fraction::new(1, 1), Fraction::new(0, 1));
const CRATES: Tag = Tag::new(2);

/// A source made of others, which passes the probe on.
struct World;

impl Obstacles<i32> for World {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        HILL.visit(near, visitor);
    }

    fn visit_along(&self, probe: Probe<'_, i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        HILL.visit_along(probe, visitor);
    }
}

pub fn run() {
    let hit = World.masked(2).cast_ray(Point::new(14, -9), Vector::new(0, 99)).unwrap().hit();
    assert_eq!(hit.map(|hit| (hit.id, hit.point())), Some((1, Point::new(14, 6))));

    // Ids that a game stores keep their values.
    let crates = [aabb![(10, 0), (12, 8)]];
    let level = (&ROOM, Some(Shapes(&crates).filtered(|id| id < 9).tagged(CRATES)));
    let shot = level.pierce(Point::new(1, 4), Vector::new(40, 0)).unwrap();
    assert_eq!(shot.map(|it| it.id).collect::<Vec<_>>(), [3 << 23, 3, 4]);

    let (mut struck, ball) = (Vec::new(), aabb![(16, 2), (20, 6)]);
    let slide =
        ball.move_and_slide_with(Vector::new(6, 0), &ROOM, &BALL, |it| struck.push(it.hit()));
    let slide = slide.unwrap();
    assert_eq!((slide.velocity, slide.wall()), (Vector::new(-6, 0), struck.pop()));

    let slide = Shape::from(ball).move_and_slide(Vector::new(6, 0), &ROOM, &SlideRules::new());
    assert_eq!(slide.map(|slide| slide.offset()), Ok(Vector::new(4, 0)));
}
