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

// The build fills this in: the size of each file that the worker fetches.
const sizes = SIZES;

const addressOf = (name) => new URL(`../${name}`, import.meta.url).href;

async function forWorker(name) {
  const response = await download(addressOf(name), sizes[name], () => postMessage("downloading"));
  if (response) return response;
  // Pyodide would swallow an error. browser/worker.py hears this, and ends the worker.
  postMessage(`missing ${name}`);
  return new Promise(() => {});
}

// The runtime asks for X.zip, and the site holds X.zip.zz.
async function unpacked(name) {
  // In the page, loading.js has started these downloads and sees to any that fail.
  const response = await (globalThis.window ? realFetch(addressOf(name)) : forWorker(name));
  return name.endsWith(".zz") && response.ok ? new Response(await inflated(response)) : response;
}

// PyScript would ask for its archives only once Python is up. Asking now saves that wait.
const forPage = ["pyodide/python_stdlib.zip.zz", "page.zip.zz"];
const early = new Map();
for (const name of globalThis.window ? forPage : Object.keys(sizes)) {
  const response = unpacked(name);
  response.catch(() => {}); // Whoever asks for it gets the error.
  early.set(addressOf(name.replace(/\.zz$/, "")), response);
}

globalThis.fetch = (resource, options) => {
  const { href } = new URL(resource.url ?? resource, globalThis.window?.location ?? import.meta.url);
  const response = early.get(href) ?? realFetch(resource, options);
  early.delete(href);
  return response;
};
