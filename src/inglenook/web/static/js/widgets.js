// Small controls that need no word with the server.
import { keep, recall } from "./device.js";
import { findAll } from "./page.js";
import { wording } from "./status.js";

export const throwsByHand = () => recall("own die") === true;

function showOwnDie() {
  for (const button of findAll("[data-own-die]")) button.setAttribute("aria-pressed", String(throwsByHand()));
}

/**
 * Plain HTTP has no clipboard API, so this selects and copies.
 * @param {HTMLElement} button
 */
function copy(button) {
  const field = /** @type {HTMLInputElement} */ (button.parentElement?.querySelector("input"));
  field.select();
  if (document.execCommand("copy")) button.textContent = wording.copied;
}

addEventListener("click", ({ target }) => {
  const button = /** @type {Element} */ (target).closest("button");
  if (!button) return;
  if ("print" in button.dataset) print();
  if ("copy" in button.dataset) copy(button);
  if ("ownDie" in button.dataset) {
    keep("own die", !throwsByHand());
    showOwnDie();
  }
});

document.addEventListener("shown", showOwnDie);
