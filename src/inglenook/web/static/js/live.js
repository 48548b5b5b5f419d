// Keeps the page current. The socket says only which revision is newest; the page fetches itself.
import { busyWith } from "./busy.js";
import { chosen } from "./choices.js";
import { morph } from "./morph.js";
import { announce, find, findAll } from "./page.js";
import { request } from "./request.js";
import { showTrouble } from "./status.js";

const POLL_MS = 1500;
const SILENT_MS = 12_000; // two missed heartbeats

/** Panes behind other tabs are left as they are, and fetched when they come to the front. */
const hiddenPanes = () =>
  findAll(".pane")
    .filter((pane) => !pane.getClientRects().length)
    .map((pane) => pane.id.replace("pane-", ""))
    .join(" ");

/**
 * What the page was drawn for.
 * @type {{choices: string | null, hidden: string}}
 */
let shown = { choices: location.search.slice(1), hidden: "" };
/**
 * The revision that the page should show; null if that is unknown.
 * @type {string | null}
 */
let newest = find("#page")?.dataset.revision ?? null;
/** @type {Promise<boolean> | null} */
let waiting = null;
let loading = Promise.resolve(true);
/** @type {Promise<unknown>} */
let fingerUp = Promise.resolve();

/**
 * Resolves with whether the page is now current. Calls that pile up share one fetch.
 * @param {string | null} revision
 */
function refresh(revision = null) {
  newest = revision;
  waiting ??= loading = loading.then(async () => {
    waiting = null;
    const trouble = await load();
    showTrouble("page", trouble);
    return trouble === null;
  });
  return busyWith(waiting);
}

/** Shows the seat's choices. */
export function redraw() {
  shown.choices = null;
  return refresh(newest);
}

/**
 * Resolves once the page shows this entry, however long that takes.
 * @param {number | undefined} seq
 */
export async function caughtUp(seq) {
  if (await refresh(seq ? String(seq) : null)) return;
  await new Promise((resolve) => document.addEventListener("drawing", resolve, { once: true }));
}

/**
 * Resolves with null if all is well, and otherwise with the table's reason, if it gave one.
 * @returns {Promise<string | null>}
 */
async function load() {
  const [choices, hidden, { revision }] = [chosen(), hiddenPanes(), find("#page").dataset];
  if (!revision || (revision === newest && choices === shown.choices && [hidden, ""].includes(shown.hidden))) return null;
  const answer = await request(`${location.pathname}?redrawn&${choices}`, { headers: { "Hidden-Panes": hidden } });
  if (!answer) return "";
  if (answer.status === 401) location.reload();
  if (answer.status !== 200) return JSON.parse(answer.text).message;
  const next = new DOMParser().parseFromString(answer.text, "text/html");
  await fingerUp;
  if (choices !== chosen()) return load();
  announce("drawing");
  morph(find("#page"), find("#page", next));
  document.title = next.title;
  shown = { choices, hidden };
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
  /** @type {WebSocket | undefined} */
  let socket;
  let heard = 0;
  let tried = 0;

  function connect() {
    socket?.close();
    [heard, tried] = [0, Date.now()];
    socket = new WebSocket(`${location.origin.replace("http", "ws")}${location.pathname}/live`);
    socket.onmessage = ({ data }) => {
      heard = Date.now();
      refresh(data);
    };
  }

  setInterval(() => {
    const open = socket?.readyState === WebSocket.OPEN;
    if (document.hidden || (open && Date.now() - heard < SILENT_MS)) return;
    refresh();
    if (socket?.readyState === WebSocket.CLOSED || Date.now() - tried > SILENT_MS) connect();
  }, POLL_MS);

  // Phones drop sockets in their sleep, and do not say so.
  const wake = () => document.hidden || (connect(), refresh());
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", () => refresh());
  addEventListener("change", ({ target }) => /** @type {Element} */ (target).matches("[name=tab]") && refresh(newest));
  addEventListener("resize", () => hiddenPanes() !== shown.hidden && refresh(newest));
  addEventListener("pointerdown", holdStill);
  connect();
  refresh(newest);
}
