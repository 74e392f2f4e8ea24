//! Casting a capsule against a convex chain.
//!
//! Their Minkowski difference faces the motion with the chain as one end's disc sees it, then one flat
//! side of the capsule, then the chain as the other end's disc sees it. One test tells which of the three
//! the motion is heading for.

use core::cmp::Ordering;

use super::event::{First, facing};
use super::round::Disc;
use crate::kernel::{Delta, Radius, Segment, Travel};
use crate::number::Raw;
use crate::shape::Chain;

/// The shapes have not met at the start, and the motion is not zero. `first` starts empty.
#[inline(never)]
pub fn cast_capsule<R: Raw>(
    spine: &Segment<R>,
    radius: &Radius<R>,
    travel: &Travel<R>,
    chain: &Chain<'_, R>,
    first: &mut First<R>,
) {
    let back = &travel.reversed();
    let side = facing(spine.delta(), &back.motion);
    let center = if side.cross_sign(&back.motion).is_eq() {
        if side.dot_sign(&travel.motion).is_gt() { side.end } else { side.start }
    } else {
        // The vertex that reaches the side's line first.
        let (mut index, mut tip) = (0, chain.vertex(0));
        for (other, vertex) in chain.points().enumerate().skip(1) {
            if side.cross_sign(&Delta::new(tip, vertex)).is_gt() {
                (index, tip) = (other, vertex);
            }
        }
        match back.passes_face([&Delta::new(tip, side.start), &Delta::new(tip, side.end)], radius) {
            Ordering::Less => side.start,
            Ordering::Greater => side.end,
            Ordering::Equal => {
                let disc = Disc { center: tip, radius, travel: back };
                disc.offer_face(&Segment::new(side.start, side.end), 0, first);
                return first
                    .iter_mut()
                    .for_each(|event| event.swap(index.min(chain.edge_count() - 1)));
            }
        }
    };
    Disc { center, radius, travel }.cast_at_chain(chain, first);
}
