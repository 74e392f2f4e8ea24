"""Measures what queries cost."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .box2d import compile_box2d
from .build import BOARDS, Build
from .c import link_c_calls
from .emulate import Settings, emulate
from .tools import HERE, output

FAMILIES = ["everyday", "segments", "levels", "outlines", "toolkit", "game", "c"]

# Each build of the library, and the families that it runs.
BUILDS = {
    Build("m4"): ["everyday", "segments", "levels", "outlines", "toolkit", "c"],
    Build("m4", "f32"): ["everyday", "levels"],
    Build("m0"): ["everyday", "segments", "levels", "outlines", "toolkit"],
    Build("m0", "small"): ["everyday", "segments", "levels", "c"],
    Build("gba"): ["everyday", "segments", "levels", "outlines"],
    Build("gba", "iwram"): ["everyday", "segments", "levels", "outlines", "toolkit", "game"],
}
OURS = list(dict.fromkeys(build.suffixed("edgesweep") for build in BUILDS))

# Each other library, its boards, and the families that it has workloads in.
PEERS = {"parry": (["m4"], ["everyday", "outlines"]), "box2d": (["m4", "m0"], ["everyday"])}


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
    def of(words: list[str], usual_contenders: list[str]) -> "Selection":
        """With no word of one kind, it takes every board, every family or the usual contenders."""
        kinds = [BOARDS, FAMILIES, [*OURS, *PEERS]]
        boards, families, contenders = ([name for name in kind if name in words] for kind in kinds)
        pattern = "|".join(word for word in words if not any(word in kind for kind in kinds))
        return Selection(boards or BOARDS, families or FAMILIES, contenders or usual_contenders, pattern)


def bench(chosen: Selection, runs: list[Settings]) -> Iterator[Row]:
    return (row for row in every_row(chosen, runs) if re.search(chosen.pattern, row.workload))


def every_row(chosen: Selection, runs: list[Settings]) -> Iterator[Row]:
    for build, families in BUILDS.items():
        if build.board in chosen.boards and build.suffixed("edgesweep") in chosen.contenders:
            yield from of_library(build, [family for family in families if family in chosen.families], runs)
    for peer, (boards, families) in PEERS.items():
        if peer in chosen.contenders and set(families) & set(chosen.families):
            for board in boards:
                if board in chosen.boards:
                    yield from of_peer(peer, board, runs)


def of_peer(peer: str, board: str, runs: list[Settings]) -> Iterator[Row]:
    if peer == "box2d":
        [elf] = Build(board).link("peers", [peer], env={"BOX2D_OBJECT": str(compile_box2d(board))})
    else:
        [elf] = Build(board).link("peers", [peer], peer)
    return rows_of(board, elf, runs)


def link_families(build: Build, families: list[str]) -> list[Path]:
    programs = [family for family in families if family != "c"]
    return (build.link("firmware", programs) if programs else []) + ([link_c_calls(build)] if "c" in families else [])


def of_library(build: Build, families: list[str], runs: list[Settings]) -> Iterator[Row]:
    for elf in link_families(build, [family for family in families if family != "game"]):
        for row in rows_of(build.board, elf, runs):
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


def rows_of(board: str, elf: Path, runs: list[Settings]) -> Iterator[Row]:
    """Runs one firmware on each seed, and joins the logs."""
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        logs = list(pool.map(lambda settings: emulate(board, elf, settings), runs))
    for lines in zip(*(log.splitlines() for log in logs), strict=True):
        workloads, contenders, costs = zip(*(line.split("\t") for line in lines))
        yield Row(board, workloads[0], contenders[0], tuple(map(int, costs)))
