//! Memory that a program fills once, and that then costs as much to read as its flash does.
//!
//! Games keep their levels in ROM, which is slow on the GBA. A benchmark that makes its scenes at
//! run time, from a seed, puts them here to pay the same.

use core::{ptr, slice};

/// What `boards/run` gives each emulator.
const BYTES: usize = 2 << 20;

unsafe extern "C" {
    /// From the linker script.
    static mut _rom_start: u8;
}

static mut USED: usize = 0;

/// Moves `value` to ROM for good.
#[inline(always)] // A large constant then goes straight there, and not by way of the stack.
pub fn keep<T>(value: T) -> &'static mut T {
    let place = reserve::<T>(1);
    // SAFETY: the place is aligned, large enough and given to no one else.
    unsafe {
        place.write(value);
        &mut *place
    }
}

/// Collects `items` in ROM for good.
pub fn keep_all<T>(items: impl ExactSizeIterator<Item = T>) -> &'static [T] {
    let room = items.len();
    let first = reserve::<T>(room);
    let mut count = 0;
    for item in items.take(room) {
        // SAFETY: within the room that was reserved.
        unsafe { first.add(count).write(item) };
        count += 1;
    }
    // SAFETY: that many items were written.
    unsafe { slice::from_raw_parts(first, count) }
}

fn reserve<T>(count: usize) -> *mut T {
    // SAFETY: there is one thread, and no interrupts.
    let start = unsafe { USED }.next_multiple_of(align_of::<T>());
    assert!(start <= BYTES && size_of::<T>().saturating_mul(count) <= BYTES - start, "ROM is full");
    // SAFETY: as above.
    unsafe { USED = start + size_of::<T>() * count };
    ptr::with_exposed_provenance_mut((&raw mut _rom_start).addr() + start)
}
