// What `lantern web` put into the page.
import { element } from "./dom.js";

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} about
 * @property {string[]} controls
 * @property {number} revision
 *
 * @typedef {object} Manifest
 * @property {string} title
 * @property {string} start the game that starts at once, or "" for the launcher
 * @property {Game[]} games
 * @property {[string, number][]} files the path and the size of each, in the order of #files
 * @property {string} watch under `--serve`, the version of the files
 */

/** @type {Manifest} */
export const manifest = JSON.parse(element("manifest").textContent);

/** @param {string} name */
export const gameNamed = (name) => manifest.games.find((game) => game.name === name);

/**
 * Return the bytes of a block that is gzip in base 64.
 * @param {string} id
 */
export async function unpack(id) {
  const text = atob(element(id).textContent);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
