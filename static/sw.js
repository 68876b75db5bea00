// Keeps one whole build of the site, so that it opens at once and works offline.
"use strict";

// The build fills this in: its name, its own folder, and the SHA-256 of each file by path.
const { name, folder, files } = BUILD;

const SCOPE = self.registration.scope;
// Other sites, and other copies of this one, may share the origin. No path holds a space.
const PREFIX = `omino ${new URL(SCOPE).pathname} `;
const CACHE = `${PREFIX}${folder} ${name}`;
const PARALLEL_DOWNLOADS = 4;

const ownCaches = async () => (await caches.keys()).filter((key) => key.startsWith(PREFIX));

// Stored under its contents as well as its path, so that a later build can take it over.
const keyOf = (path) => `${SCOPE}${path}?${files[path]}`;

async function isIntact(path, response) {
  if (!response?.ok) return false;
  const sum = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(sum), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === files[path];
}

async function download(path) {
  // The browser's own cache saves fetching again what the first visit has just loaded.
  for (const cache of ["force-cache", "reload"]) {
    const response = await fetch(SCOPE + (path === "index.html" ? "" : path), { cache });
    if (await isIntact(path, response)) return response;
    // Some hosts add to every page. It is still this build's if it names this build's folder.
    const isPage = path === "index.html" && cache === "reload" && response.ok;
    if (isPage && (await response.clone().text()).includes(folder)) return response;
  }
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

// What an interrupted attempt stored is checked and whole, so the next one goes on from there.
async function fill() {
  const earlier = await storedByContents();
  const cache = await caches.open(CACHE);
  const queue = Object.keys(files);
  const work = async () => {
    for (let path; (path = queue.pop()); ) {
      if (await cache.match(keyOf(path))) continue;
      const { body, headers } = (await earlier.get(files[path])?.()) ?? (await download(path));
      // A new response forgets its address, against which a script's imports would be resolved.
      const type = { "Content-Type": headers.get("Content-Type") ?? "" };
      await cache.put(keyOf(path), new Response(body, { headers: type }));
    }
  };
  await Promise.all(Array.from({ length: PARALLEL_DOWNLOADS }, work));
}

// Each page holds a lock named after its build's folder, so an old tab keeps its own files.
async function sweep() {
  const { installing, waiting } = self.registration;
  if (installing || waiting) return;
  const { held } = await navigator.locks.query();
  for (const key of await ownCaches())
    if (key !== CACHE && !held.some((lock) => key.startsWith(`${lock.name} `)))
      await caches.delete(key);
}

async function answer(request, path) {
  const stored = Object.hasOwn(files, path)
    ? await caches.match(keyOf(path), { cacheName: CACHE })
    : await forOldTab(path);
  return stored ?? fetch(request);
}

async function forOldTab(path) {
  for (const cacheName of await ownCaches()) {
    const stored = await caches.match(SCOPE + path, { cacheName, ignoreSearch: true });
    if (stored) return stored;
  }
}

self.addEventListener("install", (event) => event.waitUntil(fill()));

self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const url = origin + pathname;
  if (event.request.method !== "GET" || !url.startsWith(SCOPE)) return;
  const path = url.slice(SCOPE.length) || "index.html";
  // Anything else is not ours: another copy of the site may lie below this one.
  if (Object.hasOwn(files, path) || /^app-[0-9a-f]+\//.test(path))
    event.respondWith(answer(event.request, path).catch(() => fetch(event.request)));
});

self.addEventListener("message", (event) => {
  const reply = (value) => event.source.postMessage(JSON.stringify(value));
  if (event.data === "take over") event.waitUntil(self.skipWaiting());
  // A browser, or another site of the origin, may have emptied the cache since it was filled.
  if (event.data === "check")
    event.waitUntil(
      fill()
        .then(() => reply({ folder, whole: true }), () => reply({ folder, whole: false }))
        .then(sweep),
    );
});
