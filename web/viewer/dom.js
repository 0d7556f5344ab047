// Making elements. Nothing is ever parsed as HTML, so the user's text stays text.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * An element that a viewer has only one of. Its id is private to the viewer's shadow root.
 *
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} id
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function part(tag, id, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), { id }, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} id
 * @param {() => void} onclick
 * @param {Node | string} face
 */
export const button = (id, onclick, face) => part("button", id, { type: "button", onclick }, face);
