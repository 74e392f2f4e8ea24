//! Obstacles that move: they carry, push and crush.
//!
//! A source shows each where it ends the frame. As the obstacle sees it, the body starts that much
//! further on and comes back, so one cast tells whether they meet, at any speed.

use super::OutOfRange;
use super::body::Body;
use super::cast::{Cast, Contact};
use super::piece::Piece;
use super::rules::Surface;
use super::solver::{Course, SURFACES_PER_MOTION, Solver};
use super::terrain::opposes;
use crate::kernel::{Barrier, Delta, Direction, Fraction, Grid, Vector, cmp_slope};
use crate::level::SurfaceHit;
use crate::level::source::Part;
use crate::narrow::Spot;
use crate::number::Raw;

/// The most hits that carrying and pushing may list. A body that is still in the way is crushed.
pub(super) const HITS_PER_RIDE: usize = 2 * SURFACES_PER_MOTION;

/// A moving obstacle that would pass into the body.
#[derive(Clone, Copy)]
struct Push<R: Raw, B> {
    contact: Contact<R>,
    /// The body at the start of the frame, and its way since then, as the obstacle sees them.
    from: B,
    way: Vector<R>,
    /// The obstacle's own.
    motion: Vector<R>,
    is_solid: bool,
}

impl<R: Raw, B: Body<R>> Solver<'_, '_, R, B> {
    /// Lets the obstacles make their moves, while the body makes none of its own. Unless they
    /// `MAY_MOVE`, there is only the ride that the rules name.
    #[inline(never)]
    pub fn follow_platforms<const MAY_MOVE: bool>(
        &mut self,
        is_overlapping: bool,
    ) -> Result<(), OutOfRange> {
        self.scene.hide(true, self.rules.choices.carrier);
        if is_overlapping && self.scene.gather(&self.body, None) {
            self.escape()?;
        }
        let start = self.body;
        if !self.path.is_stuck {
            let motion = match self.rules.choices.carrier {
                Some(id) => self.named_ride(id),
                None if MAY_MOVE => self.motion_underfoot(),
                None => Vector::ZERO,
            };
            self.ride(motion)?;
            self.scene.hide(true, None);
            let up = self.rules.terrain.up.delta();
            let away = if MAY_MOVE { self.give_way(&start)? } else { up };
            self.unround(&away)?;
        }
        self.scene.hide(false, None);
        Ok(())
    }

    /// Moves the body with what it stands on.
    #[inline(never)]
    fn ride(&mut self, motion: Vector<R>) -> Result<(), OutOfRange> {
        if motion == Vector::ZERO {
            return Ok(());
        }
        self.gather(motion);
        self.slide(&mut Course::new(motion, &self.rules.terrain), SURFACES_PER_MOTION, None)
    }

    /// The motion of the carrier that the rules name, which is left out of the scene.
    fn named_ride(&mut self, id: u32) -> Vector<R> {
        let motion = self.rules.lengths.ride;
        self.scene.hide(true, (!self.ends_in(id, motion)).then_some(id));
        motion
    }

    /// Whether a ride would end inside an obstacle with the carrier's id, and so not the carrier.
    fn ends_in(&self, id: u32, ride: Vector<R>) -> bool {
        let lift = self.slack(ride, &self.rules.terrain.up.delta());
        let Ok(end) = &self.body.moved(ride).and_then(|end| end.moved(lift)) else { return false };
        let mut found = false;
        self.scene.each_part(&end.bounds(), &mut |part| {
            found |= part.id == id && part.one_way.is_none() && self.overlaps_part(end, part);
        });
        found
    }

    /// The motion of an obstacle that was a floor under the body when the frame began.
    fn motion_underfoot(&self) -> Vector<R> {
        let (terrain, mut found) = (&self.rules.terrain, Vector::ZERO);
        let (up, grid) = (&terrain.up.delta(), self.body.grid(Vector::ZERO));
        let near = grid.around(&grid.around(&self.body.bounds()));
        self.scene.each_mover(&near, &mut |part| {
            if !terrain.has_floors() || found != Vector::ZERO {
                return;
            }
            let (lift, grid) = (self.slack(part.motion, up), self.body.grid(part.motion));
            let down = grid.steps(-2, up) - lift - lift;
            let is_underfoot = |contact: &Contact<R>| {
                let is_on =
                    || Barrier::new(contact.normal, down, &contact.time).is_reached(up, grid);
                terrain.surface(&contact.normal) == Surface::Floor && (Grid::<R>::ROUNDS || is_on())
            };
            if let Ok(from) = &self.body.moved(part.motion + lift)
                && self.cast_at_part(from, down, part).as_ref().is_some_and(is_underfoot)
            {
                found = part.motion;
            }
        });
        found
    }

    /// Moves the body out of the way of each obstacle in turn, and gives the last one's normal.
    #[inline(never)]
    fn give_way(&mut self, start: &B) -> Result<Delta<R>, OutOfRange> {
        let (mut last, mut heeds_one_way): (Option<Push<R, B>>, _) = (None, true);
        loop {
            let mut first: Option<Push<R, B>> = None;
            self.each_push(start, &mut |push| {
                let is_first =
                    |first: &Push<R, B>| push.contact.goes_before(&first.contact, push.way);
                if (push.is_solid || heeds_one_way) && first.as_ref().is_none_or(is_first) {
                    first = Some(*push);
                }
            });
            let Some(push) = first else {
                return Ok(last.map_or(self.rules.terrain.up.delta(), |it| it.contact.normal));
            };
            let other = last.filter(|it| self.pinches(&push.contact.normal, &it.contact.normal));
            if other.is_some_and(|other| !other.is_solid) {
                heeds_one_way = false;
            } else if other.is_some() || !self.push(&push)? {
                heeds_one_way = false;
                if push.is_solid {
                    self.crush(start, &push, other.as_ref());
                    return Ok(Vector::ZERO.delta());
                }
            }
            last = Some(push)
                .filter(|push| push.is_solid || heeds_one_way)
                .filter(|_| other.is_none());
        }
    }

    /// Visits the first contact of each moving obstacle that would pass into the body.
    fn each_push(&self, start: &B, visitor: &mut dyn FnMut(&Push<R, B>)) {
        self.scene.each_mover(&start.bounds().union(&self.body.bounds()), &mut |part| {
            let (motion, is_solid) = (part.motion, part.one_way.is_none());
            if let Some(from) = self.as_seen_by(part, start)
                && let way = self.body.anchor() - from.anchor()
                && let Some(contact) = self.cast_at_part(&from, way, part)
                && Barrier::new(contact.normal, way, &contact.time).stops(way, from.grid(way))
            {
                visitor(&Push { contact, from, way, motion, is_solid });
            }
        });
    }

    /// Where an obstacle sees the body start. A float one is kept a hair clear, on whichever side
    /// it may be touching.
    #[inline]
    fn as_seen_by(&self, part: &Part<'_, R>, start: &B) -> Option<B> {
        let (motion, ahead) = (part.motion, part.motion.delta());
        let placed = |away| start.moved(motion + self.slack(motion, &away)).ok();
        if !Grid::<R>::ROUNDS || part.one_way.is_some() {
            return placed(ahead);
        }
        let sides = [ahead, ahead.reversed(), ahead.left(), ahead.right()];
        sides.into_iter().filter_map(placed).find(|from| !self.overlaps_part(from, part))
    }

    /// Takes the body to the pusher's surface, along any still ones. False if they hold it back.
    #[inline(never)]
    fn push(&mut self, push: &Push<R, B>) -> Result<bool, OutOfRange> {
        let (Push { contact, way, .. }, terrain) = (push, &self.rules.terrain);
        let (normal, surface) = (&contact.normal, terrain.surface(&contact.normal));
        if self.path.hits.len() + 2 > HITS_PER_RIDE {
            return Ok(false);
        }
        self.path.add_hit(self.tell(push, false));
        let direction = if surface == Surface::Floor { terrain.up.delta() } else { *normal };
        let (barrier, grid) = (Barrier::new(*normal, *way, &contact.time), push.from.grid(*way));
        let mut rest = barrier.deflect(*way, &direction, grid).ok_or(OutOfRange)? - *way;
        self.gather(rest);

        while let Some(other) = &self.look(&self.body, rest) {
            let is_held =
                self.pinches(normal, &other.normal) || self.path.hits.len() + 1 == HITS_PER_RIDE;
            let hit = self.hit(other);
            self.path.add_hit(hit);
            if let Some(witness) = self.witness {
                witness.see_all(self, other, hit, [rest, push.motion], is_held && push.is_solid);
            }
            let mut barrier = Barrier::new(other.normal, rest, &other.time);
            let leg = self.stop(&self.body, rest, other);
            self.go(leg)?;
            barrier.advance(leg);
            match barrier.deflect(rest - leg, &normal.left(), grid) {
                Some(along) if !is_held && along != Vector::ZERO => rest = along,
                _ => return Ok(!is_held),
            }
        }
        self.go(self.unrounded(&self.body, rest)).map(|()| true)
    }

    /// Whether two surfaces hold a body between them: a floor and a ceiling, or any that are within
    /// 45° of head-on.
    fn pinches(&self, a: &Delta<R>, b: &Delta<R>) -> bool {
        let surfaces = [a, b].map(|normal| self.rules.terrain.surface(normal));
        matches!(surfaces, [Surface::Floor, Surface::Ceiling] | [Surface::Ceiling, Surface::Floor])
            || (opposes(a, b) && cmp_slope(a, b, [1, 1]).is_lt())
    }

    #[cold]
    #[inline(never)]
    fn crush(&mut self, start: &B, last: &Push<R, B>, other: Option<&Push<R, B>>) {
        (self.path.is_stuck, self.path.is_crushed) = (true, true);
        if self.witness.is_some() {
            other.into_iter().chain([last]).for_each(|push| _ = self.tell(push, true));
            self.each_push(start, &mut |push| {
                if push.is_solid && push.contact.id != last.contact.id {
                    self.tell(push, true);
                }
            });
        }
    }

    /// Tells the visitor of a push, and gives its hit.
    fn tell(&self, push: &Push<R, B>, is_crushing: bool) -> SurfaceHit {
        let hit = self.hit(&push.contact);
        if let Some(witness) = self.witness {
            witness.see(&push.from, &push.contact, hit, [push.way, -push.motion], is_crushing);
        }
        hit
    }

    fn hit(&self, Contact { normal, id, .. }: &Contact<R>) -> SurfaceHit {
        SurfaceHit {
            normal: Direction::along(normal),
            surface: self.rules.terrain.surface(normal),
            id: *id,
        }
    }

    /// Whether the body overlaps a solid obstacle that is moving.
    pub fn is_in_a_mover(&self) -> bool {
        let mut found = false;
        self.each_mover_around(&mut |_| found = true);
        found
    }

    /// A body that is stuck in a moving obstacle is still being crushed by it.
    pub fn blame_movers(&mut self) {
        let mut is_crushed = false;
        self.each_mover_around(&mut |&Part { id, motion, .. }| {
            let (normal, spot) = (motion.delta(), Spot::Unasked);
            let contact =
                Contact { time: Fraction::ZERO, normal, corner: None, spot, radius: R::ZERO, id };
            self.tell(
                &Push { contact, from: self.body, way: -motion, motion, is_solid: true },
                true,
            );
            is_crushed = true;
        });
        self.path.is_crushed = is_crushed;
    }

    fn each_mover_around(&self, visitor: &mut dyn FnMut(&Part<'_, R>)) {
        if self.scene.has_movers.get() && !self.scene.hides_movers {
            self.scene.each_mover(&self.body.bounds(), &mut |part| {
                if part.one_way.is_none() && self.overlaps_part(&self.body, part) {
                    visitor(part);
                }
            });
        }
    }

    /// The first contact with one obstacle, unless the body is in it already.
    #[inline(never)]
    fn cast_at_part(&self, body: &B, motion: Vector<R>, part: &Part<'_, R>) -> Option<Contact<R>> {
        if motion == Vector::ZERO || (part.one_way.is_none() && self.overlaps_part(body, part)) {
            return None;
        }
        let window = &body.swept(motion);
        Cast { body, motion, pieces: &|visitor| self.scene.split(part, window, visitor) }.first()
    }

    /// A float body and its platform are rounded apart, so it may have sunk in by a hair.
    fn unround(&mut self, away: &Delta<R>) -> Result<(), OutOfRange> {
        let (body, lift) = (&self.body, self.slack(Vector::ZERO, away));
        if lift == Vector::ZERO || !self.is_clear(body, lift) {
            return Ok(());
        }
        let (lifted, mut has_sunk) = (&body.moved(lift)?, false);
        let mut sinks = |Piece { convex, .. }: &Piece<R>| {
            has_sunk |= body.overlaps(convex) && !lifted.overlaps(convex);
        };
        self.scene.each_part(&body.bounds(), &mut |part| {
            self.scene.split(part, &body.bounds(), &mut sinks)
        });
        if has_sunk { self.go(lift) } else { Ok(()) }
    }

    /// More than a float body and an obstacle can be rounded together by. It is zero for integers.
    #[inline(always)]
    fn slack(&self, motion: Vector<R>, direction: &Delta<R>) -> Vector<R> {
        if Grid::<R>::ROUNDS { self.body.grid(motion).steps(2, direction) } else { Vector::ZERO }
    }

    #[inline(never)]
    fn overlaps_part(&self, body: &B, part: &Part<'_, R>) -> bool {
        let mut found = false;
        self.scene.split(part, &body.bounds(), &mut |piece| {
            found |= (body.has_area() || !piece.is_thin()) && body.overlaps(&piece.convex);
        });
        found || self.scene.buries(body, part)
    }
}
