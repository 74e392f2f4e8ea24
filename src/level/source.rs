//! The caller's obstacles, as code that is compiled once per width sees them.

use core::marker::PhantomData;

use super::obstacle::{Obstacle, Obstacles};
use crate::kernel::{Aabb, RawProbe, Vector};
use crate::number::{Raw, Scalar};
use crate::shape::Proxy;

/// An obstacle that is not a sensor, or a piece of one.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a, R> {
    pub proxy: Proxy<'a, R>,
    pub id: u32,
    pub one_way: Option<Vector<R>>,
    pub motion: Vector<R>,
}

impl<'a, R: Raw> Part<'a, R> {
    #[inline(always)]
    pub fn of<S: Scalar<AsRaw = R>>(obstacle: &'a Obstacle<'_, S>) -> Self {
        let Obstacle { shape, id, one_way, motion, .. } = obstacle;
        Self { proxy: Proxy::of(shape), id: *id, one_way: one_way.map(Vector::raw), motion: motion.raw() }
    }
}

pub(crate) trait Parts<R: Raw> {
    fn show(&self, probe: &RawProbe<R>, visitor: &mut dyn FnMut(&Part<'_, R>));
}

/// Lowers what the caller's source shows.
pub(crate) struct Lowered<'a, S, T: ?Sized>(pub &'a T, pub PhantomData<S>);

impl<S: Scalar, T: Obstacles<S> + ?Sized> Parts<S::AsRaw> for Lowered<'_, S, T> {
    fn show(&self, probe: &RawProbe<S::AsRaw>, visitor: &mut dyn FnMut(&Part<'_, S::AsRaw>)) {
        self.0.visit(&Aabb::from_raw(probe.window()), &mut |obstacle| {
            let part = Part::of(obstacle);
            if part.proxy.is_finite() {
                visitor(&part);
            }
        });
    }
}
