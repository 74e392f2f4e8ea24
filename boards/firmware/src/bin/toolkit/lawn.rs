//! A lawn of 128 vertices and radius 81, with four round beds of 8. Every ring has an index.
//!
//! Answers are checked against the rings one by one, as polygons.

use core::hint::black_box;

use board::rom;
use edgesweep::measure::{Clip, NearEdges, Separate, SignedDistance};
use edgesweep::{
    Circle, Collider, Direction, Location, Outline, Point, Polygon, Region, Segment, Solid, Vector,
    vector,
};
use firmware::meter::{Meter, Query, bench};
use firmware::number::{Number, number, point};
use firmware::outlines::indexed;
use firmware::{query, settings};
use workloads::PIXEL;
use workloads::outlines::{coast, visitors};

type Lawn = Region<'static, Number>;
type Mower = Circle<Number>;

const BEDS: [Vector<Number>; 4] =
    [vector!(35, 0), vector!(0, 35), vector!(-35, 0), vector!(0, -35)];

#[inline(never)]
pub fn run() {
    let border = indexed::<128, 64>(rom::keep_all(coast(128, settings::seed())));
    let beds = visitors(128, settings::seed())
        .zip(BEDS)
        .map(|(bed, place)| indexed::<8, 4>(&bed.model).translated(place).unwrap());
    let mut rings = [border].into_iter().chain(beds);
    let rings = rom::keep_all((0..5).map(|_| rings.next().unwrap()));
    let lawn = Region::new(rings).unwrap();
    let mut random = settings::seed().stream(0x1A);
    let mowers = rom::keep_all((0..32).map(|_| {
        let center = [(); 2].map(|()| random.below(170 * PIXEL as u32) as i32 - 85 * PIXEL);
        Circle::new(point(center), number(6 * PIXEL)).unwrap()
    }));

    bench(
        "new-region-5",
        "edgesweep",
        [(rings, true)].into_iter(),
        query!(|rings| black_box(Region::new(rings)).is_ok()),
    );
    bench(
        "ring-crossing-lawn",
        "edgesweep",
        [(lawn, None)].into_iter(),
        query!(|lawn| lawn.ring_crossing()),
    );
    relate(lawn, mowers);
    measure(lawn, mowers);
    drive(lawn, mowers);
}

fn is_inside(lawn: &Lawn, at: Point<Number>) -> bool {
    lawn.rings().filter(|ring| ring.intersects(&at)).count() % 2 == 1
}

fn gap(lawn: &Lawn, at: Point<Number>) -> Number {
    let to_ring = |ring: Polygon<Number>| at.closest_points(&ring.outline()).unwrap().distance;
    lawn.rings().map(to_ring).min().unwrap()
}

fn cases<T>(
    lawn: Lawn,
    mowers: &[Mower],
    answer: fn(&Lawn, &Mower) -> T,
) -> impl Iterator<Item = ((Lawn, Mower), T)> {
    mowers.iter().map(move |mower| ((lawn, *mower), answer(&lawn, mower)))
}

#[inline(never)]
fn relate(lawn: Lawn, mowers: &[Mower]) {
    let inside = cases(lawn, mowers, |lawn, it| is_inside(lawn, it.center()));
    bench(
        "locate-lawn",
        "edgesweep",
        inside,
        query!(|(lawn, it)| lawn.locate(it.center()) == Location::Inside),
    );
    let met = cases(lawn, mowers, |lawn, it| {
        is_inside(lawn, it.center()) || gap(lawn, it.center()) <= it.radius()
    });
    bench("hit-lawn", "edgesweep", met, query!(|(lawn, it)| lawn.intersects(it)));
    let covered = cases(lawn, mowers, |lawn, it| {
        is_inside(lawn, it.center()) && gap(lawn, it.center()) > it.radius()
    });
    bench("covers-lawn", "edgesweep", covered, query!(|(lawn, it)| lawn.covers(it)));
}

#[inline(never)]
fn measure(lawn: Lawn, mowers: &[Mower]) {
    let signed = cases(lawn, mowers, |lawn, it| {
        Some(gap(lawn, it.center()) * if is_inside(lawn, it.center()) { -1 } else { 1 })
    });
    bench(
        "signed-distance-lawn",
        "edgesweep",
        signed,
        query!(|(lawn, it)| lawn.signed_distance(it.center()).ok().map(|found| found.distance)),
    );
    let gaps = cases(lawn, mowers, |lawn, it| {
        (!is_inside(lawn, it.center())).then(|| gap(lawn, it.center()))
    });
    bench(
        "separation-lawn",
        "edgesweep",
        gaps,
        query!(|(lawn, it)| black_box(it.center().separation(lawn))
            .ok()
            .flatten()
            .map(|found| found.closest.distance)),
    );
    let in_box = cases(lawn, mowers, |lawn, it| {
        lawn.edges().filter(|edge| edge.intersects(&it.bounds())).count()
    });
    bench(
        "edges-meeting-lawn",
        "edgesweep",
        in_box,
        query!(|(lawn, it)| lawn.edges_meeting(it.bounds()).count()),
    );
    let near =
        cases(lawn, mowers, |lawn, it| lawn.edges().filter(|edge| edge.intersects(it)).count());
    bench(
        "edges-within-lawn",
        "edgesweep",
        near,
        query!(|(lawn, it)| lawn.edges_within(&it.center(), it.radius()).count()),
    );
}

#[inline(never)]
fn drive(lawn: Lawn, mowers: &[Mower]) {
    // A lane starts and ends outside, and passes through no vertex.
    let lanes = mowers.iter().map(|it| {
        let lane = Segment::new(it.center() - vector!(200, 7), it.center() + vector!(200, 7));
        ((lawn, lane), lawn.edges().filter(|edge| edge.crosses(&lane)).count())
    });
    bench(
        "clip-lawn",
        "edgesweep",
        lanes,
        query!(|(lawn, lane)| lawn
            .clip(*lane)
            .flat_map(|run| [run.start, run.end])
            .filter_map(|end| end.point())
            .count()),
    );

    // A ray from outside, at each mower.
    let start = point([-120 * PIXEL, 0]);
    let rays = mowers.iter().map(|it| {
        let ray = (it.center() - start) * number(2 * PIXEL);
        (
            (lawn, start, ray),
            lawn.rings().next().unwrap().outline().intersects(&Segment::new(start, start + ray)),
        )
    });
    bench(
        "ray-lawn",
        "edgesweep",
        rays,
        query!(|(lawn, start, ray)| black_box(start.first_touch(*ray, lawn))
            .is_ok_and(|cast| cast.hit().is_some())),
    );

    // A ball that is up to a pixel into the border.
    let query: Query<(Lawn, Mower), _> =
        query!(|(lawn, it)| it.contact(lawn).and_then(|contact| contact.push_out().ok()));
    let mut meter = Meter::new("push-lawn", "edgesweep");
    for mower in mowers {
        let outside = Direction::try_from(mower.center().to_vector())
            .unwrap()
            .with_length(number(100 * PIXEL));
        let ball = Circle::new(outside.to_point(), gap(&lawn, outside.to_point()) + number(PIXEL))
            .unwrap();
        let push = meter.run(&mut (lawn, ball), query).unwrap();
        meter.check(lawn.rings().all(|ring| !ring.overlaps(&ball.translated(push).unwrap())));
    }
    meter.report();
}
