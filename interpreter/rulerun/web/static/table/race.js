// Draws a race: the server's timer, each racer's last try, and a big button for each seat that is played here.

import { drawFace, tumble } from "./dice.js";
import { button, fill, html, redraw } from "../shared/dom.js";
import { badge, faceLook, paint, playerAt } from "../shared/looks.js";

function ordinal(place) {
  return `${place}${{ 1: "st", 2: "nd", 3: "rd" }[place > 10 && place < 14 ? 0 : place % 10] || "th"}`;
}

export class Race {
  /** The buttons last as long as the race, so that no tap falls between two drawings. */
  constructor(view, here, attempt) {
    const { race } = view;
    const own = race.racers.filter((racer) => here.includes(racer.seat));
    this.bar = html("progress", { max: race.seconds, value: race.seconds, "aria-label": "Time left" });
    this.seconds = html("b.seconds");
    this.rows = new Map(race.racers.map((racer) => [racer.seat, html("li")]));
    this.buttons = new Map(
      own.map(({ seat }, index) => {
        const { name, look } = playerAt(view, seat);
        const label = [own.length > 1 && html("small", {}, `${name} `, html("kbd", {}, index + 1)), html("span")];
        // Several fingers may be down at once on one screen, and browsers then send no clicks.
        const onpointerdown = (event) => event.button === 0 && attempt(seat);
        const settings = { ...paint(look), onpointerdown, "data-seat": seat, "data-hotkey": index + 1 };
        return [seat, button(".go", label, (event) => event.detail === 0 && attempt(seat), settings)];
      }),
    );
    const named = (race.prompt.match(/\w+/g) || []).map((word) => faceLook(view, word)).filter(Boolean);
    this.timer = html("div.timer", {}, this.bar, this.seconds);
    this.element = html(
      "div.race",
      {},
      html("h2", {}, html("span", {}, race.prompt), named.map((look) => badge(look))),
      this.timer,
      html("ul.racers", {}, [...this.rows.values()]),
      html("div.gos", {}, [...this.buttons.values()]),
    );
  }

  /** With no `clock` the race is over, or is among bots. */
  draw(view, clock) {
    this.clock = clock;
    this.timer.hidden = !clock;
    for (const racer of view.race.racers) {
      const { name, look } = playerAt(view, racer.seat);
      const out = !racer.place && (!racer.tries_left || (!clock && racer.tries_left < view.race.tries));
      const state = racer.place ? `✓ ${ordinal(racer.place)}` : out ? "✗ Missed" : view.race.tries > 1 ? `${racer.tries_left} left` : "";
      const row = this.rows.get(racer.seat);
      const dieOf = (face) => view.dice.find((die) => die.faces.some((one) => one.value === face.value));
      const faces = () => racer.faces.map((face) => drawFace(face, dieOf(face)));
      if (redraw(row, [racer, state], () => [badge(look), html("span.name", {}, name), faces(), html("b", {}, state)])) tumble(row);
      const go = this.buttons.get(racer.seat);
      if (go) {
        const open = clock?.running && !racer.place && !out;
        go.setAttribute("aria-disabled", String(!open));
        const word = view.race.tries > 1 && view.dice.length ? "Roll!" : "Go!";
        go.lastChild.textContent = open ? word : racer.place ? "Done!" : clock && !out ? "Get ready…" : "Missed";
      }
    }
    this.tick();
  }

  tick() {
    clearTimeout(this.ticking);
    if (!this.clock) return;
    const left = Math.max(0, this.clock.left - (this.clock.running ? (performance.now() - this.clock.heard) / 1000 : 0));
    this.bar.value = left;
    fill(this.seconds, `${Math.ceil(left)} s`);
    if (left > 0 && this.clock.running) this.ticking = setTimeout(() => this.element.isConnected && this.tick(), 50);
  }
}
