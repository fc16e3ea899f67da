// Draws a field with steppers and a slider, for a question whose answers are many numbers.

import { button } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { withPictures } from "../things/symbols.js";
import { answerButton } from "./buttons.js";

const MOST_BUTTONS = 12;

export function wantsField({ numbers, several }) {
  return Boolean(numbers) && !several && (numbers.most - numbers.least) / numbers.step + 1 > MOST_BUTTONS;
}

export function drawNumberField({ prompt, ready, typed, type, giveNumber }) {
  const { least, most, step } = prompt.numbers;
  const text = typed ?? String(least);
  const number = /^-?\d+$/.test(text.trim()) ? Number(text) : NaN;
  const valid = number >= least && number <= most && (number - least) % step === 0;
  const nearest = (wanted) => Math.max(least, Math.min(most, least + Math.round((wanted - least) / step) * step || 0));
  const stepper = (label, title, way) => button(".step", label, () => type(String(nearest(valid ? number + way * step : number))), { "aria-label": title });
  const give = () => valid && giveNumber(number);
  const range = `${least} to ${most}${step > 1 ? `, in steps of ${step}` : ""}`;
  const bounds = { min: least, max: most, step, oninput: (event) => type(event.target.value), onkeydown: (event) => event.key === "Enter" && give() };
  const label = prompt.choices.find((choice) => choice.id === String(number))?.label || String(number);
  const words = valid ? html("span", {}, withPictures(label === String(number) ? `Choose ${label}` : label)) : `Choose from ${range}`;
  const field = html("input", { type: "number", ...bounds, value: text, "aria-label": `A number from ${range}`, "aria-invalid": String(!valid), onfocus: (event) => event.target.select() });
  return [
    html("div.stepper", {}, stepper("−", "Less", -1), field, stepper("+", "More", 1)),
    html("div.slider", {}, html("small", {}, String(least)), html("input", { type: "range", ...bounds, value: nearest(number), "aria-label": "Slide to a number" }), html("small", {}, String(most))),
    answerButton(".main.confirm", words, give, { ready: ready && valid, class: valid ? "" : "unready" }),
  ];
}
