use super::keep;
use super::outlines::drain;
use edgesweep::measure::{Clip, NearEdges, StretchEnd};
use edgesweep::{Aabb, Point, Polygon, Region, RegionBuf, Scalar, Shape};

type Owned<S> = RegionBuf<S, 32, 4, 16>;

pub fn link<S: Scalar + 'static>() {
    keep(|rings: &'static [Polygon<S>]| Region::new(rings));
    keep(|region: Region<S>| (region.ring_crossing(), drain(region.rings())));
    keep(|(owned, all): (&mut Owned<S>, &[Point<S>])| owned.push_ring(all.iter().copied()));
    keep(|(owned, count): (&'static mut Owned<S>, usize)| {
        (owned.pop_ring(), owned.truncate_rings(count), owned.as_region())
    });
    keep(|(owned, original, transform, pivot): (&mut Owned<S>, Region<S>, _, _)| {
        owned.set_transformed(&original, &transform, pivot)
    });
    keep(|(region, lane): (Region<S>, _)| drain(region.clip(lane)));
    keep(|end: StretchEnd<S>| (end.time(), end.edge(), end.point()));
    keep(|(region, window): (Region<S>, Aabb<S>)| drain(region.edges_meeting(window)));
    keep(|(region, shape, distance): (Region<S>, Shape<S>, S)| {
        drain(region.edges_within(&shape, distance))
    });
}
