//! Branch and bound over the [index](super::index) of a chain.
//!
//! The caller supplies `bound`, which says how good anything in a box can be at best: a distance,
//! a time, or any other key, with less being better. It gives `None` for a box that cannot beat
//! what has been found. The search enters the better child first, and asks about the other again
//! on its way back, so each find prunes what is left. Boxes are after the offset.
//!
//! There is no stack: one bit for each level of the tree says whether a sibling is waiting.

use core::ops::Range;

use super::chain::Chain;
use crate::kernel::Aabb;
use crate::number::Raw;

/// A search that yields runs of edges. With no index, all edges are one run.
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

#[cfg(test)]
mod tests {
    use fastrand::Rng;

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
        chain = chain.indexed(boxes);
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
}
