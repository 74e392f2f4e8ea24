//! A broad phase as a source of obstacles.

use core::fmt;

use crate::broad::{BroadPhase, Handle};
use crate::kernel::{Aabb, RawProbe};
use crate::level::{Obstacle, Obstacles, Probe};
use crate::number::Scalar;
use crate::shape::{Lower, Proxy, Shape, Token};

/// The bodies of a [`BroadPhase`] as a level. Each one's id is its handle's index, and its layers are
/// those that its box is on.
///
/// ```
/// use edgesweep::levels::{Bodies, Level};
/// use edgesweep::{BroadPhase, Collider, Layers, Point, Vector, circle};
///
/// let ships = [circle![(0, 0), 5], circle![(40, 0), 5]];
/// let mut boxes = BroadPhase::<i32, 8>::new();
/// for ship in ships {
///     boxes.insert(ship.bounds(), Layers::ALL)?;
/// }
/// // A shot starts inside the ship that fires it.
/// let targets = Bodies::new(&boxes, |body| ships.get(body.index()).copied()).filtered(|id| id != 0);
/// let shot = targets.cast_ray(Point::new(0, 0), Vector::new(100, 0))?;
/// assert_eq!(shot.hit().map(|hit| hit.id), Some(1));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Bodies<'a, S: Scalar, const N: usize, F> {
    pub(crate) boxes: &'a BroadPhase<S, N>,
    shape_of: F,
}

impl<'a, S: Scalar, const N: usize, F> Bodies<'a, S, N, F> {
    /// `shape_of` gives a body's shape, which must be within its box, or `None` to leave it out.
    #[inline]
    pub const fn new<T>(boxes: &'a BroadPhase<S, N>, shape_of: F) -> Self
    where
        F: Fn(Handle) -> Option<T>,
    {
        Self { boxes, shape_of }
    }
}

impl<'s, S: Scalar, const N: usize, F, T> Obstacles<S> for Bodies<'_, S, N, F>
where
    F: Fn(Handle) -> Option<T>,
    T: Lower<S> + Into<Shape<'s, S>>,
{
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.visit_along(Probe(&RawProbe::over(Proxy::of(near).bounds())), visitor);
    }

    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        let Some(window) = probe.window() else { return };
        let mut near = self.boxes.query(window, u32::MAX);
        while let Some((handle, layers)) = near.next_with_layers().filter(|_| !probe.0.is_closed())
        {
            if let Some(shape) = (self.shape_of)(handle) {
                visitor(&Obstacle::new(shape.into(), handle.index() as u32).on_layers(layers));
            }
        }
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        T::LOWERS_TO_BOX
    }
}

impl<S: Scalar, const N: usize, F> fmt::Debug for Bodies<'_, S, N, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bodies").field("boxes", self.boxes).finish_non_exhaustive()
    }
}
