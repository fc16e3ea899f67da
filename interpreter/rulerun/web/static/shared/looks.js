// Turns a look into colours and a picture. Whatever has a colour also has a symbol, an icon or a word.

import { html, svg } from "./dom.js";
import { letters } from "./letters.js";

const COLOURS = {
  red: "#d23b34",
  orange: "#ee8f2a",
  yellow: "#f5c92f",
  green: "#2a8340",
  teal: "#12837f",
  blue: "#2b6fd0",
  purple: "#8450c4",
  pink: "#ef86b2",
  brown: "#96623a",
  grey: "#9aa0a6",
  black: "#26262b",
  white: "#fbf8f0",
};
const LIGHT = "#ffffff";
const DARK = "#241a12";

export const PAWN = "M12 2a4 4 0 0 1 2.4 7.2Q15 15 19 19V22H5V19Q9 15 9.6 9.2A4 4 0 0 1 12 2Z";

export function colourOf(look, otherwise) {
  return COLOURS[look?.colour] || look?.colour || otherwise;
}

function parts(colour) {
  return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

export function mixed(colour, other, share) {
  const to = parts(other);
  const hex = (part, index) => Math.round(part + (to[index] - part) * share).toString(16).padStart(2, "0");
  return `#${parts(colour).map(hex).join("")}`;
}

/** Whichever of light and dark reads better on this colour. */
export function inkOn(colour) {
  const [red, green, blue] = parts(colour).map((part) => (part / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 ? DARK : LIGHT;
}

/** The CSS variables that paint an element in a look's colour. */
export function paint(look, otherwise = "#6b5643") {
  const colour = colourOf(look, otherwise);
  return { "--colour": colour, "--on": inkOn(colour), "--edge": mixed(colour, "#000000", 0.45) };
}

/** The look's icon or else its symbol, `size` across and centred on the origin. Closed shapes are filled. */
export function glyph(look, size, otherwise = "") {
  if (!look?.icon) {
    const text = look?.symbol || otherwise;
    return text && svg("text.symbol", { "font-size": size * (letters(text).length > 1 ? 0.62 : 0.86) }, text);
  }
  const shapes = look.icon.split(/(?=M)/);
  const drawn = (name, closed) => {
    const d = shapes.filter((shape) => /z\s*$/i.test(shape) === closed).join("");
    return d && svg(`path.${name}`, { d });
  };
  const transform = `scale(${size / 24}) translate(-12 -12)`;
  return svg("g", { transform }, drawn("solid", true), drawn("line", false));
}

export function picture(look, otherwise = "") {
  return svg("svg.picture", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, glyph(look, 24, otherwise));
}

export function badge(look, otherwise = "") {
  return html("span.badge", paint(look), picture(look, otherwise));
}

/** The look of the die face that this word names, if one does. */
export function faceLook(view, word) {
  if (typeof word !== "string") return undefined;
  const look = view.dice.flatMap((die) => die.faces).find((face) => face.value === word)?.look;
  return look?.icon || look?.symbol ? look : undefined;
}

export function playerAt(view, seat) {
  return view.players.find((player) => player.seat === seat);
}
