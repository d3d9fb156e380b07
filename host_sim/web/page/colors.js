/**
 * Convert a colour from one of displayio's colour spaces to 0xRRGGBB.
 * @param {number} color
 * @param {string} space
 */
export function toRgb888(color, space) {
  if (space === "RGB888") return color;
  if (space === "L8") return (color & 0xff) * 0x010101;
  const value = space.endsWith("SWAPPED") ? ((color & 0xff) << 8) | ((color >> 8) & 0xff) : color;
  const wide = space.includes("565");
  const high = wide ? (value >> 11) << 3 : (value >> 7) & 0xf8;
  const green = wide ? (value >> 3) & 0xfc : ((value >> 2) & 0xf8) | ((value >> 7) & 7);
  const low = (value << 3) & 0xf8;
  return (green << 8) | (space.startsWith("RGB") ? (high << 16) | low : (low << 16) | high);
}

/**
 * Round 0xRRGGBB to the panel's 16 bits, and return that as a canvas's pixel. It is never 0.
 * @param {number} color
 */
export function asShown(color) {
  const kept = color & 0xf8fcf8;
  const rgb = kept | ((kept >> 5) & 0x070007) | ((kept >> 6) & 0x000300);
  return 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}
