//! Insertion sort from a cursor.
//!
//! An outline is a few monotone runs, and half of them descend: appending and shifting would be
//! quadratic even for a convex one. Here the free part of the buffer is a gap that stays where
//! the last item went, so an item costs only its distance from that one. A convex outline has at
//! most three runs, and moves the gap past each item at most three times.

use crate::arch::{FAVOURS_SPEED, inline_for_speed};

/// How many items the gap may pass, per edge of the outline, before heapsort takes over.
const MOVES_PER_EDGE: usize = 8;

/// What is sorted.
pub trait Keyed: Copy {
    fn key(&self) -> i32;

    #[inline(always)]
    fn assign(&mut self, other: &Self) {
        *self = *other;
    }
}

/// Sorts items into a buffer as they arrive.
pub struct Sorter<'a, T> {
    buffer: &'a mut [T],
    /// The sorted items are `buffer[..gap_start]` followed by `buffer[gap_end..]`.
    gap_start: usize,
    gap_end: usize,
    /// The keys on either side of the gap.
    below: i32,
    above: i32,
    moves_left: isize,
}

impl<'a, T: Keyed> Sorter<'a, T> {
    #[inline]
    pub fn new(buffer: &'a mut [T], edges: usize) -> Self {
        let (gap_end, moves_left) = (buffer.len(), (MOVES_PER_EDGE * edges) as isize);
        Self { buffer, gap_start: 0, gap_end, below: i32::MIN, above: i32::MAX, moves_left }
    }

    inline_for_speed!(
        /// Leaves the gap on the side where the next item is expected. Does nothing once the buffer
        /// is full.
        pub fn insert(&mut self, item: T, is_falling: bool) {
            let key = item.key();
            if self.gap_start == self.gap_end {
                return;
            } else if key < self.below {
                self.lower_gap(key);
            } else if key > self.above {
                self.raise_gap(key);
            }
            let place = if is_falling {
                (self.gap_end, self.above) = (self.gap_end - 1, key);
                self.gap_end
            } else {
                (self.gap_start, self.below) = (self.gap_start + 1, key);
                self.gap_start - 1
            };
            if let Some(slot) = self.buffer.get_mut(place) {
                *slot = item;
            }
        }
    );

    #[inline(never)]
    fn lower_gap(&mut self, key: i32) {
        while self.moves_left > 0
            && let Some([from, .., to]) = self.buffer.get_mut(self.gap_start - 1..self.gap_end)
        {
            to.assign(from);
            (self.gap_start, self.gap_end) = (self.gap_start - 1, self.gap_end - 1);
            (self.above, self.moves_left) = (self.below, self.moves_left - 1);
            self.below = self.buffer.get(self.gap_start.wrapping_sub(1)).map_or(i32::MIN, T::key);
            if self.below <= key {
                return;
            }
        }
    }

    #[inline(never)]
    fn raise_gap(&mut self, key: i32) {
        while self.moves_left > 0
            && let Some([to, .., from]) = self.buffer.get_mut(self.gap_start..self.gap_end + 1)
        {
            to.assign(from);
            (self.gap_start, self.gap_end) = (self.gap_start + 1, self.gap_end + 1);
            (self.below, self.moves_left) = (self.above, self.moves_left - 1);
            self.above = self.buffer.get(self.gap_end).map_or(i32::MAX, T::key);
            if key <= self.above {
                return;
            }
        }
    }

    inline_for_speed!(
        /// Closes the gap from the side that has fewer items. Gives the sorted items, and the rest of the buffer.
        pub fn finish(self) -> (&'a mut [T], &'a mut [T]) {
            let Self { buffer, gap_start, gap_end, .. } = self;
            let (gap, above) = (gap_end - gap_start, buffer.len() - gap_end);
            let (items, rest) = if FAVOURS_SPEED && gap_start < above {
                for place in (0..gap_start).rev() {
                    if let Some([from, .., to]) = buffer.get_mut(place..place + gap + 1) {
                        to.assign(from);
                    }
                }
                let (rest, items) = buffer.split_at_mut_checked(gap).unwrap_or_default();
                (items, rest)
            } else {
                for place in gap_start..gap_start + above {
                    if let Some([to, .., from]) = buffer.get_mut(place..place + gap + 1) {
                        to.assign(from);
                    }
                }
                buffer.split_at_mut_checked(gap_start + above).unwrap_or_default()
            };
            if self.moves_left <= 0 {
                heapsort(items);
            }
            (items, rest)
        }
    );
}

/// Plain insertion sort, for items that are nearly in order. It gives up on others early.
#[inline(never)]
pub fn resort<T: Keyed>(items: &mut [T]) {
    let (mut moves, mut sorted) = (0, 0);
    while let Some(place) = first_out_of_order(items, sorted) {
        (moves, sorted) = (moves + items.get_mut(..=place).map_or(0, sink_last), place);
        if moves > MOVES_PER_EDGE * place + items.len() {
            return heapsort(items);
        }
    }
}

/// The place of the first item after `from` that is less than the one before it.
#[inline(always)]
fn first_out_of_order<T: Keyed>(items: &[T], from: usize) -> Option<usize> {
    let mut rest = items.get(from..)?.iter();
    let mut greatest = rest.next()?.key();
    rest.position(|item| item.key() < core::mem::replace(&mut greatest, item.key()))
        .map(|skipped| from + 1 + skipped)
}

/// Moves the last item down to its place among the others, and says how many it has passed.
#[inline]
fn sink_last<T: Keyed>(items: &mut [T]) -> usize {
    let (count, mut hole) = (items.len(), items);
    let [.., item] = *hole else { return 0 };
    while let [.., before, slot] = hole
        && item.key() < before.key()
    {
        slot.assign(before);
        let [rest @ .., _] = hole else { break };
        hole = rest;
    }
    if let [.., slot] = hole {
        slot.assign(&item);
    }
    count - hole.len()
}

/// O(n log n) with no recursion, which `sort_unstable` has.
#[cold]
fn heapsort<T: Keyed>(mut items: &mut [T]) {
    for root in (0..items.len() / 2).rev() {
        if let Some(&item) = items.get(root) {
            sift_down(items, root, &item);
        }
    }
    while let [heap @ .., last] = items {
        let item = *last;
        if let [greatest, ..] = heap {
            last.assign(greatest);
        }
        sift_down(heap, 0, &item);
        items = heap;
    }
}

/// Moves a hole down the heap, until `item` can fill it.
#[inline(never)]
fn sift_down<T: Keyed>(heap: &mut [T], mut hole: usize, item: &T) {
    loop {
        let child = match heap.get(2 * hole + 1..) {
            Some([left, right, ..]) if left.key() < right.key() => 2 * hole + 2,
            _ => 2 * hole + 1,
        };
        match heap.get_mut(hole..child + 1) {
            Some([slot, .., greater]) if item.key() < greater.key() => slot.assign(greater),
            _ => break,
        }
        hole = child;
    }
    if let Some(slot) = heap.get_mut(hole) {
        slot.assign(item);
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use core::cell::Cell;
    use std::vec::Vec;

    use super::{Keyed, Sorter, resort};

    /// Every move of the gap or the heap reads a key, so these count the steps.
    #[derive(Clone, Copy)]
    struct Counted<'a>(i32, &'a Cell<usize>);

    impl Keyed for Counted<'_> {
        fn key(&self) -> i32 {
            self.1.set(self.1.get() + 1);
            self.0
        }
    }

    fn steps_to_sort(n: usize, key: impl Fn(usize, usize) -> i32) -> usize {
        let steps = Cell::new(0);
        let mut keys: Vec<i32> = (0..n).map(|i| key(i, n)).collect();
        let mut buffer = std::vec![Counted(0, &steps); n + 3];
        let mut sorter = Sorter::new(&mut buffer, n);
        for (i, &key) in keys.iter().enumerate() {
            sorter.insert(Counted(key, &steps), i > 0 && key < keys[i - 1]);
        }
        let (sorted, rest) = sorter.finish();
        keys.sort_unstable();
        assert!(sorted.iter().map(|item| item.0).eq(keys));
        assert_eq!(rest.len(), 3);
        steps.get()
    }

    #[test]
    fn a_convex_outline_sorts_in_linear_steps_from_any_start() {
        for phase in 0..12 {
            let circle = |i: usize, n: usize| {
                let turns = i as f64 / n as f64 + f64::from(phase) / 12.0;
                ((turns * core::f64::consts::TAU).cos() * 1e9) as i32
            };
            let (small, large) = (steps_to_sort(1_000, circle), steps_to_sort(10_000, circle));
            assert!(small <= 5_000 && large <= 50_000, "{small} and {large} steps");
        }
    }

    #[test]
    fn a_zigzag_sorts_in_n_log_n_steps() {
        let zigzag = |i: usize, _| if i.is_multiple_of(2) { i as i32 } else { -(i as i32) };
        let (small, large) = (steps_to_sort(1_000, zigzag), steps_to_sort(10_000, zigzag));
        // n log n grows 13.3 times here, and n² 100 times.
        assert!(large < 14 * small && large < 5 * 10_000 * 14, "{small} and {large} steps");
    }

    #[test]
    fn resorting_is_linear_near_the_order_and_n_log_n_far_from_it() {
        let steps = |n: i32, key: fn(i32) -> i32| {
            let steps = Cell::new(0);
            let mut items: Vec<_> = (0..n).map(|i| Counted(key(i), &steps)).collect();
            resort(&mut items);
            assert!(items.is_sorted_by_key(|item| item.0));
            assert_eq!(items.iter().map(|item| item.0).sum::<i32>(), (0..n).map(key).sum::<i32>());
            steps.get()
        };
        assert!(steps(10_000, |i| i + i * 7 % 5) < 8 * 10_000);
        assert!(steps(10_000, |i| -i) < 5 * 10_000 * 14);
    }

    #[test]
    fn every_short_length_sorts_on_both_sides_of_the_fallback() {
        for n in 0..200 {
            steps_to_sort(n, |i, _| (i * i * 7919 % 101) as i32);
        }
    }
}
