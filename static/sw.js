// Keeps one whole build of the site, so that it opens at once and works offline.

// The build fills this in: its name, its own folder, and the SHA-256 of each file by path, in hex.
const { name, folder, files } = BUILD;

const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin. No path holds a space.
const PREFIX = `omino ${new URL(SCOPE).pathname} `;
const CACHE = PREFIX + name;
const PAGE = "index.html";
const PARALLEL_DOWNLOADS = 4;
// How long a reload waits to learn of a newer build, and then for that build to arrive.
const LOOK_MS = 1000;
const UPDATE_MS = 5000;

function pathOf(address) {
  const { origin, pathname } = new URL(address);
  const url = origin + pathname;
  return url.startsWith(SCOPE) ? url.slice(SCOPE.length) || PAGE : null;
}

const ownCaches = async () => (await caches.keys()).filter((key) => key.startsWith(PREFIX));

// Stored under its contents as well as its path, so that a later build can take it over.
const keyOf = (path) => `${SCOPE}${path}?${files[path]}`;

async function fetchChecked(path, cache) {
  const sum = String.fromCharCode(...files[path].match(/../g).map((byte) => parseInt(byte, 16)));
  const response = await fetch(SCOPE + path, { cache, integrity: `sha256-${btoa(sum)}` });
  return response.ok && response;
}

// Some hosts add to every page. It is still this build's if it names this build's folder.
async function fetchPage() {
  const response = await fetch(SCOPE, { cache: "no-cache" });
  return response.ok && (await response.clone().text()).includes(folder) && response;
}

async function intact(path) {
  const response = await retrying(path === PAGE ? fetchPage : (cache) => fetchChecked(path, cache));
  if (response) return response;
  throw new Error(`${path} is missing, or belongs to another build`);
}

async function storedByContents() {
  const found = new Map();
  for (const key of await ownCaches()) {
    const cache = await caches.open(key);
    for (const request of await cache.keys())
      found.set(new URL(request.url).search.slice(1), () => cache.match(request));
  }
  return found;
}

async function fill() {
  const earlier = await storedByContents();
  const cache = await caches.open(CACHE);
  const queue = Object.keys(files);
  const work = async () => {
    for (let path; (path = queue.pop()); ) {
      if (await cache.match(keyOf(path))) continue;
      const { body, headers } = (await earlier.get(files[path])?.()) ?? (await intact(path));
      // A new response forgets its address, against which a script's imports would be resolved.
      const type = { "Content-Type": headers.get("Content-Type") ?? "" };
      await cache.put(keyOf(path), new Response(body, { headers: type }));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

// Other builds are kept for as long as another tab is open, because it may be running one.
async function sweep() {
  const others = (await ownCaches()).filter((key) => key !== CACHE);
  const windows = await self.clients.matchAll({ includeUncontrolled: true });
  const { installing, waiting } = self.registration;
  if (installing || waiting || windows.filter(({ url }) => pathOf(url) === PAGE).length > 1) return;
  await Promise.all(others.map((key) => caches.delete(key)));
}

// Chromium reads through the whole cache to ignore a query, so the exact key is used where known.
const stored = (path, cacheName) =>
  cacheName === CACHE
    ? caches.match(keyOf(path), { cacheName })
    : caches.match(SCOPE + path, { cacheName, ignoreSearch: true });

// A build's folder is named after its contents, so any copy of such a path is the right one.
async function fromAnyBuild(path) {
  const own = await stored(path, CACHE);
  if (own) return own;
  for (const cacheName of await ownCaches()) {
    const response = await stored(path, cacheName);
    if (response) return response;
  }
}

async function newerPage() {
  await Promise.race([self.registration.update().catch(() => {}), after(LOOK_MS)]);
  const next = self.registration.installing ?? self.registration.waiting;
  if (!next) return undefined;
  if (next.state === "installing") await new Promise((done) => (next.onstatechange = done));
  if (next.state === "redundant") return undefined;
  const { port1, port2 } = new MessageChannel();
  next.postMessage("cache name", [port2]);
  return stored(PAGE, (await new Promise((done) => (port1.onmessage = done))).data);
}

// An ordinary visit never waits for the network. Someone who reloads wants the newest build.
async function page(request) {
  const isReload = request.isReloadNavigation ?? request.cache === "no-cache";
  const newer = isReload && (await Promise.race([newerPage(), after(UPDATE_MS)]));
  return newer || stored(PAGE, CACHE);
}

// A browser keeps compiled WebAssembly only beside its own HTTP cache, and compiling it again takes
// a third of a start. The path names the contents, so even a stale entry is the right one.
async function withCompiledCode(path) {
  const options = { cache: "only-if-cached", mode: "same-origin" };
  const response = await fetch(SCOPE + path, options).catch(() => null);
  const isWasm = response?.ok && response.headers.get("Content-Type") === "application/wasm";
  return isWasm ? response : fromAnyBuild(path);
}

function lookUp(request, path) {
  if (path === PAGE) return page(request);
  if (/^app-[0-9a-f]{12}\//.test(path))
    return path.endsWith(".wasm") ? withCompiledCode(path) : fromAnyBuild(path);
  return Object.hasOwn(files, path) ? stored(path, CACHE) : null;
}

// Taking over at once disturbs no game: an open page goes on asking for its own folder.
self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" && pathOf(request.url);
  // Anything else is not ours: another copy of the site may lie below this one.
  const found = path && lookUp(request, path);
  if (found) event.respondWith(found.catch(() => null).then((hit) => hit ?? fetch(request)));
});

// `running` is the folder of the page that asks. The answer is "ready", "outdated" or none.
async function check(running, client) {
  if (self.registration.waiting) return;
  // The browser, or another site of the origin, may have emptied the cache since it was filled.
  await fill();
  if (running === folder) await sweep();
  client.postMessage(running === folder ? "ready" : "outdated");
}

// Pages and service workers of other builds send these too, so they must never change.
self.addEventListener("message", (event) => {
  if (event.data === "cache name") event.ports[0].postMessage(CACHE);
  else event.waitUntil(check(event.data, event.source).catch(() => {}));
});
