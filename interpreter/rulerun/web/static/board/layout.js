// Works out where each space of a board lies, in units of which a space takes CELL. South is down.

export const CELL = 100;
const SAMPLES = 16;

export function boundsOf(points, margin) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  if (!points.length) return { x: -margin, y: -margin, width: 2 * margin, height: 2 * margin };
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

export function cellPoint({ column, row }, size = 1) {
  return { x: column * size * CELL, y: -row * size * CELL };
}

export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

function between(from, to, share) {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The Bézier curve from point `index` to the next, on a smooth line through all the points. */
function stretch(points, index) {
  const [before, from, to, after] = [-1, 0, 1, 2].map((step) => points[index + step] || points[index + Math.max(0, Math.min(1, step))]);
  const handle = (at, back, on) => {
    const pull = distance(from, to) / 2.7 / (distance(back, on) || 1);
    return { x: at.x + (on.x - back.x) * pull, y: at.y + (on.y - back.y) * pull };
  };
  return [from, handle(from, before, to), handle(to, after, from), to];
}

function along(curve, share) {
  return curve.length === 1 ? curve[0] : along(curve.slice(1).map((point, index) => between(curve[index], point, share)), share);
}

export function smoothPath(points, loop) {
  const spell = (point) => `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
  const [all, first] = loop ? [[points.at(-1), ...points, ...points.slice(0, 2)], 1] : [points, 0];
  return `M${spell(points[0])}${points.slice(1 - first).map((_, index) => `C${stretch(all, index + first).slice(1).map(spell)}`).join("")}`;
}

/** A loop's route goes on round, both ways. */
function routeOf({ look: { route }, loop, spaces }) {
  const shifted = (laps) => route.map(([number, x, y]) => [number + laps * spaces.length, x, y]);
  return loop ? [-1, 0, 1].flatMap(shifted) : route;
}

/** A point for each space: those between two of the route's are spread evenly, and those beyond it go straight on. */
function followRoute(track, route) {
  const anchors = route.map(([, x, y]) => ({ x, y }));
  return track.spaces.map((_, offset) => {
    const number = track.first + offset;
    const next = route.findIndex(([at]) => at > number);
    const index = next < 0 ? route.length - 2 : Math.max(0, next - 1);
    const share = (number - route[index][0]) / (route[index + 1][0] - route[index][0]);
    if (share <= 0 || share >= 1 || isSharp(track)) return between(anchors[index], anchors[index + 1], share);
    const curve = stretch(anchors, index);
    const samples = Array.from({ length: SAMPLES + 1 }, (_, step) => along(curve, step / SAMPLES));
    const lengths = samples.slice(1).map((point, step) => distance(samples[step], point));
    let left = share * lengths.reduce((sum, length) => sum + length);
    let step = 0;
    while (step < SAMPLES - 1 && left > lengths[step]) left -= lengths[step++];
    return between(samples[step], samples[step + 1], left / (lengths[step] || 1));
  });
}

/** To and fro in rows, from the bottom left. */
function snake(count, columns, top) {
  const rows = Math.ceil(count / columns);
  return Array.from({ length: count }, (_, index) => {
    const [row, across] = [Math.floor(index / columns), index % columns];
    return { x: (row % 2 ? columns - 1 - across : across) * CELL, y: top + (rows - 1 - row) * CELL };
  });
}

/** Clockwise round the sides of a rectangle, from the bottom left. With an odd count there is one gap. */
function ring(count, top) {
  const [down, across] = [Math.floor((count + 1) / 4), Math.ceil(count / 2) - Math.floor((count + 1) / 4)];
  const gone = (index, from, most) => Math.max(0, Math.min(most, index - from));
  return Array.from({ length: count }, (_, index) => ({
    x: (gone(index, down, across) - gone(index, 2 * down + across, across)) * CELL,
    y: top + (down - gone(index, 0, down) + gone(index, down + across, down)) * CELL,
  }));
}

export function hasRoute(track) {
  return track.look.route?.length > 1;
}

export function isSharp(track) {
  return hasRoute(track) && track.look.style === "sharp";
}

export function winds(track) {
  return hasRoute(track) && !isSharp(track);
}

export function extentOf({ spaces }) {
  const [columns, rows] = [spaces.map((space) => space.column), spaces.map((space) => space.row)];
  return { west: Math.min(...columns), east: Math.max(...columns), south: Math.min(...rows), north: Math.max(...rows) };
}

/** A wide rhombus of hexagons is stood on its sharp corner, where the screen is tall. */
export function isBetterTurned(board) {
  const { west, east, south, north } = board.hexagons ? extentOf(board) : {};
  return board.hexagons && east - west + (north - south) / 2 > 9;
}

function hexagonPoint(column, row, turned) {
  const [across, up] = turned ? [(column - row) / 2, column + row] : [column + row / 2, row];
  return { x: across * CELL, y: (-up * CELL * Math.sqrt(3)) / 2 };
}

/** A space on several tracks lies where the first of them puts it. */
function layOutTracks(board) {
  const points = new Map();
  const place = (track, laid) => track.spaces.forEach((id, index) => points.has(id) || points.set(id, laid[index]));
  const routed = board.tracks.filter(hasRoute).map((track) => [track, followRoute(track, routeOf(track))]);
  const gaps = routed.flatMap(([, laid]) => laid.slice(1).map((point, index) => distance(laid[index], point)));
  const scale = CELL / (gaps.sort((one, other) => one - other)[gaps.length >> 2] || 1);
  const project = (x, y) => ({ x: x * scale, y: y * scale });
  for (const [track, laid] of routed) place(track, laid.map(({ x, y }) => project(x, y)));
  const columns = Math.max(6, Math.ceil(Math.sqrt(board.spaces.length)));
  for (const track of board.tracks.filter((one) => !hasRoute(one))) {
    const { y, height } = boundsOf([...points.values()], 0);
    const top = y + height + 1.7 * CELL;
    place(track, track.loop ? ring(track.spaces.length, top) : snake(track.spaces.length, columns, top));
  }
  return { points, project };
}

/** `points` has each space's point, by its id. `project(x, y)` gives the point for the board's own coordinates. */
export function layOut(board, turned) {
  if (board.shape === "tracks") return layOutTracks(board);
  const project = (column, row) => (board.hexagons ? hexagonPoint(column, row, turned) : cellPoint({ column, row }));
  return { points: new Map(board.spaces.map((space) => [space.id, project(space.column, space.row)])), project };
}
