// What the page uses of MicroPython's runtime, which `lantern web` puts beside these files.

export interface MicroPython {
  FS: { mkdirTree(path: string): void; writeFile(path: string, data: Uint8Array): void };
  runPython(code: string): unknown;
  pyimport(name: string): Record<string, unknown>;
}

export function loadMicroPython(options: {
  heapsize: number;
  pystack: number;
  stdout(line: string): void;
  instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void): void;
}): Promise<MicroPython>;
