//! What one kind of tile puts in a body's way.

use core::slice;

use super::decoder::Flip;
use crate::kernel::{Aabb, Vector};
use crate::level::obstacle::FIRST_LAYER;
use crate::level::slide::Needs;
use crate::number::Scalar;
use crate::shape::Shape;

/// What one kind of tile puts in a body's way.
#[derive(Clone, Copy, Debug)]
pub struct Tile<'a, S: Scalar> {
    pub(crate) fill: Fill<'a, S>,
    pub(crate) one_way: Option<Vector<S>>,
    pub(crate) layers: u32,
    pub(crate) is_sensor: bool,
    pub(super) needs: Needs<S::AsRaw>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Fill<'a, S: Scalar> {
    Nothing,
    Cell,
    Shape(Shape<'a, S>),
    Shapes(&'a [Shape<'a, S>]),
    /// `count` shapes for each flip in turn, in a cell of that size.
    Flipped {
        shapes: &'a [Shape<'a, S>],
        count: usize,
        size: Vector<S>,
    },
}

impl<'a, S: Scalar> Tile<'a, S> {
    /// Nothing.
    pub const EMPTY: Self = Self {
        fill: Fill::Nothing,
        one_way: None,
        layers: FIRST_LAYER,
        is_sensor: false,
        needs: Needs::NOTHING,
    };
    /// The whole cell.
    pub const SOLID: Self = Self { fill: Fill::Cell, ..Self::EMPTY };

    /// A shape, such as a slope, in a cell whose least corner is at the origin.
    pub const fn shaped(shape: Shape<'a, S>) -> Self {
        Self { fill: Fill::Shape(shape), needs: Needs::of(&[shape]), ..Self::EMPTY }
    }

    /// Any number of such shapes. Each is an obstacle, with the id of the cell.
    pub const fn from_shapes(shapes: &'a [Shape<'a, S>]) -> Self {
        Self { fill: Fill::Shapes(shapes), needs: Needs::of(shapes), ..Self::EMPTY }
    }

    /// Makes it a one-way platform, as [`Obstacle::one_way`](crate::Obstacle::one_way) does. The
    /// side is flipped with the tile.
    #[must_use]
    pub const fn one_way(self, side: Vector<S>) -> Self {
        Self { one_way: Some(side), ..self }
    }

    /// Puts it on other layers, as [`Obstacle::on_layers`](crate::Obstacle::on_layers) does.
    #[must_use]
    pub const fn on_layers(self, layers: u32) -> Self {
        Self { layers, ..self }
    }

    /// Makes it a sensor, as [`Obstacle::into_sensor`](crate::Obstacle::into_sensor) does.
    #[must_use]
    pub const fn into_sensor(self) -> Self {
        Self { is_sensor: true, ..self }
    }

    /// Its shapes under a flip, or none if it has no such copy.
    #[inline(always)]
    pub(crate) const fn shapes(&self, flip: Flip) -> &[Shape<'a, S>] {
        let (shapes, count) = match &self.fill {
            Fill::Nothing | Fill::Cell => return &[],
            Fill::Shape(shape) => (slice::from_ref(shape), 1),
            Fill::Shapes(shapes) => (*shapes, shapes.len()),
            Fill::Flipped { shapes, count, .. } => (*shapes, *count),
        };
        match shapes.split_at_checked(flip.index() * count) {
            Some((_, rest)) if count <= rest.len() => rest.split_at(count).0,
            _ => &[],
        }
    }

    /// The box around a cell at the origin and around its first so many flipped copies. `None` if it
    /// has fewer, or if they are for another cell.
    pub(super) const fn bounds(
        &self,
        cell: Aabb<S::AsRaw>,
        copies: usize,
    ) -> Option<Aabb<S::AsRaw>> {
        if let Fill::Flipped { size, .. } = self.fill
            && !size.raw().to_point().coincides(cell.max)
        {
            return None;
        }
        let (mut bounds, mut copy) = (cell, 0);
        while copy < copies {
            let mut shapes = self.shapes(Flip::from_index(copy));
            if shapes.len() != self.shapes(Flip::NONE).len() {
                return None;
            }
            while let [shape, rest @ ..] = shapes {
                (bounds, shapes) = (bounds.union(&shape.raw_bounds()), rest);
            }
            copy += 1;
        }
        Some(bounds)
    }
}
