//! A broad phase as a source of obstacles.

use core::fmt;

use crate::broad::{BroadPhase, Handle};
use crate::kernel::{Aabb, RawProbe, Vector};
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
pub struct Bodies<'a, S: Scalar, const N: usize, F, M = fn(Handle) -> Vector<S>> {
    pub(crate) boxes: &'a BroadPhase<S, N>,
    shape_of: F,
    motion_of: Option<M>,
}

impl<'a, S: Scalar, const N: usize, F> Bodies<'a, S, N, F> {
    /// `shape_of` gives a body's shape, which must be within its box, or `None` to leave it out.
    #[inline]
    pub const fn new<T>(boxes: &'a BroadPhase<S, N>, shape_of: F) -> Self
    where
        F: Fn(Handle) -> Option<T>,
    {
        Self { boxes, shape_of, motion_of: None }
    }

    /// Gives each body the motion that it has made this frame, as [`Obstacle::moving`] does. Its box
    /// must then hold all that it has passed over.
    ///
    /// ```
    /// use edgesweep::levels::Bodies;
    /// use edgesweep::{Aabb, BroadPhase, Layers, SlideRules, Solid, Vector, aabb};
    ///
    /// let (ram, stroke): (Aabb<i32>, _) = (aabb![(30, 0), (40, 8)], Vector::new(40, 0));
    /// let mut boxes = BroadPhase::<i32, 8>::new();
    /// boxes.insert(aabb![(-10, 0), (40, 8)], Layers::ALL)?;
    /// let rams = Bodies::new(&boxes, |_| Some(ram)).moving(|_| stroke);
    /// let slide = aabb![(4, 0), (12, 8)].move_and_slide(Vector::ZERO, &rams, &SlideRules::new())?;
    /// assert_eq!(slide.body, aabb![(40, 0), (48, 8)]);
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[inline]
    pub fn moving<M: Fn(Handle) -> Vector<S>>(self, motion_of: M) -> Bodies<'a, S, N, F, M> {
        Bodies { boxes: self.boxes, shape_of: self.shape_of, motion_of: Some(motion_of) }
    }
}

impl<'s, S: Scalar, const N: usize, F, M, T> Obstacles<S> for Bodies<'_, S, N, F, M>
where
    M: Fn(Handle) -> Vector<S>,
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
                let motion = self.motion_of.as_ref().map_or(Vector::ZERO, |of| of(handle));
                let obstacle = Obstacle::new(shape.into(), handle.index() as u32);
                visitor(&obstacle.on_layers(layers).moving(motion));
            }
        }
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        T::LOWERS_TO_BOX
    }
}

impl<S: Scalar, const N: usize, F, M> fmt::Debug for Bodies<'_, S, N, F, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Bodies").field("boxes", self.boxes).finish_non_exhaustive()
    }
}
