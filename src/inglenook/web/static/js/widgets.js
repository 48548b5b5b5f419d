// Small controls that need no word with the server.

const OWN_DIE = `own die ${location.pathname}`;

export const throwsByHand = () => localStorage.getItem(OWN_DIE) === "yes";

function showOwnDie() {
  for (const button of document.querySelectorAll("[data-own-die]")) {
    button.setAttribute("aria-pressed", String(throwsByHand()));
  }
}

/** @param {HTMLElement} button */
function step(button) {
  const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  const stepped = Number(field.value) + Number(button.dataset.step);
  const value = Math.min(Math.max(stepped, Number(field.min || -Infinity)), Number(field.max || Infinity));
  if (String(value) === field.value) return;
  field.value = String(value);
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/** Plain HTTP has no clipboard API, so this selects and copies. @param {HTMLElement} button */
function copy(button) {
  const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  field.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
}

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  if ("step" in button.dataset) step(button);
  if ("print" in button.dataset) print();
  if ("copy" in button.dataset) copy(button);
  if ("ownDie" in button.dataset) {
    localStorage.setItem(OWN_DIE, throwsByHand() ? "no" : "yes");
    showOwnDie();
  }
});

// In the talk box, Enter sends and Shift+Enter starts a new line.
addEventListener("keydown", (event) => {
  const field = /** @type {HTMLTextAreaElement} */ (event.target);
  if (event.key !== "Enter" || event.shiftKey || event.isComposing || !field.matches("textarea[data-once]")) return;
  event.preventDefault();
  field.form?.requestSubmit();
});

// Focus goes into a panel when it opens, and back to its opener when it closes.
/** @type {Element | null} */
let opener = null;
/** @type {HTMLElement | null} */
let panel = null;

addEventListener("focusin", ({ target }) => {
  if (target instanceof Element && target.closest("#table")) opener = target;
});

function followPanel() {
  const open = /** @type {HTMLElement | null} */ (document.querySelector(".panel"));
  if (open && open !== panel) open.focus();
  if (panel && !open && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  panel = open;
}

for (const update of [showOwnDie, followPanel]) {
  document.addEventListener("shown", update);
  update();
}
