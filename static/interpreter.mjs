// Pyodide, as PyScript is to load it in the page and in the worker.
//
// PyScript's next step is to open an IndexedDB cache of packages, and it gives up if storage is
// blocked. Omino installs no packages, so that one request gets an empty stand-in. This also saves
// leaving a database behind for each build.
export * from "./pyodide.mjs";

function succeeding(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");

function open() {
  if (real) Object.defineProperty(globalThis, "indexedDB", real);
  else delete globalThis.indexedDB;
  const store = { getAllKeys: () => succeeding([]) };
  return succeeding({ transaction: () => ({ objectStore: () => store }), close() {} });
}

Reflect.defineProperty(globalThis, "indexedDB", { value: { open }, configurable: true });
