//! What a game asks of a slide.

use super::terrain::Terrain;
use crate::error::Error;
use crate::kernel::{Share, Vector};
use crate::number::{Dyadic, Scalar, ordinal, to_raw};

/// How a body slides. The default suits a view from above: every surface is a wall.
///
/// ```
/// use edgesweep::{SlideRules, vector};
/// use fixed::types::I24F8;
///
/// // y grows down, and slopes up to 45° can be walked.
/// const IN_THE_AIR: SlideRules<I24F8> = SlideRules::new().with_floors(vector!(0, -1), 1, 1);
/// const ON_THE_GROUND: SlideRules<I24F8> = IN_THE_AIR.snapping(vector!(0, 3));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SlideRules<S> {
    pub(crate) has_floors: bool,
    pub(crate) drops_through: bool,
    pub(crate) stands_in_wedges: bool,
    pub(crate) terrain: Terrain<S>,
    pub(crate) snap: Vector<S>,
    pub(crate) step: Vector<S>,
    pub(crate) slip: S,
    pub(crate) ride: Option<(u32, Vector<S>)>,
    pub(crate) bounce: Option<Bounce>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Bounce {
    pub restitution: Share,
    pub friction: Share,
}

/// What a surface is to a body, by its [`SlideRules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Surface {
    /// It faces up, within the slope limit.
    Floor,
    /// It is neither a floor nor a ceiling.
    Wall,
    /// It faces down, within the slope limit.
    Ceiling,
}

impl<S: Scalar> SlideRules<S> {
    /// Rules with no up: a body keeps the part of its motion that runs along each surface.
    pub const fn new() -> Self {
        Self {
            has_floors: false,
            drops_through: false,
            stands_in_wedges: false,
            terrain: Terrain::FROM_ABOVE,
            snap: Vector::ZERO,
            step: Vector::ZERO,
            slip: S::ZERO,
            ride: None,
            bounce: None,
        }
    }

    /// Makes a floor of each surface that faces `up` and climbs at most `rise` in `run`.
    ///
    /// On a floor a body keeps its sideways motion and loses the rest, so it stands still on a
    /// slope under gravity. It slides down a steeper surface, and cannot walk up one.
    #[must_use]
    pub const fn with_floors(self, up: Vector<S>, rise: u16, run: u16) -> Self {
        // Along an axis one grid step says as much, and keeps the products small.
        let (x, y) = (ordinal(up.raw().x).signum(), ordinal(up.raw().y).signum());
        let up = match (
            Dyadic { mantissa: x, exponent: 0 }.round(),
            Dyadic { mantissa: y, exponent: 0 }.round(),
        ) {
            (Some(unit_x), Some(unit_y)) if x * y == 0 && up.is_finite() => {
                Vector::from_raw(Vector::new(unit_x, unit_y))
            }
            _ => up,
        };
        Self {
            has_floors: true,
            terrain: Terrain { up, slope: [rise, run], ..self.terrain },
            ..self
        }
    }

    /// Keeps a body on the ground as it walks down a slope: unless it is moving up, it ends on
    /// any floor that is within `down` of it. Use it while the body is on a floor, with `down`
    /// as long as a frame's walk can descend.
    #[must_use]
    pub const fn snapping(self, down: Vector<S>) -> Self {
        Self { snap: down, ..self }
    }

    /// Lets the body through one-way platforms. One call that takes it into a platform is enough.
    #[must_use]
    pub const fn dropping_through(self) -> Self {
        Self { drops_through: true, ..self }
    }

    /// Carries the body along with the obstacle `id`, which has just moved by `motion`, before it
    /// makes its own move. Use it for the floor that the last move ended on. Other obstacles
    /// still stop the body, so their ids must differ: one with the same id stops it only if the
    /// ride would end inside it.
    ///
    /// An obstacle that is [`moving`](crate::Obstacle::moving) needs no such rule.
    #[must_use]
    pub const fn riding(self, id: u32, motion: Vector<S>) -> Self {
        Self { ride: Some((id, motion)), ..self }
    }

    /// Lets a body that walks into a wall step onto it, if its top is a floor within `up` of the
    /// one that the body stands on. The wall is then not among the hits. It needs
    /// [floors](Self::with_floors).
    ///
    /// ```
    /// use edgesweep::{Aabb, Obstacle, Shape, SlideRules, Solid, Vector, aabb, polyline};
    ///
    /// let kerb = Obstacle::new(Shape::Polyline(polyline![(0, 0), (9, 0), (9, 2), (40, 2)]), 0);
    /// let rules = SlideRules::new().with_floors(Vector::new(0, 1), 1, 1).stepping(Vector::new(0, 2));
    /// let hero: Aabb<i32> = aabb![(0, 0), (8, 16)];
    /// assert_eq!(hero.move_and_slide(Vector::new(3, -1), &kerb, &rules)?.offset(), Vector::new(3, 2));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[must_use]
    pub const fn stepping(self, up: Vector<S>) -> Self {
        Self { step: up, ..self }
    }

    /// Lets a body slip round a corner that it clips by up to `distance`: a ceiling's as it jumps,
    /// or with no floors any that it walks at. It moves aside by the least that lets it by, never
    /// against its own motion, and keeps its velocity. The corner is then not among the hits.
    ///
    /// Up, or with no floors the motion, must lie along an axis. A negative distance fails the
    /// move with [`Error::NegativeLength`].
    ///
    /// ```
    /// use edgesweep::{Aabb, Obstacle, Shape, SlideRules, Solid, Vector, aabb};
    ///
    /// let jamb = Obstacle::new(Shape::Aabb(aabb![(6, 20), (30, 28)]), 0);
    /// let hero: Aabb<i32> = aabb![(0, 2), (8, 18)];
    /// let slide = hero.move_and_slide(Vector::new(0, 5), &jamb, &SlideRules::new().slipping(3))?;
    /// assert_eq!(slide.offset(), Vector::new(-2, 5));
    /// # Ok::<(), edgesweep::Error>(())
    /// ```
    #[must_use]
    pub const fn slipping(self, distance: S) -> Self {
        Self { slip: distance, ..self }
    }

    /// Makes a ceiling take all of a jump and leave the sideways motion, as a floor does with a
    /// fall. A straight jump into a sloped one then does not drift.
    #[must_use]
    pub const fn stopping_at_ceilings(self) -> Self {
        Self { terrain: Terrain { stops_at_ceilings: true, ..self.terrain }, ..self }
    }

    /// Counts a body as standing where two walls stop its fall, so that it can jump out. It then
    /// has a [`floor`](crate::Slide::floor), whose normal is up.
    #[must_use]
    pub const fn standing_in_wedges(self) -> Self {
        Self { stands_in_wedges: true, ..self }
    }

    /// The same rules in raw numbers, if they are sound.
    #[inline(always)]
    pub(super) fn checked(&self) -> Result<SlideRules<S::AsRaw>, Error> {
        let raw = |vector: Vector<S>| Vector::try_new(vector.x, vector.y).map(Vector::raw);
        let Self { has_floors, drops_through, stands_in_wedges, terrain, bounce, .. } = *self;
        let Terrain { up, slope, stops_at_ceilings } = terrain;
        if has_floors && up == Vector::ZERO {
            return Err(Error::ZeroDirection);
        } else if Vector::try_new(self.slip, S::ZERO)?.x < S::ZERO {
            return Err(Error::NegativeLength);
        } else if let Some(bounce) = &bounce {
            bounce.check()?;
        }
        Ok(SlideRules {
            has_floors,
            drops_through,
            stands_in_wedges,
            terrain: Terrain { up: raw(up)?, slope, stops_at_ceilings },
            snap: raw(self.snap)?,
            step: raw(self.step)?,
            slip: to_raw(self.slip),
            ride: match self.ride {
                Some((id, motion)) => Some((id, raw(motion)?)),
                None => None,
            },
            bounce,
        })
    }
}

impl Bounce {
    #[inline(never)]
    fn check(&self) -> Result<(), Error> {
        [self.restitution, self.friction].into_iter().try_for_each(|share| match share {
            (_, 0) => Err(Error::ZeroDenominator),
            (numerator @ 0.., denominator) if numerator as u32 <= denominator => Ok(()),
            _ => Err(Error::OutOfRange),
        })
    }
}
