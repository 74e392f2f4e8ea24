//! Checked outlines. One has the layout of the library's own, so that a call copies nothing and a
//! region's rings can be in ROM.

use core::ffi::c_void;
use core::mem::transmute;

use edgesweep::baked::verify;
use edgesweep::{
    Aabb, Collider, Orientation, Point, Polygon, Polyline, Region, Segment, Winding, polygon,
    polyline,
};

use crate::lists::{list, list_mut};
use crate::status::*;
use crate::values::{es_aabb, es_point, es_vector};

/// A polygon or a polyline that has been checked and measured. Only an init call or the baker makes
/// one. It borrows its vertices and its index, which must not change. It can be copied, and its
/// fields read but not written.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_outline {
    /// After the offset.
    bounds: es_aabb,
    opaque: [u8; 4],
    /// How far it has been moved from its vertices.
    offset: es_vector,
    /// Without a repeated closing vertex.
    vertices: *const es_point,
    vertex_count: usize,
    opaque_boxes: *const c_void,
    opaque_box_count: usize,
    opaque_seal: u32,
}

/// Checks a ring of either winding, convex or concave, in O(n). A last vertex that repeats the first is
/// dropped. One that crosses itself is accepted: `es_self_intersection` finds that.
#[no_mangle]
pub extern "C" fn es_polygon_init(
    outline: Option<&mut es_outline>,
    vertices: *const es_point,
    vertex_count: usize,
) -> es_status {
    answer(outline, || {
        Ok(es_outline::of(Polygon::new(list(vertices.cast(), vertex_count)?)?, POLYGON))
    })
}

/// Checks a path, in O(n). Open or closed, it has no interior.
#[no_mangle]
pub extern "C" fn es_polyline_init(
    outline: Option<&mut es_outline>,
    vertices: *const es_point,
    vertex_count: usize,
    is_closed: bool,
) -> es_status {
    answer(outline, || {
        let vertices = list::<Point<i32>>(vertices.cast(), vertex_count)?;
        let line = if is_closed { Polyline::closed(vertices) } else { Polyline::open(vertices) };
        Ok(es_outline::of_line(line?))
    })
}

/// Builds an index in `boxes`, in O(n), so that a query near a few edges costs O(log n). It changes
/// no answer. Half as many boxes as vertices is the most that it can use, and any fewer will do.
#[no_mangle]
pub extern "C" fn es_outline_index(
    outline: Option<&mut es_outline>,
    boxes: *mut es_aabb,
    capacity: usize,
) -> es_status {
    run(|| {
        let outline = given(outline)?;
        let boxes = list_mut::<Aabb<i32>>(boxes.cast(), capacity)?;
        let (chain, seal) = outline.chain()?;
        *outline = es_outline::of(chain.with_index(boxes), seal);
        Ok(())
    })
}

/// Moves an outline, in O(1). Its vertices are not touched.
#[no_mangle]
pub extern "C" fn es_outline_translate(
    outline: Option<&mut es_outline>,
    offset: es_vector,
) -> es_status {
    run(|| {
        let outline = given(outline)?;
        let (chain, seal) = outline.chain()?;
        *outline = es_outline::of(chain.translated(offset.into())?, seal);
        Ok(())
    })
}

// The seal says that an outline has been checked, so that a call need read nothing else. It lies in a
// field that only floats use. The header's `ES_BAKED_` macros write it too, if their counts are right.
const POLYLINE: u32 = 0xE1;
const POLYGON: u32 = 0xE2;
/// A search of a convex ring needs one true corner in order to end, and a macro cannot read vertices.
const SAID_TO_BE_CONVEX: u32 = 0xE3;

impl es_outline {
    #[inline(always)]
    const fn of(polygon: Polygon<'_, i32>, opaque_seal: u32) -> Self {
        // SAFETY: the layouts are the same, as is asserted below.
        Self { opaque_seal, ..unsafe { transmute::<Polygon<'_, i32>, Self>(polygon) } }
    }

    #[inline(always)]
    const fn of_line(polyline: Polyline<'_, i32>) -> Self {
        // SAFETY: as in `of`.
        Self { opaque_seal: POLYLINE, ..unsafe { transmute::<Polyline<'_, i32>, Self>(polyline) } }
    }

    #[inline(always)]
    pub(crate) fn polygon(&self) -> Checked<&Polygon<'_, i32>> {
        if self.opaque_seal != POLYGON {
            self.check_corner()?;
        }
        Ok(self.unchecked())
    }

    /// A polyline, or a polygon's boundary.
    #[inline]
    pub(crate) fn polyline(&self) -> Checked<Polyline<'_, i32>> {
        self.sealed().map(Polygon::outline)
    }

    #[inline(always)]
    pub(crate) fn bounds(&self, as_polygon: bool) -> Checked<Aabb<i32>> {
        require(!as_polygon || self.opaque_seal != POLYLINE, ES_NOT_SOLID)?;
        self.sealed().map(Polygon::bounds)
    }

    pub(crate) fn region<'a>(rings: *const Self, count: usize) -> Checked<Region<'a, i32>> {
        list(rings, count)?.iter().try_for_each(|ring| ring.polygon().map(drop))?;
        Ok(Region::new(list(rings.cast(), count)?)?)
    }

    pub(crate) fn verify(&self) -> Checked {
        require(!self.vertices.is_null(), ES_NULL_POINTER)?;
        Ok(verify(*self.chain()?.0)?)
    }

    /// Either kind, for what treats them alike, and its seal from now on.
    #[inline]
    fn chain(&self) -> Checked<(&Polygon<'_, i32>, u32)> {
        match self.opaque_seal {
            POLYLINE => Ok((self.unchecked(), POLYLINE)),
            _ => Ok((self.polygon()?, POLYGON)),
        }
    }

    #[inline(always)]
    fn sealed(&self) -> Checked<&Polygon<'_, i32>> {
        require((POLYLINE..=SAID_TO_BE_CONVEX).contains(&self.opaque_seal), ES_CORRUPT_OUTLINE)?;
        Ok(self.unchecked())
    }

    #[cold]
    #[inline(never)]
    fn check_corner(&self) -> Checked {
        let polygon = self.sealed()?;
        require(self.opaque_seal != POLYLINE, ES_NOT_SOLID)?;
        let [corner, next, .., previous] = *list(self.vertices.cast(), self.vertex_count)? else {
            return Err(fault(ES_CORRUPT_OUTLINE));
        };
        let turns = matches!(
            (Segment::new(previous, corner).orientation(next), polygon.winding()),
            (Orientation::Left, Winding::CounterClockwise)
                | (Orientation::Right, Winding::Clockwise)
        );
        // Within the bounds, no move can wrap the corner flat.
        let is_within = [previous, corner, next].iter().all(|it| polygon.bounds().intersects(it));
        require(turns && is_within, ES_CORRUPT_OUTLINE)
    }

    #[inline(always)]
    fn unchecked(&self) -> &Polygon<'_, i32> {
        // SAFETY: the layouts are the same, and each caller has seen a seal.
        unsafe { &*(self as *const Self).cast() }
    }
}

// Baked source is stored in users' projects. If the library's layout ever changes, this stops the
// build, and `polygon` must convert instead.
const _: () = {
    const fn has(outline: es_outline, count: usize, form: [u8; 3]) -> bool {
        let [_, is_closed, winding, interior] = outline.opaque;
        // SAFETY: each sample has a second vertex. A wrong layout fails to evaluate.
        let second = unsafe { *outline.vertices.add(1) };
        let es_aabb { min, max } = outline.bounds;
        (is_closed == form[0] && winding == form[1] && interior == form[2])
            && (outline.vertex_count == count && outline.opaque_box_count == 0 && second.x == 9)
            && (min.x == 1 && min.y == 2 && max.x == 9 && max.y == 8)
            && (outline.offset.x == 0 && outline.offset.y == 0)
    }
    assert!(align_of::<es_outline>() == align_of::<Polygon<i32>>());
    assert!(has(es_outline::of(polygon![(1, 2), (9, 2), (9, 8)], 0), 3, [1, 1, 0]));
    assert!(has(es_outline::of(polygon![(1, 2), (9, 8), (7, 4), (9, 2)], 0), 4, [1, 2, 1]));
    assert!(has(es_outline::of_line(polyline![(1, 2), (9, 8)]), 2, [0, 0, 2]));
};
