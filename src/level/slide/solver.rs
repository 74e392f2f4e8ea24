//! One move, from start to end.
//!
//! Obstacles that move go first. The body is then pushed out of any overlap, slides along its
//! motion, and is snapped to the ground.
//!
//! Each surface that it meets becomes an exact half-plane, a [`Barrier`], and the way on is an exact
//! direction along that. Those alone decide what the body does. Only the end of each leg is rounded,
//! and the leg is cast before it is made.

use core::cmp::Ordering;

use super::body::Body;
use super::cast::Contact;
use super::impact::Witness;
use super::options::{ForgiveFn, Options};
use super::rules::{Bounce, Rules, SlideRules, Surface};
use super::scene::{Scene, Surroundings};
use super::terrain::{Terrain, opposes, turn};
use super::{OutOfRange, Path, SurfaceHit};
use crate::arch::{FAVOURS_SPEED, inline_for_speed};
use crate::error::Error;
use crate::kernel::{Aabb, Barrier, Delta, Direction, Grid, Vector, flatten, likely_reach};
use crate::number::{Raw, Scalar};

/// The most surfaces that one motion slides along.
pub(super) const SURFACES_PER_MOTION: usize = 4;

pub(super) struct Solver<'a, 's, R: Raw, B> {
    pub body: B,
    pub rules: &'a Rules<'a, R>,
    pub path: &'a mut Path<R>,
    pub witness: Option<&'a dyn Witness<R, B>>,
    pub scene: &'a mut Scene<'s, R>,
}

/// A motion under way.
pub(super) struct Course<'t, R: Raw> {
    pub terrain: &'t Terrain<R>,
    /// As it was asked for.
    pub motion: Vector<R>,
    /// What is left of it.
    pub rest: Vector<R>,
    pub velocity: Vector<R>,
    /// The exact direction of `rest`.
    pub heading: Delta<R>,
    /// The surface that the body is following.
    pub last: Option<Support<R>>,
    /// Whether `rest` was halved to fit the scalar.
    is_cut_short: bool,
    /// Whether a surface has turned the body so that rounding could take it backward.
    pub is_rounded: bool,
    pub has_met_only_ceilings: bool,
    /// Whether the surfaces have left it no way on.
    pub is_stopped: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Support<R: Raw> {
    pub barrier: Barrier<R>,
    pub surface: Surface,
    pub id: u32,
}

/// What a surface does to a motion that runs into it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Response {
    /// It takes the part along its normal.
    Project,
    /// It takes the vertical part, and the sideways part follows it.
    KeepSideways,
    /// It takes as much of the sideways part as it must.
    KeepVertical,
    /// It takes all of the sideways part, and then projects the rest.
    ProjectVertical,
}

/// Writes the whole move into the path.
#[inline(never)]
pub(super) fn solve<S: Scalar<AsRaw = R>, R: Raw, B: Body<R>>(
    body: &B,
    motion: Vector<S>,
    level: &dyn Surroundings<R>,
    rules: &SlideRules<S>,
    path: &mut Path<R>,
    options: &Options<'_, R, B>,
) -> Result<(), Error> {
    let (motion, rules) = (Vector::try_new(motion.x, motion.y)?.raw(), &rules.checked()?);
    let scene =
        &mut Scene::new(level, options.round, options.outlines, body, rules.choices.drops_through);
    let is_overlapping = match rules.reach(body, motion) {
        reach @ Some(_) if FAVOURS_SPEED => scene.fill(body, reach),
        reach => scene.gather(body, reach),
    };
    if scene.is_empty() && !is_overlapping && options.bounce.is_none() && rules.stays_in_reach() {
        if motion != Vector::ZERO {
            path.add_leg(motion);
        }
        (path.velocity, path.offset) = (motion, motion);
        return scene.fault.get().map_or(Ok(()), Err);
    }

    rules.choices.bounce.as_ref().map_or(Ok(()), Bounce::check)?;
    let solver = &mut Solver { body: *body, rules, path, witness: options.witness, scene };
    let velocity = solver.make_move(motion, is_overlapping, options);
    solver.scene.fault.get().map_or(Ok(()), Err)?;
    let offset = match Grid::<R>::ROUNDS {
        true => solver.path.legs.iter().try_fold(Vector::ZERO, |sum, &leg| sum.checked_add(leg)),
        false => body.anchor().checked_vector_to(solver.body.anchor()),
    };
    (path.velocity, path.offset) = velocity.ok().zip(offset).ok_or(Error::OutOfRange)?;
    Ok(())
}

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Makes a move with something in reach, and gives the velocity.
    #[inline(always)]
    fn make_move(
        &mut self,
        motion: Vector<R>,
        mut is_overlapping: bool,
        options: &Options<'_, R, B>,
    ) -> Result<Vector<R>, OutOfRange> {
        if let Some(platforms) = options.platforms
            && (self.rules.choices.carrier.is_some() || self.scene.has_movers.get())
        {
            platforms(self, is_overlapping)?;
            is_overlapping = self.gather(motion);
        }
        if is_overlapping && !self.path.is_stuck {
            self.escape()?;
            self.gather(motion);
        }
        match options.bounce {
            _ if self.path.is_stuck => Ok(Vector::ZERO),
            Some(bounce) => bounce(self, motion),
            None => self.walk(motion, options.forgive),
        }
    }

    /// Fills the scene afresh for a motion, and tells whether the body overlaps any solid.
    #[inline(never)]
    pub fn gather(&mut self, motion: Vector<R>) -> bool {
        self.scene.gather(&self.body, self.rules.reach(&self.body, motion))
    }

    /// Makes the body's own motion, from a clear start.
    #[inline(never)]
    fn walk(
        &mut self,
        motion: Vector<R>,
        forgive: Option<ForgiveFn<R, B>>,
    ) -> Result<Vector<R>, OutOfRange> {
        let rules = self.rules;
        let (start, legs) = (self.body, self.path.legs.len());
        let course = &mut Course::new(motion, &rules.terrain);
        self.slide(course, SURFACES_PER_MOTION, forgive)?;
        if course.is_rounded && self.path.legs.len() > legs {
            self.undo_jitter(course, &start, legs);
        }
        if rules.choices.has_floors && rules.terrain.climb(&motion.delta()).is_le() {
            if rules.choices.stands_in_wedges {
                self.stand_in_wedge(course);
            }
            if rules.lengths.snap != Vector::ZERO {
                self.snap(course)?;
            }
        }
        Ok(course.velocity)
    }

    /// Slides along so many surfaces at most.
    #[inline(never)]
    pub fn slide(
        &mut self,
        course: &mut Course<'_, R>,
        surfaces: usize,
        mut forgive: Option<ForgiveFn<R, B>>,
    ) -> Result<(), OutOfRange> {
        for _ in 0..surfaces {
            if course.rest == Vector::ZERO {
                return Ok(());
            }
            let found = &mut None;
            let Some(contact) = self.look_into(&self.body, course.rest, found) else {
                return self.finish(course);
            };
            let surface = course.terrain.surface(&contact.normal);
            if let Some(once) = forgive
                && surface != Surface::Floor
                && once(self, course, contact)?
            {
                forgive = None;
                continue;
            }
            self.record(contact, surface, course.rest, course.velocity);
            if !course.turn_along_an_axis(contact, surface) {
                self.follow(course, contact, surface)?;
            }
        }
        self.path.ran_out |= course.rest != Vector::ZERO;
        Ok(())
    }

    /// Takes the body to a surface, and turns its course along that.
    #[inline(never)]
    pub fn follow(
        &mut self,
        course: &mut Course<'_, R>,
        contact: &Contact<R>,
        surface: Surface,
    ) -> Result<(), OutOfRange> {
        let (normal, terrain) = (&contact.normal, course.terrain);
        let (response, heading) = course.response(normal, surface);
        let push = &match response {
            Response::Project | Response::ProjectVertical => *normal,
            Response::KeepSideways => terrain.up.delta(),
            Response::KeepVertical => terrain.up.delta().left(),
        };
        let grid = self.body.grid(course.rest);
        let mut barrier = Barrier::new(*normal, course.rest, &contact.time);
        if !barrier.is_reached(push, grid) {
            let leg = self.approach(course, contact, heading.is_none() && surface == Surface::Wall);
            self.go(leg)?;
            barrier.advance(leg);
            course.rest -= leg;
        }
        course.has_met_only_ceilings &= surface == Surface::Ceiling;
        course.is_rounded |=
            !push.is_axial() || (response == Response::KeepVertical && !normal.is_axial());
        let Some(heading) = heading else {
            course.stop(Support { barrier, surface, id: contact.id });
            return Ok(());
        };

        if response == Response::ProjectVertical {
            course.rest = terrain.vertical(course.rest).ok_or(OutOfRange)?;
            course.velocity = terrain.vertical(course.velocity).ok_or(OutOfRange)?;
        }
        // A floor takes all of the vertical part, or a walk up a slope would end in a jump.
        let across = if response == Response::KeepSideways { push } else { normal };
        course.velocity = flatten(course.velocity, across, push).ok_or(OutOfRange)?;
        course.rest = loop {
            match barrier.deflect(course.rest, push, grid) {
                Some(rest) => break rest,
                None => course.cut_short()?,
            }
        };
        course.heading = heading;
        course.last = Some(Support { barrier, surface, id: contact.id });
        if course.is_rounded
            && let Some(reach) = self.rules.reach(&self.body, course.rest)
        {
            self.scene.widen(&self.body, course.rest, &reach);
        }
        Ok(())
    }

    /// Makes the last leg, which meets nothing.
    #[inline]
    pub fn finish(&mut self, course: &mut Course<'_, R>) -> Result<(), OutOfRange> {
        if course.is_cut_short {
            return Err(OutOfRange);
        }
        let leg = self.unrounded(&self.body, course.rest);
        course.rest = Vector::ZERO;
        if course.is_rounded
            && let Some(last) = &mut course.last
        {
            last.barrier.advance(leg);
        }
        self.go(leg)
    }

    /// Moves onto a floor that is within the rules' reach, if there is one.
    #[inline]
    fn snap(&mut self, course: &mut Course<'_, R>) -> Result<(), OutOfRange> {
        let (terrain, down) = (course.terrain, self.rules.lengths.snap);
        if let Some(Support { barrier, surface: Surface::Floor, id }) = &course.last
            && down.x == R::ZERO
            && self.scene.is_resting(&self.body, &barrier.normal, *id)
        {
            return Ok(());
        }
        let found = &mut None;
        let Some(contact) = self.look_into(&self.body, down, found) else { return Ok(()) };
        if terrain.surface(&contact.normal) != Surface::Floor {
            return Ok(());
        }
        let is_known =
            |last: &Support<R>| last.id == contact.id && last.barrier.normal == contact.normal;
        if !course.last.as_ref().is_some_and(is_known) {
            self.record(contact, Surface::Floor, down, course.velocity);
            course.velocity = terrain.sideways(course.velocity).ok_or(OutOfRange)?;
        }
        self.go(self.stop(&self.body, down, contact))
    }

    /// Makes a leg that is clear.
    #[inline]
    pub fn go(&mut self, leg: Vector<R>) -> Result<(), OutOfRange> {
        if leg == Vector::ZERO { Ok(()) } else { self.add_leg(leg) }
    }

    #[inline(never)]
    fn add_leg(&mut self, leg: Vector<R>) -> Result<(), OutOfRange> {
        self.body = self.body.moved(leg)?;
        self.path.add_leg(leg);
        Ok(())
    }

    inline_for_speed!(
        /// Lists a contact that the body is about to make, on moving by `motion`.
        pub fn record(
            &mut self,
            contact: &Contact<R>,
            surface: Surface,
            motion: Vector<R>,
            velocity: Vector<R>,
        ) {
            let normal = Direction::along(&contact.normal);
            let hit = SurfaceHit { normal, surface, id: contact.id };
            self.path.add_hit(hit);
            if let Some(witness) = self.witness {
                witness.see_all(self, contact, hit, [motion, velocity], false);
            }
        }
    );
}

impl<R: Raw> Rules<'_, R> {
    inline_for_speed!(
        /// What a move is likely to pass over, unless that is too far to keep at hand. A cast that
        /// leaves it asks the source again.
        pub fn reach(&self, body: &impl Body<R>, motion: Vector<R>) -> Option<Aabb<R>> {
            // A slope can take the body as far up or down as it goes along.
            let climb = if self.choices.has_floors { motion.x } else { R::ZERO };
            likely_reach(&body.bounds(), motion, climb, [self.lengths.snap.y, self.lengths.step.y])
        }
    );

    /// Whether a move that meets nothing keeps within its [`reach`](Self::reach).
    #[inline(always)]
    fn stays_in_reach(&self) -> bool {
        self.choices.carrier.is_none() && self.lengths.snap.x == R::ZERO
    }
}

impl<'t, R: Raw> Course<'t, R> {
    #[inline(always)]
    pub fn new(motion: Vector<R>, terrain: &'t Terrain<R>) -> Self {
        Self {
            terrain,
            motion,
            rest: motion,
            velocity: motion,
            heading: motion.delta(),
            last: None,
            is_cut_short: false,
            is_rounded: false,
            has_met_only_ceilings: true,
            is_stopped: false,
        }
    }

    /// If the body starts flush with a surface, and both that and up lie along the axes, every
    /// [`Response`] comes to dropping a coordinate. Most moves begin so.
    #[inline(always)]
    fn turn_along_an_axis(&mut self, contact: &Contact<R>, surface: Surface) -> bool {
        let Contact { normal, time, id, .. } = contact;
        if !(self.last.is_none()
            && self.terrain.up.x == R::ZERO
            && time.is_zero()
            && normal.is_axial())
        {
            return false;
        }
        if normal.start.x == normal.end.x {
            (self.rest.y, self.velocity.y) = (R::ZERO, R::ZERO);
        } else {
            (self.rest.x, self.velocity.x) = (R::ZERO, R::ZERO);
        }
        (self.heading, self.is_stopped) = (self.velocity.delta(), self.velocity == Vector::ZERO);
        self.has_met_only_ceilings = surface == Surface::Ceiling;
        self.last =
            Some(Support { barrier: Barrier::new(*normal, self.rest, time), surface, id: *id });
        true
    }

    /// How a surface turns the body, and the direction in which it goes on, if it does.
    #[inline]
    fn response(&self, normal: &Delta<R>, surface: Surface) -> (Response, Option<Delta<R>>) {
        let (terrain, motion) = (self.terrain, &self.motion.delta());
        let holds = |surface| match surface {
            Surface::Floor => true,
            Surface::Ceiling => terrain.stops_at_ceilings,
            Surface::Wall => false,
        };
        let (response, heading) = if holds(surface) {
            // The body goes on only if it was asked to go that way.
            let side = terrain.side(&self.heading);
            let turn = if surface == Surface::Floor { side } else { side.reverse() };
            (Response::KeepSideways, along(normal, turn).filter(|_| side == terrain.side(motion)))
        } else if surface == Surface::Wall && terrain.has_floors() {
            self.response_of_wall(normal)
        } else {
            (Response::Project, self.projected(normal).filter(|it| opposes(&it.reversed(), motion)))
        };
        let is_cornered = |heading: &Delta<R>| match &self.last {
            None => false,
            // All that is left is sideways, and follows the floor into whatever else it meets.
            Some(last) if holds(last.surface) => last.surface != surface,
            Some(last) => opposes(heading, &last.barrier.normal),
        };
        (response, heading.filter(|heading| !is_cornered(heading)))
    }

    /// A sideways push into a wall neither lifts the body nor holds it.
    #[inline(never)]
    fn response_of_wall(&self, normal: &Delta<R>) -> (Response, Option<Delta<R>>) {
        let terrain = self.terrain;
        let (climb, facing) = (terrain.climb(&self.heading), terrain.side(normal));
        let (response, heading) = if terrain.side(&self.heading) != facing.reverse() {
            (Response::Project, self.projected(normal))
        } else {
            let heading = along(normal, if facing.is_lt() { climb } else { climb.reverse() });
            match climb.is_ne() && climb == terrain.climb(normal).reverse() {
                true => (Response::ProjectVertical, heading),
                false => (Response::KeepVertical, heading),
            }
        };
        let asked = terrain.climb(&self.motion.delta());
        (response, heading.filter(|it| terrain.climb(it) == asked || facing.is_eq()))
    }

    #[inline]
    fn projected(&self, normal: &Delta<R>) -> Option<Delta<R>> {
        along(normal, turn(normal, &self.heading))
    }

    /// A floor stays the support, whatever else stops the body.
    #[inline]
    pub fn stop(&mut self, support: Support<R>) {
        (self.rest, self.velocity, self.is_stopped) = (Vector::ZERO, Vector::ZERO, true);
        if support.surface != Surface::Wall || self.last.is_none() {
            self.last = Some(support);
        }
    }

    /// A slope can make a motion too long for the scalar. Half of it may still reach a wall.
    #[cold]
    fn cut_short(&mut self) -> Result<(), OutOfRange> {
        let half = Vector::new(self.rest.x.halfway_to(R::ZERO), self.rest.y.halfway_to(R::ZERO));
        if half == self.rest {
            return Err(OutOfRange);
        }
        (self.rest, self.is_cut_short) = (half, true);
        Ok(())
    }
}

/// The direction along a surface that is to the left of its normal, or to the right.
#[inline]
pub(super) fn along<R: Raw>(normal: &Delta<R>, side: Ordering) -> Option<Delta<R>> {
    match side {
        Ordering::Greater => Some(normal.left()),
        Ordering::Equal => None,
        Ordering::Less => Some(normal.right()),
    }
}
