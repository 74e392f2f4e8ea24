//! 128 boxes of 8×8 drift by up to 2 pixels a frame over 480×320. Which pairs meet?

use edgesweep::{Aabb, BroadPhase, Handle, Layers};
use firmware::meter::{Meter, Query};
use firmware::number::{Number, point, raw};
use firmware::{query, settings};
use workloads::{PIXEL, Raw, tally};

const BODIES: usize = 128;
const FRAMES: usize = 60;
const SIDE: i32 = 8 * PIXEL;
const ROOM: Raw = [472 * PIXEL, 312 * PIXEL];

type Boxes = [Aabb<Number>; BODIES];
type Set = BroadPhase<Number, BODIES>;

#[inline(never)]
pub fn run() {
    let mut random = settings::seed().stream(128);
    let mut boxes: Boxes =
        core::array::from_fn(|_| square(ROOM.map(|room| random.below(room as u32) as i32)));
    let mut velocities = [[0; 2]; BODIES];
    velocities
        .as_flattened_mut()
        .fill_with(|| random.below(4 * PIXEL as u32 + 1) as i32 - 2 * PIXEL);
    let mut set = Set::new();
    let handles = boxes.each_ref().map(|bounds| set.insert(*bounds, Layers::ALL).unwrap());

    let mut plain = Meter::new("broad-128", "all-pairs");
    let mut ours = Meter::new("broad-128", "edgesweep");
    let mut window = Meter::new("broad-window-128", "edgesweep");
    for frame in 0..FRAMES {
        drift(&mut boxes, &mut velocities);
        let expected = plain.run(&mut &boxes, query!(|boxes| all_pairs(boxes)));
        let sum = ours.run(&mut (&mut set, &handles, &boxes), update_and_pair());
        ours.check(sum == expected);

        let (corner, side) = (raw(boxes[frame].min()), 64 * PIXEL);
        let view = Aabb::new(point(corner), point(corner.map(|at| at + side))).unwrap();
        let query: Query<(&Set, Aabb<Number>), _> =
            query!(|(set, view)| set.query(*view, u32::MAX).count());
        let count = window.run(&mut (&set, view), query);
        window.check(count == boxes.iter().filter(|other| meet(&view, other)).count());
    }
    [plain, ours, window].iter().for_each(Meter::report);
}

fn update_and_pair<'a>() -> Query<(&'a mut Set, &'a [Handle; BODIES], &'a Boxes), u32> {
    query!(|(set, handles, boxes)| {
        for (handle, bounds) in handles.iter().zip(*boxes) {
            assert!(set.update(*handle, *bounds).is_ok());
        }
        let pairs = set.pairs().map(|(a, b)| (a.index(), b.index()));
        pairs.fold(0, |sum, (a, b)| tally(sum, a.min(b), a.max(b)))
    })
}

fn square(corner: Raw) -> Aabb<Number> {
    Aabb::new(point(corner), point(corner.map(|side| side + SIDE))).unwrap()
}

fn drift(boxes: &mut Boxes, velocities: &mut [Raw; BODIES]) {
    for (bounds, velocity) in boxes.iter_mut().zip(velocities) {
        let mut corner = raw(bounds.min());
        for axis in 0..2 {
            if !(0..=ROOM[axis]).contains(&(corner[axis] + velocity[axis])) {
                velocity[axis] = -velocity[axis];
            }
            corner[axis] += velocity[axis];
        }
        *bounds = square(corner);
    }
}

fn all_pairs(boxes: &Boxes) -> u32 {
    let mut sum = 0;
    for (i, &a) in boxes.iter().enumerate() {
        for (j, b) in boxes[..i].iter().enumerate() {
            if meet(&a, b) {
                sum = tally(sum, j, i);
            }
        }
    }
    sum
}

#[inline(always)]
fn meet(a: &Aabb<Number>, b: &Aabb<Number>) -> bool {
    let (min, max) = (a.min(), a.max());
    b.min().x <= max.x && min.x <= b.max().x && b.min().y <= max.y && min.y <= b.max().y
}
