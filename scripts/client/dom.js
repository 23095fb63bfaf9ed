/** @param {string} selector of an element in index.html */
export function find(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Strings go in as text, so a player's name is never taken for HTML.
 * @param {string} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {number} points */
export function figure(points) {
  return points.toLocaleString("en-US");
}
