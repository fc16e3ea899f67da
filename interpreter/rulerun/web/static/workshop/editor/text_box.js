// The plain editor, for when CodeMirror has not been bundled.

import { difference, indentAfter, lineOf } from "../text_changes.js";

export class TextBox {
  constructor(page) {
    const box = (this.element = document.createElement("textarea"));
    const settings = { "aria-label": "The rule as YAML", spellcheck: "false", autocapitalize: "off", autocorrect: "off", wrap: "off" };
    for (const [name, value] of Object.entries(settings)) box.setAttribute(name, value);
    box.addEventListener("input", () => page.setText(box.value, true));
    box.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
      box.setRangeText(`\n${indentAfter(line)}`, box.selectionStart, box.selectionEnd, "end");
      page.setText(box.value, true);
      this.reveal(box.selectionStart);
    });
  }

  show({ text }) {
    const box = this.element;
    if (box.value === text) return;
    const { from, to, insert } = difference(box.value, text);
    box.setRangeText(insert, from, to, box.value ? "end" : "start");
  }

  select(start, end) {
    this.element.focus();
    this.element.setSelectionRange(start, end);
    this.reveal(start);
  }

  /** A text box scrolls by itself only for what is typed. */
  reveal(offset) {
    const box = this.element;
    const height = parseFloat(getComputedStyle(box).lineHeight);
    const top = lineOf(box.value, offset) * height;
    box.scrollTo(0, Math.max(top + height - box.clientHeight, Math.min(box.scrollTop, top - height)));
  }
}
