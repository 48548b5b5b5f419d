// Getting about in the notebook: its tab, links, the way back, and searching while typing.
import { choices, choose } from "./choices.js";
import { keep, recall } from "./device.js";
import { find, read } from "./page.js";

const TRAIL = 50;
const TYPING_MS = 250;

/**
 * The pages from which links were followed, the last one last.
 * @returns {string[]}
 */
const trail = () => recall("trail") ?? [];

/**
 * A laptop hides the tabs of panes that it always shows, and those stay as they are.
 * @param {string} name
 */
function showTab(name) {
  const tab = /** @type {HTMLInputElement | null} */ (find(`#tab-${name}`));
  if (tab?.getClientRects().length) tab.checked = true;
}

/** @param {string | null} page @param {string | null} doing */
function show(page, doing = null) {
  showTab("notebook");
  return choose({ panel: null, side: "notebook", page, doing, deleted: null });
}

/** How many steps of the browser's history are links that were followed. */
const stepsTaken = () => Number(history.state?.links ?? 0);
let steps = stepsTaken();

/**
 * It adds a step to the history, so that a phone's own Back does not leave the table.
 * @param {HTMLElement} link
 */
function follow({ dataset: { page = "", then } }) {
  const from = choices().page;
  const tab = find("[name=tab]:checked")?.id;
  if (from !== page) keep("trail", from ? [...trail(), from].slice(-TRAIL) : []);
  show(page, then);
  history.replaceState({ ...history.state, tab }, "");
  history.pushState({ links: ++steps }, "");
}

function goBack() {
  const pages = trail();
  show(pages.pop() ?? null);
  keep("trail", pages);
}

addEventListener("popstate", () => {
  const isBack = stepsTaken() < steps;
  steps = stepsTaken();
  if (!isBack || !choices().page) return;
  goBack();
  document.getElementById(history.state?.tab)?.click();
});

/** The leaf that was there when its reader last tapped, until another has come. */
let left = /** @type {string | null} */ (null);

/** Focus goes to what a tap has opened, since the button that had it is gone. */
function followLeaf() {
  const leaf = find(".leaf");
  if (left === null || !leaf || leaf.id === left) return;
  left = null;
  if (!document.activeElement?.matches("input:not([type=radio]), textarea")) find("[data-first]", leaf)?.focus({ preventScroll: true });
}

addEventListener("click", (event) => {
  const tapped = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest("a, button"));
  if (!tapped || event.ctrlKey || event.metaKey) return;
  const { page, back, shows } = tapped.dataset;
  if (page || tapped.matches("#notebook *, #add-page")) left = find(".leaf")?.id ?? "";
  if (page) {
    event.preventDefault();
    follow(tapped);
  } else if (back !== undefined) goBack();
  else if (shows) showTab(shows);
  else if (tapped.id === "add-page") showTab("notebook");
});

// The pencil of a standing page is ready to write at once. A phone shows its keys only within the tap.
addEventListener("click", (event) => {
  const folded = /** @type {Element} */ (event.target).closest(".standing > details:not([open])");
  if (!(folded instanceof HTMLDetailsElement)) return;
  event.preventDefault();
  folded.open = true;
  const box = /** @type {HTMLTextAreaElement} */ (find("textarea", folded));
  box.setSelectionRange(box.value.length, box.value.length);
  box.focus();
});

let typing = 0;

/** @param {HTMLInputElement} field */
function search({ form, value }) {
  choose({ ...read(form?.dataset.choose), find: value || null, asked: value ? Date.now() : null });
}

addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.matches("#find input")) return;
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_MS, field);
});

addEventListener("change", ({ target }) => {
  clearTimeout(typing);
  // The GM's story and notebook share one pane, so their tabs also choose its side.
  const side = { "tab-notebook": "notebook", "tab-story": null }[/** @type {Element} */ (target).id];
  if (side !== undefined && find("[name=side]") && side !== (choices().side ?? null)) choose({ side });
});

// An edit is saved on leaving its field, which a tap in Safari does not do.
document.addEventListener("chosen", () => find("#notebook [data-auto] :focus")?.blur());
document.addEventListener("shown", followLeaf);

const linked = new URLSearchParams(location.search).get("page");
if (linked && find("#notebook")) show(linked);
