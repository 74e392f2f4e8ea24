//! Tells the library what its CPU can multiply and divide, and whether it is built for size.
//! Stable `cfg` can do neither.

use std::env;

/// What the arithmetic needs to know of a CPU.
#[derive(Clone, Copy, PartialEq)]
enum Core {
    /// Has a 32 × 32 → 64-bit multiply and a divider. Any CPU can run this code.
    Full,
    /// ARMv4T to ARMv6, which have no divider. Only their ARM state has the long multiply.
    ClassicArm { is_thumb: bool, is_v4t: bool },
    /// No long multiply: the Cortex-M0 and M23, and RISC-V without its M extension.
    Minimal,
}

impl Core {
    /// Stable Rust hides ARM's features, so a built-in target is known by its name.
    fn named(target: &str) -> Option<Self> {
        let name = target.split('-').next()?;
        let is_thumb = name.starts_with("thumb");
        match name {
            "armv4t" | "thumbv4t" => Some(Self::ClassicArm { is_thumb, is_v4t: true }),
            "armv5te" | "thumbv5te" | "armv6" | "thumbv6" if target.ends_with("-none-eabi") => {
                Some(Self::ClassicArm { is_thumb, is_v4t: false })
            }
            "thumbv6m" | "thumbv8m.base" => Some(Self::Minimal),
            _ => (name.contains("v7") || name.contains("v8")).then_some(Self::Full),
        }
    }

    /// A custom target file needs an unstable compiler, and that shows the features.
    fn with_features(architecture: &str, features: &str, wants_iwram: bool) -> Self {
        let has = |feature| features.split(',').any(|it| it == feature);
        match architecture {
            "riscv32" if !has("m") => Self::Minimal,
            "arm"
                if !has("thumb2") && ["thumb-mode", "soft-float", "v5te"].into_iter().any(has) =>
            {
                let (is_thumb, is_v4t) = (has("thumb-mode"), !has("v5te"));
                // Switching state does not compile unless the file allows it, and nothing tells
                // whether it does. So only `iwram` asks for that.
                let stays_in_thumb = is_thumb && !(is_v4t && wants_iwram);
                if stays_in_thumb { Self::Minimal } else { Self::ClassicArm { is_thumb, is_v4t } }
            }
            _ => Self::Full,
        }
    }
}

fn main() {
    println!("cargo::rerun-if-changed=src/build.rs");
    let setting = |name| env::var(name).unwrap_or_default();
    if setting("CARGO_CFG_TARGET_POINTER_WIDTH") == "16" {
        println!(
            "cargo::error=edgesweep needs a `usize` of 32 bits or more, and this target's has 16"
        );
    }

    let (architecture, features) =
        (setting("CARGO_CFG_TARGET_ARCH"), setting("CARGO_CFG_TARGET_FEATURE"));
    let wants_iwram = env::var_os("CARGO_FEATURE_IWRAM").is_some();
    let named = Core::named(&setting("TARGET"));
    let core = named.unwrap_or_else(|| Core::with_features(&architecture, &features, wants_iwram));
    let is_bare_arm = architecture == "arm" && setting("CARGO_CFG_TARGET_OS") == "none";
    if wants_iwram && is_bare_arm && named.is_none() && features.is_empty() {
        println!(
            "cargo::warning=`iwram` does nothing: neither the target's name nor its features tell \
             its CPU. For the GBA, give the target file the `llvm-target` thumbv4t-none-eabi"
        );
    }

    let is_v4t = matches!(core, Core::ClassicArm { is_v4t: true, .. });
    let switches_state = matches!(core, Core::ClassicArm { is_thumb: true, .. });
    let is_for_size = matches!(setting("OPT_LEVEL").as_str(), "s" | "z");

    for (name, is_set) in [
        // The long multiply is made of 16-bit halves.
        ("no_long_multiply", core == Core::Minimal),
        // Thumb code calls ARM code for its long multiply.
        ("switches_state", switches_state),
        ("no_divider", core != Core::Full),
        ("iwram", is_v4t && wants_iwram),
        // The GBA has cartridge to spare, and no cycles.
        ("small", is_for_size && !is_v4t),
    ] {
        println!("cargo::rustc-check-cfg=cfg({name})");
        if is_set {
            println!("cargo::rustc-cfg={name}");
        }
    }
}
