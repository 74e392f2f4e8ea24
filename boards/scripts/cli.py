"""usage: boards/run COMMAND [WORD...]

The boards are m0, m4 and gba. Words narrow a command down, and only what they need is built.

  bench [WORD...] [--seed N]... [--origin X,Y]
      Prints board, workload, contender, and the cost on each seed (default: 0). A word is
        a board,
        a family:     everyday, segments, levels, outlines, toolkit, game, c,
        a contender:  edgesweep, edgesweep-f32 (m4), edgesweep-small (m0), edgesweep-iwram (gba),
                      parry (m4), box2d (m4, m0); plain code runs beside edgesweep,
        or a pattern for the workload's name.
      --origin moves the everyday scenes by whole pixels, up to 32000 either way.
      The quickest way to try a change:  boards/run bench m4 everyday edgesweep

  profile BOARD [FAMILY] WORKLOAD [CONTENDER] [--seed N] [--origin X,Y]
      Prints the instructions that each function takes in a mean call, on the m0 or the m4.
      Inlined code counts for its caller, and the meter's own for `call`.
      For example:  boards/run profile m4 everyday ray-circle edgesweep-f32

  size [BOARD...] [PROGRAM...] [--symbols]
      Prints board, program, bytes of flash and bytes of stack. A program is one of
      footprint/src/bin/size-PROGRAM.rs, built at opt-level "s", or at 3 as PROGRAM-O3.
      On the m0, c-PROGRAM is the same in C, from c/sizes.c. Only its flash is measured.
      --symbols also lists its functions, largest first.
      For example:  boards/run size m0 ray-box push-boxes

  test [BOARD...] [--quick]
      Checks that each board gives the host's answers. With EDGESWEEP_OUTLINES=FILE, it also
      counts the colliding pairs among that file's WKT polygons. --quick asks only in I16F16.

  no-panic [BOARD...]
      Links every query with a panic handler that cannot link.

  record [peers]
      Measures the library again, or else parry and Box2D, and then does as `report`.

  report
      Rewrites the tables in README.md and docs/performance.md from the recorded figures, and
      holds those to targets.tsv. It builds nothing.

  check [peers | BOARD...]
      Measures as `record` does, and holds the figures to the record and to targets.tsv.

  clippy
      Lints everything under boards/.

  play ROM ...
      Runs any GBA ROM, with scripted keys and a screenshot.

The last firmware that was built is in boards/target/TARGET/release, for a disassembler.
"""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path

from . import agree, gate, lint, no_panic
from .bench import BUILDS, FAMILIES, OURS, PEERS, Selection, bench, link_families
from .build import BOARDS, Build
from .emulate import Settings, mgba_runner
from .profile import profile
from .size import size, usual_programs
from .symbols import symbols
from .tools import Failure


def run_bench(options: Namespace) -> None:
    runs = [Settings(seed, options.origin) for seed in options.seed or [0]]
    is_empty = True
    for board, workload, contender, costs in bench(Selection.of(options.words, [*OURS, *PEERS]), runs):
        print(board, workload, contender, *costs, sep="\t", flush=True)
        is_empty = False
    if is_empty:
        raise Failure("no workload matches")


def run_profile(options: Namespace) -> None:
    words: list[str] = options.words
    board, *names = [word for word in words if word not in FAMILIES] or [""]
    if board not in ["m0", "m4"] or len(names) not in [1, 2]:
        raise Failure("usage: boards/run profile m0|m4 [FAMILY] WORKLOAD [CONTENDER]")
    workload, contender, *_ = *names, "edgesweep"
    variant = next((it.variant for it in BUILDS if it.board == board and contender.endswith(f"-{it.variant}")), "")
    build = Build(board, variant)
    row = f"{workload}/{contender.removesuffix(f'-{variant}')}"
    for family in [family for family in BUILDS[build] if family in words] or BUILDS[build]:
        [elf] = link_families(build, [family])
        if functions := profile(board, elf, Settings((options.seed or [0])[-1], options.origin, row)):
            print(*(f"{instructions:10.1f}  {name}" for instructions, name in functions), sep="\n")
            return
    raise Failure(f"the {board} has no row for {contender} in {workload}")


def run_size(options: Namespace) -> None:
    programs = [word for word in options.words if word not in BOARDS]
    for board in [board for board in BOARDS if board in options.words] or BOARDS:
        for footprint, elf in size(board, programs or usual_programs(board)):
            print(board, footprint.program, footprint.flash, footprint.stack, sep="\t", flush=True)
            for symbol in sorted(symbols(elf), key=lambda it: -it.size) if options.symbols else []:
                print(f"{symbol.size:8}  {symbol.name}")


def run_test(options: Namespace) -> None:
    # Relative to where the user stands, not to where cargo runs.
    if outlines := os.environ.get("EDGESWEEP_OUTLINES"):
        if not Path(outlines).is_file():
            raise Failure(f"EDGESWEEP_OUTLINES: there is no file {outlines}")
        os.environ["EDGESWEEP_OUTLINES"] = str(Path(outlines).resolve())
    agree.agree(named(agree.BUILDS, options.words), options.quick)


def run_no_panic(options: Namespace) -> None:
    no_panic.no_panic(named(no_panic.BUILDS, options.words))


def run_check(options: Namespace) -> None:
    if options.words and set(options.words) <= set(BOARDS):
        gate.check(False, options.words)
    else:
        gate.check(has_peers(options), BOARDS)


def has_peers(options: Namespace) -> bool:
    if options.words not in [[], ["peers"]]:
        raise Failure("the only word here is `peers`, or boards for `check`")
    return bool(options.words)


def named(builds: list[Build], words: list[str]) -> list[Build]:
    """A board's name selects all of its builds."""
    names = list(dict.fromkeys(map(str, builds)))
    for word in words:
        if word not in names:
            raise Failure(f"there is no board '{word}': choose from {', '.join(names)}")
    return [build for build in builds if not words or build.board in words or str(build) in words]


def seed(text: str) -> int:
    if int(text) not in range(1 << 32):
        raise ArgumentTypeError("a seed is a u32")
    return int(text)


def origin(text: str) -> tuple[int, int]:
    x, y = map(int, text.split(","))
    if max(abs(x), abs(y)) > 32000:
        raise ArgumentTypeError("the scenes would leave the range of I16F16")
    return x, y


COMMANDS: dict[str, Callable[[Namespace], None]] = {
    "bench": run_bench,
    "profile": run_profile,
    "size": run_size,
    "test": run_test,
    "no-panic": run_no_panic,
    "record": lambda options: gate.record(has_peers(options)),
    "report": lambda _: gate.report(),
    "check": run_check,
    "clippy": lambda _: lint.clippy(),
}


def main() -> None:
    command, *arguments = sys.argv[1:] or [""]
    parser = ArgumentParser(f"boards/run {command}", usage="boards/run help", add_help=False)
    if command not in ["report", "clippy"]:
        parser.add_argument("words", nargs="*")
    if command == "test":
        parser.add_argument("--quick", action="store_true")
    if command == "size":
        parser.add_argument("--symbols", action="store_true")
    if command in ["bench", "profile"]:
        parser.add_argument("--seed", type=seed, action="append")
        parser.add_argument("--origin", type=origin, default=(0, 0))
    try:
        if command == "play":
            os.execv(mgba_runner(), ["play", *arguments])
        elif command in COMMANDS:
            COMMANDS[command](parser.parse_intermixed_args(arguments))
        elif command in ["help", "-h", "--help"]:
            print(__doc__, end="")
        else:
            parser.exit(2, __doc__)
    except Failure as failure:
        sys.exit(f"boards/run: {failure}")
