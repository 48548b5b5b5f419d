// After two brackets, a text box suggests pages to link to. Arrows and Enter pick one, or a tap.
import { busyWith } from "./busy.js";
import { table } from "./device.js";
import { find, findAll } from "./page.js";
import { request } from "./request.js";

/** @typedef {{title: string, folder: string, link: string}} Suggestion */

const BEGUN = /\[\[([^[\]|#\n]{0,60})$/;

/** @type {{box: HTMLTextAreaElement, pages: Suggestion[], chosen: number} | null} */
let offered = null;
let asking = new AbortController();

/**
 * What stands between the brackets and the caret, if a link has been begun.
 * @param {HTMLTextAreaElement} box
 */
const typedIn = ({ value, selectionStart: caret }) => value.slice(Math.max(0, caret - 64), caret).match(BEGUN)?.[1];

/** @param {HTMLTextAreaElement} box */
const holderOf = (box) => /** @type {HTMLElement} */ (box.closest(".writing"));

/** @param {HTMLTextAreaElement} box */
async function suggest(box) {
  const q = typedIn(box);
  if (q === undefined) return close();
  asking.abort();
  const { signal } = (asking = new AbortController());
  const query = new URLSearchParams({ q, within: holderOf(box).dataset.within ?? "" });
  const answer = await request(`api/tables/${table}/suggestions?${query}`, { signal });
  if (signal.aborted) return;
  const pages = answer?.status === 200 ? JSON.parse(answer.text).pages : [];
  if (!pages.length) return close();
  offered = { box, pages, chosen: 0 };
  find(".suggestions", holderOf(box)).replaceChildren(...pages.map(option));
  markChosen();
  find("#suggestion-0").scrollIntoView({ block: "nearest" });
}

/** @param {Suggestion} page @param {number} place */
function option({ title, folder }, place) {
  const item = Object.assign(document.createElement("li"), { id: `suggestion-${place}`, textContent: title });
  item.setAttribute("role", "option");
  item.append(Object.assign(document.createElement("small"), { textContent: folder }));
  return item;
}

function markChosen() {
  if (!offered) return;
  const id = `suggestion-${offered.chosen}`;
  for (const item of findAll(".suggestions li")) item.setAttribute("aria-selected", String(item.id === id));
  offered.box.setAttribute("aria-activedescendant", id);
}

function close() {
  asking.abort();
  if (!offered) return;
  find(".suggestions", holderOf(offered.box)).replaceChildren();
  offered.box.removeAttribute("aria-activedescendant");
  offered = null;
}

/** @param {number} place */
function pick(place) {
  if (!offered) return;
  const { box, pages } = offered;
  const [typed, caret] = [typedIn(box), box.selectionStart];
  close();
  if (typed === undefined) return;
  box.setSelectionRange(caret - typed.length - 2, box.value.startsWith("]]", caret) ? caret + 2 : caret);
  // Unlike setting its value, this leaves the box's own undo whole.
  document.execCommand("insertText", false, pages[place].link);
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLTextAreaElement && holderOf(target)) busyWith(suggest(target));
});

addEventListener("keydown", (event) => {
  if (!offered || event.isComposing) return;
  const { pages, chosen } = offered;
  const step = { ArrowDown: 1, ArrowUp: pages.length - 1 }[event.key];
  if (step !== undefined) {
    offered.chosen = (chosen + step) % pages.length;
    markChosen();
    find(`#suggestion-${offered.chosen}`).scrollIntoView({ block: "nearest" });
  } else if (event.key === "Enter") pick(chosen);
  else if (event.key === "Escape") close();
  else return;
  event.preventDefault();
  event.stopPropagation(); // or Escape would close a panel too
}, { capture: true });

// The box keeps the focus, and so a phone its keyboard.
addEventListener("mousedown", (event) => /** @type {Element} */ (event.target).closest(".suggestions") && event.preventDefault());

addEventListener("click", ({ target }) => {
  const place = findAll(".suggestions li").findIndex((item) => item.contains(/** @type {Node} */ (target)));
  if (place >= 0) pick(place);
  else close();
});

addEventListener("focusin", close);
document.addEventListener("shown", markChosen);
