// Mouse, touch and keyboard input on a canvas.
/* exported createPointerArea */

/**
 * Wraps `canvas` in a focusable element. The arrow keys move a cursor, Enter or Space presses at it, and Shift with an
 * arrow key drags. Every drag starts with a call whose `isDrag` is false.
 * @param {HTMLCanvasElement} canvas
 * @param {(position: number[], isDrag: boolean) => void} onPoint `position` is x and y, from 0 to 1
 * @param {{swipeScrolls?: boolean}} options with `swipeScrolls`, only a tap counts as touch input
 */
function createPointerArea(canvas, onPoint, { swipeScrolls = false } = {}) {
  const cursor = createElement("i");
  const area = createElement("div", { className: "lab-pad", tabIndex: 0, role: "application" }, canvas, cursor);
  area.ariaLabel = `${canvas.ariaLabel}. ${translate("keyboardHelp")}`;
  area.style.touchAction = swipeScrolls ? "manipulation" : "none";

  let position = [0.5, 0.5];
  const moveCursor = (/** @type {number[]} */ target) => {
    position = target.map((value) => Math.min(Math.max(value, 0), 1));
    Object.assign(cursor.style, { left: `${100 * position[0]}%`, top: `${100 * position[1]}%` });
  };
  const getPosition = (/** @type {PointerEvent} */ event) => {
    const box = canvas.getBoundingClientRect();
    return [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
  };
  const handlePointer = (/** @type {PointerEvent} */ event, /** @type {boolean} */ isDrag) => {
    moveCursor(getPosition(event));
    onPoint(position, isDrag);
  };

  // A touch that becomes a scroll ends with pointercancel, and a tap with pointerup.
  const canScroll = (/** @type {PointerEvent} */ event) => swipeScrolls && event.pointerType !== "mouse";
  area.onpointerup = (event) => {
    if (canScroll(event)) handlePointer(event, false);
  };
  area.onpointerdown = (event) => {
    if (event.buttons !== 1 || canScroll(event)) return;
    area.setPointerCapture(event.pointerId);
    handlePointer(event, false);
  };
  area.onpointermove = (event) => {
    if (event.buttons !== 1 || canScroll(event) || !area.hasPointerCapture(event.pointerId)) return;
    const [x, y] = getPosition(event);
    if (Math.hypot(x - position[0], y - position[1]) >= 0.03) handlePointer(event, true);
  };

  let isKeyboardPressed = false;
  area.onkeydown = (event) => {
    const direction = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (event.altKey || (!direction && event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    if (!direction || (event.shiftKey && !isKeyboardPressed)) onPoint(position, false);
    isKeyboardPressed = !direction || event.shiftKey;
    if (!direction) return;
    moveCursor(position.map((value, axis) => value + 0.05 * direction[axis]));
    if (event.shiftKey) onPoint(position, true);
  };
  area.onblur = () => (isKeyboardPressed = false);
  area.onkeyup = (event) => {
    if (event.key === "Shift") isKeyboardPressed = false;
  };
  return createElement("div", {}, area, createElement("small", { className: "lab-keys" }, translate("keyboardHelp")));
}
