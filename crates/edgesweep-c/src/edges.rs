//! An outline's edges: those that meet, the sweep, and clipping.

use core::mem::MaybeUninit;

use edgesweep::__private::foreign::{AnyEdges, Span};
use edgesweep::measure::{Clip, Stretch, StretchEnd};
use edgesweep::{EdgeIntersection, Error, Outline, Segment, Shape};

use crate::lists::{Results, list, list_mut};
use crate::shape::{as_one_of, as_outline, es_shape, shapes};
use crate::status::*;
use crate::values::*;

/// The edges for a sweep: those of a polyline, a polygon or a region, or else loose segments, each of
/// which is numbered by its place.
#[repr(C)]
pub struct es_edge_set {
    /// Null for loose segments.
    shape: *const es_shape,
    segments: *const es_segment,
    segment_count: usize,
}

/// Room for one edge while a sweep runs.
#[repr(C)]
pub struct es_sweep_slot {
    opaque: [u32; 5],
}

const _: () = assert!(size_of::<Span>() == size_of::<es_sweep_slot>());
const _: () = assert!(align_of::<Span>() <= align_of::<es_sweep_slot>());

/// One end of an `es_stretch`.
#[repr(C)]
pub struct es_stretch_end {
    /// How far along the segment it is.
    time: es_time,
    /// A point within 2 of it that the shape covers.
    point: es_point,
    /// An edge that holds it, or `ES_NO_EDGE` for an end of the segment that is in the interior.
    edge: u32,
    /// False only if there is no such point, as in a sliver.
    has_point: bool,
}

/// A longest part of a segment that a shape covers. Where the segment only touches, both ends are there.
#[repr(C)]
pub struct es_stretch {
    start: es_stretch_end,
    end: es_stretch_end,
}

/// An edge of a polyline, a polygon or a region, where it is now. Past the last it is `ES_OUT_OF_RANGE`.
#[no_mangle]
pub extern "C" fn es_edge(
    shape: Option<&es_shape>,
    number: u32,
    result: Option<&mut es_segment>,
) -> es_status {
    answer(result, || {
        shapes!(shape);
        Ok(as_outline!(shape => shape.edge(number as usize)).ok_or(Error::OutOfRange)?.into())
    })
}

/// The first two edges in which a polyline, a polygon or a region crosses, touches or retraces itself,
/// or `ES_NO_EDGE` twice if it is simple. A region's rings may touch each other at points.
#[no_mangle]
pub extern "C" fn es_self_intersection(
    shape: Option<&es_shape>,
    result: Option<&mut es_edge_pair>,
) -> es_status {
    answer(result, || {
        shapes!(shape);
        Ok(es_edge_pair::or_none(as_outline!(shape => shape.self_intersection())))
    })
}

/// Lists the pairs of edges that share a point, of two polylines, polygons or regions. It needs no room
/// to work in, and uses their indexes.
#[no_mangle]
pub extern "C" fn es_edge_intersections(
    a: Option<&es_shape>,
    b: Option<&es_shape>,
    pairs: *mut es_edge_pair,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        shapes!(a, b);
        let found = as_outline!(a => as_outline!(b => a.edge_intersections(b)));
        Results::new(pairs, capacity, count)?.fill(found, numbers)
    })
}

/// Lists the same pairs by sorting the edges along `direction`, or if that is zero along the better
/// axis. A slot for each edge of both sets is always enough. Too few are an `ES_BAD_LENGTH`.
#[no_mangle]
pub extern "C" fn es_sweep_intersections(
    a: Option<&es_edge_set>,
    b: Option<&es_edge_set>,
    direction: es_vector,
    slots: *mut es_sweep_slot,
    slot_count: usize,
    pairs: *mut es_edge_pair,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let results = Results::new(pairs, capacity, count)?;
        let [first, second] = &mut [MaybeUninit::uninit(); 2];
        let (a, b) = (given(a)?.get(first)?, given(b)?.get(second)?);
        let room = list_mut(slots.cast(), slot_count)?;
        results.fill(a.intersections(b, direction.unless_zero(), room).map_err(of_slots)?, numbers)
    })
}

/// As `es_sweep_intersections`, for the pairs within one set. An outline's neighbours do not count
/// where they join.
#[no_mangle]
pub extern "C" fn es_sweep_self_intersections(
    set: Option<&es_edge_set>,
    direction: es_vector,
    slots: *mut es_sweep_slot,
    slot_count: usize,
    pairs: *mut es_edge_pair,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let (results, spare) = (Results::new(pairs, capacity, count)?, &mut MaybeUninit::uninit());
        let (set, room) = (given(set)?.get(spare)?, list_mut(slots.cast(), slot_count)?);
        results
            .fill(set.self_intersections(direction.unless_zero(), room).map_err(of_slots)?, numbers)
    })
}

/// Lists the stretches of a segment that a polygon or a region covers, from the segment's start on.
#[no_mangle]
pub extern "C" fn es_clip(
    shape: Option<&es_shape>,
    segment: Option<&es_segment>,
    stretches: *mut es_stretch,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        shapes!(shape);
        let segment = *given(segment)?.get();
        let found = as_one_of!(shape: Polygon | Region => shape.clip(segment), else ES_BAD_KIND);
        Results::new(stretches, capacity, count)?.fill(found, |Stretch { start, end, .. }| {
            Ok(es_stretch { start: describe(&start), end: describe(&end) })
        })
    })
}

impl es_edge_set {
    /// The edges borrow from `spare`.
    fn get<'a>(&'a self, spare: &'a mut MaybeUninit<Shape<'a, i32>>) -> Checked<AnyEdges<'a>> {
        // SAFETY: the header's contract.
        let Some(shape) = (unsafe { self.shape.as_ref() }) else {
            let segments = list::<Segment<i32>>(self.segments.cast(), self.segment_count)?;
            return Ok(AnyEdges::of(segments));
        };
        require(self.segment_count == 0, ES_BAD_LENGTH)?;
        let shape = shape.get(spare)?;
        Ok(as_outline!(shape => AnyEdges::of(shape)))
    }
}

/// `ES_CAPACITY` would tell the caller that `count` has been set.
#[inline(always)]
fn of_slots(error: Error) -> Fault {
    if let Error::Capacity { .. } = error { fault(ES_BAD_LENGTH) } else { error.into() }
}

#[inline(always)]
fn numbers(found: EdgeIntersection<i32>) -> Checked<es_edge_pair> {
    Ok(es_edge_pair::new(found.a, found.b))
}

#[inline(never)]
fn describe(end: &StretchEnd<'_, i32>) -> es_stretch_end {
    let point = end.point();
    es_stretch_end {
        time: end.time().into(),
        point: point.map(Into::into).unwrap_or_default(),
        edge: edge_number(end.edge()),
        has_point: point.is_some(),
    }
}
