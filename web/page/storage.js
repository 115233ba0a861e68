// localStorage, which other sites on the same origin share, and which may be blocked or full.

import { sendLatest } from "./loop.js";

const NAMESPACE = "pocket-arcade:";

export function watchStorage() {
  addEventListener("storage", ({ key }) => {
    const isOurs = key === null || key.startsWith(NAMESPACE); // null when all was cleared
    if (isOurs) sendLatest(([kind]) => kind === "StorageChanged", "StorageChanged");
  });
}

const OPERATIONS = {
  read: (key) => localStorage.getItem(key),
  write: (key, text) => localStorage.setItem(key, text),
  delete: (key) => localStorage.removeItem(key),
  readAll(prefix) {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    const entries = keys.map((key) => [key.slice(NAMESPACE.length), localStorage.getItem(key)]);
    return Object.fromEntries(entries.filter(([, text]) => text !== null));
  },
};

export const storageCalls = {
  storage(operation, key, text) {
    try {
      return { value: OPERATIONS[operation](NAMESPACE + key, text) };
    } catch (error) {
      return { error: `${error.name}: ${error.message}` };
    }
  },
};
