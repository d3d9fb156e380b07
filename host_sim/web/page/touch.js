// Fingers and the mouse on the drawn controls. What a pointer holds follows from where it is now,
// so a thumb can slide.
import { BUTTONS, drawn, hold, maskOf } from "./buttons.js";
import { element } from "./dom.js";

const { UP, DOWN, LEFT, RIGHT } = BUTTONS;
const DEAD = 0.16; // of the pad's radius
const DIAGONAL = 0.55; // a direction counts once it is this much of the other
const REACH = 14; // CSS pixels around a button. A thumb between A and B holds both

/**
 * Return a pointer's offset from an element's middle, and half the element's size.
 * @param {PointerEvent} event
 * @param {Element} target
 */
function offset(event, target) {
  const { left, top, width, height } = target.getBoundingClientRect();
  const x = event.clientX - left - width / 2;
  return { x, y: event.clientY - top - height / 2, across: width / 2, down: height / 2 };
}

/** @param {PointerEvent} event */
function direction(event) {
  const { x, y, across } = offset(event, element("pad"));
  if (Math.hypot(x, y) < DEAD * across) return 0;
  const horizontal = Math.abs(x) > DIAGONAL * Math.abs(y) ? (x < 0 ? LEFT : RIGHT) : 0;
  return horizontal | (Math.abs(y) > DIAGONAL * Math.abs(x) ? (y < 0 ? UP : DOWN) : 0);
}

/** @param {PointerEvent} event */
function buttonsUnder(event) {
  let held = 0;
  for (const button of drawn) {
    const { x, y, across, down } = offset(event, button.element);
    // The distance from a circle or a pill.
    const distance = Math.hypot(Math.max(0, Math.abs(x) - across + down), y) - down;
    if (button.mask > RIGHT && distance < REACH) held |= button.mask;
  }
  return held;
}

export function listenToTouch() {
  const body = element("handheld");
  /** @type {Map<number, (event: PointerEvent) => number>} a thumb that began on the pad stays on it */
  const pointers = new Map();
  /** @param {PointerEvent} event */
  const move = (event) =>
    hold(`pointer ${event.pointerId}`, pointers.get(event.pointerId)?.(event) ?? 0);
  /** @param {PointerEvent} event */
  const lift = (event) => {
    pointers.delete(event.pointerId);
    move(event);
  };
  body.addEventListener("pointerdown", (event) => {
    if (event.button || (event.target instanceof Element && event.target.closest("nav, #bezel"))) {
      return;
    }
    const { x, y, across } = offset(event, element("pad"));
    pointers.set(event.pointerId, Math.hypot(x, y) < across + REACH ? direction : buttonsUnder);
    body.setPointerCapture(event.pointerId);
    move(event);
  });
  body.addEventListener("pointermove", move);
  body.addEventListener("pointerup", lift);
  body.addEventListener("pointercancel", lift);
  addEventListener("blur", () => pointers.clear());
  body.addEventListener("click", (event) => {
    if (event.detail) return; // or else it is a screen reader's
    hold("click", maskOf(event.target));
    hold("click", 0);
  });
  body.addEventListener("contextmenu", (event) => event.preventDefault());
  // Safari on a phone zooms and magnifies in spite of the style sheet.
  for (const zone of body.querySelectorAll(".controls")) {
    zone.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
  }
  document.addEventListener("gesturestart", (event) => event.preventDefault());
}
