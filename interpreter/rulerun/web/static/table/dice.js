// Draws dice, and tumbles them when they are rolled.

import { animate, html, svg } from "../shared/dom.js";
import { paint, picture } from "../shared/looks.js";

const PIPS = { 1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8] };

function pips(count) {
  const dots = PIPS[count].map((at) => svg("circle.solid", { cx: ((at % 3) - 1) * 8, cy: (Math.floor(at / 3) - 1) * 8, r: 2.9 }));
  return svg("svg.picture", { viewBox: "-12 -12 24 24", "aria-hidden": "true" }, dots);
}

/** With no face, a die that has not been rolled. */
export function drawFace(face, die) {
  const label = face ? String(face.value) : "not rolled";
  const drawn = face?.look.icon || face?.look.symbol;
  const pipped = face && !drawn && die?.faces.every((one) => one.value in PIPS);
  const content = drawn ? picture(face.look) : pipped ? pips(face.value) : html("span", { class: face && label.length > 2 ? "word" : "" }, face ? label : "?");
  const colours = paint(face?.look.colour ? face.look : die?.look, "#fffaf0");
  return html("span.face", { ...colours, role: "img", "aria-label": label, title: label, class: face ? "" : "unrolled" }, content);
}

/** The settings of an element whose faces tumble each time that `rolls` goes up. */
export function tumbling(rolls) {
  const poses = ["translate(-26px, -22px) rotate(-320deg) scale(.6)", "translate(4px, 3px) rotate(18deg) scale(1.15)", "none"];
  const hook = (holder, before) => {
    for (const face of rolls > before ? holder.querySelectorAll(".face") : []) {
      animate(face, poses.map((transform) => ({ transform })), { duration: 420, easing: "ease-out" });
    }
  };
  return { hook, facts: rolls };
}

export function drawDie(die, rolls) {
  const faces = die.showing.length ? die.showing.map((face) => drawFace(face, die)) : drawFace(null, die);
  return html("figure.die", { key: die.id, "data-die": die.id, ...tumbling(rolls) }, html("div.faces", {}, faces), html("figcaption", {}, die.title));
}
