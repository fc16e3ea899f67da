// Draws the draft's rules at work: what each says, how often it acts, and its moments.

import { button, dialog } from "../../shared/controls.js";
import { html } from "../../shared/dom.js";
import { playerAt } from "../../shared/looks.js";
import { change, runOf } from "./jobs.js";
import { playFromHere } from "./leaving.js";
import { drawPicture, picturesOf } from "./picture.js";
import { choose, isCurrent } from "./schedule.js";
import { drawPlace, drawResult, drawStatus } from "./status.js";

const OPEN_AT_FIRST = 3; // With more rules, only those that were edited last start open.
const LABELS = { Acts: "How often", Used: "Used by", From: "Comes from" };
const SEEDS_APART = 100000; // further than any search for a moment goes

/** What is open of a rule: whether it is at all, which `moment`, and which `picture` of that. */
function shownOf(page, rule) {
  return page.state.results.shown?.[rule.key] || {};
}

function show(page, rule, changes) {
  change(page, { shown: { ...page.state.results.shown, [rule.key]: { ...shownOf(page, rule), ...changes } } });
}

function drawChoice(name, labels, chosen, pick) {
  const buttons = labels.map((label, index) => button("", label, () => pick(index), { "aria-pressed": String(index === chosen) }));
  return html("div.segments", { role: "group", "aria-label": name }, buttons);
}

function drawWords(moment) {
  const lines = (name, some) => some.map((line) => html(name, {}, line.replace(" -> ", " → ")));
  return [html("p.moment-heading", {}, moment.heading), html("ul.moment-lines", {}, lines("li.led-up", moment.before), lines("li.told", moment.said), lines("li.came-of-it", moment.outcome), lines("li.led-up", moment.next))];
}

function drawPlayButton(page, moment, current) {
  const busy = runOf(page, "trial").status === "running";
  return button("", "▶ Play from here", () => playFromHere(page, moment.trial, moment.directions), { disabled: !current || busy });
}

function captionOf({ title, view }) {
  return `${title}, as ${playerAt(view, view.seat).name} sees it`;
}

function drawMoment(page, result, rule, current) {
  const shown = shownOf(page, rule);
  const index = rule.moments[shown.moment] ? shown.moment : 0;
  const moment = rule.moments[index];
  const pictures = picturesOf(result, moment);
  const picture = pictures[shown.picture] || pictures.find(({ title }) => title === "After") || pictures[0];
  const enlarge = () => change(page, { enlarged: { result, rule, moment }, frames: withoutCameras(page) });
  const labels = rule.moments.map((one, at) => (one.acts ? String(at + 1) : `${at + 1}: a miss`));
  return html(
    "div.moment",
    {},
    rule.moments.length > 1 && html("div.moment-picker", {}, html("b", {}, "Moments"), drawChoice("Moments", labels, index, (at) => show(page, rule, { moment: at, picture: undefined }))),
    drawWords(moment),
    pictures.length > 1 && drawChoice("Position", pictures.map(({ title }) => title), pictures.indexOf(picture), (at) => show(page, rule, { picture: at })),
    picture && html("div.snapshot", { key: index, role: "img", "aria-label": captionOf(picture), onclick: enlarge }, html("div", { inert: true }, drawPicture(page, rule.key, picture.view, result.seats))),
    html("div.moment-tools", {}, drawPlayButton(page, moment, current), picture && button(".plain", "Enlarge", enlarge)),
  );
}

function withoutCameras(page) {
  return Object.fromEntries(Object.entries(page.state.results.frames || {}).map(([id, { sizes }]) => [id, { sizes }]));
}

function openAtFirst({ rules }, earlier) {
  const wording = ({ key, about, says }) => JSON.stringify([key, about, says]);
  const known = new Set((earlier?.rules || []).map(wording));
  const edited = rules.filter((rule) => !known.has(wording(rule)));
  return rules.length <= OPEN_AT_FIRST ? rules : edited.length && edited.length <= OPEN_AT_FIRST ? edited : rules.slice(-1);
}

function drawRule(page, result, rule, current, atFirst) {
  const open = shownOf(page, rule).open ?? atFirst;
  const side = (label, words) => words.length > 0 && html("div", {}, html("b", {}, label), words.map((line) => html("p", {}, line)));
  const rows = rule.rows.map(([label, words], at) => html("p.how-often", {}, label && label !== rule.rows[at - 1]?.[0] && html("b", {}, `${LABELS[label]}: `), words));
  const title = [html("span", { "aria-hidden": "true" }, open ? "▾" : "▸"), html("span", {}, rule.title), html("small", {}, rule.verb)];
  const toggle = button(".plain", title, () => show(page, rule, { open: !open }), { "aria-expanded": String(open) });
  return html(
    "article.rule-at-work",
    { key: rule.key, "aria-label": rule.title, class: rule.never ? "never" : "" },
    html("header", {}, html("h4", {}, toggle), rule.never && html("strong.never-mark", {}, "⚠ Never acts"), drawPlace(page, rule, current)),
    open && [
      html("div.meaning", {}, side("About", rule.about && rule.about !== rule.says.join(" ") ? [rule.about] : []), side("What the rule says", rule.says)),
      rows,
      rule.moments.length > 0 && rule.without && html("p.quiet", {}, "These moments are from the game as it was without your file."),
      rule.moments.length > 0 && drawMoment(page, result, rule, current),
    ],
  );
}

function drawRules(page, result, current) {
  if (!result.rules.length) return html("p.nothing-yet", {}, "Nothing is changed yet. Add or change a rule, and bots will play it here within seconds.");
  const open = openAtFirst(result, runOf(page, "at_work").earlier);
  const others = () => choose(page, { sample: (page.state.results.sample || 1) + SEEDS_APART });
  return [
    result.notes.map((note) => html("p.caveat", {}, note)),
    result.rules.map((rule) => drawRule(page, result, rule, current, open.includes(rule))),
    result.rules.some((rule) => rule.moments.length) && html("p.quiet.small-print", {}, `From ${result.played}. Pink marks what changed. `, button(".plain", "Show other moments", others, { disabled: !current })),
  ];
}

export function drawAtWork(page) {
  const { result } = runOf(page, "playtest");
  const clean = (found) => !found.faults.length && html("p.quiet.small-print", {}, `No fault came up in a playtest of ${found.games.toLocaleString("en")} games.`);
  return [
    drawStatus(page, "at_work", "Bots are playing it…"),
    (isCurrent(page, "at_work") || runOf(page, "at_work").result?.rules.length > 0) && drawResult(page, "at_work", (found, current) => drawRules(page, found, current)),
    drawStatus(page, "playtest", "Looking for faults in play…"),
    isCurrent(page, "playtest") && clean(result),
  ];
}

/** Before and after, side by side. It keeps the result that it was opened on. */
export function drawEnlarged(page) {
  const { result, rule, moment } = page.state.results.enlarged;
  const pictures = picturesOf(result, moment).slice(0, 2).map((picture, index) => {
    return html("figure", {}, html("h3", {}, captionOf(picture)), drawPicture(page, `enlarged ${index}`, picture.view, result.seats));
  });
  const current = isCurrent(page, "at_work") && runOf(page, "at_work").result === result;
  const content = [html("div", {}, drawWords(moment)), html("div.side-by-side", {}, pictures)];
  return dialog(current ? rule.title : `${rule.title} (out of date)`, () => change(page, { enlarged: null }), content, drawPlayButton(page, moment, current));
}
