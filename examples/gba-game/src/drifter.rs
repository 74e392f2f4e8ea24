//! Rocks and spinning blades, which float until they bounce.

use alloc::boxed::Box;

use edgesweep::levels::Level;
use edgesweep::{
    Aabb, Angle, Collider, Direction, Error, Point, Polygon, PolygonBuf, Transform, Vector, vector,
};
use level::{MODELS, Number, is_blade};

/// No part of a drifter gets further than this from where its middle began the frame.
const REACH: Vector<Number> = vector!(12, 12);

pub struct Drifter {
    pub model: usize,
    pub position: Vector<Number>,
    /// Under a pixel a turn on each axis, far too slow to step over anything.
    velocity: Vector<Number>,
    /// Whether it moves in this frame.
    pub has_turn: bool,
    /// Only a blade has one.
    pub rotor: Option<Box<Rotor>>,
}

pub struct Rotor {
    pub angle: Angle,
    spin: Angle,
    /// The model turned by `angle`, and room to try the next angle.
    poses: [PolygonBuf<Number, 4>; 2],
    current: usize,
    /// The pose for the coming move. After a bump it is the current one until the blade has
    /// moved, so that it cannot wedge itself.
    next: usize,
}

/// What stopped a drifter.
pub struct Blocker {
    pub id: u32,
    /// Whether it is in the way of the sideways motion alone.
    is_beside: bool,
}

impl Drifter {
    pub fn new(
        model: usize,
        position: Vector<Number>,
        velocity: Vector<Number>,
    ) -> Result<Self, Error> {
        let rotor =
            is_blade(model).then(|| Rotor::new(&MODELS[model]).map(Box::new)).transpose()?;
        Ok(Self { model, position, velocity, has_turn: false, rotor })
    }

    pub fn shape(&self) -> Result<Polygon<'_, Number>, Error> {
        self.posed(|rotor| rotor.current)?.translated(self.position)
    }

    /// A box that holds it throughout the coming frame.
    pub fn reach(&self) -> Result<Aabb<Number>, Error> {
        let middle = self.position.to_point();
        Aabb::new(middle - REACH, middle + REACH)
    }

    /// What it would overlap in its next place and pose.
    pub fn look_ahead(&self, level: &impl Level<Number>) -> Result<Option<Blocker>, Error> {
        let next = self.posed(|rotor| rotor.next)?.translated(self.position + self.velocity)?;
        let mut blocker = None;
        level.each_overlap(&next, |obstacle| {
            if blocker.is_none() {
                let beside = next.translated(Vector::new(Number::new(0), -self.velocity.y));
                let is_beside = beside.is_ok_and(|beside| beside.overlaps(&obstacle.shape));
                blocker = Some(Blocker { id: obstacle.id, is_beside });
            }
        });
        Ok(blocker)
    }

    pub fn advance(&mut self) -> Result<(), Error> {
        self.position += self.velocity;
        self.rotor.as_mut().map_or(Ok(()), |rotor| rotor.advance(&MODELS[self.model]))
    }

    pub fn rebound(&mut self, blocker: &Blocker) {
        match &mut self.rotor {
            Some(rotor) if rotor.next != rotor.current => {
                (rotor.spin, rotor.next) = (-rotor.spin, rotor.current);
            }
            _ if blocker.is_beside => self.velocity.x = -self.velocity.x,
            _ => self.velocity.y = -self.velocity.y,
        }
    }

    /// Turns back on each axis that leads against `way`, and so keeps its speed.
    pub fn shove(&mut self, way: Direction) {
        let (Vector { x, y }, zero) = (self.velocity, Number::new(0));
        self.velocity = Vector::new(
            if way.opposes(Vector::new(x, zero)) { -x } else { x },
            if way.opposes(Vector::new(zero, y)) { -y } else { y },
        );
    }

    fn posed(&self, which: impl Fn(&Rotor) -> usize) -> Result<Polygon<'_, Number>, Error> {
        match &self.rotor {
            Some(rotor) => rotor.poses[which(rotor)].as_polygon(),
            None => Ok(MODELS[self.model]),
        }
    }
}

impl Rotor {
    fn new(model: &Polygon<Number>) -> Result<Self, Error> {
        let mut poses = [const { PolygonBuf::new() }; 2];
        poses[0].set_transformed(model, &Transform::IDENTITY, Point::ZERO)?;
        Ok(Self { angle: Angle::ZERO, spin: Angle::from_degrees(8), poses, current: 0, next: 0 })
    }

    /// Takes the next pose, and works out the one after it, from the model so that nothing drifts.
    fn advance(&mut self, model: &Polygon<Number>) -> Result<(), Error> {
        if self.next != self.current {
            self.angle += self.spin;
        }
        (self.current, self.next) = (self.next, 1 - self.next);
        let turn = Transform::rotation(self.angle + self.spin);
        self.poses[self.next].set_transformed(model, &turn, Point::ZERO)
    }
}
