"""Lists the functions in a firmware."""

from pathlib import Path
from typing import NamedTuple

from .tools import output


class Symbol(NamedTuple):
    address: int
    size: int
    name: str


def symbols(elf: Path) -> list[Symbol]:
    """In order of address."""
    listing = output("arm-none-eabi-nm", "--demangle", "--numeric-sort", "--print-size", "--defined-only", elf)
    lines = (line.split(maxsplit=3) for line in listing.splitlines())
    sized = (fields for fields in lines if len(fields) == 4 and len(fields[1]) > 1 and fields[2] in "tTwW")
    # The lowest bit marks Thumb code.
    return [Symbol(int(address, 16) & ~1, int(size, 16), name) for address, size, _, name in sized]
