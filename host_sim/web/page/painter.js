// The pixel work of Bitmap and bitmaptools. vm/screen.py calls it, with arguments that are checked.
import { Bitmap, bitmapOf } from "./bitmap.js";
import { toRgb888 } from "./colors.js";
import { heap } from "./vm.js";

/** @param {number[]} given */
export function fill(...given) {
  const [object, x1, y1, x2, y2, value] = given;
  const bitmap = bitmapOf(object);
  for (let y = y1; y < y2; y++) {
    for (let x = x1; x < x2; x++) bitmap.set(x, y, value);
  }
}

/** @param {number[]} given */
export function blit(...given) {
  const [to, from, left, top, x1, y1, x2, y2, skipSource, skipTarget] = given;
  const target = bitmapOf(to);
  const source = bitmapOf(from);
  // The two may be one bitmap, so go in the direction that reads a pixel before it is written.
  for (let row = 0; row < y2 - y1; row++) {
    const y = top > y1 ? y2 - y1 - 1 - row : row;
    for (let column = 0; column < x2 - x1; column++) {
      const x = left > x1 ? x2 - x1 - 1 - column : column;
      const value = source.get(x1 + x, y1 + y);
      if (value !== skipSource && target.get(left + x, top + y) !== skipTarget) {
        target.set(left + x, top + y, value);
      }
    }
  }
}

/** @param {number[]} given */
export function line(...given) {
  const [object, x1, y1, x2, y2, value] = given;
  const bitmap = bitmapOf(object);
  const steep = Math.abs(y2 - y1) > Math.abs(x2 - x1);
  const [start, end] = [steep ? [y1, x1] : [x1, y1], steep ? [y2, x2] : [x2, y2]].sort(
    (a, b) => a[0] - b[0],
  );
  const length = end[0] - start[0];
  const rise = end[1] - start[1];
  for (let step = 0; step <= length; step++) {
    const climbed = length && Math.ceil((step * Math.abs(rise) - (length >> 1)) / length);
    const along = start[0] + step;
    const across = start[1] + Math.sign(rise) * climbed;
    const [x, y] = steep ? [across, along] : [along, across];
    if (x >= 0 && x < bitmap.width && y >= 0 && y < bitmap.height) bitmap.set(x, y, value);
  }
}

/**
 * bitmaptools.readinto. The bytes of each element of size `swap` are reversed.
 * @param {number[]} given
 */
export function load(...given) {
  const [object, address, size, bits, highFirst, swap, upwards] = given;
  const bitmap = bitmapOf(object);
  const data = heap().subarray(address, address + size);
  /** @param {number} at */
  const byte = (at) => data[at ^ (swap - 1)];
  for (let y = 0; y < bitmap.height; y++) {
    for (let x = 0; x < bitmap.width; x++) {
      const at = (y * size) / bitmap.height + ((x * bits) >> 3);
      let value = byte(at);
      if (bits < 8) {
        const skipped = (x * bits) & 7;
        value = (value >> (highFirst ? 8 - bits - skipped : skipped)) & ((1 << bits) - 1);
      } else if (bits === 24) value = (byte(at + 1) << 8) | byte(at + 2);
      else if (bits > 8) value |= byte(at + 1) << 8;
      bitmap.set(x, upwards ? bitmap.height - 1 - y : y, value);
    }
  }
}

/**
 * Read a BMP file's indices, or its colours as 0xRRGGBB, into 32-bit values.
 * @param {number} target
 * @param {number} width
 * @param {number} height
 * @param {number} address
 * @param {number} size
 * @param {number} bits
 * @param {string} space of a file with 16 bits
 */
export function decode(target, width, height, address, size, bits, space) {
  const values = new Bitmap(target, width, height, 32);
  const file = new Bitmap(0, width, height, bits);
  file.bytes = heap().subarray(address, address + size); // past its end all is 0
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = file.get(x, height - 1 - y);
      values.set(x, y, bits === 16 ? toRgb888(value, space) : value);
    }
  }
}
