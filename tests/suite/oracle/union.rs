//! Merging figures into one outline, and finding a ray's way past them.

use super::{Figure, Line, Real, Spot, power_of_two, real};

/// Small beside anything in a scene of small whole numbers.
pub fn little() -> Real {
    power_of_two(-20)
}

/// Small beside the square of that.
pub fn tiny() -> Real {
    power_of_two(-60)
}

impl Spot {
    pub fn left(&self) -> Self {
        Self::new(-&self.y, self.x.clone())
    }
}

/// The union of straight-edged solids. Its interior is on the left of every edge.
pub fn merge(solids: &[Figure]) -> Figure {
    let edges: Vec<Line> = solids.iter().flat_map(Figure::edges).collect();
    let is_solid = |spot: Spot| solids.iter().any(|it| it.intersects(&Figure::Point(spot.clone())));
    let mut surface = Vec::new();
    for edge in &edges {
        let mut cuts: Vec<Spot> =
            edges.iter().filter_map(|it| edge.meet(it)).flat_map(|it| it.spots()).collect();
        cuts.sort();
        cuts.dedup();
        for ends in cuts.windows(2) {
            let piece = Line(ends[0].clone(), ends[1].clone());
            let (middle, aside) =
                (piece.at(&power_of_two(-1)), &piece.direction().left() * &little());
            match (is_solid(&middle + &aside), is_solid(&middle - &aside)) {
                (true, false) => surface.push((piece.0, piece.1)),
                (false, true) => surface.push((piece.1, piece.0)),
                _ => {}
            }
        }
    }
    surface.sort();
    surface.dedup();

    // A walk that comes back to a vertex has gone round a ring.
    let (mut rings, mut walk) = (Vec::new(), Vec::<Spot>::new());
    while let Some(next) =
        surface.iter().position(|(from, _)| walk.len() < 2 || walk.last() == Some(from))
    {
        let (from, to) = surface.remove(next);
        if walk.len() < 2 {
            walk = vec![from];
        }
        if let Some(start) = walk.iter().position(|spot| *spot == to) {
            rings.push(straightened(walk.split_off(start)));
        }
        walk.push(to);
    }
    Figure::Region(rings)
}

fn straightened(ring: Vec<Spot>) -> Vec<Spot> {
    let at = |index: usize| &ring[index % ring.len()];
    let turns = |&i: &usize| Line(at(i - 1).clone(), at(i).clone()).side(at(i + 1)).is_ne();
    (1..=ring.len()).filter(turns).map(|i| at(i).clone()).collect()
}

/// The earliest and the latest time at which a ray may be stopped. They differ only at a round figure.
///
/// The ray may go a tiny way to the left of its line or to the right, and may change lanes wherever the
/// line itself is free. It is stopped when it has lost both.
pub fn stopping_time(origin: &Spot, motion: &Spot, figures: &[Figure]) -> Option<[Real; 2]> {
    let ray = Line(origin.clone(), origin + motion);
    let mut times = vec![Real::ZERO, Real::ONE];
    for edge in figures.iter().flat_map(Figure::edges) {
        let crossings = ray.meet(&edge).into_iter().flat_map(|it| it.spots());
        let abreast = figures
            .iter()
            .any(Figure::is_round)
            .then(|| [ray.nearest(&edge.0), ray.nearest(&edge.1)]);
        times.extend(
            crossings
                .chain(abreast.into_iter().flatten())
                .map(|it| (&it - origin).dot(motion) / motion.dot(motion)),
        );
    }
    times.sort();
    times.dedup();

    let is_hit = |lane: i64, from: &Real, to: &Real| {
        let aside = &motion.left() * &(tiny() * real(lane));
        let path = Figure::Segment(&ray.at(from) + &aside, &ray.at(to) + &aside);
        figures.iter().any(|figure| figure.intersects(&path))
    };
    let (little, mut lost) = (&little(), [false; 2]);
    for (index, time) in times.iter().enumerate() {
        let mut lose = |from: &Real, to: &Real, starts_anew: bool| {
            lost = [(0, -1), (1, 1)]
                .map(|(side, lane)| (lost[side] && !starts_anew) || is_hit(lane, from, to));
            lost == [true; 2]
        };
        let from = if index == 0 { little / real(2) } else { time - little };
        if lose(&from, &(time + little), false) {
            return Some([time.clone(), time.clone()]);
        }
        let Some(next) = times.get(index + 1) else { break };
        let (from, to) = (time + little, next - little);
        let middle = (time + next) / real(2);
        if lose(&from, &to, !is_hit(0, &middle, &middle)) {
            return Some([time.clone(), next.clone()]);
        }
    }
    None
}
