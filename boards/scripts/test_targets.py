"""Shows that the gate can fail. Run it in boards/ with `python3 -m unittest`."""

from unittest import TestCase

from .figures import Figures
from .gate import MARGIN, drift
from .targets import Targets
from .tools import Failure

FIGURES: Figures = {
    ("m4", "ray", "edgesweep"): (100, 110),
    ("m4", "ray", "box2d"): (200, 200),
    ("m4", "ray", "parry"): (900, 900),
    ("m4", "push", "edgesweep"): (100, 100),
    ("m4", "push", "box2d"): (800, 800),
}


def parse(*lines: str) -> Targets:
    return Targets.parse([line.split("|") for line in lines], FIGURES)


def misses(*lines: str, margin: float = 1) -> int:
    return len(list(parse(*lines).unknown_misses(FIGURES, margin)))


class Gate(TestCase):
    def test_a_target_must_hold_on_both_seeds_against_the_cheapest_peer(self) -> None:
        self.assertEqual(misses("m4|everyday|edgesweep|peer|1.8"), 0)
        self.assertEqual(misses("m4|everyday|edgesweep|peer|2"), 1)

    def test_the_mean_is_geometric(self) -> None:
        self.assertEqual(misses("m4|everyday-mean|edgesweep|peer|3.8"), 0)
        self.assertEqual(misses("m4|everyday-mean|edgesweep|peer|3.9"), 1)

    def test_a_known_miss_excuses_only_its_own_row(self) -> None:
        self.assertEqual(misses("m4|everyday|edgesweep|peer|9", "miss|m4|ray|edgesweep|peer|It is slow."), 1)

    def test_a_known_miss_needs_a_reason(self) -> None:
        self.assertRaises(Failure, parse, "miss|m4|ray|edgesweep|peer|")

    def test_a_known_miss_that_is_met_must_go(self) -> None:
        targets = parse("m4|ray|edgesweep|peer|1", "miss|m4|ray|edgesweep|peer|It was slow.")
        self.assertEqual(len(list(targets.stale_misses(FIGURES))), 1)

    def test_another_compiler_only_widens_the_margin(self) -> None:
        self.assertEqual(misses("m4|ray|edgesweep|peer|2", margin=MARGIN), 0)
        self.assertEqual(misses("m4|ray|edgesweep|peer|3", margin=MARGIN), 1)

    def test_a_target_with_no_figure_is_refused(self) -> None:
        self.assertRaises(Failure, misses, "m0|ray|edgesweep|peer|1")

    def test_growth_on_either_seed_is_caught(self) -> None:
        fresh = FIGURES | {("m4", "ray", "edgesweep"): (50, 120)}
        self.assertEqual(len(list(drift(FIGURES, fresh, may_shrink=True))), 1)
