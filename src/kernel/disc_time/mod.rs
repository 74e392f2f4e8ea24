//! The time at which a moving disc reaches a point or a line.
//!
//! A hit or a miss is decided exactly. Only the time takes a root, which is rounded up, so that an
//! integer time is early by less than 1/256 of a grid step of travel.

use core::cmp::Ordering;

use super::delta::Delta;
use super::direction::Direction;
use super::distance::Radius;
use super::fraction::{Fraction, product};
use super::local::{LOCAL_BITS, Short, cross, dot, local};
use super::travel::Travel;
use crate::arch::{leading_zeros, multiply_u32, multiply_u64};
use crate::number::{Estimate, Number, Raw, cmp_over_roots, leading_bits, root_u128};

/// A time is early by less than two to minus this of a grid step.
const TIME_BITS: i32 = 8;
/// A motion is scaled up to this many bits, so that a root's last bit is worth little.
const MOTION_BITS: i32 = 21;

/// When a disc reaches a point, and the direction from the point to the disc's centre by then.
pub(crate) type Impact<R> = (Fraction<R>, Direction);

impl<R: Raw> Travel<R> {
    /// The impact of a disc with the point that is `gap` from its centre, and not within it.
    ///
    /// The time is `(ahead − √chord) / |motion|²`, where `ahead` is `motion · gap`, `aside` is
    /// `motion × gap`, and `chord` is `|motion|²·radius² − aside²`. The normal then lies along
    /// `−√chord·motion − aside·motion.left()`.
    #[inline]
    pub fn time_to_point(&self, gap: &Delta<R>, radius: &Radius<R>) -> Option<Impact<R>> {
        match local([&self.motion, gap], radius) {
            Some(([motion, gap], radius)) => self.short_time_to_point(motion, gap, radius),
            None => self.long_time_to_point(gap, radius),
        }
    }

    /// Each dot product is below 2⁶¹, and the chord below 2¹²².
    #[inline]
    fn short_time_to_point(&self, motion: Short, gap: Short, radius: i32) -> Option<Impact<R>> {
        let lifted @ [dx, dy] = lifted(motion);
        let ahead = dot(lifted, gap);
        if ahead <= 0 {
            return None;
        }
        let aside = cross(lifted, gap);
        let room = multiply_u64(dot(lifted, lifted) as u64, square(radius));
        let missed_by = multiply_u64(aside.unsigned_abs(), aside.unsigned_abs());
        if !self.closes(missed_by.cmp(&room)) {
            return None;
        }
        let root = Root::short(room - missed_by);
        let time = self.time_by_root(ahead, dot(lifted, motion), root, Number::from_i64)?;

        let ([along, across], _) = leading_bits([root.value as u64, aside.unsigned_abs()]);
        let (along, across) = ((along >> 1) as i32, (across >> 1) as i32);
        let across = if aside < 0 { -across } else { across };
        let (x, y) = (cross([across, along], [dx, dy]), cross([-along, across], [dx, dy]));
        Some((time, self.normal(Direction::new(x, y), aside.sign())))
    }

    /// The chord is below 2⁴ⁿ⁺³, or with a short motion below 2²ⁿ⁺⁴⁵.
    #[cold]
    #[inline(never)]
    fn long_time_to_point(&self, gap: &Delta<R>, radius: &Radius<R>) -> Option<Impact<R>> {
        let motion = &self.motion;
        let ahead = motion.dot(gap);
        if ahead <= Number::ZERO {
            return None;
        }
        let (speed, aside) = (motion.norm(), motion.cross(gap));
        let room = product::<R>(speed, radius.wide().squared());
        let missed_by = product::<R>(aside, aside);
        let clearance = missed_by.cmp_results(room);
        if !self.closes(clearance) {
            return None;
        }
        let chord = if clearance.is_eq() { Number::ZERO } else { room - missed_by };
        let bits = if R::IS_FLOAT { 0 } else { (MOTION_BITS - self.motion_bits()).max(0) };
        let (root, lift) = (Root::long::<R>(chord, bits), |value| lift::<R>(value, bits));
        let time = self.time_by_root(lift(ahead), lift(speed), root, R::shorten)?;

        let ([dx, dy], aside) = (motion.components().map(R::Huge::from), lift(aside));
        let (x, y) = (aside * dy - root.value * dx, -(aside * dx + root.value * dy));
        Some((time, self.normal(Direction::new(x, y), aside.sign())))
    }

    /// A head-on normal is exact. For integers of up to 32 bits any other is kept short, which makes
    /// it cheap to give a length.
    #[inline(always)]
    fn normal(&self, direction: Direction, aside: Ordering) -> Direction {
        match aside {
            _ if R::IS_FLOAT || size_of::<R>() > 4 => direction,
            Ordering::Equal => Direction::along(&self.motion.reversed()),
            Ordering::Less | Ordering::Greater => direction.shortened(),
        }
    }

    /// Whether a disc passes before the start of a face, beyond its end, or (`Equal`) runs into
    /// the face itself. `gaps` lead from the centre to those ends. The motion heads to the left of
    /// the face, and the radius is not zero.
    ///
    /// The point of the disc that would touch first is `radius·(motion · face) / |face|` to the
    /// side of the centre's path, in the units of a cross product with the motion.
    #[inline]
    pub fn passes_face(&self, gaps @ [start, end]: [&Delta<R>; 2], radius: &Radius<R>) -> Ordering {
        local([&self.motion, start, end], radius)
            .and_then(|([motion, start, end], radius)| {
                short_passes_face(motion, start, end, radius)
            })
            .unwrap_or_else(|| self.long_passes_face(gaps, radius))
    }

    #[cold]
    #[inline(never)]
    fn long_passes_face(&self, [start, end]: [&Delta<R>; 2], radius: &Radius<R>) -> Ordering {
        let face = Delta::new(start.end, end.end);
        let (lean, norm, square) = (self.motion.dot(&face), face.norm(), radius.wide().squared());
        let side_of = |gap: &Delta<R>| {
            let aside = self.motion.cross(gap);
            if aside.sign() != lean.sign() || lean == Number::ZERO {
                return aside.sign().cmp(&lean.sign());
            }
            let order = cmp_over_roots::<R>([aside, square], [lean, norm]);
            if lean.is_negative() { order.reverse() } else { order }
        };
        if side_of(start).is_lt() { Ordering::Less } else { side_of(end).max(Ordering::Equal) }
    }

    /// When a disc reaches the line that runs along `face`, through the point that is `gap` from
    /// its centre. The motion heads to the left of the face.
    ///
    /// The time is `(ahead − radius·|face|) / approach`. A disc that the line already cuts has
    /// passed it, unless it `is_abreast` of the face: then only a float's rounding can be to blame.
    ///
    /// An error of one in the root costs `|motion| / approach` of travel, so the face is scaled up
    /// until that is little.
    #[inline]
    pub fn time_to_face(
        &self,
        face: &Delta<R>,
        gap: &Delta<R>,
        radius: &Radius<R>,
        is_abreast: &dyn Fn() -> bool,
    ) -> Option<Fraction<R>> {
        if let Some(([motion, face, gap], radius)) = local([&self.motion, face, gap], radius)
            && let bits = face_bits(length(motion), cross(face, motion).bits())
            && length(face) + bits <= LOCAL_BITS as i32
        {
            let face = [face[0] << bits, face[1] << bits];
            let ahead = cross(face, gap);
            let root = Root::short(multiply_u64(square(radius), dot(face, face) as u64));
            if Self::has_passed(ahead, root, is_abreast) {
                return None;
            }
            return self.time_by_root(ahead, cross(face, motion), root, Number::from_i64);
        }
        self.long_time_to_face(face, gap, radius, is_abreast)
    }

    /// The scaling takes at most n + 9 bits, and so the root's square at most 6n + 21.
    #[cold]
    #[inline(never)]
    fn long_time_to_face(
        &self,
        face: &Delta<R>,
        gap: &Delta<R>,
        radius: &Radius<R>,
        is_abreast: &dyn Fn() -> bool,
    ) -> Option<Fraction<R>> {
        let approach = face.cross(&self.motion);
        let bits = if R::IS_FLOAT { 0 } else { face_bits(self.motion_bits(), approach.bits()) };
        let ahead = lift::<R>(face.cross(gap), bits);
        let root = Root::long::<R>(product::<R>(radius.wide().squared(), face.norm()), bits);
        if Self::has_passed(ahead, root, is_abreast) {
            return None;
        }
        self.time_by_root(ahead, lift::<R>(approach, bits), root, R::shorten)
    }

    #[inline]
    fn has_passed<N: Number>(ahead: N, root: Root<N>, is_abreast: &dyn Fn() -> bool) -> bool {
        ahead.cmp_results(root.value).is_lt() && !(R::IS_FLOAT && ahead > N::ZERO && is_abreast())
    }

    /// `(ahead − root) / denominator`, if the exact value is within the motion.
    #[inline(always)]
    fn time_by_root<N: Number>(
        &self,
        ahead: N,
        denominator: N,
        root: Root<N>,
        to_wide: impl Fn(N) -> R::Wide,
    ) -> Option<Fraction<R>> {
        let tie = if root.is_exact { Ordering::Equal } else { Ordering::Greater };
        if !self.closes((ahead - denominator).cmp_results(root.value).then(tie)) {
            return None;
        }
        let is_later = ahead.cmp_results(root.value).is_gt();
        let numerator = if is_later { (ahead - root.value).min(denominator) } else { N::ZERO };
        Some(Fraction { numerator: to_wide(numerator), denominator: to_wide(denominator) })
    }

    fn motion_bits(&self) -> i32 {
        let [x, y] = self.motion.components();
        x.bits().max(y.bits())
    }
}

/// `None` in doubt.
#[inline]
fn short_passes_face(motion: Short, start: Short, end: Short, radius: i32) -> Option<Ordering> {
    let (motion, face) = (lifted(motion), [end[0] - start[0], end[1] - start[1]]);
    let (lean, norm) = (dot(motion, face), Estimate::of(dot(face, face) as u64));
    // It is below 2³¹ and short by under 19 parts, and so by under 11 once it is rounded down.
    let along = Estimate::of(lean.unsigned_abs()).times(norm.inverse_root()).floor()?;
    let least = multiply_u32(along, radius as u32) as i64;
    let most = least + multiply_u32(11, radius as u32) as i64;
    let (low, high) = if lean < 0 { (-most, -least) } else { (least, most) };
    match cross(motion, start) {
        aside if aside < low => Some(Ordering::Less),
        aside if aside < high => None,
        _ => match cross(motion, end) {
            aside if aside > high => Some(Ordering::Greater),
            aside => (aside <= low).then_some(Ordering::Equal),
        },
    }
}

#[inline]
fn square(radius: i32) -> u64 {
    multiply_u32(radius as u32, radius as u32)
}

/// The bits of the longer component, and at least one.
#[inline(always)]
fn length([x, y]: Short) -> i32 {
    32 - leading_zeros(x.unsigned_abs() | y.unsigned_abs() | 1) as i32
}

#[inline]
fn lifted(motion @ [x, y]: Short) -> Short {
    let bits = (MOTION_BITS - length(motion)).max(0);
    [x << bits, y << bits]
}

#[inline]
fn face_bits(motion_bits: i32, approach_bits: i32) -> i32 {
    (TIME_BITS + 2 + motion_bits - approach_bits).max(0)
}

#[inline(never)]
fn lift<R: Raw>(value: R::Wide, bits: i32) -> R::Huge {
    R::Huge::from(value).scaled(bits)
}

/// A square root. An integer one is rounded up.
#[derive(Clone, Copy)]
struct Root<N> {
    value: N,
    is_exact: bool,
}

impl Root<i64> {
    #[inline(always)]
    fn short(square: u128) -> Self {
        let (floor, is_exact) = root_u128(square);
        Self { value: floor as i64 + i64::from(!is_exact), is_exact }
    }
}

impl<N: Number> Root<N> {
    /// The root times `2^bits`.
    #[inline(never)]
    fn long<R: Raw<Huge = N>>(square: N, bits: i32) -> Self {
        let square = square.scaled(2 * bits);
        let floor = square.sqrt();
        let is_exact = R::IS_FLOAT || floor.squared() == square;
        Self { value: if is_exact { floor } else { floor + N::ONE }, is_exact }
    }
}

#[cfg(test)]
mod tests;
