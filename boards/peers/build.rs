//! Links defmt's table, and the Box2D that `boards/run` has compiled.

fn main() {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-env-changed=BOX2D_OBJECT");
    if let Ok(object) = std::env::var("BOX2D_OBJECT") {
        println!("cargo::rerun-if-changed={object}");
        println!("cargo::rustc-link-arg-bin=box2d={object}");
    }
}
