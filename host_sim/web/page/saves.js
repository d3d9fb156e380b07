// The Saves dialog: download and load the file that a board and the simulator use.
import { download, element, find } from "./dom.js";
import { gameNamed } from "./manifest.js";

const FILE_SIZE = 20480;
const EPOCH = Date.UTC(2026, 0); // the same as that of `lantern saves`

/** @param {string} words */
function say(words) {
  element("saves-status").textContent = words;
  element("saves-replace").hidden = true;
}

/** @param {string[]} names */
const titles = (names) => names.map((name) => gameNamed(name)?.title).join(", ");

/** @param {import("./player.js").Player} player */
export function wireSaves(player) {
  const { nvm } = player.board;
  const picker = find("saves-file", HTMLInputElement);

  element("saves").addEventListener("close", () => say(""));
  element("saves-load").addEventListener("click", () => picker.click());
  element("saves-download").addEventListener("click", () => {
    try {
      // The time is the archive's sequence, so that it outranks what a board has in its nvm.
      const hex = nvm.as_file(Math.max(1, Math.floor((Date.now() - EPOCH) / 1000)));
      download(
        "saves.bin",
        Uint8Array.from(hex.match(/../g) ?? [], (two) => Number(`0x${two}`)),
      );
      say("");
    } catch (error) {
      if (!String(error).includes("OverflowError")) throw error;
      say("These saves are more than one file holds. Erase one in the launcher's Settings.");
    }
  });

  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, FILE_SIZE + 1).arrayBuffer());
    picker.value = "";
    const hex = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
    /** @type {{error?: string, found: string[], replaced: string[]}} */
    const { error, found, replaced } = JSON.parse(nvm.preview(hex));
    const load = () => {
      nvm.load(hex);
      player.start(player.game);
      say(`Loaded ${file.name}: ${titles(found) || "it has no save of a game that is here"}.`);
    };
    if (error) say(`${file.name} was not loaded: ${error}. Nothing has changed.`);
    else if (!replaced.length) load();
    else {
      say(`${file.name} would replace your save of ${titles(replaced)}.`);
      element("saves-replace").hidden = false;
      element("saves-replace").onclick = load;
    }
  });
}
