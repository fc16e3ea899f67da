// The workshop's state, and all that changes it. `text` is the only truth; the server says what it comes to.

import { addressOf, DraftStore, fileId } from "../shared/drafts.js";
import { Page } from "../shared/page.js";
import { request } from "../shared/server.js";
import { keep, kept } from "../shared/storage.js";
import { loadEditor } from "./editor/editor.js";
import { drawWorkshop } from "./frame.js";
import { History } from "./history.js";
import { listen } from "./listeners.js";
import { draftAt } from "./opening.js";
import { checked } from "./results/results.js";
import { applied, lineOf, stretchOfLine } from "./text_changes.js";

const TYPING_MS = 200;
const UNNAMED = /^My house rule( \d+)?$/;
const POLL_MS = 1500;
const PASSING = ["away", "too-fast", "interrupted", "bad-token"]; // refusals that say nothing of the text

export class WorkshopPage extends Page {
  /**
   * The draft's own keys are those in shared/drafts.js. `faults`, `colours`, `form` and `sound` are of `checkedText`.
   * `typed` says that the last change was made in the YAML.
   * `pane` was asked for last, and `yaml` says whether the YAML is wanted where there is room for it.
   */
  constructor(root, token) {
    const draft = { id: null, name: "", text: "", base: "", version: null, title: "", game: null, original: null };
    const findings = { checkedText: null, faults: [], colours: [], form: null, sound: false };
    const view = { pane: "forms", yaml: kept("yaml") ?? true, dialog: null, wanted: null, forms: {}, results: {} };
    super(root, { token, ...draft, ...findings, ...view }, drawWorkshop);
    Object.assign(this, { history: new History(), queue: Promise.resolve(), editsUnderWay: 0, editor: null });
  }

  ask(name, body = {}) {
    return request(this.state.token, `workshop/${name}`, { name: this.state.name, text: this.state.text, ...body });
  }

  async open(given) {
    this.draw();
    try {
      const folder = await this.ask("folder");
      this.store = new DraftStore(folder.id);
      const [draft, editor] = await Promise.all([draftAt(given, this.store, (name, body) => this.ask(name, body)), loadEditor(this)]);
      this.editor = editor;
      this.set({ ...draft, folder, away: null });
    } catch (error) {
      if (error.code === "away") setTimeout(() => this.open(given), POLL_MS);
      return this.set(error.code === "away" ? { away: error.message } : { trouble: error.message });
    }
    this.settle();
    listen(this);
    await this.check();
    if (given.get("change")) {
      await this.edit({ do: "change_rule", path: given.get("change") });
      // Somebody who only looks and leaves has typed nothing that the lobby should keep for them.
      this.set({ wanted: given.get("change"), base: this.state.version ? this.state.base : this.state.text });
      this.remember();
    }
    this.watch();
  }

  drawn() {
    document.title = `${this.unsaved ? "• " : ""}${this.state.title || "Workshop"} · rulerun`;
  }

  get unsaved() {
    return this.state.text !== this.state.base;
  }

  /** From now on a reload finds this draft, and does not start another. */
  settle() {
    this.remember();
    history.replaceState(null, "", addressOf(this.state.id));
  }

  remember() {
    const { id, name, text, base, version, title, game, original } = this.state;
    this.setSoon({ unkept: !this.store.write(id, { name, text, base, version, title, game, original }) });
  }

  /** Every change of the text comes through here, but for undo and redo. */
  setText(text, typed = false) {
    if (text === this.state.text) return;
    this.history.record(this.state.text, typed);
    this.take(text, typed);
  }

  take(text, typed = false) {
    this.set({ text, typed });
    this.remember();
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.check(), typed ? TYPING_MS : 0);
  }

  undo() {
    this.afterEdits(() => this.take(this.history.undo(this.state.text)));
  }

  redo() {
    this.afterEdits(() => this.take(this.history.redo(this.state.text)));
  }

  /** The press on a button takes the focus from a field, whose edit is then still on its way. */
  afterEdits(act) {
    if (this.editsUnderWay) this.inTurn(act);
    else act();
  }

  /** A cure's offsets hold only for the text that it was found in. */
  cure({ edits }, foundIn) {
    if (foundIn === this.state.text) this.setText(applied(foundIn, edits));
  }

  /** One check is under way at a time. It ends when the state is fresh, or the server cannot say now. */
  check() {
    this.checking ||= this.checkUntilFresh().finally(() => (this.checking = null));
    return this.checking;
  }

  async checkUntilFresh() {
    while (this.state.checkedText !== this.state.text || this.outdated) {
      const { text } = this.state;
      this.outdated = false;
      const found = await this.ask("check").catch((error) => error);
      if (PASSING.includes(found.code)) return void (this.outdated = true);
      if (text !== this.state.text) continue;
      const refusal = { faults: [{ start: 0, end: 0, severity: "error", message: found.message, notes: [], cures: [] }], colours: [], sound: false };
      const title = found.title || this.state.title;
      const renamed = title !== this.state.title;
      this.set({ ...(found instanceof Error ? refusal : found), title, checkedText: text });
      if (renamed && this.store.read(this.state.id)?.text === text) this.remember();
      checked(this);
    }
  }

  /** Edits and saves take turns, so that each sees what the one before it has done. */
  inTurn(work) {
    const done = this.queue.then(work);
    this.queue = done.catch(() => {});
    return done;
  }

  /** Gives whether a form's edit was made. A refusal is shown, or with `quiet` thrown. */
  edit(edit, { quiet = false } = {}) {
    this.editsUnderWay++;
    return this.inTurn(async () => {
      try {
        let before, reply;
        // An edit names a path, so if there was typing meanwhile it can be made again on top of that.
        while (before !== this.state.text) [before, reply] = [this.state.text, await this.ask("edit", { edit })];
        this.setText(reply.text);
      } catch (error) {
        if (quiet) throw error;
        this.notify(error.message, 10);
        return false;
      } finally {
        this.editsUnderWay--;
      }
      await this.check();
      return true;
    });
  }

  /** The file's first entry, while the file still has the name that it began with. */
  get firstOfUnnamed() {
    return UNNAMED.test(this.state.title) ? this.state.form?.own?.find((item) => !item.is_helper) : undefined;
  }

  /** What a file with no name of its own is called outside the workshop: after its first rule, if that is new. */
  get likelyTitle() {
    return this.firstOfUnnamed?.what.startsWith("new") ? this.firstOfUnnamed.title : this.state.title;
  }

  /** The text under that name, for a sheet, a table or a friend. The draft stays as it is. */
  async namedText() {
    const { text, title } = this.state;
    if (this.likelyTitle === title) return text;
    return (await this.ask("edit", { edit: { do: "header", key: "name", value: this.likelyTitle } }).catch(() => ({ text }))).text;
  }

  /** As `save`, but a rule that still has the name it began with is first given one. */
  async saveNamed() {
    await this.inTurn(() => this.check());
    const { version, dialog } = this.state;
    if (dialog?.kind === "title") return null;
    if (version || !this.firstOfUnnamed) return this.save();
    const name = await new Promise((answer) => this.set({ dialog: { kind: "title", typed: this.likelyTitle, answer } }));
    this.set({ dialog: null });
    return name && (await this.edit({ do: "header", key: "name", value: name })) ? this.save() : null;
  }

  /** Gives {name, key}, or null if it was not saved. A new draft is named after its title, unless `as` is given. */
  save(as) {
    return this.inTurn(async () => {
      await this.check();
      const { id, name, text, version, title, game, original } = this.state;
      const where = as && as !== name ? { name: as } : version || as ? { version } : { title: title || "House rule" };
      try {
        const saved = await this.ask("save", where);
        this.set({ id: fileId(saved.name), name: saved.name, base: text, version: saved.version, conflict: false, dialog: null });
        this.settle();
        if (!version) this.store.write(id, { savedAs: saved.name });
        else if (id !== this.state.id) this.store.remove(id);
        keep("saved", { key: saved.key, game, original: version && name !== saved.name ? name : original }, true);
        return saved;
      } catch (error) {
        if (as || ["changed-on-disk", "name-taken"].includes(error.code)) this.askForName(error.message, as);
        else this.notify(error.message, 20);
        return null;
      }
    });
  }

  askForName(problem = "", typed = this.state.name.replace(/(\.ya?ml)$/i, this.state.version ? "-2$1" : "$1")) {
    this.set({ dialog: { kind: "name", problem, typed } });
  }

  async watch() {
    if (!document.hidden) await this.inTurn(() => this.lookAtDisk());
    setTimeout(() => this.watch(), POLL_MS);
  }

  /** A file that changes on the disk is followed, unless that would lose typing. */
  async lookAtDisk() {
    const { name, version, away } = this.state;
    try {
      const folder = await this.ask("folder", { text: null, file: version && name });
      const differs = Boolean(folder.version) && folder.version !== version;
      const file = differs && (await this.ask("open"));
      const conflict = differs && this.unsaved && ![this.state.text, this.state.base].includes(file.text);
      if (differs && !conflict && this.state.version === version) {
        const text = this.unsaved ? this.state.text : file.text;
        this.set({ base: file.text, version: file.version });
        this.setText(text);
        this.remember();
      }
      this.outdated ||= folder.edition !== this.state.folder.edition || Boolean(away);
      if (this.outdated || conflict !== Boolean(this.state.conflict)) this.set({ folder, conflict, away: null });
    } catch (error) {
      if (["away", "bad-token"].includes(error.code)) return this.set({ away: error.message });
      if (!PASSING.includes(error.code)) this.set({ conflict: true, away: null });
    }
    this.check();
  }

  /** Tabs that show one draft keep in step, so neither can write over the other's typing. */
  followOtherTab() {
    const left = this.store.read(this.state.id);
    const id = left?.savedAs ? fileId(left.savedAs) : this.state.id;
    const draft = this.store.read(id);
    if (!draft || this.state.unkept) return;
    if (draft.text !== this.state.text) this.history.record(this.state.text, true);
    this.set({ ...draft, id, title: this.state.title });
    history.replaceState(null, "", addressOf(id));
    clearTimeout(this.typing);
    this.typing = setTimeout(() => this.check(), TYPING_MS);
  }

  showPane(pane) {
    if (pane === "yaml") this.wantYaml(true);
    this.set({ pane });
  }

  wantYaml(yaml) {
    keep("yaml", yaml);
    this.set({ yaml, pane: yaml ? "yaml" : "forms" });
  }

  /** A place with no width would show only as a caret, so its line is selected. */
  showText(start, end) {
    const { text } = this.state;
    const [from, to] = [Math.min(start, text.length), Math.min(end, text.length)];
    this.showPane("yaml");
    this.editor.select(...(from < to ? [from, to] : stretchOfLine(text, lineOf(text, from))));
  }

  async download() {
    const text = this.state.away ? this.state.text : await this.namedText();
    const link = document.createElement("a");
    const name = this.state.version ? this.state.name : `${this.likelyTitle.toLowerCase().replace(/[^\p{L}\p{M}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "house-rule"}.yaml`;
    Object.assign(link, { href: URL.createObjectURL(new Blob([text], { type: "application/yaml" })), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  leave() {
    this.afterEdits(() => (this.unsaved ? this.set({ dialog: { kind: "leave" } }) : (location.hash = "")));
  }
}
