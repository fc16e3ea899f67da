// Draws what comes and goes on a board: pieces, which are seen to move, and the marks that spaces carry.

import { animate, groupBy, svg } from "../shared/dom.js";
import { CELL, distance } from "./layout.js";
import { letters } from "../shared/letters.js";
import { PAWN, colourOf, glyph, paint, playerAt } from "../shared/looks.js";
import { spelt } from "../things/fields.js";
import { hasTwins } from "./reserves.js";
import { at, outline } from "./shapes.js";
import { spaceDrawer } from "./tracks.js";

const LONGEST_WALK = 16;
const CORNERS = [[1, 1], [-1, 1], [1, -1], [-1, -1]];

export function pieceLook(piece) {
  return piece.seat ? { icon: PAWN, ...piece.look } : piece.look;
}

/** Whatever state of a piece is set, such as that it is a king, is a small disc on its rim. */
function drawBadges(fields) {
  return fields.slice(0, 3).map((field, index) => {
    const [across, down] = CORNERS[CORNERS.length - 1 - index];
    const picture = field.value === true ? glyph(field.look, 34, letters(field.title)[0]) : glyph({ symbol: letters(String(field.value)).slice(0, 3).join("") }, 34);
    return svg("g.state", { transform: at({ x: across * 30, y: down * 30 }), ...paint(field.look, "#f2b63c") }, svg("circle", { r: 22 }), picture);
  });
}

/** A `plain` one is a ridged disc, as in draughts. */
function token(piece, owner, place, plain, settings) {
  const state = piece.fields.filter((field) => field.value);
  const initial = svg("g.initial", { transform: "translate(33 33)" }, svg("circle", { r: 20 }), glyph({ symbol: piece.look.symbol }, 32));
  return svg(
    plain ? "g.piece.plain" : "g.piece",
    { ...paint(piece.look, "#55504a"), key: piece.id, "data-piece": piece.id, "data-space": piece.space, ...settings },
    svg("title", {}, [owner ? `${piece.title} (${owner.name})` : piece.title, place, ...state.map(spelt)].filter(Boolean).join(" · ")),
    svg("circle.shadow", { r: 46, cy: 7 }),
    svg("circle.disc", { r: 43 }),
    plain ? [svg("circle.ridge", { r: 32 }), svg("g.stamp", {}, glyph(piece.look, 36))] : glyph(pieceLook(piece), 62, letters(piece.title)[0]),
    owner && !plain && initial,
    drawBadges(state),
  );
}

/** The spaces that a piece most likely crossed: along its owner's track, or else by the fewest steps. */
function wayBetween(board, piece, from) {
  const spaces = new Map(board.spaces.map((space) => [space.id, space]));
  if (!spaces.has(from) || spaces.get(from).marks.some((mark) => mark.look?.arrow)) return [];
  const own = board.tracks.find((track) => track.id === piece.seat)?.spaces || [];
  const behind = new Map([[from, null]]);
  for (const [id] of behind) {
    if (id === piece.space) break;
    for (const link of spaces.get(id).links) {
      if (!behind.has(link) && spaces.has(link) && (!own.includes(from) || own.includes(link))) behind.set(link, id);
    }
  }
  const way = [];
  for (let id = behind.get(piece.space); id && id !== from; id = behind.get(id)) way.unshift(id);
  return way.length > LONGEST_WALK ? [] : way;
}

function pose({ x, y }, scale) {
  return `translate(${x}px, ${y}px) scale(${scale})`;
}

/**
 * `waiting` is the JSON of the spots in reserves. `active` is the seat whose turn it is. Players' pieces lie above the
 * rest. On a track, a lone pawn is `grown` to stay plain.
 */
export function drawPieces(board, points, waiting, pieces, players, active, grown) {
  const spots = new Map(JSON.parse(waiting));
  const here = pieces.filter((piece) => points.has(piece.space) || spots.has(piece.id)).sort((one, other) => Boolean(one.seat) - Boolean(other.seat));
  const titles = new Map(board.spaces.map((space) => [space.id, space.title]));
  const crowds = groupBy(here, (piece) => piece.space);
  const drawn = here.map((piece) => {
    const crowd = crowds.get(piece.space) || [piece];
    const twin = Boolean(piece.seat) && hasTwins(piece, pieces);
    const angle = (crowd.indexOf(piece) / crowd.length - 0.375) * 2 * Math.PI;
    const reach = crowd.length > 1 ? CELL * (crowd.length > 2 ? 0.29 : 0.25) : 0;
    const { x, y, scale } = points.get(piece.space) || spots.get(piece.id);
    const usual = board.shape === "tracks" ? (twin ? 1.04 : grown) : twin ? 0.86 : piece.seat ? 0.98 : 0.76;
    const size = (scale || usual) * (crowd.length > 1 ? Math.max(0.5, 0.92 - crowd.length * 0.08) : 1);
    const transform = pose({ x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach }, size);
    const hook = (element, before) => {
      if (!before || before.transform === transform) return;
      const way = before.space === piece.space ? [] : wayBetween(board, piece, before.space);
      const poses = [before.transform, ...way.map((id) => pose(points.get(id), size * 1.15)), transform];
      animate(element, poses.map((one) => ({ transform: one, easing: "ease-in-out" })), Math.min(1000, 380 + 110 * way.length));
    };
    const kind = `${piece.seat ? "owned" : ""} ${piece.seat === active && !twin ? "active" : ""}`;
    const plain = twin && board.shape !== "tracks" && !piece.look.icon;
    return token(piece, playerAt({ players }, piece.seat), titles.get(piece.space), plain, { class: kind, style: { transform }, hook, facts: { transform, space: piece.space } });
  });
  return svg("g.pieces", {}, drawn);
}

export function arrow(from, to, colour) {
  const length = distance(from, to);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const end = length - 30;
  const d = `M28 0Q${length / 2} ${-length / 9} ${end} 0M${end - 17} -18L${end} 0L${end - 22} 11`;
  return svg("g.arrow", { transform: `${at(from)} rotate(${turn})`, ...paint({ colour }) }, svg("path.casing", { d }), svg("path", { d }));
}

function drawMark(mark, index, space, { board, points, seatLooks, latest, alone, tints, redraw }) {
  const point = points.get(space.id);
  const title = svg("title", {}, `${space.title} · ${spelt(mark)}`);
  if (mark.seat) {
    const look = seatLooks[mark.seat];
    if (tints) {
      const initial = svg("g", { transform: `translate(${board.hexagons ? "0 -32" : "37 -36"})` }, glyph(look, 19));
      const filled = board.shape === "tracks" && !board.kinds[space.kind].look.colour;
      const over = svg("g", { transform: at(point) }, !filled && outline(board, ".wash", CELL * 0.88), initial);
      return svg("g.tint", { "data-seat": mark.seat, ...paint(look) }, title, filled && redraw(space, colourOf(look)), over);
    }
    const disc = [svg("circle.disc", { r: board.hexagons ? 43 : 39 }), svg("circle.ridge", { r: 31 }), glyph(look, 44)];
    return svg("g.claim", { key: `${space.id} ${mark.seat}`, class: latest ? "latest" : "", transform: at(point), ...paint(look) }, svg("g", {}, title, disc));
  }
  if (mark.look?.arrow) {
    const track = board.tracks.find((one) => one.spaces.includes(space.id));
    const goal = points.get(track?.spaces[mark.value - track.first]);
    if (goal) return arrow(point, goal, colourOf(mark.look, colourOf(board.kinds[space.kind].look, "#6b5643")));
  }
  const [across, down] = CORNERS[index % CORNERS.length];
  const counts = typeof mark.value === "number" && board.shape !== "tiles";
  const [reach, radius] = !counts ? [29, 20] : alone ? [0, 32] : board.shape === "tracks" ? [31, 16] : [27, 24];
  const transform = at({ x: point.x + across * reach, y: point.y + down * reach + (counts && alone && board.shape === "tracks" ? 10 : 0) });
  const text = letters(String(mark.value)).slice(0, counts ? 5 : 3).join("");
  const number = counts && svg("text.symbol", { "font-size": radius * Math.min(1.4, 2.5 / text.length) }, text);
  const picture = number || (mark.value === true ? glyph(mark.look, 29, letters(mark.title)[0]) : glyph({ symbol: text }, 29));
  return svg("g.counter", { transform, ...paint(mark.look) }, title, svg("circle.disc", { r: radius }), picture);
}

/**
 * Either the `small` marks, which lie over the `pieces`, or the rest. Claims that `before` lacks are the latest.
 * Where `pawns` go along a track, an owner's disc would be taken for one, so the owner tints the space.
 */
export function drawMarks(board, before, points, seatLooks, pawns, small, pieces = []) {
  const isTint = (mark) => Boolean(mark.seat) && (mark.look?.style === "tint" || (pawns && board.shape === "tracks"));
  const redraw = spaceDrawer(board, points);
  const drawn = board.spaces.flatMap((space, place) => {
    const { marks } = space;
    const over = marks.filter((mark) => !isTint(mark));
    const alone = over.length === 1 && !pieces.some((piece) => piece.space === space.id) && /\d$/.test(space.title);
    return [...marks.filter(isTint), ...over].map((mark) => {
      const latest = before && !before.spaces[place]?.marks.some((old) => old.seat === mark.seat);
      return drawMark(mark, Math.max(0, over.indexOf(mark)), space, { board, points, seatLooks, latest, alone, tints: isTint(mark), redraw });
    });
  });
  return svg("g.marks", {}, drawn.filter((one) => (one.name === "g.counter") === small));
}
