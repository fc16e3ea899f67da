// Draws the rows that the server describes: words, blanks that open a list, and fields to type in.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { openPicker } from "./picker.js";
import { add, commit, editOf, formsOf, go, send, type, update } from "./state.js";

/** A button whose row may be gone, and another in its place, by the second click of a double click. */
export function once(name, label, act, settings) {
  return button(name, label, (event) => event.detail < 2 && act(), settings);
}

export function drawFaults(faults = []) {
  return faults.map(({ message, severity }) => html("p.form-fault", { class: `form-${severity}`, role: "status" }, message));
}

/** `key` tells this field from all others, and `rowKey` is where a refusal is shown. */
export function drawField(page, part, key, rowKey, entry) {
  const typed = formsOf(page).typing[key];
  const value = typed ? typed.value : part.value;
  const common = { "aria-label": part.label, "data-field": key };
  const edited = (given, more) => editOf(entry, { ...part.edit, value: given, ...more });
  const choose = (given) => {
    type(page, key, rowKey, given, edited(given, { instant: true }));
    commit(page, key);
  };
  if (part.field === "switch") return html("input", { ...common, type: "checkbox", checked: value, onchange: (event) => choose(event.target.checked) });
  if (part.field === "select") {
    const options = part.options.map(([id, words]) => html("option", { value: id }, words));
    return html("select", { ...common, value, onchange: (event) => choose(event.target.value) }, options);
  }
  const isNumber = part.field === "number";
  const oninput = ({ target }) => type(page, key, rowKey, target.value, isNumber && !/^-?\d+$/.test(target.value) ? null : edited(target.value), part.field !== "code");
  const finish = () => {
    commit(page, key);
    if (formsOf(page).asText === rowKey) update(page, { asText: null });
  };
  // Chromium reports a blur from within the drawing that takes the field away.
  const settings = { ...common, value, oninput, onblur: () => queueMicrotask(() => commit(page, key)), placeholder: part.blank, autocomplete: "off" };
  if (part.field === "long") return html("textarea.form-long", { ...settings, rows: 2 });
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    finish();
  };
  if (part.field === "code") {
    const hook = (box, before) => !before && formsOf(page).asText === rowKey && box.focus();
    return html("textarea.form-code", { ...settings, onkeydown, hook, facts: true, rows: String(value).split("\n").length, spellcheck: "false", autocapitalize: "off" });
  }
  if (isNumber) {
    // A field of numbers reads as empty while it holds only a minus sign, so what is being typed is left alone.
    return html("input.form-number", { ...settings, onkeydown, type: "number", min: part.min, max: part.max, "--digits": String(value).length });
  }
  return [html("input.form-text", { ...settings, onkeydown, type: "text" }), part.inserts && drawInsert(page, part, key, (words) => choose(words), value)];
}

function drawInsert(page, part, key, choose, words) {
  const open = (event) => {
    const box = event.currentTarget.previousSibling;
    const at = box.selectionStart || words.length;
    const gap = at && !/\s$/.test(words.slice(0, at)) ? " " : "";
    openPicker(page, "Put a name or a number into the words", part.inserts, ({ value }) => choose(`${words.slice(0, at)}${gap}{${value}}${words.slice(at)}`));
  };
  return button(".form-tool", "{…}", open, { "aria-label": `Put a name into the ${part.label}`, title: "Put in a name or a number", key });
}

function drawPart(page, part, key, rowKey, entry, row) {
  if (part.field) return drawField(page, part, key, rowKey, entry);
  if (part.note) return html("small.form-note", {}, part.note);
  if (part.open) return button(".form-blank", part.press, () => go(page, { view: "entry", path: part.open }));
  const act = (more) => {
    const edit = editOf(entry, { ...part.edit, ...more });
    return part.opens_new || row.opens_new ? add(page, edit) : send(page, edit, rowKey);
  };
  if (part.press) return once(".form-add", part.press, () => act());
  if (!part.pick) return html("span.form-words", {}, part.words);
  const open = () => openPicker(page, part.adds ? part.label : `Choose the ${part.label}`.replace(/the (what|who|something|how|when)/, "$1").replace(/the (to|from)$/, "where $1"), part.pick, act);
  if (part.adds) return button(".form-add", `+ ${part.words}`, open);
  if (!part.words) return button(".form-blank.form-swap", "▾", open, { "aria-label": part.label, title: "Something else in place of this number" });
  return button(".form-blank", part.words, open, { "aria-haspopup": "dialog", class: part.words.startsWith("'") && "form-joined" });
}

export function drawRow(page, row, key, entry) {
  const { asText, refusals } = formsOf(page);
  const isText = asText === key && row.typed;
  const parts = isText ? drawField(page, row.typed, `${key} text`, key, entry) : row.parts.map((part, index) => drawPart(page, part, `${key} ${index}`, key, entry, row));
  const tool = (sign, label, act, more) => once(".form-tool", sign, act, { "aria-label": label, title: label, ...more });
  const tools = [
    row.raise && tool("↑", "Move this up", () => send(page, editOf(entry, row.raise), key)),
    row.typed && row.parts[0]?.field !== "code" && tool("✎", "Type this row as text", () => update(page, { asText: isText ? null : key }), { "aria-pressed": String(Boolean(isText)) }),
    row.remove && tool("✕", "Take this row out", () => send(page, editOf(entry, row.remove), key)),
  ].filter(Boolean);
  const faults = [...(row.faults || []), ...(refusals[key] ? [{ message: refusals[key], severity: "error" }] : [])];
  const isWide = row.parts.some((part) => ["text", "long", "code"].includes(part.field));
  const kinds = [row.parts[0]?.adds && "form-adding", row.depth && "form-inner", isWide && "form-wide", tools.length && "form-with-tools"];
  return html(
    "div.form-row",
    { key, "--depth": row.depth || 0, class: kinds.filter(Boolean).join(" ") },
    html("div.form-line", {}, html("div.form-parts", {}, parts), tools.length > 0 && html("div.form-tools", {}, tools)),
    [row.about, ...row.parts.map((part) => part.advice)].map((words) => words && html("small.form-about", {}, words)),
    row.needs && html("p.form-fault.form-warning", {}, row.needs),
    drawFaults(faults),
  );
}

export function drawSwitch(page, item) {
  const part = { field: "switch", label: `${item.title} is on`, value: item.on, edit: { do: "turn", path: item.path } };
  const key = `switch ${item.path}`;
  const on = formsOf(page).typing[key]?.value ?? item.on;
  return html("label.form-switch", {}, drawField(page, part, key), on ? "On" : "Off");
}

export function drawUndo(page, item, then) {
  const label = item.undo === "delete" ? "Delete" : "Put back";
  const act = () => {
    then?.();
    send(page, { do: item.undo, path: item.path });
  };
  return item.undo && once(".plain", label, act, { "aria-label": `${label} ${item.title}` });
}
