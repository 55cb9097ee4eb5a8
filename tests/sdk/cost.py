"""Prints the processor time of one agent's tick: a pose, 10 changed values and 30 results, written to a file."""

import os
import tempfile
import time

from support import botscope

FRAMES = 100
AGENTS = 100
NODES = 30
NAMES = [f"value{number}" for number in range(10)]
ROUNDS = 5


def microseconds(scope):
    start = time.process_time()
    for frame in range(FRAMES):
        for agent in range(AGENTS):
            number = frame / 7 + agent
            scope.agent(agent, number, number, number)
            for name in NAMES:
                scope.value(name, number)
            for node in range(NODES):
                scope.node(node, "failure")
        scope.frame()
    return (time.process_time() - start) * 1e6 / (FRAMES * AGENTS)


for enabled in (True, False):
    with tempfile.TemporaryDirectory() as folder, botscope.Log(os.path.join(folder, "log"), enabled=enabled) as log:
        print(f"enabled={enabled}: {min(microseconds(log) for _ in range(ROUNDS)):.1f} µs")
