// A bot in JavaScript. Try it with: redpeg bench "cmd:node examples/hunter.js"
// Answers go to stdout, one JSON object a line. Use console.error for anything else.

let rules, state, untried, hits;

// Numbers from the referee's seed, so that a run can be repeated.
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return Math.floor((state / 2 ** 32) * limit);
}

const name = ([row, column]) => `${String.fromCharCode(65 + row)}-${column + 1}`;
const parse = (square) => [square.charCodeAt(0) - 65, Number(square.slice(2)) - 1];
const apart = (a, b) => [Math.abs(a[0] - b[0]), Math.abs(a[1] - b[1])];

function place() {
  const fleet = {};
  const taken = [];
  const gap = rules.touching ? 1 : rules.corners ? 1.4 : 2; // corners are 1.41 apart
  const free = (square) =>
    square[0] < rules.rows &&
    square[1] < rules.columns &&
    taken.every((other) => Math.hypot(...apart(square, other)) >= gap);
  for (const ship of rules.ships) {
    let squares;
    let tries = 0;
    do {
      if (++tries > 1000) return place(); // no room is left: start again
      const [row, column, down] = [below(rules.rows), below(rules.columns), below(2)];
      squares = Array.from(Array(ship.length), (_, i) => [row + i * down, column + i * (1 - down)]);
    } while (!squares.every(free));
    taken.push(...squares);
    fleet[ship.name] = `${name(squares[0])} ${name(squares.at(-1))}`;
  }
  return fleet;
}

function shoot() {
  const beside = untried.filter((s) => hits.some((hit) => Math.hypot(...apart(s, hit.at)) === 1));
  const checkerboard = untried.filter(([row, column]) => (row + column) % 2 === 0);
  const choices = [beside, checkerboard, untried].find((squares) => squares.length);
  return name(choices[below(choices.length)]);
}

function hear(message) {
  if (message.type === "new") {
    [rules, state, untried, hits] = [message.rules, message.seed, [], []];
    for (let row = 0; row < rules.rows; row++) {
      for (let column = 0; column < rules.columns; column++) untried.push([row, column]);
    }
  } else if (message.type === "place") {
    // The fleet has a seed of its own. Otherwise a rival could work it out from your shots.
    const forShots = state;
    state = message.seed;
    console.log(JSON.stringify({ fleet: place() }));
    state = forShots;
  } else if (message.type === "shoot") {
    console.log(JSON.stringify({ square: shoot() }));
  } else if (message.type === "result") {
    const { square, result, ship } = message;
    untried = untried.filter((other) => name(other) !== square);
    if (result === "hit") hits.push({ at: parse(square), ship });
    if (result === "sunk" && ship) hits = hits.filter((hit) => hit.ship !== ship);
  }
}

// import() works whether Node takes this file for a script or for a module.
import("node:readline").then(({ createInterface }) => {
  createInterface({ input: process.stdin }).on("line", (line) => hear(JSON.parse(line)));
});
