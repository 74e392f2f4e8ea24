//! How a query on a level ends.

/// How a query on a level ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub enum Outcome<Hit> {
    /// There is nothing in the way, or within the distance.
    Miss,
    /// The ray or the shape is in the level before it moves.
    Overlapping {
        /// An obstacle that it is in.
        id: u32,
    },
    /// It finds a surface.
    Hit(Hit),
}

impl<Hit> Outcome<Hit> {
    /// The hit, if there is one. Mind that [`Overlapping`](Self::Overlapping) gives `None` too.
    #[inline]
    pub fn hit(self) -> Option<Hit> {
        if let Self::Hit(hit) = self { Some(hit) } else { None }
    }

    #[inline(always)]
    pub(crate) fn map_hit<T>(self, finish: impl FnOnce(Hit) -> T) -> Outcome<T> {
        match self {
            Self::Miss => Outcome::Miss,
            Self::Overlapping { id } => Outcome::Overlapping { id },
            Self::Hit(hit) => Outcome::Hit(finish(hit)),
        }
    }

    #[inline(always)]
    pub(crate) fn is_miss(&self) -> bool {
        matches!(self, Self::Miss)
    }
}
