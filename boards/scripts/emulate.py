"""Runs firmware in QEMU or mGBA."""

import struct
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock
from typing import NamedTuple

from .tools import HERE, OUTPUT, Failure, need, output, run

MACHINES = {
    "m4": "-machine mps2-an386",
    # The flash holds every scalar's code at once. RAM past the real 16 KB is for board/src/rom.rs.
    "m0": "-machine microbit -global nrf51-soc.flash-size=4194304 -global nrf51-soc.sram-size=2113536",
}
# board/src/cortex_m.rs turns time into instructions by this shift.
QEMU = """-icount shift=7 -display none -monitor none -serial none
    -chardev stdio,id=out -semihosting-config enable=on,target=native,chardev=out"""
SECONDS_ALLOWED = "600"
# Seeds run side by side.
COMPILING = Lock()


class Settings(NamedTuple):
    """What firmware/src/settings.rs reads. The origin is in whole pixels."""

    seed: int = 0
    origin: tuple[int, int] = (0, 0)
    # The row to profile, as WORKLOAD/CONTENDER.
    traced: str = ""

    def encoded(self) -> bytes:
        x, y = self.origin
        return b"seed and origin:" + struct.pack("<Iii64s", self.seed, x << 16, y << 16, self.traced.encode())


def emulate(board: str, elf: Path, settings: Settings | None = None) -> str:
    """What the firmware prints. It must succeed."""
    with TemporaryDirectory() as folder:
        copy = patched(elf, settings, Path(folder))
        has_passed, text = in_mgba(copy) if board == "gba" else in_qemu(board, copy)
    if not has_passed:
        raise Failure(f"{elf.name} failed on the {board}: a panic, a fault or a stack overflow\n{text}")
    return text


def patched(elf: Path, settings: Settings | None, folder: Path) -> Path:
    """A copy in `folder` that holds the settings."""
    image = elf.read_bytes()
    if settings:
        if image.count(Settings().encoded()) != 1:
            raise Failure(f"{elf.name} has no place for a seed")
        image = image.replace(Settings().encoded(), settings.encoded())
    copy = folder / elf.name
    copy.write_bytes(image)
    return copy


def qemu(board: str, elf: Path) -> list[str]:
    need("qemu-system-arm")
    return ["timeout", SECONDS_ALLOWED, "qemu-system-arm", *MACHINES[board].split(), *QEMU.split(), "-kernel", str(elf)]


def in_qemu(board: str, elf: Path) -> tuple[bool, str]:
    done = run(*qemu(board, elf))
    if ".defmt" in sections(elf):
        text = output("defmt-print", "-e", elf, "--log-format", "{s}", feed=done.stdout)
    else:
        text = done.stdout.decode()
    return (True, text) if done.returncode == 0 else (False, text + done.stderr.decode())


def in_mgba(elf: Path) -> tuple[bool, str]:
    rom = elf.with_suffix(".gba")
    output("arm-none-eabi-objcopy", "-O", "binary", elf, rom)
    with COMPILING:
        runner = mgba_runner()
    done = run(runner, rom, "--writable-rom")
    return done.returncode == 0, (done.stdout + done.stderr).decode()


def mgba_runner() -> Path:
    """Compiles mgba/runner.c if it has changed."""
    runner = OUTPUT / "mgba-runner"
    newest = max(source.stat().st_mtime for source in (HERE / "mgba").iterdir())
    if not runner.exists() or runner.stat().st_mtime < newest:
        if run("cc", "-E", "-", feed=b"#include <mgba/flags.h>").returncode:
            raise Failure("libmgba is missing. Install it with: sudo apt-get install libmgba-dev")
        OUTPUT.mkdir(exist_ok=True)
        output("cc", "-O2", "-Wall", "-Wextra", "-o", runner, "mgba/runner.c", "-lmgba")
    return runner


def sections(elf: Path) -> dict[str, int]:
    """The bytes in each section."""
    lines = (line.split() for line in output("arm-none-eabi-size", "-A", elf).splitlines())
    return {fields[0]: int(fields[1]) for fields in lines if fields and fields[0].startswith(".")}
