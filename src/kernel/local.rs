//! A small scene as 30-bit integers, whose cross and dot products fit an `i64`.
//!
//! Differences take the origin out, so this serves anywhere in the scalar's range.

use super::delta::Delta;
use super::distance::Radius;
use crate::arch::cross_i32;
use crate::number::native::{abs, greater};
use crate::number::{Kind, Raw, view};

/// Each magnitude is at most half of two to this power, so that a difference of two fits too.
pub(super) const LOCAL_BITS: u32 = 30;

/// Some vectors and a radius that is not negative, exactly, if they fit. An integer is counted in
/// grid steps, and an `f32` in a power of two that suits them all.
#[inline(always)]
pub(super) fn local<R: Raw, const N: usize>(
    deltas: [&Delta<R>; N],
    radius: &Radius<R>,
) -> Option<([[i32; 2]; N], i32)> {
    let mut vectors = [[0; 2]; N];
    if matches!(R::KIND, Kind::F32) {
        let radius =
            local_f32(&deltas.map(view), &radius.0.each_ref().map(|it| *view(it)), &mut vectors)?;
        return Some((vectors, radius));
    }
    let radius = radius.short()?;
    let mut span = (radius as u32) << 1;
    for (vector, delta) in vectors.iter_mut().zip(deltas) {
        *vector = delta.short()?;
        span |= raised(vector[0]) | raised(vector[1]);
    }
    (span >> LOCAL_BITS == 0).then_some((vectors, radius))
}

/// Takes the range of a local component to the numbers of [`LOCAL_BITS`].
#[inline(always)]
fn raised(component: i32) -> u32 {
    (component as u32).wrapping_add(1 << (LOCAL_BITS - 1))
}

#[inline(never)]
fn local_f32(deltas: &[&Delta<f32>], radii: &[f32; 3], vectors: &mut [[i32; 2]]) -> Option<i32> {
    let sizes = deltas
        .iter()
        .map(|Delta { start, end }| greater(abs(end.x - start.x), abs(end.y - start.y)));
    // Roundings keep order, so the true span is at most the next power of two, which is 2²⁹ units.
    let binade = sizes.fold(radii[0] + radii[1] + radii[2], greater).to_bits() >> 23;
    if !(30..254).contains(&binade) {
        return None;
    }
    // The low 32 bits are enough, since only differences are kept.
    let units = |value: f32| {
        let (bits, digits) = (value.to_bits(), value.to_bits() & 0x7F_FFFF | 0x80_0000);
        let size = match (bits << 1 >> 24) as i32 + 5 - binade as i32 {
            _ if bits << 1 == 0 => 0,
            shift @ 0.. => digits.unbounded_shl(shift as u32),
            shift if digits.trailing_zeros() >= shift.unsigned_abs() => digits >> -shift,
            _ => return None,
        } as i32;
        Some(if value.is_sign_negative() { size.wrapping_neg() } else { size })
    };
    for (vector, Delta { start, end }) in vectors.iter_mut().zip(deltas) {
        *vector = [
            units(end.x)?.wrapping_sub(units(start.x)?),
            units(end.y)?.wrapping_sub(units(start.y)?),
        ];
    }
    Some(units(radii[0])? + units(radii[1])? + units(radii[2])?)
}

/// A vector of a [`local`] scene.
pub(super) type Short = [i32; 2];

#[inline(always)]
pub(super) fn cross([ux, uy]: Short, [vx, vy]: Short) -> i64 {
    cross_i32(ux, uy, vx, vy)
}

#[inline(always)]
pub(super) fn dot([ux, uy]: Short, [vx, vy]: Short) -> i64 {
    cross_i32(ux, uy, -vy, vx)
}
