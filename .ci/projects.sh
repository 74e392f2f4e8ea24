# Shared by the checks that use the library from other projects. Source it from the repository's root.

source .ci/linted.sh

root=$PWD
# One folder for all of them, so that their common dependencies are built once.
export CARGO_TARGET_DIR=$root/target/projects
export CARGO_PROFILE_DEV_DEBUG=false
# And one release profile, the geofence's, so that `core` is built once too.
export CARGO_PROFILE_RELEASE_{OPT_LEVEL=s,LTO=true,CODEGEN_UNITS=1,DEBUG=true}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# about FILTER: asks jq about the library's manifest.
about() {
    cargo metadata --no-deps --format-version 1 --manifest-path "$root/Cargo.toml" |
        jq -r ".packages[] | select(.name == \"edgesweep\") | $1"
}

# m0 SUBCOMMAND ARGUMENTS...: cargo for the Cortex-M0, with no std or alloc to be found.
m0() {
    RUSTC_BOOTSTRAP=1 cargo "$1" --quiet --release -Zbuild-std=core --target thumbv6m-none-eabi "${@:2}"
}

# new_project NAME: makes an empty program outside the checkout, and enters it.
new_project() {
    cargo new --quiet --vcs none "$scratch/$1"
    cd "$scratch/$1"
}
