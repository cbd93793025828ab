// The keyboard: arrows among a sheet's cells, and letters for buttons.

/**
 * Returns the control in the nearest cell above or below.
 * @param {HTMLTableCellElement} cell
 * @param {1 | -1} step
 */
function controlPast(cell, step) {
  const rows = [...(cell.closest("tbody")?.rows ?? [])];
  const left = cell.offsetLeft;
  for (let i = rows.findIndex((row) => row.contains(cell)) + step; rows[i]; i += step) {
    const control = [...(rows[i]?.cells ?? [])].find((other) => other.offsetLeft === left)?.querySelector("input");
    if (control) {
      return control;
    }
  }
  return null;
}

/**
 * @param {HTMLInputElement} input
 * @param {HTMLTableCellElement} cell
 * @param {string} key
 */
function controlToward(input, cell, key) {
  const isRadio = input.type === "radio";
  switch (key) {
    case "ArrowUp":
      return controlPast(cell, -1);
    case "ArrowDown":
      return controlPast(cell, 1);
    case "ArrowLeft":
      return isRadio || input.selectionStart === 0 ? cell.previousElementSibling?.querySelector("input") : null;
    case "ArrowRight":
      return isRadio || input.selectionEnd === input.value.length ? cell.nextElementSibling?.querySelector("input") : null;
  }
  return null;
}

/** @param {KeyboardEvent} event */
function moveAmongCells(event) {
  const input = event.target;
  const cell = input instanceof HTMLInputElement && input.closest("td");
  if (!cell) {
    return;
  }
  const next = controlToward(input, cell, event.key);
  if (next || event.key === "Enter") { // which would press the form's first button
    event.preventDefault();
  }
  next?.focus();
  next?.select();
  if (next?.type === "radio") {
    next.checked = true;
  }
}

/** @param {KeyboardEvent} event */
function pressShortcut(event) {
  const isTyping = event.target instanceof Element && event.target.matches("input:not([type=radio]), select, textarea");
  if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey || !/^[a-z/]$/i.test(event.key)) {
    return;
  }
  const button = document.querySelector(`.screen:not([hidden]) [aria-keyshortcuts="${event.key.toUpperCase()}"]`);
  if (button instanceof HTMLButtonElement) {
    event.preventDefault(); // Firefox would start a search at /
    button.click();
  }
}

addEventListener("keydown", moveAmongCells);
addEventListener("keydown", pressShortcut);
