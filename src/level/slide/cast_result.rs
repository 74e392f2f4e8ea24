//! Whether each part of a scene lets a moving body by.

use super::boxes::{ShortRange, cast_box};
use super::piece::Part;
use super::scene::Scene;
use crate::kernel::{Direction, Travel, Until, Vector};
use crate::narrow::{Event, Feature, first_event};
use crate::number::Raw;
use crate::shape::Proxy;

pub(super) enum CastResult<R: Raw> {
    Clear,
    /// A one-way platform lets the body overlap it.
    Through,
    Blocked(Event<R>),
}

impl<R: Raw> Scene<'_, R> {
    /// Casts the body against each part that it would come near on moving by `glance`, which is
    /// the motion unless only its start matters. The motion is not zero.
    pub fn cast(
        &self,
        body: Proxy<'_, R>,
        motion: Vector<R>,
        glance: Vector<R>,
        take: &mut dyn FnMut(CastResult<R>, &Part<'_, R>),
    ) {
        let travel = Travel::new(motion, Until::Overlap);
        let swept = travel.swept(&body.bounds());
        let short_box = match body {
            Proxy::Aabb(body) => ShortRange::new(body, &swept)
                .filter(|range| range.holds(body, motion))
                .map(|_| body),
            _ => None,
        };
        let window = Travel::new(glance, Until::Overlap).swept(&body.bounds());
        self.visit(&window, &mut |part, piece| {
            if part.one_way.is_some() && part.overlaps(body) {
                return take(CastResult::Through, part);
            }
            let event = short_box
                .zip(piece)
                .and_then(|(body, piece)| cast_box(body, motion, piece))
                .unwrap_or_else(|| cast_any(body, &travel, part.proxy));
            let result = match (event, part.one_way) {
                (None, _) => CastResult::Clear,
                (Some(event), None) => CastResult::Blocked(event),
                (Some(event), Some(side)) => from_one_side(event, side),
            };
            take(result, part);
        });
    }
}

#[inline(never)]
fn cast_any<R: Raw>(
    body: Proxy<'_, R>,
    travel: &Travel<R>,
    other: Proxy<'_, R>,
) -> Option<Event<R>> {
    let mut event = None;
    first_event(body, travel, other, &mut event);
    event
}

/// Keeps the normals that face the side from which a one-way platform blocks.
fn from_one_side<R: Raw>(event: Event<R>, side: Vector<R>) -> CastResult<R> {
    let blocks = |normal: Direction| (-normal).opposes(side);
    let other = match event.feature {
        Feature::Corner(other) if blocks(Direction::along(&other)) => Some(other),
        _ => None,
    };
    match (blocks(event.direction()), other, event.feature) {
        (false, None, _) => CastResult::Through,
        (false, Some(normal), _) => CastResult::Blocked(Event { normal, ..event }),
        (true, None, Feature::Corner(_)) => {
            CastResult::Blocked(Event { feature: Feature::Corner(event.normal), ..event })
        }
        (true, ..) => CastResult::Blocked(event),
    }
}
