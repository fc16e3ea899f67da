// Turns the wheel, drags, pinches and keys on a board into moves of its camera, and arrows into moves of the focus.

import { panned, zoomed } from "./camera.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const TAP_PIXELS = 8;
const fingers = new Map();
let dragged = 0;

for (const name of ["pointerup", "pointercancel"]) addEventListener(name, (event) => fingers.delete(event.pointerId));

/** Whether this click is only the end of a drag. */
export function endsDrag(event) {
  return event.detail > 0 && dragged > TAP_PIXELS;
}

function apart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
}

/** The listeners for a board's drawing. `steer` is given each new camera. Only a `roomy` board follows a bare wheel. */
export function steering({ camera, bounds, size, roomy }, steer) {
  return {
    onwheel(event) {
      if (!roomy && !event.ctrlKey) return;
      event.preventDefault();
      const box = event.currentTarget.getBoundingClientRect();
      const offset = [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
      steer(zoomed(camera, bounds, size, Math.exp(-Math.sign(event.deltaY) * 0.14), ...offset));
    },
    onpointerdown(event) {
      dragged = 0;
      fingers.set(event.pointerId, event);
    },
    onpointermove(event) {
      const last = fingers.get(event.pointerId);
      if (!last) return;
      const other = [...fingers.values()].find((finger) => finger !== last);
      fingers.set(event.pointerId, event);
      if (other || roomy) dragged += apart(event, last);
      if (other) steer(zoomed(camera, bounds, size, apart(event, other) / apart(last, other)));
      else if (dragged > TAP_PIXELS) steer(panned(camera, bounds, last.clientX - event.clientX, last.clientY - event.clientY));
    },
    onkeydown(event) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key in ARROWS && event.target === event.currentTarget) steer(panned(camera, bounds, ...ARROWS[event.key].map((step) => step * 60)));
      else if (["+", "=", "-"].includes(event.key)) steer(zoomed(camera, bounds, size, event.key === "-" ? 1 / 1.4 : 1.4));
      else return;
      event.preventDefault();
    },
  };
}

/** The nearest point that way. Where no two share a column, left and right go through them in order, however high. */
export function nextPoint(points, from, arrow) {
  const [across, down] = ARROWS[arrow];
  const weight = across && new Set(points.map((point) => point.x)).size === points.length ? 0 : 3;
  const cost = ({ x, y }) => {
    const [ahead, aside] = [(x - from.x) * across + (y - from.y) * down, (x - from.x) * down + (y - from.y) * across];
    return ahead > 1 ? ahead + weight * Math.abs(aside) : Infinity;
  };
  return points.filter((point) => cost(point) < Infinity).sort((one, other) => cost(one) - cost(other))[0];
}
