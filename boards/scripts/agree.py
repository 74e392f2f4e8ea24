"""Checks that each board gives the host's answers."""

import difflib

from .build import Build, cargo
from .emulate import emulate
from .tools import Failure

# The library picks other algorithms when it is built for size.
HOST_FOR_SIZE = Build("host", "small")
BUILDS = [HOST_FOR_SIZE, Build("m0"), Build("m0", "small"), Build("m4"), Build("gba"), Build("gba", "iwram")]


def agree(builds: list[Build], is_quick: bool) -> None:
    features = "answers/quick" if is_quick else ""
    on_the_host = ["run", "--package", "answers", "--features", features]
    expected = cargo(*on_the_host)
    for build in builds:
        if build == HOST_FOR_SIZE:
            actual = cargo(*on_the_host, "--config", 'profile.dev.package.edgesweep.opt-level="s"')
        else:
            actual = emulate(build.board, *build.link("firmware", ["agree"], "answers", features))
        compare(expected, actual, f"the {build}")
        rows = [line.split("\t") for line in actual.splitlines()]
        if rows[-1][0] == "colliding pairs":
            print(f"{build}: {rows.pop()[1]} colliding pairs")
        print(f"{build}: {sum(int(row[2]) for row in rows)} answers hash as on the host", flush=True)


def compare(expected: str, actual: str, name: str) -> None:
    if actual != expected:
        lines = difflib.unified_diff(expected.splitlines(), actual.splitlines(), "host", name, lineterm="")
        raise Failure("\n".join([f"the answers of {name} differ from the host's", *lines]))
