//! The tagged shape that most calls take.

use edgesweep::{Capsule, Circle, Collider, Segment, Shape, Vector, baked};

use crate::outline::es_outline;
use crate::status::*;
use crate::values::{es_aabb, es_point, es_vector};

/// One of the `ES_KIND_` constants. Zero is none, so a shape that was left blank is refused.
pub type es_kind = u32;

/// The point `a`.
pub const ES_KIND_POINT: es_kind = 1;
/// The segment from `a` to `b`.
pub const ES_KIND_SEGMENT: es_kind = 2;
/// The box from its least corner `a` to its greatest, `b`.
pub const ES_KIND_AABB: es_kind = 3;
/// All within `radius` of `a`.
pub const ES_KIND_CIRCLE: es_kind = 4;
/// All within `radius` of the segment from `a` to `b`.
pub const ES_KIND_CAPSULE: es_kind = 5;
/// The edges of one outline, moved by `a`. Of a polygon, that is the boundary alone.
pub const ES_KIND_POLYLINE: es_kind = 6;
/// One polygon, moved by `a`.
pub const ES_KIND_POLYGON: es_kind = 7;
/// All that an odd number of the polygons enclose, moved by `a`: holes, islands and separate parts.
pub const ES_KIND_REGION: es_kind = 8;

/// Any shape, with its boundary. `ES_POINT` to `ES_REGION` are its initialisers. Its kind says which
/// fields count. It has no union, since C++17 could not initialise one.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_shape {
    kind: es_kind,
    a: es_point,
    b: es_point,
    radius: i32,
    outlines: *const es_outline,
    outline_count: usize,
}

/// The smallest box around a shape.
#[no_mangle]
pub extern "C" fn es_bounds(shape: Option<&es_shape>, result: Option<&mut es_aabb>) -> es_status {
    answer(result, || Ok(given(shape)?.get()?.bounds().into()))
}

/// Moves a shape, in O(1). An outline that it points to is not touched.
#[no_mangle]
pub extern "C" fn es_translate(shape: Option<&mut es_shape>, offset: es_vector) -> es_status {
    run(|| {
        let shape = given(shape)?;
        let shift = |es_point { x, y }| {
            let sums = x.checked_add(offset.x).zip(y.checked_add(offset.y));
            sums.map(|(x, y)| es_point { x, y }).ok_or(fault(ES_OUT_OF_RANGE))
        };
        let has_b = matches!(shape.kind, ES_KIND_SEGMENT | ES_KIND_AABB | ES_KIND_CAPSULE);
        let b = if has_b { shift(shape.b)? } else { shape.b };
        let moved = es_shape { a: shift(shape.a)?, b, ..*shape };
        moved.get()?;
        *shape = moved;
        Ok(())
    })
}

/// Checks a shape, and in O(n) that each of its outlines agrees with its vertices. Other calls make
/// only the checks that take O(1).
#[no_mangle]
pub extern "C" fn es_verify(shape: Option<&es_shape>) -> es_status {
    run(|| Ok(baked::verify(given(shape)?.get()?)?))
}

impl es_shape {
    #[inline(never)]
    pub(crate) fn get(&self) -> Checked<Shape<'_, i32>> {
        let Self { a, b, radius, .. } = *self;
        let (segment, offset) = (Segment::new(a.into(), b.into()), Vector::new(a.x, a.y));
        Ok(match self.kind {
            ES_KIND_POINT => Shape::Point(a.into()),
            ES_KIND_SEGMENT => Shape::Segment(segment),
            ES_KIND_AABB => Shape::Aabb(*es_aabb { min: a, max: b }.get()?),
            ES_KIND_CIRCLE => Shape::Circle(Circle::new(a.into(), radius)?),
            ES_KIND_CAPSULE => Shape::Capsule(Capsule::new(segment, radius)?),
            ES_KIND_POLYLINE => Shape::Polyline(moved(&self.outline()?.polyline()?, offset)?),
            ES_KIND_POLYGON => Shape::Polygon(moved(self.outline()?.polygon()?, offset)?),
            ES_KIND_REGION => {
                let region = es_outline::region(self.outlines, self.outline_count)?;
                Shape::Region(moved(&region, offset)?)
            }
            _ => return Err(fault(ES_BAD_KIND)),
        })
    }

    #[inline(always)]
    fn outline(&self) -> Checked<&es_outline> {
        require(self.outline_count == 1, ES_BAD_LENGTH)?;
        // SAFETY: the header's contract.
        given(unsafe { self.outlines.as_ref() })
    }
}

#[inline(always)]
fn moved<T: Collider<i32>>(outline: &T, offset: Vector<i32>) -> Checked<T> {
    Ok(if offset == Vector::ZERO { *outline } else { outline.translated(offset)? })
}

/// Binds the library's shape for each `Option<&es_shape>`, by reference: a `?` would copy it.
macro_rules! shapes {
    ($($name:ident),*) => {$(
        let $name = $crate::status::given($name)?.get();
        let $name = $name.as_ref().map_err(|fault| *fault)?;
    )*};
}
pub(crate) use shapes;

/// Evaluates `$query` on a shape of one of the listed kinds, or fails with `$status`.
macro_rules! as_one_of {
    ($shape:ident: $($Kind:ident)|* => $query:expr, else $status:expr) => {
        match $shape {
            $(edgesweep::Shape::$Kind($shape) => $query,)*
            _ => return Err($crate::status::fault($status)),
        }
    };
}
pub(crate) use as_one_of;

macro_rules! as_solid {
    ($shape:ident => $query:expr) => {
        $crate::shape::as_one_of!(
            $shape: Aabb | Circle | Capsule | Polygon | Region => $query,
            else $crate::status::ES_NOT_SOLID
        )
    };
}
pub(crate) use as_solid;

macro_rules! as_outline {
    ($shape:ident => $query:expr) => {
        $crate::shape::as_one_of!(
            $shape: Polyline | Polygon | Region => $query,
            else $crate::status::ES_BAD_KIND
        )
    };
}
pub(crate) use as_outline;
