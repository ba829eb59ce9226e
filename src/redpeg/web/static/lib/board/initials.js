import { shipName } from "../messages/messages.js";

/**
 * A short mark for each ship's pegs, no two alike: one letter, or two, or else its number.
 * @param {import("../service/types.js").Ship[]} ships
 */
export function initialsOf(ships) {
  const spellings = ships.map(({ name }) => {
    const [first, ...rest] = shipName(name).replace(/[ -](?=.)/g, "");
    const capital = first.toUpperCase();
    return [capital, capital + (rest[0] ?? ""), capital + (rest.at(-1) ?? "")];
  });
  const marks = spellings.map((own) =>
    own.find((mark) => spellings.every((other) => other === own || !other.includes(mark))),
  );
  return new Map(ships.map(({ name }, i) => [name, marks[i] ?? `#${i + 1}`]));
}
