// Undo and redo for the draft's text, whatever changed it: typing, a form, a cure or another tab.

const MOST_STEPS = 200;
const PAUSE_MS = 800; // Typing is one step until it pauses for so long.

export class History {
  constructor() {
    Object.assign(this, { past: [], future: [], typedAt: 0 });
  }

  /** `text` is what is about to be changed. */
  record(text, typed) {
    if (!typed || Date.now() - this.typedAt > PAUSE_MS) this.past = [...this.past.slice(1 - MOST_STEPS), text];
    Object.assign(this, { future: [], typedAt: typed ? Date.now() : 0 });
  }

  undo(text) {
    return this.move(text, this.past, this.future);
  }

  redo(text) {
    return this.move(text, this.future, this.past);
  }

  move(text, from, to) {
    this.typedAt = 0;
    if (!from.length) return text;
    to.push(text);
    return from.pop();
  }
}
