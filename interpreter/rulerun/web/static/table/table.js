// The page of a game, for a shared screen or a phone. It draws whatever view it is sent, and knows no game.

import { Asking } from "./asking.js";
import { Board } from "../board/board.js";
import { drawFields, drawZone } from "./cards.js";
import { drawDie, tumble } from "./dice.js";
import { button, fill, html, notify, redraw } from "../shared/dom.js";
import { showDoor } from "../lobby/lobby.js";
import { Log } from "./log.js";
import { badge, playerAt } from "../shared/looks.js";
import { pieceLook } from "../board/pieces.js";
import { drawPlayers } from "./players.js";
import { showRulebook } from "../shared/rulebook.js";
import { Seats } from "./seats.js";
import { connect, keep, kept, patched } from "../shared/server.js";

export function openTable(page, token, hosting) {
  return new Screen(page, token, hosting);
}

class Screen {
  constructor(page, token, hosting) {
    Object.assign(this, { page, hosting, view: null, prompts: {}, rolled: [], boards: new Map(), answered: new Set() });
    this.memory = `away.${token.split(".")[0]}`;
    this.asking = new Asking(this);
    this.seats = new Seats(this);
    this.log = new Log((path) => this.showRules(path));
    this.bar = html("header.bar");
    this.stage = html("div.stage");
    this.dice = html("div.dice");
    this.zones = html("div.zones");
    this.hand = html("section.hand", { "aria-label": "Your cards" });
    this.players = html("section.players", { "aria-label": "Players" });
    this.lost = html("p.lost", { hidden: true, role: "alert" }, "The server is out of reach. Trying again…");
    const tray = html("section.tray", { "aria-label": "On the table" }, this.dice, this.zones);
    const felt = html("div.felt", {}, this.stage, this.log.caption, html("div.edge", {}, tray, this.hand));
    const side = html("div.side", {}, this.asking.element, this.players, this.log.element);
    this.element = html("main.table", {}, this.bar, felt, side, this.lost);
    fill(page, html("p.loading", {}, "Setting the table…"));
    this.send = connect(() => ({ token, away: kept(this.memory) || [] }), (message) => this.hear(message));
    addEventListener("keydown", (event) => this.hotkey(event));
  }

  hear(message) {
    this.lost.hidden = message.type !== "lost";
    if (message.type === "shut out") showDoor(this.page, "No seat here", html("pre", {}, message.message), html("a", { href: "/" }, "To the lobby"));
    else if (message.type === "lost") this.answered.clear();
    else if (message.type === "table") this.meet(message);
    else if (message.type === "frame") this.see(message);
    else if (message.type === "rulebook") showRulebook((this.book = message.book), this.wantedRule);
    else if (message.type === "notice") notify(message.message, 20);
    else if (message.type === "refused") {
      this.answered.clear();
      // A tap just as the timer runs out is no mistake.
      if (message.code !== "stale" || !this.view?.race) notify(message.message);
    } else if (message.type === "accepted") {
      this.prompts = Object.fromEntries(Object.entries(this.prompts).filter(([, prompt]) => prompt.id !== message.prompt));
      this.answered.delete(message.prompt);
      this.drawSoon();
    }
  }

  meet(table) {
    if (table.shared) {
      const people = Object.keys(table.invitations);
      this.inviting ||= !kept(this.memory) && Object.values(table.invitations).some(({ code }) => code.length);
      keep(this.memory, people.filter((seat) => !table.here.includes(seat)));
    }
    this.table = table;
    if (table.fault) this.prompts = {};
    if (this.view) this.drawSoon();
    else if (table.fault) showDoor(this.page, "A rule went wrong", html("pre", {}, table.fault), html("a", { href: "/" }, "To the lobby"));
  }

  see(frame) {
    const before = { view: this.view, prompts: this.prompts };
    this.view = patched(frame.whole ? {} : this.view, frame.view);
    this.prompts = frame.prompts;
    this.clock = frame.clock && { ...frame.clock, heard: performance.now() };
    this.log.add(frame.log, frame.whole);
    this.rolled.push(...(frame.rolled || []));
    if (before.view) this.coverUp(before);
    this.drawSoon();
  }

  /** Frames that come faster than a slow phone can draw them are drawn as one. */
  drawSoon() {
    document.title = `${Object.keys(this.prompts).length ? "● " : ""}${this.table.title}`;
    this.drawing ||= requestAnimationFrame(() => {
      const first = !this.element.isConnected;
      this.drawing = null;
      if (!this.view) return;
      if (first) fill(this.page, this.element);
      this.draw(first);
      this.log.follow();
      for (const die of this.dice.children) if (this.rolled.includes(die.dataset.die)) tumble(die);
      if (this.inviting) this.seats.open();
      Object.assign(this, { rolled: [], inviting: false });
    });
  }

  /** On a shared screen, a player's secrets are put away as soon as the game turns to somebody else. */
  coverUp(before) {
    const { view, prompts } = this;
    if (!this.table.shared || !view.seat || this.asking.alone || prompts[view.seat]) return;
    const othersAsked = Object.values(prompts).some((prompt) => prompt.id !== before.prompts[prompt.seat]?.id);
    if (othersAsked || (view.active !== before.view.active && view.active !== view.seat)) this.look(null);
  }

  answer(prompt, choice) {
    if (this.answered.has(prompt.id) || this.prompts[prompt.seat]?.id !== prompt.id) return;
    this.answered.add(prompt.id);
    this.send({ type: "answer", prompt: prompt.id, choice });
  }

  look(seat) {
    this.send({ type: "look", seat });
  }

  showRules(path) {
    this.wantedRule = path;
    if (this.book) showRulebook(this.book, path);
    else this.send({ type: "rulebook" });
  }

  hotkey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || event.target.closest("input, select, dialog")) return;
    const wanted = [...this.asking.element.querySelectorAll("[data-hotkey]")].find((one) => one.dataset.hotkey === event.key.toUpperCase());
    wanted?.click();
  }

  draw(still = false) {
    const { view, table, asking } = this;
    asking.update();
    const prompt = asking.prompt?.id;
    this.element.classList.toggle("boardless", !view.boards.length);
    redraw(this.bar, [table, view.turn, view.seat], () => this.drawBar());
    for (const board of view.boards) {
      if (!this.boards.has(board.id)) this.stage.append(this.boards.set(board.id, new Board(board)).get(board.id).element);
    }
    redraw(this.dice, view.dice, () => view.dice.map(drawDie));
    const aside = view.pieces.filter((piece) => !piece.space);
    redraw(this.zones, [view.zones, view.fields, aside, prompt], () => [
      view.zones.filter((zone) => zone.count || zone.size).map((zone) => drawZone(zone, view, asking)),
      drawFields(view.fields, view),
      aside.length > 0 && html("figure.aside", {}, html("div.row", {}, aside.map(drawAside)), html("figcaption", {}, "Off the board")),
    ]);
    const held = playerAt(view, view.seat)?.zones.filter((zone) => zone.count) || [];
    const asked = (zone) => asking.prompt?.choices.some((choice) => zone.cards.some((card) => card.id === choice.card));
    redraw(this.hand, [held, prompt], () => held.map((zone) => drawZone(zone, view, asking, zone.secret || asked(zone) ? "full" : "small")));
    const facts = [view.players, view.active, view.seat, view.result, table];
    redraw(this.players, facts, () => drawPlayers(view, table, asking, (seat) => this.look(seat)));
    const fresh = asking.draw();
    for (const board of view.boards) this.boards.get(board.id).draw(board, view, asking, still);
    if (table.shared) this.seats.draw();
    if (fresh && document.activeElement === document.body) this.takeFocus();
  }

  takeFocus() {
    const onBoard = !this.asking.placing && this.asking.element.querySelector("details") && this.stage.querySelector(".target");
    (onBoard || this.asking.element.querySelector("button, a"))?.focus({ preventScroll: true });
  }

  drawBar() {
    const { view, table } = this;
    const own = !table.shared && playerAt(view, view.seat);
    const onchange = (event) => this.send({ type: "pace", pace: event.target.value });
    const paces = table.paces?.map((pace) => html("option", { value: pace, selected: pace === table.pace }, `Pace: ${pace}`));
    const tools = [
      paces && html("select", { "aria-label": "Pace", onchange, "data-key": "pace" }, paces),
      table.shared && Object.keys(table.invitations).length > 0 && button("", "Seats", () => this.seats.open(), { "data-key": "seats" }),
      button("", "Rules", () => this.showRules(), { "data-key": "rules" }),
      table.shared && this.hosting && html("a.button", { href: "/", "data-key": "lobby" }, "Lobby"),
    ];
    const where = html("small", {}, own && [badge(own.look), own.name, " · "], `Turn ${view.turn}`);
    return [html("div.title", {}, html("h1", {}, view.title), where), html("nav", {}, tools)];
  }
}

function drawAside(piece) {
  const token = badge(pieceLook(piece), piece.title[0]);
  return html("span", { role: "img", "aria-label": piece.title, title: piece.title }, token, piece.seat && html("b", {}, piece.look.symbol));
}
