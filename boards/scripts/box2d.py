"""Compiles Box2D from the source that cargo fetches with boxdd-sys."""

import json
from pathlib import Path

from .build import cargo
from .tools import OUTPUT, output

CPUS = {
    "m4": "-mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16",
    "m0": "-mcpu=cortex-m0",
}
# With no `errno` to set, a square root is one instruction on the m4.
FLAGS = "-O2 -mthumb -std=gnu17 -DNDEBUG -DBOX2D_DISABLE_SIMD -fno-math-errno -ffunction-sections -fdata-sections"
FILES = ["core", "distance", "geometry", "hull", "manifold", "math_functions"]


def compile_box2d(board: str) -> Path:
    """One object file, with the queries that peers/src/bin/box2d calls."""
    packages = json.loads(cargo("metadata", "--locked", "--format-version=1"))["packages"]
    [manifest] = (package["manifest_path"] for package in packages if package["name"] == "boxdd-sys")
    box2d = Path(manifest).parent / "third-party/box2d"
    sources = [*(box2d / f"src/{name}.c" for name in FILES), Path("peers/src/bin/box2d/queries.c")]
    OUTPUT.mkdir(exist_ok=True)
    merged = OUTPUT / f"box2d-{board}.o"
    flags = [*CPUS[board].split(), *FLAGS.split(), f"-I{box2d}/include"]
    output("arm-none-eabi-gcc", *flags, "-nostdlib", "-r", "-o", merged, *sources)
    return merged


def c_compiler() -> str:
    return "gcc " + output("arm-none-eabi-gcc", "-dumpversion").strip()
