// Draws a game's page from its state: for a wide screen, or a phone held upright or sideways. It knows no game.

import { drawBoard } from "../board/board.js";
import { drawSheet, isAllOnSheet, isSheet } from "../board/sheet.js";
import { askingOf } from "../question/asking.js";
import { sorted } from "../question/question.js";
import { door } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { drawDice } from "../things/dice.js";
import { drawFields } from "../things/fields.js";
import { drawHolders, drawZone, drawZoneBriefly, isSpread } from "../things/zones.js";
import { drawCardTable } from "./card_table.js";
import { drawDialog } from "./dialogs.js";
import { drawAside, drawHand } from "./hand.js";
import { drawCaption, drawLog } from "./log.js";
import { drawAbsences, drawPanel } from "./panel.js";
import { drawPlayer, drawRivals, ownPlayer } from "./players.js";
import { drawBar } from "./tools.js";

/** What belongs to nobody, beside a board. If `brief`, zones are words, but for those that are spread out. */
export function drawTray(page, asking, brief) {
  const { view, rolls, layout } = page.state;
  const fields = drawFields(view.fields, view);
  const draw = (zone) => {
    if (isSpread(zone)) return drawZone(zone, view, asking, layout === "wide" ? "small" : "slim");
    return brief ? drawZoneBriefly(page, zone, view) : drawZone(zone, view, asking);
  };
  const things = [
    drawDice(view, undefined, rolls, asking),
    view.zones.filter((zone) => zone.count || zone.size > (brief ? 1 : 0)).map(draw),
    drawHolders(view),
    brief ? fields : fields.length > 0 && html("span.fields", {}, fields),
    drawAside(view),
  ].flat().filter(Boolean);
  const kept = things.length > 0 || view.dice.some((die) => !die.seat); // Dice come and go, and the board must not jump.
  return kept && html("section.tray", { class: `${brief ? "brief" : ""} ${view.dice.some((die) => die.set && !die.seat) ? "with-row" : ""}`, "aria-label": "On the table" }, things);
}

function drawBoardless(page, asking, absences) {
  const { layout } = page.state;
  const [bar, panel, caption] = [drawBar(page), drawPanel(page, asking), drawCaption(page, layout === "upright" ? 2 : 1)];
  const felt = html("div.felt", {}, absences, drawCardTable(page, asking), layout !== "sideways" && caption);
  if (layout === "sideways") return [felt, html("div.side", {}, bar, panel, caption)];
  return [bar, felt, html("div.side", {}, panel, layout === "wide" && drawLog(page))];
}

function drawWide(page, asking, stage, absences) {
  const { view } = page.state;
  const hand = drawHand(page, asking, "full");
  const tray = drawTray(page, asking, Boolean(hand));
  const edge = (tray || hand) && html("div.edge", { class: hand ? "with-hand" : "" }, tray, hand);
  const room = view.players.length <= 2;
  const players = view.players.map((player) => drawPlayer(page, player, asking, room));
  const list = html("section.players", { class: room ? "" : "tight", "aria-label": "Players" }, players);
  // A sheet is tall, and so is the room that a die or two would take from a board.
  const beside = view.boards.every(isSheet) || (view.dice.length > 0 && !view.zones.length && !view.players[0].zones.length && view.dice.every((die) => !die.set));
  const middle = beside ? [html("div.middle.beside", {}, stage, edge), drawCaption(page, 1)] : [stage, drawCaption(page, 1), edge];
  return [
    drawBar(page),
    html("div.felt", {}, absences, middle),
    html("div.side", { "--players": players.length }, drawPanel(page, asking), list, drawLog(page)),
  ];
}

function drawPhone(page, asking, stage, absences) {
  const { view, layout } = page.state;
  const onclick = (event) => event.target.closest("button") || page.openDialog({ kind: "players" });
  const sheets = view.boards.every(isSheet);
  const own = !(sheets && isAllOnSheet(ownPlayer(page.state), view)) && html("section.own", { "aria-label": "Your counts", onclick }, drawPlayer(page, ownPlayer(page.state), asking, false));
  const hand = drawHand(page, asking, "slim");
  const beside = layout === "sideways" && view.boards.every((board) => board.shape !== "tiles");
  const middle = html("div.middle", { class: beside ? "beside" : "" }, stage, drawTray(page, asking, true));
  const felt = html("div.felt", {}, absences, view.players.length > 1 && !sheets && drawRivals(page), middle, drawCaption(page, layout === "upright" ? 2 : 1));
  const [bar, near] = [drawBar(page), [own, hand, drawPanel(page, asking)]];
  return layout === "upright" ? [bar, felt, html("div.side", {}, near)] : [felt, html("div.side", {}, bar, near)];
}

export function drawTable(page) {
  const { view, table, shutOut, online, layout, trial, whyLost } = page.state;
  const leave = trial ? html("a", { href: `/${trial.workshop}` }, "Back to the workshop") : html("a", { href: "/" }, "To the lobby");
  if (shutOut) return door(page.state.replay ? "No replay here" : "No seat here", html("pre", {}, shutOut), leave);
  if (!view) return table?.fault ? door("A rule went wrong", html("pre", {}, table.fault), leave) : html("p.loading", {}, whyLost || "Setting the table…");
  const asking = askingOf(page);
  const onBoard = sorted(asking, view).onBoard.length > 0;
  const boards = view.boards.map((board) => (isSheet(board) ? drawSheet : drawBoard)(page, board, asking));
  const stage = boards.length > 0 && html("div.stage", { class: onBoard ? "on-board" : "" }, boards);
  const hint = trial?.turn === view.turn && html("p.trial-hint", { role: "note" }, trial.hint);
  const absences = online && [hint, drawAbsences(page).banner];
  const parts = stage ? (layout === "wide" ? drawWide : drawPhone)(page, asking, stage, absences) : drawBoardless(page, asking, absences);
  return [
    html("main.table", { class: `${layout} ${!stage ? "boardless" : view.boards.every(isSheet) ? "sheets" : ""}` }, parts),
    !online && html("p.lost", { role: "alert" }, whyLost || "The server is out of reach. Trying again…"),
    drawDialog(page, asking),
  ];
}
