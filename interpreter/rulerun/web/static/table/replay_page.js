// The page that shows a saved game again. It is a table's page, which asks for each turn in place of listening for it.

import { request } from "../shared/server.js";
import { keep, kept } from "../shared/storage.js";
import { TablePage } from "./table_page.js";

const NOBODY_PLAYS = { here: [], away: [], phones: [], stand_ins: [] };

export class ReplayPage extends TablePage {
  /** `replay` has the `turn` that is wanted, which the view may not have reached yet, and the `last`. */
  constructor(root, table, hostToken) {
    super(root, table, true);
    this.hostToken = hostToken;
    this.state.replay = { turn: kept(`replay.${table}`, true) || 0, last: 0 };
  }

  connect() {
    addEventListener("keydown", (event) => {
      const { replay, dialog } = this.state;
      const turn = { ArrowLeft: replay.turn - 1, ArrowRight: replay.turn + 1, Home: 0, End: replay.last }[event.key];
      if (turn === undefined || !this.state.view || dialog || event.altKey || event.metaKey || event.target.closest("input")) return;
      event.preventDefault();
      event.stopPropagation();
      this.goTo(turn);
    }, true);
    this.fetchTurn();
  }

  send(message) {
    if (message.type === "rulebook") this.ask("replay-rulebook").then(({ book }) => this.set({ book }), (error) => this.notify(error.message));
    return true;
  }

  ask(name, body) {
    return request(this.hostToken, name, { table: this.id, ...body });
  }

  goTo(wanted) {
    const { replay } = this.state;
    const turn = Math.max(0, Math.min(wanted, replay.last));
    keep(`replay.${this.id}`, turn, true);
    this.set({ replay: { ...replay, turn } });
    if (!this.fetching) this.fetchTurn();
  }

  /** One request is under way at a time, so a dragged slider skips the turns that it has passed meanwhile. */
  async fetchTurn() {
    this.fetching = true;
    try {
      const { view, log, last, seats, bots } = await this.ask("replay", { turn: this.state.replay.turn });
      const replay = { turn: Math.min(this.state.replay.turn, last), last };
      this.set({ view, replay, online: true, log: { first: 0, entries: log }, table: { ...NOBODY_PLAYS, seats, bots } });
      document.title = `Replay · ${view.title}`;
    } catch (error) {
      if (error.code === "too-fast") await new Promise((resolve) => setTimeout(resolve, 100));
      else return this.giveUp(error);
    }
    this.fetching = false;
    if (this.state.replay.turn !== this.state.view?.turn) this.fetchTurn();
  }

  giveUp(error) {
    const { view, replay } = this.state;
    this.fetching = false;
    if (!view) return this.set({ shutOut: error.message });
    this.set({ replay: { ...replay, turn: view.turn } });
    this.notify(error.message);
  }
}
