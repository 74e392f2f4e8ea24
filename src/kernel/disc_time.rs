//! The time at which a moving disc reaches a point or a line.
//!
//! A hit or a miss is decided exactly. Only the time takes a root, which is rounded up, so that an
//! integer time is early by less than 1/256 of a grid step of travel.

use core::cmp::Ordering;

use super::delta::Delta;
use super::direction::Direction;
use super::fraction::{Fraction, product};
use super::travel::Travel;
use crate::arch::{cross_i32, multiply_u32, multiply_u64};
use crate::number::{Number, Raw, cmp_over_roots, root_u64, root_up};

/// A time is early by less than two to minus this of a grid step.
const TIME_BITS: i32 = 8;
/// What `Wide` can hold beyond a product of two differences.
const SPARE_BITS: i32 = 20;
/// Below two to this power, a radius needs only 32 bits of the root.
const SHORT_RADIUS_BITS: u32 = 31 - TIME_BITS as u32;

/// When a disc reaches a point, and the direction from the point to the disc's centre by then.
pub(crate) type Impact<R> = (Fraction<R>, Direction);

/// The answer needs more bits than the short path has.
#[derive(Debug)]
struct InDoubt;

impl<R: Raw> Travel<R> {
    /// The impact of a disc with the point that is `gap` from its centre, and not within it.
    ///
    /// The time is `(ahead − √chord) / |motion|²`, where `ahead` is `motion · gap`, `aside` is
    /// `motion × gap`, and `chord` is `|motion|²·radius² − aside²`. The normal then lies along
    /// `−√chord·motion − aside·motion.left()`.
    #[inline]
    pub fn time_to_point(&self, gap: &Delta<R>, radius: R::Wide) -> Option<Impact<R>> {
        self.short_time_to_point(gap, radius)
            .unwrap_or_else(|InDoubt| self.long_time_to_point(gap, radius))
    }

    /// Scales `|motion|²` and `radius²` up to fill 64 bits each, so that the upper half of the
    /// chord gives its root to 2⁻³¹ of `|motion|·radius`.
    #[inline]
    fn short_time_to_point(
        &self,
        gap: &Delta<R>,
        radius: R::Wide,
    ) -> Result<Option<Impact<R>>, InDoubt> {
        let (Some([dx, dy]), Some([x, y]), Some(radius)) =
            (self.motion.short(), gap.short(), radius.to_i64())
        else {
            return Err(InDoubt);
        };
        let span = dx.unsigned_abs() | dy.unsigned_abs() | x.unsigned_abs() | y.unsigned_abs();
        if span >> 30 != 0 || radius >> SHORT_RADIUS_BITS != 0 {
            return Err(InDoubt);
        }
        let ahead = cross_i32(dx, dy, -y, x);
        if ahead <= 0 {
            return Ok(None);
        }
        let (speed, aside) = (cross_i32(dx, dy, -dy, dx), cross_i32(dx, dy, x, y));

        let (speed_shift, radius_shift) =
            (speed.leading_zeros() / 2, (radius as u32 | 1).leading_zeros());
        let shift = speed_shift + radius_shift;
        if aside.unsigned_abs().leading_zeros() < shift {
            return Ok(None);
        }
        let radius = (radius as u32) << radius_shift;
        let room = multiply_u64((speed as u64) << (2 * speed_shift), multiply_u32(radius, radius));
        let miss = aside.unsigned_abs() << shift;
        let missed_by = multiply_u64(miss, miss);
        if !self.closes(missed_by.cmp(&room)) {
            return Ok(None);
        }
        let chord = (room - missed_by).div_ceil(1 << 64) as u64;
        let root = root_u64(chord);
        let root = root + u32::from(multiply_u32(root, root) < chord);

        // A unit of the root is 2^(32 − shift). If that is a fraction, the rest is scaled up to it.
        let (unit_shift, lift) = (32_u32.saturating_sub(shift), shift.saturating_sub(32));
        let numerator = ((ahead << lift) - (i64::from(root) << unit_shift)).max(0);
        let denominator = speed << lift;
        if numerator > denominator {
            return Ok(None);
        } else if numerator + (1 << unit_shift) > denominator {
            return Err(InDoubt);
        }
        let (along, across) = ((root >> 1) as i32, (miss >> 33) as i32);
        let across = if aside < 0 { -across } else { across };
        let normal =
            Direction::new(cross_i32(across, along, dx, dy), cross_i32(-along, across, dx, dy));
        let [numerator, denominator] = [numerator, denominator].map(Number::from_i64);
        Ok(Some((Fraction { numerator, denominator }, normal)))
    }

    /// The chord is below 2⁴ⁿ⁺¹, and takes 40 more bits for its root's fraction.
    #[inline(never)]
    fn long_time_to_point(&self, gap: &Delta<R>, radius: R::Wide) -> Option<Impact<R>> {
        let motion = &self.motion;
        let ahead = motion.dot(gap);
        if ahead <= Number::ZERO {
            return None;
        }
        let (speed, aside) = (motion.norm(), motion.cross(gap));
        let (room, missed_by) = (product::<R>(speed, radius.squared()), product::<R>(aside, aside));
        let clearance = missed_by.cmp_results(room);
        if !self.closes(clearance) {
            return None;
        }
        let chord = if clearance.is_eq() { Number::ZERO } else { room - missed_by };
        let bits = if R::IS_FLOAT { 0 } else { SPARE_BITS };
        let root = fine_root::<R>(chord, bits);
        let time = self.time_by_root(ahead, speed, root, bits, || chord)?;

        let [dx, dy] = motion.components().map(R::Huge::from);
        let aside = R::Huge::from(aside).scaled(bits);
        let (x, y) = (aside * dy - root * dx, -(aside * dx + root * dy));
        Some((time, Direction::new(x, y)))
    }

    /// Whether a disc passes before the start of a face, beyond its end, or (`Equal`) runs into
    /// the face itself. `gaps` lead from the centre to those ends. The motion heads to the left of
    /// the face, and the radius is not zero.
    ///
    /// The point of the disc that would touch first is `radius·(motion · face) / |face|` to the
    /// side of the centre's path, in the units of a cross product with the motion.
    #[inline]
    pub fn passes_face(&self, face: &Delta<R>, gaps: [&Delta<R>; 2], radius: R::Wide) -> Ordering {
        let (lean, norm, square) = (self.motion.dot(face), face.norm(), radius.squared());
        let side_of = |gap: &Delta<R>| {
            let aside = self.motion.cross(gap);
            match (aside.sign(), lean.sign()) {
                (Ordering::Greater, Ordering::Greater) => {
                    cmp_over_roots::<R>([aside, square], [lean, norm])
                }
                (Ordering::Less, Ordering::Less) => {
                    cmp_over_roots::<R>([lean, norm], [aside, square])
                }
                (aside, lean) => aside.cmp(&lean),
            }
        };
        if side_of(gaps[0]).is_lt() {
            Ordering::Less
        } else {
            side_of(gaps[1]).max(Ordering::Equal)
        }
    }

    /// When a disc reaches the line that runs along `face`, through the point that is `gap` from
    /// its centre. The motion heads to the left of the face.
    ///
    /// The time is `(ahead − radius·|face|) / approach`. A disc that the line already cuts has
    /// passed it, unless it `is_abreast` of the face: then only a float's rounding can be to blame.
    pub fn time_to_face(
        &self,
        face: &Delta<R>,
        gap: &Delta<R>,
        radius: R::Wide,
        is_abreast: impl FnOnce() -> bool,
    ) -> Option<Fraction<R>> {
        let ahead = face.cross(gap);
        if ahead <= Number::ZERO {
            return None;
        }
        let (approach, norm, square) = (face.cross(&self.motion), face.norm(), radius.squared());
        // An error of one in the root costs |motion| / approach of travel. That takes at most
        // n + 11 more bits, and the root's square 6n + 24 in all, which `Huge` has.
        let bits = if R::IS_FLOAT {
            0
        } else {
            let [x, y] = self.motion.components();
            (TIME_BITS + 2 + x.bits().max(y.bits()) - approach.bits()).max(0)
        };
        let reach = || product::<R>(square, norm);
        let root = match bits {
            ..=SPARE_BITS => root_up::<R>(square.scaled(bits), norm.scaled(bits)).into(),
            _ => fine_root::<R>(reach(), bits),
        };
        let has_passed = R::Huge::from(ahead).scaled(bits).cmp_results(root).is_lt();
        if has_passed && !(R::IS_FLOAT && is_abreast()) {
            return None;
        }
        self.time_by_root(ahead, approach, root, bits, reach)
    }

    /// `(ahead − √square) / denominator`, if the exact value is within the motion. `root` is that
    /// of the square, rounded up at `bits` fraction bits.
    #[inline]
    fn time_by_root(
        &self,
        ahead: R::Wide,
        denominator: R::Wide,
        root: R::Huge,
        bits: i32,
        square: impl FnOnce() -> R::Huge,
    ) -> Option<Fraction<R>> {
        let beyond = ahead - denominator;
        // A root that was rounded up decides, unless it ties.
        let to_end = R::Huge::from(beyond)
            .scaled(bits)
            .cmp_results(root)
            .then_with(|| product::<R>(beyond, beyond).cmp_results(square()));
        if !self.closes(to_end) {
            return None;
        }
        let (ahead, denominator) = (R::Huge::from(ahead).scaled(bits), denominator.scaled(bits));
        let numerator =
            if ahead.cmp_results(root).is_gt() { R::shorten(ahead - root) } else { Number::ZERO };
        Some(Fraction { numerator: numerator.min(denominator), denominator })
    }
}

/// The square root times `2^bits`. An integer one is rounded up.
#[inline(never)]
fn fine_root<R: Raw>(square: R::Huge, bits: i32) -> R::Huge {
    let square = square.scaled(2 * bits);
    let root = square.sqrt();
    if !R::IS_FLOAT && root.squared() < square { root + Number::ONE } else { root }
}

#[cfg(test)]
mod tests {
    use dashu_int::IBig;
    use fastrand::Rng;

    use super::{Delta, Fraction, Number, Raw, Travel};
    use crate::kernel::{Point, Until, Vector};

    fn parts(time: Fraction<i32>) -> [IBig; 2] {
        [time.numerator, time.denominator].map(|part| {
            let high = part.scaled(-32);
            (IBig::from(high.to_i64().unwrap()) << 32) + (part - high.scaled(32)).to_i64().unwrap()
        })
    }

    /// Aimed to graze the point, or to end on it, at every length and anywhere in the range.
    #[test]
    fn the_short_time_to_a_point_agrees_with_the_long_one() {
        let (mut rng, mut taken) = (Rng::with_seed(1), [0; 3]);
        for _ in 0..60_000 {
            let (bits, radius_bits) = (rng.u32(2..=31), rng.u32(1..=25));
            let radius = rng.i32(1..=1 << radius_bits);
            let mut any = |bits: u32| rng.i32(..) >> (32 - bits);
            let (center, motion) =
                (Point::new(any(32), any(32)), Vector::new(any(bits), any(bits)));
            let rim = [[5, 0], [3, 4], [-4, 3], [0, -5], [1, 1]][rng.usize(..5)];
            let [x, y] = rim.map(|side| side * (radius / 5) + rng.i32(-1..=1) * rng.i32(0..=1));
            let share = rng.i32(1..=2);
            let point =
                center + Vector::new(motion.x / share, motion.y / share) + Vector::new(x, y);
            let (gap, radius) = (Delta::new(center, point), radius.widen());
            let travel = Travel::new(motion, [Until::Touch, Until::Overlap][rng.usize(..2)]);
            if gap.dot(&gap) <= radius.squared() {
                continue;
            }
            let Ok(short) = travel.short_time_to_point(&gap, radius) else {
                taken[0] += 1;
                continue;
            };
            let long = travel.long_time_to_point(&gap, radius);
            assert_eq!(short.is_some(), long.is_some(), "{travel:?} {gap:?} {radius:?}");
            taken[1 + usize::from(short.is_some())] += 1;
            if let (Some((short, short_normal)), Some((long, long_normal))) = (short, long) {
                let ([a, b], [c, d]) = (parts(short), parts(long));
                let speed = IBig::from(motion.x).pow(2) + IBig::from(motion.y).pow(2);
                let lag = (a * &d - c * &b) * 256_u32;
                assert!(lag.pow(2) * speed < (b * d).pow(2), "{travel:?} {gap:?} {radius:?}");
                let error: Vector<i32> =
                    short_normal.with_length(1 << 18) - long_normal.with_length(1 << 18);
                assert!(
                    error.x.unsigned_abs() | error.y.unsigned_abs() <= 1,
                    "{travel:?} {gap:?} {radius:?}"
                );
            }
        }
        assert!(taken.iter().all(|&count| count > 1_000), "{taken:?}");
    }
}
