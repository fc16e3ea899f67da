// Draws what lies within the viewer's reach: their cards and dice, and the pieces that are off the board.

import { pieceLook } from "../board/pieces.js";
import { isInReserve } from "../board/reserves.js";
import { html } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { badge, playerAt } from "../shared/looks.js";
import { drawDice } from "../things/dice.js";
import { drawFan, drawZone, hasAnswers, isFanned } from "../things/zones.js";

export const FEW_CARDS = 4; // these are squeezed to fit a phone, and more are scrolled

/** Cards are spread wide enough for a finger, unless that would take a third row on a short phone. */
function longestFan({ layout, tall }, zone) {
  return { wide: 26, sideways: 14, upright: zone.count <= (tall ? 40 : 20) ? 10 : 14 }[layout];
}

/** The viewer's hand, and with `asking` any other zone of theirs with a card that can be played now. */
export function handOf(view, asking) {
  const held = (zone) => (zone.look.style ? zone.look.style === "fan" || (zone.secret && zone.look.style !== "pile") : zone.secret);
  return playerAt(view, view.seat)?.zones.filter((zone) => zone.cards.length && (held(zone) || (asking && hasAnswers(zone, asking)))) || [];
}

export function drawHand(page, asking, size) {
  const { view, rolls } = page.state;
  const zones = handOf(view, asking);
  const dice = view.seat ? drawDice(view, view.seat, rolls, asking) : [];
  const few = zones.reduce((sum, zone) => sum + zone.count, 0) <= FEW_CARDS;
  const drawn = zones.map((zone) => (isFanned(zone) ? drawFan(zone, view, asking, longestFan(page.state, zone)) : drawZone(zone, view, asking, size)));
  const settings = { class: zones.some(isFanned) ? "with-fan" : few ? "few" : "", "aria-label": zones.length ? "Your cards" : "Your dice" };
  return zones.length + dice.length > 0 && html("section.hand", settings, html("div.held-cards", {}, drawn, dice));
}

export function drawAside(view) {
  const tokens = view.pieces.filter((piece) => !piece.space && !isInReserve(piece, view) && !playerAt(view, piece.seat)?.out).map((piece) => {
    const token = badge(pieceLook(piece), letters(piece.title)[0]);
    return html("span", { role: "img", "aria-label": piece.title, title: piece.title }, token, piece.seat && html("b", {}, piece.look.symbol));
  });
  return tokens.length > 0 && html("figure.aside", {}, html("div.row", {}, tokens), html("figcaption", {}, "Off the board"));
}
