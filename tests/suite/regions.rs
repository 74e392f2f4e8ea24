//! Regions, in every query and against every shape.

use edgesweep::{
    Collider, EdgeSweep, Error, Location, Outline, Point, Polygon, Region, RegionBuf, Solid,
    Transform, region,
};

use crate::edge_pairs::listed;
use crate::oracle::{Figure, Line, Spot};
use crate::relations::{self, Relation};
use crate::scalars::{Exact, for_every_scalar};
use crate::scenes::{Scene, scenes_on};
use crate::stage::Layout;
use crate::{area, casts, contacts, distances};

for_every_scalar!(
    relate,
    share_rings,
    measure,
    are_in_contact,
    are_cast,
    list_their_edges,
    name_crossing_rings,
    are_lent_and_moved
);

fn scenes<S: Exact>(count: u64) -> impl Iterator<Item = Scene> {
    scenes_on(S::FORMAT, &Layout::ALL, &[3, 4, 6, 12], count)
}

fn pair(scene: &mut Scene) -> [Figure; 2] {
    let mut pair = [scene.region(), scene.any_figure()];
    scene.rng.shuffle(&mut pair);
    pair
}

fn relate<S: Exact>() {
    let mut holes = 0;
    for mut scene in scenes::<S>(64) {
        let region = scene.region();
        (0..3).for_each(|_| relations::check_pair::<S>(&region, &scene.any_figure()));
        scene.spots(4).iter().for_each(|spot| relations::check_locate::<S>(&region, spot));
        area::check::<S>(&region);
        holes += region.rings().iter().filter(|ring| !region.covers(ring)).count().min(1);
    }
    assert!(holes > 15, "only {holes} regions have a hole");
}

/// A region against its own rings: the plug of a hole, an island, all but one, and itself.
fn share_rings<S: Exact>() {
    for mut scene in scenes::<S>(32) {
        let region = scene.region();
        let mut rings: Vec<_> = region.rings().iter().map(Figure::vertices).collect();
        relations::check_pair::<S>(&region, &Figure::Polygon(rings[0].clone()));
        relations::check_pair::<S>(&region, &Figure::Loop(rings[0].clone()));
        rings.truncate(scene.rng.usize(1..=rings.len()));
        relations::check_pair::<S>(&region, &Figure::Region(rings));
    }
}

fn measure<S: Exact>() {
    let pairs = scenes::<S>(100).map(|mut it| pair(&mut it));
    assert!(pairs.filter(|[a, b]| distances::check::<S>(a, b)).count() > 1);
}

fn are_in_contact<S: Exact>() {
    let pairs = scenes::<S>(80).map(|mut it| pair(&mut it));
    assert!(pairs.filter(|[a, b]| contacts::check::<S>(a, b)).count() > 30);
}

fn are_cast<S: Exact>() {
    casts::cast_pairs::<S>(scenes::<S>(64), pair);
}

/// Rings touch at vertices, and a point that is sent from one to another passes through such places.
#[test]
fn rays_pass_between_rings_that_touch() {
    let mut hits = 0;
    for mut scene in scenes_on(i32::FORMAT, &[Layout::Roomy], &[3, 4], 100) {
        let region = scene.region();
        for start in scene.spots(8) {
            let aim = scene.rng.choice(region.vertices()).unwrap();
            let motion = &(&aim - &start) + &(&aim - &start);
            hits += casts::check::<i32>(&Figure::Point(start), &motion, &region);
        }
    }
    assert!(hits > 300, "only {hits} rays hit");
}

fn list_their_edges<S: Exact>() {
    for mut scene in scenes::<S>(40) {
        let (a, b) = (scene.region(), scene.region());
        let stored = [a.store::<S>(), b.store::<S>()];
        let [first, second] = stored.each_ref().map(|it| it.region());
        assert!(
            first.edges().map(Line::from).eq(a.edges())
                && first.vertices().map(Spot::from).eq(a.vertices())
        );
        assert_eq!([first.edges().len(), first.vertices().len()], [a.edges().len(); 2]);
        assert!((0..).map_while(|i| first.edge(i)).eq(first.edges()));

        let got = listed(first.edge_intersections(&second));
        let wanted = a.edge_meetings(&b);
        assert!(
            got.iter().map(|it| (it.0, it.1)).eq(wanted.iter().map(|it| (it.0, it.1))),
            "{a:?} and {b:?}"
        );
        let mut swept =
            listed(EdgeSweep::<S, 192>::new().intersections(&first, &second, None).unwrap());
        swept.sort_by_key(|&(a, b, _)| (a, b));
        assert_eq!(swept, got, "{a:?} and {b:?}");
    }
}

fn name_crossing_rings<S: Exact>() {
    let mut faults = 0;
    for mut scene in scenes::<S>(120) {
        let region = scene.region();
        assert_eq!(region.store::<S>().region().ring_crossing(), None, "{region:?}");
        let mut rings = region.rings();
        rings.insert(1, if scene.rng.u8(..4) == 0 { scene.tangled() } else { scene.convex() });
        let stored: Vec<_> = rings.iter().map(Figure::store::<S>).collect();
        let polygons: Vec<_> = stored.iter().map(|it| it.polygon()).collect();
        let region = Region::new(&polygons).unwrap();
        let Some(fault) = region.ring_crossing() else {
            let is_valid = (0..rings.len()).all(|i| i == 1 || rings[1].is_beside(&rings[i]));
            assert!(
                is_valid && rings[1].is_simple() && region.self_intersection().is_none(),
                "{rings:?}"
            );
            continue;
        };
        let ([own, other], [a, b]) = (fault.rings.map(|it| &rings[it]), fault.edges);
        match fault.rings[0] == fault.rings[1] {
            true => assert!(own.offending_edges().contains(&(a, b)), "{fault:?} in {rings:?}"),
            false => assert!(
                !own.is_beside(other) && own.edges()[a].meet(&other.edges()[b]).is_some(),
                "{fault:?} in {rings:?}"
            ),
        }
        let pair = region.self_intersection().unwrap();
        assert_eq!(
            [region.edge(pair.a), region.edge(pair.b)],
            [polygons[fault.rings[0]].edge(a), polygons[fault.rings[1]].edge(b)]
        );
        faults += 1;
    }
    assert!(faults > 60, "only {faults} regions are invalid");
}

fn are_lent_and_moved<S: Exact>() {
    for mut scene in scenes_on(S::FORMAT, &Layout::AFFINE, &[4, 6], 60) {
        let (model, other, offset) = (scene.region(), scene.any_figure(), scene.offset());
        let (moved, rings) = (model.moved(&offset), model.rings());
        let stored: Vec<_> = rings.iter().map(Figure::store::<S>).collect();
        let polygons: Vec<_> = stored.iter().map(|it| Polygon::new(&it.points).unwrap()).collect();
        let (lent, other) = (Region::new(&polygons).unwrap(), other.store::<S>());
        if moved.fits(S::FORMAT) {
            let (lent, owned) = (lent.translated(offset.vector()).unwrap(), moved.store::<S>());
            assert_eq!(lent.bounds(), owned.region().bounds());
            assert_eq!(
                Relation::of(lent.into(), other.shape()),
                Relation::of(owned.shape(), other.shape()),
                "{moved:?}"
            );
        } else if !S::FORMAT.is_float() {
            assert_eq!(lent.translated(offset.vector()).err(), Some(Error::OutOfRange));
        }
    }
}

static LAWN: Region<i32> =
    region![[(0, 0), (90, 0), (90, 60), (0, 60)], [indexed: (20, 20), (40, 20), (30, 40)]];

#[test]
fn a_buffer_refuses_a_ring_whole() {
    let mut buffer = RegionBuf::<i32, 8, 2, 4>::new();
    assert!(matches!(buffer.as_region(), Err(Error::TooFewVertices { .. })));
    assert!(matches!(Region::<i32>::new(&[]), Err(Error::TooFewVertices { .. })));
    buffer.set_transformed(&LAWN, &Transform::MIRROR_X, Point::ZERO).unwrap();
    let locate =
        |buffer: &RegionBuf<i32, 8, 2, 4>| buffer.as_region().unwrap().locate(Point::new(-30, 30));
    assert_eq!(locate(&buffer), Location::Outside);
    assert!(matches!(
        buffer.push_ring([(1, 1), (2, 1), (1, 2)]),
        Err(Error::Capacity { needed: 3, .. })
    ));

    assert!(buffer.pop_ring());
    let pond = [(-20, 20), (-40, 20), (-40, 40), (-30, 45), (-20, 40)];
    assert!(matches!(buffer.push_ring(pond), Err(Error::TooManyVertices { limit: 8, .. })));
    assert_eq!(buffer.push_ring([(1, 1), (2, 2), (3, 3)]), Err(Error::Collinear));
    let cut_off = pond[..3].iter().map(|&it| Ok(it)).chain([Err(Error::Empty)]);
    assert_eq!(buffer.try_push_ring(cut_off), Err(Error::Empty));
    assert_eq!(locate(&buffer), Location::Inside);
    buffer.push_ring(pond.into_iter().take(4)).unwrap();
    assert_eq!(locate(&buffer), Location::Outside);
}
