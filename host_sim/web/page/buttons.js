// The console's buttons, whatever holds them: keys, fingers and gamepads.

/** @type {Record<string, number>} the bits of `lantern.core.pad` */
export const BUTTONS = { UP: 1, DOWN: 2, LEFT: 4, RIGHT: 8, A: 16, B: 32, START: 64, SELECT: 128 };

/** Sends "press" when a button goes down. Cancel that, and the game does not see the button. */
export const events = new EventTarget();

/** @type {Map<string, number>} */
const sources = new Map();
let tapped = 0;
let ignored = 0; // until they are released

/** The buttons that are drawn on the page. */
export const drawn = [...document.querySelectorAll("button[data-button]")].map((element) => ({
  element,
  mask: maskOf(element),
}));

/** @param {EventTarget | null} target */
export function maskOf(target) {
  return target instanceof HTMLElement ? (BUTTONS[target.dataset.button ?? ""] ?? 0) : 0;
}

const down = () => [...sources.values()].reduce((all, mask) => all | mask, 0);

/**
 * Say which buttons one source holds now.
 * @param {string} source
 * @param {number} mask
 */
export function hold(source, mask) {
  if (mask === (sources.get(source) ?? 0)) return;
  const pressed = mask & ~down();
  if (mask) sources.set(source, mask);
  else sources.delete(source);
  ignored &= down();
  if (pressed) {
    if (events.dispatchEvent(new Event("press", { cancelable: true }))) tapped |= pressed;
    else ignored |= pressed;
  }
  redraw();
}

export function releaseAll() {
  sources.clear();
  tapped = ignored = 0;
  redraw();
}

/** Return what is down, and what was tapped since the last call, however briefly. */
export function read() {
  const held = (down() & ~ignored) | tapped;
  tapped = 0;
  return held;
}

function redraw() {
  const held = down();
  for (const { element, mask } of drawn) element.classList.toggle("down", (held & mask) !== 0);
}
