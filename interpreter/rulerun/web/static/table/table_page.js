// The state of a game's page, and all that changes it: what the server says, and what people press.

import { listed } from "../shared/controls.js";
import { Page } from "../shared/page.js";
import { Connection, patched } from "../shared/server.js";
import { keep, kept } from "../shared/storage.js";
import { chime } from "./chime.js";
import { listenToKeys, takeFocus } from "./keyboard.js";
import { drawTable } from "./layouts.js";
import { withEarlier, withFrame } from "./log.js";

const SETTLE_MS = 450; // A press this soon after an answer is a second tap, and not meant for what comes next.
const LONGEST_SETTLE_MS = 1500;
const WAITING_MS = 1500; // Somebody who has pressed nothing for this long may be looking elsewhere.
const LAYOUTS = { sideways: matchMedia("(max-height: 520px) and (min-aspect-ratio: 5/4)"), upright: matchMedia("(max-width: 56rem)") };
const TALL = matchMedia("(max-aspect-ratio: 1/2)");

function shapeNow() {
  return { layout: Object.keys(LAYOUTS).find((name) => LAYOUTS[name].matches) || "wide", tall: TALL.matches };
}

export class TablePage extends Page {
  /**
   * `sent` is the prompt whose answer is on its way. `placing` and a dialog's `prompt` count only while it is open.
   * `drafts` has what is ticked or typed, by question. `nearSeat` is the last whose secrets this screen showed.
   * `trial` is set if the workshop opened this game at one of a rule's moments.
   * `sealed` is what a phone has answered in secret, in words, while the others are waited for.
   */
  constructor(root, token, hosting) {
    const heard = { table: null, view: null, prompts: {}, waiting: [], nearSeat: null, clock: null, canUndo: false, log: { first: 0, entries: [] }, rolls: {}, boardsBefore: [] };
    const here = { dialog: null, placing: null, sent: null, sealed: "", settling: false, cameras: {}, sizes: {}, sound: kept("sound") ?? true };
    const drafts = kept(`drafts.${token}`, true) || {};
    const trial = kept("trials")?.find(({ table }) => table === token.split(".")[0]);
    super(root, { hosting, trial, drafts, online: false, ...shapeNow(), ...heard, ...here }, drawTable);
    Object.assign(this, { token, id: token.split(".")[0], pressedAt: -Infinity });
  }

  open() {
    this.draw();
    this.connect();
    for (const query of [...Object.values(LAYOUTS), TALL]) query.addEventListener("change", () => this.set({ ...shapeNow(), cameras: {} }));
    addEventListener("pointerdown", () => this.pressed(), true);
    addEventListener("click", () => (this.pressedTooSoon = false));
    addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && this.pressed(), true);
    document.addEventListener("visibilitychange", () => document.hidden && this.send({ type: "look away" }));
    // A dialog adds a step to the history, so that Back closes it. Where that step is left over, Back goes on past it.
    addEventListener("popstate", () => {
      if (history.state?.dialog || !location.hash.includes(this.token)) return;
      if (this.state.dialog) this.closeDialog();
      else if (this.stepped) history.back();
      this.stepped = false;
    });
    listenToKeys(this);
  }

  connect() {
    this.connection = new Connection(this.token, (message) => this.hear(message));
  }

  drawn() {
    takeFocus(this);
    if (this.state.dialog && !history.state?.dialog) history.pushState({ dialog: true }, "");
    this.stepped ||= Boolean(history.state?.dialog);
  }

  send(message) {
    return this.connection.send(message);
  }

  hear(message) {
    const { prompts } = this.state;
    const without = (id) => Object.fromEntries(Object.entries(prompts).filter(([, prompt]) => prompt.id !== id || prompt.kind === "try"));
    if (message.type === "accepted" && Object.values(prompts).some(({ id, kind }) => id === message.prompt && kind === "question")) this.keepDrafts({});
    if (message.type === "frame") this.see(message);
    else if (message.type === "table") this.meet(message);
    else if (message.type === "accepted") this.setSoon({ prompts: without(message.prompt), sent: null, canUndo: false });
    else if (message.type === "lost") this.set({ online: false, sent: null, whyLost: message.why });
    else if (message.type === "shut out") this.set({ shutOut: message.message });
    else if (message.type === "rulebook") this.set({ book: message.book });
    else if (message.type === "earlier") this.set({ log: withEarlier(this.state.log, message) });
    else if (message.type === "notice") this.notify(message.message, 10);
    else if (message.type === "moved") location.replace(`#table=${message.token}`);
    else if (message.type === "refused") {
      this.set({ sent: null });
      // A tap just as the timer runs out is no mistake.
      if (!(["stale", "too-fast"].includes(message.code) && this.state.view?.race)) this.notify(message.message);
    }
    this.announce(prompts);
  }

  meet(table) {
    const first = table.shared && !this.state.trial && kept("table", true) !== this.id;
    const invites = first && !table.away.length && !table.phones.length && Object.values(table.invitations).some(({ code }) => code.length);
    if (first) keep("table", this.id, true);
    if (!table.shared && table.here.length > 0) keep("seat", this.token);
    if (this.state.dialog?.kind === "away" && !table.away.length) this.closeDialog();
    this.setSoon({ table, ...(table.fault && { prompts: {}, online: true }), ...(invites && !kept("again", true) && { dialog: { kind: "seats" } }) });
    keep("again", false, true);
  }

  see(frame) {
    const { state } = this;
    const view = patched(frame.whole ? {} : state.view, frame.view);
    const rolls = { ...state.rolls, ...Object.fromEntries(frame.rolled.map((die) => [die, (state.rolls[die] || 0) + 1])) };
    const asked = Object.values(frame.prompts).some(({ id, seat }) => id !== state.prompts[seat]?.id);
    // A dialog that shows cards goes with the hand that they are in, and with the question that they answer.
    const stale = state.dialog?.prompt !== undefined && (view.seat !== state.view.seat || (state.dialog.prompt && asked));
    if (!state.online && state.dialog?.kind === "rules" && !state.book) this.send({ type: "rulebook" });
    this.setSoon({
      view,
      rolls,
      online: true,
      prompts: frame.prompts,
      waiting: frame.waiting || [],
      ...(!frame.waiting && { sealed: "" }),
      nearSeat: view.seat || state.nearSeat,
      canUndo: frame.undo,
      clock: frame.clock && { ...frame.clock, heard: performance.now() },
      log: withFrame(state.log, frame),
      ...(view.boards !== state.view?.boards && { boardsBefore: frame.whole ? [] : state.view.boards }),
      ...(asked && !view.race && { cameras: {} }),
      ...(stale && { dialog: null }),
    });
  }

  /** Tells a player who may be looking elsewhere that it is their move. A hidden page is not drawn, so this cannot wait for that. */
  announce(before) {
    const { prompts, table, sound, online } = this.state;
    const wanted = online && Object.keys(prompts).length > 0;
    if (table) document.title = `${wanted ? "● Your move · " : ""}${table.title}`;
    if (wanted && sound && !Object.keys(before).length && !Object.values(prompts).some((prompt) => prompt.kind === "try")) {
      if (performance.now() - this.pressedAt > WAITING_MS) chime();
    }
  }

  /** While taps keep coming, as they do after a race, the page goes on waiting for them to stop. */
  pressed() {
    this.pressedAt = performance.now();
    this.pressedTooSoon = this.state.settling;
    if (this.state.clock && this.state.clock.phase !== "waiting") this.settle();
    else if (this.state.settling && this.pressedAt < this.settlingSince + LONGEST_SETTLE_MS) this.settle(this.settlingSince);
  }

  settle(since = performance.now()) {
    this.settlingSince = since;
    clearTimeout(this.settled);
    this.settled = setTimeout(() => this.set({ settling: false }), SETTLE_MS);
    if (!this.state.settling) this.set({ settling: true });
  }

  get ready() {
    return this.state.online && !this.state.sent && !this.state.settling;
  }

  /** Sends a message that changes the game, unless the press began as a second tap, however late it ends. */
  command(message) {
    if (!this.ready || this.pressedTooSoon || !this.send(message)) return false;
    this.settle();
    return true;
  }

  answer(prompt, choice) {
    this.answerWith(prompt, { choice: prompt.choices.indexOf(choice) });
  }

  /** `answer` has one `choice`, several `choices` or a `number`. */
  answerWith(prompt, answer) {
    const message = { type: "answer", prompt: prompt.id, ...answer };
    const cameras = Object.fromEntries(Object.entries(this.state.cameras).filter(([, camera]) => !camera?.aimed));
    const given = answer.number === undefined ? (answer.choices || [answer.choice]).map((index) => prompt.choices[index].label) : [String(answer.number)];
    const sealed = prompt.sealed && prompt.choices.length > 1 && !this.state.table.shared ? listed(given) : "";
    if (prompt.kind === "try") this.send(message);
    else if (this.command(message)) this.set({ sent: prompt.id, dialog: null, cameras, sealed });
  }

  draft(question, draft) {
    this.keepDrafts({ ...this.state.drafts, [question]: draft });
    this.draw();
  }

  /** They outlive a reload, as a phone's browser may drop a page that is out of sight. */
  keepDrafts(drafts) {
    keep(`drafts.${this.token}`, drafts, true);
    this.setSoon({ drafts });
  }

  playAgain() {
    if (this.command({ type: "again" })) keep("again", true, true);
  }

  /** A race does not run behind a dialog. */
  openDialog(dialog) {
    if (this.state.clock) this.send({ type: "look away" });
    if (dialog.kind === "rules" && !this.state.book) this.send({ type: "rulebook" });
    this.settle();
    this.set({ dialog });
  }

  closeDialog() {
    this.settle();
    this.set({ dialog: null });
  }

  setSound(sound) {
    keep("sound", sound);
    this.set({ sound });
    if (sound) chime();
  }

  steer(board, camera) {
    this.set({ cameras: { ...this.state.cameras, [board]: camera } });
  }

  measured(board, { width, height }) {
    if (width && height) this.set({ sizes: { ...this.state.sizes, [board]: { width, height } } });
  }
}
