/** Buttons and form controls in the game's look. Each is a real button or input underneath. */

import { t } from "../messages/messages.js";
import { attempt } from "./announce.js";
import { el, fill, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { actionBar } from "./layout.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string | Node} label
 * @param {string | ((event: MouseEvent) => unknown)} action A listener, or an address to go to.
 * @param {{ look?: string, icon?: IconName }} [options] Looks: primary, big, quiet.
 */
export function button(label, action, options = {}) {
  const look = `button ${options.look ?? ""}`;
  const face = [options.icon && icon(options.icon), label];
  return typeof action === "string"
    ? el("a", { class: look, href: action }, face)
    : el("button", { class: look, type: "button", onclick: action }, face);
}

/** A label with a name in it, which is cut short sooner than broken. @param {string} words */
export const oneLine = (words) => el("span", { class: "one-line" }, words);

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function iconButton(name, label, onclick) {
  const named = { "aria-label": label, title: label };
  return el("button", { class: "icon-button", type: "button", onclick, ...named }, icon(name));
}

/**
 * @template {string} Value
 * @typedef {{ value: Value, title: string, summary?: string, art?: Element }} RadioOption
 */

/**
 * Pick one of a few.
 * @template {string} Value
 * @param {object} group
 * @param {string} group.legend
 * @param {"cards" | "segments"} group.look
 * @param {RadioOption<Value>[]} group.options
 * @param {string} group.value
 * @param {(value: Value) => unknown} group.onChange
 * @param {string} [group.name] Groups with one name share one choice.
 */
export function radioGroup({ legend, look, options, value, onChange, name = uniqueId() }) {
  const cards = options.map((option) =>
    el(
      "label",
      { class: "choice" },
      el("input", {
        type: "radio",
        name,
        value: option.value,
        checked: option.value === value,
        onchange: () => onChange(option.value),
      }),
      option.art,
      el(
        "span",
        {},
        el("strong", {}, option.title),
        option.summary && el("small", {}, option.summary),
      ),
    ),
  );
  return el(
    "fieldset",
    { class: `choices ${look}` },
    el("legend", {}, legend),
    el("div", { class: "choice-list" }, cards),
  );
}

/**
 * @param {string} title
 * @param {string} summary
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 */
export function toggle(title, summary, checked, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  const words = el("span", {}, title, summary && el("small", {}, summary));
  return el("label", { class: "switch" }, words, input);
}

/**
 * A labelled line of text.
 * @param {string} label
 * @param {import("./dom.js").Attributes} [attributes]
 */
export function textField(label, attributes = {}) {
  const input = el("input", { class: "input", type: "text", autocomplete: "off", ...attributes });
  return { input, element: el("label", { class: "field" }, el("span", {}, label), input) };
}

/**
 * A whole number with buttons for less and more. What is typed is passed on even if it is out of
 * range, with 0 for no number, so that the form can say what is wrong.
 * @param {string} label
 * @param {{ value: number, least: number, most: number }} range
 * @param {(value: number) => unknown} onChange
 */
export function stepper(label, { value, least, most }, onChange) {
  const input = el("input", { type: "text", inputmode: "numeric", "aria-label": label, value });
  const typed = () => Number(/^\s*\d{1,9}\s*$/.exec(input.value.normalize("NFKC")));
  /** @param {number} step */
  const move = (step) => {
    input.value = String(Math.min(most, Math.max(least, typed() + step)));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  input.addEventListener("input", () => onChange(typed()));
  const element = el(
    "span",
    { class: "stepper" },
    iconButton("minus", t("page-less", { label }), () => move(-1)),
    input,
    iconButton("plus", t("page-more", { label }), () => move(1)),
  );
  return { input, element };
}

/**
 * A line to stand beside a field and say what is wrong with it. While it says something, `formPage`
 * does not submit.
 * @param {HTMLInputElement} input
 */
export function fieldError(input) {
  const element = el("p", { class: "field-error", id: uniqueId(), "aria-live": "polite" });
  input.setAttribute("aria-describedby", element.id);
  /** @param {string | false} words */
  function show(words) {
    input.setCustomValidity(words || "");
    input.setAttribute("aria-invalid", String(Boolean(words)));
    if (element.textContent !== (words || "")) fill(element, words);
  }
  return { element, show };
}

/**
 * Something that most players do not need, folded away.
 * @param {string} summary
 * @param {...import("./dom.js").Child} children
 */
export function foldedSection(summary, ...children) {
  const inside = el("div", { class: "stack" }, children);
  return el("details", { class: "more" }, el("summary", {}, summary), inside);
}

/**
 * A page that is a form. Its button stays in sight, and shows a failure of `onSubmit` above it
 * until the player changes something.
 * @param {{ submit: string, onSubmit: () => unknown, look?: string, draft?: { keep(): void } }} form
 * @param {...import("./dom.js").Child} children
 */
export function formPage({ submit, onSubmit, look = "", draft }, ...children) {
  const problem = el("p", { class: "problem" });
  const bar = actionBar(
    el("div", { role: "alert" }, problem),
    el("button", { class: "button primary big" }, submit),
  );
  bar.classList.add("form-submit");
  const form = el("form", { class: `page setup ${look}`, novalidate: true }, children, bar);

  function check() {
    const wrong = [...form.querySelectorAll("input")].find(({ validity }) => !validity.valid);
    if (!wrong) return onSubmit();
    wrong.closest("details")?.setAttribute("open", "");
    wrong.focus({ preventScroll: true });
    wrong.scrollIntoView({ block: "center" });
    throw new Error(wrong.validationMessage);
  }

  /** Enter in a text field submits only if nothing is left to choose. @param {KeyboardEvent} event */
  function toNextField(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const fields = [...form.querySelectorAll("input")].filter(
      ({ type, checked, offsetParent }) => offsetParent && (type !== "radio" || checked),
    );
    const at = fields.findIndex((field) => field === event.target && field.type === "text");
    if (at < 0 || at === fields.length - 1) return;
    event.preventDefault();
    fields[at + 1].focus();
  }

  form.addEventListener("submit", attempt(check, problem));
  form.addEventListener("input", () => fill(problem));
  for (const type of ["input", "change", "click"]) form.addEventListener(type, () => draft?.keep());
  form.addEventListener("keydown", toNextField);
  return form;
}
