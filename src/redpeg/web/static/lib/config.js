/** Where the page is running. The static site's build defines `globalThis.SITE`. */

/**
 * @typedef {object} Site
 * @property {string | null} server The Redpeg server that "Play a friend" leads to, if any.
 * @property {string} options The service's options as JSON, so that they need no Python.
 */

/** The page's own folder. This file is one below it, as all the site's bundles are. */
export const ROOT = new URL("..", import.meta.url);

/** Null when a Redpeg server serves the page. @type {Site | null} */
export const site = /** @type {any} */ (globalThis).SITE ?? null;

/** On the site, a hash of all its files. */
export const VERSION = globalThis.document?.documentElement.dataset.version;

/**
 * Where one of the page's own files is. The version keeps a browser's cache from mixing two of them
 * where there is no service worker.
 * @param {string} path Such as "art/peg.svg".
 */
export const fileUrl = (path) => new URL(VERSION ? `${path}?v=${VERSION}` : path, ROOT).href;
