//! Looking ahead of a body: how far it can go, and which surface stops it.

use core::mem;

use heapless::Vec;

use super::cast_result::CastResult;
use super::rules::Surface;
use super::scene::Scene;
use super::terrain::Terrain;
use crate::api::Collider;
use crate::kernel::{Advance, Delta, Fraction, Grid, Travel, Until, Vector};
use crate::narrow::{Event, Feature, Search, Spot, Stop};
use crate::number::{Number, Raw, from_steps, ordinal};
use crate::shape::{Proxy, Shape};

/// The most normals that are tried where corners meet.
const CHOICES: usize = 8;

/// A surface that the body has reached.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Touch<R> {
    pub normal: Delta<R>,
    pub id: u32,
}

/// What a motion that is not zero runs into.
pub(super) enum Ahead<R> {
    Nothing,
    /// The clear part of the motion, and the surface at its end.
    Surface(Vector<R>, Touch<R>),
}

/// Looks ahead of any body, among any obstacles.
#[derive(Clone, Copy)]
pub(super) struct ShapeCast<'a, R: Raw> {
    pub body: Shape<'a, R>,
    pub scene: &'a Scene<'a, R>,
    pub terrain: &'a Terrain<R>,
}

impl<R: Raw> ShapeCast<'_, R> {
    #[inline(never)]
    pub fn look(&self, motion: Vector<R>) -> Ahead<R> {
        let Some((event, id)) = self.first_hit(motion, motion) else { return Ahead::Nothing };
        let leg = self.stop_for(&event, motion);
        let normal = match event.feature {
            // The tangent where the body really is, rather than at the exact stop, is always clear.
            Feature::Round(_) => Delta::new(event.normal.start, event.normal.end + leg),
            _ => event.normal,
        };
        let chosen = match event.feature {
            Feature::Corner(_) => self.choose(&event.time, motion, leg),
            _ => None,
        };
        Ahead::Surface(leg, chosen.unwrap_or(Touch { normal, id }))
    }

    /// As much as is clear of a float motion that misses everything, but may round into something.
    pub fn trimmed(&self, motion: Vector<R>) -> Vector<R> {
        if self.body.translated(motion).is_err() || self.is_clear(motion) {
            return motion;
        }
        let (time, normal) = (Fraction::ONE, motion.delta().reversed());
        let arrival = Event { time, normal, feature: Feature::Face, spot: Spot::Unasked, edge: 0 };
        self.stop_for(&arrival, motion)
    }

    #[inline(always)]
    fn proxy(&self) -> Proxy<'_, R> {
        Proxy::of(&self.body)
    }

    /// The first event, and its obstacle. On a tie, corners yield to any other feature.
    fn first_hit(&self, motion: Vector<R>, glance: Vector<R>) -> Option<(Event<R>, u32)> {
        let mut first: Option<(Event<R>, u32)> = None;
        self.scene.cast(self.proxy(), motion, glance, &mut |result, part| {
            if let CastResult::Blocked(event) = result
                && first.as_ref().is_none_or(|(first, _)| event.goes_before(first))
            {
                first = Some((event, part.id));
            }
        });
        first
    }

    fn is_clear(&self, leg: Vector<R>) -> bool {
        let Ok(moved) = self.body.translated(leg) else { return false };
        let mut is_clear = true;
        self.scene.cast(self.proxy(), leg, leg, &mut |result, part| {
            is_clear &= match result {
                CastResult::Clear => !(R::IS_FLOAT && part.overlaps(Proxy::of(&moved))),
                CastResult::Through => true,
                CastResult::Blocked(_) => false,
            };
        });
        // Rounding can take a float body beyond its swept bounds, or through a thin edge.
        is_clear && !(R::IS_FLOAT && self.scene.overlaps(Proxy::of(&moved)))
    }

    fn stop_for(&self, event: &Event<R>, motion: Vector<R>) -> Vector<R> {
        if event.time.is_zero() {
            return Vector::ZERO;
        }
        let (advance, grid) = (Advance::new(motion, &event.time), grid(self.proxy(), motion));
        Stop::new(event, advance, Until::Overlap, grid, true).search(
            motion,
            event.time,
            Search::Cell,
            &|leg| self.is_clear(leg),
        )
    }

    #[inline]
    fn step(&self, motion: Vector<R>) -> R::Wide {
        grid(self.proxy(), motion).step.widen()
    }

    /// At a seam each tile offers the normal of its buried side too. The surface that they make
    /// together is the one that keeps most of the motion without running straight into another.
    fn choose(&self, time: &Fraction<R>, motion: Vector<R>, leg: Vector<R>) -> Option<Touch<R>> {
        let mut choices = self.normals_at(time, motion);
        let (there, motion) =
            (Self { body: self.body.translated(leg).ok()?, ..*self }, motion.delta());
        let kept = |normal: &Delta<R>| Fraction::<R> {
            numerator: normal.cross(&motion).abs(),
            denominator: normal.dot(&motion).abs(),
        };
        let tie_break = |normal: &Delta<R>| {
            (self.terrain.surface(normal) == Surface::Floor, normal.cross_sign(&motion))
        };
        let rank = |a: &Delta<R>, b: &Delta<R>| {
            kept(a).compare(&kept(b)).then_with(|| tie_break(a).cmp(&tie_break(b)))
        };
        let mut blocked = None;
        while let Some(mut touch) = choices.pop() {
            for other in &mut choices {
                if rank(&other.normal, &touch.normal).is_gt() {
                    mem::swap(other, &mut touch);
                }
            }
            let turn = touch.normal.cross_sign(&motion);
            let tangent = if turn.is_gt() { touch.normal.left() } else { touch.normal.right() };
            if turn.is_eq() || there.can_start_along(&tangent) {
                return Some(touch);
            }
            blocked = blocked.or(Some(touch));
        }
        blocked
    }

    /// The normals of all corners that meet at one time.
    fn normals_at(&self, time: &Fraction<R>, motion: Vector<R>) -> Vec<Touch<R>, CHOICES> {
        let mut choices = Vec::<Touch<R>, CHOICES>::new();
        self.scene.cast(self.proxy(), motion, motion, &mut |result, part| {
            if let CastResult::Blocked(event) = result
                && let Feature::Corner(other) = event.feature
                && event.time.compare(time).is_le()
            {
                for normal in [event.normal, other] {
                    if choices.iter().all(|known| known.normal.cross_sign(&normal).is_ne()) {
                        // With the list full, the body at worst stops for a frame.
                        _ = choices.push(Touch { normal, id: part.id });
                    }
                }
            }
        });
        choices
    }

    fn can_start_along(&self, direction: &Delta<R>) -> bool {
        let probe = direction.end - direction.start;
        let step = |axis: R| if R::IS_FLOAT { axis } else { from_steps(ordinal(axis).signum()) };
        probe == Vector::ZERO
            || self.first_hit(probe, Vector::new(step(probe.x), step(probe.y))).is_none_or(
                |(event, _)| {
                    if !R::IS_FLOAT {
                        return !event.time.is_zero();
                    }
                    // A float body stops up to a grid step short of the corner.
                    let [x, y] = direction.components().map(|axis| event.time.of(axis.abs()).0);
                    x.max(y) > self.step(probe).scaled(2)
                },
            )
    }
}

/// The grid that a body stops on.
#[inline]
pub(super) fn grid<R: Raw>(body: Proxy<'_, R>, motion: Vector<R>) -> Grid<R> {
    Grid::new(&Travel::new(motion, Until::Overlap).swept(&body.bounds()), motion)
}
