/** Calls a script's `main` under Pyodide: `node pyodide.js SCRIPT PATH...` */

import { readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { loadPyodide } from "pyodide";

const [script, ...paths] = process.argv.slice(2);
// Bytecode is smaller without the column of each instruction. A traceback still gives its lines.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
const mounted = paths.map((path, number) => {
  pyodide.mountNodeFS(`/mnt/${number}`, dirname(path));
  return `/mnt/${number}/${basename(path)}`;
});
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
  pyodide.globals.get("main")(...mounted);
} catch (error) {
  // Left to Node, the message would come after a megabyte of Pyodide's source.
  console.error(error.message);
  process.exit(1);
}
