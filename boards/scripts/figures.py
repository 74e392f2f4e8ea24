"""The files that hold the recorded figures."""

from collections.abc import Iterable
from pathlib import Path

from .bench import Row
from .size import Footprint
from .tools import HERE

COUNTS = HERE / "counts.tsv"
PEER_COUNTS = HERE / "peers.tsv"
QUOTED_COUNTS = HERE / "quoted.tsv"
SIZES = HERE / "sizes.tsv"

SEEDS = [0, 1]
KINDS_OF_BYTES = ["flash", "stack", "circle-code"]

# A board, then a workload and a contender, or a program and a kind of bytes.
Key = tuple[str, str, str]
# A value for each of the seeds. One that depends on no seed is repeated.
Figures = dict[Key, tuple[int, ...]]


def lines(path: Path) -> list[list[str]]:
    """The fields of each line that is not blank or a comment."""
    return [line.split("\t") for line in path.read_text().splitlines() if line and not line.startswith("#")]


def read_counts(path: Path) -> list[Row]:
    return [Row(board, workload, who, tuple(map(int, costs))) for board, workload, who, *costs in lines(path)]


def read_sizes() -> list[Footprint]:
    return [Footprint(board, program, *map(int, sizes)) for board, program, *sizes in lines(SIZES)]


def of_counts(rows: Iterable[Row]) -> Figures:
    return {(row.board, row.workload, row.contender): row.costs for row in rows}


def of_sizes(footprints: Iterable[Footprint]) -> Figures:
    return {
        (board, program, kind): (size,) * len(SEEDS)
        for board, program, *sizes in footprints
        for kind, size in zip(KINDS_OF_BYTES, sizes, strict=True)
    }


def recorded() -> Figures:
    quoted = (row._replace(costs=row.costs * len(SEEDS)) for row in read_counts(QUOTED_COUNTS))
    return of_counts([*read_counts(COUNTS), *read_counts(PEER_COUNTS), *quoted]) | of_sizes(read_sizes())


def stamp(compilers: str) -> str:
    return f"# Written by `boards/run record` with {compilers}\n"


def write_counts(path: Path, compilers: str, rows: Iterable[Row]) -> None:
    columns = ["board", "workload", "contender", *(f"seed {seed}" for seed in SEEDS)]
    write(path, compilers, columns, ((*row[:3], *row.costs) for row in rows))


def write_sizes(compilers: str, footprints: Iterable[Footprint]) -> None:
    write(SIZES, compilers, ["board", "program", *KINDS_OF_BYTES], footprints)


def write(path: Path, compilers: str, columns: list[str], rows: Iterable[Iterable[object]]) -> None:
    table = "".join("\t".join(map(str, row)) + "\n" for row in [columns, *rows])
    path.write_text(f"{stamp(compilers)}# {table}")
