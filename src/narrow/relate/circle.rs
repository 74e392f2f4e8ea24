//! Circles against other shapes, by comparing distances with radii.

use core::cmp::Ordering;

use super::locate::{Location, locate_in_chain};
use crate::kernel::{Aabb, cmp_distance, cmp_distance_to_segment};
use crate::number::Raw;
use crate::shape::{Chain, Circle, Form, Near};

/// How far a circle reaches: `Greater` to overlap the shape, `Equal` to touch it, else `Less`.
#[inline(always)]
pub(crate) fn reach<R: Raw>(circle: &Circle<R>, other: Form<'_, R>) -> Ordering {
    match other {
        Form::Circle(other) => {
            let radii = circle.radius.widen() + other.radius.widen();
            cmp_distance(circle.center, other.center, radii).reverse()
        }
        Form::Aabb(aabb) if aabb.penetrates(&Aabb::at(circle.center)) => Ordering::Greater,
        Form::Aabb(aabb) => {
            cmp_distance(circle.center, aabb.clamp(circle.center), circle.radius.widen()).reverse()
        }
        _ => reach_chain(circle, &other.chain(&mut None)),
    }
}

fn reach_chain<R: Raw>(circle: &Circle<R>, chain: &Chain<'_, R>) -> Ordering {
    let to_edges = reach_edges(circle, chain);
    let is_inside =
        || chain.has_area() && locate_in_chain(chain, circle.center) == Location::Inside;
    if to_edges.is_gt() || is_inside() { Ordering::Greater } else { to_edges }
}

fn reach_edges<R: Raw>(circle: &Circle<R>, chain: &Chain<'_, R>) -> Ordering {
    let mut reach = Ordering::Less;
    for edge in Near::new(chain, &circle.aabb()) {
        match cmp_distance_to_segment(circle.center, &chain.edge(edge), circle.radius.widen()) {
            Ordering::Less => return Ordering::Greater,
            Ordering::Equal => reach = Ordering::Equal,
            Ordering::Greater => {}
        }
    }
    reach
}

#[inline(always)]
pub(crate) fn circle_covers<R: Raw>(circle: &Circle<R>, other: Form<'_, R>) -> bool {
    let room = match other {
        Form::Circle(other) => circle.radius.widen() - other.radius.widen(),
        _ => circle.radius.widen(),
    };
    other.chain(&mut None).points().all(|vertex| cmp_distance(circle.center, vertex, room).is_le())
}

pub(crate) fn covers_circle<R: Raw>(chain: &Chain<'_, R>, circle: &Circle<R>) -> bool {
    locate_in_chain(chain, circle.center) != Location::Outside && reach_edges(circle, chain).is_le()
}
