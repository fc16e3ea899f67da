// Draws the face of a playing card, 100 wide and 140 high, about its middle.

import { html, svg } from "../shared/dom.js";
import { letters } from "../shared/letters.js";
import { colourOf, glyph, inkOn, mixed, picture } from "../shared/looks.js";
import { SUITS } from "./symbols.js";

// For each number, the rows of pips down both sides and the rows down the middle. The top row is -1 and the bottom 1.
const PIP_ROWS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [[-1, 0, 1], [-0.5, 0.5]],
  9: [[-1, -0.33, 0.33, 1], [0]],
  10: [[-1, -0.33, 0.33, 1], [-0.67, 0.67]],
};
const SUIT_NAMES = { Spades: "♠", Hearts: "♥", Diamonds: "♦", Clubs: "♣" };
const HEADGEAR = {
  J: "M-10-33Q-12-43 0-43Q9-43 12-35Q0-37-10-33ZM3-42Q9-52 17-48Q13-42 3-42Z",
  Q: "M-8-34L-12-44L-5-40L0-48L5-40L12-44L8-34Q0-37-8-34Z",
  K: "M-9-34L-11-48L-5.5-42L0-49L5.5-42L11-48L9-34Z",
};
const HAIR = {
  J: "M-9-35H9Q12-26 9-23H-9Q-12-26-9-35Z",
  Q: "M-8-36H8Q12-27 14-16H-14Q-12-27-8-36Z",
  K: "M-9-35H9Q13-26 10-20H-10Q-13-26-9-35Z",
};

/** A card with a rank, rules and no suit is one of several grades of a named card, and is drawn with its words. */
export function isPlayingCard(card) {
  return Boolean(card.look.corner) && !(card.about && card.rank && !card.suit);
}

function bothWaysUp(draw) {
  return [svg("g", {}, draw()), svg("g", { transform: "rotate(180)" }, draw())];
}

function drawCourt(rank, suit) {
  const half = () => [
    svg("path.robe", { d: "M-22 0V-8Q-20-17-7-19H7Q20-17 22-8V0Z" }),
    svg("path.gilt", { d: "M-10-18L0-6L10-18L14-16L0 0L-14-16Z" }),
    svg("path.hair", { d: HAIR[rank] }),
    svg("ellipse.skin", { cy: -28, rx: 7, ry: 9 }),
    rank === "K" && svg("path.hair", { d: "M-7-26Q0-22 7-26Q6-16 0-13Q-6-16-7-26Z" }),
    svg("path.features", { d: `M-3-30v.6M3-30v.6${rank === "K" ? "" : "M-1.5-24q1.5 1 3 0"}` }),
    svg(rank === "J" ? "path.robe" : "path.gilt", { d: HEADGEAR[rank] }),
    svg("g.on-robe", { transform: "translate(16 -6)" }, glyph(suit, 8)),
  ];
  return [svg("rect.court", { x: -22, y: -54, width: 44, height: 108, rx: 3 }), bothWaysUp(half)];
}

function drawMiddle(corner, suit) {
  if (Object.hasOwn(HEADGEAR, corner)) return drawCourt(corner, suit);
  if (!Object.hasOwn(PIP_ROWS, corner) || !suit.icon) return glyph(suit, 44, corner);
  const [sides, middle] = PIP_ROWS[corner];
  const pip = (x, row) => svg("g", { transform: `translate(${x} ${row * 38}) rotate(${row > 0 ? 180 : 0})` }, glyph(suit, 18));
  return [sides.map((row) => [pip(-12.5, row), pip(12.5, row)]), middle.map((row) => pip(0, row))];
}

/** A pale colour is darkened, to be read on white. */
function inkOf(look) {
  const colour = colourOf(look, "#26262b");
  return inkOn(colour) === "#ffffff" ? colour : mixed(colour, "#000000", 0.3);
}

export function drawPlayingCard(look) {
  const suit = { symbol: look.symbol, icon: look.icon || SUITS[look.symbol?.replace(/[\ufe0e\ufe0f]/, "")] };
  const squeezed = letters(look.corner).length > 1 && { textLength: 25, lengthAdjust: "spacingAndGlyphs" };
  const index = () => [
    svg("text.symbol.rank", { x: -35, y: -53, ...squeezed }, look.corner),
    svg("g", { transform: "translate(-35 -28)" }, glyph(suit, 21)),
  ];
  return svg("svg.playing-face", { viewBox: "-50 -70 100 140", color: inkOf(look), "aria-hidden": "true" }, drawMiddle(look.corner, suit), bothWaysUp(index));
}

/** Such as Q♠, for where there is no room for the card. */
export function shortName(card) {
  return { text: card.look.corner + (card.look.symbol || ""), colour: inkOf(card.look) };
}

/** The picture of the suit that this word names, if playing cards are in sight. */
export function suitOf(word, view) {
  const zones = Object.hasOwn(SUIT_NAMES, word) ? [...view.zones, ...view.players.flatMap((player) => player.zones)] : [];
  const symbol = zones.some((zone) => zone.cards.some(isPlayingCard)) && SUIT_NAMES[word];
  return symbol && html("span.suit", { class: "♥♦".includes(symbol) ? "red-suit" : "" }, picture({ icon: SUITS[symbol] }));
}
