"""What the writers' tests share: a game in either language, a viewer, and the real program."""

import json
import os
import queue
import socket
import struct
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
sys.path.insert(0, str(FOLDER.parent.parent / "sdk"))
import botscope  # noqa: E402, F401

TIMEOUT_SECONDS = 30
SMALL_BUFFER_BYTES = 64 << 10
HEADER = {"format": "botscope-log", "version": 2}
PYTHON = [sys.executable, "-B", str(FOLDER / "puppet.py")]
JAVASCRIPT = ["node", str(FOLDER / "puppet.mjs")]

needs_botscope = unittest.skipUnless(os.environ.get("BOTSCOPE"), "BOTSCOPE does not name the program")


def read_log(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


class Game:
    """A puppet in a process of its own. Its methods are the writer's, so one test serves both languages."""

    def __init__(self, command, options):
        self._process = subprocess.Popen(command + [json.dumps(options)], stdin=subprocess.PIPE,
                                         stdout=subprocess.PIPE, text=True)
        self._results = queue.Queue()
        self._reader = threading.Thread(target=self._read_results, daemon=True)
        self._reader.start()
        self.result()

    def _read_results(self):
        for line in self._process.stdout:
            self._results.put(line)
        self._results.put("the game has ended")

    def begin(self, name, *arguments):
        """Makes a call without waiting for it to return."""
        print(json.dumps([name, *arguments]), file=self._process.stdin, flush=True)

    def result(self):
        return json.loads(self._results.get(timeout=TIMEOUT_SECONDS))

    def has_returned(self):
        return not self._results.empty()

    def __getattr__(self, name):
        def call(*arguments):
            self.begin(name, *arguments)
            return self.result()
        return call

    def exit(self):
        """Lets the game reach its end, without close(), and returns its exit code."""
        self._process.stdin.close()
        return self._process.wait(TIMEOUT_SECONDS)

    def kill(self):
        self._process.kill()
        self._process.wait()
        self._reader.join()
        self._process.stdin.close()
        self._process.stdout.close()


class Viewer:
    """Stands in for Botscope. It holds a free port from the start, but refuses the game until listen()."""

    def __init__(self):
        self._server = socket.socket()
        self._server.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, SMALL_BUFFER_BYTES)
        self._server.settimeout(TIMEOUT_SECONDS)
        self._server.bind(("127.0.0.1", 0))
        self.address = f"127.0.0.1:{self._server.getsockname()[1]}"
        self._link = None
        self._lines = None

    def listen(self):
        self._server.listen()

    def accept(self):
        self._link, _ = self._server.accept()
        self._link.settimeout(TIMEOUT_SECONDS)
        self._lines = self._link.makefile("rb")

    def read_tick(self):
        """The lines up to and including the next end of a tick."""
        lines = [json.loads(self._lines.readline())]
        while "end" not in lines[-1]:
            lines.append(json.loads(self._lines.readline()))
        return lines

    def read_to_end(self):
        return [json.loads(line) for line in self._lines]

    def send(self, control, **keys):
        self.send_bytes(json.dumps({"control": control, **keys}).encode() + b"\n")

    def send_bytes(self, data):
        self._link.sendall(data)

    def die(self):
        """Resets the connection, as the system does for a killed program."""
        self._link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.hang_up()

    def hang_up(self):
        if self._link:
            self._lines.close()
            self._link.close()

    def close(self):
        self.hang_up()
        self._server.close()


class WriterTest(unittest.TestCase):
    command = None
    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.path = str(self.folder / "log.jsonl")

    def start_game(self, **options):
        game = Game(self.command, options)
        self.addCleanup(game.kill)
        return game

    def run_botscope(self, *arguments):
        run = subprocess.run([os.environ["BOTSCOPE"], *arguments], capture_output=True, text=True,
                             timeout=TIMEOUT_SECONDS)
        self.assertEqual(run.returncode, 0, run.stderr)
        self.assertNotIn("warning", (run.stdout + run.stderr).lower())
        return run.stdout

    def why(self, *arguments):
        """Imports the log, and returns Botscope's explanation as one text of JSON."""
        recording = str(self.folder / "log.botrec")
        self.run_botscope("import", self.path, "-o", recording)
        return json.dumps(json.loads(self.run_botscope("why", recording, *arguments, "--json")))
