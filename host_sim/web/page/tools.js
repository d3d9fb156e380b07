// The page's own controls, and the size of the screen.
import { download, element, find } from "./dom.js";
import { manifest } from "./manifest.js";
import { setMuted } from "./speaker.js";
import { store, stored } from "./storage.js";

const MUTED = "/muted"; // no game's folder has a slash in its name

/** Make each of the console's pixels a whole number of the display's own, as many as #room holds. */
export function fitScreen() {
  const room = element("room");
  const { width, height } = find("screen", HTMLCanvasElement);
  const fit = () => {
    const space = room.getBoundingClientRect();
    const most = Math.min(space.width / width, space.height / height) * devicePixelRatio;
    const pixel = Math.max(1, Math.floor(most)) / devicePixelRatio;
    document.documentElement.style.setProperty("--pixel", `${pixel}px`);
  };
  new ResizeObserver(fit).observe(room);
  const followDensity = () => {
    fit();
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", followDensity, { once: true });
  };
  followDensity();
}

/** @param {import("./player.js").Player} player */
export function wireTools(player) {
  const screen = element("screen");
  /** @param {boolean} muted */
  const mute = (muted) => {
    setMuted(muted);
    element("mute").setAttribute("aria-pressed", `${muted}`);
  };
  mute(stored(MUTED) !== null);
  element("mute").addEventListener("click", () => {
    const muted = stored(MUTED) === null;
    store(MUTED, muted ? "yes" : null);
    mute(muted);
  });

  element("full").hidden = !document.fullscreenEnabled;
  element("full").addEventListener("click", () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
  });
  document.addEventListener("fullscreenchange", () => {
    element("full").setAttribute("aria-pressed", `${document.fullscreenElement !== null}`);
  });

  for (const name of ["help", "saves"]) {
    const dialog = find(name, HTMLDialogElement);
    element(`open-${name}`).addEventListener("click", () => {
      player.pause();
      dialog.showModal();
    });
    dialog.addEventListener("close", () => {
      screen.focus();
      player.resume();
    });
  }

  element("crash-recording").addEventListener("click", () => {
    download(`crash-${player.game}.txt`, player.board.recording() ?? "");
  });
  element("crash").addEventListener("close", () => {
    screen.focus();
    player.resume();
    player.start(manifest.start);
  });

  // After a click with the mouse, Space and Enter belong to the game again.
  addEventListener("click", (event) => {
    if (event.detail && !document.querySelector("dialog[open]")) screen.focus();
  });
}
