//! Looking ahead of a body: which surface stops it, and how far it can go.

use core::cmp::Ordering;

use super::body::Body;
use super::cast::{Contact, cast_at_solid};
use super::rules::Surface;
use super::solver::{Course, Solver, along};
use super::terrain::{opposes, turn};
use crate::kernel::{Advance, Barrier, Delta, Fraction, Grid, Until, Vector, cmp_glancing};
use crate::narrow::{Event, Search, Spot, Stop};
use crate::number::Raw;

/// The most pieces that are passed over in the search for an exposed face.
const MOST_COVERS: usize = 4;

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// The first surface in the way of a motion that is not zero. It is never a seam's.
    #[inline(never)]
    pub fn look(&self, body: &B, motion: Vector<R>) -> Option<Contact<R>> {
        let mut found = None;
        self.look_into(body, motion, &mut found);
        found
    }

    /// [`look`](Self::look) in place, since a copy is a call to `memcpy`.
    #[inline]
    pub fn look_into<'c>(
        &self,
        body: &B,
        motion: Vector<R>,
        found: &'c mut Option<Contact<R>>,
    ) -> Option<&'c Contact<R>> {
        *found = None;
        self.scene.find(body, motion, found);
        let contact = found.as_mut()?;
        if contact.corner.is_some() {
            self.resolve_corner(body, motion, contact);
        }
        Some(contact)
    }

    /// Where a corner of the body meets those of several pieces, each offers its buried sides too.
    /// Together they have one exposed face on each hand. This takes the one that the body can
    /// follow, and of two such the one that keeps more of the motion.
    #[inline(never)]
    fn resolve_corner(&self, body: &B, motion: Vector<R>, contact: &mut Contact<R>) {
        let Ok(there) = &body.moved(self.stop(body, motion, contact)) else { return };
        let (terrain, motion) = (&self.rules.terrain, &motion.delta());
        let faces = [Ordering::Greater, Ordering::Less]
            .map(|hand| self.exposed_face(there, motion, contact, hand));
        let rank = |(normal, _): &(Delta<R>, u32), (other, _): &(Delta<R>, u32)| {
            let is_open = along(normal, turn(normal, motion)).is_none_or(|it| !opposes(&it, other));
            let is_level = normal.start.x == normal.end.x;
            (is_open, terrain.surface(normal) == Surface::Floor, is_level)
        };
        (contact.normal, contact.id) = match faces {
            [None, None] => return self.prefer_own_face(there, contact),
            [Some(only), None] | [None, Some(only)] => only,
            [Some(left), Some(right)] => {
                let (own, other) = (rank(&left, &right), rank(&right, &left));
                let is_concave = turn(&right.0, &left.0).is_lt();
                let by_room = if is_concave { own.0.cmp(&other.0) } else { Ordering::Equal };
                let order = by_room.then_with(|| cmp_glancing(&left.0, &right.0, motion));
                if order.then((own.1, own.2).cmp(&(other.1, other.2))).is_gt() {
                    left
                } else {
                    right
                }
            }
        };
    }

    /// A body with no way on is stopped by the obstacle's own face, rather than by a side of its own.
    #[cold]
    fn prefer_own_face(&self, body: &B, contact: &mut Contact<R>) {
        let (inward, mut is_face) = (body.grid(Vector::ZERO).steps(-2, &contact.normal), false);
        self.scene.each_piece(body, inward, &mut |piece| {
            let [first, last] = piece.convex.support(&contact.normal);
            is_face |= piece.id == contact.id && first != last;
        });
        contact.normal = contact.corner.filter(|_| !is_face).unwrap_or(contact.normal);
    }

    /// The normal and the id of the face that leads off on one hand, if the motion is against it.
    fn exposed_face(
        &self,
        body: &B,
        motion: &Delta<R>,
        contact: &Contact<R>,
        hand: Ordering,
    ) -> Option<(Delta<R>, u32)> {
        let outer = |Contact { normal, corner, id, .. }: &Contact<R>| {
            (corner.filter(|other| turn(normal, other) == hand).unwrap_or(*normal), *id)
        };
        let (mut face, grid) = (outer(contact), body.grid(Vector::ZERO));
        for _ in 0..MOST_COVERS {
            let way = along(&face.0, hand)?;
            let (probe, glance) = (way.end - way.start, grid.steps(2, &way));
            let is_here = |cover: &Contact<R>| match Grid::<R>::ROUNDS {
                true => Barrier::new(cover.normal, probe, &cover.time).is_near(grid),
                false => cover.time.is_zero(),
            };
            let mut cover = None;
            self.scene.find_near(body, probe, glance, &mut cover);
            match cover.as_ref().filter(|it| is_here(it)) {
                None => return Some(face),
                Some(cover) => face = Some(outer(cover)).filter(|it| opposes(&it.0, motion))?,
            }
        }
        None
    }

    /// The leg that takes the body up to a contact on its course.
    ///
    /// One that `ends` at a steep slope is put back on the floor that it followed. Left a step
    /// above that, the body would slide down the slope and walk up to it by turns.
    #[inline(never)]
    pub fn approach(
        &self,
        course: &mut Course<'_, R>,
        contact: &Contact<R>,
        ends: bool,
    ) -> Vector<R> {
        let mut leg = self.stop(&self.body, course.rest, contact);
        let Some(last) = &mut course.last else { return leg };
        if ends && last.surface != Surface::Wall && !contact.normal.is_axial() {
            leg = self.seated(leg, &last.barrier).unwrap_or(leg);
        }
        last.barrier.advance(leg);
        leg
    }

    /// A clear leg that ends on a floor or a ceiling, and at most two steps short of another.
    #[cold]
    fn seated(&self, leg: Vector<R>, floor: &Barrier<R>) -> Option<Vector<R>> {
        let (terrain, grid) = (&self.rules.terrain, self.body.grid(leg));
        let (up, sideways) = (&terrain.up.delta(), terrain.sideways(leg)?);
        let sunk = terrain.vertical(grid.steps(8, &floor.normal))?;
        (0..3).find_map(|back| {
            let shorter = leg - grid.steps(back, &sideways.delta());
            floor.deflect(shorter - sunk, up, grid).filter(|&leg| self.is_clear(&self.body, leg))
        })
    }

    /// As much of a motion as is clear.
    #[inline(never)]
    pub fn clear_part(&self, body: &B, motion: Vector<R>) -> Vector<R> {
        if motion == Vector::ZERO {
            return motion;
        }
        let found = &mut None;
        self.scene.find(body, motion, found);
        match found {
            Some(contact) => self.stop(body, motion, contact),
            None => self.unrounded(body, motion),
        }
    }

    /// The part of a motion up to a contact, rounded so that it is clear.
    #[inline]
    pub fn stop(&self, body: &B, motion: Vector<R>, contact: &Contact<R>) -> Vector<R> {
        if contact.time.is_zero() { Vector::ZERO } else { self.later_stop(body, motion, contact) }
    }

    #[inline(never)]
    fn later_stop(&self, body: &B, motion: Vector<R>, contact: &Contact<R>) -> Vector<R> {
        let (Contact { time, normal, .. }, grid) = (contact, body.grid(motion));
        let (barrier, way) = (|| Barrier::new(*normal, motion, time), &motion.delta());
        if Grid::<R>::ROUNDS && barrier().is_reached(normal, grid) {
            // A float body that is already there would only shuffle.
            return Vector::ZERO;
        } else if !Grid::<R>::ROUNDS && way.is_axial() {
            return barrier().deflect(motion, way, grid).unwrap_or(Vector::ZERO);
        }
        self.search(body, motion, time, normal)
    }

    /// A motion that meets nothing, less what a float body must give up so as not to be rounded
    /// into something.
    #[inline]
    pub fn unrounded(&self, body: &B, motion: Vector<R>) -> Vector<R> {
        match Grid::<R>::ROUNDS && self.rounds_into_a_piece(body, motion) {
            true => self.search(body, motion, &Fraction::ONE, &motion.delta().reversed()),
            false => motion,
        }
    }

    #[inline]
    fn search(
        &self,
        body: &B,
        motion: Vector<R>,
        time: &Fraction<R>,
        normal: &Delta<R>,
    ) -> Vector<R> {
        let (event, advance) =
            (Event::new(*time, *normal, Spot::Unasked, 0), Advance::new(motion, time));
        let stop = Stop::new(&event, advance, Until::Overlap, body.grid(motion), false);
        stop.search(motion, *time, Search::TwoSteps, &|leg| self.is_clear(body, leg))
    }

    #[inline(never)]
    pub fn is_clear(&self, body: &B, leg: Vector<R>) -> bool {
        leg == Vector::ZERO
            || (body.moved(leg).is_ok()
                && !self.scene.blocks(body, leg)
                && !(Grid::<R>::ROUNDS && self.rounds_into_a_piece(body, leg)))
    }

    /// Whether the body ends in a piece that its exact motion does not take it into.
    fn rounds_into_a_piece(&self, body: &B, leg: Vector<R>) -> bool {
        let Ok(moved) = &body.moved(leg) else { return false };
        let mut found = false;
        self.scene.each_piece(moved, Vector::ZERO, &mut |piece| {
            found = found
                || (moved.overlaps(&piece.convex)
                    && !body.overlaps(&piece.convex)
                    && (piece.is_solid() || cast_at_solid(body, leg, piece).is_none()));
        });
        found || (!moved.has_area() && self.scene.overlaps(moved))
    }
}
