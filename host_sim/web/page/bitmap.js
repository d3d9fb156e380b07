import { dataOf, field, int } from "./objects.js";
import { heap } from "./vm.js";

/** A displayio.Bitmap where it lies in the VM's memory. Make a new one for each call from Python. */
export class Bitmap {
  /**
   * @param {number} address
   * @param {number} width
   * @param {number} height
   * @param {number} bits of a value: 1, 2, 4, 8, 16 or 32
   */
  constructor(address, width, height, bits) {
    this.bytes = heap();
    this.address = address;
    this.width = width;
    this.height = height;
    this.bits = bits;
    this.stride = ((width * bits + 31) >> 5) * 4;
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  get(x, y) {
    const { bytes, bits } = this;
    const at = this.address + y * this.stride + ((x * bits) >> 3);
    if (bits <= 8) return (bytes[at] >> (8 - bits - ((x * bits) & 7))) & ((1 << bits) - 1);
    const low = bytes[at] | (bytes[at + 1] << 8);
    return bits === 16 ? low : low | (bytes[at + 2] << 16);
  }

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} value
   */
  set(x, y, value) {
    const { bytes, bits } = this;
    const at = this.address + y * this.stride + ((x * bits) >> 3);
    if (bits <= 8) {
      const shift = 8 - bits - ((x * bits) & 7);
      const mask = ((1 << bits) - 1) << shift;
      bytes[at] = (bytes[at] & ~mask) | ((value << shift) & mask);
    } else {
      for (let byte = 0; byte * 8 < bits; byte++) bytes[at + byte] = value >> (byte * 8);
    }
  }
}

/** @param {number} object a stand-in's Bitmap, or the pixels of an OnDiskBitmap */
export function bitmapOf(object) {
  const values = field(object, "_values");
  return new Bitmap(
    dataOf(values || field(object, "_data")),
    int(field(object, "_width")),
    int(field(object, "_height")),
    values ? 32 : int(field(object, "_bits")),
  );
}
