import { BUTTONS, hold } from "./buttons.js";

const { UP, DOWN, LEFT, RIGHT, A, B, START, SELECT } = BUTTONS;
/** By index in the standard mapping. */
const PLACES = [A, B, B, A, 0, 0, 0, 0, SELECT, START, 0, 0, UP, DOWN, LEFT, RIGHT];
const PUSHED = 0.43;

/** Gamepads send no events for their buttons, so call this in every frame. */
export function pollGamepads() {
  let mask = 0;
  for (const pad of connected()) {
    if (!pad) continue;
    pad.buttons.forEach((button, index) => {
      if (button.pressed) mask |= PLACES[index] ?? 0;
    });
    const [x = 0, y = 0] = pad.axes;
    if (Math.abs(x) > PUSHED) mask |= x < 0 ? LEFT : RIGHT;
    if (Math.abs(y) > PUSHED) mask |= y < 0 ? UP : DOWN;
  }
  hold("gamepads", mask);
}

function connected() {
  try {
    return navigator.getGamepads();
  } catch {
    return []; // a frame may be denied them, and plain http has none
  }
}
