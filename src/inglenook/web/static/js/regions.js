// An update lists a page's regions by their marks, and holds the HTML only of those that it lacks.

/**
 * The HTML of the last update's regions, by their marks.
 * @typedef {Map<string, string>} Held
 */

/**
 * The whole page, and the regions that the server now counts on this device to hold.
 * An empty comment is a hole, which the next region in the outline fills.
 * @param {Held} held @param {{outline: string, regions: Record<string, string>}} update
 */
export function assembled(held, { outline, regions }) {
  const marks = outline.split(" ");
  /** @type {Held} */
  const used = new Map(marks.map((mark) => [mark, regions[mark] ?? held.get(mark) ?? ""]));
  const coming = marks.values();
  /** @type {() => string} */
  const next = () => (used.get(coming.next().value ?? "") ?? "").replace(/<!---->/g, next);
  return { html: next(), held: used };
}
