// The match being scored, which every tab shares.

const storeKey = "squashsheet.match";

/** The log that this tab shows. */
let shownMatch = "";

/** Whether the store is behind this tab, because it would not take the last step. */
let isUnstored = false;

/** Returns the stored log, or this tab's own if the store cannot be trusted. */
function storedMatch() {
  try {
    return isUnstored ? shownMatch : (localStorage.getItem(storeKey) ?? "");
  } catch {
    isUnstored = true;
    return shownMatch;
  }
}

/**
 * Keeps a log, unless another tab has changed the one that it follows from.
 * @param {string} before
 * @param {string} after
 */
function storeMatch(before, after) {
  if (storedMatch() !== before) {
    return false;
  }
  shownMatch = after;
  try {
    localStorage.setItem(storeKey, after);
    isUnstored = false;
  } catch {
    isUnstored = true;
  }
  return true;
}
