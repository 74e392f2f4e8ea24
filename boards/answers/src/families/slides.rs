//! Recorded runs: a box, a ball, a capsule or a diamond, steered at random through a small level
//! with a moving deck, under each of the rules.

use core::any::TypeId;

use crate::Digest;
use crate::dice::{Dice, Sample};
use edgesweep::math::Fraction;
use edgesweep::movement::SlideShape;
use edgesweep::{
    Aabb, Capsule, Circle, Collider, Obstacle, Obstacles, Point, Polygon, Polyline, Segment, Shape,
    SlideRules, Tile, TileGrid, Vector,
};

pub const SCENES: u32 = 8;
const FRAMES: u32 = 40;

fn at<S: Sample>((x, y): (i16, i16)) -> Point<S> {
    Point::new(S::from_steps(x), S::from_steps(y))
}

pub fn scene<S: Sample>(dice: &mut Dice, digest: &mut Digest) {
    // A polygon's slide in `f64` takes some 12 KB of stack. With the level, the m0 has no room.
    if TypeId::of::<S>() == TypeId::of::<f64>() {
        return;
    }
    let [slope, room, diamond] = [
        [(0, 0), (70, 0), (70, 35), (70, 70)],
        [(-20, -30), (580, 0), (590, 700), (-10, 650)],
        [(240, 400), (270, 440), (240, 480), (210, 440)],
    ]
    .map(|vertices| vertices.map(at::<S>));
    let map: [u8; 32] = core::array::from_fn(|_| dice.below(7) as u8);
    let up = at((0, 1)).to_vector();
    let (Ok(slope), Ok(room), Ok(cell)) =
        (Polygon::new(&slope), Polyline::closed(&room), Aabb::new(at((0, 0)), at((70, 70))))
    else {
        unreachable!()
    };
    let tiles = [Tile::SOLID, Tile::shaped(slope.into()), Tile::SOLID.one_way(up)];
    let level = (TileGrid::new(&map, 8, cell, &tiles).unwrap(), Obstacle::new(room.into(), 99));
    let spine = Segment::new(diamond[0], at((240, 440)));
    let body = match dice.below(4) {
        0 => Aabb::new(diamond[0], diamond[1]).unwrap().into(),
        1 => Circle::new(diamond[0], S::from_steps(30)).unwrap().into(),
        2 => Capsule::new(spine, S::from_steps(20)).unwrap().into(),
        _ => Polygon::new(&diamond).unwrap().into(),
    };
    run(body, &level, dice, digest);
}

#[inline(never)]
fn run<S: Sample>(
    mut body: Shape<'_, S>,
    level: &impl Obstacles<S>,
    dice: &mut Dice,
    digest: &mut Digest,
) {
    let mut deck = Aabb::new(at((150, 300)), at((330, 320))).unwrap();
    for _ in 0..FRAMES {
        let mut any = |range: u16, less: i16| dice.below(range.into()) as i16 - less;
        let motion: Vector<S> = at((any(161, 80), any(120, 89))).to_vector();
        let stroke = at((any(41, 20), any(41, 20))).to_vector();
        deck = deck.translated(stroke).unwrap();
        let level = (level, Obstacle::new(deck.into(), 98).moving(stroke));
        let slide = body.move_and_slide_with(motion, &level, &any_rules(dice), |impact| {
            digest.point(impact.point());
            digest.point(Point::new(impact.speed().unwrap(), S::ZERO));
            digest.add(impact.is_crushing());
        });
        let slide = slide.unwrap();
        body = slide.body;
        digest.point(body.bounds().min());
        digest.point(slide.velocity.to_point());
        for hit in slide.hits() {
            digest.add(hit.id as usize * 3 + hit.surface as usize);
        }
    }
}

#[inline(never)]
fn any_rules<S: Sample>(dice: &mut Dice) -> SlideRules<S> {
    let up = at((0, 40)).to_vector();
    let walking = SlideRules::new().with_floors(up, 1, 1);
    match dice.below(6) {
        0 => SlideRules::new(),
        1 => walking,
        2 => walking.snapping(-up),
        3 => walking.stepping(up).slipping(up.y).stopping_at_ceilings().standing_in_wedges(),
        4 => walking.bouncing(Fraction::new(3, 4), Fraction::new(1, 8)),
        _ => SlideRules::new().bouncing(Fraction::new(1, 1), Fraction::new(0, 1)),
    }
}
