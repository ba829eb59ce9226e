// Plays back the games that watching.py puts in a report. Names only ever become text nodes.

/** @typedef {[row: number, column: number, result: string, call: string]} Report */
/**
 * @typedef {object} Game
 * @property {string} title
 * @property {string[]} names
 * @property {number[][][]} fleets Each ship's first and last row and column.
 * @property {[shooter: number, report: number][]} shots
 * @property {string} ending
 */

const [CELL, EDGE] = [30, 22]; // as in core/picture.py, which draws the empty grids

/** @type {(id: string) => any} */
const byId = (id) => document.getElementById(id);
/** @type {{reports: Report[], games: Game[]}} */
const { reports, games } = JSON.parse(byId("games").textContent);
/** @type {HTMLElement[]} */
const figures = [...byId("watch").querySelectorAll("figure")];
const layers = figures.map((figure) => add(figure.querySelectorAll("svg")[0], "g", {}));

let game = games[0];
let fired = 0;
let timer = 0;

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function add(parent, tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return parent.appendChild(element);
}

/** @param {number} index A row or a column. */
function centre(index) {
  return EDGE + CELL * (index + 0.5);
}

/** @param {number} owner */
function drawGrid(owner) {
  const layer = layers[owner];
  const title = `Fleet of ${game.names[owner]}`;
  figures[owner].children[0].textContent = title;
  figures[owner].children[1].setAttribute("aria-label", title);
  layer.replaceChildren();
  for (const [top, left, bottom, right] of game.fleets[owner]) {
    const d = `M${centre(left)} ${centre(top)}L${centre(right)} ${centre(bottom)}`;
    add(layer, "path", { class: "hull", d });
  }
  game.shots.slice(0, fired).forEach(([shooter, report], number) => {
    if (shooter === owner) return;
    const [row, column, result] = reports[report];
    const peg = add(layer, "g", { transform: `translate(${centre(column)} ${centre(row)})` });
    add(peg, "circle", { class: result, r: result === "miss" ? 5.5 : 9.5 });
    if (result === "sunk") add(peg, "path", { class: "cross-out", d: "M-4 -4l8 8m0 -8l-8 8" });
    if (number === fired - 1) add(peg, "path", { class: "latest", d: "M-14 -14h28v28h-28z" });
  });
}

/** @param {number} shots */
function show(shots) {
  fired = Math.max(0, Math.min(shots, game.shots.length));
  const over = fired === game.shots.length;
  drawGrid(0);
  drawGrid(1);
  let call = `${game.names[game.shots[0][0]]} fires first.`;
  if (fired) {
    const [shooter, report] = game.shots[fired - 1];
    const own = game.shots.slice(0, fired).filter(([other]) => other === shooter).length;
    call = `${game.names[shooter]}, shot ${own}: ${reports[report][3]}`;
  }
  if (over) pause();
  byId("call").textContent = over ? `${call} ${game.ending}` : call;
  Object.assign(byId("shot"), { max: game.shots.length, value: fired });
}

function play() {
  pause();
  if (fired === game.shots.length) show(0);
  timer = setInterval(() => show(fired + 1), Number(byId("speed").value));
  byId("play").textContent = "Pause";
  byId("call").setAttribute("aria-live", "off"); // too quick to read aloud
}

function pause() {
  clearInterval(timer);
  timer = 0;
  byId("play").textContent = "Play";
  byId("call").setAttribute("aria-live", "polite");
}

/** @param {number} shots */
function goTo(shots) {
  pause();
  show(shots);
}

function chooseGame() {
  game = games[byId("game").value];
  goTo(0);
}

function chooseBot() {
  const name = byId("bot").value;
  const options = games.map(({ title }, index) => new Option(title, `${index}`));
  byId("game").replaceChildren(...options.filter((_, i) => !name || games[i].names.includes(name)));
  chooseGame();
}

/** @type {Record<string, () => void>} */
const actions = {
  start: () => goTo(0),
  back: () => goTo(fired - 1),
  play: () => (timer ? pause() : play()),
  step: () => goTo(fired + 1),
  end: () => goTo(game.shots.length),
};
/** @type {Record<string, string>} */
const KEYS = { Home: "start", ArrowLeft: "back", " ": "play", ArrowRight: "step", End: "end" };

for (const [id, action] of Object.entries(actions)) byId(id).onclick = action;
byId("watch").tabIndex = -1; // a click on a grid brings the keys here
byId("watch").onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const { key, target } = event;
  const hasOwnUse =
    target instanceof HTMLSelectElement || (key === " " && target instanceof HTMLButtonElement);
  if (!KEYS[key] || hasOwnUse || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  actions[KEYS[key]]();
};
byId("shot").oninput = () => goTo(Number(byId("shot").value));
byId("speed").onchange = () => timer && play();
byId("game").onchange = chooseGame;
byId("bot").onchange = chooseBot;

const names = [...new Set(games.flatMap((each) => each.names))].sort((a, b) => a.localeCompare(b));
byId("bot").append(new Option("Any", ""), ...names.map((name) => new Option(name, name)));
chooseBot();
