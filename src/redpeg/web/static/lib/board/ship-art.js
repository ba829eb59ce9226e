/** Ships seen from above, bow to the right. A square is 100 units, with a hole at its middle. */

import { svg } from "../ui/dom.js";

/** @import { Ship } from "../service/types.js" */
/** @typedef {{ hull: string, deck: string, under?: Element[], over: Element[] }} Drawing */

/** @type {(look: string, d: string) => Element} */
const path = (look, d) => svg("path", { class: look, d });

/** @type {(x: number, y: number, width: number, height: number, rx?: number) => Element} */
const box = (x, y, width, height, rx = 5) =>
  svg("rect", { class: "fitting", x: x - width / 2, y: y - height / 2, width, height, rx });

/** The lines between squares, where fittings can stand clear of the holes. */
const gaps = (/** @type {number} */ end) =>
  Array.from({ length: end / 100 - 1 }, (_, i) => 100 * (i + 1));

/**
 * An outline with a pointed bow.
 * @param {number} stern Its x.
 * @param {number} tip The bow's x.
 * @param {number} half Half the beam.
 * @param {number} bow How far the taper runs.
 * @param {number} round How far the stern's curve runs.
 */
function pointed(stern, tip, half, bow, round) {
  const [top, bottom, shoulder] = [50 - half, 50 + half, tip - bow];
  const flare = tip - bow * 0.35;
  return `M${stern + round} ${top}H${shoulder}Q${flare} ${top} ${tip} 50
    Q${flare} ${bottom} ${shoulder} ${bottom}H${stern + round}
    Q${stern} ${bottom} ${stern} ${50 + half * 0.3}V${50 - half * 0.3}
    Q${stern} ${top} ${stern + round} ${top}z`;
}

/**
 * A gun house around a hole.
 * @param {number} x
 * @param {1 | -1} facing
 * @param {number[]} barrels Each barrel's offset from the centre line.
 * @param {number} size
 */
function turret(x, facing, barrels, size) {
  const guns = barrels.map((y) => `M${x} ${50 + y}h${facing * (size / 2 + 19)}`).join("");
  return [path("gun", guns), box(x, 50, size, size, size * 0.36)];
}

/** @type {(x: number) => Element} */
const aeroplane = (x) =>
  path("fitting", `M${x + 20} 46l-13-4-9-15h-6l3 15-8 1-5-6v18l5-6 8 1-3 15h6l9-15z`);

/** @satisfies {Record<string, (end: number) => Drawing>} */
const KINDS = {
  carrier: (end) => {
    /** @param {number} i How far inside the hull. */
    const outline = (i) => `M${8 + i} ${22 + i}H${end * 0.16}L${end * 0.22} ${8 + i}H${end * 0.66}
      L${end * 0.74} ${22 + i}L${end - 8 - i} ${27 + i}V${73 - i}L${end * 0.8} ${78 - i}
      L${end * 0.75} ${91 - i}H${end * 0.3}L${end * 0.25} ${78 - i}H${8 + i}z`;
    const lines = `M22 35v30M29 35v30M${end * 0.24} 22H${end * 0.64}`;
    const island = [box(end * 0.56, 81, end * 0.17, 20), box(end * 0.58, 81, end * 0.05, 10, 3)];
    return {
      hull: outline(0),
      deck: outline(6),
      over: [path("paint", lines), ...gaps(end).map(aeroplane), ...island],
    };
  },
  battleship: (end) => ({
    hull: pointed(6, end - 3, 38, Math.min(150, end * 0.5), 60),
    deck: pointed(13, end - 15, 31, Math.min(140, end * 0.45), 55),
    over: [
      ...(end > 200 ? [box(end / 2 - 8, 50, end - 250, 46, 14)] : []),
      ...gaps(end)
        .slice(1, -1)
        .flatMap((x) => [box(x, 50, 34, 62, 9), box(x, 50, 16, 28, 8)]),
      ...turret(50, 1, [-11, 0, 11], 44),
      ...turret(end - 50, -1, [-9, 0, 9], 36),
    ],
  }),
  cruiser: (end) => ({
    hull: pointed(6, end - 3, 32, Math.min(110, end * 0.45), 40),
    deck: pointed(13, end - 16, 25, Math.min(100, end * 0.4), 34),
    over: [
      ...gaps(end).map((x) => box(x, 50, 26, 26, 13)),
      ...turret(50, -1, [-6, 6], 36),
      ...turret(end - 50, 1, [-6, 6], 34),
    ],
  }),
  destroyer: (end) => ({
    hull: pointed(8, end - 1, 28, Math.min(130, end * 0.5), 4),
    deck: pointed(14, end - 17, 22, Math.min(116, end * 0.44), 2),
    over: [
      svg("circle", { class: "paint", cx: 50, cy: 50, r: 19 }),
      ...gaps(end).map((x) => path("fitting", `M${x - 22} 33h30l16 10v14l-16 10h-30z`)),
      ...gaps(end).map((x) => path("gun", `M${x - 10} 43v14M${x + 2} 43v14`)),
      path("gun", `M${end - 50} 50h28`),
    ],
  }),
  submarine: (end) => {
    /** @param {number} i How far inside the hull. */
    const outline = (i) => `M${12 + i * 3} 50Q30 ${23 + i} 100 ${23 + i}H${end - 42}
      C${end + 6 - i} ${23 + i} ${end + 6 - i} ${77 - i} ${end - 42} ${77 - i}
      H100Q30 ${77 - i} ${12 + i * 3} 50z`;
    const tower = Math.floor(end / 200) * 100 + (end % 200 ? 50 : 0);
    return {
      hull: outline(0),
      deck: outline(8),
      under: [
        path("fitting", "M48 50L24 15H11l5 35-5 35h13z"),
        path("fitting", `M${end - 62} 50l-12-40h-15v80h15z`),
      ],
      over: [box(tower, 50, end % 200 ? 84 : 56, 36, 18)],
    };
  },
  patrol: (end) => ({
    hull: pointed(16, end - 5, 31, 85, 10),
    deck: pointed(25, end - 20, 22, 72, 5),
    under: [box(14, 39, 16, 14, 4), box(14, 61, 16, 14, 4)],
    over: gaps(end).map((x) => path("fitting", `M${x - 18} 34h24q20 16 0 32h-24z`)),
  }),
  dinghy: () => ({ hull: pointed(11, 95, 30, 52, 12), deck: pointed(20, 82, 21, 40, 6), over: [] }),
};

/** @typedef {keyof typeof KINDS} Kind */

/** @type {Kind[]} */
const BY_LENGTH = ["patrol", "destroyer", "battleship"];

/**
 * A ship looks like its name where that is a known one, and else like others of its length.
 * @param {Ship} ship
 * @returns {Kind}
 */
function kindOf({ name, length }) {
  if (length === 1) return "dinghy";
  const kinds = /** @type {Kind[]} */ (Object.keys(KINDS));
  const named = kinds.find((kind) => kind !== "dinghy" && name.toLowerCase().includes(kind));
  return named ?? BY_LENGTH[length - 2] ?? "carrier";
}

/**
 * @param {Ship} ship
 * @param {number} [pegged] How many holes hold a red peg, counted from the stern.
 */
export function shipArt(ship, pegged = 0) {
  const [kind, end] = [kindOf(ship), ship.length * 100];
  /** @type {Drawing} */
  const { hull, deck, under = [], over } = KINDS[kind](end);
  const holes = Array.from({ length: ship.length }, (_, i) =>
    svg("circle", { class: i < pegged ? "hole pegged" : "hole", cx: 50 + 100 * i, cy: 50, r: 12 }),
  );
  return svg("svg", { class: `ship-art ${kind}`, viewBox: `0 0 ${end} 100`, "aria-hidden": true }, [
    path("wake", hull),
    ...under,
    path("hull", hull),
    path("deck", deck),
    ...over,
    ...holes,
  ]);
}
