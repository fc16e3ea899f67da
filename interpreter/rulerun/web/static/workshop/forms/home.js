// Draws the overview: the file's name, what can be done, and all that the file does so far.

import { html } from "../../shared/dom.js";
import { tile } from "./adding.js";
import { drawFound, drawOpener, drawSearch } from "./lists.js";
import { drawFaults, drawField, drawSwitch, drawUndo } from "./rows.js";
import { formsOf, go } from "./state.js";

function drawHeader(page, label, key, field, blank) {
  const part = { field, label, blank, value: page.state.form[key], edit: { do: "header", key } };
  return html("label.form-label", {}, label, drawField(page, part, `header ${key}`));
}

function drawOwn(page, item) {
  return html(
    "li.form-item",
    { key: `${item.path} ${item.undo}`, "data-path": item.path, class: item.on === false && "form-off" },
    html(
      "div.form-heading",
      {},
      html("span", {}, drawOpener(page, item), html("small", {}, item.what)),
      typeof item.on === "boolean" && !item.is_helper && drawSwitch(page, item),
      drawUndo(page, item),
    ),
    item.says && html("p.form-sentence", {}, item.says),
    drawFaults(item.faults),
  );
}

export function drawHome(page) {
  const { own, cards, rules, settings, faults, game, is_game: isGame, has_name: hasName } = page.state.form;
  const open = (title, about, view) => tile(title, about, () => go(page, { view }));
  const helpers = own.filter((item) => item.is_helper && !item.faults.length);
  const list = (items) => html("ul.form-own", {}, items.map((item) => drawOwn(page, item)));
  const everything = [...settings, ...rules, ...cards];
  const main = [
    html(
      "div.form-tiles",
      {},
      open("Add a rule", "When, if and do, or from a recipe.", "new_rule"),
      open("Options and numbers", "Dice, players, starting values.", "settings"),
      open("Change a rule", "Or turn one off.", "rules"),
      cards.length > 0 && [open("Add a card", "Blank, or like one in the deck.", "new_card"), open("Change a card", "What it does, or how many.", "cards")],
    ),
    html("h3", {}, isGame ? "In this game's file" : "What your file does"),
    drawFaults(faults),
    own.length ? list(own.filter((item) => !helpers.includes(item))) : html("p.quiet", {}, `Nothing yet: this is ${game} as it comes.`),
    helpers.length > 0 && html("details", {}, html("summary", {}, "Added for missed and extra turns"), list(helpers)),
    hasName && drawHeader(page, "Name", "name", "text"),
    drawHeader(page, "Description", "about", "long", "A sentence for your friends, shown in the lobby."),
  ];
  return [drawSearch(page, `Search ${game} for something to change`), formsOf(page).search.trim() ? drawFound(page, everything) : main];
}
