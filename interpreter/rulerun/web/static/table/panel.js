// Draws the panel that says what is wanted now: an answer, a race, the screen passed on, or nothing but patience.

import { answerButton } from "../question/buttons.js";
import { drawQuestion, stillToAnswer } from "../question/question.js";
import { button, listed } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, playerAt } from "../shared/looks.js";
import { drawRace } from "./race.js";

function drawFault(fault) {
  const advice = "The game is saved. Resume it from the lobby to take back the last move.";
  return [html("h2", {}, "⚠ A rule went wrong"), html("pre", {}, fault), html("p", {}, advice)];
}

/** The winners, and then the rest from the highest. */
function drawScores({ players, scoring, result: { winners, scores } }) {
  const won = (player) => Number(winners.includes(player.seat));
  const ranked = [...players].sort((one, other) => won(other) - won(one) || scores[other.seat] - scores[one.seat]);
  const row = (player) => html("li", { class: won(player) ? "won" : "" }, badge(player.look), html("span.name", {}, player.name), " ", html("b", {}, String(scores[player.seat])));
  return [html("ol.scores", { "aria-label": "Scores" }, ranked.map(row)), scoring && html("p.advice", {}, scoring)];
}

function drawResult(page) {
  const { view, table, hosting } = page.state;
  const winners = view.result.winners.map((seat) => playerAt(view, seat));
  const scored = typeof view.scoring === "string";
  const verdict = winners.length ? `${listed(winners.map((player) => player.name))} ${winners.length > 1 ? "win" : "wins"}!` : "Nobody wins";
  return html(
    "div.result",
    { class: scored ? "scored" : "" },
    html("div.laurels", {}, winners.map((player) => badge(player.look))),
    html("h2", { tabindex: -1 }, verdict),
    html("p.reason", {}, view.result.reason),
    scored && drawScores(view),
    table.shared && html(
      "div.choices",
      {},
      answerButton(".again", "Play again", () => page.playAgain(), { ready: page.ready }),
      hosting && answerButton("", "Play another", () => page.ready && location.assign("/"), { ready: page.ready }),
    ),
  );
}

function drawReplay(page) {
  const { view, layout, replay: { turn, last } } = page.state;
  const step = (label, to) => button("", label, () => page.goTo(to), { key: label, "aria-disabled": String(to < 0 || to > last) });
  const oninput = (event) => page.goTo(Number(event.target.value));
  const where = `${turn ? `After turn ${turn} of ${last}` : "After the set-up"}${turn === last && !view.result ? ", as far as it was played" : ""}`;
  const slider = html("input", { type: "range", min: 0, max: last, value: turn, "aria-label": "Turn", oninput });
  const controls = html("div.choices.below.replay", { key: "replay" }, step("← Back", turn - 1), slider, step("Next →", turn + 1));
  const news = view.result ? drawResult(page) : html("h2.waiting", {}, where);
  // The controls are at the panel's fixed end, so that they stay under the pointer when the result comes.
  return layout === "wide" ? [controls, news] : [news, controls];
}

/** A prompt of the table's own, such as to begin a turn or to pass the screen on. */
function drawPrompt(page, prompt) {
  const player = playerAt(page.state.view, prompt.seat);
  const named = prompt.kind === "start" && page.state.table.shared && html("small", {}, player.name);
  const choices = prompt.choices.map((choice, index) => {
    const main = prompt.kind === "round" ? choice === prompt.choices.at(-1) : index === 0;
    return answerButton(".choice", choice.label, () => page.answer(prompt, choice), { key: choice.id, class: main ? "main" : "", ready: page.ready });
  });
  return [html("h2", {}, prompt.kind !== "round" && badge(player.look), html("span", {}, named, prompt.prompt)), html("div.choices", { key: prompt.id }, choices)];
}

function drawPaused(page) {
  const { table } = page.state;
  const resume = () => page.command({ type: "pause", paused: false });
  const plays = table.shared || table.here.length > 0;
  return [html("h2.waiting", {}, "Paused"), plays && html("div.choices", {}, answerButton(".main", "Go on", resume, { ready: page.ready }))];
}

function contentOf(page, asking) {
  const { view, table, prompts } = page.state;
  const prompt = Object.values(prompts).find((one) => !one.race);
  if (page.state.replay) return drawReplay(page);
  if (table.fault) return drawFault(table.fault);
  if (table.paused) return drawPaused(page);
  if (prompt) return asking.prompt ? drawQuestion(page, asking) : drawPrompt(page, prompt);
  if (view.result) return drawResult(page);
  return view.race && drawRace(page);
}

export function drawPanel(page, asking) {
  const { view } = page.state;
  const content = contentOf(page, asking);
  const active = playerAt(view, view.active);
  const awaited = page.state.waiting.map((seat) => badge(playerAt(view, seat).look));
  const words = awaited.length ? [awaited, `Waiting for ${stillToAnswer(page.state)}`] : view.simultaneous ? "Everyone plays at once" : [badge(active.look), `${active.name}'s turn`];
  const waiting = [html("h2.waiting", {}, words), awaited.length > 0 && page.state.sealed && html("p.advice.given", {}, `You chose: ${page.state.sealed}`)];
  return html("section.asking.paper", { class: content ? "wanted" : "", "aria-label": "What to do", "aria-live": "polite" }, content || waiting);
}

/** Names who is away, and offers what can be done about it. */
export function drawAbsences(page) {
  const { view, table } = page.state;
  const names = (seats) => listed(seats.map((seat) => playerAt(view, seat).name));
  const decides = table.shared || (!table.hosted && table.here.length > 0);
  const shut = table.shared && !table.watching.code.length && page.state.layout === "wide";
  const waits = [" The game will wait.", shut && [" Phones can join only after ", html("code", {}, "rulerun serve --host 0.0.0.0")]];
  const rows = table.away.map((seat) => {
    const name = names([seat]);
    const here = () => page.command({ type: "sit", seats: [...table.here, seat] });
    return html(
      "p.absence",
      { key: seat },
      html("span", {}, html("b", {}, `${name} is away.`), waits),
      table.shared && button("", "Play here", here, { "aria-label": `Play ${name} here` }),
      decides && button("", "Give to a bot", () => page.command({ type: "bot", seat }), { "aria-label": `Give ${name} to a bot` }),
    );
  });
  const open = () => page.openDialog({ kind: "away" });
  const brief = html("p.absence", {}, html("span", {}, html("b", {}, `${names(table.away)} are away.`), waits), decides && button("", "Choose…", open));
  return { rows, banner: !view.result && rows.length > 0 && html("div.absences", { role: "status" }, rows.length > 1 ? brief : rows) };
}
