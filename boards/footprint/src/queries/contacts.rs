use super::keep;
use edgesweep::measure::Separate;
use edgesweep::{Collider, Contact, Manifold, Manifolds, Scalar, Shape};

pub fn link<S: Scalar + 'static>() {
    keep(|([a, b], distance): ([Shape<S>; 2], S)| a.within_distance(&b, distance));
    keep(|[a, b]: [Shape<S>; 2]| a.closest_points(&b));
    keep(|[a, b]: [Shape<S>; 2]| a.separation(&b));
    keep(|[a, b]: [&'static Shape<S>; 2]| a.contact(b));
    keep(|contact: Contact<S>| (contact.push_out(), contact.manifolds()));
    keep(|mut manifolds: Manifolds<S>| manifolds.next());
    keep(|it: Manifold<S>| (it.normal(), it.depth(), it.point(), it.second_point(), it.edges()));
}
