//! Casting a convex body's vertices at a piece's, where either is round.

use crate::kernel::{Aabb, Delta, Point, Radius, Travel, Until, Vector};
use crate::level::slide::convex::Convex;
use crate::level::slide::terrain::opposes;
use crate::narrow::{Disc, Event};
use crate::number::Raw;

/// The first event of a vertex of the body with one of the piece that no shield hides.
pub fn first_arc<R: Raw>(
    body: &Convex<R>,
    motion: Vector<R>,
    piece: &Convex<R>,
    shields: &Shields<R>,
) -> Option<Event<R>> {
    let (radius, travel) =
        (&Radius::sum(body.radius, piece.radius), &Travel::new(motion, Until::Overlap));
    let (window, mut found) = (travel.swept(&body.bounds()), None);
    piece.any_vertex(&mut |vertex| {
        let disc = &Convex { radius: piece.radius, ..Convex::of_box(Aabb::at(vertex)) };
        if disc.bounds().may_overlap(&window) && !shields.hide(disc) {
            body.any_vertex(&mut |center| {
                if let Some(event) = arc_event(&Disc { center, radius, travel }, vertex) {
                    event.keep_in(&mut found);
                }
                false
            });
        }
        false
    });
    found
}

#[inline(never)]
pub fn arc_event<R: Raw>(disc: &Disc<'_, R>, vertex: Point<R>) -> Option<Event<R>> {
    let is_closing = opposes(&Delta::new(vertex, disc.center), &disc.travel.motion);
    if is_closing { disc.cast_at_vertex(vertex, 0) } else { None }
}

/// The latest faces that a body meets.
pub struct Shields<R>([Option<Shield<R>>; 2]);

#[derive(Clone, Copy)]
struct Shield<R> {
    normal: Delta<R>,
    vertex: Point<R>,
    radius: R,
}

impl<R: Raw> Shields<R> {
    #[inline(always)]
    pub fn new() -> Self {
        Self([None; 2])
    }

    #[inline(never)]
    pub fn add(&mut self, normal: &Delta<R>, piece: &Convex<R>) {
        let shield =
            Shield { normal: *normal, vertex: piece.support(normal)[0], radius: piece.radius };
        self.0 = [Some(shield), self.0[0]];
    }

    /// Whether a piece is wholly behind one.
    #[inline(never)]
    pub fn hide(&self, piece: &Convex<R>) -> bool {
        self.0.iter().flatten().any(|Shield { normal, vertex, radius }| {
            piece.radius <= *radius
                && !opposes(&Delta::new(piece.support(normal)[0], *vertex), normal)
        })
    }
}
