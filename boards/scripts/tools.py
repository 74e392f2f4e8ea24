"""Runs the programs that the other scripts need."""

import os
import shutil
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent.parent
OUTPUT = HERE / "target"

INSTALL = {
    "arm-none-eabi-gcc": "sudo apt-get install gcc-arm-none-eabi libnewlib-dev",
    "arm-none-eabi-nm": "sudo apt-get install binutils-arm-none-eabi",
    "arm-none-eabi-objcopy": "sudo apt-get install binutils-arm-none-eabi",
    "arm-none-eabi-size": "sudo apt-get install binutils-arm-none-eabi",
    "cc": "sudo apt-get install gcc",
    "defmt-print": "cargo install defmt-print",
    "qemu-system-arm": "sudo apt-get install qemu-system-arm",
}


class Failure(Exception):
    """Ends the command with a message, and no traceback."""


def need(program: str) -> None:
    if not shutil.which(program):
        raise Failure(f"{program} is missing." + (f" Install it with: {INSTALL[program]}" if program in INSTALL else ""))


def run(*command: str | Path, feed: bytes = b"", env: dict[str, str] | None = None) -> subprocess.CompletedProcess[bytes]:
    """Runs a command in boards/, and keeps what it prints."""
    need(str(command[0]))
    return subprocess.run(command, cwd=HERE, input=feed, capture_output=True, env=os.environ | (env or {}), check=False)


def output(*command: str | Path, feed: bytes = b"", env: dict[str, str] | None = None) -> str:
    """What a command prints. It must succeed."""
    done = run(*command, feed=feed, env=env)
    if done.returncode:
        raise Failure(f"{command[0]} failed:\n{done.stdout.decode()}{done.stderr.decode()}")
    return done.stdout.decode()
