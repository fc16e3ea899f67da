// Draws the form of one rule, card or other entry.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { drawFaults, drawRow, drawSwitch, drawUndo } from "./rows.js";
import { back, formsOf, go, here } from "./state.js";

export function drawEntry(page) {
  const { entry } = formsOf(page);
  if (entry?.asked !== here(page).path) return html("p.quiet", {}, "Opening…");
  if (entry.unreadable) return drawFaults([{ message: entry.unreadable, severity: "error" }]);
  const section = ({ title, rows }) =>
    html("section.form-section", { key: title, "aria-label": title }, html("h4", {}, title), rows.map((row, index) => drawRow(page, row, `${entry.path} ${title} ${index}`, entry)));
  const card = () => go(page, { view: "entry", path: entry.within }, []);
  return html(
    "div.form-entry",
    { key: entry.path },
    html("header.form-heading", {}, html("h3", {}, entry.title), typeof entry.on === "boolean" && drawSwitch(page, entry)),
    entry.within && formsOf(page).trail.length < 2 && button(".plain", "Open the whole card", card),
    html("p.form-says", { "aria-label": "What it says" }, entry.on === false ? "This rule is turned off." : entry.says || html("span.quiet", {}, unsaid(page, entry))),
    drawFaults(entry.faults),
    entry.sections.map(section),
    html("footer.form-footer", {}, button(".main", "Done", () => back(page)), drawUndo(page, entry, () => back(page))),
  );
}

function unsaid(page, entry) {
  return page.state.sound ? `This ${entry.what} has no rule of its own.` : "Once all is filled in, it is put into plain words here.";
}
