// Lists the draft's faults, each with its line and its cures.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { stillNeeded } from "./forms/state.js";
import { lineOf } from "./text_changes.js";

export function drawFaults(page) {
  const { faults, checkedText, text } = page.state;
  const stale = checkedText !== text;
  // A form that is half filled in makes a text with faults, which are no mistake of the person's.
  const needed = faults.length > 0 && !page.state.typed && stillNeeded(page);
  const content = needed ? html("p.unfinished", {}, `Not finished yet. ${needed}`) : faults.length ? html("ul", {}, faults.map((fault) => drawFault(page, fault, stale))) : html("p.no-faults", {}, stale ? "Checking…" : "✓ No faults");
  return html("div.fault-list", { class: stale ? "stale" : "", role: "status", "aria-label": "Faults" }, content);
}

function drawFault(page, fault, stale) {
  const { checkedText } = page.state;
  // The second click of a double click must not take the cure of the next fault.
  const cures = fault.cures.map((cure) => button(".cure", cure.title, (event) => event.detail < 2 && page.cure(cure, checkedText), { disabled: stale }));
  const sign = fault.severity === "error" ? "✗" : "⚠";
  return html(
    "li",
    { class: `is-${fault.severity}` },
    button(".plain", `${sign} Line ${lineOf(checkedText, fault.start)}`, () => page.showText(fault.start, fault.end)),
    html("div", {}, html("p", {}, fault.message), fault.notes.map((note) => html("small", {}, note)), cures),
  );
}
