//! Where a ray meets the boundary of one obstacle.

use core::cell::Cell;
use core::cmp::Ordering::{self, Equal};

use super::Ray;
use crate::kernel::{Aabb, Delta, Direction, Fraction, Point, Radius, Segment, cmp_offset};
use crate::level::edges::Way;
use crate::level::normal::Normal;
use crate::level::source::Part;
use crate::narrow::{Location, locate_point};
use crate::number::Raw;

pub(crate) enum Contact<R: Raw> {
    /// The boundary passes from one side of the ray to the other, within the motion.
    Crossing(Fraction<R>, Normal<R>),
    /// It comes to the ray's line from one side, perhaps before the start or beyond the end.
    Graze(Graze<R>),
}

/// A place on a ray is given by a point that is abreast of it: a vertex, or the centre of a disc.
/// So places compare exactly, in any scalar.
pub(crate) struct Graze<R> {
    /// `Greater` is the left. An edge that runs along the ray and has no interior is on neither side.
    pub side: Ordering,
    pub start: Point<R>,
    pub end: Point<R>,
    /// That of an edge which ends on the ray, against the motion.
    pub normal: Option<Delta<R>>,
}

type ContactVisitor<'a, R> = dyn FnMut(&Contact<R>) + 'a;

impl<R: Raw> Ray<R> {
    /// Shows each contact up to the time `limit`, and perhaps more. A one-way part has only those with
    /// surfaces that block the ray.
    #[inline(always)]
    pub fn contacts(
        &self,
        part: &Part<'_, R>,
        limit: &Cell<Fraction<R>>,
        mut visitor: impl FnMut(&Contact<R>),
    ) {
        if let Some(aabb) = part.proxy.as_box().filter(|_| part.one_way.is_none())
            && let Some(face) = self.face_of_box(aabb)
        {
            let gap = |face: &Delta<R>| Delta::new(self.origin, face.start);
            if let Some(face) = &face
                && let Some(time) = self.travel.time_to_side(face, &gap(face))
            {
                visitor(&Contact::Crossing(time, Normal::Flat(face.right())));
            }
        } else if part.proxy.radius().is_some() {
            self.round_contacts(part, &mut visitor);
        } else {
            let way = Way {
                body: Aabb::at(self.origin),
                travel: &self.travel,
                window: &self.window,
                limit,
            };
            way.edges(part, &mut |edge, has_area| {
                self.edge_contact(edge, has_area, part, &mut visitor)
            });
        }
    }

    /// The face by which the ray's line enters a box, if any. It cannot tell if the line runs through a
    /// corner, or the ray starts on the box.
    #[inline(always)]
    fn face_of_box(&self, aabb: &Aabb<R>) -> Option<Option<Delta<R>>> {
        let Delta { start, end } = self.travel.motion;
        let falls @ [x_falls, y_falls] = [end.x < start.x, end.y < start.y];
        let [near, far] = aabb.ends(falls);
        let side = self.side_of(near);
        let is_upright = side.is_lt() == (x_falls == y_falls);
        let other = if is_upright { Point::new(near.x, far.y) } else { Point::new(far.x, near.y) };
        match self.side_of(other) {
            other_side if side.is_eq() || other_side.is_eq() || aabb.contains(self.origin) => None,
            other_side if other_side == side => Some(None),
            _ => Some(Some(if side.is_gt() {
                Delta::new(near, other)
            } else {
                Delta::new(other, near)
            })),
        }
    }

    #[inline(never)]
    fn edge_contact(
        &self,
        edge: &Segment<R>,
        has_area: bool,
        part: &Part<'_, R>,
        visitor: &mut ContactVisitor<'_, R>,
    ) {
        let sides = [self.side_of(edge.start), self.side_of(edge.end)];
        if sides == [Equal; 2] && part.one_way.is_none() {
            let heading = self.order(edge.end, edge.start);
            let Segment { start, end } = if heading.is_gt() { *edge } else { edge.reversed() };
            let side = if has_area { heading } else { Equal };
            return visitor(&Contact::Graze(Graze { side, start, end, normal: None }));
        }
        let faces_ray = sides[0] > sides[1];
        let face = if faces_ray { *edge.delta() } else { edge.delta().reversed() };
        let is_one_way_back = part.one_way.is_some() && has_area && !faces_ray;
        if sides[0] == sides[1] || is_one_way_back || !part.blocks(&face.right()) {
            return;
        }
        let (side, vertex) = match sides {
            [Equal, side] => (side, edge.start),
            [side, Equal] => (side, edge.end),
            _ => {
                let time = self.travel.time_to_line(&face, &Delta::new(self.origin, face.start));
                return time
                    .map_or((), |it| visitor(&Contact::Crossing(it, Normal::Flat(face.right()))));
            }
        };
        visitor(&Contact::Graze(Graze {
            side,
            start: vertex,
            end: vertex,
            normal: Some(face.right()),
        }));
    }

    /// A circle is a capsule whose ends are one point.
    #[inline(never)]
    fn round_contacts(&self, part: &Part<'_, R>, visitor: &mut ContactVisitor<'_, R>) {
        let Some((spine, radius)) = part.proxy.as_round().filter(|(_, it)| *it != R::ZERO) else {
            return;
        };
        let radius = &Radius::sum(radius, R::ZERO);
        let ends =
            if self.order(spine.end, spine.start).is_lt() { spine.reversed() } else { spine };
        let clearance =
            |end| cmp_offset(&self.travel.motion, &Delta::new(self.origin, end), radius);
        let (first, side) = (clearance(ends.start), self.side_of(ends.start));
        let last = if ends.is_point() { first } else { clearance(ends.end) };
        if first.is_lt() || last.is_lt() || side != self.side_of(ends.end) {
            let is_inside = part.proxy.bounds().contains(self.origin)
                && locate_point(part.proxy, self.origin) == Location::Inside;
            if !is_inside
                && let Some((time, normal)) = self.enter_capsule(&ends, radius)
                && part.one_way.is_none_or(|side| (-normal).opposes(side))
            {
                visitor(&Contact::Crossing(time, Normal::Round(normal)));
            }
        } else if (first.is_eq() || last.is_eq()) && part.one_way.is_none() {
            let start = if first.is_eq() { ends.start } else { ends.end };
            let end = if last.is_eq() { ends.end } else { ends.start };
            visitor(&Contact::Graze(Graze { side, start, end, normal: None }));
        }
    }

    /// The spine does not run against the ray.
    fn enter_capsule(
        &self,
        spine: &Segment<R>,
        radius: &Radius<R>,
    ) -> Option<(Fraction<R>, Direction)> {
        let gap = |end| Delta::new(self.origin, end);
        let turn = spine.delta().cross_sign(&self.travel.motion);
        let face = if turn.is_lt() { spine.reversed() } else { *spine };
        let place = match turn {
            Equal => Ordering::Less,
            _ => self.travel.passes_face([&gap(face.start), &gap(face.end)], radius),
        };
        if place.is_ne() {
            let center = if place.is_lt() { face.start } else { face.end };
            return self.travel.time_to_point(&gap(center), radius);
        }
        let is_abreast = || face.nearest_end(self.origin).is_none();
        let time = self.travel.time_to_face(face.delta(), &gap(face.start), radius, &is_abreast)?;
        Some((time, Direction::along(&face.delta().right())))
    }
}
