// A double tap is one tap. The second would repeat the first, or land on whatever the first has put under the finger.

const doubleTap = { milliseconds: 400, pixels: 20 };

/** @type {{x: number, y: number, time: number, control: Element} | undefined} */
let lastTap;

/** @param {MouseEvent} event */
function controlOf(event) {
  return event.target instanceof Element ? event.target.closest("button, summary, a") : null;
}

/** @param {MouseEvent} event */
function isSecondTap(event) {
  const isByKeyboard = event.detail === 0;
  if (!lastTap || isByKeyboard || event.timeStamp - lastTap.time > doubleTap.milliseconds) {
    return false;
  }
  const control = controlOf(event);
  const isSameControl = control === lastTap.control || Boolean(control?.id && control.id === lastTap.control.id);
  return isSameControl || Math.hypot(event.clientX - lastTap.x, event.clientY - lastTap.y) < doubleTap.pixels;
}

/** @param {MouseEvent} event */
function guardTap(event) {
  const control = controlOf(event);
  if (isSecondTap(event)) {
    event.preventDefault();
    event.stopPropagation();
  } else if (control && event.type === "click" && event.detail > 0) {
    lastTap = { x: event.clientX, y: event.clientY, time: event.timeStamp, control };
  }
}

addEventListener("mousedown", guardTap, { capture: true });
addEventListener("click", guardTap, { capture: true });
