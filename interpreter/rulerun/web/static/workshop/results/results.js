// The workshop's pane of results: faults that show only in play, the rules at work, the odds, and the ways out.

import { button, counted } from "../../shared/controls.js";
import { html, memo } from "../../shared/dom.js";
import { drawAtWork, drawEnlarged } from "./at_work.js";
import { change, runOf } from "./jobs.js";
import { printSheet, startGame } from "./leaving.js";
import { drawOdds, drawOddsInBrief } from "./odds.js";
import { choose } from "./schedule.js";
import { drawPlace, drawResult } from "./status.js";

export { checked } from "./schedule.js";

const TABS = { at_work: "At work", odds: "The odds" };

function sentence(words) {
  return `${words[0].toUpperCase()}${words.slice(1)}${/[.?]$/.test(words) ? "" : "."}`;
}

function drawFault(page, fault, current) {
  const title = fault.severity === "error" ? "⚠ This goes wrong in play" : "⚠ Found in play";
  const notes = fault.notes.map((note) => html("li", {}, sentence(note)));
  const header = html("header", {}, html("b", {}, title), drawPlace(page, fault, current));
  return html("div.play-fault", { class: fault.severity }, header, html("p", {}, sentence(fault.message)), fault.text && html("pre", {}, fault.text), html("ul", {}, notes));
}

function drawPlayers(page) {
  const { players, fewest, most } = runOf(page, "at_work").result || {};
  if (!(fewest < most)) return null;
  const counts = Array.from({ length: most - fewest + 1 }, (_, more) => html("option", { value: fewest + more }, counted(fewest + more, "player")));
  const value = Math.max(fewest, Math.min(most, page.state.results.players || players));
  return html("select", { "aria-label": "Players", value, onchange: (event) => choose(page, { players: Number(event.target.value) }) }, counts);
}

/** It is drawn again only when one of the things that `drawResults` lists has changed. */
function drawPane(page, { tab = "at_work", enlarged }, sound) {
  const tabs = Object.entries(TABS).map(([name, label]) => button("", label, () => change(page, { tab: name }), { "aria-pressed": String(name === tab) }));
  const faults = runOf(page, "playtest").result?.faults.length > 0 && drawResult(page, "playtest", (found, current) => found.faults.map((fault) => drawFault(page, fault, current)));
  const once = (act) => (event) => event.detail < 2 && act(page);
  return html(
    "div.results",
    {},
    html("div.results-bar", {}, html("div.segments", { role: "group", "aria-label": "Results" }, tabs), drawPlayers(page)),
    !sound && html("p.caveat", {}, "The rules cannot be played yet. Once their faults are mended, bots will try them here."),
    faults,
    html("div.results-body", { key: tab }, tab === "odds" ? drawOdds(page) : [drawOddsInBrief(page), drawAtWork(page)]),
    html("div.ways-out", {}, button(".main", "Start a game with it", once(startGame), { disabled: !sound }), button("", "Print the sheet", once(printSheet), { disabled: !sound })),
    enlarged && drawEnlarged(page),
  );
}

export function drawResults(page) {
  const { results, sound, text, beneath, name } = page.state;
  return memo(drawPane, page, results, sound, text, beneath, name);
}
