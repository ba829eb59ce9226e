/** Letting a friend reach a server that listens only on this computer, and shutting them out again. */

import { t, tNodes } from "../../lib/messages/messages.js";
import { fetchAnswer, onServer } from "../../lib/service/http.js";
import { announce, attempt } from "../../lib/ui/announce.js";
import { button, foldedSection } from "../../lib/ui/controls.js";
import { el } from "../../lib/ui/dom.js";
import { actionBar } from "../../lib/ui/layout.js";
import { anotherTown } from "./play-together.js";

/** @import { Child } from "../../lib/ui/dom.js" */
/** @typedef {{ address: string | null, addresses: string[] }} Network */

/**
 * For when no friend could connect: the button that opens the home network, or else what to do.
 * @param {() => unknown} onChange Called when the server's address has changed.
 * @param {{ pinned?: boolean }} [where] Pinned, the button is the next action of its page.
 */
export async function lanHelp(onChange, { pinned = false } = {}) {
  const title = el("h2", {}, t("lan-title"));
  /** @param {...(Child | Child[])} parts */
  const card = (...parts) => el("div", { class: "card stack" }, title, ...parts, anotherTown());
  if (!(await network()))
    return card(el("p", {}, tNodes("lan-ask", { command: el("code", {}, "redpeg --lan") })));
  const why = el("p", {}, t("lan-why"));
  const offer = [
    el("p", { class: "note" }, t("lan-warning")),
    ...switchButton(t("lan-open"), "open", onChange, pinned ? "primary big" : ""),
  ];
  if (!pinned) return card(why, offer);
  const both = new DocumentFragment();
  both.append(card(why), actionBar(offer));
  return both;
}

/**
 * That the home network is open, with the button that closes it. Null for all but the owner.
 * @param {() => unknown} onChange Called when the server's address has changed.
 */
export async function lanStatus(onChange) {
  const { address, addresses = [] } = (await network()) ?? {};
  if (!address) return null;
  const others = addresses
    .filter((other) => other !== address)
    .flatMap((other) =>
      switchButton(t("lan-use", { address: other }), `open?address=${other}`, onChange),
    );
  return el(
    "div",
    { class: "card stack" },
    el("p", {}, t("lan-is-open", { address: `${address}:${location.port || 80}` })),
    switchButton(t("lan-close"), "close", onChange),
    foldedSection(
      t("lan-trouble"),
      el("p", {}, t("lan-trouble-check")),
      others.length > 0 && el("p", {}, t("lan-trouble-others")),
      ...others,
    ),
    anotherTown(),
  );
}

/** @type {(label: string, path: string, onChange: () => unknown, look?: string) => Node[]} */
function switchButton(label, path, onChange, look) {
  const problem = el("p", { class: "problem", role: "alert" });
  const press = async () => {
    const { address } = (await askSwitch("POST", path)) ?? {};
    announce(address ? t("lan-opened") : t("lan-closed"));
    await onChange();
  };
  return [problem, button(label, attempt(press, problem), { look })];
}

/** Null where the switch is out of reach, as it is through a tunnel. */
const network = () => askSwitch("GET", "").catch(() => null);

/** @type {(method: string, path: string) => Promise<Network | null>} */
async function askSwitch(method, path) {
  const { url } = await fetchAnswer(onServer("/api/switch"));
  return url && fetchAnswer(`${url}/${path}`, { method });
}
