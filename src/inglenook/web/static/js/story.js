// Reading back in the story. The lines stay where they are, and a button leads back to now.
import { choices, choose } from "./choices.js";
import { find, findAll } from "./page.js";

const NEAR_THE_END_PX = 40;
const NOW = { before: null, after: null, q: null, pinned: null };

/** The newest entry that the reader has had before them. */
let seen = "";
/**
 * A line in sight, and how far down it was before the page changed.
 * @type {[Element, number] | null}
 */
let mark = null;

const scroller = () => find(".story .scroll");
const isAway = () => Object.keys(NOW).some((name) => name in choices());

/** The list is upside down, so its end is at 0. */
const isScrolledBack = () => scroller().scrollTop < -NEAR_THE_END_PX;

export function backToNow() {
  if (scroller()) scroller().scrollTop = 0;
  if (isAway()) choose(NOW, true);
}

function showWayBack() {
  const button = find("#back-to-now");
  if (!button?.parentElement?.getClientRects().length) return;
  const { newest = "" } = button.dataset;
  button.hidden = !isAway();
  if (button.hidden || !seen) seen = newest;
  find(".tag", button).hidden = seen === newest;
}

/** While it is scrolled back, the story is asked for from the same line on. */
function pin() {
  if (isScrolledBack() && !isAway()) choose({ after: scroller().dataset.after ?? 0, pinned: 1 }, true);
  else if (!isScrolledBack() && choices().pinned) backToNow();
}

function markALine() {
  const edge = scroller()?.getBoundingClientRect().top;
  const line = choices().pinned && findAll("#story .entry").find((each) => each.getBoundingClientRect().bottom > edge);
  mark = line ? [line, line.getBoundingClientRect().top] : null;
}

function holdTheLine() {
  if (mark?.[0].isConnected) scroller().scrollTop += mark[0].getBoundingClientRect().top - mark[1];
  mark = null;
}

addEventListener("scroll", ({ target }) => target === scroller() && pin(), { capture: true, passive: true });
addEventListener("click", ({ target }) => /** @type {Element} */ (target).closest("#back-to-now") && backToNow());
addEventListener("sent", ({ target }) => target === find("#talk") && backToNow());
document.addEventListener("drawing", markALine);
document.addEventListener("shown", holdTheLine);
for (const change of ["chosen", "shown"]) document.addEventListener(change, showWayBack);
