// What needs its sender's eye: refusals, objections, and questions before something is sent.
import { withdraw } from "./answers.js";
import { reopen } from "./drafts.js";
import { morph } from "./morph.js";
import { isStale, items, itemsThatAre, move, remove } from "./outbox.js";
import { find, stamp } from "./page.js";

/** @typedef {import("./outbox.js").Item} Item */
/** @typedef {{card: HTMLElement, yes?: () => void, no: () => void}} Notice */

const list = find("#notice");

/** @type {Notice[]} */
let notices = [];
/** @type {Notice | null} */
let confirming = null;

/** @param {string} id @param {string} template @param {Record<string, string | undefined>} parts */
const card = (id, template, parts) => Object.assign(stamp(template, parts), { id: `notice-${id}` });

/**
 * Resolves with whether to go ahead.
 * @param {string} message @param {string} remedy @returns {Promise<boolean>}
 */
export function confirm(message, remedy) {
  confirming?.no();
  return new Promise((resolve) => {
    const answer = (/** @type {boolean} */ goAhead) => () => {
      confirming = null;
      show();
      resolve(goAhead);
    };
    confirming = { card: card("confirm", "a-question", { message, remedy, words: "" }), yes: answer(true), no: answer(false) };
    show();
  });
}

/** A new tap shows that the refusals on the screen have been read. Those that hold words stay. */
export function clearRefusals() {
  itemsThatAre("refused").filter((item) => !item.words).forEach(remove);
}

/** @param {Item} item @returns {Notice} */
function noticeOf(item) {
  const { key, state, label, message, remedy, words } = item;
  if (state === "question") {
    const insists = () => move(item, "waiting");
    return { card: card(key, "a-question", { message, remedy, words }), yes: insists, no: () => withdraw(item) };
  }
  if (!words) return { card: card(key, "a-refusal", { label, message }), no: () => remove(item) };
  return { card: card(key, "unsent-words", { label, message, words }), yes: () => reopen(item), no: () => remove(item) };
}

/** @param {Item[]} stale @returns {Notice} */
function sendOrDiscard(stale) {
  const words = stale.map((item) => item.words || item.label).join("\n");
  return {
    card: card("stale", "stale-taps", { words }),
    yes: () => stale.forEach((item) => move(item, "waiting")),
    no: () => stale.forEach(remove),
  };
}

function show() {
  const stale = items().filter(isStale);
  const known = notices.map((each) => each.card.id);
  notices = itemsThatAre("question", "refused", "unsent").map(noticeOf);
  if (stale.length) notices.push(sendOrDiscard(stale));
  if (confirming) notices.push(confirming);

  const next = /** @type {HTMLElement} */ (list.cloneNode());
  next.append(...notices.map((each) => each.card.cloneNode(true)));
  next.hidden = notices.length === 0;
  morph(list, next);
  const arrived = notices.filter((each) => !known.includes(each.card.id)).pop();
  if (arrived) lookAt(find(`#${arrived.card.id}`));
}

/**
 * Someone who is typing keeps their place, so that a stray Enter answers nothing.
 * @param {HTMLElement} shown
 */
function lookAt(shown) {
  shown.scrollIntoView({ block: "nearest" });
  if (!document.activeElement?.matches("input, textarea")) find("[data-safe]", shown)?.focus();
}

list.addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const notice = notices.find((each) => each.card.id === button?.closest(".notice")?.id);
  if (button?.value === "yes") notice?.yes?.();
  else notice?.no();
});

document.addEventListener("outbox", show);
