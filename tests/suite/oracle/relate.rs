//! How two figures lie to each other.
//!
//! Straight edges are cut wherever they meet the other figure. Each piece then lies wholly inside
//! it, outside it or on its boundary, so one sample settles the piece. Round figures go by distance.

use edgesweep::Location;

use super::motion::gap_squared;
use super::{Figure, Line, Meeting, Real, Spot, real};

impl Figure {
    /// Even-odd, along a ray that goes straight up. A figure with no interior is all boundary.
    pub fn locate(&self, spot: &Spot) -> Location {
        if !self.is_round() {
            return locate_among(&self.edges(), self.is_solid(), spot);
        }
        match self.edge_distance_squared(spot).cmp(&self.radius().sqr()) {
            std::cmp::Ordering::Less => Location::Inside,
            std::cmp::Ordering::Equal => Location::Boundary,
            std::cmp::Ordering::Greater => Location::Outside,
        }
    }

    pub fn intersects(&self, other: &Self) -> bool {
        if self.is_round() || other.is_round() {
            return self.is_within(other, &Real::ZERO);
        }
        let reaches = |a: &Self, b| a.samples_in(b).iter().any(|&at| at != Location::Outside);
        reaches(self, other) || reaches(other, self)
    }

    /// Polygons must be simple, and regions valid.
    pub fn overlaps(&self, other: &Self) -> bool {
        let radii = self.radius() + other.radius();
        if !radii.is_zero() {
            return self.core_distance_squared(other) < radii.sqr();
        }
        let (own, other) = (self.core(), other.core());
        let (mine, theirs) = (own.samples_in(&other), other.samples_in(&own));
        let have_area = own.has_area() && other.has_area();
        mine.contains(&Location::Inside)
            || theirs.contains(&Location::Inside)
            || match own.is_region() || other.is_region() {
                true => have_area && own.faces_with(&other).contains(&[Location::Inside; 2]),
                false => have_area && mine.iter().all(|&at| at == Location::Boundary),
            }
    }

    /// `self` must be solid, and simple or valid. With no holes, to cover a boundary is to cover what it
    /// encloses.
    pub fn covers(&self, other: &Self) -> bool {
        if self.is_round() {
            let room = self.radius() - other.radius();
            let is_near = |vertex: &Spot| self.edge_distance_squared(vertex) <= room.sqr();
            room >= Real::ZERO && other.vertices().iter().all(is_near)
        } else if other.is_round() {
            let spine = other.edges().remove(0);
            self.covers(&other.core())
                && self.edges().iter().all(|edge| gap_squared(edge, &spine) >= other.radius().sqr())
        } else {
            !(other.samples_in(self).contains(&Location::Outside)
                || (self.is_region()
                    && self.faces_with(other).contains(&[Location::Outside, Location::Inside])))
        }
    }

    /// Where each face that the edges of both figures leave lies in each. No edges meet between two
    /// neighbouring cuts, so a vertical line there passes through all faces of that slab.
    fn faces_with(&self, other: &Self) -> Vec<[Location; 2]> {
        let outlines = [self, other].map(|figure| (figure.edges(), figure.is_solid()));
        let (edges, mut faces) = ([self.edges(), other.edges()].concat(), Vec::new());
        let crossings =
            self.edge_meetings(other).into_iter().flat_map(|(.., meeting)| meeting.spots());
        let cuts = crossings.chain(self.vertices()).chain(other.vertices()).map(|spot| spot.x);
        for x in middles(cuts) {
            let spanning = edges.iter().filter(|edge| (edge.0.x < x) != (edge.1.x < x));
            for y in middles(spanning.map(|edge| edge.height_at(&x))) {
                let spot = Spot::new(x.clone(), y);
                faces.push(
                    outlines
                        .each_ref()
                        .map(|(edges, is_solid)| locate_among(edges, *is_solid, &spot)),
                );
            }
        }
        faces
    }

    /// The parts of a line that this figure covers, as spans of its parameter.
    pub fn clip(&self, line: &Line) -> Vec<[Real; 2]> {
        let mut cuts = vec![Real::ZERO];
        if line.0 != line.1 {
            let spots = self
                .edges()
                .into_iter()
                .filter_map(|edge| line.meet(&edge))
                .flat_map(Meeting::spots);
            let along = line.direction();
            cuts.extend(
                spots
                    .map(|spot| (&spot - &line.0).dot(&along) / along.dot(&along))
                    .chain([Real::ONE]),
            );
        }
        cuts.sort();
        cuts.dedup();
        let is_covered = |at: &Real| self.locate(&line.at(at)) != Location::Outside;
        let mut spans: Vec<[Real; 2]> = Vec::new();
        for (i, cut) in cuts.iter().enumerate().filter(|(_, cut)| is_covered(cut)) {
            match spans.last_mut() {
                Some([_, end]) if is_covered(&((&cuts[i - 1] + cut) / real(2))) => {
                    *end = cut.clone()
                }
                _ => spans.push([cut.clone(), cut.clone()]),
            }
        }
        spans
    }

    pub fn has_area(&self) -> bool {
        self.radius() > Real::ZERO
            || (self.is_solid() && self.rings().iter().any(|ring| !ring.is_flat()))
    }

    /// The squared distance from `spot` to the nearest edge, or to a circle's centre.
    pub fn edge_distance_squared(&self, spot: &Spot) -> Real {
        let to_edge = |edge: &Line| edge.nearest(spot).distance_squared(spot);
        self.edges().iter().map(to_edge).min().unwrap()
    }

    /// Where each cut, and the middle of each piece, of this figure's edges lies in `other`.
    pub fn samples_in(&self, other: &Self) -> Vec<Location> {
        let knives = other.edges();
        let locate = |spot: &Spot| locate_among(&knives, other.is_solid(), spot);
        let half = Real::ONE / real(2);
        let mut samples = Vec::new();
        for edge in self.edges() {
            let mut cuts = vec![edge.0.clone(), edge.1.clone()];
            for meeting in knives.iter().filter_map(|knife| edge.meet(knife)) {
                samples.push(Location::Boundary);
                cuts.extend(meeting.spots());
            }
            cuts.sort();
            samples.extend(cuts.windows(2).map(|ends| locate(&(&(&ends[0] + &ends[1]) * &half))));
        }
        samples
    }
}

/// The values half way between each two neighbours.
fn middles(values: impl Iterator<Item = Real>) -> Vec<Real> {
    let sorted = Vec::from_iter(std::collections::BTreeSet::from_iter(values));
    sorted.windows(2).map(|pair| (&pair[0] + &pair[1]) / real(2)).collect()
}

fn locate_among(edges: &[Line], is_solid: bool, spot: &Spot) -> Location {
    if edges.iter().any(|edge| edge.contains(spot)) {
        return Location::Boundary;
    }
    let is_above = |edge: &&Line| {
        (edge.0.x <= spot.x) != (edge.1.x <= spot.x) && edge.height_at(&spot.x) > spot.y
    };
    if is_solid && edges.iter().filter(is_above).count() % 2 == 1 {
        Location::Inside
    } else {
        Location::Outside
    }
}
