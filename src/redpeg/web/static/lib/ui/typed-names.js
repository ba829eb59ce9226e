/** Checking a player's or a ship's name as it is typed. The service has the last word. */

import { t } from "../messages/messages.js";

const LONGEST = 30;
const INVISIBLE = /^[\p{Default_Ignorable_Code_Point}\s\u2800]*$/u;

/** The name with single spaces, or "" if nothing in it can be seen. @param {string} name */
export const tidyName = (name) => (INVISIBLE.test(name) ? "" : name.trim().replace(/\s+/g, " "));

/** Whether only letter case, width or spacing tells them apart. @param {...string} names */
export function sameName(...names) {
  const [one, other] = names.map((name) =>
    tidyName(
      name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, ""),
    ).toLowerCase(),
  );
  return one === other;
}

/** @param {string} name */
export const lengthFault = (name) =>
  [...tidyName(name.normalize())].length > LONGEST && t("setup-name-long", { most: LONGEST });
