//! Bouncing: the same legs as a slide, with another rule for the velocity.

use super::OutOfRange;
use super::body::Body;
use super::cast::Contact;
use super::rules::{Bounce, Surface};
use super::solver::{Course, SURFACES_PER_MOTION, Solver};
use super::terrain::{Terrain, opposes};
use crate::kernel::{Barrier, Delta, Share, Vector, is_longer_than_rounding, rebound};
use crate::number::Raw;

const NONE: Share = (0, 1);

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Makes a motion, and gives the velocity.
    ///
    /// A ball that loses speed spends the rest of the frame along the surface, and leaves it in the
    /// next. Leaving at once would gain it height under gravity, and it would never settle.
    #[inline(never)]
    pub fn bounce(&mut self, motion: Vector<R>) -> Result<Vector<R>, OutOfRange> {
        let Some(bounce) = &self.rules.choices.bounce else { return Ok(motion) };
        let (start, legs, terrain) = (self.body, self.path.legs.len(), &self.rules.terrain);
        let (from_above, mut velocity) = (Terrain::FROM_ABOVE, motion);
        let course = &mut Course::new(motion, &from_above);
        let mut was_lying = false;
        for _ in 0..SURFACES_PER_MOTION {
            if course.rest == Vector::ZERO {
                break;
            }
            let Some(contact) = &self.look(&self.body, course.rest) else {
                self.finish(course)?;
                break;
            };
            let surface = terrain.surface(&contact.normal);
            self.record(contact, surface, course.rest, velocity);
            if bounce.is_elastic() {
                velocity = bounce.turn(velocity, contact, bounce.restitution)?;
                self.mirror(course, contact, bounce)?;
            } else {
                if course.last.is_none() {
                    let barrier = Barrier::new(contact.normal, motion, &contact.time);
                    was_lying = barrier.is_near(start.grid(motion));
                }
                velocity =
                    self.skid(course, contact, bounce, velocity, was_lying.then_some(&start))?;
            }
        }
        self.path.ran_out |= course.rest != Vector::ZERO;
        if course.is_rounded && self.path.legs.len() > legs {
            self.undo_jitter(course, &start, legs);
        }

        // A ball that has only just reached a floor would pass for a resting one in the next move.
        let down = self.body.grid(motion).steps(-4, &terrain.up.delta());
        if terrain.has_floors()
            && !bounce.is_elastic()
            && course.last.is_none()
            && let Some(contact) = &self.look(&self.body, down)
            && terrain.surface(&contact.normal) == Surface::Floor
            && opposes(&velocity.delta(), &contact.normal)
            && self.is_on(contact, down)
        {
            self.record(contact, Surface::Floor, down, velocity);
            velocity = bounce.turn(velocity, contact, bounce.restitution)?;
        }
        Ok(velocity)
    }

    /// Takes a ball that loses speed to a surface and turns it along that, and gives its velocity.
    /// `lay_at` is its start, if it began the move on a surface.
    fn skid(
        &mut self,
        course: &mut Course<'_, R>,
        contact: &Contact<R>,
        bounce: &Bounce,
        velocity: Vector<R>,
        lay_at: Option<&B>,
    ) -> Result<Vector<R>, OutOfRange> {
        let (motion, is_first) = (course.motion, course.last.is_none());
        let is_resting = is_first
            && self.rules.terrain.surface(&contact.normal) == Surface::Floor
            && self.is_on(contact, motion);
        self.follow(course, contact, Surface::Wall)?;
        if !is_first && course.is_stopped && course.is_rounded {
            // A wedge throws it straight back. Each side in turn would throw it up the other.
            return rebound(motion, &motion.delta(), NONE, bounce.restitution).ok_or(OutOfRange);
        }

        // One that has slid here owes nothing to the surface before. That would turn gravity into
        // speed, with no fall.
        let meets = |vector: Vector<R>| opposes(&vector.delta(), &contact.normal);
        let has_slid = !is_first
            && meets(motion)
            && (!meets(velocity) || (lay_at.is_some() && course.is_rounded));
        let is_here = |start: &B| {
            let moved = &Delta::new(start.anchor(), self.body.anchor());
            !is_longer_than_rounding(moved, start.grid(motion))
        };
        let began_here = has_slid && lay_at.is_some_and(is_here);
        if course.rest != Vector::ZERO && (began_here || bounce.friction.0 != 0) {
            let rest = if began_here { motion } else { course.rest };
            course.rest = self.along(course, contact, bounce.turn_all(rest, contact)?)?;
        }
        let returned = if is_resting { NONE } else { bounce.restitution };
        bounce.turn(if has_slid { motion } else { velocity }, contact, returned)
    }

    /// Whether the body is on the surface that a motion runs into.
    fn is_on(&self, contact: &Contact<R>, motion: Vector<R>) -> bool {
        let barrier = Barrier::new(contact.normal, motion, &contact.time);
        barrier.is_reached(&contact.normal, self.body.grid(motion))
    }

    /// A motion, kept out of the surface that the course is following.
    fn along(
        &self,
        course: &Course<'_, R>,
        contact: &Contact<R>,
        motion: Vector<R>,
    ) -> Result<Vector<R>, OutOfRange> {
        let Some(last) = &course.last else { return Ok(motion) };
        last.barrier.deflect(motion, &contact.normal, self.body.grid(motion)).ok_or(OutOfRange)
    }

    /// Takes the body to a surface, and reflects the rest of its motion.
    fn mirror(
        &mut self,
        course: &mut Course<'_, R>,
        contact: &Contact<R>,
        bounce: &Bounce,
    ) -> Result<(), OutOfRange> {
        let (normal, grid) = (&contact.normal, self.body.grid(course.rest));
        let mut barrier = Barrier::new(*normal, course.rest, &contact.time);
        let leg = self.stop(&self.body, course.rest, contact);
        self.go(leg)?;
        barrier.advance(leg);
        course.rest = bounce.turn(course.rest - leg, contact, bounce.restitution)?;
        // A graze may round back into the surface.
        if barrier.stops(course.rest, grid) {
            course.rest = barrier.deflect(course.rest, normal, grid).ok_or(OutOfRange)?;
        }
        Ok(())
    }
}

impl Bounce {
    fn is_elastic(&self) -> bool {
        self.restitution.0 as u32 == self.restitution.1
    }

    /// The share that friction leaves. One that an `i32` cannot hold loses its last bit.
    fn kept(&self) -> Share {
        let (lost, whole) = self.friction;
        let halvings = whole >> 31;
        (((whole - lost as u32) >> halvings) as i32, whole >> halvings)
    }

    /// What a surface leaves of a vector. It leaves all of one that is not going into it.
    fn turn<R: Raw>(
        &self,
        vector: Vector<R>,
        contact: &Contact<R>,
        returned: Share,
    ) -> Result<Vector<R>, OutOfRange> {
        if !opposes(&vector.delta(), &contact.normal) {
            return Ok(vector);
        }
        rebound(vector, &contact.normal, self.kept(), returned).ok_or(OutOfRange)
    }

    /// What friction leaves of a motion along a surface.
    fn turn_all<R: Raw>(
        &self,
        motion: Vector<R>,
        contact: &Contact<R>,
    ) -> Result<Vector<R>, OutOfRange> {
        rebound(motion, &contact.normal, self.kept(), NONE).ok_or(OutOfRange)
    }
}
