// The worker: it unpacks the core, and then passes it each request.

const unsafe = "\0\r<";

/**
 * Undoes pack in bundle.go.
 * @param {string} text
 */
function unpack(text) {
  const colon = text.indexOf(":");
  const bytes = new Uint8Array(Number(text.slice(0, colon)));
  let bits = 0;
  let held = 0;
  let n = 0;
  const take = (/** @type {number} */ seven) => {
    bits = (bits << 7) | seven;
    held += 7;
    if (held >= 8) {
      held -= 8;
      bytes[n++] = bits >> held;
    }
  };
  for (let i = colon + 1; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x100) {
      take(unsafe.charCodeAt((code >> 7) - 2));
    }
    take(code & 0x7f);
  }
  return bytes;
}

/**
 * The core calls this once it is running.
 * @param {(ask: Ask) => Reply} answer
 */
function serve(answer) {
  onmessage = (/** @type {MessageEvent<Ask>} */ event) => postMessage(answer(event.data));
  postMessage("ready");
}

/** @param {MessageEvent<string>} event */
async function boot(event) {
  // WebKit will not stream a Blob in a page that was opened from a disk.
  const code = new Response(unpack(event.data)).body?.pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(code, { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  await go.run(instance);
  throw new Error("the checker has stopped");
}

Object.assign(globalThis, { serve });
onmessage = (event) => boot(event).catch(reportError);
