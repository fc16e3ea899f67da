// Draws a board of tracks: winding trails of round spaces, and rows, rings and sharp routes of square ones.

import { groupBy, svg } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { colourOf, glyph, mixed, paint, playerAt } from "../shared/looks.js";
import { CELL, boundsOf, distance, hasRoute, isSharp, smoothPath, winds } from "./layout.js";
import { PAPER, nameplate, shortened, spot, square } from "./shapes.js";

const LONGEST_LINE = 7; // letters, of a title on a space

/** A title that is more than a name and a number is written on its space, in up to three lines. */
function drawTitle({ title, marks }, low) {
  const lines = title.split(" ").reduce((made, word) => {
    const joined = `${made.at(-1)} ${word}`;
    return made.length && joined.length <= LONGEST_LINE ? [...made.slice(0, -1), joined] : [...made, word];
  }, []).slice(0, 3);
  const shift = low ? 18 : marks.some((mark) => !mark.seat) ? -14 : 0; // Counters lie along the bottom.
  const size = Math.min(shift < 0 ? 18 : 22, 128 / Math.max(...lines.map((line) => letters(line).length)));
  return lines.map((line, index) => svg("text.symbol", { "font-size": size.toFixed(1), y: (index - (lines.length - 1) / 2) * size * 1.1 + shift }, line));
}

function drawHeading({ title, marks }) {
  return svg("text.symbol", { y: -32, "font-size": Math.min(16, (marks.some((mark) => mark.seat) ? 95 : 135) / letters(title).length).toFixed(1) }, title);
}

/** An arrowhead that points to the next space. */
function drawWay(from, to) {
  return svg("path.way", { d: "M32-9L41 0L32 9", transform: `rotate(${Math.round((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI)})` });
}

/** Where three or more sharp tracks end round one middle, each has a wedge of it in its colour. */
function drawWedges(board, points, colours) {
  const ending = board.tracks.filter((track, index) => isSharp(track) && !track.loop && colours[index]);
  const ends = ending.map((track) => points.get(track.spaces.at(-1)));
  const [x, y] = ["x", "y"].map((axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length);
  const meet = ends.length > 2 && ends.every((end) => distance(end, { x, y }) < CELL * 1.05);
  return meet && ending.map((track, index) => {
    const [across, down] = [(ends[index].x - x) * 1.5, (ends[index].y - y) * 1.5];
    const d = `M${x} ${y}l${across - down} ${down + across}l${2 * down} ${-2 * across}Z`;
    return svg("path.wedge", { d, ...paint({ colour: colours[board.tracks.indexOf(track)] }) });
  });
}

/** Gives a function that draws one space, in its own colour or in a `tint`. */
export function spaceDrawer(board, points) {
  const crossing = groupBy(board.tracks.flatMap((track) => track.spaces), (id) => id);
  const round = new Set(board.tracks.filter(winds).flatMap((track) => track.spaces));
  const onward = new Map(board.tracks.filter(isSharp).flatMap(({ spaces, loop }) => spaces.map((id, index) => [id, spaces[index + 1] || (loop && spaces[0])])));
  const bare = (space) => Object.keys(board.kinds[space.kind].look).length === 0;
  const alikeKinds = new Set(board.spaces.filter(bare).map((space) => space.kind)).size > 1;
  return (space, tint) => {
    const kind = board.kinds[space.kind];
    const [sharp, titled] = [onward.has(space.id), !/\d$/.test(space.title)];
    if (sharp || (titled && !round.has(space.id))) {
      const picture = glyph(kind.look, CELL * (titled ? 0.36 : 0.62));
      const way = [
        onward.get(space.id) && drawWay(points.get(space.id), points.get(onward.get(space.id))),
        crossing.get(space.id).length === 1 && svg("text.symbol.number.faded", {}, String(space.number)),
      ];
      const content = titled ? [svg("g", { transform: "translate(0 -24)" }, picture), drawTitle(space, picture)] : picture || way;
      return spot(points.get(space.id), tint || colourOf(kind.look, sharp ? "#fbf8f0" : PAPER), square(".face", CELL * 0.97, 6), content);
    }
    const size = crossing.get(space.id).length > 2 ? 2.3 * CELL : round.has(space.id) ? 0.74 * CELL : 0.92 * CELL;
    const colour = tint || colourOf(kind.look, space.number % 2 ? PAPER : mixed(PAPER, "#c99a4a", 0.25));
    const picture = glyph(kind.look, size * (round.has(space.id) ? 0.66 : 0.44));
    const corner = round.has(space.id) ? {} : { x: -size * 0.27, y: -size * 0.31, class: "corner" };
    const named = alikeKinds && bare(space) && !round.has(space.id) && drawHeading(space); // Nothing else tells their kinds apart.
    const number = named || (!(picture && round.has(space.id)) && svg("text.symbol.number", corner, String(space.number)));
    const shape = square(".face", size, round.has(space.id) ? size / 2 : 14);
    return spot(points.get(space.id), colour, size > CELL && svg("circle.halo", { r: size * 0.56 }), shape, picture, number);
  };
}

export function drawTracks(board, points, players, seatLooks) {
  const owners = board.tracks.map((track) => playerAt({ players }, track.id));
  const colours = board.tracks.map((track, index) => colourOf(track.look, colourOf(owners[index]?.look, null)));
  const lines = board.tracks.map((track, index) => {
    const laid = track.spaces.map((id) => points.get(id));
    const d = winds(track) ? smoothPath(laid, track.loop) : `M${laid.map(({ x, y }) => `${x} ${y}`).join("L")}${track.loop ? "Z" : ""}`;
    const settings = { d, class: winds(track) ? "" : "narrow", ...paint({ colour: colours[index] }, "#b39a68") };
    return [svg("path.verge", settings), svg("path.trail", settings)];
  });
  const draw = spaceDrawer(board, points);
  const spaces = board.spaces.map((space) => draw(space));
  const plates = board.tracks.map((track, index) => {
    const { x, y } = points.get(track.spaces[0]);
    if (isSharp(track) && board.look.reserves) return null; // The yards have the names.
    const title = shortened(owners[index]?.name || (!hasRoute(track) && board.tracks.length > 1 && track.title) || "");
    const middle = boundsOf([...points.values()], 0);
    const up = hasRoute(track) && y < middle.y + middle.height / 2;
    const shift = (x > middle.x + middle.width / 2 ? -1 : 1) * Math.max(0, letters(title).length - 6) * 11;
    return title && nameplate(title, { x: x + shift, y: y + (up ? -0.82 : 0.82) * CELL }, colours[index] || PAPER, 34);
  });
  const wedges = drawWedges(board, points, board.tracks.map((track, index) => colours[index] || colourOf(seatLooks[track.id], null)));
  return [lines.map(([verge]) => verge), lines.map(([, trail]) => trail), wedges, plates, spaces];
}
