//! The signed-area test on `i32`, in ARM assembly for the Game Boy Advance's IWRAM.
//!
//! The compiler's version is twice as long and as slow: it keeps a frame pointer, loads word by
//! word and spills its products. The firmware's answers are compared with the host's.

#![allow(unsafe_code)]

/// The segment test that the assembly stands in for.
///
/// # Safety
///
/// `Segment` is four `i32`s: the start's x and y, then the end's. `Self` is one byte, and the
/// three constants are values of it.
pub unsafe trait SegmentTest {
    type Segment;
    const APART: u8;
    const CROSS: u8;
    const TOUCH: u8;

    /// The test for segments whose differences overflow 32 bits.
    extern "C" fn full_range(ab: &Self::Segment, cd: &Self::Segment) -> Self;
}

// SAFETY: as for `meet_nearby`.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram")]
#[instruction_set(arm::a32)]
pub extern "C" fn meet<T: SegmentTest>(ab: &T::Segment, cd: &T::Segment) -> T {
    core::arch::naked_asm!(
        "   push   {{r4-r8}}; ldm r0, {{r2-r5}}; ldm r1, {{r6-r8, r12}}",
        // Apart if both ends of one are beyond both ends of the other.
        "   cmp    r2, r6; cmplt r2, r8;  cmplt r4, r6; cmplt r4, r8;  blt 3f",
        "   cmp    r2, r6; cmpgt r2, r8;  cmpgt r4, r6; cmpgt r4, r8;  bgt 3f",
        "   cmp    r3, r7; cmplt r3, r12; cmplt r5, r7; cmplt r5, r12; blt 3f",
        "   cmp    r3, r7; cmpgt r3, r12; cmpgt r5, r7; cmpgt r5, r12; bgt 3f",
        "   b      {meet_nearby} + 12", // It starts with the same three instructions.
        "3: mov    r0, #{apart}; pop {{r4-r8}}; bx lr",
        apart = const T::APART,
        meet_nearby = sym meet_nearby::<T>,
    )
}

/// For segments whose boxes meet.
///
/// With `u = b − a`, `v = d − c` and `w = c − a`, the areas of `c` and `d` about `ab` are `u × w`
/// and that plus `u × v`. Those of `a` and `b` about `cd` are `w × v` and that less `u × v`.
///
/// Each cross product is below 2⁶³ in magnitude. A sum of two overflows only if their signs
/// agree, and then both ends are on one side.
// SAFETY: it reads the two `#[repr(C)]` segments, keeps to the C calling convention and returns
// one of `T`'s values.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram")]
#[instruction_set(arm::a32)]
pub extern "C" fn meet_nearby<T: SegmentTest>(ab: &T::Segment, cd: &T::Segment) -> T {
    core::arch::naked_asm!(
        "   push   {{r4-r8}}",
        "   ldm    r0, {{r2-r5}}",      // a, b
        "   ldm    r1, {{r6-r8, r12}}", // c, d
        "   subs   r4, r4, r2",   // u.x
        "   subsvc r5, r3, r5",   // −u.y
        "   subsvc r8, r8, r6",   // v.x
        "   subsvc r12, r12, r7", // v.y
        "   subsvc r6, r6, r2",   // w.x
        "   subsvc r7, r7, r3",   // w.y
        "   rsbsvc r2, r5, #0",   // u.y must fit too
        "   bvs    5f",
        "   smull  r2, r3, r4, r12; smlal  r2, r3, r5, r8", // u × v
        "   smull  r0, r1, r4, r7;  smlals r0, r1, r5, r6", // c's area
        "   mov    r4, #{touch}",
        "   beq    2f",
        "   adds   r0, r0, r2; adcs r5, r1, r3; bvs 3f", // d's area
        "   orrs   r0, r0, r5; beq 2f",
        "   teq    r1, r5; bpl 3f",
        "   mov    r4, #{cross}",
        "2: smull  r0, r1, r6, r12; smull r5, r6, r7, r8",
        "   subs   r0, r0, r5; sbc r1, r1, r6", // a's area
        "   orrs   r5, r0, r1; beq 4f",
        "   subs   r0, r0, r2; sbcs r5, r1, r3; bvs 3f", // b's area
        "   orrs   r0, r0, r5; beq 4f",
        "   teq    r1, r5; bpl 3f",
        "   mov    r0, r4;       pop {{r4-r8}}; bx lr",
        "3: mov    r0, #{apart}; pop {{r4-r8}}; bx lr",
        "4: mov    r0, #{touch}; pop {{r4-r8}}; bx lr",
        "5: ldr    r12, 6f;      pop {{r4-r8}}; bx r12",
        "6: .word  {full_range}",
        apart = const T::APART,
        cross = const T::CROSS,
        touch = const T::TOUCH,
        full_range = sym T::full_range,
    )
}
