// What a seat has chosen to look at. The address holds the open panel and what was chosen in it,
// so Back closes a panel, and those choices end with it. The device keeps all other choices.
import { forget, keep, recall } from "./device.js";
import { isTicked } from "./forms.js";
import { redraw } from "./live.js";
import { announce, find, findAll, read } from "./page.js";

/** @typedef {Record<string, string | number | null>} Choices */
/** @typedef {import("./forms.js").Field} Field */

const inAddress = () => Object.fromEntries(new URLSearchParams(location.search));

/** @returns {Record<string, string>} */
export const choices = () => ({ ...recall("choices"), ...inAddress() });

/** All the choices, as a query string. */
export const chosen = () => String(new URLSearchParams(choices()));

/** The open panel and its choices, as a query string. */
export const place = () => ("panel" in inAddress() ? location.search : "");

/** The id of the panel that should be open, if one should. */
export const panelId = () => (place() ? `panel-${inAddress().panel}-${inAddress().of ?? ""}` : undefined);

/**
 * Null drops a choice. One that is `lasting` outlives the panel that it is made in.
 * @param {Choices} made
 */
export function choose(made, lasting = false) {
  const { panel = inAddress().panel ?? null, ...others } = made;
  const stays = panel === (inAddress().panel ?? null) && !(others.of && others.of !== inAddress().of);
  /** @type {Choices} */
  const address = { ...(stays ? inAddress() : {}), panel };
  const kept = { ...recall("choices") };
  for (const [name, value] of Object.entries(others)) {
    delete address[name];
    if (value === null) delete kept[name];
    else (panel && !lasting ? address : kept)[name] = String(value);
  }
  if (Object.keys(kept).length) keep("choices", kept);
  else forget("choices");
  goTo(address);
  return show();
}

/**
 * Opening a panel adds a step to the history, unless a closed one has left its step there.
 * @param {Choices} address
 */
function goTo(address) {
  const url = new URL(location.href);
  url.search = String(new URLSearchParams(Object.entries(address).flatMap(([name, value]) => (value === null ? [] : [[name, String(value)]]))));
  if (url.href === location.href) return;
  if (address.panel && !place() && !history.state?.ofPanel) history.pushState({ ...history.state, ofPanel: true }, "", url);
  else history.replaceState(history.state, "", url);
}

/**
 * Adds each value to its comma-separated list, or takes it out.
 * @param {Record<string, string>} values
 */
export function toggle(values, lasting = false) {
  const toggled = Object.entries(values).map(([name, value]) => {
    const list = new Set(choices()[name]?.split(",").filter(Boolean));
    if (!list.delete(value)) list.add(value);
    return [name, [...list].join()];
  });
  return choose(Object.fromEntries(toggled), lasting);
}

function show() {
  if (find(".panel")?.id !== panelId()) announce("leaving");
  showInFields();
  announce("chosen");
  return redraw();
}

const choiceFields = () => /** @type {Field[]} */ (findAll("[data-choice]"));

/** @param {Field} field */
const nameOf = (field) => field.dataset.choice || field.name.replace("[]", "");

/**
 * The field that is being typed in, which is no choice until it is left.
 * @type {EventTarget | null}
 */
let typing = null;

/** Fields show their choices at once, whether or not the server has drawn them yet. */
function showInFields() {
  const all = choices();
  const fields = choiceFields();
  for (const field of fields.filter((each) => each !== typing)) {
    const value = all[nameOf(field)];
    if (!isTicked(field)) field.value = value ?? field.dataset.unchosen ?? "";
    else if (field.type === "checkbox") field.checked = (value ?? "").split(",").includes(field.value);
    else {
      const options = fields.filter((each) => each.name === field.name && each.form === field.form);
      const isOnOffer = options.some((each) => each.value === (value ?? ""));
      field.checked = isOnOffer ? field.value === (value ?? "") : field.defaultChecked;
    }
  }
}

addEventListener("input", ({ target }) => (typing = target));

addEventListener("change", ({ target }) => {
  const field = /** @type {Field} */ (target);
  typing = null;
  // Picking an option empties a box of the same name, which may be a choice.
  const namesakes = choiceFields().filter((each) => each.name === field.name && each.form === field.form);
  if (!namesakes.length) return;
  const values = namesakes.filter((each) => each.checked || !isTicked(each)).map((each) => each.value);
  const also = field.form?.matches("[role=search]") ? read(field.form.dataset.choose) : {};
  choose({ ...also, [nameOf(namesakes[0])]: values.join() || null });
});

addEventListener("popstate", show);
document.addEventListener("shown", showInFields);
