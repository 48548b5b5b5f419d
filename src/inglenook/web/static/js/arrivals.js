// Tells the other modules of entries that are new to this page: once, and never on loading it.
import { findAll, read } from "./page.js";

/**
 * What an entry is to this seat, as `presenters/arrivals.py` has worked it out.
 * @typedef {object} Arrival
 * @property {number} seq
 * @property {boolean} own
 * @property {boolean} buzz
 * @property {{kind: string, news: string, mine: boolean, secret: boolean}[]} lines
 * @property {string[]} throws
 * @property {number} beats
 * @property {number} public_beats
 * @property {"" | "triumph" | "doom" | "rescue"} moment
 * @property {Arrival["moment"] | "turn" | "blow"} sound
 */

/** @type {((arrivals: Arrival[]) => void)[]} */
const listeners = [];

/**
 * The listener gets all that one update has brought, oldest first, before the page is painted.
 * @param {(arrivals: Arrival[]) => void} listener
 */
export const onArrival = (listener) => listeners.push(listener);

const latest = () => findAll("[data-arrival]").map((each) => /** @type {Arrival} */ (read(each.dataset.arrival)));

let newest = latest().pop()?.seq ?? 0;

document.addEventListener("shown", () => {
  const arrivals = latest().filter(({ seq }) => seq > newest);
  if (!arrivals.length) return;
  newest = arrivals[arrivals.length - 1].seq;
  for (const listener of listeners) listener(arrivals);
});
