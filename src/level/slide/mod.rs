//! Move and slide: a body's way through a level, leg by leg.

mod boxes;
mod cast_result;
mod escape;
mod mover;
mod piece;
mod rules;
mod scene;
mod shape_cast;
mod source;
mod stages;
mod terrain;

use core::fmt;
use core::marker::PhantomData;

use heapless::Vec;

use super::obstacle::Obstacles;
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Direction, Vector};
use crate::number::{Raw, Scalar, view_slice};
use crate::shape::{Form, Polygon, Proxy, Region};
use mover::SURFACES_PER_MOTION;
use source::Level;
use stages::run;

pub use rules::{SlideRules, Surface};

/// A ride, a push-out, the body's own motion, and a snap.
const MOST_HITS: usize = 3 * SURFACES_PER_MOTION + 1;
/// Each of the two motions may follow a push-out, which is a jump and a slide back.
const MOST_LEGS: usize = 2 * (1 + 2 * SURFACES_PER_MOTION) + 1;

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
    /// sideways part, a wall or a ceiling the part along it, and a corner nothing.
    pub velocity: Vector<S>,
    // Apart from the lists, so that a caller who reads only these never has the lists copied.
    offset: Vector<S>,
    floor: Option<SurfaceHit>,
    path: Path<S::AsRaw>,
}

#[derive(Clone)]
pub(crate) struct Path<R> {
    was_pushed_out: bool,
    is_stuck: bool,
    ran_out: bool,
    legs: Vec<Vector<R>, MOST_LEGS>,
    hits: Vec<SurfaceHit, MOST_HITS>,
}

impl<S: Scalar, Body> Slide<S, Body> {
    /// How far the body went in all. With floats this sum is rounded, so keep
    /// [`body`](Self::body), which is what was checked.
    #[inline]
    pub fn offset(&self) -> Vector<S> {
        self.offset
    }

    /// The straight legs of its path, in order. None overlaps anything solid, except the jump
    /// with which a push-out begins, and a ride with the obstacle that carries it.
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
    #[inline]
    pub fn floor(&self) -> Option<SurfaceHit> {
        self.floor
    }

    /// Whether it was in overlap, and was pushed out before it moved.
    #[inline]
    pub fn was_pushed_out(&self) -> bool {
        self.path.was_pushed_out
    }

    /// Whether it is in overlap with no way out nearby, and so did not move: crushed, or buried.
    #[inline]
    pub fn is_stuck(&self) -> bool {
        self.path.is_stuck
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
            .field("reached_limit", &self.reached_limit())
            .finish()
    }
}

impl<R: Raw> Path<R> {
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

#[inline(always)]
pub(crate) fn move_and_slide<S: Scalar, Body: Collider<S>>(
    body: &Body,
    motion: Vector<S>,
    obstacles: &(impl Obstacles<S> + ?Sized),
    rules: &SlideRules<S>,
) -> Result<Slide<S, Body>, Error> {
    let source = Level(obstacles, PhantomData);
    let (motion, rules) = (Vector::try_new(motion.x, motion.y)?.raw(), &rules.checked()?);
    let (legs, hits) = (Vec::new(), Vec::new());
    let mut path = Path { legs, hits, was_pushed_out: false, is_stuck: false, ran_out: false };
    let velocity = match Proxy::of(body) {
        Proxy::Circle(circle) => run(*circle, motion, &source, rules, &mut path),
        Proxy::Capsule(capsule) => run(*capsule, motion, &source, rules, &mut path),
        Proxy::Segment(&segment) => run(segment, motion, &source, rules, &mut path),
        Proxy::Region(&set) => {
            run(Region { form: Form::Several(set) }, motion, &source, rules, &mut path)
        }
        Proxy::Chain(&chain) => run(Polygon { chain }, motion, &source, rules, &mut path),
        proxy @ (Proxy::Point(_) | Proxy::Aabb(_)) => {
            run(proxy.bounds(), motion, &source, rules, &mut path)
        }
    }?;
    // Leg by leg, so that floats round as they did when the legs were checked.
    let body =
        path.legs.iter().try_fold(*body, |body, &leg| body.translated(Vector::from_raw(leg)))?;
    let offset = path.legs.iter().fold(Vector::ZERO, |sum, &leg| sum + Vector::from_raw(leg));
    let floor = path.hits.iter().rfind(|hit| hit.surface == Surface::Floor).copied();
    Ok(Slide { body, velocity: Vector::from_raw(velocity), offset, floor, path })
}
