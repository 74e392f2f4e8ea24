//! What a player meant, where the geometry says otherwise: steps, clipped corners and wedges.

use core::mem::take;

use super::OutOfRange;
use super::body::Body;
use super::cast::Contact;
use super::convex::Convex;
use super::rules::{Lengths, Surface};
use super::solver::{Course, Solver, Support};
use super::terrain::opposes;
use crate::kernel::{Aabb, Barrier, Delta, Direction, Point, Vector};
use crate::level::SurfaceHit;
use crate::narrow::Spot;
use crate::number::Raw;

/// The most times that a slip is lengthened to pass one more piece.
const MOST_SLIPS: usize = 3;

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Whether the rules have taken the body past a wall or a ceiling, in three legs at most.
    pub fn forgive(
        &mut self,
        course: &mut Course<'_, R>,
        contact: &Contact<R>,
    ) -> Result<bool, OutOfRange> {
        let Lengths { step, slip, .. } = *self.rules.lengths;
        let is_wall = course.terrain.surface(&contact.normal) == Surface::Wall;
        Ok((step != Vector::ZERO && is_wall && self.step_up(course, contact)?)
            || (slip != R::ZERO && self.slip(course, contact)?))
    }

    /// Takes a body that stands on the ground up, across, and down onto a ledge.
    #[inline(never)]
    fn step_up(
        &mut self,
        course: &mut Course<'_, R>,
        wall: &Contact<R>,
    ) -> Result<bool, OutOfRange> {
        let (terrain, step) = (course.terrain, self.rules.lengths.step);
        let (up, side) = (&terrain.up.delta(), terrain.side(&course.motion.delta()));
        let is_walking = side.is_ne() && side == terrain.side(&wall.normal).reverse();
        if !is_walking || terrain.climb(&course.motion.delta()).is_gt() {
            return Ok(false);
        }

        let to_wall = self.stop(&self.body, course.rest, wall);
        let at_wall = self.body.moved(to_wall)?;
        let hair = at_wall.grid(step).steps(2, up);
        // A round or pointed body meets the ledge's corner, however steep that feels to it.
        let limit = lowest(&at_wall.bounds(), up) + step;
        let is_box = at_wall.as_convex().is_some_and(Convex::is_box);
        let is_footing = |contact: &Contact<R>| match contact.spot {
            Spot::OfObstacle(vertex)
                if !(is_box || contact.normal.is_axial()) && contact.radius == R::ZERO =>
            {
                terrain.climb(&contact.normal).is_gt() && !opposes(&Delta::new(vertex, limit), up)
            }
            _ => terrain.surface(&contact.normal) == Surface::Floor,
        };
        let is_on_a_floor = course.last.is_some_and(|last| last.surface == Surface::Floor);
        if !(is_on_a_floor || self.look(&at_wall, -hair).as_ref().is_some_and(is_footing)) {
            return Ok(false);
        }

        let wanted = terrain.sideways(course.rest - to_wall).ok_or(OutOfRange)?;
        let climb = self
            .climb(&at_wall, wanted, hair, &is_footing)
            .filter(|_| side == terrain.side(&course.heading));
        let (ledge, down, fall) = match &climb {
            Some((legs, ledge)) => {
                [to_wall, legs[0], legs[1]].into_iter().try_for_each(|leg| self.go(leg))?;
                // Whatever stopped it on the way across is met again, and reported.
                course.rest = wanted - legs[1];
                course.velocity = terrain.sideways(course.velocity).ok_or(OutOfRange)?;
                (ledge, -(legs[0] + hair), legs[2])
            }
            // Halfway up a corner it holds on, or it would slide off and climb by turns.
            None if !is_on_a_floor && is_footing(wall) => {
                course.velocity = Vector::ZERO;
                (wall, take(&mut course.rest), to_wall)
            }
            None => return Ok(false),
        };
        self.record(ledge, Surface::Floor, down, course.motion);
        let barrier = Barrier::new(ledge.normal, Vector::ZERO, &ledge.time);
        (course.last, course.is_rounded) =
            (Some(Support { barrier, surface: Surface::Floor, id: ledge.id }), false);
        self.go(fall).map(|()| true)
    }

    /// The legs up, across and down onto a ledge, and the contact with that.
    fn climb(
        &self,
        body: &B,
        wanted: Vector<R>,
        hair: Vector<R>,
        is_footing: &dyn Fn(&Contact<R>) -> bool,
    ) -> Option<([Vector<R>; 3], Contact<R>)> {
        let rise = self.clear_part(body, self.rules.lengths.step);
        let raised = body.moved(rise).ok()?;
        let across = self.clear_part(&raised, wanted);
        let (over, down) = (raised.moved(across).ok()?, -(rise + hair));
        let ledge = self.look(&over, down).filter(is_footing)?;
        let fall = self.stop(&over, down, &ledge);
        let is_higher = self.rules.terrain.climb(&(rise + fall).delta()).is_gt();
        (across != Vector::ZERO && (is_higher || across == wanted))
            .then_some(([rise, across, fall], ledge))
    }

    /// Moves the body aside, if a little is enough to let it go straight on.
    #[inline(never)]
    fn slip(
        &mut self,
        course: &mut Course<'_, R>,
        corner: &Contact<R>,
    ) -> Result<bool, OutOfRange> {
        let (terrain, motion) = (course.terrain, course.motion);
        let is_jump =
            terrain.climb(&motion.delta()).is_gt() && terrain.climb(&corner.normal).is_lt();
        let way = if is_jump { terrain.up } else { motion }.delta();
        if !way.is_axial() || course.last.is_some() || (terrain.has_floors() && !is_jump) {
            return Ok(false);
        }
        let to_corner = self.stop(&self.body, course.rest, corner);
        let (there, rest) = (self.body.moved(to_corner)?, course.rest - to_corner);
        let ahead = if is_jump { terrain.vertical(rest).ok_or(OutOfRange)? } else { rest };
        let sides = [way.left(), way.right()].into_iter();
        let slips = sides
            .filter(|side| ahead != Vector::ZERO && !opposes(side, &motion.delta()))
            .filter_map(|side| self.slip_to(&there, ahead, &side));
        let Some((_, aside)) = slips.reduce(|a, b| if b.0 < a.0 { b } else { a }) else {
            return Ok(false);
        };
        [to_corner, aside].into_iter().try_for_each(|leg| self.go(leg))?;
        course.rest = rest;
        Ok(true)
    }

    /// The least move to one side, along an axis, after which `ahead` is clear; and its length.
    fn slip_to(&self, body: &B, ahead: Vector<R>, side: &Delta<R>) -> Option<(R, Vector<R>)> {
        let (own, grid, [x, y]) = (body.bounds(), body.grid(ahead), side.signs());
        let is_negative = x.is_lt() || y.is_lt();
        let part = |vector: Vector<R>| if x.is_eq() { vector.y } else { vector.x };
        let (mut length, mut aside) = (R::ZERO, Vector::ZERO);
        for _ in 0..=MOST_SLIPS {
            let moved = &body.moved(aside).ok()?;
            let mut needed = None;
            self.scene.each_contact(moved, ahead, &mut |_, piece| {
                let other = piece.convex.bounds();
                let past =
                    part(if is_negative { own.max - other.min } else { other.max - own.min });
                needed = needed.filter(|&most| most > past).or(Some(past));
            });
            let Some(needed) = needed else {
                return self.is_clear(body, aside).then_some((length, aside));
            };
            // A float may have been rounded back into the piece.
            length = if needed > length { needed } else { length.try_add(grid.step).ok()? };
            let signed = if is_negative { -length } else { length };
            aside =
                if x.is_eq() { Vector::new(R::ZERO, signed) } else { Vector::new(signed, R::ZERO) };
            if needed > self.rules.lengths.slip {
                break;
            }
        }
        None
    }

    /// Lists a floor under a body whose fall two walls have stopped.
    #[inline(never)]
    pub fn stand_in_wedge(&mut self, course: &Course<'_, R>) {
        let terrain = course.terrain;
        if let Some(Support { surface: Surface::Wall, id, .. }) = course.last
            && course.is_stopped
            && terrain.climb(&course.motion.delta()).is_lt()
        {
            let normal = Direction::along(&terrain.up.delta());
            self.path.add_hit(SurfaceHit { normal, surface: Surface::Floor, id });
        }
    }
}

/// The corner of a box that is furthest down.
fn lowest<R: Raw>(bounds: &Aabb<R>, up: &Delta<R>) -> Point<R> {
    bounds.ends(up.signs().map(|sign| sign.is_lt()))[0]
}
