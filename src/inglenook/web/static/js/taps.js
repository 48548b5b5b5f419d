// Turns taps and forms into commands and choices. docs/pages.md lists the attributes.
import { busyWith } from "./busy.js";
import { choose, chosen, toggle } from "./choices.js";
import { hasDraft, take, unsentEdits } from "./drafts.js";
import { commandOf, fieldsOf } from "./forms.js";
import { clearRefusals, confirm } from "./notices.js";
import { workOut } from "./numbers.js";
import { add, onTheirWay } from "./outbox.js";
import { announce, find, findAll, read } from "./page.js";
import { sendUnseen } from "./sending.js";
import { throwsByHand } from "./widgets.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 30;
const IMPATIENT_MS = 1000;

/**
 * Sends what a button, a form or both describe.
 * @param {HTMLElement | null} button @param {HTMLFormElement | null} form
 */
async function act(button, form) {
  const data = { ...form?.dataset, ...button?.dataset };
  const url = data.url ?? /** @type {string} */ (find("#page").dataset.commands);
  const command = commandFrom(button, form);
  if ("anonymous" in data) return busyWith(sendUnseen(url, command));
  if (!data.url && throwsByHand()) command.faces ??= [];

  const then = data.choose ? read(data.choose) : undefined;
  const leadsOn = Boolean(data.url) || "panel" in (then ?? {});
  const mayRepeat = "repeat" in data || "auto" in data || "once" in data;
  if (!mayRepeat && isOnItsWay(url, command, leadsOn ? Infinity : IMPATIENT_MS)) return;
  if (data.confirm && !(await confirm(data.confirm, button?.textContent?.trim() ?? ""))) return;

  clearRefusals();
  const taken = form ? take(form, leadsOn, unsentBy(button)) : undefined;
  if (taken?.draft.was !== undefined) command.was = taken.draft.was;
  add({ url, command, ...taken, label: labelOf(button, form), then, chosen: chosen(), into: data.into });
  form?.dispatchEvent(new Event("sent", { bubbles: true }));
}

/** @param {HTMLElement | null} button */
const unsentBy = (button) => button?.dataset.without?.split(" ") ?? [];

/** @param {HTMLElement | null} button @param {HTMLFormElement | null} form */
function commandFrom(button, form) {
  const fields = form ? commandOf(form) : {};
  for (const name of unsentBy(button)) delete fields[name];
  return { ...fields, ...read(button?.dataset.send) };
}

/** @param {string} url @param {object} command @param {number} within */
function isOnItsWay(url, command, within) {
  const recent = onTheirWay().filter((item) => Date.now() - item.since < within);
  return recent.some((item) => item.url === url && JSON.stringify(item.command) === JSON.stringify(command));
}

/**
 * What to call it while it waits.
 * @param {HTMLElement | null} button @param {HTMLFormElement | null} form
 */
function labelOf(button, form) {
  const named = (form && find("[data-names-it] :checked", form)) ?? button ?? (form && fieldsOf(form)[0]);
  const text = named?.getAttribute("aria-label") ?? (named?.closest("label") ?? named)?.innerText ?? "";
  return text.replace(/\s+/g, " ").trim();
}

/** @param {HTMLElement | null} button @param {HTMLFormElement} form */
function submit(button, form) {
  workOut(document.activeElement);
  if ("auto" in form.dataset) saveEdit(form);
  else if (button?.hasAttribute("formnovalidate") || form.reportValidity()) act(button, form);
}

/**
 * An edit that leaves a needed field empty is dropped, and the field springs back.
 * @param {HTMLFormElement} form
 */
function saveEdit(form) {
  if (!hasDraft(form)) return;
  if (form.checkValidity()) return act(null, form);
  take(form, true);
  announce("outbox");
}

/** An edit is saved on leaving its field, which neither Escape nor a tap in Safari need do. */
function saveEdits() {
  workOut(document.activeElement);
  unsentEdits().forEach(saveEdit);
}

/** @param {HTMLInputElement} field */
function upload(field) {
  const { url = "", choose: then, into } = /** @type {HTMLFormElement} */ (field.form).dataset;
  clearRefusals();
  for (const file of field.files ?? []) {
    add({ url, command: {}, label: file.name, then: then ? read(then) : undefined, chosen: chosen(), into }, file);
  }
  field.value = ""; // so that the same file can be picked again
}

/** Going on from a step sends what has been filled in on it. */
function finishForms() {
  for (const finish of /** @type {HTMLButtonElement[]} */ (findAll(".panel [data-finish]"))) {
    if (finish.form && hasDraft(finish.form) && finish.form.checkValidity()) act(finish, finish.form);
  }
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

/**
 * A turn to another prompt names the most urgent one. The list has that, so that its rows need not change with it.
 * @param {HTMLElement} button
 */
function choicesOf(button) {
  const choices = read(button.dataset.choose);
  const urgent = button.closest("[data-urgent]")?.getAttribute("data-urgent");
  return urgent && "prompt" in choices ? { ...choices, urgent } : choices;
}

// Enter in a field clicks its form's first button, so every form that has one comes this way.
addEventListener("click", (event) => {
  const button = /** @type {Element} */ (event.target).closest("button");
  if (!button?.closest("#page")) return;
  const { dataset } = button;
  const form = button.type === "submit" ? button.form : null;
  if (form) event.preventDefault();
  if (form || dataset.send || dataset.url) {
    if (isDoubleTap(event, button)) return;
    if (form) return submit(button, form);
    saveEdits();
    return act(button, null);
  }
  if ("finishes" in dataset) finishForms();
  const lasting = Boolean(button.closest("[data-lasting]"));
  if (dataset.toggle) toggle(read(dataset.toggle), lasting);
  else if (dataset.choose) choose(choicesOf(button), lasting);
});

addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("[role=search]")) submit(null, form);
});

addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.type === "file" && field.form) upload(field);
  else if (field.form && "auto" in field.form.dataset) saveEdit(field.form);
});

// In the talk box, Enter sends and Shift+Enter starts a new line.
addEventListener("keydown", (event) => {
  const { form } = /** @type {HTMLTextAreaElement} */ (event.target);
  const inTheBox = form?.matches("[data-once]") && event.target instanceof HTMLTextAreaElement;
  if (!form || !inTheBox || event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  submit(null, form);
});

addEventListener("focusout", ({ target }) => {
  const { form } = /** @type {HTMLInputElement} */ (target);
  if (form && "auto" in form.dataset) saveEdit(form);
});
document.addEventListener("leaving", saveEdits);
// A phone may never wake this page again.
document.addEventListener("visibilitychange", () => document.hidden && saveEdits());
addEventListener("pagehide", saveEdits);
// A browser that crashed had no time for that.
document.addEventListener("shown", () => unsentEdits().filter((form) => !form.contains(document.activeElement)).forEach(saveEdit));
