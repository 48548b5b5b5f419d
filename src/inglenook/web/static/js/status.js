// Shows what is on its way, and says when the table cannot be reached.
import { lasts } from "./device.js";
import { morphChildren } from "./morph.js";
import { itemCalled, onTheirWay, remove } from "./outbox.js";
import { announce, find, findAll, stamp } from "./page.js";

/** @typedef {import("./outbox.js").Item} Item */

const MOST_SHOWN = 3;

/** The sentences that scripts need, which the server writes into the page. */
export const wording = /** @type {Record<string, string>} */ (find("#messages").dataset);

/**
 * For each part of the page that is failing: the table's reason, or "" if it gave none.
 * @type {Map<string, string>}
 */
const troubles = new Map();

export const isOffline = () => troubles.size > 0;

/** @param {string} source @param {string | null} trouble */
export function showTrouble(source, trouble) {
  if (trouble === (troubles.get(source) ?? null)) return;
  if (trouble === null) troubles.delete(source);
  else troubles.set(source, trouble);
  announce("trouble");
}

function showOffline() {
  const reason = [...troubles.values()].find(Boolean) ?? wording.offline;
  const text = isOffline() ? `${reason} ${lasts() ? wording.kept : wording.keptForNow}` : "";
  const banner = find("#offline");
  banner.hidden = !text;
  if (banner.textContent !== text) banner.textContent = text;
}

/**
 * How much of each file has gone.
 * @type {Map<string, number>}
 */
const progress = new Map();

/** @param {string} key @param {number} share */
export function showProgress(key, share) {
  progress.set(key, share);
  showWaiting();
}

/** @param {Item} item */
function drawn(item) {
  const { label, words } = item;
  const row = item.isFile ? stamp("an-upload", { label }) : stamp("a-waiting-tap", { label, words });
  row.id = `item-${item.key}`;
  if (item.isFile) find("button", row).before(bar(item));
  return row;
}

/** @param {Item} item */
function bar({ key, label }) {
  const sent = document.createElement("progress");
  sent.setAttribute("aria-label", label);
  sent.value = progress.get(key) ?? 0;
  return sent;
}

/** @param {HTMLElement} list @param {Node[]} rows */
function fill(list, rows) {
  const next = document.createElement("ol");
  next.append(...rows);
  morphChildren(list, next);
}

/** A form may have a list of its own, as the talk box has at the story's end. */
function showWaiting() {
  let rest = onTheirWay();
  for (const list of findAll("[data-waiting]")) {
    const inSight = list.parentElement?.getClientRects().length;
    const own = rest.filter((item) => inSight && item.draft?.form === list.dataset.waiting);
    fill(list, own.map(drawn));
    rest = rest.filter((item) => !own.includes(item));
  }
  const [files, taps] = [rest.filter((item) => item.isFile), rest.filter((item) => !item.isFile)];
  const earlier = taps.length > MOST_SHOWN ? [stamp("more-waiting", { count: `+${taps.length - MOST_SHOWN}` })] : [];
  fill(find("#outbox"), [...taps.slice(-MOST_SHOWN).map(drawn), ...earlier, ...files.map(drawn)]);
}

find("#outbox").addEventListener("click", ({ target }) => {
  const row = /** @type {Element} */ (target).closest("button")?.closest("li");
  const item = row && itemCalled(row.id.replace("item-", ""));
  if (item) remove(item);
});

for (const change of ["outbox", "shown", "trouble", "change"]) {
  document.addEventListener(change, showWaiting);
  document.addEventListener(change, showOffline);
}
