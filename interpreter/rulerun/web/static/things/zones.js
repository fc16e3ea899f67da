// Draws the zones that hold cards: as a pile, a row, a fan or a trick, or in a few words.

import { button } from "../shared/controls.js";
import { groupBy, html } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";
import { artOf, drawBack, drawCard, stateOf } from "./cards.js";
import { isPlayingCard } from "./playing_cards.js";

const SPREAD = 2; // a zone with no size shows up to this many cards side by side, and beyond that only the top one
const RACK = 4; // a zone with more slots than this draws them small, in two rows
const MOST_SLOTS = 12;
const MOST_BACKS = 3;
const MOST_FANNED_BACKS = 13;
const MOST_NAMED = 14; // sorts of card, in front of a player

export function isSpread(zone) {
  return ["spread", "trick", "fan"].includes(zone.look.style);
}

/** Only playing cards can be read while they overlap. A fan may hold a few others. */
export function isFanned({ look, cards }) {
  const playing = cards.filter(isPlayingCard).length;
  return look.style === "fan" ? playing * 2 > cards.length : !look.style && playing > 0 && playing === cards.length;
}

/** Cards that look the same are counted together, but a spread keeps its order. */
function merged(cards, inOrder) {
  const looks = (card) => card && `${card.title}\n${stateOf(card)}`;
  let run = 0;
  const runs = new Map(cards.map((card, index) => [card, looks(card) === looks(cards[index - 1]) ? run : ++run]));
  return [...groupBy(cards, inOrder ? (card) => runs.get(card) : looks).values()];
}

function drawNamed([card, ...alike], view) {
  const title = html("span", { class: isPlayingCard(card) ? "unseen" : "title" }, card.title);
  const state = stateOf(card) && html("i", {}, stateOf(card));
  return html("span.named", { key: card.id, title: card.title, "data-changed": [card, ...alike].some((one) => one.changed) }, artOf(card, view), title, state, alike.length > 0 && html("b", {}, `×${alike.length + 1}`));
}

export function hasAnswers(zone, asking) {
  return zone.cards.some((card) => asking.choicesFor(card).length);
}

function figure(zone, name, content, count = String(zone.count)) {
  return html(name, { key: zone.id, "data-zone": zone.id, "data-changed": zone.changed }, content, html("figcaption", {}, zone.title, " ", html("b", {}, count)));
}

function drawPlayed(card, drawn, view, settings = {}) {
  const player = playerAt(view, card.seat);
  return html("div.played", { key: card.id, ...settings }, drawn, player && html("span.player-of", {}, badge(player.look), html("span", {}, player.name)));
}

/** `size` is tiny, small, slim or full. Without one, it suits the zone, and on a `roomy` table cards show their words. */
export function drawZone(zone, view, asking, size, roomy) {
  const { style } = zone.look;
  const slots = zone.size <= MOST_SLOTS && style !== "pile" ? zone.size : 0;
  const wanted = hasAnswers({ cards: zone.cards.slice(0, -1) }, asking) && Boolean(size || roomy);
  const spread = wanted || (style ? isSpread(zone) : size || slots || zone.count <= SPREAD || zone.cards.some((card) => card.in_force));
  const worded = roomy && zone.cards.some((card) => card.about) && (spread || hasAnswers(zone, asking));
  const own = size || (slots === 1 || worded ? "full" : slots > RACK && !isSpread(zone) ? "tiny" : "small");
  const hidden = style === "pile" && zone.cards.length ? 0 : zone.count - zone.cards.length;
  const apart = slots || (isSpread(zone) ? MOST_SLOTS : size && style !== "pile" ? MOST_BACKS : 0);
  const backs = hidden > apart ? [drawBack(zone, own, hidden)] : Array.from({ length: hidden }, () => drawBack(zone, own, 1));
  const cards = (spread ? zone.cards : zone.cards.slice(-1)).map((card) => {
    const drawn = drawCard(card, zone, own, view, asking);
    return style === "trick" ? drawPlayed(card, drawn, view) : drawn;
  });
  const empty = Array.from({ length: Math.max(0, (slots || 1) - zone.count) }, () => html(`span.card.slot.${own}`));
  const count = zone.size > 1 ? `${zone.count} of ${zone.size}` : slots ? "" : String(zone.count);
  const kind = own === "tiny" && !size ? "rack" : !spread && zone.cards.length > 1 ? "stacked" : isSpread(zone) || wanted ? "wrapping" : "";
  return figure(zone, "figure.zone", html("div.row", { class: kind, "--across": Math.ceil(slots / 2), "--count": cards.length }, backs, cards, empty), count);
}

/** Overlapping, in as few rows of at most `across` cards as will do. */
export function drawFan(zone, view, asking, across) {
  const dull = zone.cards.some((card) => asking.choicesFor(card).some((choice) => choice.kind === "option"));
  const count = Math.ceil(zone.cards.length / across);
  const length = Math.ceil(zone.cards.length / count);
  const rows = Array.from({ length: count }, (_, row) => {
    const cards = zone.cards.slice(row * length, (row + 1) * length);
    const lean = (index) => (count > 1 ? 0 : (2 * index - cards.length + 1) / Math.max(8, cards.length - 1)).toFixed(2);
    return html("div.fan", {}, cards.map((card, index) => drawCard(card, zone, "fanned", view, asking, { dull, "--lean": lean(index) })));
  });
  const hidden = zone.count - zone.cards.length;
  return figure(zone, "figure.zone.fans", [rows, hidden > 0 && drawBacks(zone, hidden)]);
}

/** Each card lies towards whoever played it. `seats` go clockwise from the bottom. Gives nothing if they cannot lie so. */
export function drawTrick(zone, view, asking, seats) {
  const places = zone.cards.map((card) => seats.indexOf(card.seat));
  if (places.includes(-1) || new Set(places).size < zone.count || seats.length > 6 || !zone.cards.every(isPlayingCard)) return null;
  const cards = zone.cards.map((card, index) => {
    const angle = (places[index] / seats.length) * 2 * Math.PI;
    const [x, y] = [-Math.sin(angle) * (seats.length > 4 ? 1.3 : 1), Math.max(-1, Math.min(1, Math.cos(angle) * 1.6))];
    return drawPlayed(card, drawCard(card, zone, "small", view, asking), view, { "--x": x.toFixed(2), "--y": y.toFixed(2) });
  });
  return html("figure.zone.trick", { key: zone.id, "data-zone": zone.id, "data-changed": zone.changed, "aria-label": zone.title }, cards);
}

function drawBacks(zone, count) {
  const backs = Array.from({ length: Math.min(count, MOST_FANNED_BACKS) }, () => html("i"));
  return html("span.fanned-backs", { ...paint(zone.look, "#7c2f2a"), role: "img", "aria-label": `${count} face down` }, backs);
}

function opening(page, zone) {
  return () => page.openDialog({ kind: "cards", zone: zone.id, prompt: null });
}

/** What lies in front of a player: backs and a count, and cards by name, those alike together. A tap shows them. */
export function drawHeld(page, zone, view) {
  const hidden = zone.count - zone.cards.length;
  const piled = zone.look.style === "pile";
  const whole = zone.look.style === "spread";
  const sorts = merged(piled ? zone.cards.slice(-1) : zone.cards, whole);
  const named = (whole ? sorts : sorts.slice(-MOST_NAMED)).map((alike) => drawNamed(alike, view));
  const cut = named.length < sorts.length;
  const counted = hidden > 0 || piled || cut; // Before the cards themselves, a number would read as that of the first.
  const caption = html("span.count", { class: zone.look.style === "fan" ? "bare" : "" }, html("span", {}, zone.title, !counted && ":"), counted && [" ", html("b", {}, String(zone.count))]);
  const content = [hidden > 0 && drawBacks(zone, piled ? 1 : hidden), caption, cut && "…", named];
  const settings = { key: zone.id, title: zone.title, "data-zone": zone.id, "data-changed": zone.changed };
  return named.length ? button(".holding", content, opening(page, zone), settings) : html("span.holding", settings, content);
}

/** A zone in a few words, where there is no room for its cards. A tap shows them. With `names`, it names a few. */
export function drawZoneBriefly(page, zone, view, names) {
  if (names && zone.look.style === "spread" && zone.cards.length) return drawHeld(page, zone, view);
  const few = zone.cards.length === zone.count && zone.count <= (names ? SPREAD : 1);
  const named = zone.look.style === "pile" ? zone.cards.slice(-1) : few ? zone.cards : zone.cards.filter((card) => card.in_force);
  const cards = named.map((card) => [artOf(card, view), !isPlayingCard(card) && html("b.title", {}, card.title), names && stateOf(card) && html("i", {}, stateOf(card))]);
  const count = html("b", {}, zone.size > 1 ? `${zone.count}/${zone.size}` : String(zone.count));
  const words = cards.length ? [!names && html("span", {}, zone.title), cards, zone.look.style === "pile" && count] : [names && html("i.backs"), html("span.title", {}, zone.title), " ", count];
  const settings = { key: zone.id, title: [zone.title, ...named.map((card) => card.title)].join(" · "), "data-zone": zone.id, "data-changed": zone.changed };
  return zone.cards.length ? button(".field", words, opening(page, zone), settings) : html("span.field", settings, words);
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
