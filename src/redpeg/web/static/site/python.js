/**
 * Starts Pyodide from the packs.
 *
 * A browser needs module workers with `import()`, and WebAssembly with exceptions, reference types
 * and SIMD. docs/reference/page.md gives the oldest that have them.
 */

import { importBytes } from "./download.js";
import { download } from "./packs.js";

/** @typedef {import("./packs.js").Files} Files */

const LIBRARY = "/modules";
const COMPILING_MS = 2000;

/**
 * @param {(progress: import("./packs.js").Progress) => void} onProgress
 * @param {() => void} [onWork] Called at each step, so that a slow device is not taken for stuck.
 * @returns {Promise<{ pyodide: any, load: (pack: "solver") => Promise<void> }>}
 */
export async function startPython(onProgress, onWork = () => {}) {
  avoidTrampoline();
  const [engine, modules] = await download("python", onProgress, onWork);
  // Compiling tells of no steps, but always ends.
  const compiling = setInterval(onWork, COMPILING_MS);
  const [{ loadPyodide }, { default: createPyodideModule }, wasm] = await Promise.all([
    importBytes(engine.get("pyodide.mjs")),
    importBytes(engine.get("pyodide.asm.mjs")),
    WebAssembly.compile(engine.get("pyodide.asm.wasm") ?? new Uint8Array()),
  ]).finally(() => clearInterval(compiling));
  const pyodide = await withWasm(wasm, (indexURL) =>
    loadPyodide({
      indexURL,
      createPyodideModule,
      lockFileContents: new TextDecoder().decode(engine.get("pyodide-lock.json")),
      env: { PYTHONPATH: LIBRARY, PYTHONOPTIMIZE: "2" }, // as the modules were compiled
      fsInit(/** @type {any} */ fs) {
        write(fs, modules);
        watchImports(fs, onWork);
      },
    }),
  );

  /** @type {Promise<void> | undefined} */
  let loading;
  /** @param {"solver"} pack */
  async function add(pack) {
    try {
      for (const files of await download(pack, onProgress, onWork)) write(pyodide.FS, files);
      pyodide.pyimport("sys").path_importer_cache.clear(); // Python remembers what folders held
    } catch (error) {
      loading = undefined;
      throw error;
    }
  }
  return { pyodide, load: (pack) => (loading ??= add(pack)) };
}

/**
 * Pyodide takes its WebAssembly and its library only by address, and hangs if the first will not
 * start. So while it loads, stand-ins give it the compiled module and an empty library.
 * @param {WebAssembly.Module} module
 * @param {(indexURL: string) => Promise<any>} load
 */
async function withWasm(module, load) {
  const indexURL = new URL("unpacked/", import.meta.url).href;
  const [{ fetch }, { instantiateStreaming }] = [globalThis, WebAssembly];
  const nothing = async () => new Response("");
  const wasm = nothing();
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = (url, options) => {
        if (!String(url).startsWith(indexURL)) return fetch(url, options);
        return String(url).endsWith(".wasm") ? wasm : nothing();
      };
      WebAssembly.instantiateStreaming = (source, imports) => {
        if (source !== wasm) return instantiateStreaming(source, imports);
        const started = WebAssembly.instantiate(module, imports);
        started.catch(reject);
        return started.then((instance) => ({ module, instance }));
      };
      load(indexURL).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * Python calls C through a small module that uses WebAssembly's garbage collection, and such a
 * module has crashed Safari on iOS 18 (pyodide/pyodide#5428, #5670). If it will not compile, Python
 * calls through JavaScript. A worker cannot tell an iPad from a Mac, so this covers every WebKit
 * but those with stack switching, which came after the fix.
 */
function avoidTrampoline() {
  if (!/AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent) || "Suspending" in WebAssembly) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const module = new Module(bytes);
      if (Module.exports(module).some(({ name }) => name === "trampoline_call")) {
        throw new WebAssembly.CompileError("Not safe in this browser.");
      }
      return module;
    },
  });
}

/** Python holds the thread while it imports, but opens a file for each module.
 * @type {(fs: any, onImport: () => void) => void} */
function watchImports(fs, onImport) {
  const { open } = fs;
  fs.open = (/** @type {unknown[]} */ ...args) => {
    onImport();
    return open.apply(fs, args);
  };
}

/** @param {string} path */
const parentOf = (path) => path.slice(0, path.lastIndexOf("/"));

/** @param {any} fs @param {Files} files */
function write(fs, files) {
  const paths = [...files.keys()].map((name) => `${LIBRARY}/${name}`);
  for (const parent of new Set(paths.map(parentOf))) fs.mkdirTree(parent);
  for (const [name, bytes] of files) fs.writeFile(`${LIBRARY}/${name}`, bytes, { canOwn: true });
}
