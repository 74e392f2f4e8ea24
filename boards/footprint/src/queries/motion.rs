//! Casts and slides.

use super::keep;
use edgesweep::math::Fraction;
use edgesweep::movement::{Sides, SlideShape};
use edgesweep::{
    Aabb, Capsule, Circle, Collider, Direction, Obstacles, Polygon, Region, Scalar, Shape,
    SlideRules, Solid, Tile, TileGrid, Time, Vector,
};

pub fn link<S: Scalar + 'static>() {
    keep(|(a, motion, b): (Shape<S>, Vector<S>, Shape<S>)| {
        (a.first_touch(motion, &b), a.first_overlap(motion, &b))
    });
    keep(|[a, b]: [Time<S>; 2]| (a < b, a.convert::<S>()));
    keep(|(direction, vector): (Direction, Vector<S>)| {
        (
            direction.with_length(vector.x),
            direction.opposes(vector),
            Direction::try_from(vector) == Ok(direction),
        )
    });
    keep(|(up, rise, run): (Vector<S>, u16, u16)| SlideRules::new().with_floors(up, rise, run));
    keep(|(rules, step, shares): (SlideRules<S>, Vector<S>, [Fraction; 2])| {
        rules.stepping(step).slipping(step.x).bouncing(shares[0], shares[1])
    });
    keep(|(map, columns, cell, tiles): (&'static [u8], usize, Aabb<S>, &'static [Tile<S>])| {
        TileGrid::new(map, columns, cell, tiles)
    });
    keep(|(grid, near): (TileGrid<S, u16>, Aabb<S>)| {
        grid.visit(&near, &mut |obstacle| _ = core::hint::black_box(obstacle))
    });
    slide::<S, Aabb<S>>();
    slide::<S, Circle<S>>();
    slide::<S, Polygon<S>>();
    slide::<S, Capsule<S>>();
    slide::<S, Region<S>>();
    // A shape may be any of those, and the level and the rules may ask for anything.
    keep(
        |(body, motion, level, rules): (Shape<S>, Vector<S>, &dyn Obstacles<S>, SlideRules<S>)| {
            let slide = body.move_and_slide_with(motion, level, &rules, |impact| {
                core::hint::black_box((impact.hit(), impact.point(), impact.speed().ok()));
            });
            slide.map(|slide| (slide.wall(), slide.ceiling(), slide.is_crushed(), slide.body))
        },
    );
}

fn slide<S: Scalar, T: Solid<S>>() {
    keep(|(body, motion, level, rules): (T, Vector<S>, &dyn Obstacles<S>, SlideRules<S>)| {
        body.move_and_slide(motion, level, &rules)
            .map(|slide| (slide.offset(), slide.floor(), slide))
    });
}
