// Draws the four suits and the pips of dice. As letters they are too small to read, or become emoji.

import { html, svg } from "../shared/dom.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };
const DIE_LETTERS = "⚀⚁⚂⚃⚄⚅";

/** Icons, in a 24 by 24 box. */
export const SUITS = {
  "♠": "M12 1C9 6 2 9.5 2 14.5a4.7 4.7 0 0 0 9 1.9C10.8 19.5 10 21.5 8 23H16C14 21.5 13.2 19.5 13 16.4a4.7 4.7 0 0 0 9-1.9C22 9.5 15 6 12 1Z",
  "♥": "M12 23C9 17 1.5 13 1.5 7.5A5.4 5.4 0 0 1 12 5.8A5.4 5.4 0 0 1 22.5 7.5C22.5 13 15 17 12 23Z",
  "♦": "M12 .5Q16 7 21 12Q16 17 12 23.5Q8 17 3 12Q8 7 12 .5Z",
  "♣": "M8.7 9.8A5 5 0 1 1 15.3 9.8A5 5 0 1 1 12.9 16.3C13.1 19.5 14 21.5 16 23H8C10 21.5 10.9 19.5 11.1 16.3A5 5 0 1 1 8.7 9.8Z",
};

export function hasPips(value) {
  return value in PIPS;
}

export function pips(count) {
  const dots = PIPS[count].map((at) => svg("circle.solid", { cx: ((at % 3) - 1) * 8, cy: (Math.floor(at / 3) - 1) * 8, r: 2.9 }));
  return svg("svg.picture", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, dots);
}

/** The text, with each die in it drawn, and each red suit red. */
export function withPictures(text) {
  const parts = text.split(/([⚀-⚅♥♦])/).map((part, index) => {
    if (index % 2 === 0) return part;
    const count = DIE_LETTERS.indexOf(part) + 1;
    return count ? html("span.small-die", {}, pips(count), html("span.unseen", {}, part)) : html("span.red-suit", {}, part);
  });
  return parts.length > 1 ? parts : text;
}
