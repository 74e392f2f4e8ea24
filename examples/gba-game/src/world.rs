//! One frame of the game: each body's move in turn.

use alloc::vec::Vec;

use agb::display::WIDTH;
use agb::input::{Button, ButtonController};
use edgesweep::levels::{Bodies, Level, Tag};
use edgesweep::{
    Aabb, BroadPhase, Collider, Error, Handle, Layers, Obstacle, Obstacles, Point, Segment, Shape,
    Vector, vector,
};
use level::{
    BOUNDS, CHECKPOINT, FENCE, GROUND, LEVEL, Number, ROCKET_ID, START, TRIPWIRE_ID, is_blade,
};

use crate::drifter::Drifter;
use crate::gravity::UP;
use crate::hero::Hero;
use crate::machine::Machine;
use crate::sentry::Sentry;
use crate::shot::Shot;

/// Each drifter's model, where it starts, and how far it goes in a turn.
#[rustfmt::skip]
const STARTS: [(usize, Vector<Number>, Vector<Number>); 16] = [
    (0, vector!(60, 50), vector!(0.62, 0.38)),
    (1, vector!(110, 80), vector!(-0.5, -0.7)),
    (2, vector!(170, 45), vector!(0.4, 0.8)),
    (0, vector!(205, 70), vector!(-0.7, 0.46)),
    (3, vector!(290, 60), vector!(-0.3, 0.9)),
    (1, vector!(335, 40), vector!(0.8, -0.42)),
    (0, vector!(400, 60), vector!(-0.44, 0.66)),
    (2, vector!(435, 95), vector!(0.6, -0.54)),
    (1, vector!(510, 75), vector!(0.34, 0.76)),
    (0, vector!(575, 70), vector!(-0.56, 0.48)),
    (3, vector!(600, 110), vector!(0.24, -0.84)),
    (1, vector!(655, 95), vector!(-0.72, -0.36)),
    (0, vector!(735, 50), vector!(0.52, 0.6)),
    (2, vector!(770, 75), vector!(-0.38, -0.74)),
    (1, vector!(820, 40), vector!(0.66, 0.44)),
    (1, vector!(860, 60), vector!(-0.48, 0.58)),
];

pub const DRIFTERS: usize = STARTS.len();
/// A body's id is its index in the broad phase: the drifters come first, and then the hero.
const HERO: usize = DRIFTERS;
const BODIES: Tag = Tag::new(0);

/// The ids of what is neither in the level nor in the broad phase.
const PROPS: Tag = Tag::new(1);
const LIFT: u32 = PROPS.tag(0);
const CRUSHER: u32 = PROPS.tag(1);
const BALL: u32 = PROPS.tag(2);

/// It keeps the drifters out of the base, and stops nothing else.
static FORCE_FIELD: Obstacle<Number> = Obstacle::new(
    Shape::Segment(Segment::new(FENCE, Point { y: BOUNDS.min().y, ..FENCE })),
    PROPS.tag(3),
);

pub struct World {
    pub hero: Hero,
    pub drifters: [Drifter; DRIFTERS],
    pub shots: [Shot; 2],
    pub lift: Machine,
    pub crusher: Machine,
    pub sentry: Sentry,
    /// The id and the top left corner of each that is not yet gathered.
    pub gems: Vec<(u32, Point<Number>)>,
    pub score: usize,
    /// How many frames ago the hero boarded the rocket.
    pub since_boarding: Option<u8>,
    /// Whether the even or the odd drifters move in this frame.
    parity: usize,
    boxes: BroadPhase<Number, { DRIFTERS + 1 }>,
    handles: Vec<Handle>,
    /// Most bodies have no other within reach, and so need not ask the broad phase.
    has_neighbour: [bool; HERO + 1],
}

impl World {
    pub fn new() -> Result<Self, Error> {
        let drifters = STARTS.map(|(model, position, velocity)| {
            Drifter::new(model, position, velocity).expect("every model fits")
        });
        let (hero, mut boxes) = (Hero::new(START)?, BroadPhase::new());
        let reaches = drifters.iter().map(Drifter::reach).chain([hero.reach()]);
        let handles =
            reaches.map(|reach| boxes.insert(reach?, Layers::ALL)).collect::<Result<_, _>>()?;
        Ok(Self {
            hero,
            drifters,
            shots: [Shot::Ready; _],
            lift: Machine::lift()?,
            crusher: Machine::crusher()?,
            sentry: Sentry::default(),
            gems: gems(),
            score: 0,
            since_boarding: None,
            parity: 0,
            handles,
            boxes,
            has_neighbour: [false; _],
        })
    }

    #[inline(never)]
    pub fn step(&mut self, buttons: &ButtonController) -> Result<(), Error> {
        // Machines move first, and then carry, push or crush whatever slides among them.
        self.lift.start();
        self.lift.advance()?;
        self.crusher.advance()?;
        self.find_neighbours()?;
        match &mut self.since_boarding {
            Some(frames) => *frames = frames.saturating_add(1),
            None => self.move_hero(buttons)?,
        }
        let base = (&LEVEL, self.machines());
        self.sentry.watch(self.hero.hand(), &base)?;
        self.sentry.move_ball(&base)?;
        for i in 0..DRIFTERS {
            if self.drifters[i].has_turn {
                self.move_drifter(i)?;
            }
        }
        (0..self.shots.len()).try_for_each(|i| self.move_shot(i))
    }

    /// The middle of the screen, which follows the hero.
    pub fn focus(&self) -> i32 {
        self.hero.body.min().x.floor().clamp(WIDTH / 2, BOUNDS.max().x.floor() - WIDTH / 2)
    }

    /// Gives a turn to every other drifter that may be in view. Each body that will move gets a box
    /// that holds it throughout the frame, and the broad phase tells whose boxes meet.
    fn find_neighbours(&mut self) -> Result<(), Error> {
        let focus = self.focus();
        self.parity ^= 1;
        for (&handle, drifter) in self.handles.iter().zip(&mut self.drifters) {
            drifter.has_turn = handle.index() % 2 == self.parity
                && (drifter.position.x.floor() - focus).abs() < WIDTH / 2 + 16;
            if drifter.has_turn {
                self.boxes.update(handle, drifter.reach()?)?;
            }
        }
        self.boxes.update(self.handles[HERO], self.hero.reach()?)?;
        self.has_neighbour = [false; _];
        for (a, b) in self.boxes.pairs() {
            (self.has_neighbour[a.index()], self.has_neighbour[b.index()]) = (true, true);
        }
        Ok(())
    }

    /// What one body can run into this frame.
    fn around(&self, body: usize) -> impl Obstacles<Number> {
        (&LEVEL, self.has_neighbour[body].then(|| self.all_but(body)))
    }

    fn machines(&self) -> [Obstacle<'static, Number>; 2] {
        [self.lift.obstacle(LIFT).one_way(UP), self.crusher.obstacle(CRUSHER)]
    }

    fn all_but(&self, body: usize) -> impl Obstacles<Number> {
        let shape_of = move |other: Handle| match other.index() {
            other if other == body => None,
            HERO => Some(Shape::Aabb(self.hero.body)),
            other => self.drifters[other].shape().ok().map(Shape::Polygon),
        };
        Bodies::new(&self.boxes, shape_of).tagged(BODIES)
    }

    fn move_hero(&mut self, buttons: &ButtonController) -> Result<(), Error> {
        self.hero.steer(buttons);
        let slide = self.hero.slide(buttons, &(self.around(HERO), self.machines()))?;
        if slide.is_crushed() {
            self.hero = Hero { dazed: 40, ..Hero::new(CHECKPOINT)? };
            return Ok(());
        }
        let start = self.hero.body;
        self.hero.follow(&slide);
        for hit in slide.hits() {
            if let Some(drifter) = BODIES.untag(hit.id) {
                self.drifters[drifter as usize].shove(-hit.normal);
                self.meet(drifter as usize);
            }
        }

        if buttons.is_just_pressed(Button::B)
            && let Some(shot) = self.shots.iter_mut().find(|shot| matches!(shot, Shot::Ready))
        {
            *shot = Shot::fired(self.hero.hand(), self.hero.facing);
        }
        self.set_off_sensors(&start, slide.legs(), buttons)
    }

    fn set_off_sensors(
        &mut self,
        start: &Aabb<Number>,
        legs: &[Vector<Number>],
        buttons: &ButtonController,
    ) -> Result<(), Error> {
        let ball = self.sentry.ball.map(|ball| ball.body);
        let sensors = (&LEVEL, ball.map(|it| Obstacle::new(it.into(), BALL).into_sensor()));
        sensors.each_sensor(start, legs, |sensor| match (sensor.id, ball) {
            (TRIPWIRE_ID, _) => self.crusher.start(),
            (ROCKET_ID, _) => self.since_boarding = buttons.is_pressed(Button::Up).then_some(0),
            (BALL, Some(ball)) => self.hero.knock_away_from(ball.center()),
            (cell, _) => self.score += self.gems.extract_if(.., |(id, _)| *id == cell).count(),
        })
    }

    fn move_drifter(&mut self, i: usize) -> Result<(), Error> {
        let blocker = self.drifters[i].look_ahead(&(self.around(i), &FORCE_FIELD))?;
        let Some(blocker) = blocker else { return self.drifters[i].advance() };
        self.drifters[i].rebound(&blocker);
        if blocker.id == BODIES.tag(HERO as u32) {
            self.meet(i);
        }
        Ok(())
    }

    fn move_shot(&mut self, i: usize) -> Result<(), Error> {
        let mut shot = self.shots[i];
        let struck = shot.fly(&(&LEVEL, self.all_but(HERO), self.crusher.obstacle(CRUSHER)))?;
        if let Some((id, normal)) = struck
            && let Some(drifter) = BODIES.untag(id)
        {
            self.drifters[drifter as usize].shove(-normal);
        }
        shot.age();
        self.shots[i] = shot;
        Ok(())
    }

    /// The hero and a drifter have run into each other.
    fn meet(&mut self, drifter: usize) {
        let Drifter { model, position, .. } = self.drifters[drifter];
        if is_blade(model) {
            self.hero.knock_away_from(position.to_point());
        }
    }
}

/// Each sensor among the tiles is a gem.
fn gems() -> Vec<(u32, Point<Number>)> {
    let mut gems = Vec::new();
    GROUND.visit(&BOUNDS, &mut |tile| {
        gems.extend(tile.is_sensor.then(|| (tile.id, tile.shape.bounds().min())));
    });
    gems
}
