// Lets a game be played by keys: hotkeys, arrows among buttons, and where the focus goes when there is something to do.

import { ARROWS } from "../board/steering.js";

let touching = matchMedia("(hover: none)").matches; // A focus ring would only puzzle somebody who uses no keys.
const ANSWERS = ".asking button:enabled, .asking a, .choosable, .target";

function pressHotkey(page, event) {
  const key = event.key.toLowerCase();
  const control = [...document.querySelectorAll("[data-hotkeys]")].find((one) => one.dataset.hotkeys.split("|").includes(key));
  if (!control || (event.target.matches("input") && /\d/.test(key))) return;
  event.preventDefault(); // The focus may be on a list, which would jump to that letter.
  page.pressed();
  if (!event.repeat) control.click();
}

/** The arrows go round the panel's buttons and the cards that can be played, and on to the board. */
function moveFocus(event) {
  const [across, down] = ARROWS[event.key];
  const inDialog = event.target.closest("dialog");
  const buttons = [...(inDialog || document).querySelectorAll(inDialog ? ".choices button" : ANSWERS)].filter((one) => !one.matches(".target"));
  const stops = [...buttons, !inDialog && document.querySelector(".target")].filter(Boolean);
  if (!buttons.includes(event.target)) return;
  event.preventDefault();
  const grid = event.target.closest(".tabled");
  const cells = [...(grid?.children || [])];
  const below = grid && down && cells[cells.indexOf(event.target) + down * Number(grid.style.getPropertyValue("--across"))];
  if (buttons.includes(below)) below.focus();
  else if (grid && down) stops.at((stops.indexOf(buttons.filter((one) => grid.contains(one)).at(down > 0 ? -1 : 0)) + down) % stops.length).focus();
  else stops.at((stops.indexOf(event.target) + across + down) % stops.length).focus();
}

export function listenToKeys(page) {
  addEventListener("keydown", (event) => {
    touching = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key in ARROWS) moveFocus(event);
    else if (!page.state.dialog) pressHotkey(page, event);
  });
  // Neither a key that is held down, nor the release of one that was a hotkey, presses what has the focus.
  const swallow = (event) => {
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && swallow(event), true);
  addEventListener("keyup", (event) => event.key === " " && page.state.clock && !page.state.dialog && swallow(event), true);
}

/** Once for each new thing to do, and only if the focus is on nothing that is typed in or read. The result has no button under Enter. */
export function takeFocus(page) {
  const { prompts, view, dialog } = page.state;
  const moment = Object.values(prompts)[0]?.id || (view?.result && "result");
  const focused = document.activeElement;
  if (!moment || dialog || touching || (moment === page.focusedFor && focused !== document.body)) return;
  page.focusedFor = moment;
  if (focused !== document.body && !focused.closest(".asking, .hand, .stage, .tray, .card-table, .bar button, .players")) return;
  const wanted = [".result h2", ".stepper input", ".asking .main:not(.confirm)", ".target.suggested", ".on-board .target, .sheet .choosable", "[aria-pressed]", ".card.playing.choosable:not(.offered)", ".tabled .choice", ".asking .pass", ANSWERS];
  wanted.map((selector) => document.querySelector(selector)).find(Boolean)?.focus({ preventScroll: true });
}
