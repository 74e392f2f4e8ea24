//! Draws the pictures of the manual. Every answer in them is the library's.
//!
//! ```sh
//! cargo run --example pictures
//! ```

mod levels;
mod movement;
mod sheet;

use std::path::{Path, PathBuf};

use edgesweep::math::VectorMath;
use edgesweep::measure::{Clip, SignedDistance};
use edgesweep::{
    Aabb, Capsule, Circle, Collider, Intersection, Obstacle, Outline, Point, Polygon, Polyline,
    Region, Segment, SlideRules, Solid, Vector, capsule, polygon, polyline, region,
};
use svg::Document;

use sheet::{Ink, Panel, row};

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

static ROCK: Polygon<i32> =
    polygon![(20, 30), (60, 10), (110, 20), (80, 55), (110, 95), (50, 100), (15, 75)];

static LAWN: Region<i32> = region![
    [(10, 20), (95, 8), (150, 30), (140, 100), (75, 85), (15, 102)],
    [(35, 40), (65, 35), (50, 70)],
    [(95, 45), (125, 45), (120, 75), (100, 65)],
];

fn main() -> Outcome<()> {
    pictures()?.iter().try_for_each(|(path, picture)| Ok(svg::save(path, picture)?))
}

fn pictures() -> Outcome<[(PathBuf, Document); 8]> {
    let images = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    Ok([
        (images.join("relations.svg"), row(relations()?)),
        (images.join("edges.svg"), row(edges())),
        (images.join("regions.svg"), row(vec![lanes(), margins()?, bounce()?])),
        (images.join("measures.svg"), row(vec![distance()?, push_out()?, cast()?, slide()?])),
        (images.join("level-rays.svg"), row(levels::rays()?)),
        (images.join("level-shapes.svg"), row(levels::shapes()?)),
        (images.join("slides.svg"), row(movement::loops()?)),
        (images.join("platforms.svg"), row(movement::platforms()?)),
    ])
}

fn relations() -> Outcome<Vec<Panel>> {
    let ship: Polygon<i32> = polygon![(0, 0), (40, -9), (40, 9)];
    let panel = |x| {
        let ship = ship.translated(Vector::new(x, 55))?;
        Ok(Panel::new()
            .draw(Ink::Own, ROCK)
            .draw(Ink::Other, ship)
            .caption(format!("intersects: {}", ROCK.intersects(&ship)))
            .caption(format!("overlaps: {}", ROCK.overlaps(&ship)))
            .caption(format!("covers: {}", ROCK.covers(&ship))))
    };
    [95, 80, 60, 28].into_iter().map(panel).collect()
}

fn edges() -> Vec<Panel> {
    let segment = |start: (i32, i32), end: (i32, i32)| Segment::new(start.into(), end.into());
    let wall = segment((20, 80), (110, 35));
    let paths = [((40, 20), (100, 95)), ((70, 55), (110, 95)), ((70, 55), (140, 20))];
    let mut panels = Vec::from(paths.map(|(start, end)| {
        let path = segment(start, end);
        let panel = Panel::new().draw(Ink::Own, wall).draw(Ink::Other, path);
        let (panel, kind) = mark(panel, wall.intersection(&path).expect("they meet"));
        panel.caption(kind).caption(format!("crosses: {}", wall.crosses(&path)))
    }));

    let beam: Polyline<i32> = polyline![(5, 45), (100, 45), (145, 85), (85, 85)];
    let panel = Panel::new().draw(Ink::Own, ROCK).draw(Ink::Other, beam);
    let pairs = ROCK.edge_intersections(&beam);
    let panel = pairs.clone().fold(panel, |panel, pair| mark(panel, pair.intersection).0);
    panels.push(panel.caption("edge_intersections").caption(format!("{} pairs", pairs.count())));
    panels
}

fn mark(panel: Panel, intersection: Intersection<i32>) -> (Panel, &'static str) {
    match intersection {
        Intersection::Cross(crossing) => (panel.draw(Ink::Answer, crossing.point()), "Cross"),
        Intersection::Touch(point) => (panel.draw(Ink::Answer, point), "Touch"),
        Intersection::Overlap(shared) => (span(panel, shared.start, shared.end), "Overlap"),
    }
}

fn span(panel: Panel, start: Point<i32>, end: Point<i32>) -> Panel {
    panel
        .draw(Ink::Answer, Segment::new(start, end))
        .draw(Ink::Answer, start)
        .draw(Ink::Answer, end)
}

fn distance() -> Outcome<Panel> {
    let ball = Circle::new(Point::new(135, 60), 14)?;
    let closest = ball.closest_points(&ROCK)?;
    let panel = Panel::new().draw(Ink::Own, ball).draw(Ink::Other, ROCK);
    Ok(span(panel, closest.on_self, closest.on_other).caption("closest_points"))
}

fn push_out() -> Outcome<Panel> {
    let ball = Circle::new(Point::new(86, 52), 18)?;
    let pushed = ball.translated(ball.contact(&ROCK).ok_or("no overlap")?.push_out()?)?;
    let panel = Panel::new().draw(Ink::Own, ball).draw(Ink::Other, ROCK).draw(Ink::Moved, pushed);
    Ok(span(panel, ball.center(), pushed.center()).caption("contact, push_out"))
}

fn cast() -> Outcome<Panel> {
    let chest = Aabb::new(Point::new(135, 25), Point::new(153, 43))?;
    let hit = chest.first_overlap(Vector::new(-120, 80), &ROCK)?.hit().ok_or("no hit")?;
    let stopped = chest.translated(hit.stop)?;
    let panel = Panel::new().draw(Ink::Own, chest).draw(Ink::Other, ROCK).draw(Ink::Moved, stopped);
    Ok(span(panel, chest.centroid(), stopped.centroid()).caption("first_overlap"))
}

fn slide() -> Outcome<Panel> {
    let ground: Polyline<i32> = polyline![(10, 95), (80, 95), (155, 60)];
    let hero = Aabb::new(Point::new(15, 15), Point::new(29, 39))?;
    let rules = SlideRules::new().with_floors(Vector::new(0, -1), 1, 1);
    let slide =
        hero.move_and_slide(Vector::new(110, 220), &Obstacle::new(ground.into(), 0), &rules)?;
    let mut panel =
        Panel::new().draw(Ink::Own, hero).draw(Ink::Other, ground).draw(Ink::Moved, slide.body);
    let mut at = hero.centroid();
    for &leg in slide.legs() {
        panel = span(panel, at, at + leg);
        at += leg;
    }
    Ok(panel.caption("move_and_slide"))
}

fn lanes() -> Panel {
    let lanes = (14..102).step_by(11).map(|y| Segment::new(Point::new(0, y), Point::new(160, y)));
    let runs = lanes
        .flat_map(|lane| LAWN.clip(lane))
        .filter_map(|run| run.start.point().zip(run.end.point()));
    runs.fold(Panel::new().draw(Ink::Own, LAWN), |panel, (start, end)| span(panel, start, end))
        .caption("clip")
}

fn margins() -> Outcome<Panel> {
    let (mut panel, mut distances) = (Panel::new().draw(Ink::Own, LAWN), Vec::new());
    for point in [(22, 85), (50, 46), (78, 72), (90, 104)].map(Point::from) {
        let nearest = LAWN.signed_distance(point)?;
        panel = span(panel, point, nearest.point);
        distances.push(nearest.distance);
    }
    Ok(panel.caption("signed_distance").caption(format!("{distances:?}")))
}

/// Thirty frames of a capsule that bounces about a hole.
fn bounce() -> Outcome<Panel> {
    let yard: Region<i32> = region![
        [(5, 5), (155, 5), (155, 105), (5, 105)],
        [(15, 25), (110, 12), (146, 60), (120, 97), (20, 92)]
    ];
    let (mut puck, mut velocity): (Capsule<i32>, _) =
        (capsule![(40, 50), (50, 58), 7], Vector::new(11, -4));
    let mut panel = Panel::new().draw(Ink::Other, yard).draw(Ink::Own, puck);
    for _ in 0..30 {
        let (from, hit) = (puck.centroid(), puck.first_overlap(velocity, &yard)?.hit());
        puck = puck.translated(hit.map_or(velocity, |hit| hit.stop))?;
        panel = panel.draw(Ink::Answer, Segment::new(from, puck.centroid()));
        if let Some(hit) = hit {
            (panel, velocity) = (panel.draw(Ink::Moved, puck), velocity.reflect(hit.normal)?);
        }
    }
    Ok(panel.caption("first_overlap, reflect"))
}

#[test]
fn the_manual_shows_what_the_library_answers() -> Outcome<()> {
    for (path, picture) in pictures()? {
        let is_fresh = std::fs::read_to_string(&path)?.lines().eq(picture.to_string().lines());
        assert!(is_fresh, "{} is stale: run `cargo run --example pictures`", path.display());
    }
    Ok(())
}
