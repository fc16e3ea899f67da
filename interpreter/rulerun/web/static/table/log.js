// The log, in which each line says which rule acted, and the caption that repeats its latest line.

import { button, fill, html } from "../shared/dom.js";

const MOST_LINES = 300;

export class Log {
  constructor(showRule) {
    this.showRule = showRule;
    this.lines = html("ol", { tabindex: 0, "aria-label": "Log" });
    this.element = html("section.log", {}, this.lines);
    this.caption = html("p.caption", { role: "status" });
  }

  add(entries, afresh) {
    const { lines } = this;
    this.following ??= lines.scrollHeight - lines.scrollTop - lines.clientHeight < 60;
    this.following ||= afresh;
    if (afresh) fill(lines);
    for (const { kind, text, rule, place } of entries) {
      const source = rule && button(".rule", rule, () => this.showRule(rule), { title: place, tabindex: -1 });
      lines.append(html("li", { class: kind }, html("span", {}, text), " ", source));
    }
    while (lines.children.length > MOST_LINES) lines.firstChild.remove();
    const latest = entries.findLast((entry) => entry.kind !== "turn");
    if (latest || afresh) fill(this.caption, latest?.text);
  }

  /** Scrolls to the new lines, unless somebody has gone back to read. */
  follow() {
    if (this.following) this.lines.scrollTop = this.lines.scrollHeight;
    this.following = undefined;
  }
}
