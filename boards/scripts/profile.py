"""Shows where a workload's instructions go, by function.

QEMU logs every instruction, but only during the workload's queries: its debugger port stops at
the two markers of firmware/src/meter.rs, and switches the log on and off there.
"""

import re
import socket
import subprocess
from bisect import bisect_right
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from .emulate import Settings, patched, qemu
from .symbols import Symbol, symbols
from .tools import Failure


def profile(board: str, elf: Path, settings: Settings) -> list[tuple[float, str]]:
    """Each function's own instructions in a mean call, most first. Empty if no row was traced."""
    functions = symbols(elf)
    with TemporaryDirectory() as folder:
        log = Path(folder, "log")
        calls = trace(board, patched(elf, settings, Path(folder)), functions, log)
        with log.open() as lines:
            places = Counter(found[1] for line in lines if (found := re.search(r"\[\w+/(\w+)/", line)))
    starts = [function.address for function in functions]
    totals: Counter[str] = Counter()
    for place, count in places.items():
        totals[functions[bisect_right(starts, int(place, 16)) - 1].name] += count
    return [(count / calls, name) for name, count in totals.most_common() if not name.startswith("trace_")]


def trace(board: str, elf: Path, functions: list[Symbol], log: Path) -> int:
    """Runs the firmware, and returns how many calls it logged."""
    markers = {function.name: function.address for function in functions}
    ours, theirs = socket.socketpair()
    debugging = ["-S", "-singlestep", "-chardev", f"socket,id=gdb,fd={theirs.fileno()}", "-gdb", "chardev:gdb"]
    log.touch()
    with ours, theirs:
        command = [*qemu(board, elf), *debugging, "-D", str(log)]
        emulator = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, pass_fds=[theirs.fileno()]
        )
        theirs.close()
        debugger, calls = Debugger(ours), 0
        while debugger.run_to(markers["trace_start"]):
            debugger.monitor("log exec,nochain")
            debugger.run_to(markers["trace_stop"])
            debugger.monitor("log none")
            calls += 1
    if emulator.wait():
        raise Failure(f"{elf.name} failed on the {board}: `boards/run bench` shows how")
    return calls


class Debugger:
    """The little of GDB's remote protocol that a trace needs."""

    def __init__(self, connection: socket.socket) -> None:
        self.connection = connection

    def run_to(self, address: int) -> bool:
        """False if the firmware ends first."""
        self.ask(f"Z0,{address:x},2")
        return self.ask("c").startswith("T") and self.ask(f"z0,{address:x},2") == "OK"

    def monitor(self, command: str) -> None:
        self.ask(f"qRcmd,{command.encode().hex()}")

    def ask(self, packet: str) -> str:
        self.connection.sendall(f"+${packet}#{sum(packet.encode()) % 256:02x}".encode())
        received = b""
        while not (reply := re.search(rb"\$(OK|[^O].*?)#..", received)):
            if not (more := self.connection.recv(4096)):
                return ""
            received += more
        return reply[1].decode()
