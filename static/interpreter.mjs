// Pyodide, as PyScript is to load it in the page and in the worker.
//
// PyScript opens two IndexedDB databases as it starts, one for mounted folders and then one for
// packages, and gives up if storage is blocked. Omino uses neither, so those requests get an empty
// stand-in. This also saves leaving a database behind for each build.
export * from "./pyodide.mjs";

// Where it finds stack switching (JSPI), Pyodide runs Python on stacks of its own. Chromium's
// memory sampler, on in a share of tabs, can read past the end of one and crash the tab. Omino
// never blocks on a promise, so it loses nothing without them.
delete globalThis.WebAssembly?.Suspending;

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

// PyScript would ask for the worker's archives only once Python is up. Asking now saves that wait.
// On a first visit it also means that they are in when the page says that it works offline: a
// worker that is older than the service worker does not get its files from there.
if (!globalThis.window) {
  const realFetch = fetch;
  const whole = async (response) => new Response(await response.arrayBuffer(), response);
  const early = new Map();
  for (const name of ["worker.zip", "numpy.zip"]) {
    const { href } = new URL(`../${name}`, import.meta.url);
    early.set(href, realFetch(href).then(whole).catch(() => null));
  }
  globalThis.fetch = async (address, options) => {
    const response = early.get(String(address));
    early.delete(String(address));
    return (await response) ?? realFetch(address, options);
  };
}
