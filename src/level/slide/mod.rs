//! Move and slide: a body's way through a level, leg by leg. `solver` has the whole move.

mod body;
mod bounce;
mod cast;
mod convex;
mod escape;
mod forgive;
mod impact;
mod jitter;
mod look;
mod needs;
mod options;
mod piece;
mod platforms;
mod rules;
mod scene;
mod solver;
mod terrain;

use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;

use super::obstacle::Obstacles;
use super::source::Lowered;
use crate::error::Error;
use crate::kernel::{Direction, Grid, Vector};
use crate::number::{Raw, Scalar, view_slice};
use crate::shape::{Lower, Proxy, Region, Token};
use body::ConvexBody;
use cast::Roots;
use convex::Convex;
use escape::SURFACES_PER_ESCAPE;
use needs::Rims;
use options::Options;
use platforms::HITS_PER_RIDE;
use solver::{SURFACES_PER_MOTION, solve};

pub use impact::Impact;
pub use rules::{SlideRules, Surface};

pub(crate) use impact::Visitor;
pub(crate) use needs::Needs;
pub(crate) use options::Code;
pub(crate) use rules::Bounce;

/// Those of the platforms and of the body's own motion, a floor in a corner, and a snap.
const MOST_HITS: usize = HITS_PER_RIDE + SURFACES_PER_MOTION + 2;
/// A surface takes a leg at most, and a step up three more. The platforms add two, and a snap one.
/// They and the body's own motion may each follow a push-out, which is two legs and a slide back.
pub(crate) const MOST_LEGS: usize =
    HITS_PER_RIDE + SURFACES_PER_MOTION + 6 + 2 * (2 + SURFACES_PER_ESCAPE);

/// The one way in which a sound move can fail. Unlike an [`Error`], it is returned in a register.
pub(crate) struct OutOfRange;

/// A surface that a sliding body ran into.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct SurfaceHit {
    /// From the obstacle towards the body.
    pub normal: Direction,
    /// Floor, wall or ceiling, by the [`SlideRules`].
    pub surface: Surface,
    /// The [`Obstacle`](crate::Obstacle)'s id.
    pub id: u32,
}

/// Where [`move_and_slide`](crate::Solid::move_and_slide) took a body, and what it met.
#[derive(Clone)]
#[must_use = "the body that was passed in has not moved"]
pub struct Slide<S: Scalar, Body> {
    /// The body where it ends.
    pub body: Body,
    /// What the surfaces left of the motion: the velocity to go on with. A floor leaves the
    /// sideways part, a wall or a ceiling the part along it, and a corner nothing. With floors, a
    /// sideways push into a sloped wall adds nothing to the part along it.
    pub velocity: Vector<S>,
    // Apart from the lists, so that a caller who reads only these never has the lists copied.
    offset: Vector<S>,
    floor: Option<SurfaceHit>,
    path: Path<S::AsRaw>,
}

#[derive(Clone)]
#[repr(C)] // Thumb reaches the first fields in one instruction.
pub(crate) struct Path<R> {
    pub was_pushed_out: bool,
    pub is_stuck: bool,
    pub is_crushed: bool,
    pub ran_out: bool,
    pub velocity: Vector<R>,
    pub legs: Vec<Vector<R>, MOST_LEGS>,
    pub offset: Vector<R>,
    pub hits: Vec<SurfaceHit, MOST_HITS>,
}

impl<S: Scalar, Body> Slide<S, Body> {
    /// How far the body went in all. With floats this sum is rounded, so keep
    /// [`body`](Self::body), which is what was checked.
    #[inline]
    pub fn offset(&self) -> Vector<S> {
        self.offset
    }

    /// The straight legs of its path, in order. None overlaps anything solid, except the one or
    /// two with which a push-out begins. Those by which it is carried or pushed are clear of all that is
    /// still.
    #[inline]
    pub fn legs(&self) -> &[Vector<S>] {
        view_slice(&self.path.legs)
    }

    /// The surfaces that it ran into, in order.
    #[inline]
    pub fn hits(&self) -> &[SurfaceHit] {
        &self.path.hits
    }

    /// The last floor that it ran into: whether it is on the ground, and on what.
    /// [`Sides`](crate::movement::Sides) gives the wall and the ceiling.
    #[inline]
    pub fn floor(&self) -> Option<SurfaceHit> {
        self.floor
    }

    #[inline]
    pub(crate) fn last_hit(&self, surface: Surface) -> Option<SurfaceHit> {
        self.path.last(surface)
    }

    /// Whether it was in overlap, and was pushed out before it moved.
    #[inline]
    pub fn was_pushed_out(&self) -> bool {
        self.path.was_pushed_out
    }

    /// Whether it is in overlap with no way out nearby, and so made no move of its own: crushed, or
    /// buried.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.path.is_stuck
    }

    /// Whether it is stuck because a [moving](crate::Obstacle::moving) obstacle has left it no
    /// room. It is then where that pushed it to. A
    /// [visitor](crate::Solid::move_and_slide_with) is told which obstacles did it.
    #[inline]
    pub fn is_crushed(&self) -> bool {
        self.path.is_crushed
    }

    /// Whether it met the most surfaces that one motion may, four, with some motion left. It is
    /// clear all the same, and [`velocity`](Self::velocity) still holds.
    #[inline]
    pub fn reached_limit(&self) -> bool {
        self.path.ran_out
    }
}

impl<S: Scalar, Body: fmt::Debug> fmt::Debug for Slide<S, Body> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Slide")
            .field("body", &self.body)
            .field("velocity", &self.velocity)
            .field("legs", &self.legs())
            .field("hits", &self.hits())
            .field("was_pushed_out", &self.was_pushed_out())
            .field("is_stuck", &self.is_stuck())
            .field("is_crushed", &self.is_crushed())
            .field("reached_limit", &self.reached_limit())
            .finish()
    }
}

impl<R: Raw> Path<R> {
    #[inline(always)]
    pub fn new() -> Self {
        // With only zeros around the lists, the compiler would clear them too.
        let (legs, hits, unset) = (Vec::new(), Vec::new(), Vector::new(R::UNIT, R::UNIT));
        Self {
            was_pushed_out: false,
            is_stuck: false,
            is_crushed: false,
            ran_out: false,
            velocity: unset,
            offset: unset,
            legs,
            hits,
        }
    }

    #[inline(always)]
    fn last(&self, surface: Surface) -> Option<SurfaceHit> {
        self.hits.iter().rfind(|hit| hit.surface == surface).copied()
    }

    #[inline]
    fn add_leg(&mut self, leg: Vector<R>) {
        let added = self.legs.push(leg);
        debug_assert!(added.is_ok());
    }

    #[inline]
    fn add_hit(&mut self, hit: SurfaceHit) {
        let added = self.hits.push(hit);
        debug_assert!(added.is_ok());
    }
}

/// `moved` is the body's own `translated`.
///
/// All that sees the result is inlined, so that a caller who reads no list has none copied.
#[inline(always)]
pub(crate) fn move_and_slide<S: Scalar, B: Lower<S> + Copy>(
    (body, moved): (&B, impl Fn(&B, Vector<S>) -> Result<B, Error>),
    motion: Vector<S>,
    obstacles: &(impl Obstacles<S> + ?Sized),
    rules: &SlideRules<S>,
    visitor: Option<&Visitor<'_, S>>,
) -> Result<Slide<S, B>, Error> {
    let mut path = Path::new();
    trace(body, motion, obstacles, rules, visitor, &mut path)?;
    let (velocity, offset) = (Vector::from_raw(path.velocity), Vector::from_raw(path.offset));
    // Floats go leg by leg, so that they round as they did when the legs were checked.
    let body = match Grid::<S::AsRaw>::ROUNDS {
        true => view_slice(&path.legs).iter().try_fold(*body, |body, &leg| moved(&body, leg))?,
        false => moved(body, offset)?,
    };
    Ok(Slide { body, velocity, offset, floor: path.last(Surface::Floor), path })
}

/// Writes a move into a new path. It is inlined so that a program links only the [`Options`] that its
/// types could ask for.
#[inline(always)]
pub(crate) fn trace<S: Scalar>(
    body: &impl Lower<S>,
    motion: Vector<S>,
    obstacles: &(impl Obstacles<S> + ?Sized),
    rules: &SlideRules<S>,
    visitor: Option<&Visitor<'_, S>>,
    path: &mut Path<S::AsRaw>,
) -> Result<(), Error> {
    let (level, proxy) = (&Lowered(obstacles, PhantomData), Proxy::of(body));
    let needs = obstacles.needs(Token);
    if let Some(shape) = Convex::of(proxy) {
        let body = &mut ConvexBody { shape, rims: needs.rims };
        let options = &mut Options::of_convex(rules, visitor, needs);
        let roots;
        if proxy.radius().is_some() {
            roots = Roots::default();
            options.round = Some(&roots);
            body.rims = Some(Rims::CODE);
        }
        solve(body, motion, level, rules, path, options)
    } else {
        let body = &Region::of(proxy).ok_or(Error::NotSolid)?;
        solve(body, motion, level, rules, path, &Options::of_outline(rules, visitor, needs))
    }
}
