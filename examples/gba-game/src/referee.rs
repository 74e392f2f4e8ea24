//! Checks each frame of a run, and reports through the emulator's log.

use agb::display::busy_wait_for_vblank;
use agb::input::{Button, ButtonController};
use agb::timer::{Divider, Timers};
use edgesweep::{Collider, Error, Obstacles, Shape};
use level::{CHECKPOINT, LEVEL, Number};

use crate::sentry::Ball;
use crate::shot::Shot;
use crate::world::{DRIFTERS, World};

const FRAME_CYCLES: u32 = 280_896;
/// How long the rocket is watched before the run ends.
const LIFT_OFF_FRAMES: u8 = 40;

/// A name, and whether it is happening.
type Event = (&'static str, fn(&World) -> bool);

/// The report names each that a run did not show. One in which little happens flatters the figures.
const EVENTS: [Event; 7] = [
    ("a shot struck", |world| world.shots.iter().any(|shot| matches!(shot, Shot::Spark { .. }))),
    ("a gem was gathered", |world| world.score > 0),
    ("the crusher fell", |world| world.crusher.motion.y > 0.into()),
    ("the sentry saw the hero", |world| world.sentry.sees_hero),
    ("the ball bounced", |world| world.sentry.ball.is_some_and(|ball| ball.velocity.y < 0.into())),
    ("the lift carried the hero", |World { hero, lift, .. }| {
        lift.motion.y < 0.into() && hero.body.max().y == lift.body.min().y && hero.is_grounded
    }),
    ("the hero was crushed", |world| world.hero.body.min() == CHECKPOINT && world.hero.dazed > 0),
];

pub struct Referee<'gba> {
    timers: Timers<'gba>,
    frames: u32,
    first_frame_at: u32,
    total_cycles: u64,
    /// The cycles of the costliest frame, and its number.
    worst: (u32, u32),
    /// How many turns the drifters have had, and in how many of those they moved.
    turns: u32,
    moves: u32,
    has_seen: [bool; EVENTS.len()],
}

impl<'gba> Referee<'gba> {
    /// Waits for L, so that a script of keys plays alike however long the game took to load.
    pub fn new(mut timers: Timers<'gba>, buttons: &mut ButtonController) -> Self {
        while !buttons.is_pressed(Button::L) {
            busy_wait_for_vblank();
            buttons.update();
        }
        timers.timer3.set_cascade(true).set_enabled(true);
        timers.timer2.set_divider(Divider::Divider1).set_enabled(true);
        Self {
            timers,
            frames: 0,
            first_frame_at: 0,
            total_cycles: 0,
            worst: (0, 0),
            turns: 0,
            moves: 0,
            has_seen: [false; _],
        }
    }

    /// Steps the world, and panics at a dropped frame or an overlap. The run ends at the goal, or
    /// when Select is pressed.
    pub fn watch(&mut self, world: &mut World, buttons: &ButtonController) -> Result<(), Error> {
        let before = world.drifters.each_ref().map(|drifter| drifter.position);
        let start = self.cycles();
        world.step(buttons)?;
        let cost = self.cycles().wrapping_sub(start);
        self.total_cycles += u64::from(cost);
        self.worst = self.worst.max((cost, self.frames));

        // The first steps follow the loading, and not yet the display's beat.
        if self.frames <= 2 {
            self.first_frame_at = start.wrapping_sub(self.frames * FRAME_CYCLES);
        }
        let due = self.first_frame_at.wrapping_add(self.frames.wrapping_mul(FRAME_CYCLES));
        let delay = start.wrapping_sub(due) as i32;
        assert!(delay < FRAME_CYCLES as i32 / 2, "frame {} was dropped", self.frames);
        check_overlaps(world, self.frames)?;
        for (drifter, before) in world.drifters.iter().zip(before) {
            self.turns += u32::from(drifter.has_turn);
            self.moves += u32::from(drifter.position != before);
        }
        for (has_seen, (_, is_happening)) in self.has_seen.iter_mut().zip(EVENTS) {
            *has_seen |= is_happening(world);
        }
        self.frames += 1;

        let has_won = world.since_boarding == Some(LIFT_OFF_FRAMES);
        if has_won || buttons.is_just_pressed(Button::Select) {
            assert!(
                self.moves * 10 >= self.turns * 9,
                "the drifters made only {} moves",
                self.moves
            );
            for (_, (event, _)) in self.has_seen.into_iter().zip(EVENTS).filter(|it| !it.0) {
                agb::println!("not seen: {event}");
            }
            agb::println!("frame {} of {} was the costliest", self.worst.1, self.frames);
            agb::println!("game-mean-frame\t{}", self.total_cycles / u64::from(self.frames));
            agb::println!("game-worst-frame\t{}", self.worst.0);
            agb::println!("exit 0");
        }
        Ok(())
    }

    fn cycles(&self) -> u32 {
        let Timers { timer2: low, timer3: high, .. } = &self.timers;
        loop {
            let (before, cycles) = (high.value(), low.value());
            if high.value() == before {
                return u32::from(before) << 16 | u32::from(cycles);
            }
        }
    }
}

/// Tests every body against the level and all others, with no level query and no broad phase.
fn check_overlaps(world: &World, frame: u32) -> Result<(), Error> {
    let mut bodies: [Shape<Number>; DRIFTERS + 1] = [world.hero.body.into(); _];
    for (body, drifter) in bodies.iter_mut().zip(&world.drifters) {
        *body = drifter.shape()?.into();
    }
    let bounds = bodies.each_ref().map(Collider::bounds);
    for (i, body) in bodies.iter().enumerate() {
        assert!(!is_buried(body), "frame {frame}: body {i} is in a wall");
        for j in (0..i).filter(|&j| bounds[i].intersects(&bounds[j])) {
            assert!(!body.overlaps(&bodies[j]), "frame {frame}: body {i} overlaps body {j}");
        }
    }
    let (hero, crusher) = (world.hero.body, world.crusher.body);
    assert!(!hero.overlaps(&crusher), "frame {frame}: the hero is in the crusher");
    if let Some(Ball { body: ball, .. }) = world.sentry.ball {
        let is_clear = !is_buried(&ball.into()) && !ball.overlaps(&crusher);
        assert!(is_clear, "frame {frame}: the ball is in a wall");
    }
    Ok(())
}

fn is_buried(body: &Shape<Number>) -> bool {
    let mut is_buried = false;
    LEVEL.visit(&body.bounds(), &mut |it| {
        let is_wall = !it.is_sensor && it.one_way.is_none();
        is_buried |= is_wall && body.overlaps(&it.shape);
    });
    is_buried
}
