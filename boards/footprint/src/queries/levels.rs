//! Queries on a whole level, its sources, and tile maps.

use core::hint::black_box;

use super::keep;
use edgesweep::levels::{Bodies, Gba, Level, Plain, Shapes, Tag, TileMap, Tiled};
use edgesweep::{Aabb, BroadPhase, Handle, Obstacles, Point, Scalar, Shape, Tile, Vector};

type Blocks<S> = TileMap<'static, S, u8, Plain, bool>;
type ShapeOf<S> = fn(Handle) -> Option<Shape<'static, S>>;

pub fn link<S: Scalar + 'static>() {
    keep(
        |(entries, columns, cell, tiles): (&'static [u16], usize, Aabb<S>, &'static [Tile<S>])| {
            TileMap::new(entries, columns, cell, Gba, tiles)
                .and_then(|map| map.with_entries(entries))
        },
    );
    keep(|(entries, columns, cell, is_solid): (&'static [u8], usize, Aabb<S>, &'static [bool])| {
        TileMap::from_blocks(entries, columns, cell, Plain, is_solid)
    });
    keep(|(map, point, id): (Blocks<S>, Point<S>, u32)| (map.cell_at(point), map.cell_of(id)));
    keep(|(map, from, to): (Blocks<S>, Point<S>, Point<S>)| map.has_line_of_sight(from, to));
    keep(|(tag, id): (Tag, u32)| (tag.tag(id), tag.untag(id)));

    source(|map: &TileMap<'static, S, u32, Tiled>| *map);
    source(|&(shapes, mask, tag): &(&'static [Shape<S>], u32, Tag)| {
        Shapes(shapes).masked(mask).filtered(move |id| id != mask).tagged(tag)
    });
    source(|&(boxes, shape_of): &(&'static BroadPhase<S, 8>, ShapeOf<S>)| {
        Bodies::new(boxes, shape_of)
    });
    queries::<S>();
}

/// A table of a trait's methods holds them all.
fn source<S: Scalar, Input, Source: Obstacles<S>>(make: fn(&Input) -> Source) {
    keep(|(make, input): (fn(&Input) -> Source, Input)| {
        black_box(&make(&input) as &dyn Obstacles<S>);
    });
    black_box(make);
}

fn queries<S: Scalar + 'static>() {
    type Any<S> = &'static dyn Obstacles<S>;
    keep(|(level, origin, motion): (Any<S>, Point<S>, Vector<S>)| {
        let pierced = level.pierce(origin, motion).ok()?.last().map(|it| it.point());
        let hit = level.cast_ray(origin, motion).ok()?.hit()?;
        Some((pierced, hit.point(), hit.normal()))
    });
    keep(|(level, shape, motion): (Any<S>, Shape<S>, Vector<S>)| {
        let hit = level.cast_shape(&shape, motion).ok()?.hit()?;
        Some((hit.stop, hit.point(), hit.normal()))
    });
    keep(|(level, shape, distance, legs): (Any<S>, Shape<S>, S, &[Vector<S>])| {
        level.each_overlap(&shape, |obstacle| _ = black_box(obstacle));
        let sensed = level.each_sensor(&shape, legs, |sensor| _ = black_box(sensor));
        (level.has_overlap(&shape), level.nearest_surface(&shape, distance), sensed)
    });
}
