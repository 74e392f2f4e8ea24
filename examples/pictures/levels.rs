//! The pictures of docs/levels.md. y grows down.

use edgesweep::levels::{Gba, Level, TileMap};
use edgesweep::{
    Aabb, Circle, Collider, Direction, Obstacle, Obstacles, Point, Segment, Shape, Solid, Tile,
    Vector, aabb, circle, flipped_tiles, polygon, tile_map,
};

use crate::Outcome;
use crate::sheet::{Ink, Panel};

const CELL: Aabb<i32> = aabb![(8, 8), (32, 32)];
const DRAWN: [Tile<i32>; 4] = [
    Tile::EMPTY,
    Tile::SOLID,
    Tile::shaped(Shape::Polygon(polygon![(0, 24), (24, 0), (24, 24)])),
    Tile::shaped(Shape::Aabb(aabb![(0, 0), (24, 5)])).one_way(Vector::new(0, -1)),
];
static TILES: [Tile<i32>; 4] = flipped_tiles!(DRAWN, CELL, Gba);

#[rustfmt::skip]
static CAVE: TileMap<i32, u16, Gba> = tile_map!(&[
    0, 0, 0, 0, 1, 0,
    0, 0, 0, 0, 1, 0,
    0, 0, 1, 0, 0, 0,
    1, 1, 0, 1, 1, 1,
], 6, CELL, Gba, &TILES);

#[rustfmt::skip]
static HILL: TileMap<i32, u16, Gba> = tile_map!(&[
    0, 0, 0, 0, 0,     0,
    0, 0, 0, 0, 3,     3,
    0, 0, 2, 1, 0x402, 0,
    1, 1, 1, 1, 1,     1,
], 6, CELL, Gba, &TILES);

/// Rays at the places where a level is not just its obstacles one by one.
pub fn rays() -> Outcome<Vec<Panel>> {
    let fan = |level: &TileMap<i32, u16, Gba>, rays: &[[(i32, i32); 2]]| {
        rays.iter().try_fold(draw(level), |panel, &[origin, motion]| {
            let (origin, motion) = (Point::from(origin), Vector::from(motion));
            let hit = level.cast_ray(origin, motion)?.hit();
            let end = hit.map_or(origin + motion, |hit| hit.point());
            let panel = panel.draw(Ink::Own, origin).draw(Ink::Own, Segment::new(origin, end));
            Outcome::Ok(hit.iter().fold(panel, |panel, hit| normal(panel, end, hit.normal())))
        })
    };
    Ok(vec![
        fan(&CAVE, &[[(20, 32), (135, 0)]])?.caption("A seam is inside the wall"),
        fan(&CAVE, &[[(30, 54), (50, 50)], [(100, 60), (-40, 40)]])?.caption("A corner is closed"),
        fan(&CAVE, &[[(12, 56), (75, 0)], [(140, 80), (0, -65)]])?.caption("Grazing and leaving"),
        fan(&HILL, &[[(146, 70), (0, -60)], [(130, 10), (-30, 60)], [(20, 30), (90, 70)]])?
            .caption("One way, and a slope"),
    ])
}

pub fn shapes() -> Outcome<Vec<Panel>> {
    let chest: Aabb<i32> = aabb![(58, 14), (76, 32)];
    let hit = HILL.cast_shape(&chest, Vector::new(-72, 108))?.hit().ok_or("no hit")?;
    let cast = draw(&HILL).draw(Ink::Own, chest).draw(Ink::Moved, chest.translated(hit.stop)?);

    let blast: Circle<i32> = circle![(56, 68), 22];
    let mut struck = Vec::new();
    HILL.each_overlap(&blast, |tile| struck.extend(HILL.cell_of(tile.id)));
    let mark = |panel: Panel, center| panel.draw(Ink::Answer, center);
    let overlaps = struck.iter().map(|cell| cell.bounds.centroid()).fold(draw(&HILL), mark);

    let bat: Circle<i32> = circle![(48, 46), 8];
    let near = HILL.nearest_surface(&bat, 40)?.hit().ok_or("nothing near")?.closest;
    let gap = Segment::new(near.on_self, near.on_other);

    let (muzzle, flight) = (Point::new(14, 66), Vector::new(140, 30));
    let shot = draw(&HILL).draw(Ink::Own, Segment::new(muzzle, muzzle + flight));
    let pierced = HILL.pierce(muzzle, flight)?.map(|it| it.point()).fold(shot, mark);
    Ok(vec![
        normal(cast, hit.point(), hit.normal()).caption("cast_shape"),
        overlaps.draw(Ink::Own, blast).caption("each_overlap"),
        draw(&HILL).draw(Ink::Own, bat).draw(Ink::Answer, gap).caption("nearest_surface"),
        pierced.caption("pierce"),
    ])
}

fn draw(level: &impl Obstacles<i32>) -> Panel {
    let mut panel = Some(Panel::new());
    level.visit(&aabb![(0, 0), (160, 110)], &mut |obstacle: &Obstacle<'_, i32>| {
        panel = panel.take().map(|panel| panel.draw(Ink::Other, obstacle.shape));
    });
    panel.expect("each visit puts it back")
}

fn normal(panel: Panel, at: Point<i32>, normal: Direction) -> Panel {
    panel.draw(Ink::Answer, at).draw(Ink::Answer, Segment::new(at, at + normal.with_length(12)))
}
