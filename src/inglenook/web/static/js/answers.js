// What the table's answer does to something that was sent.
import { busyWith } from "./busy.js";
import { choose, chosen } from "./choices.js";
import { giveBack } from "./drafts.js";
import { caughtUp } from "./live.js";
import { items, itemsThatAre, land, move, remove, store } from "./outbox.js";
import { watchForNews } from "./sight.js";

/** @typedef {import("./outbox.js").Item} Item */

/** @param {Item} item @param {Record<string, any>} answer */
export function taken(item, answer) {
  if (answer.go) return land(item, () => leaveFor(answer.go));
  const showNews = watchForNews();
  return land(item, async () => {
    if (item.then && item.chosen === chosen()) choose(numbered(item.then, answer.seq));
    await caughtUp(answer.seq);
    showNews();
    if (answer.html && item.into) fillSlot(item.into, answer.html);
  });
}

/**
 * In a choice, "{seq}" stands for the entry that was made, by which what it made is known.
 * @param {Record<string, any>} choices @param {number} seq
 */
const numbered = (choices, seq) => JSON.parse(JSON.stringify(choices).replaceAll("{seq}", String(seq)));

/** @param {Item} item @param {{message: string, remedy: string, insist?: string, keypad?: string}} answer */
export function refused(item, { message, remedy, insist, keypad }) {
  if (keypad) {
    // Whoever taps something else while the keypad waits has changed their mind.
    if (!item.keypad) itemsThatAre("keypad").filter((other) => other.since < item.since).forEach(withdraw);
    return move(item, "keypad", { keypad });
  }
  if (item.draft?.inPlace && passOn(item)) return;
  const told = { ...item, message, remedy, keypad: undefined };
  if (remedy) move(told, "question", { command: insist ? { ...item.command, insist } : item.command });
  else bringBack(told, "refused");
}

/**
 * Its sender has thought better of it.
 * @param {Item} item
 */
export function withdraw(item) {
  if (item.draft?.inPlace) remove(item);
  else bringBack({ ...item, message: "", keypad: undefined }, "unsent");
}

/**
 * Words that cannot go back into their form just now stay with the item.
 * @param {Item} item @param {Item["state"]} state
 */
function bringBack(item, state) {
  const isBack = item.draft && !item.draft.inPlace && giveBack(item.draft);
  const words = isBack ? "" : item.words;
  if (words || item.message) move(item, state, { words, label: isBack ? "" : item.label });
  else remove(item);
}

/**
 * A later edit of the same field takes this one's place, and so began where this one did.
 * @param {Item} item
 */
function passOn(item) {
  const later = items().find((other) => other.order > item.order && other.draft?.form === item.draft?.form);
  if (!later) return false;
  store({ ...later, command: { ...later.command, was: item.command.was } });
  remove(item);
  return true;
}

/** @param {string} id @param {string} html */
function fillSlot(id, html) {
  const slot = document.getElementById(id);
  if (!slot) return;
  slot.innerHTML = html;
  slot.scrollIntoView({ block: "nearest" });
}

/**
 * Resolves only if Back brings this very page up again. A link with a key leaves the history.
 * @param {string} url
 */
function leaveFor(url) {
  const target = new URL(url, document.baseURI);
  if (location.hash) location.replace(target);
  else location.assign(target);
  return busyWith(new Promise((resolve) => addEventListener("pageshow", resolve, { once: true })));
}
