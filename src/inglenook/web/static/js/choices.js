// What a seat has chosen to look at lives in the query string, so it survives a reload, and the
// Back button closes a panel.
import { refreshChoices } from "./live.js";

/** @param {Record<string, string | null>} choices */
export function choose(choices) {
  const url = new URL(location.href);
  const opens = choices.panel && !url.searchParams.has("panel");
  for (const [name, value] of Object.entries(choices)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (url.href !== location.href) history[opens ? "pushState" : "replaceState"](null, "", url);
  return refreshChoices();
}

/** Adds each value to its comma-separated list, or takes it out. @param {Record<string, string>} values */
export function toggle(values) {
  const chosen = new URLSearchParams(location.search);
  const toggled = Object.entries(values).map(([name, value]) => {
    const list = new Set(chosen.get(name)?.split(",").filter(Boolean));
    if (!list.delete(value)) list.add(value);
    return [name, [...list].join()];
  });
  return choose(Object.fromEntries(toggled));
}

addEventListener("popstate", refreshChoices);
