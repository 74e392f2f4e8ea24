//! More of what a slide met, and the slide of a [`Shape`], so that entities of mixed kinds share one loop.
//!
//! These are not at the crate's root, so that they clash with no name of your own.

use super::collider::Collider;
use super::math::Fraction;
use crate::error::Error;
use crate::kernel::Vector;
pub use crate::level::Impact;
use crate::level::{
    Bounce, Code, Obstacles, Slide, SlideRules, Surface, SurfaceHit, Visitor, move_and_slide,
};
use crate::number::Scalar;
use crate::shape::Shape;

/// What [`Slide::floor`] is for floors, for walls and ceilings. The trait is sealed.
pub trait Sides: sealed::Sealed {
    /// The last wall that the body ran into.
    fn wall(&self) -> Option<SurfaceHit>;

    /// The last ceiling that the body ran into.
    fn ceiling(&self) -> Option<SurfaceHit>;
}

impl<S: Scalar, Body> Sides for Slide<S, Body> {
    #[inline]
    fn wall(&self) -> Option<SurfaceHit> {
        self.last_hit(Surface::Wall)
    }

    #[inline]
    fn ceiling(&self) -> Option<SurfaceHit> {
        self.last_hit(Surface::Ceiling)
    }
}

/// The slides of [`Solid`](crate::Solid), for a [`Shape`] that is one. They link the code for every
/// kind of body. The trait is sealed.
///
/// ```
/// use edgesweep::movement::SlideShape;
/// use edgesweep::{Collider, Obstacle, Shape, SlideRules, Vector, aabb, circle};
///
/// let ground = Obstacle::new(Shape::Aabb(aabb![(-50, -8), (50, 0)]), 0);
/// let mut entities: [Shape<i32>; 2] =
///     [Shape::Aabb(aabb![(0, 5), (8, 21)]), Shape::Circle(circle![(20, 9), 4])];
/// for entity in &mut entities {
///     *entity = entity.move_and_slide(Vector::new(0, -30), &ground, &SlideRules::new())?.body;
///     assert_eq!(entity.bounds().min().y, 0);
/// }
/// # Ok::<(), edgesweep::Error>(())
/// ```
pub trait SlideShape<S: Scalar>: Collider<S> + sealed::Sealed {
    /// As [`Solid::move_and_slide`](crate::Solid::move_and_slide). A point, a segment or a polyline
    /// fails with [`Error::NotSolid`].
    fn move_and_slide(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
    ) -> Result<Slide<S, Self>, Error>;

    /// As [`Solid::move_and_slide_with`](crate::Solid::move_and_slide_with). A point, a segment or
    /// a polyline fails with [`Error::NotSolid`].
    fn move_and_slide_with(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
        visitor: impl FnMut(Impact<S>),
    ) -> Result<Slide<S, Self>, Error>;
}

impl<S: Scalar> SlideShape<S> for Shape<'_, S> {
    #[inline(always)]
    fn move_and_slide(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
    ) -> Result<Slide<S, Self>, Error> {
        move_and_slide((solid(self)?, Self::translated), motion, obstacles, rules, None)
    }

    #[inline(always)]
    fn move_and_slide_with(
        &self,
        motion: Vector<S>,
        obstacles: &(impl Obstacles<S> + ?Sized),
        rules: &SlideRules<S>,
        mut visitor: impl FnMut(Impact<S>),
    ) -> Result<Slide<S, Self>, Error> {
        move_and_slide(
            (solid(self)?, Self::translated),
            motion,
            obstacles,
            rules,
            Some(&Visitor::new(&mut visitor)),
        )
    }
}

#[inline]
fn solid<'s, 'a, S: Scalar>(shape: &'s Shape<'a, S>) -> Result<&'s Shape<'a, S>, Error> {
    match shape {
        Shape::Point(_) | Shape::Segment(_) | Shape::Polyline(_) => Err(Error::NotSolid),
        Shape::Aabb(_)
        | Shape::Circle(_)
        | Shape::Polygon(_)
        | Shape::Capsule(_)
        | Shape::Region(_) => Ok(shape),
    }
}

impl<S: Scalar> SlideRules<S> {
    /// Makes the body bounce. Each surface gives back `restitution` of the velocity that goes into
    /// it, and takes `friction` of the velocity that runs along it.
    ///
    /// With full restitution and no friction a bounce off a wall along an axis is exact, and any
    /// other is the nearest. Otherwise it is rounded toward zero, so bouncing under gravity ends.
    /// Floors then only name the surfaces, and let a ball that lies on one come to rest: there is
    /// no snapping, stepping or slipping.
    ///
    /// A fraction that is not from 0 to 1 fails the move, with [`Error::OutOfRange`] or
    /// [`Error::ZeroDenominator`].
    ///
    /// ```
    /// use edgesweep::math::Fraction;
    /// use edgesweep::{Circle, Obstacle, Shape, SlideRules, Solid, Vector, aabb, circle};
    ///
    /// const RUBBER: SlideRules<i32> = SlideRules::new().bouncing(Fraction::new(3, 4), Fraction::new(1, 10));
    /// let wall = Obstacle::new(Shape::Aabb(aabb![(20, -99), (28, 99)]), 0);
    /// let ball: Circle<i32> = circle![(0, 0), 4];
    /// let slide = ball.move_and_slide(Vector::new(40, 20), &wall, &RUBBER)?;
    /// assert_eq!(slide.velocity, Vector::new(-30, 18));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[must_use]
    pub const fn bouncing(mut self, restitution: Fraction, friction: Fraction) -> Self {
        let restitution = (restitution.numerator, restitution.denominator);
        let friction = (friction.numerator, friction.denominator);
        self.choices.bounce = Some(Bounce { restitution, friction });
        self.choices.bounce_code = Some(Code::bounce::<S::AsRaw>());
        self
    }
}

mod sealed {
    pub trait Sealed {}

    impl<S: super::Scalar> Sealed for super::Shape<'_, S> {}
    impl<S: super::Scalar, Body> Sealed for super::Slide<S, Body> {}
}
