//! The caller's obstacles, as code that is compiled once per width sees them.

use core::marker::PhantomData;

use super::piece::Part;
use super::scene::Scene;
use crate::kernel::{Aabb, Vector};
use crate::level::obstacle::{Obstacle, Obstacles};
use crate::number::Scalar;
use crate::shape::Proxy;

pub(super) trait Source<R> {
    fn visit(&self, near: &Aabb<R>, visitor: &mut dyn FnMut(&Part<'_, R>));

    /// [`visit`](Self::visit) with [`Scene::keep`], which saves a call for every tile.
    fn fill(&self, near: &Aabb<R>, scene: &mut Scene<'_, R>);
}

pub(super) struct Level<'a, S, T: ?Sized>(pub &'a T, pub PhantomData<S>);

impl<S: Scalar, T: Obstacles<S> + ?Sized> Source<S::AsRaw> for Level<'_, S, T> {
    fn visit(&self, near: &Aabb<S::AsRaw>, visitor: &mut dyn FnMut(&Part<'_, S::AsRaw>)) {
        self.0.visit(&Aabb::from_raw(*near), &mut |obstacle| {
            if !obstacle.is_sensor {
                visitor(&part(obstacle))
            }
        });
    }

    fn fill(&self, near: &Aabb<S::AsRaw>, scene: &mut Scene<'_, S::AsRaw>) {
        self.0.visit(&Aabb::from_raw(*near), &mut |obstacle| {
            if !obstacle.is_sensor {
                scene.keep(&part(obstacle))
            }
        });
    }
}

#[inline(always)]
fn part<'a, S: Scalar>(obstacle: &'a Obstacle<'_, S>) -> Part<'a, S::AsRaw> {
    let Obstacle { shape, id, one_way, .. } = obstacle;
    Part { proxy: Proxy::of(shape), id: *id, one_way: one_way.map(Vector::raw) }
}
