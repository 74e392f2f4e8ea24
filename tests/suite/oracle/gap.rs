//! Distances between figures, and the shortest moves that part them.

use super::{Figure, Line, Meeting, Real, Spot, real, root_down};

/// A part of an outline that runs through another figure's interior.
#[derive(Default)]
pub struct Stretch {
    /// Where it passes in and out. An open outline's own ends are `None`.
    pub gates: [Option<Spot>; 2],
    /// Its vertices in the interior.
    pub inner: Vec<Spot>,
}

impl Figure {
    /// The figure with no radius: a circle's centre, or a capsule's segment.
    pub fn core(&self) -> Self {
        match self {
            Self::Circle(center, _) => Self::Point(center.clone()),
            Self::Capsule(start, end, _) => Self::Segment(start.clone(), end.clone()),
            _ => self.clone(),
        }
    }

    /// The squared distance between the cores.
    pub fn core_distance_squared(&self, other: &Self) -> Real {
        if self.core().intersects(&other.core()) {
            return Real::ZERO;
        }
        let to_edges = |a: &Self, b: &Self| {
            a.vertices().iter().map(|vertex| b.edge_distance_squared(vertex)).min().unwrap()
        };
        to_edges(self, other).min(to_edges(other, self))
    }

    pub fn is_within(&self, other: &Self, distance: &Real) -> bool {
        self.core_distance_squared(other) <= (distance + self.radius() + other.radius()).sqr()
    }

    /// How far `self` must move along `normal`, in units of its length, for the cores to pass
    /// each other altogether.
    pub fn reach_along(&self, other: &Self, normal: &Spot) -> Real {
        let heights = |it: &Self| it.vertices().into_iter().map(|vertex| vertex.dot(normal));
        heights(other).max().unwrap() - heights(self).min().unwrap()
    }

    /// The length of the shortest move that parts two convex figures, to within `precision`.
    pub fn convex_depth(&self, other: &Self, precision: &Real) -> Real {
        let radii = self.radius() + other.radius();
        let apart = self.core_distance_squared(other);
        if !apart.is_zero() {
            return radii - root_down(&apart, precision);
        }
        let edges = [self.edges(), other.edges()].concat();
        let normals = edges.iter().filter(|edge| edge.0 != edge.1).flat_map(|edge| {
            let Spot { x, y } = edge.direction();
            [Spot::new(-&y, x.clone()), Spot::new(y, -x)]
        });
        let squares = normals.map(|it| self.reach_along(other, &it).sqr() / it.dot(&it));
        radii + root_down(&squares.min().unwrap_or_default(), precision)
    }

    /// The squared length of the shortest move that parts two straight-edged figures, or `limit`
    /// if there is none shorter.
    ///
    /// After that move a vertex rests on an edge, which confines the move to a segment. It is the
    /// nearest point of one such segment, or where two meet.
    pub fn shortest_escape_squared(&self, other: &Self, limit: &Real) -> Real {
        let origin = Spot::new(0, 0);
        let mut rails = Vec::new();
        for (edges, vertices, sign) in [(other, self, real(1)), (self, other, real(-1))] {
            for edge in edges.edges() {
                for vertex in vertices.vertices() {
                    let rail = Line(&(&edge.0 - &vertex) * &sign, &(&edge.1 - &vertex) * &sign);
                    if rail.nearest(&origin).distance_squared(&origin) < *limit {
                        rails.push(rail);
                    }
                }
            }
        }
        let mut moves: Vec<_> = rails.iter().map(|rail| rail.nearest(&origin)).collect();
        for (i, rail) in rails.iter().enumerate() {
            moves.extend(rails[..i].iter().filter_map(|earlier| match rail.meet(earlier)? {
                Meeting::Cross(spot) | Meeting::Touch(spot) | Meeting::Overlap(spot, _) => {
                    Some(spot)
                }
            }));
        }
        let mut moves: Vec<_> = moves.into_iter().map(|it| (it.dot(&it), it)).collect();
        moves.sort();
        moves.dedup();
        let mut shorter = moves.into_iter().take_while(|(square, _)| square < limit);
        shorter.find(|(_, by)| !self.moved(by).overlaps(other)).map_or(limit.clone(), |it| it.0)
    }

    /// The stretches of this outline in a straight-edged `host`, in order.
    pub fn stretches_in(&self, host: &Self) -> Vec<Stretch> {
        let knives = host.edges();
        let is_inside = |spot: &Spot| host.locate(spot) == edgesweep::Location::Inside;
        let mut stretches = Vec::new();
        let mut open = Stretch::default();
        for edge in self.edges() {
            let mut cuts = vec![edge.0.clone(), edge.1.clone()];
            cuts.extend(
                knives.iter().filter_map(|knife| edge.meet(knife)).flat_map(Meeting::spots),
            );
            cuts.sort_by_key(|cut| cut.distance_squared(&edge.0));
            for piece in cuts.windows(2).map(|ends| Line(ends[0].clone(), ends[1].clone())) {
                if is_inside(&piece.at(&(Real::ONE / real(2)))) {
                    match is_inside(&piece.0) {
                        true => open.inner.push(piece.0),
                        false => open.gates[0] = Some(piece.0),
                    }
                    match is_inside(&piece.1) {
                        true => open.inner.push(piece.1),
                        false => {
                            open.gates[1] = Some(piece.1);
                            stretches.push(std::mem::take(&mut open));
                        }
                    }
                }
            }
        }
        if open.gates[0].is_some() {
            if self.is_closed() {
                let Stretch { gates: [_, exit], inner } = stretches.remove(0);
                open.gates[1] = exit;
                open.inner.extend(inner);
            }
            stretches.push(open);
        }
        stretches
    }
}
