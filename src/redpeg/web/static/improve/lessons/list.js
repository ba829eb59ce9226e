/** The list of lessons, or one of them. */

import { t } from "../../lib/messages/messages.js";
import { chosenPerson, currentPerson } from "../../lib/players/device.js";
import { transport } from "../../lib/service/service.js";
import { button } from "../../lib/ui/controls.js";
import { el, showPage } from "../../lib/ui/dom.js";
import { icon } from "../../lib/ui/icons.js";
import { actionBar } from "../../lib/ui/layout.js";
import { showLesson } from "./lesson.js";
import { LESSONS, titleOf } from "./lessons.js";

/** @import { Screen } from "../../lib/ui/screen.js" */

/** @param {Screen} screen */
export default async function learn(screen) {
  const [lesson] = screen.params;
  if (lesson) return showLesson(screen, lesson);
  // On the site the list must not wait for Python.
  const person = transport.loading.ready ? await currentPerson() : chosenPerson();
  const done = person?.lessons ?? [];
  const next = LESSONS.find((each) => !done.includes(each));
  const items = LESSONS.map((each, i) => {
    const badge = done.includes(each)
      ? el("span", { class: "done", role: "img", "aria-label": t("learn-finished") }, icon("check"))
      : el("span", {}, i + 1);
    return el("li", {}, el("a", { class: "card", href: `#/learn/${each}` }, badge, titleOf(each)));
  });
  const look = { look: "primary big", icon: /** @type {const} */ ("play") };
  showPage(
    screen.root,
    el(
      "div",
      { class: "page narrow" },
      el("div", {}, el("h1", {}, t("learn-title")), el("p", { class: "soft" }, t("learn-about"))),
      el("ol", { class: "learn-list plain-list" }, items),
      button(t("how-to-title"), "#/rules", { look: "quiet", icon: "book" }),
      actionBar(
        next
          ? button(t("learn-start"), `#/learn/${next}`, look)
          : button(t("learn-play"), "#/", look),
      ),
    ),
  );
}
