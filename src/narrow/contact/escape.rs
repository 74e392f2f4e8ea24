//! A short push-out for shapes that are not both convex.
//!
//! The search takes the nearest [wall](super::walls) and tries the shortest push past it. If the
//! shapes overlap there too, it adds the nearest wall from there, and so finds its way out of corners
//! and wedges. Only a push that `overlaps` confirms is returned, and going round the bounds always
//! is one.

use super::walls::{Wall, Walls, longer_side};
use crate::kernel::{Aabb, HalfPlane, Headroom, Side, Vector};
use crate::narrow::features::Chains;
use crate::number::{Number, Raw};

/// How many walls the search starts from, and how many it may meet from each start.
const STARTS: usize = 6;
const WALLS: usize = 32;

const COMPASS: [[i8; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// Two shapes, of which the first may be pushed.
pub(super) trait Pushable<R: Raw> {
    /// Whether a push is in range and ends the overlap.
    fn are_parted_by(&self, push: Vector<R>) -> bool;

    /// [`Walls::nearest`], after a push or with none.
    fn nearest_wall(
        &self,
        push: Option<Vector<R>>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>>;
}

impl<R: Raw> Pushable<R> for (Chains<'_, R>, &dyn Walls<R>) {
    #[inline(always)]
    fn are_parted_by(&self, push: Vector<R>) -> bool {
        let ([a, b], walls) = *self;
        a.moved(push).is_ok_and(|a| !walls.overlap([&a, b]))
    }

    #[inline(always)]
    fn nearest_wall(
        &self,
        push: Option<Vector<R>>,
        passed: Option<&HalfPlane<R>>,
        limit: Option<R::Wide>,
    ) -> Option<Wall<R>> {
        let ([a, b], walls) = *self;
        match push {
            Some(push) => walls.nearest([&a.moved(push).ok()?, b], passed, limit),
            None => walls.nearest([a, b], passed, limit),
        }
    }
}

pub(super) struct Escape<R: Raw, B> {
    pub bodies: B,
    /// With the radii.
    pub bounds: [Aabb<R>; 2],

    pub headroom: Headroom<R>,
    pub best: Option<Vector<R>>,
}

impl<R: Raw, B: Pushable<R>> Escape<R, B> {
    /// `None` if every way out leaves the scalar's range.
    #[inline(never)]
    pub fn search(&mut self) -> Option<Vector<R>> {
        let mut passed = None;
        for _ in 0..STARTS {
            let nearest = self.bodies.nearest_wall(None, passed.as_ref(), self.length());
            let Some(Wall { half_plane, gap }) = &nearest else { break };
            if !self.could_improve(gap) || (self.follow(half_plane) == Some(1) && passed.is_none())
            {
                break;
            }
            passed = Some(*gap);
        }
        let is_stuck = self.best.is_none();
        self.go_round();
        if is_stuck {
            self.probe();
        }
        self.best
    }

    #[inline(never)]
    fn could_improve(&self, length: &HalfPlane<R>) -> bool {
        self.best.is_none_or(|best| length.cmp_length(&HalfPlane::of(best)).is_lt())
    }

    #[inline(never)]
    fn length(&self) -> Option<R::Wide> {
        self.best.map(|best| HalfPlane::of(best).length())
    }

    /// Keeps a push if it is the shortest so far and clears.
    #[inline(never)]
    fn offer(&mut self, push: Vector<R>) -> bool {
        let is_better = self.could_improve(&HalfPlane::of(push))
            && self.bounds[0].moved(push).is_ok()
            && self.bodies.are_parted_by(push);
        if is_better {
            self.best = Some(push);
        }
        is_better
    }

    /// Adds walls until the push past them clears, and says how many that took.
    ///
    /// A push rests on at most two walls, and the others are forgotten. Each new one lengthens
    /// the push, so the search does not go round in circles.
    #[inline(never)]
    fn follow(&mut self, first: &HalfPlane<R>) -> Option<usize> {
        let (mut wall, mut earlier) = (*first, [None; 2]);
        for count in 1..=WALLS {
            let (mut push, kept) = past_all(&wall, &earlier, Number::ZERO)?;
            if !self.could_improve(&HalfPlane::of(push)) {
                return None;
            }
            if self.offer(push) {
                return Some(count);
            }
            let other = kept.and_then(|kept| *earlier.get(kept)?);
            let is_past = wall.is_passed(push) && other.is_none_or(|it| it.is_passed(push));
            if let Some(room) = self.headroom.room_for_rounding(push, is_past) {
                (push, _) = past_all(&wall, &earlier, room)?;
                if self.offer(push) {
                    return Some(count);
                }
            }
            earlier = [Some(wall), other];
            wall = self.wall_after(push)?;
        }
        None
    }

    /// The nearest wall from where a push leads.
    #[inline(never)]
    fn wall_after(&self, push: Vector<R>) -> Option<HalfPlane<R>> {
        // A better push is within twice the best one's length of this one.
        let limit = self.length().map(|length| length.scaled(1));
        let mut wall = self.bodies.nearest_wall(Some(push), None, limit)?.half_plane;
        wall.dot = wall.dot + wall.project(push);
        Some(wall)
    }

    /// Tries the four pushes that part the bounds. Floats may need more room for their roundings.
    #[inline(never)]
    fn go_round(&mut self) {
        for side in Side::ALL {
            let mut wall = side.penetration(&self.bounds[0], &self.bounds[1]).half_plane();
            for _ in 0..8 {
                let Some(push) = wall.vector().filter(|_| self.could_improve(&wall)) else { break };
                let is_clear = self.offer(push);
                let room = self.headroom.room_for_rounding(push, true).filter(|_| !is_clear);
                let Some(room) = room else { break };
                wall = wall.padded(room);
            }
        }
    }

    /// Where walls lead nowhere, tries eight directions at growing lengths.
    #[inline(never)]
    fn probe(&mut self) {
        let (a, b) = (longer_side(&self.bounds[0]), longer_side(&self.bounds[1]));
        let mut length = a.min(b).scaled(-5).max(a.max(b).scaled(-16));
        length = length.max(self.headroom.step(length));
        // Each round is half as long again, and 1.5³⁰ is more than 2¹⁶.
        for _ in 0..30 {
            let Some(size) = R::narrow(length) else { break };
            for [x, y] in COMPASS {
                let part = |sign: i8| [-size, R::ZERO, size][(sign + 1).clamp(0, 2) as usize];
                self.offer(Vector::new(part(x), part(y)));
            }
            length = length - (-length).scaled(-1);
            if !self.could_improve(&HalfPlane::along([1, 0], length)) {
                break;
            }
        }
    }
}

/// The shortest push past all the walls, with `room` for rounding, given that `last` is in the
/// way of the shortest push past the others. It rests on `last`, and perhaps on the earlier wall
/// whose index comes with it.
#[inline(never)]
fn past_all<R: Raw>(
    last: &HalfPlane<R>,
    earlier: &[Option<HalfPlane<R>>; 2],
    room: R::Wide,
) -> Option<(Vector<R>, Option<usize>)> {
    let last = last.padded(room);
    let passes =
        |index: usize, push| earlier[index % 2].as_ref().is_none_or(|it| it.is_passed(push));
    if let Some(alone) = last.vector().filter(|&alone| passes(0, alone) && passes(1, alone)) {
        return Some((alone, None));
    }
    let mut best: Option<(Vector<R>, Option<usize>)> = None;
    for (index, wall) in earlier.iter().enumerate() {
        if let Some(push) = wall.as_ref().and_then(|wall| wall.padded(room).corner(&last))
            && passes(index + 1, push)
            && best.is_none_or(|(best, _)| push.delta().norm() < best.delta().norm())
        {
            best = Some((push, Some(index)));
        }
    }
    best
}
