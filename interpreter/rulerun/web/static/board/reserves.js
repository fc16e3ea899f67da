// Works out and draws where players' pieces wait while they are off the board: in yards on it, or in racks beside it.

import { groupBy, svg } from "../shared/dom.js";
import { paint, playerAt } from "../shared/looks.js";
import { CELL, boundsOf } from "./layout.js";
import { at, nameplate, shortened, square } from "./shapes.js";
import { isSheet } from "./sheet.js";

const LARGEST_YARD = 5.8 * CELL;
const RACK = 0.95 * CELL;

function hostOf(view) {
  const boards = view.boards.filter((board) => board.shape !== "tiles" && !isSheet(board));
  return boards.find((board) => board.look.reserves) || boards[0];
}

export function hasTwins(piece, pieces) {
  return pieces.some((other) => other !== piece && other.seat === piece.seat && other.kind === piece.kind);
}

/** A lone pawn has no rack. */
export function isInReserve(piece, view) {
  const host = piece.seat && !piece.space && hostOf(view);
  return Boolean(host) && (hasTwins(piece, view.pieces) || (host.look.reserves || []).some(([seat]) => seat === piece.seat));
}

/** Each is as large as it can be without covering a space. */
export function yardsOf(board, { points, project }) {
  return (board.look.reserves || []).map(([seat, x, y]) => {
    const middle = project(x, y);
    const clear = Math.min(...[...points.values()].map((point) => Math.max(Math.abs(point.x - middle.x), Math.abs(point.y - middle.y))));
    return { seat, middle, size: Math.max(1.2 * CELL, Math.min(LARGEST_YARD, 2 * clear - 1.2 * CELL)) };
  });
}

function spotsIn({ middle, size }, count) {
  const across = Math.ceil(Math.sqrt(count));
  const gap = Math.min(1.6 * CELL, (size * 0.66) / across);
  const offset = (index, all) => (index - (all - 1) / 2) * gap;
  const scale = Math.min(1.2, gap / CELL);
  return Array.from({ length: count }, (_, index) => ({ x: middle.x + offset(index % across, across), y: middle.y + offset(Math.floor(index / across), Math.ceil(count / across)), scale }));
}

/** Half the racks are on each side: above and below if the screen is `upright`, and otherwise to the left and right. */
function rackAt(index, count, around, upright) {
  const [along, span, out, depth] = upright ? ["x", "width", "y", "height"] : ["y", "height", "x", "width"];
  const [first, share] = [index % 2 === 0, Math.ceil(count / 2)];
  const beyond = first === upright ? around[out] + around[depth] + 12 : around[out] - RACK - 12;
  const box = { [along]: around[along] + (Math.floor(index / 2) * around[span]) / share + 6, [span]: around[span] / share - 12, [out]: beyond, [depth]: RACK };
  const spot = (distance) => ({ [along]: box[along] + distance, [out]: beyond + RACK / 2, scale: 0.74 });
  const spots = (many) => Array.from({ length: many }, (_, place) => spot(RACK * 1.25 + place * Math.min(72, (box[span] - RACK * 1.75) / Math.max(1, many - 1))));
  return { box, spots, head: spot(RACK / 2) };
}

/** `spots` has the point of each waiting piece, by its id. `corners` are those of the racks. */
export function reservesOf(board, layout, view, around, upright) {
  const owned = groupBy(hostOf(view) === board ? view.pieces : [], (piece) => piece.seat);
  const spots = new Map();
  const yards = yardsOf(board, layout).map((yard) => {
    const pieces = owned.get(yard.seat) || [];
    const places = spotsIn(yard, pieces.length);
    pieces.forEach((piece, index) => piece.space || spots.set(piece.id, places[index]));
    return { ...yard, places };
  });
  const racked = view.players.filter(({ seat }) => !yards.some((yard) => yard.seat === seat) && owned.get(seat)?.some((piece) => hasTwins(piece, owned.get(seat))));
  const racks = racked.map((player, index) => {
    const waiting = owned.get(player.seat).filter((piece) => isInReserve(piece, view));
    const rack = rackAt(index, racked.length, around, upright);
    rack.spots(waiting.length).forEach((spot, place) => spots.set(waiting[place].id, spot));
    return { ...rack, player, count: waiting.length };
  });
  const corners = racks.flatMap(({ box }) => [box, { x: box.x + box.width, y: box.y + box.height }]);
  return { yards, racks, spots, corners };
}

export function yardCorners(board, layout) {
  return yardsOf(board, layout).flatMap(({ middle, size }) => {
    const { x, y, width } = boundsOf([middle], size / 2 - CELL * 0.4);
    return [{ x, y }, { x: x + width, y: y + width }];
  });
}

export function drawReserves({ yards, racks }, view, seatLooks) {
  const drawnYards = yards.map(({ seat, middle, size, places }) => {
    const player = playerAt(view, seat);
    const floor = svg("g", { transform: at(middle) }, square(".wall", size, size * 0.07), square(".floor", size * 0.7, size * 0.1));
    const name = player && size > 3 * CELL && nameplate(shortened(player.name), { x: middle.x, y: middle.y - size * 0.425 }, "#fbf8f0", size * 0.068);
    const rings = places.map((place) => svg("circle.place", { transform: at(place), r: place.scale * 50 }));
    return svg("g.yard", { key: seat, class: player ? "" : "unused", "data-seat": seat, ...paint(seatLooks[seat]) }, floor, rings, name);
  });
  const drawnRacks = racks.map(({ player, box, head, count }) => {
    const tally = svg("text.symbol", { transform: at(head), "font-size": 44 }, String(count));
    return svg("g.reserve", { key: player.seat, class: count ? "" : "unused", "data-seat": player.seat, ...paint(player.look) }, svg("title", {}, `${player.name}: ${count} off the board`), svg("rect", { ...box, rx: RACK / 2 }), tally);
  });
  return svg("g.reserves", {}, drawnYards, drawnRacks);
}
