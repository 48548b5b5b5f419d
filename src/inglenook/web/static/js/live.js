// Keeps the page current: with what the socket brings, or else by fetching it.
import { busyWith } from "./busy.js";
import { chosen } from "./choices.js";
import { morph } from "./morph.js";
import { announce, find } from "./page.js";
import { pause, request } from "./request.js";
import * as socket from "./socket.js";
import { showTrouble } from "./status.js";

/** @typedef {import("./socket.js").News} News */

const POLL_MS = 1500;
const PUSH_MS = 400; // for which the socket is given time to bring what has just been done

const revisionShown = () => Number(find("#page")?.dataset.revision);

/** The choices that the page was drawn for. */
let drawnFor = location.search.slice(1);
/** Whether the page is to be fetched even though it seems current. */
let doubted = false;
/**
 * The newest revision that is known of.
 * @type {News}
 */
let news = { revision: 0 };
/** @type {Promise<boolean> | null} */
let waiting = null;
let loading = Promise.resolve(true);
/** @type {Promise<unknown>} */
let fingerUp = Promise.resolve();

/** Resolves with whether the page is now current. Calls that pile up share one fetch. */
function refresh() {
  waiting ??= loading = loading.then(async () => {
    waiting = null;
    const wasDoubted = doubted;
    doubted = false;
    const trouble = await load(wasDoubted);
    if (trouble !== null) doubted = true;
    showTrouble("page", trouble);
    return trouble === null;
  });
  return busyWith(waiting);
}

/** Fetches the page, as when the seat's choices have changed. */
export function redraw() {
  doubted = true;
  return refresh();
}

/** @param {News} latest */
function learn(latest) {
  if (latest.outdated) return redraw();
  if (latest.revision > news.revision || (latest.revision === news.revision && latest.html)) news = latest;
  announce("news");
  return refresh();
}

/**
 * Resolves once the page shows this entry, however long that takes.
 * @param {number | undefined} seq
 */
export async function caughtUp(seq) {
  if (seq && seq > news.revision && socket.isAlive()) await busyWith(Promise.race([next("news"), pause(PUSH_MS)]));
  if (await (seq ? learn({ revision: seq }) : redraw())) return;
  await next("drawing");
}

/** @param {string} event */
const next = (event) => new Promise((resolve) => document.addEventListener(event, resolve, { once: true }));

/**
 * Resolves with null if all is well, and otherwise with the table's reason, if it gave one.
 * @param {boolean} anyway @returns {Promise<string | null>}
 */
async function load(anyway) {
  const choices = chosen();
  const isBehind = news.revision > revisionShown();
  if (Number.isNaN(revisionShown()) || !(anyway || isBehind || choices !== drawnFor)) return null;
  const pushed = !anyway && isBehind && news.choices === choices && news.html;
  const answer = pushed ? { status: 200, text: pushed } : await request(`${location.pathname}?redrawn&${choices}`);
  if (!answer) return "";
  if (answer.status === 401) location.reload();
  if (answer.status !== 200) return JSON.parse(answer.text).message;
  const drawn = new DOMParser().parseFromString(answer.text, "text/html");
  await fingerUp;
  if (choices !== chosen()) return load(true);
  announce("drawing");
  morph(find("#page"), find("#page", drawn));
  document.title = find("#page").dataset.title ?? "";
  drawnFor = choices;
  announce("shown");
  return null;
}

/** Nothing moves between a finger's going down and its tap. */
function holdStill() {
  fingerUp = new Promise((resolve) => {
    const release = () => setTimeout(resolve, 30);
    addEventListener("pointerup", release, { once: true });
    addEventListener("pointercancel", release, { once: true });
    setTimeout(resolve, 1000);
  });
}

export function keepCurrent() {
  setInterval(() => {
    if (document.hidden || socket.isAlive()) return;
    redraw();
    if (socket.needsReopening()) socket.open(learn);
  }, POLL_MS);

  // Phones drop sockets in their sleep, and do not say so.
  const wake = () => document.hidden || (socket.open(learn), redraw());
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", redraw);
  addEventListener("pointerdown", holdStill);
  socket.open(learn);
  refresh();
}
