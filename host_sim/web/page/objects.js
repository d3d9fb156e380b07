// Read Python's objects where they lie in the VM's memory, which is many times quicker than having
// Python hand them over. An object is the number that `id` gives. The layouts are those of py/obj.h
// in the pinned runtime, whose collector never moves anything.
import { heap } from "./vm.js";

/** @type {Record<string, number>} */
let known = {};
let words = new Int32Array(0);

/** @param {string} ids JSON: the objects that are asked for by name below */
export function learn(ids) {
  known = JSON.parse(ids);
}

/**
 * @param {number} address
 * @param {number} index
 */
function word(address, index) {
  if (!words.length) words = new Int32Array(heap().buffer);
  return words[(address >> 2) + index];
}

/** @param {number} object */
export const isInt = (object) => (object & 1) === 1;

/** @param {number} object a small integer */
export const int = (object) => object >> 1;

/** @param {number} object a string that `learn` was given */
export const text = (object) => Object.keys(known).find((name) => known[name] === object) ?? "";

/** @param {number} object */
export const isList = (object) => word(object, 0) === known.list;

/**
 * Return the objects in a list or a tuple.
 * @param {number} object
 */
export function items(object) {
  const list = isList(object);
  const first = (list ? word(object, 3) : object + 8) >> 2;
  return words.subarray(first, first + word(object, list ? 2 : 1));
}

/**
 * Return the address of the data of a bytearray, an array, or a memoryview of all of one.
 * @param {number} object
 */
export const dataOf = (object) => word(object, 3);

/**
 * Return an instance's own attribute, or 0 if it has none of that name.
 * @param {number} object
 * @param {string} name
 */
export function field(object, name) {
  const key = known[name];
  const table = word(object, 3);
  for (let slot = word(object, 2) - 1; slot >= 0; slot--) {
    if (word(table, 2 * slot) === key) return word(table, 2 * slot + 1);
  }
  return 0;
}
