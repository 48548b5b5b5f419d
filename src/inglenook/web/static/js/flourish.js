// An Epic result or a rescue is an event on every screen, whichever tab is open. It takes no taps.
import { onArrival } from "./arrivals.js";
import { find } from "./page.js";
import { isCalm, landing, rowsOf } from "./throws.js";

const GLOW_MS = 1700;
const SPARKS = 11;
const DRIFTING = 14;

/** @param {string} classes @param {Element} parent */
const added = (classes, parent) => parent.appendChild(Object.assign(document.createElement("div"), { className: classes }));

/**
 * A mote swells and fades on its way between two places in the window.
 * @param {Element} layer @param {number[]} from @param {number[]} to @param {KeyframeAnimationOptions} timing
 */
function fly(layer, from, to, timing) {
  const size = 0.7 + Math.random() * 0.7;
  const at = (/** @type {number[]} */ [x, y], scale = 1) => `translate(${x}px, ${y}px) scale(${scale * size})`;
  added("mote", layer).animate({ transform: [at(from, 0.5), at(to)], opacity: [0, 1, 1, 1, 0] }, timing);
}

/**
 * They fly to all sides but the right, where the verdict stands.
 * @param {Element} layer @param {DOMRect} dice @param {number} delay
 */
function strikeSparks(layer, { x, y, width, height }, delay) {
  for (let spark = 0; spark < SPARKS; spark++) {
    const angle = Math.PI * (0.35 + (1.3 * spark) / (SPARKS - 1));
    const out = (/** @type {number} */ far) => [
      x + width / 2 + Math.cos(angle) * (width / 2 + far * height),
      y + height / 2 + Math.sin(angle) * (height / 2 + far * height),
    ];
    fly(layer, out(0), out(spark % 2 ? 0.3 : 0.55), { delay, duration: 800, easing: "ease-out" });
  }
}

/**
 * Motes rise along both edges, or else they fall.
 * @param {Element} layer @param {boolean} falling @param {number} delay
 */
function drift(layer, falling, delay) {
  for (let mote = 0; mote < DRIFTING; mote++) {
    const margin = 8 + innerWidth * 0.015 * Math.random();
    const x = mote % 2 ? margin : innerWidth - margin;
    const y = (innerHeight * (mote + 1)) / (DRIFTING + 1);
    const rise = innerHeight * (falling ? -0.07 : 0.07);
    fly(layer, [x, y + rise], [x, y - rise], { delay: delay + 400 * Math.random(), duration: GLOW_MS - 400 });
  }
}

onArrival((arrivals) => {
  const event = arrivals.filter(({ moment }) => moment).pop();
  if (!event || isCalm() || find("#paused")) return;
  const delay = landing(arrivals);
  const layer = added(`flourish ${event.moment}`, document.body);
  const glow = [{ opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 0.7, offset: 0.5 }, { opacity: 0 }];
  added("edges", layer).animate(glow, { delay, duration: GLOW_MS }).onfinish = () => layer.remove();
  drift(layer, event.moment === "doom", delay);
  const large = rowsOf([event]).find((row) => row.matches(".big") && row.offsetWidth && !row.closest("[inert]"));
  if (large) strikeSparks(layer, large.getBoundingClientRect(), delay);
});
