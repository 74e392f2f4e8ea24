//! A user's own traits on the library's types, under the names that anyone would pick.
//!
//! An inherent method of the same name would silently take the call. One in a trait that the
//! crate's root exports would make it ambiguous. Either way the result would not be `Mine`.

#[allow(unused_imports, reason = "every trait must be in scope")]
use edgesweep::*;

#[derive(Debug, PartialEq)]
struct Mine;

/// Gives the value's type these methods, and calls each both ways.
macro_rules! extend {
    ($value:expr => $Type:ty: $($method:ident)+) => {{
        trait Extension {
            $(fn $method(&self) -> Mine { Mine })+
        }
        impl Extension for $Type {}
        let value: $Type = $value;
        $(assert_eq!((value.$method(), <$Type>::$method(&value)), (Mine, Mine));)+
    }};
}

/// Its items must not clash with anything that a bound on `Scalar` brings in.
trait Arithmetic: Sized {
    const ONE: Mine = Mine;
    const EPSILON: Mine = Mine;
    const BITS: Mine = Mine;
    type Raw: Default;
    type Wide: Default;

    fn abs(self) -> Mine {
        Mine
    }

    fn sqrt(self) -> Mine {
        Mine
    }

    fn to_f32(self) -> Mine {
        Mine
    }
}

impl Arithmetic for i32 {
    type Raw = ();
    type Wide = ();
}

fn arithmetic<S: Scalar + Arithmetic>(value: S) -> [Mine; 6] {
    let _ = (S::Raw::default(), S::Wide::default());
    [S::ONE, S::EPSILON, S::BITS, value.abs(), value.sqrt(), value.to_f32()]
}

/// The commonest extension of all, written for every scalar.
trait Dot<S> {
    fn dot(self, other: Self) -> S;
}

impl<S: Scalar> Dot<S> for Vector<S> {
    fn dot(self, other: Self) -> S {
        self.x * other.x + self.y * other.y
    }
}

pub fn run() {
    assert_eq!(Vector::new(1, 2).dot(Vector::new(3, 4)), 11);
    assert!(arithmetic(4).iter().all(|it| *it == Mine));

    extend!(Vector::ZERO => Vector<i32>:
        abs angle cross length length_squared lerp magnitude normalize normalized perp
        perpendicular project reflect rotate rotated scale);
    extend!(Point::ZERO => Point<i32>: distance distance_squared distance_to lerp midpoint round);
    extend!(Segment::default() => Segment<i32>:
        center direction length midpoint normal reversed vector);
    extend!(Aabb::default() => Aabb<i32>:
        bottom center contains expand grow height inflate left right size top union width);
    extend!(circle![(0, 0), 1] => Circle<i32>: contains diameter grow inflate);
    extend!(polygon![(0, 0), (1, 0), (0, 1)] => Polygon<'_, i32>:
        center contains draw len perimeter);
    extend!(polyline![(0, 0), (1, 0)] => Polyline<'_, i32>: center draw len length);
    extend!(Shape::Point(Point::ZERO) => Shape<'_, i32>: center contains draw);
    extend!(Angle::ZERO => Angle: cos sin to_degrees to_radians);
}
