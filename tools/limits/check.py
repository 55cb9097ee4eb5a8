"""Measures what docs/formats.md promises of limits, on the real program under a memory cap of 1 GiB.

Input past a limit is refused within a second, and ten times the input costs about ten times as much.
"""

from __future__ import annotations

import argparse
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from cases import EXCESSES, GROWTHS, Excess, Files, Growth

CAP_BYTES: int = 1 << 30
LONGEST_REFUSAL: float = 1.0
# Leaves room for sorting, caches and a noisy machine. Quadratic work would give 100.
HIGHEST_RATIO: float = 20.0
PATIENCE_SECONDS: int = 60
ROUNDS: int = 3


@dataclass(frozen=True)
class Outcome:
    status: int
    seconds: float
    mebibytes: float
    errors: str


@contextmanager
def folder_with(files: Files) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        for file, content in files.items():
            with (Path(name) / file).open("wb") as out:
                if isinstance(content, int):
                    out.truncate(content)
                else:
                    out.write(content.encode() if isinstance(content, str) else content)
        yield Path(name)


def run(program: Path, command: str, folder: Path) -> Outcome:
    # GNU time reads the peak, since a child of this process would start out with the peak of the inputs made here.
    guards = ["time", "-f", "%M", "-o", "peak", "timeout", str(PATIENCE_SECONDS), "prlimit", f"--as={CAP_BYTES}"]
    start = time.perf_counter()
    done = subprocess.run([*guards, program, *command.split()], cwd=folder, capture_output=True, check=False)
    seconds = time.perf_counter() - start
    kibibytes = int((folder / "peak").read_text().split()[-1])
    return Outcome(done.returncode, seconds, kibibytes / 1024, done.stderr.decode(errors="replace").strip())


def fastest(program: Path, command: str, folder: Path) -> Outcome:
    return min((run(program, command, folder) for _ in range(ROUNDS)), key=lambda outcome: outcome.seconds)


def is_refused(program: Path, case: Excess) -> bool:
    with folder_with(case.files()) as folder:
        for command in case.preparation:
            run(program, command, folder)
        outcome = fastest(program, case.command, folder)
    statuses = (0,) if case.tolerated else (1, 2)
    holds = outcome.status in statuses and case.words in outcome.errors and outcome.seconds < LONGEST_REFUSAL
    verdict = "" if holds else f"  FAILS, with status {outcome.status}: {outcome.errors[:300]}"
    print(f"{case.name:32} {outcome.seconds:6.2f} s {outcome.mebibytes:5.0f} MiB{verdict}", flush=True)
    return holds


def cost(program: Path, case: Growth, size: int) -> Outcome:
    with folder_with(case.files(size)) as folder:
        for command in case.preparation:
            run(program, command.format(n=size), folder)
        return fastest(program, case.command.format(n=size), folder)


def grows_evenly(program: Path, case: Growth, idle: Outcome) -> bool:
    """The ratios leave out what the program needs to start."""
    usual, tenfold = cost(program, case, case.usual), cost(program, case, 10 * case.usual)
    ratio = (tenfold.seconds - idle.seconds) / max(usual.seconds - idle.seconds, math.ulp(1))
    memory = (tenfold.mebibytes - idle.mebibytes) / max(usual.mebibytes - idle.mebibytes, 1)
    holds = usual.status == tenfold.status == 0 and max(ratio, memory) <= HIGHEST_RATIO
    verdict = "" if holds else f"  FAILS, with status {tenfold.status}: {tenfold.errors[:300]}"
    times = f"{usual.seconds:6.2f} s {tenfold.seconds:6.2f} s"
    print(f"{case.name:32} {times}   time x{ratio:4.1f}   memory x{memory:4.1f}{verdict}", flush=True)
    return holds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("name", nargs="?", default="", help="only the cases whose name contains this")
    arguments = parser.parse_args()
    program: Path = arguments.program.resolve()
    with folder_with({}) as folder:
        idle = fastest(program, "--version", folder)
    print("Past each limit:")
    results = [is_refused(program, case) for case in EXCESSES if arguments.name in case.name]
    print("\nAt the usual size, and at ten times that:")
    results += [grows_evenly(program, case, idle) for case in GROWTHS if arguments.name in case.name]
    print(f"\n{sum(results)} of {len(results)} hold.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
