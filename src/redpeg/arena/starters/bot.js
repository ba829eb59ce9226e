// A Battleship bot. console.log is for answers alone. Print with console.error: --echo shows it.

let rules; // rows, columns, ships (each with a name and a length), touching, ...
let untried; // the squares not yet fired at, each as { row, column } counted from 0
let fired; // the answer to each shot so far: { square, result, ship }
let state;

// Choose one of `untried`. Each result in `fired` is "miss", "hit" or "sunk".
// A good first step: after a hit, fire next to it.
function shoot() {
  return untried[below(untried.length)];
}

// Both ends of each ship, at random.
function place() {
  for (;;) {
    const fleet = {};
    const taken = [];
    for (const { name, length } of rules.ships) {
      const places = placesFor(length).filter((ship) => ship.every((s) => isFree(s, taken)));
      if (!places.length) break; // no room is left: start again
      const ship = places[below(places.length)];
      taken.push(...ship);
      fleet[name] = `${spell(ship[0])} ${spell(ship[length - 1])}`;
    }
    if (Object.keys(fleet).length === rules.ships.length) return fleet;
  }
}

function placesFor(length) {
  const steps = [...Array(length).keys()];
  return allSquares().flatMap(({ row, column }) => [
    steps.map((step) => ({ row, column: column + step })),
    steps.map((step) => ({ row: row + step, column })),
  ]);
}

function isFree({ row, column }, taken) {
  // The least squared distance between two ships: 1 is side by side, and 2 corner to corner.
  const least = rules.touching ? 1 : rules.corners ? 2 : 3;
  const isFar = (other) => (other.row - row) ** 2 + (other.column - column) ** 2 >= least;
  return row < rules.rows && column < rules.columns && taken.every(isFar);
}

function allSquares() {
  return Array.from({ length: rules.rows * rules.columns }, (_, index) => ({
    row: Math.floor(index / rules.columns),
    column: index % rules.columns,
  }));
}

function spell({ row, column }) {
  return `${String.fromCharCode(65 + row)}-${column + 1}`;
}

// A random whole number under `limit`. Unlike Math.random, it lets --seed repeat a run.
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

function hear(message) {
  if (message.type === "new") {
    rules = message.rules;
    state = message.seed;
    untried = allSquares();
    fired = [];
  } else if (message.type === "place") {
    // The fleet has a seed of its own. Otherwise a rival could work it out from your shots.
    const forShots = state;
    state = message.seed;
    console.log(JSON.stringify({ fleet: place() }));
    state = forShots;
  } else if (message.type === "shoot") {
    console.log(JSON.stringify({ square: spell(shoot()) }));
  } else if (message.type === "result") {
    const square = untried.find((other) => spell(other) === message.square);
    untried = untried.filter((other) => other !== square);
    fired.push({ square, result: message.result, ship: message.ship });
  }
}

// import() works whether Node takes this file for a script or for a module.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => hear(JSON.parse(line)));
});
