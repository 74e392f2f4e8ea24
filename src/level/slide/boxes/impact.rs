//! A box's first contact with one piece.

use core::cmp::Ordering;

use crate::arch::short_mul_div;
use crate::kernel::{Delta, Fraction, Vector};
use crate::narrow::{Event, Feature, Spot};
use crate::number::{Number, Raw, cmp_products, from_steps};

/// The box begins to overlap the piece `numerator / denominator` of the way along its motion.
#[derive(Clone, Copy)]
pub struct Impact {
    pub numerator: i64,
    pub denominator: i64,
    pub normal: [i32; 2],
    pub kind: ImpactKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ImpactKind {
    Face,
    /// A corner of the box meets one of a box, where the side across x is as good a face.
    Corner,
    /// A corner of the box meets an end of a slope, or grazes it.
    StartOfSlope,
    EndOfSlope,
    /// The piece is round or too long, and may or may not be in the way.
    Unknown,
}

impl Impact {
    /// Not all zeros, for which the compiler would call `memclr`.
    #[inline(always)]
    pub fn unknown() -> Self {
        Self { numerator: 1, denominator: 1, normal: [1, 1], kind: ImpactKind::Unknown }
    }

    /// Whether the box cannot move at all.
    #[inline(always)]
    pub fn is_immediate(&self) -> bool {
        self.numerator == 0
    }

    /// As [`Event::goes_before`].
    #[inline(never)]
    pub fn goes_before(&self, other: &Self) -> bool {
        let order =
            if self.numerator == 0 || other.numerator == 0 || self.denominator == other.denominator
            {
                self.numerator.cmp(&other.numerator)
            } else {
                cmp_products(self.numerator, other.denominator, other.numerator, self.denominator)
            };
        match order {
            Ordering::Equal => self.kind == ImpactKind::Face && other.kind != ImpactKind::Face,
            order => order.is_lt(),
        }
    }

    #[inline(always)]
    pub fn normal<R: Raw>(&self) -> Delta<R> {
        delta(self.normal)
    }

    /// The part of the motion up to it, rounded to its clear side, and whether that is still on
    /// the line of the whole.
    #[inline(always)]
    pub fn stop<R: Raw>(&self, [x, y]: [i32; 2]) -> Option<(Vector<R>, bool)> {
        let mut is_exact = true;
        let mut axis = |motion: i32, normal: i32| {
            if motion == 0 {
                return Some(R::ZERO);
            }
            let (covered, rest) = short_mul_div(motion, self.numerator, self.denominator)?;
            let rounds_up = rest > 0 && (normal > 0 || (normal == 0 && motion < 0));
            is_exact &= rest == 0;
            Some(from_steps((covered + i32::from(rounds_up)).into()))
        };
        let stop = Vector::new(axis(x, self.normal[0])?, axis(y, self.normal[1])?);
        Some((stop, is_exact || x == 0 || y == 0))
    }

    /// What the general casts would give, for an impact that is not [`ImpactKind::Unknown`].
    pub fn event<R: Raw>(&self, [x, y]: [i32; 2]) -> Option<Event<R>> {
        let Self { numerator, denominator, normal, kind } = *self;
        let feature = match kind {
            ImpactKind::Face | ImpactKind::Unknown => Feature::Face,
            ImpactKind::Corner => Feature::Corner(delta([-x, 0])),
            ImpactKind::StartOfSlope | ImpactKind::EndOfSlope => {
                // It grazes, unless it also heads into the side that joins the slope there.
                let is_on_x =
                    (kind == ImpactKind::StartOfSlope) == ((normal[0] > 0) == (normal[1] > 0));
                let side = if is_on_x { [normal[0].signum(), 0] } else { [0, normal[1].signum()] };
                (side[0] * x + side[1] * y < 0).then_some(Feature::Corner(delta(side)))?
            }
        };
        let time = Fraction {
            numerator: Number::from_i64(numerator),
            denominator: Number::from_i64(denominator),
        };
        Some(Event { time, normal: delta(normal), feature, spot: Spot::Unasked, edge: 0 })
    }
}

#[inline(always)]
fn delta<R: Raw>([x, y]: [i32; 2]) -> Delta<R> {
    Vector::new(from_steps(x.into()), from_steps(y.into())).delta()
}
