//! Queries on a level of random tiles and two shapes, with a third as the body.

use super::shapes::pair;
use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::levels::{Level, Outcome, Plain, Shapes, TileMap};
use edgesweep::{Aabb, Direction, Obstacles, Shape, Tile};

pub const SCENES: u32 = 120;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let (vertices, mut rings) = ([dice.points::<S, 4>(), dice.points()], [None; 2]);
    let Some([body, obstacle]) = pair(&vertices, &mut rings, dice, digest) else {
        return;
    };
    let entries: [u8; 9] = core::array::from_fn(|_| dice.below(7) as u8);
    let tiles = [Tile::SOLID, Tile::SOLID.one_way(dice.vector()), Tile::SOLID.into_sensor()];
    let map = Aabb::new(dice.point(), dice.point())
        .and_then(|cell| TileMap::new(&entries, 3, cell, Plain, &tiles));
    let map = digest.ok(map);
    if let Some(map) = &map {
        shoot(map, dice, digest);
    }
    let level = &(map, Shapes(core::slice::from_ref(&obstacle)));
    shoot(level, dice, digest);
    probe(level, &body, dice, digest);
}

#[inline(never)]
fn shoot<S: Sample>(level: &dyn Obstacles<S>, dice: &mut Dice, digest: &mut Digest) {
    let (origin, motion) = (dice.point(), dice.vector());
    if let Some(hit) = hit_of(level.cast_ray(origin, motion), digest) {
        digest.point(hit.point());
        surface(hit.id, Some(hit.normal()), digest);
    }
    for pierced in digest.ok(level.pierce(origin, motion)).into_iter().flatten() {
        digest.add(pierced.id as usize);
        digest.point(pierced.point());
    }
    digest.add(level.has_line_of_sight(origin, dice.point()) == Ok(true));
}

#[inline(never)]
fn probe<S: Sample>(
    level: &dyn Obstacles<S>,
    body: &Shape<'_, S>,
    dice: &mut Dice,
    digest: &mut Digest,
) {
    let motion = dice.vector();
    if let Some(hit) = hit_of(level.cast_shape(body, motion), digest) {
        digest.point(hit.point());
        digest.point(hit.stop.to_point());
        surface(hit.id, Some(hit.normal()), digest);
    }
    if let Some(nearest) = hit_of(level.nearest_surface(body, dice.scalar()), digest) {
        digest.point(nearest.closest.on_other);
        surface(nearest.id, nearest.normal, digest);
    }
    level.each_overlap(body, |obstacle| digest.add(obstacle.id as usize));
    let sensed = level.each_sensor(body, &[motion], |sensor| digest.add(sensor.id as usize));
    digest.ok(sensed);
}

fn hit_of<Hit, E>(result: Result<Outcome<Hit>, E>, digest: &mut Digest) -> Option<Hit> {
    let outcome = digest.ok(result)?;
    digest.add(matches!(outcome, Outcome::Miss));
    outcome.hit()
}

fn surface(id: u32, normal: Option<Direction>, digest: &mut Digest) {
    digest.add(id as usize);
    normal.inspect(|normal| digest.point(normal.with_length(i32::MAX).to_point()));
}
