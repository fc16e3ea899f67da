// The shapes and lettering that every sort of board is drawn with.

import { svg } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { colourOf, paint } from "../shared/looks.js";
import { winds } from "./layout.js";

export const PAPER = "#f4e7c6";
const LONGEST_PLATE = 8; // letters
const GROUNDS = { tiles: "#3d4a38", points: "#d9b277" };

export function at({ x, y }) {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function square(name, size, rx = 0, settings = {}) {
  return svg(`rect${name}`, { x: -size / 2, y: -size / 2, width: size, height: size, rx, ...settings });
}

export function groundColour(board) {
  return colourOf(board.look, GROUNDS[board.shape] || "#2d5b52");
}

export function spot(point, colour, ...drawing) {
  return svg("g.space", { transform: at(point), ...paint({ colour }) }, drawing);
}

export function shortened(name) {
  return letters(name).length > LONGEST_PLATE ? `${letters(name).slice(0, LONGEST_PLATE - 1).join("")}…` : name;
}

export function nameplate(text, point, colour, size) {
  const width = (letters(text).length * 0.62 + 1.1) * size;
  const plate = svg("rect", { x: -width / 2, y: -size * 0.75, width, height: size * 1.5, rx: size * 0.75 });
  return svg("g.nameplate", { transform: at(point), ...paint({ colour }) }, plate, svg("text.symbol", { "font-size": size }, text));
}

export function columnName(column) {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(97 + ((column - 1) % 26)) : "";
}

export function neighboursIn(spaces) {
  const cells = new Map(spaces.map((space) => [`${space.column},${space.row}`, space]));
  return (space, across, up) => cells.get(`${space.column + across},${space.row + up}`);
}

/** It stands on a corner, and is `size` from side to side. */
export function hexagon(name, size) {
  const [x, y] = [size / 2, size / Math.sqrt(12)].map((length) => length.toFixed(1));
  return svg(`path${name}`, { d: `M0 ${-2 * y}L${x} ${-y}V${y}L0 ${2 * y}L${-x} ${y}V${-y}Z` });
}

/** The shape of a space of this board. */
export function outline(board, name, size) {
  if (board.hexagons) return hexagon(name, size);
  const round = board.shape === "points" || board.tracks.some(winds);
  return square(name, size, round ? size / 2 : 10);
}
