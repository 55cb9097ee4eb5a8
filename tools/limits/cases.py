"""An input past each limit of docs/formats.md that the command line can reach, and inputs that can grow."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import inputs as make
from inputs import LEAF, MIB

# A number stands for a file of so many zero bytes.
Content = str | bytes | int
Files = dict[str, Content]


@dataclass(frozen=True)
class Excess:
    name: str
    command: str
    # Words of the refusal, which show that it is for the right reason.
    words: str
    files: Callable[[], Files] = dict
    # Whether only the excess is refused, with a warning.
    tolerated: bool = False
    # Commands that are run first, and not timed.
    preparation: tuple[str, ...] = ()


@dataclass(frozen=True)
class Growth:
    name: str
    # With {n} for the size.
    command: str
    usual: int
    files: Callable[[int], Files] = lambda _: {}
    preparation: tuple[str, ...] = ()


def imported(name: str, file: str, words: str, content: Callable[[], Content]) -> Excess:
    output = "out.botrec" if file.endswith((".jsonl", ".db3")) else "out.botmap"
    return Excess(name, f"import {file} -o {output}", words, lambda: {file: content()})


def traced(name: str, words: str, content: Callable[[], Content]) -> Excess:
    return Excess(name, "tree trace a.xml", words, lambda: {"a.xml": content()})


def with_map(name: str, command: str, words: str, side: float = 100) -> Excess:
    return Excess(name, command, words, lambda: {"a.botmap": make.botmap(side=side)})


def includes(count: int, chained: bool, padding: int = 0) -> Files:
    def include(number: int) -> str:
        return f'<include path="{number}.xml"/>'

    files: Files = {f"{i}.xml": f"<root>{include(i + 1) * chained}{' ' * padding}</root>" for i in range(count)}
    return files | {"a.xml": make.tree(LEAF, "".join(map(include, range(1 if chained else count))))}


HOUSE: str = '{"kind":"house","center":[50,50],"size":[20,20],"doors":[%s]}'
SHAPE: str = '<tile id="0"><objectgroup><object x="1" y="1"><polygon points="%s"/></object></objectgroup></tile>'
ZIGZAG: str = " ".join(f"{i / 10},{i % 2}" for i in range(100)) + " 5,9"
BATCH: str = "batch generated --game domination --seeds"
ARENA: str = "generate --game domination --seed 1 -o a.botmap"
MATCH: str = "run a.botmap --game domination --ticks {n} --record a.botrec"

EXCESSES: list[Excess] = [
    imported("map: size", "a.botmap", "256 MiB", lambda: 256 * MIB + 1),
    imported("map: objects", "a.botmap", "1000000 objects", lambda: make.obstacles(1_000_001)),
    imported("map: doors", "a.botmap", "64 doors", lambda: make.botmap([HOUSE % ",".join(["{}"] * 65)])),
    imported("map: id", "a.botmap", "2000000000", lambda: make.botmap(['{"id":3000000000}'])),
    imported("map: coordinates", "a.botmap", "10000000", lambda: make.botmap(side=1e7 + 1)),
    imported("map: bounds", "a.botmap", "at least 1 m", lambda: make.botmap(side=0.9)),
    imported("JSON: depth", "a.botmap", "64 deep", lambda: "[" * 10_000_000),
    imported("JSON: keys", "a.botmap", "5000 keys", lambda: make.botmap(extra='"a":0,' * 1_000_000)),
    imported("grid: side", "a.map", "8192", lambda: make.grid_dots(8194)),
    imported("grid: outlines", "a.map", "1000000 outlines", lambda: make.grid_dots(2002)),
    imported("grid: outlines, largest grid", "a.map", "1000000 outlines", lambda: make.grid_dots(8192)),
    imported("grid: holes", "a.map", "1000000 outlines", lambda: make.grid_dots(2004, ".", "@")),
    imported("gppl: houses", "a.gppl", "no usable count", lambda: make.gppl(1_000_001, 0)),
    imported("gppl: walls", "a.gppl", "60 walls", lambda: make.gppl(1, 100_000)),
    imported("Tiled: size", "a.tmx", "256 MiB", lambda: 256 * MIB + 1),
    imported("Tiled: objects in XML", "a.tmx", "1000000 objects", lambda: make.tmx_objects(1_000_001)),
    imported("Tiled: objects in JSON", "a.tmj", "1000000 objects", lambda: make.tmj_objects(1_000_001)),
    imported("Tiled: layers", "a.tmx", "4096 layers", lambda: make.tmx("<objectgroup/>" * 100_000)),
    imported("Tiled: groups", "a.tmx", "24 deep", lambda: make.tmx("<group>" * 25 + "</group>" * 25)),
    imported("Tiled: XML depth", "a.tmx", "64 deep", lambda: make.tmx("<group>" * 100_000 + "</group>" * 100_000)),
    imported("Tiled: attributes", "a.tmx", "256 attributes", lambda: make.tmx("<group" + ' a="1"' * 100_000 + "/>")),
    imported("Tiled: cells", "a.tmx", "67108864", lambda: make.tmx("<layer><data/></layer>", 8193)),
    imported("Tiled: side", "a.tmx", "10000000", lambda: make.tmx("", 10_000_001)),
    imported("Tiled: tile", "a.tmx", "1000000", lambda: make.tmx("", tile=1_000_001)),
    imported("Tiled: outlines", "a.tmx", "1000000 outlines", lambda: make.tmx_dots(2002)),
    imported("Tiled: shapes", "a.tmx", "1000000 shapes", lambda: make.tmx_dots(2002, SHAPE % "0,0 4,0 0,4")),
    imported("Tiled: points", "a.tmx", "16000000 points", lambda: make.tmx_dots(1000, SHAPE % ZIGZAG)),
    imported("LDtk: size", "a.ldtk", "256 MiB", lambda: 256 * MIB + 1),
    imported("LDtk: cells", "a.ldtk", "67108864", lambda: make.ldtk(8193)),
    imported("image: size", "a.png", "256 MiB", lambda: 256 * MIB + 1),
    imported("image: side", "a.pgm", "8192", lambda: "P5 8193 8193 255\n"),
    imported("image: outlines", "a.pgm", "1000000 outlines", lambda: make.pgm_dots(8192)),
    imported("ROS map: size", "a.yaml", "1 MiB", lambda: "image: a.pgm\nresolution: 1\n" + "#" * MIB),
    imported("ROS map: depth", "a.yaml", "not valid YAML", lambda: "image: a.pgm\nresolution: " + "[" * 500_000),
    imported("db3: sessions", "a.db3", "100000 sessions", lambda: make.db3(100_001)),
    Excess("generated map", "generate --game survival --seed 1 --size 8001 -o out.botmap", "8000"),
    with_map("navmesh: side", "paths a.botmap --from 1,1 --to 2,2", "32768", 20_000),
    with_map("navmesh: cells", "paths a.botmap --from 1,1 --to 2,2", "cell", 9000),
    traced("tree: size", "16 MiB", lambda: 16 * MIB + 1),
    traced("tree: depth", "256", lambda: make.tree("<Inverter>" * 500_000 + LEAF + "</Inverter>" * 500_000)),
    traced("tree: nodes", "50000", lambda: make.sequence(LEAF * 50_000)),
    traced("tree: elements", "200000 elements", lambda: make.sequence("<A/>" * 4_000_000)),
    traced("tree: nodes by subtrees", "50000", lambda: make.doubling(60, LEAF)),
    traced("tree: terms", "500000", lambda: make.doubling(12, make.script("a:=1;" * 200))),
    traced("tree: expanded size", "32 MiB", lambda: make.doubling(10, f'<AlwaysSuccess name="{"n" * MIB}"/>')),
    traced("tree: keys", "4096", lambda: make.sequence("".join(make.script(f"k{i}:=1") for i in range(4097)))),
    Excess(
        "tree: key's name",
        "tree trace a.xml",
        "8192",
        lambda: {"a.xml": make.tree(f'<SetBlackboard value="1" output_key="{"k" * MIB}"/>')},
        tolerated=True,
    ),
    Excess("includes: depth", "tree trace a.xml", "32 deep", lambda: includes(34, True)),
    Excess("includes: files", "tree trace a.xml", "1000 files", lambda: includes(1001, False)),
    Excess("includes: size", "tree trace a.xml", "16 MiB", lambda: includes(17, False, MIB)),
    traced("script: length", "4000", lambda: make.tree(make.script("a:=1;" * 1_000_000))),
    traced("script: terms", "1000", lambda: make.tree(make.script("a:=" + "1+" * 1000 + "1"))),
    traced("script: depth", "64", lambda: make.tree(make.script("a:=" + "(" * 1000 + "1" + ")" * 1000))),
    Excess(
        "mocks: size",
        "tree trace a.xml --mocks a.json",
        "16 MiB",
        lambda: {"a.xml": make.tree(LEAF), "a.json": 16 * MIB + 1},
    ),
    Excess("dry run: ticks", "tree trace a.xml --ticks 100001", "100000", lambda: {"a.xml": make.tree(LEAF)}),
    with_map("team", "run a.botmap --game domination --bots 20001", "20000"),
    with_map("workers", "run a.botmap --game domination --threads 257", "256"),
    with_map("run: ticks", "run a.botmap --game domination --ticks 1000000001", "1000000000"),
    with_map("spectators", "host a.botmap --game domination --port 0 --ticks 1 --max-spectators 65", "64"),
    with_map("join code", f"host a.botmap --game domination --port 0 --ticks 1 --code {'c' * 65}", "64"),
    Excess("experiment: runs", f"{BATCH} 1..1000001", "1000000"),
    Excess("experiment: values", f"{BATCH} 1..2 --sweep nav.smallest_cell=1..33:1", "32"),
    Excess("experiment: file", "merge a.json", "512 MiB", lambda: {"a.json": 512 * MIB + 1}),
    Excess("image", "export a.botrec world -o out.png --size 16385x100", "16384", preparation=(ARENA, MATCH.format(n=9))),
    imported("log: line", "a.jsonl", "64 MiB", lambda: make.log() + '{"tick":2,"x":"' + "x" * 200 * MIB),
    imported("log: agents", "a.jsonl", "100000", lambda: make.log(agents=100_001)),
    imported("log: ticks a second", "a.jsonl", "100000", lambda: make.log(ticks_per_second=100_001)),
    imported("log: walls", "a.jsonl", "100000", lambda: make.log(walls=[[[0, 0], [1, 1]]] * 100_001)),
    Excess(
        "log: entities",
        "import a.jsonl -o out.botrec",
        "200001",
        lambda: {"a.jsonl": make.things(range(1, 200_002))},
        tolerated=True,
    ),
    Excess(
        "log: labels",
        "import a.jsonl -o out.botrec",
        "too many different",
        lambda: {"a.jsonl": make.log({"tick": i, "events": [f"e{i}"]} for i in range(10_000))},
        tolerated=True,
    ),
    Excess(
        "log: events",
        "import a.jsonl -o out.botrec",
        "200000",
        lambda: {"a.jsonl": make.log([{"tick": 1, "events": ["e"] * 200_001}])},
        tolerated=True,
    ),
]

GROWTHS: list[Growth] = [
    Growth("map: objects", "import a.botmap -o out.botmap", 10_000, lambda n: {"a.botmap": make.obstacles(n)}),
    Growth("navmesh: obstacles", "paths a.botmap --from 1,1 --to 2,2", 5000, lambda n: {"a.botmap": make.obstacles(n)}),
    Growth("obstacle: corners", "check a.botmap", 2000, lambda n: {"a.botmap": make.star(n)}),
    Growth(
        "run: items in sight", "run a.botmap --game survival --ticks 2000", 1000, lambda n: {"a.botmap": make.items_in_sight(n)}
    ),
    Growth("Tiled: objects in XML", "import a.tmx -o out.botmap", 10_000, lambda n: {"a.tmx": make.tmx_objects(n)}),
    Growth("Tiled: objects in JSON", "import a.tmj -o out.botmap", 10_000, lambda n: {"a.tmj": make.tmj_objects(n)}),
    Growth(
        "Tiled: cells", "import a.tmx -o out.botmap", 65_536, lambda n: {"a.tmx": make.tmx_dots(int(n**0.5) // 2 * 2)}
    ),
    Growth(
        "grid: cells", "import a.map -o out.botmap", 65_536, lambda n: {"a.map": make.grid_dots(int(n**0.5) // 2 * 2)}
    ),
    Growth("gppl: houses", "import a.gppl -o out.botmap", 5000, lambda n: {"a.gppl": make.gppl(n)}),
    Growth("tree: nodes", "tree trace a.xml --ticks 200", 4000, lambda n: {"a.xml": make.sequence(LEAF * n)}),
    Growth("log: lines", "import a.jsonl -o out.botrec", 30_000, lambda n: {"a.jsonl": make.walk(n)}),
    Growth("log: spawns", "import a.jsonl -o out.botrec", 5000, lambda n: {"a.jsonl": make.spawns(n)}),
    Growth("run: ticks", MATCH, 6000, preparation=(ARENA,)),
    Growth("recording: ticks", "findings a.botrec", 6000, preparation=(ARENA, MATCH)),
    Growth("experiment: runs", BATCH + " 1..{n} --ticks 1800 --jobs 1", 5),
]
