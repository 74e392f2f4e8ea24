//! The oracle's model of a shape.

use super::{Format, Line, Real, Spot};

#[derive(Clone, Debug, PartialEq)]
pub enum Figure {
    Point(Spot),
    Segment(Spot, Spot),
    /// Any two opposite corners.
    Aabb(Spot, Spot),
    Circle(Spot, Real),
    Capsule(Spot, Spot, Real),
    /// An open polyline.
    Path(Vec<Spot>),
    /// A closed polyline.
    Loop(Vec<Spot>),
    Polygon(Vec<Spot>),
    /// The vertices of each ring.
    Region(Vec<Vec<Spot>>),
}

impl Figure {
    /// Whether this kind of shape can have an interior.
    pub fn is_solid(&self) -> bool {
        self.is_round() || matches!(self, Self::Aabb(..) | Self::Polygon(_) | Self::Region(_))
    }

    pub fn is_round(&self) -> bool {
        matches!(self, Self::Circle(..) | Self::Capsule(..))
    }

    pub fn is_region(&self) -> bool {
        matches!(self, Self::Region(_))
    }

    /// Each ring of a region, as a polygon. Any other figure is its own one ring.
    pub fn rings(&self) -> Vec<Self> {
        match self {
            Self::Region(rings) => rings.iter().cloned().map(Self::Polygon).collect(),
            _ => vec![self.clone()],
        }
    }

    pub fn is_closed(&self) -> bool {
        matches!(self, Self::Aabb(..) | Self::Loop(_) | Self::Polygon(_))
    }

    /// The vertices in order, less a repeated closing one. A circle gives its centre.
    pub fn vertices(&self) -> Vec<Spot> {
        match self {
            Self::Point(spot) | Self::Circle(spot, _) => vec![spot.clone()],
            Self::Segment(start, end) | Self::Capsule(start, end, _) => {
                vec![start.clone(), end.clone()]
            }
            Self::Region(_) => self.rings().iter().flat_map(Self::vertices).collect(),
            Self::Aabb(a, b) => [(a, a), (b, a), (b, b), (a, b)]
                .map(|(across, up)| Spot::new(across.x.clone(), up.y.clone()))
                .to_vec(),
            Self::Path(spots) => spots.clone(),
            Self::Loop(spots) | Self::Polygon(spots) => match spots.as_slice() {
                [first, .., last] if first == last => spots[..spots.len() - 1].to_vec(),
                _ => spots.clone(),
            },
        }
    }

    /// The edges in order. A point, or a circle's centre, is one edge of no length.
    pub fn edges(&self) -> Vec<Line> {
        if self.is_region() {
            return self.rings().iter().flat_map(Self::edges).collect();
        }
        let mut spots = self.vertices();
        if self.is_closed() || spots.len() == 1 {
            spots.push(spots[0].clone());
        }
        spots.windows(2).map(|ends| Line(ends[0].clone(), ends[1].clone())).collect()
    }

    /// How far the figure reaches beyond its edges: zero for all but circles and capsules.
    pub fn radius(&self) -> Real {
        match self {
            Self::Circle(_, radius) | Self::Capsule(.., radius) => radius.clone(),
            _ => Real::ZERO,
        }
    }

    /// A circle or a capsule with another radius. Any other figure stays as it is.
    pub fn with_radius(&self, radius: Real) -> Self {
        let mut figure = self.clone();
        if let Self::Circle(_, own) | Self::Capsule(.., own) = &mut figure {
            *own = radius;
        }
        figure
    }

    /// The least and the greatest corner of the bounding box.
    pub fn bounds(&self) -> (Spot, Spot) {
        let (mut xs, mut ys): (Vec<_>, Vec<_>) =
            self.vertices().into_iter().map(|spot| (spot.x, spot.y)).unzip();
        xs.sort();
        ys.sort();
        let (last, radius) = (xs.len() - 1, self.radius());
        (
            Spot::new(&xs[0] - &radius, &ys[0] - &radius),
            Spot::new(&xs[last] + &radius, &ys[last] + &radius),
        )
    }

    /// Whether the format holds every coordinate exactly, with the bounds in range.
    pub fn fits(&self, format: Format) -> bool {
        let (low, high) = self.bounds();
        let holds = |spot: &Spot| format.holds(&spot.x) && format.holds(&spot.y);
        low.x.min(low.y) >= format.min()
            && high.x.max(high.y) <= format.max()
            && format.holds(&self.radius())
            && self.vertices().iter().all(holds)
    }

    /// Sends each defining point through `place`. A radius stays as it is.
    pub fn map(&self, mut place: impl FnMut(&Spot) -> Spot) -> Self {
        match self {
            Self::Point(spot) => Self::Point(place(spot)),
            Self::Segment(start, end) => Self::Segment(place(start), place(end)),
            Self::Aabb(a, b) => Self::Aabb(place(a), place(b)),
            Self::Circle(center, radius) => Self::Circle(place(center), radius.clone()),
            Self::Capsule(start, end, radius) => {
                Self::Capsule(place(start), place(end), radius.clone())
            }
            Self::Region(rings) => Self::Region(
                rings.iter().map(|ring| ring.iter().map(&mut place).collect()).collect(),
            ),
            Self::Path(spots) => Self::Path(spots.iter().map(place).collect()),
            Self::Loop(spots) => Self::Loop(spots.iter().map(place).collect()),
            Self::Polygon(spots) => Self::Polygon(spots.iter().map(place).collect()),
        }
    }

    pub fn moved(&self, offset: &Spot) -> Self {
        self.map(|spot| spot + offset)
    }

    /// The same set of points, listed the other way round.
    pub fn reversed(&self) -> Self {
        let mut figure = self.clone();
        match &mut figure {
            Self::Point(_) | Self::Circle(..) => {}
            Self::Segment(a, b) | Self::Aabb(a, b) | Self::Capsule(a, b, _) => std::mem::swap(a, b),
            Self::Region(rings) => {
                rings.reverse();
                rings[0].reverse();
            }
            Self::Path(spots) | Self::Loop(spots) | Self::Polygon(spots) => spots.reverse(),
        }
        figure
    }
}
