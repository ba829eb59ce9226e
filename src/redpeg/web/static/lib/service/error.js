/** The one way in which the service fails. Its message is fit to show. */
export class ServiceError extends Error {
  /**
   * @param {object} error
   * @param {string} error.message
   * @param {string} error.code One of those in core/errors.py, or "".
   * @param {string[][]} [error.doubts] At the table: sets of earlier answers that may be wrong.
   * @param {string} [error.ship] At the table: the ship to compare with the answers.
   * @param {number} [error.line] In a record: the line at fault.
   * @param {number} [error.progress] While the solver warms up: the share that is done.
   * @param {boolean} [error.retryable] Whether the same request may yet succeed.
   */
  constructor({ message, code, doubts, ship, line, progress, retryable = false }) {
    super(message);
    this.code = code;
    this.doubts = doubts;
    this.ship = ship;
    this.line = line;
    this.progress = progress;
    this.retryable = retryable;
  }
}

const FINAL = ["no_game", "bad_token", "bad_invite", "bad_code", "too_new", "damaged", "no_player"];

/** Whether a game did not open for a reason that asking again cannot change. @param {unknown} error */
export const isFinal = (error) => error instanceof ServiceError && FINAL.includes(error.code);

/** The error for an address that leads to no game. @param {string} message */
export const noGame = (message) => new ServiceError({ message, code: "no_game" });
