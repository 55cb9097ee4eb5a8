// Shows a game's agents in Botscope, live or from a file. Copy this one file; it needs only Node 18.
//
//     import { Log } from "./botscope.mjs";
//     const scope = new Log();
//     while (playing) {
//       scope.agent("guard", x, y);
//       scope.frame(seconds);
//     }
//
// Botscope's docs/writer-scripts.md is the manual, and docs/log-format.md describes what is written.

// `process` is not imported, since that would make the game's standard input non-blocking.
import { Buffer } from "node:buffer";
import fs from "node:fs";
import net from "node:net";
import { performance } from "node:perf_hooks";
import { clearTimeout, setTimeout } from "node:timers";
import { URL } from "node:url";
import { inspect } from "node:util";
import { MessageChannel, Worker, receiveMessageOnPort, workerData } from "node:worker_threads";

/**
 * @typedef {number | bigint | string} Id
 * @typedef {"running" | "success" | "failure" | "skipped" | "halted"} Status
 * @typedef {"<" | "<=" | ">" | ">=" | "==" | "!="} Operator
 * @typedef {readonly number[] | {x: number, y: number, z?: number}} Point
 * @typedef {{name?: string, score?: number, at?: Point, parts?: Record<string, number>, rejected?: string}} Option
 * @typedef {import("node:worker_threads").MessagePort} MessagePort
 */

/**
 * @typedef {object} Options
 * @property {string | URL} [file] The path of a log to write.
 * @property {string} [address] HOST:PORT where Botscope listens; 127.0.0.1:7788 without file and keep_seconds.
 * @property {Record<string, unknown>} [header] More keys of the header, such as {units_per_metre: 32}.
 * @property {number} [keep_seconds] Keeps at least so many seconds for save(), within 64 MiB.
 * @property {boolean} [control] Lets Botscope pause and step the game, and set what it offers.
 * @property {boolean} [enabled] False makes every call return at once.
 */

const DEFAULT_ADDRESS = "127.0.0.1:7788";
const HIGHEST_PORT = 65535;
const WORKER_START_MS = 2000; // Only a machine that is very busy needs more than a twentieth of this.
const FIRST_CONNECT_MS = 50;
const RETRY_MS = 500;
const SILENCE_MS = 2000; // A viewer that says nothing for this long no longer holds the game.
const CLOSE_MS = 2000; // How long closing waits for the viewer to take what is left.
const BUFFER_BYTES = 8 << 20; // Ticks are dropped while this much waits for the viewer.
const CONTROL_LINE_LENGTH = 64 << 10;
const KEEP_BYTES = 64 << 20;
const KEEP_SEGMENTS = 8; // What is kept is forgotten in about this many parts.
const TICK_OVERHEAD_BYTES = 128; // What holding a tick costs beside its text, so that tiny ticks are bounded too.
const WHOLE_NUMBER_LIMIT = 2 ** 63; // JSON readers refuse a line with a larger one, unless it has an exponent.
const MS_PER_SECOND = 1000;
const MICROSECONDS_PER_MS = 1000;

/** @type {Record<Operator, (value: any, limit: any) => boolean>} */
const COMPARISONS = {
  "<": (value, limit) => value < limit,
  "<=": (value, limit) => value <= limit,
  ">": (value, limit) => value > limit,
  ">=": (value, limit) => value >= limit,
  "==": (value, limit) => value === limit,
  "!=": (value, limit) => value !== limit,
};
const THING_KEYS = new Set(["name", "kind", "team", "position", "radius"]);
const RESERVED_KEYS = new Set([
  "tick", "time", "agent", "gone", "values", "nodes", "choices", "draw", "events", "things", "totals", "offers",
  "trees", "gap", "reset", "end", "waiting",
]);

// JSON. Every value becomes text at once, which copies it and makes a change easy to see.

const PLAIN_TEXT = /^[ !#-[\]-~]*$/; // Printable ASCII without a quote or a backslash.
const LONE_SURROGATES = /\p{Surrogate}/gu;

/** @param {string} text */
function quote(text) {
  return PLAIN_TEXT.test(text) ? `"${text}"` : JSON.stringify(text.replace(LONE_SURROGATES, "?"));
}

/** @param {any} value */
function textOf(value) {
  try {
    const hasNoText = typeof value === "object" && value !== null &&
      (Array.isArray(value) || !value.toString || value.toString === Object.prototype.toString);
    return hasNoText ? inspect(value, { depth: 0, breakLength: Infinity }) : String(value);
  } catch {
    return typeof value;
  }
}

/** @param {any} value */
function isPoint(value) {
  return typeof value?.x === "number" && typeof value.y === "number";
}

/** @param {any} point */
function coordinates(point) {
  return typeof point.z === "number" ? [point.x, point.y, point.z] : [point.x, point.y];
}

/**
 * Any value as JSON, with bare Infinity and NaN. It never throws.
 * @param {unknown} value
 */
function encode(value) {
  try {
    return encodeWithin(value, []);
  } catch { // A cycle, or the game's own code has thrown.
    return quote(textOf(value));
  }
}

/**
 * @param {any} value
 * @param {object[]} ancestors
 * @returns {string}
 */
function encodeWithin(value, ancestors) {
  switch (typeof value) {
    case "number":
      return Math.abs(value) >= WHOLE_NUMBER_LIMIT ? value.toExponential() : String(value);
    case "string":
      return quote(value);
    case "boolean":
      return String(value);
    case "bigint":
      return Number.isSafeInteger(Number(value)) ? String(value) : quote(String(value));
    case "undefined":
      return "null";
    case "object":
      return value === null ? "null" : encodeObject(value, ancestors);
    default:
      return quote(textOf(value));
  }
}

/**
 * @param {any} value
 * @param {object[]} ancestors
 */
function encodeObject(value, ancestors) {
  if (ancestors.includes(value)) {
    throw new RangeError("a cycle");
  }
  const path = [...ancestors, value];
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `[${Array.from(/** @type {unknown[]} */ (value), (item) => encodeWithin(item, path)).join(",")}]`;
  }
  const prototype = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) {
    const keys = Object.keys(value).filter((key) => value[key] !== undefined);
    return object(keys.map((key) => `${quote(key)}:${encodeWithin(value[key], path)}`));
  }
  // An instance of a class is not entered, since it may lead to the whole game.
  return isPoint(value) ? encodeWithin(coordinates(value), path) : quote(textOf(value));
}

/** @param {unknown} id */
function encodeId(id) {
  return Number.isSafeInteger(id) || typeof id === "bigint" ? encode(id) : quote(textOf(id));
}

/** @param {string[]} members */
function object(members) {
  return `{${members.join(",")}}`;
}

/** @param {Map<string, string>} texts */
function membersOf(texts) {
  const members = [];
  for (const [name, text] of texts) {
    members.push(`${quote(textOf(name))}:${text}`);
  }
  return members;
}

/**
 * @param {string} key
 * @param {Map<string, string>} texts
 */
function objectMember(key, texts) {
  return texts.size > 0 ? [`"${key}":${object(membersOf(texts))}`] : [];
}

/**
 * @param {string} key
 * @param {string[]} texts
 */
function listMember(key, texts) {
  return texts.length > 0 ? [`"${key}":[${texts.join(",")}]`] : [];
}

// The state of the game, from which a tick is written either as its changes or whole.

/** Named JSON texts, and which of them have changed in this tick. */
class Table {
  /** @type {Map<string, string>} */ present = new Map();
  /** @type {Map<string, string>} */ changed = new Map();

  /**
   * @param {string} name
   * @param {string} text
   */
  set(name, text) {
    if (this.present.get(name) !== text) {
      this.present.set(name, text);
      this.changed.set(name, text);
    }
  }

  /** @param {boolean} whole */
  entries(whole) {
    return whole ? this.present : this.changed;
  }

  endTick() {
    if (this.changed.size > 0) {
      this.changed.clear();
    }
  }
}

/** An agent, a thing, or the game itself. */
class Entity {
  isNew = true;
  isGone = false;
  keys = new Table();
  values = new Table();
  offers = new Table();
  choices = new Table();
  endsChoices = false;
  /** @type {Map<string, number>} */ setByUser = new Map();
  /** @type {string[]} */ events = [];
  /** @type {string[]} */ nodes = [];
  /** @type {string[]} */ lastNodes = [];
  /** @type {Map<unknown, {all: string[], staying: string[]}>} This tick's shapes, by layer. */ drawn = new Map();
  /** @type {Map<unknown, string[]>} What stays from earlier ticks. */ standing = new Map();

  /** @param {string} id */
  constructor(id) {
    this.id = id;
  }

  /** @param {string} name */
  useTree(name) {
    const text = encode(name);
    if (this.keys.present.get("tree") !== text) {
      this.keys.set("tree", text);
      this.lastNodes = [];
    }
  }

  /**
   * @param {number | string} node
   * @param {Status} status
   * @param {unknown} [detail]
   */
  addResult(node, status, detail) {
    const rest = detail === undefined ? "" : `,${encode(detail)}`;
    this.nodes.push(`[${encode(node)},${encode(status)}${rest}]`);
  }

  /** @param {boolean} whole */
  members(whole) {
    return [
      ...membersOf(this.keys.entries(whole)),
      ...objectMember("values", this.values.entries(whole)),
      ...objectMember("offers", this.offers.entries(whole)),
      ...listMember("nodes", whole && this.nodes.length === 0 ? this.lastNodes : this.nodes),
      ...listMember("choices", [...this.choices.entries(whole).values()]),
      ...listMember("draw", this.#shapes(whole)),
      ...listMember("events", this.events),
      ...(this.isGone ? ['"gone":true'] : []),
    ];
  }

  /** @param {boolean} whole */
  #shapes(whole) {
    const layers = [];
    for (const [layer, shapes] of this.standing) {
      if (whole && !this.drawn.has(layer) && shapes.length > 0) {
        layers.push(shapes.join(","));
      }
    }
    for (const [layer, { all }] of this.drawn) {
      const text = all.join(",");
      if (whole || text !== this.standing.get(layer)?.join(",")) {
        layers.push(text);
      }
    }
    return layers;
  }

  endTick() {
    this.isNew = false;
    this.endsChoices = false;
    for (const table of [this.keys, this.values, this.offers, this.choices]) {
      table.endTick();
    }
    this.events = [];
    if (this.nodes.length > 0) {
      this.lastNodes = this.nodes;
      this.nodes = [];
    }
    for (const [layer, { staying }] of this.drawn) {
      this.standing.set(layer, staying);
      this.drawn.delete(layer);
    }
  }
}

/** The agents, or the things, by the JSON of their ids. */
class Population {
  /** @type {Map<string, Entity>} */ present = new Map();
  /** @type {Set<Entity>} */ touched = new Set();

  /** @param {string} id */
  touch(id) {
    let entity = this.present.get(id);
    if (!entity || entity.isGone) {
      entity = new Entity(id);
      this.present.set(id, entity);
    }
    this.touched.add(entity);
    return entity;
  }

  /** @param {boolean} whole */
  toWrite(whole) {
    if (!whole) {
      return this.touched;
    }
    const leaving = [...this.touched].filter((entity) => entity.isGone);
    return leaving.concat([...this.present.values()].filter((entity) => !entity.isGone));
  }

  endTick() {
    for (const entity of this.touched) {
      entity.endTick();
      if (entity.isGone && this.present.get(entity.id) === entity) {
        this.present.delete(entity.id);
      }
    }
    this.touched.clear();
  }
}

/** All that is there, and what has happened in this tick. */
class World {
  tick = 0; // The last that has been given its time.
  time = 0;
  /** @type {string | undefined} */ frameMs;
  game = new Entity("");
  agents = new Population();
  things = new Population();
  totals = new Table();
  trees = new Table();

  hasChanges() {
    return this.agents.touched.size > 0 || this.things.touched.size > 0 || this.#gameMembers(false).length > 0;
  }

  /**
   * The name of this definition, which is new only if no equal one has been sent.
   * @param {string} stem
   * @param {object} definition
   */
  nameTree(stem, definition) {
    const text = encode(definition);
    for (const [name, known] of this.trees.present) {
      if (known === text) {
        return name;
      }
    }
    let name = stem;
    for (let number = 2; this.trees.present.has(name); number++) {
      name = `${stem} ${number}`;
    }
    this.trees.set(name, text);
    return name;
  }

  /** @param {{whole: boolean, gap?: number}} form */
  write({ whole, gap = 0 }) {
    const first = [`"tick":${this.tick}`, `"time":${encode(this.time)}`];
    if (gap > 0) {
      first.push(`"gap":${gap}`);
    }
    if (whole) {
      first.push('"reset":true');
    }
    const lines = [object(first.concat(this.#gameMembers(whole)))];
    for (const agent of this.agents.toWrite(whole)) {
      lines.push(...this.#agentLines(agent, whole));
    }
    return lines.join("\n") + "\n";
  }

  /** @param {boolean} whole */
  #gameMembers(whole) {
    return [
      ...objectMember("trees", this.trees.entries(whole)),
      ...objectMember("totals", this.totals.entries(whole)),
      ...listMember("things", this.#things(whole)),
      ...(this.frameMs === undefined ? [] : [`"frame_ms":${this.frameMs}`]),
      ...this.game.members(whole),
    ];
  }

  /** @param {boolean} whole */
  #things(whole) {
    const things = [];
    for (const thing of this.things.toWrite(whole)) {
      const members = thing.members(whole);
      if (members.length > 0 || whole || thing.isNew) {
        things.push(object([`"id":${thing.id}`, ...members]));
      }
    }
    return things;
  }

  /**
   * @param {Entity} agent
   * @param {boolean} whole
   */
  #agentLines(agent, whole) {
    const start = `"tick":${this.tick},"agent":${agent.id}`;
    const lines = agent.endsChoices ? [object([start, '"choices":[]'])] : [];
    const members = agent.members(whole);
    if (members.length > 0 || whole || agent.isNew) {
      lines.push(object([start, ...members]));
    }
    return lines;
  }

  endTick() {
    for (const part of [this.game, this.agents, this.things, this.totals, this.trees]) {
      part.endTick();
    }
    this.frameMs = undefined;
  }

  /**
   * Holds the user's number until the game next offers it. One that was never offered is ignored.
   * @param {{agent?: unknown, name: string, value: number}} command
   */
  setOffer({ agent, name, value }) {
    const owner = agent === undefined ? this.game : this.agents.present.get(encodeId(agent));
    if (owner?.offers.present.has(name) && Number.isFinite(value)) {
      owner.setByUser.set(name, value);
    }
  }
}

// The last seconds, in memory.

/** Ticks that can begin a log. They are kept as bytes, since a joined string holds on to all its parts. */
class Segment {
  /** @type {Buffer[]} */ changes = [];
  changeBytes = 0;

  /**
   * @param {number} start
   * @param {string} firstWhole
   */
  constructor(start, firstWhole) {
    this.start = start;
    this.firstWhole = Buffer.from(firstWhole);
  }

  /** @param {string} changes */
  add(changes) {
    const bytes = Buffer.from(changes);
    this.changes.push(bytes);
    this.changeBytes += bytes.length + TICK_OVERHEAD_BYTES;
  }
}

class History {
  #seconds;
  /** @type {Segment[]} */ #segments = [];
  #age = 0; // Unlike the game's clock, this never starts again.
  #lastTime = Infinity;

  /** @param {number} seconds */
  constructor(seconds) {
    this.#seconds = seconds;
  }

  /**
   * @param {World} world
   * @param {string} changes
   */
  add(world, changes) {
    if (world.time > this.#lastTime) {
      this.#age += world.time - this.#lastTime;
    }
    this.#lastTime = world.time;
    let newest = this.#segments.at(-1);
    if (!newest || this.#isFull(newest)) {
      newest = new Segment(this.#age, world.write({ whole: true }));
      this.#segments.push(newest);
    }
    newest.add(changes);
    while (this.#canForgetOldest()) {
      this.#segments.shift();
    }
  }

  /** @param {Segment} segment */
  #isFull(segment) {
    const isLong = this.#age - segment.start >= this.#seconds / KEEP_SEGMENTS;
    return isLong || segment.changeBytes >= KEEP_BYTES / KEEP_SEGMENTS;
  }

  #canForgetOldest() {
    if (this.#segments.length < 2) {
      return false;
    }
    const restIsEnough = this.#age - this.#segments[1].start >= this.#seconds;
    const bytes = this.#segments.reduce((sum, segment) => sum + segment.firstWhole.length + segment.changeBytes, 0);
    return restIsEnough || bytes > KEEP_BYTES;
  }

  ticks() {
    const ticks = this.#segments.flatMap((segment) => segment.changes);
    if (ticks.length > 0) {
      ticks[0] = this.#segments[0].firstWhole;
    }
    return ticks;
  }
}

// The live connection. A game loop may never yield to the event loop, so a worker thread has the socket. Ticks and
// commands pass through a message port, and these cells of shared memory bound the ticks and wake the game.

const Cell = {
  CONNECTION: 0, // The number of the present connection, or 0.
  BACKLOG: 1, // Bytes that the game has posted and the socket has not taken.
  NEWS: 2, // Counts commands and lost connections.
  HAS_TRIED: 3,
  HAS_CLOSED: 4,
};

/** @typedef {{host: string, port: number, control: boolean, cells: Int32Array, channel: MessagePort}} SocketSetup */

/** @param {string} address */
function parseAddress(address) {
  const [, host, port] = /^\[?(.+?)\]?:(\d+)$/.exec(address) ?? [];
  if (!host || Number(port) < 1 || Number(port) > HIGHEST_PORT) {
    throw new TypeError(`botscope: the address "${address}" is not HOST:PORT`);
  }
  return { host, port: Number(port) };
}

/** The worker's side: connects again and again, writes the ticks and passes on the commands. */
class SocketWorker {
  #setup;
  /** @type {net.Socket | undefined} */ #socket;
  #connections = 0;
  #isClosing = false;

  /** @param {SocketSetup} setup */
  constructor(setup) {
    this.#setup = setup;
  }

  start() {
    this.#setup.channel.on("message", (message) => this.#takeMessages(message));
    this.#connect();
    setTimeout(() => this.#signal(Cell.HAS_TRIED), FIRST_CONNECT_MS);
  }

  /** @param {number} cell */
  #signal(cell) {
    Atomics.add(this.#setup.cells, cell, 1);
    Atomics.notify(this.#setup.cells, cell);
  }

  #connect() {
    const { host, port, cells } = this.#setup;
    // A name is looked up as IPv4, as Botscope listens there by default.
    const socket = net.connect({ host, port, family: net.isIPv6(host) ? 6 : 4, noDelay: true });
    const retryAt = performance.now() + RETRY_MS;
    const giveUp = setTimeout(() => socket.destroy(), SILENCE_MS);
    socket.on("connect", () => {
      clearTimeout(giveUp);
      this.#socket = socket;
      this.#connections++;
      this.#passOnCommands(socket, this.#connections);
      Atomics.store(cells, Cell.CONNECTION, this.#connections);
      this.#signal(Cell.HAS_TRIED);
    });
    socket.on("end", () => socket.destroy());
    socket.on("error", () => socket.destroy());
    socket.on("close", () => {
      clearTimeout(giveUp);
      this.#afterClose(retryAt);
    });
  }

  /** @param {number} retryAt */
  #afterClose(retryAt) {
    this.#socket = undefined;
    Atomics.store(this.#setup.cells, Cell.CONNECTION, 0);
    this.#signal(Cell.NEWS);
    this.#signal(Cell.HAS_TRIED);
    if (this.#isClosing) {
      this.#signal(Cell.HAS_CLOSED);
    } else {
      setTimeout(() => this.#connect(), Math.max(0, retryAt - performance.now()));
    }
  }

  /**
   * @param {net.Socket} socket
   * @param {number} connection
   */
  #passOnCommands(socket, connection) {
    if (!this.#setup.control) {
      socket.resume();
      return;
    }
    let rest = "";
    socket.setEncoding("utf8");
    socket.on("data", (text) => {
      const lines = (rest + text).split("\n");
      rest = (lines.pop() ?? "").slice(0, CONTROL_LINE_LENGTH);
      this.#setup.channel.postMessage({ connection, lines });
      this.#signal(Cell.NEWS);
    });
  }

  /**
   * Takes all that waits, since one write for each tick could not keep up with a fast game.
   * @param {any} first
   */
  #takeMessages(first) {
    const texts = [];
    let cost = 0;
    for (let message = first; message; message = receiveMessageOnPort(this.#setup.channel)?.message) {
      if (message.close) {
        this.#isClosing = true;
        break;
      }
      cost += message.cost;
      if (message.connection === this.#connections) {
        texts.push(message.text);
      }
    }
    this.#write(texts.join(""), cost);
    if (this.#isClosing) {
      this.#close();
    }
  }

  /**
   * @param {string} text
   * @param {number} cost
   */
  #write(text, cost) {
    const release = () => Atomics.sub(this.#setup.cells, Cell.BACKLOG, cost);
    if (this.#socket) {
      this.#socket.write(text, release);
    } else {
      release();
    }
  }

  #close() {
    if (!this.#socket) {
      this.#signal(Cell.HAS_CLOSED);
    } else if (this.#setup.control) {
      // The viewer closes first. A command that met a closed socket would reset it, and ticks could be lost.
      this.#socket.end();
    } else {
      this.#socket.end(() => this.#signal(Cell.HAS_CLOSED));
    }
  }
}

/** The game's side: whoever listens at the address, through one connection after another. */
class Viewer {
  #world;
  #header;
  #control;
  #worker;
  #channel;
  #cells = new Int32Array(new SharedArrayBuffer(Object.keys(Cell).length * Int32Array.BYTES_PER_ELEMENT));
  #connection = 0;
  #hasBegun = false;
  #dropped = 0;
  #isPaused = false;
  /** @type {number | undefined} */ #waitingAt;
  #heardAt = 0;

  /**
   * @param {{host: string, port: number}} target
   * @param {World} world
   * @param {string} header
   * @param {boolean} control
   */
  constructor(target, world, header, control) {
    this.#world = world;
    this.#header = header;
    this.#control = control;
    const { port1, port2 } = new MessageChannel();
    this.#channel = port1;
    /** @type {SocketSetup} */
    const botscopeSocket = { ...target, control, cells: this.#cells, channel: port2 };
    // The game's own flags for Node, such as --input-type or a loader, are not meant for this file.
    const options = { workerData: { botscopeSocket }, transferList: [port2], execArgv: [] };
    this.#worker = new Worker(new URL(import.meta.url), options);
    this.#worker.on("error", (error) => process.emitWarning(`botscope: no live connection: ${error.message}`));
    this.#worker.unref();
    Atomics.wait(this.#cells, Cell.HAS_TRIED, 0, WORKER_START_MS);
  }

  /** @param {string} changes */
  sendTick(changes) {
    this.#takeNews();
    if (this.#connection === 0) {
      return;
    }
    // After a drop the buffer must empty first, or a slow viewer would get nothing but whole states.
    const backlog = Atomics.load(this.#cells, Cell.BACKLOG);
    if (backlog >= BUFFER_BYTES || (this.#dropped > 0 && backlog > 0)) {
      this.#dropped++;
      return;
    }
    if (!this.#hasBegun) {
      this.#post(this.#header + this.#world.write({ whole: true }));
      this.#heardAt = performance.now();
    } else if (this.#dropped > 0) {
      this.#post(this.#world.write({ whole: true, gap: this.#dropped }));
    } else {
      this.#post(changes);
    }
    this.#hasBegun = true;
    this.#dropped = 0;
  }

  /** @param {string} lines */
  #post(lines) {
    const end = [`"tick":${this.#world.tick}`, '"end":true'];
    if (this.#isPaused) {
      end.push('"waiting":true');
      this.#waitingAt = this.#world.tick;
    }
    const text = `${lines}${object(end)}\n`;
    const cost = Buffer.byteLength(text) + TICK_OVERHEAD_BYTES;
    Atomics.add(this.#cells, Cell.BACKLOG, cost);
    this.#channel.postMessage({ connection: this.#connection, text, cost });
  }

  /** Returns the milliseconds that it waited. */
  waitWhilePaused() {
    if (this.#waitingAt === undefined) {
      return 0;
    }
    const start = performance.now();
    while (this.#waitingAt !== undefined) {
      const news = Atomics.load(this.#cells, Cell.NEWS); // Read first, so that what comes meanwhile ends the wait.
      this.#takeNews();
      const patience = this.#heardAt + SILENCE_MS - performance.now();
      if (this.#waitingAt !== undefined && patience > 0) {
        Atomics.wait(this.#cells, Cell.NEWS, news, patience);
      } else if (this.#waitingAt !== undefined) {
        this.#resume();
      }
    }
    return performance.now() - start;
  }

  #takeNews() {
    this.#followConnection();
    for (let entry = receiveMessageOnPort(this.#channel); entry; entry = receiveMessageOnPort(this.#channel)) {
      this.#followConnection();
      if (entry.message.connection === this.#connection) {
        entry.message.lines.forEach((/** @type {string} */ line) => this.#obey(line));
      }
    }
  }

  #followConnection() {
    const connection = Atomics.load(this.#cells, Cell.CONNECTION);
    if (connection !== this.#connection) {
      this.#connection = connection;
      this.#hasBegun = false;
      this.#dropped = 0;
      this.#isPaused = this.#control; // So that a breakpoint can catch the very first tick.
      this.#waitingAt = undefined;
    }
  }

  /** @param {string} line */
  #obey(line) {
    let command;
    try {
      command = JSON.parse(line);
    } catch {
      return;
    }
    if (command?.control === undefined) {
      return;
    }
    this.#heardAt = performance.now();
    if (command.control === "pause") {
      this.#isPaused = true;
    } else if (command.control === "resume") {
      this.#resume();
    } else if (command.control === "step" && command.tick === this.#waitingAt) {
      this.#waitingAt = undefined;
    } else if (command.control === "set") {
      this.#world.setOffer(command);
    }
  }

  #resume() {
    this.#isPaused = false;
    this.#waitingAt = undefined;
  }

  close() {
    if (this.#dropped > 0) { // No further tick will mark the gap, so the last one is sent after all.
      this.#post(this.#world.write({ whole: true, gap: this.#dropped - 1 }));
    }
    if (Atomics.load(this.#cells, Cell.CONNECTION) !== 0) {
      this.#channel.postMessage({ close: true });
      Atomics.wait(this.#cells, Cell.HAS_CLOSED, 0, CLOSE_MS);
    }
    this.#channel.close();
    this.#worker.terminate();
  }
}

/** A comparison that a node made. */
class Test {
  /**
   * @param {[name: string, value: unknown, op: Operator, limit: unknown]} parts
   * @param {boolean} passed
   */
  constructor(parts, passed) {
    this.parts = parts;
    this.passed = passed;
  }

  /**
   * Botscope takes a test for the cause of the result, so one that went the other way is given in words.
   * @param {Status} status
   */
  detail(status) {
    return status === statusWord(!this.passed) ? this.toString() : this.parts;
  }

  toString() {
    const [name, value, op, limit] = this.parts;
    const brief = (/** @type {unknown} */ side) => encode(typeof side === "number" ? +side.toPrecision(12) : side);
    return `${name} (${brief(value)}) ${op} ${brief(limit)} is ${this.passed}`;
  }
}

/**
 * @param {Status | boolean} status
 * @returns {Status}
 */
function statusWord(status) {
  if (typeof status === "string") {
    return status;
  }
  return status ? "success" : "failure";
}

/** @type {Set<Log>} */
const openLogs = new Set();

function closeOpenLogs() {
  openLogs.forEach((log) => log.close());
}

/** Writes what a game's agents do. */
export class Log {
  #enabled;
  #isOn;
  #header = "";
  #world = new World();
  /** @type {Entity | undefined} */ #agent;
  /** @type {Entity | undefined} */ #thing;
  /** @type {MistreevousAdapter | undefined} */ #adapter;
  /** @type {number | undefined} */ #file;
  /** @type {History | undefined} */ #history;
  /** @type {Viewer | undefined} */ #viewer;
  #startedAt = 0;
  #hasGameClock = false;

  /** @param {Options} [options] */
  constructor({ file, address, header, keep_seconds: keepSeconds, control = false, enabled = true, ...unknown } = {}) {
    if (Object.keys(unknown).length > 0) {
      throw new TypeError(`botscope: there is no option "${Object.keys(unknown)[0]}"`);
    }
    this.#enabled = enabled;
    this.#isOn = enabled;
    if (!enabled) {
      return;
    }
    if (file === undefined && keepSeconds === undefined) {
      address ??= DEFAULT_ADDRESS;
    }
    const target = address === undefined ? undefined : parseAddress(address);
    const keys = { format: "botscope-log", version: 2, ...header };
    this.#header = `${encode(keys)}\n`;
    const liveHeader = control ? `${encode({ ...keys, control: true })}\n` : this.#header;
    this.#file = file === undefined ? undefined : fs.openSync(file, "w");
    this.#writeFile(this.#header);
    this.#history = keepSeconds === undefined ? undefined : new History(keepSeconds);
    this.#viewer = target && new Viewer(target, this.#world, liveHeader, control);
    this.#startedAt = performance.now();
    if (!process.listeners("exit").includes(closeOpenLogs)) {
      process.on("exit", closeOpenLogs);
    }
    openLogs.add(this);
  }

  /** Writes an unfinished tick, and closes the file and the connection. It is called at exit. */
  close() {
    if (!this.#isOn) return;
    this.#isOn = false;
    openLogs.delete(this);
    if (this.#world.hasChanges()) {
      this.#endTick(this.#hasGameClock ? this.#world.time : this.#clock());
    }
    this.#closeFile();
    this.#viewer?.close();
  }

  /**
   * Ends the tick, at that time of the game's clock. With control, the game may wait here.
   * @param {number} [seconds]
   */
  frame(seconds) {
    if (!this.#isOn) return;
    this.#hasGameClock = seconds !== undefined;
    this.#endTick(seconds === undefined ? this.#clock() : Number(seconds));
    this.#startedAt += this.#viewer?.waitWhilePaused() ?? 0;
  }

  /**
   * Writes the ticks that keep_seconds has kept, as a whole log.
   * @param {string | URL} path
   */
  save(path) {
    if (!this.#enabled) return;
    if (!this.#history) {
      throw new TypeError("botscope: save() needs the option keep_seconds");
    }
    fs.writeFileSync(path, Buffer.concat([Buffer.from(this.#header), ...this.#history.ticks()]));
  }

  /**
   * Makes this agent the current one until the next, or the end of the tick.
   * @param {Id} id
   * @param {number} [x]
   * @param {number} [y]
   * @param {number} [heading] In degrees.
   */
  agent(id, x, y, heading) {
    if (!this.#isOn) return;
    this.#agent = this.#world.agents.touch(encodeId(id));
    this.#thing = undefined;
    if (x !== undefined && y !== undefined) {
      this.#agent.keys.set("position", `[${encode(x)},${encode(y)}]`);
    }
    if (heading !== undefined) {
      this.#agent.keys.set("heading", encode(heading));
    }
  }

  /**
   * Places something that does not think. Until the next agent(), label() and gone() are about it.
   * @param {Id} id
   * @param {string} [kind]
   * @param {number} [x]
   * @param {number} [y]
   */
  thing(id, kind, x, y) {
    if (!this.#isOn) return;
    this.#thing = this.#world.things.touch(encodeId(id));
    if (kind !== undefined) {
      this.label("kind", kind);
    }
    if (x !== undefined && y !== undefined) {
      this.#thing.keys.set("position", `[${encode(x)},${encode(y)}]`);
    }
  }

  /**
   * Gives the current agent or thing a name, a kind or a team.
   * @param {"name" | "kind" | "team"} key
   * @param {unknown} text
   */
  label(key, text) {
    if (!this.#isOn) return;
    (this.#thing ?? this.#currentAgent()).keys.set(key, quote(textOf(text)));
  }

  /** Removes the current agent or thing. */
  gone() {
    if (!this.#isOn) return;
    (this.#thing ?? this.#currentAgent()).isGone = true;
  }

  /**
   * Gives the current agent, if any, this tree. A name keeps its first definition.
   * @param {string} name
   * @param {string | object} [definition] XML, or nested plain objects.
   */
  tree(name, definition) {
    if (!this.#isOn) return;
    if (definition !== undefined && !this.#world.trees.present.has(name)) {
      this.#world.trees.set(name, encode(definition));
    }
    this.#agent?.useTree(name);
  }

  /**
   * Sets an entry of the current agent's blackboard.
   * @param {string} name
   * @param {unknown} value
   */
  value(name, value) {
    if (!this.#isOn) return;
    this.#currentAgent().values.set(name, encode(value));
  }

  /**
   * Records a node's result. Without a node, it gives the reason of the one that an adapter is ticking.
   * @param {number | string | null} node
   * @param {Status | boolean | null} status
   * @param {string} [reason]
   */
  node(node, status, reason) {
    if (!this.#isOn) return;
    const text = reason === undefined || reason === null ? undefined : textOf(reason);
    if (node !== null && node !== undefined) {
      this.#currentAgent().addResult(node, statusWord(status ?? "running"), text);
    } else if (text) {
      this.#adapter?.explain(text);
    }
  }

  /**
   * Returns `value op limit`, and records it as the node's result. The node may be null, as in node().
   * @param {number | string | null} node
   * @param {string} name
   * @param {unknown} value
   * @param {Operator} op
   * @param {unknown} limit
   */
  test(node, name, value, op, limit) {
    const passed = COMPARISONS[op](value, limit);
    if (!this.#isOn) return passed;
    if (node !== null && node !== undefined) {
      this.#currentAgent().addResult(node, statusWord(passed), [name, value, op, limit]);
    } else {
      this.#adapter?.explain(new Test([name, value, op, limit], passed));
    }
    return passed;
  }

  /**
   * Sets the state of the current agent's state machine.
   * @param {unknown} name
   * @param {string} [because]
   */
  state(name, because) {
    if (!this.#isOn) return;
    const state = because ? { name: textOf(name), because: textOf(because) } : textOf(name);
    this.#currentAgent().keys.set("state", encode(state));
  }

  /**
   * Records what the current agent weighed.
   * @param {string} name
   * @param {Option[] | Record<string, number>} options A list, or scores by name.
   * @param {number | string} [chosen] By default the highest score.
   * @param {number | string} [node]
   */
  choice(name, options, chosen, node) {
    if (!this.#isOn) return;
    const list = Array.isArray(options) ? options : Object.entries(options).map(([name, score]) => ({ name, score }));
    const choice = { name, options: list, chosen: chosen ?? undefined, node: node ?? undefined };
    this.#currentAgent().choices.set(name, encode(choice));
  }

  /**
   * Draws a shape of the current agent, as in draw({circle: [x, y, 5], layer: "senses", color: "red"}).
   * @param {Record<string, unknown>} shape
   */
  draw(shape) {
    if (!this.#isOn) return;
    const { drawn } = this.#currentAgent();
    const layer = drawn.get(shape.layer) ?? { all: [], staying: [] };
    drawn.set(shape.layer, layer);
    const text = encode({ ...shape });
    layer.all.push(text);
    if (shape.seconds === undefined) {
      layer.staying.push(text);
    }
  }

  /**
   * Records an event of the current agent, or of the game before the tick's first agent.
   * @param {string} name
   * @param {{target?: Id, amount?: number, label?: string, from?: Point, at?: Point}} [details]
   */
  event(name, details) {
    if (!this.#isOn) return;
    (this.#agent ?? this.#world.game).events.push(encode({ kind: name, ...details }));
  }

  /**
   * Sets a number of the whole game, such as a score.
   * @param {string} name
   * @param {number} value
   */
  total(name, value) {
    if (!this.#isOn) return;
    this.#world.totals.set(name, encode(value));
  }

  /**
   * Returns the value, or once the number that the user has set. So write: sight = offer("sight", sight).
   * @param {string} name
   * @param {number} value
   */
  offer(name, value) {
    if (!this.#isOn) return value;
    const owner = this.#agent ?? this.#world.game;
    const result = owner.setByUser.get(name) ?? value;
    if (owner.setByUser.delete(name)) {
      this.event(`set ${name}`, { amount: result });
    }
    owner.offers.set(name, encode(result));
    return result;
  }

  /**
   * Sets any other key of a line, such as "path" or "frame_ms". json("choices", []) ends all choices.
   * @param {string} key
   * @param {unknown} value
   */
  json(key, value) {
    if (!this.#isOn) return;
    const text = encode(value);
    if (key === "frame_ms") {
      this.#world.frameMs = text;
    } else if (key === "choices" && text === "[]") {
      this.#currentAgent().choices = new Table();
      this.#currentAgent().endsChoices = true;
    } else if (RESERVED_KEYS.has(key)) {
      throw new TypeError(`botscope: json() cannot set "${key}", which the log writes itself`);
    } else if (this.#thing && THING_KEYS.has(key)) {
      this.#thing.keys.set(key, text);
    } else {
      this.#currentAgent().keys.set(key, text);
    }
  }

  /**
   * Records every step of a mistreevous 4 BehaviourTree.
   * @param {any} tree
   * @param {Id} [agent] Whose tree it is; by default the agent that is current when it steps, or else 0.
   * @param {{frames?: boolean}} [options] With `frames`, each step of the tree ends a frame.
   */
  attachMistreevous(tree, agent, { frames = false } = {}) {
    if (!this.#isOn) return;
    const adapter = new MistreevousAdapter(tree, this.#world);
    const step = tree.step.bind(tree);
    tree.step = () => {
      if (!this.#isOn) return step();
      this.#stepWith(adapter, agent, step);
      if (frames) {
        this.frame();
      }
    };
  }

  /**
   * @param {MistreevousAdapter} adapter
   * @param {Id | undefined} agent
   * @param {() => void} step
   */
  #stepWith(adapter, agent, step) {
    const outerAdapter = this.#adapter; // An action may step another tree.
    const outerAgent = this.#agent;
    if (agent !== undefined) {
      this.agent(agent);
    }
    this.#adapter = adapter;
    try {
      adapter.record(this.#currentAgent(), step);
    } finally {
      this.#adapter = outerAdapter;
      if (outerAdapter) {
        this.#agent = outerAgent;
      }
    }
  }

  #currentAgent() {
    this.#agent ??= this.#world.agents.touch("0");
    return this.#agent;
  }

  #clock() {
    const microseconds = Math.round((performance.now() - this.#startedAt) * MICROSECONDS_PER_MS);
    return Math.max(this.#world.time, microseconds / (MICROSECONDS_PER_MS * MS_PER_SECOND));
  }

  /** @param {number} seconds */
  #endTick(seconds) {
    this.#world.tick++;
    this.#world.time = seconds;
    const changes = this.#world.write({ whole: false });
    this.#writeFile(changes);
    this.#history?.add(this.#world, changes);
    this.#viewer?.sendTick(changes);
    this.#world.endTick();
    this.#agent = undefined;
    this.#thing = undefined;
  }

  /** @param {string} lines */
  #writeFile(lines) {
    if (this.#file === undefined) {
      return;
    }
    try {
      fs.writeFileSync(this.#file, lines);
    } catch (error) { // A full disk should not end the game.
      process.emitWarning(`botscope: the log file ends here: ${error}`);
      this.#closeFile();
    }
  }

  #closeFile() {
    if (this.#file !== undefined) {
      fs.closeSync(this.#file);
    }
    this.#file = undefined;
  }
}

// The adapter for mistreevous.

/** @type {Record<string, string>} The types with capitals are Botscope's built-in nodes. Others keep their type. */
const MISTREEVOUS_TYPES = { flip: "inverter", succeed: "ForceSuccess", fail: "ForceFailure", wait: "action" };

/** @type {Record<string, Status>} */
const MISTREEVOUS_STATUSES = {
  "mistreevous.running": "running",
  "mistreevous.succeeded": "success",
  "mistreevous.failed": "failure",
};

/**
 * @param {string} name
 * @param {unknown[]} [args]
 */
function callText(name, args = []) {
  const texts = args.map((/** @type {any} */ arg) => (arg?.$ ? `$${arg.$}` : textOf(arg)));
  return texts.length > 0 ? `${name}(${texts.join(", ")})` : name;
}

/**
 * The library calls every sequence SEQUENCE. Its last leaf is what it is for, and tells it from the others.
 * @param {any} details
 */
function nodeName(details) {
  if (details.type !== "sequence") {
    return callText(details.name, details.args);
  }
  let last = details;
  while (last.children) {
    last = last.children.at(-1);
  }
  return `${details.name} to ${callText(last.name, last.args)}`;
}

/**
 * @param {any} details What getTreeNodeDetails() gives.
 * @returns {object}
 */
function nodeDefinition(details) {
  return {
    type: MISTREEVOUS_TYPES[details.type] ?? details.type,
    name: nodeName(details),
    children: details.children?.map(nodeDefinition),
  };
}

/**
 * @param {any} node
 * @returns {any[]}
 */
function depthFirst(node) {
  return [node, ...(node.getChildren?.() ?? []).flatMap(depthFirst)];
}

/** @param {unknown} value */
function isPrimitive(value) {
  return Object(value) !== value;
}

/**
 * The library reports only changes of state, which leave out a node that stays running, and which guard has failed.
 * So this wraps methods of the tree's own nodes.
 */
class MistreevousAdapter {
  #fields;
  #treeName;
  /** @type {Entity | undefined} Set during a step. */ #agent;
  /** @type {unknown} The innermost node that is being updated. */ #ticking;
  /** @type {Map<unknown, string | Test>} By node, or by guard. */ #explanations = new Map();

  /**
   * @param {any} tree
   * @param {World} world
   */
  constructor(tree, world) {
    const root = tree?._rootNode ?? tree?.rootNode;
    if (!root || !tree.getTreeNodeDetails) {
      throw new TypeError("botscope: attachMistreevous() needs a BehaviourTree of mistreevous 4");
    }
    this.#fields = tree.agent;
    this.#treeName = world.nameTree("Tree", nodeDefinition(tree.getTreeNodeDetails()));
    depthFirst(root).forEach((node, number) => {
      this.#watchUpdate(node, number);
      this.#watchAbort(node, number);
      for (const attribute of node.getAttributes()) {
        if (attribute.isSatisfied) {
          this.#watchGuard(node, attribute);
        }
      }
    });
  }

  /**
   * @param {Entity} agent
   * @param {() => void} step
   */
  record(agent, step) {
    agent.useTree(this.#treeName);
    this.#recordFields(agent);
    this.#agent = agent;
    try {
      step();
    } finally {
      this.#agent = undefined;
      this.#explanations.clear();
    }
  }

  /** @param {string | Test} explanation */
  explain(explanation) {
    this.#explanations.set(this.#ticking, explanation);
  }

  /** @param {Entity} agent */
  #recordFields(agent) {
    for (const name of Object.keys(this.#fields)) {
      const field = Object.getOwnPropertyDescriptor(this.#fields, name); // A getter is not run: it may do anything.
      if (!field || field.get || name.startsWith("_")) {
        continue;
      }
      const { value } = field;
      if (isPrimitive(value) || (Array.isArray(value) && value.every(isPrimitive))) {
        agent.values.set(name, encode(value));
      } else if (isPoint(value)) {
        agent.values.set(name, encode(coordinates(value)));
      } else if (agent.values.present.has(name)) { // A target that was null must not seem to be null still.
        agent.values.set(name, quote(inspect(value, { depth: -1 })));
      }
    }
  }

  /**
   * @template T
   * @param {unknown} part A node or a guard, to which explain() refers meanwhile.
   * @param {() => T} call
   */
  #within(part, call) {
    const outer = this.#ticking;
    this.#ticking = part;
    try {
      return call();
    } finally {
      this.#ticking = outer;
    }
  }

  /** @param {unknown} part */
  #takeExplanation(part) {
    const explanation = this.#explanations.get(part);
    this.#explanations.delete(part);
    return explanation;
  }

  /**
   * @param {any} node
   * @param {number} number
   */
  #watchUpdate(node, number) {
    const update = node.update.bind(node);
    node.update = (/** @type {unknown} */ agent) => {
      this.#within(node, () => update(agent));
      const status = MISTREEVOUS_STATUSES[node.getState()] ?? "skipped";
      const explanation = this.#takeExplanation(node);
      this.#agent?.addResult(number, status, explanation instanceof Test ? explanation.detail(status) : explanation);
    };
  }

  /**
   * @param {any} node
   * @param {number} number
   */
  #watchAbort(node, number) {
    const abort = node.abort.bind(node);
    node.abort = (/** @type {unknown} */ agent) => {
      // A node that its own guard aborts goes on to return a result.
      const isHalted = MISTREEVOUS_STATUSES[node.getState()] === "running" && node !== this.#ticking;
      this.#within(undefined, () => abort(agent));
      if (isHalted) {
        this.#agent?.addResult(number, "halted");
      }
    };
  }

  /**
   * @param {any} node
   * @param {any} guard
   */
  #watchGuard(node, guard) {
    const isSatisfied = guard.isSatisfied.bind(guard);
    const { type, calls, args } = guard.getDetails();
    const reason = `its guard "${type} ${callText(calls, args)}" stopped it`;
    guard.isSatisfied = (/** @type {unknown} */ agent) => {
      const satisfied = this.#within(guard, () => isSatisfied(agent));
      const explanation = this.#takeExplanation(guard);
      if (!satisfied) {
        this.#explanations.set(node, explanation ? `${reason}: ${explanation}` : reason);
      }
      return satisfied;
    };
  }
}

if (workerData?.botscopeSocket) {
  new SocketWorker(workerData.botscopeSocket).start();
}
