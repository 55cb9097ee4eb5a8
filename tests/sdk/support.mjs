// What the JavaScript tests share.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Log } from "../../sdk/botscope.mjs";

const TIMEOUT_MS = 30_000;

export const needsBotscope = { skip: !process.env.BOTSCOPE && "BOTSCOPE does not name the program" };

function runBotscope(...args) {
  const run = spawnSync(process.env.BOTSCOPE, args, { encoding: "utf8", timeout: TIMEOUT_MS });
  assert.equal(run.status, 0, run.stderr);
  assert.doesNotMatch(run.stdout + run.stderr, /warning/i);
  return run.stdout;
}

/** A log in a folder that lasts as long as the test, and ways to look at it. Looking closes it. */
export function openLog(context) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "botscope-"));
  const file = path.join(folder, "log.jsonl");
  const scope = new Log({ file });
  context.after(() => {
    scope.close();
    fs.rmSync(folder, { recursive: true });
  });

  function text() {
    scope.close();
    return fs.readFileSync(file, "utf8");
  }

  function allOf(key) {
    const lines = text().trimEnd().split("\n").map((line) => JSON.parse(line));
    return lines.filter((line) => key in line).map((line) => line[key]);
  }

  function why(...args) {
    scope.close();
    const recording = path.join(folder, "log.botrec");
    runBotscope("import", file, "-o", recording);
    return JSON.stringify(JSON.parse(runBotscope("why", recording, ...args, "--json")));
  }

  return { scope, text, allOf, why };
}
