//! The direct path for a ray among whole, solid cells.
//!
//! It gives what the general search would, from the cells around each line that the ray crosses: two, or
//! four at a corner. A ray that runs along a line meets only corners.

use super::decoder::Decoder;
use super::map::TileMap;
use super::visit::TileKind;
use crate::kernel::{Delta, LineWalk, Point, Vector};
use crate::level::normal::Normal;
use crate::level::obstacle::FIRST_LAYER;
use crate::level::outcome::Outcome;
use crate::level::ray::{Ray, RayEntry};
use crate::number::{Raw, Scalar};

/// A tile is neither empty nor a solid cell.
pub(super) struct Shaped;

/// The face of a cell that stops a ray.
#[derive(Clone, Copy)]
struct Face {
    is_upright: bool,
    cell: [isize; 2],
}

/// That face's line. It faces forward if its normal points up the axis.
struct Wall<R> {
    is_upright: bool,
    faces_forward: bool,
    line: R,
    id: u32,
}

impl<S: Scalar, E, D: Decoder<E>, T: TileKind<S, D>> TileMap<'_, S, E, D, T> {
    /// It gives up at the first tile that is shaped. No tile overhangs.
    #[inline(always)]
    pub(super) fn cast_among_cells(
        &self,
        ray: &Ray<S::AsRaw>,
        mask: u32,
    ) -> Result<Outcome<RayEntry<S::AsRaw>>, Shaped> {
        Ok(match self.first_wall(ray, mask)? {
            Outcome::Miss => Outcome::Miss,
            Outcome::Overlapping { id } => Outcome::Overlapping { id },
            Outcome::Hit(wall) => wall.entry(ray).map_or(Outcome::Miss, Outcome::Hit),
        })
    }

    #[inline(never)]
    fn first_wall(
        &self,
        ray: &Ray<S::AsRaw>,
        mask: u32,
    ) -> Result<Outcome<Wall<S::AsRaw>>, Shaped> {
        let (origin, motion @ Delta { start, end }) = (ray.origin, &ray.travel.motion);
        let walk = &mut LineWalk::new([&self.columns, &self.rows], origin, motion);
        walk.end_within(&ray.window);
        let is_on = [walk.x.last_line() == Some(origin.x), walk.y.last_line() == Some(origin.y)];
        let runs_along = (is_on[0] && start.x == end.x) || (is_on[1] && start.y == end.y);

        let mut outcome = Outcome::Miss;
        if self.is_solid(walk.x.cell, walk.y.cell, mask)? || is_on != [false; 2] {
            outcome =
                self.stop_at(walk.x.cells(is_on[0]), walk.y.cells(is_on[1]), motion, mask, true)?;
        }
        let Face { is_upright, cell } = loop {
            match outcome {
                Outcome::Miss if runs_along => {}
                Outcome::Miss => match self.cross_empty_cells(walk) {
                    Some(is_upright) if self.is_solid(walk.x.cell, walk.y.cell, mask)? => {
                        break Face { is_upright, cell: [walk.x.cell, walk.y.cell] };
                    }
                    Some(_) => continue,
                    None => {}
                },
                Outcome::Overlapping { id } => return Ok(Outcome::Overlapping { id }),
                Outcome::Hit(face) => break face,
            }
            let Some(order) = walk.order() else { return Ok(Outcome::Miss) };
            if order.is_le() {
                walk.cross_column();
            }
            if order.is_ge() {
                walk.cross_row();
            }
            if order.is_eq() || runs_along {
                outcome =
                    self.stop_at(walk.x.cells(true), walk.y.cells(true), motion, mask, false)?;
            } else if self.is_solid(walk.x.cell, walk.y.cell, mask)? {
                break Face { is_upright: order.is_lt(), cell: [walk.x.cell, walk.y.cell] };
            }
        };
        let axis = if is_upright { &walk.x } else { &walk.y };
        let (faces_forward, id) = (axis.stride < 0, self.id_at(cell));
        Ok(axis.last_line().map_or(Outcome::Miss, |line| {
            Outcome::Hit(Wall { is_upright, faces_forward, line, id })
        }))
    }

    /// Apart, so that its few variables have the registers.
    #[inline(never)]
    fn cross_empty_cells(&self, walk: &mut LineWalk<'_, S::AsRaw>) -> Option<bool> {
        walk.cross_while(|index| {
            self.entries.get(index).is_some_and(|entry| !self.may_be_filled(entry))
        })
    }

    /// What stops a ray at a point, given the cell that it comes from and the one that it goes to on each
    /// axis. The cells that it leaves at its start do not hold it back.
    #[inline(never)]
    fn stop_at(
        &self,
        [from_x, to_x]: [isize; 2],
        [from_y, to_y]: [isize; 2],
        motion @ Delta { start, end }: &Delta<S::AsRaw>,
        mask: u32,
        is_start: bool,
    ) -> Result<Outcome<Face>, Shaped> {
        let mut cells = [false; 4];
        for (number, is_solid) in cells.iter_mut().enumerate() {
            *is_solid =
                self.is_solid([from_x, to_x][number % 2], [from_y, to_y][number / 2], mask)?;
        }
        let [behind, next_x, next_y, ahead] = cells;
        if is_start && cells == [true; 4] {
            return Ok(Outcome::Overlapping { id: self.id_at([to_x, to_y]) });
        }
        let (is_still_x, is_still_y) = (start.x == end.x, start.y == end.y);
        let is_closed = match (is_still_x, is_still_y) {
            (true, true) => false,
            (true, false) if is_start => ahead && next_y,
            (false, true) if is_start => ahead && next_x,
            (true, false) => (ahead || next_x) && (next_y || behind),
            (false, true) => (ahead || next_y) && (next_x || behind),
            (false, false) => ahead || (next_x && next_y && !is_start),
        };
        // A face is exposed if it has an empty cell before it.
        let upright =
            if ahead && !next_y { Some(to_y) } else { (next_x && !behind).then_some(from_y) };
        let level =
            if ahead && !next_x { Some(to_x) } else { (next_y && !behind).then_some(from_x) };
        Ok(match (upright.filter(|_| !is_still_x), level.filter(|_| !is_still_y)) {
            _ if !is_closed => Outcome::Miss,
            (Some(row), level) if level.is_none() || motion.is_more_across() => {
                Outcome::Hit(Face { is_upright: true, cell: [to_x, row] })
            }
            (_, column) => {
                Outcome::Hit(Face { is_upright: false, cell: [column.unwrap_or(to_x), to_y] })
            }
        })
    }

    #[inline(always)]
    fn is_solid(&self, column: isize, row: isize, mask: u32) -> Result<bool, Shaped> {
        let Some(entry) = self.entry(column, row) else {
            return Ok(self.is_outside_solid && mask & FIRST_LAYER != 0);
        };
        match self.decoder.decode(entry) {
            (number, _) if number < self.first_filled => Ok(false),
            (number, _) => self
                .tiles
                .get(number)
                .map_or(Ok(false), |tile| tile.is_solid_cell(&self.decoder, mask).ok_or(Shaped)),
        }
    }

    #[inline(always)]
    fn id_at(&self, [column, row]: [isize; 2]) -> u32 {
        self.id(self.index(column, row).unwrap_or(self.entries.len()))
    }
}

impl<R: Raw> Wall<R> {
    /// `None` if the ray ends before it.
    #[inline(always)]
    fn entry(self, ray: &Ray<R>) -> Option<RayEntry<R>> {
        let Self { is_upright, faces_forward, line, id } = self;
        let outward = if faces_forward { R::UNIT } else { -R::UNIT };
        let normal =
            if is_upright { Vector::new(outward, R::ZERO) } else { Vector::new(R::ZERO, outward) }
                .delta();
        let gap = Delta::new(ray.origin, Point::new(line, line));
        let time = ray.travel.time_to_wall(is_upright, &normal.left(), &gap)?;
        Some(RayEntry { time, normal: Normal::Flat(normal), id })
    }
}
