"""Compiles firmware."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from .tools import OUTPUT, Failure, output

TARGETS = {"m4": "thumbv7em-none-eabihf", "m0": "thumbv6m-none-eabi", "gba": "thumbv4t-none-eabi"}
BOARDS = list(TARGETS)


class Build(NamedTuple):
    """A board, and a variant: `small` for opt-level "s", a feature of the firmware, or nothing."""

    board: str
    variant: str = ""

    def __str__(self) -> str:
        return self.suffixed(self.board)

    def suffixed(self, name: str) -> str:
        return f"{name}-{self.variant}" if self.variant else name

    def link(self, package: str, programs: list[str], *features: str, env: dict[str, str] | None = None) -> list[Path]:
        """Builds the programs side by side. Each file lasts until the next build of its name."""
        if self.variant == "small":
            flags = ["--config", ".cargo/small.toml"]
        else:
            flags = ["--features", self.variant]
        flags += ["--package", package, "--features", ",".join(features)]
        cross("build", self.board, *flags, *(f"--bin={program}" for program in programs), env=env)
        return [OUTPUT / TARGETS[self.board] / "release" / program for program in programs]


def cargo(*arguments: str, env: dict[str, str] | None = None) -> str:
    # The second lets a stable compiler build `core`, which rustup does not ship for the GBA.
    settings = {"CARGO_TARGET_DIR": str(OUTPUT), "RUSTC_BOOTSTRAP": "1"}
    return output("cargo", "--quiet", *arguments, env=settings | (env or {}))


def cross(subcommand: str, board: str, *arguments: str, env: dict[str, str] | None = None) -> None:
    if not (sysroot() / "lib/rustlib/src/rust/library").is_dir():
        raise Failure("Rust's source is missing. Install it with: rustup component add rust-src")
    crates = "core,alloc" if board == "m4" else "core"  # parry2d needs `alloc`.
    cargo(subcommand, "--release", f"-Zbuild-std={crates}", "--target", TARGETS[board], *arguments, env=env)


@cache
def sysroot() -> Path:
    return Path(output("rustc", "--print", "sysroot").strip())


@cache
def compiler() -> str:
    return output("rustc", "--version").strip()
