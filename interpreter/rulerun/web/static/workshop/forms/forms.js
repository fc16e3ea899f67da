// Draws the forms: an overview of the file, and from there the lists, the first steps and the form of each entry.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { drawNewCard, drawNewRule } from "./adding.js";
import { drawEntry } from "./entry.js";
import { drawHome } from "./home.js";
import { drawList } from "./lists.js";
import { drawPicker } from "./picker.js";
import { once } from "./rows.js";
import { back, follow, formsOf, here } from "./state.js";

const VIEWS = {
  home: drawHome,
  entry: drawEntry,
  new_rule: drawNewRule,
  new_card: drawNewCard,
  waiting: () => html("p.quiet", {}, "Adding it…"),
  settings: (page) => drawList(page, "Options and numbers", "For a number within a rule or a card, open that rule or card.", page.state.form.settings),
  cards: (page) => drawList(page, "Change a card", "Open one by its name. With 0 copies it is out of the game.", page.state.form.cards),
  rules: (page) => drawList(page, "Change a rule", "Open one by its name, or turn it off.", page.state.form.rules),
};

function drawUnreadable(page, why) {
  return html(
    "div.form-unreadable",
    { role: "status" },
    html("h3", {}, "The forms cannot read this file yet"),
    html("p.form-fault", {}, why),
    html("p", {}, "They change nothing until it is mended in the YAML. Undo takes back the last change."),
    button("", "Show me the YAML", () => page.showText(page.state.faults[0]?.start ?? 0, page.state.faults[0]?.end ?? 0)),
  );
}

/** A new view starts at its top, and takes the focus from the button that led to it and is gone. */
function arrive(element) {
  element.closest(".pane")?.scrollTo(0, 0);
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/** The second click of a double one often lands on the next view, and would select its words. */
function onmousedown(event) {
  if (event.detail > 1 && !event.target.closest("input, textarea, select, button")) event.preventDefault();
}

export function drawForms(page) {
  const { form, faults } = page.state;
  const [{ view, path }, { arrived, busy, entry }] = [here(page), formsOf(page)];
  const hook = (element, before) => {
    if (before && before.arrived !== arrived) arrive(element);
    queueMicrotask(() => follow(page));
  };
  const why = form ? form.unreadable : faults[0]?.message;
  const content = form && !why ? [view !== "home" && once(".plain.form-back", "← Back", () => back(page)), VIEWS[view](page), drawPicker(page)] : drawUnreadable(page, why);
  const isBusy = Boolean(busy || view === "waiting" || (path && (entry?.asked !== path || formsOf(page).loadedFor !== form)));
  return html("div.forms", { hook, onmousedown, facts: { arrived }, tabindex: -1, "aria-busy": String(isBusy) }, content);
}
