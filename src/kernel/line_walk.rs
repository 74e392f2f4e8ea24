//! A point's way from cell to cell of a grid, after Amanatides and Woo.
//!
//! Whether it reaches the next column or the next row first is the sign of a cross product, which short
//! integers keep up by adding.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::delta::Delta;
use super::grid_lines::GridLines;
use super::point::Point;
use crate::arch::multiply_u32;
use crate::number::{Raw, span};

pub(crate) struct LineWalk<'a, R> {
    pub x: Axis<'a, R>,
    pub y: Axis<'a, R>,
    start: Point<R>,
    motion: &'a Delta<R>,
    /// Negative if the column comes first, and what crossing a line on each axis adds to that.
    lead: Option<(i64, [i64; 2])>,
}

/// How far the point has come along one axis.
#[derive(Clone, Copy)]
pub(crate) struct Axis<'a, R> {
    lines: &'a GridLines<R>,
    /// The one that it is in, or is about to be.
    pub cell: isize,
    /// One, or minus one.
    pub stride: isize,
    lines_left: isize,
}

impl<'a, R: Raw> LineWalk<'a, R> {
    /// It goes nowhere until it has been given an [end](Self::end_within).
    #[inline(always)]
    pub fn new(
        [columns, rows]: [&'a GridLines<R>; 2],
        start: Point<R>,
        motion: &'a Delta<R>,
    ) -> Self {
        let x = Axis::new(columns, start.x, motion.end.x < motion.start.x);
        let y = Axis::new(rows, start.y, motion.end.y < motion.start.y);
        // A gap is below 2³² and a short motion at most 2³¹, so each product is below 2⁶³.
        let lead = motion.short().filter(|_| size_of::<R>() <= 4).map(|motion| {
            let [dx, dy] = [motion[0].unsigned_abs(), motion[1].unsigned_abs()];
            let product = |from: R, to: R, by| multiply_u32(span(from, to).unwrap_or(0), by) as i64;
            let lead = product(start.x, x.next_line(), dy) - product(start.y, y.next_line(), dx);
            (lead, [product(R::ZERO, columns.spacing, dy), -product(R::ZERO, rows.spacing, dx)])
        });
        Self { x, y, start, motion, lead }
    }

    /// It crosses no line that is beyond a window.
    #[inline(always)]
    pub fn end_within(&mut self, Aabb { min, max }: &Aabb<R>) {
        self.x.end_within(min.x, max.x);
        self.y.end_within(min.y, max.y);
    }

    /// `Less` if the next line is a column's, `Equal` if it is both, and `None` if there is none.
    #[inline(always)]
    pub fn order(&self) -> Option<Ordering> {
        let Self { x, y, lead, .. } = self;
        Some(match (x.lines_left > 0, y.lines_left > 0, lead) {
            (false, false, _) => return None,
            (false, true, _) => Ordering::Greater,
            (true, false, _) => Ordering::Less,
            (true, true, Some((lead, _))) => lead.cmp(&0),
            (true, true, None) => {
                let turn = turn(
                    Delta::new(self.start, Point::new(x.next_line(), y.next_line())),
                    self.motion,
                );
                if x.stride == y.stride { turn } else { turn.reverse() }
            }
        })
    }

    /// Goes on into the first cell that is not `is_empty`, which is given the cell's place among the rows, and
    /// says whether it came by an upright line. It stops short, with `None`, of a corner, its end or the grid's
    /// edge. This is the loop that long rays are in.
    #[inline(always)]
    pub fn cross_while(&mut self, is_empty: impl Fn(usize) -> bool) -> Option<bool> {
        let Self { x, y, lead: Some((lead, [gain_x, gain_y])), .. } = self else { return None };
        let (room_x, room_y, width) = (x.room()?, y.room()?, x.lines.cells as isize);
        let (mut left_x, mut left_y, mut ahead) = (room_x, room_y, *lead);
        let (mut index, stride_y) = (y.cell * width + x.cell, y.stride * width);
        let is_upright = loop {
            if ahead < 0 {
                if left_x == 0 {
                    break None;
                }
                (index, left_x, ahead) = (index + x.stride, left_x - 1, ahead + *gain_x);
                if !is_empty(index as usize) {
                    break Some(true);
                }
            } else {
                if ahead == 0 || left_y == 0 {
                    break None;
                }
                (index, left_y, ahead) = (index + stride_y, left_y - 1, ahead + *gain_y);
                if !is_empty(index as usize) {
                    break Some(false);
                }
            }
        };
        *lead = ahead;
        x.advance(room_x - left_x);
        y.advance(room_y - left_y);
        is_upright
    }

    #[inline(always)]
    pub fn cross_column(&mut self) {
        self.x.advance(1);
        self.gain(0);
    }

    #[inline(always)]
    pub fn cross_row(&mut self) {
        self.y.advance(1);
        self.gain(1);
    }

    /// Past the last line of an axis the lead is never read again, and may wrap.
    #[inline(always)]
    fn gain(&mut self, axis: usize) {
        if let Some((lead, gains)) = &mut self.lead {
            *lead = lead.wrapping_add(gains[axis]);
        }
    }
}

impl<'a, R: Raw> Axis<'a, R> {
    #[inline(always)]
    fn new(lines: &'a GridLines<R>, start: R, falls: bool) -> Self {
        Self {
            lines,
            cell: lines.cell(start, falls),
            stride: if falls { -1 } else { 1 },
            lines_left: 0,
        }
    }

    #[inline(always)]
    fn end_within(&mut self, low: R, high: R) {
        let falls = self.stride < 0;
        self.lines_left =
            (self.lines.cell(if falls { low } else { high }, falls) - self.cell) * self.stride;
    }

    #[inline(always)]
    fn advance(&mut self, lines: isize) {
        self.cell += self.stride * lines;
        self.lines_left -= lines;
    }

    /// How many lines it can cross and stay on the grid, if it is on it.
    #[inline(always)]
    fn room(&self) -> Option<isize> {
        let to_edge =
            if self.stride < 0 { self.cell } else { self.lines.cells as isize - 1 - self.cell };
        ((self.cell as usize) < self.lines.cells).then(|| to_edge.min(self.lines_left))
    }

    #[inline(always)]
    fn next_line(&self) -> R {
        self.lines.at((self.cell + isize::from(self.stride > 0)) as usize)
    }

    /// The line by which it came into its cell, unless that cell has none on that side.
    #[inline(always)]
    pub fn last_line(&self) -> Option<R> {
        let line = (self.cell + isize::from(self.stride < 0)) as usize;
        (line <= self.lines.cells).then(|| self.lines.at(line))
    }

    /// The cell that it has come from if it is on a line, and its own.
    #[inline(always)]
    pub fn cells(&self, is_on_a_line: bool) -> [isize; 2] {
        [if is_on_a_line { self.cell - self.stride } else { self.cell }, self.cell]
    }
}

#[inline(never)]
fn turn<R: Raw>(gap: Delta<R>, motion: &Delta<R>) -> Ordering {
    gap.cross_sign(motion)
}
