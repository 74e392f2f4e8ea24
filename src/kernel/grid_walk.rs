//! The cells that a moving box passes over, in the order in which it reaches them.
//!
//! It follows the box's leading corner from line to line, as Amanatides and Woo do a ray. Each line
//! that the corner crosses adds a strip of cells as long as the box's side. The outermost cells
//! stand for all that is beyond them.

use core::cmp::Ordering;

use super::delta::Delta;
use super::grid_lines::GridLines;
use super::point::Point;
use super::probe::RawProbe;
use crate::arch::multiply_u32;
use crate::number::{Raw, span};

/// How far the box has come along one axis.
struct Progress {
    /// The cell of the leading side.
    cell: usize,
    /// One, or minus one.
    stride: usize,
    /// How many lines it has yet to cross.
    lines_left: usize,
    /// The last cell whose contents may reach it. This can be off the grid, and wraps.
    front: usize,
    /// How many cells from `front` back may reach it.
    depth: usize,
    most_depth: usize,
}

/// Calls `show` with the column and the row of each cell whose contents the probe may meet, once.
/// Some may be off the grid. `show` returns whether the probe may have changed.
#[inline(always)]
pub(crate) fn walk_grid<R: Raw>(
    [columns, rows]: [&GridLines<R>; 2],
    probe: &RawProbe<R>,
    mut show: impl FnMut(usize, usize) -> bool,
) {
    let (window, body, Delta { start, end }) = (probe.window(), &probe.body, &probe.motion);
    if probe.is_closed()
        || !columns.reaches(window.min.x, window.max.x)
        || !rows.reaches(window.min.y, window.max.y)
    {
        return;
    }
    let mut x = Progress::new(columns, [body.min.x, body.max.x], end.x < start.x);
    let mut y = Progress::new(rows, [body.min.y, body.max.y], end.y < start.y);
    let mut race = Race::new([columns, rows], [&x, &y], probe);
    let (mut strip, mut has_changed) = ([x.depth, y.depth], true);
    loop {
        let mut row = y.front;
        for _ in 0..strip[1] {
            let mut column = x.front;
            for _ in 0..strip[0] {
                if show(column, row) {
                    if probe.is_closed() {
                        return;
                    }
                    has_changed = true;
                }
                column = column.wrapping_sub(x.stride);
            }
            row = row.wrapping_sub(y.stride);
        }
        if has_changed {
            let window = probe.window();
            x.end_within(columns, [window.min.x, window.max.x]);
            y.end_within(rows, [window.min.y, window.max.y]);
            has_changed = false;
        }
        let order = match (x.lines_left, y.lines_left) {
            (0, 0) => return,
            (0, _) => Ordering::Greater,
            (_, 0) => Ordering::Less,
            _ => race.order([columns, rows], [&x, &y], probe),
        };
        if order.is_le() {
            // Through a corner it also touches the cell on the other side.
            x.advance(order.is_eq());
            race.pass(0);
            strip = [1, y.depth];
        } else {
            y.advance(false);
            race.pass(1);
            strip = [x.depth, 1];
        }
    }
}

impl Progress {
    #[inline(always)]
    fn new<R: Raw>(lines: &GridLines<R>, [low, high]: [R; 2], falls: bool) -> Self {
        let (first, last) = (lines.cell(low, true), lines.cell(high, false));
        let [before, after] = lines.overhang;
        let (cell, stride, front) = match falls {
            true => (first, usize::MAX, first.wrapping_sub(after)),
            false => (last, 1, last + before),
        };
        let depth = last - first + 1 + before + after;
        let most_depth = lines.cells_under(low, high) + before + after;
        Self { cell, stride, lines_left: 0, front, depth, most_depth }
    }

    #[inline(always)]
    fn end_within<R: Raw>(&mut self, lines: &GridLines<R>, [low, high]: [R; 2]) {
        self.lines_left = match self.stride {
            1 => lines.cell(high, false).saturating_sub(self.cell),
            _ => self.cell.saturating_sub(lines.cell(low, true)),
        };
    }

    #[inline(always)]
    fn advance(&mut self, keeps_one_more: bool) {
        self.cell = self.cell.wrapping_add(self.stride);
        self.front = self.front.wrapping_add(self.stride);
        self.lines_left -= 1;
        self.depth = (self.depth + 1).min(self.most_depth + usize::from(keeps_one_more));
    }

    #[inline(always)]
    fn next_line<R: Raw>(&self, lines: &GridLines<R>) -> R {
        lines.at(self.cell + usize::from(self.stride == 1))
    }
}

/// Which of the next column and the next row is reached first: the sign of a cross product, which
/// short integers keep up by adding.
struct Race {
    /// Negative if it is the column, and what passing a line on each axis adds to that.
    short: Option<(i64, [i64; 2])>,
}

impl Race {
    #[inline(always)]
    fn new<R: Raw>(lines: [&GridLines<R>; 2], axes: [&Progress; 2], probe: &RawProbe<R>) -> Self {
        if R::IS_FLOAT || size_of::<R>() > 4 {
            return Self { short: None };
        }
        // With a short motion each product is below 2⁶³.
        let gap = Self::gap(lines, axes, probe);
        let length = |from: R, to: R| span(from, to).unwrap_or(0);
        let short = probe.motion.short().map(|motion| {
            let [dx, dy] = motion.map(i32::unsigned_abs);
            let (x, y) = (length(gap.start.x, gap.end.x), length(gap.start.y, gap.end.y));
            let [width, height] = lines.map(|lines| length(R::ZERO, lines.spacing));
            let product = |a, b| multiply_u32(a, b) as i64;
            (product(x, dy) - product(y, dx), [product(width, dy), -product(height, dx)])
        });
        Self { short }
    }

    /// From the leading corner, as it starts, to where the next two lines cross.
    #[inline(always)]
    fn gap<R: Raw>(
        lines: [&GridLines<R>; 2],
        [x, y]: [&Progress; 2],
        probe: &RawProbe<R>,
    ) -> Delta<R> {
        let [_, leading] = probe.body.ends([x.stride != 1, y.stride != 1]);
        Delta::new(leading, Point::new(x.next_line(lines[0]), y.next_line(lines[1])))
    }

    /// `Less` if it is the column. Both lines are on the grid.
    #[inline(always)]
    fn order<R: Raw>(
        &self,
        lines: [&GridLines<R>; 2],
        axes @ [x, y]: [&Progress; 2],
        probe: &RawProbe<R>,
    ) -> Ordering {
        if let Some((lead, _)) = self.short {
            return lead.cmp(&0);
        }
        let turn = turn(&Self::gap(lines, axes, probe), &probe.motion);
        if x.stride == y.stride { turn } else { turn.reverse() }
    }

    /// Past the last line of an axis the lead is never read again.
    #[inline(always)]
    fn pass(&mut self, axis: usize) {
        if let Some((lead, gains)) = &mut self.short {
            *lead = lead.wrapping_add(gains[axis]);
        }
    }
}

#[inline(never)]
fn turn<R: Raw>(gap: &Delta<R>, motion: &Delta<R>) -> Ordering {
    gap.cross_sign(motion)
}
