/** Says how Python is getting on, whenever the player is waiting for it. */

import { languageChanges, t } from "../lib/messages/messages.js";
import { el } from "../lib/ui/dom.js";
import { isWaiting, waits } from "../lib/ui/waiting.js";
import { loading } from "./transport.js";

export function showProgress() {
  const words = el("span", { id: "progress-words", role: "status" });
  const bar = el("progress", { "aria-labelledby": words.id });
  const banner = el("div", { class: "download", hidden: true }, words, bar);

  function draw() {
    const { ready, progress, failed } = loading;
    const arriving = progress && progress.loaded < progress.total ? progress : null;
    // The solver is fetched only when it is wanted, and is not always wanted by a button.
    banner.hidden = ready ? !progress : !isWaiting() && !failed;
    const said = banner.hidden ? "" : sentence(Boolean(arriving));
    if (words.textContent !== said) words.textContent = said;
    bar.hidden = Boolean(failed);
    // Only a download has a known length. While Python starts, the bar claims no share.
    if (arriving) bar.value = arriving.loaded / arriving.total;
    else bar.removeAttribute("value");
  }

  loading.addEventListener("change", draw);
  waits.addEventListener("change", draw);
  languageChanges.addEventListener("change", draw);
  document.body.append(banner);
  draw();
}

/** @param {boolean} arriving */
function sentence(arriving) {
  const { ready, failed } = loading;
  if (failed) return failed === "download" ? t("site-download-failed") : t("site-start-failed");
  if (ready) return t("site-getting-solver");
  return arriving ? t("site-downloading") : t("site-getting-ready");
}
