// Draws what stands still on a board: its ground, tracks, squares, tiles and walls.

import { groupBy, svg } from "../shared/dom.js";
import { CELL, boundsOf, cellPoint, hasRoute, smoothPath } from "./layout.js";
import { letters } from "../shared/letters.js";
import { colourOf, glyph, mixed, paint, playerAt } from "../shared/looks.js";

const HALF = CELL / 2;
const PAPER = "#f4e7c6";
const LONGEST_PLATE = 8; // letters
const SIDES = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

export function at({ x, y }) {
  return `translate(${x.toFixed(1)} ${y.toFixed(1)})`;
}

export function square(name, size, rx = 0, settings = {}) {
  return svg(`rect${name}`, { x: -size / 2, y: -size / 2, width: size, height: size, rx, ...settings });
}

export function groundColour(board) {
  return colourOf(board.look, board.shape === "tiles" ? "#3d4a38" : "#2d5b52");
}

function spot(point, colour, ...drawing) {
  return svg("g.space", { transform: at(point), ...paint({ colour }) }, drawing);
}

/** The board's own icon, strewn over the ground. The same board always gets the same strewing. */
function undergrowth(board, bounds) {
  let state = 7;
  const next = () => (state = (state * 16807) % 2147483647) / 2147483647;
  const count = Math.min(320, (bounds.width * bounds.height) / (1.2 * CELL) ** 2);
  return Array.from({ length: count }, () => {
    const size = CELL * (0.8 + next() * 0.9);
    const [x, y] = [["x", "width"], ["y", "height"]].map(([from, span]) => bounds[from] + size * 0.6 + next() * (bounds[span] - size * 1.2));
    const color = mixed(groundColour(board), next() < 0.5 ? "#000000" : "#d8f5a0", 0.06 + next() * 0.16);
    return svg("g", { transform: `${at({ x, y })} rotate(${Math.round(next() * 360)})`, color }, glyph(board.look, size));
  });
}

function ground(board, bounds) {
  const slab = svg("rect.ground", { ...bounds, rx: CELL * 0.25, ...paint({ colour: groundColour(board) }) });
  return [slab, board.look.icon && undergrowth(board, bounds)];
}

function shortened(name) {
  return letters(name).length > LONGEST_PLATE ? `${letters(name).slice(0, LONGEST_PLATE - 1).join("")}…` : name;
}

function nameplate(text, point, colour, size) {
  const width = (letters(text).length * 0.62 + 1.1) * size;
  const plate = svg("rect", { x: -width / 2, y: -size * 0.75, width, height: size * 1.5, rx: size * 0.75 });
  return svg("g.nameplate", { transform: at(point), ...paint({ colour }) }, plate, svg("text.symbol", { "font-size": size }, text));
}

function drawTracks(board, points, players) {
  const crossing = groupBy(board.tracks.flatMap((track) => track.spaces), (id) => id);
  const round = new Set(board.tracks.filter(hasRoute).flatMap((track) => track.spaces));
  const owners = board.tracks.map((track) => playerAt({ players }, track.id));
  const colours = board.tracks.map((track, index) => colourOf(track.look, colourOf(owners[index]?.look, null)));
  const lines = board.tracks.map((track, index) => {
    const laid = track.spaces.map((id) => points.get(id));
    const d = hasRoute(track) ? smoothPath(laid) : `M${laid.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    const settings = { d, class: hasRoute(track) ? "" : "narrow", ...paint({ colour: colours[index] }, "#b39a68") };
    return [svg("path.verge", settings), svg("path.trail", settings)];
  });
  const spaces = board.spaces.map((space) => {
    const kind = board.kinds[space.kind];
    const size = crossing.get(space.id).length > 2 ? 2.3 * CELL : round.has(space.id) ? 0.74 * CELL : 0.92 * CELL;
    const colour = colourOf(kind.look, space.number % 2 ? PAPER : mixed(PAPER, "#c99a4a", 0.25));
    const picture = glyph(kind.look, size * (round.has(space.id) ? 0.66 : 0.44));
    const corner = round.has(space.id) ? {} : { x: -size * 0.27, y: -size * 0.31, class: "corner" };
    const number = !(picture && round.has(space.id)) && svg("text.symbol.number", corner, String(space.number));
    const shape = square(".face", size, round.has(space.id) ? size / 2 : 14);
    return spot(points.get(space.id), colour, size > CELL && svg("circle.halo", { r: size * 0.56 }), shape, picture, number);
  });
  const plates = board.tracks.map((track, index) => {
    const { x, y } = points.get(track.spaces[0]);
    const title = shortened(owners[index]?.name || (!hasRoute(track) && board.tracks.length > 1 && track.title) || "");
    const middle = boundsOf([...points.values()], 0);
    const up = hasRoute(track) && y < middle.y + middle.height / 2;
    const shift = (x > middle.x + middle.width / 2 ? -1 : 1) * Math.max(0, letters(title).length - 6) * 11;
    return title && nameplate(title, { x: x + shift, y: y + (up ? -0.82 : 0.82) * CELL }, colours[index] || PAPER, 34);
  });
  return [lines.map(([verge]) => verge), lines.map(([, trail]) => trail), plates, spaces];
}

function columnName(column) {
  return column > 0 ? columnName(Math.floor((column - 1) / 26)) + String.fromCharCode(97 + ((column - 1) % 26)) : "";
}

function drawGrid(board, points) {
  const spaces = board.spaces.map((space) => {
    const kind = board.kinds[space.kind];
    const colour = colourOf(kind.look, (space.column + space.row) % 2 ? mixed(PAPER, "#c99a4a", 0.2) : PAPER);
    return spot(points.get(space.id), colour, square(".flat", CELL * 0.94, 10), glyph(kind.look, CELL * (kind.look.icon ? 0.84 : 0.5)));
  });
  const size = Math.min(30, 9 + Math.sqrt(board.spaces.length) * 1.6);
  const label = (text, point) => svg("text.symbol", { transform: at(point), "font-size": size }, text);
  const labels = board.spaces.flatMap(({ column, row }) => [
    row === 1 && label(columnName(column), cellPoint({ column, row: 0.36 })),
    column === 1 && label(String(row), cellPoint({ column: 0.36, row })),
  ]);
  return [spaces, walls(board.spaces, false), svg("g.rulers", paint({ colour: groundColour(board) }), labels)];
}

function neighboursIn(spaces) {
  const cells = new Map(spaces.map((space) => [`${space.column},${space.row}`, space]));
  return (space, across, up) => cells.get(`${space.column + across},${space.row + up}`);
}

/** A line wherever a step cannot be made. `outer` walls the edge of the map too, but for the `open` sides. */
function walls(spaces, outer, open = new Set(), sides = Object.keys(SIDES)) {
  const beside = neighboursIn(spaces);
  const strokes = spaces.flatMap((space) =>
    sides.map((side) => {
      const [across, up] = SIDES[side];
      const other = beside(space, across, up);
      if (other ? space.links.includes(other.id) : !outer || open.has(`${space.id} ${side}`)) return "";
      const { x, y } = cellPoint({ column: space.column + across / 2, row: space.row + up / 2 });
      return across ? `M${x} ${y - HALF}v${CELL}` : `M${x - HALF} ${y}h${CELL}`;
    }),
  );
  return svg("path.walls", { d: strokes.join("") });
}

/** Draws laid tiles, or one as it would lie. Kinds of space that lead from tile to tile get a line down the middle. */
export function drawTiles({ tiles, spaces, kinds }, size, colour) {
  const beside = neighboursIn(spaces);
  const half = (size - 1) / 2;
  const exits = tiles.flatMap((tile) =>
    tile.exits.map((side) => {
      const centre = { column: tile.column * size, row: tile.row * size };
      return [beside(centre, SIDES[side][0] * half, SIDES[side][1] * half), side];
    }),
  );
  const open = new Set(exits.map(([space, side]) => `${space?.id} ${side}`));
  const ways = new Set(exits.map(([space]) => space?.kind));
  const byTile = groupBy(spaces, (space) => space.tile);
  const drawn = tiles.map((tile) => {
    const own = byTile.get(tile.id) || [];
    const wide = new Set(own.map((space) => space.kind)).size === 1 && own.length === size * size;
    const centre = cellPoint(tile, size);
    const squares = own.map((space) => {
      const kind = kinds[space.kind];
      const plain = colourOf(kind.look, PAPER);
      const tinted = wide || !ways.has(space.kind) ? mixed(plain, colourOf(tile.look, plain), 0.65) : plain;
      return spot(cellPoint(space), tinted, square(".paving", CELL), svg("g.faint", {}, glyph(kind.look, CELL * 0.55)));
    });
    const dashes = own.filter((space) => !wide && ways.has(space.kind)).flatMap((space) =>
      Object.entries(SIDES).map(([side, [across, up]]) => {
        const other = beside(space, across, up);
        const { x, y } = cellPoint(space);
        const leads = open.has(`${space.id} ${side}`) || (other?.kind === space.kind && space.links.includes(other.id));
        return leads ? `M${x + across * 14} ${y - up * 14}l${across * 22} ${-up * 22}` : "";
      }),
    );
    const goal = tile.look.landmark && [".goal", ".goal.checks"].map((name) => square(name, CELL * 0.84, 0, { transform: at(centre) }));
    return [
      square(".plot", size * CELL, 0, { transform: at(centre), ...paint({ colour }) }),
      [squares, svg("path.dashes", { d: dashes.join("") }), svg("g.emblem", { transform: at(centre) }, glyph(tile.look, CELL * 0.84)), goal],
    ];
  });
  // A name covers only the ends of the walls that cross it, and none that run along it.
  const [crossing, along] = [["east", "west"], ["north", "south"]].map((sides) => walls(spaces, true, open, sides));
  return [drawn.map(([plot]) => plot), drawn.map(([, squares]) => squares), crossing, drawTileNames({ tiles, spaces }, size), along];
}

/** The names of the tiles that are more than a way through. Each lies between two rows, where no piece stands. */
function drawTileNames({ tiles, spaces }, size) {
  const [byTile, beside] = [groupBy(spaces, (space) => space.tile), neighboursIn(spaces)];
  return tiles.map((tile) => {
    const own = byTile.get(tile.id) || [];
    const named = new Set(own.map((space) => space.kind)).size > 1 || own.length === size * size || Object.keys(tile.look).length > 0;
    const rows = Array.from({ length: Math.max(1, size - 1) }, (_, index) => tile.row * size + (size - 1) / 2 - index);
    const open = (row) => own.filter((space) => space.row === row && space.links.includes(beside(space, 0, -1)?.id)).length;
    const [above] = rows.sort((one, other) => open(other) - open(one));
    const fits = Math.min(25, (size * CELL - 20) / (tile.title.length * 0.62 + 1.1));
    return named && nameplate(tile.title, cellPoint({ column: tile.column * size, row: above - (size > 1 ? 0.5 : 0.25) }), "#1d1a17", fits);
  });
}

/** The rectangle that holds the scenery. */
export function sceneryBounds(board, points, { players }) {
  if (board.shape === "tiles") return boundsOf(board.tiles.map((tile) => cellPoint(tile, board.tile_size)), (board.tile_size + 0.4) * HALF);
  const [track] = board.tracks;
  const plain = board.shape === "grid" || (board.tracks.length === 1 && !hasRoute(track) && !playerAt({ players }, track.id));
  return boundsOf([...points.values()], CELL * (plain ? 0.8 : 1.1));
}

export function drawScenery(board, points, players) {
  if (board.shape === "tiles") return drawTiles(board, board.tile_size, groundColour(board));
  const drawing = board.shape === "grid" ? drawGrid(board, points) : drawTracks(board, points, players);
  return [ground(board, sceneryBounds(board, points, { players })), drawing];
}
