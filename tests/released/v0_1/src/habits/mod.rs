//! What users do that can break when an API only grows.

mod constants;
mod extensions;
mod globs;
mod inference;
mod sources;

pub fn run() {
    constants::run();
    extensions::run();
    globs::run();
    inference::run().expect("every shape is valid");
    sources::run().expect("every level is valid");
}
