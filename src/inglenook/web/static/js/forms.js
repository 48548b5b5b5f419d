// Reads a form as the fields of a command.

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/** For each field being edited in place, the text that the edit began from. */
const beganFrom = new WeakMap();

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => /** @type {Field[]} */ ([...form.querySelectorAll("[name]:enabled")]);

/**
 * "sheet.name" nests, "who[]" makes a list, and `data-key` adds a last step that may hold dots.
 * @param {HTMLFormElement} form @param {Record<string, any>} command
 */
export function fill(command, form) {
  for (const field of fieldsOf(form)) {
    const value = valueOf(field);
    if (value === undefined) continue;
    const steps = [...field.name.split("."), ...(field.dataset.key ? [field.dataset.key] : [])];
    const last = /** @type {string} */ (steps.pop());
    const holder = steps.reduce((inner, step) => (inner[step] ??= {}), command);
    if (last.endsWith("[]")) (holder[last.slice(0, -2)] ??= []).push(value);
    else holder[last] = value;
    if (beganFrom.has(field)) command.was = beganFrom.get(field);
  }
  return command;
}

/** An empty number, or an option whose value is empty, is left out. @param {Field} field */
function valueOf(field) {
  if (field instanceof HTMLInputElement) {
    if (field.type === "file") return undefined;
    if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
    if (["radio", "checkbox"].includes(field.type)) return (field.checked && field.value) || undefined;
    if (field.type === "number") return field.value ? Number(field.value) : undefined;
  }
  return field.value;
}

/**
 * Notes what a form held when it was sent. The result tidies up once the table has answered:
 * the form follows the table again, unless its owner has gone on typing.
 * @param {HTMLFormElement} form
 */
export function sending(form) {
  const sent = new Map(fieldsOf(form).map((field) => [field, valueOf(field)]));
  const earlier = [...sent.keys()].filter((f) => beganFrom.has(f)).map((f) => [f, beganFrom.get(f)]);
  for (const [field] of earlier) beganFrom.set(field, field.value);
  return (/** @type {boolean} */ accepted) => {
    if (!accepted) return earlier.forEach(([field, text]) => beganFrom.set(field, text));
    if ([...sent].every(([field, value]) => valueOf(field) === value)) {
      sent.forEach((_, field) => beganFrom.delete(field));
      return form.reset();
    }
    for (const [field, value] of sent) {
      const spent = "once" in field.dataset && field.value.startsWith(String(value));
      if (spent) field.value = field.value.slice(String(value).length);
    }
  };
}

addEventListener("input", ({ target }) => {
  const field = /** @type {Field} */ (target);
  if ("inPlace" in field.dataset && !beganFrom.has(field)) beganFrom.set(field, field.defaultValue);
});
