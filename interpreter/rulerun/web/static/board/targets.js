// The places on a board that answer the question on show.

import { groupBy, svg } from "../shared/dom.js";
import { CELL, cellPoint, winds } from "./layout.js";
import { at, hexagon, outline, square } from "./shapes.js";
import { ARROWS, endsDrag, nextPoint } from "./steering.js";

const MANY = 12; // so many hexagons or points are marked with dots, as rings would hide the board

export function placeOf(choice) {
  return choice.preview && `${choice.preview.tile.column},${choice.preview.tile.row}`;
}

/** Where things drop down columns, the empty squares above each target belong to it. Gives their number for each. */
function shafts(board, view, ids) {
  const empty = board.spaces.filter((space) => !space.marks.length && !view.pieces.some((piece) => piece.space === space.id));
  const columns = [...groupBy(empty, (space) => space.column).values()].map((spaces) => spaces.sort((one, other) => one.row - other.row));
  const drops = (spaces) => spaces.every((space, index) => ids.includes(space.id) === (index === 0) && space.row === spaces[0].row + index);
  return new Map(board.shape === "grid" && !board.hexagons && columns.every(drops) ? columns.map((spaces) => [spaces[0].id, spaces.length - 1]) : []);
}

/** Whether these are pieces that nobody could tell apart, so that any will do. */
export function areAlike(pieces) {
  return pieces.every(Boolean) && new Set(pieces.map(({ kind, seat, fields }) => JSON.stringify([kind, seat, fields]))).size === 1;
}

/** `spots` has the points of the pieces that wait off the board. */
export function targetsOf(board, points, spots, view, asking) {
  const choices = asking.prompt?.choices || [];
  const spaceOf = (choice) => choice.space || choice.piece || (choice.seat && view.pieces.find((piece) => piece.seat === choice.seat)?.space);
  const found = [...groupBy(choices, spaceOf)].filter(([id]) => points.has(id) || spots.has(id));
  const above = found.length ? shafts(board, view, found.map(([id]) => id)) : new Map();
  const dotted = (board.hexagons || board.shape === "points") && found.length > MANY;
  const onSpaces = found.map(([id, there]) => {
    const piece = board.shape === "points" ? view.pieces.some((one) => one.space === id || one.id === id) : board.shape !== "tiles" && there.every((choice) => choice.piece);
    const any = !asking.prompt.several && areAlike(there.map((choice) => view.pieces.find((one) => one.id === choice.piece)));
    return {
      key: id,
      point: points.get(id) || spots.get(id),
      size: CELL * (spots.get(id)?.scale || 1) * (board.shape === "tracks" ? (piece ? 1.25 : board.tracks.some(winds) ? 1.1 : 0.92) : piece ? 0.94 : 0.86),
      above: above.get(id),
      kind: id === asking.prompt.suggested ? "suggested" : piece ? "of-piece" : dotted ? "dotted" : "",
      label: there.map((choice) => choice.label).join(", or "),
      state: asking.stateOf(there),
      act: () => asking.pointAt(any ? there.slice(0, 1) : there),
    };
  });
  const places = [...groupBy(board.shape === "tiles" ? choices : [], placeOf)].map(([key, there]) => {
    const chosen = there.includes(asking.placing);
    return {
      key,
      point: cellPoint(there[0].preview.tile, board.tile_size),
      size: CELL * (board.tile_size - (chosen ? 0 : 0.25)),
      kind: chosen ? "place chosen" : "place",
      label: chosen ? `${asking.placing.label}; turn it` : `Try it at ${key}`,
      state: asking.stateOf(there),
      act: () => (chosen ? asking.turn() : asking.tryPlacing(there[0])),
    };
  });
  return [...onSpaces, ...places];
}

/**
 * Enter and Space choose a target, and an arrow goes to the next. `bring` is to bring a point into sight.
 * `magnify` is given a tap first, and says whether it has used it up. `aimed` is the target of the last that it did.
 */
export function drawTargets(board, targets, { bring, magnify, aimed }) {
  const drawn = targets.map((target) => {
    const { key, point, size, above, kind, label, state, act } = target;
    const onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") act();
      else if (event.key in ARROWS) {
        const next = nextPoint(targets.map((one) => one.point), point, event.key);
        event.currentTarget.parentNode.children[targets.findIndex((one) => one.point === next)]?.focus({ preventScroll: true });
        if (next) bring(next);
      } else return;
      event.preventDefault();
    };
    const control = { tabindex: 0, role: "button", "aria-label": label, ...state, onkeydown };
    return svg(
      "g.target",
      { key, class: key === aimed ? `${kind} aimed` : kind, transform: at(point), "data-space": key, ...control, onclick: (event) => endsDrag(event) || magnify(target, event) || act() },
      svg("title", {}, label),
      board.hexagons ? hexagon(".reach", CELL) : square(".reach", Math.max(size, CELL), 0, above ? { y: -CELL * (above + 0.5), height: CELL * (above + 1) } : {}),
      [".casing", ".ring"].map((name) => (kind === "of-piece" ? square(name, size, size / 2) : outline(board, name, size))),
      kind === "dotted" && svg("circle.dot", { r: board.hexagons ? 7 : 16 }),
      state["aria-pressed"] === "true" && svg("text.symbol.tick", { "font-size": size * 0.6 }, "✓"),
      kind === "place" && svg("text.symbol", { "font-size": CELL }, "+"),
    );
  });
  return svg("g.targets", {}, drawn);
}
