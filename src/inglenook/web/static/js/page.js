// Finding things on the page.

/** @param {string} selector @param {ParentNode} within */
export const find = (selector, within = document) => /** @type {HTMLElement} */ (within.querySelector(selector));

/** @param {string} selector @param {ParentNode} within */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * What a `data-` attribute holds in JSON.
 * @param {string | undefined} json @returns {Record<string, any>}
 */
export const read = (json) => JSON.parse(json ?? "{}");

/**
 * The modules tell each other of changes by events on the document.
 * @param {string} name
 */
export const announce = (name) => document.dispatchEvent(new Event(name));

/**
 * A copy of a `<template>`. Each `data-part` that is named gets its text, or goes if that is empty.
 * @param {string} id @param {Record<string, string | undefined>} parts
 */
export function stamp(id, parts = {}) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(id));
  const copy = /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
  for (const [name, text] of Object.entries(parts)) {
    const part = find(`[data-part=${name}]`, copy);
    if (text) part.textContent = text;
    else part.remove();
  }
  return copy;
}
