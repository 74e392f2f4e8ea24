//! Calls the queries with real types, since generic code is compiled only where it is used.

#![no_std]

use core::hint::black_box;

use edgesweep::{
    Aabb, Circle, Collider, Error, Obstacle, Point, Polygon, SlideRules, Solid, Vector, aabb,
    circle, polygon, vector,
};

static ROCK: Polygon<i32> = polygon![(400, 0), (800, 0), (800, 400), (400, 400), (600, 200)];
static SHIP: Polygon<i32> = polygon![(0, 160), (125, 200), (0, 240)];
static BALL: Circle<i32> = circle![(0, 100), 40];
static HERO: Aabb<i32> = aabb![(0, 20), (80, 180)];

/// The compiler checks these as the target lays them out, so that needs no emulator.
pub static FLOATS: (Polygon<f32>, Polygon<f64>) =
    (polygon![(0, 0), (-1.5, 0), (0, 1)], polygon![(0, 0), (-1.5, 0), (0, 1)]);

/// A polygon test, a push-out, a ray, two casts and a slide, all of which reach the rock.
pub fn frame() -> Result<(), Error> {
    let (rock, motion): (_, Vector<i32>) = black_box((&ROCK, vector!(530, 7)));
    let ship = SHIP.translated(motion)?;
    assert!(ship.intersects(rock));
    assert!(ship.contact(rock).is_some_and(|contact| contact.push_out().is_ok()));
    assert!(Point::ZERO.first_touch(motion, rock)?.hit().is_some());
    assert!(SHIP.first_overlap(motion, rock)?.hit().is_some());
    assert!(BALL.first_overlap(motion, rock)?.hit().is_some());
    let level = Obstacle::new((*rock).into(), 0);
    assert!(!HERO.move_and_slide(motion, &level, &SlideRules::new())?.hits().is_empty());
    Ok(())
}
