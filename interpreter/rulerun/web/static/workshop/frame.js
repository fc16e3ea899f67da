// Draws the workshop's frame: its bar of tools and its three panes. The style sheet says which panes there is room for.

import { button, door } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { drawDialog } from "./dialogs.js";
import { drawEditor } from "./editor/editor.js";
import { drawFaults } from "./faults.js";
import { drawForms } from "./forms/forms.js";
import { drawResults } from "./results/results.js";

const PANES = { forms: "Make it", yaml: "YAML", results: "Try it" };

export function drawWorkshop(page) {
  const { id, trouble, away, pane, yaml, text, checkedText } = page.state;
  if (trouble) return door("The workshop cannot open that", html("p", {}, trouble), html("a.button", { href: "/" }, "Back to the lobby"));
  if (!id) return [away && html("p.lost", { role: "alert" }, away), html("p.loading", {}, "Opening the workshop…")];
  const tabs = Object.entries(PANES).map(([key, title]) => button(`.${key}-tab`, title, () => page.showPane(key), { "aria-pressed": String(pane === key) }));
  const panes = [
    drawPane("forms", checkedText === null ? html("p.quiet", {}, "Reading the game…") : drawForms(page)),
    drawPane("yaml", [drawEditor(page), drawFaults(page)], button(".plain.hide-yaml", "Hide", () => page.wantYaml(false), { "aria-label": "Hide the YAML" })),
    drawPane("results", checkedText !== null && drawResults(page)),
  ];
  return [
    html(
      "main.workshop",
      { class: `on-${pane} ${yaml ? "with-yaml" : "without-yaml"}`, "data-checked": String(text === checkedText) },
      drawBar(page),
      drawWarning(page),
      html("nav.pane-tabs", { "aria-label": "Parts of the workshop" }, tabs),
      html("div.panes", {}, panes),
      page.state.faults.length > 0 && html("div.paper.fault-bar", {}, drawFaults(page)),
    ),
    drawDialog(page),
  ];
}

function drawPane(name, content, tool) {
  const header = html("header.pane-title", {}, html("h2", {}, PANES[name]), tool);
  return html(`section.paper.pane.${name}-pane`, { "aria-label": PANES[name] }, header, content);
}

function drawBar(page) {
  const { title, name, version, yaml } = page.state;
  const status = !version ? "Not saved yet" : page.unsaved ? `${name} has unsaved changes` : `✓ Saved as ${name}`;
  return html(
    "header.workshop-bar",
    {},
    button("", "← Lobby", () => page.leave()),
    html("div.draft-name", {}, html("h1", {}, title || "Workshop"), html("small", { role: "status" }, status)),
    html(
      "div.workshop-tools",
      {},
      !yaml && button(".show-yaml", "Show the YAML", () => page.wantYaml(true)),
      button("", "Undo", () => page.undo(), { disabled: !page.history.past.length, title: "Ctrl+Z" }),
      button("", "Redo", () => page.redo(), { disabled: !page.history.future.length, title: "Ctrl+Shift+Z" }),
      button("", "Share…", () => page.set({ dialog: { kind: "share" } })),
      button(".main", "Save", () => page.saveNamed(), { title: "Ctrl+S" }),
    ),
  );
}

function drawWarning(page) {
  const { away, conflict, unkept, name } = page.state;
  const warn = (...content) => html("p.workshop-warning", { role: "alert" }, content);
  const download = button("", "Download", () => page.download());
  if (unkept && page.unsaved) return warn("This browser cannot keep your typing. Save it before you leave.", download);
  if (away) return warn(`${away} Your typing is kept in this browser.`, download);
  return conflict && warn(`${name} has been changed outside this page.`, button("", "Keep both…", () => page.askForName()));
}
