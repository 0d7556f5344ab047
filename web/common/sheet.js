// Styles are strings in modules, so that they arrive with an `import` and need no bundler.

/** A template tag that changes nothing. It tells editors and Prettier that the text is CSS. */
export const css = String.raw;

/**
 * A sheet for `adoptedStyleSheets`.
 *
 * @param {string[]} texts
 */
export function sheet(...texts) {
  const made = new CSSStyleSheet();
  made.replaceSync(texts.join(""));
  return made;
}
