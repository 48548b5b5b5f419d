// Turns taps and forms into commands and choices. docs/pages.md lists the attributes.
import { choose, toggle } from "./choices.js";
import { fill, sending } from "./forms.js";
import { ask } from "./notices.js";
import { send } from "./send.js";
import { watchForNews } from "./sight.js";
import { throwsByHand } from "./widgets.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;

const read = (/** @type {string | undefined} */ json) => JSON.parse(json ?? "{}");

/** What is on its way; each resolves with whether the table took it. @type {Map<string, Promise<boolean>>} */
const underWay = new Map();

/**
 * Sends what a button, a form or both describe.
 * @param {HTMLElement | null} button @param {HTMLFormElement | null} form
 */
async function act(button, form) {
  const data = { ...form?.dataset, ...button?.dataset };
  const fields = form ? fill(read(form.dataset.send), form) : {};
  const command = { ...fields, ...read(button?.dataset.send) };
  if (!data.url && throwsByHand()) command.faces ??= [];
  const file = /** @type {HTMLInputElement | null} */ (form?.querySelector("[type=file]"))?.files?.[0];
  const url = data.url ?? /** @type {HTMLElement} */ (document.querySelector("#page")).dataset.commands;
  const same = JSON.stringify([url, command]);
  if (underWay.has(same) && !("repeat" in data)) return;
  if (data.confirm && !(await ask(data.confirm, button?.textContent?.trim() || "Yes"))) return;

  const tidy = form && sending(form);
  const showNews = watchForNews();
  const { promise, resolve } = withResolvers();
  const done = (/** @type {boolean} */ taken) => {
    underWay.delete(same);
    button?.removeAttribute("aria-busy");
    resolve(taken);
  };
  underWay.set(same, promise);
  button?.setAttribute("aria-busy", "true");
  const answer = await send(/** @type {string} */ (url), file ?? command, () => done(false));
  tidy?.(Boolean(answer));
  done(Boolean(answer));
  if (file && !answer) form?.reset(); // so that the same file can be picked again
  if (answer) showNews();
  if (answer?.html && data.into) fillSlot(data.into, answer.html);
  if (answer && data.choose) choose(read(data.choose));
}

function withResolvers() {
  /** @type {(taken: boolean) => void} */
  let resolve = () => {};
  return { promise: new Promise((resolver) => (resolve = resolver)), resolve };
}

/** @param {string} id @param {string} html */
function fillSlot(id, html) {
  const slot = document.getElementById(id);
  if (!slot) return;
  slot.innerHTML = html;
  slot.scrollIntoView({ block: "nearest" });
}

/** Leaving a panel waits for its edits, and stays if one is refused. @param {Record<string, any>} choices */
async function chooseWhenSaved(choices) {
  if ("panel" in choices) finishEditing();
  if (!("panel" in choices) || (await Promise.all(underWay.values())).every(Boolean)) choose(choices);
}

let lastTap = { x: NaN, y: NaN, at: 0 };

/**
 * On a quick network the first tap is answered before the second lands, perhaps on a new button.
 * @param {MouseEvent} event @param {HTMLElement} button
 */
function isDoubleTap(event, button) {
  const near = Math.hypot(event.x - lastTap.x, event.y - lastTap.y) < DOUBLE_TAP_PX;
  const soon = near && event.timeStamp - lastTap.at < DOUBLE_TAP_MS;
  lastTap = { x: event.x, y: event.y, at: event.timeStamp };
  const byFinger = matchMedia("(pointer: coarse)").matches && /** @type {PointerEvent} */ (event).pointerType !== "mouse";
  return (event.detail > 1 || (byFinger && event.detail > 0)) && soon && !("repeat" in button.dataset);
}

addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button?.closest("#page")) return;
  const { dataset } = button;
  const submits = button.form && button.type === "submit";
  if (submits || dataset.send || dataset.url) {
    if (isDoubleTap(event, button)) event.preventDefault();
    else if (!submits) act(button, null);
  } else if (dataset.toggle) toggle(read(dataset.toggle));
  else if (dataset.choose) chooseWhenSaved(read(dataset.choose));
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.matches("[role=search]")) choose(fill(read(form.dataset.choose), form));
  else act(event.submitter, form);
});

addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if ("choice" in field.dataset) {
    const off = field.type === "checkbox" && !field.checked;
    choose({ [field.dataset.choice || field.name.replace("[]", "")]: off ? null : field.value });
  }
  if (field.form && "auto" in field.form.dataset) field.form.requestSubmit();
});

addEventListener("keydown", ({ key }) => {
  if (key === "Escape") /** @type {HTMLElement | null} */ (document.querySelector(".panel-close"))?.click();
});

/** An edit is saved on leaving its field, which neither Escape nor a tap in Safari need do. */
function finishEditing() {
  const field = document.activeElement;
  if (field instanceof HTMLElement && field.matches("[data-auto] :is(input, textarea)")) field.blur();
}

// A phone may never wake this page again.
document.addEventListener("visibilitychange", () => document.hidden && finishEditing());

/** Puts the key from the link's fragment into the forms that need it, and sends those that go by themselves. */
export function knock() {
  for (const field of document.querySelectorAll("input[name=key][type=hidden]")) {
    field.setAttribute("value", decodeURIComponent(location.hash.slice(1)));
  }
  for (const form of document.querySelectorAll("form[data-knock]")) act(null, /** @type {HTMLFormElement} */ (form));
}

addEventListener("hashchange", knock);
