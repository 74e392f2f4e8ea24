//! Plays a [`Move`] in some scalar, somewhere in its range, and gives the outcome in pixels.

use edgesweep::math::Fraction;
use edgesweep::movement::SlideShape;
use edgesweep::{
    Aabb, Capsule, Circle, Obstacle, Obstacles, Point, Polygon, Polyline, Segment, Shape,
    SlideRules, SurfaceHit, Tile, TileGrid, Vector,
};
use fixed::types::{I16F16, I24F8};

use crate::map::{COLUMNS, LEGEND, Map, ROWS, TILE};
use crate::scene::{Block, Blow, Bounds, Extra, Form, Move, Mover, Outcome, Rules, Touch, Xy};
use crate::units::{Step, Unit, by, pixels, unchecked_step, unpack, walk};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    I16,
    I32,
    I64,
    Fixed8,
    Fixed16,
    F32,
    F64,
}

impl Number {
    pub const ALL: [Self; 7] =
        [Self::I16, Self::I32, Self::I64, Self::Fixed8, Self::Fixed16, Self::F32, Self::F64];
}

/// How a scene's pixels become coordinates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    pub number: Number,
    /// Whether the scene lies near the end of an integer's range, or where floats are coarse.
    pub is_far: bool,
    /// −1 on each axis that is mirrored, and otherwise 1.
    pub mirror: Xy,
}

pub trait Stage {
    /// The grid step, in pixels.
    fn step(&self) -> f64;

    /// Moves the body as its own type.
    fn slide(&self, asked: &Move) -> Outcome;

    /// Moves the body as a `Shape`, with a visitor, and with more obstacles that may move.
    fn slide_among(&self, asked: &Move, movers: &[Mover]) -> (Outcome, Vec<Blow>);

    /// Takes a body along the legs. Gives where it ends, rounded as the scalar rounds it, and the
    /// ids of the solid obstacles that it overlaps on the way.
    fn walk(&self, body: &Form, legs: &[Xy]) -> (Form, Vec<u32>);

    fn overlapped(&self, body: &Form) -> Vec<u32> {
        self.walk(body, &[Xy::ZERO]).1
    }
}

impl View {
    pub fn of(number: Number) -> Self {
        Self { number, is_far: false, mirror: Xy(1.0, 1.0) }
    }

    pub fn is_float(self) -> bool {
        matches!(self.number, Number::F32 | Number::F64)
    }

    pub fn stage(self, map: &Map) -> Box<dyn Stage> {
        match self.number {
            Number::I16 => Typed::<i16>::boxed(self, 1_500.0, map),
            Number::I32 => Typed::<i32>::boxed(self, 2_147_483_000.0, map),
            Number::I64 => Typed::<i64>::boxed(self, 8_388_000.0, map),
            Number::Fixed8 => Typed::<I24F8>::boxed(self, 8_388_000.0, map),
            Number::Fixed16 => Typed::<I16F16>::boxed(self, 32_200.0, map),
            Number::F32 => Typed::<f32>::boxed(self, 30_000.0, map),
            Number::F64 => Typed::<f64>::boxed(self, 1e12, map),
        }
    }

    /// A sum of the scalar's values, as the scalar would round it.
    pub fn rounded(self, sum: Xy) -> Xy {
        let single = |value: f64| f64::from(value as f32);
        if self.number == Number::F32 { Xy(single(sum.0), single(sum.1)) } else { sum }
    }

    fn mirrored(self, vector: Xy) -> Xy {
        Xy(vector.0 * self.mirror.0, vector.1 * self.mirror.1)
    }
}

struct Typed<S: Unit> {
    view: View,
    origin: Vector<S>,
    level: (Vec<TileGrid<'static, S>>, Vec<Obstacle<'static, S>>),
}

/// The blocks' ids come before the tiles'.
const FIRST_TILE: u32 = 1_000;

impl<S: Unit> Typed<S> {
    fn boxed(view: View, far: f64, map: &Map) -> Box<dyn Stage> {
        let origin = if view.is_far { by(far, -far) } else { Vector::ZERO };
        let mut stage = Self { view, origin, level: Default::default() };
        for (id, block) in (0..).zip(&map.blocks) {
            stage.level.1.push(stage.obstacle(block, stage.points(block.form()).leak(), id));
        }
        if !map.tiles.is_empty() {
            stage.level.0.push(stage.grid(map));
        }
        Box::new(stage)
    }

    fn grid(&self, map: &Map) -> TileGrid<'static, S> {
        let Xy(across, up) = self.view.mirror;
        let in_cell = Self { origin: Vector::ZERO, level: Default::default(), ..*self };
        let back = Xy(across.min(0.0), up.min(0.0));
        let shaped = |form: Form| Tile::shaped(in_cell.lasting_shape(&form.moved(back * TILE)));
        let tiles = LEGEND.map(|(letter, vertices)| match letter {
            b' ' => Tile::EMPTY,
            b'#' => Tile::SOLID,
            b'-' => shaped(Form::Rect(vertices[0], vertices[2])).one_way(by(0.0, up)),
            _ => shaped(Form::Convex(vertices.to_vec())),
        });
        let counted = |i, count, way: f64| if way < 0.0 { count - 1 - i } else { i };
        let cell = |i| (counted(i % COLUMNS, COLUMNS, across), counted(i / COLUMNS, ROWS, up));
        let entries = (0..COLUMNS * ROWS).map(cell).map(|(x, y)| map.tile(x, y) as u8);
        let first = Xy(cell(0).0 as f64, cell(0).1 as f64) * TILE;
        let first = Aabb::new(self.point(first), self.point(first + Xy(TILE, TILE))).unwrap();
        TileGrid::new(Vec::from_iter(entries).leak(), COLUMNS, first, Vec::from(tiles).leak())
            .unwrap()
            .with_first_id(FIRST_TILE)
    }

    fn vector(&self, vector: Xy) -> Vector<S> {
        let Xy(x, y) = self.view.mirrored(vector);
        by(x, y)
    }

    fn point(&self, point: Xy) -> Point<S> {
        self.vector(point).to_point() + self.origin
    }

    fn xy(&self, vector: Vector<S>) -> Xy {
        let (x, y) = pixels(vector);
        self.view.mirrored(Xy(x, y))
    }

    fn points(&self, form: &Form) -> Vec<Point<S>> {
        form.vertices().into_iter().map(|vertex| self.point(vertex)).collect()
    }

    fn lasting_shape(&self, form: &Form) -> Shape<'static, S> {
        shape(form, self.points(form).leak())
    }

    fn form(&self, model: &Form, shape: Shape<'_, S>) -> Form {
        let place = |point: Point<S>| self.xy(point.to_vector() - self.origin);
        match shape {
            Shape::Aabb(aabb) => {
                let Bounds(low, high) = Bounds::around(&[aabb.min(), aabb.max()].map(place));
                Form::Rect(low, high)
            }
            Shape::Circle(circle) => Form::Ball(place(circle.center()), model.radius()),
            Shape::Capsule(capsule) => {
                let Segment { start, end } = capsule.segment();
                Form::Pill(place(start), place(end), model.radius())
            }
            Shape::Polygon(polygon) => {
                Form::Convex(edgesweep::Outline::vertices(&polygon).map(place).collect())
            }
            other => panic!("not a body: {other:?}"),
        }
    }

    fn obstacle<'a>(&self, block: &Block, points: &'a [Point<S>], id: u32) -> Obstacle<'a, S> {
        let obstacle = Obstacle::new(shape(block.form(), points), id);
        match block {
            Block::Solid(_) => obstacle,
            Block::OneWay(_) => obstacle.one_way(self.vector(Xy(0.0, 1.0))),
        }
    }

    fn rules(&self, &Rules { floors, snap, drops, extra }: &Rules) -> SlideRules<S> {
        let up = |height| self.vector(Xy(0.0, height));
        let tenths = |count: u8| Fraction::new(count.into(), 10);
        let mut rules = SlideRules::new().snapping(up(-snap));
        if let Some((rise, run)) = floors {
            rules = rules.with_floors(up(1.0), rise, run);
        }
        if drops {
            rules = rules.dropping_through();
        }
        match extra {
            Extra::Plain => rules,
            Extra::Bouncing(restitution, friction) => {
                rules.bouncing(tenths(restitution), tenths(friction))
            }
            Extra::Stepping(height) => rules.stepping(up(height)),
            Extra::Slipping(distance) => rules.slipping(by(distance, 0.0).x),
            Extra::StoppingAtCeilings => rules.stopping_at_ceilings(),
            Extra::StandingInWedges => rules.standing_in_wedges(),
            Extra::Forgiving(most) => rules
                .stepping(up(most))
                .slipping(by(most, 0.0).x)
                .stopping_at_ceilings()
                .standing_in_wedges(),
        }
    }

    fn touch(&self, SurfaceHit { normal, surface, id, .. }: SurfaceHit) -> Touch {
        let Vector { x, y } = normal.with_length(1.0);
        Touch { normal: self.view.mirrored(Xy(x, y)), surface, id }
    }

    fn outcome(&self, body: Form, step: Step<S>) -> Outcome {
        let [floor, wall, ceiling] = step.last_hits.map(|hit| hit.map(|hit| self.touch(hit)));
        Outcome {
            body,
            offset: self.xy(step.offset),
            velocity: self.xy(step.velocity),
            legs: step.legs.iter().map(|&leg| self.xy(leg)).collect(),
            hits: step.hits.iter().map(|&hit| self.touch(hit)).collect(),
            floor,
            wall,
            ceiling,
            was_pushed_out: step.was_pushed_out,
            is_stuck: step.is_stuck,
            is_crushed: step.is_crushed,
            reached_limit: step.reached_limit,
        }
    }
}

fn shape<'a, S: Unit>(form: &Form, points: &'a [Point<S>]) -> Shape<'a, S> {
    let radius = by::<S>(form.radius(), 0.0).x;
    match form {
        Form::Rect(..) => Aabb::new(points[0], points[2]).map(Shape::from),
        Form::Ball(..) => Circle::new(points[0], radius).map(Shape::from),
        Form::Pill(..) => Capsule::new(Segment::new(points[0], points[1]), radius).map(Shape::from),
        Form::Convex(_) => Polygon::new(points).map(Shape::from),
        Form::Path(_) if points.len() == 2 => Ok(Segment::new(points[0], points[1]).into()),
        Form::Path(_) => Polyline::open(points).map(Shape::from),
        Form::Ring(_) => Polyline::closed(points).map(Shape::from),
    }
    .unwrap()
}

impl<S: Unit> Stage for Typed<S> {
    fn step(&self) -> f64 {
        let coarsening = (pixels(self.origin).0.max(512.0) / 512.0).log2().floor().exp2();
        if S::IS_FLOAT { S::STEP * coarsening } else { S::STEP }
    }

    fn slide(&self, Move { body: model, motion, rules }: &Move) -> Outcome {
        let (points, level) = (self.points(model), (&self.level.0[..], &self.level.1[..]));
        let mut body = shape(model, &points);
        let step = unchecked_step(&mut body, self.vector(*motion), &level, &self.rules(rules));
        self.outcome(self.form(model, body), step)
    }

    fn slide_among(&self, asked: &Move, movers: &[Mover]) -> (Outcome, Vec<Blow>) {
        let outlines = Vec::from_iter(movers.iter().map(|mover| self.points(mover.0.form())));
        let mut moving = Vec::new();
        for ((id, Mover(block, motion)), points) in (Mover::ID..).zip(movers).zip(&outlines) {
            moving.push(self.obstacle(block, points, id).moving(self.vector(*motion)));
        }
        let level: &dyn Obstacles<S> = &((&self.level.0[..], &self.level.1[..]), &moving[..]);
        let (points, mut blows) = (self.points(&asked.body), Vec::new());
        let (motion, rules) = (self.vector(asked.motion), self.rules(&asked.rules));
        let mut body = shape(&asked.body, &points);
        let slide = body.move_and_slide_with(motion, level, &rules, |impact| {
            let speed = impact.speed().unwrap();
            blows.push(Blow {
                touch: self.touch(impact.hit()),
                point: self.xy(impact.point().to_vector() - self.origin),
                speed: pixels(Vector::new(speed, speed)).0,
                is_crushing: impact.is_crushing(),
            });
        });
        let step = unpack(slide.unwrap(), &mut body);
        (self.outcome(self.form(&asked.body, body), step), blows)
    }

    fn walk(&self, model: &Form, legs: &[Xy]) -> (Form, Vec<u32>) {
        let (points, level) = (self.points(model), (&self.level.0[..], &self.level.1[..]));
        let legs = Vec::from_iter(legs.iter().map(|&leg| self.vector(leg)));
        let (body, ids) = walk(shape(model, &points), &legs, &level);
        (self.form(model, body), ids)
    }
}
