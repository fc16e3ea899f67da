// Draws a race: the server's timer, each racer's last try, and a button for each seat that is played here.

import { button, listed } from "../shared/controls.js";
import { html } from "../shared/dom.js";
import { badge, faceLook, paint, playerAt } from "../shared/looks.js";
import { drawFace, tumbling } from "../things/dice.js";

const TICK_MS = 100;

function ordinal(place) {
  return `${place}${{ 1: "st", 2: "nd", 3: "rd" }[place > 10 && place < 14 ? 0 : place % 10] || "th"}`;
}

function hasMissed(racer, clock) {
  return !racer.place && (!racer.tries_left || clock?.phase === "over");
}

function drawRacer(racer, { view, clock }) {
  const { name, look } = playerAt(view, racer.seat);
  const state = racer.place ? `✓ ${ordinal(racer.place)}` : hasMissed(racer, clock) ? "✗ Missed" : view.race.tries > 1 ? `${racer.tries_left} left` : "";
  const faces = racer.faces.map((face) => drawFace(face, view.dice.find((die) => die.faces.some((one) => one.value === face.value))));
  return html("li", { key: racer.seat, ...tumbling(-racer.tries_left) }, badge(look), html("span.name", {}, name), faces, html("b", {}, state));
}

/** Every seat of this screen has its place and its key in every race, also in those that it sits out. */
function drawButton(page, seat) {
  const { view, table, clock, prompts, online } = page.state;
  const { name, look } = playerAt(view, seat);
  const racer = view.race.racers.find((one) => one.seat === seat);
  const prompt = prompts[seat];
  const open = prompt?.kind === "try" ? online : Boolean(prompt) && page.ready;
  const going = view.race.tries > 1 && view.dice.length ? "Roll!" : "Go!";
  const word = prompt ? { ready: "Ready", try: going }[prompt.kind] : !racer ? "Sits out" : racer.place ? "Done!" : hasMissed(racer, clock) ? "Missed" : "Get ready…";
  const key = table.keys[seat];
  const press = () => open && page.answer(prompt, prompt.choices[0]);
  // Several fingers may be down at once on one screen, and browsers then send no clicks.
  const onpointerdown = (event) => event.button === 0 && press();
  const hotkeys = [key, table.here.indexOf(seat) + 1].join("|");
  const settings = { key: seat, ...paint(look), onpointerdown, "data-seat": seat, "data-hotkeys": hotkeys, "aria-disabled": String(!open) };
  const whose = html("small", {}, table.here.length > 1 && `${name} `, key && html("kbd", {}, key === " " ? "Space" : key.toUpperCase()));
  return button(".go", [whose, html("span", {}, word)], (event) => event.detail === 0 && press(), settings);
}

function drawTimer(page) {
  const { view, table, clock, online } = page.state;
  const ticks = ["countdown", "running"].includes(clock.phase) && online;
  const left = Math.max(0, clock.left - (ticks ? (performance.now() - clock.heard) / 1000 : 0));
  const hook = (element) => {
    clearTimeout(element.ticking);
    element.ticking = ticks && left > 0 && setTimeout(() => page.setSoon({}), TICK_MS);
  };
  const others = clock.unready.filter((seat) => !table.here.includes(seat)).map((seat) => playerAt(view, seat).name);
  const waiting = others.length === clock.unready.length ? `Waiting for ${listed(others)}` : `${Math.ceil(left)} seconds, once everyone is ready`;
  const words = { waiting, countdown: "Get ready…", over: "The race is over" }[clock.phase];
  const bar = html("progress", { max: view.race.seconds, value: left, "aria-label": "Time left" });
  return html("div.timer", { hook, "data-phase": clock.phase, "aria-live": "off" }, words || [bar, html("b.seconds", {}, `${Math.ceil(left)} s`)]);
}

/** With no clock, the race is among bots. */
export function drawRace(page) {
  const { view, table, clock } = page.state;
  const named = (view.race.prompt.match(/\w+/g) || []).map((word) => faceLook(view, word)).filter(Boolean);
  const racing = view.race.racers.some((racer) => table.here.includes(racer.seat));
  return html(
    "div.race",
    {},
    racing && html("div.gos", { "--across": table.here.length > 4 ? 3 : Math.min(table.here.length, 4) }, table.here.map((seat) => drawButton(page, seat))),
    clock && drawTimer(page),
    html("h2", {}, html("span", {}, view.race.prompt), named.map((look) => badge(look))),
    html("ul.racers", {}, view.race.racers.map((racer) => drawRacer(racer, page.state))),
  );
}
