/** Line icons on a 24 by 24 grid. */

import { svg } from "./dom.js";

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";
const PATHS = {
  again: "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 1.5",
  book: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  bulb: "M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 12.5l4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2.5 12C7 4 17 4 21.5 12 17 20 7 20 2.5 12zM12 9.5a2.5 2.5 0 1 0 .01 0",
  flag: "M5 21V4M5 5c5-3 8 3 14 0v9c-6 3-9-3-14 0",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 4-5 14 0 18 5-4 5-14 0-18",
  grid: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  key: "M9 4L7.5 20M16.5 4L15 20M4.5 9H20M4 15h15.5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3A4 4 0 0 0 10.7 19l1.3-1.3",
  minus: "M6 12h12",
  muted: `${SPEAKER}M16.5 9.5l5 5M21.5 9.5l-5 5`,
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  people:
    "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20c0-7 13-7 13 0M16 5a3.5 3.5 0 0 1 0 6.3M18.5 15.5c2 .8 3 2.3 3 4.5",
  phone: "M8 3h8a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM11 17.5h2",
  play: "M7 4.5v15L19.5 12z",
  plus: "M6 12h12M12 6v12",
  shuffle: "M3 7h2c6 0 6 10 12 10h4M3 17h2c6 0 6-10 12-10h4M18 4l3 3-3 3M18 14l3 3-3 3",
  sight: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  sliders: "M4 7h8M18 7h2M4 17h2M12 17h8M15 4.5a2.5 2.5 0 1 0 .01 0M9 14.5a2.5 2.5 0 1 0 .01 0",
  smile: "M12 3a9 9 0 1 0 .01 0M8.5 14.5q3.5 3.5 7 0M9 9.5v.5M15 9.5v.5",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  star: "M12 3l2.7 5.8 6.3.8-4.6 4.4 1.2 6.3-5.6-3.1-5.6 3.1 1.2-6.3L3 9.6l6.3-.8z",
  swap: "M4 10V4h6M20 14v6h-6M4 4l6 6M20 20l-6-6",
  zoom: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  turn: "M20 12a8 8 0 1 1-2.5-5.8L20 8.5M20 4v4.5h-4.5",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
