// Texts that are too long for local storage. They go in the browser's database, each under a key.

import { keysFrom, read } from "./storage.js";

const STORE = "texts";

/** Those that the database does not have yet, or has refused. @type {Map<string, Blob>} */
const unstored = new Map();

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} ask
 * @returns {Promise<T>} The answer, once all that was asked is done.
 */
function transact(mode, ask) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("knockon");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * Starts to store a text. `fetchText` gives it at once, and until the page closes if storing fails.
 *
 * @param {string} key
 * @param {Blob} text
 */
export async function storeText(key, text) {
  unstored.set(key, text);
  await transact("readwrite", (store) => store.put(text, key));
  unstored.delete(key);
}

/** @type {(key: string) => Promise<Blob | undefined>} */
export const fetchText = async (key) =>
  unstored.get(key) ?? transact("readonly", (store) => store.get(key)).catch(() => undefined);

/** Deletes the texts whose keys are nowhere in local storage. */
export function sweepTexts() {
  return transact("readwrite", (store) => {
    const request = store.getAllKeys();
    request.onsuccess = () => {
      const stored = JSON.stringify(keysFrom("").map(read));
      for (const key of request.result) if (!stored.includes(`${key}`)) store.delete(key);
    };
    return request;
  }).catch(() => undefined);
}
