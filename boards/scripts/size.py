"""Measures the flash and the stack that programs take."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .build import Build
from .emulate import emulate, sections
from .tools import HERE, Failure, output

PROGRAMS = sorted(path.stem.removeprefix("size-") for path in HERE.glob("footprint/src/bin/size-*.rs"))
PROGRAMS.remove("empty")
# These link quickly, so they are measured on every board and at both levels.
LIGHT = ["crossing", "polygon", "segment", "two-capacities", "two-fracs"]
# Not a program: all that the feature can put in IWRAM, with every query linked.
IWRAM = "iwram-O3"


class Footprint(NamedTuple):
    board: str
    program: str
    flash: int
    stack: int


def usual_programs(board: str) -> list[str]:
    for_size = PROGRAMS if board == "m0" else LIGHT
    return for_size + [f"{program}-O3" for program in LIGHT] + ([IWRAM] if board == "gba" else [])


def size(board: str, names: list[str]) -> Iterator[Footprint]:
    """A program is built at opt-level "s", or at 3 if its name ends in `-O3`."""
    for name in names:
        if name.removesuffix("-O3") not in PROGRAMS and name != IWRAM:
            raise Failure(f"there is no board or program '{name}': the programs are {', '.join(PROGRAMS)}")
    for build, suffix in [(Build(board, "small"), ""), (Build(board), "-O3")]:
        programs = [program for program in PROGRAMS if program + suffix in names]
        if not programs:
            continue
        files = build.link("footprint", [f"size-{program}" for program in ["empty", *programs]])
        (empty_flash, empty_stack), *others = (measure(board, elf) for elf in files)
        for program, (flash, stack) in zip(programs, others):
            yield Footprint(board, program + suffix, flash - empty_flash, stack - empty_stack)
    if IWRAM in names and board == "gba":
        [elf] = Build("gba", "iwram").link("footprint", ["integers"])
        yield Footprint(board, IWRAM, sections(elf)[".iwram"], 0)


def measure(board: str, elf: Path) -> tuple[int, int]:
    text, data = output("arm-none-eabi-size", elf).splitlines()[1].split()[:2]
    return int(text) + int(data), int(emulate(board, elf), 16)
