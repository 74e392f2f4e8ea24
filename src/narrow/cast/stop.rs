//! Rounding the place where a cast stops to a motion that the scalar can hold.
//!
//! A rounded motion leaves the exact line, and may clip something that the exact one passed. So
//! each candidate is cast again, unless it is clear by construction.

use core::cmp::Ordering;

use super::event::{Covered, Event, Feature, Travel, Until};
use crate::kernel::{Aabb, Fraction, Vector, product};
use crate::number::{Dyadic, Number, Raw};

/// How hard to look for a clear stop near the exact one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Search {
    /// The obstacle is wholly behind the line of the contact, so the clear side of it will do.
    ClearSide,
    /// The corners of the grid cell around the exact stop.
    Cell,
    /// Every point within two grid steps.
    TwoSteps,
}

/// The grid that a moving shape stops on. For floats it is twice the ulp of the largest
/// coordinate on the way, which is more than moving the shape can round by.
#[inline]
pub(crate) fn grid_step<R: Raw>(bounds: &Aabb<R>, travel: &Travel<R>) -> R::Wide {
    if !R::IS_FLOAT {
        return Number::ONE;
    }
    let Aabb { min, max } =
        travel.swept(bounds).union(&Aabb::spanning(travel.motion.start, travel.motion.end));
    let ulp =
        [min.x, min.y, max.x, max.y].into_iter().map(|value| Dyadic::of(value).exponent).max();
    <R::Wide>::ONE.scaled(ulp.unwrap_or(0) + 1)
}

/// One axis of the exact stop, and of the grid line next to it on the clear side.
#[derive(Clone, Copy)]
struct Axis<R: Raw> {
    rounded: R::Wide,
    /// One grid step towards the clear side.
    away: R::Wide,
    /// `rounded` less the exact value, in the time's units of `1 / denominator`.
    error: R::Wide,
}

impl<R: Raw> Axis<R> {
    fn new(
        (mut rounded, rest): (R::Wide, R::Wide),
        denominator: R::Wide,
        motion: R::Wide,
        normal: Ordering,
        step: R::Wide,
        until: Until,
    ) -> Self {
        let backwards = motion.sign().reverse();
        let side = normal.then(backwards);
        let mut error = -rest;
        // Stopping short of a touch means stepping back from it even where the grid is exact.
        let must_part = !R::IS_FLOAT && until == Until::Touch && side == backwards && side.is_ne();
        if side.is_gt() && (rest > Number::ZERO || must_part) {
            (rounded, error) = (rounded + Number::ONE, error + denominator);
        } else if must_part && rest == Number::ZERO {
            (rounded, error) = (rounded - Number::ONE, -denominator);
        }
        Self { rounded, away: if side.is_lt() { -step } else { step }, error }
    }

    fn at(&self, steps: i64) -> Option<R> {
        R::narrow(if steps == 0 {
            self.rounded
        } else {
            self.rounded + self.away * Number::from_i64(steps)
        })
    }

    fn squared_error_at(&self, steps: i64, denominator: R::Wide) -> R::Huge {
        (R::Huge::from(self.error) + product::<R>(self.away * Number::from_i64(steps), denominator))
            .squared()
    }
}

/// A motion near the event's whose own path `is_clear`, or else a shorter one, down to zero.
pub(crate) fn clear_stop<R: Raw>(
    event: &Event<R>,
    travel: &Travel<R>,
    covered: &Covered<R>,
    step: R::Wide,
    search: Search,
    is_clear: &mut dyn FnMut(Vector<R>) -> bool,
) -> Vector<R> {
    if event.time.is_zero() {
        return Vector::ZERO;
    }
    let ([dx, dy], [nx, ny]) = (travel.motion.components(), event.normal.components());
    let side = |normal: R::Wide| {
        if matches!(event.feature, Feature::Round) { Ordering::Equal } else { normal.sign() }
    };
    let denominator = event.time.denominator;
    let x = Axis::<R>::new(covered[0], denominator, dx, side(nx), step, travel.until);
    let y = Axis::<R>::new(covered[1], denominator, dy, side(ny), step, travel.until);
    let candidate = |i, j| Some(Vector::new(x.at(i)?, y.at(j)?));

    let is_on_the_line = dx == Number::ZERO
        || dy == Number::ZERO
        || (x.error == Number::ZERO && y.error == Number::ZERO);
    let mut accepts = |stop: &Vector<R>| *stop == Vector::ZERO || is_clear(*stop);
    let is_sure = !R::IS_FLOAT && (is_on_the_line || search == Search::ClearSide);
    candidate(0, 0)
        .filter(|stop| is_sure || accepts(stop))
        .or_else(|| {
            let steps: &[i64] = match search {
                _ if R::IS_FLOAT => &[0, 1, -1],
                Search::Cell => &[0, -1],
                _ => &[0, -1, 1, -2, 2, -3],
            };
            let is_near = |&(i, j): &(i64, i64)| {
                steps.len() <= 3
                    || x.squared_error_at(i, denominator) + y.squared_error_at(j, denominator)
                        <= product::<R>(denominator, denominator).scaled(2)
            };
            let around = steps.iter().flat_map(|&i| steps.iter().map(move |&j| (i, j))).skip(1);
            around.filter(is_near).filter_map(|(i, j)| candidate(i, j)).find(&mut accepts)
        })
        .or_else(|| retreat(event, travel, step, &mut accepts))
        .unwrap_or(Vector::ZERO)
}

/// Backs along the motion by 2, 8, 32… grid steps, and tries the grid on both sides of its line.
#[cold]
fn retreat<R: Raw>(
    event: &Event<R>,
    travel: &Travel<R>,
    step: R::Wide,
    accepts: &mut dyn FnMut(&Vector<R>) -> bool,
) -> Option<Vector<R>> {
    let motion = travel.motion.components();
    let denominator = motion[0].abs().max(motion[1].abs());
    let (reached, _) = event.time.of(denominator);
    let lengths = (1..64).step_by(2).map(|power| reached - step.scaled(power));
    lengths.take_while(|numerator| *numerator > Number::ZERO).find_map(|numerator| {
        [Ordering::Less, Ordering::Greater].into_iter().find_map(|side| {
            let axis = |motion| {
                let covered = Fraction::<R> { numerator, denominator }.of(motion);
                Axis::<R>::new(covered, denominator, motion, side, step, Until::Overlap).at(0)
            };
            Some(Vector::new(axis(motion[0])?, axis(motion[1])?)).filter(&mut *accepts)
        })
    })
}
