"""Fills the tables of the README and the manual with recorded figures.

A table stands between `<!-- KIND -->` and `<!-- end -->`. In one of the kind `figures`, the marker
also names the last columns, each as BOARD/CONTENDER or BOARD/flash. The cells before those are
written by hand, and hold the workload or program in backticks, and maybe a contender after it.
"""

import re
from collections.abc import Iterator

from .figures import Figures
from .targets import Comparison, Targets, cheapest_peer, everyday, ratio
from .tools import HERE, Failure

PAGES = [HERE.parent / "README.md", HERE.parent / "docs/performance.md"]

STANDINGS = {
    "Cortex-M0, `I16F16`": ("m0", "edgesweep"),
    "Cortex-M4F, `I16F16`": ("m4", "edgesweep"),
    "Cortex-M4F, `f32`": ("m4", "edgesweep-f32"),
}


def render(page: str, figures: Figures, targets: Targets) -> str:
    def block(match: re.Match[str]) -> str:
        kind, *columns = match[1].split()
        if kind == "figures":
            lines = filled(match[2].strip().splitlines(), columns, figures)
        else:
            lines = standing(figures) if kind == "standing" else misses(targets)
        return "\n".join([f"<!-- {match[1]} -->", "", *lines, "", "<!-- end -->"])

    return re.sub(r"<!-- ((?:figures|standing|misses)\b.*?) -->(.*?)<!-- end -->", block, page, flags=re.DOTALL)


def filled(lines: list[str], columns: list[str], figures: Figures) -> Iterator[str]:
    header, rule, *body = lines
    yield from (header, rule)
    for line in body:
        labels = cells_of(line)[: len(cells_of(header)) - len(columns)]
        workload, contender, *_ = *re.findall(r"`(.*?)`", labels[-1]), "edgesweep"
        cells = [cell(figures, workload, column.replace("edgesweep", contender)) for column in columns]
        if not any(cells):
            raise Failure(f"there is no figure for this row of the docs: {line}")
        yield row(*labels, *cells)


def cell(figures: Figures, workload: str, column: str) -> str:
    """The figure on the first seed."""
    board, name = column.split("/")
    if name == "peer":
        peer = cheapest_peer(figures, board, workload, 0)
        return f"{peer[0]:,} {peer[1]}" if peer else ""
    values = figures.get((board, workload, name))
    return f"{values[0]:,}" if values else ""


def standing(figures: Figures) -> Iterator[str]:
    yield row("Against the cheapest peer", "Geometric mean", "Queries where it is behind", "Its worst")
    yield "|---|---|--:|---|"
    for label, (board, contender) in STANDINGS.items():
        mean = Comparison(board, "everyday-mean", contender, "peer")
        ratios = {name: ratio(figures, mean._replace(workload=name)) for name in everyday(figures)}
        worst = min(ratios, key=ratios.__getitem__)
        behind = f"{sum(it < 1 for it in ratios.values())} of {len(ratios)}"
        yield row(label, in_words(ratio(figures, mean)), behind, f"`{worst}`, {in_words(ratios[worst])}")


def in_words(times_cheaper: float) -> str:
    return f"{times_cheaper:,.1f}× cheaper" if times_cheaper >= 1 else f"{1 / times_cheaper:,.1f}× dearer"


def misses(targets: Targets) -> Iterator[str]:
    if not targets.misses:
        yield "Every target is met."
    for reason in dict.fromkeys(targets.misses.values()):
        missed = [it for it, why in targets.misses.items() if why == reason]
        boards = ", ".join(dict.fromkeys(it.board for it in missed))
        names = list(dict.fromkeys(f"`{it.workload}`" for it in missed))
        more = f" and {len(names) - 4} more" if len(names) > 4 else ""
        yield f"- {reason} ({boards}: {', '.join(names[:4])}{more})"


def cells_of(line: str) -> list[str]:
    return [text.strip() for text in line.strip().removeprefix("|").removesuffix("|").split("|")]


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"
