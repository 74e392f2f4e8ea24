//! Branch and bound over the [index](super::index) of one chain, or of two at once.
//!
//! The caller supplies `bound`, which says how good anything in a box can be at best: a distance,
//! a time, or any other key, with less being better. It gives `None` for a box that cannot beat
//! what has been found. The search enters the better child first, and asks about the other again
//! on its way back, so each find prunes what is left. Boxes are after the offset.
//!
//! There is no stack: one bit for each level of the tree says whether a sibling is waiting.

use core::ops::Range;

use super::chain::Chain;
use super::pair::EdgePair;
use crate::kernel::Aabb;
use crate::number::Raw;

/// A search of one chain, which yields runs of edges. With no index, all edges are one run.
///
/// ```text
/// let mut descent = Descent::new(chain);
/// while let Some(run) = descent.next(|aabb| distance_to(aabb).filter(|&least| least < best)) {
///     for edge in run { /* lower `best` */ }
/// }
/// ```
#[derive(Clone, Debug)]
pub(crate) struct Descent<'a, R> {
    chain: &'a Chain<'a, R>,
    /// The node in hand is over the `size` runs from `run` on.
    run: usize,
    size: usize,
    /// The sizes of the nodes on the way here whose siblings are waiting.
    waiting: usize,
}

impl<'a, R: Raw> Descent<'a, R> {
    /// Starts at an imaginary sibling of the root, for which the root is waiting.
    #[inline]
    pub fn new(chain: &'a Chain<'a, R>) -> Self {
        let mut size = 1;
        while 2 * size < chain.boxes.len() {
            size *= 2;
        }
        Self { chain, run: size, size, waiting: size }
    }

    /// The next run that `bound` lets through. No run comes twice.
    pub fn next<K: PartialOrd>(
        &mut self,
        mut bound: impl FnMut(&Aabb<R>) -> Option<K>,
    ) -> Option<Range<usize>> {
        while self.waiting != 0 {
            if !self.move_to_sibling() {
                continue;
            }
            let mut is_open = bound(&self.bounds()).is_some();
            while is_open && self.size > 1 {
                is_open = self.move_to_better_child(&mut bound);
            }
            if is_open {
                return Some(self.edges());
            }
        }
        None
    }

    /// Moves to the sibling if that is waiting. Otherwise it moves to the parent, and says no.
    #[inline]
    fn move_to_sibling(&mut self) -> bool {
        let is_waiting = self.waiting & self.size != 0;
        if is_waiting {
            self.waiting ^= self.size;
            self.run ^= self.size;
        } else {
            self.run &= !self.size;
            self.size *= 2;
        }
        is_waiting
    }

    /// Returns whether `bound` lets that child through.
    #[inline]
    fn move_to_better_child<K: PartialOrd>(
        &mut self,
        mut bound: impl FnMut(&Aabb<R>) -> Option<K>,
    ) -> bool {
        self.size /= 2;
        let second_run = self.run + self.size;
        if 2 * second_run >= self.chain.boxes.len() {
            // An only child has the box of its parent.
            return true;
        }
        let first = bound(&self.bounds());
        let second = bound(&self.chain.node_bounds(second_run, self.size));
        match (first, second) {
            (first, None) => return first.is_some(),
            (None, Some(_)) => self.run = second_run,
            (Some(first), Some(second)) => {
                self.waiting |= self.size;
                if second < first {
                    self.run = second_run;
                }
            }
        }
        true
    }

    #[inline]
    fn bounds(&self) -> Aabb<R> {
        self.chain.node_bounds(self.run, self.size)
    }

    #[inline]
    fn edges(&self) -> Range<usize> {
        self.run << self.chain.run_bits..self.chain.run_end(self.run)
    }
}

/// A search of two chains, which yields pairs of edges. `bound` sees a box of each, in the order of
/// the chains, down to the boxes of the two edges themselves.
///
/// It always splits the larger box. A run, or a chain with no index, splits into its edges.
#[derive(Clone, Debug)]
pub(crate) struct PairDescent<'a, R> {
    sides: [Side<'a, R>; 2],
    /// Below a leading one, a bit for each split on the way here: the side that was split.
    /// A side is split at most 19 times.
    splits: u64,
}

impl<'a, R: Raw> PairDescent<'a, R> {
    #[inline]
    pub fn new(a: &'a Chain<'a, R>, b: &'a Chain<'a, R>) -> Self {
        let mut sides = [a, b].map(|chain| Side { node: Descent::new(chain), edges: 0..0 });
        // The second starts at its root. The first step takes the first to its own.
        sides[1].move_to_sibling();
        Self { sides, splits: 0b10 }
    }

    /// The next pair that `bound` lets through. No pair comes twice.
    pub fn next<K: PartialOrd>(
        &mut self,
        mut bound: impl FnMut(&Aabb<R>, &Aabb<R>) -> Option<K>,
    ) -> Option<EdgePair> {
        while self.splits > 1 {
            if !self.sides[self.splits as usize & 1].move_to_sibling() {
                self.splits >>= 1;
                continue;
            }
            let mut is_open = bound(&self.sides[0].bounds(), &self.sides[1].bounds()).is_some();
            while is_open {
                let [a, b] = &mut self.sides;
                let (a_box, b_box) = (a.bounds(), b.bounds());
                let splits_b = match (a.is_edge(), b.is_edge()) {
                    (true, true) => return Some(EdgePair { a: a.edges.start, b: b.edges.start }),
                    (false, false) => longer_side(&a_box) < longer_side(&b_box),
                    (a_is_edge, _) => a_is_edge,
                };
                self.splits = self.splits << 1 | u64::from(splits_b);
                is_open = if splits_b { b } else { a }.split(|part| {
                    let (a_box, b_box) = if splits_b { (&a_box, part) } else { (part, &b_box) };
                    bound(a_box, b_box)
                });
            }
        }
        None
    }
}

/// A node of one chain's tree, or an edge below a leaf.
#[derive(Clone, Debug)]
struct Side<'a, R> {
    node: Descent<'a, R>,
    /// The edge in hand and the rest of its run. It is empty at a node.
    edges: Range<usize>,
}

impl<R: Raw> Side<'_, R> {
    #[inline]
    fn is_edge(&self) -> bool {
        !self.edges.is_empty()
    }

    #[inline(never)]
    fn bounds(&self) -> Aabb<R> {
        if self.is_edge() {
            self.node.chain.edge(self.edges.start).aabb()
        } else {
            self.node.bounds()
        }
    }

    /// Moves to a child, and returns whether `bound` lets it through.
    #[inline]
    fn split<K: PartialOrd>(&mut self, mut bound: impl FnMut(&Aabb<R>) -> Option<K>) -> bool {
        if self.node.size > 1 {
            return self.node.move_to_better_child(bound);
        }
        self.edges = self.node.edges();
        bound(&self.bounds()).is_some()
    }

    /// As for a node. The sibling of an edge is the next of its run.
    #[inline]
    fn move_to_sibling(&mut self) -> bool {
        if !self.is_edge() {
            return self.node.move_to_sibling();
        }
        self.edges.start += 1;
        self.is_edge()
    }
}

/// It saturates.
#[inline]
fn longer_side<R: Raw>(aabb: &Aabb<R>) -> R {
    let size = aabb.max - aabb.min;
    if size.x < size.y { size.y } else { size.x }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::index::{Index, refit, run_bits};
    use super::super::statistics::Role;
    use super::*;
    use crate::kernel::{Point, Vector};

    /// Runs `test` on a random walk, open or closed, moved, with an index of any size or none.
    fn with_chain(rng: &mut Rng, test: impl FnOnce(&Chain<'_, i32>, &mut Rng)) {
        let (mut vertices, mut boxes) = ([Point::ZERO; 90], [Aabb::default(); 50]);
        let mut at = Point::ZERO;
        for vertex in &mut vertices {
            at += Vector::new(rng.i32(1..9), rng.i32(-9..9));
            *vertex = at;
        }
        let (vertices, boxes) = (&vertices[..rng.usize(2..90)], &mut boxes[..rng.usize(..50)]);
        let mut chain = Chain::new(vertices, [Role::Open, Role::Closed][rng.usize(..2)]).unwrap();
        if !boxes.is_empty() {
            chain.run_bits = run_bits(vertices.len(), boxes.len());
            refit(boxes, chain.run_bits, vertices, chain.is_closed, 0);
            chain.boxes = Index::new(boxes, chain.run_bits, vertices.len()).boxes;
        }
        test(&chain.moved(Vector::new(rng.i32(-50..50), rng.i32(-20..20))).unwrap(), rng);
    }

    #[test]
    fn every_edge_that_the_bound_lets_through_comes_once() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..2_000 {
            with_chain(&mut rng, |chain, rng| {
                let (level, mut seen) = (rng.i32(-30..30), [0; 90]);
                let spans = |aabb: &Aabb<i32>| aabb.min.y <= level && level <= aabb.max.y;
                let mut descent = Descent::new(chain);
                while let Some(run) = descent.next(|aabb| spans(aabb).then(|| rng.u8(..))) {
                    run.for_each(|edge| seen[edge] += 1);
                }
                for (edge, &seen) in seen[..chain.edge_count()].iter().enumerate() {
                    assert!(seen == 1 || (seen == 0 && !spans(&chain.edge(edge).aabb())));
                }
            });
        }
    }

    #[test]
    fn an_exact_bound_leads_straight_to_the_best_run() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..500 {
            with_chain(&mut rng, |chain, _| {
                let (mut lowest, mut runs, mut descent) = (i32::MAX, 0, Descent::new(chain));
                while let Some(run) = descent.next(|it| Some(it.min.y).filter(|&y| y < lowest)) {
                    lowest = run.map(|edge| chain.edge(edge).aabb().min.y).fold(lowest, i32::min);
                    runs += 1;
                }
                assert_eq!((lowest, runs), (chain.bounds.min.y, 1));
            });
        }
    }

    #[test]
    fn exactly_the_pairs_that_the_bound_lets_through_come_once() {
        let mut rng = Rng::with_seed(3);
        for _ in 0..300 {
            with_chain(&mut rng, |a, rng| {
                with_chain(rng, |b, rng| {
                    let is_wanted = |a: &Aabb<i32>, b: &Aabb<i32>| a.min.y < b.max.y - 5;
                    let (mut seen, mut descent) = ([[0; 90]; 90], PairDescent::new(a, b));
                    while let Some(pair) = descent.next(|a, b| is_wanted(a, b).then(|| rng.u8(..)))
                    {
                        seen[pair.a][pair.b] += 1;
                    }
                    for (i, row) in seen[..a.edge_count()].iter().enumerate() {
                        for (j, &seen) in row[..b.edge_count()].iter().enumerate() {
                            let is_wanted = is_wanted(&a.edge(i).aabb(), &b.edge(j).aabb());
                            assert_eq!(seen, u8::from(is_wanted));
                        }
                    }
                });
            });
        }
    }
}
