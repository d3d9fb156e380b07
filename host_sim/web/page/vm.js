// MicroPython, with the drive's files in it, and a view of its memory.
import { manifest, unpack } from "./manifest.js";
import { loadMicroPython } from "./micropython.js";

/** @type {WebAssembly.Memory} */
let memory;
let bytes = new Uint8Array(0);

/** Return the VM's memory. Do not keep it: memory that grows leaves its views empty. */
export function heap() {
  if (!bytes.length) bytes = new Uint8Array(memory.buffer);
  return bytes;
}

/** @param {() => void} progress is called twice on the way */
export async function startVm(progress) {
  const [wasm, files] = await Promise.all([unpack("wasm"), unpack("files")]);
  progress();
  const module = await WebAssembly.compile(wasm);
  const python = await loadMicroPython({
    heapsize: 2 << 20,
    pystack: 8192,
    stdout: (line) => console.log(line),
    async instantiateWasm(imports, done) {
      const connect = quickenCalls(imports.env);
      const instance = await WebAssembly.instantiate(module, imports);
      memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
      connect(instance.exports);
      done(instance);
    },
  });
  let at = 0;
  for (const [path, size] of manifest.files) {
    python.FS.mkdirTree(`/${path.slice(0, path.lastIndexOf("/") + 1)}`);
    python.FS.writeFile(`/${path}`, files.subarray(at, at + size));
    at += size;
  }
  // It would collect after every 16 KB, which took half of a frame's time.
  python.runPython("import gc, sys; gc.threshold(512 << 10); sys.path.append('/host')");
  progress();
  return python;
}

/**
 * Nearly every call that the interpreter makes goes through one of Emscripten's `invoke_`
 * functions, which catch `longjmp`. This build's own check the function table each time, and that
 * is nearly half of its time. These do the same work without the check.
 * @param {WebAssembly.ModuleImports} env
 * @returns {(exports: WebAssembly.Exports) => void} to call once there is an instance
 */
function quickenCalls(env) {
  /** @typedef {(...numbers: number[]) => number} Native */
  /** @type {Native[]} */
  let table = [];
  /** @type {Native} */
  let stackPointer;
  /** @type {Record<string, Native>} */
  let native;
  /** @type {Native} */
  const invoke = (index, a, b, c, d, e) => {
    const stack = stackPointer();
    try {
      return table[index](a, b, c, d, e);
    } catch (thrown) {
      native._emscripten_stack_restore(stack);
      if (typeof thrown !== "number") throw thrown;
      native.setThrew(1, 0);
      return 0;
    }
  };
  for (const name in env) {
    if (/^invoke_[iv]i{0,5}$/.test(name)) env[name] = invoke;
  }
  return (exports) => {
    const functions = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
    table = Array.from({ length: functions.length }, (_, index) => functions.get(index));
    native = /** @type {Record<string, Native>} */ (exports);
    stackPointer = native.emscripten_stack_get_current;
  };
}
