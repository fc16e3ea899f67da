// Draws the buttons that answer a question.

import { button } from "../shared/controls.js";
import { groupBy, html } from "../shared/dom.js";
import { badge, playerAt } from "../shared/looks.js";
import { suitOf } from "../things/playing_cards.js";
import { withPictures } from "../things/symbols.js";

export const END_TURN = "(end turn)";
const WIDEST_ROW = 8;

/** A button that does nothing for a moment after the last one, or while the server is out of reach. It keeps the focus. */
export function answerButton(name, label, act, { ready, hotkey, bare, ...settings }) {
  const keys = hotkey && { "data-hotkeys": String(hotkey).toLowerCase() };
  return button(name, [label, hotkey && !bare && html("kbd", {}, hotkey)], act, { "aria-disabled": String(!ready), ...keys, ...settings });
}

export function isPause({ choices: [only, ...more], several }) {
  return !more.length && !several && only.kind === "option" && !(only.card || only.space || only.piece || only.die);
}

/** In a list that is `roomy`, a card comes with its rules. */
export function drawChoice(choice, view, asking, hotkey, roomy) {
  const about = (choice.card ? roomy : choice.kind === "offer") && choice.about && html("small", {}, choice.about);
  const words = choice.kind === "pass" && asking.prompt.private ? `${choice.label}, and go on` : choice.label;
  const label = [choice.seat && badge(playerAt(view, choice.seat).look), html("span", {}, suitOf(words, view), withPictures(words), about)];
  const settings = { key: choice.id, class: choice.id === END_TURN ? "ending" : isPause(asking.prompt) ? "main" : choice.kind, title: choice.about, hotkey, bare: hotkey === choice.label };
  return answerButton(".choice", label, () => asking.choose(choice), { ...settings, ...asking.stateOf([choice]) });
}

/** Many answers, in a box that scrolls. Runs that start with the same word, as bids do, each get a row of a table. */
export function drawMany(choices, view, asking) {
  const rows = [...groupBy(choices, (choice) => choice.label.split(" ")[0]).values()];
  const across = Math.max(...rows.map((row) => row.length));
  const tabled = across > 2 && across <= WIDEST_ROW && rows.length * across < choices.length + 2 * across;
  const draw = (some) => some.map((choice) => drawChoice(choice, view, asking));
  const gap = (row) => Array.from({ length: across - row.length }, () => html("span"));
  // Only the first row is likely to have lost its start, so it alone is moved to the right.
  const content = tabled ? rows.map((row, index) => (index ? [draw(row), gap(row)] : [gap(row), draw(row)])) : draw(choices);
  const short = choices.every((choice) => choice.label.length < 8);
  return html("div.choices.many", { key: asking.prompt.id, class: `${tabled ? "tabled" : ""} ${short ? "short" : ""}`, "--across": across }, content);
}
