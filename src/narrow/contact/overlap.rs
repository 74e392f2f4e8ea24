//! Which way each pair of shapes takes. All that looks at a proxy is inlined, so that the types of
//! the shapes decide what is linked.

use super::convex::{convex_patch, shallowest, shallowest_of_boxes};
use super::disc::{Disc, Progress};
use super::manifold::Patch;
use super::push::{Push, are_convex, cores, push_for};
use super::stretches::{Junction, Stretches};
use crate::kernel::{Aabb, HalfPlane, Side, Vector};
use crate::narrow::distance::common_point;
use crate::narrow::features::{Chains, FeaturePair};
use crate::narrow::relate::overlaps;
use crate::number::Raw;
use crate::shape::{Proxy, Scratch};

/// A [`Contact`](super::Contact) of raw scalars.
#[derive(Clone, Copy)]
pub(crate) struct Overlap<'a, R: Raw> {
    proxies: [Proxy<'a, R>; 2],
    /// The edge and the vertex that part by the shortest move, if finding the overlap found them.
    deepest: Option<FeaturePair<R>>,
    /// It is chosen while the types of the shapes are known, so that only theirs is linked.
    push: Push<R>,
}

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
        if cores(proxies).is_some() || !are_convex(proxies) {
            return overlaps(a, b).then_some(Self {
                proxies,
                deepest: None,
                push: push_for(proxies),
            });
        }
        if !(a.is_finite() && b.is_finite() && a.bounds().meets(&b.bounds())) {
            return None;
        }
        let scratch = (&mut Scratch::new(), &mut Scratch::new());
        let chains = [a.chain(scratch.0), b.chain(scratch.1)];
        let deepest = match Disc::among(proxies) {
            Some(disc) => disc.deepest(chains)?,
            None => shallowest(chains)?,
        };
        Some(Self { proxies, deepest: Some(deepest), push: push_for(proxies) })
    }

    /// See [`Contact::push_out`](super::Contact::push_out).
    #[inline(always)]
    pub fn push_out(&self) -> Option<Vector<R>> {
        (self.push)(&self.proxies, &self.deepest)
    }

    /// The next place of contact, and the cursor after it.
    #[inline(always)]
    pub(super) fn patch_at(&self, cursor: Cursor<R>) -> Option<(Patch<R>, Cursor<R>)> {
        if matches!(cursor, Cursor::End) {
            return None;
        }
        let ([a, b], scratch) = (self.proxies, (&mut Scratch::new(), &mut Scratch::new()));
        let chains = [a.chain(scratch.0), b.chain(scratch.1)];
        if are_convex(self.proxies) {
            return Some((self.convex_patch(chains)?, Cursor::End));
        }
        let stretch = match Disc::among(self.proxies) {
            Some(disc) => next_in_disc(&disc, chains, cursor),
            None => next_stretch(chains, cursor),
        };
        if stretch.is_some() || !matches!(cursor, Cursor::Start) {
            return stretch;
        }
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
fn next_stretch<R: Raw>(
    chains @ [a, b]: Chains<'_, R>,
    cursor: Cursor<R>,
) -> Option<(Patch<R>, Cursor<R>)> {
    let stretches = Stretches::new(chains);
    let (after, left) = match cursor {
        Cursor::Junction(after, left) => (after, left),
        _ => {
            let most = a.vertices.len().saturating_mul(b.vertices.len());
            if let Some(patch) = stretches.opening() {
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
fn along_push_out<R: Raw>(push: Option<Vector<R>>, a: &Aabb<R>, b: &Aabb<R>) -> HalfPlane<R> {
    match push {
        Some(push) => HalfPlane::of(push),
        None => Side::shallowest(a, b).penetration(a, b).half_plane(),
    }
}
