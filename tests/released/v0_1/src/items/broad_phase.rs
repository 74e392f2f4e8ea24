//! The broad phase.

use super::*;

fn broad_phase<S: Scalar, const N: usize>() {
    has!(BroadPhase<S, N> {
        const fn new() -> BroadPhase<S, N>;
        const fn len(&BroadPhase<S, N>) -> usize;
        const fn is_empty(&BroadPhase<S, N>) -> bool;
        fn insert(&mut BroadPhase<S, N>, Aabb<S>, Layers) -> Result<Handle, Error>;
        fn update(&mut BroadPhase<S, N>, Handle, Aabb<S>) -> Result<(), Error>;
        fn set_layers(&mut BroadPhase<S, N>, Handle, Layers) -> Result<(), Error>;
        fn remove(&mut BroadPhase<S, N>, Handle) -> Result<(), Error>;
        fn pairs(&BroadPhase<S, N>) -> Pairs<'_, S>;
        fn query(&BroadPhase<S, N>, Aabb<S>, u32) -> Nearby<'_, S>;
    });
}
implements!([S: Scalar, const N: usize] BroadPhase<S, N>: Clone + Default + Debug);

fn handle() {
    has!(Handle {
        const fn index(Handle) -> usize;
    });
}
implements!([] Handle: Clone + Copy + Debug + PartialEq + Eq + PartialOrd + Ord + Hash);

fn layers() {
    has!(Layers {
        pub on: u32;
        pub mask: u32;
        const ALL: Layers;
        const fn new(u32, u32) -> Layers;
    });
}
implements!([] Layers: Clone + Copy + Debug + PartialEq + Eq + Hash);

implements! {
    ['a, S: Scalar] Pairs<'a, S>: Clone + Iterator<Item = (Handle, Handle)> + FusedIterator + Debug
}

implements!(['a, S: Scalar] Nearby<'a, S>: Clone + Iterator<Item = Handle> + FusedIterator + Debug);
