//! What only a region is asked.

use core::fmt;

use super::outline::rings_of;
use crate::narrow::{RingCrossing, ring_crossing};
use crate::number::Scalar;
use crate::shape::Region;

impl<S: Scalar> Region<'_, S> {
    /// Two edges at which a ring is not simple, or crosses another, or runs along it. `None` if the
    /// region is valid: rings may touch at points.
    ///
    /// They are those of [`self_intersection`](crate::Outline::self_intersection), at the same cost.
    ///
    /// ```
    /// use edgesweep::{Region, region};
    ///
    /// static LAWN: Region<i32> = region![[(0, 0), (90, 0), (90, 60), (0, 60)], [(70, 20), (95, 30), (70, 40)]];
    /// let fault = LAWN.ring_crossing().expect("the pond spills over the border");
    /// assert_eq!((fault.rings, fault.edges), ([0, 1], [1, 0]));
    /// ```
    #[inline]
    pub fn ring_crossing(&self) -> Option<RingCrossing> {
        ring_crossing(rings_of(self))
    }
}

impl<S: Scalar> fmt::Debug for Region<'_, S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Region")?;
        f.debug_list().entries(self.rings()).finish()
    }
}
