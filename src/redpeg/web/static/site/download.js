/** Fetches the files that tools/site/runtime.py writes. */

export const RUNTIME = new URL("../runtime/", import.meta.url);
const STALL_MS = 30_000;

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** A file did not arrive whole. Asking again may work. */
export class DownloadError extends Error {
  name = "DownloadError";
}

/**
 * Fetches and reads a file. A second try goes past the browser's cache, which may hold a bad copy.
 * @template T
 * @param {string} name
 * @param {(file: Bytes) => Promise<T>} read Fails if it is not the file that was wanted.
 * @param {(bytes: number) => void} [onBytes] Told how many have arrived.
 */
export async function fetched(name, read, onBytes = () => {}) {
  /** @param {RequestCache} cache */
  const attempt = async (cache) => read(await receive(name, cache, onBytes));
  try {
    return await attempt("default").catch(() => attempt("reload"));
  } catch (cause) {
    throw new DownloadError(`${name} did not arrive whole. ${cause}`, { cause });
  }
}

/** @type {(name: string, cache: RequestCache, onBytes: (bytes: number) => void) => Promise<Bytes>} */
async function receive(name, cache, onBytes) {
  const stalled = new AbortController();
  const watch = () => setTimeout(() => stalled.abort(new Error("It stalled.")), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(new URL(name, RUNTIME), { cache, signal: stalled.signal });
    if (!response.ok || !response.body) throw new Error(`The host said ${response.status}.`);
    return await bytesOf(response.body, (bytes) => {
      clearTimeout(timer);
      timer = watch();
      onBytes(bytes);
    });
  } finally {
    clearTimeout(timer);
  }
}

/** @type {(stream: ReadableStream<Bytes>, onBytes: (bytes: number) => void) => Promise<Bytes>} */
export async function bytesOf(stream, onBytes) {
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      onBytes(bytes);
      output.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(stream.pipeThrough(counter)).arrayBuffer());
}

/** Unlike an address that has failed, this can be imported again. @param {BlobPart} [source] */
export async function importBytes(source = "") {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return import(url).finally(() => URL.revokeObjectURL(url));
}
