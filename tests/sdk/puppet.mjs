// A game that makes the calls that it reads, one JSON list a line, and prints each result. See Game in support.py.
// It reads without ever yielding to the event loop, as a game's loop may.

import { Buffer } from "node:buffer";
import fs from "node:fs";
import { Log } from "../../sdk/botscope.mjs";

const STDIN = 0;
const STDOUT = 1;
const BULK = "x".repeat(256 << 10);

function* inputLines() {
  const buffer = Buffer.alloc(64 << 10);
  let rest = "";
  for (let size = fs.readSync(STDIN, buffer); size > 0; size = fs.readSync(STDIN, buffer)) {
    const lines = (rest + buffer.toString("ascii", 0, size)).split("\n");
    rest = lines.pop();
    yield* lines;
  }
}

function flood(scope, ticks) {
  for (let number = 0; number < ticks; number++) {
    scope.agent("bulky");
    scope.value("bulk", `${number}${BULK}`);
    scope.frame(0);
  }
}

const scope = new Log(JSON.parse(process.argv[2]));
fs.writeSync(STDOUT, "null\n");
for (const line of inputLines()) {
  const [name, ...args] = JSON.parse(line);
  const result = name === "flood" ? flood(scope, ...args) : scope[name](...args);
  fs.writeSync(STDOUT, `${JSON.stringify(result ?? null)}\n`);
}
