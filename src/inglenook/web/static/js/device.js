// What this device keeps. All of it belongs to one seat at one table: no other seat's page reads it.
import { find } from "./page.js";

const KEPT_MS = 400 * 86_400_000; // as long as a seat's cookie
const OURS = "inglenook ";

export const { table = "", seat = "" } = find("#page")?.dataset ?? {};
const OWNER = `${OURS}${table} ${seat} `;

/**
 * What lasts only as long as the page does.
 * @type {Map<string, string>}
 */
const inMemory = new Map();

/**
 * Storage is null in some Android WebViews, and throws where it is blocked or full.
 * @template T @param {(storage: Storage) => T} use
 */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

const storedKeys = () => withStorage(Object.keys) ?? [];

/** @param {string} name @returns {any} */
export function recall(name) {
  const kept = inMemory.get(name) ?? withStorage((storage) => storage.getItem(OWNER + name));
  return kept ? JSON.parse(kept).value : undefined;
}

/**
 * Everything whose name starts with this.
 * @param {string} kind
 */
export function recallAll(kind) {
  const stored = storedKeys().filter((key) => key.startsWith(OWNER));
  const names = new Set([...inMemory.keys(), ...stored.map((key) => key.slice(OWNER.length))]);
  return [...names].filter((name) => name.startsWith(kind)).map(recall).filter(Boolean);
}

/** @param {string} name @param {unknown} value */
export function keep(name, value, lasting = true) {
  const kept = JSON.stringify({ value, at: Date.now() });
  const stored = lasting && withStorage((storage) => (storage.setItem(OWNER + name, kept), true));
  if (stored) inMemory.delete(name);
  else inMemory.set(name, kept);
}

/** @param {string} name */
export function forget(name) {
  inMemory.delete(name);
  withStorage((storage) => storage.removeItem(OWNER + name));
}

/** Whether all that is kept would outlast a reload. */
export const lasts = () => inMemory.size === 0;

withStorage((storage) => {
  for (const key of storedKeys().filter((each) => each.startsWith(OURS))) {
    if (Date.now() - JSON.parse(storage[key]).at > KEPT_MS) storage.removeItem(key);
  }
});
