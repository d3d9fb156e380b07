// The LCD. Like the real one it keeps its pixels, and only dirty rectangles are drawn on it.
import { bitmapOf } from "./bitmap.js";
import { asShown, toRgb888 } from "./colors.js";
import { find } from "./dom.js";
import { dataOf, field, int, isInt, isList, items, text } from "./objects.js";
import { heap } from "./vm.js";

// These are as in the stand-ins.
const FLIP_X = 1;
const FLIP_Y = 2;
const TRANSPOSE = 4;
const INVISIBLE = 8 | 16;
const CLEAR = 1 << 24; // added to a palette's colour that is transparent
const BLACK = asShown(0);

const canvas = find("screen", HTMLCanvasElement);
let image = new ImageData(1, 1);
let pixels = new Int32Array(1);
let wanted = new Uint8Array(1); // 1 for each pixel that this refresh redraws
let changed = false;

/**
 * @param {number} width
 * @param {number} height
 */
export function open(width, height) {
  canvas.width = width;
  canvas.height = height;
  image = new ImageData(width, height);
  pixels = new Int32Array(image.data.buffer).fill(BLACK);
  wanted = new Uint8Array(width * height);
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

/** @param {number} object a tuple of four integers */
function areaOf(object) {
  const corners = items(object);
  return [int(corners[0]), int(corners[1]), int(corners[2]), int(corners[3])];
}

/**
 * Redraw some rectangles.
 * @param {number} layers the list that `dirty.place` gives
 * @param {number} areas a list of rectangles
 */
export function draw(layers, areas) {
  const width = image.width;
  let box = [width, image.height, 0, 0];
  wanted.fill(0);
  for (const [x1, y1, x2, y2] of Array.from(items(areas), areaOf)) {
    for (let y = y1; y < y2; y++) {
      wanted.fill(1, y * width + x1, y * width + x2);
      pixels.fill(BLACK, y * width + x1, y * width + x2);
    }
    box = [Math.min(box[0], x1), Math.min(box[1], y1), Math.max(box[2], x2), Math.max(box[3], y2)];
  }
  for (const placed of Array.from(items(layers)).reverse()) {
    const [layer, area, scale] = items(placed);
    if (field(layer, "_c_bitmap") && !(int(field(layer, "_c_flags")) & INVISIBLE)) {
      drawGrid(layer, areaOf(area), int(scale), box);
    }
  }
  changed = true;
}

/**
 * @param {number} shader a Palette or a ColorConverter
 * @returns {(value: number) => number} which gives a canvas's pixel, or 0 if it is transparent
 */
function shadeOf(shader) {
  if (field(shader, "_colors")) {
    const colors = items(field(shader, "_colors"));
    return (value) => {
      const color = value < colors.length ? int(colors[value]) : CLEAR;
      return color < CLEAR ? asShown(color) : 0;
    };
  }
  const space = text(field(shader, "_space"));
  const clear = int(field(shader, "_clear"));
  return (value) => (value === clear ? 0 : asShown(toRgb888(value, space)));
}

/**
 * Return each cell's tile. A board draws with 8 bits of it.
 * @param {number} tiles one integer, a list or a bytearray
 */
function tilesOf(tiles) {
  if (isInt(tiles)) return Uint8Array.of(int(tiles));
  return isList(tiles) ? Uint8Array.from(items(tiles), int) : heap().subarray(dataOf(tiles));
}

/**
 * @param {number} grid
 * @param {number[]} area its place on the screen
 * @param {number} scale
 * @param {number[]} box around all that is to be redrawn
 */
function drawGrid(grid, [left, top, right, bottom], scale, box) {
  const sheet = bitmapOf(field(grid, "_c_bitmap"));
  const shade = shadeOf(field(grid, "_c_shader"));
  const tiles = tilesOf(field(grid, "_c_tiles"));
  const flags = int(field(grid, "_c_flags"));
  const shape = int(field(grid, "_c_shape"));
  const cell = int(field(grid, "_c_cell"));
  const columns = shape >> 15;
  const tileWidth = cell >> 15;
  const tileHeight = cell & 0x7fff;
  const perRow = Math.max(1, Math.floor(sheet.width / tileWidth));
  const count = Math.floor(sheet.width / tileWidth) * Math.floor(sheet.height / tileHeight);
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
      const tile = tiles[((v / tileHeight) | 0) * columns + ((u / tileWidth) | 0)];
      const sheetX = (tile % perRow) * tileWidth + (u % tileWidth);
      const sheetY = ((tile / perRow) | 0) * tileHeight + (v % tileHeight);
      const color = shade(tile < count ? sheet.get(sheetX, sheetY) : 0); // a board reads 0 outside
      if (color) pixels[y * width + x] = color;
    }
  }
}
