// Reads a form as the fields of a command.
import { read } from "./page.js";

/** @typedef {HTMLInputElement} Field A text area serves as one too. */

/** @param {HTMLFormElement} form */
export const fieldsOf = (form) => /** @type {Field[]} */ ([...form.querySelectorAll("[name]")]);

/** @param {Field} field */
export const isTicked = (field) => ["radio", "checkbox"].includes(field.type);

/** @param {Field} field */
export const holdsWords = (field) => ["text", "textarea"].includes(field.type) && !("number" in field.dataset);

/**
 * "sheet.name" nests, "who[]" makes a list, and `data-key` adds a last step that may hold dots.
 * @param {HTMLFormElement} form
 */
export function commandOf(form) {
  const command = read(form.dataset.send);
  for (const field of fieldsOf(form).filter((each) => each.matches(":enabled"))) {
    if (field.checked) Object.assign(command, read(field.dataset.send));
    const value = valueOf(field);
    if (value === undefined || field.dataset.send) continue;
    const steps = [...field.name.split("."), ...(field.dataset.key ? [field.dataset.key] : [])];
    const last = /** @type {string} */ (steps.pop());
    const holder = steps.reduce((inner, step) => (inner[step] ??= {}), command);
    if (last.endsWith("[]")) (holder[last.slice(0, -2)] ??= []).push(value);
    else holder[last] = value;
  }
  return command;
}

/**
 * An empty number, or an option whose value is empty, is left out.
 * @param {Field} field
 */
function valueOf(field) {
  if (field.type === "file") return undefined;
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (isTicked(field)) return (field.checked && field.value) || undefined;
  if (!("number" in field.dataset)) return field.value;
  // What is no number goes as it was typed, and the table says what is wrong with it.
  return /^-?\d+$/.test(field.value) ? Number(field.value) : field.value.trim() || undefined;
}

/** A row of options and a box for any other value share a name, and only one of them is ever filled. */
addEventListener("input", ({ target }) => {
  const changed = /** @type {Field} */ (target);
  const namesakes = changed.form ? fieldsOf(changed.form).filter((each) => each.name === changed.name) : [];
  const options = namesakes.filter((each) => each.type === "radio");
  const box = namesakes.find((each) => "number" in each.dataset);
  if (!box || !options.length) return;
  if (changed === box) options.forEach((each) => (each.checked = !box.value && each.defaultChecked));
  else box.value = "";
}, { capture: true });
