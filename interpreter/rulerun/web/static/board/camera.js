// Works out which part of a board is in sight. Until somebody steers it, it follows the game.

import { CELL } from "./layout.js";

const SMALLEST_CELL = { tiles: 38, grid: 28, hexagons: 10, points: 22, tracks: 0 }; // pixels; of a board that would be smaller, only a part is shown
const LARGEST_CELL = { tiles: 80, grid: 190, hexagons: 120, points: 120, tracks: 190 };

function within(value, least, most) {
  return Math.max(least, Math.min(most, value));
}

export function fitted(area, size, shape) {
  const scale = Math.min(size.width / area.width, size.height / area.height, LARGEST_CELL[shape] / CELL) || 1;
  return { x: area.x + area.width / 2, y: area.y + area.height / 2, scale };
}

/** A camera is the point in the middle, and pixels to a unit. `focus` is the part that matters now. */
export function following(bounds, focus, size, shape) {
  const all = fitted(bounds, size, shape);
  const scale = SMALLEST_CELL[shape] / CELL;
  if (all.scale >= scale || !focus) return all;
  const near = fitted(focus, size, shape);
  const along = (axis, span) => {
    const half = Math.min(size[span] / scale, bounds[span]) / 2;
    return within(near[axis], bounds[axis] + half, bounds[axis] + bounds[span] - half);
  };
  return { x: along("x", "width"), y: along("y", "height"), scale };
}

export function sight({ x, y, scale }, size) {
  const [width, height] = [size.width / scale, size.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** `across` and `down` are in pixels. */
export function panned(camera, bounds, across, down) {
  const x = within(camera.x + across / camera.scale, bounds.x, bounds.x + bounds.width);
  return { ...camera, x, y: within(camera.y + down / camera.scale, bounds.y, bounds.y + bounds.height) };
}

/** The point that is `across` and `down` pixels from the middle stays where it is. */
export function zoomed(camera, bounds, size, factor, across = 0, down = 0) {
  const scale = within(camera.scale * factor, fitted(bounds, size, "tiles").scale * 0.7, LARGEST_CELL.grid / CELL);
  const grown = scale / camera.scale - 1;
  return panned({ ...camera, scale }, bounds, across * grown, down * grown);
}

/** The side of `seen` beyond which a point lies furthest, if it is not well in sight. */
export function sideOf({ x, y }, seen) {
  const beyond = { west: seen.x - x, east: x - seen.x - seen.width, north: seen.y - y, south: y - seen.y - seen.height };
  const [side, distance] = Object.entries(beyond).sort(([, one], [, other]) => other - one)[0];
  return distance > -CELL / 4 ? side : undefined;
}
