// Draws the players, each with what this screen may know of them.

import { drawFields, drawZone } from "./cards.js";
import { button, html } from "../shared/dom.js";
import { badge, paint } from "../shared/looks.js";

function standing(player, view) {
  if (view.result) return view.result.winners.includes(player.seat) && "★ Winner";
  return player.seat === view.active && "▶ Their turn";
}

/** The cards of the seat whose view this is are drawn large elsewhere. `look` turns to another seat's view. */
export function drawPlayers(view, table, asking, look) {
  return view.players.map((player) => {
    const own = player.seat === view.seat;
    const zones = player.zones.filter((zone) => zone.count && !own);
    const status = standing(player, view);
    const kind = table.bots.includes(player.seat) ? "bot" : table.phones?.includes(player.seat) ? "on a phone" : own && "you";
    const canPeek = table.shared && table.secrets && table.here.includes(player.seat) && !asking.alone;
    const peek = canPeek && button(".plain", own ? "Hide" : "Look", () => look(own ? null : player.seat), {
      "aria-label": `${own ? "Hide" : "Look at"} the secrets of ${player.name}`,
      "data-key": player.seat,
    });
    return html(
      "article.player",
      { ...paint(player.look), class: status ? "current" : "", "data-seat": player.seat },
      html("header", {}, badge(player.look), html("h3", {}, player.name), kind && html("small", {}, kind), html("span.status", {}, own && !view.result ? status && "▶ Your turn" : status), peek),
      drawFields(player.fields, view),
      zones.length > 0 && html("div.held", {}, zones.map((zone) => drawZone(zone, view, asking, view.boards.length ? "tiny" : "small"))),
    );
  });
}
