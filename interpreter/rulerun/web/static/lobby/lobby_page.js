// The lobby's state, and all that changes it. `form` is what a person has chosen; the server says what that comes to.

import { DraftStore } from "../shared/drafts.js";
import { Page } from "../shared/page.js";
import { request } from "../shared/server.js";
import { keep, kept } from "../shared/storage.js";
import { choiceOf, orderOf, playable, restored, rulesOf, seatsOf, starterOf, tableOf, withChoice, withSaved } from "./form.js";
import { drawLobby } from "./shelves.js";

const POLL_MS = 1000;

export class LobbyPage extends Page {
  /**
   * `declared` is the latest preview of a game and its house rules that had no faults: it has the seats and options.
   * `checked` is the preview of the whole form, with its faults. `choosing` is the row whose choice of seats is open.
   * `seat` is the token of the last seat that this browser held.
   */
  constructor(root, token) {
    super(root, { token, seat: kept("seat"), shelf: null, form: null, covers: {}, saves: [], drafts: [], declared: null, checked: null, dialog: null }, drawLobby);
  }

  ask(name, body) {
    return request(this.state.token, name, body);
  }

  open() {
    this.draw();
    addEventListener("pageshow", () => this.set({ starting: false }));
    addEventListener("storage", () => this.store && this.set({ drafts: this.store.unsaved() }));
    if (this.state.token) this.watch();
  }

  async watch() {
    try {
      if (!document.hidden || !this.state.shelf) await this.refresh();
    } catch (error) {
      this.set(error.code === "bad-token" ? { token: null } : { away: error.code === "away" });
    }
    if (this.state.token) setTimeout(() => this.watch(), POLL_MS);
  }

  async refresh() {
    const { edition, saves: savesEdition } = await this.ask("edition");
    const { shelf: old, away } = this.state;
    // A server that has been away may be a new one, which counts its editions afresh.
    if (edition !== old?.edition || away) {
      const shelf = await this.ask("shelf");
      const saved = kept("saved", true);
      const form = withSaved(restored(this.state.form || kept("form"), shelf), saved, shelf);
      if (saved) keep("form", form);
      keep("saved", null, true);
      this.store = new DraftStore(shelf.folder);
      this.store.prune();
      const changed = Boolean(old) && !away;
      this.set({ shelf, form, changed, saves: shelf.saves, savesEdition, drafts: this.store.unsaved(), checked: null, away: false });
      await this.check();
      if (saved) document.querySelector(`.house-rule[data-key="${saved.key}"]`)?.scrollIntoView({ block: "center" });
      this.fetchCovers(shelf);
    } else if (savesEdition !== this.state.savesEdition) this.set({ savesEdition, saves: (await this.ask("saves")).saves });
    if (!this.state.checked) await this.check();
  }

  async fetchCovers(shelf) {
    for (const { key } of playable(shelf)) {
      const preview = this.state.shelf === shelf && (await this.ask("preview", { game: key }).catch(() => null));
      if (preview) this.set({ covers: { ...this.state.covers, [key]: preview } });
    }
  }

  /** Asks what the form comes to. If the server cannot say now, `watch` asks again. */
  async check() {
    const { shelf, form } = this.state;
    const current = () => this.state.shelf === shelf && JSON.stringify(rulesOf(this.state.form)) === JSON.stringify(rulesOf(form));
    try {
      const plain = await this.ask("preview", rulesOf(form));
      if (!current()) return;
      if (!plain.faults.length) this.set({ declared: { ...plain, game: form.game } });
      const order = orderOf(this.state);
      const whole = !plain.faults.length && Object.keys(order.options).length ? await this.ask("preview", order) : plain;
      if (current() && JSON.stringify(orderOf(this.state)) === JSON.stringify(order)) this.set({ checked: whole });
    } catch (error) {
      if (["away", "too-fast"].includes(error.code)) this.set({ away: error.code === "away", checked: null });
      else if (current()) this.set({ checked: { faults: [error.message] } });
    }
  }

  setForm(form) {
    keep("form", form);
    this.set({ form });
  }

  /** What was known of the old rules stays on show until the server has spoken, so that nothing jumps under a finger. */
  setRules(form) {
    this.setForm(form);
    this.set({ changed: false });
    this.check();
  }

  chooseGame(game) {
    if (game !== this.state.form.game) {
      this.state = { ...this.state, checked: null, choosing: null };
      this.setRules({ ...this.state.form, game });
    }
    document.querySelector(".setup").scrollIntoView({ block: "nearest" });
  }

  tick(key, ticked) {
    const others = choiceOf(this.state.form).house_rules.filter((one) => one !== key);
    this.setRules(withChoice(this.state.form, { house_rules: ticked ? [...others, key] : others }));
  }

  setOption(name, value) {
    this.setRules(withChoice(this.state.form, { options: { ...choiceOf(this.state.form).options, [name]: value } }));
  }

  /** Those for whom this game has no seat stay in the form, for the next game that has. */
  setSitters(shown, count = shown.length) {
    const starter = starterOf(this.state);
    const form = withChoice(this.state.form, { starter: starter < shown.length ? starter : 0 });
    this.state = { ...this.state, choosing: null };
    this.setForm({ ...form, count, sitters: [...shown, ...form.sitters.slice(shown.length)] });
  }

  /** Whoever has that seat gets this row's in exchange. */
  takeSeat(row, wanted) {
    const seats = seatsOf(this.state).map(({ seat }) => seat);
    const exchanged = seats.map((seat, at) => (at === row ? wanted : seat === wanted ? seats[row] : seat));
    this.setForm(withChoice(this.state.form, { seats: exchanged }));
  }

  setStarter(starter) {
    this.setForm(withChoice(this.state.form, { starter }));
  }

  /** A house rule that has just been ticked may bring options, or change what they are unless they are set. */
  async begin() {
    await this.check();
    if (this.state.checked?.faults.length === 0) await this.goToTable("begin", { ...orderOf(this.state), seats: tableOf(this.state) });
  }

  async goToTable(name, body) {
    if (this.state.starting) return;
    this.set({ starting: true });
    try {
      const { token } = await this.ask(name, { ...body, after: kept("table", true) });
      location.hash = `table=${token}`;
    } catch (error) {
      this.set({ starting: false });
      this.notify(error.message, 20);
    }
  }

  async remove(save) {
    this.set({ dialog: null });
    try {
      const { path } = await this.ask("remove", { table: save.table });
      this.set({ saves: this.state.saves.filter((one) => one.table !== save.table) });
      this.notify(`The save is now at ${path}`, 8);
    } catch (error) {
      this.notify(error.message, 12);
    }
  }

  discard(draft) {
    this.store.remove(draft.id);
    this.set({ dialog: null, drafts: this.store.unsaved() });
  }

  async readRules() {
    try {
      const order = orderOf(this.state);
      const changing = [["game", order.game], ...order.house_rules.map((key) => ["with", key])];
      this.set({ dialog: { kind: "rules", book: (await this.ask("rulebook", order)).book, changing } });
    } catch (error) {
      this.notify(error.message);
    }
  }
}
