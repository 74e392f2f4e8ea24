//! An integer box among boxes and edges: nearly all that a platform game asks.
//!
//! Near the box every difference fits 32 bits and every product 64. So this finds the events of
//! the general casts at a fraction of their cost, and says so where a piece needs those.

mod bump;
mod dash;
mod room;

use core::slice;

use super::piece::Piece;
use super::scene::Scene;
use super::scout::{Ahead, Touch};
use crate::kernel::{Aabb, Vector};
use crate::narrow::Event;
use crate::number::Raw;
use crate::shape::Form;
use bump::ImpactKind;
use dash::Dash;

pub(crate) use bump::Bump;
pub(crate) use room::Room;

/// A box's way to a flat face among the kept pieces. `None` leaves the case to a [`Scout`](super::scout::Scout), which
/// always gives the same answer.
#[inline(always)]
pub(super) fn look_ahead_of_box<R: Raw>(
    scene: &Scene<'_, R>,
    body: Form<'_, R>,
    motion: Vector<R>,
) -> Option<Ahead<R>> {
    let Form::Aabb(body) = body else { return None };
    let pieces = scene.kept_for(body, motion)?;
    let mut dash = Dash::new(body, motion, pieces);
    let Some(mut piece) = dash.next_bump() else { return Some(Ahead::Nothing) };
    let mut leg = Vector::ZERO;
    if !(dash.bump.is_immediate() && dash.bump.kind == ImpactKind::Face && piece.one_way.is_none())
    {
        let Some(first) = first_bump(&mut dash, piece) else { return Some(Ahead::Nothing) };
        (piece, leg) = (first, box_stop(&dash, pieces)?);
    }
    scene.witness(piece, &dash.bump);
    Some(Ahead::Surface(leg, Touch { normal: dash.bump.normal(), id: piece.id }))
}

/// Goes on from the last bump, with `piece`, and leaves the dash at the first, or an unknown one.
#[inline(never)]
fn first_bump<'p, R: Raw>(dash: &mut Dash<'p, R>, piece: &'p Piece<R>) -> Option<&'p Piece<R>> {
    let (mut next, mut first): (_, Option<(&Piece<R>, Bump)>) = (Some(piece), None);
    while let Some(piece) = next {
        if (dash.bump.kind == ImpactKind::Face && piece.one_way.is_none()) || blocks(dash, piece) {
            let bump = &dash.bump;
            if bump.kind == ImpactKind::Unknown
                || (bump.kind == ImpactKind::Face && bump.is_immediate())
            {
                return Some(piece);
            }
            if first.as_ref().is_none_or(|(_, first)| bump.goes_before(first)) {
                if dash.pieces.is_empty() {
                    return Some(piece);
                }
                first = Some((piece, *bump));
            }
        }
        next = if dash.pieces.is_empty() { None } else { dash.next_bump() };
    }
    let piece;
    (piece, dash.bump) = first?;
    Some(piece)
}

/// Whether a bump with a corner or a one-way platform counts. One with both becomes unknown.
#[inline(never)]
fn blocks<R: Raw>(dash: &mut Dash<'_, R>, piece: &Piece<R>) -> bool {
    match (piece.one_way, dash.bump.kind) {
        (None, _) => {
            dash.bump.kind == ImpactKind::Unknown || dash.bump.event::<R>(dash.motion).is_some()
        }
        (Some(side), ImpactKind::Face) => {
            dash.bump.normal().dot_sign(&side.delta()).is_gt()
                && !piece.part().overlaps(Form::Aabb(dash.body))
        }
        (Some(_), _) => {
            dash.bump.kind = ImpactKind::Unknown;
            true
        }
    }
}

/// The motion up to the last bump, if that is with a face and the plain rounding of it is clear.
#[inline(never)]
fn box_stop<R: Raw>(dash: &Dash<'_, R>, pieces: &[Piece<R>]) -> Option<Vector<R>> {
    if dash.bump.kind != ImpactKind::Face {
        return None;
    }
    if dash.bump.is_immediate() {
        return Some(Vector::ZERO);
    }
    let (leg, is_on_the_line) = dash.bump.stop(dash.motion)?;
    if is_on_the_line || leg == Vector::ZERO {
        return Some(leg);
    }
    let again = &mut Dash::new(dash.body, leg, pieces);
    again.next_bump().and_then(|piece| first_bump(again, piece)).is_none().then_some(leg)
}

/// The box's event with one piece, or `None` if it takes a general cast to tell.
/// Some [`Room`] holds the motion.
pub(super) fn cast_box<R: Raw>(
    body: &Aabb<R>,
    motion: Vector<R>,
    piece: &Piece<R>,
) -> Option<Option<Event<R>>> {
    let mut dash = Dash::new(body, motion, slice::from_ref(piece));
    match dash.next_bump() {
        None => Some(None),
        Some(_) => (dash.bump.kind != ImpactKind::Unknown).then(|| dash.bump.event(dash.motion)),
    }
}
