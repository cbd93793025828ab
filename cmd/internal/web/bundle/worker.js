// The worker: it unpacks the core, and then passes it each request.

const unsafe = "\0\r<";

/**
 * Undoes pack in bundle.go.
 * @param {string} text
 */
function unpack(text) {
  const colon = text.indexOf(":");
  const bytes = new Uint8Array(Number(text.slice(0, colon)));
  for (let i = colon + 1, bits = 0, held = 0, n = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code >= 0x100) {
      bits = (bits << 7) | unsafe.charCodeAt((code >> 7) - 2);
      held += 7;
    }
    bits = (bits << 7) | (code & 0x7f);
    for (held += 7; held >= 8; held -= 8) {
      bytes[n++] = bits >> (held - 8);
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
