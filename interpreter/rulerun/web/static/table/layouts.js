// Draws a game's page from its state: for a wide screen, or a phone held upright or sideways. It knows no game.

import { drawBoard } from "../board/board.js";
import { pieceLook } from "../board/pieces.js";
import { door } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { badge, playerAt } from "../shared/looks.js";
import { askingOf } from "./asking.js";
import { drawFields, drawHolders, drawZone, drawZoneBriefly } from "./cards.js";
import { drawDialog } from "./dialogs.js";
import { drawDie } from "./dice.js";
import { drawCaption, drawLog } from "./log.js";
import { drawAbsences, drawPanel } from "./panel.js";
import { drawPlayer, drawRivals, ownPlayer } from "./players.js";
import { sorted } from "./question.js";
import { drawBar } from "./tools.js";

const FEW_CARDS = 4; // these are squeezed to fit a phone, and more are scrolled

function drawAside(piece) {
  const token = badge(pieceLook(piece), letters(piece.title)[0]);
  return html("span", { role: "img", "aria-label": piece.title, title: piece.title }, token, piece.seat && html("b", {}, piece.look.symbol));
}

/** What belongs to nobody. If `brief`, zones are words, but for those with cards that can be chosen now. */
function drawTray(page, asking, brief) {
  const { view, rolls } = page.state;
  const aside = view.pieces.filter((piece) => !piece.space);
  const fields = drawFields(view.fields, view);
  const things = [
    view.dice.map((die) => drawDie(die, rolls[die.id] || 0)),
    view.zones.filter((zone) => zone.count || zone.size > (brief ? 1 : 0)).map((zone) => (brief ? drawZoneBriefly(page, zone, view) : drawZone(zone, view, asking))),
    drawHolders(view),
    brief ? fields : fields.length > 0 && html("span.fields", {}, fields),
    aside.length > 0 && html("figure.aside", {}, html("div.row", {}, aside.map(drawAside)), html("figcaption", {}, "Off the board")),
  ].flat().filter(Boolean);
  return things.length > 0 && html("section.tray", { class: brief ? "brief" : "", "aria-label": "On the table" }, things);
}

/** The viewer's hand, and any other cards of theirs that can be played now. The rest are among their counts. */
function drawHand(page, asking, size) {
  const { view } = page.state;
  const wanted = (zone) => zone.secret || !view.boards.length || zone.cards.some((card) => asking.choicesFor(card).length);
  const zones = playerAt(view, view.seat)?.zones.filter((zone) => zone.count && wanted(zone)) || [];
  const few = zones.reduce((sum, zone) => sum + zone.count, 0) <= FEW_CARDS;
  return zones.length > 0 && html("section.hand", { class: few ? "few" : "", "aria-label": "Your cards" }, html("div.held-cards", {}, zones.map((zone) => drawZone(zone, view, asking, size))));
}

function drawWide(page, asking, stage, absences) {
  const { view } = page.state;
  const hand = drawHand(page, asking, "full");
  const tray = drawTray(page, asking, Boolean(hand && stage));
  const edge = (tray || hand) && html("div.edge", { class: hand ? "with-hand" : "" }, tray, hand);
  const room = view.players.length <= (stage ? 2 : 3);
  const players = view.players.map((player) => drawPlayer(page, player, asking, room));
  const list = html("section.players", { class: room ? "" : "tight", "aria-label": "Players" }, players);
  return [
    drawBar(page),
    html("div.felt", {}, absences, stage, drawCaption(page, 1), edge),
    html("div.side", { "--players": players.length }, drawPanel(page, asking), list, drawLog(page)),
  ];
}

function drawPhone(page, asking, stage, absences) {
  const { view, layout } = page.state;
  const onclick = (event) => event.target.closest("button") || page.openDialog({ kind: "players" });
  const own = html("section.own", { "aria-label": "Your counts", onclick }, drawPlayer(page, ownPlayer(page.state), asking, false));
  const hand = drawHand(page, asking, "slim");
  const beside = layout === "sideways" && view.boards.every((board) => board.shape !== "tiles");
  const middle = stage ? html("div.middle", { class: beside ? "beside" : "" }, stage, drawTray(page, asking, true)) : html("div.edge", {}, drawTray(page, asking, false), hand);
  const felt = html("div.felt", {}, absences, view.players.length > 1 && drawRivals(page), middle, drawCaption(page, layout === "upright" ? 2 : 1));
  const [bar, near] = [drawBar(page), [own, stage && hand, drawPanel(page, asking)]];
  return layout === "upright" ? [bar, felt, html("div.side", {}, near)] : [felt, html("div.side", {}, bar, near)];
}

export function drawTable(page) {
  const { view, table, shutOut, online, layout } = page.state;
  const leave = html("a", { href: "/" }, "To the lobby");
  if (shutOut) return door("No seat here", html("pre", {}, shutOut), leave);
  if (!view) return table?.fault ? door("A rule went wrong", html("pre", {}, table.fault), leave) : html("p.loading", {}, "Setting the table…");
  const asking = askingOf(page);
  const onBoard = sorted(asking, view).onBoard.length > 0;
  const stage = view.boards.length > 0 && html("div.stage", { class: onBoard ? "on-board" : "" }, view.boards.map((board) => drawBoard(page, board, asking)));
  const parts = (layout === "wide" ? drawWide : drawPhone)(page, asking, stage, online && drawAbsences(page).banner);
  return [
    html("main.table", { class: `${layout} ${stage ? "" : "boardless"}` }, parts),
    !online && html("p.lost", { role: "alert" }, "The server is out of reach. Trying again…"),
    drawDialog(page, asking),
  ];
}
