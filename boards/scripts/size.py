"""Measures the flash and the stack that programs take."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .build import Build
from .c import C_PROGRAMS, link_c_program
from .emulate import emulate, sections
from .symbols import symbols
from .tools import HERE, Failure, output

PROGRAMS = sorted(path.stem.removeprefix("size-") for path in HERE.glob("footprint/src/bin/size-*.rs"))
PROGRAMS.remove("empty")
# These link quickly, so they are measured on every board and at both levels.
LIGHT = ["crossing", "polygon", "segment", "two-capacities", "two-fracs"]
# Not a program: all that the feature can put in IWRAM, with every query linked.
IWRAM = "iwram-O3"

# Code that was inlined into a function of another name escapes this.
CIRCLE_CODE = re.compile(r"edgesweep::.*(circle|radius|contact::round)", re.IGNORECASE)


class Footprint(NamedTuple):
    """In bytes."""

    board: str
    program: str
    flash: int
    stack: int
    circle_code: int


def usual_programs(board: str) -> list[str]:
    for_size = PROGRAMS + C_PROGRAMS if board == "m0" else LIGHT
    return for_size + [f"{program}-O3" for program in LIGHT] + ([IWRAM] if board == "gba" else [])


def size(board: str, names: list[str]) -> Iterator[tuple[Footprint, Path]]:
    """A program is built at opt-level "s", or at 3 if its name ends in `-O3`."""
    for name in names:
        if name.removesuffix("-O3") not in PROGRAMS and name not in [IWRAM, *C_PROGRAMS]:
            raise Failure(f"there is no board or program '{name}': the programs are {', '.join(PROGRAMS)}")
    for build, suffix in [(Build(board, "small"), ""), (Build(board), "-O3")]:
        programs = [program for program in PROGRAMS if program + suffix in names]
        if not programs:
            continue
        empty, *files = build.link("footprint", [f"size-{program}" for program in ["empty", *programs]])
        empty_flash, empty_stack = measure(board, empty)
        for program, elf in zip(programs, files, strict=True):
            flash, stack = measure(board, elf)
            yield Footprint(board, program + suffix, flash - empty_flash, stack - empty_stack, circle_code(elf)), elf
    for program in [program for program in C_PROGRAMS if program in names and board == "m0"]:
        elf = link_c_program(Build(board, "small"), program)
        yield Footprint(board, program, flash_of(elf), 0, circle_code(elf)), elf
    if IWRAM in names and board == "gba":
        [elf] = Build("gba", "iwram").link("footprint", ["integers"])
        yield Footprint(board, IWRAM, sections(elf)[".iwram"], 0, 0), elf


def measure(board: str, elf: Path) -> tuple[int, int]:
    return flash_of(elf), int(emulate(board, elf), 16)


def flash_of(elf: Path) -> int:
    text, data = output("arm-none-eabi-size", elf).splitlines()[1].split()[:2]
    return int(text) + int(data)


def circle_code(elf: Path) -> int:
    return sum(symbol.size for symbol in symbols(elf) if CIRCLE_CODE.search(symbol.name))
