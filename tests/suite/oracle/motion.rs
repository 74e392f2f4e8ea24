//! Figures in motion. Every time at which a vertex meets an edge is solved for, and the figures
//! are looked at then and in between. Round figures go by the distances from their vertices' paths.

use super::{Figure, Line, Real, Spot, real};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Until {
    Touch,
    Overlap,
}

impl Figure {
    pub fn is_circle(&self) -> bool {
        matches!(self, Self::Circle(..))
    }

    pub fn meets(&self, other: &Self, until: Until) -> bool {
        match until {
            Until::Touch => self.intersects(other),
            Until::Overlap => self.overlaps(other),
        }
    }

    /// Whether the figure meets `other` anywhere on its way.
    pub fn is_blocked(&self, motion: &Spot, other: &Self, until: Until) -> bool {
        let reach = (self.radius() + other.radius()).sqr();
        if reach.is_zero() {
            return self.first_time(motion, other, until).is_some();
        }
        let gap = self
            .path_gap_squared(motion, other)
            .min(other.path_gap_squared(&(motion * &real(-1)), self));
        self.meets(other, until) || gap < reach || (gap == reach && until == Until::Touch)
    }

    /// How near any vertex comes to an edge of `other` on its way.
    fn path_gap_squared(&self, motion: &Spot, other: &Self) -> Real {
        let (paths, edges) =
            (self.vertices().into_iter().map(|it| Line(&it + motion, it)), other.edges());
        paths.flat_map(|path| edges.iter().map(move |edge| gap_squared(&path, edge))).min().unwrap()
    }

    /// When straight-edged figures first meet.
    pub fn first_time(&self, motion: &Spot, other: &Self, until: Until) -> Option<Real> {
        let mut times = vec![Real::ZERO, Real::ONE];
        if !motion.reach().is_zero() {
            times.extend(self.contact_times(motion, other));
            times.extend(other.contact_times(&(motion * &real(-1)), self));
        }
        times.sort();
        times.dedup();
        let meets_at = |time: &Real| self.moved(&(motion * time)).meets(other, until);
        match until {
            Until::Touch => times.into_iter().find(meets_at),
            Until::Overlap => times
                .windows(2)
                .find(|span| meets_at(&((&span[0] + &span[1]) / real(2))))
                .map(|span| span[0].clone()),
        }
    }

    fn contact_times(&self, motion: &Spot, other: &Self) -> Vec<Real> {
        let mut times = Vec::new();
        for vertex in self.vertices() {
            let path = Line(vertex.clone(), &vertex + motion);
            for meeting in other.edges().iter().filter_map(|edge| path.meet(edge)) {
                let spots = meeting.spots();
                times
                    .extend(spots.iter().map(|at| (at - &vertex).dot(motion) / motion.dot(motion)));
            }
        }
        times
    }
}

pub fn gap_squared(a: &Line, b: &Line) -> Real {
    if a.meet(b).is_some() {
        return Real::ZERO;
    }
    let ends = [(a, &b.0), (a, &b.1), (b, &a.0), (b, &a.1)];
    ends.iter().map(|(line, end)| line.nearest(end).distance_squared(end)).min().unwrap()
}
