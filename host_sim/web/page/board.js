// The bridge to vm/board.py.
import { toRgb888 } from "./colors.js";
import { manifest } from "./manifest.js";
import { learn } from "./objects.js";
import { blit, decode, fill, line, load } from "./painter.js";
import { draw, open, write } from "./panel.js";
import { press, release, setNote, setWave, silence } from "./speaker.js";
import { store, stored } from "./storage.js";

/**
 * What Python has. Files go to and fro in hexadecimal.
 * @typedef {object} Board
 * @property {(game: string) => void} start
 * @property {(held: number, ticks: number) => number} frame
 * @property {() => void} save
 * @property {() => string | null} recording
 * @property {Saves} nvm
 *
 * @typedef {object} Saves
 * @property {() => boolean} is_stale
 * @property {(sequence: number) => string} as_file
 * @property {(file: string) => string} preview
 * @property {(file: string) => void} load
 *
 * What Python tells.
 * @typedef {object} Listener
 * @property {(game: string) => number} starting returns the game's seed
 * @property {(rate: number) => void} started
 * @property {(level: number) => void} light
 * @property {(report: string, error: string, place: string) => void} crashed
 */

/** Everything but the listener that Python calls. */
const hardware = {
  ...{ blit, decode, fill, line, load, toRgb888, learn, draw, open, write },
  ...{ press, release, setNote, setWave, silence, store, stored },
};

/**
 * @param {import("./micropython.js").MicroPython} python
 * @param {Listener} listener
 */
export function makeBoard(python, listener) {
  const revisions = Object.fromEntries(manifest.games.map((game) => [game.name, game.revision]));
  const make = /** @type {(page: object, revisions: string) => Board} */ (
    python.pyimport("host_sim.web.vm.board").Board
  );
  return make({ ...hardware, ...listener }, JSON.stringify(revisions));
}
