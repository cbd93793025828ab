// The page: it sends what the user does to the worker, and stores and shows what comes back.

const worker = new Worker(URL.createObjectURL(new Blob([element("worker").textContent], { type: "text/javascript" })));

/**
 * What the worker has yet to answer, the first of which it is at work on.
 * @type {Ask[]}
 */
const waiting = [];
let isReady = false;

/**
 * @param {string} action
 * @param {[string, string][]} fields
 * @param {Partial<Ask>} more
 */
function ask(action, fields = [], more = {}) {
  waiting.push({ action, fields, files: [], ...more });
  document.body.ariaBusy = "true";
  if (waiting.length === 1 && isReady) {
    sendNext();
  }
}

function sendNext() {
  const next = waiting[0];
  document.body.ariaBusy = String(next !== undefined);
  if (next) {
    const news = next.action === "start" || next.action === "stored" ? storedNews() : [];
    worker.postMessage({ ...next, fields: [...next.fields, ...news] });
  }
}

/** @param {Reply} reply */
function receive(reply) {
  try {
    if (store(reply.store)) {
      remember("place", reply.place);
      show(reply, waiting[0]);
    } else {
      tell("This match was changed in another tab, so nothing was recorded. Check the score, and try again.");
      waiting.splice(1, Infinity, { action: "stored", fields: [], files: [], isUnasked: true });
    }
  } finally {
    element("unstored").hidden = unstored.size === 0;
    waiting.shift();
    sendNext();
  }
}

/** @param {File} file */
async function upload(file) {
  try {
    const enough = file.slice(0, Number(document.body.dataset.longestFile) + 1); // to be told that it is too long
    return { name: file.name, bytes: new Uint8Array(await enough.arrayBuffer()), error: "" };
  } catch {
    return { name: file.name, bytes: new Uint8Array(), error: "the browser could not read it; for a folder, open the files in it" };
  }
}

/** @param {Iterable<File>} files */
async function openFiles(files) {
  document.body.ariaBusy = "true";
  goTo("check");
  ask("open", [], { files: await Promise.all([...files].map(upload)) });
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} submitter
 * @returns {[string, string][]}
 */
function fieldsOf(form, submitter) {
  return [...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]);
}

/** @param {SubmitEvent} event */
function submit(event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const action = event.submitter?.dataset.do ?? form.dataset.do;
  if (form.id === "unstored") {
    ask("save-all", [...unstored.keys()].map((key) => ["file", key]));
  } else if (action) {
    ask(action, fieldsOf(form, event.submitter));
    drawResultsSoon();
  }
}

let resultsTimer = 0;

function drawResultsSoon() {
  clearTimeout(resultsTimer);
  if (document.getElementById("results")?.hasChildNodes()) {
    resultsTimer = setTimeout(() => ask("results", [], { isUnasked: true }), 800);
  }
}

/**
 * Asks for something to be done with a box that is typed into.
 * @param {string} action
 * @param {HTMLInputElement} box
 * @param {string} value
 */
function askAbout(action, box, value) {
  const last = waiting.at(-1);
  if (waiting.length > 1 && last?.action === action && last.fields.some(([name, id]) => name === "id" && id === box.id)) {
    waiting.pop(); // only the latest text matters
  }
  ask(action, [...(box.form ? fieldsOf(box.form, null) : []), ["id", box.id], ["value", value]]);
  drawResultsSoon();
}

/** @param {Event} event */
function input(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  if (box.files) {
    void openFiles([...box.files]);
    box.value = "";
  } else if (box.form?.dataset.type) {
    askAbout(box.form.dataset.type, box, box.value);
  }
}

/**
 * Returns the cell of a copy that an event came from, if it did.
 * @param {Event} event
 */
function cellOf({ target }) {
  return target instanceof HTMLInputElement && target.form?.dataset.type === "cell" ? target : undefined;
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const isInBox = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const text = event.clipboardData?.getData("text/plain") ?? "";
  const cell = cellOf(event);
  if (cell && /[\t\n]/.test(text)) {
    event.preventDefault();
    askAbout("cells", cell, text);
  } else if (!isInBox && text && !element("check").hidden) {
    ask("paste", [["value", text]]);
  }
}

/** @param {FocusEvent} event */
function followFocus(event) {
  const cell = cellOf(event);
  if (cell && !cell.matches(".cursor")) {
    askAbout("cursor", cell, "");
  }
}

/** @param {KeyboardEvent} event */
function enterCell(event) {
  const cell = cellOf(event);
  if (cell && event.key === "Enter") {
    askAbout("due", cell, "");
  }
}

function followAddress() {
  goTo(location.hash.slice("#/".length));
  if (!element("library").hidden) {
    ask("library");
  }
}

worker.onmessage = (/** @type {MessageEvent<Reply | "ready">} */ { data }) => {
  if (data === "ready") {
    isReady = true;
    sendNext();
  } else {
    element("loading").hidden = true;
    receive(data);
  }
};
worker.onerror = (/** @type {ErrorEvent} */ event) => {
  element("loading").hidden = false;
  element("loading").textContent = `The checker is not running (${event.message}). Reload the page, or try a newer browser.`;
};
worker.postMessage(element("core").textContent);

ask("start", [["place", recall("place")]]);
goTo(location.hash.startsWith("#/") ? location.hash.slice("#/".length) : recall("screen"));
if (!document.querySelector("nav [aria-current]")) {
  goTo("check");
}
followAddress();

addEventListener("submit", submit);
addEventListener("input", input);
addEventListener("paste", paste);
addEventListener("focusin", followFocus);
addEventListener("keydown", enterCell);
addEventListener("hashchange", followAddress);
addEventListener("visibilitychange", keepAwake);
addEventListener("storage", ({ key }) => {
  if (key === null || libraryKeys.test(key)) {
    ask("stored", [], { isUnasked: true });
  }
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    void openFiles(event.dataTransfer.files);
  }
});
addEventListener("beforeunload", (event) => {
  if (unstored.size > 0) {
    event.preventDefault();
  }
});
