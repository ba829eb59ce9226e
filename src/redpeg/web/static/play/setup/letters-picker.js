/** Asking which row letters the other grid has. A wrong guess would make one call mean two squares. */

import { hasOwnLetters, LANGUAGES, LATIN, language, t } from "../../lib/messages/messages.js";
import { radioGroup } from "../../lib/ui/controls.js";
import { el } from "../../lib/ui/dom.js";

const SHOWN = 4;

/**
 * There is no element in a language whose letters are Latin.
 * @param {string} legend
 * @param {(letters: string) => unknown} [onChange]
 */
export function lettersPicker(legend, onChange) {
  /** @type {string | undefined} */
  let letters;
  const element = hasOwnLetters(language)
    ? el(
        "div",
        { class: "stack letters" },
        radioGroup({
          legend,
          look: "segments",
          options: [language, LATIN].map((value) => ({
            value,
            title: [...LANGUAGES[value].letters].slice(0, SHOWN).join(" "),
          })),
          value: "",
          onChange(value) {
            letters = value;
            onChange?.(value);
          },
        }),
        el("p", { class: "soft small" }, t("setup-letters-about")),
      )
    : null;

  /** The answer, if the question was asked. Throws until it has been given. */
  function chosen() {
    if (letters || !element) return letters;
    element.scrollIntoView({ block: "center" });
    throw new Error(t("setup-letters-missing"));
  }

  return { element, chosen };
}
