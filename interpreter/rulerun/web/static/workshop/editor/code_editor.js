// The editor that is made of CodeMirror. It has no history of its own, since the page undoes typing and forms alike.

import * as cm from "../../bundled/codemirror.js";
import { difference, indentAfter } from "../text_changes.js";
import { appearance, showColours } from "./appearance.js";
import { completing, hovering } from "./suggestions.js";

function newLine(view) {
  const { from } = view.state.selection.main;
  const line = view.state.doc.lineAt(from);
  view.dispatch(view.state.replaceSelection(`\n${indentAfter(line.text.slice(0, from - line.from))}`), { scrollIntoView: true });
  return true;
}

export class CodeEditor {
  constructor(page) {
    Object.assign(this, { page, text: "", element: document.createElement("div") });
    const typed = cm.EditorView.updateListener.of((update) => {
      if (!update.docChanged || this.showing) return;
      this.text = update.state.doc.toString();
      page.setText(this.text, true);
    });
    const extensions = [
      typed,
      appearance,
      completing(page),
      hovering(page),
      cm.keymap.of([{ key: "Enter", run: newLine }, { key: "Tab", run: cm.acceptCompletion }, cm.indentWithTab, ...cm.defaultKeymap]),
      cm.EditorView.contentAttributes.of({ "aria-label": "The rule as YAML" }),
    ];
    // In a shadow root CodeMirror's styles are constructed sheets, so the policy need allow no inline style.
    const root = this.element.attachShadow({ mode: "open" });
    this.view = new cm.EditorView({ extensions, root, parent: root });
  }

  show({ text, checkedText, faults, colours }) {
    const { view } = this;
    if (text !== this.text) {
      const changes = difference(this.text, text);
      // The cursor goes to what a form or an undo has changed, which brings that into sight.
      const moved = this.text && { selection: { anchor: changes.from + changes.insert.length }, scrollIntoView: true };
      Object.assign(this, { text, showing: true });
      view.dispatch({ changes, ...moved });
      this.showing = false;
    }
    if (text !== checkedText) this.faults = null;
    else if (faults !== this.faults) {
      this.faults = faults;
      view.dispatch(cm.setDiagnostics(view.state, faults.map((fault) => this.diagnostic(fault, text))), { effects: showColours(colours) });
    }
  }

  diagnostic({ start, end, severity, message, notes, cures }, text) {
    const actions = cures.map((cure) => ({ name: cure.title, apply: () => this.page.cure(cure, text) }));
    return { from: Math.min(start, text.length), to: Math.min(end, text.length), severity, message: [message, ...notes].join("\n"), actions };
  }

  select(anchor, head) {
    this.view.dispatch({ selection: { anchor, head }, scrollIntoView: true });
    this.view.focus();
  }
}
