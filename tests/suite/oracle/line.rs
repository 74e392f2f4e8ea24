//! Segments, handled by their parameter: 0 at the start and 1 at the end.

use std::cmp::Ordering;

use super::{Real, Spot};

#[derive(Clone, Debug, PartialEq)]
pub struct Line(pub Spot, pub Spot);

/// What two segments share.
#[derive(Clone, Debug, PartialEq)]
pub enum Meeting {
    Cross(Spot),
    Touch(Spot),
    /// The ends, sorted.
    Overlap(Spot, Spot),
}

impl Meeting {
    /// The point, or both ends.
    pub fn spots(self) -> Vec<Spot> {
        match self {
            Self::Cross(spot) | Self::Touch(spot) => vec![spot],
            Self::Overlap(first, last) => vec![first, last],
        }
    }
}

impl Line {
    pub fn direction(&self) -> Spot {
        &self.1 - &self.0
    }

    pub fn at(&self, parameter: &Real) -> Spot {
        &self.0 + &(&self.direction() * parameter)
    }

    /// The height of the endless line at `x`. It must not be vertical.
    pub fn height_at(&self, x: &Real) -> Real {
        let along = self.direction();
        &self.0.y + (x - &self.0.x) * along.y / along.x
    }

    /// `Greater` if `spot` is on the left, found by comparing heights.
    pub fn side(&self, spot: &Spot) -> Ordering {
        match (self.0.x.cmp(&self.1.x), self.0.y.cmp(&self.1.y)) {
            (Ordering::Less, _) => spot.y.cmp(&self.height_at(&spot.x)),
            (Ordering::Greater, _) => self.height_at(&spot.x).cmp(&spot.y),
            (_, Ordering::Less) => self.0.x.cmp(&spot.x),
            (_, Ordering::Greater) => spot.x.cmp(&self.0.x),
            _ => Ordering::Equal,
        }
    }

    pub fn contains(&self, spot: &Spot) -> bool {
        let (low, high) = self.sorted_ends();
        low <= spot && spot <= high && self.side(spot).is_eq()
    }

    /// The point of the segment that is closest to `spot`.
    pub fn nearest(&self, spot: &Spot) -> Spot {
        if self.0 == self.1 {
            return self.0.clone();
        }
        let along = self.direction();
        let parameter = (spot - &self.0).dot(&along) / along.dot(&along);
        self.at(&parameter.clamp(Real::ZERO, Real::ONE))
    }

    pub fn meet(&self, other: &Self) -> Option<Meeting> {
        let (mine, theirs) = (self.sorted_ends(), other.sorted_ends());
        let (first, last) = (mine.0.max(theirs.0), mine.1.min(theirs.1));
        if first > last {
            return None;
        }
        let turn = self.direction().cross(&other.direction());
        if turn.is_zero() {
            let shared = self.contains(first) && other.contains(first);
            return shared.then(|| match first == last {
                true => Meeting::Touch(first.clone()),
                false => Meeting::Overlap(first.clone(), last.clone()),
            });
        }
        let spot = self.at(&((&other.0 - &self.0).cross(&other.direction()) / turn));
        if spot < *first || spot > *last {
            None
        } else if spot == *first || spot == *last {
            Some(Meeting::Touch(spot))
        } else {
            Some(Meeting::Cross(spot))
        }
    }

    /// Along one line, the order of spots is the order of travel.
    fn sorted_ends(&self) -> (&Spot, &Spot) {
        ((&self.0).min(&self.1), (&self.0).max(&self.1))
    }
}
