"""Records the figures, and checks fresh ones against the record and the targets."""

from collections.abc import Iterable, Iterator

from . import figures, tables
from .bench import OURS, PEERS, Row, Selection, bench
from .box2d import c_compiler
from .build import BOARDS, compiler
from .emulate import Settings
from .figures import COUNTS, PEER_COUNTS, SEEDS, SIZES, Figures
from .size import Footprint, size, usual_programs
from .targets import Targets
from .tools import HERE, Failure

# How much a figure may grow over its record, under the compiler that recorded it.
GROWTH = 1.05
# How far a target may be missed under any other.
MARGIN = 1.25


def record(has_peers: bool) -> None:
    if has_peers:
        figures.write_counts(PEER_COUNTS, peers_compilers(), count(list(PEERS)))
    else:
        rows, footprints = count(OURS), weigh(BOARDS)
        figures.write_counts(COUNTS, compiler(), rows)
        figures.write_sizes(compiler(), footprints)
    report()


def report() -> None:
    """Rewrites the tables from the record, and judges the record."""
    recorded = figures.recorded()
    targets = read_targets(recorded)
    for page in tables.PAGES:
        page.write_text(tables.render(page.read_text(), recorded, targets))
    conclude(targets, [*targets.unknown_misses(recorded), *targets.stale_misses(recorded)])


def check(has_peers: bool, boards: list[str]) -> None:
    recorded = figures.recorded()
    targets = read_targets(recorded)
    faults = [*targets.unknown_misses(recorded), *targets.stale_misses(recorded)]
    for page in tables.PAGES:
        if tables.render(page.read_text(), recorded, targets) != page.read_text():
            faults.append(f"{page.name} does not show the record: run `boards/run report`")

    if has_peers:
        files, compilers = [PEER_COUNTS], peers_compilers()
        before = figures.of_counts(figures.read_counts(PEER_COUNTS))
        fresh = figures.of_counts(count(list(PEERS)))
    else:
        files, compilers = [COUNTS, SIZES], compiler()
        before = figures.of_counts(figures.read_counts(COUNTS)) | figures.of_sizes(figures.read_sizes())
        fresh = figures.of_counts(count(OURS, boards)) | figures.of_sizes(weigh(boards))
        before = {key: values for key, values in before.items() if key[0] in boards}
    faults += (f"{' '.join(key)} is new or gone" for key in sorted(before.keys() ^ fresh.keys()))

    if all(file.read_text().startswith(figures.stamp(compilers)) for file in files):
        # A peer that has become cheaper would leave the record flattering us.
        faults += drift(before, fresh, may_shrink=not has_peers)
        faults += targets.unknown_misses(recorded | fresh)
    else:
        print(f"The record is another compiler's, so only the targets count, with a margin of {MARGIN - 1:.0%}.")
        faults += targets.unknown_misses(recorded | fresh, MARGIN)
    conclude(targets, faults)


def drift(before: Figures, fresh: Figures, may_shrink: bool) -> Iterator[str]:
    for key, values in fresh.items():
        for old, new in zip(before.get(key, values), values, strict=True):
            if new > old * GROWTH or (old > new * GROWTH and not may_shrink):
                yield f"{' '.join(key)} went from {old} to {new}: if that is meant, record it"
                break


def peers_compilers() -> str:
    return f"{compiler()} and {c_compiler()}"


def count(contenders: list[str], boards: list[str] = BOARDS) -> list[Row]:
    return list(bench(Selection.of(boards, contenders), [Settings(seed) for seed in SEEDS]))


def weigh(boards: list[str]) -> list[Footprint]:
    return [footprint for board in boards for footprint, _ in size(board, usual_programs(board))]


def read_targets(recorded: Figures) -> Targets:
    return Targets.parse(figures.lines(HERE / "targets.tsv"), recorded)


def conclude(targets: Targets, faults: Iterable[str]) -> None:
    if distinct := list(dict.fromkeys(faults)):
        raise Failure("\n  ".join(["the figures do not pass", *distinct]))
    print(f"{len(targets.floors) - len(targets.misses)} targets are met, and {len(targets.misses)} are known misses")
