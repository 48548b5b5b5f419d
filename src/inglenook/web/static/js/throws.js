// Dice tumble when their roll arrives, and what they come to waits until they have landed.
// The page is whole from the start: this only moves and fades it, so taps and screen readers never wait.
import { onArrival } from "./arrivals.js";
import { find, findAll } from "./page.js";

/** @typedef {import("./arrivals.js").Arrival} Arrival */

const THROW_MS = 600;
const CHAIN_MS = 860; // however long it is
const REVEAL_MS = 140;
const VERDICTS = ".result, [data-verdict], .line.roll p.soft, .line.roll ~ .line:not(.roll), #pending > li";

/** How far through its throw a die strikes the table, each time. */
export const BOUNCES = [0.3, 0.62, 0.84];

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/**
 * How long dice take that land in this many beats.
 * @param {number} beats
 */
export const throwing = (beats) => (beats > 1 ? CHAIN_MS : beats * THROW_MS);

/**
 * How long it is until the verdict on these shows.
 * @param {Arrival[]} arrivals
 */
export const landing = (arrivals) => (isCalm() ? 0 : throwing(Math.max(...arrivals.map(({ beats }) => beats))));

/** @param {HTMLElement} element */
const contentOf = (element) => element.dataset.faces ?? element.textContent;

/** What the dice and the verdicts showed before the page was last drawn. */
let before = new WeakMap();
document.addEventListener("drawing", () => {
  before = new WeakMap(findAll(`.dice, ${VERDICTS}`).map((each) => [each, contentOf(each)]));
});

/**
 * What has changed with these, apart from older entries that have only moved to another list.
 * @param {Arrival[]} arrivals @param {string} selector
 */
function brought(arrivals, selector) {
  const isOld = (/** @type {Element | null} */ entry) => entry && Number(entry.getAttribute("data-seq")) < arrivals[0].seq;
  return findAll(selector).filter((each) => before.get(each) !== contentOf(each) && !isOld(each.closest("[data-seq]")));
}

/**
 * The rows of dice that these have brought.
 * @param {Arrival[]} arrivals
 */
export function rowsOf(arrivals) {
  const throws = arrivals.flatMap((each) => each.throws);
  const rows = brought(arrivals, ".dice").filter((row) => throws.includes(row.dataset.faces ?? ""));
  return rows.filter((row) => find(".die:not(.dropped)", row));
}

/** @param {HTMLElement} row @param {number} ms */
function throwRow(row, ms) {
  const dice = findAll(".die", row);
  const beatOf = (/** @type {HTMLElement} */ die) => Number(die.dataset.beat ?? 0);
  const beat = ms / (Math.max(...dice.map(beatOf)) + 1);
  dice.forEach((die, place) => {
    // The dice of a handful leave the hand one after another.
    const late = beat < ms ? 0 : (place % 4) * 35;
    tumble(die, { delay: beatOf(die) * beat + late, duration: beat - late, fill: "backwards" });
    if (die.matches(".turns")) turnRound(die, (beatOf(die) + 1) * beat);
  });
}

/**
 * A die that is subtracted rolls in from the other side.
 * @param {HTMLElement} die @param {KeyframeAnimationOptions} timing
 */
function tumble(die, timing) {
  const way = die.matches(".subtracted") ? 1 : -1;
  /** @type {(x: number, y: number, turn: number, squash?: string) => string} */
  const at = (x, y, turn, squash = "1") => `translate(${way * x}em, ${y}em) scale(${squash}) rotate(${way * turn}deg)`;
  const [first, second, last] = BOUNCES;
  const [falling, rising] = ["cubic-bezier(0.4, 0, 0.9, 0.7)", "cubic-bezier(0.1, 0.3, 0.6, 1)"];
  const path = [
    { offset: 0, transform: at(0.9, -1.1, 460, "0.6"), opacity: 0, easing: falling },
    { offset: 0.06, opacity: 1 },
    { offset: first, transform: at(0.45, 0, 270, "1.06, 0.86"), easing: rising },
    { offset: 0.46, transform: at(0.25, -0.55, 170, "0.92, 1.04"), easing: falling },
    { offset: second, transform: at(0.1, 0, 80, "1.04, 0.92"), easing: rising },
    { offset: 0.73, transform: at(0.03, -0.18, 30), easing: falling },
    { offset: last, transform: at(-0.03, 0, -9), easing: "ease-out" },
    { offset: 1, transform: at(0, 0, 0) },
  ];
  die.animate(path, timing);
  die.animate(flashes(1, 0, 1, 0, 0), { ...timing, pseudoElement: "::before" });
  die.animate(flashes(0, 1, 0, 1, 0), { ...timing, pseudoElement: "::after" });
  // Its own face comes up last, and with it any colour that marks it.
  for (const own of findAll(".up, .unmarked + svg", die)) own.animate(flashes(0, 0, 0, 0, 1), timing);
}

/**
 * Whether a face shows in each fifth of a throw.
 * @param {...number} shown
 */
const flashes = (...shown) => [...shown, shown[4]].map((opacity) => ({ opacity, easing: "step-end" }));

/** @param {HTMLElement} die @param {number} delay */
function turnRound(die, delay) {
  const spin = { transform: ["scale(0) rotate(400deg)", "scale(1.7) rotate(160deg)", "scale(1) rotate(0deg)"] };
  find(".turn-round", die).animate(spin, { delay, duration: 420, fill: "backwards" });
}

/** @param {HTMLElement} verdict @param {number} delay */
function withhold(verdict, delay) {
  verdict.animate({ opacity: [0, 1] }, { delay, duration: REVEAL_MS, fill: "backwards" });
  if (verdict.matches(".rolled .result")) {
    verdict.animate({ transform: ["scale(0.7)", "scale(1.1)", "scale(1)"] }, { delay, duration: 2 * REVEAL_MS });
  }
}

/** @param {Element} card @param {number} ms */
function holdColour(card, ms) {
  card.toggleAttribute("data-rolling", true);
  card.animate(null, ms).onfinish = () => card.toggleAttribute("data-rolling", false);
}

onArrival((arrivals) => {
  if (isCalm()) return;
  const ms = landing(arrivals);
  for (const row of rowsOf(arrivals)) {
    throwRow(row, ms);
    const card = row.closest(".now");
    if (card) holdColour(card, ms);
  }
  if (ms) for (const verdict of brought(arrivals, VERDICTS)) withhold(verdict, ms);
});
