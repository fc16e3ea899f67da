// Draws the lists of all that the game has to change: its options and numbers, its cards and its rules.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { drawFaults, drawRow, drawSwitch } from "./rows.js";
import { grouped, matching, searchBox } from "./search.js";
import { formsOf, go, update } from "./state.js";

export function drawOpener(page, item) {
  return button(".form-title", item.title, () => go(page, { view: "entry", path: item.path }), { title: "Open it" });
}

function drawItem(page, item) {
  const isSetting = !item.deck && item.rows;
  const rows = item.rows?.map((row, index) => drawRow(page, row, `${item.path} list ${index}`));
  const isShort = rows?.length === 1 && item.rows[0].parts.every((part) => part.field !== "text");
  const name = isSetting ? html("b", {}, item.title) : drawOpener(page, item);
  return html(
    "li.form-item",
    { key: item.path, "data-path": item.path, class: item.on === false && "form-off" },
    html("div.form-heading", {}, name, isShort && rows, typeof item.on === "boolean" && drawSwitch(page, item)),
    (item.about || item.foundIn) && html("small.form-about", {}, item.foundIn && html("i", {}, `${item.foundIn}. `), item.about),
    !isShort && rows && html("div.form-fields", {}, rows),
    drawFaults(item.faults),
  );
}

function found(page, items) {
  const labels = (item) => (item.rows || []).map((row) => row.parts[0].words).join(" ");
  return matching(items, formsOf(page).search, (item) => item.title, (item) => `${item.about} ${item.path} ${item.group} ${labels(item)}`);
}

export function drawSearch(page, label) {
  return searchBox(formsOf(page).search, label, (search) => update(page, { search }));
}

export function drawFound(page, items) {
  return grouped(found(page, items), (item) => drawItem(page, item));
}

export function drawList(page, title, advice, items) {
  return [html("h3", {}, title), html("p.quiet", {}, advice), drawSearch(page, "Search"), drawFound(page, items)];
}
