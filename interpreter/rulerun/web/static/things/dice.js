// Draws dice, and tumbles them when they are rolled.

import { button } from "../shared/controls.js";
import { animate, groupBy, html } from "../shared/dom.js";
import { paint, picture } from "../shared/looks.js";
import { spelt } from "./fields.js";
import { hasPips, pips } from "./symbols.js";

/** With no face, a die that is hidden or has not been rolled. */
export function drawFace(face, die) {
  const label = face ? String(face.value) : die?.hidden ? "hidden" : "not rolled";
  const drawn = face?.look.icon || face?.look.symbol;
  const pipped = face && !drawn && die?.faces.every((one) => hasPips(one.value));
  const content = drawn ? picture(face.look) : pipped ? pips(face.value) : html("span", { class: face && label.length > 2 ? "word" : "" }, face ? label : "?");
  const colours = paint(face?.look.colour ? face.look : die?.look, "#fffaf0");
  return html("span.face", { ...colours, role: "img", "aria-label": label, title: label, class: face ? "" : die?.hidden ? "covered" : "unrolled" }, content);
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

/** A die that can be chosen is a button, and a tap on any begins a turn that waits. Under it is whatever state of it is set. */
function drawDie(die, rolls, asking, hotkey) {
  const faces = die.showing.length ? die.showing.map((face) => drawFace(face, die)) : drawFace(null, die);
  const choices = asking.choicesFor(die, "die");
  const state = die.fields.filter((field) => field.value).map(spelt);
  const caption = [!die.set && die.title, ...state].filter(Boolean).join(" · ");
  const tick = choices.some(asking.isTicked) && html("span.tag", { "aria-hidden": "true" }, "✓");
  const keys = hotkey < 10 && asking.prompt?.choices.every((choice) => choice.die || choice.kind === "pass") && { "data-hotkeys": String(hotkey) };
  const body = choices.length ? button(".faces.choosable", [faces, tick], () => asking.pointAt(choices), { ...asking.stateOf(choices), ...keys }) : html("div.faces", { onclick: asking.begin, class: asking.begin ? "ready" : "" }, faces);
  return html("figure.die", { key: die.id, "data-die": die.id, "data-changed": die.changed, ...tumbling(rolls[die.id] || 0) }, body, caption && html("figcaption", {}, caption));
}

/** One of a set that shows nothing, and is not hidden, is off the table. */
export function isOnTable(die) {
  return !die.set || die.hidden || die.showing.length > 0;
}

/** The dice of one seat, or with none those of the table. Each set is a row. */
export function drawDice(view, seat, rolls, asking) {
  const dice = view.dice.filter(isOnTable);
  const choosable = dice.filter((die) => asking.choicesFor(die, "die").length);
  const draw = (die) => drawDie(die, rolls, asking, choosable.indexOf(die) + 1);
  return [...groupBy(dice.filter((die) => die.seat === seat), (die) => die.set || die.id)].map(([key, row]) => {
    return row[0].set ? html("div.dice-row", { key, role: "group", "aria-label": row[0].title, "--count": row.length }, row.map(draw)) : draw(row[0]);
  });
}
