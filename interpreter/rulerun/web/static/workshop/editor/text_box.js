// The plain editor, for when CodeMirror has not been bundled.

import { difference, indentAfter, lineOf } from "../text_changes.js";

export class TextBox {
  constructor(page) {
    const box = (this.box = document.createElement("textarea"));
    this.numbers = Object.assign(document.createElement("div"), { className: "line-numbers" });
    this.numbers.setAttribute("aria-hidden", "true");
    this.element = Object.assign(document.createElement("div"), { className: "text-box" });
    this.element.append(this.numbers, box);
    box.addEventListener("scroll", () => (this.numbers.scrollTop = box.scrollTop));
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
    const { box, numbers } = this;
    const lines = lineOf(text, text.length);
    if (lines !== this.lines) numbers.textContent = Array.from({ length: lines }, (_, at) => at + 1).join("\n");
    this.lines = lines;
    if (box.value === text) return;
    const { from, to, insert } = difference(box.value, text);
    box.setRangeText(insert, from, to, box.value ? "end" : "start");
  }

  select(start, end) {
    this.box.focus();
    this.box.setSelectionRange(start, end);
    this.reveal(start);
  }

  /** A text box scrolls by itself only for what is typed. */
  reveal(offset) {
    const { box } = this;
    const height = parseFloat(getComputedStyle(box).lineHeight);
    const top = lineOf(box.value, offset) * height;
    box.scrollTo(0, Math.max(top + height - box.clientHeight, Math.min(box.scrollTop, top - height)));
  }
}
