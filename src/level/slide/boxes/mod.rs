//! An integer box among boxes and edges: nearly all that a platform game asks.
//!
//! Near the box every difference fits 32 bits and every product 64. So this finds the events of
//! the general casts at a fraction of their cost, and says so where a piece needs those.

mod impact;
mod short_range;
mod swept_box;

use core::slice;

use super::piece::Piece;
use super::scene::Scene;
use super::shape_cast::{Ahead, Touch};
use crate::kernel::{Aabb, Vector};
use crate::narrow::Event;
use crate::number::Raw;
use crate::shape::Proxy;
use impact::{Impact, ImpactKind};
use swept_box::SweptBox;

pub(crate) use short_range::ShortRange;

/// A box's way to a flat face among the kept pieces. `None` leaves the case to a [`ShapeCast`](super::shape_cast::ShapeCast), which
/// always gives the same answer.
#[inline(always)]
pub(super) fn look_ahead_of_box<R: Raw>(
    scene: &Scene<'_, R>,
    body: Proxy<'_, R>,
    motion: Vector<R>,
) -> Option<Ahead<R>> {
    let Proxy::Aabb(body) = body else { return None };
    let pieces = scene.kept_for(body, motion)?;
    let mut cast = SweptBox::new(body, motion, pieces);
    let Some(mut piece) = cast.next_impact() else { return Some(Ahead::Nothing) };
    let mut leg = Vector::ZERO;
    if !(cast.impact.is_immediate()
        && cast.impact.kind == ImpactKind::Face
        && piece.one_way.is_none())
    {
        let Some(first) = first_impact(&mut cast, piece) else { return Some(Ahead::Nothing) };
        (piece, leg) = (first, box_stop(&cast, pieces)?);
    }
    Some(Ahead::Surface(leg, Touch { normal: cast.impact.normal(), id: piece.id }))
}

/// Goes on from the last impact, with `piece`, and leaves the cast at the first, or an unknown one.
#[inline(never)]
fn first_impact<'p, R: Raw>(
    cast: &mut SweptBox<'p, R>,
    piece: &'p Piece<R>,
) -> Option<&'p Piece<R>> {
    let (mut next, mut first): (_, Option<(&Piece<R>, Impact)>) = (Some(piece), None);
    while let Some(piece) = next {
        if (cast.impact.kind == ImpactKind::Face && piece.one_way.is_none()) || blocks(cast, piece)
        {
            let impact = &cast.impact;
            if impact.kind == ImpactKind::Unknown
                || (impact.kind == ImpactKind::Face && impact.is_immediate())
            {
                return Some(piece);
            }
            if first.as_ref().is_none_or(|(_, first)| impact.goes_before(first)) {
                if cast.pieces.is_empty() {
                    return Some(piece);
                }
                first = Some((piece, *impact));
            }
        }
        next = if cast.pieces.is_empty() { None } else { cast.next_impact() };
    }
    let piece;
    (piece, cast.impact) = first?;
    Some(piece)
}

/// Whether an impact with a corner or a one-way platform counts. One with both becomes unknown.
#[inline(never)]
fn blocks<R: Raw>(cast: &mut SweptBox<'_, R>, piece: &Piece<R>) -> bool {
    match (piece.one_way, cast.impact.kind) {
        (None, _) => {
            cast.impact.kind == ImpactKind::Unknown || cast.impact.event::<R>(cast.motion).is_some()
        }
        (Some(side), ImpactKind::Face) => {
            cast.impact.normal().dot_sign(&side.delta()).is_gt()
                && !piece.part().overlaps(Proxy::Aabb(cast.body))
        }
        (Some(_), _) => {
            cast.impact.kind = ImpactKind::Unknown;
            true
        }
    }
}

/// The motion up to the last impact, if that is with a face and the plain rounding of it is clear.
#[inline(never)]
fn box_stop<R: Raw>(cast: &SweptBox<'_, R>, pieces: &[Piece<R>]) -> Option<Vector<R>> {
    if cast.impact.kind != ImpactKind::Face {
        return None;
    }
    if cast.impact.is_immediate() {
        return Some(Vector::ZERO);
    }
    let (leg, is_on_the_line) = cast.impact.stop(cast.motion)?;
    if is_on_the_line || leg == Vector::ZERO {
        return Some(leg);
    }
    let again = &mut SweptBox::new(cast.body, leg, pieces);
    again.next_impact().and_then(|piece| first_impact(again, piece)).is_none().then_some(leg)
}

/// The box's event with one piece, or `None` if it takes a general cast to tell.
/// Some [`ShortRange`] holds the motion.
pub(super) fn cast_box<R: Raw>(
    body: &Aabb<R>,
    motion: Vector<R>,
    piece: &Piece<R>,
) -> Option<Option<Event<R>>> {
    let mut cast = SweptBox::new(body, motion, slice::from_ref(piece));
    match cast.next_impact() {
        None => Some(None),
        Some(_) => {
            (cast.impact.kind != ImpactKind::Unknown).then(|| cast.impact.event(cast.motion))
        }
    }
}
