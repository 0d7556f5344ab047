// The browser's storage, which every tab shares. It may be full, or turned off.

const PREFIX = "knockon.";

/** What the browser refused to store. It lasts until the page is closed. @type {Map<string, string>} */
const refused = new Map();

/**
 * Runs something that opens a storage, and gives `undefined` if the browser forbids that.
 *
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @type {(key: string) => any} It gives `null` or `undefined` if there is nothing. */
export const read = (key) =>
  attempt(() => JSON.parse(refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null"));

/** @type {(key: string, value: unknown) => boolean} Whether it will outlast the page. */
export function write(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

/** @param {string} key */
export function remove(key) {
  refused.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
}

/** @param {string} start */
export function keysFrom(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...refused.keys()])].filter((key) => key.startsWith(start));
}

/** A note that only this tab sees, and that lasts through a reload. */
export const tab = {
  /** @param {string} key */
  read: (key) => attempt(() => sessionStorage.getItem(PREFIX + key)),
  /** @type {(key: string, text: string) => void} */
  write: (key, text) => attempt(() => sessionStorage.setItem(PREFIX + key, text)),
};

/**
 * A copy of `defaults`, with those fields of `found` that have the same name and type.
 *
 * @template {object} T
 * @param {T} defaults
 * @param {unknown} found
 * @returns {T}
 */
export function like(defaults, found) {
  const fields = Object.entries(defaults).map(([name, value]) => {
    const other = Object(found)[name];
    return [name, typeof other === typeof value ? other : value];
  });
  return Object.fromEntries(fields);
}
