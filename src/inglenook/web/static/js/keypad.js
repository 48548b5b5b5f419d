// Dice thrown by hand. The table asks for each next die, so no rule is repeated here.
import { withdraw } from "./answers.js";
import { items, move } from "./outbox.js";
import { find } from "./page.js";
import { isOffline } from "./status.js";

const keypad = find("#keypad");

/** @type {Element | null} */
let opener = null;
let drawn = "";

/** Between two dice the keypad stays, so that it does not flicker. */
const throwing = () => items().find((item) => item.keypad && (item.state === "keypad" || !isOffline()));

function show() {
  const item = throwing();
  if (!item) return close();
  if (keypad.hidden) opener = document.activeElement;
  keypad.hidden = false;
  const asking = `${item.key} ${item.since}`;
  if (item.state !== "keypad" || asking === drawn) return;
  drawn = asking;
  keypad.innerHTML = /** @type {string} */ (item.keypad);
  find("[data-part=label]", keypad).textContent = item.words || item.label;
  find("input, h2", keypad).focus();
}

function close() {
  if (keypad.hidden) return;
  keypad.hidden = true;
  if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
}

/** @param {string} key A face, "table" to let the table throw, "back" or "leave". */
function press(key) {
  const item = throwing();
  if (item?.state !== "keypad") return;
  const thrown = item.command.faces;
  if (key === "leave" || (key === "back" && !thrown.length)) return withdraw(item);
  const faces = key === "table" ? null : key === "back" ? thrown.slice(0, -1) : [...thrown, Number(key)];
  move(item, "waiting", { command: { ...item.command, faces } });
}

keypad.addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button) return;
  event.preventDefault();
  if (button.value) press(button.value);
  else if (button.form?.reportValidity()) press(/** @type {HTMLInputElement} */ (find("input", keypad)).value);
});

keypad.addEventListener("keydown", (event) => {
  event.stopPropagation();
  if (event.key === "Escape") press("leave");
  const face = event.key === "0" ? "10" : event.key;
  if (/^\d+$/.test(face)) find(`button[value="${face}"]`, keypad)?.click();
});

for (const change of ["outbox", "trouble"]) document.addEventListener(change, show);
