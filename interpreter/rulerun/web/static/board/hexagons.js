// Draws a grid of hexagons, with its goal edges.

import { svg } from "../shared/dom.js";
import { colourOf, glyph, mixed, paint } from "../shared/looks.js";
import { CELL, extentOf } from "./layout.js";
import { PAPER, at, columnName, groundColour, hexagon, neighboursIn, spot } from "./shapes.js";

const STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]]; // to the neighbours, going round

function spell({ x, y }) {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** Each side of each hexagon, as two halves, with the cell beyond it. A corner lies a third of the way to two neighbours. */
function sidesOf(board, project) {
  return board.spaces.flatMap((space) =>
    STEPS.map(([across, up], index) => {
      const middle = project(space.column + across / 2, space.row + up / 2);
      const corners = [5, 1].map((turn) => STEPS[(index + turn) % 6]).map(([x, y]) => project(space.column + (across + x) / 3, space.row + (up + y) / 3));
      return { space, across, up, halves: corners.map((corner) => `M${spell(middle)}L${spell(corner)}`) };
    }),
  );
}

/** At the two blunt corners one side faces two edges of the board, and each takes a half. */
function drawEdges(board, sides, seatLooks) {
  const { west, east, south, north } = extentOf(board);
  const strokes = { north: [], east: [], south: [], west: [] };
  for (const { space, across, up, halves } of sides) {
    const [column, row] = [space.column + across, space.row + up];
    const faced = [row > north && "north", row < south && "south", column > east && "east", column < west && "west"].filter(Boolean);
    if (faced.length) halves.forEach((half, index) => strokes[faced[index] || faced[0]].push(half));
  }
  const colourAt = (seat) => paint(seatLooks[seat]);
  return (board.look.edges || []).map(([side, seat]) => svg("path.goal-edge", { d: strokes[side].join(""), "data-side": side, ...colourAt(seat) }));
}

export function drawHexagons(board, { points, project }, seatLooks) {
  const { west, east, south, north } = extentOf(board);
  const [sides, beside] = [sidesOf(board, project), neighboursIn(board.spaces)];
  const corners = [[west - 1.1, south - 1.1], [east + 1.1, south - 1.1], [east + 1.1, north + 1.1], [west - 1.1, north + 1.1]];
  // The two sharp corners are cut off, as they would only take room.
  const cut = (corner, way) => [[corner[0], corner[1] + way], [corner[0] + way, corner[1]]];
  const outline = [...cut(corners[0], 1), corners[1], ...cut(corners[2], -1), corners[3]].map(([column, row]) => spell(project(column, row)));
  const ground = paint({ colour: groundColour(board) });
  const spaces = board.spaces.map((space) => {
    const { look } = board.kinds[space.kind];
    return spot(points.get(space.id), colourOf(look, mixed(PAPER, "#c99a4a", 0.12)), hexagon(".cell", CELL), glyph(look, CELL * 0.55));
  });
  const walls = sides.filter(({ space, across, up }) => beside(space, across, up) && !space.links.includes(beside(space, across, up).id));
  const label = (text, column, row) => svg("text.symbol", { transform: at(project(column, row)), "font-size": Math.min(36, 18 + board.spaces.length / 6) }, text);
  const labels = [
    Array.from({ length: east - west + 1 }, (_, index) => label(columnName(west + index), west + index, south - 1.03)),
    Array.from({ length: north - south + 1 }, (_, index) => label(String(south + index), west - 1.03, south + index)),
  ];
  return [
    svg("path.ground.rounded", { d: `M${outline.join("L")}Z`, ...ground }),
    drawEdges(board, sides, seatLooks),
    spaces,
    svg("path.walls", { d: walls.flatMap((side) => side.halves).join("") }),
    svg("g.rulers", ground, labels),
  ];
}
