// Draws the first step of a new rule and of a new card.

import { html } from "../../shared/dom.js";
import { openPicker } from "./picker.js";
import { once } from "./rows.js";
import { add, formsOf, update } from "./state.js";

const STARTS = [
  ["after", "When something happens…", "…something else happens too.", "After what?"],
  ["instead", "Instead of something…", "…something else happens, always or only if.", "Instead of what?"],
  ["during", "A player may choose to…", "A new button, for instance on their turn.", "While what?"],
  ["forbid", "Something is not allowed", "Always, or only if.", "What is forbidden?"],
  ["adjust", "A value is different", "A bonus, a limit, who goes next.", "Which value?"],
];

function drawName(page, label, example, onenter) {
  const oninput = (event) => update(page, { newName: event.target.value });
  const settings = { type: "text", value: formsOf(page).newName || "", placeholder: example, maxlength: 100, oninput, onkeydown: (event) => event.key === "Enter" && onenter?.() };
  return html("label.form-label", {}, label, html("input", settings));
}

export function tile(title, about, act) {
  return once(".form-tile", [html("b", {}, title), html("small", {}, about)], act);
}

export function drawNewRule(page) {
  const begin = (edit) => add(page, { ...edit, name: formsOf(page).newName || "" });
  const start = ([timing, title, about, question]) =>
    tile(title, about, () => openPicker(page, question, { sort: "moment", timing }, (chosen) => begin({ do: "add_rule", timing, ...chosen })));
  const recipes = page.state.form.recipes.map(({ title, about }) => tile(title, about, () => begin({ do: "add_recipe", recipe: title })));
  return [
    html("h3", {}, "Add a rule"),
    drawName(page, "Its name, if you have one yet", "Soft landing"),
    html("h4", {}, "Make your own"),
    html("div.form-tiles", {}, STARTS.map(start)),
    recipes.length > 0 && [html("h4", {}, "Or fill in a recipe"), html("div.form-tiles", {}, recipes)],
  ];
}

export function drawNewCard(page) {
  const { decks, cards } = page.state.form;
  const { like = "", deck: chosen } = formsOf(page);
  const deck = decks.some(({ name }) => name === chosen) ? chosen : decks[0]?.name;
  const begin = () => add(page, { do: "add_card", deck, like, name: formsOf(page).newName || "" });
  const select = (label, value, options, onchange) =>
    html("label.form-label", {}, label, html("select", { value, onchange: (event) => onchange(event.target.value) }, options.map(([id, words]) => html("option", { value: id }, words))));
  const models = cards.filter((card) => card.deck === deck).map((card) => [card.path.split(".").at(-1), `A copy of ${card.title}`]);
  return [
    html("h3", {}, "Add a card"),
    drawName(page, "Its name", "Lucky break", begin),
    decks.length > 1 && select("Its deck", deck, decks.map(({ name, title }) => [name, title]), (name) => update(page, { deck: name, like: "" })),
    select("Start from", like, [["", "A blank card"], ...models], (name) => update(page, { like: name })),
    html("p", {}, once(".main", "Make the card", begin)),
  ];
}
