// The LCD. Like the real one it keeps its pixels, and only dirty rectangles are drawn on it.
import { Bitmap } from "./bitmap.js";
import { asShown, toRgb888 } from "./colors.js";
import { find } from "./dom.js";
import { heap } from "./vm.js";

const FLIP_X = 1;
const FLIP_Y = 2;
const TRANSPOSE = 4;
const CLEAR = 1 << 24; // added to a palette's colour that is transparent
const BLACK = asShown(0);

const canvas = find("screen", HTMLCanvasElement);
let image = new ImageData(1, 1);
let pixels = new Int32Array(1);
let wanted = new Uint8Array(1); // 1 for each pixel that this refresh redraws
let changed = false;
/** @type {string[]} */
let spaces = [];

/**
 * @param {number} width
 * @param {number} height
 * @param {string} spaceNames the colour spaces, in the order that `draw` numbers them
 */
export function open(width, height, spaceNames) {
  canvas.width = width;
  canvas.height = height;
  image = new ImageData(width, height);
  pixels = new Int32Array(image.data.buffer).fill(BLACK);
  wanted = new Uint8Array(width * height);
  spaces = spaceNames.split(" ");
}

/** Put what has been drawn on the page. */
export function show() {
  if (changed) canvas.getContext("2d")?.putImageData(image, 0, 0);
  changed = false;
}

/**
 * Take pixels from the bus: RGB565, high byte first, row by row.
 * @param {number} x1
 * @param {number} y1
 * @param {number} x2
 * @param {number} y2
 * @param {number} address
 */
export function write(x1, y1, x2, y2, address) {
  const bytes = heap();
  const width = image.width;
  let at = address;
  for (let y = y1; y < y2; y++) {
    for (let x = x1; x < x2; x++, at += 2) {
      const color = (bytes[at] << 8) | bytes[at + 1];
      pixels[y * width + x] = asShown(
        ((color >> 11) << 19) | ((color & 0x7e0) << 5) | ((color & 31) << 3),
      );
    }
  }
  changed = true;
}

/**
 * Redraw some rectangles. The words are their count, their corners, and then each TileGrid in sight
 * from the bottom up, as `Panel._send` of vm/screen.py lists them.
 * @param {number} address
 * @param {number} length
 */
export function draw(address, length) {
  const words = new Int32Array(heap().buffer, address, length);
  const width = image.width;
  const box = [width, image.height, 0, 0];
  let at = 1;
  wanted.fill(0);
  for (; at < 1 + 4 * words[0]; at += 4) {
    for (let y = words[at + 1]; y < words[at + 3]; y++) {
      wanted.fill(1, y * width + words[at], y * width + words[at + 2]);
      pixels.fill(BLACK, y * width + words[at], y * width + words[at + 2]);
    }
    for (let side = 0; side < 4; side++) {
      box[side] = (side < 2 ? Math.min : Math.max)(box[side], words[at + side]);
    }
  }
  while (at < length) {
    const shader = words.subarray(at + 14, at + 14 + (words[at + 13] || 2));
    drawGrid(
      words.subarray(at, at + 13),
      words[at + 13] ? palette(shader) : converter(shader),
      box,
    );
    at += 14 + shader.length;
  }
  changed = true;
}

/** @typedef {(value: number) => number} Shade gives a canvas's pixel, or 0 if transparent */

/**
 * @param {Int32Array} colors
 * @returns {Shade}
 */
function palette(colors) {
  return (value) => (value < colors.length && colors[value] < CLEAR ? asShown(colors[value]) : 0);
}

/**
 * @param {Int32Array} settings
 * @returns {Shade}
 */
function converter([space, clear]) {
  return (value) => (value === clear ? 0 : asShown(toRgb888(value, spaces[space])));
}

/**
 * @param {Int32Array} grid
 * @param {Shade} shade
 * @param {number[]} box around all that is to be redrawn
 */
function drawGrid(grid, shade, box) {
  const [left, top, right, bottom, address, across, down, bits, scale, flags, shape, cell, tiles] =
    grid;
  const sheet = new Bitmap(address, across, down, bits);
  const columns = shape >> 15;
  const tileWidth = cell >> 15;
  const tileHeight = cell & 0x7fff;
  const perRow = Math.max(1, Math.floor(across / tileWidth));
  const count = Math.floor(across / tileWidth) * Math.floor(down / tileHeight);
  const width = image.width;
  const x2 = Math.min(right, box[2]);
  const y2 = Math.min(bottom, box[3]);
  for (let y = Math.max(top, box[1]); y < y2; y++) {
    for (let x = Math.max(left, box[0]); x < x2; x++) {
      if (!wanted[y * width + x]) continue;
      let u = ((flags & TRANSPOSE ? y - top : x - left) / scale) | 0;
      let v = ((flags & TRANSPOSE ? x - left : y - top) / scale) | 0;
      if (flags & FLIP_X) u = columns * tileWidth - 1 - u;
      if (flags & FLIP_Y) v = (shape & 0x7fff) * tileHeight - 1 - v;
      const tile = sheet.bytes[tiles + ((v / tileHeight) | 0) * columns + ((u / tileWidth) | 0)];
      const sheetX = (tile % perRow) * tileWidth + (u % tileWidth);
      const sheetY = ((tile / perRow) | 0) * tileHeight + (v % tileHeight);
      const color = shade(tile < count ? sheet.get(sheetX, sheetY) : 0); // a board reads 0 outside
      if (color) pixels[y * width + x] = color;
    }
  }
}
