//! A short push-out for shapes that are not both convex.
//!
//! The pushes that clear one vertex from behind one edge form a half-plane, here called a wall.
//! The search takes the nearest wall and tries the shortest push past it. If the shapes overlap
//! there too, it adds the nearest wall from there, and so finds its way out of corners and wedges.
//! Only a push that `overlaps` confirms is returned, and going round the bounds always is one.

use super::convex::round_the_bounds;
use super::push::{clears, into_half_plane, narrow_vector, step, widen};
use super::round::Round;
use crate::kernel::{HalfPlane, Vector};
use crate::narrow::distance::{Chains, FeaturePair, longer_side, nearest};
use crate::number::{Number, Raw, rounded};
use crate::shape::{Proxy, Scratch};

/// How many walls the search starts from, and how many it may meet from each start.
const STARTS: usize = 6;
const WALLS: usize = 32;

const COMPASS: [[i64; 2]; 8] =
    [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// `None` if every way out leaves the scalar's range.
pub(crate) fn escape<R: Raw>(proxies: [Proxy<'_, R>; 2]) -> Option<Vector<R>> {
    let mut search = Escape { proxies, best: None };
    let mut passed = None;
    for _ in 0..STARTS {
        let Some((gap, wall)) = nearest_wall(proxies, passed.as_ref(), search.length()) else {
            break;
        };
        if !search.could_improve(&gap) || (search.follow(wall) == Some(1) && passed.is_none()) {
            break;
        }
        passed = Some(gap);
    }
    let is_stuck = search.best.is_none();
    for wall in round_the_bounds(&proxies[0].bounds(), &proxies[1].bounds()) {
        if search.could_improve(&wall)
            && let Some(push) = into_half_plane(proxies, &wall)
        {
            search.offer(push);
        }
    }
    if is_stuck {
        search.probe();
    }
    search.best
}

struct Escape<'a, R> {
    proxies: [Proxy<'a, R>; 2],
    best: Option<Vector<R>>,
}

impl<R: Raw> Escape<'_, R> {
    fn could_improve(&self, length: &HalfPlane<R>) -> bool {
        self.best.is_none_or(|best| length.cmp_length(&HalfPlane::of(widen(best))).is_lt())
    }

    fn length(&self) -> Option<R::Wide> {
        self.best.map(|best| HalfPlane::<R>::of(widen(best)).length())
    }

    /// Keeps a push if it is the shortest so far and clears.
    fn offer(&mut self, push: Vector<R>) -> bool {
        let is_better =
            self.could_improve(&HalfPlane::of(widen(push))) && clears(self.proxies, push);
        if is_better {
            self.best = Some(push);
        }
        is_better
    }

    /// Adds walls until the push past them clears, and says how many that took.
    ///
    /// A push rests on at most two walls, and the others are forgotten. Each new one lengthens
    /// the push, so the search does not go round in circles.
    fn follow(&mut self, mut wall: HalfPlane<R>) -> Option<usize> {
        let [a, b] = self.proxies;
        let mut earlier = [None; 2];
        for count in 1..=WALLS {
            let (mut push, other) = past_all(&wall, &earlier, Number::ZERO)?;
            if !self.could_improve(&HalfPlane::of(widen(push))) {
                return None;
            }
            if self.offer(push) {
                return Some(count);
            }
            // Rounding may have left it short: of a corner, or with floats of any wall.
            if R::IS_FLOAT || !(wall.is_passed(push) && other.is_none_or(|it| it.is_passed(push))) {
                let room = step(self.proxies, widen(push)).scaled(if R::IS_FLOAT { 2 } else { 0 });
                (push, _) = past_all(&wall, &earlier, room)?;
                if self.offer(push) {
                    return Some(count);
                }
            }
            earlier = [Some(wall), other];
            // A better push is within twice the best one's length of this one.
            let limit = self.length().map(|length| length.scaled(1));
            (_, wall) = nearest_wall([Proxy::of(&a.moved(push).ok()?), b], None, limit)?;
            wall.dot = wall.dot + wall.project(push);
        }
        None
    }

    /// Where walls lead nowhere, tries eight directions at growing lengths.
    fn probe(&mut self) {
        let [a, b] = self.proxies.map(|proxy| longer_side(&proxy.bounds()));
        let mut length = a.min(b).scaled(-5).max(a.max(b).scaled(-16));
        length = length.max(step(self.proxies, [length; 2]));
        // Each round is half as long again, and 1.5³⁰ is more than 2¹⁶.
        for _ in 0..30 {
            for direction in COMPASS {
                if let Some(push) =
                    narrow_vector(direction.map(|part| R::Wide::from_i64(part) * length))
                {
                    self.offer(push);
                }
            }
            length = length - (-length).scaled(-1);
            if !self.could_improve(&HalfPlane::along([1, 0], length)) {
                break;
            }
        }
    }
}

/// The shortest push past all the walls, with `room` for rounding, given that `last` is in the
/// way of the shortest push past the others. It rests on `last`, and perhaps on the wall given
/// with it.
fn past_all<R: Raw>(
    last: &HalfPlane<R>,
    earlier: &[Option<HalfPlane<R>>; 2],
    room: R::Wide,
) -> Option<(Vector<R>, Option<HalfPlane<R>>)> {
    let (last, [first, second]) = (last.padded(room), earlier);
    let passes = |wall: &Option<HalfPlane<R>>, push| wall.is_none_or(|wall| wall.is_passed(push));
    if let Some(alone) = narrow_vector(last.vector())
        && passes(first, alone)
        && passes(second, alone)
    {
        return Some((alone, None));
    }
    let corners = [(first, second), (second, first)].into_iter().filter_map(|(on, other)| {
        let push = corner(&on.as_ref()?.padded(room), &last)?;
        passes(other, push).then_some((push, *on))
    });
    corners.min_by_key(|(push, _)| push.x.widen().squared() + push.y.widen().squared())
}

/// The nearest vector to where two walls meet, by Cramer's rule.
fn corner<R: Raw>(a: &HalfPlane<R>, b: &HalfPlane<R>) -> Option<Vector<R>> {
    let cross = |[p, q]: [R::Wide; 2], [r, s]: [R::Wide; 2]| {
        R::Huge::from(p) * s.into() - R::Huge::from(q) * r.into()
    };
    let turn = cross(a.axis, b.axis);
    let solve = |scaled: R::Huge| {
        let scaled = if turn < Number::ZERO { -scaled } else { scaled };
        let value = rounded(scaled.div_rem(turn.abs()), turn.abs());
        (R::IS_FLOAT || value.to_i64().is_some()).then(|| R::shorten(value))
    };
    if turn == Number::ZERO {
        return None;
    }
    let x = solve(cross([a.dot, a.axis[1]], [b.dot, b.axis[1]]))?;
    narrow_vector([x, solve(cross([a.axis[0], a.dot], [b.axis[0], b.dot]))?])
}

/// The wall whose vertex and edge are nearest to each other, but farther than `passed`.
/// Gives that gap, and the wall. One beyond `limit` may be missed.
fn nearest_wall<R: Raw>(
    proxies @ [a, b]: [Proxy<'_, R>; 2],
    passed: Option<&HalfPlane<R>>,
    limit: Option<R::Wide>,
) -> Option<(HalfPlane<R>, HalfPlane<R>)> {
    let scratch = (&mut Scratch::new(), &mut Scratch::new());
    let chains = [a.chain(scratch.0), b.chain(scratch.1)];
    let round = Round::new(proxies, chains);
    let outside = round.as_ref().filter(|round| !round.is_inside());
    let (floor, limit) = match outside {
        Some(round) => (round.radius, Some(round.radius)),
        None => (passed.map_or(Number::ZERO, HalfPlane::length), limit),
    };
    let (pair, gap) = nearest(chains, floor, limit, |pair| {
        let pair = match outside {
            Some(round) => round.is_cut_by(&pair.edge).then_some(*pair),
            None => as_wall(chains, *pair),
        }?;
        passed.is_none_or(|passed| pair.gap().cmp_length(passed).is_gt()).then_some(pair)
    })?;
    let wall = match outside {
        Some(_) => pair.towards_first(gap.negated()),
        None => pair.towards_first(HalfPlane::across(&pair.edge, pair.vertex).turned()),
    };
    Some((gap, wall.lengthened(round.map_or(Number::ZERO, |round| round.radius))))
}

/// The pair with its vertex behind its edge, if the shapes could come to rest on each other
/// there. An edge with no interior has a back on both sides.
fn as_wall<R: Raw>(chains: Chains<'_, R>, mut pair: FeaturePair<R>) -> Option<FeaturePair<R>> {
    let [edges, vertices] = pair.ordered(chains);
    let FeaturePair { edge, vertex, .. } = pair;
    match edge.side(vertex) {
        side if side.is_gt() => {}
        side if side.is_lt() && !edges.has_area() => pair.edge = edge.reversed(),
        _ => return None,
    }
    let edge = pair.edge;
    let tip = vertices.corner(pair.vertex_index.min(vertices.edge_count() - 1), vertex);
    let is_tip = edge.delta().cross_sign(tip.arriving.delta()).is_ge()
        && edge.delta().cross_sign(tip.leaving.delta()).is_le()
        && !(vertices.has_area() && tip.side_of(&edge.delta().left()).is_gt());
    // Past the end of an edge, only a reflex corner leads back to it.
    let is_reflex = |end| {
        let corner = edges.corner(pair.edge_index, end);
        edge.side(corner.arriving.start).is_lt() || edge.side(corner.leaving.end).is_lt()
    };
    (is_tip && pair.overshot_end().is_none_or(is_reflex)).then_some(pair)
}
