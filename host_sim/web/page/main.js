import { events } from "./buttons.js";
import { element, find, notify } from "./dom.js";
import { listenToKeyboard } from "./keyboard.js";
import { manifest } from "./manifest.js";
import { Player } from "./player.js";
import { wireSaves } from "./saves.js";
import { wake } from "./speaker.js";
import { fitScreen, wireTools } from "./tools.js";
import { listenToTouch } from "./touch.js";
import { startVm } from "./vm.js";

const bar = find("progress", HTMLProgressElement);

/** @param {Player} player */
function listen(player) {
  events.addEventListener("press", (event) => {
    wake();
    if (!player.paused) return;
    event.preventDefault();
    player.resume();
  });
  // A finger counts as a press that allows sound only when it lifts.
  addEventListener("pointerup", wake);
  element("paused").addEventListener("click", () => player.resume());
  addEventListener("blur", () => player.pause());
  addEventListener("pagehide", () => player.pause());
  document.addEventListener("visibilitychange", () => document.hidden && player.pause());
  addEventListener("storage", () => player.followOtherTab());
  // A frame gets the keys only once it has the focus.
  addEventListener("pointerdown", () => window.focus());
}

/** Under `lantern web --serve`. */
async function reloadOnChange() {
  const answer = await fetch("/version").catch(() => undefined); // the server may be restarting
  if (answer?.ok && (await answer.text()) !== manifest.watch) location.reload();
  else setTimeout(reloadOnChange, 400);
}

async function main() {
  fitScreen();
  if (manifest.watch) reloadOnChange();
  const player = new Player(
    await startVm(() => {
      bar.value += 1;
    }),
  );
  player.start(manifest.start);
  element("loading").hidden = true;
  performance.mark("first picture");
  listen(player);
  listenToKeyboard();
  listenToTouch();
  wireTools(player);
  wireSaves(player);
  /** @param {number} now */
  const frame = (now) => {
    requestAnimationFrame(frame);
    player.frame(now);
  };
  requestAnimationFrame(frame);
  return player;
}

/** For a browser's console, and for tests: `await (await import("lantern/main.js")).ready`. */
export const ready = main();
ready.catch((error) => notify(`This browser cannot run the console: ${error}`));
