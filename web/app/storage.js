// What the page remembers: in memory between screens, and in the browser between visits.

const PREFIX = "knockon.";

/** @type {Map<string, object>} */
const known = new Map();
/** @type {WeakMap<object, string>} */
const keys = new WeakMap();

/**
 * The settings under a key: the same object each time. Change it, then pass it to `keep`.
 *
 * @template {object} T
 * @param {string} key
 * @param {T} defaults
 * @returns {T}
 */
export function recall(key, defaults) {
  const settings = known.get(key) ?? like(defaults, stored(key));
  known.set(key, settings);
  keys.set(settings, key);
  return /** @type {T} */ (settings);
}

/**
 * Stores settings for the next visit, if the browser allows it.
 *
 * @param {object} settings From `recall`.
 */
export function keep(settings) {
  try {
    localStorage.setItem(PREFIX + keys.get(settings), JSON.stringify(settings));
  } catch {
    // Storage is full or turned off. The settings still last until the page is closed.
  }
}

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

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}
