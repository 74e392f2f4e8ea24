//! Where two segments that do not meet are nearest.

use super::pair::FeaturePair;
use crate::kernel::{Delta, Segment};
use crate::number::Raw;

/// The pair is shrunk, with its vertex to the right of its edge. `is_first` says whether `own` is
/// of the first shape.
#[inline(never)]
pub(crate) fn nearest_of_segments<R: Raw>(
    own: &Segment<R>,
    other: &Segment<R>,
    is_first: bool,
) -> Option<FeaturePair<R>> {
    [(own, other, is_first), (other, own, !is_first)].iter().find_map(|&(face, other, is_first)| {
        nearest(face, other, is_first).or_else(|| nearest(face, &other.reversed(), is_first))
    })
}

/// The start of `other` with the nearest part of a face that it does not meet, unless `other` comes
/// nearer from there. Signs decide, since rounded float lengths could tie with a pair that is not nearest.
fn nearest<R: Raw>(
    face: &Segment<R>,
    other: &Segment<R>,
    is_first: bool,
) -> Option<FeaturePair<R>> {
    let face = if face.side(other.start).is_gt() { face.reversed() } else { *face };
    let pair = FeaturePair::new(face, 0, other.start, is_first).shrunk();
    let gap = match pair.edge.is_point() {
        true => Delta::new(pair.edge.start, other.start),
        false => face.delta().right(),
    };
    gap.dot_sign(other.delta()).is_ge().then_some(pair)
}
