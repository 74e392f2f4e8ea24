//! The pictures of docs/movement.md. y grows down.

use edgesweep::math::Fraction;
use edgesweep::movement::Sides;
use edgesweep::{
    Aabb, Circle, Collider, Obstacle, Point, Polyline, Segment, SlideRules, Solid, Vector, aabb,
    circle, polyline,
};

use crate::Outcome;
use crate::sheet::{Ink, Panel};

const WALKING: SlideRules<i32> = SlideRules::new().with_floors(Vector::new(0, -1), 1, 1);
const GRAVITY: Vector<i32> = Vector::new(0, 1);

/// The laws at work, and a bounce.
pub fn loops() -> Outcome<Vec<Panel>> {
    let hero: Aabb<i32> = aabb![(10, 77), (22, 95)];
    let run = |velocity: Vector<i32>| Vector::new(4, velocity.y);
    let hill = polyline![(5, 95), (40, 95), (80, 60), (100, 60), (135, 95), (155, 95), (155, 40)];
    let cliff = polyline![(5, 95), (70, 95), (112, 11)];
    let stairs =
        polyline![(5, 95), (45, 95), (45, 87), (80, 87), (80, 79), (120, 79), (120, 55), (155, 55)];
    let pit = polyline![(5, 10), (5, 100), (155, 100), (155, 10)];
    let (snapping, stepping) =
        (WALKING.snapping(Vector::new(0, 5)), WALKING.stepping(Vector::new(0, -8)));
    let rubber = WALKING.bouncing(Fraction::new(4, 5), Fraction::new(0, 1));
    let ball: Circle<i32> = circle![(16, 20), 6];
    let jumper = hero.translated(Vector::new(20, 0))?;
    Ok(vec![
        play(hero, Vector::ZERO, hill, &snapping, run)?.caption("snapping"),
        play(jumper, Vector::new(0, -11), cliff, &WALKING, run)?.caption("A jump at a steep slope"),
        play(hero, Vector::ZERO, stairs, &stepping, run)?.caption("stepping"),
        play(ball, Vector::new(2, 0), pit, &rubber, |velocity| velocity)?.caption("bouncing"),
    ])
}

/// Sixty frames of the manual's loop.
fn play<B: Solid<i32> + Into<edgesweep::Shape<'static, i32>>>(
    mut body: B,
    mut velocity: Vector<i32>,
    ground: Polyline<'static, i32>,
    rules: &SlideRules<i32>,
    steer: impl Fn(Vector<i32>) -> Vector<i32>,
) -> Outcome<Panel> {
    let mut panel = Panel::new().draw(Ink::Other, ground).draw(Ink::Own, body);
    for _ in 0..60 {
        let level = Obstacle::new(ground.into(), 0);
        let slide = body.move_and_slide(steer(velocity) + GRAVITY, &level, rules)?;
        panel = trace(panel, body.centroid(), slide.legs());
        (body, velocity) = (slide.body, slide.velocity);
    }
    Ok(panel.draw(Ink::Moved, body))
}

/// One frame each, in which the body makes no move of its own.
pub fn platforms() -> Outcome<Vec<Panel>> {
    let flat = polyline![(5, 100), (155, 100)];
    let ramp = polyline![(5, 100), (80, 100), (155, 70)];
    let wall = polyline![(5, 100), (120, 100), (120, 20)];
    let (hero, ram) = (aabb![(45, 82), (57, 100)], aabb![(10, 50), (26, 94)]);
    Ok(vec![
        frame(aabb![(24, 62), (36, 80)], aabb![(10, 80), (55, 88)], (85, -40), flat)?,
        frame(hero, ram, (60, 0), ramp)?,
        frame(hero, ram, (88, 0), wall)?,
    ])
}

fn frame(
    hero: Aabb<i32>,
    mover: Aabb<i32>,
    motion: (i32, i32),
    ground: Polyline<'static, i32>,
) -> Outcome<Panel> {
    let moved = mover.translated(motion.into())?;
    let level =
        [Obstacle::new(ground.into(), 0), Obstacle::new(moved.into(), 1).moving(motion.into())];
    let slide = hero.move_and_slide(Vector::ZERO, &level, &WALKING)?;
    let panel =
        Panel::new().draw(Ink::Other, ground).draw(Ink::Other, mover).draw(Ink::Moved, moved);
    let panel = panel.draw(Ink::Own, hero).draw(Ink::Moved, slide.body);
    let caption = match slide.wall() {
        _ if slide.is_crushed() => "Crushed",
        Some(_) => "Pushed",
        None => "Carried",
    };
    Ok(trace(panel, hero.centroid(), slide.legs()).caption(caption))
}

fn trace(mut panel: Panel, mut at: Point<i32>, legs: &[Vector<i32>]) -> Panel {
    for &leg in legs {
        panel = panel.draw(Ink::Answer, Segment::new(at, at + leg));
        at += leg;
    }
    panel
}
