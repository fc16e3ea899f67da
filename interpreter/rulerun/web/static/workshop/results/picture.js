// Draws one position of a moment with the table's own drawings, which are given a stand-in for a table's page.

import { drawBoard } from "../../board/board.js";
import { drawSheet, isSheet } from "../../board/sheet.js";
import { askingOf } from "../../question/asking.js";
import { html, memo } from "../../shared/dom.js";
import { patched } from "../../shared/server.js";
import { drawCardTable } from "../../table/card_table.js";
import { drawHand, handOf } from "../../table/hand.js";
import { drawTray } from "../../table/layouts.js";
import { drawPlayer } from "../../table/players.js";
import { withDifferences } from "./differences.js";
import { change } from "./jobs.js";

const unpacked = new WeakMap();
const NOTHING = {};

/** The first is marked against the next only if that differs by the rule alone. */
function marked(pictures) {
  return pictures.map(({ title, view }, index) => {
    const other = index ? pictures[index - 1] : title === "Before" && pictures[1];
    return { title, view: other ? withDifferences(view, other.view, index > 0) : view };
  });
}

/** Each position of a result comes as a patch to the one before it. Gives a moment's, each with its `title` and `view`. */
export function picturesOf(result, moment) {
  if (!unpacked.has(moment)) {
    let view = {};
    for (const one of result.rules.flatMap((rule) => rule.moments)) {
      unpacked.set(one, marked(one.pictures.map(({ title, patch }) => ({ title, view: (view = patched(view, patch)) }))));
    }
  }
  return unpacked.get(moment);
}

/** Nobody is asked anything at it, and a press on it does nothing. `id` is the picture's place on the page. */
function standIn(page, id, view, seats, { sizes = {}, cameras = {} }) {
  const table = { seats, here: [view.seat], away: [], bots: [], stand_ins: [], phones: [] };
  const keep = (part, board, value) => {
    const { frames = {} } = page.state.results;
    change(page, { frames: { ...frames, [id]: { ...frames[id], [part]: { ...frames[id]?.[part], [board]: value } } } });
  };
  return {
    state: { view, table, sizes, cameras, prompts: {}, waiting: [], rolls: {}, boardsBefore: [], layout: "upright", tall: false },
    ready: true,
    measured: (board, { width, height }) => width && height && keep("sizes", board, { width, height }),
    steer: (board, camera) => keep("cameras", board, camera),
    notify: () => null,
    openDialog: () => null,
  };
}

function drawPosition(page, id, view, seats, frame) {
  const table = standIn(page, id, view, seats, frame);
  const asking = askingOf(table);
  if (!view.boards.length) return html("div.position.upright.boardless", {}, drawCardTable(table, asking));
  const boards = view.boards.map((board) => (isSheet(board) ? drawSheet : drawBoard)(table, board, asking));
  const players = view.players.map((player) => drawPlayer(table, player, asking, true));
  const hand = (handOf(view).some((zone) => zone.changed) || view.dice.some((die) => die.seat === view.seat)) && drawHand(table, asking, "slim");
  const stage = html("div.stage", { class: view.boards.every(isSheet) ? "of-sheets" : "" }, boards);
  return html("div.position.upright", {}, stage, drawTray(table, asking, true), hand, html("div.players", {}, players));
}

export function drawPicture(page, id, view, seats) {
  return memo(drawPosition, page, id, view, seats, page.state.results.frames?.[id] || NOTHING);
}
