// Panels close at once, and open even when the table cannot be reached.
import { panelId } from "./choices.js";
import { announce, find, findAll, stamp } from "./page.js";

const SLOW_MS = 400;

/**
 * Each panel as it last was, by its id. A few come with the page.
 * @type {Map<string, Node>}
 */
const known = new Map();
for (const ahead of findAll("template[data-panel]")) remember(stamp(ahead.id));

/** @type {Element | null} */
let opener = null;
/** @type {HTMLElement | null} */
let panel = null;
let slow = 0;

/** @param {HTMLElement} backdrop */
function remember(backdrop) {
  known.set(find(".panel", backdrop).id, backdrop.cloneNode(true));
}

/** @param {Node | null} backdrop */
function put(backdrop) {
  find("#backdrop")?.remove();
  if (backdrop) find("#page").append(backdrop);
  find("#table").toggleAttribute("inert", Boolean(backdrop));
  announce("shown");
}

function followChoices() {
  clearTimeout(slow);
  const id = panelId();
  if (panel?.id === id) return;
  if (!id) return put(null);
  slow = setTimeout(() => put(known.get(id)?.cloneNode(true) ?? stamp("a-panel-to-come")), SLOW_MS);
}

/** Focus goes into a panel when it opens, and back to its opener when it closes. */
function followPanel() {
  const open = find(".panel");
  if (open && open !== panel) open.focus();
  if (panel && !open && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  panel = open;
}

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.closest("#table")) opener = target;
});

addEventListener("keydown", ({ key }) => key === "Escape" && find(".panel-close")?.click());

document.addEventListener("chosen", followChoices);
document.addEventListener("shown", followPanel);
document.addEventListener("drawing", () => clearTimeout(slow));
document.addEventListener("leaving", () => panel && remember(find("#backdrop")));
