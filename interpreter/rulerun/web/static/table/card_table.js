// Draws a game with no board as a card table: the players round it, and what they share in the middle.

import { html } from "../shared/dom.js";
import { drawDice } from "../things/dice.js";
import { drawFields } from "../things/fields.js";
import { drawHolders, drawTrick, drawZone, drawZoneBriefly, hasAnswers, isFanned } from "../things/zones.js";
import { FEW_CARDS, drawAside, drawHand, handOf } from "./hand.js";
import { drawSeat } from "./players.js";

/** Clockwise, from the player at the near edge. */
function seating({ view, nearSeat, table }) {
  const near = Math.max(0, view.players.findIndex((player) => player.seat === (table.here.length === 1 ? table.here[0] : nearSeat)));
  return [...view.players.slice(near), ...view.players.slice(0, near)];
}

/** If `laden`, what lies face down gives its room to the cards before the players. */
function drawMiddle(page, asking, players, laden) {
  const { view, rolls } = page.state;
  const seats = players.filter((player) => !player.out).map((player) => player.seat);
  const zones = view.zones.filter((zone) => zone.count || zone.size > 0 || zone.look.style === "trick");
  const fields = drawFields(view.fields, view);
  const draw = (zone) => (laden && zone.count && !zone.cards.length ? drawZoneBriefly(page, zone, view, true) : drawZone(zone, view, asking, undefined, true));
  return html(
    "section.centre",
    { "aria-label": "On the table" },
    zones.map((zone) => (zone.look.style === "trick" && drawTrick(zone, view, asking, seats)) || draw(zone)),
    drawDice(view, undefined, rolls, asking),
    drawHolders(view),
    drawAside(view),
    fields.length > 0 && html("span.fields", {}, fields),
  );
}

/** Players sit at the sides too, unless the screen is narrow or cards are spread across the middle. */
export function drawCardTable(page, asking) {
  const { view, layout } = page.state;
  const players = seating(page.state);
  const [near, ...rivals] = players;
  const narrow = layout !== "wide" || view.zones.some((zone) => zone.look.style === "spread" || zone.size > 2);
  const each = narrow || rivals.length < 3 ? 0 : Math.max(1, Math.ceil((rivals.length - 3) / 2));
  const sides = { left: rivals.slice(0, each).reverse(), far: rivals.slice(each, rivals.length - each), right: rivals.slice(rivals.length - each) };
  const across = Math.min(sides.far.length, layout === "upright" ? (sides.far.length !== 4 ? 3 : rivals.some((player) => player.fields.length) || view.dice.some((die) => die.seat) ? 2 : 4) : 5);
  const side = (name) => sides[name].length > 0 && html(`div.seats-at.${name}`, { class: sides[name].length > 2 ? "crowd" : "", "--across": across }, sides[name].map((player) => drawSeat(page, player, asking)));
  const holding = near.seat === view.seat;
  const inHand = holding && handOf(view, asking);
  const laidOut = (zone) => zone.look.style === "spread" || (!zone.look.style && !zone.secret && zone.cards.length > 0);
  const laden = layout !== "wide" && rivals.some((player) => player.zones.some(laidOut));
  // A phone has room for the words on two rows of cards only while one is wanted, and little else lies open.
  const brief = layout !== "wide" && holding && inHand.some((zone) => zone.count > FEW_CARDS * (hasAnswers(zone, asking) && !laden ? 2 : 1));
  const hand = holding && drawHand(page, asking, brief || layout === "sideways" ? "slim" : "full");
  const crowded = hand && inHand.some((zone) => !isFanned(zone) && zone.count > FEW_CARDS);
  return html(
    "div.card-table",
    { class: `${crowded ? "crowded" : ""} ${laden ? "laden" : ""}` },
    side("left"),
    side("far"),
    side("right"),
    drawMiddle(page, asking, players, laden),
    html("div.near", {}, hand, drawSeat(page, near, asking, inHand)),
  );
}
