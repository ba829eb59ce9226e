/** A page whose packs will not download may be of a version that the host has replaced. */

import { VERSION } from "../lib/config.js";
import { controller, FOLDER } from "./register.js";
import { lasts, loading } from "./transport.js";

const LOOK_MS = 10_000;

let hasStarted = false;
loading.addEventListener("change", () => {
  hasStarted ||= loading.ready;
});

/** Whether a new version would help, and reloading into it would lose nothing. */
export const isStranded = () =>
  hasStarted ? loading.solver === "missing" && lasts() : Boolean(loading.failed);

/** Calls back when a download fails, but not for every try. @param {() => unknown} look */
export function whileStranded(look) {
  let looked = -Infinity;
  loading.addEventListener("change", () => {
    if (!isStranded() || performance.now() - looked < LOOK_MS) return;
    looked = performance.now();
    look();
  });
}

/** Where there is a service worker, it brings the new version instead. */
export async function reloadIfRepublished() {
  if (controller()) return;
  const html = await fetch(FOLDER, { cache: "reload" })
    .then((response) => response.text())
    .catch(() => "");
  const published = /<html data-version="(\w+)"/.exec(html)?.[1];
  if (published && published !== VERSION && isStranded()) location.reload();
}
