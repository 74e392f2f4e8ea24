//! Up and down: what kind of surface a normal belongs to, and how it turns a motion.
//!
//! Up is nearly always along y, where comparisons answer for the products.

use core::cmp::Ordering;

use super::rules::Surface;
use crate::error::Error;
use crate::kernel::{Delta, Fraction, Vector};
use crate::number::{Number, Raw, mul_div};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Terrain<S> {
    /// Zero if there are no floors.
    pub up: Vector<S>,
    pub rise: u16,
    pub run: u16,
}

impl<R: Raw> Terrain<R> {
    /// Whether a vector points up, level or down.
    #[inline(always)]
    pub(super) fn climb(&self, vector: &Delta<R>) -> Ordering {
        let Delta { start, end } = vector;
        if self.up.x != R::ZERO {
            self.up.delta().dot_sign(vector)
        } else if start.y == end.y || self.up.y == R::ZERO {
            Ordering::Equal
        } else if (start.y < end.y) == (self.up.y > R::ZERO) {
            Ordering::Greater
        } else {
            Ordering::Less
        }
    }

    /// Whether two vectors go to the same side of up or to opposite ones. `Equal` if only one
    /// goes sideways, and `None` if neither does. There are floors.
    #[inline(always)]
    pub(super) fn sideways(&self, a: &Delta<R>, b: &Delta<R>) -> Option<Ordering> {
        if self.up.x == R::ZERO && a.start.x != a.end.x && b.start.x != b.end.x {
            let agree = (a.start.x < a.end.x) == (b.start.x < b.end.x);
            return Some(if agree { Ordering::Greater } else { Ordering::Less });
        }
        let up = self.up.delta();
        match (turn(&up, a) as i8, turn(&up, b) as i8) {
            (0, 0) => None,
            (a, b) => Some((a * b).cmp(&0)),
        }
    }

    #[inline(always)]
    pub(super) fn surface(&self, normal: &Delta<R>) -> Surface {
        let is_level = self.up.x == R::ZERO && normal.start.x == normal.end.x;
        match self.climb(normal) {
            Ordering::Equal => Surface::Wall,
            _ if !(is_level || self.is_gentle(normal)) => Surface::Wall,
            Ordering::Greater => Surface::Floor,
            Ordering::Less => Surface::Ceiling,
        }
    }

    #[inline(never)]
    fn is_gentle(&self, normal: &Delta<R>) -> bool {
        let [numerator, denominator] =
            [self.rise, self.run].map(|length| Number::from_i64(length.into()));
        let is_within = |[across, along]: [R::Wide; 2]| {
            let slope = Fraction::<R> { numerator: across.abs(), denominator: along.abs() };
            slope.compare(&Fraction { numerator, denominator }).is_le()
        };
        let up = self.up.delta();
        self.run == 0
            || match self.up.x == R::ZERO {
                true => is_within(normal.components()),
                false => is_within([normal.cross(&up), normal.dot(&up)]),
            }
    }
}

#[inline(never)]
fn turn<R: Raw>(from: &Delta<R>, to: &Delta<R>) -> Ordering {
    from.cross_sign(to)
}

/// `motion`, pushed along `push` until it runs along the surface, and rounded away from that.
/// Floats, which cannot round a chosen way, move `step` away instead.
#[inline(always)]
pub(super) fn deflect<R: Raw>(
    motion: Vector<R>,
    normal: &Delta<R>,
    push: &Delta<R>,
    step: R::Wide,
) -> Result<Vector<R>, Error> {
    let (is_level, is_upright) = (normal.start.x == normal.end.x, normal.start.y == normal.end.y);
    if push.start.x == push.end.x && (is_level || motion.x == R::ZERO) {
        Ok(Vector::new(motion.x, R::ZERO))
    } else if push.start.x == push.end.x && !R::IS_FLOAT {
        Ok(Vector::new(motion.x, height_on(normal, motion.x).ok_or(Error::OutOfRange)?))
    } else if push.start.y == push.end.y && is_upright {
        Ok(Vector::new(R::ZERO, motion.y))
    } else {
        deflect_obliquely(motion, normal, push, step).ok_or(Error::OutOfRange)
    }
}

/// How far up y an integer slope goes over `x`, rounded to its outside.
#[inline(never)]
fn height_on<R: Raw>(normal: &Delta<R>, x: R) -> Option<R> {
    let [across, along] = normal.components();
    let (depth, _) = mul_div::<R>(x.widen(), across, along.abs());
    R::narrow(if along > Number::ZERO { -depth } else { depth })
}

#[inline(never)]
fn deflect_obliquely<R: Raw>(
    motion: Vector<R>,
    normal: &Delta<R>,
    push: &Delta<R>,
    step: R::Wide,
) -> Option<Vector<R>> {
    let share =
        Fraction::<R> { numerator: push.cross(&motion.delta()), denominator: push.dot(normal) };
    if share.is_zero() {
        return Some(Vector::ZERO);
    }
    let axis = |along_surface: R::Wide, outward: R::Wide| {
        let (value, rest) = share.of(along_surface);
        let nudge = match outward.sign() {
            Ordering::Greater if R::IS_FLOAT || rest > Number::ZERO => step,
            Ordering::Less if R::IS_FLOAT => -step,
            _ => Number::ZERO,
        };
        R::narrow(value + nudge)
    };
    let [x, y] = normal.components();
    Some(Vector::new(axis(-y, x)?, axis(x, y)?))
}
