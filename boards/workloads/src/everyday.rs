//! The everyday queries: two small bodies on a screen of 240×160 pixels.

use crate::geometry::{add, raw, rotate, unit};
use crate::{PIXEL, Random, Raw, Seed};

/// How many pairs each workload has.
pub const PAIRS: usize = 32;

/// Each workload's name, its family and its two shapes.
pub const WORKLOADS: [(&str, Family, [Kind; 2]); 22] = [
    ("hit-box-box", Family::Hit, [Kind::Box, Kind::Box]),
    ("hit-circle-circle", Family::Hit, [Kind::Circle, Kind::Circle]),
    ("hit-circle-box", Family::Hit, [Kind::Circle, Kind::Box]),
    ("hit-circle-octagon", Family::Hit, [Kind::Circle, Kind::Octagon]),
    ("hit-box-octagon", Family::Hit, [Kind::Box, Kind::Octagon]),
    ("hit-octagon-octagon", Family::Hit, [Kind::Octagon, Kind::Octagon]),
    ("push-box-box", Family::Push, [Kind::Box, Kind::Box]),
    ("push-circle-circle", Family::Push, [Kind::Circle, Kind::Circle]),
    ("push-circle-box", Family::Push, [Kind::Circle, Kind::Box]),
    ("push-circle-octagon", Family::Push, [Kind::Circle, Kind::Octagon]),
    ("push-box-octagon", Family::Push, [Kind::Box, Kind::Octagon]),
    ("push-octagon-octagon", Family::Push, [Kind::Octagon, Kind::Octagon]),
    ("ray-box", Family::Ray, [Kind::Point, Kind::Box]),
    ("ray-circle", Family::Ray, [Kind::Point, Kind::Circle]),
    ("ray-octagon", Family::Ray, [Kind::Point, Kind::Octagon]),
    ("cast-box-box", Family::Cast, [Kind::Box, Kind::Box]),
    ("cast-circle-circle", Family::Cast, [Kind::Circle, Kind::Circle]),
    ("cast-circle-box", Family::Cast, [Kind::Circle, Kind::Box]),
    ("cast-circle-octagon", Family::Cast, [Kind::Circle, Kind::Octagon]),
    ("cast-octagon-octagon", Family::Cast, [Kind::Octagon, Kind::Octagon]),
    ("distance-point-octagon", Family::Distance, [Kind::Point, Kind::Octagon]),
    ("distance-octagon-octagon", Family::Distance, [Kind::Octagon, Kind::Octagon]),
];

/// What is asked of a pair, which decides how far apart it stands.
#[derive(Clone, Copy, Debug)]
pub enum Family {
    Hit,
    Push,
    Ray,
    Cast,
    Distance,
}

/// The shape that a workload gives to a [`Body`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Point,
    Circle,
    Box,
    Octagon,
    /// Its segment is as long as the radius, at any angle, and its own radius 0.8 of that.
    Capsule,
}

/// A body, with the measures of every [`Kind`].
#[derive(Clone, Copy, Debug)]
pub struct Body {
    pub center: Raw,
    pub radius: i32,
    /// Each is 0.7 to 1 of the radius.
    pub half_sides: Raw,
    /// Around the origin: on the circle, counter-clockwise, at uneven angles.
    pub octagon: [Raw; 8],
}

/// Two bodies, and the motion of the first if it is cast.
#[derive(Clone, Copy, Debug)]
pub struct Pair {
    pub bodies: [Body; 2],
    pub motion: Raw,
}

/// The pairs of a family, on a screen whose corner is at `origin`.
pub fn pairs(family: Family, seed: Seed, origin: Raw) -> impl ExactSizeIterator<Item = Pair> {
    let mut random = seed.stream(0xE0 + family as u64);
    (0..PAIRS).map(move |_| Pair::new(family, origin, &mut random))
}

impl Pair {
    fn new(family: Family, origin: Raw, random: &mut Random) -> Self {
        let radii = [random.between(4.0, 12.0), random.between(6.0, 16.0)];
        let reach = radii[0] + radii[1];
        let (nearest, furthest) = match family {
            Family::Hit => (0.6, 1.4),
            Family::Push => (0.65, 0.85),
            Family::Ray | Family::Cast => (2.0, 4.0),
            Family::Distance => (1.5, 3.0),
        };
        let apart = reach * random.between(nearest, furthest);
        let bearing = unit(random.between(0.0, 1.0));
        let first = add(origin, raw([random.between(0.0, 240.0), random.between(0.0, 160.0)], 1.0));
        let second = add(first, raw(bearing, apart));

        // The aim strays a little wider than the target, so most hit. The motion runs well past it.
        let width = if let Family::Ray = family { radii[1] } else { reach };
        let aim = [apart, width * random.between(-1.2, 1.2)];
        Self {
            bodies: [Body::new(first, radii[0], random), Body::new(second, radii[1], random)],
            motion: raw(rotate(aim, bearing), 1.5),
        }
    }
}

impl Body {
    fn new(center: Raw, radius: f64, random: &mut Random) -> Self {
        let half_sides = raw([random.between(0.7, 1.0), random.between(0.7, 1.0)], radius);
        let phase = random.between(0.0, 1.0);
        let octagon = core::array::from_fn(|i| {
            let eighths = phase + i as f64 + random.between(-0.3, 0.3);
            raw(unit(eighths / 8.0), radius)
        });
        Self { center, radius: (radius * f64::from(PIXEL)) as i32, half_sides, octagon }
    }

    /// The least and the greatest corner of the box.
    pub fn corners(&self) -> [Raw; 2] {
        [add(self.center, self.half_sides.map(|side| -side)), add(self.center, self.half_sides)]
    }

    /// The shape as a counter-clockwise ring around the origin, its vertex count and a radius.
    pub fn outline(&self, kind: Kind) -> ([Raw; 8], usize, i32) {
        let [x, y] = self.half_sides;
        let mut ring = [[0; 2]; 8];
        match kind {
            Kind::Point => (ring, 1, 0),
            Kind::Circle => (ring, 1, self.radius),
            Kind::Box => {
                ring[..4].copy_from_slice(&[[-x, -y], [x, -y], [x, y], [-x, y]]);
                (ring, 4, 0)
            }
            Kind::Octagon => (self.octagon, 8, 0),
            Kind::Capsule => {
                let end = self.octagon[0].map(|part| part / 2);
                ring[..2].copy_from_slice(&[end.map(|part| -part), end]);
                (ring, 2, self.radius / 5 * 4)
            }
        }
    }
}
