// Puts in the markup that the core sends, and keeps the user's place while it does.

/** @param {string} id */
function element(id) {
  const found = document.getElementById(id);
  if (!found) {
    throw new Error(`the page has no ${id}`);
  }
  return found;
}

/** @param {string} text */
function tell(text) {
  element("notice").textContent = text;
}

/**
 * @param {Reply} reply
 * @param {Ask | undefined} asked
 */
function show(reply, asked) {
  const focused = document.activeElement?.id;
  holdingStill(() => replaceParts(reply.parts, asked));
  for (const [id, value] of Object.entries(reply.values)) {
    Object.assign(element(id), { value });
  }
  if (reply.screen) {
    goTo(reply.screen);
  }
  if (reply.notice || !asked?.isUnasked) {
    tell(reply.notice);
  }
  if (reply.parts.court) {
    element("spoken").textContent = document.getElementById("call")?.textContent ?? "";
  }
  markCells(reply);
  if (reply.focus || document.activeElement === document.body) {
    focusOn(document.getElementById(reply.focus || (focused ?? "")), Boolean(focused), Boolean(reply.focus));
  }
  if (reply.cursor || reply.parts.doc || reply.parts.court || reply.parts.practise) {
    revealMarks();
  }
  if (reply.download) {
    save(reply.download.name, reply.download.bytes);
  }
  if (reply.parts.printed) {
    print();
  }
  void keepAwake();
}

/**
 * Makes a change without moving what is being typed into, whatever grows or shrinks above it.
 * @param {() => void} change
 */
function holdingStill(change) {
  const top = () => document.querySelector(".screen:not([hidden]) .editor")?.getBoundingClientRect().top;
  const before = top();
  const scrolls = [...document.querySelectorAll(":is(.exercise, .editor) .band")].map((band) => band.scrollLeft);
  change();
  document.querySelectorAll(":is(.exercise, .editor) .band").forEach((band, i) => band.scrollTo(scrolls[i] ?? 0, 0));
  const after = top();
  if (before !== undefined && after !== undefined) {
    scrollBy(0, after - before);
  }
}

/**
 * A part may be inside another, which then goes in first.
 * @param {Record<string, string>} parts
 * @param {Ask | undefined} asked
 */
function replaceParts(parts, asked) {
  const draft = document.querySelector("#conduct[open] #note-text");
  const wasOpen = document.querySelector("#good[open]") !== null;
  element("printed").replaceChildren();
  for (const id of new Set(["check", "doc", ...Object.keys(parts)])) {
    const html = parts[id];
    if (html !== undefined && id === "papers") {
      patch(element(id), Object.assign(document.createElement("template"), { innerHTML: html }).content);
    } else if (html !== undefined) {
      element(id).innerHTML = html;
    }
  }
  document.getElementById("good")?.toggleAttribute("open", wasOpen);
  if (draft instanceof HTMLInputElement && draft.value && !asked?.fields.some(([, value]) => value === draft.value)) {
    document.getElementById("note-text")?.replaceWith(draft); // a note that is half typed outlasts a rally
    draft.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Gives an element new content, but leaves alone each game that has not changed. It then stays scrolled, and needs no new layout.
 * @param {Element} old
 * @param {ParentNode} fresh
 */
function patch(old, fresh) {
  const children = [...fresh.children];
  if (children.length !== old.children.length) {
    old.replaceChildren(...children);
    return;
  }
  [...old.children].forEach((child, i) => {
    const next = children[i] ?? child;
    if (child.matches("article") && next.matches("article")) {
      patch(child, next);
    } else if (!child.isEqualNode(next)) {
      child.replaceWith(next);
    }
  });
}

/** @param {Reply} reply */
function markCells({ cells, cursor }) {
  for (const cell of document.querySelectorAll(".editor td input")) {
    if (cells) {
      cell.ariaInvalid = String(cells[cell.id] === "error");
      cell.setAttribute("data-finding", cells[cell.id] ?? "");
    }
    if (cursor) {
      cell.classList.toggle("cursor", cell.id === cursor);
    }
  }
}

/**
 * Gives a control the focus, or if it has gone the one that is likeliest to be wanted next.
 * @param {HTMLElement | null} control
 * @param {boolean} hadFocus
 * @param {boolean} isWanted whether the core asked for it, and so it may be scrolled to
 */
function focusOn(control, hadFocus, isWanted) {
  if (control instanceof HTMLInputElement) {
    control.closest("details")?.setAttribute("open", "");
    control.checked = control.type === "radio";
  }
  control?.focus({ preventScroll: !isWanted });
  if (isWanted && control?.matches(".copy #verdict, #totals")) {
    control.scrollIntoView();
  }
  const next = document.querySelector(".screen:not([hidden]) [data-next]");
  if (hadFocus && document.activeElement === document.body && next instanceof HTMLElement) {
    next.focus({ preventScroll: true });
  }
}

/** Scrolls each sheet sideways to the cells that matter now, and a correction onto the screen. */
function revealMarks() {
  for (const band of document.querySelectorAll(":is(.court, .corrected, .editor, #papers) .band")) {
    const cells = [...band.querySelectorAll("td:is(.stressed, :has(del, .cursor))")].map((cell) => cell.getBoundingClientRect());
    const names = band.querySelector(".who")?.getBoundingClientRect().right ?? 0;
    const { right } = band.getBoundingClientRect();
    const from = Math.min(...cells.map((cell) => cell.left));
    const to = Math.min(Math.max(...cells.map((cell) => cell.right)), from + right - names);
    if (cells.length > 0 && (from < names || to > right)) {
      band.scrollBy((from + to - names - right) / 2, 0);
    }
  }
  const corrected = document.querySelector(".screen:not([hidden]) .corrected td:is(.stressed, :has(del))");
  corrected?.closest(".band")?.scrollIntoView({ block: "nearest" });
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

/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

/** Keeps the screen on while a match is being scored, where the browser allows that. */
function keepAwake() {
  wakeLock = wakeLock.then(async (lock) => {
    if (!document.querySelector(".screen:not([hidden]) [data-awake]")) {
      await lock?.release();
      return undefined;
    }
    return lock && !lock.released ? lock : navigator.wakeLock.request("screen");
  }).catch(() => undefined);
  return wakeLock;
}

/** @param {string} name */
function goTo(name) {
  const links = [...document.querySelectorAll("nav a")];
  const link = links.find((other) => other.getAttribute("href") === `#/${name}`);
  if (!link || link.ariaCurrent) {
    return;
  }
  for (const other of links) {
    other.ariaCurrent = other === link ? "page" : null;
    element(other.getAttribute("href")?.slice(2) ?? "").hidden = other !== link;
  }
  location.hash = `#/${name}`;
  remember("screen", name);
  element("printed").replaceChildren();
  tell("");
  revealMarks();
  void keepAwake();
}
