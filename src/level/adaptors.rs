//! Sources that choose among another's obstacles, rename them, or make them from bare shapes.

use core::fmt;

use super::obstacle::{ALL_LAYERS, Obstacle, Obstacles, Probe};
use super::outcome::Outcome;
use super::ray::{Ray, RayEntry};
use super::slide::Needs;
use crate::kernel::{Aabb, RawProbe};
use crate::number::Scalar;
use crate::shape::{Lower, Proxy, Shape, Token};

/// A source's obstacles that are on some layers. Made by [`Level::masked`](crate::levels::Level::masked).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Masked<T> {
    pub(crate) source: T,
    pub(crate) mask: u32,
}

/// A source's obstacles whose ids pass a test. Made by
/// [`Level::filtered`](crate::levels::Level::filtered).
#[derive(Clone, Copy)]
pub struct Filtered<T, F> {
    pub(crate) source: T,
    pub(crate) keeps: F,
}

/// A source whose ids carry a [`Tag`]. Made by [`Level::tagged`](crate::levels::Level::tagged).
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tagged<T> {
    pub(crate) source: T,
    pub(crate) tag: Tag,
}

/// Tells one source's ids from those of others, with another tag or with none.
///
/// It goes in the high bits of the id, so every source's own ids must be below 2²³. A greater
/// id, such as one that has a tag already, becomes `u32::MAX`, which has no tag and is no other's.
///
/// ```
/// use edgesweep::levels::{Level, Shapes, Tag};
/// use edgesweep::{Point, Vector, aabb};
///
/// const CRATES: Tag = Tag::new(0);
/// const DOORS: Tag = Tag::new(1);
/// let (crates, doors) = ([aabb![(30, 0), (38, 8)]], [aabb![(10, 0), (12, 8)]]);
/// let level = (Shapes(&crates).tagged(CRATES), Shapes(&doors).tagged(DOORS));
///
/// let hit = level.cast_ray(Point::new(0, 4), Vector::new(50, 0))?.hit().unwrap();
/// assert_eq!((CRATES.untag(hit.id), DOORS.untag(hit.id)), (None, Some(0)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Tag(u8);

impl Tag {
    const ID_LIMIT: u32 = 1 << 23;

    /// One of 256 tags.
    #[inline]
    pub const fn new(number: u8) -> Self {
        Self(number)
    }

    /// The id by which a query knows one of the tagged source's own.
    #[inline]
    pub const fn tag(self, id: u32) -> u32 {
        if id < Self::ID_LIMIT { self.first_id() + id } else { u32::MAX }
    }

    /// The source's own id, if `id` has this tag.
    #[inline]
    pub const fn untag(self, id: u32) -> Option<u32> {
        let own = id.wrapping_sub(self.first_id());
        if own < Self::ID_LIMIT { Some(own) } else { None }
    }

    #[inline]
    const fn first_id(self) -> u32 {
        (self.0 as u32 + 1) * Self::ID_LIMIT
    }
}

/// Implements `Obstacles` for a wrapper, given what it does with each of its source's obstacles, and with
/// a ray that the source may have a direct path for.
macro_rules! adaptors {
    ($($Adaptor:ident<T $(, $F:ident)?> => |$this:ident, $obstacle:ident, $show:ident| $pass:expr
        $(, |$ray:ident, $mask:ident| $cast:expr)?;)*) => {$(
        impl<S: Scalar, T: Obstacles<S> $(, $F: Fn(u32) -> bool)?> Obstacles<S> for $Adaptor<T $(, $F)?> {
            #[inline]
            fn visit(&self, near: &Aabb<S>, $show: &mut dyn FnMut(&Obstacle<'_, S>)) {
                let $this = self;
                self.source.visit(near, &mut |$obstacle| $pass);
            }

            #[inline]
            fn visit_along(&self, probe: Probe<'_, S>, $show: &mut dyn FnMut(&Obstacle<'_, S>)) {
                let $this = self;
                self.source.visit_along(probe, &mut |$obstacle| $pass);
            }

            #[inline(always)]
            fn shows_only_boxes(&self, _: Token) -> bool {
                self.source.shows_only_boxes(Token)
            }

            $(#[inline(always)]
            fn cast_ray_directly(
                &self,
                $ray: &Ray<S::AsRaw>,
                $mask: u32,
                _: Token,
            ) -> Option<Outcome<RayEntry<S::AsRaw>>> {
                let $this = self;
                $cast
            })?

            #[inline(always)]
            fn needs(&self, _: Token) -> Needs<S::AsRaw> {
                self.source.needs(Token)
            }
        }
    )*};
}

adaptors! {
    Masked<T> => |it, obstacle, show| if obstacle.layers & it.mask != 0 { show(obstacle) },
        // Two masks do not make one: an obstacle may be on a layer of each.
        |ray, mask| (mask == ALL_LAYERS).then(|| it.source.cast_ray_directly(ray, it.mask, Token))?;
    Filtered<T, F> => |it, obstacle, show| if (it.keeps)(obstacle.id) { show(obstacle) };
    Tagged<T> => |it, obstacle, show| show(&Obstacle { id: it.tag.tag(obstacle.id), ..*obstacle }),
        |ray, mask| Some(match it.source.cast_ray_directly(ray, mask, Token)? {
            Outcome::Miss => Outcome::Miss,
            Outcome::Overlapping { id } => Outcome::Overlapping { id: it.tag.tag(id) },
            Outcome::Hit(entry) => Outcome::Hit(RayEntry { id: it.tag.tag(entry.id), ..entry }),
        });
}

impl<T: fmt::Debug, F> fmt::Debug for Filtered<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Filtered").field("source", &self.source).finish_non_exhaustive()
    }
}

/// A slice of boxes, or of any other shapes, as a level. Each one's index is its id.
///
/// A query on boxes links no other shape's code.
///
/// ```
/// use edgesweep::levels::{Level, Shapes};
/// use edgesweep::{Point, Vector, circle};
///
/// let balls = [circle![(70, 0), 5], circle![(40, 0), 5]];
/// let hit = Shapes(&balls).cast_ray(Point::new(0, 0), Vector::new(100, 0))?.hit().unwrap();
/// assert_eq!((hit.id, hit.point()), (1, Point::new(35, 0)));
/// # Ok::<(), edgesweep::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shapes<'a, T>(pub &'a [T]);

impl<'s, S: Scalar, T: Lower<S> + Copy + Into<Shape<'s, S>>> Obstacles<S> for Shapes<'_, T> {
    #[inline]
    fn visit(&self, near: &Aabb<S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        self.visit_along(Probe(&RawProbe::over(Proxy::of(near).bounds())), visitor);
    }

    fn visit_along(&self, probe: Probe<'_, S>, visitor: &mut dyn FnMut(&Obstacle<'_, S>)) {
        for (id, shape) in self.0.iter().enumerate().take_while(|_| !probe.0.is_closed()) {
            if probe.0.meets(&Proxy::of(shape).bounds()) {
                visitor(&Obstacle::new((*shape).into(), id as u32));
            }
        }
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        T::LOWERS_TO_BOX
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        Needs::for_kinds(T::LOWERS_TO_BOX)
    }
}
