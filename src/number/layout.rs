//! Reading a scalar as its raw primitive.
//!
//! Shapes are checked in `const fn`s, which cannot call trait methods, and borrowed vertices
//! must be read in place. Both need a reinterpretation.

#![allow(unsafe_code)]

use super::scalar::Scalar;

/// A scalar, or an array or a `#[repr(C)]` struct of one kind of scalar.
///
/// # Safety
///
/// The type has no padding and no interior mutability, and every bit pattern is a value of it.
pub unsafe trait Plain: Copy {}

// SAFETY: `Scalar` is sealed to primitives and `#[repr(transparent)]` wrappers of them.
unsafe impl<S: Scalar> Plain for S {}

// SAFETY: an array has no padding between its items.
unsafe impl<S: Scalar, const N: usize> Plain for [S; N] {}

/// Declares `#[repr(C)]` structs whose fields are all scalars `S`, or such structs, as [`Plain`].
macro_rules! plain {
    ($($Struct:ident),*) => {$(
        // SAFETY: fields of one size leave no padding.
        #[allow(unsafe_code)]
        unsafe impl<S: Scalar> Plain for $Struct<S> {}
    )*};
}
pub(crate) use plain;

/// Folds away. It cannot be a compile-time check, because a `match` on the kind of scalar also
/// instantiates the arms that it never takes.
#[inline(always)]
const fn assert_same_layout<A, B>() {
    // `const` spares the compiler four calls for each coordinate that it reads in a `static`.
    assert!(const { size_of::<A>() == size_of::<B>() && align_of::<A>() == align_of::<B>() });
}

/// Not for reading a float's bits: on m68k, it is aligned more strictly than the integer.
#[inline(always)]
pub const fn view<A: Plain, B: Plain>(value: &A) -> &B {
    assert_same_layout::<A, B>();
    // SAFETY: the layouts match, and `Plain` makes any bits of an `A` a valid `B`.
    unsafe { &*(value as *const A).cast() }
}

#[inline(always)]
pub const fn view_slice<A: Plain, B: Plain>(values: &[A]) -> &[B] {
    assert_same_layout::<A, B>();
    // SAFETY: as in `view`, element by element.
    unsafe { &*(values as *const [A] as *const [B]) }
}

#[inline(always)]
pub const fn view_slice_mut<A: Plain, B: Plain>(values: &mut [A]) -> &mut [B] {
    assert_same_layout::<A, B>();
    // SAFETY: as in `view`, both ways.
    unsafe { &mut *(values as *mut [A] as *mut [B]) }
}
