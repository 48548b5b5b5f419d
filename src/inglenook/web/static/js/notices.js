// What the page says of itself: refusals, being offline, and news for screen readers.

const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
const notice = find("#notice");
const remedyButton = find("#notice-remedy");

/** @type {(insists: boolean) => void} */
let answer = () => {};

/**
 * Shows a message. With a remedy, resolves with whether it was taken; without, at once.
 * @param {string} message @param {string} remedy @returns {Promise<boolean>}
 */
export function ask(message, remedy = "") {
  answer(false);
  find("#notice-text").textContent = message;
  remedyButton.textContent = remedy;
  remedyButton.hidden = !remedy;
  find("#notice-close").textContent = remedy ? "Leave it" : "OK";
  notice.hidden = false;
  if (!remedy) return Promise.resolve(false);
  // Someone who is typing keeps their place, so that a stray Enter insists on nothing.
  if (!document.activeElement?.matches("input, textarea")) find("#notice-close").focus();
  return new Promise((resolve) => (answer = resolve));
}

/** Clears a plain message. A question stays until it is answered. */
export function clearNotice() {
  if (remedyButton.hidden) notice.hidden = true;
}

notice.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  notice.hidden = remedyButton.hidden = true;
  answer(target === remedyButton);
});

/** @param {boolean} offline */
export function showOffline(offline) {
  find("#offline").hidden = !offline;
}

// Anything with `data-announce` and an id is read out once, when it arrives.
const announced = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-announce]")]);
let known = new Set(announced().map((each) => each.id));

document.addEventListener("shown", () => {
  const news = announced().filter((each) => !known.has(each.id));
  known = new Set([...known, ...news.map((each) => each.id)].slice(-500));
  if (news.length) find("#news").textContent = news.map((each) => each.dataset.announce).join(". ");
});
