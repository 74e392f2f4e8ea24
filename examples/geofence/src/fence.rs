//! A keep-in fence with its keep-out zones.

use defmt::Format;
use edgesweep::measure::{NearEdges, SignedDistance};
use edgesweep::{Circle, Collider, Error, Outline, Point, Region, RegionBuf, RingCrossing, Solid};
use heapless::Vec;

use crate::map::{Map, Position, REACH};

/// Of the fence and all zones together.
const MAX_CORNERS: usize = 160;
const MAX_ZONES: usize = 4;

/// A fence as the ground station sends it.
pub struct Upload<'a> {
    pub keep_in: &'a [Position],
    pub keep_out: &'a [Area<'a>],
}

pub enum Area<'a> {
    /// A hole in the fence: inside it, and beside any other hole.
    Polygon(&'a [Position]),
    Circle {
        center: Position,
        radius_cm: i32,
    },
}

#[derive(Clone, Copy, Format)]
pub enum Part {
    KeepIn,
    KeepOut(usize),
}

/// Why an upload was refused.
#[derive(Format)]
pub enum Fault {
    /// The first corner, on which the map is centred, is missing, off the earth or too near a pole.
    NoOrigin,
    OffTheMap {
        vertex: usize,
    },
    /// An edge of the other part, which may be the same one, crosses one of this or runs along it.
    Crosses {
        other: Part,
        edges: [usize; 2],
    },
    /// A hole outside the fence, or in another hole, would count as allowed ground.
    NotOnAllowedGround,
    TooManyZones {
        limit: usize,
    },
    Shape(Error),
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Shape(error)
    }
}

/// How far a point is from the nearest boundary: negative where it is allowed.
pub struct Margin {
    pub distance_cm: i32,
    pub part: Part,
}

pub struct Fence {
    pub map: Map,
    /// The allowed ground, but for the circles. Ring 0 is the keep-in fence.
    ground: RegionBuf<i32, MAX_CORNERS, { 1 + MAX_ZONES }>,
    /// What each ring stands for.
    rings: Vec<Part, { 1 + MAX_ZONES }>,
    circles: Vec<(Part, Circle<i32>), MAX_ZONES>,
}

impl Fence {
    /// Checks the whole upload, so that the fence in force need only be dropped for a good one.
    pub fn new(upload: &Upload) -> Result<Self, (Part, Fault)> {
        let map = upload.keep_in.first().and_then(|&origin| Map::around(origin));
        let map = map.ok_or((Part::KeepIn, Fault::NoOrigin))?;
        if upload.keep_out.len() > MAX_ZONES {
            return Err((Part::KeepOut(MAX_ZONES), Fault::TooManyZones { limit: MAX_ZONES }));
        }
        let mut fence =
            Self { map, ground: RegionBuf::new(), rings: Vec::new(), circles: Vec::new() };
        fence.add_ring(Part::KeepIn, upload.keep_in).map_err(|fault| (Part::KeepIn, fault))?;
        for (part, area) in (0..).map(Part::KeepOut).zip(upload.keep_out) {
            match *area {
                Area::Polygon(corners) => fence.add_ring(part, corners),
                Area::Circle { center, radius_cm } => fence.add_circle(part, center, radius_cm),
            }
            .map_err(|fault| (part, fault))?;
        }
        Ok(fence)
    }

    /// The first part that forbids a point, or any point of a leg. Boundaries belong to their
    /// shapes: on the fence is allowed, and on a zone's edge is not.
    pub fn breach(&self, path: &impl Collider<i32>) -> Option<Part> {
        let mut rings = self.ground().rings().zip(&self.rings);
        let ring = rings.find(|(ring, part)| match part {
            Part::KeepIn => !ring.covers(path),
            Part::KeepOut(_) => ring.intersects(path),
        });
        let circle = || self.circles.iter().find(|(_, circle)| circle.intersects(path));
        ring.map(|(_, part)| *part).or_else(|| circle().map(|(part, _)| *part))
    }

    /// A part that is within `margin_cm` of an allowed point or leg.
    pub fn near(&self, path: &impl Collider<i32>, margin_cm: i32) -> Option<Part> {
        let edge = self.ground().edges_within(path, margin_cm).next().map(|(edge, _)| edge);
        let circle =
            || self.circles.iter().find(|(_, circle)| circle.within_distance(path, margin_cm));
        edge.map(|edge| self.part_of(edge)).or_else(|| circle().map(|(part, _)| *part))
    }

    /// The boundary that a point is nearest to, or farthest beyond. It fails for one that is most
    /// of the way round the earth.
    pub fn margin(&self, point: Point<i32>) -> Result<Margin, Error> {
        let found = self.ground().signed_distance(point)?;
        let mut margin =
            Margin { distance_cm: found.distance, part: self.part_of(found.edge.unwrap_or(0)) };
        for &(part, circle) in &self.circles {
            let distance_cm = -circle.signed_distance(point)?.distance;
            if distance_cm > margin.distance_cm {
                margin = Margin { distance_cm, part };
            }
        }
        Ok(margin)
    }

    fn ground(&self) -> Region<'_, i32> {
        defmt::unwrap!(self.ground.as_region(), "every ring is checked on upload")
    }

    /// Edges are numbered on from ring to ring.
    fn part_of(&self, edge: usize) -> Part {
        let mut end = 0;
        let ring = self.ground().rings().position(|ring| {
            end += ring.edges().len();
            edge < end
        });
        self.rings[ring.unwrap_or(0)]
    }

    fn add_ring(&mut self, part: Part, corners: &[Position]) -> Result<(), Fault> {
        let points =
            corners.iter().enumerate().map(|(vertex, &corner)| place(&self.map, corner, vertex));
        self.ground.try_push_ring(points)?;
        self.rings.extend([part]);

        // The library accepts rings that cross or nest, but in a fence that is a mistake.
        let ground = self.ground();
        if let Some(RingCrossing { rings: [other, _], edges, .. }) = ground.ring_crossing() {
            return Err(Fault::Crosses { other: self.rings[other], edges });
        }
        let rings: Vec<_, { 1 + MAX_ZONES }> = ground.rings().collect();
        match &rings[..] {
            [fence, holes @ .., new]
                if !fence.covers(new) || holes.iter().any(|hole| hole.overlaps(new)) =>
            {
                Err(Fault::NotOnAllowedGround)
            }
            _ => Ok(()),
        }
    }

    fn add_circle(&mut self, part: Part, center: Position, radius_cm: i32) -> Result<(), Fault> {
        let circle = Circle::new(place(&self.map, center, 0)?, radius_cm)?;
        if !circle.bounds().corners().into_iter().all(is_on_the_map) {
            return Err(Fault::OffTheMap { vertex: 0 });
        }
        self.circles.extend([(part, circle)]);
        Ok(())
    }
}

fn place(map: &Map, position: Position, vertex: usize) -> Result<Point<i32>, Fault> {
    let point = position.is_on_earth().then(|| map.place(position));
    point.filter(|&point| is_on_the_map(point)).ok_or(Fault::OffTheMap { vertex })
}

fn is_on_the_map(point: Point<i32>) -> bool {
    point.x.unsigned_abs().max(point.y.unsigned_abs()) <= REACH
}
