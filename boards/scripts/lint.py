"""Runs clippy on everything under boards/."""

from .build import cargo, cross

STRICT = ["--", "-D", "warnings"]


def clippy() -> None:
    cargo("clippy", "--package=answers", "--package=workloads", "--all-targets", *STRICT)
    # The m4 builds all that the other boards do, bar the GBA's start-up code.
    cross("clippy", "m4", "--package=firmware", "--package=peers", "--package=c", "--features=answers,parry", *STRICT)
    cross("clippy", "m4", "--package=footprint", "--all-features", *STRICT)
    cross("clippy", "gba", "--package=board", "--all-features", *STRICT)
