// Shows progress, or what went wrong, until Python has started.
// The build puts it into the page, as the body of a function.

const root = document.documentElement;
// `sizes` has every file of the build, and `first` names the large ones of the first frame.
const data = document.getElementById("loading-data").textContent;
const { folder, sizes, first, text } = JSON.parse(data);
const DOWNLOAD_SHARE = 0.85;
const REDRAW_MS = 250; // Each redrawing takes time from the start itself.
const STALLED_MS = 30_000;
const MOST_RELOADS = 2;
const LATER = "later.zip.zz";
const RECORDS = `omino:${new URL(".", location.href).pathname}#`;
const RELOADS = `omino:${location.pathname}#reloads`;

function setting(name) {
  try {
    return String(JSON.parse(localStorage.getItem(`${RECORDS}settings/${name}`)).data);
  } catch {
    return ""; // Never set, damaged or blocked: the game itself will say so if it matters.
  }
}

// The browser's own bars take the colour of the chosen theme, and else of the system's.
const barColours = document.querySelectorAll("meta[name=theme-color]");
new MutationObserver(() => {
  const chosen = root.dataset.theme;
  for (const meta of barColours) {
    const { scheme } = meta.dataset;
    if (chosen) meta.media = chosen === scheme ? "all" : "not all";
    else meta.media = `(prefers-color-scheme: ${scheme})`;
  }
}).observe(root, { attributeFilter: ["data-theme"] });

if (["light", "dark"].includes(setting("theme"))) root.dataset.theme = setting("theme");
const language = [setting("language"), ...navigator.languages]
  .flatMap((tag) => [tag.replace("-", "_"), tag.split("-")[0].toLowerCase()])
  .find((tag) => Object.keys(text).includes(tag)) ?? "en";
root.lang = language.replace("_", "-");
const t = text[language];

const parsed = new Promise((done) => addEventListener("DOMContentLoaded", done));
const part = (selector) => document.querySelector(`#loading ${selector}`);
// The parser may pause anywhere, and this is the last element of the frame.
const isFramed = () => part("pre") !== null;
const isLoading = () => root.dataset.state === "loading";

// Without storage the reloads could not be limited, so there are none.
function countReloads(change) {
  try {
    const count = change(Number(sessionStorage.getItem(RELOADS)));
    if (count) sessionStorage.setItem(RELOADS, count);
    else sessionStorage.removeItem(RELOADS);
    return count;
  } catch {
    return Infinity;
  }
}

function offerRetry() {
  Object.assign(part("button"), { hidden: false, textContent: t.retry });
  part("button").onclick = () => location.reload();
}

// A connection can hang without ever failing. It may also come back, so loading goes on.
let stalled;
function onStall() {
  if (!isLoading()) return;
  part("#loading-message").textContent = t.stalled;
  document.getElementById("loading").classList.add("stalled");
  offerRetry();
}

function show(message, fraction) {
  if (!isFramed() || !isLoading()) return;
  const line = part("#loading-message");
  if (line.textContent !== message) line.textContent = message;
  part("progress").value = fraction;
  part("button").hidden = true;
  document.getElementById("loading").classList.remove("stalled");
  clearTimeout(stalled);
  stalled = setTimeout(onStall, STALLED_MS);
}

async function fail(message, details) {
  if (!isFramed()) await parsed;
  if (!isLoading()) return;
  root.dataset.state = "failed";
  countReloads(() => 0);
  part("#loading-message").textContent = message;
  if (!details) return;
  offerRetry();
  part("details").hidden = false;
  part("summary").textContent = t.details;
  part("pre").textContent = details;
}

if (location.protocol === "file:") return fail(t.from_disk);
if (typeof WebAssembly !== "object") return fail(t.no_wasm);

const total = first.reduce((sum, name) => sum + sizes[name], 0);
let received = 0;
const showDownload = () =>
  show(received < total ? t.downloading : t.starting, (DOWNLOAD_SHARE * received) / total);
new MutationObserver((_, observer) => {
  if (!isFramed()) return;
  observer.disconnect();
  showDownload();
}).observe(root, { childList: true, subtree: true });

async function count(response, size) {
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const reader = response.clone().body.getReader();
  let left = size;
  for (let chunk, shownAt = 0; !(chunk = await reader.read()).done; ) {
    received += chunk.value.length;
    left -= chunk.value.length;
    if (left && performance.now() < shownAt + REDRAW_MS) continue;
    shownAt = performance.now();
    showDownload();
  }
  if (left) throw new Error(`${size - left} bytes instead of ${size}`);
}

const fetchFile = (name) => download(`${folder}/${name}`, sizes[name]);
let later = null;

async function fetchLater() {
  const response = await fetchFile(LATER);
  later = response && (await inflated(response).catch(() => null));
}

function takeLater() {
  const archive = later;
  later = null;
  return archive;
}

window.downloads = { fetchFile, fetchLater, takeLater }; // For omino.browser. None ever rejects.

// Neither the runtime nor a module that failed can start again, so the page has to. It waits for
// proof that the file can be had: a reload with no network would show the browser's error page.
let isBroken = false;
async function recover(name, reason) {
  if (isBroken || !isLoading()) return;
  isBroken = true;
  if (await fetchFile(name)) {
    await Promise.all(downloads); // A reload would throw away what is half here.
    if (!isLoading()) return;
    if (countReloads((count) => count + 1) <= MOST_RELOADS) return location.reload();
  }
  fail(t.no_download, `${folder}/${name}: ${reason}`);
}

function isStored() {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false; // Service workers are missing or forbidden.
  }
}

// Every large download starts now, and is handed to the runtime when that asks for it.
const started = new Map();
const never = new Promise(() => {});
const downloads = first.map((name) => {
  const [path, size] = [`${folder}/${name}`, sizes[name]];
  const response = realFetch(path);
  started.set(new URL(path, location.href).href, response);
  // Reading a copy of all of it is slow, and one from the service worker has been checked.
  const checked =
    name.endsWith(".wasm") && isStored()
      ? response.then(() => compiled).then(() => (received += size))
      : response.then((arrived) => count(arrived, size));
  return checked.catch((error) => void recover(name, error.message));
});

// A visit with stored data may open on any screen or game, so it needs the later archive now.
function hasRecords() {
  try {
    const keys = [localStorage, sessionStorage].flatMap(Object.keys);
    return keys.some((key) => key.startsWith(RECORDS) && key !== RELOADS);
  } catch {
    return false;
  }
}

async function awaitLater() {
  await fetchLater();
  if (later || isBroken) return;
  isBroken = true;
  fail(t.no_download, `${folder}/${LATER}: failed`);
}

if (hasRecords()) downloads.push(awaitLater());

// Pyodide would begin to compile only once its scripts have loaded and run.
const wasm = started.get(new URL(`${folder}/pyodide/pyodide.asm.wasm`, location.href).href);
const compiled = wasm.then((response) => WebAssembly.compileStreaming(response));
compiled.catch(() => {}); // Pyodide gets the error.
const { instantiateStreaming } = WebAssembly;
WebAssembly.instantiateStreaming = async (_, imports) => {
  Object.assign(WebAssembly, { instantiateStreaming });
  const module = await compiled;
  return { module, instance: await WebAssembly.instantiate(module, imports) };
};

window.fetch = (resource, options) => {
  const { href } = new URL(resource.url ?? resource, location.href);
  const response = started.get(href);
  // Each new worker needs its script, and PyScript would tell nobody if that failed to come.
  if (response && href.endsWith("/worker.py")) return response.then((kept) => kept.clone());
  started.delete(href);
  // The game starts with main.py, and must not before all is here.
  if (response && href.endsWith("/main.py"))
    return Promise.all(downloads).then(() => (isBroken ? never : response));
  return response ?? realFetch(resource, options);
};

// A broken download also makes the runtime throw, and is the better explanation.
async function crash(error) {
  if (/-extension:|webkit-masked-url:/.test(error?.stack)) return; // A browser add-on's own.
  await Promise.all(downloads);
  if (!isBroken) fail(t.crashed, String(error?.message ?? error));
}

addEventListener("py:progress", ({ detail }) => {
  if (detail === "Loaded interpreter") show(t.starting, 0.95);
});
addEventListener("unhandledrejection", ({ reason }) => crash(reason));
addEventListener(
  "error",
  ({ target, error }) => {
    const address = target.src ?? target.href ?? "";
    if (error) crash(error);
    // Not a script that the host has added to the page, and that the player may have blocked.
    else if (address.includes(`/${folder}/`)) recover(address.split(`/${folder}/`)[1], "failed");
  },
  true,
);

// PyScript tells only the console of an error in Python, and Pyodide of one in WebAssembly.
const realError = console.error;
console.error = (...parts) => {
  realError(...parts);
  if (parts[0] instanceof Error) crash(parts[0]);
};

new MutationObserver(() => {
  if (root.dataset.state !== "ready") return;
  clearTimeout(stalled);
  countReloads(() => 0);
  console.error = realError;
}).observe(root, { attributeFilter: ["data-state"] });
