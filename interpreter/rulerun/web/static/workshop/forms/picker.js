// The list that opens from a blank: the game's own actions, values and state, with a search.

import { button, dialog } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { grouped, matching, searchBox } from "./search.js";
import { formsOf, update } from "./state.js";

/** `pick` says which list, and `use` is given the part of an edit that the chosen one stands for. */
export async function openPicker(page, title, pick, use) {
  const id = {};
  update(page, { picker: { id, title, pick, use, query: "", choices: null } });
  const reply = await page.ask("choices", { pick }).catch((error) => ({ choices: [], trouble: error.message }));
  const { picker } = formsOf(page);
  if (picker?.id !== id) return;
  change(page, reply);
  if (picker.entered) takeFirst(page);
}

function change(page, changes) {
  update(page, { picker: { ...formsOf(page).picker, ...changes } });
}

function offered({ choices, query, pick }) {
  const found = matching(choices || [], query, (one) => one.label, (one) => `${one.about} ${one.edit.value}`);
  const isNumber = pick.wanted === "number" && /^-?\d+$/.test(query.trim());
  return isNumber ? [{ label: `The number ${query.trim()}`, edit: { value: query.trim() } }, ...found] : found;
}

function take(page, choice) {
  const { picker } = formsOf(page);
  if (!picker) return;
  if (choice.asks) return change(page, { asking: choice, query: "" });
  update(page, { picker: null });
  picker.use(choice.edit);
}

function takeFirst(page) {
  const { picker } = formsOf(page);
  if (picker.asking) return void (picker.query.trim() && take(page, { edit: { ...picker.asking.edit, value: picker.query } }));
  if (!picker.choices) return change(page, { entered: true });
  if (offered(picker).length) take(page, offered(picker)[0]);
}

function moveFocus(event) {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = [...event.currentTarget.querySelectorAll("input, .form-choice")];
  stops[stops.indexOf(document.activeElement) + step]?.focus();
  event.preventDefault();
}

export function drawPicker(page) {
  const { picker } = formsOf(page);
  if (!picker) return null;
  const { title, query, asking, choices, trouble, pick } = picker;
  const onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    takeFirst(page);
  };
  const focus = { key: asking?.asks, onkeydown, autofocus: true, hook: (box, before) => before || queueMicrotask(() => box.focus()), facts: true };
  const box = searchBox(query, asking?.asks || "Search", (typed) => change(page, { query: typed }), focus);
  const drawChoice = (one) =>
    html("li", {}, button(".form-choice", [html("span", {}, one.label), one.about && html("small", {}, one.about)], () => take(page, one)));
  const list = trouble ? html("p.form-fault", {}, trouble) : choices ? grouped(offered(picker), drawChoice) : html("p.quiet", {}, "Looking through the game…");
  const typeIt = { asks: pick.sort === "step" ? "Type the step" : "Type the formula", edit: {} };
  const actions = asking
    ? button(".main", "Add it", () => takeFirst(page), { disabled: !query.trim() })
    : ["step", "formula"].includes(pick.sort) && button(".plain", "Type it as text instead", () => change(page, { asking: typeIt }));
  const content = html("div.form-picker", { onkeydown: moveFocus }, box, !asking && list);
  const close = () => update(page, { picker: null });
  return html("div", { class: asking && "form-asking" }, dialog(title[0].toUpperCase() + title.slice(1), close, content, actions));
}
