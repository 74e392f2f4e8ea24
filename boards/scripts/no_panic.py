"""Shows by linking that no query can panic, and that integers need no float or formatting code."""

import re
from pathlib import Path

from .build import Build
from .tools import Failure, output

# The algorithms for size are the same on both Cortex-M boards, and the GBA has none.
BUILDS = [Build("m0"), Build("m0", "small"), Build("m4"), Build("gba"), Build("gba", "iwram")]

UNWANTED = re.compile(r"core::fmt|::float::|__aeabi_(c?[df]|u?[il]2[df])|__[a-z]+[sd]f[0-9sdt]?i?[0-9]?$")


def no_panic(builds: list[Build]) -> None:
    for build in builds:
        try:
            integers, floats = build.link("footprint", ["integers", "floats"])
        except Failure as failure:
            raise Failure(f"on the {build}, a query can panic or does not build\n{failure}") from None
        if found := unwanted(integers):
            raise Failure("\n".join([f"the {build}'s integer build holds float or formatting code:", *found]))
        # Both checks must be able to fail.
        if not unwanted(floats):
            raise Failure(f"the symbol check sees no float code in the {build}'s float build")
        if not is_panic_caught(build):
            raise Failure(f"the link check missed a panic on the {build}")
        print(f"{build}: no query can panic, and the integer build holds no float or formatting code", flush=True)


def unwanted(elf: Path) -> list[str]:
    return [line for line in output("arm-none-eabi-nm", "--demangle", elf).splitlines() if UNWANTED.search(line)]


def is_panic_caught(build: Build) -> bool:
    try:
        build.link("footprint", ["panics"], "canary")
    except Failure as failure:
        return "undefined symbol: this_firmware_can_panic" in str(failure)
    return False
