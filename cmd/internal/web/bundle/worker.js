// The worker: it unpacks the core, and then passes it each request.

/**
 * Undoes pack in bundle.go.
 * @param {string} text
 */
function unpack(text) {
  const colon = text.indexOf(":");
  const bytes = new Uint8Array(Number(text.slice(0, colon)));
  for (let i = colon + 1, bits = 0, held = 0, n = 0; n < bytes.length && i < text.length; i++) {
    bits = (bits << 7) | (text.charCodeAt(i) & 0x7f);
    held += 7;
    if (held >= 8) {
      held -= 8;
      bytes[n++] = bits >> held;
    }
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
  const code = new Blob([unpack(event.data)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const response = new Response(code, { headers: { "Content-Type": "application/wasm" } });
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(response, go.importObject);
  await go.run(instance);
  throw new Error("the checker has stopped");
}

Object.assign(globalThis, { serve });
onmessage = (event) => boot(event).catch(reportError);
