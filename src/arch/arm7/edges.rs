//! Gathering edges and walking the index on `i32`, in ARM assembly for the Game Boy Advance's
//! IWRAM. Each routine gives the same answers as the Rust function of its name, in half the room
//! and time. The firmware's answers are compared with the host's.

#![allow(unsafe_code)]

use core::arch::naked_asm;

/// Where the assembly finds the fields of a chain and of a batch, in bytes.
///
/// # Safety
///
/// The offsets are true. A chain starts with its bounds, and a batch's slot is an edge's four
/// coordinates and then its index.
pub unsafe trait ChainLayout {
    const BOXES: usize;
    const IS_CLOSED: usize;
    const OFFSET: usize;
    const RUN_BITS: usize;
    const VERTICES: usize;
    const BATCH_LEN: usize;
    const BATCH_RESUME: usize;
    const BATCH_SLOTS: usize;
}

/// Rust does not promise that a slice is its address and then its length, so that is checked.
const _: () = {
    #[repr(C)]
    struct Slice(*const u8, usize);
    // SAFETY: if the layout is any other, this fails to compile.
    let slice: Slice = unsafe { core::mem::transmute([0_u8; 3].as_slice()) };
    assert!(slice.1 == 3);
};

/// Moves `r1` on to the first run of the chain in `r0` whose box meets the window in `r8` to
/// `r11`, or sets the carry. It leaves the number of boxes in `r5`, and changes `r2` to `r7` and
/// `r12`. With no registers to spill, it pays to walk the tree down to its leaves.
// SAFETY: it reads only boxes of the chain. Only the assembly below calls it.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram")]
#[instruction_set(arm::a32)]
unsafe extern "C" fn walk<C: ChainLayout>() {
    naked_asm!(
        "   ldr    r4, [r0, #{boxes}]; ldr r5, [r0, #{boxes} + 4]",
        "   movs   r1, r1, lsl #1; bne 4f", // the leaf
        "   mov    r3, #1",                 // the size of the node: a grandchild of the root
        "2: cmp    r5, r3, lsl #3; movhi r3, r3, lsl #1; bhi 2b",
        "   b      6f",
        "3: add    r1, r1, r3, lsl #1", // A miss: on to the next node.
        "4: cmp    r1, r5; bxhs lr",
        "   rsb    r3, r1, #0; and r3, r3, r1",
        "5: movs   r3, r3, lsr #1; beq 7f", // A hit: down to the left child.
        "6: add    r2, r1, r3; cmp r2, r5; bhi 5b",
        "   add    r2, r4, r2, lsl #4; ldmdb r2, {{r2, r6, r7, r12}}",
        "   cmp    r2, r10; cmple r6, r11; cmple r8, r7; cmple r9, r12; ble 5b",
        "   b      3b",
        "7: movs   r1, r1, lsr #1; bx lr", // A leaf is even, so this clears the carry.
        boxes = const C::BOXES,
    )
}

/// It returns `usize::MAX` for none.
///
/// # Safety
///
/// The chain has an index.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram")]
#[instruction_set(arm::a32)]
pub unsafe extern "C" fn next_run<C: ChainLayout>(
    chain: *const C,
    run: usize,
    window: *const [i32; 4],
) -> usize {
    naked_asm!(
        "push  {{r4-r11, lr}}",
        "ldm   r2, {{r8-r11}}",
        "bl    {walk}",
        "movcc r0, r1; mvncs r0, #0",
        "pop   {{r4-r11, lr}}; bx lr",
        walk = sym walk::<C>,
    )
}

/// # Safety
///
/// The batch has `capacity` slots, and at least one.
#[unsafe(naked)]
#[unsafe(link_section = ".iwram")]
#[instruction_set(arm::a32)]
pub unsafe extern "C" fn gather<C: ChainLayout>(
    chain: *const C,
    window: *const [i32; 4],
    batch: *mut (),
    capacity: usize,
) {
    naked_asm!(
        "   push   {{r4-r11, lr}}",
        // The window, in the chain's own frame.
        "   ldm    r1, {{r8-r11}}; ldm r0, {{r4-r7}}",
        "   cmp    r8, r4;  movlt r8, r4;  cmp r9, r5;  movlt r9, r5",
        "   cmp    r10, r6; movgt r10, r6; cmp r11, r7; movgt r11, r7",
        "   ldr    r4, [r0, #{offset}];     sub r8, r8, r4; sub r10, r10, r4",
        "   ldr    r4, [r0, #{offset} + 4]; sub r9, r9, r4; sub r11, r11, r4",
        "   ldr    r4, [r0, #{vertices} + 4]; ldrb r5, [r0, #{is_closed}]",
        "   add    r4, r4, r5; sub r4, r4, #1",
        "   mov    r5, #0; str r5, [r2, #{len}]",
        "   ldr    r1, [r2, #{resume}]; add r5, r2, #{slots}",
        // The first edge, the batch, its capacity, the edge count and the next slot.
        "   push   {{r1-r5}}",
        "   ldr    r5, [r0, #{boxes} + 4]; cmp r5, #0",
        "   moveq  r2, r1; moveq r3, r4; moveq r1, #1; beq 3f", // No index: one stretch.
        "   cmp    r1, #0; subne r1, r1, #1",
        "   ldrb   r12, [r0, #{run_bits}]; mov r1, r1, lsr r12",
        // The next run's edges, from `r2` to `r3`.
        "2: bl     {walk}; bcs 5f",
        "   ldrb   r12, [r0, #{run_bits}]",
        "   mov    r2, r1, lsl r12; add r1, r1, #1; mov r3, r1, lsl r12",
        "   cmp    r5, r1, lsl #1; ldrlo r3, [sp, #12]",
        "   ldr    r4, [sp]; cmp r2, r4; movlo r2, r4",
        "3: cmp    r2, r3; bhs 2b",
        "   ldr    lr, [r0, #{vertices}]; ldr r12, [r0, #{vertices} + 4]",
        "   add    r2, lr, r2, lsl #3; add r3, lr, r3, lsl #3; add r12, lr, r12, lsl #3",
        "   ldm    r2, {{r6, r7}}",
        // The next edge, from `r4, r5` to `r6, r7`.
        "4: cmp    r2, r3; beq 2b",
        "   mov    r4, r6; mov r5, r7; add r2, r2, #8",
        "   subs   lr, r2, r12; movne lr, r2; ldreq lr, [r0, #{vertices}]; ldm lr, {{r6, r7}}",
        "   cmp    r4, r8;  cmplt r6, r8;  blt 4b",
        "   cmp    r4, r10; cmpgt r6, r10; bgt 4b",
        "   cmp    r5, r9;  cmplt r7, r9;  blt 4b",
        "   cmp    r5, r11; cmpgt r7, r11; bgt 4b",
        // It is near, so store it.
        "   ldr    lr, [r0, #{offset}];     add r4, r4, lr; add r6, r6, lr",
        "   ldr    lr, [r0, #{offset} + 4]; add r5, r5, lr; add r7, r7, lr",
        "   ldr    lr, [sp, #16]; stm lr!, {{r4-r7}}",
        "   ldr    r4, [r0, #{offset}];     sub r6, r6, r4",
        "   ldr    r4, [r0, #{offset} + 4]; sub r7, r7, r4",
        "   ldr    r4, [r0, #{vertices}]; sub r4, r2, r4; mov r4, r4, lsr #3",
        "   sub    r5, r4, #1; str r5, [lr], #4; str lr, [sp, #16]",
        "   ldr    lr, [sp, #4]; str r4, [lr, #{resume}]",
        "   ldr    r5, [lr, #{len}]; add r5, r5, #1; str r5, [lr, #{len}]",
        "   ldr    r4, [sp, #8]; cmp r5, r4; bne 4b",
        "   b      6f",
        "5: ldr    r2, [sp, #4]; ldr r4, [sp, #12]; str r4, [r2, #{resume}]",
        "6: add    sp, sp, #20; pop {{r4-r11, lr}}; bx lr",
        walk = sym walk::<C>,
        boxes = const C::BOXES,
        is_closed = const C::IS_CLOSED,
        offset = const C::OFFSET,
        run_bits = const C::RUN_BITS,
        vertices = const C::VERTICES,
        len = const C::BATCH_LEN,
        resume = const C::BATCH_RESUME,
        slots = const C::BATCH_SLOTS,
    )
}
