"""Makes inputs of any size, in each format that the program reads."""

from __future__ import annotations

import base64
import json
import sqlite3
import math
import struct
import zlib
from collections.abc import Callable, Iterable

MIB: int = 1 << 20
LEAF: str = "<AlwaysSuccess/>"


def botmap(objects: Iterable[str] = (), side: float = 100, extra: str = "") -> str:
    return f'{{"format":"botscope-map","version":1,"bounds":[0,0,{side},{side}],{extra}"objects":[{",".join(objects)}]}}'


def side_for(count: int) -> int:
    """Of a square with room for so many things, ten units apart."""
    return 10 * (math.isqrt(count) + 2)


def spread(count: int, write: Callable[[int, int], str]) -> list[str]:
    columns = math.isqrt(count) + 1
    return [write(5 + 10 * (i % columns), 5 + 10 * (i // columns)) for i in range(count)]


def obstacles(count: int) -> str:
    def triangle(x: int, y: int) -> str:
        return f'{{"kind":"obstacle","points":[[{x},{y}],[{x + 4},{y}],[{x},{y + 4}]]}}'

    return botmap(spread(count, triangle), side_for(count))


def star(corners: int) -> str:
    def corner(i: int) -> str:
        radius, angle = 400 if i % 2 else 200, math.tau * i / corners
        return f"[{500 + radius * math.cos(angle)},{500 + radius * math.sin(angle)}]"

    return botmap([f'{{"kind":"obstacle","points":[{",".join(map(corner, range(corners)))}]}}'], 1000)


def items_in_sight(count: int) -> str:
    items = [f'{{"kind":"item","at":[{5 + i * 0.618 % 30},{5 + 30 * i / count}]}}' for i in range(count)]
    return botmap(items, 40, '"rules":{"survival.sight_angle":360,"survival.sight_range":100,"survival.enemies":0},')


def tmx(body: str, side: int = 100, tile: int = 1) -> str:
    return f'<map orientation="orthogonal" width="{side}" height="{side}" tilewidth="{tile}" tileheight="{tile}">{body}</map>'


def tmx_objects(count: int) -> str:
    boxes = spread(count, lambda x, y: f'<object x="{x}" y="{y}" width="4" height="4"/>\n')
    return tmx(f'<objectgroup name="Walls">{"".join(boxes)}</objectgroup>', side_for(count))


def tmj_objects(count: int) -> str:
    boxes = ",".join(spread(count, lambda x, y: f'{{"x":{x},"y":{y},"width":4,"height":4}}'))
    side = side_for(count)
    return (
        f'{{"type":"map","width":{side},"height":{side},"tilewidth":1,"tileheight":1,'
        f'"layers":[{{"type":"objectgroup","name":"Walls","objects":[{boxes}]}}]}}'
    )


def tmx_dots(side: int, tileset: str = "") -> str:
    """Every second cell of every second row is solid. The side is even."""
    cells = (struct.pack("<II", 1, 0) * (side // 2) + bytes(4 * side)) * (side // 2)
    data = base64.b64encode(zlib.compress(cells, 1)).decode()
    return tmx(
        f'<tileset firstgid="1" tilewidth="16" tileheight="16">{tileset}</tileset><layer name="Walls">'
        f'<data encoding="base64" compression="zlib">{data}</data></layer>',
        side,
        16,
    )


def grid_dots(side: int, dot: str = "@", ground: str = ".") -> str:
    rows = f"{ground * side}\n{(ground + dot) * (side // 2)}\n" * (side // 2)
    return f"type octile\nheight {side}\nwidth {side}\nmap\n{rows}"


def gppl(houses: int, walls: int = 1) -> bytes:
    side, columns = 3 * side_for(houses), math.isqrt(houses) + 1
    parts = [struct.pack("<ffi", side, side, houses)]
    for i in range(houses):
        x, y = 30 * (i % columns + 1) - side / 2, 30 * (i // columns + 1) - side / 2
        wall = struct.pack("<i8f", 4, x - 10, y - 10, x + 10, y - 10, x + 10, y - 8, x - 10, y - 8)
        parts.append(struct.pack("<4fi", x, y, 20, 20, walls) + wall * walls + struct.pack("<i", 0))
    return b"".join(parts)


def tree(top: str, rest: str = "") -> str:
    return f'<root BTCPP_format="4" main_tree_to_execute="M"><BehaviorTree ID="M">{top}</BehaviorTree>{rest}</root>'


def sequence(nodes: str) -> str:
    return tree(f"<Sequence>{nodes}</Sequence>")


def script(code: str) -> str:
    return f'<Script code="{code}"/>'


def doubling(levels: int, node: str) -> str:
    """A small file that has the node 2 ** levels times once its subtrees are expanded."""

    def call(level: int) -> str:
        return f'<SubTree ID="T{level}" _autoremap="true"/>'

    trees = (f'<BehaviorTree ID="T{i}"><Sequence>{call(i + 1) * 2}</Sequence></BehaviorTree>' for i in range(levels))
    return tree(call(0), "".join(trees) + f'<BehaviorTree ID="T{levels}">{node}</BehaviorTree>')


def log(lines: Iterable[dict[str, object]] = ({"tick": 1},), **header: object) -> str:
    first = {"format": "botscope-log", "version": 1, "tree": tree("<Work/>"), **header}
    return "".join(json.dumps(line) + "\n" for line in (first, *lines))


def things(ids: Iterable[int]) -> str:
    return log([{"tick": 1, "things": [{"id": one, "kind": "item"} for one in ids]}])


def spawns(count: int) -> str:
    """One agent comes in each tick, and stays for twenty."""
    return log(
        {"tick": tick, "agent": f"guard_{one}", "position": [tick - one, 3], "gone": tick - one == 20}
        for tick in range(1, count)
        for one in range(max(tick - 20, 1), tick + 1)
    )


def walk(ticks: int) -> str:
    return log(
        {"tick": tick, "position": [tick % 50, 3], "values": {"fuel": tick / 4}, "nodes": {"Work": "running"}}
        for tick in range(1, ticks)
    )


def pgm_dots(side: int) -> bytes:
    rows = b"\x00\xff" * (side // 2) + b"\xff" * side
    return f"P5 {side} {side} 255\n".encode() + rows * (side // 2)


def ldtk(side: int) -> str:
    layer = {"__identifier": "A", "__type": "Tiles", "__gridSize": 1, "__cWid": side, "__cHei": side}
    level = {"identifier": "L", "pxWid": side, "pxHei": side, "layerInstances": [layer]}
    return json.dumps({"jsonVersion": "1.5.3", "levels": [level]})


def db3(sessions: int) -> bytes:
    database = sqlite3.connect(":memory:")
    database.execute("CREATE TABLE Transitions(timestamp INTEGER PRIMARY KEY, session_id, node_uid, duration, state)")
    database.executemany("INSERT INTO Transitions VALUES(?, ?, 1, 0, 1)", ((i, i) for i in range(sessions)))
    database.commit()
    return database.serialize()
