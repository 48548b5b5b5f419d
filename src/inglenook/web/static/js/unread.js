// Marks on the tabs for what is unread, and in the story for where its reader left off.
// The device keeps them, so reading sends nothing to the table.
import { choose } from "./choices.js";
import { keep, recall } from "./device.js";
import { find, findAll, read } from "./page.js";

/**
 * @typedef {object} Reading
 * @property {number} known The newest entry that has reached this device
 * @property {number} read The newest that was there while the story was in sight
 * @property {number[]} story The unread entries of this tab
 * @property {number[]} notebook
 * @property {number | null} left The entry after which the mark stands
 * @property {boolean} found Whether the mark has been in sight
 */

const MOST = 9;
const TABS = /** @type {const} */ (["story", "notebook"]);
const LISTS = { story: ".story .scroll", notebook: "#notebook" };

/** Whether the story has been out of sight since it was last read. */
let wasAway = true;
let isSeeking = false;

/** @param {typeof TABS[number]} tab */
const isInSight = (tab) => !document.hidden && Boolean(find(LISTS[tab])?.offsetHeight);

/** @param {HTMLElement} entry */
const seqOf = (entry) => Number(entry.id.replace("story-", ""));

function update() {
  const marks = read(find("#announcements").dataset.marks);
  const newest = Number(find("#back-to-now").dataset.newest);
  const start = marks.acted || newest; // a new device takes up from the seat's last deed
  /** @type {Reading} */
  const reading = recall("reading") ?? { known: start, read: start, story: [], notebook: [], left: null, found: true };
  for (const tab of TABS) {
    const stands = (/** @type {number} */ seq) => seq < marks.from || marks[tab].includes(seq);
    const come = marks[tab].filter((/** @type {number} */ seq) => seq > reading.known);
    reading[tab] = isInSight(tab) ? [] : [...reading[tab].filter(stands), ...come].slice(-MOST - 1);
  }
  // Whoever has spoken, on any device, had the story before them.
  reading.story = reading.story.filter((seq) => seq > marks.spoke);
  reading.read = Math.max(reading.read, marks.spoke);
  reading.known = newest;
  if (marks.spoke > (reading.left ?? Infinity)) reading.left = null;
  if (isInSight("story")) {
    if (wasAway && newest > reading.read) Object.assign(reading, { left: reading.read, found: false });
    reading.read = newest;
  }
  wasAway = !isInSight("story");
  for (const tab of TABS) markTab(tab, reading[tab].length);
  markStory(reading);
  keep("reading", reading);
}

/** @param {string} tab @param {number} count */
function markTab(tab, count) {
  if (!count) {
    find(`#tab-${tab}`).removeAttribute("aria-describedby");
    delete find(`#tab-${tab} + span`).dataset.unread;
    return;
  }
  find(`#tab-${tab}`).setAttribute("aria-describedby", "unread");
  find(`#tab-${tab} + span`).dataset.unread = count > MOST ? `${MOST}+` : String(count);
}

/**
 * The first entry after this one, unless the page does not reach back so far.
 * @param {number} left
 */
function entryAfter(left) {
  const entries = findAll("#story .entry");
  const reaches = Number(find(LISTS.story).dataset.after) <= left || find(LISTS.story).matches(".onward");
  return reaches ? entries.find((each) => seqOf(each) > left) : undefined;
}

/** @param {Reading} reading */
function markStory(reading) {
  const button = find("#left-off");
  for (const marked of findAll("[data-left-off]")) delete marked.dataset.leftOff;
  if (reading.left === null || wasAway) return void (button.hidden = true);
  const entry = entryAfter(reading.left);
  if (entry) {
    entry.dataset.leftOff = button.dataset.mark;
    if (isSeeking) entry.scrollIntoView({ block: "center" });
    isSeeking = false;
    reading.found ||= entry.getBoundingClientRect().top >= find(LISTS.story).getBoundingClientRect().top;
  }
  button.hidden = reading.found;
}

function goBack() {
  const { left } = recall("reading");
  isSeeking = true;
  if (entryAfter(left)) update();
  else choose({ before: null, q: null, pinned: null, after: Math.max(left - 1, 0) }, true);
}

if (find("#left-off")) {
  document.addEventListener("shown", update);
  // A page that wakes is fetched again, and only then knows what it has missed.
  document.addEventListener("visibilitychange", () => (wasAway ||= document.hidden));
  addEventListener("offline", () => (wasAway = true));
  addEventListener("change", ({ target }) => /** @type {Element} */ (target).matches("[name=tab]") && update());
  addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("#left-off") && goBack());
}
