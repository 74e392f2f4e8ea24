//! The vector maths.

use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::math::{AabbMath, DirectionMath, Fraction, PointMath, VectorMath};
use edgesweep::{Angle, Collider, Direction, Error, Vector};

pub const SCENES: u32 = 100;

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    let (u, v, length) = (dice.vector::<S>(), dice.vector(), dice.scalar());
    let (share, direction) = (
        Fraction::new(dice.below(2000) as i32 - 500, dice.below(1000) as u32),
        Direction::try_from(v),
    );
    let [own, other] = [(); 2].map(|()| dice.segment::<S>().bounds());
    for value in [u.dot(v), u.cross(v), u.length(), u.to_point().distance(v.to_point())] {
        digest.scalar(value.unwrap_or(S::MIN));
    }
    digest.add(u.angle().map_or(1, Angle::to_bits) as usize);
    direction.iter().flat_map(|it| it.signs()).for_each(|sign| digest.add(sign as u8));
    for vector in [
        u.with_length(length),
        u.clamp_length(length),
        direction.and_then(|it| u.project(it)),
        direction.and_then(|it| u.reflect(it)),
        u.lerp(v, share),
        u.damp(share),
        Vector::from_angle(Angle::from_degrees(dice.below(360) as i32), length),
        Ok(own.center().to_vector()),
        own.union(other).size(),
        own.intersection(other).ok_or(Error::Empty).and_then(AabbMath::size),
        own.grow(length).and_then(AabbMath::size),
    ] {
        if let Some(vector) = digest.ok(vector) {
            digest.point(vector.to_point());
        }
    }
}
