"""Holds figures to targets.tsv, whose heading gives its format."""

import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import inf
from statistics import geometric_mean
from typing import NamedTuple

from .figures import SEEDS, Figures
from .tools import Failure

PEERS = ["parry", "box2d", "cute_c2"]


class Comparison(NamedTuple):
    board: str
    workload: str
    contender: str
    against: str

    def __str__(self) -> str:
        return f"{self.board} {self.workload}: {self.contender} against {self.against}"


class Targets(NamedTuple):
    # How many times cheaper the contender must be.
    floors: dict[Comparison, Fraction]
    # The reason for each known miss.
    misses: dict[Comparison, str]

    @staticmethod
    def parse(lines: list[list[str]], figures: Figures) -> "Targets":
        targets = Targets({}, {})
        for fields in lines:
            match fields:
                case ["miss", boards, workloads, contender, against, reason] if reason.strip():
                    targets.misses.update(dict.fromkeys(expand(boards, workloads.split(), contender, against), reason))
                case [boards, workloads, contender, against, floor] if boards != "miss":
                    names = re.sub(r"everyday(?!-)", " ".join(everyday(figures)), workloads).split()
                    targets.floors.update(dict.fromkeys(expand(boards, names, contender, against), Fraction(floor)))
                case _:
                    raise Failure(f"targets.tsv: this is neither a target nor a miss with its reason: {fields}")
        return targets

    def unmet(self, figures: Figures, margin: float = 1) -> list[Comparison]:
        return [it for it, floor in self.floors.items() if ratio(figures, it) * margin < float(floor)]

    def unknown_misses(self, figures: Figures, margin: float = 1) -> Iterator[str]:
        for it in self.unmet(figures, margin):
            if it not in self.misses:
                yield f"{it} is {ratio(figures, it):.3g} times cheaper, and the target is {float(self.floors[it]):.3g}"

    def stale_misses(self, figures: Figures) -> Iterator[str]:
        unmet = self.unmet(figures)
        return (f"{it} is listed as a miss, and is not one" for it in self.misses if it not in unmet)


def expand(boards: str, workloads: list[str], contender: str, against: str) -> list[Comparison]:
    return [Comparison(board, workload, contender, against) for board, workload in product(boards.split(), workloads)]


def everyday(figures: Figures) -> list[str]:
    """The everyday queries are the workloads that Box2D runs."""
    names = list(dict.fromkeys(workload for _, workload, contender in figures if contender == "box2d"))
    if not names:
        raise Failure("Box2D has no figures: run `boards/run record peers`")
    return names


def cheapest_peer(figures: Figures, board: str, workload: str, seed: int) -> tuple[int, str] | None:
    keys = [(board, workload, peer) for peer in PEERS]
    return min(((figures[key][seed], key[2]) for key in keys if key in figures), default=None)


def ratio(figures: Figures, comparison: Comparison) -> float:
    """How many times cheaper the contender is, on the seed where it does worst."""
    return min(ratio_on(figures, comparison, seed) for seed in range(len(SEEDS)))


def ratio_on(figures: Figures, comparison: Comparison, seed: int) -> float:
    board, workload, contender, against = comparison
    if workload == "everyday-mean":
        return geometric_mean(ratio_on(figures, comparison._replace(workload=it), seed) for it in everyday(figures))

    def cost(term: str) -> int:
        if term.isdigit():
            return int(term)
        if term == "peer" and (peer := cheapest_peer(figures, board, workload, seed)):
            return peer[0]
        other_workload, _, name = term.rpartition("/")
        key = (board, other_workload or workload, name)
        if key not in figures:
            raise Failure(f"targets.tsv: there is no figure for {' '.join(key)}")
        return figures[key][seed]

    ours, theirs = cost(contender), sum(map(cost, against.split("+")))
    return theirs / ours if ours else inf
