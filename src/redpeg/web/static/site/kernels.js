/** The solver's kernels, in WebAssembly. solver/signatures.py says how they are called. */

/**
 * A NumPy array, as Pyodide lends it.
 * @typedef {object} PythonArray
 * @property {(type: "u8") =>
 *   { data: Uint8Array, shape: number[], c_contiguous: boolean, release(): void }} getBuffer
 */

/**
 * Gives what solver/webassembly.py calls a `Module`.
 * @param {{ toJs(): Uint8Array<ArrayBuffer> }} wasm Python's bytes.
 */
export async function loadKernels(wasm) {
  const { instance } = await WebAssembly.instantiate(wasm.toJs());
  const exports = /** @type {any} */ (instance.exports);

  /** Any allocation may move the memory, so a view of it is never kept.
   * @type {(address: number | bigint, length: number) => Uint8Array} */
  const bytesAt = (address, length) =>
    new Uint8Array(exports.memory.buffer, Number(address), length);

  return {
    /** Arrays are copied in, and back again, since a kernel may change them.
     * @type {(name: string, ...args: (number | PythonArray)[]) => void} */
    call(name, ...args) {
      /** @type {{ buffer: ReturnType<PythonArray["getBuffer"]>, address: bigint }[]} */
      const lent = [];
      exports.free_all();
      try {
        const flat = args.flatMap((value) => {
          if (typeof value === "number") return [value];
          const buffer = value.getBuffer("u8");
          const address = exports.allocate(buffer.data.length);
          lent.push({ buffer, address });
          if (!buffer.c_contiguous) throw new TypeError(`${name} needs contiguous arrays.`);
          bytesAt(address, buffer.data.length).set(buffer.data);
          return [address, ...buffer.shape];
        });
        exports[name](...flat);
        for (const { buffer, address } of lent) {
          buffer.data.set(bytesAt(address, buffer.data.length));
        }
      } finally {
        for (const { buffer } of lent) buffer.release();
      }
    },

    /** A result lasts until the next call. @type {(address: number, into: PythonArray) => void} */
    read(address, into) {
      const buffer = into.getBuffer("u8");
      buffer.data.set(bytesAt(address, buffer.data.length));
      buffer.release();
    },
  };
}
