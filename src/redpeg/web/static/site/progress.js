/** The bar that shows how much of Python has arrived, whenever the player is waiting for it. */

import { languageChanges, t } from "../lib/messages/messages.js";
import { transport } from "../lib/service/service.js";
import { el } from "../lib/ui/dom.js";
import { isWaiting, waits } from "../lib/ui/waiting.js";

export function showProgress() {
  const words = el("span", { id: "progress-words", role: "status" });
  const bar = el("progress", { "aria-labelledby": words.id });
  const banner = el("div", { class: "download", hidden: true }, words, bar);

  function draw() {
    const { ready, progress, failed } = transport.loading;
    const arriving = progress && progress.loaded < progress.total ? progress : null;
    // The solver is fetched only when it is wanted, and is not always wanted by a button.
    banner.hidden = ready ? !arriving : !isWaiting() && !failed;
    const said = banner.hidden ? "" : sentence();
    if (words.textContent !== said) words.textContent = said;
    bar.hidden = Boolean(failed);
    if (arriving) bar.value = arriving.loaded / arriving.total;
    else bar.removeAttribute("value");
  }

  transport.loading.addEventListener("change", draw);
  waits.addEventListener("change", draw);
  languageChanges.addEventListener("change", draw);
  document.body.append(banner);
  draw();
}

function sentence() {
  const { ready, failed } = transport.loading;
  if (failed) return t("site-download-failed");
  return ready ? t("site-getting-solver") : t("site-getting-ready");
}
