//! The lift and the crusher: boxes that keep to a timetable, whatever is in their way.

use edgesweep::{Aabb, Collider, Error, Obstacle, Vector, vector};
use level::{CRUSHER, LIFT, Number};

/// For how many frames a machine makes each motion. It ends where it began.
type Timetable = [(u8, Vector<Number>); 4];

pub struct Machine {
    /// Where it ends this frame.
    pub body: Aabb<Number>,
    /// How far it came in this frame.
    pub motion: Vector<Number>,
    timetable: &'static Timetable,
    /// The line of the timetable that it has reached, and the frames spent on that.
    clock: Option<(usize, u8)>,
}

impl Machine {
    /// It runs up the steep slope and back.
    pub fn lift() -> Result<Self, Error> {
        const WAIT: (u8, Vector<Number>) = (40, Vector::ZERO);
        let timetable = &const { [WAIT, (64, vector!(0.5, -1)), WAIT, (64, vector!(-0.5, 1))] };
        Ok(Self::new(Aabb::new(LIFT, LIFT + vector!(32, 6))?, timetable))
    }

    /// It leaves just the time to run under it.
    pub fn crusher() -> Result<Self, Error> {
        const WAIT: (u8, Vector<Number>) = (18, Vector::ZERO);
        let timetable = &const { [WAIT, (8, vector!(0, 6)), WAIT, (48, vector!(0, -1))] };
        Ok(Self::new(Aabb::new(CRUSHER, CRUSHER + vector!(32, 32))?, timetable))
    }

    fn new(body: Aabb<Number>, timetable: &'static Timetable) -> Self {
        Self { body, motion: Vector::ZERO, timetable, clock: None }
    }

    pub fn obstacle(&self, id: u32) -> Obstacle<'static, Number> {
        Obstacle::new(self.body.into(), id).moving(self.motion)
    }

    /// Sets it off on one round, unless it is on one.
    pub fn start(&mut self) {
        self.clock.get_or_insert((0, 0));
    }

    pub fn advance(&mut self) -> Result<(), Error> {
        self.motion = Vector::ZERO;
        if let Some((line, spent)) = self.clock {
            let (frames, motion) = self.timetable[line];
            let next = if spent + 1 < frames { (line, spent + 1) } else { (line + 1, 0) };
            self.clock = Some(next).filter(|(line, _)| *line < self.timetable.len());
            (self.body, self.motion) = (self.body.translated(motion)?, motion);
        }
        Ok(())
    }
}
