// Draws cards, the zones that hold them, and pieces of state.

import { button, dialog, html } from "../shared/dom.js";
import { badge, faceLook, paint, picture } from "../shared/looks.js";

const SPREAD = 2; // a zone with no size shows up to this many cards side by side, and beyond that only the top one
const RACK = 4; // a zone with more slots than this draws them small, in two rows
const MOST_SLOTS = 12;
const DYES = ["#8a4630", "#35618a", "#65508f", "#2f6f59", "#8c6218", "#8a3a5c"]; // for cards with no colour
const BACK = { icon: "M12 2L20 12L12 22L4 12ZM12 7L8 12L12 17L16 12Z" };

export function drawFields(fields, view) {
  const shown = fields.filter((field) => field.value !== undefined && field.value !== false);
  const chips = shown.map((field) => {
    const look = faceLook(view, field.value) || field.look;
    const value = field.value !== true && html("b", {}, String(field.value));
    const title = html("span", { class: look?.icon && typeof field.value === "number" ? "unseen" : "" }, field.title);
    return html("span.field", { title: field.title }, (look?.icon || look?.symbol) && badge(look), title, " ", value);
  });
  return chips.length > 0 && html("span.fields", {}, chips);
}

/** A card with no picture of its own borrows that of a die face that it names. */
function artOf(card, view) {
  const borrowed = card.fields.map((field) => faceLook(view, field.value)).find(Boolean);
  return card.look.icon || card.look.symbol ? card.look : { ...borrowed, ...card.look };
}

function cardFace(card, view, size) {
  const look = artOf(card, view);
  const words = size === "full" && [card.about && html("span.about", {}, card.about), drawFields(card.fields, view)];
  return [
    html("span.art", paint(look, DYES[[...card.title].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % DYES.length]), picture(look, card.title[0])),
    size !== "tiny" && html("strong", {}, card.title),
    words,
    card.in_force && size !== "tiny" && html("em", {}, "in force"),
  ];
}

function showCards(title, cards, view) {
  const faces = cards.map((card) => html("div.card.full", {}, cardFace(card, view, "full")));
  dialog(title, html("div.spread", {}, faces.reverse()));
}

/** A card that answers the question on show is chosen by a tap. Any other opens its zone to be read. */
function drawCard(card, zone, size, view, asking) {
  const choices = asking.prompt?.choices.filter((choice) => choice.card === card.id) || [];
  const choosable = size === "full" && choices.length > 0;
  const act = () => (choosable ? asking.pointAt(choices) : showCards(zone.title, zone.cards, view));
  const face = [cardFace(card, view, size), choosable && html("span.tag", {}, "Choose")];
  return button(`.card.${size}`, face, act, { class: choosable ? "choosable" : "", title: card.title, "data-key": card.id });
}

function back(zone, size, count) {
  const art = picture(zone.look.icon || zone.look.symbol ? zone.look : BACK);
  const settings = { ...paint(zone.look, "#7c2f2a"), role: "img", "aria-label": `${count} face down`, class: count > 1 ? "pile" : "" };
  return html(`span.card.back.${size}`, settings, art);
}

/** `size` is tiny, small or full. Without one, it suits the zone. */
export function drawZone(zone, view, asking, size) {
  const slots = zone.size <= MOST_SLOTS ? zone.size : 0;
  const spread = size || slots || zone.count <= SPREAD || zone.cards.some((card) => card.in_force);
  const own = size || (slots === 1 ? "full" : slots > RACK ? "tiny" : "small");
  const hidden = zone.count - zone.cards.length;
  const backs = hidden > (size || slots ? MOST_SLOTS : 0) ? [back(zone, own, hidden)] : Array.from({ length: hidden }, () => back(zone, own, 1));
  const cards = (spread ? zone.cards : zone.cards.slice(-1)).map((card) => drawCard(card, zone, own, view, asking));
  const empty = Array.from({ length: Math.max(0, slots - zone.count) }, () => html(`span.card.slot.${own}`));
  const count = zone.size > 1 ? `${zone.count} of ${zone.size}` : slots ? "" : String(zone.count);
  const caption = html("figcaption", {}, zone.title, " ", html("b", {}, count));
  const row = html("div.row", { class: !size && slots > RACK ? "rack" : "", "--across": Math.ceil(slots / 2) }, backs, cards, empty);
  return html("figure.zone", { "data-zone": zone.id }, row, caption);
}
