// Draws the plots of the odds. Each figure has a `value` with its 95% interval, for each side; the draft's is the last.

import { html, svg } from "../../shared/dom.js";
import { badge } from "../../shared/looks.js";

const [WIDTH, HEIGHT, LEFT, BOTTOM] = [380, 150, 34, 20];
const MOST_LABELS = 8;

function sideName(index, sides) {
  return index === sides.length - 1 ? "with-it" : "without-it";
}

function inWords(sides, words) {
  return sides.map((one, index) => (sides.length > 1 ? `${words(one)} ${index ? "with" : "without"} it` : words(one))).join("; ");
}

function percent(share) {
  return `${Number((share * 100).toFixed(1))}%`;
}

/** A round step, of which three to five reach past `most`. */
function ticksTo(most) {
  const step = [0.005, 0.01, 0.02, 0.05, 0.1, 0.2].find((one) => most <= one * 5) || 0.25;
  return Array.from({ length: Math.max(1, Math.ceil(most / step)) + 1 }, (_, index) => index * step);
}

/** `rows` each have a `title` and `sides`, and a seat's has its `look`. The bars start from 0 and reach at most to `end`. */
export function drawBars(name, rows, end) {
  const along = (value) => `${((100 * Math.max(0, Math.min(end, value))) / end).toFixed(2)}%`;
  const drawn = rows.map(({ title, look, sides }) => {
    const bars = sides.map(({ value, low, high, shown }, index) => {
      const whisker = [svg("line", { x1: along(low), x2: along(high), y1: 8, y2: 8 }), [low, high].map((x) => svg("line", { x1: along(x), x2: along(x), y1: 4, y2: 12 }))];
      return [svg("svg", { height: 16 }, svg("rect", { class: sideName(index, sides), width: along(value), height: 14, y: 1, rx: 2 }), svg("g.whisker", {}, whisker)), html("span", {}, shown)];
    });
    const label = `${title}: ${inWords(sides, ({ shown, span }) => `${shown} (${span})`)}`;
    return html("div.bar-row", { key: title, role: "img", "aria-label": label, title: label }, html("span.bar-name", {}, look && badge(look), html("span", {}, title)), html("div.bar-pair", {}, bars));
  });
  return html("div.bar-plot", { role: "group", "aria-label": name }, drawn);
}

export function drawLengths(bars) {
  const ticks = ticksTo(Math.max(...bars.flatMap(({ sides }) => sides.map((one) => one.high))));
  const up = (share) => HEIGHT - BOTTOM - (share / ticks.at(-1)) * (HEIGHT - BOTTOM - 8);
  const room = (WIDTH - LEFT - 8) / bars.length;
  const grid = ticks.map((share) => [svg("line.rule-line", { x1: LEFT, x2: WIDTH, y1: up(share), y2: up(share) }), svg("text", { x: LEFT - 4, y: up(share) + 4, "text-anchor": "end" }, percent(share))]);
  const drawn = bars.map(({ first, last, sides }, at) => {
    const width = Math.min(40, (room * 0.84) / sides.length);
    const middle = LEFT + (at + 0.5) * room;
    const shapes = sides.map(({ value, low, high }, index) => {
      const x = middle + (index - sides.length / 2) * width;
      const whisker = svg("g.whisker", {}, svg("line", { x1: x + width / 2, x2: x + width / 2, y1: up(low), y2: up(high) }));
      return [svg("rect", { class: sideName(index, sides), x, width, y: up(value), height: up(0) - up(value) }), whisker];
    });
    const labelled = at % Math.ceil(bars.length / MOST_LABELS) === 0;
    const label = labelled && svg("text", { x: first === last ? middle : middle - room / 2, y: HEIGHT - 5, "text-anchor": "middle" }, first.toLocaleString("en"));
    return svg("g", {}, svg("title", {}, `${first === last ? first : `${first} to ${last}`} turns: ${inWords(sides, ({ value }) => percent(value))}`), shapes, label);
  });
  return svg("svg.length-plot", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "The share of games that took each number of turns" }, grid, drawn);
}
