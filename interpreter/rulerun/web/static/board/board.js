// One board: its scenery, marks and pieces, and the choices that can be made by pointing at it.

import { fill, groupBy, html, redraw, svg } from "../shared/dom.js";
import { CELL, boundsOf, cellPoint, hasRoute, layOut } from "./layout.js";
import { Marks, Pieces } from "./pieces.js";
import { at, drawHints, drawScenery, drawTileNames, drawTiles, groundColour, square } from "./scenery.js";
import { Viewport } from "./viewport.js";

const HEADINGS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export function placeOf(choice) {
  return choice.preview && `${choice.preview.tile.column},${choice.preview.tile.row}`;
}

export class Board {
  constructor(board) {
    this.scenery = svg("svg.scenery", { "aria-hidden": "true" });
    this.hints = svg("g.hints");
    this.names = svg("g");
    this.preview = svg("g.preview");
    this.targets = svg("g", { onkeydown: (event) => this.key(event) });
    this.marks = new Marks();
    this.pieces = new Pieces();
    // The scenery is a drawing of its own, so that a moving piece does not have it painted again.
    const layers = [this.hints, this.marks.under, this.pieces.element, this.marks.over, this.names, this.preview, this.targets];
    const drawing = svg("svg.drawing", { tabindex: 0, role: "group", "aria-label": board.title }, layers);
    this.viewport = new Viewport(drawing, this.scenery, board.shape === "tiles");
    const small = board.shape !== "tiles" && board.spaces.length < 60;
    this.element = html("div.board", { class: board.shape }, this.scenery, drawing, !small && this.viewport.controls);
  }

  /** `asking` is the question on show. A `still` drawing has no past to move from. */
  draw(board, view, asking, still) {
    if (board !== this.board) {
      this.board = board;
      this.points = layOut(board);
      redraw(this.scenery, [board.tiles, board.spaces.map((space) => [space.id, space.links])], () => {
        const [drawing, bounds] = drawScenery(board, this.points, view);
        this.bounds = bounds;
        return drawing;
      });
      redraw(this.names, board.tiles, () => drawTileNames(board, board.tile_size));
      this.marks.draw(board, this.points, view, still);
      fill(this.hints, drawHints(board, this.points));
    }
    this.pieces.draw(board, this.points, view, still);
    const targets = this.targetsOf(asking, view);
    const fresh = redraw(this.targets, [asking.prompt?.id, asking.placing?.id], () => targets.map((one) => this.target(one)));
    const preview = board.shape === "tiles" && asking.placing?.preview;
    redraw(this.preview, preview, () => {
      const alone = preview && { ...preview, tiles: [preview.tile] };
      return alone && [drawTiles(alone, board.tile_size, groundColour(board)), drawTileNames(alone, board.tile_size)];
    });
    this.aim(targets, preview, view, fresh);
  }

  aim(targets, preview, view, fresh) {
    const { x, y, width, height } = this.bounds;
    const corners = (all) => all.flatMap(({ point, size }) => [-1, 1].map((way) => ({ x: point.x + way * size * 0.55, y: point.y + way * size * 0.55 })));
    const bounds = boundsOf([{ x, y }, { x: x + width, y: y + height }, ...corners(targets)], 0);
    const pawn = view.pieces.find((piece) => piece.seat === view.active && this.points.has(piece.space));
    const wanted = preview ? targets.filter((one) => one.chosen) : targets.length < 25 ? targets : [];
    const focus = wanted.length ? corners(wanted) : pawn && [this.points.get(pawn.space)];
    this.viewport.follow(bounds, focus && boundsOf(focus, CELL), fresh && targets.length > 0);
  }

  targetsOf(asking, view) {
    const { board, points } = this;
    const choices = asking.prompt?.choices || [];
    const spaceOf = (choice) => choice.space || (choice.seat && view.pieces.find((piece) => piece.seat === choice.seat)?.space);
    const onSpaces = [...groupBy(choices, spaceOf)].filter(([id]) => points.has(id)).map(([id, there]) => ({
      key: id,
      point: points.get(id),
      size: CELL * (board.shape === "tracks" ? 1.1 : 0.86),
      label: there.map((choice) => choice.label).join(", or "),
      act: () => asking.pointAt(there),
    }));
    const places = [...groupBy(board.shape === "tiles" ? choices : [], placeOf)].map(([key, there]) => {
      const chosen = there.includes(asking.placing);
      return {
        key,
        chosen,
        point: cellPoint(there[0].preview.tile, board.tile_size),
        size: CELL * (board.tile_size - (chosen ? 0 : 0.25)),
        label: chosen ? `${asking.placing.label}; turn it` : `Try it at ${key}`,
        act: () => (chosen ? asking.turn() : asking.tryPlacing(there[0])),
      };
    });
    return [...onSpaces, ...places];
  }

  target({ key, point, size, label, act, chosen }) {
    const round = this.board.tracks.some(hasRoute);
    const settings = { transform: at(point), tabindex: 0, role: "button", "aria-label": label, "data-key": key, onclick: act };
    const place = chosen === undefined ? "" : chosen ? "place chosen" : "place";
    return svg(
      "g.target",
      { ...settings, class: place },
      svg("title", {}, label),
      square(".casing", size, round ? size / 2 : 12),
      square(".ring", size, round ? size / 2 : 12),
      chosen === false && svg("text.symbol", { "font-size": CELL }, "+"),
    );
  }

  /** Enter and Space choose a target; an arrow goes to the nearest one that way. */
  key(event) {
    if (event.key === "Enter" || event.key === " ") event.target.dispatchEvent(new MouseEvent("click"));
    else if (event.key in HEADINGS) {
      const [across, down] = HEADINGS[event.key];
      const from = event.target.transform.baseVal[0].matrix;
      const cost = (target) => {
        const to = target.transform.baseVal[0].matrix;
        const [ahead, aside] = [(to.e - from.e) * across + (to.f - from.f) * down, (to.e - from.e) * down + (to.f - from.f) * across];
        return ahead > 1 ? ahead + 3 * Math.abs(aside) : Infinity;
      };
      const ahead = [...this.targets.children].filter((target) => cost(target) < Infinity);
      ahead.sort((one, other) => cost(one) - cost(other))[0]?.focus({ preventScroll: true });
    } else return;
    event.preventDefault();
  }
}
