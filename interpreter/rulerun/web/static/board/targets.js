// The places on a board that answer the question on show.

import { groupBy, svg } from "../shared/dom.js";
import { CELL, cellPoint, hasRoute } from "./layout.js";
import { at, square } from "./scenery.js";
import { ARROWS, endsDrag, nextPoint } from "./steering.js";

export function placeOf(choice) {
  return choice.preview && `${choice.preview.tile.column},${choice.preview.tile.row}`;
}

/** Where things drop down columns, the empty squares above each target belong to it. Gives their number for each. */
function shafts(board, view, ids) {
  const empty = board.spaces.filter((space) => !space.marks.length && !view.pieces.some((piece) => piece.space === space.id));
  const columns = [...groupBy(empty, (space) => space.column).values()].map((spaces) => spaces.sort((one, other) => one.row - other.row));
  const drops = (spaces) => spaces.every((space, index) => ids.includes(space.id) === (index === 0) && space.row === spaces[0].row + index);
  return new Map(board.shape === "grid" && columns.every(drops) ? columns.map((spaces) => [spaces[0].id, spaces.length - 1]) : []);
}

export function targetsOf(board, points, view, asking) {
  const choices = asking.prompt?.choices || [];
  const spaceOf = (choice) => choice.space || (choice.seat && view.pieces.find((piece) => piece.seat === choice.seat)?.space);
  const found = [...groupBy(choices, spaceOf)].filter(([id]) => points.has(id));
  const above = found.length ? shafts(board, view, found.map(([id]) => id)) : new Map();
  const onSpaces = found.map(([id, there]) => ({
    key: id,
    point: points.get(id),
    size: CELL * (board.shape === "tracks" ? 1.1 : 0.86),
    above: above.get(id),
    kind: id === asking.prompt.suggested ? "suggested" : "",
    label: there.map((choice) => choice.label).join(", or "),
    act: () => asking.pointAt(there),
  }));
  const places = [...groupBy(board.shape === "tiles" ? choices : [], placeOf)].map(([key, there]) => {
    const chosen = there.includes(asking.placing);
    return {
      key,
      point: cellPoint(there[0].preview.tile, board.tile_size),
      size: CELL * (board.tile_size - (chosen ? 0 : 0.25)),
      kind: chosen ? "place chosen" : "place",
      label: chosen ? `${asking.placing.label}; turn it` : `Try it at ${key}`,
      act: () => (chosen ? asking.turn() : asking.tryPlacing(there[0])),
    };
  });
  return [...onSpaces, ...places];
}

/** Enter and Space choose a target, and an arrow goes to the next. `bring` is to bring a point into sight. */
export function drawTargets(board, targets, ready, bring) {
  const round = board.tracks.some(hasRoute);
  const drawn = targets.map(({ key, point, size, above, kind, label, act }) => {
    const onkeydown = (event) => {
      if (event.key === "Enter" || event.key === " ") act();
      else if (event.key in ARROWS) {
        const next = nextPoint(targets.map((one) => one.point), point, event.key);
        event.currentTarget.parentNode.children[targets.findIndex((one) => one.point === next)]?.focus({ preventScroll: true });
        if (next) bring(next);
      } else return;
      event.preventDefault();
    };
    const control = { tabindex: 0, role: "button", "aria-label": label, "aria-disabled": String(!ready), onkeydown };
    return svg(
      "g.target",
      { key, class: kind, transform: at(point), "data-space": key, ...control, onclick: (event) => endsDrag(event) || act() },
      svg("title", {}, label),
      square(".reach", Math.max(size, CELL), 0, above ? { y: -CELL * (above + 0.5), height: CELL * (above + 1) } : {}),
      square(".casing", size, round ? size / 2 : 12),
      square(".ring", size, round ? size / 2 : 12),
      kind === "place" && svg("text.symbol", { "font-size": CELL }, "+"),
    );
  });
  return svg("g.targets", {}, drawn);
}
