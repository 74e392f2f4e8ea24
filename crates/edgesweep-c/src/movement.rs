//! Move and slide.

use edgesweep::__private::foreign::{AnyShape, LentSlide, MOST_LEGS, move_and_slide};
use edgesweep::math::Fraction;
use edgesweep::movement::Impact;
use edgesweep::{Obstacles, SlideRules, Surface, SurfaceHit};

use crate::level::{Blocks, Source, es_level};
use crate::lists::Results;
use crate::shape::{SPARE, es_shape};
use crate::status::*;
use crate::values::{es_aabb, es_direction, es_point, es_vector};

/// A flag of the rules: the body falls through one-way platforms.
pub const ES_DROP_THROUGH: u32 = 1 << 3;
/// A flag of the rules: a ceiling takes all of a jump, so that a sloped one causes no drift.
pub const ES_STOP_AT_CEILINGS: u32 = 1 << 4;
/// A flag of the rules: a body whose fall two walls stop is on a floor.
pub const ES_STAND_IN_WEDGES: u32 = 1 << 5;
/// A flag of the rules: the body bounces, by their `restitution` and `friction`.
pub const ES_BOUNCE: u32 = 1 << 6;

/// The most legs that a slide has.
pub const ES_MAX_LEGS: usize = 32;

const _: () = assert!(MOST_LEGS <= ES_MAX_LEGS);

/// `ES_NO_SURFACE`, `ES_FLOOR`, `ES_WALL` or `ES_CEILING`.
pub type es_surface = u32;

/// The body ran into none of that kind.
pub const ES_NO_SURFACE: es_surface = 0;
/// It faces up, within the limit on slopes.
pub const ES_FLOOR: es_surface = 1;
/// It is neither a floor nor a ceiling.
pub const ES_WALL: es_surface = 2;
/// It faces down, within the limit on slopes.
pub const ES_CEILING: es_surface = 3;

/// A share from 0 to 1. All zero is none.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct es_fraction {
    numerator: i32,
    denominator: u32,
}

/// How a body slides. Start from all zero, which suits a view from above: every surface is a wall.
#[repr(C)]
pub struct es_slide_rules {
    /// Makes a floor of each surface that faces this way and climbs at most `rise` in `run`.
    up: es_vector,
    rise: u16,
    run: u16,
    /// Unless the body is moving up, it ends on any floor that is within this of it.
    snap: es_vector,
    /// A body on a floor steps onto a ledge that is within this of it.
    step: es_vector,
    /// The body slips round a corner that it clips by up to this.
    slip: i32,
    /// What a bounce gives back of the velocity into a surface.
    restitution: es_fraction,
    /// What a bounce takes of the velocity along it.
    friction: es_fraction,
    /// `ES_DROP_THROUGH`, `ES_STOP_AT_CEILINGS`, `ES_STAND_IN_WEDGES`, `ES_BOUNCE`.
    flags: u32,
    reserved: [u32; 7],
}

/// A surface that a sliding body ran into. With `ES_NO_SURFACE` the other fields are not set.
#[repr(C)]
pub struct es_surface_hit {
    surface: es_surface,
    /// The obstacle's.
    id: u32,
    /// From the obstacle towards the body.
    normal: es_direction,
}

/// Where a slide takes a body, and what it meets.
#[repr(C)]
pub struct es_slide {
    /// How far to move the body.
    offset: es_vector,
    /// What the surfaces left of the motion: the velocity to go on with.
    velocity: es_vector,
    /// The last floor that it ran into: whether it is on the ground, and on what.
    floor: es_surface_hit,
    /// The last wall.
    wall: es_surface_hit,
    /// The last ceiling.
    ceiling: es_surface_hit,
    /// It was in overlap, and was pushed out before it moved.
    was_pushed_out: bool,
    /// It is in overlap with no way out nearby, and made no move of its own.
    is_stuck: bool,
    /// It is stuck because a moving obstacle left it no room.
    is_crushed: bool,
    /// It met the most surfaces that one motion may, with some motion left. It is clear all the same.
    reached_limit: bool,
    leg_count: u32,
    /// The straight legs of its path, for `es_each_sensor`.
    legs: [es_vector; ES_MAX_LEGS],
    reserved: [u32; 4],
}

/// One obstacle that a body struck, or that struck it.
#[repr(C)]
pub struct es_impact {
    hit: es_surface_hit,
    /// Where they met, within 2.
    point: es_point,
    /// How fast they closed along the normal, rounded up.
    speed: i32,
    /// It is one of those between which the body is crushed.
    is_crushing: bool,
    reserved: [u32; 2],
}

/// Works out how a shape with an interior moves by `motion` through a level, sliding along what it
/// meets. A body that starts clear ends clear at any speed. The caller then moves it by the offset.
#[no_mangle]
pub extern "C" fn es_move_and_slide(
    level: Option<&es_level>,
    body: Option<&es_shape>,
    motion: es_vector,
    rules: Option<&es_slide_rules>,
    result: Option<&mut es_slide>,
) -> es_status {
    run(|| {
        let spare = &mut { SPARE };
        let body = given(body)?.lend_solid(spare)?;
        let level = &Source::new(level)?;
        slide((level, level), body, motion, &given(rules)?.get()?, None, result)
    })
}

/// `es_move_and_slide`, linking only the code for a body that is a box.
#[no_mangle]
pub extern "C" fn es_move_and_slide_aabb(
    level: Option<&es_level>,
    body: Option<&es_aabb>,
    motion: es_vector,
    rules: Option<&es_slide_rules>,
    result: Option<&mut es_slide>,
) -> es_status {
    run(|| {
        let body = AnyShape::of(given(body)?.get()?);
        let level = &Source::new(level)?;
        slide((level, level), body, motion, &given(rules)?.get()?, None, result)
    })
}

/// `es_move_and_slide`, linking only the code for a box among boxes that are still. Any other obstacle that
/// it comes to, and a rule to step, slip or bounce, is an `ES_BAD_KIND`.
#[no_mangle]
pub extern "C" fn es_move_and_slide_blocks(
    level: Option<&es_level>,
    body: Option<&es_aabb>,
    motion: es_vector,
    rules: Option<&es_slide_rules>,
    result: Option<&mut es_slide>,
) -> es_status {
    run(|| {
        let (body, rules) = (AnyShape::of(given(body)?.get()?), given(rules)?);
        let is_plain =
            rules.step.x | rules.step.y | rules.slip == 0 && rules.flags & ES_BOUNCE == 0;
        require(is_plain, ES_BAD_KIND)?;
        let blocks = &Blocks::new(level)?;
        slide((blocks, &blocks.0), body, motion, &rules.plain()?, None, result)
    })
}

/// As `es_move_and_slide`, and lists every obstacle that the body strikes, such as both blocks over its
/// head. `result` is set even if they do not all fit.
#[no_mangle]
pub extern "C" fn es_move_and_slide_with(
    level: Option<&es_level>,
    body: Option<&es_shape>,
    motion: es_vector,
    rules: Option<&es_slide_rules>,
    result: Option<&mut es_slide>,
    impacts: *mut es_impact,
    capacity: usize,
    count: Option<&mut usize>,
) -> es_status {
    run(|| {
        let spare = &mut { SPARE };
        let body = given(body)?.lend_solid(spare)?;
        let (level, mut results) = (&Source::new(level)?, Results::new(impacts, capacity, count)?);
        let list = &mut |impact| level.note(results.push(|| describe(&impact)));
        slide((level, level), body, motion, &given(rules)?.get()?, Some(list), result)?;
        results.finish()
    })
}

impl es_slide_rules {
    /// Those that bring no code of their own.
    #[inline(always)]
    fn plain(&self) -> Checked<SlideRules<i32>> {
        let known = ES_DROP_THROUGH | ES_STOP_AT_CEILINGS | ES_STAND_IN_WEDGES | ES_BOUNCE;
        require(self.flags & !known == 0, ES_UNKNOWN_FLAG)?;
        let has = |flag| self.flags & flag != 0;
        let mut rules = SlideRules::new().snapping(self.snap.into());
        if let Some(up) = self.up.unless_zero() {
            rules = rules.with_floors(up, self.rise, self.run);
        }
        if has(ES_DROP_THROUGH) {
            rules = rules.dropping_through();
        }
        if has(ES_STOP_AT_CEILINGS) {
            rules = rules.stopping_at_ceilings();
        }
        if has(ES_STAND_IN_WEDGES) {
            rules = rules.standing_in_wedges();
        }
        Ok(rules)
    }

    #[inline(always)]
    fn get(&self) -> Checked<SlideRules<i32>> {
        let mut rules = self.plain()?.stepping(self.step.into()).slipping(self.slip);
        if self.flags & ES_BOUNCE != 0 {
            let share = |it| match it {
                es_fraction { numerator: 0, .. } => Fraction::new(0, 1),
                es_fraction { numerator, denominator } => Fraction::new(numerator, denominator),
            };
            rules = rules.bouncing(share(self.restitution), share(self.friction));
        }
        Ok(rules)
    }
}

impl From<&SurfaceHit> for es_surface_hit {
    #[inline(always)]
    fn from(hit: &SurfaceHit) -> Self {
        let surface = match hit.surface {
            Surface::Floor => ES_FLOOR,
            Surface::Wall => ES_WALL,
            Surface::Ceiling => ES_CEILING,
        };
        Self { surface, id: hit.id, normal: hit.normal.into() }
    }
}

#[inline(always)]
fn slide(
    (obstacles, level): (&impl Obstacles<i32>, &Source<'_>),
    body: AnyShape<'_>,
    motion: es_vector,
    rules: &SlideRules<i32>,
    visitor: Option<&mut dyn FnMut(Impact<i32>)>,
    result: Option<&mut es_slide>,
) -> Checked {
    let result = given(result)?;
    let stored = move_and_slide(body, motion.into(), obstacles, rules, visitor, |slide| {
        if level.check().is_ok() {
            store(result, slide);
        }
    });
    level.check()?;
    Ok(stored?)
}

#[inline(always)]
fn store(result: &mut es_slide, slide: LentSlide<'_>) {
    result.legs.iter_mut().zip(slide.legs).for_each(|(place, &leg)| *place = leg.into());
    result.leg_count = slide.legs.len() as u32;
    (result.offset, result.velocity) = (slide.offset.into(), slide.velocity.into());
    (result.was_pushed_out, result.is_stuck) = (slide.was_pushed_out, slide.is_stuck);
    (result.is_crushed, result.reached_limit) = (slide.is_crushed, slide.reached_limit);
    [result.floor.surface, result.wall.surface, result.ceiling.surface] = [ES_NO_SURFACE; 3];
    for hit in slide.hits {
        let last = match hit.surface {
            Surface::Floor => &mut result.floor,
            Surface::Wall => &mut result.wall,
            Surface::Ceiling => &mut result.ceiling,
        };
        *last = hit.into();
    }
}

fn describe(impact: &Impact<i32>) -> Checked<es_impact> {
    Ok(es_impact {
        hit: (&impact.hit()).into(),
        point: impact.point().into(),
        speed: impact.speed()?,
        is_crushing: impact.is_crushing(),
        reserved: [0; 2],
    })
}
