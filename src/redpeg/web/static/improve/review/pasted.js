/** Where the browser keeps a record that was given for review. */

import { removeStored } from "../../lib/browser/storage.js";

export const DRAFT = "record-draft";
export const PASTED = "pasted-record";

/** It may hold the name and the game of someone who has been erased. */
export function forgetPasted() {
  removeStored(DRAFT);
  removeStored(PASTED);
}
