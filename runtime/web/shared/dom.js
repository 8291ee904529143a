// Makes and finds elements. Text always goes in as text, never as markup.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {string} label
 * @param {() => unknown} onPress
 */
export function button(label, onPress, className = "button") {
  const made = element("button", { type: "button", class: className }, label);
  made.onclick = onPress;
  return made;
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const all = (selector, within = document) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/**
 * Sets the text of all that match. An owner's template may have left them out.
 * @param {string} selector
 * @param {string | number} value
 */
export function setText(selector, value) {
  for (const found of all(selector)) {
    if (found.textContent !== String(value)) found.textContent = String(value);
  }
}

/**
 * Writes only a change, since to write the same value again may still have the element restyled.
 * @type {(target: HTMLElement, name: string, value: string | number | boolean) => void}
 */
export function setAttribute(target, name, value) {
  if (target.getAttribute(name) !== String(value)) target.setAttribute(name, String(value));
}
