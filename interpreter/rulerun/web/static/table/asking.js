// The panel that says what is wanted now: a question, a race, a hand to pass the screen to, or the result.

import { placeOf } from "../board/board.js";
import { button, fill, groupBy, html, redraw } from "../shared/dom.js";
import { badge, paint, playerAt } from "../shared/looks.js";
import { Race } from "./race.js";

const FEW = 4; // more places than this are left to the board, with their list folded away

export class Asking {
  /** `screen` is the table's page: what it has heard, and how to `answer`, `look` and `draw`. */
  constructor(screen) {
    this.screen = screen;
    this.element = html("section.asking.paper", { "aria-label": "What to do", "aria-live": "polite" });
  }

  /** Whether only one person plays, who then has nobody to hide a hand from. */
  get alone() {
    return this.screen.view.players.length - this.screen.table.bots.length === 1;
  }

  /** Settles which question is on show. On a shared screen one waits `covered` until its player is looking. */
  update() {
    const { view, table, prompts } = this.screen;
    const open = Object.values(prompts).find((prompt) => !prompt.race);
    const covered = open?.name && table.secrets && view.seat !== open.seat;
    const prompt = covered ? undefined : open;
    if (prompt?.id !== this.prompt?.id) {
      this.prompt = prompt;
      this.narrowed = null;
      this.placing = prompt?.choices.find((choice) => choice.preview);
    }
    this.covered = covered ? open : undefined;
  }

  choose(choice) {
    const { prompt, screen } = this;
    if (!prompt) return;
    screen.answer(prompt, prompt.choices.indexOf(choice));
    if (!prompt.name && screen.table.secrets && screen.view.seat !== prompt.seat) screen.look(prompt.seat);
  }

  /** One thing may stand for several choices, which are then all that the panel lists. */
  pointAt(choices) {
    if (choices.length === 1) return this.choose(choices[0]);
    this.narrow(choices);
  }

  narrow(choices) {
    this.narrowed = choices;
    this.screen.draw();
    this.element.querySelector("button")?.focus();
  }

  tryPlacing(choice) {
    this.placing = choice;
    this.screen.draw();
  }

  turn() {
    const here = this.prompt.choices.filter((choice) => placeOf(choice) === placeOf(this.placing));
    this.tryPlacing(here[(here.indexOf(this.placing) + 1) % here.length]);
  }

  /** Gives whether there is something new to do. */
  draw() {
    const { view, table, clock } = this.screen;
    if (view.race && !this.prompt && !this.covered && !table.fault) return this.drawRace(view, table, clock);
    this.race = null;
    const facts = [this.prompt?.id, this.covered?.id, this.placing?.id, this.narrowed, view.active, view.seat, view.result, table.fault];
    this.element.classList.toggle("wanted", Boolean(this.prompt || this.covered || view.result || table.fault));
    return redraw(this.element, facts, () => {
      if (table.fault) return this.drawFault(table.fault);
      if (view.result) return this.drawResult(view);
      if (this.covered) return this.drawCover(view, table);
      if (this.prompt) return this.drawQuestion(view);
      const active = playerAt(view, view.active);
      return html("h2.waiting", {}, badge(active.look), `${active.name}'s turn`);
    });
  }

  drawRace(view, table, clock) {
    const facts = [view.race.prompt, view.race.racers.map((racer) => racer.seat), table.here];
    this.element.classList.add("wanted");
    const attempt = (seat) => this.screen.prompts[seat] && this.screen.answer(this.screen.prompts[seat], 0);
    const fresh = redraw(this.element, facts, () => (this.race = new Race(view, table.here, attempt)).element);
    this.race.draw(view, clock);
    return fresh;
  }

  drawFault(fault) {
    const advice = "The game is saved. Resume it from the lobby to take back the last move.";
    return [html("h2", {}, "⚠ A rule went wrong"), html("pre", {}, fault), html("p", {}, advice)];
  }

  drawResult(view) {
    const winners = view.result.winners.map((seat) => playerAt(view, seat));
    const names = winners.map((player) => player.name).join(" and ");
    const verdict = winners.length ? `${names} ${winners.length > 1 ? "win" : "wins"}!` : "Nobody wins";
    return html(
      "div.result",
      {},
      html("div.laurels", {}, winners.map((player) => badge(player.look))),
      html("h2", {}, verdict),
      html("p.reason", {}, view.result.reason),
      this.screen.hosting && html("a.button.main", { href: "/" }, "Play another"),
    );
  }

  drawCover(view, table) {
    const { covered, screen } = this;
    const looker = (seat, label) => button("", [badge(playerAt(view, seat).look), label], () => screen.look(seat), { "data-key": seat });
    if (!covered.private) {
      const { name } = playerAt(view, covered.seat);
      return [html("h2", {}, `Pass the screen to ${name}`), html("div.choices", {}, looker(covered.seat, `I am ${name}`))];
    }
    // Every seat gets the same button, so that the room does not learn who may act.
    const pass = () => screen.answer(covered, covered.choices.findIndex((choice) => choice.kind === "pass"));
    const lookers = table.here.filter((seat) => seat !== view.seat).map((seat) => looker(seat, `${playerAt(view, seat).name} looks`));
    const title = view.seat ? "You have nothing to play now." : "Does anyone want to act?";
    return [html("h2", {}, title), html("div.choices", {}, button(".main", "Nobody acts", pass), lookers)];
  }

  drawQuestion(view) {
    const { prompt } = this;
    const player = playerAt(view, prompt.seat);
    const choices = this.narrowed || prompt.choices;
    const onBoard = choices.filter((choice) => choice.space || choice.preview);
    const folded = !this.narrowed && (onBoard.length > FEW || this.placing) ? onBoard : [];
    const listed = choices.filter((choice) => !folded.includes(choice));
    const list = (some, keyed) => html("div.choices", {}, some.map((choice, index) => this.drawChoice(choice, view, keyed && index < 9 && index + 1)));
    return [
      html("h2", paint(player.look), badge(player.look), html("span", {}, html("small", {}, player.name, prompt.private && " · only you are asked"), prompt.prompt)),
      this.placing && this.drawPlacing(),
      listed.length > 0 && list(listed, true),
      folded.length > 0 && html("details", {}, html("summary", {}, `Tap the board, or choose from a list of ${folded.length}`), list(folded)),
      this.narrowed && button(".plain", "Back", () => this.narrow(null)),
    ];
  }

  drawPlacing() {
    const places = [...groupBy(this.prompt.choices, placeOf).values()];
    const index = places.findIndex((there) => there.includes(this.placing));
    const control = (name, label, hotkey, act, disabled) => button(name, [label, html("kbd", {}, hotkey)], act, { disabled, "data-key": hotkey, "data-hotkey": hotkey });
    return html(
      "div.choices",
      {},
      control(".main", "Lay it here", "L", () => this.choose(this.placing)),
      control("", "↻ Turn", "T", () => this.turn(), places[index].length < 2),
      control("", "Next place", "N", () => this.tryPlacing(places[(index + 1) % places.length][0]), places.length < 2),
    );
  }

  drawChoice(choice, view, hotkey) {
    const only = this.prompt.choices.length === 1;
    const about = choice.kind === "offer" && html("small", {}, choice.about);
    const label = [choice.seat && badge(playerAt(view, choice.seat).look), html("span", {}, choice.label, about), hotkey && !only && html("kbd", {}, hotkey)];
    return fill(button(".choice", "", () => this.choose(choice), { class: only ? "main" : choice.kind, title: choice.about, "data-hotkey": hotkey }), label);
  }
}
