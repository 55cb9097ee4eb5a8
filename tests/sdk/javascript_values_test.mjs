// What only JavaScript can hand to its writer. calls_test.py and live_test.py test the rest of it.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import test from "node:test";
import { Log } from "../../sdk/botscope.mjs";
import { openLog } from "./support.mjs";

class Vector {
  x = 1;
  y = 2.5;
}

class Enemy {
  health = 3;
}

function written(context, value) {
  const { scope, allOf } = openLog(context);
  scope.value("it", value);
  return allOf("values")[0].it;
}

test("what JSON cannot hold becomes text", (context) => {
  const cycle = {};
  cycle.self = cycle;
  const revoked = Proxy.revocable({}, {});
  revoked.revoke();
  assert.match(written(context, cycle), /Circular/);
  assert.equal(written(context, new Set([1, 2])), "Set(2) { 1, 2 }");
  assert.equal(written(context, new Enemy()), "Enemy { health: 3 }");
  assert.equal(written(context, 2n ** 64n), "18446744073709551616");
  assert.equal(written(context, Symbol("idle")), "Symbol(idle)");
  assert.equal(written(context, { get broken() { throw new Error("no value"); } }), "{ broken: [Getter] }");
  assert.equal(written(context, revoked.proxy), "object");
  assert.equal(written(context, "half \ud83d, whole 😀\n"), "half ?, whole 😀\n");
});

test("numbers, points and lists of any class stay what they are", (context) => {
  assert.equal(written(context, 5n), 5);
  assert.deepEqual(written(context, new Vector()), [1, 2.5]);
  assert.deepEqual(written(context, new Float32Array([1, 2])), [1, 2]);
  assert.deepEqual(written(context, { list: [undefined, true], absent: undefined }), { list: [null, true] });
});

test("infinity and NaN are bare, and a huge number has an exponent", (context) => {
  const { scope, text } = openLog(context);
  scope.agent(1, NaN, -Infinity);
  scope.value("range", [Infinity, 1e20]);
  assert.ok(text().includes('"position":[NaN,-Infinity],"values":{"range":[Infinity,1e+20]}'));
});

test("a value is copied at the call", (context) => {
  const { scope, allOf } = openLog(context);
  const items = [1];
  scope.value("items", items);
  items.push(2);
  scope.frame(1);
  scope.value("items", items);
  assert.deepEqual(allOf("values"), [{ items: [1] }, { items: [1, 2] }]);
});

test("an id is a whole number or a text", (context) => {
  const { scope, allOf } = openLog(context);
  [-1, 2n, 2.5, 2n ** 64n].forEach((id) => scope.agent(id));
  assert.deepEqual(allOf("agent"), [-1, 2, "2.5", "18446744073709551616"]);
});

test("a mistake in a call is named", (context) => {
  const { scope } = openLog(context);
  assert.throws(() => new Log({ address: "no port" }), /HOST:PORT/);
  assert.throws(() => new Log({ enabled: false, keepSeconds: 1 }), /no option "keepSeconds"/);
  assert.throws(() => scope.save("unused"), /keep_seconds/);
  assert.throws(() => scope.json("tick", 1), /"tick"/);
});

test("a full disk is a warning", { skip: !fs.existsSync("/dev/full") }, async () => {
  const warned = once(process, "warning");
  const scope = new Log({ file: "/dev/full" });
  scope.frame(1);
  scope.close();
  const [warning] = await warned;
  assert.match(warning.message, /ends here/);
});
