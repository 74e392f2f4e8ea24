//! The caller's obstacles, as code that is compiled once per width sees them.

use core::marker::PhantomData;

use super::obstacle::{Obstacle, Obstacles, Probe};
use crate::kernel::{Aabb, Delta, RawProbe, Vector};
use crate::number::{Raw, Scalar};
use crate::shape::Proxy;

/// An obstacle that is not a sensor, or a piece of one.
#[derive(Clone, Copy, Debug)]
pub struct Part<'a, R> {
    pub(crate) proxy: Proxy<'a, R>,
    pub(crate) id: u32,
    pub(crate) one_way: Option<Vector<R>>,
    pub(crate) motion: Vector<R>,
}

impl<'a, R: Raw> Part<'a, R> {
    #[inline(always)]
    pub(crate) fn of<S: Scalar<AsRaw = R>>(obstacle: &'a Obstacle<'_, S>) -> Self {
        let Obstacle { shape, id, one_way, motion, .. } = obstacle;
        Self {
            proxy: Proxy::of(shape),
            id: *id,
            one_way: one_way.map(Vector::raw),
            motion: motion.raw(),
        }
    }

    /// Whether a surface of it with this normal blocks.
    #[inline]
    pub(crate) fn blocks(&self, normal: &Delta<R>) -> bool {
        self.one_way.is_none_or(|side| normal.dot_sign(&side.delta()).is_gt())
    }
}

/// Takes the obstacles near a body that is about to slide.
pub trait Collector<R> {
    fn take(&mut self, part: &Part<'_, R>);

    /// Takes a box that is still, and blocks from all sides.
    fn take_block(&mut self, bounds: &Aabb<R>, id: u32);
}

/// Hands an obstacle over, unless it is a sensor.
#[inline(always)]
pub(crate) fn hand_over<S: Scalar>(obstacle: &Obstacle<'_, S>, to: &mut dyn Collector<S::AsRaw>) {
    if !obstacle.is_sensor {
        to.take(&Part::of(obstacle));
    }
}

/// What the queries search.
pub(crate) trait Source<R: Raw>: Copy {
    /// Shows every part that the probe may meet, until it is closed.
    fn search(self, probe: &RawProbe<R>, visitor: impl FnMut(&Part<'_, R>));
}

/// A level, with its type erased. With `ONLY_BOXES`, the compiler sees that each part is a box, and
/// drops the code for other kinds from whatever is inlined into the visitor.
#[derive(Clone, Copy)]
pub(crate) struct AnyLevel<'a, R, const ONLY_BOXES: bool>(pub &'a dyn Parts<R>);

impl<R: Raw, const ONLY_BOXES: bool> Source<R> for AnyLevel<'_, R, ONLY_BOXES> {
    #[inline(always)]
    fn search(self, probe: &RawProbe<R>, mut visitor: impl FnMut(&Part<'_, R>)) {
        self.0.show(probe, &mut |part| {
            if let Some(part) = self.narrowed(part) {
                visitor(&part);
            }
        });
    }
}

impl<R: Raw, const ONLY_BOXES: bool> AnyLevel<'_, R, ONLY_BOXES> {
    /// One of its parts, of a kind that the compiler knows if it can.
    #[inline(always)]
    pub fn narrowed<'a>(self, part: &Part<'a, R>) -> Option<Part<'a, R>> {
        let proxy = if ONLY_BOXES { Proxy::of_box(part.proxy.as_box()?) } else { part.proxy };
        Some(Part { proxy, ..*part })
    }
}

/// One part can be a level by itself.
impl<R: Raw> Source<R> for &Part<'_, R> {
    #[inline(always)]
    fn search(self, probe: &RawProbe<R>, mut visitor: impl FnMut(&Part<'_, R>)) {
        if probe.meets(&self.proxy.bounds()) {
            visitor(self);
        }
    }
}

pub(crate) trait Parts<R: Raw> {
    fn show(&self, probe: &RawProbe<R>, visitor: &mut dyn FnMut(&Part<'_, R>));
}

/// Lowers what the caller's source shows.
pub(crate) struct Lowered<'a, S, T: ?Sized>(pub &'a T, pub PhantomData<S>);

impl<S: Scalar, T: Obstacles<S> + ?Sized> Parts<S::AsRaw> for Lowered<'_, S, T> {
    fn show(&self, probe: &RawProbe<S::AsRaw>, visitor: &mut dyn FnMut(&Part<'_, S::AsRaw>)) {
        self.0.visit_along(Probe(probe), &mut |obstacle| {
            let part = Part::of(obstacle);
            if !(obstacle.is_sensor || probe.is_closed()) && part.proxy.is_finite() {
                visitor(&part);
            }
        });
    }
}

/// Evaluates `$query` with `$source` bound to the caller's level as a [`Source`].
macro_rules! with_source {
    ($level:expr, |$source:ident| $query:expr) => {{
        use $crate::level::source::{AnyLevel, Lowered};
        let parts = &Lowered($level, core::marker::PhantomData);
        if $level.shows_only_boxes($crate::shape::Token) {
            let $source = AnyLevel::<_, true>(parts);
            $query
        } else {
            let $source = AnyLevel::<_, false>(parts);
            $query
        }
    }};
}
pub(crate) use with_source;
