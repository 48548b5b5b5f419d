// Turns the page that is shown into a newer one, touching only what differs. Focus, selections
// and scroll stay because their nodes stay.

const KEPT = new Set(["open", "aria-busy", "data-fresh", "data-rolling"]);
const FRESH_MS = 2000;

/**
 * What is in a `data-slot` is a script's to fill, and not the server's.
 * @param {Element} shown @param {Element} next
 */
export function morph(shown, next) {
  for (const { name } of [...shown.attributes]) {
    if (!next.hasAttribute(name) && !KEPT.has(name)) shown.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (name !== "open" && shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  if (!shown.hasAttribute("data-slot")) morphChildren(shown, next);
}

/**
 * Two elements are the same thing if they have the same signature.
 * @param {Element} element
 */
function signature(element) {
  if (element.id) return `${element.tagName}#${element.id}`;
  const control = element.matches("label") ? (element.querySelector("input") ?? element) : element;
  const option = control.matches("[type=radio], [type=checkbox]") && control.getAttribute("value");
  const command = element.matches("form") && element.getAttribute("data-send");
  return [element.tagName, element.classList[0], control.getAttribute("name"), option, command].join();
}

/** @param {Element} shown @param {Element} next */
export function morphChildren(shown, next) {
  const twins = pair(shown, next);
  let cursor = shown.firstChild;
  for (const node of [...next.childNodes]) {
    if (!(node instanceof Element)) {
      if (cursor?.nodeType !== node.nodeType) shown.insertBefore(node, cursor);
      else {
        if (cursor.nodeValue !== node.nodeValue) cursor.nodeValue = node.nodeValue;
        cursor = cursor.nextSibling;
      }
      continue;
    }
    const twin = twins.get(node);
    if (!twin) {
      shown.insertBefore(markFresh(node), cursor);
      continue;
    }
    while (cursor && !(cursor instanceof Element)) cursor = removed(cursor);
    if (twin === cursor) cursor = twin.nextSibling;
    else shown.insertBefore(twin, cursor);
    morph(twin, node);
  }
  while (cursor) cursor = removed(cursor);
}

/**
 * Finds each new child's twin among those shown, and removes those that have none.
 * @param {Element} shown @param {Element} next
 */
function pair(shown, next) {
  /** @type {Map<string, Element[]>} */
  const waiting = new Map();
  for (const child of shown.children) {
    const key = signature(child);
    if (!waiting.get(key)?.push(child)) waiting.set(key, [child]);
  }
  const twins = new Map([...next.children].map((each) => [each, waiting.get(signature(each))?.shift()]));
  for (const gone of [...waiting.values()].flat()) gone.remove();
  return twins;
}

/** @param {ChildNode} node */
function removed(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

/**
 * Styles animate what has just arrived.
 * @param {Element} element
 */
function markFresh(element) {
  element.setAttribute("data-fresh", "");
  setTimeout(() => element.removeAttribute("data-fresh"), FRESH_MS);
  return element;
}
