//! Keeping a body still in a corner.
//!
//! An exact slide under a steady push always gains ground, so it cannot cycle. A rounded one can
//! step across the corner and back for ever. So a move along an oblique wall or ceiling stands only
//! if it gains too, by a measure that rounding does not disturb: where the push would land the body
//! next.

use core::cmp::Ordering;

use super::SurfaceHit;
use super::body::Body;
use super::rules::Surface;
use super::solver::{Course, Solver, Support};
use super::terrain::{opposes, turn};
use crate::kernel::{
    Barrier, Delta, Fraction, Vector, cmp_landings, is_beyond_rounding, is_longer_than_rounding,
};
use crate::number::Raw;

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Puts the body back at the `start`, which had so many legs, unless it has gained ground.
    #[inline(never)]
    pub fn undo_jitter(&mut self, course: &mut Course<'_, R>, start: &B, legs: usize) {
        let moved = &Delta::new(start.anchor(), self.body.anchor());
        let has_closed_in = course.is_stopped && self.has_closed_in(start, moved, course.motion);
        let is_projected = !course.terrain.has_floors()
            || course.has_met_only_ceilings
            || ((has_closed_in || !course.is_stopped)
                && course.last.is_some_and(|last| last.surface == Surface::Ceiling));
        let gains = match is_projected {
            _ if moved.is_zero() => true,
            true => has_closed_in || self.lands_further(start, moved, course.motion),
            false => self.gains_along_a_wall(course, start, moved),
        };

        if !gains {
            if !course.is_stopped {
                let pull = if is_projected { course.motion } else { self.pull(course) };
                self.meet_far_side(course, moved, pull);
            }
            self.body = *start;
            self.path.legs.truncate(legs);
        }
    }

    /// Whether the body began more than rounding away from the surface that stopped it. It is now
    /// within rounding of both sides of the corner, so this cannot happen twice.
    fn has_closed_in(&self, start: &B, moved: &Delta<R>, motion: Vector<R>) -> bool {
        let (grid, way) = (start.grid(motion), moved.end - moved.start);
        let was_far = |hit: &SurfaceHit| {
            !Barrier::new(hit.normal.to_vector().delta(), way, &Fraction::ONE).is_near(grid)
        };
        is_longer_than_rounding(moved, grid) && self.path.hits.last().is_some_and(was_far)
    }

    /// Stops the body at the other side of the corner, if it has stepped across to that.
    fn meet_far_side(&mut self, course: &mut Course<'_, R>, moved: &Delta<R>, pull: Vector<R>) {
        let Some(contact) = &self.look(&self.body, pull) else { return };
        let surface = self.rules.terrain.surface(&contact.normal);
        let mut barrier = Barrier::new(contact.normal, pull, &contact.time);
        barrier.advance(moved.start - moved.end);
        let is_new = |last: Support<R>| turn(&last.barrier.normal, &contact.normal).is_ne();
        if barrier.is_near(self.body.grid(pull)) && course.last.is_none_or(is_new) {
            self.record(contact, surface, pull, course.velocity);
            course.stop(Support { barrier, surface, id: contact.id });
        }
    }

    /// What presses the body into a corner. With floors it is a few steps, down or up.
    fn pull(&self, course: &Course<'_, R>) -> Vector<R> {
        let (terrain, motion) = (course.terrain, course.motion);
        match terrain.climb(&motion.delta()) {
            Ordering::Equal => motion,
            climb => self.body.grid(motion).steps(4 * climb as i8, &terrain.up.delta()),
        }
    }

    /// With floors a body gains by going on sideways, and a wall sends it back only as it falls
    /// or rises.
    fn gains_along_a_wall(&self, course: &Course<'_, R>, start: &B, moved: &Delta<R>) -> bool {
        let (terrain, motion) = (course.terrain, &course.motion.delta());
        let (side, climb) = (terrain.side(motion), terrain.climb(motion));
        let is_forward = side.is_ne() && terrain.side(moved) == side;
        let is_on_walls = course.last.is_none_or(|last| last.surface == Surface::Wall);
        if climb.is_eq() || (is_forward && !is_on_walls) {
            return true;
        }
        // Where up is oblique, even a floor rounds the body to one side or the other.
        if !(terrain.up.delta().is_axial()
            || is_on_walls
            || is_longer_than_rounding(moved, start.grid(course.motion))
            || self.was_far(start, course.motion))
        {
            return false;
        }
        let pull = self.pull(course);

        if side.is_ne()
            && terrain.side(moved) == side.reverse()
            && self.was_in_the_corner(course, moved, pull)
            && !self.was_far(start, course.motion)
        {
            return false;
        }
        match terrain.climb(moved) {
            Ordering::Equal => {
                self.lands_further(start, moved, pull)
                    || (is_forward && self.was_far(start, course.motion))
            }
            moved => moved == climb,
        }
    }

    /// Whether the body has slid back to a floor or a ceiling that it began within rounding of.
    fn was_in_the_corner(&self, course: &Course<'_, R>, moved: &Delta<R>, pull: Vector<R>) -> bool {
        let (terrain, grid) = (course.terrain, self.body.grid(course.motion));
        let was_on = |mut barrier: Barrier<R>| {
            barrier.advance(moved.start - moved.end);
            // A walk along a slope is rounded up off it, and can end a step higher up the wall.
            barrier.is_reached(&terrain.up.delta(), grid)
                || (!barrier.normal.is_axial() && barrier.is_near(grid))
        };
        if let Some(last) = course.last.filter(|last| last.surface != Surface::Wall) {
            return was_on(last.barrier);
        }
        self.look(&self.body, pull).is_some_and(|contact| {
            terrain.surface(&contact.normal) != Surface::Wall
                && was_on(Barrier::new(contact.normal, pull, &contact.time))
        })
    }

    /// Whether `pull` would land the body further on from where it is than from the start.
    fn lands_further(&self, start: &B, moved: &Delta<R>, pull: Vector<R>) -> bool {
        if is_beyond_rounding(moved, pull, start.grid(pull)) {
            return true;
        }
        let landing = |body| self.scene.cast(body, pull).map_or(Fraction::ONE, |it| it.time);
        let is_ahead = opposes(&moved.reversed(), &pull.delta());
        match cmp_landings(&pull.delta(), moved, [&landing(start), &landing(&self.body)]) {
            Ordering::Greater => true,
            Ordering::Equal => is_ahead,
            // A body may always close in on a surface.
            Ordering::Less => is_ahead && self.was_far(start, pull),
        }
    }

    fn was_far(&self, start: &B, motion: Vector<R>) -> bool {
        let contact = self.scene.cast(start, motion);
        contact
            .is_none_or(|it| !Barrier::new(it.normal, motion, &it.time).is_near(start.grid(motion)))
    }
}
