"""Checks the C and C++ sources: their format, what each folder includes, and clang-tidy.

clang-tidy's passes are remembered by the content of all that went into them, so a warm run pays only for what changed.
"""

from __future__ import annotations

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT: Path = Path(__file__).resolve().parent.parent
CLANG: str = "clang++-22"
CLANG_FORMAT: str = "clang-format-22"
CLANG_TIDY: str = "clang-tidy-22"
SOURCE_FOLDERS: list[str] = ["include", "examples", "core", "widgets", "app", "tests"]
OWN_INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+\.h)"', re.MULTILINE)
PUBLIC_INCLUDE: re.Pattern[str] = re.compile(r"^#include <(botscope/[^>]+)>", re.MULTILINE)
ANY_INCLUDE: re.Pattern[str] = re.compile(r'^#include (<[^>]+>|"[^"]+\.h")', re.MULTILINE)
UNITY_INCLUDE: re.Pattern[str] = re.compile(r'^#include "([^"]+)"', re.MULTILINE)
FEWEST_TO_PRECOMPILE: int = 3
QT_INCLUDE: re.Pattern[str] = re.compile(r"^#include <(Q|qcustomplot)", re.MULTILINE)


@dataclass(frozen=True)
class Unit:
    """The source files that are compiled as one, and the flags that they are compiled with."""

    sources: list[Path]
    flags: list[str]
    precompiled: Path | None = None


def sources() -> list[Path]:
    return sorted(path for folder in SOURCE_FOLDERS for kind in ("*.c", "*.cpp", "*.h") for path in (ROOT / folder).rglob(kind))


@functools.cache
def text_of(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def folder_lists(build: Path) -> dict[str, set[str]]:
    """For each folder that is a target, those that its CMakeLists.txt says it uses."""
    lines = [line.split() for line in text_of(build / "folders.txt").splitlines()]
    return {folder: set(uses) for folder, *uses in lines}


def folder_of(name: str, lists: dict[str, set[str]]) -> str | None:
    return next((folder for folder in lists if name.startswith(folder + "/")), None)


def dependency_faults(files: list[Path], lists: dict[str, set[str]]) -> list[str]:
    faults: list[str] = []
    unused = {folder: set(uses) for folder, uses in lists.items()}
    for path in files:
        name = path.relative_to(ROOT).as_posix()
        folder = folder_of(name, lists)
        if folder is None:
            if name.startswith(("core/", "widgets/")):
                faults.append(f"{name}: its folder is no target; declare it with botscope_folder")
            continue
        for included in OWN_INCLUDE.findall(text_of(path)):
            used = folder_of(included, lists)
            unused[folder].discard(used or "")
            if used != folder and used not in lists[folder] and not included.startswith("include/"):
                faults.append(f"{name}: includes {included}, but the USES list of {folder} lacks its folder")
        if name.startswith(("core/", "app/cli/")) and QT_INCLUDE.search(text_of(path)):
            faults.append(f"{name}: core and app/cli must not include Qt")
    for folder, uses in unused.items():
        faults += [f"{folder}: its USES list names {used}, of which it includes nothing" for used in sorted(uses)]
    return faults


def flags_for_clang(command: str) -> list[str]:
    """Drops the compiler, the input, the output and GCC's precompiled header."""
    words = iter(shlex.split(command)[1:])
    flags: list[str] = ["-Wno-unknown-warning-option", "-Wno-unused-command-line-argument", "-Wreserved-identifier"]
    flags.append("-Wno-deprecated-declarations")  # As in cmake/Toolchain.cmake.
    for word in words:
        if word in ("-o", "-c", "-include"):
            next(words)
        elif word not in ("-fpch-preprocess", "-Winvalid-pch", "-mno-direct-extern-access"):
            flags.append(word)
    return flags


def units(build: Path, files: list[Path]) -> list[Unit]:
    commands = json.loads(text_of(build / "compile_commands.json"))
    unbuilt = {path for path in files if path.suffix != ".h"}
    found: list[Unit] = []
    for entry in commands:
        compiled = Path(entry["file"]).resolve()
        # A folder is compiled as one file that includes its sources. It is checked so too, which parses its headers once.
        parts = UNITY_INCLUDE.findall(text_of(compiled)) if compiled.parent.name == "Unity" else [compiled]
        own = sorted(unbuilt.intersection(Path(part).resolve() for part in parts))
        unbuilt.difference_update(own)
        if own:
            found.append(Unit(own, flags_for_clang(entry["command"])))
    if unbuilt:
        sys.exit("not part of the build, so they cannot be linted: " + ", ".join(map(str, sorted(unbuilt))))
    return found


def with_own_headers(unit: Unit) -> list[Path]:
    found: set[Path] = set()
    waiting: list[Path] = list(unit.sources)
    while waiting:
        path = waiting.pop()
        if path not in found:
            found.add(path)
            for name in OWN_INCLUDE.findall(text_of(path)) + PUBLIC_INCLUDE.findall(text_of(path)):
                waiting.append(next(place for folder in (ROOT, ROOT / "include", path.parent) if (place := folder / name).exists()))
    return sorted(found)


@functools.cache
def environment() -> str:
    """What every result depends on: the linter, its settings, and the versions of the libraries."""
    parts = [subprocess.check_output([CLANG_TIDY, "--version"], text=True), text_of(ROOT / ".clang-tidy")]
    parts += re.findall(r"\b(?:qt6-|lib|nlohmann-)[\w.+-]*-dev\b", text_of(ROOT / "dev"))
    if Path("/var/lib/dpkg").exists():
        parts.append(subprocess.run(["dpkg-query", "-W", *parts[2:]], capture_output=True, text=True, check=False).stdout)
    return "\n".join(parts)


def fingerprint(unit: Unit) -> str:
    flags = " ".join(unit.flags).replace(str(ROOT), "")
    contents = [text_of(path) for path in with_own_headers(unit)]
    return hashlib.sha256("\0".join([environment(), flags, *contents]).encode()).hexdigest()


def includes_of(unit: Unit) -> set[str]:
    """At any depth of the project's own headers, with their quotes or brackets."""
    return {name for path in with_own_headers(unit) for name in ANY_INCLUDE.findall(text_of(path))}


def precompile(group: list[Unit], header: Path) -> list[Unit]:
    """Parsing headers is most of clang-tidy's time, so units with the same flags share that."""
    if len(group) < FEWEST_TO_PRECOMPILE or group[0].sources[0].suffix == ".c":
        return group
    uses = Counter(name for unit in group for name in includes_of(unit))
    header.write_text("".join(f"#include {name}\n" for name in sorted(uses, reverse=True) if uses[name] > len(group) / 3))
    compiled = header.with_suffix(".pch")
    subprocess.run([CLANG, "-xc++-header", "-fpch-instantiate-templates", header, "-o", compiled, *group[0].flags], check=True)
    return [Unit(unit.sources, unit.flags, compiled) for unit in group]


def tidy_all(all_units: list[Unit]) -> list[str]:
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "botscope-lint"
    cache.mkdir(parents=True, exist_ok=True)
    groups: dict[tuple[str, ...], list[Unit]] = {}
    for unit in all_units:
        if not (cache / fingerprint(unit)).exists():
            groups.setdefault(tuple(unit.flags), []).append(unit)
    with TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        ready = pool.map(precompile, groups.values(), [Path(folder) / f"{number}.h" for number in range(len(groups))])
        return list(filter(None, pool.map(functools.partial(tidy, cache=cache), chain.from_iterable(ready))))


def tidy(unit: Unit, cache: Path) -> str:
    """Gives clang-tidy's complaints; nothing for a pass."""
    precompiled = ["-include-pch", str(unit.precompiled)] if unit.precompiled else []
    *others, last = unit.sources
    included = [word for path in others for word in ("-include", str(path))]
    command = [CLANG_TIDY, "--quiet", str(last), "--", *unit.flags, *precompiled, *included]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        return f"{last.parent}:\n{result.stdout}{result.stderr}"
    (cache / fingerprint(unit)).touch()
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="a built folder with compile_commands.json")
    parser.add_argument("--fix-format", action="store_true", help="rewrite the files, and check nothing else")
    arguments = parser.parse_args()
    files = sources()
    if arguments.fix_format:
        return subprocess.call([CLANG_FORMAT, "-i", *files])

    faults = dependency_faults(files, folder_lists(arguments.build))
    if subprocess.call([CLANG_FORMAT, "--dry-run", "--Werror", *files]) != 0:
        faults.append("some files are not formatted; run ./dev format")
    faults += tidy_all(units(arguments.build, files))
    print(*faults, f"lint: {len(files)} files, {len(faults)} with faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
