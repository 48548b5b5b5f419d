// Keeps the page current. The socket says only which revision is newest; the page fetches itself.
import { busyWith } from "./busy.js";
import { morph } from "./morph.js";
import { showOffline } from "./notices.js";

const POLL_MS = 1500;
const SILENT_MS = 12_000; // two missed heartbeats

const page = () => /** @type {HTMLElement} */ (document.querySelector("#page"));

/** Panes behind other tabs are left as they are, and fetched when they come to the front. */
const hiddenPanes = () =>
  [...document.querySelectorAll(".pane")]
    .filter((pane) => !pane.getClientRects().length)
    .map((pane) => pane.id.replace("pane-", ""))
    .join(" ");

let shown = { url: location.href, hidden: "" };
/** The revision that the page should show; null if that is unknown. @type {string | null} */
let newest = null;
/** @type {Promise<void> | null} */
let waiting = null;
let loading = Promise.resolve();
let fingerUp = Promise.resolve();

/**
 * Resolves once the page is current. Calls that pile up share one fetch.
 * @param {string | null} revision
 */
export function refresh(revision = null) {
  newest = revision;
  waiting ??= loading = loading.then(() => {
    waiting = null;
    return load().then(() => showOffline(false), () => showOffline(true));
  });
  return busyWith(waiting);
}

/** Shows the choices in the address bar. */
export const refreshChoices = () => refresh(newest);

async function load() {
  const [url, hidden, { revision }] = [location.href, hiddenPanes(), page().dataset];
  if (!revision || (revision === newest && url === shown.url && [hidden, ""].includes(shown.hidden))) return;
  const headers = { "Hidden-Panes": hidden };
  const answer = await fetch(url, { headers, signal: AbortSignal.timeout(SILENT_MS) });
  if (answer.status === 401) return location.reload();
  if (!answer.ok) throw new Error(answer.statusText);
  const next = new DOMParser().parseFromString(await answer.text(), "text/html");
  await fingerUp;
  if (url !== location.href) return; // a newer choice has its own fetch on the way
  morph(page(), /** @type {Element} */ (next.querySelector("#page")));
  document.title = next.title;
  shown = { url, hidden };
  document.dispatchEvent(new Event("shown"));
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
  addEventListener("change", ({ target }) => /** @type {Element} */ (target).matches("[name=tab]") && refreshChoices());
  addEventListener("resize", () => hiddenPanes() !== shown.hidden && refreshChoices());
  addEventListener("pointerdown", holdStill);
  connect();
}
