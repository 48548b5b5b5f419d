// Number fields. They are text fields, because a browser's own drop the plus of "+10" and follow
// the mouse wheel.

/** @typedef {HTMLInputElement} Field */

/**
 * What each field held before the typing that is going on in it.
 * @type {WeakMap<Field, string>}
 */
const before = new WeakMap();

/** @param {EventTarget | null} target @returns {target is Field} */
const isNumber = (target) => target instanceof HTMLInputElement && "number" in target.dataset;

/** @param {Field} field */
const leastOf = (field) => Number(field.getAttribute("aria-valuemin") ?? -Infinity);

/** @param {Field} field @param {number} value */
const withinBounds = (field, value) =>
  Math.min(Math.max(value, leastOf(field)), Number(field.getAttribute("aria-valuemax") ?? Infinity));

/** @param {Field} field @param {number} value */
function set(field, value) {
  field.value = String(value);
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * Works out "30+10". Where no value is negative, "+10" and "-10" change what was there.
 * @param {EventTarget | null} field
 */
export function workOut(field) {
  if (!isNumber(field)) return;
  const typed = field.value.normalize("NFKC").replace(/[−–]/g, "-").replace(/\s*([+-])\s*/g, "$1").trim();
  const held = Number(before.get(field) ?? field.defaultValue) || 0;
  before.delete(field);
  if (!/^[+-]?\d{1,15}([+-]\d{1,15})*$/.test(typed)) return;
  const terms = /** @type {string[]} */ (typed.match(/[+-]?\d+/g)).map(Number);
  if (/^[+-]/.test(typed) && leastOf(field) >= 0) terms.push(held);
  const sum = terms.reduce((one, other) => one + other);
  const value = terms.length > 1 ? withinBounds(field, sum) : sum;
  if (String(value) !== field.value) set(field, value);
}

/** @param {Field} field @param {number} by */
function step(field, by) {
  workOut(field);
  const value = withinBounds(field, (Number(field.value) || 0) + by);
  if (String(value) === field.value) return;
  set(field, value);
  field.dispatchEvent(new Event("change", { bubbles: true }));
}

addEventListener("beforeinput", ({ target }) => isNumber(target) && !before.has(target) && before.set(target, target.value));
for (const type of ["change", "focusout"]) addEventListener(type, ({ target }) => workOut(target), { capture: true });

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  const field = button?.parentElement?.querySelector("input");
  if (button?.dataset.step && field) step(field, Number(button.dataset.step));
});

addEventListener("keydown", (event) => {
  const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (!by || !isNumber(event.target)) return;
  event.preventDefault();
  step(event.target, by);
});
