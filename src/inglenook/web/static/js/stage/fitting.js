// Nothing on the stage is cut off. A `data-fit` box's type shrinks until all of it fits, and what
// does not fit at the smallest size that can be read is shown a page at a time.
import { find, findAll } from "../page.js";
import { isCalm } from "../throws.js";

const FITS = [1, 0.9, 0.8, 0.72, 0.64, 0.57, 0.5];
const PAGED = 0.64; // the fit of what needs pages anyway
const ACROSS = 58; // ems that the stage has at least
const DOWN = 36;
const TURNED = 0.8; // of a page, so that a line that was cut is whole on the next
const LETTER_MS = 60;
const PAGE_MS = 6000; // at least

/** @type {WeakMap<HTMLElement, {fit: number, since: number}>} */
const fitted = new WeakMap();
let fittedTo = "";

/** The middle comes last, since it has the room that the others leave. */
const boxes = () => [...findAll("#stage > [data-fit]"), ...findAll(".stage-middle [data-fit]")];

/** @param {HTMLElement} box */
const hidden = (box) => box.scrollHeight - box.clientHeight;

/** @param {HTMLElement} box @param {number} fit */
const setFit = (box, fit) => box.style.setProperty("--fit", String(fit));

/** @param {HTMLElement} box */
function fit(box) {
  const { scrollTop } = box;
  const found = FITS.find((each) => (setFit(box, each), hidden(box) <= 1)) ?? PAGED;
  setFit(box, found);
  box.scrollTop = scrollTop;
  fitted.set(box, { fit: found, since: fitted.get(box)?.since ?? Date.now() });
}

/** Drawing the page takes the fits away. They are worked out again only if something has changed. */
function fitAll(anyway = false) {
  const stage = find("#stage");
  if (!stage?.offsetHeight) return;
  watcher.observe(stage);
  const em = Math.min(stage.offsetWidth / ACROSS, stage.offsetHeight / DOWN);
  document.documentElement.style.setProperty("--stage-em", `${em}px`);
  const shown = [stage.offsetWidth, stage.offsetHeight, stage.textContent].join();
  for (const box of boxes()) {
    const known = fitted.get(box);
    if (known && shown === fittedTo && !anyway) setFit(box, known.fit);
    else fit(box);
    number(box);
  }
  fittedTo = shown;
}

/** @param {HTMLElement} box */
function number(box) {
  const pageAt = (/** @type {number} */ top) => Math.ceil((top - 2) / (box.clientHeight * TURNED)) + 1;
  const middle = box.closest(".stage-middle");
  if (hidden(box) <= 1) middle?.removeAttribute("data-leaf");
  else middle?.setAttribute("data-leaf", `${pageAt(box.scrollTop)} / ${pageAt(hidden(box))}`);
}

/**
 * After the last page comes the first. A player who points at the text turns it themselves.
 * @param {HTMLElement} box
 */
function turnIfRead(box) {
  const known = fitted.get(box);
  if (!known || hidden(box) <= 1 || box.matches(".player :hover, .player :focus")) return;
  const letters = ((box.textContent ?? "").length * box.clientHeight) / box.scrollHeight;
  if (Date.now() - known.since < Math.max(PAGE_MS, letters * LETTER_MS)) return;
  known.since = Date.now();
  const top = box.scrollTop >= hidden(box) - 1 ? 0 : box.scrollTop + Math.floor(box.clientHeight * TURNED);
  box.scrollTo({ top, behavior: isCalm() ? "auto" : "smooth" });
}

/** @param {Event} event */
const onStage = ({ target }) => target instanceof Element && target.closest("#stage, #pane-stage");

const watcher = new ResizeObserver(() => fitAll());
document.addEventListener("shown", () => fitAll());
// Pictures and the stage's own styles change its measures when they come.
document.addEventListener("load", (event) => onStage(event) && fitAll(true), true);
document.addEventListener("scroll", (event) => onStage(event) && boxes().forEach(number), true);
setInterval(() => boxes().forEach(turnIfRead), 500);
fitAll();
