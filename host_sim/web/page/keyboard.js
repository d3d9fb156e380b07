// Keys go by their place on the keyboard, not by what is printed on them.
import { BUTTONS, hold, maskOf } from "./buttons.js";

/** @type {Record<string, string>} Tab is left alone, so that it reaches the page's controls */
const KEYS = {
  ArrowUp: "UP",
  ArrowDown: "DOWN",
  ArrowLeft: "LEFT",
  ArrowRight: "RIGHT",
  KeyW: "UP",
  KeyS: "DOWN",
  KeyA: "LEFT",
  KeyD: "RIGHT",
  KeyZ: "A",
  KeyE: "A",
  Space: "A",
  KeyX: "B",
  Escape: "B",
  Enter: "START",
  NumpadEnter: "START",
  KeyC: "SELECT",
};
const CLICKS = ["Space", "Enter", "NumpadEnter"];

export function listenToKeyboard() {
  /** @type {Set<string>} */
  const down = new Set();
  addEventListener("keydown", (event) => {
    const { code, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) {
      return;
    }
    const clicks = CLICKS.includes(code) && target instanceof HTMLButtonElement;
    const mask = clicks ? maskOf(target) : BUTTONS[KEYS[code]];
    if (!mask) return;
    event.preventDefault();
    down.add(code);
    if (!event.repeat) hold(code, mask);
  });
  addEventListener("keyup", (event) => {
    // A Mac sends no other key's release while Command is down.
    for (const code of event.key === "Meta" ? down : [event.code]) {
      if (down.delete(code)) event.preventDefault();
      hold(code, 0);
    }
  });
  nameKeys();
}

/** Show the letters of the player's own layout, where the browser tells them. */
async function nameKeys() {
  /** @typedef {{keyboard?: {getLayoutMap(): Promise<Map<string, string>>}}} WithKeyboard */
  const { keyboard } = /** @type {WithKeyboard} */ (navigator);
  const layout = await keyboard?.getLayoutMap().catch(() => undefined); // refused in a frame
  for (const key of document.querySelectorAll("kbd[data-code]")) {
    const letter = layout?.get(key.getAttribute("data-code") ?? "");
    if (letter) key.textContent = letter.toUpperCase();
  }
}
