//! The crate imported whole, beside other names.

use core::cmp::Ordering::{self, *};
use core::ops::*;

use edgesweep::Location::*;
use edgesweep::*;
use fixed::types::*;

/// A user's own items outrank a glob's, whatever the crate comes to export.
struct Capsule(Segment<I16F16>);

impl Deref for Capsule {
    type Target = Segment<I16F16>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// A glob outranks the prelude, so the crate must export no `Result`, `Box` or the like.
fn boxed(point: Point<I16F16>) -> Result<Box<Option<Vec<Point<I16F16>>>>, String> {
    Ok(Box::new(Some(vec![point])))
}

fn depth(location: Location) -> Ordering {
    match location {
        Inside => Greater,
        Boundary => Equal,
        Outside => Less,
    }
}

pub fn run() {
    let capsule = Capsule(Segment::new(point!(0, 0), point!(4, 0)));
    let room: Aabb<I16F16> = aabb![(0, 0), (8, 8)];
    assert!(capsule.intersects(&room));
    assert_eq!(depth(room.locate(capsule.end)), Equal);
    assert!(boxed(capsule.start).is_ok());
}
