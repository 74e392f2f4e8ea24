//! What a game asks of a slide.

use super::options::Code;
use super::terrain::Terrain;
use crate::error::Error;
use crate::kernel::{Share, Vector};
use crate::number::{Dyadic, Plain, Scalar, is_finite, ordinal, plain, view};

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
    pub(crate) lengths: Lengths<S>,
    pub(crate) choices: Choices,
}

/// The rules that are in scalars. They are apart so that the solver can read them in place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C)]
pub(crate) struct Lengths<S> {
    pub up: Vector<S>,
    pub snap: Vector<S>,
    pub step: Vector<S>,
    pub ride: Vector<S>,
    pub slip: S,
}

plain!(Lengths);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Choices {
    pub has_floors: bool,
    pub drops_through: bool,
    pub stops_at_ceilings: bool,
    pub stands_in_wedges: bool,
    /// The rise and the run of the steepest floor.
    pub slope: [u16; 2],
    /// The id of the obstacle that the body rides.
    pub carrier: Option<u32>,
    pub bounce: Option<Bounce>,
    pub bounce_code: Option<Code>,
    pub forgive_code: Option<Code>,
}

/// Rules that are sound, in raw numbers.
pub(super) struct Rules<'a, R> {
    pub terrain: Terrain<R>,
    pub lengths: &'a Lengths<R>,
    pub choices: &'a Choices,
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
        let zero = Vector::ZERO;
        Self {
            lengths: Lengths { up: zero, snap: zero, step: zero, ride: zero, slip: S::ZERO },
            choices: Choices {
                has_floors: false,
                drops_through: false,
                stops_at_ceilings: false,
                stands_in_wedges: false,
                slope: [0; 2],
                carrier: None,
                bounce: None,
                bounce_code: None,
                forgive_code: None,
            },
        }
    }

    /// Makes a floor of each surface that faces `up` and climbs at most `rise` in `run`.
    ///
    /// On a floor a body keeps its sideways motion and loses the rest, so it stands still on a
    /// slope under gravity. It slides down a steeper surface, and cannot walk up one.
    #[must_use]
    pub const fn with_floors(mut self, up: Vector<S>, rise: u16, run: u16) -> Self {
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
        (self.lengths.up, self.choices.slope) = (up, [rise, run]);
        self.choices.has_floors = true;
        self
    }

    /// Keeps a body on the ground as it walks down a slope: unless it is moving up, it ends on
    /// any floor that is less than `down` from it. Use it while the body is on a floor, with `down`
    /// longer than a frame's walk can descend.
    #[must_use]
    pub const fn snapping(mut self, down: Vector<S>) -> Self {
        self.lengths.snap = down;
        self
    }

    /// Lets the body through one-way platforms. One call that takes it into a platform is enough.
    #[must_use]
    pub const fn dropping_through(mut self) -> Self {
        self.choices.drops_through = true;
        self
    }

    /// Carries the body along with the obstacle `id`, which has just moved by `motion`, before it
    /// makes its own move. Use it for the floor that the last move ended on. Other obstacles
    /// still stop the body, so their ids must differ: one with the same id stops it only if the
    /// ride would end inside it.
    ///
    /// An obstacle that is [`moving`](crate::Obstacle::moving) needs no such rule.
    #[must_use]
    pub const fn riding(mut self, id: u32, motion: Vector<S>) -> Self {
        (self.choices.carrier, self.lengths.ride) = (Some(id), motion);
        self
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
    pub const fn stepping(mut self, up: Vector<S>) -> Self {
        (self.lengths.step, self.choices.forgive_code) = (up, Some(Code::forgive::<S::AsRaw>()));
        self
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
    pub const fn slipping(mut self, distance: S) -> Self {
        (self.lengths.slip, self.choices.forgive_code) =
            (distance, Some(Code::forgive::<S::AsRaw>()));
        self
    }

    /// Makes a ceiling take all of a jump and leave the sideways motion, as a floor does with a
    /// fall. A straight jump into a sloped one then does not drift.
    #[must_use]
    pub const fn stopping_at_ceilings(mut self) -> Self {
        self.choices.stops_at_ceilings = true;
        self
    }

    /// Counts a body as standing where two walls stop its fall, so that it can jump out. It then
    /// has a [`floor`](crate::Slide::floor), whose normal is up.
    #[must_use]
    pub const fn standing_in_wedges(mut self) -> Self {
        self.choices.stands_in_wedges = true;
        self
    }

    #[inline(always)]
    pub(super) fn checked(&self) -> Result<Rules<'_, S::AsRaw>, Error> {
        let (lengths, choices): (&Lengths<S::AsRaw>, _) = (view(&self.lengths), &self.choices);
        let Lengths { up, snap, step, ride, slip } = *lengths;
        if !(up.is_finite()
            && snap.is_finite()
            && step.is_finite()
            && ride.is_finite()
            && is_finite(slip))
        {
            return Err(Error::NotFinite { vertex: 0 });
        } else if choices.has_floors && up == Vector::ZERO {
            return Err(Error::ZeroDirection);
        } else if slip < Scalar::ZERO {
            return Err(Error::NegativeLength);
        }
        let terrain =
            Terrain { up, slope: choices.slope, stops_at_ceilings: choices.stops_at_ceilings };
        Ok(Rules { terrain, lengths, choices })
    }
}

impl Bounce {
    pub fn check(&self) -> Result<(), Error> {
        [self.restitution, self.friction].into_iter().try_for_each(|share| match share {
            (_, 0) => Err(Error::ZeroDenominator),
            (numerator @ 0.., denominator) if numerator as u32 <= denominator => Ok(()),
            _ => Err(Error::OutOfRange),
        })
    }
}
