// Draws the one dialog that is open over a game, if any.

import { answerButton, drawChoice } from "../question/buttons.js";
import { drawConfirm } from "../question/ticks.js";
import { button, dialog } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { playerAt } from "../shared/looks.js";
import { drawRulebook } from "../shared/rulebook.js";
import { drawCardToRead } from "../things/cards.js";
import { isSpread } from "../things/zones.js";
import { drawLog } from "./log.js";
import { drawAbsences } from "./panel.js";
import { drawPlayer } from "./players.js";
import { drawSeats } from "./seats.js";
import { drawTools } from "./tools.js";

function drawCards(page, open, asking, close) {
  const { view } = page.state;
  const zone = [...view.zones, ...view.players.flatMap((player) => player.zones)].find((one) => one.id === open.zone);
  const card = zone.cards.find((one) => one.id === open.card);
  const choices = card && asking.prompt?.id === open.prompt ? asking.choicesFor(card) : [];
  const cards = card && (choices.length || zone.secret) ? [card] : isSpread(zone) ? zone.cards : [...zone.cards].reverse();
  const faces = cards.map((one) => drawCardToRead(one, view));
  const actions = choices.map((choice) => {
    const label = choice.kind === "offer" ? choice.label : html("span", {}, html("small", {}, asking.prompt.prompt), asking.prompt.several ? "Tick this one" : "This one");
    const choose = () => {
      if (!asking.ready) return;
      asking.choose(choice);
      if (asking.prompt.several && choice.kind === "option") close();
    };
    return answerButton(".choice", label, choose, { key: choice.id, class: choice.kind, ready: asking.ready });
  });
  const content = html("div.spread", { class: cards.length === 1 ? "single" : "" }, faces.length ? faces : "There is nothing here now.");
  const whyNot = cards.length === 1 && cards[0].why_not && html("p.why-not", {}, html("strong", {}, "Not now. "), cards[0].why_not);
  return dialog(zone.title, close, [content, whyNot], actions.length > 0 && html("div.choices", {}, actions, button("", "Not now", close)));
}

function drawChoices(page, open, asking, close) {
  if (asking.prompt?.id !== open.prompt) return dialog("Choose", close, html("p", {}, "That question is no longer open."));
  const choices = open.ids.flatMap((id) => asking.prompt.choices.filter((choice) => choice.id === id));
  const buttons = choices.map((choice) => drawChoice(choice, page.state.view, asking, false, true));
  return dialog(asking.prompt.prompt, close, html("div.choices", {}, buttons), asking.prompt.several && drawConfirm(asking));
}

function drawLook(page, { seat, name }, close) {
  const look = () => page.command({ type: "look", seat }) && page.set({ dialog: null });
  const words = html("p", {}, `This shows what only ${name} may see. Everyone else, look away.`);
  return dialog(`Pass the screen to ${name}`, close, words, answerButton(".main", `I am ${name}`, look, { ready: page.ready }));
}

export function drawDialog(page, asking) {
  const { dialog: open, view, book, table, hosting } = page.state;
  const close = () => page.closeDialog();
  switch (open?.kind) {
    case "cards":
      return drawCards(page, open, asking, close);
    case "choices":
      return drawChoices(page, open, asking, close);
    case "rules":
      if (!book) return dialog("The rules", close, html("p", {}, "Fetching the rules…"));
      return drawRulebook(book, open, (typed) => page.set({ dialog: { ...open, typed } }), close, hosting && table.shared && [["table", page.id]]);
    case "seats":
      return dialog("Seats", close, drawSeats(page), button(".main", "Play", close, { autofocus: true }));
    case "players":
      return dialog("Players", close, html("div.players", {}, view.players.map((player) => drawPlayer(page, player, asking, true))));
    case "log":
      return dialog("Log", close, drawLog(page));
    case "away":
      return dialog("Who is away", close, drawAbsences(page).rows);
    case "look":
      return drawLook(page, playerAt(view, open.seat), close);
    case "menu":
      return dialog("Menu", close, html("nav.menu", {}, drawTools(page)));
    default:
      return null;
  }
}
