/**
 * Every screen, by what follows "#/" in the address. ":" stands for one part and "*" for all the
 * rest. A screen's module and style sheets (from styles/) are fetched when it is first shown.
 */

/** @import { Screen } from "./lib/ui/screen.js" */

const SHOTS = ["firing", "bonus-line", "hint"];
const GAME = ["placing", "battle", "status", ...SHOTS, "result", "invite"];
const DAILY = ["battle", "status", "firing", "result", "daily"];
const REVIEW = ["review", "replay"];
const TABLE = [...SHOTS, "table", "table-dock", "table-pad"];

const match = () => import("./play/match/addresses.js");
const review = () => import("./improve/review/screen.js");

/**
 * The screen is the module's default export, unless another is named.
 * @type {[path: string, load: () => Promise<any>, styles: string[], name?: string][]}
 */
export const ROUTES = [
  ["", () => import("./home/home.js"), ["link-cards", "home"]],
  ["new/:", () => import("./play/match/new-game.js"), ["setup", "link-cards"]],
  ["join/*", () => import("./play/match/join.js"), ["setup", "invite", "link-cards"]],
  ["place", () => import("./play/match/place.js"), ["placing", "invite"]],
  ["game/:", match, GAME, "savedMatch"],
  ["round/:/:/*", match, GAME, "finishedRound"],
  ["seat/:/:/*", match, GAME, "seatLink"],
  ["watch/:/:", match, GAME, "watchLink"],
  ["daily/*", () => import("./play/daily/screen.js"), DAILY],
  ["learn/*", () => import("./improve/lessons/list.js"), ["learn"]],
  ["rules", () => import("./improve/how-to-play.js"), ["how-to-play"]],
  ["practise/*", () => import("./improve/practice.js"), ["review", "record-form", "learn"]],
  ["review/*", review, [...REVIEW, "record-form"], "anyRecord"],
  ["history", () => import("./improve/my-games/screen.js"), ["history", "link-cards"]],
  ["history/:", review, REVIEW],
  [":/:/review", review, REVIEW],
  ["games", () => import("./improve/my-games/games-file.js"), []],
  ["table", () => import("./play/aloud/lobby.js"), ["link-cards", "invite", "table"]],
  ["table/new/*", () => import("./play/aloud/table/setup.js"), ["setup"]],
  ["table/:/*", () => import("./play/aloud/table/play.js"), TABLE],
  ["calls", () => import("./play/aloud/calls/setup.js"), ["setup"]],
  ["calls/:/*", () => import("./play/aloud/calls/play.js"), ["placing", ...TABLE, "calls"]],
];

/**
 * The screen that an address names, or undefined.
 * @param {string} hash Such as "#/game/abc".
 */
export function findRoute(hash) {
  const parts = hash.slice(1).split("/").filter(Boolean);
  for (const [path, load, styles, name = "default"] of ROUTES) {
    const wanted = path.split("/").filter(Boolean);
    const open = wanted.at(-1) === "*";
    if (open) wanted.pop();
    if (open ? parts.length < wanted.length : parts.length !== wanted.length) continue;
    if (wanted.some((word, i) => word !== ":" && word !== parts[i])) continue;
    const params = parts.filter((_, i) => i >= wanted.length || wanted[i] === ":");
    /** @type {() => Promise<(screen: Screen) => unknown>} */
    const screen = async () => (await load())[name];
    return { path, load: screen, styles, params };
  }
}
