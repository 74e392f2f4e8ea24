"""Measures what queries cost."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .build import BOARDS, Build
from .emulate import Settings, emulate
from .tools import HERE, output

OLD = ["broad", "casts", "coast", "contacts", "polygons", "segments", "slide", "transforms"]
FAMILIES = ["everyday", *OLD, "game"]

# Each build of the library, and the families that it runs.
BUILDS = {
    Build("m4"): ["everyday", *OLD],
    Build("m4", "f32"): ["everyday"],
    Build("m0"): ["everyday", *OLD],
    Build("m0", "small"): ["everyday"],
    Build("gba"): ["everyday", *OLD],
    Build("gba", "iwram"): FAMILIES,
}
CONTENDERS = list(dict.fromkeys(build.suffixed("edgesweep") for build in BUILDS))


class Row(NamedTuple):
    """A contender's cost on each of the seeds that were asked for."""

    board: str
    workload: str
    contender: str
    costs: tuple[int, ...]


class Selection(NamedTuple):
    boards: list[str]
    families: list[str]
    contenders: list[str]
    pattern: str

    @staticmethod
    def of(words: list[str]) -> "Selection":
        """A kind of word that is not given selects all of that kind."""
        kinds = [BOARDS, FAMILIES, CONTENDERS]
        boards, families, contenders = ([name for name in kind if name in words] or kind for kind in kinds)
        pattern = "|".join(word for word in words if not any(word in kind for kind in kinds))
        return Selection(boards, families, contenders, pattern)


def bench(chosen: Selection, runs: list[Settings]) -> Iterator[Row]:
    for build, families in BUILDS.items():
        if build.board in chosen.boards and build.suffixed("edgesweep") in chosen.contenders:
            rows = of_library(build, [family for family in families if family in chosen.families], runs)
            yield from (row for row in rows if re.search(chosen.pattern, row.workload))


def of_library(build: Build, families: list[str], runs: list[Settings]) -> Iterator[Row]:
    programs = [f"bench-{family}" for family in families if family != "game"]
    for elf in build.link("firmware", programs) if programs else []:
        for row in parse(build.board, [emulate(build.board, elf, settings) for settings in runs]):
            if row.contender.startswith("edgesweep"):
                yield row._replace(contender=build.suffixed(row.contender))
            elif not build.variant:
                yield row
    if "game" in families:
        yield from of_game(len(runs))


def of_game(seeds: int) -> Iterator[Row]:
    """The game has one level and one script of keys, whatever the seed."""
    log = output(HERE.parent / "examples/gba-game/play-headless")
    for workload, cost in re.findall(r"^(game-[a-z-]+)\t(\d+)$", log, re.MULTILINE):
        yield Row("gba", workload, "edgesweep-iwram", (int(cost),) * seeds)


def parse(board: str, logs: list[str]) -> Iterator[Row]:
    """Joins the logs of one firmware, a log for each seed."""
    for lines in zip(*(log.splitlines() for log in logs), strict=True):
        workloads, contenders, costs = zip(*(line.split("\t") for line in lines))
        yield Row(board, workloads[0], contenders[0], tuple(map(int, costs)))
