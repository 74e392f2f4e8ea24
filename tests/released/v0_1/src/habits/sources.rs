//! A user's own sources of obstacles and tile entries, and `dyn Obstacles`.

use edgesweep::*;

const WALL: Aabb<i32> = aabb![(8, 0), (16, 8)];

/// It defines `visit` alone, so any new method needs a default. It is neither `Copy` nor `Sync`.
struct Walls(std::cell::RefCell<Vec<Aabb<i32>>>);

impl Obstacles<i32> for Walls {
    fn visit(&self, _near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        for (id, &wall) in (1..).zip(self.0.borrow().iter()) {
            visitor(&Obstacle::new(wall.into(), id));
        }
    }
}

/// It wraps a shape, converts to an obstacle and can be iterated. A blanket impl for any of those
/// would conflict with its own.
#[derive(Clone, Copy)]
struct Crate(Aabb<i32>);

impl From<Crate> for Obstacle<'_, i32> {
    fn from(it: Crate) -> Self {
        Obstacle::new(it.0.into(), 1)
    }
}

impl From<Crate> for Shape<'_, i32> {
    fn from(it: Crate) -> Self {
        it.0.into()
    }
}

impl IntoIterator for Crate {
    type Item = Obstacle<'static, i32>;
    type IntoIter = core::iter::Once<Self::Item>;

    fn into_iter(self) -> Self::IntoIter {
        core::iter::once(self.into())
    }
}

impl Obstacles<i32> for Crate {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        Obstacle::from(*self).visit(near, visitor);
    }
}

/// The orphan rule lets a user do this, so the library cannot do it for every `Box`.
impl Obstacles<i32> for Box<Crate> {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut dyn FnMut(&Obstacle<'_, i32>)) {
        (**self).visit(near, visitor);
    }
}

/// A map entry with flags above its tile number. It has only the traits that a grid asks for.
#[derive(Clone, Copy)]
struct Entry(u16);

impl From<Entry> for usize {
    fn from(entry: Entry) -> Self {
        usize::from(entry.0 & 0x3ff)
    }
}

/// Each level here has the same wall, with the id 1.
fn assert_blocks(level: &(impl Obstacles<i32> + ?Sized)) -> Result<(), Error> {
    let body = aabb![(0, 2), (4, 6)];
    let slide = body.move_and_slide(Vector::new(20, 0), level, &Default::default())?;
    let Slide { body, velocity, .. } = slide;
    assert_eq!((body.max(), velocity), (Point::new(8, 6), Vector::ZERO));
    assert!(matches!(slide.hits(), [SurfaceHit { id: 1, surface: Surface::Wall, .. }]));
    Ok(())
}

pub fn run() -> Result<(), Error> {
    let walls = Walls(vec![WALL].into());
    assert_blocks(&walls)?;
    assert_blocks(&walls as &dyn Obstacles<i32>)?;
    assert_blocks(&Box::new(Crate(WALL)))?;

    let (cell, tiles) = (aabb![(0, 0), (8, 8)], [Tile::EMPTY, Tile::SOLID]);
    assert_blocks(&TileGrid::new(&[Entry(0x400), Entry(0x401)], 2, cell, &tiles)?)?;
    assert_blocks(&TileGrid::new(&[0_u16, 1], 2, cell, &tiles)?)?;
    assert_blocks(&TileGrid::new(&[false, true], 2, cell, &tiles)?)?;
    let bytes: TileGrid<_> = TileGrid::new(&[0, 1], 2, cell, &tiles)?;
    assert_blocks(&bytes)?;

    let nothing: &[Obstacle<i32>] = &[];
    let mixed: [&dyn Obstacles<i32>; 2] = [&nothing, &(nothing, [Crate(WALL)])];
    assert_blocks(&mixed[..])
}
