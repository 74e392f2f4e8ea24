"""Builds the C interface's static library, and the C programs in c/ that measure it."""

import re
from functools import cache
from pathlib import Path

from .box2d import CPUS
from .build import TARGETS, Build
from .tools import HERE, OUTPUT, output

CRATE = HERE.parent / "crates/edgesweep-c"
FLAGS = f"-mthumb -std=c99 -Wall -Wextra -Werror -ffunction-sections -fdata-sections --specs=nano.specs -I{CRATE}/include"

C_PROGRAMS = [name.replace("_", "-") for name in re.findall(r"^void (c_\w+)", (HERE / "c/sizes.c").read_text(), re.MULTILINE)]


@cache
def library(build: Build) -> str:
    """By the users' own command. Run here, it shares `core` and `fixed` with the firmware."""
    options = [f"--{build.variant}"] if build.variant else []
    return output(CRATE / "build", TARGETS[build.board], *options, env={"CARGO_TARGET_DIR": str(OUTPUT)}).strip()


def gcc(build: Build, *arguments: str | Path) -> None:
    level = "-Os" if build.variant == "small" else "-O2"
    output("arm-none-eabi-gcc", *CPUS[build.board].split(), level, *FLAGS.split(), *arguments)


def link_c_program(build: Build, program: str) -> Path:
    """One function of c/sizes.c, and all that it calls."""
    archive, elf = library(build), OUTPUT / program
    options = f"-Wl,--gc-sections,-z,noexecstack,--fatal-warnings,--entry={program.replace('-', '_')}"
    gcc(build, "-nostartfiles", options, "c/sizes.c", archive, "-o", elf)
    return elf


def link_c_calls(build: Build) -> Path:
    """The firmware that compares calls. Its C side keeps its own copy of each routine of the C library."""
    archive, merged = library(build), OUTPUT / f"c-calls-{build}.o"
    fresh = merged.with_suffix(".new")
    gcc(build, "-nostdlib", "-r", "-Wl,-z,noexecstack", "c/calls.c", archive, "-lc", "-lgcc", "-o", fresh)
    output("arm-none-eabi-objcopy", "--wildcard", "--keep-global-symbol=c_*", fresh)
    # Cargo would compile the firmware again for a new date.
    if not merged.exists() or merged.read_bytes() != fresh.read_bytes():
        fresh.replace(merged)
    [elf] = build.link("c", ["c"], env={"C_OBJECT": str(merged)})
    return elf
