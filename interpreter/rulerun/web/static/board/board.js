// Draws one board: its scenery, marks and pieces, the places that can be chosen, and signs to those out of sight.

import { button, counted } from "../shared/controls.js";
import { groupBy, html, memo, svg } from "../shared/dom.js";
import { fitted, following, sideOf, sight, zoomed } from "./camera.js";
import { CELL, boundsOf, distance, isBetterTurned, layOut } from "./layout.js";
import { changedPlaces, drawChanges } from "./changes.js";
import { drawMarks, drawPieces } from "./pieces.js";
import { drawReserves, reservesOf } from "./reserves.js";
import { drawScenery, drawTiles, sceneryBounds } from "./scenery.js";
import { at, groundColour, hexagon, square } from "./shapes.js";
import { endsDrag, steering } from "./steering.js";
import { drawTargets, targetsOf } from "./targets.js";

const SIGNS = { west: "◀", east: "▶", north: "▲", south: "▼" };
const SMALL_SPACE = 24; // pixels
const FINGER = 44;
const FLAG = "M-16 34V-38L30 -21L-16 -4";
const layouts = new WeakMap();
const sceneriesByPage = new WeakMap();

/** `scenery` stays the very same for as long as only marks change, which they do far more often than the map. */
function layoutOf(page, board, turned) {
  if (!sceneriesByPage.has(page)) sceneriesByPage.set(page, new Map());
  const sceneries = sceneriesByPage.get(page);
  if (layouts.get(board)?.turned !== turned) {
    const shape = JSON.stringify([turned, board.tiles, board.spaces.map((space) => [space.id, space.links])]);
    if (sceneries.get(board.id)?.shape !== shape) sceneries.set(board.id, { shape, board, turned, ...layOut(board, turned) });
    layouts.set(board, sceneries.get(board.id));
  }
  return layouts.get(board);
}

/** The middle of each tile that is a landmark. */
export function landmarksOf(board) {
  return board.tiles.filter((tile) => tile.look.landmark).flatMap((tile) => {
    const middle = board.spaces.find((space) => space.column === tile.column * board.tile_size && space.row === tile.row * board.tile_size);
    return middle ? [{ title: tile.title, space: middle.id }] : [];
  });
}

export function placeName(view, id) {
  const board = view.boards.find((one) => one.spaces.some((space) => space.id === id));
  const space = board.spaces.find((one) => one.id === id);
  return board.tiles.find((tile) => tile.id === space.tile)?.title || space.title;
}

function drawBackdrop(layout, seats) {
  return svg("g", {}, drawScenery(layout.board, layout, ...JSON.parse(seats)));
}

/** What each space is, for a pointer that rests on it. */
function drawHints({ board, points }) {
  const hints = board.spaces.map((space) => {
    const words = [space.title, board.kinds[space.kind].about].filter(Boolean).join(": ");
    return svg("g", { transform: at(points.get(space.id)), "data-square": space.id }, svg("title", {}, words), (board.hexagons ? hexagon : square)("", CELL));
  });
  return svg("g.hints", {}, hints);
}

function drawPreview(preview, size, colour) {
  return svg("g.preview", {}, drawTiles({ ...preview, tiles: [preview.tile] }, size, colour));
}

function corners(targets) {
  return targets.flatMap(({ point, size }) => [-0.55, 0.55].map((way) => ({ x: point.x + way * size, y: point.y + way * size })));
}

/** What matters now: the tile that is being tried, or the places to choose from, or else the piece of whose turn it is. */
function focusOf(targets, pawn, size, shape) {
  const chosen = targets.filter((one) => one.kind === "place chosen");
  const wanted = corners(chosen.length ? chosen : targets);
  if (!wanted.length) return pawn && boundsOf([pawn], CELL);
  const area = boundsOf(wanted, CELL * (chosen.length ? 1 : 0.3));
  if (!pawn || chosen.length) return area;
  const seen = sight(following(boundsOf(wanted, 1e4), area, size, shape), size);
  return sideOf(pawn, seen) && wanted.some((point) => sideOf(point, seen)) ? boundsOf([pawn], CELL * 5) : area;
}

function drawSigns(places, landmarks, seen, go) {
  const sides = groupBy([...places, ...landmarks], ({ point }) => sideOf(point, seen));
  const middle = { x: seen.x + seen.width / 2, y: seen.y + seen.height / 2 };
  return [...sides].map(([side, there]) => {
    const choices = there.filter((one) => !one.title);
    const words = [choices.length > 0 && `${choices.length} more`, ...there.map((one) => one.title)].filter(Boolean).join(" · ");
    const far = ({ point }) => Math.hypot(point.x - middle.x, point.y - middle.y);
    const [nearest] = (choices.length ? choices : there).sort((one, other) => far(one) - far(other));
    const label = `${choices.length ? counted(choices.length, "more place") : words} to the ${side}`;
    const text = side === "east" ? `${words} ${SIGNS[side]}` : `${SIGNS[side]} ${words}`;
    return button(".sign", text, () => go(nearest.point), { key: side, class: `${side} ${choices.length ? "choices" : ""}`, "aria-label": label });
  });
}

function measuring(page, id) {
  return (element, before) => before || new ResizeObserver(([{ contentRect }]) => page.measured(id, contentRect)).observe(element);
}

/** `asking` is the question on show. */
export function drawBoard(page, board, asking) {
  const { view, table, cameras, sizes, boardsBefore } = page.state;
  const upright = page.state.layout === "upright";
  const layout = layoutOf(page, board, upright && page.state.tall && isBetterTurned(board));
  const shape = board.hexagons ? "hexagons" : board.shape;
  const { points } = layout;
  const size = sizes[board.id] || { width: 300, height: 300 };
  const around = sceneryBounds(board, layout, view);
  const reserves = reservesOf(board, layout, view, around, upright);
  const targets = targetsOf(board, points, reserves.spots, view, asking);
  const { x, y, width, height } = around;
  const bounds = boundsOf([{ x, y }, { x: x + width, y: y + height }, ...reserves.corners, ...corners(targets)], 0);
  const pawns = view.pieces.some((piece) => piece.seat);
  const mover = asking.prompt?.seat || view.active;
  const pawn = points.get(asking.prompt?.subject || view.pieces.find((piece) => piece.seat === mover && points.has(piece.space))?.space);
  const changes = changedPlaces(board, points, reserves.spots, view);
  const camera = cameras[board.id] || following(bounds, focusOf(changes.length ? changes : targets, changes[0]?.point || pawn, size, shape), size, shape);
  const seen = sight(camera, size);
  const steer = (moved) => page.steer(board.id, moved);
  const go = (point) => steer({ ...camera, ...point });
  // A finger covers several small places, so its first tap only draws them apart.
  const magnify = ({ key, point }, event) => {
    const crowded = !camera.aimed && targets.some((other) => other.key !== key && distance(other.point, point) * camera.scale < SMALL_SPACE);
    if (!crowded || !event.detail || !matchMedia("(pointer: coarse)").matches) return false;
    const offset = [point.x - camera.x, point.y - camera.y].map((length) => length * camera.scale);
    if (asking.ready) steer({ ...zoomed(camera, bounds, size, FINGER / CELL / camera.scale, ...offset), aimed: key });
    return true;
  };
  const viewBox = `${seen.x} ${seen.y} ${seen.width} ${seen.height}`;
  const roomy = board.shape === "tiles" || seen.width < bounds.width - 1 || seen.height < bounds.height - 1;
  const preview = board.shape === "tiles" && asking.placing?.preview;
  const sign = (name, id, drawing) => points.has(id) && svg(`g.${name}`, { transform: at(points.get(id)) }, drawing);
  const onclick = (event) => {
    const place = event.target.closest("[data-square], [data-piece]")?.dataset;
    if (!place || endsDrag(event)) return;
    if (place.square || place.space) asking.pointBeyond(board, place.square || place.space);
    else asking.pointAtWaiting(place.piece);
  };
  const drawing = svg(
    "svg.drawing",
    { viewBox, class: roomy ? "steerable" : "", tabindex: 0, role: "group", "aria-label": board.title, onclick, ...steering({ camera, bounds, size, roomy }, steer) },
    memo(drawHints, layout),
    memo(drawMarks, board, boardsBefore.find((one) => one.id === board.id), points, table.seats, pawns, false),
    drawReserves(reserves, view, table.seats),
    changes.length > 0 && drawChanges(board, changes),
    memo(drawPieces, board, points, JSON.stringify([...reserves.spots]), view.pieces, view.players, !view.result && !view.simultaneous && view.active, camera.scale * CELL < SMALL_SPACE ? 1.7 : 1.12),
    memo(drawMarks, board, undefined, points, table.seats, pawns, true, view.pieces),
    preview && memo(drawPreview, preview, board.tile_size, groundColour(board)),
    drawTargets(board, targets, { bring: (point) => sideOf(point, seen) && go(point), magnify, aimed: camera.aimed }),
    sign("subject", asking.prompt?.subject, svg("circle", { r: 52 })),
    sign("flag", asking.prompt?.heading, svg("path", { d: FLAG })),
  );
  // The scenery is a drawing of its own, so that a moving piece does not have it painted again.
  const seats = JSON.stringify([view.players.map(({ seat, name, look }) => ({ seat, name, look })), table.seats]);
  const backdrop = svg("svg.scenery", { viewBox, "aria-hidden": "true" }, memo(drawBackdrop, layout, seats));
  const control = (label, title, moved) => button(".round", label, () => steer(moved()), { title, "aria-label": title });
  const zoom = (roomy || (board.spaces.length >= 60 && !reserves.yards.length && page.state.layout !== "sideways")) && html(
    "div.zoom",
    {},
    control("+", "Zoom in", () => zoomed(camera, bounds, size, 1.4)),
    control("−", "Zoom out", () => zoomed(camera, bounds, size, 1 / 1.4)),
    cameras[board.id] ? control("◎", "Follow the game", () => null) : roomy && control("⤢", "Show the whole board", () => fitted(bounds, size, shape)),
  );
  const landmarks = landmarksOf(board).map(({ title, space }) => ({ title, point: points.get(space) }));
  const settings = { key: board.id, class: shape, hook: measuring(page, board.id), facts: true };
  return html("div.board", settings, backdrop, drawing, drawSigns(targets, landmarks, seen, go), zoom);
}
