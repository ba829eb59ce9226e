/** The mute switch and the settings, at the top of every screen. */

import { changeSetting, setting } from "../browser/settings.js";
import { changeLanguage, LANGUAGES, language, t } from "../messages/messages.js";
import { attempt } from "./announce.js";
import { button, iconButton, toggle } from "./controls.js";
import { closeDialogs, openDialog } from "./dialog.js";
import { el, fill, part } from "./dom.js";
import { icon } from "./icons.js";

export function showToolbar() {
  const sound = iconButton("sound", t("settings-sound"), () => {
    changeSetting("sound", !setting("sound"));
    drawSound();
  });
  const drawSound = () => {
    sound.setAttribute("aria-pressed", String(setting("sound")));
    fill(sound, icon(setting("sound") ? "sound" : "muted"));
  };
  drawSound();
  fill(part("tools"), sound, iconButton("sliders", t("settings-title"), openSettings));
}

function openSettings() {
  /** @type {(key: "showMisses" | "alwaysAim" | "faceUp", title: string, summary: string) => Node} */
  const option = (key, title, summary) =>
    toggle(title, summary, setting(key), (on) => changeSetting(key, on));
  const howToPlay = button(t("how-to-title"), "#/rules", { icon: "book" });
  howToPlay.addEventListener("click", closeDialogs);
  openDialog(
    t("settings-title"),
    button(t("settings-language"), openLanguages, { icon: "globe" }),
    option("showMisses", t("settings-show-misses"), t("settings-show-misses-summary")),
    option("alwaysAim", t("settings-always-aim"), t("settings-always-aim-summary")),
    option("faceUp", t("settings-face-up"), t("settings-face-up-summary")),
    howToPlay,
  );
}

function openLanguages() {
  const problem = el("p", { class: "problem", role: "alert" });
  /** @type {(code: string, name: string) => Node} */
  function choice(code, name) {
    const current = code === setting("language") && (!code || code === language);
    const choose = attempt(() => changeLanguage(code).then(closeDialogs), problem);
    const element = button(name, choose, current ? { icon: "check" } : {});
    element.lang = code || language;
    element.ariaPressed = String(current);
    return element;
  }
  const named = Object.entries(LANGUAGES).map(([code, { name }]) => choice(code, name));
  closeDialogs();
  openDialog(t("settings-language"), problem, choice("", t("settings-language-auto")), ...named);
}
