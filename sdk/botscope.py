"""Shows a game's agents in Botscope, live or from a file. Copy this one file; it needs only Python 3.9.

    import botscope
    scope = botscope.Log()
    while playing:
        scope.agent("guard", x, y)
        scope.frame(seconds)

Botscope's docs/writer-scripts.md is the manual, and docs/log-format.md describes what is written.
"""

from __future__ import annotations

import atexit
import collections
import importlib
import inspect
import json
import math
import numbers
import operator
import os
import selectors
import socket
import time
import warnings
from typing import Any, BinaryIO, Callable, Iterable, Iterator, Mapping, NamedTuple

__all__ = ["Log"]

_DEFAULT_ADDRESS = "127.0.0.1:7788"
_FIRST_CONNECT_SECONDS = 0.05
_RETRY_SECONDS = 0.5
_SILENCE_SECONDS = 2.0  # A viewer that says nothing for this long no longer holds the game.
_CLOSE_SECONDS = 2.0  # How long closing waits for the viewer to take what is left.
_BUFFER_BYTES = 8 << 20  # Ticks are dropped while this much waits for the viewer.
_CONTROL_BYTES = 64 << 10  # The most that is read from the viewer at once, and its longest line.
_KEEP_BYTES = 64 << 20
_KEEP_SEGMENTS = 8  # What is kept is forgotten in about this many parts.
_CLOCK_DIGITS = 6
_WHOLE_NUMBER_LIMIT = 1 << 63  # JSON readers refuse a line with a larger one.
_NO_SIGPIPE = getattr(socket, "MSG_NOSIGNAL", 0)

_COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "==": operator.eq, "!=": operator.ne,
}
_THING_KEYS = {"name", "kind", "team", "position", "radius"}
_RESERVED_KEYS = {
    "tick", "time", "agent", "gone", "values", "nodes", "choices", "draw", "events", "things", "totals", "offers",
    "trees", "gap", "reset", "end", "waiting",
}


# JSON. Every value becomes text at once, which copies it and makes a change easy to see.

def _text_of(value: object) -> str:
    try:
        return str(value)
    except Exception:
        return type(value).__name__


def _plain(value: Any) -> object:
    """What stands for a value that the json module does not know."""
    if hasattr(value, "tolist"):  # NumPy's numbers and arrays.
        return value.tolist()
    if isinstance(value, numbers.Real):
        return float(value)
    if isinstance(value, Mapping):
        return dict(value)
    point = [getattr(value, axis) for axis in "xyz" if isinstance(getattr(value, axis, None), numbers.Real)]
    if len(point) >= 2:
        return point
    return _text_of(value)


_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain)
_quote = _ENCODER.encode


def _encode(value: object) -> str:
    """Any value as JSON, with bare Infinity and NaN. It never raises."""
    if type(value) is str:
        return _quote(value)
    if type(value) is float and math.isfinite(value):
        return repr(value)
    if type(value) is int:
        return repr(value) if abs(value) < _WHOLE_NUMBER_LIMIT else _quote(_text_of(value))
    try:
        return _ENCODER.encode(value)
    except Exception:  # A cycle, a key that is no text, or the game's own code has raised.
        return _quote(_text_of(value))


def _encode_id(id: object) -> str:
    if isinstance(id, (int, numbers.Integral)) or (isinstance(id, float) and id.is_integer()):
        return _encode(int(id))
    return _quote(_text_of(id))


def _given(keys: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in keys.items() if value is not None}


def _members(texts: Mapping[str, str]) -> list[str]:
    return [f"{_quote(_text_of(name))}:{text}" for name, text in texts.items()]


def _object_member(key: str, texts: Mapping[str, str]) -> list[str]:
    return [f'"{key}":{_object(_members(texts))}'] if texts else []


def _list_member(key: str, texts: Iterable[str]) -> list[str]:
    joined = ",".join(texts)
    return [f'"{key}":[{joined}]'] if joined else []


def _object(members: list[str]) -> str:
    return "{" + ",".join(members) + "}"


def _lines(lines: list[str]) -> bytes:
    return ("\n".join(lines) + "\n").encode("utf-8", "replace")


# The state of the game, from which a tick is written either as its changes or whole.

class _Table:
    """Named JSON texts, and which of them have changed in this tick."""

    def __init__(self) -> None:
        self.present: dict[str, str] = {}
        self.changed: dict[str, str] = {}

    def set(self, name: str, text: str) -> None:
        if self.present.get(name) != text:
            self.present[name] = text
            self.changed[name] = text

    def entries(self, whole: bool) -> dict[str, str]:
        return self.present if whole else self.changed


class _Entity:
    """An agent, a thing, or the game itself."""

    def __init__(self, id: str) -> None:
        self.id = id
        self.is_new = True
        self.is_gone = False
        self.keys = _Table()
        self.values = _Table()
        self.offers = _Table()
        self.choices = _Table()
        self.ends_choices = False
        self.set_by_user: dict[str, float] = {}
        self.events: list[str] = []
        self.nodes: list[str] = []
        self.last_nodes: list[str] = []
        self.drawn: dict[str, list[str]] = {}  # This tick's shapes, by layer.
        self.drawn_to_stay: dict[str, list[str]] = {}  # Those of them without `seconds`.
        self.standing: dict[str, list[str]] = {}  # What stays from earlier ticks.

    def use_tree(self, name: str) -> None:
        text = _encode(name)
        if self.keys.present.get("tree") != text:
            self.keys.set("tree", text)
            self.last_nodes = []

    def add_result(self, node: object, status: str, detail: object = None) -> None:
        if detail is None:
            self.nodes.append(f"[{_encode(node)},{_encode(status)}]")
        else:
            self.nodes.append(f"[{_encode(node)},{_encode(status)},{_encode(detail)}]")

    def members(self, whole: bool) -> list[str]:
        members = _members(self.keys.entries(whole))
        members += _object_member("values", self.values.entries(whole))
        members += _object_member("offers", self.offers.entries(whole))
        members += _list_member("nodes", self.last_nodes if whole and not self.nodes else self.nodes)
        members += _list_member("choices", self.choices.entries(whole).values())
        members += _list_member("draw", self._shapes(whole))
        members += _list_member("events", self.events)
        if self.is_gone:
            members.append('"gone":true')
        return members

    def _shapes(self, whole: bool) -> Iterator[str]:
        layers = {**self.standing, **self.drawn} if whole else self.drawn
        for layer, shapes in layers.items():
            if whole or shapes != self.standing.get(layer):
                yield from shapes

    def end_tick(self) -> None:
        self.is_new = False
        self.ends_choices = False
        for table in (self.keys, self.values, self.offers, self.choices):
            table.changed.clear()
        self.events.clear()
        if self.nodes:
            self.last_nodes = self.nodes
            self.nodes = []
        for layer in self.drawn:
            self.standing[layer] = self.drawn_to_stay.get(layer, [])
        self.drawn.clear()
        self.drawn_to_stay.clear()


class _Population:
    """The agents, or the things, by the JSON of their ids."""

    def __init__(self) -> None:
        self.present: dict[str, _Entity] = {}
        self.touched: dict[_Entity, None] = {}  # A set that keeps its order.

    def touch(self, id: str) -> _Entity:
        entity = self.present.get(id)
        if entity is None or entity.is_gone:
            entity = _Entity(id)
            self.present[id] = entity
        self.touched[entity] = None
        return entity

    def to_write(self, whole: bool) -> Iterable[_Entity]:
        if not whole:
            return self.touched
        leaving = [entity for entity in self.touched if entity.is_gone]
        return leaving + [entity for entity in self.present.values() if not entity.is_gone]

    def end_tick(self) -> None:
        for entity in self.touched:
            entity.end_tick()
            if entity.is_gone and self.present.get(entity.id) is entity:
                del self.present[entity.id]
        self.touched.clear()


class _World:
    """All that is there, and what has happened in this tick."""

    def __init__(self) -> None:
        self.tick = 0  # The last that has been given its time.
        self.time = 0.0
        self.frame_ms: str | None = None
        self.game = _Entity("")
        self.agents = _Population()
        self.things = _Population()
        self.totals = _Table()
        self.trees = _Table()

    def has_changes(self) -> bool:
        return bool(self.agents.touched or self.things.touched or self._game_members(whole=False))

    def name_tree(self, stem: str, definition: object) -> str:
        """The name of this definition, which is new only if no equal one has been sent."""
        text = _encode(definition)
        for name, known in self.trees.present.items():
            if known == text:
                return name
        name = stem
        number = 1
        while name in self.trees.present:
            number += 1
            name = f"{stem} {number}"
        self.trees.set(name, text)
        return name

    def write(self, whole: bool, gap: int = 0) -> bytes:
        first = [f'"tick":{self.tick}', f'"time":{_encode(self.time)}']
        if gap:
            first.append(f'"gap":{gap}')
        if whole:
            first.append('"reset":true')
        lines = [_object(first + self._game_members(whole))]
        for agent in self.agents.to_write(whole):
            lines += self._agent_lines(agent, whole)
        return _lines(lines)

    def _game_members(self, whole: bool) -> list[str]:
        members = _object_member("trees", self.trees.entries(whole))
        members += _object_member("totals", self.totals.entries(whole))
        members += _list_member("things", self._things(whole))
        if self.frame_ms is not None:
            members.append(f'"frame_ms":{self.frame_ms}')
        return members + self.game.members(whole)

    def _things(self, whole: bool) -> Iterator[str]:
        for thing in self.things.to_write(whole):
            members = thing.members(whole)
            if members or whole or thing.is_new:
                yield _object([f'"id":{thing.id}'] + members)

    def _agent_lines(self, agent: _Entity, whole: bool) -> Iterator[str]:
        start = [f'"tick":{self.tick}', f'"agent":{agent.id}']
        if agent.ends_choices:
            yield _object(start + ['"choices":[]'])
        members = agent.members(whole)
        if members or whole or agent.is_new:
            yield _object(start + members)

    def end_tick(self) -> None:
        self.game.end_tick()
        self.agents.end_tick()
        self.things.end_tick()
        self.totals.changed.clear()
        self.trees.changed.clear()
        self.frame_ms = None

    def set_offer(self, command: Mapping[str, Any]) -> None:
        """Holds the user's number until the game next offers it. One that was never offered is ignored."""
        owner = self.agents.present.get(_encode_id(command["agent"])) if "agent" in command else self.game
        name = command.get("name")
        value: Any = command.get("value")
        is_number = type(value) in (int, float) and abs(value) < _WHOLE_NUMBER_LIMIT
        if owner and is_number and isinstance(name, str) and name in owner.offers.present:
            owner.set_by_user[name] = value


# The last seconds, in memory.

class _Segment(NamedTuple):
    """Ticks that can begin a log."""

    start: float
    first_whole: bytes
    first_changes: bytes
    later_changes: bytearray

    def size(self) -> int:
        return len(self.first_whole) + len(self.first_changes) + len(self.later_changes)


class _History:
    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._segments: collections.deque[_Segment] = collections.deque()
        self._age = 0.0  # Unlike the game's clock, this never starts again.
        self._last_time = math.inf

    def add(self, world: _World, changes: bytes) -> None:
        if world.time > self._last_time:
            self._age += world.time - self._last_time
        self._last_time = world.time
        if self._needs_segment():
            self._segments.append(_Segment(self._age, world.write(whole=True), changes, bytearray()))
        else:
            self._segments[-1].later_changes.extend(changes)
        while self._can_forget_oldest():
            self._segments.popleft()

    def _needs_segment(self) -> bool:
        if not self._segments:
            return True
        newest = self._segments[-1]
        is_long = self._age - newest.start >= self._seconds / _KEEP_SEGMENTS
        return is_long or len(newest.later_changes) >= _KEEP_BYTES / _KEEP_SEGMENTS

    def _can_forget_oldest(self) -> bool:
        if len(self._segments) < 2:
            return False
        rest_is_enough = self._age - self._segments[1].start >= self._seconds
        return rest_is_enough or sum(segment.size() for segment in self._segments) > _KEEP_BYTES

    def write(self, file: BinaryIO) -> None:
        for segment in self._segments:
            file.write(segment.first_whole if segment is self._segments[0] else segment.first_changes)
            file.write(segment.later_changes)


# The live connection. The socket never blocks, and is served from frame(), so there is no thread.

def _is_ready(link: socket.socket, events: int, seconds: float) -> bool:
    with selectors.DefaultSelector() as selector:
        selector.register(link, events)
        return bool(selector.select(seconds))


class _Connection:
    """One run, as one viewer sees it."""

    def __init__(self, link: socket.socket, world: _World, header: bytes, control: bool) -> None:
        self.is_open = True
        self._link = link
        self._world = world
        self._header = header
        self._control = control
        self._outbox = bytearray()
        self._inbox = b""
        self._has_begun = False
        self._dropped = 0
        self._is_paused = control  # So that a breakpoint can catch the very first tick.
        self._waiting_at: int | None = None
        self._heard_at = 0.0

    def send_tick(self, changes: bytes) -> None:
        # After a drop the buffer must empty first, or a slow viewer would get nothing but whole states.
        if len(self._outbox) >= _BUFFER_BYTES or (self._dropped and self._outbox):
            self._dropped += 1
            return
        if not self._has_begun:
            self._outbox += self._header + self._world.write(whole=True)
            self._heard_at = time.monotonic()
        elif self._dropped:
            self._outbox += self._world.write(whole=True, gap=self._dropped)
        else:
            self._outbox += changes
        self._has_begun = True
        self._dropped = 0
        self._end_tick()
        self._flush()

    def _end_tick(self) -> None:
        members = [f'"tick":{self._world.tick}', '"end":true']
        if self._is_paused:
            members.append('"waiting":true')
            self._waiting_at = self._world.tick
        self._outbox += _lines([_object(members)])

    def wait_while_paused(self) -> float:
        """Returns the seconds that it waited."""
        if self._waiting_at is None:
            return 0.0
        start = time.monotonic()
        while self.is_open and self._waiting_at is not None:
            patience = self._heard_at + _SILENCE_SECONDS - time.monotonic()
            if patience > 0:
                self._serve_within(patience)
            else:
                self._resume()
        return time.monotonic() - start

    def serve(self) -> None:
        self._flush()
        self._receive()

    def _serve_within(self, seconds: float) -> None:
        events = selectors.EVENT_READ | (selectors.EVENT_WRITE if self._outbox else 0)
        if _is_ready(self._link, events, seconds):
            self.serve()

    def _flush(self) -> None:
        try:
            while self._outbox:
                sent = self._link.send(self._outbox, _NO_SIGPIPE)
                del self._outbox[:sent]
        except BlockingIOError:
            pass
        except OSError:
            self.is_open = False

    def _receive(self) -> None:
        try:
            received = self._link.recv(_CONTROL_BYTES)
        except BlockingIOError:
            return
        except OSError:
            received = b""
        if not received:
            self.is_open = False
        elif self._control:
            *lines, rest = (self._inbox + received).split(b"\n")
            self._inbox = rest[:_CONTROL_BYTES]
            for line in lines:
                self._obey(line)

    def _obey(self, line: bytes) -> None:
        try:
            command = json.loads(line)
            word = command["control"]
        except (ValueError, TypeError, KeyError, RecursionError):
            return
        self._heard_at = time.monotonic()
        if word == "pause":
            self._is_paused = True
        elif word == "resume":
            self._resume()
        elif word == "step" and command.get("tick") == self._waiting_at:
            self._waiting_at = None
        elif word == "set":
            self._world.set_offer(command)

    def _resume(self) -> None:
        self._is_paused = False
        self._waiting_at = None

    def close(self) -> None:
        if self.is_open and self._dropped:  # No further tick will mark the gap, so the last one is sent after all.
            self._outbox += self._world.write(whole=True, gap=self._dropped - 1)
            self._end_tick()
        deadline = time.monotonic() + _CLOSE_SECONDS
        while self.is_open and self._outbox and time.monotonic() < deadline:
            self._serve_within(deadline - time.monotonic())
        if self.is_open and self._control and not self._outbox:
            self._let_viewer_close(deadline)
        self._link.close()

    def _let_viewer_close(self, deadline: float) -> None:
        """A command that met a closed socket would reset the connection, and the last ticks could be lost."""
        try:
            self._link.shutdown(socket.SHUT_WR)
        except OSError:
            return
        while self.is_open and time.monotonic() < deadline:
            self._serve_within(deadline - time.monotonic())


class _Connector:
    """Tries to reach the viewer, without blocking."""

    def __init__(self, address: str) -> None:
        host, _, port = address.rpartition(":")
        if not host or not port.isdecimal() or not 0 < int(port) < 1 << 16:
            raise ValueError(f"botscope: the address {address!r} is not HOST:PORT")
        self._attempt: socket.socket | None = None
        self._retry_at = -math.inf
        try:
            # Looked up only once, since that blocks. IPv4 comes first, as Botscope listens there by default.
            found = socket.getaddrinfo(host.strip("[]"), int(port), type=socket.SOCK_STREAM)
            self._family, _, _, _, self._target = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        except OSError as error:
            warnings.warn(f"botscope: cannot find {host}: {error}")
            self._retry_at = math.inf

    def poll(self, seconds: float = 0.0) -> socket.socket | None:
        """A connected socket, if there is one within that time."""
        try:
            link = self._finish(seconds)
            if link is None and time.monotonic() >= self._retry_at:
                self._begin()
                link = self._finish(seconds)
            return link
        except OSError:
            self.close()
            return None

    def _begin(self) -> None:
        self.close()
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        self._attempt = socket.socket(self._family, socket.SOCK_STREAM)
        self._attempt.setblocking(False)
        self._attempt.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        try:
            self._attempt.connect(self._target)
        except BlockingIOError:
            pass

    def _finish(self, seconds: float) -> socket.socket | None:
        link = self._attempt
        if link is None or not _is_ready(link, selectors.EVENT_WRITE, seconds):
            return None
        if link.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            self.close()
            return None
        self._attempt = None
        return link

    def close(self) -> None:
        if self._attempt:
            self._attempt.close()
        self._attempt = None


class _Viewer:
    """Whoever listens at the address, through one connection after another."""

    def __init__(self, address: str, world: _World, header: bytes, control: bool) -> None:
        self._connector = _Connector(address)
        self._world = world
        self._header = header
        self._control = control
        self._connection: _Connection | None = None
        self._connect(_FIRST_CONNECT_SECONDS)

    def _connect(self, seconds: float) -> None:
        link = self._connector.poll(seconds)
        if link:
            self._connection = _Connection(link, self._world, self._header, self._control)

    def send_tick(self, changes: bytes) -> None:
        if self._connection:
            self._connection.serve()
        if self._connection and not self._connection.is_open:
            self.close()
        if not self._connection:
            self._connect(0.0)
        if self._connection:
            self._connection.send_tick(changes)

    def wait_while_paused(self) -> float:
        return self._connection.wait_while_paused() if self._connection else 0.0

    def close(self) -> None:
        self._connector.close()
        if self._connection:
            self._connection.close()
        self._connection = None


class Log:
    """Writes what a game's agents do. Use it from one thread.

    file:          the path of a log to write.
    address:       HOST:PORT where Botscope listens; 127.0.0.1:7788 if neither file nor keep_seconds is given.
    header:        more keys of the header, such as {"units_per_metre": 32}.
    keep_seconds:  keeps at least so many seconds for save(), within 64 MiB.
    control:       lets Botscope pause and step the game, and set what it offers.
    enabled:       False makes every call return at once.
    """

    def __init__(self, file: str | os.PathLike[str] | None = None, *, address: str | None = None,
                 header: Mapping[str, object] | None = None, keep_seconds: float | None = None,
                 control: bool = False, enabled: bool = True) -> None:
        self._enabled = enabled
        self._is_on = enabled
        if not enabled:
            return
        if address is None and file is None and keep_seconds is None:
            address = _DEFAULT_ADDRESS
        keys: dict[str, object] = {"format": "botscope-log", "version": 2, **(header or {})}
        self._header = _lines([_encode(keys)])
        live_header = _lines([_encode(dict(keys, control=True))]) if control else self._header
        self._world = _World()
        self._agent: _Entity | None = None
        self._thing: _Entity | None = None
        self._adapter: _PyTreesVisitor | None = None
        self._started_at = time.monotonic()
        self._has_game_clock = False
        self._history = None if keep_seconds is None else _History(keep_seconds)
        self._viewer = None if address is None else _Viewer(address, self._world, live_header, control)
        self._file = None if file is None else open(file, "wb")
        self._write_file(self._header)
        atexit.register(self.close)

    def __enter__(self) -> Log:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Writes an unfinished tick, and closes the file and the connection. It is called at exit."""
        if not self._is_on:
            return
        self._is_on = False
        atexit.unregister(self.close)
        if self._world.has_changes():
            self._end_tick(self._world.time if self._has_game_clock else self._clock())
        if self._file:
            self._file.close()
        if self._viewer:
            self._viewer.close()

    def frame(self, seconds: float | None = None) -> None:
        """Ends the tick, at that time of the game's clock. With control, the game may wait here."""
        if not self._is_on:
            return
        self._has_game_clock = seconds is not None
        self._end_tick(self._clock() if seconds is None else float(seconds))
        if self._viewer:
            self._started_at += self._viewer.wait_while_paused()

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the ticks that keep_seconds has kept, as a whole log."""
        if not self._enabled:
            return
        if self._history is None:
            raise ValueError("botscope: save() needs the option keep_seconds")
        with open(path, "wb") as file:
            file.write(self._header)
            self._history.write(file)

    def agent(self, id: int | str, x: float | None = None, y: float | None = None,
              heading: float | None = None) -> None:
        """Makes this agent the current one until the next, or the end of the tick. The heading is in degrees."""
        if not self._is_on:
            return
        self._agent = self._world.agents.touch(_encode_id(id))
        self._thing = None
        if x is not None and y is not None:
            self._agent.keys.set("position", f"[{_encode(x)},{_encode(y)}]")
        if heading is not None:
            self._agent.keys.set("heading", _encode(heading))

    def thing(self, id: int | str, kind: str | None = None, x: float | None = None, y: float | None = None) -> None:
        """Places something that does not think. Until the next agent(), label() and gone() are about it."""
        if not self._is_on:
            return
        self._thing = self._world.things.touch(_encode_id(id))
        if kind is not None:
            self.label("kind", kind)
        if x is not None and y is not None:
            self._thing.keys.set("position", f"[{_encode(x)},{_encode(y)}]")

    def label(self, key: str, text: object) -> None:
        """Gives the current agent or thing a "name", a "kind" or a "team"."""
        if not self._is_on:
            return
        (self._thing or self._current_agent()).keys.set(key, _quote(_text_of(text)))

    def gone(self) -> None:
        """Removes the current agent or thing."""
        if not self._is_on:
            return
        (self._thing or self._current_agent()).is_gone = True

    def tree(self, name: str, definition: str | Mapping[str, object] | None = None) -> None:
        """Gives the current agent, if any, this tree: XML or nested dicts. A name keeps its first definition."""
        if not self._is_on:
            return
        if definition is not None and name not in self._world.trees.present:
            self._world.trees.set(name, _encode(definition))
        if self._agent:
            self._agent.use_tree(name)

    def value(self, name: str, value: object) -> None:
        """Sets an entry of the current agent's blackboard."""
        if not self._is_on:
            return
        self._current_agent().values.set(name, _encode(value))

    def node(self, node: int | str | None = None, status: str | bool = "running", reason: str | None = None) -> None:
        """Records a node's result. Without a node, it gives the reason of the one that an adapter is ticking."""
        if not self._is_on:
            return
        if reason is not None:
            reason = _text_of(reason)
        if node is not None:
            self._current_agent().add_result(node, _status_word(status), reason)
        elif self._adapter and reason:
            self._adapter.explain(reason)

    def test(self, node: int | str | None, name: str, value: Any, op: str, limit: Any) -> bool:
        """Returns `value op limit`, and records it as the node's result. The node may be None, as in node()."""
        passed = bool(_COMPARISONS[op](value, limit))
        if not self._is_on:
            return passed
        test = _Test(name, value, op, limit, passed)
        if node is not None:
            status = _status_word(passed)
            self._current_agent().add_result(node, status, test.detail(status))
        elif self._adapter:
            self._adapter.explain(test)
        return passed

    def state(self, name: object, because: str | None = None) -> None:
        """Sets the state of the current agent's state machine."""
        if not self._is_on:
            return
        state = _text_of(name) if because is None else {"name": _text_of(name), "because": _text_of(because)}
        self._current_agent().keys.set("state", _encode(state))

    def choice(self, name: str, options: Mapping[str, float] | Iterable[Mapping[str, object]],
               chosen: int | str | None = None, node: int | str | None = None) -> None:
        """Records what the current agent weighed: scores by name, or dicts of name, score, at, parts and rejected."""
        if not self._is_on:
            return
        if isinstance(options, Mapping):
            options = [{"name": _text_of(option), "score": score} for option, score in options.items()]
        choice = _given({"name": name, "options": list(options), "chosen": chosen, "node": node})
        self._current_agent().choices.set(name, _encode(choice))

    def draw(self, **shape: object) -> None:
        """Draws a shape of the current agent, as in draw(circle=(x, y, 5), layer="senses", color="red")."""
        if not self._is_on:
            return
        agent = self._current_agent()
        layer = _text_of(shape.get("layer"))
        text = _encode(_given(shape))
        agent.drawn.setdefault(layer, []).append(text)
        if shape.get("seconds") is None:
            agent.drawn_to_stay.setdefault(layer, []).append(text)

    def event(self, name: str, *, target: int | str | None = None, amount: float | None = None,
              label: str | None = None, from_: object = None, at: object = None) -> None:
        """Records an event of the current agent, or of the game before the tick's first agent."""
        if not self._is_on:
            return
        event = {"kind": name, "target": target, "amount": amount, "label": label, "from": from_, "at": at}
        (self._agent or self._world.game).events.append(_encode(_given(event)))

    def total(self, name: str, value: float) -> None:
        """Sets a number of the whole game, such as a score."""
        if not self._is_on:
            return
        self._world.totals.set(name, _encode(value))

    def offer(self, name: str, value: float) -> float:
        """Returns the value, or once the number that the user has set. So write: sight = offer("sight", sight)."""
        if not self._is_on:
            return value
        owner = self._agent or self._world.game
        if name in owner.set_by_user:
            number = float(owner.set_by_user.pop(name))
            value = int(number) if isinstance(value, int) and number.is_integer() else number
            self.event(f"set {name}", amount=value)
        owner.offers.set(name, _encode(value))
        return value

    def json(self, key: str, value: object) -> None:
        """Sets any other key of a line, such as "path" or "frame_ms". json("choices", []) ends all choices."""
        if not self._is_on:
            return
        text = _encode(value)
        if key == "frame_ms":
            self._world.frame_ms = text
        elif key == "choices" and text == "[]":
            self._current_agent().choices = _Table()
            self._current_agent().ends_choices = True
        elif key in _RESERVED_KEYS:
            raise ValueError(f"botscope: json() cannot set {key!r}, which the log writes itself")
        elif self._thing and key in _THING_KEYS:
            self._thing.keys.set(key, text)
        else:
            self._current_agent().keys.set(key, text)

    def attach_py_trees(self, tree: Any, agent: int | str | None = None, *, frames: bool = True,
                        namespace: str = "/") -> None:
        """Records every tick of a py_trees.trees.BehaviourTree.

        agent:      whose tree it is; by default the agent that is current when it ticks, or else 0.
        frames:     whether each tick of the tree ends a frame. Say False if the game calls frame().
        namespace:  the part of the blackboard that holds this agent's values.
        """
        if not self._is_on:
            return
        tree.add_visitor(_PyTreesVisitor(self, tree, agent, namespace))
        if frames:
            tree.add_post_tick_handler(lambda _: self.frame())

    def _current_agent(self) -> _Entity:
        if self._agent is None:
            self._agent = self._world.agents.touch("0")
        return self._agent

    def _clock(self) -> float:
        return max(self._world.time, round(time.monotonic() - self._started_at, _CLOCK_DIGITS))

    def _end_tick(self, seconds: float) -> None:
        self._world.tick += 1
        self._world.time = seconds
        changes = self._world.write(whole=False)
        self._write_file(changes)
        if self._history:
            self._history.add(self._world, changes)
        if self._viewer:
            self._viewer.send_tick(changes)
        self._world.end_tick()
        self._agent = None
        self._thing = None

    def _write_file(self, lines: bytes) -> None:
        file = self._file
        if file is None:
            return
        try:
            file.write(lines)
            file.flush()
        except OSError as error:  # A full disk should not end the game.
            self._file = None
            warnings.warn(f"botscope: the log file ends here: {error}")
            try:
                file.close()
            except OSError:
                pass  # Closing tries the same write again.


def _status_word(status: object) -> str:
    if isinstance(status, str):
        return status
    if hasattr(status, "name"):  # The game's own enum, such as Status.RUNNING.
        return _text_of(status.name).lower()
    return "success" if status else "failure"


class _Test(NamedTuple):
    """A comparison that a node made."""

    name: str
    value: object
    op: str
    limit: object
    passed: bool

    def detail(self, status: str) -> object:
        """Botscope takes a test for the cause of the result, so one that went the other way is given in words."""
        if status == _status_word(not self.passed):
            return f"{self.name} ({_encode(self.value)}) {self.op} {_encode(self.limit)} is {_encode(self.passed)}"
        return [self.name, self.value, self.op, self.limit]


# The adapter for py_trees.

# By the name of a class or of any of its bases. The types with capitals are Botscope's built-in nodes.
_PY_TREES_TYPES = {
    "Selector": "selector",
    "Sequence": "sequence",
    "Parallel": "parallel",
    "Inverter": "inverter",
    "FailureIsSuccess": "ForceSuccess",
    "SuccessIsFailure": "ForceFailure",
    "Repeat": "Repeat",
    "Retry": "RetryUntilSuccessful",
    "Timeout": "Timeout",
    "WaitForBlackboardVariable": "action",
    "WaitForBlackboardVariableValue": "action",
    "CheckBlackboardVariableExists": "condition",
    "CheckBlackboardVariableValue": "condition",
    "CheckBlackboardVariableValues": "condition",
}
_PY_TREES_STATUSES = {"RUNNING": "running", "SUCCESS": "success", "FAILURE": "failure", "INVALID": "skipped"}
_MILLISECONDS_PER_SECOND = 1000


def _behaviour_type(behaviour: Any) -> str:
    for base in type(behaviour).__mro__:
        if base.__module__.startswith("py_trees.") and base.__name__ in _PY_TREES_TYPES:
            return _PY_TREES_TYPES[base.__name__]
    return type(behaviour).__name__ if behaviour.children else "action"


def _behaviour_definition(behaviour: Any) -> dict[str, object]:
    node_type = _behaviour_type(behaviour)
    definition: dict[str, object] = {"type": node_type, "name": behaviour.name}
    if node_type == "Repeat" and hasattr(behaviour, "num_success"):
        definition["num_cycles"] = behaviour.num_success
    elif node_type == "RetryUntilSuccessful" and hasattr(behaviour, "num_failures"):
        definition["num_attempts"] = behaviour.num_failures
    elif node_type == "Timeout" and math.isfinite(getattr(behaviour, "duration", math.inf)):
        definition["msec"] = round(behaviour.duration * _MILLISECONDS_PER_SECOND)
    if behaviour.children:
        definition["children"] = [_behaviour_definition(child) for child in behaviour.children]
    return definition


def _depth_first(root: Any) -> Iterator[Any]:
    stack = [root]
    while stack:
        behaviour = stack.pop()
        yield behaviour
        stack += reversed(behaviour.children)


class _PyTreesVisitor:
    """py_trees calls initialise() before a tick, run() as each behaviour returns, and finalise() after it."""

    full = False  # Visit only the behaviours that are ticked.

    def __init__(self, log: Log, tree: Any, agent_id: int | str | None, namespace: str) -> None:
        py_trees = importlib.import_module("py_trees")
        self._blackboard = py_trees.blackboard.Blackboard
        self._value_check = py_trees.behaviours.CheckBlackboardVariableValue
        self._inverter = py_trees.decorators.Inverter
        self._log = log
        self._tree = tree
        self._agent_id = agent_id
        self._prefix = f"/{namespace.strip('/')}/".replace("//", "/")
        self._agent = _Entity("")
        self._outer_adapter: _PyTreesVisitor | None = None  # A behaviour may tick another tree.
        self._outer_agent: _Entity | None = None
        self._shape: list[tuple[int, str, int, Any]] = []  # It holds the behaviours, so that no id() is used again.
        self._tree_name = ""
        self._numbers: dict[int, int] = {}  # By id(), since a behaviour that is a dataclass has no hash.
        self._running: dict[int, Any] = {}
        self._explanations: dict[int, str | _Test] = {}
        self._known_keys: dict[str, None] = {}
        self._read_keys: set[str] = set()

    def initialise(self) -> None:
        if not self._log._is_on:
            return
        self._outer_adapter = self._log._adapter
        self._outer_agent = self._log._agent
        self._log._adapter = self
        if self._agent_id is not None:
            self._log.agent(self._agent_id)
        self._agent = self._log._current_agent()
        self._follow_changes_of_tree()
        self._agent.use_tree(self._tree_name)
        self._explanations.clear()
        self._read_keys.clear()
        self._known_keys.update(dict.fromkeys(self._blackboard.storage))  # A key that has been unset becomes null.
        for key in self._known_keys:
            self._record_value(key)

    def run(self, behaviour: Any) -> None:
        if not self._log._is_on or id(behaviour) not in self._numbers:
            return
        self._running.pop(id(behaviour), None)
        self._record_halts()
        self._record_reads(behaviour)
        status = _PY_TREES_STATUSES[behaviour.status.name]
        self._agent.add_result(self._numbers[id(behaviour)], status, self._detail(behaviour, status))
        if status == "running":
            self._running[id(behaviour)] = behaviour

    def finalise(self) -> None:
        if not self._log._is_on:
            return
        outer = self._outer_adapter
        is_nested = outer is not None and outer is not self and outer._caller() is not None
        self._log._adapter = outer if is_nested else None
        if is_nested:
            self._log._agent = self._outer_agent

    def explain(self, explanation: str | _Test) -> None:
        caller = self._caller()
        if caller is not None:
            self._explanations[caller] = explanation

    def _caller(self) -> int | None:
        """The id() of the behaviour that is being ticked. py_trees tells a visitor only afterwards."""
        frame = inspect.currentframe()
        while frame:
            if frame.f_code.co_name == "tick" and id(frame.f_locals.get("self")) in self._numbers:
                return id(frame.f_locals["self"])
            frame = frame.f_back
        return None

    def _follow_changes_of_tree(self) -> None:
        root = self._tree.root
        behaviours = list(_depth_first(root))
        shape = [(id(behaviour), behaviour.name, len(behaviour.children), behaviour) for behaviour in behaviours]
        if shape != self._shape:
            self._shape = shape
            self._numbers = {id(behaviour): number for number, behaviour in enumerate(behaviours)}
            self._running = {key: behaviour for key, behaviour in self._running.items() if key in self._numbers}
            self._tree_name = self._log._world.name_tree(root.name, _behaviour_definition(root))

    def _record_halts(self) -> None:
        halted = [key for key, behaviour in self._running.items() if behaviour.status.name == "INVALID"]
        for key in halted:
            del self._running[key]
            self._agent.add_result(self._numbers[key], "halted")

    def _record_reads(self, behaviour: Any) -> None:
        """An earlier behaviour may have written a key in this very tick, so the first reader's view counts."""
        for client in behaviour.blackboards:
            for name in client.read - client.write - client.exclusive:
                key = client.remappings.get(name, name)
                if key not in self._read_keys:
                    self._read_keys.add(key)
                    self._record_value(key)

    def _record_value(self, key: str) -> None:
        if key.startswith(self._prefix):
            self._agent.values.set(key[len(self._prefix):], _encode(self._blackboard.storage.get(key)))

    def _detail(self, behaviour: Any, status: str) -> object:
        explanation = self._explanations.pop(id(behaviour), None) or self._test_of_check(behaviour, status)
        if isinstance(explanation, _Test):
            return explanation.detail(status)
        if explanation:
            return explanation
        if isinstance(behaviour, self._inverter) or not behaviour.feedback_message:
            return None  # An inverter's "success -> failure" would hide its child's reason.
        return _text_of(behaviour.feedback_message)

    def _test_of_check(self, behaviour: Any, status: str) -> _Test | None:
        if not isinstance(behaviour, self._value_check):
            return None
        check = behaviour.check
        op = next((op for op, function in _COMPARISONS.items() if function is check.operator), None)
        if op is None or not self._blackboard.exists(check.variable):
            return None
        value = self._blackboard.get(check.variable)
        return _Test(check.variable.lstrip("/"), value, op, check.value, status == "success")
