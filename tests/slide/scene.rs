//! One move, in pixels and free of any scalar, so that the checks are compiled once.
//!
//! `Debug` prints each of these as the Rust that builds it. y grows up.

use std::ops::{Add, Mul, Neg, Sub};

use edgesweep::Surface;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Xy(pub f64, pub f64);

impl Xy {
    pub const ZERO: Self = Self(0.0, 0.0);

    pub fn dot(self, other: Self) -> f64 {
        self.0 * other.0 + self.1 * other.1
    }

    pub fn cross(self, other: Self) -> f64 {
        self.0 * other.1 - self.1 * other.0
    }

    pub fn length(self) -> f64 {
        self.0.hypot(self.1)
    }

    /// The larger magnitude of the two coordinates.
    pub fn reach(self) -> f64 {
        self.0.abs().max(self.1.abs())
    }

    pub fn rounded(self, step: f64) -> Self {
        Self((self.0 / step).round() * step, (self.1 / step).round() * step)
    }
}

impl Add for Xy {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0, self.1 + other.1)
    }
}

impl Sub for Xy {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        self + -other
    }
}

impl Neg for Xy {
    type Output = Self;
    fn neg(self) -> Self {
        self * -1.0
    }
}

impl Mul<f64> for Xy {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self(self.0 * factor, self.1 * factor)
    }
}

/// A box with its sides along the axes, as its least and its greatest corner.
#[derive(Clone, Copy, Debug)]
pub struct Bounds(pub Xy, pub Xy);

impl Bounds {
    pub fn around(points: &[Xy]) -> Self {
        points.iter().fold(Self(points[0], points[0]), |Self(low, high), it| {
            Self(Xy(low.0.min(it.0), low.1.min(it.1)), Xy(high.0.max(it.0), high.1.max(it.1)))
        })
    }

    pub fn grown(self, margin: f64) -> Self {
        Self(self.0 - Xy(margin, margin), self.1 + Xy(margin, margin))
    }

    pub fn swept(self, motion: Xy) -> Self {
        Self::around(&[self.0, self.1, self.0 + motion, self.1 + motion])
    }

    /// The wider of the gaps along the two axes, or zero.
    pub fn gap(self, other: Self) -> f64 {
        let (ahead, behind) = (other.0 - self.1, self.0 - other.1);
        [ahead.0, ahead.1, behind.0, behind.1].into_iter().fold(0.0, f64::max)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Rect(Xy, Xy),
    Ball(Xy, f64),
    Pill(Xy, Xy, f64),
    /// A convex polygon.
    Convex(Vec<Xy>),
    /// An open polyline.
    Path(Vec<Xy>),
    /// A closed polyline.
    Ring(Vec<Xy>),
}

impl Form {
    /// A box's go anticlockwise. A ball's is its centre.
    pub fn vertices(&self) -> Vec<Xy> {
        match *self {
            Self::Rect(low, high) => vec![low, Xy(high.0, low.1), high, Xy(low.0, high.1)],
            Self::Ball(center, _) => vec![center],
            Self::Pill(start, end, _) => vec![start, end],
            Self::Convex(ref all) | Self::Path(ref all) | Self::Ring(ref all) => all.clone(),
        }
    }

    /// A ball has one, of no length.
    pub fn edges(&self) -> Vec<[Xy; 2]> {
        let vertices = self.vertices();
        let count = vertices.len() - usize::from(matches!(self, Self::Path(_)));
        (0..count).map(|i| [vertices[i], vertices[(i + 1) % vertices.len()]]).collect()
    }

    pub fn radius(&self) -> f64 {
        match *self {
            Self::Ball(_, radius) | Self::Pill(.., radius) => radius,
            _ => 0.0,
        }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds::around(&self.vertices()).grown(self.radius())
    }

    /// The middle of the bottom of its bounds.
    pub fn feet(&self) -> Xy {
        let Bounds(low, high) = self.bounds();
        Xy((low.0 + high.0) / 2.0, low.1)
    }

    pub fn map(&self, place: impl Fn(Xy) -> Xy) -> Self {
        let all = |vertices: &[Xy]| vertices.iter().copied().map(&place).collect();
        match *self {
            Self::Rect(low, high) => Self::Rect(place(low), place(high)),
            Self::Ball(center, radius) => Self::Ball(place(center), radius),
            Self::Pill(start, end, radius) => Self::Pill(place(start), place(end), radius),
            Self::Convex(ref vertices) => Self::Convex(all(vertices)),
            Self::Path(ref vertices) => Self::Path(all(vertices)),
            Self::Ring(ref vertices) => Self::Ring(all(vertices)),
        }
    }

    pub fn moved(&self, offset: Xy) -> Self {
        self.map(|vertex| vertex + offset)
    }

    /// The distance between two forms that do not overlap, rounded as doubles are.
    pub fn distance(&self, other: &Self) -> f64 {
        let to_edge = |point: Xy, [start, end]: [Xy; 2]| {
            let (along, away) = (end - start, point - start);
            let share = if start == end { 0.0 } else { away.dot(along) / along.dot(along) };
            (away - along * share.clamp(0.0, 1.0)).length()
        };
        let mut least = f64::INFINITY;
        for (vertices, edges) in [(self, other), (other, self)] {
            let edges = edges.edges();
            for vertex in vertices.vertices() {
                least = edges.iter().map(|&edge| to_edge(vertex, edge)).fold(least, f64::min);
            }
        }
        least - self.radius() - other.radius()
    }
}

/// A box, a ball, a capsule and a diamond: each 8 pixels wide, and standing on the origin.
pub fn models() -> [Form; 4] {
    [
        Form::Rect(Xy(-4.0, 0.0), Xy(4.0, 16.0)),
        Form::Ball(Xy(0.0, 4.0), 4.0),
        Form::Pill(Xy(0.0, 4.0), Xy(0.0, 12.0), 4.0),
        Form::Convex(vec![Xy(0.0, 0.0), Xy(4.0, 6.0), Xy(0.0, 12.0), Xy(-4.0, 6.0)]),
    ]
}

pub fn rect(left: f64, bottom: f64, right: f64, top: f64) -> Form {
    Form::Rect(Xy(left, bottom), Xy(right, top))
}

/// An obstacle. Its id is its place in the level's list.
#[derive(Clone, Debug, PartialEq)]
pub enum Block {
    Solid(Form),
    /// It blocks from above.
    OneWay(Form),
}

impl Block {
    pub fn form(&self) -> &Form {
        match self {
            Self::Solid(form) | Self::OneWay(form) => form,
        }
    }

    pub fn with_form(&self, form: Form) -> Self {
        match self {
            Self::Solid(_) => Self::Solid(form),
            Self::OneWay(_) => Self::OneWay(form),
        }
    }

    /// Each edge of a polyline. Any other block is convex already.
    pub fn convex_pieces(&self) -> Vec<Self> {
        match self.form() {
            line @ (Form::Path(_) | Form::Ring(_)) => {
                line.edges().iter().map(|edge| self.with_form(Form::Path(edge.to_vec()))).collect()
            }
            _ => vec![self.clone()],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rules {
    /// The rise and the run of the steepest floor.
    pub floors: Option<(u16, u16)>,
    /// How far down it snaps.
    pub snap: f64,
    pub drops: bool,
    pub extra: Extra,
}

impl Rules {
    pub const FROM_ABOVE: Self =
        Self { floors: None, snap: 0.0, drops: false, extra: Extra::Plain };
    pub const WALKING: Self = Self { floors: Some((1, 1)), ..Self::FROM_ABOVE };

    pub fn with(self, extra: Extra) -> Self {
        Self { extra, ..self }
    }
}

/// A rule that the ideal slide does not know.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Extra {
    Plain,
    /// The restitution and the friction, in tenths.
    Bouncing(u8, u8),
    Stepping(f64),
    Slipping(f64),
    StoppingAtCeilings,
    StandingInWedges,
    /// The last four at once.
    Forgiving(f64),
}

/// An obstacle where it ends the frame, and its motion.
#[derive(Clone, Debug)]
pub struct Mover(pub Block, pub Xy);

impl Mover {
    /// The first one's id. The others follow.
    pub const ID: u32 = 500;
}

/// One call of `move_and_slide`.
#[derive(Clone, Debug, PartialEq)]
pub struct Move {
    pub body: Form,
    pub motion: Xy,
    pub rules: Rules,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Of length 1.
    pub normal: Xy,
    pub surface: Surface,
    pub id: u32,
}

/// What the visitor is told.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub touch: Touch,
    pub point: Xy,
    pub speed: f64,
    pub is_crushing: bool,
}

/// What came of a [`Move`].
#[derive(Clone, Debug, PartialEq)]
pub struct Outcome {
    pub body: Form,
    pub offset: Xy,
    pub velocity: Xy,
    pub legs: Vec<Xy>,
    pub hits: Vec<Touch>,
    pub floor: Option<Touch>,
    pub wall: Option<Touch>,
    pub ceiling: Option<Touch>,
    pub was_pushed_out: bool,
    pub is_stuck: bool,
    pub is_crushed: bool,
    pub reached_limit: bool,
}
