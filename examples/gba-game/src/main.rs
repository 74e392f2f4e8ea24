//! Moon Hop: cross the moon, gather its gems and reach the rocket.

#![no_std]
#![no_main]

extern crate alloc;

mod drifter;
mod gravity;
mod hero;
mod machine;
#[cfg(feature = "referee")]
mod referee;
mod sentry;
mod shot;
mod view;
mod world;

use agb::input::{Button, ButtonController};
use edgesweep::Error;

use view::View;
use world::World;

#[agb::entry]
fn main(mut gba: agb::Gba) -> ! {
    loop {
        play(&mut gba).expect("the level is well within the scalar's range");
    }
}

/// One game, until Start asks for another.
fn play(gba: &mut agb::Gba) -> Result<(), Error> {
    let mut graphics = gba.graphics.get();
    let mut buttons = ButtonController::new();
    let mut world = World::new()?;
    let mut view = View::new(&mut graphics, &world);
    #[cfg(feature = "referee")]
    let mut referee = referee::Referee::new(gba.timers.timers(), &mut buttons);

    while !buttons.is_just_pressed(Button::Start) {
        buttons.update();
        #[cfg(feature = "referee")]
        referee.watch(&mut world, &buttons)?;
        #[cfg(not(feature = "referee"))]
        world.step(&buttons)?;

        let mut frame = graphics.frame();
        view.draw(&world, &mut frame);
        frame.commit();
    }
    Ok(())
}
