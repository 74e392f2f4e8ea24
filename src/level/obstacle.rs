//! What a level is made of, and how a query finds those things.

use super::outcome::Outcome;
use super::ray::{Ray, RayEntry};
use super::slide::Needs;
use super::source::{Collector, hand_over};
use crate::kernel::{Aabb, RawProbe, Vector};
use crate::number::Scalar;
use crate::shape::{Proxy, Shape, Token};

/// The layers of whatever has not been put on others.
pub(crate) const FIRST_LAYER: u32 = 1;
/// The mask of a query that has none.
pub(crate) const ALL_LAYERS: u32 = u32::MAX;

/// A shape in a body's way, with the caller's name for it.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Obstacle<'a, S: Scalar> {
    /// Where it is now.
    pub shape: Shape<'a, S>,
    /// The caller's own. It comes back in each hit.
    pub id: u32,
    /// For a one-way platform, the side from which it blocks.
    pub one_way: Option<Vector<S>>,
    /// Which of 32 layers it is on, a bit each.
    pub layers: u32,
    /// Whether it only notices what passes through it.
    pub is_sensor: bool,
    /// How far it has come this frame.
    pub motion: Vector<S>,
}

impl<'a, S: Scalar> Obstacle<'a, S> {
    /// An obstacle that blocks from all sides, on the layer of the lowest bit.
    #[inline]
    pub const fn new(shape: Shape<'a, S>, id: u32) -> Self {
        Self {
            shape,
            id,
            one_way: None,
            layers: FIRST_LAYER,
            is_sensor: false,
            motion: Vector::ZERO,
        }
    }

    /// Makes it a one-way platform. Only surfaces whose normal has a part along `side`, usually
    /// up, then block, and only a body that does not already overlap them.
    #[inline]
    #[must_use]
    pub const fn one_way(self, side: Vector<S>) -> Self {
        Self { one_way: Some(side), ..self }
    }

    /// Puts it on these layers instead, for [`Level::masked`](crate::levels::Level::masked).
    #[inline]
    #[must_use]
    pub const fn on_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Makes it a sensor, which never blocks. Only
    /// [`Level::each_sensor`](crate::levels::Level::each_sensor) finds it.
    #[inline]
    #[must_use]
    pub const fn into_sensor(self) -> Self {
        Self { is_sensor: true, ..self }
    }

    /// Says that it has come by `motion` this frame, to where its shape now is. It then carries a
    /// body that stood on it, pushes one that is in its way, and
    /// [crushes](crate::Slide::is_crushed) one that has no room. A one-way lift catches a falling
    /// body, and never crushes.
    ///
    /// ```
    /// use edgesweep::{Aabb, Obstacle, Shape, SlideRules, Solid, Vector, aabb};
    ///
    /// // It was at x = -10 to 0, so it has passed right over the crate.
    /// let ram = Obstacle::new(Shape::Aabb(aabb![(30, 0), (40, 8)]), 0).moving(Vector::new(40, 0));
    /// let crate_: Aabb<i32> = aabb![(4, 0), (12, 8)];
    /// let slide = crate_.move_and_slide(Vector::ZERO, &ram, &SlideRules::new())?;
    /// assert_eq!(slide.body, aabb![(40, 0), (48, 8)]);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn moving(self, motion: Vector<S>) -> Self {
        Self { motion, ..self }
    }
}

impl<S: Scalar> Obstacle<'_, S> {
    /// The box that it has passed over this frame. A motion that is not finite is left to the query.
    #[inline(always)]
    pub(crate) fn swept_bounds(&self) -> Aabb<S::AsRaw> {
        let (bounds, motion) = (Proxy::of(&self.shape).bounds(), self.motion.raw());
        if motion == Vector::ZERO || !motion.is_finite() {
            return bounds;
        }
        bounds.union(&Aabb { min: bounds.min - motion, max: bounds.max - motion })
    }
}

/// The way that a query takes through a level, for [`Obstacles::visit_along`].
#[derive(Clone, Copy, Debug)]
pub struct Probe<'a, S: Scalar>(pub(crate) &'a RawProbe<S::AsRaw>);

impl<S: Scalar> Probe<'_, S> {
    /// The box in which obstacles still matter, or `None` once the query has its answer. Each
    /// obstacle that the visitor is shown may shrink it.
    #[inline]
    pub fn window(&self) -> Option<Aabb<S>> {
        (!self.0.is_closed()).then(|| Aabb::from_raw(self.0.window()))
    }
}

/// A source of obstacles: one [`Obstacle`], a [`TileGrid`](crate::TileGrid), a slice, array, tuple
/// or `Option` of sources, one of those in [`levels`](crate::levels), or your own type.
///
/// ```
/// use edgesweep::{Aabb, Circle, Obstacle, Obstacles, Point};
///
/// struct Pillars([Point<i32>; 2]);
///
/// impl Obstacles<i32> for Pillars {
///     fn visit(&self, _near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
///         for (id, center) in (0..).zip(self.0) {
///             if let Ok(pillar) = Circle::new(center, 4) {
///                 visitor(&Obstacle::new(pillar.into(), id));
///             }
///         }
///     }
/// }
/// ```
pub trait Obstacles<S: Scalar> {
    /// Calls `visitor` with every obstacle whose bounds meet `near`, or have done as it
    /// [moved](Obstacle::moving) this frame. More do no harm.
    ///
    /// One query may ask several times, and must be shown the same obstacles each time. Those of
    /// [`Level`](crate::levels::Level) may ask again from inside the visitor.
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>));

    /// As [`visit`](Self::visit), for a query that follows a line, shrinks its window or stops early.
    ///
    /// The default visits the whole window. A source that is made of others should pass the probe
    /// on to each, so that a grid can walk from cell to cell.
    #[inline]
    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        if let Some(window) = probe.window() {
            self.visit(&window, visitor);
        }
    }

    /// As [`visit`](Self::visit), for a slide. A map need not make an obstacle of each tile.
    #[doc(hidden)]
    #[inline]
    fn collect_parts(&self, near: &Aabb<S>, collector: &mut dyn Collector<S::AsRaw>, _: Token) {
        self.visit(near, &mut |obstacle| hand_over(obstacle, collector));
    }

    /// Whether its type says that every shape is a box, so that a query need link no other's code.
    #[doc(hidden)]
    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        false
    }

    /// The code that a slide needs for its obstacles. No other is linked.
    #[doc(hidden)]
    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        Needs::for_kinds(self.shows_only_boxes(Token)).with_movers(true)
    }

    /// A ray's outcome on some layers, if the source has a quicker way to it than showing its obstacles.
    #[doc(hidden)]
    #[inline(always)]
    fn cast_ray_directly(
        &self,
        _: &Ray<S::AsRaw>,
        _mask: u32,
        _: Token,
    ) -> Option<Outcome<RayEntry<S::AsRaw>>> {
        None
    }
}

impl<S: Scalar> Obstacles<S> for Obstacle<'_, S> {
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        if self.swept_bounds().meets(&Proxy::of(near).bounds()) {
            visitor(self);
        }
    }
}

impl<S: Scalar, T: Obstacles<S> + ?Sized> Obstacles<S> for &T {
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        (**self).visit(near, visitor);
    }

    #[inline]
    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        (**self).visit_along(probe, visitor);
    }

    #[inline]
    fn collect_parts(&self, near: &Aabb<S>, collector: &mut dyn Collector<S::AsRaw>, _: Token) {
        (**self).collect_parts(near, collector, Token);
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        (**self).shows_only_boxes(Token)
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        (**self).needs(Token)
    }

    #[inline(always)]
    fn cast_ray_directly(
        &self,
        ray: &Ray<S::AsRaw>,
        mask: u32,
        _: Token,
    ) -> Option<Outcome<RayEntry<S::AsRaw>>> {
        (**self).cast_ray_directly(ray, mask, Token)
    }
}

macro_rules! lists {
    ($($List:ty),*) => {$(
        impl<S: Scalar, T: Obstacles<S>> Obstacles<S> for $List {
            #[inline]
            fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
                self.iter().for_each(|source| source.visit(near, visitor));
            }

            #[inline]
            fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
                for source in self.iter().take_while(|_| !probe.0.is_closed()) {
                    source.visit_along(probe, visitor);
                }
            }
        }
    )*};
}

// These may be empty, so only a run could tell that they hold only boxes.
lists!([T], Option<T>);

impl<S: Scalar, T: Obstacles<S>, const N: usize> Obstacles<S> for [T; N] {
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.as_slice().visit(near, visitor);
    }

    #[inline]
    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.as_slice().visit_along(probe, visitor);
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        self.iter().all(|source| source.shows_only_boxes(Token))
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        self.iter().fold(Needs::NOTHING, |needs, source| needs.and(source.needs(Token)))
    }
}

macro_rules! tuples {
    ($(($($Source:ident $field:tt),+))*) => {$(
        impl<S: Scalar, $($Source: Obstacles<S>),+> Obstacles<S> for ($($Source,)+) {
            #[inline]
            fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
                $(self.$field.visit(near, visitor);)+
            }

            #[inline]
            fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
                $(self.$field.visit_along(probe, visitor);)+
            }

            #[inline]
            fn collect_parts(&self, near: &Aabb<S>, collector: &mut dyn Collector<S::AsRaw>, _: Token) {
                $(self.$field.collect_parts(near, collector, Token);)+
            }

            #[inline(always)]
            fn shows_only_boxes(&self, _: Token) -> bool {
                $(self.$field.shows_only_boxes(Token))&&+
            }

            #[inline(always)]
            fn needs(&self, _: Token) -> Needs<S::AsRaw> {
                Needs::NOTHING$(.and(self.$field.needs(Token)))+
            }
        }
    )*};
}

tuples! {
    (A 0, B 1)
    (A 0, B 1, C 2)
    (A 0, B 1, C 2, D 3)
    (A 0, B 1, C 2, D 3, E 4)
    (A 0, B 1, C 2, D 3, E 4, F 5)
}
