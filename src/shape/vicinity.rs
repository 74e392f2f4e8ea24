//! The edges of an outline that come within reach of a box, the nearest parts first.

use core::ops::Range;

use super::batch::Edge;
use super::chain::Chain;
use super::descent::Descent;
use crate::kernel::{Aabb, Reach};
use crate::number::Raw;

/// An index of up to this many boxes is walked in order. Measuring them would cost more than it saves.
const FEW_BOXES: usize = 32;

/// A search for those edges. It gives more, but none twice. The reach may shrink on the way.
pub(crate) struct Vicinity<'a, R> {
    chain: &'a Chain<'a, R>,
    target: Aabb<R>,
    /// What the last reach takes in, in the chain's own frame, and that reach's margin.
    window: Option<(Aabb<R>, Option<R>)>,
    descent: Option<Descent<'a, R>>,
    run: Range<usize>,
}

impl<'a, R: Raw> Vicinity<'a, R> {
    #[inline]
    pub fn new(chain: &'a Chain<'a, R>, target: Aabb<R>) -> Self {
        let (descent, run) = match chain.boxes.len() {
            0 => (None, 0..chain.edge_count()),
            1..=FEW_BOXES => (None, 0..0),
            _ => (Some(Descent::new(chain)), 0..0),
        };
        Self { chain, target, window: None, descent, run }
    }

    #[inline(always)]
    pub fn next(&mut self, reach: &Reach<R>) -> Option<Edge<R>> {
        if self.window.is_none_or(|(_, margin)| margin != reach.margin()) {
            self.window = Some((self.window_of(reach)?, reach.margin()));
        }
        loop {
            let (window, _) = self.window.as_ref()?;
            if let Some(ends) = self.chain.scan(window, &mut self.run.start, self.run.end) {
                return Some(Edge { segment: self.chain.placed(ends), index: self.run.start - 1 });
            }
            self.run = match &mut self.descent {
                Some(descent) => nearest_run(descent, &self.target, reach),
                None => self.chain.run_from(window, self.run.end),
            }?;
        }
    }

    #[inline]
    fn window_of(&self, reach: &Reach<R>) -> Option<Aabb<R>> {
        let window = reach.around(&self.target);
        window.meets(&self.chain.bounds).then(|| self.chain.in_own_frame(&window))
    }
}

#[inline(never)]
fn nearest_run<R: Raw>(
    descent: &mut Descent<'_, R>,
    target: &Aabb<R>,
    reach: &Reach<R>,
) -> Option<Range<usize>> {
    descent.next(|aabb| reach.square_between(target, aabb))
}
