// Draws what stands still on a board: its ground, tracks, squares, tiles and walls.

import { groupBy, svg } from "../shared/dom.js";
import { colourOf, glyph, inkOn, mixed, paint, playerAt } from "../shared/looks.js";
import { drawHexagons } from "./hexagons.js";
import { CELL, boundsOf, cellPoint, extentOf, hasRoute, isSharp } from "./layout.js";
import { yardCorners } from "./reserves.js";
import { PAPER, at, columnName, groundColour, nameplate, neighboursIn, spot, square } from "./shapes.js";
import { drawTracks } from "./tracks.js";

const HALF = CELL / 2;
const SIDES = { north: [0, 1], east: [1, 0], south: [0, -1], west: [-1, 0] };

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

function drawGrid(board, points, seatLooks) {
  const spaces = board.spaces.map((space) => {
    const kind = board.kinds[space.kind];
    const colour = colourOf(kind.look, (space.column + space.row) % 2 ? mixed(PAPER, "#c99a4a", 0.2) : PAPER);
    return spot(points.get(space.id), colour, square(".flat", CELL * 0.94, 10), glyph(kind.look, CELL * (kind.look.icon ? 0.84 : 0.5)));
  });
  const { west, east, south, north } = extentOf(board);
  const [from, to] = [cellPoint({ column: west - 0.55, row: north + 0.55 }), cellPoint({ column: east + 0.55, row: south - 0.55 })];
  const strokes = { north: `M${from.x} ${from.y}H${to.x}`, south: `M${from.x} ${to.y}H${to.x}`, west: `M${from.x} ${from.y}V${to.y}`, east: `M${to.x} ${from.y}V${to.y}` };
  const edges = (board.look.edges || []).map(([side, seat]) => svg("path.goal-edge.straight", { d: strokes[side], "data-side": side, ...paint(seatLooks[seat]) }));
  return [edges, spaces, walls(board.spaces, false), drawRulers(board, edges.length ? 0.8 : 0.64)];
}

/** Letters for the columns and numbers for the rows, so far outside the spaces. */
function drawRulers(board, gap) {
  const { west, south } = extentOf(board);
  const size = Math.min(30, 9 + Math.sqrt(board.spaces.length) * (board.shape === "points" ? 2.6 : 1.6));
  const label = (text, column, row) => svg("text.symbol", { transform: at(cellPoint({ column, row })), "font-size": size }, text);
  const used = (axis) => [...new Set(board.spaces.map((space) => space[axis]))];
  const labels = [used("column").map((column) => label(columnName(column), column, south - gap)), used("row").map((row) => label(String(row), west - gap, row))];
  return svg("g.rulers", paint({ colour: groundColour(board) }), labels);
}

/** Points that are named as in chess get rulers. */
function drawPoints(board, points) {
  const d = board.lines.map((line) => `M${line.map((id) => `${points.get(id).x} ${points.get(id).y}`).join("L")}`).join("");
  const spaces = board.spaces.map((space) => {
    const { look } = board.kinds[space.kind];
    const picture = glyph(look, 34);
    return spot(points.get(space.id), colourOf(look, inkOn(groundColour(board))), svg("circle.flat", { r: picture || look.colour ? 27 : 12 }), picture);
  });
  const ruled = board.spaces.every((space) => space.id.split(".").at(-1) === columnName(space.column) + space.row);
  return [svg("path.lines", { d, ...paint({ colour: groundColour(board) }) }), spaces, ruled && drawRulers(board, 0.6)];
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
export function sceneryBounds(board, layout, { players }) {
  if (board.shape === "tiles") return boundsOf(board.tiles.map((tile) => cellPoint(tile, board.tile_size)), (board.tile_size + 0.4) * HALF);
  const points = [...layout.points.values(), ...yardCorners(board, layout)];
  if (board.hexagons) return boundsOf(points, CELL * (layout.turned ? 1.3 : 1.42));
  if (board.look.edges) return boundsOf(points, CELL);
  if (board.look.reserves && board.tracks.length && board.tracks.every(isSharp)) return boundsOf(points, CELL * 0.65);
  const [track] = board.tracks;
  const plain = !track || (board.tracks.length === 1 && !hasRoute(track) && !playerAt({ players }, track.id));
  return boundsOf(points, CELL * (plain ? 0.8 : 1.1));
}

/** `seatLooks` has the seats that are not played too. */
export function drawScenery(board, layout, players, seatLooks) {
  if (board.shape === "tiles") return drawTiles(board, board.tile_size, groundColour(board));
  if (board.hexagons) return drawHexagons(board, layout, seatLooks);
  const { points } = layout;
  const drawing = board.shape === "grid" ? drawGrid(board, points, seatLooks) : board.shape === "points" ? drawPoints(board, points) : drawTracks(board, points, players, seatLooks);
  return [ground(board, sceneryBounds(board, layout, { players })), drawing];
}
