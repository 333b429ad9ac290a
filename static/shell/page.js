// Finds the parts of the start page, and redraws them in order when anything has changed.

export const IN_FRAME = window.parent !== window;
export const root = document.documentElement;
export const home = /** @type {HTMLElement} */ (document.getElementById("setup"));

/** @type {(selector: string, within?: ParentNode) => any[]} */
export const all = (selector, within = home) => [...within.querySelectorAll(selector)];
/** @type {(selector: string, within?: ParentNode) => any} */
export const one = (selector, within = home) => within.querySelector(selector);
/** @type {(event: Event, selector: string) => any} */
export const closest = ({ target }, selector) => /** @type {Element} */ (target).closest(selector);

/** @type {(() => void)[]} */
export const renderers = [];
export const render = () => renderers.forEach((draw) => draw());

/**
 * Sets a text only if it differs, so that a redraw which changes nothing costs no layout.
 * @type {(node: Node, text: string) => void}
 */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
