//! Casting a convex body against the flat parts of a piece.

use crate::kernel::{Aabb, Delta, Point, Radius, Segment, Travel, Vector};
use crate::level::slide::convex::{Convex, Form};
use crate::level::slide::piece::Piece;
use crate::narrow::{Disc, Event, Feature, Spot, cast_box, facing};
use crate::number::Raw;

type AtFace<R> = fn(Point<R>, [R; 2], &Travel<R>, &Delta<R>) -> Option<Event<R>>;

/// The event of two shapes of which one or both are round, unless they first meet with an arc.
pub fn cast_round<R: Raw>(
    body: &Convex<R>,
    travel: &Travel<R>,
    other: &Convex<R>,
) -> Option<Event<R>> {
    at_each_other(body, travel, other, disc_at_face)
}

/// The event of two shapes with no radius.
#[inline(never)]
pub fn cast_straight<R: Raw>(
    body: &Convex<R>,
    travel: &Travel<R>,
    piece: &Piece<R>,
) -> Option<Event<R>> {
    let other = &piece.convex;
    if !body.is_box() {
        cast_thin_body(body, travel, piece)
    } else if other.form == Form::Whole {
        at_box(&body.core, travel, &other.core)
    } else {
        at_slope(&body.core, travel, &other.diagonal())
    }
}

#[inline(never)]
fn at_box<R: Raw>(body: &Aabb<R>, travel: &Travel<R>, other: &Aabb<R>) -> Option<Event<R>> {
    cast_box(body, travel, other)
}

/// The box meets the edge's line with one corner. If that passes an end of the edge, a side of the
/// box may still meet the end.
#[inline(never)]
fn at_slope<R: Raw>(body: &Aabb<R>, travel: &Travel<R>, edge: &Segment<R>) -> Option<Event<R>> {
    let motion = &travel.motion;
    let face = facing(edge.delta(), motion);
    let (normal, [corner, _]) = (face.right(), Convex::of_box(*body).support(&face.left()));
    let gap = Delta::new(corner, face.start);
    let (to_start, to_end) =
        (motion.cross_sign(&gap), motion.cross_sign(&Delta::new(corner, face.end)));
    if to_start == to_end {
        // Along the edge, that is the end which comes first.
        let is_parallel = face.cross_sign(motion).is_eq();
        let is_start = if is_parallel { face.dot_sign(motion).is_gt() } else { to_start.is_lt() };
        let end = if is_start { face.start } else { face.end };
        return Some(Event {
            spot: Spot::OfObstacle(end),
            ..at_box(body, travel, &Aabb::at(end))?
        });
    }
    let mut event = Event::new(travel.time_to_line(&face, &gap)?, normal, Spot::OfMover(corner), 0);
    if to_start.is_eq() || to_end.is_eq() {
        // It grazes, unless it also heads into the side that joins the slope there.
        let [x, y] = normal.signs();
        let mut side = normal;
        if to_start.is_eq() == (x == y) {
            side.end.y = side.start.y;
        } else {
            side.end.x = side.start.x;
        }
        event.feature = side.dot_sign(motion).is_lt().then_some(Feature::Corner(side))?;
    }
    Some(event)
}

/// A point or a segment could slip between two edges of a polygon, so for it their ends count as
/// faces. Only edges that it comes at from outside do.
#[cold]
fn cast_thin_body<R: Raw>(
    body: &Convex<R>,
    travel: &Travel<R>,
    piece: &Piece<R>,
) -> Option<Event<R>> {
    let (other, back) = (&piece.convex, &travel.reversed());
    let inward = other.diagonal().delta().cross_sign(&travel.motion);
    if other.is_box() && body.form == Form::Whole {
        at_box(&body.core, travel, &other.core)
    } else if other.is_box() {
        Some(at_slope(&other.core, back, &body.diagonal())?.swapped(0))
    } else if !piece.is_thin() && inward == piece.inside {
        at_each_other(body, travel, other, tip_at_face)
    } else {
        None
    }
}

#[inline(always)]
fn at_each_other<R: Raw>(
    body: &Convex<R>,
    travel: &Travel<R>,
    other: &Convex<R>,
    at_face: AtFace<R>,
) -> Option<Event<R>> {
    at_sides(body, travel, other, at_face)
        .or_else(|| Some(at_sides(other, &travel.reversed(), body, at_face)?.swapped(0)))
}

/// The event of a vertex of one shape with a side of the other, its ends included.
#[inline(never)]
fn at_sides<R: Raw>(
    from: &Convex<R>,
    travel: &Travel<R>,
    to: &Convex<R>,
    at_face: AtFace<R>,
) -> Option<Event<R>> {
    let (motion, diagonal) = (&travel.motion, to.diagonal());
    let at = |side: &Delta<R>| at_side(from, travel, side, to.radius, at_face);
    if !to.is_box() {
        return at(diagonal.delta());
    }
    let [x, y] = motion.signs();
    let [near, far] = to.core.ends([x.is_lt(), y.is_lt()]);
    at(&Delta::new(near, Point::new(far.x, near.y)))
        .or_else(|| at(&Delta::new(near, Point::new(near.x, far.y))))
}

#[inline(never)]
fn at_side<R: Raw>(
    from: &Convex<R>,
    travel: &Travel<R>,
    side: &Delta<R>,
    radius: R,
    at_face: AtFace<R>,
) -> Option<Event<R>> {
    let face = match side.cross_sign(&travel.motion) {
        turn if turn.is_eq() => return None,
        turn if turn.is_gt() => *side,
        _ => side.reversed(),
    };
    let [first, last] = from.support(&face.left());
    let at = |center| at_face(center, [from.radius, radius], travel, &face);
    at(first).or_else(|| if first == last { None } else { at(last) })
}

/// A disc against a face that has a radius of its own. The motion heads to the left of the face.
fn disc_at_face<R: Raw>(
    center: Point<R>,
    [own, other]: [R; 2],
    travel: &Travel<R>,
    face: &Delta<R>,
) -> Option<Event<R>> {
    if face.is_axial() && Vector::new(own, other).shifts_exactly() {
        return tip_at_face(center, [own, other], travel, face);
    }
    let radius = &Radius::sum(own, other);
    let gaps @ [gap, _] = [&Delta::new(center, face.start), &Delta::new(center, face.end)];
    let mut event = None;
    if face.cross_sign(gap).is_gt() && travel.passes_face(gaps, radius).is_eq() {
        let face = Segment::new(face.start, face.end);
        Disc { center, radius, travel }.offer_face(&face, 0, &mut event);
    }
    event
}

/// Likewise where that takes no root: the point of the rim that leads is a ray, and the face is moved
/// out to meet it.
#[inline(never)]
fn tip_at_face<R: Raw>(
    center: Point<R>,
    [own, other]: [R; 2],
    travel: &Travel<R>,
    face: &Delta<R>,
) -> Option<Event<R>> {
    let (motion, [x, y]) = (&travel.motion, face.left().signs());
    let by = |length: R| {
        let axis = |sign| [-length, R::ZERO, length][(sign as i8 + 1).clamp(0, 2) as usize];
        Vector::new(axis(x), axis(y))
    };
    let (tip, out) = (center.shifted(by(own)), by(-other));
    let gap = Delta::new(tip, face.start.shifted(out));
    let time = match face.is_axial() {
        true => travel.time_to_side(face, &gap)?,
        false => travel.time_to_line(face, &gap)?,
    };
    let is_between = motion.cross_sign(&gap).is_ge()
        && motion.cross_sign(&Delta::new(tip, face.end.shifted(out))).is_le();
    let normal = if face.is_axial() { by(-R::UNIT).delta() } else { face.right() };
    is_between.then(|| Event::new(time, normal, Spot::OfMover(center), 0))
}
