/** Handing a link to someone: as text to copy, and as a QR code. */

import { t } from "../messages/messages.js";
import { ask } from "../service/service.js";
import { button, textField } from "./controls.js";
import { el, fill } from "./dom.js";
import { icon } from "./icons.js";

/** @type {(label: string, link: string) => Node} */
export function linkField(label, link) {
  const { input, element } = textField(label, { value: link, readonly: true });
  input.addEventListener("focus", () => input.select());
  return el("div", { class: "entry" }, element, copyButton(input));
}

/** @param {HTMLInputElement | HTMLTextAreaElement} input */
export function copyButton(input, label = t("link-copy"), look = "") {
  const copy = button(
    label,
    async () => {
      const copied = await copyFrom(input);
      fill(copy, icon(copied ? "check" : "copy"), copied ? t("link-copied") : t("link-selected"));
    },
    { icon: "copy", look },
  );
  copy.setAttribute("aria-live", "polite");
  return copy;
}

/**
 * Plain HTTP has no `navigator.clipboard`, but the older command still works there.
 * @param {HTMLInputElement | HTMLTextAreaElement} input
 */
async function copyFrom(input) {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.select();
    return document.execCommand("copy");
  }
}

/** @param {string} link */
export function qrCode(link) {
  const frame = el("div", { class: "qr" });
  ask("POST /api/qr", { text: link }).then(
    (drawing) => {
      const src = `data:image/svg+xml,${encodeURIComponent(drawing)}`;
      fill(frame, el("img", { src, alt: t("link-qr-code") }));
    },
    // The link beside it still works.
    () => frame.remove(),
  );
  return frame;
}
