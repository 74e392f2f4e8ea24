//! Showing a tile map's obstacles to a visitor.

use super::decoder::{Decoder, Flip};
use super::map::TileMap;
use super::tile::{Fill, Tile};
use crate::arch::FAVOURS_SPEED;
use crate::kernel::{Aabb, Point, RawProbe, Vector, walk_grid};
use crate::level::obstacle::{ALL_LAYERS, FIRST_LAYER, Obstacle, Obstacles, Probe};
use crate::level::outcome::Outcome;
use crate::level::ray::{Ray, RayEntry};
use crate::level::slide::Needs;
use crate::level::source::{Collector, Part, hand_over};
use crate::number::Scalar;
use crate::shape::{Chain, Proxy, Shape, Token};

type Visitor<'v, S> = dyn FnMut(&Obstacle<'_, S>) + 'v;

/// A [`Tile`], a `bool` that says whether a tile is solid, or the C interface's tile, which needs what
/// the map's decoder `D` holds.
pub trait TileKind<S: Scalar, D> {
    /// Whether every tile of the type is a box or nothing.
    const IS_BOX: bool;

    /// `None` if it may block on those layers, and is anything but its whole cell from every side.
    fn is_solid_cell(&self, decoder: &D, mask: u32) -> Option<bool>;

    /// Its one shape, if that is an outline which blocks from all sides.
    #[inline(always)]
    fn as_outline(&self, _: Flip) -> Option<&Chain<'_, S::AsRaw>> {
        None
    }

    /// Shows each obstacle that it puts in a cell.
    fn show(&self, decoder: &D, flip: Flip, cell: Aabb<S>, id: u32, visitor: &mut Visitor<'_, S>);
}

impl<S: Scalar, D> TileKind<S, D> for bool {
    const IS_BOX: bool = true;

    #[inline(always)]
    fn is_solid_cell(&self, _: &D, mask: u32) -> Option<bool> {
        Some(*self && mask & FIRST_LAYER != 0)
    }

    #[inline(always)]
    fn show(&self, _: &D, _: Flip, cell: Aabb<S>, id: u32, visitor: &mut Visitor<'_, S>) {
        if *self {
            visitor(&Obstacle::new(Shape::Aabb(cell), id));
        }
    }
}

impl<S: Scalar, D> TileKind<S, D> for Tile<'_, S> {
    const IS_BOX: bool = false;

    #[inline(always)]
    fn is_solid_cell(&self, _: &D, mask: u32) -> Option<bool> {
        match self.fill {
            _ if self.is_sensor => Some(false),
            // A tile on no layer blocks only where there is no mask at all.
            _ if self.layers & mask == 0 => (mask != ALL_LAYERS).then_some(false),
            Fill::Nothing => Some(false),
            Fill::Cell if self.one_way.is_none() => Some(true),
            _ => None,
        }
    }

    #[inline(always)]
    fn as_outline(&self, flip: Flip) -> Option<&Chain<'_, S::AsRaw>> {
        match self.shapes(flip) {
            [shape] if self.one_way.is_none() => Proxy::of(shape).as_chain(),
            _ => None,
        }
    }

    #[inline(always)]
    fn show(&self, _: &D, flip: Flip, cell: Aabb<S>, id: u32, visitor: &mut Visitor<'_, S>) {
        let Self { layers, is_sensor, .. } = *self;
        let one_way = self.one_way.map(|side| Vector::from_raw(flip.turn(side.raw())));
        let mut show =
            |shape| visitor(&Obstacle { one_way, layers, is_sensor, ..Obstacle::new(shape, id) });
        match self.fill {
            Fill::Nothing => {}
            Fill::Cell => show(Shape::Aabb(cell)),
            Fill::Shape(_) | Fill::Shapes(_) | Fill::Flipped { .. } => {
                for shape in self.shapes(flip) {
                    // The map has checked that any shape is in range in any cell.
                    _ = shape.moved(cell.min.to_vector()).map(&mut show);
                }
            }
        }
    }
}

impl<S: Scalar, Entry, D: Decoder<Entry>, T: TileKind<S, D>> Obstacles<S>
    for TileMap<'_, S, Entry, D, T>
{
    fn visit(&self, near: &Aabb<S>, visitor: &mut Visitor<'_, S>) {
        let window = Proxy::of(near).bounds();
        self.each_filled(&window, |entry, column, row| self.show(entry, column, row, visitor));
        if self.is_outside_solid {
            self.show_outside(&RawProbe::over(window), visitor);
        }
    }

    #[inline]
    fn collect_parts(&self, near: &Aabb<S>, collector: &mut dyn Collector<S::AsRaw>, _: Token) {
        let window = Proxy::of(near).bounds();
        self.each_filled(&window, |entry, column, row| self.collect(entry, column, row, collector));
        if self.is_outside_solid {
            self.show_outside(&RawProbe::over(window), &mut |wall| hand_over(wall, collector));
        }
    }

    fn visit_along(&self, Probe(probe): Probe<'_, S>, visitor: &mut Visitor<'_, S>) {
        walk_grid([&self.columns, &self.rows], probe, |column, row| {
            let entry = self.entry(column, row).filter(|entry| self.may_be_filled(entry));
            entry.map(|entry| self.show(entry, column as usize, row as usize, visitor)).is_some()
        });
        if self.is_outside_solid {
            self.show_outside(probe, visitor);
        }
    }

    #[inline(always)]
    fn shows_only_boxes(&self, _: Token) -> bool {
        T::IS_BOX
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs<S::AsRaw> {
        // What is said here, the compiler can see.
        if T::IS_BOX { Needs::NOTHING } else { self.needs.with_movers(false) }
    }

    #[inline(always)]
    fn cast_ray_directly(
        &self,
        ray: &Ray<S::AsRaw>,
        mask: u32,
        _: Token,
    ) -> Option<Outcome<RayEntry<S::AsRaw>>> {
        if T::IS_BOX {
            // It cannot give up, and so the general search need not be linked.
            Some(self.cast_among_cells(ray, mask).unwrap_or(Outcome::Miss))
        } else if self.columns.has_overhang() || self.rows.has_overhang() {
            None
        } else {
            self.cast_among_cells(ray, mask).ok()
        }
    }
}

impl<S: Scalar, Entry, D: Decoder<Entry>, T: TileKind<S, D>> TileMap<'_, S, Entry, D, T> {
    #[inline(always)]
    pub(super) fn may_be_filled(&self, entry: &Entry) -> bool {
        self.decoder.decode(entry).0 >= self.first_filled
    }

    /// Gives the entry, the column and the row of each cell that may put something in a window.
    #[inline(always)]
    fn each_filled(&self, window: &Aabb<S::AsRaw>, mut take: impl FnMut(&Entry, usize, usize)) {
        let Aabb { min, max } = *window;
        let columns = self.columns.cells_meeting(min.x, max.x);
        for row in self.rows.cells_meeting(min.y, max.y) {
            let start = row * self.columns.cells;
            let Some(entries) = self.entries.get(start + columns.start..start + columns.end) else {
                continue;
            };
            for (column, entry) in (columns.start..).zip(entries) {
                if self.may_be_filled(entry) {
                    take(entry, column, row);
                }
            }
        }
    }

    /// Hands over a block or a slope as it is, and any other tile as its obstacles.
    #[inline(never)]
    fn collect(&self, entry: &Entry, column: usize, row: usize, to: &mut dyn Collector<S::AsRaw>) {
        let (number, flip) = self.decoder.decode(entry);
        let Some(tile) = self.tiles.get(number) else { return };
        let (cell, id) = (&self.bounds(column, row), self.id(row * self.columns.cells + column));
        let flip = Flip::from_index(flip.index() & D::FLIPS.index());
        match tile.is_solid_cell(&self.decoder, ALL_LAYERS) {
            Some(true) => to.take_block(cell, id),
            Some(false) => {}
            None => match tile.as_outline(flip).filter(|_| FAVOURS_SPEED) {
                Some(outline) => {
                    let outline = &outline.shifted(cell.min.to_vector());
                    to.take(&Part {
                        proxy: outline.into(),
                        id,
                        one_way: None,
                        motion: Vector::ZERO,
                    });
                }
                None => self.show(entry, column, row, &mut |obstacle| hand_over(obstacle, to)),
            },
        }
    }

    #[inline(never)]
    fn show(&self, entry: &Entry, column: usize, row: usize, visitor: &mut Visitor<'_, S>) {
        let (number, flip) = self.decoder.decode(entry);
        if let Some(tile) = self.tiles.get(number) {
            let flip = Flip::from_index(flip.index() & D::FLIPS.index());
            let id = self.id(row * self.columns.cells + column);
            tile.show(&self.decoder, flip, Aabb::from_raw(self.bounds(column, row)), id, visitor);
        }
    }

    /// The outside is four boxes that reach to the ends of the range.
    #[inline(never)]
    fn show_outside(&self, probe: &RawProbe<S::AsRaw>, visitor: &mut Visitor<'_, S>) {
        let Aabb { min: least, max: most } = Aabb::EVERYWHERE;
        let [left, right] = [self.columns.at(0), self.columns.at(self.columns.cells)];
        let [top, bottom] = [self.rows.at(0), self.rows.at(self.rows.cells)];
        for side in 0..4 {
            let (min, max) = match side {
                0 => (least, Point::new(most.x, top)),
                1 => (Point::new(least.x, bottom), most),
                2 => (least, Point::new(left, most.y)),
                _ => (Point::new(right, least.y), most),
            };
            if probe.meets(&Aabb { min, max }) {
                let wall = Shape::Aabb(Aabb::from_raw(Aabb { min, max }));
                visitor(&Obstacle::new(wall, self.id(self.entries.len())));
            }
        }
    }
}
