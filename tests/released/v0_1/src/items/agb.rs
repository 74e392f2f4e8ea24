//! What the feature `agb_fixnum-0_25` adds.

use agb_fixnum::{Num, Rect, Vector2D};

use super::*;

implements!([const N: usize] Num<i16, N>: Scalar);
implements!([const N: usize] Num<i32, N>: Scalar);

implements!([S] Point<S>: From<Vector2D<S>>);
implements!([S] Vector2D<S>: From<Point<S>>);
implements!([S] Vector<S>: From<Vector2D<S>>);
implements!([S] Vector2D<S>: From<Vector<S>>);
implements!([S: Scalar] Aabb<S>: TryFrom<Rect<S>, Error = Error>);
implements!([S: Scalar] Rect<S>: TryFrom<Aabb<S>, Error = Error>);
