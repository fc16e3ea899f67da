// Draws what comes and goes on a board: pieces, which are seen to move, and the marks that spaces carry.

import { animate, fill, groupBy, svg } from "../shared/dom.js";
import { CELL, distance } from "./layout.js";
import { PAWN, colourOf, glyph, paint, playerAt } from "../shared/looks.js";
import { at } from "./scenery.js";

const LONGEST_WALK = 16;
const CORNERS = [[1, 1], [-1, 1], [1, -1], [-1, -1]];

export function pieceLook(piece) {
  return piece.seat ? { icon: PAWN, ...piece.look } : piece.look;
}

function token(piece, view) {
  const owner = playerAt(view, piece.seat);
  const initial = svg("g.initial", { transform: "translate(33 33)" }, svg("circle", { r: 20 }), glyph({ symbol: piece.look.symbol }, 32));
  return svg(
    "g.piece",
    { ...paint(piece.look, "#55504a"), class: owner ? "owned" : "", "data-piece": piece.id },
    svg("title", {}, owner ? `${piece.title} (${owner.name})` : piece.title),
    svg("circle.shadow", { r: 46, cy: 7 }),
    svg("circle.disc", { r: 43 }),
    glyph(pieceLook(piece), 62, piece.title[0]),
    owner && initial,
  );
}

/** The spaces that a piece most likely crossed: along its owner's track, or else by the fewest steps. */
function wayBetween(board, spaces, piece, from) {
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

export class Pieces {
  constructor() {
    this.element = svg("g");
    this.standing = new Map();
  }

  draw(board, points, view, still) {
    const spaces = new Map(board.spaces.map((space) => [space.id, space]));
    const here = view.pieces.filter((piece) => points.has(piece.space));
    const crowds = groupBy(here, (piece) => piece.space);
    const [before, standing] = [this.standing, new Map()];
    const pose = ({ x, y }, scale) => `translate(${x}px, ${y}px) scale(${scale})`;
    for (const piece of here) {
      const crowd = crowds.get(piece.space);
      const angle = (crowd.indexOf(piece) / crowd.length - 0.375) * 2 * Math.PI;
      const reach = crowd.length > 1 ? CELL * (crowd.length > 2 ? 0.29 : 0.25) : 0;
      const { x, y } = points.get(piece.space);
      const size = (board.shape === "tracks" ? 1.12 : piece.seat ? 0.98 : 0.76) * (crowd.length > 1 ? Math.max(0.5, 0.92 - crowd.length * 0.08) : 1);
      const transform = pose({ x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach }, size);
      const old = before.get(piece.id);
      const element = old?.element || token(piece, view);
      element.style.transform = transform;
      element.dataset.space = piece.space;
      element.classList.toggle("active", piece.seat === view.active && !view.result);
      // Players' pieces lie above the rest.
      if (!old) this.element[piece.seat ? "append" : "prepend"](element);
      if (!still && !old) animate(element, [{ transform: pose({ x, y }, 0) }, { transform }], { duration: 300, easing: "ease-out" });
      if (!still && old && old.transform !== transform) {
        const way = old.space === piece.space ? [] : wayBetween(board, spaces, piece, old.space);
        const poses = [old.transform, ...way.map((id) => pose(points.get(id), size * 1.15)), transform];
        animate(element, poses.map((one) => ({ transform: one, easing: "ease-in-out" })), Math.min(1000, 380 + 110 * way.length));
      }
      standing.set(piece.id, { element, transform, space: piece.space });
    }
    for (const [id, { element }] of before) if (!standing.has(id)) element.remove();
    this.standing = standing;
  }
}

function arrow(from, to, colour) {
  const length = distance(from, to);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const end = length - 30;
  const d = `M28 0Q${length / 2} ${-length / 9} ${end} 0M${end - 17} -18L${end} 0L${end - 22} 11`;
  return svg("g.arrow", { transform: `${at(from)} rotate(${turn})`, ...paint({ colour }) }, svg("path.casing", { d }), svg("path", { d }));
}

function drawMark(mark, index, space, { board, points, view }) {
  const point = points.get(space.id);
  const title = svg("title", {}, mark.value === true ? mark.title : `${mark.title}: ${mark.value}`);
  if (mark.seat) {
    const { look } = playerAt(view, mark.seat);
    const disc = [svg("circle.disc", { r: 39 }), svg("circle.ridge", { r: 31 }), glyph(look, 44)];
    return svg("g.claim", { transform: at(point), ...paint(look) }, svg("g", {}, title, disc));
  }
  if (mark.look.arrow) {
    const track = board.tracks.find((one) => one.spaces.includes(space.id));
    const goal = points.get(track?.spaces[mark.value - track.first]);
    if (goal) return arrow(point, goal, colourOf(mark.look, colourOf(board.kinds[space.kind].look, "#6b5643")));
  }
  const [across, down] = CORNERS[index % CORNERS.length];
  const transform = at({ x: point.x + across * 29, y: point.y + down * 29 });
  const picture = mark.value === true ? glyph(mark.look, 29, mark.title[0]) : glyph({ symbol: String(mark.value).slice(0, 3) }, 29);
  return svg("g.counter", { transform, ...paint(mark.look) }, title, svg("circle.disc", { r: 20 }), picture);
}

export class Marks {
  constructor() {
    this.under = svg("g");
    this.over = svg("g");
    this.known = new Set();
  }

  draw(board, points, view, still) {
    const [known, drawn] = [new Set(), []];
    for (const space of board.spaces) {
      space.marks.filter((mark) => mark.look || mark.seat).forEach((mark, index) => {
        const [key, element] = [`${space.id} ${mark.name} ${mark.value}`, drawMark(mark, index, space, { board, points, view })];
        if (!still && mark.seat && !this.known.has(key)) element.classList.add("latest");
        known.add(key);
        drawn.push(element);
      });
    }
    const small = (element) => element.classList.contains("counter");
    fill(this.under, drawn.filter((element) => !small(element)));
    fill(this.over, drawn.filter(small));
    this.known = known;
  }
}
