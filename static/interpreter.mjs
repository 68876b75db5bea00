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

// The runtime asks for X.zip, and the site holds X.zip.zz: see _packed in tools/bundles.py.
const realFetch = fetch;

async function inflated(href) {
  const response = await realFetch(`${href}.zz`);
  if (!response.ok) return response;
  const stream = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Response(await new Response(stream).arrayBuffer());
}

// PyScript would ask for its archives only once Python is up. Asking now saves that wait. On a first
// visit it also means that the worker's are in when the page says that it works offline: a worker
// that is older than the service worker does not get its files from there.
const names = globalThis.window ? ["page.zip"] : ["worker.zip", "numpy.zip"];
const early = new Map();
for (const name of ["pyodide/python_stdlib.zip", ...names]) {
  const { href } = new URL(`../${name}`, import.meta.url);
  early.set(href, inflated(href).catch(() => null));
}

globalThis.fetch = async (resource, options) => {
  const { href } = new URL(resource.url ?? resource, globalThis.window?.location ?? import.meta.url);
  if (!early.has(href)) return realFetch(resource, options);
  const response = early.get(href);
  early.set(href, null);
  return (await response) ?? inflated(href);
};
