//! C's obstacles, maps and callback as one source of obstacles.

mod tiles;

mod queries;

use core::cell::{Cell, RefCell};
use core::ffi::c_void;
use core::mem::MaybeUninit;

use edgesweep::__private::foreign::{
    Collector, NEEDS_OF_BLOCKS, Needs, Ray, RayEntry, TOKEN, Token, hand_over,
};
use edgesweep::levels::{Outcome, Probe};
use edgesweep::{Aabb, Collider, Obstacle, Obstacles, Shape, Vector};

use crate::lists::list;
use crate::shape::es_shape;
use crate::status::*;
use crate::values::{es_aabb, es_vector};
use tiles::{es_tile_map, with_map};

/// A flag of an obstacle or a tile: it never blocks, and only `es_each_sensor` finds it.
pub const ES_SENSOR: u32 = 1 << 0;

/// A shape in a body's way. All but the shape may be zero.
#[repr(C)]
pub struct es_obstacle {
    /// Where it is now.
    shape: es_shape,
    /// The caller's own. It comes back in each hit.
    id: u32,
    /// For a one-way platform, the side from which it blocks.
    one_way: es_vector,
    /// Which of 32 layers it is on, a bit each. Zero stands for 1.
    layers: u32,
    /// `ES_SENSOR`.
    flags: u32,
    /// How far it has come this frame. It then carries, pushes and crushes a body that slides.
    motion: es_vector,
    reserved: u32,
}

/// The query that is asking a callback for obstacles. It lasts until the callback returns.
pub struct es_visitor<'a> {
    source: &'a Source<'a>,
    show: RefCell<&'a mut Visitor<'a>>,
}

/// Must call `es_show` with every obstacle that meets `window`, or has done as it moved this frame. More
/// do no harm. One query may ask several times, even from inside `es_show`, and must be shown the same.
/// It may make other calls. It must return: no `longjmp`, and no exception.
pub type es_visit = Option<
    extern "C" fn(context: *mut c_void, window: *const es_aabb, visitor: *const es_visitor<'_>),
>;

/// The union of some maps, a list of obstacles and what a callback shows. Any of them may be zero. To
/// add a callback to a `const` level, or to ignore some of its layers, change a copy.
#[repr(C)]
pub struct es_level {
    maps: *const es_tile_map,
    map_count: usize,
    obstacles: *const es_obstacle,
    obstacle_count: usize,
    visit: es_visit,
    /// It is passed to `visit`.
    context: *mut c_void,
    /// An obstacle that is on no other layer is left out.
    ignored_layers: u32,
    /// There are none yet.
    flags: u32,
    reserved: [u32; 4],
}

/// Shows an obstacle to the query that called an `es_visit`. It need last only for this call. A bad one
/// fails that query too.
#[no_mangle]
pub extern "C" fn es_show(
    visitor: Option<&es_visitor<'_>>,
    obstacle: Option<&es_obstacle>,
) -> es_status {
    run(|| {
        let es_visitor { source, show } = given(visitor)?;
        let shown = match show.try_borrow_mut() {
            Ok(mut show) => given(obstacle).and_then(|obstacle| source.offer(obstacle, *show)),
            Err(_) => Err(fault(ES_BUSY_VISITOR)),
        };
        source.note(shown);
        shown
    })
}

/// Checks all of a level's maps, tiles and obstacles, and each shape as `es_verify` does. A query checks
/// only those that it comes to. The callback is not asked.
#[no_mangle]
pub extern "C" fn es_verify_level(level: Option<&es_level>) -> es_status {
    run(|| {
        let source @ &Source { level, .. } = &Source::new(level)?;
        list(level.maps, level.map_count)?.iter().try_for_each(|map| map.verify(source))?;
        list(level.obstacles, level.obstacle_count)?.iter().try_for_each(|obstacle| {
            require(obstacle.flags & !ES_SENSOR == 0, ES_UNKNOWN_FLAG)?;
            obstacle.shape.verify()
        })
    })
}

type Visitor<'a> = dyn FnMut(&Obstacle<'_, i32>) + 'a;

/// What a source is asked for.
#[derive(Clone, Copy)]
enum Search<'a> {
    Within(&'a Aabb<i32>),
    Along(Probe<'a, i32>),
}

impl Search<'_> {
    #[inline(always)]
    fn ask(self, source: &impl Obstacles<i32>, visitor: &mut Visitor<'_>) {
        match self {
            Self::Within(window) => source.visit(window, visitor),
            Self::Along(probe) => source.visit_along(probe, visitor),
        }
    }

    #[inline(always)]
    fn window(self) -> Option<Aabb<i32>> {
        match self {
            Self::Within(window) => Some(*window),
            Self::Along(probe) => probe.window(),
        }
    }
}

/// A level while a query runs. Its parts are checked as they are met, and a source cannot fail, so it
/// keeps the first fault for the end.
pub(crate) struct Source<'a> {
    level: &'a es_level,
    fault: Cell<Checked>,
    takes_only_blocks: bool,
}

/// Asks a level something. Bad data in it outranks the answer.
#[inline(always)]
pub(crate) fn ask<T>(
    level: Option<&es_level>,
    query: impl FnOnce(&Source<'_>) -> Checked<T>,
) -> Checked<T> {
    let source = Source::new(level)?;
    let answer = query(&source);
    source.check().and(answer)
}

impl<'a> Source<'a> {
    #[inline(always)]
    pub fn new(level: Option<&'a es_level>) -> Checked<Self> {
        let level = given(level)?;
        require(level.flags == 0, ES_UNKNOWN_FLAG)?;
        Ok(Self { level, fault: Cell::new(Ok(())), takes_only_blocks: false })
    }

    #[inline(always)]
    pub fn check(&self) -> Checked {
        self.fault.get()
    }

    #[inline(always)]
    pub fn note(&self, outcome: Checked) {
        if outcome.is_err() {
            self.fault.set(self.fault.get().and(outcome));
        }
    }

    /// The layers that a C struct's field stands for, unless all of them are ignored.
    #[inline(always)]
    fn heeded(&self, layers: u32) -> Option<u32> {
        Some(layers.max(1)).filter(|layers| layers & !self.level.ignored_layers != 0)
    }

    #[inline(never)]
    fn offer(&self, given: &es_obstacle, visitor: &mut Visitor<'_>) -> Checked {
        require(given.flags & !ES_SENSOR == 0, ES_UNKNOWN_FLAG)?;
        if let Some(layers) = self.heeded(given.layers) {
            let shape = *given.shape.get(&mut MaybeUninit::uninit())?;
            let mut obstacle = Obstacle::new(shape, given.id).on_layers(layers);
            obstacle.one_way = given.one_way.unless_zero();
            obstacle.is_sensor = given.flags & ES_SENSOR != 0;
            obstacle.motion = given.motion.into();
            self.admit(&obstacle)?;
            visitor(&obstacle);
        }
        Ok(())
    }

    #[inline(always)]
    fn admit(&self, obstacle: &Obstacle<'_, i32>) -> Checked {
        let is_block = matches!(obstacle.shape, Shape::Aabb(_)) && obstacle.motion == Vector::ZERO;
        require(is_block || !self.takes_only_blocks, ES_BAD_KIND)
    }

    /// It is inlined, so that a query that never walks along a line links no code for that.
    #[inline(always)]
    fn search(&self, search: Search<'_>, visitor: &mut Visitor<'_>) -> Checked {
        for map in list(self.level.maps, self.level.map_count)? {
            with_map!(map, self => search.ask(map, visitor));
        }
        self.search_loose(search, visitor)
    }

    /// A map hands a slide its blocks as they are.
    #[inline(always)]
    fn collect(&self, near: &Aabb<i32>, to: &mut Collector<'_>) -> Checked {
        for map in list(self.level.maps, self.level.map_count)? {
            with_map!(map, self => map.collect_parts(near, to, TOKEN));
        }
        self.search_loose(Search::Within(near), &mut |obstacle| hand_over(obstacle, to))
    }

    /// Searches all but the maps.
    #[inline(always)]
    fn search_loose(&self, search: Search<'_>, visitor: &mut Visitor<'_>) -> Checked {
        let level = self.level;
        for obstacle in list(level.obstacles, level.obstacle_count)? {
            let Some(window) = search.window() else { break };
            if obstacle.motion.unless_zero().is_some() {
                self.offer(obstacle, &mut |obstacle| obstacle.visit(&window, visitor))?;
            } else if obstacle.shape.bounds()?.intersects(&window) {
                // Most are far away, and are not worth converting.
                self.offer(obstacle, visitor)?;
            }
        }
        let Some(visit) = level.visit else { return Ok(()) };
        if let Some(window) = search.window() {
            let show = &mut |obstacle: &Obstacle<'_, i32>| search.ask(obstacle, visitor);
            let visitor = &es_visitor { source: self, show: RefCell::new(show) };
            visit(level.context, &window.into(), visitor);
        }
        Ok(())
    }
}

impl Obstacles<i32> for Source<'_> {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut Visitor<'_>) {
        self.note(self.search(Search::Within(near), visitor));
    }

    fn visit_along(&self, probe: Probe<'_, i32>, visitor: &mut Visitor<'_>) {
        self.note(self.search(Search::Along(probe), visitor));
    }

    #[inline(always)]
    fn collect_parts(&self, near: &Aabb<i32>, collector: &mut Collector<'_>, _: Token) {
        self.note(self.collect(near, collector));
    }

    /// A level that is one map and no more has that map's direct path. The search reports any fault.
    #[inline(never)]
    fn cast_ray_directly(&self, ray: &Ray, mask: u32, token: Token) -> Option<Outcome<RayEntry>> {
        let es_level { maps, map_count: 1, obstacle_count: 0, visit: None, .. } = *self.level
        else {
            return None;
        };
        let cast =
            |map: &es_tile_map| Ok(with_map!(map, self => map.cast_ray_directly(ray, mask, token)));
        list(maps, 1).ok()?.first().map(cast).and_then(Checked::ok)?
    }
}

/// A level that refuses all but boxes that are still, so that a slide need link no other code.
pub(crate) struct Blocks<'a>(pub Source<'a>);

impl<'a> Blocks<'a> {
    #[inline(always)]
    pub fn new(level: Option<&'a es_level>) -> Checked<Self> {
        Ok(Self(Source { takes_only_blocks: true, ..Source::new(level)? }))
    }
}

impl Obstacles<i32> for Blocks<'_> {
    fn visit(&self, near: &Aabb<i32>, visitor: &mut Visitor<'_>) {
        self.0.visit(near, visitor);
    }

    fn visit_along(&self, probe: Probe<'_, i32>, visitor: &mut Visitor<'_>) {
        self.0.visit_along(probe, visitor);
    }

    #[inline(always)]
    fn collect_parts(&self, near: &Aabb<i32>, collector: &mut Collector<'_>, token: Token) {
        self.0.collect_parts(near, collector, token);
    }

    #[inline(always)]
    fn needs(&self, _: Token) -> Needs {
        NEEDS_OF_BLOCKS
    }
}
