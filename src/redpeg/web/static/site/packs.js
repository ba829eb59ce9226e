/** Gets Python's packs. xz is slow to undo, so an archive is kept as it is once that is done. */

import { bytesOf, fetched, importBytes, RUNTIME } from "./download.js";

/** @import { Bytes } from "./download.js" */

/** The worker's own address ends in the site's version, which keeps out an older cached copy. */
const INDEX = `packs.json${new URL(import.meta.url).search}`;
const CACHE = `redpeg.unpacked ${RUNTIME}`;

/** @typedef {"python" | "solver"} Pack */
/** @typedef {{ pack: Pack, loaded: number, total: number }} Progress In bytes. */
/** @typedef {{ name: string, size: number }} Published Its name holds its hash. */
/** @typedef {Record<Pack, Published[]> & { decoder: Published }} Index */
/** @typedef {Map<string, Bytes>} Files */

/** Read once, so that both packs are of one version. @type {Index | undefined} */
let known;

/**
 * The files in each of a pack's archives.
 * @param {Pack} pack
 * @param {(progress: Progress) => void} onProgress Told only of what has to be downloaded.
 * @param {() => void} [onWork] Called as the unpacking goes on.
 * @returns {Promise<Files[]>}
 */
export async function download(pack, onProgress, onWork = () => {}) {
  known ??= await fetched(INDEX, (bytes) => new Response(bytes).json());
  const index = /** @type {Index} */ (known);
  const kept = await Promise.all(index[pack].map(({ name }) => unpacked(name)));
  const total = sum(index[pack].map(({ size }, number) => (kept[number] ? 0 : size)));
  if (!total) return /** @type {Files[]} */ (kept);

  const arrived = kept.map(() => 0);
  let failed = false;
  onProgress({ pack, loaded: 0, total });
  const decoder = fetched(index.decoder.name, importBytes);
  const downloads = index[pack].map(async ({ name, size }, number) => {
    if (kept[number]) return kept[number];
    /** @param {Bytes} bytes */
    async function unpack(bytes) {
      if (bytes.length !== size) throw new Error("It was cut short.");
      const { XzReadableStream } = (await decoder).default;
      // This checks xz's checksum.
      return bytesOf(new XzReadableStream(new Response(bytes).body), onWork);
    }
    const archive = await fetched(name, unpack, (bytes) => {
      arrived[number] = Math.min(bytes, size);
      if (!failed) onProgress({ pack, loaded: sum(arrived), total });
    });
    // With no room for it, or no cache at all, the next start unpacks it again.
    keep(name, new Response(archive), index).catch(() => {});
    return filesIn(archive);
  });
  try {
    return (await Promise.all([Promise.all(downloads), decoder]))[0];
  } catch (error) {
    failed = true; // what is still arriving brings the pack no nearer
    throw error;
  }
}

/** @param {string} name */
const keyOf = (name) => new URL(name, RUNTIME).href;

/** An archive's files, if they were kept and are whole. @param {string} name */
async function unpacked(name) {
  try {
    const found = await caches.match(keyOf(name), { cacheName: CACHE });
    return found && filesIn(new Uint8Array(await found.arrayBuffer()));
  } catch {
    return undefined;
  }
}

/** In place of any other version's. @type {(name: string, archive: Response, index: Index) => Promise<void>} */
async function keep(name, archive, { python, solver }) {
  const cache = await caches.open(CACHE);
  const wanted = [...python, ...solver].map((it) => keyOf(it.name));
  for (const key of await cache.keys()) if (!wanted.includes(key.url)) await cache.delete(key);
  await cache.put(keyOf(name), archive);
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** @param {Bytes} archive @returns {Files} */
function filesIn(archive) {
  let at = archive.indexOf(10) + 1;
  const files = new Map();
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.subarray(0, at)))) {
    files.set(name, archive.subarray(at, at + size));
    at += size;
  }
  if (at !== archive.length) throw new Error("The archive is not whole.");
  return files;
}
