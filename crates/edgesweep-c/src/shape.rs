//! The tagged shape that most calls take.

use core::mem::MaybeUninit;

use edgesweep::__private::foreign::{AnyShape, circle};
use edgesweep::{Aabb, Capsule, Circle, Collider, Point, Polygon, Segment, Shape, Vector};

use crate::lists::list;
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
    answer(result, || Ok(given(shape)?.bounds()?.into()))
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
        moved.bounds()?;
        *shape = moved;
        Ok(())
    })
}

/// Checks a shape, and in O(n) that each of its outlines agrees with its vertices. Other calls trust
/// a baked outline's measures: if those are wrong, so are the answers.
#[no_mangle]
pub extern "C" fn es_verify(shape: Option<&es_shape>) -> es_status {
    run(|| given(shape)?.verify())
}

/// Room for a shape that does not lie in an `es_shape` as the library reads it.
pub(crate) type Spare<'a> =
    (MaybeUninit<Circle<i32>>, MaybeUninit<Shape<'a, i32>>, MaybeUninit<Polygon<'a, i32>>);

pub(crate) const SPARE: Spare<'_> =
    (MaybeUninit::uninit(), MaybeUninit::uninit(), MaybeUninit::uninit());

impl es_shape {
    /// The shape where it lies, if it can be. A copy would cost more than a query on two boxes does.
    #[inline(always)]
    pub(crate) fn lend<'a>(&'a self, spare: &'a mut Spare<'a>) -> Checked<AnyShape<'a>> {
        Ok(match self.kind {
            ES_KIND_POINT => AnyShape::of(self.points::<Point<i32>>()),
            ES_KIND_SEGMENT => AnyShape::of(self.points::<Segment<i32>>()),
            ES_KIND_AABB => AnyShape::of(self.points::<es_aabb>().get()?),
            ES_KIND_CIRCLE => AnyShape::of(spare.0.write(circle(self.a.into(), self.radius)?)),
            ES_KIND_POLYGON => AnyShape::of(self.polygon(&mut spare.2)?),
            _ => AnyShape::of(self.get(&mut spare.1)?),
        })
    }

    /// As `lend`, for a kind with an interior.
    #[inline(always)]
    pub(crate) fn lend_solid<'a>(&'a self, spare: &'a mut Spare<'a>) -> Checked<AnyShape<'a>> {
        let is_hollow = matches!(self.kind, ES_KIND_POINT | ES_KIND_SEGMENT | ES_KIND_POLYLINE);
        require(!is_hollow, ES_NOT_SOLID)?;
        self.lend(spare)
    }

    #[inline(never)]
    pub(crate) fn bounds(&self) -> Checked<Aabb<i32>> {
        match self.kind {
            ES_KIND_POLYLINE | ES_KIND_POLYGON => {
                let bounds = self.outline()?.bounds(self.kind == ES_KIND_POLYGON)?;
                Ok(bounds.translated(Point::from(self.a).to_vector())?)
            }
            _ => Ok(self.lend(&mut { SPARE })?.bounds()),
        }
    }

    pub(crate) fn verify(&self) -> Checked {
        self.get(&mut MaybeUninit::uninit())?;
        if matches!(self.kind, ES_KIND_POLYLINE | ES_KIND_POLYGON | ES_KIND_REGION) {
            list(self.outlines, self.outline_count)?.iter().try_for_each(es_outline::verify)?;
        }
        Ok(())
    }

    /// Makes the library's own shape in `spare`. To return it would take two more copies.
    #[inline(never)]
    pub(crate) fn get<'s, 'a>(
        &'a self,
        spare: &'s mut MaybeUninit<Shape<'a, i32>>,
    ) -> Checked<&'s Shape<'a, i32>> {
        let Self { a, b, radius, .. } = *self;
        let (segment, offset) = (Segment::new(a.into(), b.into()), Vector::new(a.x, a.y));
        Ok(match self.kind {
            ES_KIND_POINT => spare.write(Shape::Point(a.into())),
            ES_KIND_SEGMENT => spare.write(Shape::Segment(segment)),
            ES_KIND_AABB => spare.write(Shape::Aabb(*self.points::<es_aabb>().get()?)),
            ES_KIND_CIRCLE => spare.write(Shape::Circle(circle(a.into(), radius)?)),
            ES_KIND_CAPSULE => spare.write(Shape::Capsule(Capsule::new(segment, radius)?)),
            ES_KIND_POLYLINE => {
                spare.write(Shape::Polyline(self.outline()?.polyline()?.translated(offset)?))
            }
            ES_KIND_POLYGON => {
                spare.write(Shape::Polygon(self.outline()?.polygon()?.translated(offset)?))
            }
            ES_KIND_REGION => {
                let region = es_outline::region(self.outlines, self.outline_count)?;
                spare.write(Shape::Region(region.translated(offset)?))
            }
            _ => return Err(fault(ES_BAD_KIND)),
        })
    }

    /// Its polygon, in `spare` if that has to be moved.
    #[inline]
    fn polygon<'a>(
        &'a self,
        spare: &'a mut MaybeUninit<Polygon<'a, i32>>,
    ) -> Checked<&'a Polygon<'a, i32>> {
        let polygon = self.outline()?.polygon()?;
        Ok(match Point::from(self.a).to_vector() {
            Vector::ZERO => polygon,
            offset => spare.write(polygon.translated(offset)?),
        })
    }

    /// `a`, or `a` and `b`, as a `repr(C)` struct of one point or of two.
    #[inline(always)]
    fn points<T: Copy>(&self) -> &T {
        const { assert!(size_of::<T>() <= size_of::<[es_point; 2]>() && align_of::<T>() == 4) };
        // SAFETY: the two fields are side by side, and each `T` that this file names is integers alone.
        unsafe { &*(self as *const Self).byte_add(core::mem::offset_of!(Self, a)).cast() }
    }

    #[inline(always)]
    fn outline(&self) -> Checked<&es_outline> {
        require(self.outline_count == 1, ES_BAD_LENGTH)?;
        // SAFETY: the header's contract.
        given(unsafe { self.outlines.as_ref() })
    }
}

/// Binds the library's shape for each `Option<&es_shape>`.
macro_rules! shapes {
    ($($name:ident),*) => {$(
        let spare = &mut core::mem::MaybeUninit::uninit();
        let $name = $crate::status::given($name)?.get(spare)?;
    )*};
}
pub(crate) use shapes;

/// As `shapes!`, for the queries that an `AnyShape` answers.
macro_rules! lend {
    ($($name:ident),*) => {$(
        let spare = &mut { $crate::shape::SPARE };
        let $name = $crate::status::given($name)?.lend(spare)?;
    )*};
}
pub(crate) use lend;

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

macro_rules! as_outline {
    ($shape:ident => $query:expr) => {
        $crate::shape::as_one_of!(
            $shape: Polyline | Polygon | Region => $query,
            else $crate::status::ES_BAD_KIND
        )
    };
}
pub(crate) use as_outline;
