/** Making a message into words, as messages/catalogue.py does. No DOM here. */

/** @typedef {Record<string, unknown>} Params */
/**
 * As messages/export.py writes it. `letters` are those of the grid's rows, if they are not Latin.
 * @typedef {{ locale: string, messages: Record<string, any>, letters?: string }} Catalogue
 */

const SHIP = /^(other_)?ships?$/;
const SQUARE = /^((\w+_)?squares?|line_label)$/;
const KNOWN_SHIP = /^([A-Z][a-z]+(?: [a-z]+)?)( \d+)?$/;

/**
 * What the reader calls the ship that is stored under this name.
 * @type {(catalogue: Catalogue, name: string, form?: string) => string}
 */
export function shipForm(catalogue, name, form = "name") {
  const [, kind = "", number = ""] = KNOWN_SHIP.exec(name) ?? [];
  const key = `ship-${kind.toLowerCase().replace(" ", "-")}`;
  if (!catalogue.messages[key]) return format(catalogue, "own-ship", { form, name }).join("");
  return format(catalogue, key, { form }).join("") + (form === "gender" ? "" : number);
}

/** @type {(catalogue: Catalogue, bot: string, form: string) => string} */
const botForm = (catalogue, bot, form) =>
  catalogue.messages[`bot-${bot}`] ? format(catalogue, `bot-${bot}`, { form }).join("") : bot;

/**
 * A square like "D-4", or a row like "D", in the grid's letters.
 * @type {(catalogue: Catalogue, square: string) => string}
 */
export const lettered = ({ letters }, square) =>
  square.replace(/^[A-Z]/, (row) => letters?.[row.charCodeAt(0) - 65] ?? row);

/**
 * A message's pieces in order: strings, and whatever objects were given as parameters.
 * @param {Catalogue} catalogue
 * @param {string} key
 * @param {Params} params
 * @returns {any[]}
 */
export function format(catalogue, key, params) {
  const { locale, messages } = catalogue;

  /** @type {(node: any) => any} */
  function value(node) {
    if (node.param) return argument(node.param, found({ form: "name", ...params }, node.param));
    if (!node.call) return node;
    const { call, on, form, ...options } = node;
    if (call === "FORM") return argument(on.param, found(params, on.param), form);
    if (call === "SQUARE") return lettered(catalogue, on);
    return call === "OR" ? list(value(on), "disjunction") : number(value(on), options);
  }

  /**
   * A parameter's name says whether it holds a ship, a bot or a square.
   * @type {(name: string, given: unknown, form?: string) => any}
   */
  function argument(name, given, form = "name") {
    if (Array.isArray(given)) return given.map((item) => argument(name, item, form));
    if (typeof given !== "string") return given;
    if (SHIP.test(name)) return shipForm(catalogue, given, form);
    if (name === "bot") return botForm(catalogue, given, form);
    return SQUARE.test(name) ? lettered(catalogue, given) : given;
  }

  /** @type {(node: any) => any[]} */
  function pieces(node) {
    if (Array.isArray(node)) return node.flatMap(pieces);
    if (node.message) return pieces(found(messages, node.message));
    if (node.select) return pieces(chosen(node));
    const given = value(node);
    if (Array.isArray(given)) return [list(given, "conjunction")];
    return [typeof given === "number" ? number(given, {}) : given];
  }

  /** @param {any} node */
  function chosen({ select, cases, default: other }) {
    const given = value(select);
    const plural = typeof given === "number" && new Intl.PluralRules(locale).select(given);
    return cases[[given, plural].find((label) => Object.hasOwn(cases, label)) ?? other];
  }

  /** @type {(items: string[], type: Intl.ListFormatType) => string} */
  const list = (items, type) => new Intl.ListFormat(locale, { type }).format(items);
  /** Halves round as they do in Python. @type {(given: number, options: object) => string} */
  const number = (given, options) =>
    given.toLocaleString(locale, { roundingMode: "halfEven", ...options });

  /** @type {(among: Params, name: string) => any} */
  function found(among, name) {
    if (among[name] === undefined) throw new Error(`${name} is missing, in the message ${key}`);
    return among[name];
  }

  return pieces(found(messages, key));
}
