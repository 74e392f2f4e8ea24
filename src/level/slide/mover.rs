//! A body on its way: the legs of its path, and what each surface leaves of its motion.

use core::cmp::Ordering;

use super::boxes::look_ahead_of_box;
use super::rules::Surface;
use super::scene::Scene;
use super::shape_cast::{Ahead, ShapeCast, Touch, grid};
use super::terrain::{Terrain, deflect};
use super::{Path, SurfaceHit};
use crate::api::Collider;
use crate::error::Error;
use crate::kernel::{Delta, Direction, Point, Vector, product};
use crate::number::{Number, Raw};
use crate::shape::{Form, Polygon, Proxy, Region, Shape};

/// The most surfaces that one motion slides along.
pub(super) const SURFACES_PER_MOTION: usize = 4;

/// `Body` is a solid, or the segment of a capsule with no radius.
pub(super) struct Mover<'m, 's, R: Raw, Body> {
    pub body: &'m mut Body,
    pub terrain: &'m Terrain<R>,
    pub scene: &'m mut Scene<'s, R>,
    pub path: &'m mut Path<R>,
    /// The last floor that this motion met.
    pub floor: Option<Touch<R>>,
}

impl<R: Raw, Body: Collider<R>> Mover<'_, '_, R, Body> {
    #[inline(always)]
    pub fn proxy(&self) -> Proxy<'_, R> {
        Proxy::of(&*self.body)
    }

    /// Slides along `motion`, and gives what the surfaces leave of it as a velocity.
    #[inline(never)]
    pub fn slide(&mut self, motion: Vector<R>) -> Result<Vector<R>, Error> {
        let (start, first_leg) = (*self.body, self.path.legs.len());
        let (mut remaining, mut velocity) = (motion, motion);
        let (mut previous, mut surfaces): (Option<Delta<R>>, _) = (None, 0);
        self.floor = None;
        while remaining != Vector::ZERO {
            if surfaces == SURFACES_PER_MOTION {
                self.path.ran_out = true;
                break;
            }
            let Ahead::Surface(leg, touch) = self.look(remaining) else {
                self.go(if R::IS_FLOAT {
                    self.shape_cast().trimmed(remaining)
                } else {
                    remaining
                })?;
                break;
            };
            let (normal, surface) = (&touch.normal, self.terrain.surface(&touch.normal));
            self.go(leg)?;
            self.record(&touch, surface);
            surfaces += 1;

            remaining -= leg;
            let (up, step) = (self.terrain.up.delta(), self.step(remaining));
            let exactly = if R::IS_FLOAT { Number::ZERO } else { Number::ONE };
            if surface == Surface::Floor {
                // It takes all of the vertical part, or a walk up a slope would end in a jump.
                velocity = deflect(velocity, &up, &up, exactly)?;
                remaining = deflect(remaining, normal, &up, step)?;
                self.floor = Some(touch);
            } else {
                if normal.dot_sign(&velocity.delta()).is_lt() {
                    velocity = deflect(velocity, normal, normal, exactly)?;
                }
                remaining = deflect(remaining, normal, normal, step)?;
            }
            if remaining != Vector::ZERO
                && (previous.is_some_and(|last| last.dot_sign(&remaining.delta()).is_lt())
                    || self.turns_back(motion, remaining, surface))
            {
                let keeps_falling =
                    surfaces == 1 && surface == Surface::Wall && self.terrain.up != Vector::ZERO;
                velocity = match keeps_falling {
                    true => deflect(motion, &up.right(), &up.right(), Number::ZERO)?,
                    false => Vector::ZERO,
                };
                break;
            }
            previous = Some(*normal);
        }

        let moved = Delta::new(anchor(Proxy::of(&start)), anchor(self.proxy()));
        if surfaces > 0 && !self.is_progress(motion, &moved) {
            *self.body = start;
            self.path.legs.truncate(first_leg);
        }
        Ok(velocity)
    }

    /// Moves onto a floor that is within `down`, if there is one.
    #[inline(always)]
    pub fn snap(&mut self, down: Vector<R>) -> Result<(), Error> {
        let Ahead::Surface(leg, touch) = self.look(down) else { return Ok(()) };
        if self.floor == Some(touch) {
            self.go(leg)?;
        } else if self.terrain.surface(&touch.normal) == Surface::Floor {
            self.go(leg)?;
            self.record(&touch, Surface::Floor);
        }
        Ok(())
    }

    #[inline(always)]
    pub fn go(&mut self, leg: Vector<R>) -> Result<(), Error> {
        if leg != Vector::ZERO {
            *self.body = self.body.translated(leg)?;
            self.path.add_leg(leg);
        }
        Ok(())
    }

    #[inline(never)]
    fn look(&self, motion: Vector<R>) -> Ahead<R> {
        look_ahead_of_box(self.scene, self.proxy(), motion)
            .unwrap_or_else(|| self.cast_ahead(motion))
    }

    #[inline(never)]
    fn cast_ahead(&self, motion: Vector<R>) -> Ahead<R> {
        self.shape_cast().look(motion)
    }

    #[inline(always)]
    fn shape_cast(&self) -> ShapeCast<'_, R> {
        let body = match self.proxy() {
            Proxy::Circle(circle) => Shape::Circle(*circle),
            Proxy::Chain(chain) => Shape::Polygon(Polygon { chain: *chain }),
            Proxy::Capsule(capsule) => Shape::Capsule(*capsule),
            Proxy::Segment(segment) => Shape::Segment(*segment),
            Proxy::Region(set) => Shape::Region(Region { form: Form::Several(*set) }),
            proxy @ (Proxy::Point(_) | Proxy::Aabb(_)) => Shape::Aabb(proxy.bounds()),
        };
        ShapeCast { body, scene: self.scene, terrain: self.terrain }
    }

    #[inline(always)]
    fn record(&mut self, &Touch { normal, id }: &Touch<R>, surface: Surface) {
        self.path.add_hit(SurfaceHit { normal: Direction::along(&normal), surface, id });
    }

    #[inline(always)]
    fn step(&self, motion: Vector<R>) -> R::Wide {
        grid(self.proxy(), motion).step.widen()
    }

    /// Whether `next` leads against the motion, or up a wall.
    #[inline(always)]
    fn turns_back(&self, motion: Vector<R>, next: Vector<R>, surface: Surface) -> bool {
        let (motion, next, terrain) = (motion.delta(), next.delta(), self.terrain);
        match surface {
            Surface::Floor => terrain.sideways(&next, &motion).is_some_and(Ordering::is_le),
            _ => {
                next.dot_sign(&motion).is_le()
                    || (terrain.climb(&next).is_gt() && terrain.climb(&motion).is_le())
            }
        }
    }

    /// Rounding lets a body in a corner step to and fro for ever. It cannot if each move must gain
    /// ground: along the motion, or on a floor sideways.
    #[inline(always)]
    fn is_progress(&self, motion: Vector<R>, moved: &Delta<R>) -> bool {
        let gains = || moved.dot_sign(&motion.delta()).is_gt();
        let Some(Touch { normal: floor, .. }) = &self.floor else { return gains() };
        match self.terrain.sideways(moved, &motion.delta()) {
            Some(Ordering::Greater) => true,
            Some(Ordering::Equal) | None => gains(),
            _ => gains() && descends(moved, floor, self.step(motion)),
        }
    }
}

/// Whether a move back down a wall began above the floor, and not just a rounding above it.
#[cold]
fn descends<R: Raw>(moved: &Delta<R>, floor: &Delta<R>, step: R::Wide) -> bool {
    let [x, y] = floor.components();
    R::Huge::from(-floor.dot(moved)) > product::<R>(x.abs() + y.abs(), step).scaled(2)
}

/// A point that moves with the body, and is stored rather than worked out.
#[inline(always)]
fn anchor<R: Raw>(body: Proxy<'_, R>) -> Point<R> {
    match body {
        Proxy::Circle(circle) => circle.center,
        Proxy::Capsule(capsule) => capsule.segment.start,
        _ => body.bounds().min,
    }
}
