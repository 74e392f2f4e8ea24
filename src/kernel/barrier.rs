//! A surface in a body's way, as an exact half-plane, and the motions that keep out of it.

use core::cmp::Ordering;

use super::advance::Grid;
use super::delta::Delta;
use super::fraction::Fraction;
use super::point::Vector;
use crate::arch::{FAVOURS_SPEED, cross_i32, divide};
use crate::number::{Estimate, Number, Raw, mul_div, over_root, short_mul_div, span};

/// It lets a body make each motion for which `normal · motion ≥ −gap`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier<R: Raw> {
    pub normal: Delta<R>,
    /// Below 2²ⁿ⁺².
    gap: R::Wide,
}

impl<R: Raw> Barrier<R> {
    /// The one that `motion` reaches at `time`.
    #[inline(always)]
    pub fn new(normal: Delta<R>, motion: Vector<R>, time: &Fraction<R>) -> Self {
        let gap = if time.is_zero() { Number::ZERO } else { Self::gap(&normal, motion, time) };
        Self { normal, gap }
    }

    #[inline(never)]
    fn gap(normal: &Delta<R>, motion: Vector<R>, time: &Fraction<R>) -> R::Wide {
        time.of(normal.dot(&motion.delta().reversed())).0
    }

    /// A time that is no later, and from which [`new`](Self::new) needs no long division. An
    /// integer one is earlier by under 2⁻²⁶ of itself, plus one over the normal's length in steps.
    #[inline(never)]
    pub fn timed(normal: &Delta<R>, motion: Vector<R>, time: &Fraction<R>) -> Fraction<R> {
        let denominator = normal.dot(&motion.delta().reversed());
        let is_short = |[x, y]: [i32; 2]| (x.unsigned_abs() | y.unsigned_abs()) >> 24 == 0;
        if let [Some(part), Some(whole), Some(approach)] =
            [time.numerator, time.denominator, denominator].map(Number::to_i64)
            && motion.delta().short().is_some_and(is_short)
            && part != 0
        {
            let share = Estimate::of(part as u64).times(Estimate::of(whole as u64).reciprocal());
            let Estimate { mantissa, exponent } = share.times(Estimate::of(approach as u64));
            return Fraction {
                numerator: Number::from_i64(i64::from(mantissa).scaled(exponent)),
                denominator,
            };
        }
        *time
    }

    /// Takes account of a leg that the body has made.
    #[inline]
    pub fn advance(&mut self, leg: Vector<R>) {
        if leg != Vector::ZERO {
            self.gap = self.gap + self.height(leg);
        }
    }

    #[inline(never)]
    fn height(&self, motion: Vector<R>) -> R::Wide {
        self.normal.dot(&motion.delta())
    }

    /// Whether the body is as near as [`deflect`](Self::deflect) would leave it: for integers,
    /// within a grid step.
    #[inline]
    pub fn is_reached(&self, push: &Delta<R>, grid: Grid<R>) -> bool {
        self.gap == Number::ZERO || self.is_within_rounding(push, grid)
    }

    #[inline(never)]
    fn is_within_rounding(&self, push: &Delta<R>, grid: Grid<R>) -> bool {
        if R::IS_FLOAT {
            return self.gap <= self.padding(grid).scaled(1);
        }
        let Delta { start, end } = self.normal;
        self.gap
            < if self.rounds_y(push) {
                end.y.widen() - start.y.widen()
            } else {
                end.x.widen() - start.x.widen()
            }
            .abs()
    }

    /// Whether the body is less than two grid steps away, along one axis or the other.
    pub fn is_near(&self, grid: Grid<R>) -> bool {
        let [x, y] = self.normal.components();
        self.gap < (x.abs().max(y.abs()) * grid.step.widen()).scaled(1)
    }

    /// Whether a motion goes into it, by more than the rounding of a float.
    pub fn stops(&self, motion: Vector<R>, grid: Grid<R>) -> bool {
        (self.gap + self.height(motion) + self.padding(grid)).is_negative()
    }

    /// `motion`, moved along `push` until it ends on the barrier. `None` if that is out of range.
    ///
    /// One coordinate is the nearest, and the other is then the first that is clear. The end is
    /// placed by the true surface, so roundings do not add up from leg to leg.
    #[inline]
    pub fn deflect(&self, motion: Vector<R>, push: &Delta<R>, grid: Grid<R>) -> Option<Vector<R>> {
        match along_an_axis(motion, &self.normal, push) {
            Some(kept) if self.is_reached(push, grid) => Some(kept),
            _ => self.deflect_by_division(motion, push, grid),
        }
    }

    #[inline(never)]
    fn deflect_by_division(
        &self,
        motion: Vector<R>,
        push: &Delta<R>,
        grid: Grid<R>,
    ) -> Option<Vector<R>> {
        self.short_deflection(motion, push).or_else(|| self.long_deflection(motion, push, grid))
    }

    /// For a push along an axis, as a floor's is, if all fits 64 bits.
    #[inline(always)]
    fn short_deflection(&self, motion: Vector<R>, push: &Delta<R>) -> Option<Vector<R>> {
        if !(FAVOURS_SPEED && push.is_axial()) {
            return None;
        }
        let rounds_y = push.start.x == push.end.x;
        let sorted = |[x, y]: [i32; 2]| if rounds_y { [x, y] } else { [y, x] };
        let ([along, across], [free, bound]) =
            (sorted(self.normal.short()?), sorted(motion.delta().short()?));
        let room = self.gap.to_i64()?.checked_add(cross_i32(along, 0, 0, free))?;
        let size = u64::from(across.unsigned_abs());
        if size == 0 {
            return None;
        }
        // Inverting the bits on the way in and out rounds a negative quotient down.
        let sign = room >> 63;
        let inward = i32::try_from(divide((room ^ sign) as u64, size).0 as i64 ^ sign).ok()?;
        let limit = if across < 0 { inward.min(bound) } else { inward.checked_neg()?.max(bound) };
        let limit = R::narrow(Number::from_i64(limit.into()))?;
        Some(if rounds_y { Vector::new(motion.x, limit) } else { Vector::new(limit, motion.y) })
    }

    #[inline(never)]
    fn long_deflection(
        &self,
        motion: Vector<R>,
        push: &Delta<R>,
        grid: Grid<R>,
    ) -> Option<Vector<R>> {
        let padding = if self.normal.is_axial() { Number::ZERO } else { self.padding(grid) };
        let least = padding - self.gap;
        let depth = least - self.height(motion);
        if depth <= Number::ZERO {
            return Some(motion);
        }
        let rounds_y = self.rounds_y(push);
        let sorted = |[x, y]: [R::Wide; 2]| if rounds_y { [x, y] } else { [y, x] };
        let ([along, across], [share, _]) =
            (sorted(self.normal.components()), sorted(push.components()));

        let mut free = if rounds_y { motion.x } else { motion.y };
        if share != Number::ZERO {
            // What is left of the gap is the rounding of the other coordinate, and goes back to that.
            let depth = if self.is_reached(push, grid) { depth - least } else { depth };
            let rate = self.normal.dot(push);
            let (whole, rest) = quotient::<R>(share, depth, rate)?;
            let below = free.widen() + whole;
            // A tie goes away from zero, so that half a step is a move.
            let is_above = (rest + rest).cmp(&rate.abs()).then(below.sign()).is_ge();
            free = R::narrow(if is_above { below + Number::ONE } else { below })?;
        }
        let (inward, _) = quotient::<R>(Number::ONE, along * free.widen() - least, across.abs())?;
        let bound = R::narrow(if across.is_negative() { inward } else { -inward })?;
        Some(if rounds_y { Vector::new(free, bound) } else { Vector::new(bound, free) })
    }

    /// Whether y is the coordinate that is rounded to the clear side.
    #[inline]
    fn rounds_y(&self, push: &Delta<R>) -> bool {
        if push.is_axial() {
            return push.start.x == push.end.x;
        }
        let [x, y] = self.normal.components();
        x.abs() <= y.abs()
    }

    /// A float body cannot be rounded a chosen way, so it keeps three quarters of a step away.
    #[inline]
    fn padding(&self, grid: Grid<R>) -> R::Wide {
        if !R::IS_FLOAT {
            return Number::ZERO;
        }
        let [x, y] = self.normal.components();
        let step = (x.abs() + y.abs()) * grid.step.widen();
        step - step.scaled(-2)
    }
}

/// `vector`, moved along `push` until it is square to `normal`. `None` if that is out of range.
///
/// Each coordinate is the nearest, and an integer tie goes to the even one.
#[inline]
pub(crate) fn flatten<R: Raw>(
    vector: Vector<R>,
    normal: &Delta<R>,
    push: &Delta<R>,
) -> Option<Vector<R>> {
    along_an_axis(vector, normal, push).or_else(|| flatten_obliquely(vector, normal, push))
}

#[inline(never)]
fn flatten_obliquely<R: Raw>(
    vector: Vector<R>,
    normal: &Delta<R>,
    push: &Delta<R>,
) -> Option<Vector<R>> {
    let (share, rate) = (push.cross(&vector.delta()), push.dot(normal));
    let axis = |tangent: R::Wide| {
        let (below, rest) = quotient::<R>(tangent, share, rate)?;
        let is_odd = !R::IS_FLOAT && below.scaled(-1).scaled(1) != below;
        let tie = if is_odd { Ordering::Greater } else { Ordering::Less };
        let is_above = (rest + rest).cmp(&rate.abs()).then(tie).is_gt();
        R::narrow(if is_above { below + Number::ONE } else { below })
    };
    let [x, y] = normal.components();
    Some(Vector::new(axis(-y)?, axis(x)?))
}

/// The other coordinate alone, if the normal and the push lie along one axis.
#[inline]
fn along_an_axis<R: Raw>(
    vector: Vector<R>,
    normal: &Delta<R>,
    push: &Delta<R>,
) -> Option<Vector<R>> {
    if normal.start.x == normal.end.x && push.start.x == push.end.x {
        Some(Vector::new(vector.x, R::ZERO))
    } else if normal.start.y == normal.end.y && push.start.y == push.end.y {
        Some(Vector::new(R::ZERO, vector.y))
    } else {
        None
    }
}

/// `a · b / divisor` rounded down, and what is left of the divisor's magnitude. `None` if it is
/// far beyond any scalar, where `Wide` might not hold it.
#[inline(never)]
fn quotient<R: Raw>(a: R::Wide, b: R::Wide, divisor: R::Wide) -> Option<(R::Wide, R::Wide)> {
    if a == Number::ZERO || b == Number::ZERO {
        return Some((Number::ZERO, Number::ZERO));
    }
    let (a, divisor) = (if divisor.is_negative() { -a } else { a }, divisor.abs());
    if FAVOURS_SPEED && let short @ Some(_) = short_mul_div(&a, &b, &divisor) {
        return short;
    }
    let most = 8 * size_of::<R>() as i32 + 4;
    let fits = R::IS_FLOAT || a.bits() + b.bits() - divisor.bits() <= most;
    (fits && divisor != Number::ZERO).then(|| mul_div::<R>(a, b, divisor))
}

/// Whether a move is over three grid steps long.
pub(crate) fn is_longer_than_rounding<R: Raw>(moved: &Delta<R>, grid: Grid<R>) -> bool {
    moved.norm() > grid.step.widen().squared() * Number::from_i64(9)
}

/// Whether a move gains more along `pull` than four grid steps on each axis could.
pub(crate) fn is_beyond_rounding<R: Raw>(moved: &Delta<R>, pull: Vector<R>, grid: Grid<R>) -> bool {
    let pull = &pull.delta();
    pull.dot(moved) > pull.dot(&grid.steps(4, pull).delta())
}

/// Whether a body that moves by `moved` gets further along `pull`, where `times` say when `pull`
/// meets a surface from before the move and from after it. The sum is below 2²ⁿ⁺¹¹.
pub(crate) fn cmp_landings<R: Raw>(
    pull: &Delta<R>,
    moved: &Delta<R>,
    [before, after]: [&Fraction<R>; 2],
) -> Ordering {
    const FINE_BITS: i32 = 8;
    let whole = pull.norm().scaled(FINE_BITS);
    (pull.dot(moved).scaled(FINE_BITS) + after.of(whole).0).cmp(&before.of(whole).0)
}

/// The part of a velocity that goes against a normal, or zero. An integer one is rounded up.
pub(crate) fn speed_into<R: Raw>(velocity: Vector<R>, normal: &Delta<R>) -> Option<R> {
    R::narrow(over_root::<R>((-normal.dot(&velocity.delta())).max(Number::ZERO), normal.norm()))
}

/// Orders two normals by how much of a motion, which goes against both, runs along their surfaces.
#[inline(never)]
pub(crate) fn cmp_glancing<R: Raw>(a: &Delta<R>, b: &Delta<R>, motion: &Delta<R>) -> Ordering {
    let slope = |normal: &Delta<R>| Fraction::<R> {
        numerator: normal.cross(motion).abs(),
        denominator: normal.dot(motion).abs(),
    };
    slope(a).compare(&slope(b))
}

/// Orders the tangent of the angle between two lines against `rise / run`.
#[inline]
pub(crate) fn cmp_slope<R: Raw>(a: &Delta<R>, b: &Delta<R>, [rise, run]: [u16; 2]) -> Ordering {
    if FAVOURS_SPEED
        && !R::IS_FLOAT
        && b.start.x == b.end.x
        && let Some(x) = span(a.start.x, a.end.x)
        && let Some(y) = span(a.start.y, a.end.y)
        && (x | y) >> 31 == 0
    {
        return cross_i32(x as i32, y as i32, rise.into(), run.into()).cmp(&0);
    }
    cmp_any_slope(a, b, [rise, run])
}

#[inline(never)]
fn cmp_any_slope<R: Raw>(a: &Delta<R>, b: &Delta<R>, [rise, run]: [u16; 2]) -> Ordering {
    let scaled = |value: R::Wide, by: u16| value.abs() * Number::from_i64(by.into());
    scaled(a.cross(b), run).cmp(&scaled(a.dot(b), rise))
}
