//! One frame of the game: each body's move in turn.

use alloc::vec::Vec;

use agb::input::{Button, ButtonController};
use edgesweep::levels::{Bodies, Level, Tag};
use edgesweep::{
    Aabb, BroadPhase, Collider, Error, Handle, Layers, Obstacles, Point, Shape, Vector, aabb,
    vector,
};

use crate::drifter::Drifter;
use crate::hero::Hero;
use crate::level::{MAP, Number, TILE, is_blade};
use crate::shot::Shot;
use crate::terrain::terrain;

/// Each drifter's model, where it starts, and its velocity.
#[rustfmt::skip]
const STARTS: [(usize, Vector<Number>, Vector<Number>); 16] = [
    (0, vector!(60, 50), vector!(0.31, 0.19)),
    (1, vector!(110, 80), vector!(-0.25, -0.35)),
    (2, vector!(170, 45), vector!(0.2, 0.4)),
    (0, vector!(205, 70), vector!(-0.35, 0.23)),
    (3, vector!(290, 60), vector!(-0.15, 0.45)),
    (1, vector!(335, 40), vector!(0.4, -0.21)),
    (0, vector!(400, 60), vector!(-0.22, 0.33)),
    (2, vector!(435, 95), vector!(0.3, -0.27)),
    (1, vector!(510, 75), vector!(0.17, 0.38)),
    (0, vector!(575, 70), vector!(-0.28, 0.24)),
    (3, vector!(600, 110), vector!(0.12, -0.42)),
    (1, vector!(655, 95), vector!(-0.36, -0.18)),
    (0, vector!(735, 50), vector!(0.26, 0.3)),
    (2, vector!(770, 75), vector!(-0.19, -0.37)),
    (1, vector!(820, 40), vector!(0.33, 0.22)),
    (1, vector!(860, 60), vector!(-0.24, 0.29)),
];

pub const DRIFTERS: usize = STARTS.len();
/// A body's id is its index in the broad phase: the drifters come first, and then the hero.
const HERO: usize = DRIFTERS;
const BODIES: Tag = Tag::new(0);

pub const ROCKET: Aabb<Number> = aabb![(868, 96), (884, 120)];

pub struct World {
    pub hero: Hero,
    pub drifters: [Drifter; DRIFTERS],
    pub shots: [Shot; 2],
    /// `None` once gathered.
    pub gems: Vec<Option<Aabb<Number>>>,
    pub score: usize,
    /// How many frames ago the hero reached the rocket.
    pub since_boarding: Option<u8>,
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
        let mut boxes = BroadPhase::new();
        let handles = (0..=HERO).map(|_| boxes.insert(Aabb::default(), Layers::ALL));
        Ok(Self {
            hero: Hero::new(),
            drifters,
            shots: [Shot::Ready; _],
            gems: gems().map(|gem| gem.map(Some)).collect::<Result<_, _>>()?,
            score: 0,
            since_boarding: None,
            handles: handles.collect::<Result<_, _>>()?,
            boxes,
            has_neighbour: [false; _],
        })
    }

    #[inline(never)]
    pub fn step(&mut self, buttons: &ButtonController) -> Result<(), Error> {
        self.find_neighbours()?;
        match &mut self.since_boarding {
            Some(frames) => *frames = frames.saturating_add(1),
            None => self.move_hero(buttons)?,
        }
        (0..DRIFTERS).try_for_each(|i| self.move_drifter(i))?;
        (0..self.shots.len()).try_for_each(|i| self.move_shot(i))
    }

    /// Gives each body a box that holds it throughout the frame, and sees whose boxes meet.
    fn find_neighbours(&mut self) -> Result<(), Error> {
        for (&handle, drifter) in self.handles.iter().zip(&self.drifters) {
            self.boxes.update(handle, drifter.reach()?)?;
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
        (terrain(), self.has_neighbour[body].then(|| self.all_but(body)))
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
        let slide = self.hero.slide(buttons, &self.around(HERO))?;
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
        for gem in &mut self.gems {
            let gathered = gem.take_if(|gem| gem.intersects(&self.hero.body));
            self.score += usize::from(gathered.is_some());
        }
        if self.hero.body.overlaps(&ROCKET) {
            self.since_boarding = Some(0);
        }
        Ok(())
    }

    fn move_drifter(&mut self, i: usize) -> Result<(), Error> {
        let blocker = self.drifters[i].look_ahead(&self.around(i))?;
        let Some(blocker) = blocker else { return self.drifters[i].advance() };
        self.drifters[i].rebound(&blocker);
        if blocker.id == BODIES.tag(HERO as u32) {
            self.meet(i);
        }
        Ok(())
    }

    fn move_shot(&mut self, i: usize) -> Result<(), Error> {
        let mut shot = self.shots[i];
        let struck = shot.fly(&(terrain(), self.all_but(HERO)))?;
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
            self.hero.knock_away_from(position);
        }
    }
}

fn gems() -> impl Iterator<Item = Result<Aabb<Number>, Error>> {
    let cells =
        (0..).zip(&MAP).flat_map(|(y, row)| (0..).zip(row).map(move |(x, tile)| (x, y, tile)));
    cells.filter(|(.., tile)| **tile == b'*').map(|(x, y, _)| {
        let corner = Point::new(Number::new(x * TILE), Number::new(y * TILE));
        Aabb::new(corner, corner + vector!(TILE, TILE))
    })
}
