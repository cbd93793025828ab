// The browser's store, which every tab shares. The core decides what goes in it.

const libraryKeys = /^squashsheet\.(item\.|match$)/;

/**
 * The stored values that the core knows of.
 * @type {Map<string, string>}
 */
const known = new Map();

/**
 * What the store has refused. It is offered again with the next change.
 * @type {Map<string, string>}
 */
const unstored = new Map();

/**
 * Returns what comes of using the store, or undefined if the browser refuses.
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} key */
function stored(key) {
  return attempt(() => localStorage.getItem(key)) ?? "";
}

/**
 * Returns the values that the core has yet to be told of, and takes it that it now will be.
 * @returns {[string, string][]}
 */
function storedNews() {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...known.keys()]);
  const changed = [...keys].filter((key) => libraryKeys.test(key) && isChangedElsewhere(key));
  for (const key of changed) {
    known.set(key, stored(key));
    unstored.delete(key);
  }
  return changed.map((key) => [key, stored(key)]);
}

/** @param {string} key */
function isChangedElsewhere(key) {
  return stored(key) !== (known.get(key) ?? "");
}

/**
 * Stores some values, unless another tab has changed any of those that they follow from.
 * @param {Record<string, string>} changes
 */
function store(changes) {
  const entries = Object.entries(changes);
  if (entries.some(([key]) => isChangedElsewhere(key))) {
    return false;
  }
  const isMove = entries.some(([, value]) => value) && entries.some(([, value]) => !value);
  for (const [key, value] of entries) {
    unstored.set(key, value);
  }
  // A removal makes room, so it goes first. But what is being moved is not removed until it has arrived.
  if (entries.length > 0 && (!isMove || writeAll((value) => value !== ""))) {
    writeAll((value) => value === "");
    writeAll(() => true);
  }
  for (const [key] of [...unstored].filter(([, value]) => !value)) {
    unstored.delete(key);
  }
  return true;
}

/**
 * Writes some of what is waiting, and reports whether all of that was taken.
 * @param {(value: string) => boolean} isDue
 */
function writeAll(isDue) {
  const due = [...unstored].filter(([, value]) => isDue(value));
  for (const [key, value] of due) {
    attempt(() => {
      localStorage[value ? "setItem" : "removeItem"](key, value);
      known.set(key, value);
      unstored.delete(key);
    });
  }
  return !due.some(([key]) => unstored.has(key));
}

/**
 * Notes something about where the user is: for this tab, and for the next one that is opened.
 * @param {"place" | "screen"} name
 * @param {string} value
 */
function remember(name, value) {
  if (value && attempt(() => sessionStorage.getItem(`squashsheet.${name}`)) !== value) {
    attempt(() => sessionStorage.setItem(`squashsheet.${name}`, value));
    attempt(() => localStorage.setItem(`squashsheet.${name}`, value));
  }
}

/** @param {"place" | "screen"} name */
function recall(name) {
  return attempt(() => sessionStorage.getItem(`squashsheet.${name}`)) ?? stored(`squashsheet.${name}`);
}
