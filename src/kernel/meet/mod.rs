//! Whether two segments meet, by three methods that agree on every input.

mod line_equation;
mod projection;
mod signed_area;

use core::cmp::Ordering;

use super::delta::Delta;
use super::point::Point;
use super::segment::Segment;
use crate::number::{Raw, view};

pub(crate) use line_equation::meet_by_line_equation;
pub(crate) use projection::meet_by_projection;
pub(crate) use signed_area::{meet, meet_nearby};

/// How two segments meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub(crate) enum Meeting {
    Apart,
    /// In one point, which is an endpoint of neither.
    Cross,
    /// An endpoint of one lies on the other.
    Touch,
}

impl Meeting {
    /// For segments whose boxes meet and whose signs showed neither a gap nor a crossing.
    /// A float that is not finite has no signs at all, and is caught here, off the hot path.
    #[inline(always)]
    fn touch<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Self {
        if ab.is_finite() && cd.is_finite() { Self::Touch } else { Self::Apart }
    }

    /// Decides from the sides that the ends lie on, for segments whose boxes meet.
    #[inline(always)]
    fn by_sides<R: Raw, F: Sides>(ab: &Segment<R>, cd: &Segment<R>) -> Self {
        let (c, d) = F::sides(ab, cd);
        if c == d && c != Ordering::Equal {
            return Self::Apart;
        }
        let (a, b) = F::sides(cd, ab);
        if a == b && a != Ordering::Equal {
            return Self::Apart;
        }
        if a as i8 * b as i8 * c as i8 * d as i8 != 0 { Self::Cross } else { Self::touch(ab, cd) }
    }
}

/// A way to find which sides of `line` the ends of `other` are on. It is a trait because the
/// GBA's ARM-state functions cannot inline a closure.
pub trait Sides {
    fn sides<R: Raw>(line: &Segment<R>, other: &Segment<R>) -> (Ordering, Ordering);
}

impl<R: Raw> Segment<R> {
    #[inline(always)]
    fn bounds_meet(&self, other: &Self) -> bool {
        spans_meet([self.start.x, self.end.x], [other.start.x, other.end.x])
            && spans_meet([self.start.y, self.end.y], [other.start.y, other.end.y])
    }
}

/// The differences that decide whether segments `ab` and `cd` meet.
#[derive(Clone, Copy, Debug)]
pub struct Vectors {
    pub ab: [i32; 2],
    pub cd: [i32; 2],
    pub ac: [i32; 2],
}

/// Segments that span at most two to this power of steps have areas that fit an `i32`.
pub const COARSE_BITS: u32 = 14;

impl Vectors {
    /// The exact vectors, if the scalar is an integer and they fit.
    #[inline(always)]
    pub fn short<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Option<Self> {
        let ac = Delta::new(ab.start, cd.start).short()?;
        Some(Self { ab: ab.delta().short()?, cd: cd.delta().short()?, ac })
    }

    /// For integer segments whose boxes meet, with their ends rounded down to a grid on which
    /// they span [`COARSE_BITS`].
    #[inline(always)]
    fn coarse<R: Raw>(ab: &Segment<R>, cd: &Segment<R>) -> Self {
        macro_rules! in_width {
            ($raw:ty) => {{
                let (ab, cd): (&Segment<$raw>, &Segment<$raw>) = (view(ab), view(cd));
                let (a, b, c, d) = (ab.start, ab.end, cd.start, cd.end);
                let span =
                    a.x.abs_diff(b.x) | a.y.abs_diff(b.y) | c.x.abs_diff(d.x) | c.y.abs_diff(d.y);
                let shift = <$raw>::BITS - (span >> COARSE_BITS).leading_zeros();
                let step = |from: $raw, to: $raw| {
                    ((to >> shift) as i32).wrapping_sub((from >> shift) as i32)
                };
                let vector =
                    |from: Point<$raw>, to: Point<$raw>| [step(from.x, to.x), step(from.y, to.y)];
                Self { ab: vector(a, b), cd: vector(c, d), ac: vector(a, c) }
            }};
        }
        match size_of::<R>() {
            2 => in_width!(i16),
            4 => in_width!(i32),
            _ => in_width!(i64),
        }
    }
}

/// Whether two intervals meet. Their ends may be in either order.
#[inline(always)]
fn spans_meet<R: Raw>([a, b]: [R; 2], [c, d]: [R; 2]) -> bool {
    let (low, high) = if a < b { (a, b) } else { (b, a) };
    if c < low { d >= low } else { c <= high || d <= high }
}
