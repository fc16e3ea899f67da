// Draws the players, each with what this screen may know of them.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";
import { drawDice } from "../things/dice.js";
import { drawFields } from "../things/fields.js";
import { drawHeld, drawZoneBriefly } from "../things/zones.js";
import { handOf } from "./hand.js";

/** The player whose counts matter most to this screen: whoever it is asking, or showing, or else whose turn it is. */
export function ownPlayer({ view, table, prompts }) {
  const asked = Object.values(prompts).find((prompt) => prompt.kind === "question")?.seat;
  return playerAt(view, view.seat || asked || (table.here.length === 1 ? table.here[0] : view.active));
}

/** A player's fields, after how far along its track their piece is, if they have only one of its kind. */
function countsOf(player, view) {
  const pieces = view.pieces.filter((piece) => piece.seat === player.seat);
  const { space, changed } = pieces.find((piece) => piece.space && !pieces.some((other) => other !== piece && other.kind === piece.kind)) || {};
  const tracks = view.boards.flatMap((board) => board.tracks).filter((track) => track.spaces.includes(space));
  const track = tracks.find((one) => one.id === player.seat) || tracks[0];
  return [...(track ? [{ name: "(space)", title: "Space", value: track.first + track.spaces.indexOf(space), changed }] : []), ...player.fields];
}

function standing(player, { view, waiting }) {
  const sign = (symbol, title) => html("span.status", { role: "img", title, "aria-label": title }, symbol);
  if (view.result) return view.result.winners.includes(player.seat) && sign("★", "Winner");
  if (waiting.length) return waiting.includes(player.seat) && sign("…", "Still to answer");
  return player.seat === view.active && !view.simultaneous && sign("▶", "Their turn");
}

function whereabouts({ seat }, { view, table }) {
  if (table.away.includes(seat)) return "away";
  if (table.bots.includes(seat)) return table.stand_ins.includes(seat) ? "bot for now" : "bot";
  return seat === view.seat ? "you" : table.shared && table.phones.includes(seat) && "on a phone";
}

function lookButton(page, player) {
  const { view, table } = page.state;
  const own = player.seat === view.seat;
  const look = () => (own ? page.command({ type: "look", seat: null }) : page.openDialog({ kind: "look", seat: player.seat }));
  const label = `${own ? "Hide" : "Look at"} the secrets of ${player.name}`;
  return table.secrets && table.here.includes(player.seat) && button(".plain", own ? "Hide" : "Look", look, { "aria-label": label, "aria-disabled": String(!page.ready) });
}

function frame(player, page, name, ...content) {
  const { view, waiting } = page.state;
  const current = !view.result && (waiting.length ? waiting.includes(player.seat) : player.seat === view.active && !view.simultaneous);
  return html(name, { key: player.seat, ...paint(player.look), class: `${current ? "current" : ""} ${player.out === "Out" ? "out" : ""}`, "data-seat": player.seat, "data-changed": player.changed }, content);
}

function drawRole(player) {
  return player.out && html("em.role", {}, player.out);
}

function drawHeader(page, player) {
  const kind = whereabouts(player, page.state);
  return html("header", {}, badge(player.look), html("h3", {}, player.name), standing(player, page.state), drawRole(player), kind && html("small", {}, kind), lookButton(page, player));
}

/** With `room`, fields have their titles. */
export function drawPlayer(page, player, asking, room) {
  const { view, rolls } = page.state;
  const own = player.seat === view.seat;
  const zones = player.zones.filter((zone) => zone.count && !(own && handOf(view).includes(zone)));
  const things = [zones.map((zone) => drawZoneBriefly(page, zone, view, true)), !own && drawDice(view, player.seat, rolls, asking)];
  return frame(player, page, "article.player", drawHeader(page, player), drawFields(countsOf(player, view), view, !room), things);
}

/** A player's place at a card table. The viewer's dice, and the zones that they have `inHand`, are drawn beside it. */
export function drawSeat(page, player, asking, inHand) {
  const { view, rolls } = page.state;
  const zones = player.zones.filter((zone) => zone.count && !(inHand && inHand.includes(zone)));
  const things = html("div.held", {}, zones.map((zone) => drawHeld(page, zone, view)), !inHand && drawDice(view, player.seat, rolls, asking));
  return frame(player, page, "article.player.seated", drawHeader(page, player), html("div.fields", {}, drawFields(player.fields, view)), things);
}

/** The others in a line or two, for a phone. A tap shows everybody in full. */
export function drawRivals(page) {
  const { view } = page.state;
  const rivals = view.players.filter((player) => player !== ownPlayer(page.state));
  const chips = rivals.map((player) => {
    const numbers = countsOf(player, view).filter((field) => typeof field.value === "number").slice(0, 3);
    const [first] = numbers;
    const counts = rivals.length < 3 ? drawFields(numbers, view, true) : numbers.length === 1 && html("b", { title: first.title }, String(first.value));
    const away = page.state.table.away.includes(player.seat) && html("small", {}, "away");
    return frame(player, page, "span.rival", badge(player.look), html("span.name", {}, player.name), standing(player, page.state), away || drawRole(player) || counts);
  });
  return button(".rivals", chips, () => page.openDialog({ kind: "players" }), { title: "All the players", "--across": Math.min(rivals.length, rivals.length === 4 ? 2 : 3) });
}
