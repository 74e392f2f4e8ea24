//! A tree of boxes over runs of consecutive edges.
//!
//! The nodes lie in order, so the tree needs no links, no padding and no stack to walk. The node
//! over the `size` runs from `run` on, where `size` is a power of two that divides `run`, is at
//! `2·run + size − 1`. One that would lie past the end has a single child, and is left out.
//!
//! ```text
//! size 4          3                 (11)
//! size 2     1         5         (9)
//! size 1   0   2     4   6     8
//! ```
//!
//! A closing edge belongs to the last run. So a vertex that is added changes only the last two
//! runs and the nodes above them.

use core::ops::Range;

use super::chain::{Chain, first};
use crate::arch::in_assembly;
use crate::kernel::{Aabb, Point};
use crate::number::Raw;

/// Up to this many edges, passing over the vertices is cheaper than asking an index.
pub(crate) const FEW_EDGES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Index<'a, R> {
    pub boxes: &'a [Aabb<R>],
    /// A run has two to this power of edges.
    pub run_bits: u8,
}

/// The shortest runs, of four edges or more, at which `boxes` boxes index `vertices` vertices.
pub(crate) const fn run_bits(vertices: usize, boxes: usize) -> u8 {
    let mut bits = 2;
    while boxes > 0 && node_count(vertices, bits) > boxes {
        bits += 1;
    }
    bits
}

const fn node_count(vertices: usize, run_bits: u8) -> usize {
    let runs = (vertices + (1 << run_bits) - 2) >> run_bits;
    (2 * runs).saturating_sub(1)
}

impl<'a, R: Raw> Index<'a, R> {
    pub const NONE: Self = Self { boxes: &[], run_bits: 0 };

    /// The part of `boxes` that [`refit`] filled for this many vertices, if it is of any use.
    #[inline]
    pub const fn new(boxes: &'a [Aabb<R>], run_bits: u8, vertices: usize) -> Self {
        let used = if vertices > FEW_EDGES { node_count(vertices, run_bits) } else { 0 };
        Self { boxes: first(boxes, used), run_bits }
    }

    /// Baked boxes, if there are none or as many as runs of four edges take.
    #[inline]
    pub const fn baked(boxes: &'a [Aabb<R>], vertices: usize) -> Option<Self> {
        let fits = boxes.is_empty() || boxes.len() == node_count(vertices, 2);
        if fits { Some(Self::new(boxes, 2, vertices)) } else { None }
    }
}

impl<R: Raw> Chain<'_, R> {
    /// Whether each box is what [`refit`] would make it.
    pub(super) fn has_true_index(&self) -> bool {
        self.boxes.iter().enumerate().all(|(node, stored)| {
            let size = 1 << node.trailing_ones();
            let run = (node + 1 - size) / 2;
            let fitted = match size {
                1 => fit_run(self.vertices, run << self.run_bits, 1 << self.run_bits),
                _ => fit_children(self.boxes, run, size / 2),
            };
            let closes = self.is_closed && node + 1 == self.boxes.len();
            fitted.map(|it| if closes { it.including(self.stored(0)) } else { it }) == Some(*stored)
        })
    }

    /// The first run from `run` on whose box meets a window in the chain's own frame.
    #[inline(always)]
    pub(crate) fn next_run(&self, window: &Aabb<R>, run: usize) -> Option<usize> {
        in_assembly!(if R::IN_IWRAM && !self.boxes.is_empty() {
            use crate::arch::arm7::next_run;
            let (chain, window) = (&raw const *self, &raw const *window);
            // SAFETY: `R` is `i32`, and there is an index.
            let found = unsafe { next_run::<Chain<i32>>(chain.cast(), run, window.cast()) };
            return if found == usize::MAX { None } else { Some(found) };
        });
        next_run(self.boxes, window, run)
    }

    /// The edges of the first run that meets such a window, from the run that `edge` starts on.
    #[inline(never)]
    pub(super) fn run_from(&self, window: &Aabb<R>, edge: usize) -> Option<Range<usize>> {
        if edge >= self.edge_count() {
            return None;
        }
        let run = self.next_run(window, edge >> self.run_bits)?;
        Some(run << self.run_bits..self.run_end(run))
    }

    /// The run that holds an edge, or the one before. The closing edge starts no run of its own.
    #[inline(always)]
    pub(super) fn run_of(&self, edge: usize) -> usize {
        (edge - (edge > 0) as usize) >> self.run_bits
    }

    /// The edge after a run's last.
    #[inline(always)]
    pub(crate) fn run_end(&self, run: usize) -> usize {
        if 2 * run + 1 < self.boxes.len() { (run + 1) << self.run_bits } else { self.edge_count() }
    }

    /// The box of a run, after the offset.
    #[inline(always)]
    pub(crate) fn run_bounds(&self, run: usize) -> Aabb<R> {
        let leaf = 2 * run;
        if leaf >= self.boxes.len() {
            return self.bounds;
        }
        let Aabb { min, max } = self.boxes[leaf];
        Aabb { min: min.shifted(self.offset), max: max.shifted(self.offset) }
    }

    /// The box of the node over the `size` runs from `run` on, after the offset.
    pub(super) fn node_bounds(&self, run: usize, mut size: usize) -> Aabb<R> {
        // A node that is left out has the box of its only child.
        while size > 0 {
            if let Some(Aabb { min, max }) = self.boxes.get(2 * run + size - 1) {
                return Aabb { min: min.shifted(self.offset), max: max.shifted(self.offset) };
            }
            size /= 2;
        }
        self.bounds
    }
}

/// A place in a walk over the tree.
pub(crate) struct Node {
    /// The first of the leaves below it, and how many there are.
    leaf: usize,
    size: usize,
}

impl Node {
    /// The first grandchild of the root: the nodes above are much the same as the bounds.
    #[inline(always)]
    pub fn first<R>(boxes: &[Aabb<R>], least_size: usize) -> Self {
        let mut size = least_size;
        while 8 * size < boxes.len() {
            size *= 2;
        }
        Self { leaf: 0, size }
    }

    /// Its box, or `None` at the end of the walk. One that is left out gives way to its child.
    #[inline(always)]
    pub fn bounds<'a, R>(&mut self, boxes: &'a [Aabb<R>]) -> Option<&'a Aabb<R>> {
        loop {
            match boxes.get(self.leaf + self.size - 1) {
                None if self.leaf < boxes.len() => self.size /= 2,
                bounds => return bounds,
            }
        }
    }

    #[inline(always)]
    pub fn edges<R: Raw>(&self, chain: &Chain<'_, R>) -> Range<usize> {
        let run = self.leaf / 2;
        run << chain.run_bits..chain.run_end(run + self.size - 1)
    }

    /// Moves to its first child, unless it is a leaf.
    #[inline(always)]
    pub fn descend(&mut self) -> bool {
        self.size > 1 && {
            self.size /= 2;
            true
        }
    }

    /// Moves to the largest node that starts after it.
    #[inline(always)]
    pub fn pass_over(&mut self) {
        self.leaf += 2 * self.size;
        self.size = (self.leaf & self.leaf.wrapping_neg()) / 2;
    }
}

/// Within a group of this many runs, trying each is cheaper than walking the tree.
const GROUP: usize = 8;

#[inline(never)]
fn next_run<R: Raw>(boxes: &[Aabb<R>], window: &Aabb<R>, run: usize) -> Option<usize> {
    let mut leaf = 2 * run;
    loop {
        if leaf.is_multiple_of(2 * GROUP) && boxes.len() > 2 * GROUP {
            leaf = next_group(boxes, window, leaf);
        }
        let group_end = leaf | (2 * GROUP - 1);
        let group = first(boxes, group_end);
        while leaf < group.len() {
            if group[leaf].meets(window) {
                return Some(leaf / 2);
            }
            leaf += 2;
        }
        if leaf >= boxes.len() {
            return None;
        }
    }
}

/// The first leaf of the first group from `leaf` on whose box meets `window`, or one past the end.
#[inline(always)]
fn next_group<R: Raw>(boxes: &[Aabb<R>], window: &Aabb<R>, leaf: usize) -> usize {
    let mut node = Node { leaf, size: (leaf & leaf.wrapping_neg()) / 2 };
    if leaf == 0 {
        node = Node::first(boxes, GROUP);
    }
    while let Some(bounds) = node.bounds(boxes) {
        if !bounds.meets(window) {
            node.pass_over();
        } else if node.size <= GROUP {
            break;
        } else {
            node.descend();
        }
    }
    node.leaf
}

/// Brings `boxes` up to date with `vertices`, of which those before `changed` are as they were.
pub(crate) const fn refit<R: Raw>(
    boxes: &mut [Aabb<R>],
    run_bits: u8,
    vertices: &[Point<R>],
    is_closed: bool,
    changed: usize,
) {
    let Some((boxes, _)) = boxes.split_at_mut_checked(node_count(vertices.len(), run_bits)) else {
        return;
    };
    let first_run = changed.saturating_sub(2) >> run_bits;
    let mut size = 1;
    while size <= boxes.len() {
        let mut run = first_run & !(size - 1);
        while let node = 2 * run + size - 1
            && node < boxes.len()
        {
            let fitted = match size {
                1 => fit_run(vertices, run << run_bits, 1 << run_bits),
                _ => fit_children(boxes, run, size / 2),
            };
            if let Some(fitted) = fitted {
                let closes = is_closed && node + 1 == boxes.len();
                boxes[node] = match vertices {
                    [origin, ..] if closes => fitted.including(*origin),
                    _ => fitted,
                };
            }
            run += size;
        }
        size *= 2;
    }
}

const fn fit_run<R: Raw>(vertices: &[Point<R>], start: usize, edges: usize) -> Option<Aabb<R>> {
    let Some((_, [start, rest @ ..])) = vertices.split_at_checked(start) else { return None };
    let (mut bounds, mut ends) = (Aabb::at(*start), first(rest, edges));
    while let [end, rest @ ..] = ends {
        (bounds, ends) = (bounds.including(*end), rest);
    }
    Some(bounds)
}

const fn fit_children<R: Raw>(boxes: &[Aabb<R>], run: usize, size: usize) -> Option<Aabb<R>> {
    let left = 2 * run + size - 1;
    // A right child that is left out has its own left child stand in.
    let mut right_size = size;
    while right_size > 0 {
        let right = 2 * (run + size) + right_size - 1;
        if left < boxes.len() && right < boxes.len() {
            return Some(boxes[left].union(&boxes[right]));
        }
        right_size /= 2;
    }
    None
}
