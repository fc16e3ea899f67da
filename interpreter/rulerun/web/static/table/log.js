// Keeps and draws the log. A tap on a line opens the rule that said it.

import { button, counted } from "../shared/controls.js";
import { html, memo } from "../shared/dom.js";

const USUAL_LINES = 300;

/** `first` is the number of entries before those that are kept. Once somebody has read back, all are kept. */
export function withFrame(log, { whole, first, log: added }) {
  if (whole || first !== log.first + log.entries.length) return { first, entries: added };
  if (!added.length) return log;
  const entries = [...log.entries, ...added].slice(log.readBack ? 0 : -USUAL_LINES);
  return { ...log, first: first + added.length - entries.length, entries };
}

export function withEarlier(log, { first, log: earlier }) {
  const fits = first < log.first && first + earlier.length >= log.first;
  return fits ? { first, entries: [...earlier.slice(0, log.first - first), ...log.entries], readBack: true } : log;
}

function drawLines(page, { first, entries }) {
  const lines = entries.map(({ kind, text, rule }, index) => {
    const open = () => page.openDialog({ kind: "rules", rule });
    return html("li", { key: first + index, class: kind }, rule ? button(".line", text, open, { title: "Read the rule", tabindex: -1 }) : text);
  });
  const earlier = first > 0 && button(".plain", `Show more: ${counted(first, "earlier line")}`, () => page.send({ type: "earlier", before: first }));
  return html("div", {}, earlier, html("ol", {}, lines));
}

/** It is laid out from the bottom up, so it stays at its end by itself, unless somebody has gone back to read. */
export function drawLog(page) {
  return html("section.log", { tabindex: 0, "aria-label": "Log" }, memo(drawLines, page, page.state.log));
}

/** The latest lines. Where the log has no room of its own, this opens it. */
export function drawCaption(page, count) {
  const { entries } = page.state.log;
  const lines = entries.slice(-2 * count).filter((entry) => entry.kind !== "turn").slice(-count).map((entry) => html("span", {}, entry.text));
  if (page.state.layout === "wide") return html("p.caption", { role: "status" }, lines);
  return button(".caption", html("span.lines", { role: "status" }, lines), () => page.openDialog({ kind: "log" }), { title: "Open the log" });
}
