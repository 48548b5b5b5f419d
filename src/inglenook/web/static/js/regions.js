// An update holds only the regions that this page lacks. A comment with a mark stands for each.

/**
 * The regions of the last update, by their marks.
 * @typedef {Map<string, string>} Held
 */

/**
 * The whole page, and the regions that the server now counts on this device to hold.
 * @param {Held} held @param {{page: string, regions: Record<string, string>}} update
 */
export function assembled(held, { page, regions }) {
  /** @type {Held} */
  const used = new Map();
  /** @type {(html: string) => string} */
  const filled = (html) =>
    html.replace(/<!--([0-9a-f]+)-->/g, (_comment, mark) => {
      const region = regions[mark] ?? held.get(mark) ?? "";
      used.set(mark, region);
      return filled(region);
    });
  return { html: filled(page), held: used };
}
