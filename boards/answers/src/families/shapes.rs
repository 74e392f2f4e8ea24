//! The yes-or-no queries and the signed distance, on every pair of kinds of shape.

use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::measure::SignedDistance;
use edgesweep::{Aabb, Capsule, Circle, Collider, Point, Polygon, Polyline, Region, Shape, Solid};

pub const SCENES: u32 = 600;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let (vertices, mut rings) = ([dice.points::<S, 6>(), dice.points()], [None; 2]);
    let Some([first, second]) = pair(&vertices, &mut rings, dice, digest) else {
        return;
    };
    digest.add(first.intersects(&second));
    digest.add(first.overlaps(&second));
    match first {
        Shape::Aabb(solid) => enclose(&solid, &second, dice, digest),
        Shape::Circle(solid) => enclose(&solid, &second, dice, digest),
        Shape::Polygon(solid) => enclose(&solid, &second, dice, digest),
        Shape::Capsule(solid) => enclose(&solid, &second, dice, digest),
        Shape::Region(solid) => enclose(&solid, &second, dice, digest),
        _ => {}
    }
}

/// Where a region keeps its rings, which may cross.
type Rings<'a, S> = Option<[Polygon<'a, S>; 2]>;

pub fn pair<'a, S: Sample, const N: usize>(
    vertices: &'a [[Point<S>; N]; 2],
    [own, other]: &'a mut [Rings<'a, S>; 2],
    dice: &mut Dice,
    digest: &mut Digest,
) -> Option<[Shape<'a, S>; 2]> {
    Some([shape(&vertices[0], own, dice, digest)?, shape(&vertices[1], other, dice, digest)?])
}

/// A shape of any kind, moved if the move stays in range.
#[inline(never)]
fn shape<'a, S: Sample>(
    all: &'a [Point<S>],
    rings: &'a mut Rings<'a, S>,
    dice: &mut Dice,
    digest: &mut Digest,
) -> Option<Shape<'a, S>> {
    let vertices = &all[..3 + dice.below(all.len() - 2)];
    let shape: Shape<S> = digest.ok(match dice.below(10) {
        0 => Ok(dice.point().into()),
        1 => Ok(dice.segment().into()),
        2 => Aabb::new(dice.point(), dice.point()).map(Shape::from),
        3 => Circle::new(dice.point(), dice.scalar()).map(Shape::from),
        4 => Polyline::open(vertices).map(Shape::from),
        5 => Capsule::new(dice.segment(), dice.scalar()).map(Shape::from),
        6 => {
            let [first, last] = [&all[..3], &all[all.len() - 3..]].map(Polygon::new);
            Region::new(rings.insert([first.ok()?, last.ok()?])).map(Shape::from)
        }
        _ => Polygon::new(vertices).map(Shape::from),
    })?;
    let shape = digest.ok(shape.translated(dice.vector())).unwrap_or(shape);
    digest.point(shape.bounds().min());
    digest.point(shape.bounds().max());
    Some(shape)
}

fn enclose<S: Sample>(
    solid: &impl Solid<S>,
    other: &Shape<S>,
    dice: &mut Dice,
    digest: &mut Digest,
) {
    digest.add(solid.covers(other));
    digest.add(solid.locate(dice.point()) as usize);
    if let Some(found) = digest.ok(solid.signed_distance(dice.point())) {
        digest.scalar(found.distance);
        digest.point(found.point);
        digest.add(found.edge.unwrap_or(9));
    }
}
