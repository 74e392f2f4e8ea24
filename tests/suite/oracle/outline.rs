//! Facts about one outline, and the edge pairs of two.

use edgesweep::Location;

use super::{Figure, Meeting, Real, real};

impl Figure {
    /// Positive for a counter-clockwise ring: the sum of the trapezoids under its edges.
    pub fn signed_area(&self) -> Real {
        self.edges().iter().fold(Real::ZERO, |sum, edge| {
            sum + (&edge.0.x - &edge.1.x) * (&edge.0.y + &edge.1.y) / real(2)
        })
    }

    /// Whether all the vertices lie on one line.
    pub fn is_flat(&self) -> bool {
        let vertices = self.vertices();
        let long_edge = self.edges().into_iter().find(|edge| edge.0 != edge.1);
        long_edge.is_none_or(|edge| vertices.iter().all(|vertex| edge.side(vertex).is_eq()))
    }

    /// Whether it is simple, and no edge has vertices on both of its sides.
    pub fn is_convex(&self) -> bool {
        let vertices = self.vertices();
        let splits = |edge: &super::Line| {
            let sides = || vertices.iter().map(|vertex| edge.side(vertex));
            sides().any(|side| side.is_lt()) && sides().any(|side| side.is_gt())
        };
        !self.edges().iter().any(splits) && self.is_simple()
    }

    pub fn is_simple(&self) -> bool {
        self.offending_edges().is_empty()
    }

    /// The pairs of edges by which the outline crosses, touches or retraces itself. An edge of no
    /// length is only a doubled vertex, so the edges on either side of it are neighbours.
    pub fn offending_edges(&self) -> Vec<(usize, usize)> {
        let edges = self.edges();
        let long: Vec<_> = (0..edges.len()).filter(|&i| edges[i].0 != edges[i].1).collect();
        let is_ring = edges[0].0 == edges[edges.len() - 1].1;
        let mut offending = Vec::new();
        for (rank, &a) in long.iter().enumerate() {
            for (gap, &b) in long[rank + 1..].iter().enumerate() {
                let neighbours = gap == 0 || (is_ring && gap + 2 == long.len());
                match edges[a].meet(&edges[b]) {
                    Some(Meeting::Touch(_)) if neighbours => {}
                    Some(_) => offending.push((a, b)),
                    None => {}
                }
            }
        }
        offending
    }

    /// Whether two simple rings can be of one region: neither crosses the other or runs along it.
    pub fn is_beside(&self, other: &Self) -> bool {
        let samples = self.samples_in(other);
        !(samples.contains(&Location::Inside) && samples.contains(&Location::Outside))
            && self
                .edge_meetings(other)
                .iter()
                .all(|(.., meeting)| matches!(meeting, Meeting::Touch(_)))
    }

    /// A region's rings, each wound with the interior on its left. Any other figure is as it is.
    pub fn oriented(&self) -> Self {
        let rings = self.rings();
        let orient = |ring: &Self| {
            let around = rings.iter().filter(|other| *other != ring && other.covers(ring));
            let is_hole = around.count() % 2 == 1;
            if is_hole == (ring.signed_area() > Real::ZERO) {
                ring.reversed().vertices()
            } else {
                ring.vertices()
            }
        };
        if self.is_region() {
            Self::Region(rings.iter().map(orient).collect())
        } else {
            self.clone()
        }
    }

    /// Every pair of edges that share a point, in ascending order.
    pub fn edge_meetings(&self, other: &Self) -> Vec<(usize, usize, Meeting)> {
        let theirs = other.edges();
        let mut meetings = Vec::new();
        for (a, mine) in self.edges().iter().enumerate() {
            let met = theirs.iter().enumerate();
            meetings.extend(met.filter_map(|(b, edge)| Some((a, b, mine.meet(edge)?))));
        }
        meetings
    }
}
