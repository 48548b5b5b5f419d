// What has been typed or picked, and not yet taken by the table.
//
// A field shows its draft; or else what was last sent from it, while that is on its way; or else
// what the server drew. So a reload loses nothing, and a refused edit springs back by itself.
import { choose, place } from "./choices.js";
import { forget, keep, recall } from "./device.js";
import { fieldsOf, holdsWords, isTicked } from "./forms.js";
import { itemsThatAre, move, onTheirWay, remove } from "./outbox.js";
import { announce, find, findAll } from "./page.js";

/** @typedef {import("./forms.js").Field} Field */
/** @typedef {Record<string, string | boolean | null>} Values */
/** @typedef {{values: Values, was?: string}} Draft `was` is the text that an edit in place began from. */
/**
 * A draft that has been sent. The form goes on showing `held` until the table answers, and `left`
 * stayed behind as its draft. `place` is the panel that the form is in.
 * @typedef {Draft & {form: string, held: Values, left: Values, inPlace: boolean, place: string}} Taken
 */

/**
 * A form's name, which is the same wherever and whenever it is drawn.
 * @param {HTMLFormElement} form
 */
const nameOf = ({ dataset, attributes }) =>
  dataset.draft ?? attributes.getNamedItem("id")?.value ?? dataset.send ?? dataset.url ?? "";

const forms = () => /** @type {HTMLFormElement[]} */ (findAll("#page form"));

/** @param {string} form @returns {Draft} */
const draftOf = (form) => recall(`draft ${form}`) ?? { values: {} };

/** @param {string} form @param {Draft} draft */
function save(form, draft) {
  if (Object.keys(draft.values).length) keep(`draft ${form}`, draft);
  else forget(`draft ${form}`);
}

/** @param {HTMLFormElement} form */
export const hasDraft = (form) => Object.keys(draftOf(nameOf(form)).values).length > 0;

/** The edits in place that have not been sent. */
export const unsentEdits = () => forms().filter((form) => "auto" in form.dataset && hasDraft(form));

/**
 * The fields that hold each of a form's values: a row of options holds one.
 * @param {HTMLFormElement} form
 */
function controlsOf(form) {
  /** @type {Map<string, Field[]>} */
  const controls = new Map();
  for (const field of fieldsOf(form)) {
    if (["hidden", "file"].includes(field.type) || "choice" in field.dataset) continue;
    let name = [field.name, field.type, field.type === "checkbox" ? field.value : field.dataset.key].join();
    while (field.type !== "radio" && controls.has(name)) name += "+";
    controls.set(name, [...(controls.get(name) ?? []), field]);
  }
  return [...controls];
}

/** @param {Field[]} fields @param {"checked" | "defaultChecked"} ticked */
const tickOf = (fields, ticked) =>
  fields[0].type === "checkbox" ? fields[0][ticked] : (fields.find((each) => each[ticked])?.value ?? null);

/** @param {Field[]} fields */
const valueShown = (fields) => (isTicked(fields[0]) ? tickOf(fields, "checked") : fields[0].value);

/** @param {Field[]} fields */
function valueDrawn(fields) {
  if (isTicked(fields[0])) return tickOf(fields, "defaultChecked");
  return fields[0].defaultValue;
}

/** @param {Field[]} fields @param {Values[string]} value */
function put(fields, value) {
  if (valueShown(fields) === value) return; // or the caret would jump
  for (const field of fields) {
    if (isTicked(field)) field.checked = value === true || value === field.value;
    else field.value = String(value);
  }
}

/** For each form, what it goes on showing of all that has been sent from it. */
function heldValues() {
  /** @type {Record<string, Values>} */
  const held = {};
  const sent = [...onTheirWay(), ...itemsThatAre("keypad", "question")].sort((a, b) => a.order - b.order);
  for (const { draft } of sent) if (draft) held[draft.form] = { ...held[draft.form], ...draft.held };
  return held;
}

/** @param {HTMLFormElement} form */
function note(form) {
  const draft = draftOf(nameOf(form));
  const held = heldValues()[nameOf(form)] ?? {};
  for (const [name, fields] of controlsOf(form)) {
    const without = name in held ? held[name] : valueDrawn(fields);
    if ("inPlace" in fields[0].dataset) draft.was ??= String(without);
    if (valueShown(fields) === without) delete draft.values[name];
    else draft.values[name] = valueShown(fields);
  }
  save(nameOf(form), draft);
}

/**
 * The forms that have been on the screen.
 * @type {WeakSet<Element>}
 */
const met = new WeakSet();

function showDrafts() {
  const held = heldValues();
  for (const form of forms()) {
    const draft = draftOf(nameOf(form)).values;
    const values = { ...held[nameOf(form)], ...draft };
    for (const [name, fields] of controlsOf(form)) {
      put(fields, name in values ? values[name] : valueDrawn(fields));
      if (name in draft && !met.has(form)) unfold(fields[0]);
    }
    met.add(form);
  }
  announce("filled");
}

/**
 * A draft counts, so it does not come back out of sight.
 * @param {Element} field
 */
function unfold(field) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/**
 * Takes a form's draft, to be sent. Unless the form `waits` for the answer, what was typed into an
 * empty field leaves it at once. A field with `data-keep` stays as it is for the next time.
 * @param {HTMLFormElement} form @param {boolean} waits @param {string[]} unsent Fields that stay too.
 */
export function take(form, waits, unsent = []) {
  const inPlace = "auto" in form.dataset;
  // An edit takes the place of one that is in question, and so began where that one did.
  const replaced = itemsThatAre("question").find((item) => inPlace && item.draft?.form === nameOf(form));
  const { values, was: began } = draftOf(nameOf(form));
  const was = replaced?.command.was ?? began;
  /** @type {Taken} */
  const taken = { form: nameOf(form), values, was, held: {}, left: {}, inPlace, place: place() };
  const words = [];
  for (const [name, fields] of controlsOf(form).filter(([each]) => each in values)) {
    const stays = fields[0].closest("[data-keep]") || unsent.includes(fields[0].name);
    const isWords = !stays && holdsWords(fields[0]);
    if (isWords) words.push(values[name]);
    if (stays) taken.left[name] = values[name];
    else if (inPlace || waits || !isWords || valueDrawn(fields)) taken.held[name] = values[name];
  }
  save(taken.form, { values: taken.left });
  if (replaced) remove(replaced);
  return { draft: taken, words: words.filter(Boolean).join("\n") };
}

/**
 * Puts what was sent back into its form, unless that has been touched since: words must never
 * join other words, or change who is to hear them.
 * @param {Taken} taken
 */
export function giveBack(taken) {
  const untouched = JSON.stringify(draftOf(taken.form).values) === JSON.stringify(taken.left);
  if (untouched) save(taken.form, { values: taken.values });
  return untouched;
}

/**
 * Goes to an item's form and puts its words back. Any that were there take their place.
 * @param {import("./outbox.js").Item} item
 */
export async function reopen(item) {
  const { form: name, values, was, place: panel } = /** @type {Taken} */ (item.draft);
  await choose({ panel: null, ...Object.fromEntries(new URLSearchParams(panel)) });
  const form = forms().filter((each) => nameOf(each) === name).pop();
  if (!form) return; // the words stay where they can be read and copied
  const other = take(form, false);
  save(name, { values, was });
  const field = controlsOf(form).find(([each, [first]]) => each in values && holdsWords(first))?.[1][0];
  if (!panel) find(`#tab-${form.closest("#notebook, .pane")?.id.replace("pane-", "")}`)?.click();
  if (field) unfold(field);
  field?.focus();
  if (other.words) move(item, "unsent", { ...other, label: "", message: "" });
  else remove(item);
}

addEventListener("input", ({ target }) => {
  const { form } = /** @type {Field} */ (target);
  if (form?.closest("#page")) note(form);
});

// On a slow network, people start typing before the scripts have come.
for (const form of forms()) {
  const touched = controlsOf(form).some(([, fields]) => valueShown(fields) !== valueDrawn(fields));
  if (touched && form.contains(document.activeElement)) note(form);
}

for (const change of ["outbox", "shown"]) document.addEventListener(change, showDrafts);
