// Runs the board in time with the screen, and pauses it.

import { makeBoard } from "./board.js";
import { read, releaseAll } from "./buttons.js";
import { showCrash, showGame } from "./dialogs.js";
import { element, notify } from "./dom.js";
import { pollGamepads } from "./gamepads.js";
import { Pacer } from "./pacer.js";
import { show } from "./panel.js";
import { setPaused } from "./speaker.js";

export class Player {
  game = ""; // "" is the launcher
  rate = 30;
  ticks = 0; // since the game started
  paused = false;
  #running = false;
  #pacer = new Pacer();
  #level = 1;

  /** @param {import("./micropython.js").MicroPython} python */
  constructor(python) {
    this.python = python;
    this.board = makeBoard(python, {
      starting: (game) => {
        this.game = game;
        this.ticks = 0;
        showGame(game);
        return crypto.getRandomValues(new Uint32Array(1))[0] >>> 2;
      },
      started: (rate) => {
        this.rate = rate;
        this.#running = true;
        this.#pacer.restart();
      },
      light: (level) => {
        if (level !== this.#level) element("screen").style.opacity = `${level ** 0.3}`;
        this.#level = level;
      },
      crashed: (report, error, place) => this.#stop(report, error, place),
    });
  }

  /** @param {string} game */
  start(game) {
    this.board.start(game);
    show();
  }

  /** @param {number} now the time of the screen's frame, in milliseconds */
  frame(now) {
    if (document.hasFocus() || !this.paused) pollGamepads();
    const ticks = this.#running && !this.paused ? this.#pacer.due(now, this.rate) : 0;
    if (ticks) this.step(read(), ticks);
  }

  /**
   * @param {number} held
   * @param {number} ticks
   */
  step(held, ticks) {
    try {
      const ran = this.board.frame(held, ticks);
      this.ticks += ran;
    } catch (error) {
      // The runtime itself has failed, so there is no traceback.
      this.#stop(String(error instanceof Error ? error.stack : error), String(error), "");
    }
    show();
  }

  /** A phone may close a hidden page without a word, so every pause saves. */
  pause() {
    releaseAll();
    if (this.paused) return;
    this.#setPaused(true);
    this.board.save();
    show();
  }

  resume() {
    if (!this.paused || document.querySelector("dialog[open]")) return;
    this.#setPaused(false);
    this.#pacer.restart();
    this.followOtherTab();
  }

  /** Two tabs of one game take turns: each goes on from what the other saved. */
  followOtherTab() {
    if (this.#running && !this.paused && this.board.nvm.is_stale()) {
      notify("This game was saved in another tab, and goes on from there.");
      this.start(this.game);
    }
  }

  /** @param {boolean} paused */
  #setPaused(paused) {
    this.paused = paused;
    element("paused").hidden = !paused;
    document.body.classList.toggle("paused", paused);
    setPaused(paused);
  }

  /**
   * @param {string} report
   * @param {string} error
   * @param {string} place
   */
  #stop(report, error, place) {
    this.#running = false;
    console.error(report);
    showCrash(report, error, place, this.game !== "");
  }
}
