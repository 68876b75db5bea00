// Pyodide, as PyScript is to load it in the page and in the worker.
//
// PyScript opens two IndexedDB databases as it starts, one for mounted folders and then one for
// packages, and gives up if storage is blocked. Omino uses neither, so those requests get an empty
// stand-in. This also saves leaving a database behind for each build.
export * from "./pyodide.mjs";

function succeeding(result) {
  const request = {};
  queueMicrotask(() => request.onsuccess({ target: { result } }));
  return request;
}

const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");

function restore() {
  if (real) Object.defineProperty(globalThis, "indexedDB", real);
  else delete globalThis.indexedDB;
}

function open(name) {
  if (!name.endsWith("@pyscript.fs")) restore();
  const store = { getAllKeys: () => succeeding([]) };
  return succeeding({ transaction: () => ({ objectStore: () => store }), close() {} });
}

Reflect.defineProperty(globalThis, "indexedDB", { value: { open }, configurable: true });
