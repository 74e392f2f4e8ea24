//! Casting a shape through a level.
//!
//! A shape with area overlaps the level as soon as it overlaps any obstacle, so the first event gives
//! the time. Only its normal can be a seam's, and only where it is at an obstacle's vertex.

mod corner;
mod hit;
mod thin;

use core::cell::Cell;
use core::cmp::Ordering;

use super::edges::{Way, covering_face};
use super::normal::{Normal, cmp_facing};
use super::outcome::Outcome;
use super::overlap::first_overlapped;
use super::source::{Part, Source};
use crate::error::Error;
use crate::kernel::{Aabb, Advance, Fraction, Grid, RawProbe, Travel, Until, Vector};
use crate::narrow::{Event, Feature, Search, Spot, Stop, first_event, overlaps};
use crate::number::{Raw, Scalar};
use crate::shape::{Lower, Proxy};

pub use hit::ShapeHit;

/// A shape's first contact with an obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Impact<R: Raw> {
    pub event: Event<R>,
    pub id: u32,
    one_way: Option<Vector<R>>,
    /// The obstacle's, or those of its edge.
    bounds: Aabb<R>,
    radius: Option<R>,
}

#[inline]
pub(crate) fn cast_shape<S: Scalar>(
    shape: &impl Lower<S>,
    motion: Vector<S::AsRaw>,
    level: impl Source<S::AsRaw>,
) -> Result<Outcome<ShapeHit<S>>, Error> {
    let swept = Proxy::of(shape).swept(motion)?;
    Ok(first_impact(shape, motion, &swept, level).map_hit(|mut impact| {
        let body = Proxy::of(shape);
        impact.expose(body, motion, level);
        let Impact { event: event @ Event { time, .. }, id, .. } = &impact;
        // What has no area must stop short, or the next cast could not tell which side it is on.
        let until = if body.has_area() { Until::Overlap } else { Until::Touch };
        let stop = match time.is_zero() {
            true => Vector::ZERO,
            false => {
                let (advance, grid) = (Advance::new(motion, time), Grid::new(&swept, motion));
                let is_clear = |stop| is_clear(shape, stop, level, *id);
                Stop::new(event, advance, until, grid, true).search(
                    motion,
                    *time,
                    Search::TwoSteps,
                    &is_clear,
                )
            }
        };
        ShapeHit::new(&impact, body.radius(), motion, stop)
    }))
}

/// Whether a motion misses, and a float shape is still clear once the move has rounded it.
fn is_clear<S: Scalar>(
    shape: &impl Lower<S>,
    motion: Vector<S::AsRaw>,
    level: impl Source<S::AsRaw>,
    target: u32,
) -> bool {
    let body = Proxy::of(shape);
    let ends_clear = || {
        let Ok(moved) = body.moved(motion) else { return false };
        let (moved, mut is_clear) = (Proxy::of(&moved), true);
        level.search(&RawProbe::over(moved.bounds()), |part| {
            let blocks =
                part.one_way.is_none() || (part.id == target && !overlaps(body, part.proxy));
            is_clear &= !(blocks && overlaps(moved, part.proxy));
        });
        is_clear
    };
    body.swept(motion).is_ok_and(|swept| first_impact(shape, motion, &swept, level).is_miss())
        && (motion.shifts_exactly() || ends_clear())
}

/// There is a copy for each type of shape, so that a program links only what its shapes need.
#[inline(never)]
fn first_impact<S: Scalar>(
    shape: &impl Lower<S>,
    motion: Vector<S::AsRaw>,
    swept: &Aabb<S::AsRaw>,
    level: impl Source<S::AsRaw>,
) -> Outcome<Impact<S::AsRaw>> {
    let (bounds, has_area) = (Proxy::of(shape).bounds(), Proxy::of(shape).has_area());
    if !has_area && let Some(id) = first_overlapped(shape, level) {
        return Outcome::Overlapping { id };
    }
    let (travel, limit) = (&Travel::new(motion, Until::Overlap), &Cell::new(Fraction::ONE));
    let probe = &RawProbe::new(bounds, travel.motion, *swept);
    let (mut first, mut inside) = (None::<Impact<S::AsRaw>>, None);
    let mut keep = |impact: Impact<S::AsRaw>| {
        if first.as_ref().is_none_or(|first| impact.order(first, travel).is_lt()) {
            limit.set(impact.event.time);
            probe.end_at(&impact.bounds);
            first = Some(impact);
        }
    };
    level.search(probe, |part| {
        let (body, other) = (Proxy::of(shape), part.proxy);
        if bounds.meets(&other.bounds()) && overlaps(body, other) {
            if part.one_way.is_none() {
                inside = Some(part.id);
                probe.close();
            }
            return;
        }
        // Edge by edge, ties within an outline are settled as those between tiles are.
        let is_whole = other.radius().is_some() || (other.is_convex() && part.one_way.is_none());
        if is_whole || !has_area || travel.motion.is_zero() {
            Impact::with(body, travel, other, part, level).map(&mut keep);
        } else {
            Way { body: bounds, travel, window: swept, limit }.edges(part, &mut |edge, _| {
                Impact::with(Proxy::of(shape), travel, Proxy::of(edge), part, level).map(&mut keep);
            });
        }
    });
    if let Some(id) = inside {
        return Outcome::Overlapping { id };
    } else if !has_area {
        thin::improve(&mut first, Proxy::of(shape), motion, swept, level);
    }
    first.map_or(Outcome::Miss, Outcome::Hit)
}

impl<R: Raw> Impact<R> {
    /// The impact with a piece of a part, if that blocks the body.
    #[inline(always)]
    fn with(
        body: Proxy<'_, R>,
        travel: &Travel<R>,
        piece: Proxy<'_, R>,
        part: &Part<'_, R>,
        level: impl Source<R>,
    ) -> Option<Self> {
        let mut event = None;
        first_event(body, travel, piece, &mut event);
        let mut impact = Self::new(event?, piece, part);
        (part.one_way.is_none() || impact.is_from_its_side(level)).then_some(impact)
    }

    #[inline(always)]
    fn new(event: Event<R>, piece: Proxy<'_, R>, &Part { id, one_way, .. }: &Part<'_, R>) -> Self {
        Self { event, id, one_way, bounds: piece.bounds(), radius: piece.radius() }
    }

    fn normal(&self) -> Normal<R> {
        match self.event.feature {
            Feature::Round(normal) => Normal::Round(normal),
            Feature::Face | Feature::Corner(_) => Normal::Flat(self.event.normal),
        }
    }

    /// Whether a one-way part blocks it. A body that is passing through a row of them is not caught by
    /// the corners between.
    #[inline(never)]
    fn is_from_its_side(&mut self, level: impl Source<R>) -> bool {
        let side = self.one_way.unwrap_or(Vector::ZERO).delta();
        if let Feature::Corner(other) = self.event.feature
            && self.event.normal.dot_sign(&side).is_le()
        {
            (self.event.normal, self.event.feature) = (other, Feature::Corner(self.event.normal));
        }
        let is_seam = |vertex| covering_face(level, vertex, &self.normal()).is_some();
        self.normal().dot_sign(&side).is_gt()
            && match (self.event.spot, self.event.feature) {
                (Spot::OfObstacle(vertex), Feature::Face | Feature::Round(_)) => !is_seam(vertex),
                _ => true,
            }
    }

    /// `Less` if it comes first. On a tie the surer normal does, and then the squarer.
    #[inline(never)]
    fn order(&self, other: &Self, travel: &Travel<R>) -> Ordering {
        let (own, other) = (&self.event, &other.event);
        own.time
            .compare_results(&other.time)
            .then(own.feature.rank().cmp(&other.feature.rank()))
            .then_with(|| cmp_facing(&own.normal, &other.normal, &travel.motion))
    }

    /// Replaces a normal that only a seam has with that of the level's surface.
    #[inline(always)]
    fn expose(&mut self, body: Proxy<'_, R>, motion: Vector<R>, level: impl Source<R>) {
        let (Spot::OfObstacle(vertex), None) = (self.event.spot, self.radius) else { return };
        let face = match self.event.feature {
            // A round time is a little early, so a seam can seem to come before the face beside it.
            Feature::Round(_) if body.radius().is_some() => {
                covering_face(level, vertex, &self.normal())
            }
            Feature::Corner(_) if body.radius().is_none() => {
                corner::normal_at(self, vertex, body, motion, level)
            }
            _ => None,
        };
        if let Some((normal, id)) =
            face.filter(|(normal, _)| normal.dot_sign(&motion.delta()).is_lt())
        {
            (self.event.normal, self.event.feature, self.id) = (normal, Feature::Face, id);
        }
    }
}
