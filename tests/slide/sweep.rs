//! Where a convex body first runs into a convex obstacle, in big rationals.
//!
//! The body shrinks to the origin, and the obstacle grows into their Minkowski difference: a
//! convex hull and a radius. Only square roots are inexact, by 2⁻¹⁰⁰ pixels.

use crate::oracle::{Real, Spot, power_of_two, root_down};
use crate::scene::{Form, Xy};

pub fn exact(value: f64) -> Real {
    Real::try_from(value).unwrap()
}

pub fn spot(Xy(x, y): Xy) -> Spot {
    Spot::new(exact(x), exact(y))
}

pub fn xy(spot: &Spot) -> Xy {
    Xy(spot.x.to_f64().value(), spot.y.to_f64().value())
}

pub fn root(square: &Real) -> Real {
    root_down(square, &power_of_two(-100))
}

pub struct Difference {
    /// Anticlockwise.
    hull: Vec<Spot>,
    radius: Real,
}

impl Difference {
    /// The offsets at which `body` touches or overlaps `obstacle`.
    pub fn new(obstacle: &Form, body: &Form) -> Self {
        let [theirs, own] =
            [obstacle, body].map(|form| form.vertices().into_iter().map(spot).collect::<Vec<_>>());
        let offsets = theirs.iter().flat_map(|a| own.iter().map(move |b| a - b));
        Self { hull: hull(offsets.collect()), radius: exact(obstacle.radius() + body.radius()) }
    }

    /// The time and the outward normal of each surface by which a ray enters. There are two where
    /// it enters at a sharp corner.
    pub fn entries(&self, start: &Spot, motion: &Spot) -> Vec<(Real, Spot)> {
        let is_round = !self.radius.is_zero();
        // After an inexact stop, a round body may be a hair inside what it touches.
        let hair = if is_round { power_of_two(-70) } else { Real::ZERO };
        let mut entries = Vec::new();
        for (corner, along, normal) in self.faces() {
            let approach = -motion.dot(&normal);
            if approach <= Real::ZERO {
                continue;
            }
            let clearance = root(&(self.radius.sqr() * normal.dot(&normal)));
            let height = (start - corner).dot(&normal) - clearance;
            if height < -&hair {
                continue;
            }
            let time = height.max(Real::ZERO) / approach;
            let place = start + &(motion * &time);
            let foot = (&place - corner).dot(&along);
            let is_on_face = Real::ZERO <= foot && foot <= along.dot(&along);
            if is_on_face && (is_round || self.is_entered(&place, motion)) {
                entries.push((time, normal));
            }
        }
        for corner in self.hull.iter().filter(|_| is_round) {
            let away = start - corner;
            let (speed, approach) = (motion.dot(motion), -motion.dot(&away));
            let excess = away.dot(&away) - self.radius.sqr();
            let discriminant = approach.sqr() - &speed * &excess;
            if approach > Real::ZERO && excess >= -&hair && discriminant > &hair * &speed {
                let time = ((approach - root(&discriminant)) / speed).max(Real::ZERO);
                let normal = &away + &(motion * &time);
                if self.hull.iter().all(|other| (other - corner).dot(&normal) <= Real::ZERO) {
                    entries.push((time, normal));
                }
            }
        }
        entries
    }

    /// Whether a ray from a place on the hull goes inside it, rather than grazing a corner.
    fn is_entered(&self, place: &Spot, motion: &Spot) -> bool {
        self.faces().all(|(corner, _, normal)| {
            (place - corner).dot(&normal) < Real::ZERO || motion.dot(&normal) < Real::ZERO
        })
    }

    /// Each face's start, its vector and its outward normal.
    fn faces(&self) -> impl Iterator<Item = (&Spot, Spot, Spot)> {
        self.hull.iter().zip(self.hull.iter().cycle().skip(1)).map(|(start, end)| {
            let along = end - start;
            let normal = Spot::new(along.y.clone(), -&along.x);
            (start, along, normal)
        })
    }
}

/// Andrew's monotone chain.
fn hull(mut spots: Vec<Spot>) -> Vec<Spot> {
    spots.sort();
    spots.dedup();
    let mut hull = Vec::new();
    for _side in 0..2 {
        let mut chain: Vec<Spot> = Vec::new();
        for next in &spots {
            while let [.., a, b] = &chain[..]
                && (b - a).cross(&(next - a)) <= Real::ZERO
            {
                chain.pop();
            }
            chain.push(next.clone());
        }
        chain.pop();
        hull.extend(chain);
        spots.reverse();
    }
    if hull.is_empty() { spots } else { hull }
}
