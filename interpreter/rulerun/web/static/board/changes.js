// Rings the places on a board that a view marks as `changed`, and points the way that pieces go. No table's view has any.

import { svg } from "../shared/dom.js";
import { CELL, distance } from "./layout.js";
import { arrow } from "./pieces.js";
import { at, outline, square } from "./shapes.js";

const COLOUR = "#ff2fa0"; // as --changed

/** A piece's `way` is the two spaces that it goes between. `spots` has the points of pieces that wait off the board. */
export function changedPlaces(board, points, spots, view) {
  const pieces = view.pieces.filter((piece) => piece.changed).map((piece) => {
    const [from, to] = (piece.way || []).map((id) => points.get(id));
    return { piece: true, point: points.get(piece.space) || spots.get(piece.id), from, to };
  });
  const spaces = board.spaces.filter((space) => space.changed).map((space) => ({ point: points.get(space.id) }));
  return [...pieces, ...spaces].filter(({ point }) => point).map((place) => ({ ...place, size: CELL * (board.shape === "tracks" ? 2.7 : 1.2) }));
}

export function drawChanges(board, places) {
  const arrows = places.filter(({ from, to }) => from && to && distance(from, to) > CELL * 1.3).map(({ from, to }) => arrow(from, to, COLOUR));
  const rings = places.map(({ piece, point, size }) => {
    const shapes = [".casing", ".ring"].map((name) => (piece ? square(name, size, size / 2) : outline(board, name, CELL * 0.96)));
    return svg("g", { transform: at(point) }, shapes);
  });
  return [arrows, svg("g.changes", {}, rings)];
}
