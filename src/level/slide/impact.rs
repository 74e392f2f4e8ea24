//! Telling a visitor of each obstacle that a body strikes.

use core::cell::RefCell;
use core::fmt;

use super::SurfaceHit;
use super::body::Body;
use super::cast::Contact;
use super::solver::Solver;
use super::terrain::turn;
use crate::error::Error;
use crate::kernel::{Aabb, Advance, Delta, Direction, Point, Vector, speed_into};
use crate::narrow::Spot;
use crate::number::{Raw, Scalar, from_raw};

/// One obstacle that a body struck, or that struck it: see
/// [`move_and_slide_with`](crate::Solid::move_and_slide_with).
#[derive(Clone, Copy)]
pub struct Impact<S: Scalar> {
    hit: SurfaceHit,
    normal: Delta<S::AsRaw>,
    point: Point<S::AsRaw>,
    /// The body's, less the obstacle's.
    velocity: Vector<S::AsRaw>,
    is_crushing: bool,
}

impl<S: Scalar> Impact<S> {
    /// The obstacle's id, the normal, and the kind of surface.
    #[inline]
    pub fn hit(&self) -> SurfaceHit {
        self.hit
    }

    /// Where they met, within two grid steps. Where two edges meet flat, one point of the stretch.
    #[inline]
    pub fn point(&self) -> Point<S> {
        Point::from_raw(self.point)
    }

    /// How fast they closed along the normal, just before: what damage and the loudness of a thud
    /// go by. An integer one is rounded up.
    ///
    /// Fails with [`Error::OutOfRange`] if the scalar cannot hold it.
    pub fn speed(&self) -> Result<S, Error> {
        speed_into(self.velocity, &self.normal).map(from_raw).ok_or(Error::OutOfRange)
    }

    /// Whether the obstacle is one of those between which the body is
    /// [crushed](crate::Slide::is_crushed).
    #[inline]
    pub fn is_crushing(&self) -> bool {
        self.is_crushing
    }
}

impl<S: Scalar> fmt::Debug for Impact<S> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Impact")
            .field("hit", &self.hit)
            .field("point", &self.point())
            .field("speed", &self.speed())
            .field("is_crushing", &self.is_crushing)
            .finish()
    }
}

/// The caller's visitor. It is a trait object so that a move without one links none of this.
/// Each contact comes with the motion that makes it, and the velocity.
pub(super) trait Witness<R: Raw, B> {
    /// Is told of every obstacle that the solver's body meets as it makes a contact.
    fn see_all(
        &self,
        solver: &Solver<'_, '_, R, B>,
        contact: &Contact<R>,
        hit: SurfaceHit,
        vectors: [Vector<R>; 2],
        is_crushing: bool,
    );

    /// Is told of a contact with a moving obstacle, as that sees it.
    fn see(
        &self,
        body: &B,
        contact: &Contact<R>,
        hit: SurfaceHit,
        vectors: [Vector<R>; 2],
        is_crushing: bool,
    );
}

pub(crate) struct Visitor<'v, S: Scalar>(RefCell<&'v mut dyn FnMut(Impact<S>)>);

impl<'v, S: Scalar> Visitor<'v, S> {
    #[inline]
    pub fn new(visitor: &'v mut dyn FnMut(Impact<S>)) -> Self {
        Self(RefCell::new(visitor))
    }

    fn tell(&self, impact: Impact<S>) {
        if let Ok(mut visitor) = self.0.try_borrow_mut() {
            visitor(impact);
        }
    }
}

impl<R: Raw, S: Scalar<AsRaw = R>, B: Body<R>> Witness<R, B> for Visitor<'_, S> {
    fn see_all(
        &self,
        Solver { body, scene, .. }: &Solver<'_, '_, R, B>,
        first: &Contact<R>,
        hit: SurfaceHit,
        [motion, velocity]: [Vector<R>; 2],
        is_crushing: bool,
    ) {
        // The pieces of one obstacle come together.
        let (normal, mut last, mut is_told) = (first.normal, None, false);
        scene.each_contact(body, motion, &mut |contact, piece| {
            let is_flat_on = contact.corner.is_none() && turn(&contact.normal, &normal).is_eq();
            if contact.time.compare(&first.time).is_le()
                && (is_flat_on || piece.id == hit.id)
                && last.replace(piece.id) != Some(piece.id)
            {
                let point = point(body, motion, contact, &piece.convex.bounds());
                let hit = SurfaceHit { id: piece.id, ..hit };
                is_told |= hit.id == first.id;
                self.tell(Impact { hit, normal, point, velocity, is_crushing });
            }
        });
        // At a seam, the face may be that of a piece which the motion only grazes.
        if !is_told {
            self.see(body, first, hit, [motion, velocity], is_crushing);
        }
    }

    fn see(
        &self,
        body: &B,
        contact: &Contact<R>,
        hit: SurfaceHit,
        [motion, velocity]: [Vector<R>; 2],
        is_crushing: bool,
    ) {
        let point = point(body, motion, contact, &Aabb::EVERYWHERE);
        self.tell(Impact { hit, normal: contact.normal, point, velocity, is_crushing });
    }
}

/// Where a body meets a piece with these bounds.
fn point<R: Raw>(
    body: &impl Body<R>,
    motion: Vector<R>,
    contact: &Contact<R>,
    bounds: &Aabb<R>,
) -> Point<R> {
    let (advance, normal) =
        (Advance::new(motion, &contact.time), Direction::along(&contact.normal));
    let radius = body.as_convex().map_or(R::ZERO, |convex| convex.radius);
    match contact.spot {
        Spot::Unasked => body.bounds().near_middle(),
        spot => bounds.clamp(spot.on_rims(&advance, normal, [Some(radius), Some(contact.radius)])),
    }
}
