// How every download is retried. The build puts this before loading.js, interpreter.mjs and sw.js.

const after = (ms) => new Promise((done) => setTimeout(done, ms));
// The browser's cache may be the cause: it can hold a wrong copy, or fail to store a large one.
const TRIES = [[0, "default"], [300, "reload"], [1500, "no-store"]];
const SILENT_SECONDS = 10;
const realFetch = fetch;

// What `attempt(cache)` gives on the first try that neither throws nor gives nothing; or null.
async function retrying(attempt) {
  for (const [ms, cache] of TRIES) {
    if (ms) await after(ms);
    const result = await attempt(cache).catch(() => null);
    if (result) return result;
  }
  return null;
}

// The response once all its `size` bytes are here, or null. `onWait` is called every second.
function download(address, size, onWait) {
  return retrying(async (cache) => {
    const stop = new AbortController();
    // Counted in ticks and not by the clock, so that a busy or sleeping page does not give up.
    let silence = 0;
    const watch = setInterval(() => (++silence > SILENT_SECONDS ? stop.abort() : onWait?.()), 1000);
    try {
      const response = await realFetch(address, { cache, signal: stop.signal });
      // A browser finds compiled WebAssembly by the response itself, so a copy is read.
      const reader = response.clone().body.getReader();
      let left = size;
      for (let chunk; !(chunk = await reader.read()).done; silence = 0) left -= chunk.value.length;
      return response.ok && left === 0 && response;
    } finally {
      clearInterval(watch);
    }
  });
}

// The bytes of X.zip from the site's X.zip.zz: see _packed in tools/bundles.py.
const inflated = (response) =>
  new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
