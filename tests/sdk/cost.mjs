// Prints the processor time of one agent's tick: a pose, 10 changed values and 30 results, written to a file.

import console from "node:console";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Log } from "../../sdk/botscope.mjs";

const FRAMES = 100;
const AGENTS = 100;
const NODES = 30;
const NAMES = Array.from({ length: 10 }, (_, number) => `value${number}`);
const ROUNDS = 5;

function microseconds(scope) {
  const start = process.cpuUsage();
  for (let frame = 0; frame < FRAMES; frame++) {
    for (let agent = 0; agent < AGENTS; agent++) {
      const number = frame / 7 + agent;
      scope.agent(agent, number, number, number);
      NAMES.forEach((name) => scope.value(name, number));
      for (let node = 0; node < NODES; node++) {
        scope.node(node, "failure");
      }
    }
    scope.frame();
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / (FRAMES * AGENTS);
}

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botscope-"));
for (const enabled of [true, false]) {
  const log = new Log({ file: path.join(folder, "log"), enabled });
  const best = Math.min(...Array.from({ length: ROUNDS }, () => microseconds(log)));
  log.close();
  console.log(`enabled=${enabled}: ${best.toFixed(1)} µs`);
}
fs.rmSync(folder, { recursive: true });
