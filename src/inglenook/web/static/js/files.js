// Files that wait to be sent. They are too large for the device's other storage.

/** @type {Map<string, File>} */
const atHand = new Map();

/**
 * Resolves with nothing where the browser has no database for pages, or no room in it.
 * @param {(files: IDBObjectStore) => IDBRequest} use @returns {Promise<any>}
 */
function withDatabase(use) {
  const opened = new Promise((resolve, reject) => {
    const opening = indexedDB.open("inglenook");
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = reject;
  });
  /** @param {IDBDatabase} database */
  const used = (database) => {
    const transaction = database.transaction("files", "readwrite");
    const request = use(transaction.objectStore("files"));
    database.close();
    return new Promise((resolve) => (transaction.oncomplete = transaction.onabort = () => resolve(request.result)));
  };
  return opened.then(used).catch(() => undefined);
}

/** @param {string} key @param {File} file @param {boolean} lasting */
export function keepFile(key, file, lasting) {
  atHand.set(key, file);
  if (lasting) withDatabase((files) => files.put(file, key));
}

/** @param {string} key */
export function forgetFile(key) {
  atHand.delete(key);
  withDatabase((files) => files.delete(key));
}

/**
 * The file, unless it can no longer be read, as when it has changed on the disk since it was picked.
 * @param {string} key @returns {Promise<File | undefined>}
 */
export async function recallFile(key) {
  const file = atHand.get(key) ?? (await withDatabase((files) => files.get(key)));
  return file?.slice(-1).arrayBuffer().then(() => file, () => undefined);
}
