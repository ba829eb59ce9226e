/** The lessons in order. */

import { t } from "../../lib/messages/messages.js";

export const LESSONS = ["checkerboard", "follow", "name", "spread"];

/** @param {string} lesson */
export const titleOf = (lesson) => t(`learn-title-${lesson}`);
