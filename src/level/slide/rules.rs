//! What a game asks of a slide.

use super::terrain::Terrain;
use crate::error::Error;
use crate::kernel::Vector;
use crate::number::{Dyadic, Scalar, ordinal};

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
    pub(crate) floors: Option<Terrain<S>>,
    pub(crate) snap: Vector<S>,
    pub(crate) drops_through: bool,
    pub(crate) ride: Option<(u32, Vector<S>)>,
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
        Self { floors: None, snap: Vector::ZERO, drops_through: false, ride: None }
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
        Self { floors: Some(Terrain { up, rise, run }), ..self }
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
    /// still stop the body.
    #[must_use]
    pub const fn riding(self, id: u32, motion: Vector<S>) -> Self {
        Self { ride: Some((id, motion)), ..self }
    }

    #[inline(always)]
    pub(super) fn checked(&self) -> Result<Checked<S::AsRaw>, Error> {
        let raw = |vector: Vector<S>| Vector::try_new(vector.x, vector.y).map(Vector::raw);
        Ok(Checked {
            terrain: match self.floors {
                Some(Terrain { up, .. }) if up == Vector::ZERO => return Err(Error::ZeroDirection),
                Some(Terrain { up, rise, run }) => Terrain { up: raw(up)?, rise, run },
                None => Terrain::default(),
            },
            snap: raw(self.snap)?,
            drops_through: self.drops_through,
            ride: match self.ride {
                Some((id, motion)) => Some((id, raw(motion)?)),
                None => None,
            },
        })
    }
}

/// Rules that hold only finite raw numbers.
pub(super) struct Checked<R> {
    pub terrain: Terrain<R>,
    pub snap: Vector<R>,
    pub drops_through: bool,
    pub ride: Option<(u32, Vector<R>)>,
}
