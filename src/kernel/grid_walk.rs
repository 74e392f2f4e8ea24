//! The cells that a moving box passes over, in the order in which it reaches them.
//!
//! Each line that its leading corner crosses adds a strip of cells as long as its side.

use super::delta::Delta;
use super::grid_lines::GridLines;
use super::line_walk::{Axis, LineWalk};
use super::probe::RawProbe;
use crate::number::Raw;

/// The cells on one axis whose contents may reach the box.
struct Band {
    /// How far the first is ahead of the leading side's.
    lead: isize,
    depth: isize,
    most_depth: isize,
}

/// Calls `show` with the column and the row of each cell whose contents the probe may meet, once.
/// Some may be off the grid. `show` returns whether the probe may have changed.
#[inline(always)]
pub(crate) fn walk_grid<R: Raw>(
    lines @ [columns, rows]: [&GridLines<R>; 2],
    probe: &RawProbe<R>,
    mut show: impl FnMut(isize, isize) -> bool,
) {
    let (window, body, motion @ Delta { start, end }) =
        (probe.window(), &probe.body, &probe.motion);
    if probe.is_closed()
        || !columns.reaches(window.min.x, window.max.x)
        || !rows.reaches(window.min.y, window.max.y)
    {
        return;
    }
    let [trailing, leading] = body.ends([end.x < start.x, end.y < start.y]);
    let mut walk = LineWalk::new(lines, leading, motion);
    let mut x = Band::new(columns, &walk.x, [trailing.x, leading.x]);
    let mut y = Band::new(rows, &walk.y, [trailing.y, leading.y]);
    let (mut strip, mut has_changed) = ([x.depth, y.depth], true);
    loop {
        let mut row = walk.y.cell + y.lead;
        for _ in 0..strip[1] {
            let mut column = walk.x.cell + x.lead;
            for _ in 0..strip[0] {
                if show(column, row) {
                    if probe.is_closed() {
                        return;
                    }
                    has_changed = true;
                }
                column -= walk.x.stride;
            }
            row -= walk.y.stride;
        }
        if has_changed {
            walk.end_within(&probe.window());
            has_changed = false;
        }
        let Some(order) = walk.order() else { return };
        if order.is_le() {
            walk.cross_column();
            // Through a corner it also touches the cell on the other side.
            x.depth = (x.depth + 1).min(x.most_depth + isize::from(order.is_eq()));
            strip = [1, y.depth];
        } else {
            walk.cross_row();
            y.depth = (y.depth + 1).min(y.most_depth);
            strip = [x.depth, 1];
        }
    }
}

impl Band {
    #[inline(always)]
    fn new<R: Raw>(lines: &GridLines<R>, axis: &Axis<'_, R>, [trailing, leading]: [R; 2]) -> Self {
        let [before, after] = lines.overhang;
        let (lead, [low, high]) = if axis.stride < 0 {
            (-after, [leading, trailing])
        } else {
            (before, [trailing, leading])
        };
        let depth = (axis.cell - lines.cell(trailing, axis.stride > 0)) * axis.stride + 1;
        Self {
            lead,
            depth: depth + before + after,
            most_depth: lines.cells_under(low, high) + before + after,
        }
    }
}
