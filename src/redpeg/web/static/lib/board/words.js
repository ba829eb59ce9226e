/** Shots in words. */

import { t } from "../messages/messages.js";

/** @import { Report } from "../service/types.js" */

/**
 * "Hit. Destroyer."
 * @param {Report} report
 */
export function answerOf({ result, ship }) {
  return ship ? t("answer-with-ship", { result, ship }) : t("answer", { result });
}

/**
 * "D-4. Hit. Destroyer."
 * @param {Report} report
 */
export const callOf = (report) => t("call", { square: report.square, answer: answerOf(report) });
