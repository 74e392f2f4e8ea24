//! Places along a path, each marked by what crosses or touches it there.

use core::cmp::Ordering;

use super::aabb::Aabb;
use super::advance::Grid;
use super::crossing::part_way;
use super::delta::Delta;
use super::fraction::{Fraction, product};
use super::point::{Point, Vector};
use super::segment::Segment;
use super::travel::{Travel, Until};
use crate::number::native::constant;
use crate::number::{Number, Raw, from_steps};

/// A point of a path's line, or an edge that has an end strictly on each side of it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bar<R>(Segment<R>);

/// Whole steps around a rounded point, the nearest first. They reach all within two of the exact one.
const AROUND: [i8; 5] = [0, 1, -1, 2, -2];

impl<R: Raw> Bar<R> {
    #[inline]
    pub fn at(point: Point<R>) -> Self {
        Self(Segment::new(point, point))
    }

    /// From an edge whose start is on the given side of the path. It is kept so that the path heads
    /// to its left.
    #[inline]
    pub fn across(edge: &Segment<R>, start_side: Ordering) -> Self {
        Self(if start_side.is_gt() { *edge } else { edge.reversed() })
    }

    /// The place, unless the bar is an edge.
    #[inline]
    pub fn point(&self) -> Option<Point<R>> {
        self.0.is_point().then_some(self.0.start)
    }

    #[inline]
    pub fn segment(&self) -> &Segment<R> {
        &self.0
    }

    /// Which the path reaches first, by signs alone. `None` for edges that cross each other.
    #[inline(never)]
    pub fn order_by_sides(&self, other: &Self, path: &Segment<R>) -> Option<Ordering> {
        if let (Some(mine), Some(theirs)) = (self.point(), other.point()) {
            let is_earlier = mine.precedes(theirs) == path.start.precedes(path.end);
            let order = if is_earlier { Ordering::Less } else { Ordering::Greater };
            return Some(if mine == theirs { Ordering::Equal } else { order });
        }
        let side = |bar: &Segment<R>, of: &Segment<R>| {
            let (start, end) = (of.side(bar.start), of.side(bar.end));
            (!of.is_point() && start as i8 * end as i8 >= 0).then(|| start.then(end))
        };
        side(&self.0, &other.0).or_else(|| side(&other.0, &self.0).map(Ordering::reverse))
    }

    /// Which the path reaches first. With floats, edges that cross each other are ordered by
    /// rounded times.
    pub fn order(&self, other: &Self, path: &Segment<R>) -> Ordering {
        self.order_by_sides(other, path).unwrap_or_else(|| {
            let [mine, theirs] =
                [self, other].map(|bar| bar.0.delta().cross(&Delta::new(path.start, bar.0.start)));
            let [own_rate, other_rate] = [self, other].map(|bar| bar.0.delta().cross(path.delta()));
            product::<R>(mine, other_rate).cmp(&product::<R>(theirs, own_rate))
        })
    }

    /// When a path reaches a bar that is between its ends.
    pub fn time(&self, path: &Segment<R>) -> Fraction<R> {
        let line = match self.point() {
            Some(point) if point == path.start => return Fraction::ZERO,
            Some(_) => path.delta().right(),
            None => *self.0.delta(),
        };
        let travel = Travel { motion: *path.delta(), until: Until::Touch };
        travel.time_to_line(&line, &Delta::new(path.start, self.0.start)).unwrap_or(Fraction::ONE)
    }

    /// A point within two grid steps of the place that passes `test`. It tries the nearest, then those on
    /// the path's line, so that lanes stay straight, and then the rest. Integers try every one, and floats
    /// those that are whole ulps from the nearest.
    pub fn find_near(
        &self,
        path: &Segment<R>,
        test: impl Fn(Point<R>) -> bool,
    ) -> Option<Point<R>> {
        let time = self.time(path);
        let nearest = part_way(path, &time.numerator, &time.denominator);
        let step = Grid::new(&Aabb::spanning(path.start, path.end), Vector::ZERO).step;
        let steps = |count: i8| match R::IS_FLOAT {
            true => step * constant(f32::from(count) / 2.0),
            false => from_steps(count.into()),
        };
        let around = AROUND.iter().flat_map(|&x| AROUND.iter().map(move |&y| [x, y]));
        let points = (0..=4)
            .flat_map(|far| around.clone().filter(move |[x, y]| x.abs() + y.abs() == far))
            .filter_map(|[x, y]| nearest.checked_add(Vector::new(steps(x), steps(y))));
        [true, false].into_iter().find_map(|keeps_to_path| {
            let mut points = points
                .clone()
                .filter(|&point| keeps_to_path == (point == nearest || path.side(point).is_eq()));
            points.find(|&point| test(point) && (point == nearest || is_near(path, &time, point)))
        })
    }
}

/// Whether an integer point is within two steps of where a path is at some time. It is within three
/// on each axis, so the sum of the squares is below 2⁴ⁿ⁺⁷.
#[inline(never)]
fn is_near<R: Raw>(path: &Segment<R>, time: &Fraction<R>, point: Point<R>) -> bool {
    let (sides, offsets) = (path.delta().components(), Delta::new(path.start, point).components());
    let error = |axis: usize| {
        product::<R>(offsets[axis], time.denominator) - product::<R>(sides[axis], time.numerator)
    };
    R::IS_FLOAT
        || error(0).squared() + error(1).squared()
            <= product::<R>(time.denominator, time.denominator).scaled(2)
}
