// Draws the button that confirms what has been ticked, for a question that wants several answers.

import { html } from "../shared/dom.js";
import { answerButton } from "./buttons.js";

const NOUNS = { card: ["card", "cards"], die: ["die", "dice"], piece: ["piece", "pieces"], space: ["place", "places"], seat: ["player", "players"] };

function counting(prompt, count) {
  const options = prompt.choices.filter((choice) => choice.kind === "option");
  const sort = Object.keys(NOUNS).find((one) => options.every((choice) => choice[one]));
  return sort ? `${count} ${NOUNS[sort][count === 1 ? 0 : 1]}` : String(count);
}

export function drawConfirm({ prompt, ticked, ready, confirm }) {
  const { least, most } = prompt.several;
  const from = least === most ? "" : least ? `${least} to ` : "up to ";
  const enough = ticked.length >= least;
  const what = ticked.length === 1 && ticked[0].card ? ticked[0].label : ticked.length ? counting(prompt, ticked.length) : "none";
  const words = enough ? `Confirm ${what}` : `Choose ${from}${counting(prompt, most)}`;
  const note = enough ? from && `(${from}${most})` : ticked.length > 0 && `${least - ticked.length} more to go`;
  return answerButton(".main.confirm", html("span", {}, words, " ", note && html("small", {}, note)), confirm, { ready: ready && enough, hotkey: "C", class: enough ? "" : "unready" });
}
