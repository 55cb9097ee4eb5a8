// The adapter for mistreevous, against the real library.

import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate } from "node:timers/promises";
import { BehaviourTree, State } from "mistreevous";
import { Log } from "../../sdk/botscope.mjs";
import { needsBotscope, openLog } from "./support.mjs";

const LEAVES = { Yes: () => true, No: () => false, Run: () => State.RUNNING, Done: () => State.SUCCEEDED };

/** A tree in which each step is a frame. */
function attach(scope, definition, agent = { ...LEAVES }) {
  const tree = new BehaviourTree(definition, agent);
  scope.attachMistreevous(tree, "bot", { frames: true });
  return tree;
}

test("the tree is sent in Botscope's types", (context) => {
  const { scope, allOf } = openLog(context);
  attach(scope, 'root { selector { flip { condition [Yes] } succeed { action [Run, "far", $speed] } wait [5] } }');
  assert.deepEqual(allOf("trees")[0].Tree, { type: "root", name: "ROOT", children: [
    { type: "selector", name: "SELECTOR", children: [
      { type: "inverter", name: "FLIP", children: [{ type: "condition", name: "Yes" }] },
      { type: "ForceSuccess", name: "SUCCEED", children: [{ type: "action", name: "Run(far, $speed)" }] },
      { type: "action", name: "WAIT 5ms" },
    ] },
  ] });
});

test("a sequence is named after its last leaf", (context) => {
  const { scope, allOf } = openLog(context);
  attach(scope, "root { sequence { condition [Yes] repeat { action [Run] } } }");
  assert.equal(allOf("trees")[0].Tree.children[0].name, "SEQUENCE to Run");
});

test("each step has exactly the nodes that were updated, also those that stay running", (context) => {
  const { scope, allOf } = openLog(context);
  const tree = attach(scope, "root { selector { condition [No] action [Run] } }");
  tree.step();
  tree.step();
  const running = [[3, "running"], [1, "running"], [0, "running"]];
  assert.deepEqual(allOf("nodes"), [[[2, "failure"], ...running], running]);
});

test("a node that a race aborts is halted", (context) => {
  const { scope, allOf } = openLog(context);
  attach(scope, "root { race { action [Run] action [Done] } }").step();
  assert.deepEqual(allOf("nodes"), [[[2, "running"], [3, "success"], [2, "halted"], [1, "success"], [0, "success"]]]);
});

test("a guard is the reason of the node that it aborts or keeps from starting", (context) => {
  const { scope, allOf } = openLog(context);
  const agent = { ...LEAVES, health: 50, IsFit: () => scope.test(null, "health", agent.health, ">", 20) };
  const tree = attach(scope, "root { sequence while(IsFit) { action [Run] } }", agent);
  tree.step();
  agent.health = 10;
  tree.step();
  tree.step();
  const failed = [[1, "failure", 'its guard "while IsFit" stopped it: health (10) > 20 is false'], [0, "failure"]];
  assert.deepEqual(allOf("nodes"), [
    [[2, "running"], [1, "running"], [0, "running"]],
    [[2, "halted"], ...failed],
    failed,
  ]);
});

test("a guard that trips in the middle of a step halts what lies between", (context) => {
  const { scope, allOf } = openLog(context);
  let steps = 0;
  const agent = { ...LEAVES, Walk: () => (++steps < 2 ? State.RUNNING : State.SUCCEEDED), IsThere: () => steps >= 2 };
  const tree = attach(scope, "root until(IsThere) then succeed { sequence { action [Walk] action [Run] } }", agent);
  tree.step();
  tree.step();
  const reason = 'its guard "until IsThere" stopped it';
  assert.deepEqual(allOf("nodes")[1], [[2, "success"], [1, "halted"], [0, "success", reason]]);
});

test("a test or a reason from inside belongs to the leaf that gave it", (context) => {
  const { scope, allOf } = openLog(context);
  attach(scope, "root { selector { condition [Near] condition [Whole] action [Plan] } }", {
    Near: () => scope.test(null, "distance", 9, "<", 5),
    Whole: () => !scope.test(null, "wounds", 2, ">", 0),
    Plan() {
      scope.node(null, null, "no path");
      return State.FAILED;
    },
  }).step();
  assert.deepEqual(allOf("nodes"), [[
    [2, "failure", ["distance", 9, "<", 5]], [3, "failure", "wounds (2) > 0 is true"], [4, "failure", "no path"],
    [1, "failure"], [0, "failure"],
  ]]);
});

test("an action that returns a promise runs until the step after it settles", async (context) => {
  const { scope, allOf } = openLog(context);
  const tree = attach(scope, "root { action [Load] }", { Load: async () => State.SUCCEEDED });
  tree.step();
  tree.step();
  await setImmediate();
  tree.step();
  assert.deepEqual(allOf("nodes").map((nodes) => nodes[0][1]), ["running", "running", "success"]);
});

test("the agent's plain fields are its values, as they were before the step", (context) => {
  const { scope, allOf } = openLog(context);
  const agent = {
    ammo: 2, target: null, home: { x: 1, y: 2, owner: {} }, items: ["key"], game: new Map([[1, 2]]), _private: 1,
    get costly() { throw new Error("a getter was run"); },
    Shoot() {
      this.ammo--;
      this.target = this.game;
    },
  };
  const tree = attach(scope, "root { action [Shoot] }", agent);
  tree.step();
  tree.step();
  const first = { ammo: 2, target: null, home: [1, 2], items: ["key"] };
  assert.deepEqual(allOf("values"), [first, { ammo: 1, target: "[Map]" }]);
});

test("agents with one definition share one tree, and by default the current agent owns a step", (context) => {
  const { scope, allOf } = openLog(context);
  ["Run", "Run", "Done"].forEach((action, id) => {
    const tree = new BehaviourTree(`root { action [${action}] }`, LEAVES);
    scope.attachMistreevous(tree);
    scope.agent(id);
    tree.step();
  });
  assert.deepEqual(allOf("trees").map(Object.keys), [["Tree", "Tree 2"]]);
  assert.deepEqual(allOf("agent"), [0, 1, 2]);
  assert.deepEqual(allOf("tree"), ["Tree", "Tree", "Tree 2"]);
});

test("an action may step another agent's tree", (context) => {
  const { scope, allOf } = openLog(context);
  const inner = new BehaviourTree("root { action [Run] }", LEAVES);
  scope.attachMistreevous(inner, "soldier");
  attach(scope, "root { action [Command] }", {
    Command() {
      inner.step();
      scope.node(null, null, "has given orders");
    },
  }).step();
  assert.deepEqual(allOf("agent"), ["bot", "soldier"]);
  assert.deepEqual(allOf("nodes").map((nodes) => nodes[0]), [[1, "running", "has given orders"], [1, "running"]]);
});

test("an action's error reaches the game, and the next step is recorded", (context) => {
  const { scope, allOf } = openLog(context);
  const agent = { Act() { throw new Error("jammed"); } };
  const tree = attach(scope, "root { action [Act] }", agent);
  assert.throws(() => tree.step(), /jammed/);
  agent.Act = LEAVES.Done;
  tree.step();
  assert.deepEqual(allOf("nodes"), [[[1, "success"], [0, "success"]]]);
});

test("switched off, the tree is left as it is", () => {
  const tree = attach(new Log({ enabled: false }), "root { action [Run] }");
  assert.equal(tree.step, BehaviourTree.prototype.step);
});

test("Botscope explains a guard that never attacks", needsBotscope, (context) => {
  const { scope, why } = openLog(context);
  const definition = `root { selector {
    sequence { condition [InReach] repeat [2] { action [Attack] } }
    race while(No) { wait [5] fail { action [Run] } }
    succeed { action [Done] }
  } }`;
  // The planted bug: the reach is in metres, and the distance in pixels.
  const agent = { ...LEAVES, distance: 0, InReach: () => scope.test(null, "distance", agent.distance, "<", 2) };
  const tree = attach(scope, definition, agent);
  for (agent.distance of [96, 64, 32]) {
    tree.step();
  }
  const attack = why("--agent", "bot", "--tick", "3", "--not", "Attack");
  assert.match(attack, /InReach/);
  assert.match(attack, /distance is 32, needs to be below 2: 30 too high/);
  assert.match(why("--agent", "bot", "--tick", "3", "--not", "Run"), /while No/);
});
