// Draws one card, face up or face down.

import { button } from "../shared/controls.js";
import { html, memo } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { faceLook, paint, picture } from "../shared/looks.js";
import { drawFields, spelt } from "./fields.js";
import { drawPlayingCard, isPlayingCard, shortName } from "./playing_cards.js";

const DYES = ["#8a4630", "#35618a", "#65508f", "#2f6f59", "#8c6218", "#8a3a5c"]; // for cards with no colour
const BACK = { icon: "M12 2L20 12L12 22L4 12ZM12 7L8 12L12 17L16 12Z" };

/** A card with no picture of its own borrows that of a die face that it names. */
export function artOf(card, view) {
  if (isPlayingCard(card)) return html("span.short-name", { style: { color: shortName(card).colour } }, shortName(card).text);
  const borrowed = card.fields.map((field) => faceLook(view, field.value)).find(Boolean);
  const look = card.look.icon || card.look.symbol ? card.look : { ...borrowed, ...card.look };
  const dye = DYES[[...card.title].reduce((sum, letter) => sum + letter.codePointAt(0), 0) % DYES.length];
  return html("span.art", paint(look, dye), picture(look, letters(card.title)[0]));
}

/** Its shown state that is set, in words. */
export function stateOf(card) {
  return card.fields.filter((field) => field.value).map(spelt).join(", ").toLowerCase();
}

/** A card that is too small for its words still shows its switches, and in a spread all its state. */
function drawState(card, zone) {
  const words = stateOf({ fields: card.fields.filter((field) => field.value === true || zone?.look.style === "spread") });
  return words && html("span.state", {}, words);
}

function cardFace(card, view, size, zone) {
  if (isPlayingCard(card)) return [memo(drawPlayingCard, card.look), html("span.unseen", {}, card.title), zone && drawState(card, zone)];
  if (size === "fanned") return html("span.edge-on", {}, artOf(card, view), html("strong", {}, card.title));
  const fields = size === "full" ? drawFields(card.fields, view) : [];
  return [
    artOf(card, view),
    size !== "tiny" && html("strong", {}, card.title),
    size === "full" && card.about && html("span.about", {}, card.about),
    fields.length > 0 && html("span.fields", {}, fields),
    (size === "small" || size === "slim") && drawState(card, zone),
    card.in_force && size !== "tiny" && html("em", {}, "in force"),
  ];
}

/** With all its words, for a dialog. */
export function drawCardToRead(card, view) {
  if (!isPlayingCard(card)) return html("div.card.full", { class: card.about ? "" : "wordless" }, cardFace(card, view, "full"));
  const words = html("figcaption", {}, card.about && html("strong", {}, `${card.title}: `), card.about, html("span.fields", {}, drawFields(card.fields, view)));
  return html("figure.read", {}, html("div.card.playing", {}, cardFace(card, view)), words);
}

/** `size` is tiny, small, slim, full or fanned. A `dull` card cannot be chosen, though others beside it can. */
export function drawCard(card, zone, size, view, asking, { dull, ...more } = {}) {
  const choices = asking.choicesFor(card);
  const plain = size === "fanned" || isPlayingCard(card);
  const offered = choices.some((choice) => choice.kind === "offer");
  const ticked = choices.some(asking.isTicked);
  const word = ticked ? "✓" : choices.length > 0 && size !== "tiny" && !plain && (offered ? "Play" : !zone.cards.every((one) => asking.choicesFor(one).length) && "Choose");
  const classes = [choices.length && "choosable", offered && "offered", !card.about && "wordless", dull && !choices.length && "dull"];
  const settings = { key: card.id, class: classes.filter(Boolean).join(" "), title: card.about && size !== "full" ? `${card.title}: ${card.about}` : card.title, "data-card": card.id, "data-changed": card.changed, ...asking.stateOf(choices), ...more };
  const name = isPlayingCard(card) ? `.card.playing${size === "fanned" ? ".fanned" : ""}` : `.card.${size}`;
  const face = [cardFace(card, view, size, zone), word && html("span.tag", { "aria-hidden": ticked && "true" }, word)];
  return button(name, face, () => asking.pointAtCard(card, zone), settings);
}

export function drawBack(zone, size, count) {
  const art = picture(zone.look.icon || zone.look.symbol ? zone.look : BACK);
  const settings = { ...paint(zone.look, "#7c2f2a"), role: "img", "aria-label": `${count} face down`, class: count > 1 ? "pile" : "" };
  return html(`span.card.back.${size}`, settings, art);
}
