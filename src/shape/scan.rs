//! Passing over the edges that miss a window. Windows here are
//! [in the chain's own frame](Chain::in_own_frame), so that those edges need no offset.

use super::chain::Chain;
use crate::arch::FAVOURS_SPEED;
use crate::kernel::{Aabb, Point};
use crate::number::Raw;

impl<'a, R: Raw> Chain<'a, R> {
    /// The ends of the first edge in `from..to` whose box meets the window.
    /// It leaves `from` after that edge, or else at `to`.
    #[inline(always)]
    pub(crate) fn scan(
        &self,
        window: &Aabb<R>,
        from: &mut usize,
        to: usize,
    ) -> Option<[&'a Point<R>; 2]> {
        let vertices = self.vertices;
        if *from < to && *from < vertices.len() {
            let mut start = &vertices[*from];
            while *from < to {
                *from += 1;
                let end = if *from < vertices.len() { &vertices[*from] } else { &vertices[0] };
                if window.meets_edge(start, end) {
                    return Some([start, end]);
                }
                start = end;
            }
        }
        *from = to;
        None
    }

    /// An edge from `from` on, or the edge count, such that all those in between miss the window.
    /// It may miss too. This is for long gaps, and [`scan`](Self::scan) for short ones.
    #[inline(never)]
    pub(crate) fn skip_distant(&self, window: &Aabb<R>, from: usize) -> usize {
        if self.boxes.is_empty() && !FAVOURS_SPEED {
            return from;
        } else if self.boxes.is_empty() {
            let rest = self.vertices.get(from..).unwrap_or_default();
            return from + rest.len() - skip_beyond_sides(rest, window).len();
        }
        match self.next_run(window, self.run_of(from)) {
            Some(run) => from.max(run << self.run_bits),
            None => self.edge_count(),
        }
    }
}

/// The vertices from the start of the first edge whose box meets the window, or else the last.
///
/// An edge misses when both ends are beyond one side. Outlines stay beyond a side for many
/// vertices on end, and each of those costs a single comparison.
#[inline(always)]
fn skip_beyond_sides<'a, R: Raw>(mut vertices: &'a [Point<R>], window: &Aabb<R>) -> &'a [Point<R>] {
    while let [start, ends @ ..] = vertices
        && let [end, ..] = ends
    {
        macro_rules! pass {
            ($axis:ident $beyond:tt $side:expr) => {
                if end.$axis $beyond $side {
                    vertices = ends;
                    while let [_, rest @ ..] = vertices
                        && let [next, ..] = rest
                        && next.$axis $beyond $side
                    {
                        vertices = rest;
                    }
                    continue;
                }
            };
        }
        if start.x < window.min.x {
            pass!(x < window.min.x);
        } else if start.x > window.max.x {
            pass!(x > window.max.x);
        }
        if start.y < window.min.y {
            pass!(y < window.min.y);
        } else if start.y > window.max.y {
            pass!(y > window.max.y);
        }
        break;
    }
    vertices
}
