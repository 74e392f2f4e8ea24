//! What a move would be with no grid: a slide in big rationals that shares no code with the library.

use edgesweep::Surface;

use crate::oracle::{Real, Spot, magnitude, real};
use crate::scene::{Block, Move, Rules, Xy};
use crate::sweep::{Difference, exact, root, spot, xy};

#[derive(Clone, Debug)]
pub struct Ideal {
    pub offset: Xy,
    pub velocity: Xy,
    /// How many surfaces it met, before any snap.
    pub surfaces: usize,
    /// Its last leg before any snap.
    pub last_leg: Xy,
}

pub fn slide(pieces: &[Block], asked: &Move) -> Ideal {
    slide_with_gaps(pieces, asked, 0.0, 0.0)
}

/// As rounding might, it stops `skin` short of each surface, and then backs `lift` away from it.
pub fn slide_with_gaps(pieces: &[Block], asked: &Move, skin: f64, lift: f64) -> Ideal {
    let Move { motion, rules, .. } = asked;
    let (mut offset, mut left) = (Spot::new(0, 0), Real::ONE);
    let (mut velocity, mut heading) = (spot(*motion), spot(*motion));
    let (mut met, mut last_leg) = (Vec::new(), Xy::ZERO);
    while met.len() < 4 {
        let way = &heading * &left;
        let Some((time, normals)) = cast(pieces, asked, &offset, &way) else {
            (offset, last_leg) = (&offset + &way, xy(&way));
            break;
        };
        let time = short_of(time, &normals[0], &way, skin);
        (offset, last_leg) = (&offset + &(&way * &time), xy(&(&way * &time)));
        left *= Real::ONE - time;

        // Of surfaces that are met at once, it follows the one that turns it least, if it can.
        let is_open = |normal: &&Spot| {
            let (_, next) = deflect(&velocity, normal, rules);
            !is_cornered(asked, met.last(), normal, &next)
                && cast(pieces, asked, &offset, &next).is_none_or(|(time, _)| !time.is_zero())
        };
        let turn = |it: &&Spot| deflect(&velocity, it, rules).1.distance_squared(&heading);
        let normal = match &normals[..] {
            [only] => only,
            all => all.iter().filter(is_open).min_by_key(turn).unwrap_or(&all[0]),
        };
        let away = normal * &(exact(lift) / root(&normal.dot(normal)));
        if lift > 0.0 && cast(pieces, asked, &offset, &away).is_none() {
            offset = &offset + &away;
        }
        (velocity, heading) = deflect(&velocity, normal, rules);
        let stops = is_cornered(asked, met.last(), normal, &heading);
        met.push(normal.clone());
        if stops {
            (velocity, last_leg) = (Spot::new(0, 0), Xy::ZERO);
            break;
        }
    }

    let down = spot(Xy(0.0, -rules.snap));
    if motion.1 <= 0.0
        && let Some((time, normals)) = cast(pieces, asked, &offset, &down)
        && let Some(floor) = normals.iter().find(|normal| is_floor(normal, rules))
    {
        offset = &offset + &(&down * &short_of(time, floor, &down, skin));
        velocity.y = Real::ZERO;
    }
    Ideal { offset: xy(&offset), velocity: xy(&velocity), surfaces: met.len(), last_leg }
}

/// What a surface leaves of a velocity, and the way that the body then takes along it.
fn deflect(velocity: &Spot, normal: &Spot, rules: &Rules) -> (Spot, Spot) {
    let (Spot { x, y }, along) = (velocity, Spot::new(-&normal.y, normal.x.clone()));
    let project = |vector: &Spot| &along * &(vector.dot(&along) / along.dot(&along));
    let kept = match classify(normal, rules) {
        Some(Surface::Floor) => return (Spot::new(x.clone(), 0), &along * &(x / &along.x)),
        // A sideways push into a wall neither lifts the body nor holds it.
        Some(Surface::Wall) if x * &normal.x < Real::ZERO => match y * &normal.y < Real::ZERO {
            true => project(&Spot::new(0, y.clone())),
            false => &along * &(y / &along.y),
        },
        _ => project(velocity),
    };
    (kept.clone(), kept)
}

/// Whether the way along a surface leads back into the last one, or against the motion.
fn is_cornered(asked: &Move, last: Option<&Spot>, normal: &Spot, heading: &Spot) -> bool {
    let (motion, surface) = (spot(asked.motion), classify(normal, &asked.rules));
    let is_trapped = last.is_some_and(|last| match is_floor(last, &asked.rules) {
        true => surface != Some(Surface::Floor),
        false => heading.dot(last) < Real::ZERO,
    });
    let progress = match surface {
        Some(Surface::Floor) => &heading.x * motion.x,
        Some(Surface::Wall) => &heading.y * motion.y,
        Some(Surface::Ceiling) | None => heading.dot(&motion),
    };
    is_trapped || progress <= Real::ZERO
}

fn is_floor(normal: &Spot, rules: &Rules) -> bool {
    classify(normal, rules) == Some(Surface::Floor)
}

/// `None` with no floors.
fn classify(normal: &Spot, rules: &Rules) -> Option<Surface> {
    let (rise, run) = rules.floors?;
    Some(if magnitude(&normal.x) * real(run.into()) > magnitude(&normal.y) * real(rise.into()) {
        Surface::Wall
    } else if normal.y > Real::ZERO {
        Surface::Floor
    } else {
        Surface::Ceiling
    })
}

/// When the body, moved by `offset`, first meets anything along `way`, and each normal there.
fn cast(pieces: &[Block], asked: &Move, offset: &Spot, way: &Spot) -> Option<(Real, Vec<Spot>)> {
    let swept = asked.body.moved(xy(offset)).bounds().swept(xy(way));
    let mut entries = Vec::new();
    for piece in pieces.iter().filter(|piece| piece.form().bounds().gap(swept) < 1e-6) {
        let blocks = |(time, normal): &(Real, Spot)| match piece {
            _ if *time >= Real::ONE => false,
            Block::Solid(_) => true,
            Block::OneWay(_) => !asked.rules.drops && normal.y > Real::ZERO,
        };
        let difference = Difference::new(piece.form(), &asked.body);
        entries.extend(difference.entries(offset, way).into_iter().filter(blocks));
    }
    let first = entries.iter().map(|(time, _)| time).min()?.clone();
    entries.retain(|(time, _)| *time == first);
    Some((first, entries.into_iter().map(|(_, normal)| normal).collect()))
}

/// The time at which the body is still `skin` from the surface that it meets at `time`.
fn short_of(time: Real, normal: &Spot, way: &Spot, skin: f64) -> Real {
    (time + root(&(exact(skin).sqr() * normal.dot(normal))) / way.dot(normal)).max(Real::ZERO)
}
