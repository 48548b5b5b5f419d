// All that has been sent and is not yet over with. The list is on the device, so it outlasts a
// reload, and a seat's tabs share it. Every change to it is announced as "outbox".
import { forget, keep, recall, recallAll, seat } from "./device.js";
import { forgetFile, keepFile } from "./files.js";
import { announce } from "./page.js";

/**
 * @typedef {object} Item
 * @property {string} key Every attempt carries it, so that what did arrive is not done twice.
 * @property {number} order
 * @property {number} since When it came to be in its state.
 * @property {"waiting" | "keypad" | "question" | "refused" | "unsent"} state
 * @property {string} url
 * @property {Record<string, any>} command
 * @property {boolean} [isFile]
 * @property {string} label What was tapped.
 * @property {string} [words] What was typed.
 * @property {import("./drafts.js").Taken} [draft]
 * @property {Record<string, any>} [then] The choices to make once the table has taken it,
 * @property {string} [chosen] if they are still these.
 * @property {string} [into]
 * @property {string} [message]
 * @property {string} [remedy]
 * @property {string} [keypad]
 */

const STALE_MS = 10 * 60_000;

/** At the entrance there is no seat, and a request may hold a key. */
const LASTING = Boolean(seat);

/**
 * Taken by the table, and not yet on the page.
 * @type {Set<Item>}
 */
const landing = new Set();

/** Plain HTTP has no `crypto.randomUUID`. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * The oldest first.
 * @returns {Item[]}
 */
export const items = () => recallAll("outbox ").sort((one, other) => one.order - other.order);

/** @param {Item["state"][]} states */
export const itemsThatAre = (...states) => items().filter((item) => states.includes(item.state));

/** What the page does not show yet, and needs nobody's answer. */
export const onTheirWay = () => [...landing, ...itemsThatAre("waiting")];

/**
 * Play has moved on since, so its sender is asked before it goes.
 * @param {Item} item
 */
export const isStale = (item) => item.state === "waiting" && Date.now() - item.since > STALE_MS;

/** @param {string} key @returns {Item | undefined} */
export const itemCalled = (key) => recall(`outbox ${key}`);

/** @param {Omit<Item, "key" | "order" | "since" | "state">} sent @param {File} [file] */
export function add(sent, file) {
  const key = newKey();
  const order = (items().pop()?.order ?? 0) + 1;
  if (file) keepFile(key, file, LASTING);
  store({ ...sent, key, order, since: Date.now(), state: "waiting", isFile: Boolean(file) });
}

/** @param {Item} item @param {Item["state"]} state @param {Partial<Item>} changes */
export function move(item, state, changes = {}) {
  store({ ...item, ...changes, state, since: Date.now() });
}

/** @param {Item} item */
export function store(item) {
  keep(`outbox ${item.key}`, item, LASTING);
  announce("outbox");
}

/** @param {Item} item */
export function remove(item) {
  forget(`outbox ${item.key}`);
  if (item.isFile) forgetFile(item.key);
  announce("outbox");
}

/**
 * The table has taken it. It is on show until the page has caught up.
 * @param {Item} item @param {() => Promise<void>} catchUp
 */
export async function land(item, catchUp) {
  landing.add(item);
  remove(item);
  await catchUp();
  landing.delete(item);
  announce("outbox");
}
