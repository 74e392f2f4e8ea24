//! Every public query on inputs that the optimiser knows nothing about, one module a family.

mod broad;
mod contacts;
mod levels;
mod maths;
mod motion;
mod outlines;
mod points;
mod regions;
mod segments;
mod shapes;
mod transforms;

use edgesweep::Scalar;

pub fn link<S: Scalar + 'static>() {
    points::link::<S>();
    segments::link::<S>();
    shapes::link::<S>();
    outlines::link::<S>();
    contacts::link::<S>();
    transforms::link::<S>();
    broad::link::<S>();
    motion::link::<S>();
    levels::link::<S>();
    regions::link::<S>();
    maths::link::<S>();
}

/// Makes the linker keep `query`, compiled for any input whatever.
pub fn keep<Input, Output>(query: fn(Input) -> Output) {
    core::hint::black_box(query);
}
