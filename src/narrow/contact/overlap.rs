//! Which way each pair of shapes takes. All that looks at a proxy is inlined, so that the types of
//! the shapes decide what is linked.

use super::capsule::Spine;
use super::convex::{convex_patch, shallowest, shallowest_of_boxes};
use super::disc::{Disc, Progress};
use super::manifold::Patch;
use super::push::{Push, are_convex, cores, push_for};
use super::region;
use super::stretches::{Junction, Stretches};
use crate::kernel::{Aabb, HalfPlane, Point, Side, Vector};
use crate::narrow::distance::common_point;
use crate::narrow::features::{Chains, FeaturePair};
use crate::narrow::relate::{Location, locate_in_chain, overlaps};
use crate::number::Raw;
use crate::shape::{Chain, Proxy, Scratch};

/// A [`Contact`](super::Contact) of raw scalars.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a, R: Raw> {
    pub(super) proxies: [Proxy<'a, R>; 2],
    /// The edge and the vertex that part by the shortest move, if finding the overlap found them.
    deepest: Option<FeaturePair<R>>,
    /// It is chosen while the types of the shapes are known, so that only theirs is linked.
    push: Push<R>,
    /// Likewise the search for manifolds, if either shape is a capsule or a region.
    next_patch: Option<NextPatch<R>>,
}

/// It also gets a count of its own to keep, which starts at zero.
type NextPatch<R> = fn(&Overlap<'_, R>, Cursor<R>, &mut usize) -> Option<(Patch<R>, Cursor<R>)>;

/// Where the search for manifolds goes on.
#[derive(Clone, Copy)]
pub(super) enum Cursor<R> {
    Start,
    InDisc(Progress),
    /// After this junction, for at most so many stretches: on a ring that crosses itself, the
    /// order of junctions can go round in a circle.
    Junction(Option<Junction<R>>, usize),
    End,
}

impl<'a, R: Raw> Overlap<'a, R> {
    /// `None` unless the shapes overlap.
    #[inline(always)]
    pub fn new(a: Proxy<'a, R>, b: Proxy<'a, R>) -> Option<Self> {
        let proxies = [a, b];
        let next_patch: Option<NextPatch<R>> = match (a.either_is_region(b), a.radii(b)) {
            (true, Some(_)) => Some(region::next_patch::<R, true>),
            (true, None) => Some(region::next_patch::<R, false>),
            (false, _) if a.either_is_capsule(b) => Some(capsule_patch),
            (false, _) => None,
        };
        let push = push_for(proxies);
        if cores(proxies).is_some() || !are_convex(proxies) {
            return overlaps(a, b).then_some(Self { proxies, deepest: None, push, next_patch });
        }
        if !(a.is_finite() && b.is_finite() && a.bounds().meets(&b.bounds())) {
            return None;
        }
        let scratch = (&mut Scratch::new(), &mut Scratch::new());
        let chains = [a.chain(scratch.0), b.chain(scratch.1)];
        let deepest = match (Disc::among(proxies), Spine::among(proxies)) {
            (Some(disc), _) => disc.deepest(chains)?,
            (None, Some(spine)) => spine.deepest(chains)?,
            (None, None) => shallowest(chains)?,
        };
        Some(Self { proxies, deepest: Some(deepest), push, next_patch })
    }

    /// See [`Contact::push_out`](super::Contact::push_out).
    #[inline(always)]
    pub fn push_out(&self) -> Option<Vector<R>> {
        (self.push)(&self.proxies, &self.deepest)
    }

    /// The next place of contact, and the cursor after it.
    #[inline(always)]
    pub(super) fn patch_at(
        &self,
        cursor: Cursor<R>,
        count: &mut usize,
    ) -> Option<(Patch<R>, Cursor<R>)> {
        if matches!(cursor, Cursor::End) {
            return None;
        } else if let Some(next_patch) = self.next_patch {
            return next_patch(self, cursor, count);
        }
        let ([a, b], scratch) = (self.proxies, (&mut Scratch::new(), &mut Scratch::new()));
        let chains = [a.chain(scratch.0), b.chain(scratch.1)];
        if are_convex(self.proxies) {
            return Some((self.convex_patch(chains)?, Cursor::End));
        }
        let stretch = match Disc::among(self.proxies) {
            Some(disc) => next_in_disc(&disc, chains, cursor),
            None => next_stretch(chains, cursor, is_inside),
        };
        self.or_along_push_out(stretch, cursor, chains)
    }

    /// Shapes that overlap with no stretch at all have one manifold.
    #[inline(always)]
    fn or_along_push_out(
        &self,
        stretch: Option<(Patch<R>, Cursor<R>)>,
        cursor: Cursor<R>,
        chains: Chains<'_, R>,
    ) -> Option<(Patch<R>, Cursor<R>)> {
        if stretch.is_some() || !matches!(cursor, Cursor::Start) {
            return stretch;
        }
        let [a, b] = self.proxies;
        let outline = chains[usize::from(a.radius().is_some())];
        let point = common_point(chains).unwrap_or(outline.vertex(0));
        let way_out = along_push_out(self.push_out(), &a.bounds(), &b.bounds());
        Some((Patch::at(point, way_out, None), Cursor::End))
    }

    #[inline(always)]
    fn convex_patch(&self, chains: Chains<'_, R>) -> Option<Patch<R>> {
        let Some(disc) = Disc::among(self.proxies) else {
            let pair = match cores(self.proxies) {
                Some([a, b]) if a.has_area() && b.has_area() => shallowest_of_boxes(&a, &b),
                Some(_) => shallowest(chains)?,
                None => self.deepest?,
            };
            return Some(convex_patch(chains, &pair));
        };
        let pair = match cores(self.proxies) {
            Some([a, b]) => disc.deepest_in_core(chains, &a, &b)?,
            None => self.deepest?,
        };
        Some(disc.patch(&pair))
    }
}

fn capsule_patch<R: Raw>(
    overlap: &Overlap<'_, R>,
    cursor: Cursor<R>,
    _: &mut usize,
) -> Option<(Patch<R>, Cursor<R>)> {
    let ([a, b], scratch) = (overlap.proxies, (&mut Scratch::new(), &mut Scratch::new()));
    let (chains, capsule) = ([a.chain(scratch.0), b.chain(scratch.1)], Spine::among([a, b])?);
    if let Some(pair) = &overlap.deepest {
        return Some((capsule.patch(chains, pair), Cursor::End));
    }
    let (spine, outline) = capsule.split(chains);
    let progress = match cursor {
        Cursor::InDisc(progress) => progress,
        _ => Progress {
            next_edge: 0,
            center_is_inside: is_inside(outline, spine.start) && is_inside(outline, spine.end),
        },
    };
    let stretch = capsule.next_stretch(chains, progress);
    overlap.or_along_push_out(
        stretch.map(|(patch, it)| (patch, Cursor::InDisc(it))),
        cursor,
        chains,
    )
}

#[inline]
fn is_inside<R: Raw>(chain: &Chain<'_, R>, point: Point<R>) -> bool {
    locate_in_chain(chain, point) == Location::Inside
}

#[inline(never)]
fn next_in_disc<R: Raw>(
    disc: &Disc<R>,
    chains: Chains<'_, R>,
    cursor: Cursor<R>,
) -> Option<(Patch<R>, Cursor<R>)> {
    let progress =
        if let Cursor::InDisc(progress) = cursor { progress } else { disc.start(chains) };
    let (patch, progress) = disc.next_stretch(chains, progress)?;
    Some((patch, Cursor::InDisc(progress)))
}

#[inline(never)]
pub(super) fn next_stretch<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    cursor: Cursor<R>,
    is_inside: impl Fn(&Chain<'_, R>, Point<R>) -> bool,
) -> Option<(Patch<R>, Cursor<R>)> {
    let stretches = Stretches::new(chains);
    let (after, left) = match cursor {
        Cursor::Junction(after, left) => (after, left),
        _ => {
            let most = a.vertices.len().saturating_mul(b.vertices.len());
            if let Some(patch) = stretches.opening(is_inside) {
                return Some((patch, Cursor::Junction(None, most)));
            }
            (None, most)
        }
    };
    let (entry, patch) = stretches.after(after.as_ref())?;
    Some((patch, Cursor::Junction(Some(entry), left.checked_sub(1)?)))
}

/// The way out for shapes with no stretch. If no push is in range, it leads past the bounds.
#[inline(never)]
pub(super) fn along_push_out<R: Raw>(
    push: Option<Vector<R>>,
    a: &Aabb<R>,
    b: &Aabb<R>,
) -> HalfPlane<R> {
    match push {
        Some(push) => HalfPlane::of(push),
        None => Side::shallowest(a, b).penetration(a, b).half_plane(),
    }
}
