//! Which of many moving boxes meet.

use edgesweep::__private::foreign::{Entry, LentBroadPhase, Slot};
use edgesweep::{Handle, Layers};

use crate::lists::{Results, list, list_mut};
use crate::status::*;
use crate::values::es_aabb;

/// Room for one box of a broad phase.
#[repr(C)]
pub struct es_broad_phase_slot {
    opaque: [u32; 8],
    opaque_sizes: [usize; 4],
}

// The buffer holds all of the library's entries, and then all of its slots.
const _: () =
    assert!(size_of::<Entry<i32>>() + size_of::<Slot>() <= size_of::<es_broad_phase_slot>());
const _: () = assert!(align_of::<Entry<i32>>() == align_of::<es_broad_phase_slot>());
const _: () = assert!(align_of::<Slot>() == align_of::<es_broad_phase_slot>());

/// Moving boxes, kept sorted so that a frame of small moves costs O(n). Its fields can be read.
#[repr(C)]
pub struct es_broad_phase {
    slots: *mut es_broad_phase_slot,
    capacity: usize,
    /// How many boxes it holds.
    count: usize,
}

/// Names one box until that is removed. All zero names none.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_handle {
    /// Below the capacity, and no other box's: a place in the caller's own array of bodies.
    index: u32,
    generation: u32,
}

/// Two boxes that meet.
#[repr(C)]
pub struct es_handle_pair {
    a: es_handle,
    b: es_handle,
}

/// Makes an empty broad phase, which borrows `slots`.
#[no_mangle]
pub extern "C" fn es_broad_phase_init(
    broad: Option<&mut es_broad_phase>,
    slots: *mut es_broad_phase_slot,
    capacity: usize,
) -> es_status {
    answer(broad, || {
        require(u32::try_from(capacity).is_ok(), ES_BAD_LENGTH)?;
        list_mut(slots, capacity)?
            .fill_with(|| es_broad_phase_slot { opaque: [0; 8], opaque_sizes: [0; 4] });
        Ok(es_broad_phase { slots, capacity, count: 0 })
    })
}

/// Adds a box, in O(n). It makes a pair with another only if each is on a layer in the other's `mask`.
/// As everywhere, no `layers` stands for 1.
#[no_mangle]
pub extern "C" fn es_broad_phase_insert(
    broad: Option<&mut es_broad_phase>,
    bounds: Option<&es_aabb>,
    layers: u32,
    mask: u32,
    result: Option<&mut es_handle>,
) -> es_status {
    answer(result, || {
        Ok(given(broad)?
            .lend()?
            .insert(given(bounds)?.get()?, Layers::new(layers.max(1), mask))?
            .into())
    })
}

/// Moves or resizes a box.
#[no_mangle]
pub extern "C" fn es_broad_phase_update(
    broad: Option<&mut es_broad_phase>,
    handle: es_handle,
    bounds: Option<&es_aabb>,
) -> es_status {
    run(|| Ok(given(broad)?.lend()?.update(handle.get()?, given(bounds)?.get()?)?))
}

/// Changes a box's layers and mask.
#[no_mangle]
pub extern "C" fn es_broad_phase_set_layers(
    broad: Option<&mut es_broad_phase>,
    handle: es_handle,
    layers: u32,
    mask: u32,
) -> es_status {
    run(|| Ok(given(broad)?.lend()?.set_layers(handle.get()?, Layers::new(layers.max(1), mask))?))
}

/// Takes a box out, in O(n).
#[no_mangle]
pub extern "C" fn es_broad_phase_remove(
    broad: Option<&mut es_broad_phase>,
    handle: es_handle,
) -> es_status {
    run(|| Ok(given(broad)?.lend()?.remove(handle.get()?)?))
}

/// Lists each pair of boxes that share a point and whose layers match.
#[no_mangle]
pub extern "C" fn es_broad_phase_pairs(
    broad: Option<&es_broad_phase>,
    pairs: *mut es_handle_pair,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let found = LentBroadPhase::pairs(given(broad)?.sorted()?);
        Results::new(pairs, capacity, count)?
            .fill(found, |(a, b)| Ok(es_handle_pair { a: a.into(), b: b.into() }))
    })
}

/// Lists the boxes that share a point with `window` and are on a layer in `mask`.
#[no_mangle]
pub extern "C" fn es_broad_phase_query(
    broad: Option<&es_broad_phase>,
    window: Option<&es_aabb>,
    mask: u32,
    handles: *mut es_handle,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let found = LentBroadPhase::query(given(broad)?.sorted()?, *given(window)?.get()?, mask);
        Results::new(handles, capacity, count)?.fill(found, |handle| Ok(handle.into()))
    })
}

impl es_broad_phase {
    #[inline(always)]
    fn sorted(&self) -> Checked<&[Entry<i32>]> {
        require(self.count <= self.capacity, ES_BAD_LENGTH)?;
        list(self.slots.cast(), self.count)
    }

    #[inline(always)]
    fn lend(&mut self) -> Checked<LentBroadPhase<'_>> {
        require(self.count <= self.capacity, ES_BAD_LENGTH)?;
        let entries = self.slots.cast::<Entry<i32>>();
        Ok(LentBroadPhase {
            entries: list_mut(entries, self.capacity)?,
            slots: list_mut(entries.wrapping_add(self.capacity).cast(), self.capacity)?,
            len: &mut self.count,
        })
    }
}

impl es_handle {
    #[inline(always)]
    fn get(self) -> Checked<Handle> {
        Ok(LentBroadPhase::handle(self.index as usize, self.generation)?)
    }
}

impl From<Handle> for es_handle {
    #[inline(always)]
    fn from(handle: Handle) -> Self {
        let (index, generation) = LentBroadPhase::parts_of(handle);
        Self { index: index as u32, generation }
    }
}
