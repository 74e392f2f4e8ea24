//! The push-out for each sort of pair.

use super::capsule::Spine;
use super::convex::across;
use super::disc::{Disc, push_from_feature};
use super::escape::Escape;
use super::region;
use super::walls::{Straight, Walls};
use crate::kernel::{Aabb, Headroom, Penetration, Radii, Side, Vector};
use crate::narrow::features::FeaturePair;
use crate::number::Raw;
use crate::shape::{Proxy, Scratch};

type Pair<'a, R> = [Proxy<'a, R>; 2];
type Deepest<R> = Option<FeaturePair<R>>;

/// Gives the push-out of shapes that overlap, if the scalar holds it.
pub(super) type Push<R> = fn(&Pair<'_, R>, &Deepest<R>) -> Option<Vector<R>>;

#[inline(always)]
pub(super) fn push_for<R: Raw>(pair @ [a, b]: Pair<'_, R>) -> Push<R> {
    let is_round = a.radii(b).is_some();
    match (cores(pair), are_convex(pair), is_round) {
        (Some(_), _, false) => boxes,
        (Some(_), _, true) if a.center().is_some() && b.center().is_some() => centers,
        (Some(_), _, true) => rounded_boxes,
        (None, true, false) => convex,
        (None, true, true) => rounded_convex,
        (None, false, false) if a.either_is_region(b) => region::push_out::<R, false>,
        (None, false, true) if a.either_is_region(b) => region::push_out::<R, true>,
        (None, false, true) if a.either_is_capsule(b) => {
            |pair, _| escape(pair, &Spine::among(*pair)?)
        }
        (None, false, false) => |pair, _| escape(pair, &Straight),
        (None, false, true) => |pair, _| escape(pair, &Disc::among(*pair)?),
    }
}

/// The shapes less their radii, if both are boxes or points. Those take a direct path.
#[inline(always)]
pub(super) fn cores<R: Raw>([a, b]: Pair<'_, R>) -> Option<[Aabb<R>; 2]> {
    Some([a.bare_box()?, b.bare_box()?])
}

#[inline(always)]
pub(super) fn are_convex<R: Raw>([a, b]: Pair<'_, R>) -> bool {
    a.is_convex() && b.is_convex()
}

#[inline(always)]
fn boxes<R: Raw>(pair: &Pair<'_, R>, _: &Deepest<R>) -> Option<Vector<R>> {
    let [a, b] = &cores(*pair)?;
    Side::shallowest(a, b).part_boxes(a, b, None)
}

#[inline(always)]
fn centers<R: Raw>(pair @ [a, b]: &Pair<'_, R>, _: &Deepest<R>) -> Option<Vector<R>> {
    Penetration::between(a.center()?, b.center()?).radial_push(radii(pair), &headroom(pair))
}

#[inline]
fn rounded_boxes<R: Raw>(pair: &Pair<'_, R>, _: &Deepest<R>) -> Option<Vector<R>> {
    let [a, b] = &cores(*pair)?;
    match a.nearest_points(b) {
        [own, other] if own == other => Side::shallowest(a, b).part_boxes(a, b, Some(radii(pair))),
        [own, other] => Penetration::between(own, other).radial_push(radii(pair), &headroom(pair)),
    }
}

fn convex<R: Raw>(pair: &Pair<'_, R>, deepest: &Deepest<R>) -> Option<Vector<R>> {
    across(deepest.as_ref()?).push(None, &headroom(pair))
}

fn rounded_convex<R: Raw>(pair: &Pair<'_, R>, deepest: &Deepest<R>) -> Option<Vector<R>> {
    push_from_feature(deepest.as_ref()?, radii(pair), &headroom(pair))
}

fn escape<R: Raw>(pair @ [a, b]: &Pair<'_, R>, walls: &dyn Walls<R>) -> Option<Vector<R>> {
    let scratch = (&mut Scratch::new(), &mut Scratch::new());
    let (chains, bounds) = ([a.chain(scratch.0), b.chain(scratch.1)], [a.bounds(), b.bounds()]);
    Escape { bodies: (chains, walls), bounds, headroom: headroom(pair), best: None }.search()
}

#[inline(always)]
fn radii<R: Raw>([a, b]: &Pair<'_, R>) -> Radii<R> {
    [a.radius().unwrap_or(R::ZERO), b.radius().unwrap_or(R::ZERO)]
}

#[inline(always)]
pub(super) fn headroom<R: Raw>([a, b]: &Pair<'_, R>) -> Headroom<R> {
    Headroom::new(&a.bounds(), a.offset(), &b.bounds())
}
