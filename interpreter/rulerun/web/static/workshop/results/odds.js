// Draws what the draft does to the odds: conclusions, reasons to doubt them, plots and tables.

import { button } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { change, runOf } from "./jobs.js";
import { drawBars, drawLengths } from "./plots.js";
import { GAMES, choose, errorsInPlay, isCurrent, run } from "./schedule.js";
import { drawResult, drawStatus } from "./status.js";

const count = (number) => number.toLocaleString("en");

function drawTable({ title, header, rows, notes }) {
  const drawn = rows.map(({ cells: [name, ...cells], marked }) => html("tr", { class: marked ? "clear" : "" }, html("th", { scope: "row" }, name), cells.map((cell) => html("td", {}, cell))));
  const heads = header.map((cell) => html("th", { scope: "col" }, { Base: "Without", "House rule": "With" }[cell] || cell));
  const table = rows.length > 0 && html("div.figures", { tabindex: 0, role: "group", "aria-label": title }, html("table", {}, html("thead", {}, html("tr", {}, heads)), html("tbody", {}, drawn)));
  return [html("h4", {}, title), table, notes.map((note) => html("p.quiet.small-print", {}, note))];
}

function drawVerdict({ conclusions, caveats, games, planned }) {
  if (!conclusions) {
    const why = games < planned ? `The conclusions need all ${count(planned)}, since a lead on the way is often chance.` : "The conclusions also need the worth of each new offer.";
    return html("p.provisional", {}, html("b", {}, `Provisional, after ${count(games)} games. `), why);
  }
  return [
    html("ul.conclusions", { "aria-label": "Conclusions" }, conclusions.map((line) => html("li", {}, line))),
    caveats.length > 0 && html("div.caveat", {}, html("b", {}, "Before you believe it"), caveats.map((line) => html("p", {}, line))),
  ];
}

function drawMore(page, { planned }, current) {
  const round = GAMES.indexOf(planned) + 1;
  const more = () => choose(page, { more: { of: { text: page.state.text, players: page.state.results.players }, round } });
  return round < GAMES.length && button("", `More games: ${count(GAMES[round])}`, more, { disabled: !current });
}

function drawFigures(page, result, current) {
  const { against, wins, turns, lengths, games, players, seed, command, conclusions, tables } = result;
  const key = (name, words) => html("span", {}, html(`i.${name}`), words);
  const reach = (sides) => Math.max(...sides.map((one) => one.high));
  const method = against ? "Both sides play from the same seeds. Where a rule changes nothing, chance alone gives a clear difference in at most 1 run of 20." : "";
  return [
    result.note && html("p.caveat", {}, result.note),
    drawVerdict(result),
    against && html("p.legend", {}, key("without-it", `Without it: ${against}`), key("with-it", "With it")),
    html("h4", {}, "Who wins"),
    drawBars("Wins by seat", wins, Math.min(1, Math.ceil(reach(wins.flatMap((row) => row.sides)) * 10) / 10) || 1),
    html("h4", {}, "How many turns a game takes"),
    drawBars("Length", [{ title: "Average", sides: turns }], Math.max(1, ...turns.map((one) => one.value)) * 1.15),
    drawLengths(lengths),
    conclusions && drawMore(page, result, current),
    html("p.quiet.small-print", {}, `${count(games)} games${against ? " each way" : ""} of ${players}, among sensible bots, seed ${seed}. People may play otherwise. Whiskers show 95% intervals. ${method}`),
    tables && html("details.all-figures", {}, html("summary", {}, "All the figures"), tables.map(drawTable), command && [html("h4", {}, "The same in a terminal, once saved"), html("pre", {}, command.replace(` ${result.draft} `, () => ` ${page.state.name} `))]),
  ];
}

function drawWaiting(page) {
  const { status, of } = runOf(page, "playtest");
  if (status === "stopped" && of) return button("", `Play ${count(GAMES[0])} games`, () => run(page, "odds"));
  return html("p.quiet", {}, "The games start once the rules have been tested for faults…");
}

export function drawOdds(page) {
  if (errorsInPlay(page)) return html("p.nothing-yet", {}, "There are no odds while the rules go wrong in play.");
  const { result, of } = runOf(page, "odds");
  const sofar = isCurrent(page, "odds") && !result.conclusions && result;
  const doing = sofar?.measuring_offers ? "Measuring what each offer is worth…" : `Playing ${count(of?.games || GAMES[0])} games…`;
  const status = drawStatus(page, "odds", doing, sofar && !sofar.measuring_offers ? sofar.games / sofar.planned : undefined);
  const waits = !status && !isCurrent(page, "odds") && page.state.sound && drawWaiting(page);
  return [status, waits, drawResult(page, "odds", (found, current) => drawFigures(page, found, current))];
}

/** The first conclusion, for those who are looking at the rules at work. Its room is kept, so that nothing jumps when it comes. */
export function drawOddsInBrief(page) {
  if (!runOf(page, "at_work").result?.rules.length || errorsInPlay(page)) return null;
  const { result, status } = runOf(page, "odds");
  const { conclusions, caveats } = (isCurrent(page, "odds") && result) || {};
  const words = conclusions?.[0] || (status === "running" ? "Bots are playing for them…" : "Not known yet.");
  const more = button(".plain", caveats?.length ? "Read on before you believe it" : "More", () => change(page, { tab: "odds" }));
  return html("p.odds-in-brief", {}, html("b", {}, "The odds: "), words, " ", more);
}
