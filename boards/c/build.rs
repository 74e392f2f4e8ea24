//! Links defmt's table, and the C side that `boards/run` has compiled.

fn main() {
    println!("cargo::rustc-link-arg=-Tdefmt.x");
    println!("cargo::rerun-if-env-changed=C_OBJECT");
    if let Ok(object) = std::env::var("C_OBJECT") {
        println!("cargo::rerun-if-changed={object}");
        println!("cargo::rustc-link-arg={object}");
    }
}
