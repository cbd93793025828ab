// The page: it sends what the user does to the worker, and puts in the markup that comes back.

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

const worker = new Worker(URL.createObjectURL(new Blob([element("worker").textContent], { type: "text/javascript" })));

/**
 * What the worker has yet to answer, the first of which it is at work on.
 * @type {Ask[]}
 */
const waiting = [];
let isReady = false;

/**
 * The files with changes that have not been downloaded.
 * @type {Set<FormDataEntryValue | null>}
 */
const edited = new Set();

/** The log that went with the request in hand. */
let sentMatch = "";

/**
 * @param {string} action
 * @param {[string, string][]} fields
 * @param {Upload[]} files
 */
function ask(action, fields = [], files = []) {
  waiting.push({ action, fields, files });
  document.body.ariaBusy = "true";
  if (waiting.length === 1 && isReady) {
    sendNext();
  }
}

function sendNext() {
  const next = waiting[0];
  document.body.ariaBusy = String(next !== undefined);
  if (next) {
    sentMatch = shownMatch;
    worker.postMessage({ ...next, fields: [...next.fields, ["match", sentMatch]] });
  }
}

function followStore() {
  shownMatch = storedMatch();
  ask("resume");
}

/** @param {Reply} reply */
function receive(reply) {
  const done = waiting[0];
  if (reply.match === undefined || storeMatch(sentMatch, reply.match)) {
    show(reply, done?.action === "resume" || done?.action === "results");
  } else {
    element("notice").textContent = "The match has moved on in another tab, so that was not recorded. Look at the score, and try again.";
    followStore();
  }
  element("unstored").hidden = !isUnstored;
  waiting.shift();
  sendNext();
}

/**
 * @param {Reply} reply
 * @param {boolean} isUnasked
 */
function show(reply, isUnasked) {
  const focused = document.activeElement?.id;
  replaceParts(reply.parts);
  for (const [id, value] of Object.entries(reply.values)) {
    Object.assign(element(id), { value });
  }
  for (const cell of reply.faults ? document.querySelectorAll(".editor td input") : []) {
    cell.ariaInvalid = String(reply.faults?.includes(cell.id));
  }
  if (!isUnasked) {
    element("notice").textContent = reply.notice;
  }
  if (reply.parts.court) {
    element("spoken").textContent = document.getElementById("call")?.textContent ?? "";
    revealLastMark();
  }
  if (reply.focus || document.activeElement === document.body) {
    focusOn(document.getElementById(reply.focus || (focused ?? "")), Boolean(focused));
  }
  if (reply.download) {
    save(reply.download.name, reply.download.bytes);
  }
}

/**
 * Gives a control the focus, or if it has gone the one that is likeliest to be wanted next.
 * @param {HTMLElement | null} control
 * @param {boolean} hadFocus
 */
function focusOn(control, hadFocus) {
  if (control instanceof HTMLInputElement) {
    control.closest("details")?.setAttribute("open", "");
  }
  control?.focus();
  const next = document.querySelector(".screen:not([hidden]) [data-next]");
  if (hadFocus && document.activeElement === document.body && next instanceof HTMLElement) {
    next.focus();
  }
}

/**
 * Keeps each sheet scrolled as it was. A part may be inside another, which then goes in first.
 * @param {Record<string, string>} parts
 */
function replaceParts(parts) {
  const scrolls = [...document.querySelectorAll(".exercise .band")].map((band) => band.scrollLeft);
  const draft = document.querySelector("#conduct[open] #note-text");
  for (const id of new Set(["check", "doc", ...Object.keys(parts)])) {
    const html = parts[id];
    if (html !== undefined) {
      element(id).innerHTML = html;
    }
  }
  document.querySelectorAll(".exercise .band").forEach((band, i) => band.scrollTo(scrolls[i] ?? 0, 0));
  if (draft instanceof HTMLInputElement && draft.value && !waiting[0]?.fields.some(([, value]) => value === draft.value)) {
    document.getElementById("note-text")?.replaceWith(draft); // a note that is half typed outlasts a rally
    draft.closest("details")?.setAttribute("open", "");
  }
}

function revealLastMark() {
  const cell = document.querySelector(".court .stressed");
  if (cell instanceof HTMLElement) {
    cell.closest(".band")?.scrollTo(cell.offsetLeft - innerWidth / 2, 0);
  }
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function save(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  location.hash = "#/check";
  ask("open", [], await Promise.all([...files].map(upload)));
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
  const file = new FormData(form, event.submitter).get("file");
  if (!action || (action === "close" && edited.has(file) && !confirm("Close this sheet, and lose the changes that you made?"))) {
    return;
  }
  if (action === "save" || action === "close") {
    edited.delete(file);
  } else if (file && action !== "select") {
    edited.add(file);
  }
  ask(action, fieldsOf(form, event.submitter));
}

let resultsTimer = 0;

/** @param {Event} event */
function input(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const action = box.form?.dataset.type;
  if (box.files) {
    void openFiles([...box.files]);
    box.value = "";
  } else if (box.form && action) {
    const last = waiting.at(-1);
    if (waiting.length > 1 && last?.fields.some(([name, value]) => name === "id" && value === box.id)) {
      waiting.pop(); // only the latest text matters
    }
    edited.add(new FormData(box.form).get("file"));
    ask(action, [...fieldsOf(box.form, null), ["id", box.id], ["value", box.value]]);
    clearTimeout(resultsTimer);
    resultsTimer = setTimeout(() => ask("results"), 800);
  }
}

/** @param {ClipboardEvent} event */
function paste(event) {
  const isInBox = event.target instanceof HTMLInputElement || event.target instanceof HTMLTextAreaElement;
  const text = event.clipboardData?.getData("text/plain");
  if (!isInBox && text && !element("check").hidden) {
    ask("paste", [["value", text]]);
  }
}

function showScreen() {
  const links = [...document.querySelectorAll("nav a")];
  const current = links.find((link) => link.getAttribute("href") === location.hash)
    ?? links.find((link) => link.ariaCurrent === "page")
    ?? links[shownMatch ? 1 : 0];
  for (const link of links) {
    link.ariaCurrent = link === current ? "page" : null;
    element(link.getAttribute("href")?.slice(2) ?? "").hidden = link !== current;
  }
  element("notice").textContent = "";
  revealLastMark();
}

worker.onmessage = (/** @type {MessageEvent<Reply | "ready">} */ { data }) => {
  if (data === "ready") {
    isReady = true;
    sendNext();
  } else {
    receive(data);
    element("loading").hidden = true;
  }
};
worker.onerror = (/** @type {ErrorEvent} */ event) => {
  element("loading").hidden = false;
  element("loading").textContent = `The checker is not running (${event.message}). Reload the page, or try a newer browser.`;
};
worker.postMessage(element("core").textContent);

shownMatch = storedMatch();
showScreen();
ask("start");

addEventListener("submit", submit);
addEventListener("input", input);
addEventListener("paste", paste);
addEventListener("hashchange", showScreen);
addEventListener("storage", followStore);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (event.dataTransfer?.files.length) {
    event.preventDefault();
    void openFiles(event.dataTransfer.files);
  }
});
addEventListener("beforeunload", (event) => {
  if (edited.size > 0 || (isUnstored && shownMatch)) {
    event.preventDefault();
  }
});
