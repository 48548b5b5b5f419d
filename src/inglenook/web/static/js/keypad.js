// Dice thrown by hand. The table asks for each next die, so no rule is repeated here.

const keypad = /** @type {HTMLElement} */ (document.querySelector("#keypad"));

/** @type {(faces: number[] | null | undefined) => void} */
let answer = () => {};
/** @type {number[]} */
let thrown = [];
/** @type {Element | null} */
let opener = null;

/**
 * Resolves with the faces to send, null to let the table throw, or undefined to give up.
 * @param {string} html @param {number[]} faces
 */
export function askForFace(html, faces) {
  answer(undefined);
  if (keypad.hidden) opener = document.activeElement;
  thrown = faces;
  keypad.innerHTML = html;
  keypad.hidden = false;
  /** @type {HTMLElement} */ (keypad.querySelector("input, h2")).focus();
  return new Promise((resolve) => (answer = resolve));
}

/** Closes the keypad, unless it is waiting for a face. */
export function closeKeypad() {
  if (keypad.hidden || keypad.querySelector("form:not([inert])")) return;
  keypad.hidden = true;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/** @param {number[] | null | undefined} faces */
function give(faces) {
  keypad.querySelector("form")?.setAttribute("inert", "");
  answer(faces);
  if (faces === undefined) closeKeypad();
}

keypad.addEventListener("submit", (event) => {
  event.preventDefault();
  event.stopPropagation();
  const key = /** @type {HTMLButtonElement} */ (event.submitter).value;
  if (key === "table") give(null);
  else if (key === "back") give(thrown.length ? thrown.slice(0, -1) : undefined);
  else give([...thrown, Number(key || keypad.querySelector("input")?.value)]);
});

keypad.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (event.key === "Escape") give(undefined);
  const face = event.key === "0" ? "10" : event.key;
  if (/^\d+$/.test(face)) /** @type {HTMLElement} */ (keypad.querySelector(`[value="${face}"]`))?.click();
});
