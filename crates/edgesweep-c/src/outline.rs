//! Checked outlines. One has the layout of the library's own, so that a call copies nothing and a
//! region's rings can be in ROM.

use core::mem::transmute;

use edgesweep::{
    Aabb, Collider, MAX_VERTICES, Point, Polygon, Polyline, Region, polygon, polyline,
};

use crate::lists::{list, list_mut};
use crate::status::*;
use crate::values::{es_aabb, es_point, es_vector};

/// A polygon or a polyline that has been checked and measured. Only an init call or the baker makes
/// one. It borrows its vertices and its index, which must not change. It can be copied, and its
/// fields read.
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
    index: *const es_aabb,
    index_count: usize,
    reserved: i32,
}

/// Checks a ring of either winding, convex or concave, in O(n). A last vertex that repeats the first is
/// dropped. One that crosses itself is accepted: `es_self_intersection` finds that.
#[no_mangle]
pub extern "C" fn es_polygon_init(
    outline: Option<&mut es_outline>,
    vertices: *const es_point,
    vertex_count: usize,
) -> es_status {
    answer(outline, || Ok(es_outline::of(Polygon::new(list(vertices.cast(), vertex_count)?)?)))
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
        *outline = es_outline::of(outline.chain()?.with_index(boxes));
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
        *outline = es_outline::of(outline.chain()?.translated(offset.into())?);
        Ok(())
    })
}

// The last three opaque bytes, as the header's `ES_BAKED_` macros write them too.
const HOLLOW: [u8; 2] = [0, 2];
const CLOSED: u8 = 1;
/// With longer runs than two to this power, the most vertices would still be one run.
const MOST_RUN_BITS: u8 = MAX_VERTICES.ilog2() as u8;

impl es_outline {
    #[inline(always)]
    const fn of(polygon: Polygon<'_, i32>) -> Self {
        // SAFETY: the layouts are the same, as is asserted below.
        unsafe { transmute(polygon) }
    }

    #[inline(always)]
    const fn of_line(polyline: Polyline<'_, i32>) -> Self {
        // SAFETY: as in `of`.
        unsafe { transmute(polyline) }
    }

    /// All that can be checked of the lists in O(1).
    #[inline(always)]
    fn check_lists(&self, fewest_vertices: usize) -> Checked {
        require(!self.vertices.is_null() && !self.index.is_null(), ES_NULL_POINTER)?;
        require((fewest_vertices..=MAX_VERTICES).contains(&self.vertex_count), ES_BAD_LENGTH)?;
        let [run_bits, ..] = self.opaque;
        if self.index_count != 0 {
            require((2..=MOST_RUN_BITS).contains(&run_bits), ES_CORRUPT_OUTLINE)?;
            let runs = (self.vertex_count + (1 << run_bits) - 2) >> run_bits;
            require(self.index_count == 2 * runs - 1, ES_BAD_LENGTH)?;
        }
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn polygon(&self) -> Checked<&Polygon<'_, i32>> {
        match self.opaque {
            [_, CLOSED, 1 | 2, 0 | 1] => self.check_lists(3).map(|()| self.unchecked()),
            _ => self.check_hollow().and(Err(fault(ES_NOT_SOLID))),
        }
    }

    /// A polyline, or a polygon's boundary.
    #[inline]
    pub(crate) fn polyline(&self) -> Checked<Polyline<'_, i32>> {
        self.chain().map(Polygon::outline)
    }

    /// Either kind, for what treats them alike.
    #[inline]
    fn chain(&self) -> Checked<&Polygon<'_, i32>> {
        self.check_hollow().map(|()| self.unchecked()).or_else(|_| self.polygon())
    }

    #[inline(never)]
    fn check_hollow(&self) -> Checked {
        let [_, is_closed, form @ ..] = self.opaque;
        require(is_closed <= CLOSED && form == HOLLOW, ES_CORRUPT_OUTLINE)?;
        self.check_lists(2)
    }

    #[inline(always)]
    fn unchecked(&self) -> &Polygon<'_, i32> {
        // SAFETY: the layouts are the same, and each caller has checked the enums and the slices.
        unsafe { &*(self as *const Self).cast() }
    }

    pub(crate) fn region<'a>(rings: *const Self, count: usize) -> Checked<Region<'a, i32>> {
        list(rings, count)?.iter().try_for_each(|ring| ring.polygon().map(drop))?;
        Ok(Region::new(list(rings.cast(), count)?)?)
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
            && (outline.vertex_count == count && outline.index_count == 0 && second.x == 9)
            && (min.x == 1 && min.y == 2 && max.x == 9 && max.y == 8)
            && (outline.offset.x == 0 && outline.offset.y == 0)
    }
    assert!(align_of::<es_outline>() == align_of::<Polygon<i32>>());
    assert!(has(es_outline::of(polygon![(1, 2), (9, 2), (9, 8)]), 3, [CLOSED, 1, 0]));
    assert!(has(es_outline::of(polygon![(1, 2), (9, 8), (7, 4), (9, 2)]), 4, [CLOSED, 2, 1]));
    assert!(has(es_outline::of_line(polyline![(1, 2), (9, 8)]), 2, [0, HOLLOW[0], HOLLOW[1]]));
};
