// Draws cards, the zones that hold them, and pieces of state.

import { button } from "../shared/controls.js";
import { groupBy, html } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { badge, faceLook, paint, picture } from "../shared/looks.js";

const SPREAD = 2; // a zone with no size shows up to this many cards side by side, and beyond that only the top one
const RACK = 4; // a zone with more slots than this draws them small, in two rows
const MOST_SLOTS = 12;
const MOST_BACKS = 3;
const DYES = ["#8a4630", "#35618a", "#65508f", "#2f6f59", "#8c6218", "#8a3a5c"]; // for cards with no colour
const BACK = { icon: "M12 2L20 12L12 22L4 12ZM12 7L8 12L12 17L16 12Z" };

/** If `brief`, a field that has a picture goes without its title. */
export function drawFields(fields, view, brief = false) {
  return fields.filter((field) => field.value !== undefined && field.value !== false).map((field) => {
    const look = faceLook(view, field.value) || field.look;
    const value = field.value !== true && html("b", {}, String(field.value));
    const title = html("span", { class: brief && look?.icon ? "unseen" : "" }, field.title);
    return html("span.field", { key: field.name, title: field.title }, (look?.icon || look?.symbol) && badge(look), title, " ", value);
  });
}

/** A card with no picture of its own borrows that of a die face that it names. */
function artOf(card, view) {
  const borrowed = card.fields.map((field) => faceLook(view, field.value)).find(Boolean);
  const look = card.look.icon || card.look.symbol ? card.look : { ...borrowed, ...card.look };
  const dye = DYES[[...card.title].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % DYES.length];
  return html("span.art", paint(look, dye), picture(look, letters(card.title)[0]));
}

export function cardFace(card, view, size) {
  const fields = size === "full" ? drawFields(card.fields, view) : [];
  return [
    artOf(card, view),
    size !== "tiny" && html("strong", {}, card.title),
    size === "full" && card.about && html("span.about", {}, card.about),
    fields.length > 0 && html("span.fields", {}, fields),
    card.in_force && size !== "tiny" && html("em", {}, "in force"),
  ];
}

function drawCard(card, zone, size, view, asking) {
  const choices = asking.choicesFor(card);
  const tag = choices.length > 0 && size !== "tiny" && html("span.tag", {}, choices.some((choice) => choice.kind === "offer") ? "Play" : "Choose");
  const settings = { key: card.id, class: `${choices.length ? "choosable" : ""} ${card.about ? "" : "wordless"}`, title: card.title };
  return button(`.card.${size}`, [cardFace(card, view, size), tag], () => asking.pointAtCard(card, zone), { ...settings, "aria-disabled": choices.length > 0 && String(!asking.ready) });
}

function back(zone, size, count) {
  const art = picture(zone.look.icon || zone.look.symbol ? zone.look : BACK);
  const settings = { ...paint(zone.look, "#7c2f2a"), role: "img", "aria-label": `${count} face down`, class: count > 1 ? "pile" : "" };
  return html(`span.card.back.${size}`, settings, art);
}

/** `size` is tiny, small, slim or full. Without one, it suits the zone. */
export function drawZone(zone, view, asking, size) {
  const slots = zone.size <= MOST_SLOTS ? zone.size : 0;
  const spread = size || slots || zone.count <= SPREAD || zone.cards.some((card) => card.in_force);
  const own = size || (slots === 1 ? "full" : slots > RACK ? "tiny" : "small");
  const hidden = zone.count - zone.cards.length;
  const backs = hidden > (slots || (size ? MOST_BACKS : 0)) ? [back(zone, own, hidden)] : Array.from({ length: hidden }, () => back(zone, own, 1));
  const cards = (spread ? zone.cards : zone.cards.slice(-1)).map((card) => drawCard(card, zone, own, view, asking));
  const empty = Array.from({ length: Math.max(0, slots - zone.count) }, () => html(`span.card.slot.${own}`));
  const count = zone.size > 1 ? `${zone.count} of ${zone.size}` : slots ? "" : String(zone.count);
  const caption = html("figcaption", {}, zone.title, " ", html("b", {}, count));
  const row = html("div.row", { class: !size && slots > RACK ? "rack" : "", "--across": Math.ceil(slots / 2) }, backs, cards, empty);
  return html("figure.zone", { key: zone.id, "data-zone": zone.id }, row, caption);
}

/** A zone in a few words, where there is no room for its cards. A tap shows them. With `names`, it names a few. */
export function drawZoneBriefly(page, zone, view, names) {
  const named = zone.cards.length === zone.count && zone.count <= (names ? SPREAD : 1) ? zone.cards : zone.cards.filter((card) => card.in_force);
  const cards = named.map((card) => [artOf(card, view), html("b.title", {}, card.title)]);
  const count = html("b", {}, zone.size > 1 ? `${zone.count}/${zone.size}` : String(zone.count));
  const words = cards.length ? [!names && html("span", {}, zone.title), cards] : [names && html("i.backs"), html("span.title", {}, zone.title), " ", count];
  const settings = { key: zone.id, title: [zone.title, ...named.map((card) => card.title)].join(" · "), "data-zone": zone.id };
  const open = () => page.openDialog({ kind: "cards", zone: zone.id, prompt: null });
  return zone.cards.length ? button(".field", words, open, settings) : html("span.field", settings, words);
}

/** Names each card that is a landmark and lies open before somebody, with all who have one. */
export function drawHolders(view) {
  const open = (player) => player.zones.filter((zone) => !zone.secret).flatMap((zone) => zone.cards);
  const held = view.players.flatMap((player) => open(player).filter((card) => card.look.landmark).map((card) => ({ card, player })));
  return [...groupBy(held, ({ card }) => card.title)].map(([title, copies]) => {
    const holders = [...new Set(copies.map(({ player }) => player))].map(({ look, name }) => html("span.holder", {}, badge(look), html("span", {}, name)));
    return html("span.field.holders", { key: title }, artOf(copies[0].card, view), html("b", {}, title), holders);
  });
}
